# The lightest troops have more hit points than their stat blocks, so that they outlast the first volley.
name: Cinder Pass
scale: 250
map:
  terrain:
    - "####............####"
    - "###..............###"
    - "##................##"
    - "##................##"
    - "###,..............##"
    - "####,...........,###"
    - "#####,.........,####"
    - "#####,...##....,####"
    - "######...##...,#####"
    - "#####,........,#####"
    - "####,..........,####"
    - "###..^^^..^^^....###"
    - "##................##"
    - "#..................#"
    - "#..................."
    - "...................."
    - "++................~~"
    - "+++..............~~~"
round_limit: 12
hold: {side: The Free Cities, at: J13}
sides:
  - name: The Free Cities
    units:
      - {monster: guard, count: 3000, hp: 20, name: West Gate, at: G12}
      - {monster: guard, count: 3000, hp: 20, name: East Gate, at: L12}
      - {monster: veteran, count: 900, name: Old Guard, at: J13}
      - {monster: berserker, count: 750, name: Highlanders, at: P14}
      - {monster: scout, count: 1000, hp: 25, name: Longbows, at: E15}
      - {monster: mage, count: 12, name: The College, at: K17}
      - {monster: griffon, count: 300, at: N17}
    commanders:
      - {monster: knight, name: Marshal Oda, leads: Old Guard}
      - {monster: noble, name: Duke Ferrant, leads: West Gate}
  - name: The Cinder Host
    units:
      - {monster: kobold, count: 3000, hp: 15, at: G4}
      - {monster: kobold, count: 3000, hp: 15, at: N4}
      - {monster: hobgoblin, count: 1000, hp: 25, at: J2}
      - {monster: hell hound, count: 500, at: I5}
      - {monster: fire giant, count: 60, at: L5}
      - {monster: troll, count: 250, at: E3}
      - {monster: red dragon wyrmling, count: 120, name: The Brood, at: P2}
    commanders:
      - {monster: adult red dragon, name: Vharrax, at: K1}
      - {monster: half-red dragon veteran, name: The Herald, leads: Hobgoblins}
