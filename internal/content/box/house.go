package box

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
)

// Addition lets house rules add cards of a kind, or replace those that have the same name.
// Explain is given one card's ID, and all the cards once they have been checked.
func (b *Box) Addition(name, label string, explain func(id string, cards []Card) []game.Text) game.Addition {
	kind, _ := b.Kind(name)
	return game.Addition{
		Key: name, Label: label, Fields: kind.Fields,
		Existing: func() []any { return lists.Map(Of(b.Cards(), name), func(c Card) any { return kind.written(c) }) },
		Explain: func(thing any, with game.Homebrew) ([]game.Text, error) {
			id := b.idOf(name, thing.(game.Values)["name"])
			cards, err := b.Correct(b.Brewed(with, game.Homebrew{name: {thing}}))
			fault, _ := errors.AsType[*game.Fault](err)
			switch mistake, _ := errors.AsType[*Mistake](err); {
			case err == nil:
				return explain(id, cards), nil
			case mistake != nil && strings.HasPrefix(fault.Path, "box."+name+"."+id+"."):
				return nil, &game.Fault{Path: mistake.Field, Err: &game.Refusal{Text: mistake.Cause}}
			case fault != nil:
				err = fault.Err // in another card, which has no line here
			}
			return nil, err
		},
	}
}

// written is a card as a house rule has it, in the order of its fields.
func (k *Kind) written(c Card) string {
	var keys yaml.MapSlice
	for _, f := range k.Fields {
		if value := c.Values[f.Name]; f.Kind == game.Number && value != "" {
			keys = append(keys, yaml.MapItem{Key: f.Name, Value: c.Values.Int(f.Name)})
		} else if value != "" {
			keys = append(keys, yaml.MapItem{Key: f.Name, Value: value})
		}
	}
	text, _ := yaml.Marshal(keys) // they are only strings and numbers
	return string(text)
}

func (b *Box) idOf(kind, name string) string {
	if at := slices.IndexFunc(b.Cards(), func(c Card) bool { return c.Kind == kind && ID(c.Name()) == ID(name) }); at >= 0 {
		return b.Cards()[at].ID
	}
	if id := ID(name); !slices.ContainsFunc(b.Cards(), func(c Card) bool { return c.Kind == kind && c.ID == id }) {
		return id
	}
	return "own_" + ID(name) // a card of another name has that ID
}

// Brewed is the cards of some house rules, as corrections.
func (b *Box) Brewed(rules ...game.Homebrew) Corrections {
	all := Corrections{}
	for _, homebrew := range rules {
		for _, kind := range b.Kinds {
			for _, values := range game.Brewed[game.Values](homebrew, kind.Name) {
				for field, value := range maps.All(values) {
					all.Set(kind.Name, b.idOf(kind.Name, values["name"]), field, value)
				}
			}
		}
	}
	return all
}
