package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/base/dice"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
	"houserules/internal/games/arena"
	"houserules/internal/ui"
)

// A roster is the set-up form's characters and decks.
type roster struct {
	*ui.Draft
	content *arena.Content
	decks   []game.Choice
	kept    []game.Choice
	benched []arena.Entrant // beyond the number of players, until that is raised again
	paste   string
}

func edit(d *ui.Draft) (templ.Component, error) {
	r := &roster{Draft: d, content: d.Content.(*arena.Content), paste: d.Form.Get("paste")}
	if !d.Form.Has("deck") {
		d.Options["players"] = strconv.Itoa(max(d.Options.Int("players"), len(r.content.Characters)))
	}
	players := min(d.Options.Int("players"), arena.MaxPlayers)
	d.Carried("benched", &r.benched)
	r.content.Characters = slices.Concat(r.content.Characters, r.benched, make([]arena.Entrant, arena.MaxPlayers))[:arena.MaxPlayers]
	problems := []error{r.browse()}
	if d.Form.Has("deck") {
		r.content.Deck = d.Form.Get("deck")
	}
	for i := range r.content.Characters {
		problems = append(problems, r.read(i))
	}
	r.content.Characters, r.benched = r.content.Characters[:players:players], r.content.Characters[players:]
	problems = append(problems, d.Do(r.act))
	for _, added := range d.Offered() {
		if added.Kind == magic.DeckKind {
			r.content.Deck = added.Name
		}
	}
	return rosterEditor(r), errors.Join(problems...)
}

// browse lists the library's decks and characters.
func (r *roster) browse() error {
	r.decks = []game.Choice{{Value: arena.StarterDeck, Label: "The eleven starter cards"}, {Value: arena.AllCards, Label: "Every card in the library"}}
	decks, err := game.Take[magic.Deck](r.Shelf, magic.DeckKind)
	for _, deck := range decks {
		r.decks = append(r.decks, game.Choice{Value: deck.Name, Label: deck.Name})
	}
	characters, other := game.Take[dcc.Character](r.Shelf, dcc.CharacterKind)
	for _, c := range characters {
		r.kept = append(r.kept, game.Choice{Value: keptPrefix + c.Name, Label: fmt.Sprintf("%s (%s %d)", c.Name, c.Class, c.Level)})
	}
	return cmp.Or(err, other)
}

// deckField keeps among its choices a deck that a setup file wrote out.
func (r *roster) deckField(label, now string, optional bool) *game.Field {
	f := &game.Field{Name: "deck", Label: label, Kind: game.OneOf, Choices: r.decks, Optional: optional}
	if now != "" && !slices.ContainsFunc(r.decks, func(c game.Choice) bool { return c.Value == now }) {
		f.Choices = append(slices.Clip(r.decks), game.Choice{Value: now, Label: "As in the setup file"})
	}
	return f
}

// The values of the field that says who a character is, besides the classes.
const (
	stock      = "stock"
	pasted     = "pasted"
	keptPrefix = "kept:"
)

func who(e *arena.Entrant) string {
	switch {
	case e.Sheet != "":
		return pasted
	case e.Kept != "":
		return keptPrefix + e.Kept
	}
	return cmp.Or(strings.ToLower(string(e.Class)), stock)
}

func (r *roster) whoField(e *arena.Entrant) *game.Field {
	choices := slices.Concat([]game.Choice{{Value: stock, Label: "Dealt a stock character"}}, game.Choices(dcc.Names(dcc.Classes)...), r.kept)
	if e.Sheet != "" {
		choices = append(choices, game.Choice{Value: pasted, Label: "The pasted sheet"})
	}
	return &game.Field{Label: "Character", Kind: game.OneOf, Choices: choices}
}

func input(seat int, part string) string { return ui.Row("character", seat) + part }

// planFields may each be left empty, for a stock character's value.
func planFields() []game.Field {
	fields := []game.Field{
		{Name: "level", Label: "Level", Kind: game.Number, Min: 1, Max: dcc.MaxLevel},
		{Name: "hp", Label: "Hit points", Kind: game.Number, Min: 1, Max: dcc.MaxHP},
	}
	for _, ability := range dcc.Abilities {
		fields = append(fields, game.Field{Name: ability, Label: strings.ToUpper(ability[:1]) + ability[1:], Kind: game.Number, Min: 1, Max: dcc.MaxScore})
	}
	fields = append(fields,
		game.Field{Name: "alignment", Label: "Alignment", Kind: game.OneOf, Choices: game.Choices(dcc.Alignments...)},
		game.Field{Name: "armor", Label: "Armour", Kind: game.OneOf, Choices: game.Choices(dcc.Names(dcc.Armors)...)},
		game.Field{Name: "shield", Label: "Shield", Kind: game.OneOf, Choices: game.Choices("yes", "no")},
		game.Field{Name: "weapons", Label: "Weapons", Kind: game.Line},
		game.Field{Name: "spells", Label: "Spells", Kind: game.Line},
	)
	for i := range fields {
		fields[i].Optional = true
	}
	return fields
}

func planValues(p *dcc.Plan) game.Values {
	text := func(n int) string { return strings.TrimPrefix(strconv.Itoa(n), "0") }
	v := game.Values{
		"level": text(p.Level), "hp": text(p.HP), "alignment": p.Alignment, "armor": p.Armor,
		"weapons": strings.Join(p.Weapons, ", "), "spells": strings.Join(p.Spells, ", "),
	}
	for i, score := range p.Scores.Each() {
		v[dcc.Abilities[i]] = text(*score)
	}
	if p.Shield != nil {
		v["shield"] = game.YesNo(*p.Shield)
	}
	return v
}

func planOf(class dcc.Class, v game.Values) dcc.Plan {
	list := func(name string) (items []string) {
		for _, item := range v.List(name) {
			items = append(items, strings.TrimSpace(item))
		}
		return items
	}
	p := dcc.Plan{
		Class: class, Level: v.Int("level"), HP: v.Int("hp"), Alignment: v.Text("alignment"), Armor: v.Text("armor"),
		Weapons: list("weapons"), Spells: list("spells"),
	}
	for i, score := range p.Scores.Each() {
		*score = v.Int(dcc.Abilities[i])
	}
	if v.Text("shield") != "" {
		p.Shield = new(v.Yes("shield"))
	}
	return p
}

func (r *roster) read(seat int) error {
	e := &r.content.Characters[seat]
	if !r.Form.Has(input(seat, "who")) {
		return nil
	}
	e.Name, e.Deck = r.Form.Get(input(seat, "name")), r.Form.Get(input(seat, "deck"))
	if choice := r.Form.Get(input(seat, "who")); choice != who(e) {
		*e = arena.Entrant{Name: e.Name, Deck: e.Deck}
		if kept, ok := strings.CutPrefix(choice, keptPrefix); ok {
			e.Kept = kept
		} else if choice != stock {
			e.Class = dcc.Class(choice)
		}
		return nil
	}
	if !r.Form.Has(input(seat, "level")) {
		return nil
	}
	values, err := r.Fill(input(seat, ""), planFields())
	if err == nil {
		e.Plan = planOf(e.Class, values)
	}
	return err
}

func (r *roster) act(verb, what string) error {
	if verb == "paste" {
		return r.seatPasted()
	}
	for seat := range r.content.Characters {
		if e := &r.content.Characters[seat]; verb == "roll" && (what == "all" || what == strconv.Itoa(seat)) {
			roll := (&dice.Generator{Seed: dice.NewSeed()}).Roll
			class := dcc.Class(who(e))
			if !slices.Contains(dcc.Classes, class) {
				class = dcc.Classes[roll(len(dcc.Classes))-1]
			}
			*e = arena.Entrant{Name: e.Name, Deck: e.Deck, Plan: dcc.Roll(class, cmp.Or(e.Level, r.Options.Int("level")), roll)}
		}
	}
	return nil
}

// seatPasted gives each pasted character the first seat that has none.
func (r *roster) seatPasted() error {
	records, problems, err := dcc.Read("The pasted text", []byte(r.paste))
	for _, record := range records {
		seat := slices.IndexFunc(r.content.Characters, func(e arena.Entrant) bool { return who(&e) == stock })
		if seat < 0 && len(r.content.Characters) == arena.MaxPlayers {
			return game.Refuse("Every seat has a character, so there is no room for the %s.", record.Name)
		} else if seat < 0 {
			seat, r.content.Characters = len(r.content.Characters), append(r.content.Characters, arena.Entrant{})
			r.Options["players"] = strconv.Itoa(seat + 1)
		}
		r.content.Characters[seat].Sheet = record.Original
	}
	if err = errors.Join(append(problems, err)...); err == nil {
		r.paste = ""
	}
	return err
}

// summary is empty for a character who is dealt at the start, or whose faults the form reports.
func (r *roster) summary(e *arena.Entrant) string {
	if c, err := e.Character(r.Options, r.Shelf); c != nil && err == nil {
		return c.Summary()
	}
	return ""
}

// written reports whether any character has figures that a roll would replace.
func (r *roster) written() bool {
	return slices.ContainsFunc(r.content.Characters, func(e arena.Entrant) bool { return who(&e) != stock })
}

// automation is empty for a deck whose faults the form reports.
func (r *roster) automation(deck string) arena.Automation {
	a, _ := r.content.Automation(deck, r.Shelf, r.Homebrew)
	return a
}
