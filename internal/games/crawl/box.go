package crawl

import (
	_ "embed"
	"sync"

	"houserules/internal/content/box"
	"houserules/internal/engine/game"
)

//go:embed box.yaml
var shipped []byte

// MaxHeroes is the largest party.
const MaxHeroes = 8

// Box is the game's components, which an owner may correct.
var Box = sync.OnceValue(func() *box.Box {
	kit, colours := box.Terms{Cards: "items"}, box.Terms{Letters: true, Choices: []game.Choice{
		{Value: "Y", Label: "yellow"}, {Value: "O", Label: "orange"}, {Value: "R", Label: "red"}, {Value: "P", Label: "purple"},
	}}
	pools := map[string]box.Terms{"melee": colours, "ranged": colours, "power": colours}
	symbols := []game.Choice{{Value: "star", Label: "star"}, {Value: "hand", Label: "hand"}, {Value: "explosion", Label: "explosion"}}
	return &box.Box{
		Game: "crawl",
		Kinds: []box.Kind{
			{Name: "heroes", Label: "Heroes", Fields: heroFields, Most: MaxHeroes, Terms: map[string]box.Terms{"items1": kit, "items2": kit, "items3": kit}},
			{Name: "monsters", Label: "Monsters", Fields: monsterFields, Most: 40, Terms: pools},
			{Name: "items", Label: "Items", Fields: itemFields, Most: 250, Terms: pools},
			{Name: "dice", Label: "Dice", Fields: dieFields, Terms: map[string]box.Terms{"faces": {Choices: symbols}}},
			{Name: "tiles", Label: "Tiles", Fields: tileFields},
		},
		Cards: box.Shipped(shipped),
		Check: func(cards []box.Card) error { return new(components).read(cards) },
	}
})

func number(name, label string, least, most int, initial string) game.Field {
	return game.Field{Name: name, Label: label, Kind: game.Number, Min: least, Max: most, Default: initial}
}

func poolField(name, label string) game.Field {
	return game.Field{Name: name, Label: label, Kind: game.Line, Optional: true, Help: "A letter for each die: Y yellow, O orange, R red, P purple."}
}

func kitField(name, label string) game.Field {
	return game.Field{Name: name, Label: label, Kind: game.Line, Optional: true, Help: "Items' names, with commas between."}
}

var (
	nameField  = game.Field{Name: "name", Label: "Name", Kind: game.Line}
	levelField = number("level", "Level", 1, levels, "1")
	moveField  = number("move", "Move", 1, 12, "")
	acField    = number("ac", "Armour class", 0, 9, "")
)

var dieFields = []game.Field{nameField, {
	Name: "faces", Label: "Faces", Kind: game.Line,
	Help: "Six faces: how many swords, eyes or skulls each shows, or star, hand or explosion.",
}}

var tileFields = []game.Field{nameField, {
	Name: "layout", Label: "Layout", Kind: game.Paragraph,
	Help: "11 rows of 11 letters, one letter for each area: capitals for rooms, small letters for open-air zones. Or bands, as shown.",
}}

var heroFields = []game.Field{
	nameField,
	{Name: "class", Label: "Class", Kind: game.Line, Optional: true},
	number("hp1", "Hit points at level 1", 1, 99, ""), number("hp2", "Hit points at level 2", 1, 99, ""), number("hp3", "Hit points at level 3", 1, 99, ""),
	number("sp1", "Spell points at level 1", 0, 99, "0"), number("sp2", "Spell points at level 2", 0, 99, "0"), number("sp3", "Spell points at level 3", 0, 99, "0"),
	moveField, acField, number("carry", "Items carried", 1, 12, "4"),
	kitField("items1", "Basic items at level 1"), kitField("items2", "Basic items at level 2"), kitField("items3", "Basic items at level 3"),
	{Name: "abilities", Label: "Abilities", Kind: game.AnyOf, Choices: abilityChoices},
}

// Abilities is a set of the abilities in abilityChoices.
type abilities uint8

const (
	meleeBonus abilities = 1 << iota
	sneaks
	findsTraps
	turnsUndead
	heals
	fadingArmour
)

var abilityChoices = []game.Choice{
	{Value: "melee_bonus", Label: "+1 to melee attacks"},
	{Value: "sneak", Label: "Moves through a monster, then +1 to attack it"},
	{Value: "traps", Label: "Searches for traps and disables them"},
	{Value: "turn_undead", Label: "Turns undead"},
	{Value: "heal", Label: "Heals 1 hit point for 1 spell point"},
	{Value: "fading_armour", Label: "−1 armour with under 2 spell points"},
}

var monsterFields = []game.Field{
	nameField, levelField, number("cards", "Cards", 0, 20, "1"), moveField, acField, number("hp", "Hit points", 1, 99, ""),
	poolField("melee", "Melee"), poolField("ranged", "Ranged"), number("undead", "Undead value", 0, 9, "0"),
	{Name: "special", Label: "Special", Kind: game.OneOf, Optional: true, Choices: specialChoices},
}

// A special is a monster's own rule, counting through specialChoices from 1.
type special uint8

const (
	paralyses special = iota + 1
	regenerates
	drains
	ghostly
)

var specialChoices = []game.Choice{
	{Value: "paralyse", Label: "On a star, a hero it hurts misses a turn"},
	{Value: "regenerate", Label: "Regains 1 hit point each turn"},
	{Value: "drain", Label: "A hero it hurts also loses 1 spell point"},
	{Value: "ghostly", Label: "Moves through walls, but not into daylight"},
}

var itemFields = []game.Field{
	nameField,
	{Name: "kind", Label: "Kind", Kind: game.OneOf, Choices: kindChoices},
	{Name: "deck", Label: "Deck", Kind: game.OneOf, Choices: []game.Choice{
		{Value: "chest", Label: "Chest"}, {Value: "basic", Label: "Basic"}, {Value: "special", Label: "Special"},
	}},
	levelField, number("copies", "Cards", 0, 20, "1"),
	poolField("melee", "Melee"), poolField("ranged", "Ranged"), poolField("power", "Power attack"),
	number("cost", "Cost in spell points", 0, 99, "0"),
	{Name: "effect", Label: "Effect", Kind: game.OneOf, Optional: true, Choices: effects[1:]},
	number("amount", "Size of the effect", 0, 99, "0"),
	{Name: "test", Label: "Lost on a star after use", Kind: game.Switch},
}

// An itemKind counts through kindChoices. The first three each have a slot.
type itemKind uint8

const (
	weapon itemKind = iota
	spell
	artifact
	potion
	boobyTrap

	slots = 3
)

var kindChoices = []game.Choice{
	{Value: "weapon", Label: "Weapon"}, {Value: "spell", Label: "Spell"}, {Value: "artifact", Label: "Artifact"},
	{Value: "potion", Label: "Potion"}, {Value: "booby_trap", Label: "Booby trap"},
}

// An effect is what an item does besides attack.
type effect uint8

const (
	noEffect effect = iota
	starSP
	reroll
	healSelf
	healAll
	focus
	revive
	weaken
	weakenAll
	stun
	stunAll
	burn
	double
	extraAttack
	hasten
	displace
	blink
	summon
	reveal
	cancelTrap
	ward
	redirect
	reflect
	cloak
	armour
	searching
	redraw
	sift
	gas // this and the rest are booby traps'
	daze
	betray
	resurrect
	bargain
	blast
	sap
)

var effects = [...]game.Choice{
	starSP:      {Value: "star_sp", Label: "On a star, regain spell points"},
	reroll:      {Value: "reroll", Label: "Re-roll one die of an attack"},
	healSelf:    {Value: "heal", Label: "Regain hit points"},
	healAll:     {Value: "heal_all", Label: "Every hero regains hit points"},
	focus:       {Value: "focus", Label: "Regain spell points"},
	revive:      {Value: "revive", Label: "Revive a hero next to you, with hit points"},
	weaken:      {Value: "weaken", Label: "A monster loses armour until its turn"},
	weakenAll:   {Value: "weaken_all", Label: "All monsters here lose armour until their turn"},
	stun:        {Value: "stun", Label: "A monster here misses its turn"},
	stunAll:     {Value: "stun_all", Label: "All monsters here miss their turn"},
	burn:        {Value: "burn", Label: "Damage a monster here"},
	double:      {Value: "double", Label: "Double the swords of your next weapon attack"},
	extraAttack: {Value: "extra_attack", Label: "Make a free attack this turn"},
	hasten:      {Value: "hasten", Label: "Each hero here makes a free move"},
	displace:    {Value: "displace", Label: "Put a monster anywhere in its area"},
	blink:       {Value: "blink", Label: "Go to any free square here"},
	summon:      {Value: "summon", Label: "Bring a hero next to you"},
	reveal:      {Value: "reveal", Label: "Find every trap here, once"},
	cancelTrap:  {Value: "cancel_trap", Label: "Cancel a trap as it goes off"},
	ward:        {Value: "ward", Label: "Ignore the damage of one attack or event"},
	redirect:    {Value: "redirect", Label: "Pass damage to another hero"},
	reflect:     {Value: "reflect", Label: "An attacker takes the damage instead"},
	cloak:       {Value: "cloak", Label: "More armour for one turn"},
	armour:      {Value: "armour", Label: "More armour while in use"},
	searching:   {Value: "search", Label: "You may search for traps"},
	redraw:      {Value: "redraw", Label: "At a chest, discard the card and draw again"},
	sift:        {Value: "sift", Label: "At a chest, draw four and keep two"},
	gas:         {Value: "gas", Label: "All the living here lose hit points"},
	daze:        {Value: "daze", Label: "Miss your next turn"},
	betray:      {Value: "betray", Label: "Attack the nearest hero"},
	resurrect:   {Value: "resurrect", Label: "The last monster killed returns"},
	bargain:     {Value: "bargain", Label: "Lose 5 hit points, or another hero loses 3"},
	blast:       {Value: "blast", Label: "You and the nearest hero lose hit points"},
	sap:         {Value: "sap", Label: "Lose spell points"},
}

// suits reports whether the rules can play the effect on a kind of item.
func (e effect) suits(kind itemKind) bool {
	switch kind {
	case weapon:
		return e <= reroll
	case spell:
		return e <= reveal
	case potion:
		return reroll <= e && e <= cloak
	case artifact:
		return healSelf <= e && e < gas
	default:
		return e >= gas
	}
}
