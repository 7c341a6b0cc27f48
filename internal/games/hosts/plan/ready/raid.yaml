# The lightest troops have more hit points than their stat blocks, so that they outlast the first volley.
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
      - {monster: guard, count: 24, hp: 20, name: Watch, at: G10}
      - {monster: guard, count: 20, hp: 20, name: Levy, at: I10}
      - {monster: thug, count: 10, name: Smiths, at: E10}
      - {monster: scout, count: 8, hp: 25, name: Hunters, at: H13}
    commanders:
      - {monster: knight, name: Reeve Maud, leads: Watch}
      - {monster: priest, name: Father Wyn, leads: Levy}
  - name: The Raiders
    units:
      - {monster: orc, count: 14, hp: 25, at: G2}
      - {monster: goblin, count: 20, hp: 15, at: D1}
      - {monster: goblin, count: 20, hp: 15, at: J1}
      - {monster: wolf, count: 15, hp: 20, at: L3}
    commanders:
      - {monster: bugbear, name: Grol, leads: Orcs}
      - {monster: ogre, name: Old Tusk, at: E2}
