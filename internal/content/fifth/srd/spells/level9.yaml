- name: Foresight
  spell: {level: 9, school: divination, components: VSM, casting_rounds: 10}
  reach: 5
  lasts: 8 hours
  affects: allies
  do: {effect: {attacks: advantage, checks: advantage, saves: advantage, attacked: disadvantage}}

- name: Gate
  spell: {level: 9, school: conjuration, components: VSM}
  range: 60
  concentration: true
  lasts: 1 minute
  manual: A portal, and whoever is called through it.

- name: Mass Heal
  spell: {level: 9, school: conjuration, components: VS}
  range: 60
  targets: 100
  affects: allies
  only: seen and not undead or construct
  do: [{end: [blinded, deafened, disease]}, {pool: 700, heal: 700}]

- name: Meteor Swarm
  spell: {level: 9, school: evocation, components: VS}
  range: 5280
  area: {shape: sphere, size: 40, count: 4}
  do: {save: dexterity, damage: 20d6 fire plus 20d6 bludgeoning, half: true}

- name: Power Word Kill
  spell: {level: 9, school: enchantment, components: V}
  range: 60
  tags: death
  affects: enemies
  only: seen and hp up to 100
  do: {fate: killed}

- name: Prismatic Wall
  spell: {level: 9, school: abjuration, components: VS}
  range: 60
  lasts: 10 minutes
  undispellable: true
  area: {shape: wall, size: 90, width: 1}
  affects: enemies
  manual: Its glare, its last two layers, and breaking each layer.
  do:
    zone:
      ground: [opaque, solid]
      inside:
        grants:
          name: Prismatic Wall
          when: enters
          do:
            - {save: dexterity, damage: 10d6 fire, half: true}
            - {save: dexterity, damage: 10d6 acid, half: true}
            - {save: dexterity, damage: 10d6 lightning, half: true}
            - {save: dexterity, damage: 10d6 poison, half: true}
            - {save: dexterity, damage: 10d6 cold, half: true}

- name: Shapechange
  spell: {level: 9, school: transmutation, components: VSM}
  concentration: true
  lasts: 1 hour
  manual: Taking any creature's form.

- name: Storm of Vengeance
  spell: {level: 9, school: conjuration, components: VS}
  range: 5280
  concentration: true
  lasts: 1 minute
  area: {shape: cylinder, size: 360}
  manual: What the storm does from its second round on.
  do:
    - {save: constitution, damage: 2d6 thunder, effect: {conditions: deafened, lasts: 5 minutes}}
    - zone: {}

- name: Time Stop
  spell: {level: 9, school: transmutation, components: V}
  manual: 1d4+1 turns in a row, until it affects another.

- name: True Polymorph
  spell: {level: 9, school: transmutation, components: VSM}
  range: 30
  concentration: true
  lasts: 1 hour
  manual: Turning anything into anything.

- name: Weird
  spell: {level: 9, school: illusion, components: VS}
  range: 120
  concentration: true
  lasts: 1 minute
  tags: illusion
  area: {shape: sphere, size: 30}
  do:
    save: wisdom
    effect:
      conditions: frightened
      grants: {name: Nightmare, when: starts_turn, do: {save: wisdom, damage: 4d10 psychic, else: {end: this}}}

- name: Wish
  spell: {level: 9, school: conjuration, components: V}
  manual: Whatever is wished for.
