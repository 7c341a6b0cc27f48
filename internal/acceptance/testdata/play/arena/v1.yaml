game: arena
seats: human
seed: 1
pause: 0
players: 2
characters: [{class: wizard}, {class: cleric}]
level: 5
luck: 12
---
game: arena
seats: human
seed: 2
pause: 1
players: 3
deck: Oddments
head_limit: yes
bleeding_out: yes
characters: [{class: thief, scores: {personality: 3, intelligence: 3}}, {kept: Herder}]
---
game: arena
seats: human
seed: 3
pause: 0
own_dice: yes
players: 2
deck: Oddments
lands: stay
closing: yes
characters: [{class: warrior}, {class: dwarf}]
---
game: arena
seats: human
seed: 4
pause: 0
death: stay_out
map: keep
refill: fast
---
game: arena
seats: human
seed: 5
pause: 0
players: 4
level: 5
class: wizard
rounds: 20
---
game: arena
seats: human
seed: 6
pause: 0
players: 4
deck: "4 Lurker\n4 Mourner"
