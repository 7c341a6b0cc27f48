package view

import "houserules/internal/games/diamonds"

// A drawing is a silhouette in a 64 by 64 box. Shapes inside it are holes.
type drawing struct{ name, path string }

var (
	sword  = drawing{"Weapon", "M32 1l6 9v31H26V10zM31 12v26h2V12zM16 40l4 2h24l4-2 1 5-5 2H20l-5-2zM29.5 48h5v8h-5zM32 56a4 4 0 100 8 4 4 0 000-8z"}
	shield = drawing{"Shield", "M32 3c7 5 15 7 23 7 0 24-5 41-23 51C14 51 9 34 9 10c8 0 16-2 23-7zM32 16L22 31l10 15 10-15z"}
	flask  = drawing{"Potion", "M26 2h12v6H26zM24 10h16v4h-2v9a20 20 0 11-12 0v-9h-2zM32 53c6-5 10-8 10-13 0-6-8-7-10-2-2-5-10-4-10 2 0 5 4 8 10 13z"}
	bat    = drawing{"Bat", "M26 17l4 6h4l4-6 2 11c6-1 10-6 11-12 8 5 12 14 12 24-4-4-8-3-10 1-3-3-8-2-10 3-5-1-8 2-11 8-3-6-6-9-11-8-2-5-7-6-10-3-2-4-6-5-10-1 0-10 4-19 12-24 1 6 5 11 11 12zM27 29l1 4 3-1zM37 29l-4 3 3 1z"}
	skull  = drawing{"Skeleton", "M32 5C18 5 9 15 9 28c0 8 4 13 10 16v12l5 2v-7h3v8h3.5v-8h3v8H37v-8h3v7l5-2V44c6-3 10-8 10-16C55 15 46 5 32 5zM22 24a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM42 24a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM32 36l-4 8h8z"}
	fiend  = drawing{"Fiend", "M8 2c0 9 5 14 13 15 7-4 15-4 22 0 8-1 13-6 13-15 7 10 4 21-5 26l7 3-7 6c-1 12-9 20-19 26-10-6-18-14-19-26l-7-6 7-3C4 23 1 12 8 2zM18 29c1 7 6 9 11 7zM46 29l-11 7c5 2 10 0 11-7zM21 43c2 7 6 10 11 10s9-3 11-10l-4 2-2 4-2-3h-6l-2 3-2-4z"}
	dragon = drawing{"Dragon", "M56 2c-3 7-7 11-12 14l14-1-7 7 10 5-8 3 9 9-8 1 6 11-7-1 3 12H24c1-9 10-13 12-21-5 5-13 7-23 8l-3-4 4-1 1-3 2 2 9-6-9 1-2 3-2-3-4 1-2 3-4-8 2-5 5-1 11-6c2-5 6-8 11-8l5-11 2 10zM25 26c4 1 8-1 9-6z"}
)

func drawingOf(c *diamonds.RoomCard, ruleset diamonds.Ruleset) drawing {
	const strongestBat = 5
	switch {
	case c.Role == diamonds.Potion:
		return flask
	case c.Role == diamonds.Weapon && ruleset == diamonds.Donsol:
		return shield
	case c.Role == diamonds.Weapon:
		return sword
	case c.Card.Suit() == diamonds.Jokers:
		return dragon
	case c.Value >= diamonds.Jack:
		return fiend
	case c.Value > strongestBat:
		return skull
	}
	return bat
}

// pips are the suits' signs in a 16 by 16 box. Fonts would turn some into emoji.
var pips = [...]string{
	diamonds.Spades:   "M8 0c3 4 7 6 7 9.5 0 3.5-4.5 4.5-6.3 2 0 2 .8 3.5 2.3 4.5H5c1.5-1 2.3-2.5 2.3-4.5C5.5 14 1 13 1 9.5 1 6 5 4 8 0z",
	diamonds.Clubs:    "M8 0a3.6 3.6 0 012.8 5.9 3.7 3.7 0 11-2.1 5.4c0 2.2.8 3.7 2.3 4.7H5c1.5-1 2.3-2.5 2.3-4.7a3.7 3.7 0 11-2.1-5.4A3.6 3.6 0 018 0z",
	diamonds.Diamonds: "M8 0l6.5 8L8 16 1.5 8z",
	diamonds.Hearts:   "M8 15.5C5 11.5.5 9 .5 5 .5.5 6.5-.5 8 4c1.5-4.5 7.5-3.5 7.5 1 0 4-4.5 6.5-7.5 10.5z",
	diamonds.Jokers:   "M8 0l2.3 5.5 5.7.5-4.4 3.8L13 15.5l-5-3-5 3 1.4-5.7L0 6l5.7-.5z",
}

func suitClass(c diamonds.Card) string {
	return [...]string{"spades", "clubs", "diamonds", "hearts", "jokers"}[c.Suit()]
}
