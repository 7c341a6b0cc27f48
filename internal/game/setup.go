package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"houserules/internal/words"
)

// A Setup is what a game is prepared from.
type Setup struct {
	Options Values // every option, checked
	Content any    // what Game.NewContent returned, filled in; empty for the default game
	Shelf   Shelf
}

// Rules prepares and compiles a game. Options and content that are left out
// take their defaults, and a nil shelf is empty.
func (g *Game) Rules(options Values, content any, shelf Shelf) (Rules, error) {
	values, err := Fill(g.Options, options)
	if err != nil {
		return nil, err
	}
	if content == nil && g.NewContent != nil {
		content = g.NewContent()
	}
	rules, err := g.Prepare(Setup{Options: values, Content: content, Shelf: shelf})
	if err != nil {
		return nil, err
	}
	if err := rules.Compile(); err != nil {
		return nil, err
	}
	return rules, nil
}

// A Fault is a mistake at some place in a setup. Whoever read the setup from a
// file turns the path into a line.
type Fault struct {
	Path string // such as "sides[0].units[2].monster"
	Err  error
}

// Faultf returns a Fault, with a message as in fmt.Errorf.
func Faultf(path, format string, args ...any) error {
	return &Fault{Path: path, Err: fmt.Errorf(format, args...)}
}

func (f *Fault) Error() string { return f.Err.Error() }
func (f *Fault) Unwrap() error { return f.Err }

// A Kept is something that the host keeps from one evening to the next: a
// monster, a party, an army. Keeping another of the same kind and name
// replaces it.
type Kept struct {
	Kind string
	Name string
	Data json.RawMessage
}

// Keep packs a value for the shelf.
func Keep(kind, name string, value any) (Kept, error) {
	data, err := json.Marshal(value)
	return Kept{Kind: kind, Name: name, Data: data}, err
}

// A Shelf lists what is kept of one kind. Of two with one name, the later counts.
type Shelf func(kind string) ([]Kept, error)

// Take unpacks everything of one kind from a shelf.
func Take[T any](shelf Shelf, kind string) ([]T, error) {
	if shelf == nil {
		return nil, nil
	}
	kept, err := shelf(kind)
	if err != nil {
		return nil, err
	}
	values := make([]T, len(kept))
	for i, k := range kept {
		if err := DecodeStrictly(k.Data, &values[i]); err != nil {
			return nil, fmt.Errorf("the kept %s %q: %w", kind, k.Name, err)
		}
	}
	return values, nil
}

// Newest unpacks the thing of a kind with some name, or with no name the one
// most recently kept. The name returned is empty if there is none.
func Newest[T any](shelf Shelf, kind, name string) (value T, _ string, _ error) {
	if shelf == nil {
		return value, "", nil
	}
	kept, err := shelf(kind)
	for _, k := range slices.Backward(kept) {
		if name == "" || words.Fold(name) == words.Fold(k.Name) {
			err := DecodeStrictly(k.Data, &value)
			return value, k.Name, err
		}
	}
	return value, "", err
}

// A Keeper is a State that has something for the shelf, such as a party's
// inspiration or a campaign's heroes. It is asked when its game ends and when a
// newcomer joins, and is given the shelf as it is then.
type Keeper interface {
	Keeps(Shelf) ([]Kept, error)
}
