package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// placed is an aim as abilities remember it: the cell, and the nearest of its maker's.
func (s *State) placed(by int, aim grid.Cell) resolve.Place {
	if f := s.rules.Field; f != nil {
		return resolve.Place{At: f.Index(aim), From: f.Index(f.Nearest(s.place(by), aim))}
	}
	return resolve.Place{}
}

// outline is an area on the map, in real feet. One with no range starts from
// the edge of its maker's space.
func (s *State) outline(area fifth.Area, ranged bool, at resolve.Place) grid.Shape {
	f, feet := s.rules.Field, float64(s.rules.Scale.Feet)
	size, width, point, near := float64(area.Size)/feet, float64(max(5, area.Width))/feet, f.Centre(f.Cell(at.At)), f.Centre(f.Cell(at.From))
	direction := near.Towards(point)
	start := near.Plus(direction, 0.5)
	if ranged {
		start = point.Plus(direction, -size/2)
	}
	switch {
	case area.Shape == fifth.Cone:
		return grid.Cone(start, direction, size)
	case area.Shape == fifth.Line:
		return grid.Beam(start, direction, size, width)
	case area.Shape == fifth.Wall:
		return grid.Beam(point.Plus(direction, -min(width, 5/feet)/2), direction, width, size)
	case area.Shape != fifth.Cube:
		return grid.Circle(point, size)
	case !ranged:
		return grid.Beam(start, direction, size, size)
	default:
		return grid.Square(point, size)
	}
}

// aura is a sphere round a piece. Round one space it touches all that are beside it, as a reach of 5 feet does.
func (s *State) aura(area fifth.Area, around grid.Footprint) grid.Shape {
	const pastTheCorners = 0.75
	return grid.Circle(s.rules.Field.Middle(around), max(pastTheCorners, float64(around.Side)/2+float64(area.Size)/float64(s.rules.Scale.Feet)))
}

// spread is where a choice's area falls when it is aimed at a cell.
func (s *State) spread(by int, c resolve.Choice, aim grid.Cell) grid.Shape {
	if c.Deed.Centred() {
		return s.aura(c.Area(), s.place(by))
	}
	return s.outline(c.Area(), c.Deed.Span() > 0, s.placed(by, aim))
}

// touches reports whether a shape overlaps any space of a footprint. The one aimed at always counts.
func (f *Field) touches(shape *grid.Shape, aim grid.Cell, place grid.Footprint) bool {
	for c := range f.Cells(place) {
		if c == aim || f.Overlaps(shape, c) {
			return true
		}
	}
	return false
}

// caught appends the pieces that an area affects. A conjured wall stops it.
func (s *State) caught(by int, c resolve.Choice, aim grid.Cell, pieces []int) []int {
	f, shape, area := s.rules.Field, s.spread(by, c, aim), c.Area()
	spot, extent := grid.Footprint{At: aim, Side: 1}, 2+2*max(area.Size, area.Width)/s.rules.Scale.Feet+s.place(by).Side
	if shape.Sides == 0 && !c.Deed.Centred() {
		extent = 1 + int(2*shape.Radius)
	}
	start := spot
	if c.Deed.Span() == 0 {
		start = s.place(by)
	}
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.OnField() && !p.Appointed() && f.Gap(spot, p.Footprint()) <= extent && f.touches(&shape, aim, p.Footprint()) &&
			(p.Work || !s.parted(start, p.Footprint(), solid)) {
			pieces = s.catch(by, i, c, pieces)
		}
	}
	return pieces
}

// catch appends a piece in an area, and its commander if the area covers enough of its space.
func (s *State) catch(by, on int, c resolve.Choice, pieces []int) []int {
	p := &s.Pieces[on]
	if !s.spares(by, on, c) {
		pieces = append(pieces, on)
	}
	if p.Unit && p.With != none && (s.blankets(c.Area(), s.Pieces[by].Alive, on) || p.With == by && c.Deed.Helps) && !s.spares(by, p.With, c) {
		pieces = append(pieces, p.With)
	}
	return pieces
}

// blankets reports whether some makers' areas cover enough of a unit's space.
func (s *State) blankets(area fifth.Area, makers, unit int) bool {
	side := s.Pieces[unit].Width * s.rules.Scale.Feet
	return mob.Footage(area)*float64(max(1, makers)) > float64(side*side*s.rules.table().Blanket)/100
}

// spares reports whether an area leaves alone a piece that is in it. Its maker
// can keep one that starts from it clear of its own unit or commander.
func (s *State) spares(by, on int, c resolve.Choice) bool {
	d := c.Deed
	return !s.Fight.Catches(by, on, c) || d.Span() == 0 && !d.Helps && on == s.Pieces[by].With || s.Pieces[on].Work && (d.Helps || !s.foes(by, on))
}

func (s *State) harmsFriend(by, on int, c resolve.Choice) bool {
	return !c.Deed.Helps && !s.foes(by, on)
}

// pinpoint reports whether a choice falls only on the piece or the space that it is aimed at.
func (s *State) pinpoint(c resolve.Choice) bool {
	return !c.Deed.HasArea() || s.mapped() && 2*c.Area().Size <= s.rules.Scale.Feet
}

// aims lists where an area can usefully be put, in range and in sight: on or
// beside a piece that it is meant for, or anywhere if it stays.
func (s *State) aims(by int, c resolve.Choice) []grid.Cell {
	f, from, w, d := s.rules.Field, s.origin(by, c), &s.scratch, c.Deed
	if w.cells = w.cells[:0]; d.Centred() {
		w.cells = append(w.cells, from.At)
		return w.cells
	}
	if w.marked == nil {
		w.marked = make([]bool, f.Len())
	}
	mark := func(around grid.Footprint) {
		for cell := range f.Cells(around) {
			if f.Contains(cell) && !w.marked[f.Index(cell)] && s.canAim(from, d, cell) {
				w.marked[f.Index(cell)] = true
				w.cells = append(w.cells, cell)
			}
		}
	}
	margin := 0
	if !s.pinpoint(c) {
		margin = 2
	}
	for on := range s.Pieces {
		if around := s.place(on); s.Fight.Suits(by, on, c) {
			around.Side += margin
			mark(around)
		}
	}
	if d.Lingers() {
		mark(grid.Footprint{At: from.At, Side: from.Side + 2*min(s.rules.span(d), maxReach)})
	}
	for _, cell := range w.cells {
		w.marked[f.Index(cell)] = false
	}
	return w.cells
}

func (s *State) catchesAny(by int, c resolve.Choice, aim grid.Cell) bool {
	s.scratch.pieces = s.caught(by, c, aim, s.scratch.pieces[:0])
	return len(s.scratch.pieces) > 0
}

// maxReach is how many spaces away an empty space is offered, for a zone or a teleport.
const maxReach = 24

func (s *State) canAim(from grid.Footprint, d *resolve.Deed, c grid.Cell) bool {
	f, spot := s.rules.Field, grid.Footprint{At: c, Side: 1}
	return f.Gap(from, spot) <= s.rules.span(d) && f.Ground(c) != plan.Blocking && s.clear(from, spot)
}

// ticks appends the pieces that the players said were in an area, with any commanders caught too.
func (s *State) ticks(by int, c resolve.Choice, ticked, pieces []int) []int {
	for _, on := range ticked {
		if !slices.Contains(pieces, on) {
			pieces = s.catch(by, on, c, pieces)
		}
	}
	return pieces
}

// Around is for an area that no player aims. With no map it falls only on whom it is aimed at.
func (w *world) Around(by int, d *resolve.Deed, at int, pieces []int) ([]int, resolve.Place) {
	c, aim := resolve.Choice{Deed: d, Via: d}, w.place(at).At
	if w.mapped() {
		return w.caught(by, c, aim, pieces), w.placed(by, aim)
	}
	if w.Narrating() {
		w.Say("%s: apply %s to any others within %d ft.", w.name(by), game.Name(d.Name), d.Area.Size).In(game.Manual)
	}
	return w.catch(by, at, c, pieces), resolve.Place{}
}
