game: diamonds
seats: human
seed: 1
---
game: diamonds
seats: human
seed: 2
ruleset: scoundrel
mode: dealer
---
game: diamonds
seats: human
seed: 3
ruleset: donsol
mode: coop
---
game: diamonds
seats: human
seed: 4
mode: versus
---
game: diamonds
seats: human
seed: 5
mode: escape
allocation: players
depth: 3
---
game: diamonds
seats: human
seed: 6
health: 200
