# What any character has only if it is listed: fighting styles, feats and magic items.
- name: fighting styles
  features:
    - {name: Archery, editions: &both [2014, 2024], figures: {ranged_hit: 2}}
    - {name: Defense, editions: *both, figures: {armoured_ac: 1}}
    - {name: Dueling, editions: *both, figures: {one_handed: 2}}
    - {name: Great Weapon Fighting, always: {damage_dice: again, if: against two_handed}}
    - {name: Great Weapon Fighting, editions: 2024, always: {damage_dice: at least 3, if: against two_handed}}
    - {name: Protection, editions: *both, text: It needs a shield.}
    - &guard {name: Protection, given: a shield, takes: reaction, when: attacked, of: friends, range: 5, do: {effect: {attacked: disadvantage, lasts: an instant}}}
    - {<<: *guard, editions: 2024, do: {effect: {attacked: disadvantage, if: maker within 5, lasts: until the start of my next turn}}}
    - {name: Two-Weapon Fighting, editions: *both, figures: {off_hand_modifier: true}}

- name: feats
  features:
    - {name: Grappler, always: {attacks: advantage, if: by me grappled}, manual: Pinning.}
    - {name: Grappler, editions: 2024, always: {attacks: advantage, if: by me grappled}, manual: Grappling with the same blow that deals damage.}
    - {name: Alert, editions: 2024, always: {initiative: +$proficiency}, manual: Swapping initiative with an ally.}

- name: potions
  features:
    - &potion {name: Potion of Healing, uses: {per_day: $count}, consumed: true, reach: 5, affects: allies, only: hurt, do: {heal: 2d4+2}}
    - &greater {<<: *potion, name: Potion of Greater Healing, do: {heal: 4d4+4}}
    - &superior {<<: *potion, name: Potion of Superior Healing, do: {heal: 8d4+8}}
    - &supreme {<<: *potion, name: Potion of Supreme Healing, do: {heal: 10d4+20}}
    - {<<: *potion, editions: 2024, takes: bonus_action}
    - {<<: *greater, editions: 2024, takes: bonus_action}
    - {<<: *superior, editions: 2024, takes: bonus_action}
    - {<<: *supreme, editions: 2024, takes: bonus_action}

- name: magic armour
  features:
    - {name: Adamantine Armor, editions: *both, always: {has: hardened}}
    - {name: Mithral Armor, editions: *both, part_of: the speed}
    - {name: Bracers of Defense, editions: *both, figures: {bare_ac: 2}}
    - {name: Cloak of Protection, editions: *both, figures: {ac: 1, save_bonus: 1}, always: {death_saves: +1}}
    - {name: Ring of Protection, editions: *both, figures: {ac: 1, save_bonus: 1}, always: {death_saves: +1}}
    - name: Cloak of Displacement
      editions: *both
      always: {attacked: disadvantage, if: self not under revealed or incapacitated or restrained}
      with: {name: Displacement Fails, when: damaged, do: {on: self, effect: {name: Revealed, lasts: until the start of its next turn}}}
    - {name: Spellguard Shield, editions: *both, always: [{saves: advantage, if: magical}, {attacked: disadvantage, if: spell}]}
    - {name: Arrow-Catching Shield, always: {ac: +2, if: ranged}, manual: Drawing a shot aimed at a neighbour.}

- name: magic weapons
  features:
    - {name: Flame Tongue, editions: *both, weapon: {base: longsword, damage: 2d6 fire}, differs: It is always alight.}
    - {name: Frost Brand, editions: *both, weapon: {base: longsword, damage: 1d6 cold}, always: {resists: fire}}
    - {name: Dragon Slayer, editions: *both, weapon: {base: longsword, bonus: 1}, always: {damage: 3d6, if: against $weapon and dragon}}
    - name: Giant Slayer
      editions: *both
      weapon: {base: greataxe, bonus: 1, then: {if: giant, save: strength, dc: 15, effect: {conditions: prone}}}
      always: {damage: 2d6, if: against $weapon and giant}
    - name: Holy Avenger
      editions: *both
      weapon: {base: longsword, bonus: 3}
      always: {damage: 2d10 radiant, if: against $weapon and fiend or undead}
      when: fight_starts
      area: {shape: sphere, size: 10}
      affects: allies
      do: {zone: {inside: {saves: advantage, if: magical}}}
    - {name: Vicious, weapon: {}, always: {damage: 7, if: against $weapon and natural 20}}
    - {name: Vicious, editions: 2024, weapon: {damage: 2d6}}
    - name: Dagger of Venom
      editions: *both
      weapon: {base: dagger, bonus: 1}
      uses: {per_day: 1}
      lasts: 1 minute
      do:
        effect:
          grants:
            name: Venom
            when: strikes
            if: against $weapon
            do: [{save: constitution, dc: 15, damage: 2d10 poison, effect: {conditions: poisoned, lasts: 1 minute}}, {on: self, end: this}]
    - name: Mace of Disruption
      editions: *both
      weapon:
        base: mace
        then:
          if: fiend or undead and hp up to 25
          save: wisdom
          dc: 15
          fate: killed
          else: {if: fiend or undead and hp up to 25, effect: {conditions: frightened, lasts: until the end of my next turn}}
      always: {damage: 2d6 radiant, if: against $weapon and fiend or undead}
    - name: Sword of Life Stealing
      weapon: {base: longsword, then: {if: natural 20 and not construct or undead, damage: 10 necrotic, then: {on: self, temporary_hp: 10}}}
    - {name: Scimitar of Speed, editions: *both, weapon: {base: scimitar, bonus: 2}, takes: bonus_action, as: $weapon}
