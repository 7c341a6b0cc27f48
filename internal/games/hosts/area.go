package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// outline is an area on the map, in real feet. One with no range starts from
// the edge of its maker's space.
func (s *State) outline(by int, d *Deed, aim grid.Cell) grid.Shape {
	f, feet := s.rules.Field, float64(s.rules.Scale.Feet)
	size, point, from := float64(d.Area.Size)/feet, f.Centre(aim), s.place(by)
	near := f.Centre(f.Nearest(from, aim))
	direction := near.Towards(point)
	start := near.Plus(direction, 0.5)
	if d.Range > 0 {
		start = point.Plus(direction, -size/2)
	}
	switch {
	case d.centred():
		return grid.Circle(f.Middle(from), float64(from.Side)/2+size)
	case d.Area.Shape == fifth.Cone:
		return grid.Cone(start, direction, size)
	case d.Area.Shape == fifth.Line:
		return grid.Beam(start, direction, size, float64(max(5, d.Area.Width))/feet)
	case d.Area.Shape != fifth.Cube:
		return grid.Circle(point, size)
	case d.Range == 0:
		return grid.Beam(start, direction, size, size)
	default:
		return grid.Square(point, size)
	}
}

// caught appends the pieces in an area: those in any space that its shape
// overlaps, and always in the one aimed at.
func (s *State) caught(by int, d *Deed, aim grid.Cell, pieces []int) []int {
	f, shape := s.rules.Field, s.outline(by, d, aim)
	spot, extent := grid.Footprint{At: aim, Side: 1}, 2+2*d.Area.Size/s.rules.Scale.Feet+s.place(by).Side
	for i := range s.Pieces {
		p := &s.Pieces[i]
		if !p.OnField() || p.Appointed() || f.Gap(spot, p.Footprint()) > extent {
			continue
		}
		for c := range f.Cells(p.Footprint()) {
			if c == aim || f.Overlaps(&shape, c) {
				pieces = s.catch(by, i, d, pieces)
				break
			}
		}
	}
	return pieces
}

// catch appends a piece in an area, and its commander if the area covers over
// half of its space.
func (s *State) catch(by, on int, d *Deed, pieces []int) []int {
	p := &s.Pieces[on]
	if s.spares(by, on, d) {
		return pieces
	}
	pieces = append(pieces, on)
	ground := float64(p.Width * p.Width * s.rules.Scale.Feet * s.rules.Scale.Feet)
	if p.Unit && p.With != none && mob.Footage(d.Area)*float64(s.Pieces[by].Alive) > ground/2 {
		pieces = append(pieces, p.With)
	}
	return pieces
}

// spares reports whether an area leaves alone a piece that is in it.
func (s *State) spares(by, on int, d *Deed) bool {
	switch {
	case d.spell != nil && d.spell.OnlyType != "" && d.spell.OnlyType != s.kit(on).Type:
		return true
	case d.helps():
		return s.foes(by, on)
	case d.Area.Selective:
		return !s.foes(by, on)
	default:
		return d.Range == 0 && (on == by || on == s.Pieces[by].With)
	}
}

func (s *State) harmsFriend(by, on int, d *Deed) bool { return !d.helps() && !s.foes(by, on) }

// aims lists where an area can usefully be put: on or beside a piece that it is
// meant for, in range and in sight.
func (s *State) aims(by int, d *Deed) []grid.Cell {
	f, from, w := s.rules.Field, s.place(by), &s.scratch
	if w.cells = w.cells[:0]; d.centred() {
		w.cells = append(w.cells, from.At)
		return w.cells
	}
	if w.marked == nil {
		w.marked = make([]bool, f.Len())
	}
	margin := 0
	if 2*d.Area.Size > s.rules.Scale.Feet {
		margin = 2 // it spills out of the space aimed at
	}
	for on := range s.Pieces {
		if !s.suits(by, on, d) {
			continue
		}
		around := s.place(on)
		around.Side += margin
		for c := range f.Cells(around) {
			if f.Contains(c) && !w.marked[f.Index(c)] && s.canAim(from, d, c) {
				w.marked[f.Index(c)] = true
				w.cells = append(w.cells, c)
			}
		}
	}
	for _, c := range w.cells {
		w.marked[f.Index(c)] = false
	}
	w.cells = slices.DeleteFunc(w.cells, func(c grid.Cell) bool {
		w.pieces = s.caught(by, d, c, w.pieces[:0])
		return len(w.pieces) == 0
	})
	return w.cells
}

func (s *State) canAim(from grid.Footprint, d *Deed, c grid.Cell) bool {
	f, spot := s.rules.Field, grid.Footprint{At: c, Side: 1}
	return f.Gap(from, spot) <= s.rules.span(d) && f.Ground(c) != plan.Blocking && f.sees(from, spot)
}

// ticks appends the pieces that the players said were in an area, with any commanders caught too.
func (s *State) ticks(by int, d *Deed, ticked, pieces []int) []int {
	for _, on := range ticked {
		if !slices.Contains(pieces, on) {
			pieces = s.catch(by, on, d, pieces)
		}
	}
	return pieces
}
