# The SRD's classes, each with its one subclass. A feature is an ability with the level that brings it. It is the
# 2014 rule unless its editions say otherwise. $name is one of the class's columns, $level the level in the class,
# $charisma a modifier, $least_charisma the same but at least 1, $dc_charisma a DC and $hit_charisma a bonus to hit. *1 parts a name
# from the die that follows it. Of two entries with one name, the later that the character qualifies for counts.
- name: barbarian
  hit_die: 12
  saves: [strength, constitution]
  subclass: {name: Path of the Berserker, level: 3}
  start:
    scores: [strength, constitution, dexterity, charisma, wisdom, intelligence]
    raised: {20: [strength, constitution]}
    skills: [athletics, intimidation]
    weapons: [greataxe, javelin]
  columns:
    rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99}
    new_rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
    rage_damage: {1: 2, 9: 3, 16: 4}
    brutal_dice: {9: 1, 13: 2, 17: 3}
  features:
    - &rage
      name: Rage
      takes: bonus_action
      uses: {per_day: $rages}
      if: self not under rage
      lasts: 1 minute
      do:
        effect:
          <<: &raging
            resists: [bludgeoning, piercing, slashing]
            cannot: [cast, concentrate]
            while: self not down or unconscious
            also:
              - {if: weapon and melee and strength, damage_dealt: +$rage_damage}
              - {if: strength, saves: advantage, checks: advantage}
          grants: &stoking
            - {name: Stoke, when: [attacks, damaged], do: {on: self, count: 1}}
            - {name: Cool, when: ends_turn, do: {if: count at least 1 or has attacked, count: -99, else: {end: this}}}
            - &calm {name: End the Rage, takes: bonus_action, do: {end: this}}
    - {<<: *rage, given: heavy armour, do: {effect: {<<: &hampered {cannot: [cast, concentrate], while: self not down or unconscious}, grants: *stoking}}}
    - {<<: *rage, level: 15, do: {effect: {<<: *raging, grants: *calm}}}
    - {<<: *rage, level: 15, given: heavy armour, do: {effect: {<<: *hampered, grants: *calm}}}
    - &new_rage
      <<: *rage
      editions: 2024
      uses: {per_day: $new_rages}
      short_rest: 1
      lasts: 10 minutes
      do:
        - effect:
            <<: *raging
            while: self not down or incapacitated
            also: &might
              - {if: weapon and strength, damage_dealt: +$rage_damage}
              - {if: strength, saves: advantage, checks: advantage}
            grants:
              - {name: Stoke, when: [attacks, harms], do: {on: self, count: 1}}
              - {name: Extend the Rage, takes: bonus_action, if: not count at least 1, do: {count: 1}}
              - {name: Cool, when: ends_turn, do: {if: count at least 1, count: -99, else: {if: self not under roused, end: this}}}
        - effect: {name: Roused, lasts: this turn}
    - {<<: *new_rage, level: 15, do: {effect: {<<: *raging, also: *might}}}
    - {name: Rage, editions: 2024, given: heavy armour, text: It cannot begin in heavy armour.}
    - {name: Persistent Rage, level: 15, part_of: Rage}
    - {name: Persistent Rage, level: 15, editions: 2024, when: fight_starts, uses: {per_day: 1}, if: self used rage, do: {regain_uses: Rage, at_least: $new_rages}}
    - {name: Unarmored Defense, editions: &both [2014, 2024], figures: {unarmoured: $ten_and_constitution}}
    - &reckless
      name: Reckless Attack
      level: 2
      takes: nothing
      if: self not has attacked
      do:
        - effect: {if: weapon and melee and strength, attacks: advantage, lasts: this turn}
        - effect: {name: Reckless, attacked: advantage, lasts: until the start of my next turn}
    - <<: *reckless
      editions: 2024
      do: {effect: {attacked: advantage, also: {if: weapon and strength, attacks: advantage}, lasts: until the start of my next turn}}
    - {name: Danger Sense, level: 2, always: {saves: advantage, if: dexterity and self not blinded or deafened or incapacitated}}
    - {name: Danger Sense, level: 2, editions: 2024, always: {saves: advantage, if: dexterity and self not incapacitated}}
    - name: Frenzy
      level: 3
      subclass: true
      takes: bonus_action
      as: Rage
      do:
        effect:
          while: self under rage
          grants:
            - {name: Frenzied Attack, takes: bonus_action, as: any melee attack}
            - {name: Spent by Frenzy, when: expires, do: {exhaustion: 1}}
    - name: Frenzy
      level: 3
      subclass: true
      editions: 2024
      uses: {per_turn: 1}
      always: {damage: $rage_damage*1d6, if: weapon and strength and self on its turn and self under rage and self under reckless attack}
    - &extra_attack {name: Extra Attack, level: 5, editions: *both, figures: {attacks: 2}}
    - {name: Fast Movement, level: 5, editions: *both, figures: {speed: 10}}
    - {name: Mindless Rage, level: 6, subclass: true, editions: *both, always: {never: [charmed, frightened], if: self under rage}}
    - {name: Feral Instinct, level: 7, editions: *both, always: {initiative: advantage}}
    - {name: Brutal Critical, level: 9, always: {extra_dice: $brutal_dice, if: critical and weapon and melee}}
    - name: Intimidating Presence
      level: 10
      subclass: true
      range: 30
      only: seen
      do:
        save: wisdom
        dc: $dc_charisma
        inures: on_success
        effect: &cowed
          name: Cowed
          conditions: frightened
          lasts: until the end of my next turn
          grants: {name: Out of Sight, when: ends_turn, do: {if: maker within 60 and maker seen, else: {end: this}}}
      with: {name: Keep Cowed, range: 60, affects: enemies, only: under my cowed, do: {effect: *cowed}}
    - {name: Relentless Rage, level: 11, always: {endures: {dc: 10, rises: 5}, if: self under rage}, differs: Its DC is 10 again in each battle.}
    - &retaliation {name: Retaliation, level: 14, subclass: true, takes: reaction, when: damaged, if: enemy and within 5, as: any melee attack}
    - {<<: *retaliation, level: 10, editions: 2024}
    - {name: Indomitable Might, level: 18, always: {least_check: $score_strength, if: strength}}
    - {name: Primal Champion, level: 20, editions: *both, part_of: the scores}
    - &mastery
      name: Weapon Mastery
      editions: 2024
      part_of: the weapons
      differs: A mastery cannot be declined. A weapon that is not from a file is mastered, unless you list others as in Weapon Mastery (maul and dart).

- name: bard
  hit_die: 8
  saves: [dexterity, charisma]
  casts: charisma
  slots: full
  subclass: {name: College of Lore, level: 3}
  start:
    scores: [charisma, dexterity, constitution, wisdom, intelligence, strength]
    skills: [persuasion, intimidation, perception]
    armour: studded leather
    weapons: [rapier, light crossbow]
    spells:
      {1: [Vicious Mockery, Healing Word, Faerie Fire, Thunderwave, Hideous Laughter], 3: [Shatter, Hold Person], 5: [Hypnotic Pattern, Dispel Magic],
       7: [Polymorph, Greater Invisibility], 9: [Mass Cure Wounds, Hold Monster], 11: Irresistible Dance, 13: Arcane Sword, 15: Power Word Stun, 17: Power Word Kill}
  columns:
    die: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}
    song: {2: 6, 9: 8, 13: 10, 17: 12}
  features:
    - {name: Song of Rest, level: 2, song: $song, text: Whoever spends a hit die in a short rest heals a little more.}
    - &inspire
      name: Bardic Inspiration
      takes: bonus_action
      uses: {per_day: $least_charisma, pool: Bardic Inspiration}
      range: 60
      affects: friends
      only: not deafened
      lasts: 10 minutes
      editions: *both
      differs: &uninterrupted It cannot be used on a death save, a save to keep concentrating or a check to end a spell.
      do: {effect: {grants: {name: Inspiration, when: [misses, fails_save, checks], uses: {per_day: 1}, do: [{alter: +$die}, {on: self, end: this}]}}}
    - {<<: *inspire, level: 5, uses: &inspirations {per_rest: $least_charisma, pool: Bardic Inspiration}}
    - {name: Font of Inspiration, level: 5, part_of: Bardic Inspiration}
    - {name: Superior Inspiration, level: 20, when: fight_starts, if: self out of bardic inspiration, do: {regain_uses: Bardic Inspiration, at_least: 1}}
    - {name: Superior Inspiration, level: 18, editions: 2024, when: fight_starts, do: {regain_uses: Bardic Inspiration, at_least: 2}}
    - {name: Jack of All Trades, level: 2, figures: {checks: $half_proficiency}, always: [{initiative: +$half_proficiency}, {checks: +$half_proficiency, if: not skilled}]}
    - name: Cutting Words
      level: 3
      subclass: true
      editions: *both
      <<: &cutting {takes: reaction, uses: *inspirations, range: 60, only: seen and not deafened and not immune to charmed}
      when: [would_hit, checks]
      of: enemies
      do: {alter: -$die}
      differs: It cuts damage only from an attack, before the dice are rolled, and no check to end a spell.
      with: {<<: *cutting, name: Cutting the Damage, when: hits, of: enemies, do: {effect: {damage_dealt: -$die, lasts: an instant}}}
    - {name: Peerless Skill, level: 14, subclass: true, when: checks, uses: *inspirations, do: {alter: +$die}, differs: It cannot be used on a check to end a spell.}
    - name: Countercharm
      level: 6
      area: {shape: sphere, size: 30}
      affects: allies
      do: {zone: {lasts: until the end of my next turn, inside: {saves: advantage, if: against frightened or against charmed and self not deafened and maker not down or incapacitated or under silence}}}

- name: cleric
  hit_die: 8
  saves: [wisdom, charisma]
  casts: wisdom
  slots: full
  subclass: {name: Life Domain, level: 1}
  start:
    scores: [wisdom, constitution, strength, charisma, dexterity, intelligence]
    skills: [persuasion, medicine]
    armour: [scale mail, shield]
    weapons: mace
    spells:
      {1: [Sacred Flame, Spare the Dying, Guiding Bolt, Healing Word, Shield of Faith], 3: [Hold Person, Aid], 5: [Spirit Guardians, Mass Healing Word, Dispel Magic],
       7: Banishment, 9: Flame Strike, 11: [Heal, Blade Barrier], 13: Fire Storm, 15: Holy Aura, 17: Mass Heal}
  columns:
    channels: {2: 1, 6: 2, 18: 3}
    new_channels: {2: 2, 6: 3, 18: 4}
    spark: {2: 1d8, 7: 2d8, 13: 3d8, 18: 4d8}
    destroys: {2: cr below 0, 5: cr below 1, 8: cr up to 1, 11: cr up to 2, 14: cr up to 3, 17: cr up to 4}
    strike: {7: 1d8, 14: 2d8}
  features:
    - {name: Life Domain Spells, subclass: true, spells: [{name: Bless}, {name: Cure Wounds}]}
    - {name: Life Domain Spells of Level 2, level: 3, subclass: true, spells: [{name: Lesser Restoration}, {name: Spiritual Weapon}]}
    - {name: Life Domain Spells of Level 3, level: 5, subclass: true, spells: [{name: Beacon of Hope}, {name: Revivify}]}
    - {name: Life Domain Spells of Level 4, level: 7, subclass: true, spells: [{name: Death Ward}, {name: Guardian of Faith}]}
    - {name: Life Domain Spells of Level 5, level: 9, subclass: true, spells: [{name: Mass Cure Wounds}]}
    - name: Disciple of Life
      subclass: true
      editions: *both
      always: &by_slot
        - {healing_given: +3, if: spell and slot at least 1}
        - {healing_given: +1, if: spell and slot at least 2}
        - {healing_given: +1, if: spell and slot at least 3}
        - {healing_given: +1, if: spell and slot at least 4}
        - {healing_given: +1, if: spell and slot at least 5}
        - {healing_given: +1, if: spell and slot at least 6}
        - {healing_given: +1, if: spell and slot at least 7}
        - {healing_given: +1, if: spell and slot at least 8}
        - {healing_given: +1, if: spell and slot at least 9}
    - {name: Channel Divinity, level: 2, editions: *both, part_of: Turn Undead}
    - &turn
      name: Turn Undead
      level: 2
      uses: &channel {per_rest: $channels, pool: Channel Divinity}
      magical: true
      tags: turning
      area: {shape: sphere, size: 30}
      affects: enemies
      only: undead
      differs: &runs A turned creature only runs. It neither dodges nor struggles free.
      do:
        save: wisdom
        dc: $dc_wisdom
        then:
          if: $destroys
          fate: killed
          else: &turned
            effect:
              name: Turned
              lasts: 1 minute
              ends: damaged
              cannot: [react, act, take_bonus]
              grants: &flee {name: Flee, when: starts_turn, do: [{move: {way: flees, speeds: 2}}, {effect: {name: Fled, cannot: move, lasts: this turn}}]}
    - {name: Destroy Undead, level: 5, part_of: Turn Undead}
    - &new_turn
      <<: *turn
      differs: ""
      editions: 2024
      uses: &new_channel {per_day: $new_channels, pool: Channel Divinity}
      short_rest: 1
      do: &rout
        save: wisdom
        dc: $dc_wisdom
        effect:
          name: Turned
          conditions: [frightened, incapacitated]
          lasts: 1 minute
          ends: damaged
          while: maker not down or incapacitated
          grants: {<<: *flee, do: [{move: {way: flees, speeds: 1}}, {effect: {name: Fled, cannot: move, lasts: this turn}}]}
    - {<<: *new_turn, level: 5, do: {<<: *rout, damage: $least_wisdom*1d8 radiant}}
    - {name: Sear Undead, level: 5, editions: 2024, part_of: Turn Undead}
    - name: Divine Spark
      level: 2
      editions: 2024
      uses: *new_channel
      magical: true
      range: 30
      only: seen
      options:
        - {name: Healing Spark, affects: friends, do: {heal: $spark+$wisdom}}
        - {name: Radiant Spark, do: {save: constitution, dc: $dc_wisdom, damage: $spark+$wisdom radiant, half: true}}
        - {name: Necrotic Spark, do: {save: constitution, dc: $dc_wisdom, damage: $spark+$wisdom necrotic, half: true}}
    - &preserve
      name: Preserve Life
      level: 2
      subclass: true
      uses: *channel
      area: {shape: sphere, size: 30}
      affects: allies
      only: bloodied and not undead or construct
      differs: The weakest are healed first.
      do: {pool: $level*5, heal: $level*5, up_to_half: true}
    - {<<: *preserve, editions: 2024, uses: *new_channel, only: bloodied}
    - name: Blessed Healer
      editions: *both
      level: 6
      subclass: true
      when: heals
      if: spell and slot at least 1 and not me
      uses: {per_turn: 1}
      do: {on: self, heal: 3, per_higher_slot: 1}
    - &strike {name: Divine Strike, level: 8, subclass: true, uses: {per_turn: 1}, always: {damage: $strike radiant, if: weapon and self on its turn}}
    - {<<: *strike, level: 7, editions: 2024, subclass: false, chosen: true}
    - {name: Potent Spellcasting, level: 7, editions: 2024, chosen: true, always: {damage_dealt: +$wisdom, if: level up to 0}}
    - {name: Divine Intervention, level: 10, uses: {per_day: 1}, do: {roll: 1d100, then: {if: rolled up to $level, manual: &answered The deity answers as the referee sees fit.}}}
    - {name: Divine Intervention, level: 20, uses: {per_day: 1}, do: {manual: *answered}}
    - {name: Supreme Healing, level: 17, subclass: true, editions: *both, always: {healing_given: most, if: spell}}

- name: druid
  hit_die: 8
  saves: [intelligence, wisdom]
  casts: wisdom
  slots: full
  subclass: {name: Circle of the Land, level: 2}
  start:
    scores: [wisdom, constitution, dexterity, charisma, intelligence, strength]
    skills: [survival, perception]
    armour: [hide, shield]
    weapons: [scimitar, sling]
    spells:
      {1: [Produce Flame, Entangle, Healing Word, Thunderwave, Faerie Fire], 3: [Moonbeam, Spike Growth], 5: [Call Lightning, Conjure Animals],
       7: [Wall of Fire, Ice Storm], 9: [Insect Plague, Mass Cure Wounds], 11: [Sunbeam, Heal], 13: Fire Storm, 15: Sunburst}
  columns:
    shapes: {2: 2, 20: 99}
    new_shapes: {2: 2, 6: 3, 17: 4}
    hours: {2: 1, 4: 2, 6: 3, 8: 4, 10: 5, 12: 6, 14: 7, 16: 8, 18: 9, 20: 10}
  features:
    - {name: Natural Recovery, level: 2, subclass: true, recovers: $half_level, text: &recovery "Once a day, a short rest gives back some spell slots."}
    - &wild_shape
      name: Wild Shape
      level: 2
      uses: {per_rest: $shapes}
      magical: true
      tags: shapechange
      single: true
      lasts: $hours hours
      differs: It offers a few of the SRD's beasts for your level.
      shapes: {2: [Wolf, Panther, Elk], 4: [Black Bear, Ape, Crocodile], 8: [Brown Bear, Dire Wolf, Giant Eagle, Giant Spider]}
      do:
        effect: &shape {keeps_mind: true, keeps_features: true, while: self not unconscious, grants: {name: Own Shape, takes: bonus_action, do: {end: this}}}
    - <<: *wild_shape
      editions: 2024
      takes: bonus_action
      uses: {per_day: $new_shapes}
      short_rest: 1
      do: {temporary_hp: $level, effect: {<<: *shape, keeps_hp: true, while: self not down or incapacitated}}
    - {name: Circle Spells, level: 3, subclass: true, part_of: those of its land that are listed among the spells}
    - &stride {name: "Land's Stride", level: 6, subclass: true, always: [{has: sure_footed}, {saves: advantage, if: against entangle or against wall of thorns}], differs: Ground that magic has made difficult does not slow you either.}
    - name: "Nature's Ward"
      level: 10
      subclass: true
      always: [{immune: poison, never: poisoned}, {never: [charmed, frightened], if: elemental or fey}, {unaffected: true, if: against disease}]
    - name: "Nature's Sanctuary"
      level: 14
      subclass: true
      when: attacked
      if: beast or plant
      do: {save: wisdom, dc: $dc_wisdom, inures: on_success, cancel: true}
      differs: The attack is lost, with no choice of another target.
    - {name: Beast Spells, level: 18, always: {has: beast_spells}}
    - {name: Archdruid, level: 20, always: {has: subtle}}

- name: fighter
  hit_die: 10
  saves: [strength, constitution]
  subclass: {name: Champion, level: 3}
  start:
    scores: [strength, constitution, dexterity, charisma, wisdom, intelligence]
    skills: [athletics, intimidation]
    armour: [chain mail, shield]
    weapons: [longsword, javelin]
    features: {1: Dueling, 10: Defense}
  columns:
    surges: {2: 1, 17: 2}
    indomitable: {9: 1, 13: 2, 17: 3}
    winds: {1: 2, 4: 3, 10: 4}
  features:
    - {name: Second Wind, takes: bonus_action, uses: {per_rest: 1}, if: self hurt, do: {heal: 1d10+$level}}
    - {name: Second Wind, editions: 2024, takes: bonus_action, uses: {per_day: $winds}, short_rest: 1, if: self hurt, do: {heal: 1d10+$level}}
    - {name: Action Surge, level: 2, takes: nothing, uses: {per_rest: $surges, per_turn: 1}, if: self action spent, do: {regain: action}}
    - name: Action Surge
      level: 2
      editions: 2024
      takes: nothing
      uses: {per_rest: $surges, per_turn: 1}
      if: self action spent
      do: {regain: action, effect: {name: Surging, cannot: cast, lasts: this turn}}
    - {name: Improved Critical, level: 3, subclass: true, editions: *both, always: {critical_on: 19, if: weapon}}
    - *extra_attack
    - {name: Extra Attack, level: 11, editions: *both, figures: {attacks: 3}}
    - {name: Extra Attack, level: 20, editions: *both, figures: {attacks: 4}}
    - {name: Two Extra Attacks, level: 11, editions: 2024, part_of: Extra Attack}
    - {name: Three Extra Attacks, level: 20, editions: 2024, part_of: Extra Attack}
    - {name: Remarkable Athlete, level: 7, subclass: true, always: [{initiative: +$half_proficiency_up}, {checks: +$half_proficiency_up, if: not skilled and strength or dexterity or constitution}]}
    - {name: Indomitable, level: 9, when: fails_save, uses: {per_day: $indomitable}, do: {alter: again}, differs: &unsaved It cannot be used on a death save or a save to keep concentrating.}
    - {name: Indomitable, level: 9, editions: 2024, when: fails_save, uses: {per_day: $indomitable}, do: [{alter: again}, {alter: +$level}], differs: *unsaved}
    - {name: Superior Critical, level: 15, subclass: true, editions: *both, always: {critical_on: 18, if: weapon}}
    - {name: Survivor, level: 18, subclass: true, when: starts_turn, if: self bloodied and self not down, do: {heal: $five_and_constitution}}
    - *mastery

- name: monk
  hit_die: 8
  saves: [strength, dexterity]
  subclass: {name: Way of the Open Hand, level: 3}
  start:
    scores: [dexterity, wisdom, constitution, charisma, strength, intelligence]
    skills: [acrobatics, insight]
    weapons: [quarterstaff, dart]
  columns:
    die: {1: 4, 5: 6, 11: 8, 17: 10}
    new_die: {1: 6, 5: 8, 11: 10, 17: 12}
    pace: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}
    flurry: {2: 2, 10: 3}
  features:
    - {name: Unarmored Defense, editions: *both, figures: {unarmoured: $ten_and_wisdom, bare: true}}
    - {name: Martial Arts, figures: {martial_die: $die}, takes: bonus_action, if: self has attacked and self not in armour, as: Unarmed Strike, differs: An attack with any weapon earns the unarmed strike.}
    - {name: Martial Arts, editions: 2024, figures: {martial_die: $new_die}, takes: bonus_action, if: self not in armour, as: Unarmed Strike}
    - {name: Martial Arts, editions: *both, given: a shield, text: It does nothing with a shield in hand.}
    - {name: Unarmored Movement, level: 2, editions: *both, figures: {bare_speed: $pace}}
    - {name: Unarmored Movement, level: 9, figures: {bare_speed: $pace}, always: &climber {has: climbs, if: self not in armour}, differs: Water still slows you.}
    - {name: Acrobatic Movement, level: 9, editions: 2024, always: *climber, differs: Water still slows you.}
    - {name: Ki, level: 2, part_of: "Flurry of Blows, Patient Defense and Step of the Wind"}
    - {name: "Monk's Focus", level: 2, editions: 2024, part_of: "Flurry of Blows, Patient Defense and Step of the Wind"}
    - name: Flurry of Blows
      level: 2
      takes: bonus_action
      uses: &ki {per_rest: $level, pool: ki}
      if: self has attacked
      do: {effect: {lasts: this turn, grants: {name: Flurry, takes: nothing, uses: {per_day: 2}, as: Unarmed Strike}}}
    - name: Flurry of Blows
      level: 2
      editions: 2024
      takes: bonus_action
      uses: *ki
      do: {effect: {lasts: this turn, grants: {name: Flurry, takes: nothing, uses: {per_day: $flurry}, as: Unarmed Strike}}}
    - name: Patient Defense
      level: 2
      takes: bonus_action
      uses: *ki
      do: &dodge
        effect:
          lasts: until the start of my next turn
          while: self not incapacitated
          also: [{attacked: disadvantage, if: seen}, {saves: advantage, if: dexterity}]
    - &patience
      name: Patient Defense
      level: 2
      editions: 2024
      takes: bonus_action
      uses: *ki
      do: [*dodge, &disengage {effect: {name: Disengaged, has: elusive, lasts: this turn}}]
      with: {name: Patient Disengage, takes: bonus_action, do: *disengage}
    - {<<: *patience, level: 10, do: [*dodge, *disengage, {temporary_hp: 2d$new_die}]}
    - {name: Heightened Focus, level: 10, editions: 2024, manual: Carrying a friend along with Step of the Wind. The rest is played.}
    - {name: Uncanny Metabolism, level: 2, editions: 2024, when: fight_starts, uses: {per_day: 1}, if: self hurt or used ki, do: {heal: 1d$new_die+$level, regain_uses: ki, at_least: $level}}
    - name: Step of the Wind
      level: 2
      takes: bonus_action
      uses: *ki
      options: [{name: Step of the Wind (dash), do: &dash {move: {way: freely, speeds: 1}}}, {name: Step of the Wind (disengage), do: *disengage}]
    - {name: Step of the Wind, level: 2, editions: 2024, takes: bonus_action, uses: *ki, do: [*dash, *disengage], with: {name: Quick Dash, takes: bonus_action, do: *dash}}
    - name: Deflect Missiles
      level: 3
      takes: reaction
      when: hit
      if: weapon and ranged
      do: &deflect {on: self, effect: {damage_taken: -1d10+$level_and_dexterity, lasts: an instant}}
      with:
        name: Throw It Back
        uses: *ki
        when: struck
        if: weapon and ranged and damage up to 0
        range: 20
        long_range: 60
        do: {attack: weapon, to_hit: $hit_dexterity, damage: 1d$die+$dexterity piercing}
    - {name: Deflect Attacks, level: 3, editions: 2024, takes: reaction, when: hit, if: bludgeoning or piercing or slashing, do: *deflect, manual: Turning the blow on another for a focus point.}
    - {name: Deflect Energy, level: 13, editions: 2024, takes: reaction, when: hit, do: *deflect}
    - &open_hand
      name: Open Hand Technique
      level: 3
      subclass: true
      takes: nothing
      uses: {per_turn: $flurry}
      if: self under flurry of blows
      differs: It is chosen before the strike, and not after.
      options:
        - &topple
          name: Open Hand (topple)
          do:
            effect:
              <<: &technique {name: Open Hand, lasts: this turn}
              grants: {<<: &palm {when: strikes, if: against unarmed strike}, name: Topple, do: {save: dexterity, dc: $dc_wisdom, effect: {conditions: prone}}}
        - &push
          name: Open Hand (push)
          do: {effect: {<<: *technique, grants: {<<: *palm, name: Push, do: {save: strength, dc: $dc_wisdom, move: {way: pushed, feet: 15}}}}}
        - name: Open Hand (addle)
          do: {effect: {<<: *technique, grants: {<<: *palm, name: Addle, do: {effect: {cannot: react, lasts: until the end of my next turn}}}}}
    - <<: *open_hand
      editions: 2024
      options:
        - *topple
        - *push
        - name: Open Hand (addle)
          do: {effect: {<<: *technique, grants: {<<: *palm, name: Addle, do: {effect: {cannot: attack, if: self not on its turn, lasts: until the start of its next turn}}}}}
    - *extra_attack
    - name: Stunning Strike
      level: 5
      uses: *ki
      when: strikes
      if: weapon and melee and not stunned
      do: {save: constitution, dc: $dc_wisdom, effect: {conditions: stunned, lasts: until the end of my next turn}}
    - name: Stunning Strike
      level: 5
      editions: 2024
      uses: {<<: *ki, per_turn: 1}
      when: strikes
      if: against monk and not stunned
      do:
        save: constitution
        dc: $dc_wisdom
        effect: {conditions: stunned, lasts: until the start of my next turn}
        else:
          - effect: {name: Staggered, speed: half, lasts: until the start of my next turn}
          - effect: {name: Off Guard, attacked: advantage, ends: attacked, lasts: until the start of my next turn}
    - {name: Ki-Empowered Strikes, level: 6, figures: {magic_fists: true}}
    - {name: Wholeness of Body, level: 6, subclass: true, uses: {per_day: 1}, if: self hurt, do: {heal: $level*3}}
    - {name: Wholeness of Body, level: 6, subclass: true, editions: 2024, takes: bonus_action, uses: {per_day: $least_wisdom}, if: self hurt, do: {heal: 1d$new_die+$wisdom}}
    - &evasion {name: Evasion, level: 7, always: {has: evasion}}
    - &new_evasion {<<: *evasion, editions: 2024, always: {has: evasion, if: self not incapacitated}}
    - {name: Stillness of Mind, level: 7, if: self charmed or frightened, do: {end: [charmed, frightened]}, differs: It ends all such effects at once.}
    - {name: Purity of Body, level: 10, always: [{immune: poison, never: poisoned}, {unaffected: true, if: against disease}]}
    - name: Tranquility
      level: 11
      subclass: true
      magical: true
      when: fight_starts
      uses: {per_day: 1}
      do: {effect: {ends: [attacks, harms], grants: {name: Tranquility, when: [targeted, attacked], if: attack or spell, do: {save: wisdom, dc: $dc_wisdom, cancel: true}}}}
      differs: It is taken up as one battle of the day starts. An attack that it stops is lost, with no choice of another target.
    - &diamond
      name: Diamond Soul
      level: 14
      figures: {saves: [strength, dexterity, constitution, intelligence, wisdom, charisma]}
      when: fails_save
      uses: *ki
      do: {alter: again}
      differs: *unsaved
    - {<<: *diamond, name: Disciplined Survivor, editions: 2024}
    - &quivering
      name: Quivering Palm
      level: 17
      subclass: true
      uses: *ki
      cost: 3
      differs: The vibrations cannot be ended harmlessly, to begin on another.
      when: strikes
      if: against unarmed strike and self not keeping quivering palm
      do:
        - effect: {lasts: until ended}
        - on: self
          effect:
            name: Vibrations
            grants: &vibrations
              name: End the Vibrations
              range: 5280
              only: under my quivering palm
              do: [{save: constitution, dc: $dc_wisdom, fate: dropped, else: {damage: 10d10 necrotic}}, {end: quivering palm}, {on: self, end: this}]
    - <<: *quivering
      editions: 2024
      cost: 4
      do:
        - effect: {lasts: until ended}
        - on: self
          effect:
            name: Vibrations
            grants: {<<: *vibrations, one_attack: true, do: [{save: constitution, dc: $dc_wisdom, damage: 10d12 force, half: true}, {end: quivering palm}, {on: self, end: this}]}
    - name: Empty Body
      level: 18
      uses: *ki
      cost: 4
      lasts: 1 minute
      do: {effect: {conditions: invisible, resists: &all_but_force [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}}
    - {name: Superior Defense, level: 18, editions: 2024, takes: nothing, uses: *ki, cost: 3, if: self not under superior defense, lasts: 1 minute, do: {
        effect: {resists: *all_but_force, while: self not down or incapacitated}}}
    - {name: Slow Fall, level: 4, editions: *both, text: A battle has no heights.}
    - {name: Perfect Focus, level: 15, editions: 2024, when: fight_starts, do: {regain_uses: ki, at_least: 4}}
    - {name: Perfect Self, level: 20, when: fight_starts, if: self out of ki, do: {regain_uses: ki, at_least: 4}}

- name: paladin
  hit_die: 10
  saves: [wisdom, charisma]
  casts: charisma
  slots: half
  subclass: {name: Oath of Devotion, level: 3}
  start:
    scores: [strength, charisma, constitution, wisdom, dexterity, intelligence]
    skills: [athletics, persuasion]
    armour: [chain mail, shield]
    weapons: [longsword, javelin]
    features: {2: Defense}
    spells: {2: [Bless, Cure Wounds, Shield of Faith, Command], 5: [Aid, Magic Weapon], 9: Revivify, 13: [Death Ward, Banishment]}
  columns:
    aura: {6: 10, 18: 30}
    channels: {3: 2, 11: 3}
  features:
    - &hands
      name: Lay on Hands
      uses: {per_day: $level*5}
      reach: 5
      affects: allies
      only: not undead or construct
      differs: It heals all that is needed, or 1, 5, 10 or 20 hit points, and cures one thing at a time.
      options:
        - &lay {name: Lay on Hands, do: {heal: $level*5, from_uses: true}}
        - &lay1 {name: Lay on 1, do: {heal: 1}}
        - &lay5 {name: Lay on 5, cost: 5, do: {heal: 5}}
        - &lay10 {name: Lay on 10, cost: 10, do: {heal: 10}}
        - &lay20 {name: Lay on 20, cost: 20, do: {heal: 20}}
        - {name: Cure a Poison or a Disease, cost: 5, only: poisoned or under disease, do: {if: poisoned, end: poisoned, else: {end: disease}}}
    - <<: *hands
      editions: 2024
      takes: bonus_action
      only: not dead
      options: [*lay, *lay1, *lay5, *lay10, *lay20, {name: Cure a Poison, cost: 5, only: poisoned, do: {end: poisoned}}]
    - name: Divine Smite
      level: 2
      uses: {slot: 1}
      when: hits
      if: weapon and melee
      do:
        - on: self
          if: slot at least 4
          effect: {damage: 5d8 radiant, lasts: an instant}
          else: &smite {on: self, effect: {name: Divine Smite, damage: 2d8 radiant, lasts: an instant}, per_higher_slot: 1d8}
        # An effect of its own, or it would grow with the slot.
        - &unholy {on: self, effect: {name: Smite the Unholy, damage: 1d8 radiant, if: undead or fiend, lasts: an instant}}
    - name: "Paladin's Smite"
      level: 2
      editions: 2024
      takes: bonus_action
      uses: {per_day: 1}
      when: hits
      if: weapon and melee
      do: [*smite, *unholy]
      with: {name: Divine Smite, spell: {level: 1, school: evocation, components: V}, takes: bonus_action, uses: {slot: 1}, when: hits, if: weapon and melee, do: [*smite, *unholy]}
    - {name: Divine Health, level: 3, always: {unaffected: true, if: against disease}}
    - {name: Oath Spells, level: 3, subclass: true, spells: [{name: Protection from Evil and Good}, {name: Sanctuary}]}
    - {name: Oath Spells of Level 2, level: 5, subclass: true, spells: {name: Lesser Restoration}}
    - {name: Oath Spells of Level 3, level: 9, subclass: true, spells: [{name: Beacon of Hope}, {name: Dispel Magic}]}
    - {name: Oath Spells of Level 4, level: 13, subclass: true, spells: [{name: Freedom of Movement}, {name: Guardian of Faith}]}
    - {name: Oath Spells of Level 5, level: 17, subclass: true, spells: {name: Flame Strike}}
    - {name: Channel Divinity, level: 3, subclass: true, part_of: Sacred Weapon and Turn the Unholy}
    - name: Sacred Weapon
      level: 3
      subclass: true
      uses: &oath {per_rest: 1, pool: Channel Divinity}
      lasts: 1 minute
      do: {effect: {has: magic_weapons, also: {attacks: +$least_charisma, if: weapon}, while: self not down or unconscious}}
      differs: It blesses all of your weapons.
    - {name: Channel Divinity, level: 3, editions: 2024, part_of: each option that is listed}
    - name: Sacred Weapon
      level: 3
      subclass: true
      editions: 2024
      takes: nothing
      uses: &new_oath {per_day: $channels, pool: Channel Divinity}
      short_rest: 1
      if: self not under sacred weapon and self not action spent
      lasts: 10 minutes
      do: {effect: {attacks: +$least_charisma, if: weapon and melee}}
      manual: Making the weapon's damage radiant.
    - name: Abjure Foes
      level: 9
      editions: 2024
      uses: *new_oath
      magical: true
      range: 60
      targets: $least_charisma
      only: seen
      do:
        save: wisdom
        dc: $dc_charisma
        effect:
          conditions: frightened
          lasts: 1 minute
          ends: damaged
          cannot: act_twice
          also: &one_thing [{cannot: move, if: self has attacked or action spent or bonus action spent}, {cannot: [act, take_bonus], if: self moved 5}]
    - name: Turn the Unholy
      level: 3
      subclass: true
      uses: *oath
      magical: true
      tags: turning
      area: {shape: sphere, size: 30}
      affects: enemies
      only: fiend or undead
      differs: *runs
      do: {save: wisdom, dc: $dc_charisma, then: *turned}
    - *extra_attack
    - &protection
      name: Aura of Protection
      level: 6
      figures: {save_bonus: $least_charisma}
      <<: &aura {when: fight_starts, area: {shape: sphere, size: $aura}}
      affects: friends
      do: {zone: {inside: {saves: +$least_charisma, if: &awake maker not down or unconscious}}}
    - &devotion {name: Aura of Devotion, level: 7, subclass: true, <<: *aura, affects: allies, do: {zone: {inside: {never: charmed, if: *awake}}}}
    - &courage {name: Aura of Courage, level: 10, <<: *aura, affects: allies, do: {zone: {inside: {never: frightened, if: *awake}}}}
    - {<<: *protection, editions: 2024, do: {zone: {inside: {saves: +$least_charisma, if: &able maker not down or incapacitated}}}}
    - {<<: *devotion, editions: 2024, do: {zone: {inside: {never: charmed, if: *able}}}}
    - {<<: *courage, editions: 2024, do: {zone: {inside: {never: frightened, if: *able}}}}
    - {name: Improved Divine Smite, level: 11, always: {damage: 1d8 radiant, if: weapon and melee}}
    - {name: Radiant Strikes, level: 11, editions: 2024, always: {damage: 1d8 radiant, if: weapon and melee}}
    - {name: Cleansing Touch, level: 14, uses: {per_day: $least_charisma}, reach: 5, affects: allies, do: {dispel: true, one_spell: true, as_if_slot: 9}, differs: "It ends the latest of an enemy's spells."}
    - name: Purity of Spirit
      level: 15
      subclass: true
      always:
        - {attacked: disadvantage, never: [charmed, frightened], if: &outsider aberration or celestial or elemental or fey or fiend or undead}
        - {unaffected: true, if: against possession}
    - name: Holy Nimbus
      level: 20
      subclass: true
      uses: {per_day: 1}
      lasts: 1 minute
      area: {shape: sphere, size: 30}
      affects: enemies
      do:
        - zone: {inside: {grants: {name: Holy Nimbus, when: starts_turn, do: {damage: 10 radiant}}}}
        - {on: self, effect: {saves: advantage, if: spell and fiend or undead}}
    - *mastery

- name: ranger
  hit_die: 10
  saves: [strength, dexterity]
  casts: wisdom
  slots: half
  subclass: {name: Hunter, level: 3}
  start:
    scores: [dexterity, wisdom, constitution, charisma, strength, intelligence]
    skills: [survival, perception, stealth]
    armour: studded leather
    weapons: [longbow, shortsword, scimitar]
    features: {2: Archery, 3: Colossus Slayer, 7: Multiattack Defense, 11: Volley, 15: Evasion}
    spells: {2: ["Hunter's Mark", Cure Wounds], 5: Spike Growth, 9: Conjure Animals, 13: Stoneskin}
  features:
    - {name: Colossus Slayer, level: 3, chosen: true, editions: *both, uses: {per_turn: 1}, always: {damage: 1d8, if: weapon and hurt}}
    - {name: Giant Killer, level: 3, chosen: true, takes: reaction, when: [struck, missed], if: not up to medium and within 5 and seen, as: any melee attack}
    - name: Horde Breaker
      level: 3
      chosen: true
      editions: *both
      when: attacks
      if: weapon and self on its turn
      uses: {per_turn: 1}
      do: {on: self, effect: {lasts: this turn, grants: {name: Break the Horde, takes: nothing, as: any attack, only: beside the last target}}}
      differs: The second attack may be with another weapon.
    - *extra_attack
    - {name: Escape the Horde, level: 7, chosen: true, editions: *both, always: {attacked: disadvantage, if: opportunity}}
    - {name: Multiattack Defense, level: 7, chosen: true, when: struck, do: {effect: {name: Read, attacks: -4, if: the maker, lasts: this turn}}}
    - {name: Multiattack Defense, level: 7, chosen: true, editions: 2024, when: struck, do: {effect: {name: Read, attacks: disadvantage, if: the maker, lasts: this turn}}}
    - {name: Steel Will, level: 7, chosen: true, always: {saves: advantage, if: against frightened}}
    - {<<: *stride, level: 8, subclass: false}
    - {name: Volley, level: 11, chosen: true, range: 150, area: {shape: sphere, size: 10}, affects: enemies, do: {use: any ranged attack}, differs: "It reaches 150 feet, whatever the weapon."}
    - {name: Whirlwind Attack, level: 11, chosen: true, area: {shape: sphere, size: 5}, affects: enemies, do: {use: any melee attack}, differs: "It is a burst, which on a map of large spaces misses the diagonals."}
    - {<<: *evasion, level: 15, chosen: true, editions: 2014}
    - {name: Stand Against the Tide, level: 15, chosen: true, takes: reaction, when: missed, if: melee and enemy, do: {turns: true}, differs: The new target is chosen for you.}
    - &uncanny {name: Uncanny Dodge, level: 15, chosen: true, takes: reaction, when: hit, if: seen, do: {on: self, effect: {damage_taken: half, lasts: an instant}}}
    - {name: Feral Senses, level: 18, always: {has: unerring}}
    - name: Foe Slayer
      level: 20
      uses: &slaying {per_day: 99, per_turn: 1, pool: Foe Slayer} # with a limit, its player is asked
      when: hits
      if: self on its turn
      do: {on: self, effect: {damage_dealt: +$wisdom, lasts: an instant}}
      manual: Say yes only against a favored enemy, or list the feature with their types as in Foe Slayer (undead or giant).
      with: {name: "Foe Slayer's Aim", uses: *slaying, when: misses, if: self on its turn, do: {alter: +$wisdom}}
    - name: Foe Slayer
      level: 20
      given: a choice
      uses: *slaying
      when: hits
      if: self on its turn and $choices
      do: {on: self, effect: {damage_dealt: +$wisdom, lasts: an instant}}
      with: {name: "Foe Slayer's Aim", uses: *slaying, when: misses, if: self on its turn and $choices, do: {alter: +$wisdom}}
    - *mastery

- name: rogue
  hit_die: 8
  saves: [dexterity, intelligence]
  subclass: {name: Thief, level: 3}
  start:
    scores: [dexterity, constitution, charisma, wisdom, intelligence, strength]
    skills: [stealth, acrobatics, persuasion, perception]
    armour: studded leather
    weapons: [rapier, shortbow]
  columns:
    strikes: {5: 1, 11: 2}
  features:
    - name: Sneak Attack
      editions: *both
      uses: {per_turn: 1}
      always:
        - {damage: $half_level*1d6, if: against finesse and weapon and advantage or beside an ally and not disadvantage}
        # A thrown axe or spear is no ranged weapon.
        - {damage: $half_level*1d6, if: weapon and ranged and not against finesse or against monk or against trident and advantage or beside an ally and not disadvantage}
    - {name: Cunning Action, level: 2, editions: *both, takes: bonus_action, options: [{name: Cunning Dash, do: *dash}, {name: Cunning Disengage, do: *disengage}]}
    - name: Steady Aim
      level: 3
      editions: 2024
      takes: bonus_action
      if: self not moved 5
      do: [{effect: {attacks: advantage, ends: attacks, lasts: this turn}}, {effect: {name: Aiming, speed: none, lasts: this turn}}]
    - {<<: *uncanny, level: 5, chosen: false, editions: *both}
    - *evasion
    - *new_evasion
    - {name: Second-Story Work, level: 3, subclass: true, editions: *both, always: {has: climbs}}
    - &cunning
      name: Cunning Strike
      level: 5
      editions: 2024
      takes: nothing
      uses: {per_turn: $strikes, pool: Cunning Strike}
      if: self not used sneak attack
      lasts: this turn
      differs: It is chosen before the attack, on your own turn, and Withdraw provokes nobody for the rest of it.
      options:
        - name: Poison
          do:
            effect:
              forgoes: &one_die {dice: 1, of: Sneak Attack}
              grants:
                <<: &sneaked {when: strikes, if: self used sneak attack}
                name: Poison
                do: [{save: constitution, dc: $dc_dexterity, effect: {conditions: poisoned, lasts: 1 minute, saves_again: ends_turn}}, &over {on: self, end: this}]
        - name: Trip
          do: {effect: {forgoes: *one_die, grants: {<<: *sneaked, name: Trip, do: [{if: up to large, save: dexterity, dc: $dc_dexterity, effect: {conditions: prone, lasts: until ended}}, *over]}}}
        - name: Withdraw
          do:
            effect:
              forgoes: *one_die
              grants: {<<: *sneaked, name: Withdraw, do: [{on: self, effect: {name: Disengaged, has: elusive}, move: {way: freely, speeds: 0.5}}, *over]}
    - {name: Improved Cunning Strike, level: 11, editions: 2024, part_of: Cunning Strike}
    - <<: *cunning
      name: Devious Strikes
      level: 14
      if: self not used sneak attack and self not under knock out
      differs: It is chosen before the attack, on your own turn.
      options:
        - name: Daze
          do:
            effect:
              forgoes: {dice: 2, of: Sneak Attack}
              grants:
                <<: *sneaked
                name: Daze
                do:
                  - {save: constitution, dc: $dc_dexterity, effect: {name: Dazed, lasts: until the end of its next turn, cannot: act_twice, also: *one_thing}}
                  - *over
        - name: Obscure
          do:
            effect:
              forgoes: {dice: 3, of: Sneak Attack}
              grants: {<<: *sneaked, name: Obscure, do: [{save: dexterity, dc: $dc_dexterity, effect: {conditions: blinded, lasts: until the end of its next turn}}, *over]}
        - name: Knock Out
          if: self not under daze or under obscure
          do:
            effect:
              forgoes: {dice: 6, of: Sneak Attack}
              grants:
                <<: *sneaked
                name: Knock Out
                do: [{save: constitution, dc: $dc_dexterity, effect: {conditions: unconscious, lasts: 1 minute, ends: damaged, saves_again: ends_turn}}, *over]
    - &reliable {name: Reliable Talent, level: 11, always: {checks: at least 10, if: skilled}}
    - {<<: *reliable, level: 7, editions: 2024}
    - {name: Blindsense, level: 14, text: A battle hides nobody's place.}
    - {name: Slippery Mind, level: 15, figures: {saves: wisdom}}
    - {name: Slippery Mind, level: 15, editions: 2024, figures: {saves: [wisdom, charisma]}}
    - name: "Thief's Reflexes"
      level: 17
      subclass: true
      editions: *both
      takes: nothing
      uses: {per_turn: 1}
      if: first round and self action spent
      do: [{regain: action}, {regain: bonus_action}, *dash]
      differs: The second turn comes straight after the first, and counts as the same one for Sneak Attack.
    - {name: Elusive, level: 18, editions: *both, always: {attacked: no advantage, if: self not incapacitated}}
    - {name: Stroke of Luck, level: 20, when: [misses, checks], uses: {per_rest: 1}, do: {alter: succeed}, differs: A check succeeds even where a 20 would not.}
    - *mastery

- name: sorcerer
  hit_die: 6
  saves: [constitution, charisma]
  casts: charisma
  slots: full
  subclass: {name: Draconic Bloodline, level: 1}
  start:
    scores: [charisma, constitution, dexterity, wisdom, intelligence, strength]
    skills: [persuasion, intimidation]
    weapons: [dagger, light crossbow]
    features: {1: Fire Ancestor, 3: [Quickened Spell, Twinned Spell], 10: Heightened Spell, 17: Careful Spell}
    spells:
      {1: [Fire Bolt, Ray of Frost, Shield, Burning Hands], 3: [Scorching Ray, Misty Step], 5: [Fireball, Haste], 7: [Wall of Fire, Counterspell],
       9: [Cone of Cold, Hold Monster], 11: Chain Lightning, 13: Fire Storm, 15: Incendiary Cloud, 17: Meteor Swarm}
  columns:
    restored: {1: 0, 20: 4}
  features:
    - {name: Draconic Resilience, subclass: true, figures: {hp: $level, unarmoured: 13}}
    - {name: Draconic Resilience, subclass: true, editions: 2024, figures: {hp: $level, unarmoured: $ten_and_charisma}}
    - {name: Fire Ancestor, chosen: true, subclass: true, editions: *both, sets: {element: fire}}
    - {name: Acid Ancestor, chosen: true, subclass: true, editions: *both, sets: {element: acid}}
    - {name: Cold Ancestor, chosen: true, subclass: true, editions: *both, sets: {element: cold}}
    - {name: Lightning Ancestor, chosen: true, subclass: true, editions: *both, sets: {element: lightning}}
    - {name: Poison Ancestor, chosen: true, subclass: true, editions: *both, sets: {element: poison}}
    - &font
      name: Font of Magic
      level: 2
      short_rest: $restored
      takes: bonus_action
      uses: &points {per_day: $level, pool: sorcery points}
      options:
        - {name: Make a Level 1 Slot, cost: 2, do: {regain_slot: 1}}
        - {name: Make a Level 2 Slot, cost: 3, do: {regain_slot: 2}}
        - {name: Make a Level 3 Slot, cost: 5, do: {regain_slot: 3}}
        - {name: Make a Level 4 Slot, cost: 6, do: {regain_slot: 4}}
        - {name: Make a Level 5 Slot, cost: 7, do: {regain_slot: 5}}
      with: &melt {name: Turn a Slot to Points, takes: bonus_action, uses: {slot: 1}, do: {regain_uses: sorcery points}}
    - {<<: *font, editions: 2024, with: {<<: *melt, takes: nothing}}
    - {name: Metamagic, level: 3, part_of: each option that is listed}
    - {name: Metamagic, level: 2, editions: 2024, part_of: each option that is listed}
    - &careful
      <<: &metamagic {level: 2, chosen: true, takes: nothing, uses: *points, as: any spell}
      name: Careful Spell
      differs: &shelter It shelters individuals first, and a unit only if all of it fits.
      do: {effect: {their_saves: succeed, if: sheltered $least_charisma, lasts: an instant}}
    - {<<: *careful, editions: 2024, do: {effect: {their_saves: succeed, damage_dealt: none, if: sheltered $least_charisma, lasts: an instant}}}
    - {name: Distant Spell, level: 2, chosen: true, editions: *both, takes: nothing, uses: *points, as: any spell, amends: {distant: true}}
    - name: Empowered Spell
      level: 2
      chosen: true
      editions: *both
      uses: *points
      when: harms
      if: spell and against damage
      do: {on: self, effect: {damage_dice: again $least_charisma, if: spell, ends: [casts, hits], lasts: this turn}}
      differs: It is offered before the dice are rolled, and then rolls the lowest of those below average again.
    - {<<: *metamagic, name: Extended Spell, amends: {extended: true}}
    - &heightened {<<: *metamagic, name: Heightened Spell, cost: 3, do: {effect: {their_saves: disadvantage, if: enemy, ends: compels, lasts: an instant}}, differs: It falls on the first enemy to save.}
    - {<<: *heightened, editions: 2024, cost: 2, manual: The target's later saves against the spell have disadvantage too.}
    - {name: Quickened Spell, level: 2, chosen: true, editions: *both, takes: bonus_action, uses: *points, cost: 2, as: any spell}
    - {<<: *metamagic, name: Subtle Spell, editions: *both, do: {effect: {has: subtle, lasts: an instant}}}
    - {name: Twinned Spell, level: 2, chosen: true, takes: nothing, uses: *points, as: any spell, amends: {twin: true}}
    - {<<: *metamagic, name: Twinned Spell, editions: 2024, amends: {wider: true}}
    - name: Innate Sorcery
      editions: 2024
      takes: bonus_action
      uses: {per_day: 2}
      lasts: 1 minute
      do: {effect: {attacks: advantage, their_saves: -1, if: spell}}
    - name: Elemental Affinity
      level: 6
      subclass: true
      always: &affinity {damage_dealt: +$charisma, if: spell and $element and not attack}
      with:
        - &ray {name: Elemental Ray, uses: {per_turn: 1}, always: {damage: $least_charisma, if: spell and $element}}
        - {name: Elemental Resistance, when: casts, if: against $element and self not under elemental resistance, uses: *points, do: {on: self, effect: {resists: $element, lasts: 1 hour}}}
    - {name: Elemental Affinity, level: 6, subclass: true, editions: 2024, manual: List its type among the features as in Fire Ancestor.}
    - {name: Elemental Affinity, level: 6, subclass: true, editions: 2024, given: an ancestor, always: [*affinity, {resists: $element}], with: *ray}
    - {name: Dragon Wings, level: 14, subclass: true, takes: bonus_action, if: self not flying, do: {effect: {fly: $speed}}}
    - name: Draconic Presence
      level: 18
      subclass: true
      uses: *points
      cost: 5
      concentration: true
      lasts: 1 minute
      area: {shape: sphere, size: 60}
      affects: enemies
      options:
        - {name: Dread, do: {zone: {inside: {grants: {name: Dread, when: starts_turn, if: self not frightened, do: {save: wisdom, dc: $dc_charisma, inures: on_success, effect: {conditions: frightened}}}}}}}
        - {name: Awe, do: {zone: {inside: {grants: {name: Awe, when: starts_turn, if: self not charmed, do: {save: wisdom, dc: $dc_charisma, inures: on_success, effect: {conditions: charmed}}}}}}}

- name: warlock
  hit_die: 8
  saves: [wisdom, charisma]
  casts: charisma
  slots: pact
  subclass: {name: The Fiend, level: 1}
  start:
    scores: [charisma, constitution, dexterity, wisdom, intelligence, strength]
    skills: [intimidation, deception]
    armour: studded leather
    weapons: [dagger, light crossbow]
    features: {2: [Agonizing Blast, Repelling Blast], 5: "Devil's Sight", 7: Fiendish Vigor}
    spells: {1: [Eldritch Blast, Hellish Rebuke, Burning Hands], 3: [Scorching Ray, Hold Person, Misty Step], 5: [Fireball, Counterspell], 7: [Wall of Fire, Banishment], 9: [Flame Strike, Hold Monster],
             11: Circle of Death, 13: Finger of Death, 15: Power Word Stun, 17: Power Word Kill}
  features:
    - &blessing {name: "Dark One's Blessing", subclass: true, when: kills, if: enemy, do: &blessed {on: self, temporary_hp: $level_and_charisma}}
    - {<<: *blessing, editions: 2024, with: {name: A Foe Falls Nearby, when: dies, of: enemies, range: 10, affects: anyone, do: *blessed}}
    - &luck {name: "Dark One's Own Luck", level: 6, subclass: true, when: [fails_save, checks], uses: {per_rest: 1}, do: {alter: +1d10}, differs: *uninterrupted}
    - {<<: *luck, editions: 2024, uses: {per_day: $least_charisma}}
    - name: Fiendish Resilience
      level: 10
      subclass: true
      takes: nothing
      uses: {per_rest: 1}
      differs: The type is chosen in the battle. Silver does not pierce it, and a magic weapon does only with its blow.
      options:
        - {name: Resist Slashing, do: {effect: {resists: slashing, if: not magical, also: {resists: slashing, if: not weapon}}}}
        - {name: Resist Piercing, do: {effect: {resists: piercing, if: not magical, also: {resists: piercing, if: not weapon}}}}
        - {name: Resist Bludgeoning, do: {effect: {resists: bludgeoning, if: not magical, also: {resists: bludgeoning, if: not weapon}}}}
        - {name: Resist Fire, do: {effect: {resists: fire}}}
        - {name: Resist Cold, do: {effect: {resists: cold}}}
        - {name: Resist Lightning, do: {effect: {resists: lightning}}}
        - {name: Resist Necrotic, do: {effect: {resists: necrotic}}}
        - {name: Resist Poison, do: {effect: {resists: poison}}}
        - {name: Resist Acid, do: {effect: {resists: acid}}}
        - {name: Resist Force, do: {effect: {resists: force}}}
        - {name: Resist Psychic, do: {effect: {resists: psychic}}}
        - {name: Resist Radiant, do: {effect: {resists: radiant}}}
        - {name: Resist Thunder, do: {effect: {resists: thunder}}}
    - {name: Mystic Arcanum, level: 11, editions: *both, part_of: "each spell of level 6 or more that is listed, once a day"}
    - name: Hurl Through Hell
      level: 14
      subclass: true
      when: strikes
      uses: {per_day: 1}
      do:
        effect:
          has: absent
          lasts: until the end of my next turn
          grants: {name: Back from Hell, when: expires, if: self not fiend, do: {damage: 10d10 psychic}}
    - {name: Agonizing Blast, level: 2, chosen: true, editions: *both, always: {damage_dealt: +$charisma, if: against eldritch blast}}
    - {name: Repelling Blast, level: 2, chosen: true, when: strikes, if: against eldritch blast, do: {move: {way: pushed, feet: 10}}, differs: &pushy Every hit pushes.}
    - {name: Repelling Blast, level: 2, chosen: true, editions: 2024, when: strikes, if: against eldritch blast and up to large, do: {move: {way: pushed, feet: 10}}, differs: *pushy}
    - {name: Eldritch Spear, level: 2, chosen: true, recasts: {spell: Eldritch Blast, farther: 180}, text: Eldritch Blast reaches 300 feet.}
    - {name: Eldritch Spear, level: 2, chosen: true, editions: 2024, recasts: {spell: Eldritch Blast, farther: $level*30}, text: Eldritch Blast reaches $level*30 feet farther.}
    - {name: Armor of Shadows, chosen: true, editions: *both, spells: {name: Mage Armor, at_will: true}, recasts: {spell: Mage Armor, only: me}}
    - {name: "Devil's Sight", level: 2, chosen: true, editions: *both, always: {has: sees_in_darkness}}
    - {name: Fiendish Vigor, level: 2, chosen: true, spells: {name: False Life, at_will: true}}
    - {name: Beguiling Influence, level: 2, chosen: true, figures: {skills: [deception, persuasion]}}
    - {name: Eldritch Mind, chosen: true, editions: 2024, always: {saves: advantage, if: for concentration}}
    - {name: Thief of Five Fates, level: 2, chosen: true, spells: {name: Bane, per_day: 1, slotted: true}}
    - {name: Mire the Mind, level: 5, chosen: true, spells: {name: Slow, per_day: 1, slotted: true}}
    - {name: Sign of Ill Omen, level: 5, chosen: true, spells: {name: Bestow Curse, per_day: 1, slotted: true}}
    - {name: Bewitching Whispers, level: 7, chosen: true, spells: {name: Compulsion, per_day: 1, slotted: true}}
    - {name: Dreadful Word, level: 7, chosen: true, spells: {name: Confusion, per_day: 1, slotted: true}}
    - {name: Sculptor of Flesh, level: 7, chosen: true, spells: {name: Polymorph, per_day: 1, slotted: true}}
    - {name: Ascendant Step, level: 9, chosen: true, spells: {name: Levitate, at_will: true}, recasts: {spell: Levitate, only: me}}
    - name: Chains of Carceri
      level: 15
      chosen: true
      spells: {name: Hold Monster, at_will: true}
      recasts: {spell: Hold Monster, only: celestial or fiend or elemental, once: true}
    - {name: Minions of Chaos, level: 9, chosen: true, spells: {name: Conjure Elemental, per_day: 1, slotted: true}}
    - {name: Master of Myriad Forms, level: 15, chosen: true, spells: {name: Alter Self, at_will: true}}
    - {name: Otherworldly Leap, level: 9, chosen: true, spells: {name: Jump, at_will: true}}
    - {name: Misty Visions, level: 2, chosen: true, spells: {name: Silent Image, at_will: true}}
    - {name: Beast Speech, chosen: true}
    - {name: Book of Ancient Secrets, chosen: true}
    - {name: Eldritch Sight, chosen: true}
    - {name: Eyes of the Rune Keeper, chosen: true}
    - {name: Gaze of Two Minds, chosen: true}
    - {name: Mask of Many Faces, chosen: true}
    - {name: Visions of Distant Realms, chosen: true}
    - {name: Voice of the Chain Master, chosen: true}
    - {name: Whispers of the Grave, chosen: true}
    - {name: Eldritch Master, level: 20, text: A minute of entreaty between fights brings back the pact's slots.}
    - {name: Pact of the Blade, level: 3, chosen: true, always: {has: magic_weapons}, differs: Each of your weapons counts as the pact weapon.}
    - name: Pact of the Chain
      level: 3
      chosen: true
      differs: It is an imp, unless you list it as in Pact of the Chain (sprite). When bidden it attacks in its own turn.
      when: fight_starts
      do: {summon: {creature: $familiar}, then: {on: summoned, effect: {name: Familiar, cannot: attack, if: self not under bidden, lasts: until ended}}}
      with: {name: Bid the Familiar Attack, one_attack: true, range: 100, affects: friends, only: under my familiar, do: {effect: {name: Bidden, ends: attacks, lasts: until the end of its next turn}}}
    - {name: Pact of the Tome, level: 3, chosen: true, part_of: its cantrips that are listed among the spells}
    - {name: Thirsting Blade, level: 5, chosen: true, editions: *both, figures: {attacks: 2}}
    - {name: Devouring Blade, level: 12, chosen: true, editions: 2024, figures: {attacks: 3}}
    - {name: Lifedrinker, level: 12, chosen: true, always: {damage: $least_charisma necrotic, if: weapon and melee}}
    - name: One with Shadows
      level: 5
      chosen: true
      if: self in shadow
      do: {effect: {conditions: invisible, ends: [moves, attacks, casts, harms], lasts: until ended}}
    - {name: Witch Sight, level: 15, chosen: true, text: It shows true forms.}

- name: wizard
  hit_die: 6
  saves: [intelligence, wisdom]
  casts: intelligence
  slots: full
  subclass: {name: School of Evocation, level: 2}
  start:
    scores: [intelligence, constitution, dexterity, wisdom, charisma, strength]
    skills: [arcana, history]
    weapons: dagger
    spells:
      {1: [Fire Bolt, Ray of Frost, Magic Missile, Shield, Mage Armor, Sleep, Burning Hands], 3: [Misty Step, Web], 5: [Fireball, Counterspell, Haste],
       7: [Wall of Fire, Ice Storm], 9: [Cone of Cold, Wall of Force], 11: [Chain Lightning, Disintegrate], 13: Finger of Death, 15: Sunburst, 17: Meteor Swarm}
  features:
    - {name: Arcane Recovery, editions: *both, recovers: $half_level, text: *recovery}
    - &sculpt
      name: Sculpt Spells
      differs: *shelter
      level: 2
      subclass: true
      always: {their_saves: succeed, damage_dealt: none, if: against evocation and area and sheltered by level}
    - {<<: *sculpt, level: 6, editions: 2024}
    - {name: Potent Cantrip, level: 6, subclass: true, always: {has: potent}}
    - {name: Potent Cantrip, subclass: true, editions: 2024, recasts: {half: true}, text: Its cantrips deal half of their damage on a miss or a save.}
    - {name: Empowered Evocation, level: 10, subclass: true, editions: *both, always: {damage_dealt: +$intelligence, if: against evocation and not attack}, with: {
        name: Empowered Ray, uses: {per_turn: 1}, always: {damage: $least_intelligence, if: against evocation}}}
    - name: Overchannel
      level: 14
      subclass: true
      editions: *both
      <<: &overchannel
        takes: nothing
        uses: {per_day: 99, pool: Overchannel}
        as: any spell
        only: not level up to 0 and not slot at least 6
      if: self not used overchannel
      do: {effect: {damage_dice: most, lasts: an instant}}
      with:
        <<: *overchannel
        name: Overchannel Again
        if: self used overchannel
        do: {effect: {damage_dice: most, lasts: an instant, grants: {name: Backlash, when: expires, do: {damage: 1d12, per_higher_slot: 1d12, per_use: true}}}}
    - {name: Spell Mastery, level: 18, manual: List it with its two spells as in Spell Mastery (Shield and Blur).}
    - {name: Spell Mastery, level: 18, given: no file, spells: [{name: Shield, at_will: true}, {name: Misty Step, at_will: true}], manual: Shield and Misty Step stand in. List it with your own as in Spell Mastery (Shield and Blur).}
    - {name: Spell Mastery, level: 18, given: a choice, spells: [{name: $first, at_will: true}, {name: $last, at_will: true}]}
    - {name: Signature Spells, level: 20, manual: List it with its two spells as in Signature Spells (Fly and Haste).}
    - {name: Signature Spells, level: 20, given: no file, spells: [{name: Fireball, per_day: 1}, {name: Counterspell, per_day: 1}], manual: Fireball and Counterspell stand in. List it with your own as in Signature Spells (Fly and Haste).}
    - {name: Signature Spells, level: 20, given: a choice, spells: [{name: $first, per_day: 1}, {name: $last, per_day: 1}], manual: Only a long rest brings them back by itself. Restore them after a short one.}
