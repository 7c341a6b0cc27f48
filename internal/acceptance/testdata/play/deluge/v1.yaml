game: deluge
seats: human
seed: 1
---
game: deluge
seats: human
seed: 2
mode: teaching
teacher: yes
force: amazons
own_dice: yes
---
game: deluge
seats: human
seed: 3
totals: yes
force: undead
---
game: deluge
seats: human
seed: 4
breath: elemental
wing: stays
force: firewalkers
draw: listed
---
game: deluge
seats: human
seed: 5
mode: scorekeeper
---
game: deluge
seats: human
seed: 6
force: feral
---
game: deluge
seats: human
seed: 7
force: dwarves
---
game: deluge
seats: human
seed: 8
force: goblins
---
game: deluge
seats: human
seed: 9
force: coral_elves
---
game: deluge
seats: human
seed: 10
force: frostwings
---
game: deluge
seats: human
seed: 11
force: treefolk
---
game: deluge
seats: human
seed: 12
force: scalders
---
game: deluge
seats: human
seed: 13
force: lava_elves
---
game: deluge
seats: human
seed: 14
force: swamp_stalkers
