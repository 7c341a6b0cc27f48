game: deluge
seats: human
seed: 21
draw: listed
dice:
  - {name: Big, species: treefolk, health: 2, faces: [id 2, teleport 4, magic 8, magic 8, save 1, maneuver 4]}
  - {name: Wee, species: treefolk, health: 1, faces: [id 1, teleport 4, magic 8, magic 8, save 1, maneuver 4]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Drake, Red Wyrm, Blue Drake, Yellow Wyrm]
---
game: deluge
seats: human
seed: 22
draw: listed
breath: elemental
dice:
  - {name: Big, species: frostwings, health: 2, faces: [id 2, ferry 4, magic 8, melee 4, save 1, maneuver 4]}
  - {name: Wee, species: frostwings, health: 1, faces: [id 1, ferry 4, magic 8, melee 4, save 1, maneuver 4]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Drake, Red Wyrm, Blue Drake, Yellow Wyrm]
---
game: deluge
seats: human
seed: 23
draw: listed
wing: stays
dice:
  - {name: Big, species: treefolk, health: 2, faces: [id 2, teleport 4, magic 8, magic 8, save 4, melee 4]}
  - {name: Wee, species: treefolk, health: 1, faces: [id 1, teleport 4, magic 8, magic 8, save 4, melee 4]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Drake, Red Wyrm, Blue Drake, Yellow Wyrm]
---
game: deluge
seats: human
seed: 24
draw: listed
wing: stays
dice:
  - {name: Big, species: firewalkers, health: 2, faces: [id 2, magic 8, magic 8, magic 8, save 4, save 4]}
  - {name: Wee, species: firewalkers, health: 1, faces: [id 1, magic 8, magic 8, magic 8, save 4, save 4]}
home: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
frontier: [Big, Big, Big, Big, Wee, Wee, Wee, Wee]
terrains: [Coastland City, Flatland City, Highland Tower, Swampland Temple]
dragons: [Green Drake, Red Wyrm, Blue Drake, Yellow Wyrm]
