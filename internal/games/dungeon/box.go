package dungeon

import (
	_ "embed"
	"slices"
	"sync"

	"houserules/internal/content/box"
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

//go:embed box.yaml
var shipped []byte

// Box is the game's cards, which an owner may correct.
var Box = sync.OnceValue(func() *box.Box {
	return &box.Box{
		Game: "dungeon",
		Kinds: []box.Kind{
			{Name: "monsters", Label: "Monsters", Fields: monsterFields, Most: 80, Caption: []string{"level"}},
			{Name: "traps", Label: "Traps", Fields: trapFields, Most: 12, Caption: []string{"level"}},
			{Name: "treasures", Label: "Treasures", Fields: treasureFields, Most: 100, Caption: []string{"level", "gold"}},
		},
		Cards: box.Shipped(shipped),
		Check: func(cards []box.Card) error { return new(decks).read(cards) },
	}
})

var (
	nameField   = game.Field{Name: "name", Label: "Name", Kind: game.Line}
	levelField  = game.Field{Name: "level", Label: "Level", Kind: game.Number, Min: 1, Max: board.Levels}
	copiesField = game.Field{Name: "copies", Label: "Cards", Kind: game.Number, Max: 9, Default: "1"}
)

func toHit(name, label string) game.Field {
	return game.Field{Name: name, Label: label, Kind: game.Number, Min: 2, Max: 12, Choices: game.Choices("none"), Help: "The number to roll, or none for a dash."}
}

// columns are a monster's numbers: one for each of the author's classes, and then the two spells'.
var columns = [...]game.Field{
	toHit("rogue", "Rogue"), toHit("cleric", "Cleric"), toHit("fighter", "Fighter"), toHit("wizard", "Wizard"),
	toHit("fireball", "Fireball"), toHit("lightning", "Lightning Bolt"),
}

var monsterFields = append([]game.Field{nameField, levelField, copiesField}, columns[:]...)

var trapFields = []game.Field{nameField, levelField, copiesField, {
	Name: "effect", Label: "Effect", Kind: game.OneOf,
	Choices: []game.Choice{{Value: string(Cage), Label: "Lose one or two turns"}, {Value: string(Slide), Label: "Slide to a level 4 chamber"}},
}}

var treasureFields = []game.Field{
	nameField, levelField, copiesField,
	{Name: "gold", Label: "Gold", Kind: game.Number, Max: 100_000},
	{Name: "magic", Label: "Magic", Kind: game.OneOf, Optional: true, Choices: []game.Choice{
		{Value: "sword", Label: "Magic Sword"}, {Value: "secret_door", Label: "Secret Door"},
		{Value: "esp", Label: "ESP Medallion"}, {Value: "crystal_ball", Label: "Crystal Ball"},
	}},
	{Name: "plus_two", Label: "A sword is +2 from", Kind: game.Number, Min: 2, Max: 12, Default: "12"},
}

// A Trap is a monster card that is no monster.
type Trap string

// The traps.
const (
	Cage  Trap = "cage"
	Slide Trap = "slide"
)

// A Monster is the face of a monster card.
type Monster struct {
	Name  string            `json:"name"`
	Level int               `json:"level"`
	Trap  Trap              `json:"trap,omitempty"`
	ToHit [len(columns)]int `json:"to_hit"` // rogue, cleric, fighter, wizard, fireball, lightning; 0 is a dash

	card Card
}

// Magic is a set of kinds of magic item.
type Magic uint8

// The magic items.
const (
	Sword Magic = 1 << iota
	SecretDoor
	Medallion
	CrystalBall
)

var magicNames = map[string]Magic{"sword": Sword, "secret_door": SecretDoor, "esp": Medallion, "crystal_ball": CrystalBall}

// A Treasure is the face of a treasure card.
type Treasure struct {
	Name  string `json:"name"`
	Level int    `json:"level"`
	Gold  int    `json:"gold"`
	Magic Magic  `json:"magic,omitempty"`

	plusTwo int
}

// A Card is one copy of a monster or of a treasure: its place in their deck.
type Card int16

const noCard Card = -1

// A span is the cards of one level.
type span struct{ first, end Card }

// decks hold every copy of every card, level by level.
type decks struct {
	monsters     []Monster
	treasures    []Treasure
	monsterSpan  [board.Levels + 1]span
	treasureSpan [board.Levels + 1]span
}

// read numbers the cards as saves do, so it may depend on the saved box alone.
func (d *decks) read(cards []box.Card) error {
	*d = decks{}
	for level := 1; level <= board.Levels; level++ {
		monsters, treasures := len(d.monsters), len(d.treasures)
		for _, c := range cards {
			if c.Values.Int("level") == level {
				d.add(c, level)
			}
		}
		if !slices.ContainsFunc(d.monsters[monsters:], func(m Monster) bool { return m.Trap == "" }) {
			return game.Faultf("box.monsters", "level %d needs a monster", level)
		}
		if len(d.treasures) == treasures {
			return game.Faultf("box.treasures", "level %d needs a treasure", level)
		}
		d.monsterSpan[level] = span{Card(monsters), Card(len(d.monsters))}
		d.treasureSpan[level] = span{Card(treasures), Card(len(d.treasures))}
	}
	return nil
}

func (d *decks) add(c box.Card, level int) {
	v := c.Values
	for range v.Int("copies") {
		switch c.Kind {
		case "treasures":
			d.treasures = append(d.treasures, Treasure{c.Name(), level, v.Int("gold"), magicNames[v.Text("magic")], v.Int("plus_two")})
		case "traps":
			d.monsters = append(d.monsters, Monster{Name: c.Name(), Level: level, Trap: Trap(v.Text("effect")), card: Card(len(d.monsters))})
		default:
			m := Monster{Name: c.Name(), Level: level, card: Card(len(d.monsters))}
			for i := range columns {
				m.ToHit[i] = v.Int(columns[i].Name)
			}
			d.monsters = append(d.monsters, m)
		}
	}
}
