package arena

import (
	"testing"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// TestWaysAgreeWithASearchSquareBySquare looks at every piece that is left at the end of some matches.
func TestWaysAgreeWithASearchSquareBySquare(t *testing.T) {
	const steps = 7
	var search grid.Search
	large := 0
	rules := gametest.Start(t, Game, game.Values{"map": "ruins", "refill": "fast"}, nil).Rules
	matches(rules, 20, func(game.Seat, game.Move) bool { return true }, func(s *State) {
		for i := range 2 * len(s.Pieces) {
			p, careful := &s.Pieces[i/2], i%2 == 1
			if !p.alive() {
				continue
			}
			large += game.OneIf(p.Side > 1)
			taken, blocked := s.taken(p), s.rules.board.walls
			for j := range s.Pieces {
				if o := &s.Pieces[j]; p.opposes(o) {
					blocked.add(o.footprint())
				}
			}
			step := func(from, to grid.Cell) int {
				passes := within(p.on(to), 0) && (p.has(magic.Flying) || !blocked.touches(p.on(to)))
				return game.OneIf(passes && (!careful || s.provoked(from, to) == nil))
			}
			places := s.explore(p, steps, careful)
			search.Run(Board, steps, step, p.At)
			for index := range Board.Len() {
				c := Board.Cell(index)
				cost, reached := search.Cost(c)
				if want := reached && !taken.touches(p.on(c)); places.Has(c) != want {
					t.Fatalf("%s at %s, careful %t: whether it can end on %s should be %t", s.title(p), p.At, careful, c, want)
				} else if !want {
					continue
				}
				s.trace(c)
				walked := 0
				for k := 1; k < len(s.path); k++ {
					walked += step(s.path[k-1], s.path[k]) * Board.Distance(s.path[k-1], s.path[k])
				}
				if walked != cost || len(s.path) != cost+1 || s.path[0] != p.At {
					t.Fatalf("%s at %s, careful %t: %v is not a way of %d steps", s.title(p), p.At, careful, s.path, cost)
				}
			}
		}
	})
	if large == 0 {
		t.Error("no large piece was tried")
	}
}
