game: hosts
seats: human
seed: 41
round_limit: 5
map: {width: 6, height: 6}
sides:
  - units: [{monster: guard, name: Watch}]
    commanders: [{leads: Watch, character: {name: Maud, level: 5, hp: 60, wis: 18, spells: [Hellish Rebuke, Hold Person]}}]
  - units: [{monster: bandit}, {monster: bandit}]
    commanders: [{monster: thug}, {monster: scout}]
