package view

import (
	"cmp"

	"houserules/internal/games/diamonds"
	"houserules/internal/ui/icon"
)

// monsters name the black cards, by their value from 2.
var monsters = []string{"Rat", "Bat", "Spider", "Goblin", "Skeleton", "Zombie", "Orc", "Wraith", "Ogre", "Troll", "Minotaur", "Vampire", "Demon"}

// drawingOf is what a card shows, which is only for show.
func drawingOf(c *diamonds.RoomCard, ruleset diamonds.Ruleset) (name string, art icon.Name) {
	switch {
	case c.Role == diamonds.Potion:
		name = "Potion"
	case c.Role == diamonds.Weapon && ruleset == diamonds.Donsol:
		name = "Shield"
	case c.Role == diamonds.Weapon:
		name = []string{"Dagger", "Mace", "Sword", "Battleaxe", "Greatsword"}[min(max(c.Value-2, 0)/2, 4)]
	case c.Card.Suit() == diamonds.Jokers:
		name = "Dragon"
	default:
		name = monsters[min(max(c.Value-2, 0), len(monsters)-1)]
	}
	return name, cmp.Or(icon.Creatures.Of(name), icon.Things.Of(name))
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
