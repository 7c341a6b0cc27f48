game: deluge
seats: human
seed: 31
draw: listed
wing: stays
dice:
  - {name: Big, species: treefolk, health: 2, faces: [id 2, magic 8, magic 8, save 8, save 4, maneuver 8]}
  - {name: Wee, species: treefolk, health: 1, faces: [id 1, magic 8, magic 8, save 8, save 4, maneuver 8]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Wyrm, Red Wyrm, Blue Wyrm, Yellow Wyrm]
---
game: deluge
seats: human
seed: 32
draw: listed
breath: elemental
dice:
  - {name: Big, species: frostwings, health: 2, faces: [id 2, magic 8, save 8, save 8, melee 4, maneuver 8]}
  - {name: Wee, species: frostwings, health: 1, faces: [id 1, magic 8, save 8, save 8, melee 4, maneuver 8]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Wyrm, Red Wyrm, Blue Wyrm, Yellow Wyrm]
---
game: deluge
seats: human
seed: 33
draw: listed
wing: stays
dice:
  - {name: Big, species: firewalkers, health: 2, faces: [id 2, magic 8, magic 8, magic 8, save 8, save 8]}
  - {name: Wee, species: firewalkers, health: 1, faces: [id 1, magic 8, magic 8, magic 8, save 8, save 8]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Wyrm, Red Wyrm, Blue Wyrm, Yellow Wyrm]
---
game: deluge
seats: human
seed: 34
draw: listed
breath: elemental
wing: stays
dice:
  - {name: Big, species: frostwings, health: 2, faces: [id 2, save 8, save 8, maneuver 8, melee 4, maneuver 8]}
  - {name: Wee, species: frostwings, health: 1, faces: [id 1, save 8, save 8, maneuver 8, melee 4, maneuver 8]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Wyrm, Red Wyrm, Blue Wyrm, Yellow Wyrm]
---
game: deluge
seats: human
seed: 35
draw: listed
dice:
  - {name: Big, species: treefolk, health: 2, faces: [id 2, magic 8, magic 8, magic 8, save 2, save 1]}
  - {name: Wee, species: treefolk, health: 1, faces: [id 1, magic 8, magic 8, magic 8, save 2, save 1]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Wyrm, Red Wyrm, Blue Wyrm, Yellow Wyrm]
