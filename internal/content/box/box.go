// Package box holds the figures on a published game's cards, dice and tiles,
// so that someone who owns the box can correct ours. Each value is a
// game.Field, which gives the form, the file's checks and the messages.
package box

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/engine/game"
)

// ShelfKind is the kind under which the shelf keeps each game's corrections.
const ShelfKind = "box"

// A Box is one game's components as the program ships them.
type Box struct {
	Game  string // the game's ID
	Kinds []Kind
	Cards func() []Card

	// Check refuses cards that are fine one by one but cannot be played.
	Check func([]Card) error
}

// A Kind is a sort of component, such as a die or a monster.
type Kind struct {
	Name   string // its key in a file, such as "monsters"
	Label  string
	Fields []game.Field // one is called "name"
	Most   int          // how many there may be, if an owner may add more

	// Caption names the fields that tell apart cards of one name in a list.
	Caption []string

	// Terms gives, by field, the codes that its text lists, so that a form can
	// show and take them in the reader's words.
	Terms map[string]Terms
}

// Terms are the codes that a field lists.
type Terms struct {
	Choices []game.Choice
	Cards   string // a kind, whose cards' IDs are the codes
	Letters bool   // each code is its label's initial, with nothing between them
}

// A Card is one component of any kind.
type Card struct {
	Kind    string      `json:"kind"`
	ID      string      `json:"id"`
	Values  game.Values `json:"values"`
	StandIn []string    `json:"stand_in,omitempty"` // the fields whose values are our own
}

// Corrections are values by kind, card and field. A value that is given is no
// longer a stand-in, even if it is the same.
type Corrections map[string]map[string]map[string]any

// Set records one value.
func (c Corrections) Set(kind, id, field string, value any) {
	if c[kind] == nil {
		c[kind] = map[string]map[string]any{}
	}
	if c[kind][id] == nil {
		c[kind][id] = map[string]any{}
	}
	c[kind][id][field] = value
}

// Add lays other corrections over these, however their cards' IDs are spelt.
func (c Corrections) Add(other Corrections) {
	for kind, cards := range other {
		for id, values := range cards {
			for field, value := range values {
				c.Set(kind, ID(id), field, value)
			}
		}
	}
}

// Name is what the card is called.
func (c *Card) Name() string { return c.Values["name"] }

// Choice is the card as one of a field's choices.
func (c Card) Choice() game.Choice { return game.Choice{Value: c.ID, Label: c.Name()} }

// A Mistake is what is wrong with one field of a card. As an error it gives the
// field's key in a file; a form gives its label.
type Mistake struct {
	Kind, Card, Field string
	Cause             game.Text
}

func (m *Mistake) Error() string {
	return fmt.Sprintf("%s, %s: %s", m.Card, m.Field, m.Cause.English())
}

// Mistaken reports a mistake in one of the card's fields, with a format as in game.T.
func (c *Card) Mistaken(field, format string, args ...any) error {
	return c.mistake(field, game.T(format, args...))
}

// Blame reports an error as a mistake in one of the card's fields.
func (c *Card) Blame(field string, err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return c.mistake(field, refusal.Text)
	}
	return c.mistake(field, game.Name(err.Error()))
}

func (c *Card) mistake(field string, cause game.Text) error {
	return &game.Fault{Path: "box." + c.Kind + "." + c.ID + "." + field, Err: &Mistake{c.Kind, words.Line(cmp.Or(c.Name(), c.ID)), field, cause}}
}

// Of picks out the cards of one kind.
func Of(cards []Card, kind string) []Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return c.Kind != kind })
}

// Kind finds a kind by its name.
func (b *Box) Kind(name string) (*Kind, error) {
	names := make([]string, len(b.Kinds))
	for i := range b.Kinds {
		if names[i] = b.Kinds[i].Name; names[i] == name {
			return &b.Kinds[i], nil
		}
	}
	return nil, game.Faultf("box."+name, "the box has no %.40q, only %s", name, words.List(names, "and"))
}

// Open returns the cards with the shelf's corrections, and then a setup's own.
func (b *Box) Open(shelf game.Shelf, own Corrections) ([]Card, error) {
	kept, err := b.Kept(shelf)
	if err != nil {
		return nil, err
	}
	kept.Add(own)
	return b.Correct(kept)
}

// Correct returns the cards with corrections made, all checked. Added cards
// come last, in the order of their IDs.
func (b *Box) Correct(corrections Corrections) ([]Card, error) {
	cards := slices.Clone(b.Cards())
	for _, name := range slices.Sorted(maps.Keys(corrections)) {
		kind, err := b.Kind(name)
		if err != nil {
			return nil, err
		}
		for _, id := range slices.Sorted(maps.Keys(corrections[name])) {
			if cards, err = kind.correct(cards, id, corrections[name][id]); err != nil {
				return nil, err
			}
		}
	}
	return cards, b.Read(cards, b.Check)
}

// Read checks each card against its kind's fields, gives it their defaults, and hands all to a game.
func (b *Box) Read(cards []Card, read func([]Card) error) error {
	for i := range cards {
		c := &cards[i]
		kind, err := b.Kind(c.Kind)
		if err != nil {
			return err
		}
		values, err := game.Fill(kind.Fields, c.Values)
		if fault, ok := errors.AsType[*game.Fault](err); ok {
			return c.Blame(fault.Path, fault.Err)
		}
		c.Values = values
	}
	return read(cards)
}

// ID is the key of a card that is called by this name.
func ID(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "_") }

func (k *Kind) correct(cards []Card, typed string, given map[string]any) ([]Card, error) {
	id := ID(typed)
	at := slices.IndexFunc(cards, func(c Card) bool { return c.Kind == k.Name && c.ID == id })
	if at < 0 {
		if err := k.admit(Of(cards, k.Name), typed, given); err != nil {
			return nil, err
		}
		at, cards = len(cards), append(cards, Card{Kind: k.Name, ID: id, Values: game.Values{}})
	}
	c := &cards[at]
	c.Values = maps.Clone(c.Values)
	for field, value := range given {
		c.Values[field] = text(value)
	}
	c.StandIn = slices.DeleteFunc(slices.Clone(c.StandIn), func(field string) bool { _, ok := given[field]; return ok })
	return cards, nil
}

// admit wants a name of a new card, so that a mistyped ID does not make one.
func (k *Kind) admit(others []Card, id string, given map[string]any) error {
	path := "box." + k.Name + "." + id
	ids := lists.Map(others, func(c Card) string { return c.ID })
	switch {
	case k.Most == 0 || ID(id) == "":
		return game.Faultf(path, "%s has no %.40q%s", k.Name, id, words.Suggest(id, ids))
	case given["name"] == nil:
		return game.Faultf(path, "%s has no %.40q, and a new one needs a name%s", k.Name, id, words.Suggest(id, ids))
	case len(others) >= k.Most:
		return &game.Fault{Path: path, Err: game.Refuse("%s: the box holds at most %d", game.Name(cmp.Or(k.Label, k.Name)), k.Most)}
	}
	return nil
}

// text writes a value from a file as it would be typed into a form.
func text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		return strings.Join(lists.Map(value, text), ",")
	}
	return fmt.Sprint(value)
}
