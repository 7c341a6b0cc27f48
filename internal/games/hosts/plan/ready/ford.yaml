# Both armies are fresh and hardened, so most have more hit points than their stat blocks.
name: Alder Ford
scale: 50
map:
  terrain:
    - "++..............,,"
    - "+................,"
    - ".................."
    - ".................."
    - ".........##......."
    - "..++..........##.."
    - ".+++....,,....#..."
    - "..+..............."
    - ".................."
    - "~~.......~~......."
    - "~~~~,,,~~~~~,,,~~~"
    - "..~~,,,~~..~,,,~~~"
    - ".................."
    - "..##..........++.."
    - "..^^.....,,..+++.."
    - ".......##.....+..."
    - ".................."
    - ".................."
    - ".................."
    - ",................+"
    - ",,..............++"
sides:
  - name: The Marches
    units:
      - {monster: guard, count: 90, hp: 20, name: Spears, at: G19}
      - {monster: guard, count: 90, hp: 20, name: Levy, at: F20}
      - {monster: veteran, count: 20, name: Household, at: L19}
      - {monster: berserker, count: 26, name: Hillmen, at: Q18}
      - {monster: thug, count: 36, hp: 40, name: Sellswords, at: A18}
      - {monster: centaur, count: 16, hp: 60, name: Outriders, at: L21}
    commanders:
      - {monster: knight, name: Dame Aldith, leads: Spears}
      - {monster: mage, name: Orrin, leads: Household}
      - {monster: priest, name: Mother Sela, leads: Hillmen}
  - name: The Red Horde
    units:
      - {monster: orc, count: 60, hp: 25, name: Red Axes, at: G3}
      - {monster: orc, count: 60, hp: 25, name: Black Axes, at: F2}
      - {monster: ogre, count: 20, hp: 75, at: L3}
      - {monster: bugbear, count: 40, hp: 35, at: L1}
      - {monster: gnoll, count: 60, hp: 30, at: A4}
      - {monster: worg, count: 30, hp: 40, at: Q4}
    commanders:
      - {monster: gladiator, name: Warlord Ghazk, leads: Red Axes}
      - {monster: cult fanatic, name: The Seer, leads: Bugbears}
      - {monster: bandit captain, name: Yellowfang, leads: Gnolls}
