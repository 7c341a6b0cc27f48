# The components. stand_in lists the values that are our own; every item's number of copies is one.
dice:
  yellow: {name: Yellow die, faces: 0 0 1 1 1 1}
  orange: {name: Orange die, faces: 1 1 1 1 2 2}
  red: {name: Red die, faces: 0 1 2 2 2 3}
  purple: {name: Purple die, faces: 2 2 2 2 3 3}
  special: {name: Special die, faces: 0 0 0 star star star}
  search: {name: Search die, faces: 0 0 1 1 2 hand}
  disable: {name: Disable die, faces: 0 0 0 0 0 explosion}
  turn: {name: Turn undead die, faces: 0 0 0 1 2 3}

heroes:
  regdar: {name: Regdar, class: Fighter, hp1: 8, hp2: 12, hp3: 15, move: 4, ac: 2, carry: 4, abilities: melee_bonus,
    items1: broadsword, items2: longsword, items3: greatsword, stand_in: hp2 hp3 items2 items3}
  lidda: {name: Lidda, class: Rogue, hp1: 5, hp2: 7, hp3: 9, move: 6, ac: 2, carry: 4, abilities: [sneak, traps],
    items1: throwing_dagger amulet, items2: balanced_dagger amulet, items3: keen_dagger amulet, stand_in: hp2 hp3 items2 items3}
  jozan: {name: Jozan, class: Cleric, hp1: 5, hp2: 7, hp3: 9, sp1: 5, sp2: 6, sp3: 7, move: 5, ac: 2, carry: 5, abilities: [turn_undead, heal],
    items1: crossbow restoration, items2: blessed_mace restoration, items3: blessed_crossbow restoration,
    stand_in: hp2 hp3 sp2 sp3 abilities items2 items3}
  mialee: {name: Mialee, class: Wizard, hp1: 5, hp2: 7, hp3: 9, sp1: 5, sp2: 7, sp3: 9, move: 5, ac: 2, carry: 5, abilities: fading_armour,
    items1: shortbow magic_missile, items2: ash_bow burning_hands, items3: moon_bow lightning,
    stand_in: hp2 hp3 sp2 sp3 abilities items2 items3}

monsters:
  goblin: {name: Goblin, level: 1, cards: 6, move: 5, ac: 1, hp: 4, melee: YYO, stand_in: melee}
  skeleton: {name: Skeleton, level: 1, cards: 6, move: 4, ac: 1, hp: 4, melee: OO, undead: 1, stand_in: move ac hp melee undead}
  gnoll: {name: Gnoll, level: 1, cards: 5, move: 3, ac: 2, hp: 6, melee: YP, ranged: YR}
  bugbear: {name: Bugbear, level: 2, cards: 4, move: 4, ac: 2, hp: 7, melee: YYR}
  ogre: {name: Ogre, level: 2, cards: 4, move: 3, ac: 2, hp: 8, melee: OP, stand_in: move ac hp melee}
  ooze: {name: Ooze, level: 2, cards: 3, move: 2, ac: 0, hp: 12, melee: OR, stand_in: move ac hp melee}
  carrion_crawler: {name: Carrion Crawler, level: 2, cards: 2, move: 5, ac: 2, hp: 6, melee: YOO, special: paralyse, stand_in: move ac hp melee special}
  troll: {name: Troll, level: 3, cards: 3, move: 3, ac: 2, hp: 9, melee: RP, special: regenerate, stand_in: move ac hp melee special}
  wight: {name: Wight, level: 3, cards: 2, move: 4, ac: 2, hp: 8, melee: OP, undead: 2, special: drain, stand_in: move ac hp melee undead special}
  wraith: {name: Wraith, level: 3, cards: 3, move: 5, ac: 3, hp: 5, melee: OP, undead: 2, special: ghostly, stand_in: move ac hp melee undead special}
  lich: {name: Lich, level: 3, cards: 1, move: 5, ac: 3, hp: 12, melee: ORP, ranged: RP, undead: 3, stand_in: move ac hp melee ranged undead}

items:
  broadsword: {name: Broadsword, kind: weapon, deck: basic, melee: O}
  longsword: {name: Longsword, kind: weapon, deck: basic, level: 2, melee: OR, stand_in: melee}
  greatsword: {name: Greatsword, kind: weapon, deck: basic, level: 3, melee: RP, stand_in: melee}
  throwing_dagger: {name: Throwing Dagger, kind: weapon, deck: basic, ranged: YY, power: OO}
  balanced_dagger: {name: Balanced Dagger, kind: weapon, deck: basic, level: 2, ranged: YYO, stand_in: ranged}
  keen_dagger: {name: Keen Dagger, kind: weapon, deck: basic, level: 3, ranged: OR, stand_in: ranged}
  crossbow: {name: Crossbow, kind: weapon, deck: basic, ranged: YY, effect: star_sp, amount: 1}
  blessed_mace: {name: Blessed Mace, kind: weapon, deck: basic, level: 2, melee: OO, effect: star_sp, amount: 1, stand_in: melee effect}
  blessed_crossbow: {name: Blessed Crossbow, kind: weapon, deck: basic, level: 3, ranged: YOO, effect: star_sp, amount: 1, stand_in: ranged effect}
  shortbow: {name: Shortbow, kind: weapon, deck: basic, ranged: YY, effect: star_sp, amount: 1}
  ash_bow: {name: Ash Bow, kind: weapon, deck: basic, level: 2, ranged: YYO, effect: star_sp, amount: 1, stand_in: ranged effect}
  moon_bow: {name: Moon Bow, kind: weapon, deck: basic, level: 3, ranged: OR, effect: star_sp, amount: 1, stand_in: ranged effect}
  magic_missile: {name: Magic Missile, kind: spell, deck: basic, cost: 2, ranged: YR}
  lightning: {name: Lightning, kind: spell, deck: basic, level: 3, cost: 4, ranged: ORP, stand_in: cost ranged}
  restoration: {name: Greater Restoration, kind: spell, deck: basic, cost: 4, effect: revive, amount: 4}
  amulet: {name: Yondalla's Amulet, kind: artifact, deck: basic, effect: redraw}

  mace: {name: Mace, kind: weapon, copies: 2, melee: OO, stand_in: all}
  battleaxe: {name: Battleaxe, kind: weapon, copies: 2, melee: OR, stand_in: all}
  flail: {name: Flail, kind: weapon, copies: 2, melee: YYO, power: RP, stand_in: all}
  sling: {name: Sling, kind: weapon, copies: 2, ranged: YO, stand_in: all}
  hunting_bow: {name: Hunting Bow, kind: weapon, copies: 2, ranged: YR, stand_in: all}
  burning_hands: {name: Burning Hands, kind: spell, cost: 3, melee: OR, ranged: OR, stand_in: copies}
  healing: {name: Potion of Healing, kind: potion, copies: 5, effect: heal, amount: 3, stand_in: copies}
  clarity: {name: Potion of Clarity, kind: potion, copies: 2, effect: focus, amount: 3, stand_in: copies}
  life: {name: Potion of Life, kind: potion, copies: 2, effect: revive, amount: 4, stand_in: copies}
  acid: {name: Flask of Acid, kind: potion, copies: 2, effect: weaken, amount: 2, stand_in: copies}
  might: {name: Potion of Might, kind: potion, copies: 2, effect: double, stand_in: copies}
  sleep: {name: Flask of Sleep, kind: potion, copies: 2, effect: stun, stand_in: copies}
  luck: {name: Potion of Luck, kind: potion, copies: 2, effect: cancel_trap, stand_in: copies}
  haste: {name: Potion of Haste, kind: potion, effect: hasten, stand_in: copies}
  whirlwind: {name: Bottled Whirlwind, kind: potion, effect: displace, stand_in: copies}
  boots: {name: Leaping Boots, kind: artifact, effect: blink, test: true, stand_in: copies}
  ring: {name: Warding Ring, kind: artifact, effect: ward, test: true, stand_in: copies}
  horn: {name: Calling Horn, kind: artifact, effect: summon, test: true, stand_in: copies}
  lens: {name: Seeker's Lens, kind: artifact, effect: search, stand_in: copies}
  gas: {name: Choking Gas, kind: booby_trap, copies: 2, effect: gas, amount: 1, stand_in: copies}
  flash: {name: Blinding Flash, kind: booby_trap, copies: 2, effect: daze, stand_in: copies}
  whisper: {name: Treacherous Whisper, kind: booby_trap, effect: betray, stand_in: copies}
  grave_bell: {name: Grave Bell, kind: booby_trap, effect: resurrect, stand_in: copies}

  longbow: {name: Composite Longbow, kind: weapon, level: 2, copies: 2, ranged: YYO, stand_in: copies}
  warhammer: {name: Warhammer, kind: weapon, level: 2, copies: 2, melee: OP, stand_in: all}
  arbalest: {name: Arbalest, kind: weapon, level: 2, ranged: YOR, stand_in: all}
  frost: {name: Frost Lance, kind: spell, level: 2, cost: 3, ranged: OP, stand_in: all}
  strong_healing: {name: Strong Potion of Healing, kind: potion, level: 2, copies: 3, effect: heal, amount: 4, stand_in: copies}
  strong_clarity: {name: Strong Potion of Clarity, kind: potion, level: 2, copies: 2, effect: focus, amount: 4, stand_in: copies}
  fire_flask: {name: Flask of Fire, kind: potion, level: 2, copies: 2, effect: burn, amount: 2, stand_in: copies}
  fury: {name: Potion of Fury, kind: potion, level: 2, copies: 2, effect: extra_attack, stand_in: copies}
  sleep_cloud: {name: Cloud of Sleep, kind: potion, level: 2, effect: stun_all, stand_in: copies}
  charm: {name: Scapegoat Charm, kind: artifact, level: 2, effect: redirect, test: true, stand_in: copies}
  bargain: {name: Cruel Bargain, kind: booby_trap, level: 2, effect: bargain, stand_in: copies}

  greataxe: {name: Greataxe, kind: weapon, level: 3, melee: OOP, stand_in: all}
  rune_blade: {name: Rune Blade, kind: weapon, level: 3, melee: YRP, effect: reroll, stand_in: all}
  war_bow: {name: War Bow, kind: weapon, level: 3, ranged: OP, stand_in: all}
  firestorm: {name: Firestorm, kind: spell, level: 3, cost: 5, ranged: OORP, stand_in: all}
  great_healing: {name: Elixir of Healing, kind: potion, level: 3, copies: 2, effect: heal, amount: 5, stand_in: copies}
  fellowship: {name: Elixir of Fellowship, kind: potion, level: 3, effect: heal_all, amount: 2, stand_in: copies}
  great_clarity: {name: Elixir of Clarity, kind: potion, level: 3, effect: focus, amount: 5, stand_in: copies}
  acid_cloud: {name: Cloud of Acid, kind: potion, level: 3, effect: weaken_all, amount: 2, stand_in: copies}
  second_chance: {name: Elixir of Second Chances, kind: potion, level: 3, effect: reroll, stand_in: copies}
  mirror: {name: Mirror Shield, kind: artifact, level: 3, effect: reflect, test: true, stand_in: copies}
  key: {name: Plunderer's Key, kind: artifact, level: 3, effect: sift, test: true, stand_in: copies}
  blast: {name: Powder Blast, kind: booby_trap, level: 3, effect: blast, amount: 2, stand_in: copies}
  leech: {name: Mind Leech, kind: booby_trap, level: 3, effect: sap, amount: 4, stand_in: copies}

  orb: {name: Orb of True Seeing, kind: artifact, deck: special, effect: reveal, stand_in: copies}
  cloak: {name: Cloak of Boccob, kind: artifact, deck: special, effect: cloak, amount: 1, test: true, stand_in: copies}
  kings_sword: {name: King's Sword, kind: weapon, deck: special, melee: ORP, stand_in: all}
  star_bow: {name: Star Bow, kind: weapon, deck: special, ranged: YRP, stand_in: all}
  bracers: {name: Dragonhide Bracers, kind: artifact, deck: special, effect: armour, amount: 1, stand_in: all}
  sunburst: {name: Sunburst, kind: spell, deck: special, cost: 4, ranged: OORP, stand_in: all}

tiles:
  face_1: {name: "1", layout: "5: 5, 6 / 2: 11 / 4: 4, 7", stand_in: layout}
  face_2: {name: "2", layout: "4: 3, 4, 4 / 7: 6, 5", stand_in: layout}
  face_3: {name: "3", layout: "3: 5, 6 / 5: 3, 5, 3 / 3: 11", stand_in: layout}
  face_4: {name: "4", layout: "6: 7, 4 / 5: 4, 7", stand_in: layout}
  face_5: {name: "5", layout: "3: 3, 8 / 4: 6, 5 / 4: 5, 6", stand_in: layout}
  face_6: {name: "6", layout: "2: 11 / 6: 3, 5, 3 / 3: 6, 5", stand_in: layout}
  face_7: {name: "7", layout: "5: 4, 7z / 6: 5z, 6", stand_in: layout}
  face_8: {name: "8", layout: "4: 11z / 4: 4, 3z, 4 / 3: 11z", stand_in: layout}
  face_9: {name: "9", layout: "6: 5, 6z / 5: 6z, 5z", stand_in: layout}
  face_10: {name: "10", layout: "4: 4, 7z / 3: 11z / 4: 7z, 4", stand_in: layout}
