game: initiative
seats: human
seed: 1
---
game: initiative
seats: human
seed: 2
own_dice: yes
lair: yes
surprised: monsters
lock_targets: yes
durations: fixed_count
monster_rolls: each
verses: yes
---
game: initiative
seats: human
seed: 3
fallback: dash
stacking: worst
timer: 0
monsters: [{monster: Adult Red Dragon}, {monster: Mage}, {monster: Camp Cook, count: 2}]
