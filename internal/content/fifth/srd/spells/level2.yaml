- name: Acid Arrow
  spell: {level: 2, school: evocation, components: VSM}
  undispellable: true
  range: 90
  do:
    attack: spell
    damage: 4d4 acid
    half: true
    per_higher_slot: 1d4
    effect:
      stacks: true
      grants: {name: Lingering Acid, when: ends_turn, do: {damage: 2d4 acid, per_higher_slot: 1d4, end: this}}

- name: Aid
  spell: {level: 2, school: abjuration, components: VSM}
  range: 30
  lasts: 8 hours
  targets: 3
  affects: allies
  do: {end: Aid, effect: {max_hp: 5}, per_higher_slot: 5}

- name: Alter Self
  spell: {level: 2, school: transmutation, components: VS}
  concentration: true
  lasts: 1 hour
  manual: Natural weapons, or a swimming speed.

- name: Barkskin
  spell: {level: 2, school: transmutation, components: VSM}
  reach: 5
  concentration: true
  lasts: 1 hour
  affects: allies
  do: {effect: {ac: at least 16}}

- name: Blindness/Deafness
  spell: {level: 2, school: necromancy, components: V}
  range: 30
  lasts: 1 minute
  more_targets: 1
  only: seen
  options:
    - {name: Blindness, do: {save: constitution, effect: {conditions: blinded, saves_again: ends_turn}}}
    - {name: Deafness, do: {save: constitution, effect: {conditions: deafened, saves_again: ends_turn}}}

- name: Blur
  spell: {level: 2, school: illusion, components: V}
  concentration: true
  lasts: 1 minute
  tags: illusion
  do: {effect: {if: relies on sight, attacked: disadvantage}}

- name: Branding Smite
  spell: {level: 2, school: evocation, components: V}
  takes: bonus_action
  concentration: true
  lasts: 1 minute
  do:
    per_higher_slot: 1d6
    effect:
      if: weapon
      damage: 2d6 radiant
      grants:
        name: Brand
        when: strikes
        if: weapon
        do: [{effect: {name: Branded, cannot: hide}}, {on: self, end: this}]

- name: Calm Emotions
  spell: {level: 2, school: enchantment, components: VS}
  range: 60
  concentration: true
  lasts: 1 minute
  area: {shape: sphere, size: 20}
  only: humanoid
  options:
    - {name: Calm Friends, affects: allies, do: {effect: {never: [charmed, frightened]}}}
    - name: Calm Foes
      affects: enemies
      do:
        save: charisma
        effect:
          name: Indifferent
          cannot: [attack, cast]
          ends: [attacked, targeted, damaged]
          grants: {name: Roused, when: damaged, of: friends, range: 5280, if: seen, do: {on: self, end: this}}

- name: Darkness
  spell: {level: 2, school: evocation, components: VM}
  range: 60
  concentration: true
  lasts: 10 minutes
  tags: darkness
  area: {shape: sphere, size: 15}
  do: {zone: {ground: opaque, inside: {has: darkened}}}

- name: Enhance Ability
  spell: {level: 2, school: transmutation, components: VSM}
  reach: 5
  concentration: true
  lasts: 1 hour
  more_targets: 1
  affects: allies
  options:
    - name: Bear's Endurance
      do:
        temporary_hp: 2d6
        effect:
          if: constitution
          checks: advantage
          grants: {name: Endurance Fades, when: expires, do: {end: temporary hp}}
    - {name: Bull's Strength, do: {effect: {if: strength, checks: advantage}}}
    - {name: Cat's Grace, do: {effect: {if: dexterity, checks: advantage}}}
    - {name: Eagle's Splendor, do: {effect: {if: charisma, checks: advantage}}}
    - {name: Fox's Cunning, do: {effect: {if: intelligence, checks: advantage}}}
    - {name: Owl's Wisdom, do: {effect: {if: wisdom, checks: advantage}}}

- name: Enlarge/Reduce
  spell: {level: 2, school: transmutation, components: VSM}
  tags: shapechange
  range: 30
  concentration: true
  lasts: 1 minute
  only: seen
  options:
    - name: Enlarge
      affects: allies
      do:
        effect:
          size: 1
          also: [{if: strength, checks: advantage, saves: advantage}, {if: weapon, damage: 1d4}]
    - name: Reduce
      do:
        save: constitution
        effect:
          size: -1
          also: [{if: strength, checks: disadvantage, saves: disadvantage}, {if: weapon, damage_dealt: -1d4}]

- name: Flame Blade
  spell: {level: 2, school: evocation, components: VSM, slots_per_step: 2}
  takes: bonus_action
  concentration: true
  lasts: 10 minutes
  do:
    effect:
      grants: {name: Flame Blade Strike, reach: 5, do: {attack: spell, damage: 3d6 fire, per_higher_slot: 1d6}}

- name: Flaming Sphere
  spell: {level: 2, school: conjuration, components: VSM}
  range: 60
  concentration: true
  lasts: 1 minute
  area: {shape: sphere, size: 5}
  do:
    - zone:
        inside:
          grants:
            name: Flaming Sphere
            when: ends_turn
            do: &burn {save: dexterity, damage: 2d6 fire, half: true, per_higher_slot: 1d6}
    - on: self
      effect:
        grants:
          - {name: Ram the Sphere, takes: bonus_action, from_zone: true, range: 30, do: [{move: {way: zone_to_aim}}, *burn]}
          - {name: Roll the Sphere, takes: bonus_action, from_zone: true, range: 30, area: {shape: cube, size: 5}, do: {move: {way: zone_to_aim}}}

- name: Gust of Wind
  spell: {level: 2, school: evocation, components: VSM}
  concentration: true
  lasts: 1 minute
  tags: wind
  area: {shape: line, size: 60, width: 10}
  affects: others
  do:
    - &clear {on: zones, end: gas}
    - zone:
        ground: difficult
        inside:
          grants: {name: Gust of Wind, when: starts_turn, do: {save: strength, move: {way: pushed, feet: 15}}}
    - on: self
      effect:
        grants:
          name: Turn the Gust
          takes: bonus_action
          area: {shape: line, size: 60, width: 10}
          do: [{move: {way: zone_to_aim}}, *clear]

- name: Heat Metal
  spell: {level: 2, school: transmutation, components: VSM}
  range: 60
  concentration: true
  lasts: 1 minute
  only: seen and in armour and in metal
  do:
    - effect: {name: Red-Hot}
    - &sear
      damage: 2d8 fire
      per_higher_slot: 1d8
      effect: {name: Seared, attacks: disadvantage, checks: disadvantage, lasts: until the start of my next turn}
    - on: self
      effect:
        grants: {name: Sear Again, takes: bonus_action, range: 5280, only: under my red-hot and not under my seared, do: *sear}

- name: Hold Person
  spell: {level: 2, school: enchantment, components: VSM}
  range: 60
  concentration: true
  lasts: 1 minute
  more_targets: 1
  spread: 30
  only: humanoid and seen
  do: {save: wisdom, effect: {conditions: paralyzed, saves_again: ends_turn}}

- name: Invisibility
  spell: {level: 2, school: illusion, components: VSM}
  reach: 5
  concentration: true
  lasts: 1 hour
  more_targets: 1
  affects: allies
  do: {effect: {conditions: invisible, ends: [attacks, casts]}}

- name: Knock
  spell: {level: 2, school: transmutation, components: V}
  range: 60
  manual: Opening a gate.

- name: Lesser Restoration
  spell: {level: 2, school: abjuration, components: VS}
  reach: 5
  affects: allies
  options:
    - {name: Cure Paralysis, only: paralyzed, do: {end: paralyzed}}
    - {name: Cure Blindness, only: blinded, do: {end: blinded}}
    - {name: Cure Poison, only: poisoned, do: {end: poisoned}}
    - {name: Cure Deafness, only: deafened, do: {end: deafened}}
    - {name: Cure Disease, only: under disease, do: {end: disease}}
    - {name: Cure an Affliction, only: under lesser restoration, do: {end: Lesser Restoration}}

- name: Levitate
  spell: {level: 2, school: transmutation, components: VSM}
  range: 60
  concentration: true
  lasts: 10 minutes
  only: seen and up to medium # for 500 pounds
  options:
    - name: Lift a Foe
      do:
        save: constitution
        effect: &aloft
          cannot: move
          also: {if: melee and not flying, attacks: fail, unaffected: true}
    - {name: Lift a Friend, affects: allies, do: {effect: *aloft}}

- name: Magic Weapon
  spell: {level: 2, school: transmutation, components: VS}
  takes: bonus_action
  reach: 5
  concentration: true
  lasts: 1 hour
  affects: allies
  do:
    if: slot at least 6
    effect: {has: magic_weapons, also: {if: weapon, attacks: +3, damage: 3}}
    else:
      if: slot at least 4
      effect: {has: magic_weapons, also: {if: weapon, attacks: +2, damage: 2}}
      else:
        effect: {has: magic_weapons, also: {if: weapon, attacks: +1, damage: 1}}

- name: Mirror Image
  spell: {level: 2, school: illusion, components: VS}
  lasts: 1 minute
  tags: illusion
  do:
    effect: # its count is of the duplicates that are gone
      grants:
        - name: Mirror Image
          when: attacked
          if: relies on sight and not blinded
          do:
            roll: 1d20
            then:
              - if: not count at least 1 and not rolled up to 5
                then: &duplicate {on: self, effect: {name: Duplicate, has: unarmoured, lasts: an instant}}
              - {if: count at least 1 and not count at least 2 and not rolled up to 7, then: *duplicate}
              - {if: count at least 2 and not rolled up to 10, then: *duplicate}
        - name: Duplicate Destroyed
          when: hit
          if: self under duplicate
          do:
            - {on: self, count: 1, end: Duplicate, cancel: true}
            - {on: self, if: count at least 3, end: this}

- name: Misty Step
  spell: {level: 2, school: conjuration, components: V}
  takes: bonus_action
  do: {move: {way: teleports, feet: 30}}

- name: Moonbeam
  spell: {level: 2, school: evocation, components: VSM}
  range: 120
  concentration: true
  lasts: 1 minute
  area: {shape: cylinder, size: 5}
  do:
    - zone:
        inside:
          grants:
            name: Moonbeam
            when: [enters, starts_turn]
            uses: {per_turn: 1}
            do:
              save: constitution
              edge: {roll: disadvantage, if: with trait shapechanger}
              damage: 2d10 radiant
              half: true
              per_higher_slot: 1d10
              then:
                if: with trait shapechanger
                end: shapechange
                effect:
                  name: True Form
                  while: self under moonbeam
                  grants: {name: True Form, when: ends_turn, do: {end: shapechange}}
    - on: self
      effect:
        grants: {name: Move the Moonbeam, from_zone: true, range: 60, area: {shape: cylinder, size: 5}, do: {move: {way: zone_to_aim}}}

- name: Prayer of Healing
  spell: {level: 2, school: evocation, components: V, casting_rounds: 100}
  range: 30
  targets: 6
  only: seen and not undead or construct
  do: {heal: 2d8, add_modifier: true, per_higher_slot: 1d8}

- name: Protection from Poison
  spell: {level: 2, school: abjuration, components: VS}
  reach: 5
  lasts: 1 hour
  affects: allies
  do:
    end: poisoned
    effect: {resists: poison, also: {if: against poisoned, saves: advantage}}

- name: Ray of Enfeeblement
  spell: {level: 2, school: necromancy, components: VS}
  range: 60
  concentration: true
  lasts: 1 minute
  do:
    attack: spell
    effect:
      if: weapon and strength
      damage_dealt: half
      grants: {name: Recover, when: ends_turn, do: {save: constitution, else: {end: this}}}

- name: Rope Trick
  spell: {level: 2, school: transmutation, components: VSM}
  reach: 5
  lasts: 1 hour
  manual: Sheltering out of reach.

- name: Scorching Ray
  spell: {level: 2, school: evocation, components: VS}
  range: 120
  targets: 3
  more_targets: 1
  rays: true
  do: {attack: spell, damage: 2d6 fire}

- name: See Invisibility
  spell: {level: 2, school: divination, components: VSM}
  lasts: 1 hour
  do: {effect: {has: sees_invisible}}

- name: Shatter
  spell: {level: 2, school: evocation, components: VSM}
  range: 60
  tags: sound
  area: {shape: sphere, size: 10}
  do:
    save: constitution
    edge: {roll: disadvantage, if: inorganic}
    damage: 3d8 thunder
    half: true
    per_higher_slot: 1d8

- name: Silence
  spell: {level: 2, school: illusion, components: VS}
  range: 120
  concentration: true
  lasts: 10 minutes
  area: {shape: sphere, size: 20}
  do: # apart, since what cannot be deafened is still silenced
    - zone: {inside: {immune: thunder, cannot: speak}}
    - zone: {inside: {conditions: deafened}}

- name: Spike Growth
  spell: {level: 2, school: transmutation, components: VSM}
  range: 150
  concentration: true
  lasts: 10 minutes
  area: {shape: sphere, size: 20}
  do:
    zone:
      ground: difficult
      inside:
        grants: {name: Spike Growth, when: treads, if: self not flying, do: {damage: 2d4 piercing}}

- name: Spiritual Weapon
  spell: {level: 2, school: evocation, components: VS, slots_per_step: 2}
  takes: bonus_action
  lasts: 1 minute
  reach: 60
  do:
    - &strike {attack: spell, damage: 1d8 force, add_modifier: true, per_higher_slot: 1d8}
    - zone: {area: {shape: cube, size: 5}}
    - on: self
      effect:
        grants:
          - {name: Spiritual Weapon Strike, takes: bonus_action, from_zone: true, reach: 25, do: [*strike, {move: {way: zone_to_aim}}]}
          - {name: Move the Weapon, takes: bonus_action, from_zone: true, range: 20, area: {shape: cube, size: 5}, do: {move: {way: zone_to_aim}}}

- name: Suggestion
  spell: {level: 2, school: enchantment, components: VM}
  range: 30
  concentration: true
  lasts: 8 hours
  only: seen and not deafened or immune to charmed
  differs: The suggestion is always to stand aside from the fight.
  do: {save: wisdom, effect: {name: Standing Aside, cannot: [act, take_bonus, react], ends: damaged}}

- name: Warding Bond
  spell: {level: 2, school: abjuration, components: VSM}
  reach: 5
  lasts: 1 hour
  affects: friends
  single: true
  do:
    - {on: self, end: Warding Bond}
    - end: Warding Bond
      effect:
        ac: +1
        saves: +1
        resists: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
        while: maker within 60 and maker not down
        grants: {name: Shared Wound, when: damaged, do: {on: maker, same_damage: true}}

- name: Web
  spell: {level: 2, school: conjuration, components: VSM}
  range: 60
  concentration: true
  lasts: 1 hour
  tags: web
  area: {shape: cube, size: 20}
  do:
    zone:
      ground: difficult
      inside:
        name: In the Web
        grants:
          - name: Web
            when: [enters, starts_turn]
            if: self not under webbed or under burning web
            do: {save: dexterity, effect: {name: Webbed, conditions: restrained, escape: {check: strength}, while: self under in the web}}
          - name: The Web Catches Fire
            when: exposed
            if: fire and self not under burning web
            do:
              on: self
              effect:
                name: Burning Web
                while: self under in the web
                grants: {name: Burning Web, when: starts_turn, if: not count at least 1, do: {damage: 2d4 fire, end: Webbed, count: 1}}

- name: Spider Climb
  spell: {level: 2, school: transmutation, components: VSM}
  concentration: true
  reach: 5
  lasts: 1 hour
  affects: allies
  do: {effect: {has: climbs}}
