# What is laid over the reader's result for the SRD's monsters. Each amendment is "for" some of them, and may:
#   set     figures that the package has wrong
#   to_hit  the bonus of all of its attacks, likewise
#   write   abilities that no grammar should read, in place of any of the same name
#   cast    spells that it knows, in place of any of the same name
#   moot    entries whose unread sentences do not matter in a fight
#   manual  entries that stay with the referee, with a note of what is left

# The package's slips
- {for: Basilisk, set: {ac: 15}}
- {for: Bone Devil, set: {cr: 9}}
- {for: Cult Fanatic, set: {hp: 33}}
- {for: Giant Elk, set: {ac: 14}}
- {for: Horned Devil, set: {hp: 178}}
- {for: Young Blue Dragon, set: {speed: {walk: 40, fly: 80, burrow: 20}}}
- for: [Ghast, Ghoul]
  set: {immunities: {always: poison}, condition_immunities: [charmed, exhaustion, poisoned]}
- {for: Swarm of Spiders, set: {condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]}}
- {for: Ice Devil, set: {immunities: {always: [cold, fire, poison]}}}
- {for: Kraken, to_hit: 17}
- {for: Black Bear, set: {skills: {perception: 3}}}
- {for: Gynosphinx, write: {name: Claw, reach: 5, do: {attack: weapon, to_hit: 8, damage: 2d8+4 slashing}}}
- for: Solar
  write:
    name: Slaying Longbow
    range: 150
    long_range: 600
    do: {attack: weapon, to_hit: 13, damage: 2d8+6 piercing plus 6d8 radiant, then: {if: hp up to 100, save: constitution, dc: 15, fate: killed}}
- {for: Ghast, set: {resistances: {always: necrotic}}}
- {for: Mummy Lord, set: {vulnerabilities: {always: fire}}}
- for: [Skeleton, Wight]
  set: {immunities: {always: poison}, condition_immunities: [exhaustion, poisoned]}
- {for: Wight, set: {resistances: {always: necrotic, nonmagical: [bludgeoning, piercing, slashing]}}}
- {for: Zombie, set: {immunities: {always: poison}}}
- for: Ancient Blue Dragon
  write: {name: Legendary Resistance, uses: {per_day: 3}, when: fails_save, do: {alter: succeed}}
- for: Giant Rat (Diseased)
  write: {name: Pack Tactics, always: {attacks: advantage, if: beside an ally}}
- for: Adult Brass Dragon
  set: {legendary_actions: 3}
  write:
    - {name: Detect, takes: legendary_action}
    - {name: Tail Attack, takes: legendary_action, as: Tail}
    - name: Wing Attack
      takes: legendary_action
      cost: 2
      area: {shape: sphere, size: 10}
      do:
        - {save: dexterity, dc: 19, damage: 2d6+6 bludgeoning, effect: {conditions: prone}}
        - {on: self, move: {way: freely, speeds: 0.5}}

# The package does not say what is worn
- for: [Deep Gnome (Svirfneblin), Drow, Duergar, Erinyes, Fire Giant, Guard, Half-Red Dragon Veteran, Hobgoblin, Knight, Noble,
    Oni, Priest, Storm Giant, Veteran]
  set: {armour: {worn: true, metal: true}}
- for: [Assassin, Bandit, Bandit Captain, Berserker, Bugbear, Cult Fanatic, Cultist, Frost Giant, Gladiator, Gnoll, Goblin,
    Ogre, Orc, Satyr, Scout, Skeleton, Sprite, Thug, Tribal Warrior, Warhorse Skeleton, Wight]
  set: {armour: {worn: true}}
- for: [Animated Armor, Flying Sword, Iron Golem, Shield Guardian]
  set: {armour: {metal: true}}

# What no battle has
- {for: Doppelganger, moot: Read Thoughts}
- {for: Gelatinous Cube, moot: Ooze Cube}
- {for: Green Hag, moot: Invisible Passage}
- {for: Night Hag, moot: [Night Hag Items, Etherealness, Nightmare Haunting]}
- {for: Nightmare, moot: Confer Fire Resistance}
- {for: Oni, moot: Glaive} # it fights at its own size
- {for: Roper, moot: Grasping Tendrils}
- {for: Sprite, moot: Heart Sight}
- {for: Succubus/Incubus, moot: Shapechanger}

# What is left to the referee
- for: Air Elemental
  write:
    name: Whirlwind
    uses: {recharge: 4}
    reach: 5
    targets: 2
    do: {save: strength, dc: 13, damage: 3d8+2 bludgeoning, half: true, effect: {conditions: prone}, move: {way: pushed, feet: 20}}
    manual: &collision The harm of being flung into a wall or another creature.
- {for: Kraken, manual: {name: Fling, text: *collision}}
- for: [Black Pudding, Ochre Jelly]
  manual: {name: Split, text: Lightning or slashing damage makes it two of half its hit points.}
- for: Chain Devil
  write:
    name: Animate Chains
    manual: Up to four loose chains each add an attack to its multiattack.
- for: [Clay Golem, Flesh Golem]
  manual: {name: Berserk, text: "When badly hurt, on a 6 on a d6 it turns on whoever is nearest."}
- for: Ghost
  write:
    name: Possession
    uses: {recharge: 6}
    tags: possession
    range: 5
    only: humanoid and seen
    do:
      save: charisma
      dc: 13
      inures: either_way
      effect: {has: obeying, cannot: cast, never: [charmed, frightened], tags: possession, while: not down}
      then: {on: self, effect: {name: Possessing, has: sealed, cannot: [act, move], while: self keeping possession}}
    manual: Turning drives it out, and it may leave at will.
- for: Hydra
  set: {multiattack: [[Bite, Bite, Bite, Bite, Bite]]}
  moot: Multiattack
  write:
    - name: Multiple Heads
      always: {saves: advantage, if: against blinded or against charmed or against deafened or against frightened or against stunned or against unconscious}
      manual: Heads are lost and regrown, and its bites with them.
    - {name: Reactive Heads, manual: An opportunity attack for each head.}
- for: Ice Devil
  write:
    name: Wall of Ice
    magical: true
    uses: {recharge: 6}
    range: 60
    area: {shape: wall, size: 30, width: 1}
    lasts: 1 minute
    bound: true
    do:
      - {save: dexterity, dc: 17, damage: 10d6 cold, half: true}
      - zone: {ground: [impassable, solid, opaque], ac: 5, hp: 30}
    manual: The frigid air where the wall is broken.
- {for: Rakshasa, moot: "Vulnerability: piercing from magic weapons wielded by good creatures"}
- for: Rakshasa
  write: {name: Vulnerability to the good, manual: Piercing damage from a good creature's magic weapon is doubled.}
- for: Shield Guardian
  write:
    - {name: Bound, manual: It takes half of the damage of whoever wears its amulet.}
    - {name: Spell Storing, manual: It may hold one of that master's spells.}
    - {name: Shield, takes: reaction, manual: It gives that master +2 AC against one attack.}
- for: Tarrasque
  write:
    name: Reflective Carapace
    always: {unaffected: true, if: spell and ranged or against magic missile or against lightning bolt or against sunbeam or against gust of wind}
    manual: On a 6 on a d6 the spell falls on its caster.
- for: Treant
  write: {name: Animate Trees, uses: {per_day: 1}, manual: Up to two trees fight as treants that can only slam.}
- for: Vampire
  write:
    - {name: Shapechanger, manual: It may become a bat or a mist.}
    - {name: Misty Escape, manual: At 0 hit points it flees as a mist.}
- for: Wraith
  write: {name: Create Specter, manual: A humanoid that has just been killed rises as its specter.}

# One-offs
- for: Aboleth
  write:
    - {name: Mucous Cloud}
    - name: Tentacle
      reach: 10
      do:
        attack: weapon
        to_hit: 9
        damage: 2d6+5 bludgeoning
        then:
          save: constitution
          dc: 14
          effect:
            name: Incubating
            tags: disease
            lasts: 1 minute
            grants: {name: Translucent Skin, when: expires, if: ran out, do: {effect: {tags: disease, healing_taken: none, if: self not in water, lasts: until ended}}}
- for: Androsphinx
  write:
    name: Roar
    magical: true
    uses: {per_day: 3}
    area: {shape: sphere, size: 500}
    only: not deafened
    options:
      - name: First Roar
        if: self not under roared
        do:
          - {save: wisdom, dc: 18, effect: {conditions: frightened, lasts: 1 minute, saves_again: ends_turn}}
          - {on: self, effect: {name: Roared, lasts: until ended}}
      - name: Second Roar
        if: self under roared and self not under roared twice
        do:
          - {save: wisdom, dc: 18, effect: {conditions: [deafened, frightened, paralyzed], lasts: 1 minute, saves_again: ends_turn}}
          - {on: self, effect: {name: Roared Twice, lasts: until ended}}
      - name: Third Roar
        if: self under roared twice
        do: {save: constitution, dc: 18, damage: 8d10 thunder, half: true, effect: {conditions: prone}}
- for: Archmage
  moot: ["Resistance: damage from spells", "Resistance: non magical bludgeoning, piercing, and slashing (from stoneskin)"]
  write: {name: Resistance to spells, always: {damage_taken: half, if: spell}}
# Eyes are averted in one's own turn, for the start of the next. So it is offered from twice as far as the gaze.
- for: Basilisk
  write:
    - &gaze
      name: Petrifying Gaze
      magical: true
      tags: gaze
      when: starts_turn
      of: enemies
      range: 30
      if: seen and sees me and not under averted eyes and not petrified and not under my petrifying gaze and self not incapacitated
      do:
        save: constitution
        dc: 12
        effect:
          conditions: restrained
          lasts: until the end of its next turn
          grants: {name: Turning to Stone, when: expires, if: ran out, do: {save: constitution, dc: 12, then: &stone {effect: {conditions: petrified}}}}
    - &avert
      name: Petrifying Gaze
      when: starts_turn
      of: enemies
      range: 60
      if: not under my wary
      do:
        effect:
          name: Wary
          while: maker within 60 and maker not down
          grants:
            name: Avert Eyes
            takes: nothing
            do: {effect: {name: Averted Eyes, attacks: disadvantage, attacked: advantage, if: the maker, lasts: until the end of its next turn}}
- for: Medusa
  write:
    - <<: *gaze
      do:
        save: constitution
        dc: 14
        then:
          if: failed by 5
          then: *stone
          else:
            effect:
              conditions: restrained
              lasts: until the end of its next turn
              grants: {name: Turning to Stone, when: expires, if: ran out, do: {save: constitution, dc: 14, then: *stone}}
    - *avert
- for: Sea Hag
  write:
    - name: Horrific Appearance
      when: starts_turn
      of: others
      range: 30
      if: humanoid and sees me and not under averted eyes
      do:
        save: wisdom
        dc: 11
        inures: either_way
        effect: {conditions: frightened, lasts: 1 minute, saves_again: ends_turn, saves: disadvantage, if: against horrific appearance and maker seen}
    - <<: *avert
      name: Horrific Appearance
      if: humanoid and not under my wary
      do:
        effect:
          name: Wary
          while: maker within 60 and maker not down
          grants: {name: Avert Eyes, takes: nothing, do: {effect: {name: Averted Eyes, attacks: disadvantage, if: the maker, lasts: until the end of its next turn}}}
- for: Bearded Devil
  write:
    name: Steadfast # an ally in sight is known by its turns
    when: [fight_starts, starts_turn, ends_turn]
    of: friends
    range: 30
    if: seen
    do: {on: self, effect: {never: frightened, lasts: 1 round}}
# A weapon is taken to be metal, and anyone who wields one a humanoid or a giant.
- for: Rust Monster
  write:
    - name: Antennae
      reach: 5
      options:
        - {name: Rust Armour, only: in armour and in metal, do: {save: dexterity, dc: 11, effect: {ac: -1, stacks: true, lasts: until ended}}}
        - {name: Rust Weapon, only: humanoid or giant, do: {save: dexterity, dc: 11, effect: {name: Corroded Weapon, damage_dealt: -1, if: melee and weapon, stacks: true, lasts: until ended}}}
- for: Cloaker
  write:
    - {name: Damage Transfer, always: {damage_taken: half, if: self keeping attached}}
    - name: Bite
      reach: 5
      always: {cannot: attack, if: against bite and not under my attached and self keeping attached}
      do:
        attack: weapon
        to_hit: 6
        edge: {roll: advantage, if: under my attached}
        damage: 2d6+3 piercing
        then:
          if: up to large
          effect:
            name: Attached
            has: ridden
            while: maker within 5 and maker not down and not down
            escape: {check: strength, dc: 16}
            grants: {name: Damage Transfer, when: damaged, of: others, range: 5, if: the maker, do: {on: self, same_damage: true}}
          then: &hooded {if: advantage, effect: {name: Hooded, conditions: blinded, while: under my attached}}
    - name: Phantasms
      magical: true
      uses: {per_rest: 1}
      tags: illusion
      if: self in shadow
      do:
        effect: # its count is of the duplicates that are gone
          lasts: until ended
          grants:
            - name: Phantasms
              when: hit
              if: relies on sight and not blinded
              do:
                roll: 1d12
                then:
                  - if: count at least 2
                    then: {if: rolled up to 6, on: self, cancel: true, end: this}
                    else:
                      if: count at least 1
                      then: {if: rolled up to 8, on: self, cancel: true, count: 1}
                      else: {if: rolled up to 9, on: self, cancel: true, count: 1}
- for: Darkmantle
  write:
    name: Crush
    reach: 5
    always: {cannot: attack, if: not under my attached and self keeping attached}
    do:
      attack: weapon
      to_hit: 5
      edge: {roll: advantage, if: under my attached}
      damage: 1d6+3 bludgeoning
      then:
        effect: {name: Attached, has: ridden, while: maker within 5 and maker not down and not down, escape: {check: strength, dc: 13}}
        then: {if: up to medium, then: *hooded}
- for: Djinni
  write:
    - name: Create Whirlwind
      magical: true
      concentration: true
      range: 120
      area: {shape: cylinder, size: 5}
      affects: others
      do:
        - zone:
            inside:
              grants: {name: Whirlwind, when: enters, do: {save: strength, dc: 18, effect: {conditions: restrained, escape: {check: strength, dc: 18}}}}
        - {on: self, effect: {grants: {name: Move the Whirlwind, range: 60, from_zone: true, area: {shape: cylinder, size: 5}, do: {move: {way: zone_to_aim}}}}}
- for: Dryad
  write:
    name: Fey Charm
    magical: true
    range: 30
    only: humanoid or beast and seen and sees me
    do:
      if: beast
      then: {save: wisdom, dc: 14, inures: on_success, effect: {name: Beast Friend, conditions: charmed, lasts: 1 day, saves_again: damaged, while: maker not down}}
      else:
        if: self not keeping humanoid friend
        save: wisdom
        dc: 14
        inures: on_success
        effect: {name: Humanoid Friend, conditions: charmed, lasts: 1 day, saves_again: damaged, while: maker not down}
- for: Duergar
  write:
    name: Enlarge
    magical: true
    uses: {per_rest: 1}
    do: {end: Invisibility, effect: {size: 1, also: {checks: advantage, saves: advantage, if: strength}, lasts: 1 minute}}
- for: Gelatinous Cube
  write:
    name: Engulf
    reach: 15 # as far as it moves
    targets: 4
    only: up to large
    do:
      save: dexterity
      dc: 12
      damage: 3d6 acid
      effect:
        name: Engulfed
        conditions: restrained
        has: swallowed
        while: maker not down
        escape: {check: strength, dc: 12}
        grants: {name: Engulf, when: starts_turn, of: others, range: 15, if: the maker, do: {on: self, damage: 6d6 acid}}
      else: {move: {way: pushed, feet: 5}}
- for: Gibbering Mouther
  write:
    - name: Aberrant Ground
      when: fight_starts
      area: {shape: sphere, size: 10}
      affects: others
      do:
        zone:
          ground: difficult
          inside:
            grants: {name: Aberrant Ground, when: starts_turn, do: {save: strength, dc: 10, effect: {speed: none, lasts: until the start of its next turn}}}
    - name: Gibbering
      tags: sound
      when: starts_turn
      of: others
      range: 20
      if: not deafened and self not incapacitated
      do:
        save: wisdom
        dc: 10
        effect:
          cannot: [act, take_bonus, react, move]
          lasts: until the start of its next turn
          grants:
            name: Gibbering
            when: ends_turn
            do:
              roll: 1d8
              then:
                - {if: rolled up to 6 and not rolled up to 4, move: {way: wanders, speeds: 1}}
                - {if: not rolled up to 6, on: nearest, use: any melee attack}
    - name: Bites
      reach: 5
      do: {attack: weapon, to_hit: 2, damage: 5d6 piercing, then: {if: up to medium, save: strength, dc: 10, effect: {conditions: prone}}}
- for: Grick
  write: {name: Multiattack, uses: {per_turn: 1}, when: strikes, if: against tentacles and self on its turn, do: {use: Beak}}
- for: Harpy
  write:
    name: Luring Song
    magical: true
    tags: sound
    area: {shape: sphere, size: 300}
    only: humanoid or giant and not deafened or under luring song
    do:
      save: wisdom
      dc: 11
      inures: either_way
      effect:
        conditions: [charmed, incapacitated]
        cannot: move
        while: maker not incapacitated or down # it has no other use for a bonus action
        saves_again: ends_turn
        grants:
          - {name: Lured, when: starts_turn, if: maker not within 5, do: {move: {way: approaches, speeds: 1}}}
          - {name: Jolted, when: damaged, if: not the maker, do: {on: self, save: wisdom, dc: 11, else: {end: this}}}
- for: Homunculus
  write:
    name: Bite
    reach: 5
    do:
      attack: weapon
      to_hit: 4
      damage: 1 piercing
      then:
        save: constitution
        dc: 10
        effect: {conditions: poisoned, lasts: 1 minute}
        then: {if: failed by 5, effect: {name: Homunculus Venom, conditions: [poisoned, unconscious], lasts: 5 minutes}}
- for: Kraken
  write:
    - name: Ink Cloud
      takes: legendary_action
      cost: 3
      if: self in water
      area: {shape: sphere, size: 60}
      affects: others
      lasts: until the end of my next turn
      do:
        - {on: self, effect: {name: Ink Sight, has: sees_in_fog}}
        - zone:
            fixed: true
            inside: {has: fogged, grants: {name: Ink Cloud, when: ends_turn, do: {save: constitution, dc: 23, damage: 3d10 poison, half: true}}}
- for: Mimic # it fights as an object
  write:
    - name: Adhesive (Object Form Only)
      when: struck
      if: melee and close and up to huge and not humanoid or giant
      do: &stuck {effect: {name: Adhesive, conditions: grappled, escape: {dc: 13}, checks: disadvantage, if: strength or dexterity}}
    - {name: Pseudopod, reach: 5, do: {attack: weapon, to_hit: 5, damage: 1d8+3 bludgeoning, then: {if: up to huge, then: *stuck}}}
- for: Mummy Lord
  write:
    name: Whirlwind of Sand
    magical: true
    takes: legendary_action
    cost: 2
    do:
      - {end: [grappled, restrained], effect: {damage_taken: none, has: elusive, lasts: this turn}}
      - move: {way: freely, feet: 60}
- for: Shambling Mound
  write:
    - name: Multiattack
      when: strikes
      if: against slam and up to medium and self on its turn
      do:
        if: under my hit once
        end: Hit once
        effect: {conditions: grappled, escape: {dc: 14}}
        then: {if: self not keeping engulf, use: Engulf}
        else: {effect: {name: Hit once, lasts: this turn}}
    - name: Engulf
      if: self not keeping engulf
      reach: 5
      only: up to medium and by me grappled
      do:
        effect:
          conditions: [blinded, restrained]
          while: grappled
          grants: {name: Engulf, when: starts_turn, of: others, range: 5, if: the maker, do: {on: self, save: constitution, dc: 14, damage: 2d8+4 bludgeoning}}
- for: Solar
  write:
    name: Flying Sword
    magical: true
    if: self not under flying sword
    do:
      effect:
        cannot: use
        if: against greatsword
        lasts: until ended
        grants: {name: Flying Sword, takes: bonus_action, reach: 55, only: seen, do: {attack: weapon, to_hit: 15, damage: 4d6+8 slashing plus 6d8 radiant}}
- for: Violet Fungus
  write:
    name: Multiattack
    reach: 10
    affects: enemies
    do:
      roll: 1d4
      use: Rotting Touch
      then: [{if: not rolled up to 1, use: Rotting Touch}, {if: not rolled up to 2, use: Rotting Touch}, {if: not rolled up to 3, use: Rotting Touch}]
- for: Vrock
  write:
    name: Stunning Screech
    tags: sound
    uses: {per_day: 1}
    area: {shape: sphere, size: 20}
    only: not deafened and not named balor or named dretch or named glabrezu or named hezrou or named marilith or named nalfeshnee or named quasit or named vrock
    do: {save: constitution, dc: 14, effect: {conditions: stunned, lasts: until the end of my next turn}}
- for: Water Elemental
  write:
    name: Whelm
    uses: {recharge: 4}
    reach: 5
    targets: 2
    do:
      save: strength
      dc: 15
      damage: 2d8+4 bludgeoning
      then:
        if: up to medium and graspable 2
        effect: &whelmed
          conditions: [grappled, restrained]
          escape: {dc: 14}
          grants: {name: Whelm, when: starts_turn, of: others, range: 5, if: the maker, do: {on: self, damage: 2d8+4 bludgeoning}}
        else: {if: large and graspable 1, effect: *whelmed}
      else: {move: {way: pushed, feet: 5}}

# Entries that sound like description, and matter
- for: [Androsphinx, Gynosphinx]
  write: {name: Inscrutable, always: {unaffected: true, if: against divination and enemy}}
- for: [Young White Dragon, Adult White Dragon, Ancient White Dragon]
  write: {name: Ice Walk, always: {has: sure_footed, if: self under sleet storm}}
- for: Nightmare
  write:
    name: Ethereal Stride
    magical: true
    options:
      - name: Ethereal Stride
        do: &stride {on: self, effect: {name: Striding, has: sealed, grants: {name: Return, do: {end: everything}}}}
      - {name: Stride with Friends, reach: 5, targets: 3, affects: friends, do: [{effect: {has: sealed, while: maker under striding}}, *stride]}
- for: Fire Elemental
  write:
    - {name: Fire Form, when: struck, if: melee and close, do: {damage: 1d10 fire}}
    - name: Fire Form # beside it stands for in its space, as for Whelm
      takes: nothing
      reach: 5
      do: {damage: 1d10 fire, then: &ignite {effect: {name: Burning, escape: {}, grants: {name: Burning, when: starts_turn, do: {damage: 1d10 fire}}}}}
    - {name: Touch, reach: 5, do: {attack: weapon, to_hit: 6, damage: 2d6+3 fire, then: *ignite}}

# Routines with more choice than the reader gives, or less
- for: Erinyes
  set: {multiattack: [[Longsword, Longsword, Longsword], [Longbow, Longbow, Longbow], [Longsword, Longsword, Longbow], [Longsword, Longbow, Longbow]]}
- {for: Iron Golem, set: {multiattack: [[Sword, Sword], [Sword, Slam], [Slam, Slam]]}}
- for: Gladiator
  set:
    multiattack: [[Spear (melee), Spear (melee), Spear (melee)], [Spear (thrown), Spear (thrown)], [Shield Bash, Spear (melee), Spear (melee)],
      [Shield Bash, Shield Bash, Spear (melee)], [Shield Bash, Shield Bash, Shield Bash]]
- for: Horned Devil
  set:
    multiattack: [[Fork, Fork, Tail], [Hurl Flame, Fork, Tail], [Fork, Fork, Hurl Flame], [Hurl Flame, Hurl Flame, Tail],
      [Hurl Flame, Hurl Flame, Fork], [Hurl Flame, Hurl Flame, Hurl Flame]]
- for: Kraken
  set: {multiattack: [[Tentacle, Tentacle, Tentacle], [Fling, Tentacle, Tentacle], [Fling, Fling, Tentacle], [Fling, Fling, Fling]]}
- for: Lizardfolk
  set:
    multiattack: [[Bite, Heavy Club], [Bite, Javelin (melee)], [Bite, Spiked Shield], [Heavy Club, Javelin (melee)],
      [Heavy Club, Spiked Shield], [Javelin (melee), Spiked Shield]]
- for: Werewolf
  set: {multiattack: [[Bite (Wolf or Hybrid Form Only), Claws (Hybrid Form Only)], [Spear (Humanoid Form Only), Spear (Humanoid Form Only)]]}

# Spells that a stat block narrows
- for: Archmage
  cast: [{name: Disguise Self, at_will: true}, {name: Invisibility, at_will: true}]
  write: {name: Cast beforehand, manual: "It starts under Mage Armor, Stoneskin and Mind Blank."}
- for: Night Hag
  cast: {name: Plane Shift, per_day: 2, own: {name: Plane Shift, spell: {level: 7, school: conjuration, components: VS}, do: {on: self, fate: gone}}}
- for: [Planetar, Solar]
  cast:
    name: Invisibility
    at_will: true
    own:
      name: Invisibility
      spell: {level: 2, school: illusion, components: VS}
      concentration: true
      lasts: 1 hour
      do: {effect: {conditions: invisible, ends: [attacks, casts]}}

# What the reader takes too simply
- for: Darkmantle
  write:
    name: Darkness Aura
    magical: true
    tags: darkness
    uses: {per_day: 1}
    area: {shape: sphere, size: 15}
    affects: anyone
    concentration: true
    lasts: 10 minutes
    do: {zone: {ground: opaque, inside: {has: darkened}}}
- for: Knight
  write:
    name: Leadership
    uses: {per_rest: 1}
    area: {shape: sphere, size: 30}
    affects: allies
    do: {zone: {lasts: 1 minute, inside: {attacks: +1d4, saves: +1d4, if: self not deafened and maker not incapacitated or down}}}
- for: Roper
  write:
    name: Tendril
    reach: 50
    only: graspable 6
    do:
      attack: weapon
      to_hit: 7
      then: {effect: {conditions: [grappled, restrained], escape: {dc: 15}, checks: disadvantage, saves: disadvantage, if: strength}}
- for: Unicorn
  write:
    - name: Teleport
      magical: true
      uses: {per_day: 1}
      options:
        - {name: Teleport, do: &away {on: self, move: {way: teleports, feet: 5280}}}
        - {name: Teleport with Friends, reach: 5, targets: 3, affects: friends, only: seen, do: [*away, {move: {way: follows, feet: 5280}}]}
- for: Bearded Devil
  write:
    name: Glaive
    reach: 10
    do:
      attack: weapon
      to_hit: 5
      damage: 1d10+3 slashing
      then:
        if: under my infernal wound
        effect: &cut
          name: Infernal Wound
          stacks: true
          ends: healed
          escape: {check: wisdom, dc: 12}
          grants: {name: Infernal Wound, when: starts_turn, do: {damage: 1d10}}
        else: {if: not undead or construct, save: constitution, dc: 12, effect: *cut}
- for: Horned Devil
  write:
    name: Tail
    reach: 10
    do:
      attack: weapon
      to_hit: 10
      damage: 1d8+6 piercing
      then:
        if: under my infernal wound
        effect: &gash
          name: Infernal Wound
          stacks: true
          ends: healed
          escape: {check: wisdom, dc: 12}
          grants: {name: Infernal Wound, when: starts_turn, do: {damage: 3d6}}
        else: {if: not undead or construct, save: constitution, dc: 17, effect: *gash}
