game: dungeon
seats: human
seed: 1
---
game: dungeon
seats: human
seed: 2
own_dice: yes
rules: printed
heroes: [wizard, cleric]
---
game: dungeon
seats: human
seed: 3
failed_sneak: ambush
point_returns: after_turn
long_hold: yes
steal_once: yes
waiting_monsters: 12
crushed: unused_hero
heroes: [fighter, cleric]
---
game: dungeon
seats: human
seed: 4
solo: hunted
heroes: [wizard]
---
game: dungeon
seats: human
seed: 5
solo: treasure_hunt
hunt_level: 4
heroes: [rogue]
---
game: dungeon
seats: human
seed: 6
solo: timed
heroes: [cleric]
---
game: dungeon
seats: human
seed: 7
crushed: unused_hero
waiting_monsters: 12
heroes: [rogue, fighter]
