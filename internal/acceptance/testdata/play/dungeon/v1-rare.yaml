game: dungeon
seats: human
seed: 21
crushed: unused_hero
sneak: no
rogue_bonus: -3
heroes: [rogue]
---
game: dungeon
seats: human
seed: 22
crushed: unused_hero
sneak: no
rogue_bonus: -3
heroes: [rogue]
---
game: dungeon
seats: human
seed: 23
crushed: unused_hero
sneak: no
rogue_bonus: -3
heroes: [rogue]
---
game: dungeon
seats: human
seed: 24
crushed: unused_hero
sneak: no
rogue_bonus: -3
heroes: [rogue]
---
game: dungeon
seats: human
seed: 25
crushed: unused_hero
sneak: no
rogue_bonus: -3
heroes: [rogue]
