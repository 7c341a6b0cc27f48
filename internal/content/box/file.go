package box

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"houserules/internal/base/safeyaml"
	"houserules/internal/engine/game"
)

// MaxBytes is the size of the largest file of corrections.
const MaxBytes = 256 << 10

// Shipped reads the cards that a game ships, once they are needed. They are written
// as corrections are, with "stand_in" listing the fields that are our own, or saying "all".
func Shipped(data []byte) func() []Card {
	return sync.OnceValue(func() []Card { return mustLoad(data) })
}

func mustLoad(data []byte) []Card {
	var kinds yaml.MapSlice
	if err := yaml.UnmarshalWithOptions(data, &kinds, yaml.UseOrderedMap()); err != nil {
		panic(err)
	}
	var cards []Card
	for _, kind := range kinds {
		for _, entry := range kind.Value.(yaml.MapSlice) {
			c := Card{Kind: text(kind.Key), ID: text(entry.Key), Values: game.Values{}}
			for _, field := range entry.Value.(yaml.MapSlice) {
				c.Values[text(field.Key)] = text(field.Value)
			}
			c.StandIn = strings.Fields(c.Values["stand_in"])
			delete(c.Values, "stand_in")
			if slices.Contains(c.StandIn, "all") {
				c.StandIn = slices.DeleteFunc(slices.Sorted(maps.Keys(c.Values)), func(f string) bool { return f == "name" })
			}
			cards = append(cards, c)
		}
	}
	return cards
}

// Read reads a YAML or JSON file of corrections: the "box" of a setup, with or
// without the rest of the setup around it.
func Read(name string, data []byte) (Corrections, error) {
	corrections, err := read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return corrections, nil
}

func read(data []byte) (Corrections, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d KB", MaxBytes>>10)
	}
	bodies, err := safeyaml.Documents(data)
	if err != nil {
		return nil, err
	}
	all := Corrections{}
	for _, body := range bodies {
		var setup struct{ Box Corrections }
		if err = yaml.NodeToValue(body, &setup); err == nil && setup.Box == nil {
			err = yaml.NodeToValue(body, &setup.Box)
		}
		if err != nil {
			return nil, err
		}
		all.Add(setup.Box)
	}
	if len(all) == 0 {
		return nil, game.Refuse("there are no corrections in it")
	}
	return all, nil
}

type kept struct {
	Game        string      `json:"game"`
	Corrections Corrections `json:"corrections"`
}

// Kept is the corrections on the shelf, which may be none.
func (b *Box) Kept(shelf game.Shelf) (Corrections, error) {
	all, err := game.Take[kept](shelf, ShelfKind)
	corrections := Corrections{}
	for _, k := range all {
		if k.Game == b.Game && k.Corrections != nil {
			corrections = k.Corrections
		}
	}
	return corrections, err
}

// Keep checks corrections and packs them for the shelf.
func (b *Box) Keep(corrections Corrections) (game.Kept, error) {
	if _, err := b.Correct(corrections); err != nil {
		return game.Kept{}, err
	}
	return game.Keep(ShelfKind, b.Game, kept{b.Game, corrections})
}
