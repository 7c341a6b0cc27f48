- name: Animate Objects
  spell: {level: 5, school: transmutation, components: VS}
  range: 120
  concentration: true
  lasts: 1 minute
  manual: Objects that fight for the caster.

- name: Antilife Shell
  spell: {level: 5, school: abjuration, components: VS}
  concentration: true
  lasts: 1 hour
  area: {shape: sphere, size: 10}
  affects: others
  only: not undead or construct
  do:
    - zone: {ground: impassable}
    - on: self
      effect:
        grants:
          name: The Shell Breaks
          when: moves
          area: {shape: sphere, size: 10}
          affects: others
          only: not undead or construct
          do: {end: everything}

- name: Arcane Hand
  spell: {level: 5, school: evocation, components: VSM}
  concentration: true
  lasts: 1 minute
  reach: 120
  manual: The hand's hit points, and its shoving, grasping and interposing.
  do:
    - &fist {attack: spell, damage: 4d8 force, per_higher_slot: 2d8}
    - zone: {area: {shape: cube, size: 10}}
    - on: self
      effect:
        grants:
          - {name: Clenched Fist, takes: bonus_action, from_zone: true, reach: 65, do: [*fist, {move: {way: zone_to_aim}}]}
          - {name: Move the Hand, takes: bonus_action, from_zone: true, range: 60, area: {shape: cube, size: 5}, do: {move: {way: zone_to_aim}}}

- name: Cloudkill
  spell: {level: 5, school: conjuration, components: VS}
  range: 120
  concentration: true
  lasts: 10 minutes
  tags: [gas, poison]
  area: {shape: sphere, size: 20}
  do:
    - zone:
        ground: opaque
        inside:
          has: fogged
          grants:
            name: Cloudkill
            when: [enters, starts_turn]
            uses: {per_turn: 1}
            do: {save: constitution, damage: 5d8 poison, half: true, per_higher_slot: 1d8}
    - on: self
      effect: {name: Driving the Cloud, grants: {name: The Cloud Drifts, when: starts_turn, do: {move: {way: zone_drifts, feet: 10}}}}

- name: Cone of Cold
  spell: {level: 5, school: evocation, components: VSM}
  area: {shape: cone, size: 60}
  do: {save: constitution, damage: 8d8 cold, half: true, per_higher_slot: 1d8}

- name: Contagion
  spell: {level: 5, school: necromancy, components: VS}
  reach: 5
  lasts: 7 days
  tags: disease
  options:
    - name: Blinding Sickness
      do:
        attack: spell
        effect: {conditions: blinded, if: wisdom, checks: disadvantage, saves: disadvantage}
        then: &course
          effect:
            name: Sickening
            grants:
              name: Fight the Disease
              when: ends_turn
              do:
                save: constitution
                count: 1
                then: {if: count at least 3, end: [this, Saved Once, Saved Twice]}
                else:
                  - {if: under saved twice, end: everything}
                  - {if: under saved once, end: Saved Once, effect: {name: Saved Twice}}
                  - {if: under sickening and not under saved twice, effect: {name: Saved Once}}
    - name: Filth Fever
      do: {attack: spell, effect: {if: strength, checks: disadvantage, saves: disadvantage, attacks: disadvantage}, then: *course}
    - name: Flesh Rot
      do:
        attack: spell
        effect:
          vulnerable: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
          also: {if: charisma, checks: disadvantage}
        then: *course
    - name: Mindfire
      do:
        attack: spell
        effect:
          cannot: react
          also: {if: intelligence, checks: disadvantage, saves: disadvantage}
          grants:
            name: Mindfire
            when: starts_turn
            do:
              roll: 1d10
              then:
                - {if: rolled up to 1, move: {way: wanders, speeds: 1}}
                - {if: rolled up to 8 and not rolled up to 6, on: nearest, use: any melee attack}
                - {if: rolled up to 8, effect: {name: Bewildered, cannot: [act, take_bonus, move], lasts: this turn}}
        then: *course
    - name: Seizure
      do: {attack: spell, effect: {if: dexterity, checks: disadvantage, saves: disadvantage, attacks: disadvantage}, then: *course}
    - name: Slimy Doom
      do:
        attack: spell
        effect:
          if: constitution
          checks: disadvantage
          saves: disadvantage
          grants: {name: Slimy Doom, when: damaged, do: {on: self, effect: {name: Reeling, conditions: stunned, lasts: until the end of its next turn}}}
        then: *course

- name: Dispel Evil and Good
  spell: {level: 5, school: abjuration, components: VSM}
  concentration: true
  lasts: 1 minute
  do:
    effect:
      if: celestial or elemental or fey or fiend or undead
      attacked: disadvantage
      grants:
        - name: Break Enchantment
          reach: 5
          affects: anyone
          only: charmed or frightened or under possession
          do: [{end: [charmed, frightened, possession]}, {on: self, end: everything}]
        - name: Dismissal
          reach: 5
          only: celestial or elemental or fey or fiend or undead
          do: [{attack: spell, then: {save: charisma, fate: gone}}, {on: self, end: everything}]

- name: Dominate Person
  spell: {level: 5, school: enchantment, components: VS}
  range: 60
  concentration: true
  lasts: 1 minute
  longer: [{slot: 6, lasts: 10 minutes}, {slot: 7, lasts: 1 hour}, {slot: 8, lasts: 8 hours}]
  only: humanoid and seen
  do:
    save: wisdom
    edge: {roll: advantage, if: enemy}
    effect: {conditions: charmed, has: obeying, saves_again: damaged}

- name: Flame Strike
  spell: {level: 5, school: evocation, components: VSM}
  range: 60
  area: {shape: cylinder, size: 10}
  options: # which of its kinds of damage grows
    - {name: Flame Strike, do: {save: dexterity, damage: 4d6 fire plus 4d6 radiant, half: true, per_higher_slot: 1d6}}
    - {name: More Radiance, if: slot at least 6, do: {save: dexterity, damage: 4d6 radiant plus 4d6 fire, half: true, per_higher_slot: 1d6}}

- name: Greater Restoration
  spell: {level: 5, school: abjuration, components: VSM}
  reach: 5
  affects: allies
  options:
    - {name: End Petrification, only: petrified, do: {end: petrified}}
    - {name: End a Charm, affects: anyone, only: charmed, do: {end: charmed}}
    - {name: End a Curse, only: under curse, do: {end: curse}}
    - {name: End an Affliction, only: under greater restoration, do: {end: Greater Restoration}}
    - {name: Ease Exhaustion, only: exhaustion, do: {exhaustion: -1}}
    - {name: Restore Hit Point Maximum, do: {end: withering}}
    - {name: Restore Ability Scores, do: {end: [Feeblemind, Strength Drain]}}

- name: Hold Monster
  spell: {level: 5, school: enchantment, components: VSM}
  range: 90
  concentration: true
  lasts: 1 minute
  more_targets: 1
  spread: 30
  only: seen and not undead
  do: {save: wisdom, effect: {conditions: paralyzed, saves_again: ends_turn}}

- name: Insect Plague
  spell: {level: 5, school: conjuration, components: VSM}
  range: 300
  concentration: true
  lasts: 10 minutes
  area: {shape: sphere, size: 20}
  do:
    - &bite {save: constitution, damage: 4d10 piercing, half: true, per_higher_slot: 1d10}
    - zone:
        ground: difficult
        inside:
          grants:
            - {name: Insect Plague, when: enters, uses: {per_turn: 1}, do: *bite}
            - {name: Insect Plague, when: ends_turn, do: *bite}

- name: Mass Cure Wounds
  spell: {level: 5, school: conjuration, components: VS}
  range: 60
  targets: 6
  spread: 30
  affects: allies
  only: not undead or construct
  do: {heal: 3d8, add_modifier: true, per_higher_slot: 1d8}

- name: Mislead
  spell: {level: 5, school: illusion, components: S}
  concentration: true
  lasts: 1 hour
  manual: The illusory double.
  do: {effect: {conditions: invisible, ends: [attacks, casts]}}

- name: Modify Memory
  spell: {level: 5, school: enchantment, components: VS}
  range: 30
  concentration: true
  lasts: 1 minute
  only: seen
  do:
    save: wisdom
    edge: {roll: advantage, if: enemy}
    effect: {conditions: [charmed, incapacitated], ends: [targeted, damaged]}

- name: Passwall
  spell: {level: 5, school: transmutation, components: VSM}
  range: 30
  lasts: 1 hour
  manual: A passage through a wall.

- name: Telekinesis
  spell: {level: 5, school: transmutation, components: VS}
  range: 60
  concentration: true
  lasts: 10 minutes
  only: seen and up to huge
  differs: The contest is a Strength check against the caster's DC, and it moves only creatures.
  options:
    - name: Hold
      do:
        - &hold {check: strength, effect: {name: Telekinetic Grip, conditions: restrained, lasts: until the end of my next turn}}
        - &again
          on: self
          effect:
            grants:
              name: Telekinetic Grip
              range: 60
              only: seen and up to huge
              options:
                - {name: Hold, do: *hold}
                - {name: Hold and Push, do: &push {<<: *hold, move: {way: pushed, feet: 30}}}
                - {name: Hold and Pull, do: &pull {<<: *hold, move: {way: pulled, feet: 30}}}
    - {name: Hold and Push, do: [*push, *again]}
    - {name: Hold and Pull, do: [*pull, *again]}

- name: Wall of Force
  spell: {level: 5, school: evocation, components: VSM}
  range: 120
  concentration: true
  lasts: 10 minutes
  tags: force
  undispellable: true
  area: {shape: wall, size: 100, width: 1}
  do: {zone: {ground: [impassable, solid]}}

- name: Wall of Stone
  spell: {level: 5, school: evocation, components: VSM}
  range: 120
  concentration: true
  lasts: 10 minutes
  area: {shape: wall, size: 100, width: 1}
  do: {zone: {ground: [impassable, solid, opaque], ac: 15, hp: 180}}

- name: Conjure Elemental
  spell: {level: 5, school: conjuration, components: VSM, casting_rounds: 10}
  concentration: true
  range: 90
  lasts: 1 hour
  differs: It vanishes if the caster loses concentration, and does not turn on them.
  options:
    - {name: An Air Elemental, do: {summon: {creature: Air Elemental}}}
    - {name: An Earth Elemental, do: {summon: {creature: Earth Elemental}}}
    - {name: A Fire Elemental, do: {summon: {creature: Fire Elemental}}}
    - {name: A Water Elemental, do: {summon: {creature: Water Elemental}}}
