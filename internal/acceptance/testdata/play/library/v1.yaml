game: crawl
seats: heuristic
seed: 1
campaign: Friday
depth: 1
---
game: crawl
seats: heuristic
seed: 2
campaign: Friday
depth: 1
