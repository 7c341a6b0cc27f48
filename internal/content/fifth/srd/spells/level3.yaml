- name: Beacon of Hope
  spell: {level: 3, school: abjuration, components: VS}
  concentration: true
  lasts: 1 minute
  area: {shape: sphere, size: 30}
  affects: allies
  do: {effect: {death_saves: advantage, healing_taken: most, also: {if: wisdom, saves: advantage}}}

- name: Bestow Curse
  spell: {level: 3, school: necromancy, components: VS}
  reach: 5
  concentration: true
  lasts: 1 minute
  longer: [{slot: 4, lasts: 10 minutes}, {slot: 5, lasts: 8 hours, free: true}, {slot: 7, lasts: 1 day, free: true}, {slot: 9, lasts: until ended, free: true}]
  tags: curse
  options:
    - name: Curse of Idleness
      do:
        save: wisdom
        effect:
          grants: {name: Idleness, when: starts_turn, do: {save: wisdom, effect: {name: Idle, cannot: act, lasts: this turn}}}
    - {name: Curse of Missing, do: {save: wisdom, effect: {if: the maker, attacks: disadvantage}}}
    - name: Curse of Wounds
      do:
        save: wisdom
        effect:
          grants: {name: Cursed Wound, when: damaged, if: the maker and attack or spell and not against cursed wound, do: {on: self, damage: 1d8 necrotic}}
    - {name: Curse Strength, do: {save: wisdom, effect: {if: strength, checks: disadvantage, saves: disadvantage}}}
    - {name: Curse Dexterity, do: {save: wisdom, effect: {if: dexterity, checks: disadvantage, saves: disadvantage}}}
    - {name: Curse Constitution, do: {save: wisdom, effect: {if: constitution, checks: disadvantage, saves: disadvantage}}}
    - {name: Curse Intelligence, do: {save: wisdom, effect: {if: intelligence, checks: disadvantage, saves: disadvantage}}}
    - {name: Curse Wisdom, do: {save: wisdom, effect: {if: wisdom, checks: disadvantage, saves: disadvantage}}}
    - {name: Curse Charisma, do: {save: wisdom, effect: {if: charisma, checks: disadvantage, saves: disadvantage}}}

- name: Blink
  spell: {level: 3, school: transmutation, components: VS}
  lasts: 1 minute
  affects: allies
  do:
    effect:
      grants:
        name: Blink
        when: ends_turn
        do:
          roll: 1d20
          then:
            if: not rolled up to 10
            effect:
              name: Ethereal
              has: absent
              lasts: until the start of its next turn
              grants: {name: Blink Back, when: expires, do: {move: {way: teleports, feet: 10}}}

- name: Call Lightning
  spell: {level: 3, school: conjuration, components: VS}
  range: 120
  concentration: true
  lasts: 10 minutes
  area: {shape: sphere, size: 5}
  do:
    - &bolt {save: dexterity, damage: 3d10 lightning, half: true, per_higher_slot: 1d10}
    - on: self
      effect:
        grants: {name: Call Another Bolt, range: 120, area: {shape: sphere, size: 5}, do: *bolt}

- name: Conjure Animals
  spell: {level: 3, school: conjuration, components: VS, slots_per_step: 2}
  range: 60
  concentration: true
  lasts: 1 hour
  options:
    - {name: Two Dire Wolves, do: {summon: {creature: Dire Wolf, count: 2}, per_higher_slot: 2}}
    - {name: Two Brown Bears, do: {summon: {creature: Brown Bear, count: 2}, per_higher_slot: 2}}
    - {name: Two Giant Eagles, do: {summon: {creature: Giant Eagle, count: 2}, per_higher_slot: 2}}
    - {name: A Polar Bear, do: {summon: {creature: Polar Bear, count: 1}, per_higher_slot: 1}}
    - {name: A Giant Constrictor Snake, do: {summon: {creature: Giant Constrictor Snake, count: 1}, per_higher_slot: 1}}
    - {name: Four Apes, do: {summon: {creature: Ape, count: 4}, per_higher_slot: 4}}
    - {name: Eight Wolves, do: {summon: {creature: Wolf, count: 8}, per_higher_slot: 8}}
    - {name: Eight Elk, do: {summon: {creature: Elk, count: 8}, per_higher_slot: 8}}

- name: Counterspell
  spell: {level: 3, school: abjuration, components: S}
  takes: reaction
  range: 60
  when: casts
  of: enemies
  only: seen
  do: {dispel: true}

- name: Daylight
  spell: {level: 3, school: evocation, components: VS}
  range: 60
  lasts: 1 hour
  tags: light
  area: {shape: sphere, size: 60}
  do: {on: zones, if: level up to 3, end: darkness}

- name: Dispel Magic
  spell: {level: 3, school: abjuration, components: VS}
  range: 120
  options:
    - {name: Dispel Magic, affects: anyone, do: {dispel: true}}
    - {name: Dispel a Place, area: {shape: cube, size: 5}, do: {on: zones, dispel: true}}

- name: Fear
  spell: {level: 3, school: illusion, components: VSM}
  concentration: true
  lasts: 1 minute
  area: {shape: cone, size: 30}
  do:
    save: wisdom
    effect:
      conditions: frightened
      grants:
        - name: Flee
          when: starts_turn
          if: not restrained or grappled
          do: [{move: {way: flees, speeds: 2}}, {effect: {name: Fled, cannot: [act, move], lasts: this turn}}]
        - {name: Take Heart, when: ends_turn, if: maker not seen, do: {save: wisdom, else: {end: this}}}

- name: Fireball
  spell: {level: 3, school: evocation, components: VSM}
  range: 150
  area: {shape: sphere, size: 20}
  do: {save: dexterity, damage: 8d6 fire, half: true, per_higher_slot: 1d6}

- name: Fly
  spell: {level: 3, school: transmutation, components: VSM}
  reach: 5
  concentration: true
  lasts: 10 minutes
  more_targets: 1
  affects: allies
  do: {effect: {fly: 60}}

- name: Gaseous Form
  spell: {level: 3, school: transmutation, components: VSM}
  tags: shapechange
  reach: 5
  concentration: true
  lasts: 1 hour
  affects: allies
  only: not with trait incorporeal movement
  do:
    effect:
      speed: none
      fly: 10
      has: phasing
      cannot: [attack, cast, speak]
      while: self not down
      also:
        - {if: not magical, resists: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
        - {if: strength or dexterity or constitution, saves: advantage}
      grants: {name: Turn Solid, takes: nothing, if: self the maker, do: {end: everything}}

- name: Haste
  spell: {level: 3, school: transmutation, components: VSM}
  range: 30
  concentration: true
  lasts: 1 minute
  affects: allies
  only: seen
  do:
    effect:
      speed: double
      ac: +2
      also: {if: dexterity, saves: advantage}
      grants:
        - {name: Hasted Attack, takes: nothing, uses: &once {per_turn: 1, pool: haste}, as: any attack}
        - {name: Hasted Dash, takes: nothing, uses: *once, do: {move: {way: freely, speeds: 1}}}
        - {name: Hasted Disengage, takes: nothing, uses: *once, do: {effect: {name: Disengaged, has: elusive, lasts: this turn}}}
        - name: Lethargy
          when: expires
          do: {effect: {name: Lethargy, cannot: [act, take_bonus, move], lasts: until the end of its next turn}}

- name: Hypnotic Pattern
  spell: {level: 3, school: illusion, components: SM}
  range: 120
  concentration: true
  lasts: 1 minute
  area: {shape: cube, size: 30}
  only: not blinded
  do:
    save: wisdom
    effect: {conditions: [charmed, incapacitated], speed: none, ends: damaged, escape: {}}

- name: Lightning Bolt
  spell: {level: 3, school: evocation, components: VSM}
  area: {shape: line, size: 100, width: 5}
  do: {save: dexterity, damage: 8d6 lightning, half: true, per_higher_slot: 1d6}

- name: Major Image
  spell: {level: 3, school: illusion, components: VSM}
  range: 120
  concentration: true
  lasts: 10 minutes
  manual: Who is fooled by the illusion.

- name: Mass Healing Word
  spell: {level: 3, school: evocation, components: V}
  takes: bonus_action
  range: 60
  targets: 6
  only: seen and not undead or construct
  do: {heal: 1d4, add_modifier: true, per_higher_slot: 1d4}

- name: Meld into Stone
  spell: {level: 3, school: transmutation, components: VS}
  reach: 5
  lasts: 8 hours
  manual: Sheltering inside a wall.

- name: Plant Growth
  spell: {level: 3, school: transmutation, components: VS}
  undispellable: true
  range: 150
  lasts: until ended
  area: {shape: sphere, size: 100}
  do: {zone: {ground: mire}}

- name: Protection from Energy
  spell: {level: 3, school: abjuration, components: VS}
  reach: 5
  concentration: true
  lasts: 1 hour
  affects: allies
  options:
    - {name: Protection from Fire, do: {effect: {resists: fire}}}
    - {name: Protection from Acid, do: {effect: {resists: acid}}}
    - {name: Protection from Cold, do: {effect: {resists: cold}}}
    - {name: Protection from Lightning, do: {effect: {resists: lightning}}}
    - {name: Protection from Thunder, do: {effect: {resists: thunder}}}

- name: Remove Curse
  spell: {level: 3, school: abjuration, components: VS}
  reach: 5
  affects: allies
  only: under curse or under remove curse
  do: {end: curse}

- name: Revivify
  spell: {level: 3, school: conjuration, components: VSM}
  reach: 5
  affects: the_dead
  only: not long dead
  do: {fate: revived}

- name: Sleet Storm
  spell: {level: 3, school: conjuration, components: VSM}
  range: 150
  concentration: true
  lasts: 1 minute
  area: {shape: cylinder, size: 40}
  do:
    zone:
      ground: [difficult, opaque]
      inside:
        has: fogged
        grants:
          name: Sleet Storm
          when: [enters, starts_turn]
          uses: {per_turn: 1}
          do:
            - {save: dexterity, effect: {conditions: prone}}
            - {if: concentrating, save: constitution, end: concentration}

- name: Slow
  spell: {level: 3, school: transmutation, components: VSM}
  range: 120
  concentration: true
  lasts: 1 minute
  targets: 6
  spread: 20 # within a 40-foot cube
  differs: A spell that is delayed takes effect at once, and its caster loses the next action.
  do:
    save: wisdom
    effect:
      speed: half
      ac: -2
      cannot: [react, act_twice, multiattack]
      also: {if: dexterity, saves: -2}
      saves_again: ends_turn
      grants:
        name: Slow Casting
        when: casts
        if: self on its turn and self not bonus action spent
        do: {roll: 1d20, then: {if: not rolled up to 10, effect: {name: Slow Casting, cannot: act, lasts: until the end of its next turn}}}

- name: Speak with Plants
  spell: {level: 3, school: transmutation, components: VS}
  lasts: 10 minutes
  manual: Making or clearing difficult ground.

- name: Spirit Guardians
  spell: {level: 3, school: conjuration, components: VSM}
  concentration: true
  lasts: 10 minutes
  area: {shape: sphere, size: 15}
  affects: enemies
  options:
    - name: Spirit Guardians
      do:
        zone:
          inside:
            speed: half
            grants:
              name: Spirit Guardians
              when: [enters, starts_turn]
              uses: {per_turn: 1}
              do: {save: wisdom, damage: 3d8 radiant, half: true, per_higher_slot: 1d8}
    - name: Necrotic Guardians # an evil caster's
      do:
        zone:
          inside:
            speed: half
            grants:
              name: Spirit Guardians
              when: [enters, starts_turn]
              uses: {per_turn: 1}
              do: {save: wisdom, damage: 3d8 necrotic, half: true, per_higher_slot: 1d8}

- name: Stinking Cloud
  spell: {level: 3, school: conjuration, components: VSM}
  range: 90
  concentration: true
  lasts: 1 minute
  tags: [gas, poison]
  area: {shape: sphere, size: 20}
  do:
    zone:
      ground: opaque
      inside:
        has: fogged
        grants:
          name: Stinking Cloud
          tags: poison
          when: starts_turn
          if: self not immune to poisoned or undead or construct
          do: {save: constitution, effect: {name: Retching, cannot: act, lasts: this turn}}

- name: Vampiric Touch
  spell: {level: 3, school: necromancy, components: VS}
  concentration: true
  lasts: 1 minute
  reach: 5
  do:
    - &touch {attack: spell, damage: 3d6 necrotic, wound: drains_half, per_higher_slot: 1d6}
    - on: self
      effect: {grants: {name: Touch Again, reach: 5, do: *touch}}

- name: Wind Wall
  spell: {level: 3, school: evocation, components: VSM}
  range: 120
  concentration: true
  lasts: 1 minute
  tags: wind
  area: {shape: wall, size: 50, width: 1}
  do:
    - {save: strength, damage: 3d8 bludgeoning, half: true}
    - zone: {ground: [windy, impassable], only: flying or under gaseous form and up to small or under gaseous form}
    - {on: zones, end: gas}

- name: Water Walk
  spell: {level: 3, school: transmutation, components: VSM}
  range: 30
  targets: 10
  only: seen
  lasts: 1 hour
  do: {effect: {has: walks_on_water}}

- name: Animate Dead
  spell: {level: 3, school: necromancy, components: VSM, casting_rounds: 10}
  undispellable: true
  range: 10
  options: # the remains are taken to be at hand
    - {name: A Skeleton, do: {summon: {creature: Skeleton}, per_higher_slot: 2}}
    - {name: A Zombie, do: {summon: {creature: Zombie}, per_higher_slot: 2}}
