package hosts

import (
	"math"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
)

// zoneShape is a zone on the map, with the space that always counts as in it.
func (s *State) zoneShape(z *resolve.Lasting) (grid.Shape, grid.Cell) {
	f := s.rules.Field
	if z.On != none {
		return s.aura(z.Extent(), s.place(z.On)), s.place(z.On).At
	}
	if z.Deed().Centred() {
		return s.aura(z.Extent(), grid.Footprint{At: f.Cell(z.Place.At), Side: 1}), f.Cell(z.Place.At)
	}
	return s.outline(z.Extent(), z.Deed().Span() > 0, z.Place), f.Cell(z.Place.At)
}

// Covers follows the author's rules for areas: any part of a unit will do, and
// its commander is in it too if it covers over half of the unit's space.
func (w *world) Covers(z *resolve.Lasting, who int) (inside, known bool) {
	p := &w.Pieces[who]
	switch {
	case !w.mapped():
		return false, false
	case z.On == who:
		return true, true
	case p.Work || p.Appointed() && !w.blankets(z.Extent(), z.Count, p.With):
		return false, true
	case z.On != none && p.With == z.On && z.Baneful():
		return false, true // its maker keeps it clear of their own
	}
	return w.inZone(z, w.place(who)), true
}

// inZone reports whether a zone touches a place. Most are too far off to need its shape.
func (s *State) inZone(z *resolve.Lasting, place grid.Footprint) bool {
	from := s.middle(z)
	if z.On != none {
		from = s.place(z.On)
	}
	if z.Deed().Centred() && s.rules.Field.Gap(from, place) > from.Side+1+2*z.Extent().Size/s.rules.Scale.Feet {
		return false
	}
	shape, aim := s.zoneShape(z)
	return s.rules.Field.touches(&shape, aim, place)
}

func (w *world) Near(z *resolve.Lasting, who, feet int) bool {
	return w.near(z, who, w.rules.spaces(feet))
}

func (s *State) near(z *resolve.Lasting, piece, gap int) bool {
	return !s.mapped() || s.rules.Field.Gap(s.middle(z), s.place(piece)) <= gap
}

func (s *State) middle(z *resolve.Lasting) grid.Footprint {
	return grid.Footprint{At: s.rules.Field.Cell(z.Place.At), Side: 1}
}

// origin is where a choice's distances are reckoned from.
func (s *State) origin(by int, c resolve.Choice) grid.Footprint {
	if z := s.Fight.Origin(c); z != nil {
		return s.middle(z)
	}
	return s.place(by)
}

func (w *world) Meets(z *resolve.Lasting, c resolve.Choice, at resolve.Place) (meets, known bool) {
	if !w.mapped() {
		return false, false
	}
	f, area := w.rules.Field, w.outline(c.Area(), c.Deed.Span() > 0, at)
	shape, middle := w.zoneShape(z)
	for cell := range f.Under(&area) {
		if cell == middle || f.Overlaps(&shape, cell) {
			return true, true
		}
	}
	return false, true
}

// Drift moves a zone as a creature is moved, and no further than the map's edge.
func (w *world) Drift(z *resolve.Lasting, feet int) resolve.Place {
	if !w.mapped() {
		return z.Place
	}
	f := w.rules.Field
	at := f.Centre(f.Cell(z.Place.At))
	away := f.Middle(w.place(z.Maker)).Towards(at)
	if to := f.CellAt(at.Plus(away, math.Ceil(float64(feet)/float64(w.rules.Scale.Feet)))); f.Contains(to) {
		return resolve.Place{At: f.Index(to), From: z.Place.At}
	}
	return z.Place
}

// zoneCells yields the spaces of each zone that does something to the ground.
func (s *State) zoneCells(yield func(*resolve.Lasting, int) bool) {
	f := s.rules.Field
	for i := range s.Fight.Lasting {
		z := &s.Fight.Lasting[i]
		if z.Kind != resolve.Zone || z.Ground() == 0 {
			continue
		}
		shape, aim := s.zoneShape(z)
		for c := range f.Under(&shape) {
			if c != aim && !yield(z, f.Index(c)) {
				return
			}
		}
		if !yield(z, f.Index(aim)) {
			return
		}
	}
}

// A screen is what stands on a space in the way of sight and shots.
type screen = byte

const (
	solid screen = 1 << iota
	opaque
	covering
	windy
	dark
	rampart // a wall or a gate that still stands
)

var screenOf = [...]screen{fifth.Solid: solid, fifth.Opaque: opaque, fifth.Covering: covering, fifth.Windy: windy}

// screens has one for each space, and all the kinds that there are. It is worked out once for each position.
func (s *State) screens() ([]screen, screen) {
	w := &s.scratch
	if w.surveyed || !s.mapped() {
		return w.screens, w.anyScreen
	}
	f := s.rules.Field
	if w.anyScreen != 0 || len(w.screens) == 0 {
		w.screens = slices.Grow(w.screens[:0], f.Len())[:f.Len()]
		clear(w.screens)
	}
	w.surveyed, w.anyScreen = true, 0
	for z, cell := range s.zoneCells {
		for obstacle := range z.Ground().All() {
			kind := screenOf[obstacle]
			if kind == opaque && z.Dark() {
				kind = dark
			}
			w.screens[cell] |= kind
			w.anyScreen |= kind
		}
	}
	for i := 0; f.fortified && i < len(s.Pieces); i++ {
		if p := &s.Pieces[i]; p.Work && p.fighting() && f.Ground(p.At).Built() {
			w.screens[f.Index(p.At)] |= rampart
			w.anyScreen |= rampart
		}
	}
	return w.screens, w.anyScreen
}

// screened reports whether a kind of screen stands between two pieces.
func (s *State) screened(a, b int, kind screen) bool {
	_, there := s.screens() // most battles have none
	return there&kind != 0 && a != none && s.parted(s.place(a), s.place(b), kind)
}

// parted is screened, for two places.
func (s *State) parted(a, b grid.Footprint, kind screen) bool {
	screens, there := s.screens()
	f := s.rules.Field
	return there&kind != 0 && !f.sees(a, b, func(c grid.Cell) bool { return screens[f.Index(c)]&kind != 0 })
}

func (w *world) Veiled(a, b int) bool {
	return w.screened(a, b, opaque) || w.screened(a, b, dark) && !w.Fight.PiercesDarkness(a, b)
}

// ambush is the first step along a path that takes a piece into a zone which does something to it, or the path's end.
func (s *State) ambush(piece int, path []grid.Cell) int {
	first, width := len(path)-1, s.Pieces[piece].Width
	for i := range s.Fight.Lasting {
		z := &s.Fight.Lasting[i]
		if z.Kind != resolve.Zone || z.On == piece || !z.Ambushes() || !s.Fight.Hinders(z, piece) {
			continue
		}
		shape, aim := s.zoneShape(z)
		inside := func(step int) bool {
			return s.rules.Field.touches(&shape, aim, grid.Footprint{At: path[step], Side: width})
		}
		for step := 1; step < first; step++ {
			if inside(step) && (z.Pricks() || !inside(step-1)) && s.room(grid.Footprint{At: path[step], Side: width}) {
				first = step
			}
		}
	}
	return first
}

// perilous reports whether a piece would be in a harmful zone with its middle on a cell.
func (s *State) perilous(piece int, at grid.Cell) bool {
	for i := range s.Fight.Lasting {
		if z := &s.Fight.Lasting[i]; z.Kind == resolve.Zone && z.On != piece && z.Baneful() && s.Fight.Hinders(z, piece) && s.inZone(z, grid.Footprint{At: at, Side: s.Pieces[piece].Width}) {
			return true
		}
	}
	return false
}
