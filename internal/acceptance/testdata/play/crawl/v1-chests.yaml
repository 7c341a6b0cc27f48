game: crawl
seats: human
seed: 31
heroes: [lidda, regdar]
level: 2
depth: 20
box:
  heroes:
    lidda: {hp2: 99, move: 12, items2: kings_sword}
    regdar: {hp2: 99, move: 12, items2: kings_sword}
  items:
    bargain: {copies: 9}
    bargain_1: {name: Bargain 1, kind: booby_trap, effect: bargain, copies: 9}
    bargain_2: {name: Bargain 2, kind: booby_trap, effect: bargain, copies: 9}
    bargain_3: {name: Bargain 3, kind: booby_trap, effect: bargain, copies: 9}
    bargain_4: {name: Bargain 4, kind: booby_trap, effect: bargain, copies: 9}
    bargain_5: {name: Bargain 5, kind: booby_trap, effect: bargain, copies: 9}
---
game: crawl
seats: human
seed: 32
heroes: [lidda, regdar]
level: 2
depth: 20
box:
  heroes:
    lidda: {hp2: 99, move: 12, items2: kings_sword}
    regdar: {hp2: 99, move: 12, items2: kings_sword}
  items:
    bargain: {copies: 9}
    bargain_1: {name: Bargain 1, kind: booby_trap, effect: bargain, copies: 9}
    bargain_2: {name: Bargain 2, kind: booby_trap, effect: bargain, copies: 9}
    bargain_3: {name: Bargain 3, kind: booby_trap, effect: bargain, copies: 9}
    bargain_4: {name: Bargain 4, kind: booby_trap, effect: bargain, copies: 9}
    bargain_5: {name: Bargain 5, kind: booby_trap, effect: bargain, copies: 9}
