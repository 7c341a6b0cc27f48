package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/games/hosts/plan"
)

// With no map the players judge distance and sight, so everything is adjacent
// and in view as far as the rules can tell.

func (s *State) mapped() bool { return s.rules.Field != nil }

// place is where a piece can be reached: an appointed commander is anywhere in the unit.
func (s *State) place(piece int) grid.Footprint {
	p := &s.Pieces[piece]
	if p.Appointed() {
		p = &s.Pieces[p.With]
	}
	return p.Footprint()
}

// gap is the spaces between two pieces: 1 if they are adjacent.
func (s *State) gap(a, b int) int {
	if !s.mapped() {
		return 1
	}
	return s.rules.Field.Gap(s.place(a), s.place(b))
}

// spaces is the greatest gap that a range or reach spans.
func (r *Rules) spaces(feet int) int {
	if r.Rulings.RealRanges {
		return 1 + feet/r.Scale.Feet
	}
	return max(1, r.table().Spaces(feet))
}

// span is the greatest gap at which a deed can be aimed. An area that starts at
// its maker stays in real feet.
func (r *Rules) span(d *resolve.Deed) int {
	if d.Span() == 0 {
		return 1 + (d.Area.Size-1)/r.Scale.Feet
	}
	return r.spaces(d.Span())
}

// sees reports whether a line between the nearest cells, or the middles, is clear.
func (f *Field) sees(a, b grid.Footprint, opaque func(grid.Cell) bool) bool {
	near := f.Nearest(a, b.At)
	return f.Sees(near, f.Nearest(b, near), opaque) || a.Side+b.Side > 2 && f.Sees(a.At, b.At, opaque)
}

func (f *Field) countCrags() {
	across := f.Width + 1
	f.crags = make([]int32, across*(f.Height+1))
	for i := range f.Len() {
		c := f.Cell(i)
		corner := (c.Y+1)*across + c.X + 1
		if f.crags[corner] = f.crags[corner-1] + f.crags[corner-across] - f.crags[corner-across-1]; f.Ground(c) == plan.Blocking {
			f.crags[corner]++
		}
	}
}

func (f *Field) findHavens() {
	f.havens = nil
	for i := range f.Len() {
		if c := f.Cell(i); f.Ground(c).Cover() > 0 || f.Ground(c).Built() {
			f.havens = append(f.havens, c)
		}
	}
}

// open reports whether the rectangle between the middles of two places has no blocking cell, which spares tracing most lines.
func (f *Field) open(a, b grid.Footprint) bool {
	if f.Hexes { // whose lines stray outside it
		return f.crags[len(f.crags)-1] == 0
	}
	left, right, top, bottom, across := min(a.At.X, b.At.X), max(a.At.X, b.At.X)+1, min(a.At.Y, b.At.Y), max(a.At.Y, b.At.Y)+1, f.Width+1
	return f.crags[bottom*across+right]-f.crags[top*across+right] == f.crags[bottom*across+left]-f.crags[top*across+left]
}

// clear reports whether something can be aimed from one place at another. Those on a wall can aim over it, and be aimed at.
func (s *State) clear(a, b grid.Footprint) bool {
	f := s.rules.Field
	screens, there := s.screens()
	if there &= solid | rampart; there&rampart != 0 && (s.manning(a) || s.manning(b) && b.Side > 1) {
		there &^= rampart
	}
	return there == 0 && f.open(a, b) || f.sees(a, b, func(c grid.Cell) bool { return f.Ground(c) == plan.Blocking || screens[f.Index(c)]&there != 0 })
}

// within reports whether one piece has a clear line to another, no longer than a gap.
func (s *State) within(a, b, gap int) bool {
	if !s.mapped() {
		return true
	}
	from, to := s.place(a), s.place(b)
	return s.rules.Field.Gap(from, to) <= gap && s.clear(from, to)
}

func (w *world) Within(a, b, feet int) bool { return w.within(a, b, w.rules.spaces(feet)) }

func (w *world) Close(by, on int, ranged bool) bool {
	if w.mapped() {
		return w.gap(by, on) <= 1
	}
	return !ranged
}

// Flanked is for traits such as Pack Tactics. For a unit they always apply.
func (w *world) Flanked(by, on int, ranged bool) bool {
	switch {
	case w.Pieces[by].Unit:
		return !ranged || !w.rules.Rulings.MeleeAllies
	case !w.mapped():
		return w.Pieces[by].Appointed() && !ranged
	}
	return w.anyPiece(func(ally int) bool {
		return ally != by && ally != on && !w.foes(ally, by) && w.gap(ally, on) <= 1 && w.able(ally)
	})
}

func (w *world) InWater(who int) bool {
	return w.mapped() && w.rules.Field.Ground(w.place(who).At) == plan.Water
}

// cover is what a piece adds to its AC and Dexterity saves. Terrain gives none
// against an enemy that is upon it, but a wall still gives half.
func (s *State) cover(by, piece int, distant bool) int {
	p := &s.Pieces[piece]
	switch {
	case !s.mapped() || p.Work:
		return p.Cover
	case s.manning(s.place(piece)) && (by == none || !s.manning(s.place(by))):
		if distant {
			return plan.HeavyCover.Cover()
		}
		return max(p.Cover, plan.HalfCover.Cover())
	case !distant:
		return p.Cover
	case s.screened(by, piece, covering):
		return plan.HeavyCover.Cover()
	}
	return max(p.Cover, s.rules.Field.Ground(s.place(piece).At).Cover())
}

// pressed reports whether an enemy that can fight is next to a piece.
func (s *State) pressed(piece int) bool {
	return s.mapped() && s.anyPiece(func(other int) bool {
		return s.foes(piece, other) && s.gap(piece, other) <= 1 && s.able(other) && !s.outOfReach(other, piece, s.kit(other).Opportunity)
	})
}

// clearance is the gap from a footprint to the nearest enemy of a side.
func (s *State) clearance(side int, from grid.Footprint) int {
	least := 2 * plan.MaxSide
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.menaces(side) {
			least = min(least, s.rules.Field.Gap(from, p.Footprint()))
		}
	}
	return least
}

// menaces lists the places of those whom a side's clearance is from, until it is next called.
func (s *State) menaces(side int) []grid.Footprint {
	s.scratch.foes = s.scratch.foes[:0]
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.menaces(side) {
			s.scratch.foes = append(s.scratch.foes, p.Footprint())
		}
	}
	return s.scratch.foes
}

// anyWithin reports whether one of some places is no more than a gap from another. It
// moves that one to the front, since the next question is likely to be about a neighbour.
func (f *Field) anyWithin(places []grid.Footprint, from grid.Footprint, gap int) bool {
	for i, place := range places {
		if f.Gap(from, place) <= gap {
			if i > 0 {
				places[0], places[i] = place, places[0]
			}
			return true
		}
	}
	return false
}

// vacant reports whether a piece could be set down with its middle on a cell.
func vacant(f *Field, pieces []Piece, piece int, at grid.Cell) bool {
	want := grid.Footprint{At: at, Side: pieces[piece].Width}
	for c := range f.Cells(want) {
		if !f.Contains(c) || f.Ground(c) == plan.Blocking {
			return false
		}
	}
	for i := range pieces {
		p := &pieces[i]
		if crowds := p.Unit && pieces[piece].Unit || p.Work && p.Side != pieces[piece].Side; i != piece && crowds && p.OnField() && f.Gap(want, p.Footprint()) == 0 {
			return false
		}
	}
	return true
}

func (s *State) vacant(piece int, at grid.Cell) bool {
	return vacant(s.rules.Field, s.Pieces, piece, at)
}
