- name: Blade Barrier
  spell: {level: 6, school: evocation, components: VS}
  range: 90
  concentration: true
  lasts: 10 minutes
  area: {shape: wall, size: 100, width: 5}
  do:
    zone:
      ground: [difficult, covering]
      inside:
        grants:
          name: Blade Barrier
          when: [enters, starts_turn]
          uses: {per_turn: 1}
          do: {save: dexterity, damage: 6d10 slashing, half: true}

- name: Chain Lightning
  spell: {level: 6, school: evocation, components: VSM}
  range: 150
  targets: 4
  more_targets: 1
  spread: 30
  only: seen
  do: {save: dexterity, damage: 10d8 lightning, half: true}

- name: Circle of Death
  spell: {level: 6, school: necromancy, components: VSM}
  range: 150
  area: {shape: sphere, size: 60}
  do: {save: constitution, damage: 8d6 necrotic, half: true, per_higher_slot: 2d6}

- name: Disintegrate
  spell: {level: 6, school: transmutation, components: VSM}
  range: 60
  options:
    - name: Disintegrate
      only: seen
      do: {save: dexterity, damage: 10d6+40 force, wound: slays, per_higher_slot: 3d6}
    - {name: Disintegrate Force, area: {shape: cube, size: 5}, do: {on: zones, end: force}}

- name: Eyebite
  spell: {level: 6, school: necromancy, components: VS}
  concentration: true
  lasts: 1 minute
  range: 60
  only: seen
  options:
    - name: Asleep
      do:
        - &asleep
          save: wisdom
          effect: {name: Asleep, tags: sleep, conditions: unconscious, ends: damaged, escape: {}}
          else: &resisted {effect: {name: Unmoved by Eyebite}}
        - &again
          on: self
          effect:
            name: Eyebite
            grants:
              name: Eyebite Again
              range: 60
              only: seen and not under my unmoved by eyebite
              options:
                - {name: Asleep, do: *asleep}
                - name: Panicked
                  do: &panicked
                    save: wisdom
                    effect:
                      name: Panicked
                      conditions: frightened
                      while: maker within 59 or seen
                      grants:
                        name: Flee
                        when: starts_turn
                        do: [{move: {way: flees, speeds: 2}}, {effect: {name: Fled, cannot: [act, move], lasts: this turn}}]
                    else: *resisted
                - name: Sickened
                  do: &sickened
                    save: wisdom
                    effect: {name: Sickened, attacks: disadvantage, checks: disadvantage, saves_again: ends_turn}
                    else: *resisted
    - {name: Panicked, do: [*panicked, *again]}
    - {name: Sickened, do: [*sickened, *again]}

- name: Flesh to Stone
  spell: {level: 6, school: transmutation, components: VSM}
  tags: shapechange
  range: 60
  concentration: true
  lasts: 1 minute
  only: seen and not inorganic or with trait incorporeal movement
  do:
    save: constitution
    effect:
      name: Hardening
      conditions: restrained
      grants:
        name: Resist the Stone
        when: ends_turn
        do:
          save: constitution
          count: 1
          then:
            if: count at least 3
            effect:
              name: Stone
              conditions: petrified
              grants: {name: Stone for Good, when: expires, if: ran out, do: {effect: {name: Statue, conditions: petrified, lasts: until ended}}}
            then: {end: [this, Saved Once, Saved Twice]}
          else:
            - {if: under saved twice, end: everything}
            - {if: under saved once, end: Saved Once, effect: {name: Saved Twice}}
            - {if: under hardening and not under saved twice, effect: {name: Saved Once}}

- name: Freezing Sphere
  spell: {level: 6, school: evocation, components: VSM}
  undispellable: true
  range: 300
  area: {shape: sphere, size: 60}
  do:
    - {save: constitution, damage: 10d6 cold, half: true, per_higher_slot: 1d6}
    - {if: in water and not flying, effect: {name: Trapped in Ice, cannot: move, escape: {check: strength}, lasts: 1 minute}}

- name: Globe of Invulnerability
  spell: {level: 6, school: abjuration, components: VSM}
  concentration: true
  lasts: 1 minute
  area: {shape: sphere, size: 10}
  affects: anyone
  do:
    - on: self
      if: not slot at least 7
      zone: {fixed: true, inside: {if: spell and level up to 5 and not from inside, unaffected: true}}
    - on: self
      if: slot at least 7 and not slot at least 8
      zone: {fixed: true, inside: {if: spell and level up to 6 and not from inside, unaffected: true}}
    - on: self
      if: slot at least 8 and not slot at least 9
      zone: {fixed: true, inside: {if: spell and level up to 7 and not from inside, unaffected: true}}
    - on: self
      if: slot at least 9
      zone: {fixed: true, inside: {if: spell and level up to 8 and not from inside, unaffected: true}}

- name: Harm
  spell: {level: 6, school: necromancy, components: VS}
  undispellable: true
  range: 60
  only: seen
  do:
    save: constitution
    damage: 14d6 necrotic
    half: true
    wound: [spares, withers]
    effect: {tags: disease, lasts: 1 hour, grants: {name: Recovery, when: expires, do: {end: withering}}}

- name: Heal
  spell: {level: 6, school: evocation, components: VS}
  range: 60
  only: seen and not undead or construct
  do: [{end: [blinded, deafened, disease, Feeblemind]}, {heal: 70, per_higher_slot: 10}]

- name: Irresistible Dance
  spell: {level: 6, school: enchantment, components: V}
  range: 30
  concentration: true
  lasts: 1 minute
  affects: enemies
  only: seen and not immune to charmed
  do:
    effect:
      cannot: move
      attacks: disadvantage
      attacked: advantage
      also: {if: dexterity, saves: disadvantage}
      grants: {name: Stop Dancing, do: {save: wisdom, else: {end: this}}}

- name: Mass Suggestion
  spell: {level: 6, school: enchantment, components: VM}
  range: 60
  lasts: 1 day
  targets: 12
  only: seen and not deafened or immune to charmed
  differs: The suggestion is always to stand aside from the fight.
  do: {save: wisdom, effect: {name: Standing Aside, cannot: [act, take_bonus, react], ends: damaged}}

- name: Programmed Illusion
  spell: {level: 6, school: illusion, components: VSM}
  range: 120
  manual: Who is fooled by the illusion.

- name: Sunbeam
  spell: {level: 6, school: evocation, components: VSM}
  concentration: true
  lasts: 1 minute
  tags: light
  area: {shape: line, size: 60, width: 5}
  do:
    - &beam
      save: constitution
      edge: {roll: disadvantage, if: undead or ooze}
      damage: 6d8 radiant
      half: true
      effect: {name: Dazzled, conditions: blinded, lasts: until the start of my next turn}
    - on: self
      effect:
        grants: {name: Another Sunbeam, tags: light, area: {shape: line, size: 60, width: 5}, do: *beam}

- name: True Seeing
  spell: {level: 6, school: divination, components: VSM}
  reach: 5
  lasts: 1 hour
  affects: allies
  do: {effect: {has: truesight}}

- name: Wall of Ice
  spell: {level: 6, school: evocation, components: VSM}
  range: 120
  concentration: true
  lasts: 10 minutes
  area: {shape: wall, size: 100, width: 1}
  manual: Its weakness to fire, and the frigid air where it is broken.
  do:
    - {save: dexterity, damage: 10d6 cold, half: true, per_higher_slot: 2d6}
    - zone: {ground: [impassable, solid], ac: 12, hp: 30}

- name: Wall of Thorns
  spell: {level: 6, school: conjuration, components: VSM}
  range: 120
  concentration: true
  lasts: 10 minutes
  area: {shape: wall, size: 60, width: 5}
  do:
    - {save: dexterity, damage: 7d8 piercing, half: true, per_higher_slot: 1d8}
    - zone:
        ground: [mire, opaque]
        inside:
          grants:
            name: Wall of Thorns
            when: [enters, ends_turn]
            uses: {per_turn: 1}
            do: {save: dexterity, damage: 7d8 slashing, half: true, per_higher_slot: 1d8}

- name: Word of Recall
  spell: {level: 6, school: conjuration, components: V}
  range: 5
  targets: 5
  affects: allies
  do: [{if: not me, fate: gone}, {on: self, fate: gone}]

- name: Conjure Fey
  spell: {level: 6, school: conjuration, components: VS, casting_rounds: 10}
  concentration: true
  range: 90
  lasts: 1 hour
  differs: It vanishes if the caster loses concentration, and does not turn on them.
  options:
    - {name: A Mammoth, do: {summon: {creature: Mammoth}}}
    - {name: A Giant Crocodile, do: {summon: {creature: Giant Crocodile}}}
    - {name: A Green Hag, do: {summon: {creature: Green Hag}}}
