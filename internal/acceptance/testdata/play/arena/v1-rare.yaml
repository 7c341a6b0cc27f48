game: arena
seats: human
seed: 21
pause: 0
players: 8
closing: yes
deck: "4 Lurker"
