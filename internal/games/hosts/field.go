package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/games/hosts/mob"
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
	return max(1, mob.Spaces(feet))
}

// span is the greatest gap at which a deed can be aimed. An area that starts at
// its maker stays in real feet.
func (r *Rules) span(d *Deed) int {
	if d.Range == 0 {
		return 1 + (d.Area.Size-1)/r.Scale.Feet
	}
	return r.spaces(d.LongRange)
}

// sees reports whether a line between the nearest cells, or the middles, is clear.
func (f *Field) sees(a, b grid.Footprint) bool {
	if !f.walled {
		return true
	}
	opaque := func(c grid.Cell) bool { return f.Ground(c) == plan.Blocking }
	near := f.Nearest(a, b.At)
	return f.Sees(near, f.Nearest(b, near), opaque) || a.Side+b.Side > 2 && f.Sees(a.At, b.At, opaque)
}

// within reports whether one piece has a clear line to another, no longer than a gap.
func (s *State) within(a, b, gap int) bool {
	if !s.mapped() {
		return true
	}
	f, from, to := s.rules.Field, s.place(a), s.place(b)
	return f.Gap(from, to) <= gap && f.sees(from, to)
}

// cover is what a piece adds to its AC and Dexterity saves. Terrain gives none
// against an enemy that is upon it.
func (s *State) cover(piece int, distant bool) int {
	cover := s.Pieces[piece].Cover
	if s.mapped() && distant {
		cover = max(cover, s.rules.Field.Ground(s.place(piece).At).Cover())
	}
	return cover
}

// pressed reports whether an enemy that can fight is next to a piece.
func (s *State) pressed(piece int) bool {
	return s.mapped() && s.anyPiece(func(other int) bool {
		return s.foes(piece, other) && s.Pieces[other].able() && s.gap(piece, other) <= 1
	})
}

// clearance is the gap from a footprint to the nearest enemy of a side.
func (s *State) clearance(side int, from grid.Footprint) int {
	least := 2 * plan.MaxSide
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.Side != side && p.fighting() && !p.Appointed() {
			least = min(least, s.rules.Field.Gap(from, p.Footprint()))
		}
	}
	return least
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
		if p := &pieces[i]; i != piece && p.Unit && pieces[piece].Unit && p.OnField() && f.Gap(want, p.Footprint()) == 0 {
			return false
		}
	}
	return true
}
