game: crawl
seats: human
seed: 1
campaign: Friday
---
game: crawl
seats: human
seed: 2
own_dice: yes
mission: rescue
level: 3
daylight: yes
doors: players
monster_order: players
---
game: crawl
seats: human
seed: 3
mission: slay
level: 2
fire: everyone
special_items: always
---
game: crawl
seats: human
seed: 4
mode: companion
mission: recover
level: 3
---
game: crawl
seats: human
seed: 5
level: 3
depth: 9
---
game: crawl
seats: human
seed: 6
level: 3
depth: 9
heroes: [lidda, mialee]
---
game: crawl
seats: human
seed: 7
level: 3
depth: 9
trap_rolls: square
---
game: crawl
seats: human
seed: 8
level: 3
depth: 9
trap_rolls: square
fire: everyone
heroes: [lidda, regdar]
box:
  heroes:
    lidda: {hp3: 60, carry: 9, items3: "rune_blade, key, luck, luck, whirlwind"}
    regdar: {hp3: 60, carry: 9, items3: "rune_blade, boots, luck, luck, might"}
  items:
    bargain: {copies: 9}
---
game: crawl
seats: human
seed: 9
level: 3
depth: 9
trap_rolls: square
heroes: [lidda, regdar]
box:
  heroes:
    lidda: {hp3: 60, carry: 9, items3: "rune_blade, key, luck, luck, whirlwind"}
    regdar: {hp3: 60, carry: 9, items3: "rune_blade, boots, luck, luck, might"}
  items:
    bargain: {copies: 9}
