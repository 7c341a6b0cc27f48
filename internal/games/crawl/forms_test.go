package crawl

import (
	"slices"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

func TestChangeTheTurnOpensWithWhoeverIsUp(t *testing.T) {
	seen := map[string]bool{}
	for state := range gametest.Positions(gametest.Start(t, Game, nil, nil).Rules, 1, 3) {
		if form, ok := game.FindForm(state, game.Referee, "turn"); ok {
			s, shown := state.(*State), form.Fields[0].Initial()
			if seen[shown] = true; s.figureNamed(shown) != s.up() {
				t.Fatalf("the form shows %s on the turn of figure %d", shown, s.up())
			}
		}
	}
	if len(seen) < 5 { // four heroes, and the monsters
		t.Errorf("it showed only %v", seen)
	}
}

func (s *State) figureNamed(key string) Figure {
	for m := range s.livingMonsters() {
		if s.key(m) == key {
			return m
		}
	}
	if h := slices.Index(s.rules.Heroes, key); h >= 0 {
		return Figure(h)
	}
	return TheMonsters
}
