name: The Barrow Downs
scale: 100
map:
  terrain:
    - "..##......##....##.."
    - "...................."
    - "......,,......,,...."
    - "...................."
    - ".#................#."
    - ".....,,,....,,......"
    - "....,,~~,..,,,,....."
    - ".....,~~,...,,...++."
    - "......,,.........+++"
    - "++................+."
    - "+++.......##........"
    - ".+........^^........"
    - "...................."
    - "....^^^.......^^^..."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
sides:
  - name: The Lantern Host
    units:
      - {monster: guard, count: 480, name: Left Wing, at: F14}
      - {monster: guard, count: 480, name: Right Wing, at: P14}
      - {monster: knight, count: 100, name: Templars, at: J15}
      - {monster: veteran, count: 90, at: M15}
      - {monster: scout, count: 120, name: Wardens, at: C17}
      - {monster: priest, count: 30, name: Choir, at: K17}
    commanders:
      - {monster: knight, name: Sir Caddoc, leads: Left Wing}
      - {monster: archmage, name: Ysolt, leads: Templars}
      - {monster: priest, name: Abbot Hale, leads: Right Wing}
  - name: The Barrow Dead
    units:
      - {monster: zombie, count: 480, at: G5}
      - {monster: zombie, count: 480, at: N5}
      - {monster: skeleton, count: 240, at: E2}
      - {monster: skeleton, count: 240, at: P2}
      - {monster: ghoul, count: 240, at: C4}
      - {monster: ogre zombie, count: 60, at: K5}
      - {monster: wight, count: 60, at: J2}
    commanders:
      - {monster: mummy lord, name: The Barrow King, leads: Wights}
      - {monster: ghast, name: The Gnawer, leads: Ghouls}
