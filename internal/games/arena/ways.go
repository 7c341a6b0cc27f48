package arena

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
)

// ways are where one piece can get to. They spread a whole row of squares at a time.
type ways struct {
	outset
	piece   *Piece
	steps   int       // so far
	open    Squares   // the places that it may pass
	room    Squares   // those that it may end on
	watched Squares   // those beside an enemy
	within  []Squares // those within no steps, one, two and so on
}

// An outset is all that ways depend on, unless they are careful.
type outset struct {
	from    grid.Footprint
	blocked Squares
	careful bool // they take no step that draws a free attack
}

// Straight steps come first, so that of two equal paths the straighter is found.
var headings = [...]grid.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}}

// setOut begins a piece's ways. It passes through its own side, and a flier through anything.
func (s *State) setOut(p *Piece, careful bool) {
	var blocked Squares
	w, taken, walks := &s.ways, s.rules.board.walls, !p.has(magic.Flying)
	if walks {
		blocked = taken
	}
	w.piece, w.watched = p, Squares{}
	for i := range s.Pieces {
		o := &s.Pieces[i]
		if o == p || !o.alive() {
			continue
		}
		if taken.add(o.footprint()); p.opposes(o) {
			if w.watched.addNear(o.footprint(), 1, p.Side); walks && s.blocks(o, p) {
				blocked.add(o.footprint())
			}
		}
	}
	w.room, w.steps = taken.room(p.Side), 0
	// A march is explored when it is chosen and again when it is made.
	if start := (outset{p.footprint(), blocked, careful}); start != w.outset || careful {
		w.outset, w.open, w.within = start, blocked.room(p.Side), append(w.within[:0], Squares{})
		w.within[0].put(p.At)
	}
}

// spread takes the ways a step further, and reports whether that led anywhere new.
func (s *State) spread() bool {
	w := &s.ways
	if w.steps++; w.steps < len(w.within) {
		return w.within[w.steps] != w.within[w.steps-1]
	}
	steps := w.steps
	w.within = append(w.within, w.within[steps-1])
	last, next := &w.within[steps-1], &w.within[steps]
	from := last
	if w.careful {
		from = new(last.without(&w.watched))
	}
	top, bottom := max(0, w.piece.At.Y-steps), min(Size-1, w.piece.At.Y+steps)
	above, level, gained := uint32(0), from[top], uint32(0)
	for y := top; y <= bottom; y++ {
		below := from[min(y+1, Size-1)]
		near := above | level | below
		fresh := (near | near<<1 | near>>1) & w.open[y] &^ next[y]
		next[y], gained, above, level = next[y]|fresh, gained|fresh, level, below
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
			if Board.Contains(to) && w.open.Has(to) && !next.Has(to) && s.provoked(c, to) == nil {
				next.put(to)
				some = true
			}
		}
	}
	return some
}

// explore is the places that a piece can end on within some steps, its own among them.
func (s *State) explore(p *Piece, steps int, careful bool) Squares {
	for s.setOut(p, careful); steps > 0 && s.spread(); {
		steps--
	}
	places := *s.ways.reached()
	places.keep(&s.ways.room)
	return places
}

func (w *ways) reached() *Squares { return &w.within[w.steps] }

// seek is those of some places that a piece can soonest end on, if it can within some steps.
func (s *State) seek(p *Piece, goals Squares, steps int) (nearest Squares, found bool) {
	s.setOut(p, false)
	for goals.keep(&s.ways.room); ; steps-- {
		if nearest = goals; nearest.keep(s.ways.reached()) {
			return nearest, true
		} else if steps == 0 || !s.spread() {
			return nearest, false
		}
	}
}

// findWay fills s.path with a shortest way to a place, if the piece's move allows one.
func (s *State) findWay(p *Piece, to grid.Cell, careful bool) {
	s.setOut(p, careful)
	for steps := s.stepsLeft(p); !s.ways.reached().Has(to); steps-- {
		if steps == 0 || !s.spread() {
			return
		}
	}
	s.trace(to)
}

// trace fills s.path with a shortest way to a place that has just been reached.
func (s *State) trace(to grid.Cell) {
	w := &s.ways
	s.path = append(s.path[:0], to)
	for steps := w.steps - 1; steps >= 0; steps-- {
		for i := 0; !w.within[steps].Has(to); i++ {
			from := grid.Cell{X: to.X - headings[i].X, Y: to.Y - headings[i].Y}
			if Board.Contains(from) && w.within[steps].Has(from) && (!w.careful || s.provoked(from, to) == nil) {
				to, s.path = from, append(s.path, from)
			}
		}
	}
	slices.Reverse(s.path)
}
