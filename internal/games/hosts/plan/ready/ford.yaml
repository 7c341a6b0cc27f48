name: Alder Ford
scale: 50
map:
  terrain:
    - "++..............,,"
    - "+................,"
    - ".................."
    - ".................."
    - "..++..........##.."
    - ".+++....,,....#..."
    - "..+..............."
    - "~~.......~~......."
    - "~~~~,,,~~~~~,,,~~~"
    - "..~~,,,~~..~,,,~~~"
    - ".................."
    - "..##..........++.."
    - "..^^.....,,..+++.."
    - "..............+..."
    - ".................."
    - ".................."
    - ",................+"
    - ",,..............++"
sides:
  - name: The Marches
    units:
      - {monster: guard, count: 120, name: Spears, at: F15}
      - {monster: guard, count: 100, name: Levy, at: G16}
      - {monster: veteran, count: 20, name: Household, at: J15}
      - {monster: berserker, count: 30, name: Hillmen, at: N15}
      - {monster: thug, count: 30, name: Sellswords, at: B15}
      - {monster: scout, count: 40, name: Rangers, at: D13}
      - {monster: acolyte, count: 40, name: Friars, at: J18}
    commanders:
      - {monster: knight, name: Dame Aldith, leads: Spears}
      - {monster: mage, name: Orrin, leads: Household}
      - {monster: priest, name: Mother Sela, leads: Hillmen}
  - name: The Red Horde
    units:
      - {monster: orc, count: 60, name: Red Axes, at: F3}
      - {monster: orc, count: 60, name: Black Axes, at: G2}
      - {monster: ogre, count: 15, at: J3}
      - {monster: bugbear, count: 40, at: M3}
      - {monster: gnoll, count: 60, at: B3}
      - {monster: goblin, count: 70, at: P1}
      - {monster: dire wolf, count: 20, at: Q4}
    commanders:
      - {monster: gladiator, name: Warlord Ghazk, leads: Red Axes}
      - {monster: cult fanatic, name: The Seer, leads: Bugbears}
      - {monster: bandit captain, name: Yellowfang, leads: Gnolls}
