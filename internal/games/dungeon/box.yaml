# The cards, from a fan's transcription of the 2014 edition (github.com/someben/dungeon-bang).
monsters:
  goblin: {name: Goblin, level: 1, copies: 2, rogue: 3, cleric: 4, fighter: 2, wizard: 5, fireball: 2, lightning: 6}
  kobold: {name: Kobold, level: 1, copies: 1, rogue: 4, cleric: 5, fighter: 3, wizard: 6, fireball: 3, lightning: 3}
  minotaur: {name: Minotaur, level: 1, copies: 1, rogue: 5, cleric: 4, fighter: 2, wizard: 5, fireball: 2, lightning: 2}
  dire_rat: {name: Dire Rat, level: 1, copies: 2, rogue: 5, cleric: 4, fighter: 3, wizard: 6, fireball: 2, lightning: 7}
  skeleton: {name: Skeleton, level: 1, copies: 1, rogue: 5, cleric: 4, fighter: 3, wizard: 6, fireball: 2, lightning: 2}
  hobgoblin: {name: Hobgoblin, level: 2, copies: 1, rogue: 4, cleric: 5, fighter: 3, wizard: 6, fireball: 3, lightning: 3}
  ghoul: {name: Ghoul, level: 2, copies: 2, rogue: 5, cleric: 6, fighter: 4, wizard: 6, fireball: 3, lightning: 3}
  gnoll: {name: Gnoll, level: 2, copies: 1, rogue: 8, cleric: 7, fighter: 5, wizard: 6, fireball: 5, lightning: 4}
  giant_lizard: {name: Giant Lizard, level: 2, copies: 1, rogue: 5, cleric: 4, fighter: 2, wizard: 5, fireball: 2, lightning: 2}
  orc: {name: Orc, level: 2, copies: 2, rogue: 6, cleric: 6, fighter: 4, wizard: 5, fireball: 3, lightning: 4}
  giant_spider: {name: Giant Spider, level: 3, copies: 1, rogue: 6, cleric: 6, fighter: 4, wizard: 5, fireball: 3, lightning: 4}
  ogre: {name: Ogre, level: 3, copies: 2, rogue: 8, cleric: 9, fighter: 6, wizard: 8, fireball: 4, lightning: 5}
  lizardfolk: {name: Lizardfolk, level: 3, copies: 1, rogue: 10, cleric: 8, fighter: 6, wizard: 9, fireball: 6, lightning: 5}
  werewolf: {name: Werewolf, level: 3, copies: 2, rogue: 9, cleric: 9, fighter: 7, wizard: 7, fireball: 8, lightning: 9}
  zombie: {name: Zombie, level: 3, copies: 1, rogue: 11, cleric: 10, fighter: 8, wizard: 8, fireball: 3, lightning: none}
  evil_rogue: {name: Evil Rogue, level: 3, copies: 1, rogue: 10, cleric: 9, fighter: 7, wizard: 8, fireball: 7, lightning: 7}
  evil_cleric: {name: Evil Cleric, level: 3, copies: 1, rogue: 10, cleric: 9, fighter: 7, wizard: 8, fireball: 7, lightning: 7}
  gargoyle: {name: Gargoyle, level: 3, copies: 1, rogue: 7, cleric: 6, fighter: 5, wizard: 6, fireball: none, lightning: 4}
  green_slime: {name: Green Slime, level: 4, copies: 2, rogue: 12, cleric: 11, fighter: 10, wizard: 11, fireball: 6, lightning: none}
  drow: {name: Drow, level: 4, copies: 2, rogue: 10, cleric: 9, fighter: 7, wizard: 8, fireball: 7, lightning: 7}
  hill_giant: {name: Hill Giant, level: 4, copies: 1, rogue: 10, cleric: 11, fighter: 9, wizard: 10, fireball: 6, lightning: 9}
  mummy: {name: Mummy, level: 4, copies: 2, rogue: 11, cleric: 10, fighter: 8, wizard: 8, fireball: 3, lightning: none}
  troll: {name: Troll, level: 4, copies: 2, rogue: 9, cleric: 10, fighter: 8, wizard: 8, fireball: 7, lightning: none}
  duergar: {name: Duergar, level: 4, copies: 1, rogue: 9, cleric: 9, fighter: 7, wizard: 7, fireball: 8, lightning: 9}
  owlbear: {name: Owlbear, level: 4, copies: 1, rogue: 10, cleric: 8, fighter: 6, wizard: 9, fireball: 6, lightning: 5}
  drider: {name: Drider, level: 5, copies: 2, rogue: 9, cleric: 10, fighter: 8, wizard: 8, fireball: 7, lightning: none}
  witch: {name: Witch, level: 5, copies: 2, rogue: 11, cleric: 11, fighter: 9, wizard: 5, fireball: 10, lightning: 10}
  gelatinous_cube: {name: Gelatinous Cube, level: 5, copies: 2, rogue: 12, cleric: 11, fighter: 10, wizard: 11, fireball: none, lightning: 6}
  vampire: {name: Vampire, level: 5, copies: 2, rogue: 12, cleric: 10, fighter: 8, wizard: 9, fireball: 10, lightning: 10}
  black_pudding: {name: Black Pudding, level: 5, copies: 2, rogue: none, cleric: 12, fighter: 12, wizard: 12, fireball: 5, lightning: none}
  purple_worm: {name: Purple Worm, level: 5, copies: 2, rogue: 12, cleric: 11, fighter: 10, wizard: 12, fireball: 8, lightning: 6}
  fire_giant: {name: Fire Giant, level: 5, copies: 2, rogue: 10, cleric: 11, fighter: 9, wizard: 10, fireball: none, lightning: 9}
  mind_flayer: {name: Mind Flayer, level: 5, copies: 1, rogue: 12, cleric: 10, fighter: 8, wizard: 9, fireball: 10, lightning: 10}
  carrion_crawler: {name: Carrion Crawler, level: 6, copies: 1, rogue: 12, cleric: 11, fighter: 10, wizard: 12, fireball: 8, lightning: 6}
  red_dragon: {name: Red Dragon, level: 6, copies: 1, rogue: none, cleric: none, fighter: 11, wizard: 12, fireball: none, lightning: 8}
  evil_wizard: {name: Evil Wizard, level: 6, copies: 2, rogue: none, cleric: 12, fighter: 11, wizard: 7, fireball: 11, lightning: 11}
  dracolich: {name: Dracolich, level: 6, copies: 1, rogue: none, cleric: 12, fighter: 10, wizard: 12, fireball: 5, lightning: none}
  black_dragon: {name: Black Dragon, level: 6, copies: 1, rogue: none, cleric: 12, fighter: 10, wizard: 12, fireball: 7, lightning: none}
  blue_dragon: {name: Blue Dragon, level: 6, copies: 1, rogue: none, cleric: 12, fighter: 10, wizard: 12, fireball: 7, lightning: none}

traps:
  cage_2: {name: Cage Trap, level: 2, effect: cage}
  slide_3: {name: Slide Trap, level: 3, effect: slide}
  cage_4: {name: Cage Trap, level: 4, effect: cage}
  slide_5: {name: Slide Trap, level: 5, effect: slide}

treasures:
  sack_of_gold_250_1: {name: Sack of Gold, level: 1, copies: 2, gold: 250}
  sack_of_gold_500_1: {name: Sack of Gold, level: 1, copies: 2, gold: 500}
  sack_of_gold_750_1: {name: Sack of Gold, level: 1, copies: 2, gold: 750}
  sack_of_gold_1000_1: {name: Sack of Gold, level: 1, copies: 1, gold: 1000}
  secret_door_1: {name: Secret Door, level: 1, copies: 1, gold: 500, magic: secret_door}
  magic_sword_1: {name: Magic Sword, level: 1, copies: 1, gold: 500, magic: sword, plus_two: 12}
  sack_of_gold_500_2: {name: Sack of Gold, level: 2, copies: 1, gold: 500}
  sack_of_gold_750_2: {name: Sack of Gold, level: 2, copies: 1, gold: 750}
  sack_of_gold_1000_2: {name: Sack of Gold, level: 2, copies: 2, gold: 1000}
  silver_cup_2: {name: Silver Cup, level: 2, copies: 2, gold: 1000}
  silver_ring_2: {name: Silver Ring, level: 2, copies: 1, gold: 2000}
  secret_door_2: {name: Secret Door, level: 2, copies: 1, gold: 500, magic: secret_door}
  magic_sword_2: {name: Magic Sword, level: 2, copies: 1, gold: 500, magic: sword, plus_two: 10}
  sack_of_gold_750_3: {name: Sack of Gold, level: 3, copies: 1, gold: 750}
  sack_of_gold_1000_3: {name: Sack of Gold, level: 3, copies: 2, gold: 1000}
  silver_cup_3: {name: Silver Cup, level: 3, copies: 3, gold: 1000}
  silver_ring_3: {name: Silver Ring, level: 3, copies: 3, gold: 2000}
  gold_cup_3: {name: Gold Cup, level: 3, copies: 3, gold: 2500}
  gold_ring_3: {name: Gold Ring, level: 3, copies: 2, gold: 3000}
  secret_door_3: {name: Secret Door, level: 3, copies: 1, gold: 500, magic: secret_door}
  esp_medallion_3: {name: ESP Medallion, level: 3, copies: 1, gold: 500, magic: esp}
  sack_of_gold_1000_4: {name: Sack of Gold, level: 4, copies: 1, gold: 1000}
  silver_cup_4: {name: Silver Cup, level: 4, copies: 1, gold: 1000}
  silver_ring_4: {name: Silver Ring, level: 4, copies: 2, gold: 2000}
  gold_cup_4: {name: Gold Cup, level: 4, copies: 2, gold: 2500}
  gold_ring_4: {name: Gold Ring, level: 4, copies: 2, gold: 3000}
  silver_coffer_4: {name: Silver Coffer, level: 4, copies: 2, gold: 4000}
  huge_emerald_4: {name: Huge Emerald, level: 4, copies: 1, gold: 5000}
  jade_idol_4: {name: Jade Idol, level: 4, copies: 2, gold: 5000}
  huge_sapphire_4: {name: Huge Sapphire, level: 4, copies: 1, gold: 6000}
  secret_door_4: {name: Secret Door, level: 4, copies: 1, gold: 500, magic: secret_door}
  crystal_ball_4: {name: Crystal Ball, level: 4, copies: 1, gold: 1000, magic: crystal_ball}
  magic_sword_4: {name: Magic Sword, level: 4, copies: 2, gold: 1000, magic: sword, plus_two: 9}
  silver_ring_5: {name: Silver Ring, level: 5, copies: 1, gold: 2000}
  gold_cup_5: {name: Gold Cup, level: 5, copies: 2, gold: 2500}
  gold_ring_5: {name: Gold Ring, level: 5, copies: 2, gold: 3000}
  silver_coffer_5: {name: Silver Coffer, level: 5, copies: 2, gold: 4000}
  huge_emerald_5: {name: Huge Emerald, level: 5, copies: 2, gold: 5000}
  jade_idol_5: {name: Jade Idol, level: 5, copies: 2, gold: 5000}
  huge_sapphire_5: {name: Huge Sapphire, level: 5, copies: 2, gold: 6000}
  silver_necklace_5: {name: Silver Necklace, level: 5, copies: 1, gold: 7000}
  huge_ruby_5: {name: Huge Ruby, level: 5, copies: 1, gold: 8000}
  esp_medallion_5: {name: ESP Medallion, level: 5, copies: 1, gold: 1500, magic: esp}
  silver_coffer_6: {name: Silver Coffer, level: 6, copies: 1, gold: 4000}
  huge_emerald_6: {name: Huge Emerald, level: 6, copies: 2, gold: 5000}
  jade_idol_6: {name: Jade Idol, level: 6, copies: 2, gold: 5000}
  huge_sapphire_6: {name: Huge Sapphire, level: 6, copies: 1, gold: 6000}
  silver_necklace_6: {name: Silver Necklace, level: 6, copies: 1, gold: 7000}
  huge_ruby_6: {name: Huge Ruby, level: 6, copies: 1, gold: 8000}
  gold_necklace_6: {name: Gold Necklace, level: 6, copies: 1, gold: 9000}
  huge_diamond_6: {name: Huge Diamond, level: 6, copies: 1, gold: 10000}
  crystal_ball_6: {name: Crystal Ball, level: 6, copies: 1, gold: 2000, magic: crystal_ball}
  magic_sword_6: {name: Magic Sword, level: 6, copies: 1, gold: 2000, magic: sword, plus_two: 7}
