game: crawl
seats: human
seed: 21
heroes: [lidda, regdar]
level: 3
depth: 9
trap_rolls: square
box:
  heroes:
    lidda: {hp3: 60, items3: rune_blade, abilities: heal}
    regdar: {hp3: 60, items3: rune_blade}
  items:
    rune_blade: {melee: YY}
    second_chance: {copies: 9}
    bargain: {copies: 9}
---
game: crawl
seats: human
seed: 22
fire: everyone
heroes: [lidda, regdar]
level: 3
depth: 9
trap_rolls: square
box:
  heroes:
    lidda: {hp3: 60, items3: rune_blade, abilities: heal}
    regdar: {hp3: 60, items3: rune_blade}
  items:
    rune_blade: {melee: YY}
    second_chance: {copies: 9}
    bargain: {copies: 9}
