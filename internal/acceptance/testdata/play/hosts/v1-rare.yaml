game: hosts
seats: human
seed: 21
round_limit: 3
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: A0, count: 20, at: B3}, {monster: guard, name: A1, count: 1, at: C3}, {monster: guard, name: A2, count: 20, at: D3}, {monster: guard, name: A3, count: 1, at: E3}]
    commanders: [{leads: A1, monster: knight, hp: 400}, {leads: A3, monster: knight, hp: 400}]
  - units: [{monster: guard, name: B0, count: 1, at: B4}, {monster: guard, name: B1, count: 20, at: C4}, {monster: guard, name: B2, count: 1, at: D4}, {monster: guard, name: B3, count: 20, at: E4}]
    commanders: [{leads: B0, monster: knight, hp: 400}, {leads: B2, monster: knight, hp: 400}]
---
game: hosts
seats: human
seed: 22
round_limit: 3
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: A0, count: 20, at: B3}, {monster: guard, name: A1, count: 1, at: C3}, {monster: guard, name: A2, count: 20, at: D3}, {monster: guard, name: A3, count: 1, at: E3}]
    commanders: [{leads: A1, monster: knight, hp: 400}, {leads: A3, monster: knight, hp: 400}]
  - units: [{monster: guard, name: B0, count: 1, at: B4}, {monster: guard, name: B1, count: 20, at: C4}, {monster: guard, name: B2, count: 1, at: D4}, {monster: guard, name: B3, count: 20, at: E4}]
    commanders: [{leads: B0, monster: knight, hp: 400}, {leads: B2, monster: knight, hp: 400}]
---
game: hosts
seats: human
seed: 23
round_limit: 3
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: A0, count: 20, at: B3}, {monster: guard, name: A1, count: 1, at: C3}, {monster: guard, name: A2, count: 20, at: D3}, {monster: guard, name: A3, count: 1, at: E3}]
    commanders: [{leads: A1, monster: knight, hp: 400}, {leads: A3, monster: knight, hp: 400}]
  - units: [{monster: guard, name: B0, count: 1, at: B4}, {monster: guard, name: B1, count: 20, at: C4}, {monster: guard, name: B2, count: 1, at: D4}, {monster: guard, name: B3, count: 20, at: E4}]
    commanders: [{leads: B0, monster: knight, hp: 400}, {leads: B2, monster: knight, hp: 400}]
---
game: hosts
seats: human
seed: 24
round_limit: 3
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: A0, count: 20, at: B3}, {monster: guard, name: A1, count: 1, at: C3}, {monster: guard, name: A2, count: 20, at: D3}, {monster: guard, name: A3, count: 1, at: E3}]
    commanders: [{leads: A1, monster: knight, hp: 400}, {leads: A3, monster: knight, hp: 400}]
  - units: [{monster: guard, name: B0, count: 1, at: B4}, {monster: guard, name: B1, count: 20, at: C4}, {monster: guard, name: B2, count: 1, at: D4}, {monster: guard, name: B3, count: 20, at: E4}]
    commanders: [{leads: B0, monster: knight, hp: 400}, {leads: B2, monster: knight, hp: 400}]
