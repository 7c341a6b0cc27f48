name: The Plain of Kings
scale: 500
map:
  terrain:
    - "......................~~"
    - "......................~~"
    - "++.....................~"
    - "+++....................~"
    - "++....................~~"
    - "......................~~"
    - "........,,...........~~."
    - ".......,,,,..........~~."
    - "..##....,,......++....~~"
    - "..#............+++....~~"
    - "................+......~"
    - "...........^^..........~"
    - ".....++...............~~"
    - "....+++.......,,......~~"
    - ".....+.......,,,.......~"
    - ".......................~"
    - "......................~~"
    - "......................~~"
    - ",,.....................~"
    - ",,,....................~"
sides:
  - name: The Seven Kings
    units:
      - {monster: guard, count: 12000, name: First Legion, at: I17}
      - {monster: guard, count: 12000, name: Second Legion, at: O17}
      - {monster: tribal warrior, count: 10500, name: Clans, at: D17}
      - {monster: thug, count: 5000, name: Free Companies, at: S17}
      - {monster: veteran, count: 2000, name: Kingsguard, at: L17}
      - {monster: scout, count: 4000, name: Foresters, at: G20}
      - {monster: centaur, count: 1500, at: U19}
      - {monster: acolyte, count: 2900, name: Pilgrims, at: M20}
      - {monster: treant, count: 100, at: B16}
    commanders:
      - {monster: knight, name: High King Edric, leads: First Legion}
      - {monster: noble, name: Queen Maren, leads: Second Legion}
      - {monster: archmage, name: The Vizier, leads: Kingsguard}
  - name: The Long Night
    units:
      - {monster: orc, count: 9000, name: Iron Orcs, at: I3}
      - {monster: orc, count: 9000, name: Ash Orcs, at: O3}
      - {monster: goblin, count: 10000, at: E1}
      - {monster: zombie, count: 10000, at: L5}
      - {monster: gnoll, count: 6000, at: S3}
      - {monster: bugbear, count: 3000, at: F4}
      - {monster: worg, count: 1500, at: U4}
      - {monster: ogre, count: 1200, at: L2}
      - {monster: hill giant, count: 300, at: Q1}
    commanders:
      - {monster: oni, name: The Pale Khan, leads: Iron Orcs}
      - {monster: gladiator, name: Skullsplitter, leads: Ash Orcs}
      - {monster: wight, name: The Drover, leads: Zombies}
