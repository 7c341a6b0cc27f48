package arena

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
)

// ways are where one piece can get to. They spread a whole row of squares at a time.
type ways struct {
	piece   *Piece
	careful bool      // it takes no step that draws a free attack
	open    Squares   // the places that it may pass
	watched Squares   // those beside an enemy, if it is careful
	within  []Squares // the places within no steps, one, two and so on
}

// Straight steps come first, so that of two equal paths the straighter is found.
var headings = [...]grid.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}}

// setOut begins a piece's ways. It passes through its own side, and a flier through anything.
func (s *State) setOut(p *Piece, careful bool) {
	var blocked Squares
	w, walks := &s.ways, !p.has(magic.Flying)
	if walks {
		blocked = s.rules.board.walls
	}
	w.piece, w.careful, w.watched = p, careful, Squares{}
	for i := range s.Pieces {
		o := &s.Pieces[i]
		if !p.opposes(o) {
			continue
		}
		if walks && s.blocks(o, p) {
			blocked.add(o.footprint())
		}
		if careful {
			w.watched.addNear(o.footprint(), 1, p.Side)
		}
	}
	w.open, w.within = blocked.room(p.Side), append(w.within[:0], Squares{})
	w.within[0].add(square(p.At))
}

// spread takes the ways a step further, and reports whether that led anywhere new.
func (s *State) spread() bool {
	w := &s.ways
	steps := len(w.within)
	w.within = append(w.within, w.within[steps-1])
	last, next := &w.within[steps-1], &w.within[steps]
	var above, level, gained uint32
	for y := max(0, w.piece.At.Y-steps) - 1; y < min(Size, w.piece.At.Y+steps+1); y++ {
		var below uint32
		if y+1 < Size {
			below = last[y+1] &^ w.watched[y+1]
		}
		if near := above | level | below; y >= 0 {
			next[y] |= (near | near<<1 | near>>1) & w.open[y]
			gained |= next[y] ^ last[y]
		}
		above, level = level, below
	}
	return w.careful && s.sidle(*last, next) || gained != 0
}

// sidle adds the steps from beside an enemy that draw no free attack, and reports whether there were any.
func (s *State) sidle(from Squares, next *Squares) (some bool) {
	w := &s.ways
	from.keep(&w.watched)
	for c := range from.all {
		for _, step := range headings {
			to := grid.Cell{X: c.X + step.X, Y: c.Y + step.Y}
			if Board.Contains(to) && w.open.Has(to) && !next.Has(to) && s.provoked(w.piece, c, to) == nil {
				next.add(square(to))
				some = true
			}
		}
	}
	return some
}

func (w *ways) reached() Squares { return w.within[len(w.within)-1] }

// explore is the places that a piece can end on within some steps, its own among them.
func (s *State) explore(p *Piece, steps int, careful bool) Squares {
	for s.setOut(p, careful); steps > 0 && s.spread(); {
		steps--
	}
	places, room := s.ways.reached(), s.roomFor(p)
	places.keep(&room)
	return places
}

// seek is those of some places that a piece can get to soonest, if it can within some steps.
func (s *State) seek(p *Piece, goals *Squares, steps int, careful bool) (nearest Squares, found bool) {
	for s.setOut(p, careful); ; steps-- {
		if nearest = s.ways.reached(); nearest.keep(goals) {
			return nearest, true
		} else if steps == 0 || !s.spread() {
			return nearest, false
		}
	}
}

// trace fills s.path with a shortest way to a place that has just been reached.
func (s *State) trace(to grid.Cell) {
	w := &s.ways
	s.path = append(s.path[:0], to)
	for steps := len(w.within) - 2; steps >= 0; steps-- {
		for i := 0; !w.within[steps].Has(to); i++ {
			from := grid.Cell{X: to.X - headings[i].X, Y: to.Y - headings[i].Y}
			if Board.Contains(from) && w.within[steps].Has(from) && (!w.careful || s.provoked(w.piece, from, to) == nil) {
				to, s.path = from, append(s.path, from)
			}
		}
	}
	slices.Reverse(s.path)
}
