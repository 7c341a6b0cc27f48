package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// A Migration rewrites the saved JSON of one version of a game as the next.
// Either function may be nil.
type Migration struct {
	Rules func(rules map[string]any) error
	State func(state map[string]any) error
}

// Version numbers the present shape of the game's rules and state.
func (g *Game) Version() int { return len(g.Migrations) + 1 }

// ErrNewer means that a save was made by a later release.
var ErrNewer = errors.New("it was saved by a newer version of houserules")

// A Rebuilder is a State with unsaved fields that it derives from the saved ones.
type Rebuilder interface {
	Rebuild()
}

// DecodeRules reads and compiles rules that were saved at some version.
func (g *Game) DecodeRules(version int, data []byte) (Rules, error) {
	rules := g.NewRules()
	if err := g.decode(version, data, rules, func(m Migration) migrate { return m.Rules }); err != nil {
		return nil, err
	}
	if err := rules.Compile(); err != nil {
		return nil, err
	}
	return rules, nil
}

// DecodeState reads a state that was saved at some version.
func (g *Game) DecodeState(rules Rules, version int, data []byte) (State, error) {
	s := rules.NewState()
	if err := g.decode(version, data, s, func(m Migration) migrate { return m.State }); err != nil {
		return nil, err
	}
	if r, ok := s.(Rebuilder); ok {
		r.Rebuild()
	}
	return s, nil
}

type migrate = func(map[string]any) error

func (g *Game) decode(version int, data []byte, into any, part func(Migration) migrate) (err error) {
	switch {
	case version > g.Version():
		return ErrNewer
	case version < 1:
		return fmt.Errorf("there is no version %d of %s", version, g.Name)
	}
	for _, m := range g.Migrations[version-1:] {
		if data, err = rewrite(data, part(m)); err != nil {
			return fmt.Errorf("bringing a save of %s up to date: %w", g.Name, err)
		}
	}
	return DecodeStrictly(data, into)
}

func rewrite(data []byte, change migrate) ([]byte, error) {
	if change == nil {
		return data, nil
	}
	var fields map[string]any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // bit sets need all 64 bits
	if err := decoder.Decode(&fields); err != nil {
		return nil, err
	}
	if err := change(fields); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// DecodeStrictly refuses JSON with a field that the value lacks, so that a
// renamed field is never zeroed in silence.
func DecodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
