game: hosts
seats: human
seed: 1
name: Spells at close quarters
map: {width: 8, height: 8}
sides:
  - name: Abbey
    units: [{monster: guard, name: Watch}, {monster: guard, name: Levy, count: 8}, {monster: wolf}, {monster: Camp Cook}]
    commanders:
      - {leads: Watch, own_seat: yes, character: {name: Maud, level: 9, ac: 18, hp: 90, wis: 18, cha: 16, weapons: [mace, dagger], spells: [Hellish Rebuke, Hold Person, Spirit Guardians, Death Ward, Prayer of Healing, Healing Word, Scorching Ray, Moonbeam]}}
      - {leads: Levy, monster: knight}
      - {monster: mage}
  - name: Coven
    units: [{monster: orc, name: Orcs}, {monster: ghoul, name: Ghouls}, {monster: cult fanatic, count: 6}]
    commanders: [{leads: Orcs, monster: priest}, {leads: Ghouls, monster: troll}, {monster: young red dragon}]
---
game: hosts
seats: human
seed: 2
own_dice: yes
board: none
damage: rolled
name: Spells at close quarters
map: {width: 8, height: 8}
sides:
  - name: Abbey
    units: [{monster: guard, name: Watch}, {monster: guard, name: Levy, count: 8}, {monster: wolf}, {monster: Camp Cook}]
    commanders:
      - {leads: Watch, own_seat: yes, character: {name: Maud, level: 9, ac: 18, hp: 90, wis: 18, cha: 16, weapons: [mace, dagger], spells: [Hellish Rebuke, Hold Person, Spirit Guardians, Death Ward, Prayer of Healing, Healing Word, Scorching Ray, Moonbeam]}}
      - {leads: Levy, monster: knight}
      - {monster: mage}
  - name: Coven
    units: [{monster: orc, name: Orcs}, {monster: ghoul, name: Ghouls}, {monster: cult fanatic, count: 6}]
    commanders: [{leads: Orcs, monster: priest}, {leads: Ghouls, monster: troll}, {monster: adult white dragon}]
---
game: hosts
seats: human
seed: 3
board: none
sides:
  - units: [{monster: guard, name: A, count: 9}, {monster: guard, name: B, count: 8}, {monster: guard, name: C, count: 3}]
    commanders: [{leads: A, monster: knight}, {leads: B, monster: veteran}, {leads: C, monster: noble}]
  - units: [{monster: wolf, name: D, count: 9}, {monster: wolf, name: E, count: 8}]
    commanders: [{leads: D, monster: druid}, {leads: E, monster: scout}]
---
game: hosts
seats: human
seed: 4
battle: pass
board: hexes
verses: yes
---
game: hosts
seats: human
seed: 5
battle: raid
own_dice: yes
---
game: hosts
seats: human
seed: 6
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: A, at: C3}, {monster: guard, name: B, at: D3}]
    commanders: [{leads: A, monster: knight}, {leads: B, monster: veteran}]
  - units: [{monster: guard, name: C, at: C4}, {monster: guard, name: D, at: D4}]
    commanders: [{leads: C, monster: knight}, {leads: D, character: {name: Piers, level: 5, hp: 40, int: 18, spells: [Scorching Ray]}}]
