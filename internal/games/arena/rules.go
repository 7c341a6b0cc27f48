// Package arena is a Dungeon Crawl Classics battle royale in which the
// characters collect mana and cast Magic: The Gathering cards.
package arena

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// Game is the arena.
var Game = &game.Game{
	ID:         "arena",
	Name:       "The Arena",
	Tagline:    "A Dungeon Crawl Classics battle royale. Run for mana, and summon real Magic cards.",
	Players:    "2-8 players",
	Credit:     "After the article “A PVP Dungeon Crawl Classics Battle Royale using Magic the Gathering Creatures and Spells”.",
	Secrets:    true,
	Options:    options,
	NewContent: func() any { return new(Content) },
	Example:    example,
	Additions:  additions,
	Prepare:    prepare,
	NewRules:   func() game.Rules { return new(Rules) },
	Migrations: []game.Migration{{Rules: migrateRules, State: migrateState}},
}

// Rules are one table's options, characters and cards.
type Rules struct {
	Options game.Values  `json:"options"`
	Entries []Entry      `json:"entries"`
	Cards   []magic.Card `json:"cards"`
	Decks   [][]Copies   `json:"decks"`

	// A State numbers sheets, spells, tokens, abilities and steps by these, so that no later reading can shift them.
	Stock   []dcc.Character `json:"stock"`   // a character of each class
	Spells  []dcc.Spell     `json:"spells"`  // all that the characters know
	Scripts []magic.Script  `json:"scripts"` // one for each of Cards

	rulings
	traits
	board  *board
	seats  []game.SeatInfo
	sheets []sheet // Stock, then each entry's own
	cards  []card  // Cards, then the tokens that they make, then the referee's
	decks  []deck
	labels []string // of the Spells, as the reasons for a bonus
}

// An Entry is a seat's name, character and deck.
type Entry struct {
	Name  string         `json:"name"`
	Sheet *dcc.Character `json:"sheet,omitempty"` // if nil, a stock character is dealt
	Deck  int            `json:"deck"`
}

// A sheet is a character with the spells of theirs that are automated, and what the bot makes of them.
type sheet struct {
	dcc.Character
	prowess
	spells []knack
	bolt   *knack // the spell that deals most damage, if any does
}

func (r *Rules) sheetOf(c dcc.Character) sheet {
	s := sheet{Character: c, prowess: prowessOf(&c)}
	for i := range r.Spells {
		named := func(name string) bool { at, ok := dcc.FindSpell(r.Spells, name); return ok && at == i }
		if r.Spells[i].Innate && c.Class == dcc.Cleric || slices.ContainsFunc(c.Spells, named) {
			s.spells = append(s.spells, knackOf(i, &r.Spells[i], &c))
		}
	}
	for i := range s.spells {
		if k := &s.spells[i]; k.hostile && k.damage > 0 && (s.bolt == nil || k.damage > s.bolt.damage) {
			s.bolt = k
		}
	}
	return s
}

func (r *Rules) Compile() (err error) {
	if r.Options, err = game.Fill(options, r.Options); err != nil {
		return err
	}
	if len(r.Entries) < MinPlayers || len(r.Entries) > MaxPlayers || len(r.Cards) > MaxCards || len(r.Spells) > maxSpells || len(r.Stock) == 0 {
		return errors.New("the numbers of players, cards and spells are past the limits")
	}
	r.rulings, r.board = rulingsOf(r.Options), boards[r.Options.Text("map")]()
	for i := range r.Spells {
		if err := r.Spells[i].Check(); err != nil {
			return err
		}
		r.labels = append(r.labels, strings.ToLower(r.Spells[i].Name))
	}
	if err := r.compileCards(); err != nil {
		return err
	}
	return errors.Join(r.compileDecks(), r.compileEntries())
}

func stock(classes []dcc.Class, level int) (_ []dcc.Character, err error) {
	characters := make([]dcc.Character, len(classes))
	for i := 0; i < len(classes) && err == nil; i++ {
		characters[i], err = dcc.Plan{Class: classes[i], Level: level}.Build()
	}
	return characters, err
}

func (r *Rules) compileEntries() error {
	for _, c := range r.Stock {
		if err := c.Check(); err != nil {
			return err
		}
		r.sheets = append(r.sheets, r.sheetOf(c))
	}
	for i, e := range r.Entries {
		if e.Deck < 0 || e.Deck >= len(r.Decks) {
			return fmt.Errorf("%s has no deck", e.Name)
		}
		r.seats = append(r.seats, game.SeatInfo{Name: "p" + strconv.Itoa(i+1), Label: e.Name, Bot: i > 0})
		r.sheets = append(r.sheets, sheet{})
		if e.Sheet != nil {
			if err := e.Sheet.Check(); err != nil {
				return fmt.Errorf("%s: %w", e.Name, err)
			}
			r.sheets[len(r.sheets)-1] = r.sheetOf(*e.Sheet)
		}
	}
	return nil
}

func (r *Rules) NewState() game.State { return &State{rules: r} }

func (r *Rules) Heuristic() game.Bot { return new(gladiator) }

// Extras implements game.Extended.
func (r *Rules) Extras() (extras game.Extras) {
	for i, script := range r.Scripts {
		if !script.Automated() {
			extras.NotSimulated = append(extras.NotSimulated, r.Cards[i].Name+": "+strings.Join(script.Manual, " / "))
		}
	}
	for _, e := range r.Entries {
		if e.Sheet == nil {
			continue
		}
		if unknown := lists.Filter(e.Sheet.Spells, func(name string) bool { _, ok := dcc.FindSpell(r.Spells, name); return !ok }); len(unknown) > 0 {
			extras.NotSimulated = append(extras.NotSimulated, e.Name+": "+strings.Join(unknown, ", "))
		}
	}
	for _, spell := range r.Spells {
		if slices.ContainsFunc(spell.Results, func(result dcc.Result) bool { return result.Manual != "" }) {
			extras.NotSimulated = append(extras.NotSimulated, spell.Name+": the results that are left to the referee")
		}
	}
	return extras
}
