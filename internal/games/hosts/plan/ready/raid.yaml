name: Raid on Thornwick
scale: 25
map:
  terrain:
    - "++.........,,,"
    - "+...........,,"
    - ".............."
    - "....,,........"
    - "...,,,.....++."
    - "...........++."
    - ".............."
    - ".^^.......^^.."
    - ".##...,....##."
    - ".##........##."
    - ".............."
    - "....##..##...."
    - "~~............"
    - "~~~..........."
sides:
  - name: Thornwick
    units:
      - {monster: guard, count: 24, name: Watch, at: G10}
      - {monster: guard, count: 20, name: Levy, at: I10}
      - {monster: thug, count: 8, name: Smiths, at: E10}
      - {monster: scout, count: 8, name: Hunters, at: H13}
    commanders:
      - {monster: knight, name: Reeve Maud, leads: Watch}
      - {monster: priest, name: Father Wyn, leads: Levy}
  - name: The Raiders
    units:
      - {monster: orc, count: 14, at: G2}
      - {monster: goblin, count: 20, at: D1}
      - {monster: goblin, count: 20, at: J1}
      - {monster: wolf, count: 15, at: L3}
    commanders:
      - {monster: bugbear, name: Grol, leads: Orcs}
      - {monster: ogre, name: Old Tusk, at: E2}
