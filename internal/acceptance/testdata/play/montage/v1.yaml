game: montage
seats: human
seed: 1
---
game: montage
seats: human
seed: 2
own_dice: yes
---
game: montage
seats: human
seed: 3
odd_party: nearest
---
game: montage
seats: human
seed: 4
---
game: montage
seats: human
seed: 5
