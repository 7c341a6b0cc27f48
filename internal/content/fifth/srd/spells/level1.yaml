- name: Animal Friendship
  spell: {level: 1, school: enchantment, components: VSM}
  range: 30
  lasts: 1 day
  only: beast and intelligence up to 3 and seen and sees me and not deafened
  do: {save: wisdom, effect: {conditions: charmed, ends: [targeted, attacked, damaged]}}

- name: Bane
  spell: {level: 1, school: enchantment, components: VSM}
  range: 30
  concentration: true
  lasts: 1 minute
  targets: 3
  more_targets: 1
  only: seen
  do: {save: charisma, effect: {attacks: -1d4, saves: -1d4}}

- name: Bless
  spell: {level: 1, school: enchantment, components: VSM}
  range: 30
  concentration: true
  lasts: 1 minute
  targets: 3
  more_targets: 1
  affects: allies
  do: {effect: {attacks: +1d4, saves: +1d4}}

- name: Burning Hands
  spell: {level: 1, school: evocation, components: VS}
  area: {shape: cone, size: 15}
  do: {save: dexterity, damage: 3d6 fire, half: true, per_higher_slot: 1d6}

- name: Charm Person
  spell: {level: 1, school: enchantment, components: VS}
  range: 30
  lasts: 1 hour
  more_targets: 1
  spread: 30
  only: humanoid and seen
  do:
    save: wisdom
    edge: {roll: advantage, if: enemy}
    effect: {conditions: charmed, ends: [targeted, attacked, damaged]}

- name: Color Spray
  spell: {level: 1, school: illusion, components: VSM}
  lasts: until the end of my next turn
  area: {shape: cone, size: 15}
  only: not unconscious or blinded
  do: {pool: 6d10, per_higher_slot: 2d10, effect: {conditions: blinded}}

- name: Command
  spell: {level: 1, school: enchantment, components: V}
  range: 60
  lasts: until the end of its next turn
  more_targets: 1
  spread: 30
  only: seen and not undead or deafened or intelligence up to 3 # so dull a mind has no language
  options:
    - name: Grovel
      do:
        save: wisdom
        effect:
          grants:
            name: Grovel
            when: starts_turn
            do:
              - effect: {conditions: prone}
              - effect: &obeyed {name: Obeyed, cannot: [act, take_bonus, move, stand], lasts: this turn}
    - name: Halt
      do: &stops
        save: wisdom
        effect: {grants: {name: Halt, when: starts_turn, do: {effect: *obeyed}}}
    - name: Flee
      do:
        save: wisdom
        effect:
          grants: {name: Flee, when: starts_turn, do: [{move: {way: flees, speeds: 2}}, {effect: *obeyed}]}
    - name: Approach
      do:
        save: wisdom
        effect:
          grants:
            name: Approach
            when: starts_turn
            do:
              - move: {way: approaches, speeds: 1}
              - {if: maker within 5, effect: *obeyed, else: {effect: {cannot: move, lasts: this turn}}}
    - {name: Drop, do: *stops}

- name: Create or Destroy Water
  spell: {level: 1, school: transmutation, components: VSM}
  range: 30
  area: {shape: cube, size: 30, grows: 5}
  do: {on: zones, end: Fog Cloud}

- name: Cure Wounds
  spell: {level: 1, school: evocation, components: VS}
  reach: 5
  only: not undead or construct
  do: {heal: 1d8, add_modifier: true, per_higher_slot: 1d8}

- name: Divine Favor
  spell: {level: 1, school: evocation, components: VS}
  takes: bonus_action
  concentration: true
  lasts: 1 minute
  do: {effect: {if: weapon, damage: 1d4 radiant}}

- name: Entangle
  spell: {level: 1, school: conjuration, components: VS}
  range: 90
  concentration: true
  lasts: 1 minute
  area: {shape: cube, size: 20}
  do:
    - zone: {ground: difficult}
    - {save: strength, effect: {conditions: restrained, escape: {check: strength}}}

- name: Expeditious Retreat
  spell: {level: 1, school: transmutation, components: VS}
  takes: bonus_action
  concentration: true
  lasts: 10 minutes
  do:
    - &dash {move: {way: freely, speeds: 1}}
    - effect: {grants: {name: Expeditious Dash, takes: bonus_action, do: *dash}}

- name: Faerie Fire
  spell: {level: 1, school: evocation, components: V}
  range: 60
  concentration: true
  lasts: 1 minute
  area: {shape: cube, size: 20}
  do: {save: dexterity, effect: {cannot: hide, also: {if: sees me, attacked: advantage}}}

- name: False Life
  spell: {level: 1, school: necromancy, components: VSM}
  lasts: 1 hour
  do: {temporary_hp: 1d4+4, per_higher_slot: 5}

- name: Fog Cloud
  spell: {level: 1, school: conjuration, components: VS}
  range: 120
  concentration: true
  lasts: 1 hour
  tags: gas
  area: {shape: sphere, size: 20, grows: 20}
  do: {zone: {ground: opaque, inside: {has: fogged}}}

- name: Goodberry
  spell: {level: 1, school: transmutation, components: VSM}
  undispellable: true
  lasts: 1 day
  do:
    effect:
      grants: {name: Eat a Goodberry, uses: {per_day: 10}, reach: 5, do: {heal: 1}}

- name: Grease
  spell: {level: 1, school: conjuration, components: VSM}
  range: 60
  lasts: 1 minute
  area: {shape: cube, size: 10}
  do:
    - zone:
        ground: difficult
        inside:
          grants:
            name: Grease
            when: [enters, ends_turn]
            if: self not flying or prone
            do: &slip {save: dexterity, effect: {conditions: prone}}
    - {if: not flying, then: *slip}

- name: Guiding Bolt
  spell: {level: 1, school: evocation, components: VS}
  range: 120
  do:
    attack: spell
    damage: 4d6 radiant
    per_higher_slot: 1d6
    effect: {attacked: advantage, ends: attacked, lasts: until the end of my next turn}

- name: Healing Word
  spell: {level: 1, school: evocation, components: V}
  takes: bonus_action
  range: 60
  only: seen and not undead or construct
  do: {heal: 1d4, add_modifier: true, per_higher_slot: 1d4}

- name: Hellish Rebuke
  spell: {level: 1, school: evocation, components: VS}
  takes: reaction
  range: 60
  when: damaged
  only: seen and not me
  do: {save: dexterity, damage: 2d10 fire, half: true, per_higher_slot: 1d10}

- name: Heroism
  spell: {level: 1, school: enchantment, components: VS}
  reach: 5
  concentration: true
  lasts: 1 minute
  affects: allies
  do:
    effect:
      never: frightened
      grants:
        - {name: Heroism, when: starts_turn, do: {temporary_hp: 1d1-1, add_modifier: true}} # the modifier alone
        - {name: Heroism Fades, when: expires, do: {end: temporary hp}}

- name: Hideous Laughter
  spell: {level: 1, school: enchantment, components: VSM}
  range: 30
  concentration: true
  lasts: 1 minute
  only: seen and not intelligence up to 4
  do:
    save: wisdom
    effect:
      conditions: [prone, incapacitated]
      cannot: stand
      saves_again: ends_turn
      grants: {name: Jolted, when: damaged, do: {on: self, save: wisdom, edge: {roll: advantage}, else: {on: self, end: this}}}

- name: Hunter's Mark
  spell: {level: 1, school: divination, components: V}
  takes: bonus_action
  range: 90
  concentration: true
  lasts: 1 hour
  longer: [{slot: 3, lasts: 8 hours}, {slot: 5, lasts: 1 day}]
  affects: enemies
  only: seen
  do:
    - &mark
      effect:
        name: Quarry
        grants:
          - {name: Quarry Falls, when: dies, do: {on: maker, effect: {name: Between Quarries}}}
          - {name: Quarry Falls, when: damaged, if: self down, do: [{on: maker, effect: {name: Between Quarries}}, {on: self, end: this}]}
    - on: self
      effect:
        if: weapon and under my quarry
        damage: 1d6
        grants:
          - name: Move the Mark
            takes: bonus_action
            if: self under between quarries
            range: 90
            affects: enemies
            only: seen
            do: [*mark, {on: self, end: Between Quarries}]

- name: Inflict Wounds
  spell: {level: 1, school: necromancy, components: VS}
  reach: 5
  do: {attack: spell, damage: 3d10 necrotic, per_higher_slot: 1d10}

- name: Longstrider
  spell: {level: 1, school: transmutation, components: VSM}
  reach: 5
  lasts: 1 hour
  more_targets: 1
  affects: allies
  do: {effect: {speed: +10}}

- name: Mage Armor
  spell: {level: 1, school: abjuration, components: VSM}
  reach: 5
  lasts: 8 hours
  affects: allies
  only: not in armour
  do: {effect: {base_ac: 13}}

- name: Magic Missile
  spell: {level: 1, school: evocation, components: VS}
  range: 120
  targets: 3
  more_targets: 1
  rays: true
  only: seen
  do: {damage: 1d4+1 force}

- name: Protection from Evil and Good
  spell: {level: 1, school: abjuration, components: VSM}
  reach: 5
  concentration: true
  lasts: 10 minutes
  affects: allies
  do:
    effect:
      if: aberration or celestial or elemental or fey or fiend or undead
      attacked: disadvantage
      also:
        - if: aberration or celestial or elemental or fey or fiend or undead and against charmed or against frightened or against possession
          saves: advantage
          never: [charmed, frightened]
        - if: aberration or celestial or elemental or fey or fiend or undead and against possession
          unaffected: true

- name: Sanctuary
  spell: {level: 1, school: abjuration, components: VSM}
  takes: bonus_action
  range: 30
  lasts: 1 minute
  affects: allies
  do:
    effect:
      ends: [attacks, harms]
      grants: {name: Sanctuary, when: [targeted, attacked], if: attack or spell, do: {save: wisdom, cancel: true}}

- name: Shield
  spell: {level: 1, school: abjuration, components: VS}
  takes: reaction
  lasts: until the start of my next turn
  when: [hit, targeted]
  if: attack or against magic missile and self not under duplicate
  do: {on: self, effect: {ac: +5, also: {if: against magic missile, unaffected: true}}}

- name: Shield of Faith
  spell: {level: 1, school: abjuration, components: VSM}
  takes: bonus_action
  range: 60
  concentration: true
  lasts: 10 minutes
  affects: allies
  do: {effect: {ac: +2}}

- name: Silent Image
  spell: {level: 1, school: illusion, components: VSM}
  range: 60
  concentration: true
  lasts: 10 minutes
  manual: Who is fooled by the illusion.

- name: Sleep
  spell: {level: 1, school: enchantment, components: VSM}
  range: 90
  lasts: 1 minute
  tags: sleep
  area: {shape: sphere, size: 20}
  only: not undead or unconscious or down or immune to charmed
  do: {pool: 5d8, per_higher_slot: 2d8, effect: {conditions: unconscious, ends: damaged, escape: {}}}

- name: Thunderwave
  spell: {level: 1, school: evocation, components: VS}
  area: {shape: cube, size: 15}
  do: {save: constitution, damage: 2d8 thunder, half: true, per_higher_slot: 1d8, move: {way: pushed, feet: 10}}
