package hosts

import (
	"math"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// Move is movement that an ability gives or forces. Its feet become spaces as speed's do.
func (w *world) Move(who, from int, way fifth.Way, feet int) {
	p, spaces := &w.Pieces[who], max(1, w.rules.table().Spaces(feet))
	carried := way == fifth.Teleports || way == fifth.Follows || feet == fifth.MaxFeet
	if p.Appointed() && carried && way != fifth.Teleports && way != fifth.Swaps {
		w.leave(who)
	}
	switch w.forget(); {
	case !w.mapped():
		if w.Narrating() && feet < fifth.MaxFeet {
			w.Say("%s: %s.", w.name(who), game.Name(fifth.Move{Way: way, Feet: feet}.String()))
		}
	case way == fifth.Teleports:
		w.push(Task{Kind: teleporting, By: who, Count: min(spaces, maxReach)})
	case p.Appointed(): // it stays somewhere in its unit's space
	case way == fifth.Freely || way == fifth.AtAnEnemy:
		if w.speed(who) == 0 {
			return
		}
		if who != w.active() || w.Turn.Phase != acting {
			w.push(Task{Kind: striding, By: who, Count: spaces})
			return
		}
		w.Turn.Move += spaces
		w.Turn.Surged = w.Turn.Surged || way == fifth.AtAnEnemy
	case way == fifth.Swaps:
		w.swap(who, from)
	case carried:
		if at, ok := w.nearestRoom(who, w.place(from).At); ok && at != p.At {
			w.shift(who, at)
		}
	case way == fifth.Pushed || way == fifth.Pulled:
		w.shove(who, from, way, spaces)
	default:
		w.drive(who, from, way, spaces)
	}
}

// shove moves a piece in a straight line, until something is in the way.
func (b battle) shove(piece, from int, way fifth.Way, spaces int) {
	f, p, source := b.rules.Field, &b.Pieces[piece], b.place(from)
	start := f.Centre(p.At)
	direction := f.Centre(source.At).Towards(start)
	if way == fifth.Pulled {
		spaces, direction = min(spaces, f.Gap(source, p.Footprint())-1), start.Towards(f.Centre(source.At))
	}
	to := p.At
	for length := 1.0; ; length += 0.5 {
		next := f.CellAt(start.Plus(direction, length))
		if f.Distance(p.At, next) > spaces || length > float64(2*spaces) || !b.vacant(piece, next) || b.barred(piece, next) {
			break
		}
		to = next
	}
	if to != p.At {
		b.shift(piece, to)
	}
}

// barred reports whether a zone keeps a piece out of a cell.
func (s *State) barred(piece int, at grid.Cell) bool {
	for z, cell := range s.zoneCells {
		if cell == s.rules.Field.Index(at) && z.Ground().Has(fifth.Impassable) && s.Fight.Hinders(z, piece) {
			return true
		}
	}
	return false
}

// swap has two pieces change places, if each fits in the other's.
func (b battle) swap(piece, other int) {
	here, there := b.Pieces[piece].At, b.Pieces[other].At
	b.put(piece, there)
	if b.put(other, here); b.Pieces[other].Appointed() || !b.vacant(piece, there) || !b.vacant(other, here) {
		b.put(piece, here)
		b.put(other, there)
		return
	}
	b.shift(piece, there)
	b.shift(other, here)
}

// shift sets a piece down somewhere else, provoking nobody.
func (b battle) shift(piece int, to grid.Cell) {
	if piece == b.active() {
		b.Turn.From = 0 // its run is broken
	}
	if b.put(piece, to); b.Narrating() {
		b.Say("%s: now at %s.", b.name(piece), to)
	}
	b.moved(piece, 0)
}

// drive makes a piece walk away from another, towards it, or towards one of the map's corners at random.
func (b battle) drive(piece, from int, way fifth.Way, spaces int) {
	f, p, goal := b.rules.Field, &b.Pieces[piece], b.place(from)
	if way == fifth.Wanders {
		angle := float64(b.Sum(game.Roll{Owner: b.owner(piece), Count: 1, Sides: 8, Why: "%s: which way", Who: p.Name})) * math.Pi / 4
		goal = grid.Footprint{At: f.CellAt(f.Centre(p.At).Plus(grid.Point{X: math.Cos(angle), Y: math.Sin(angle)}, float64(2*spaces))), Side: 1}
	}
	merit := func(c grid.Cell) int {
		gap := f.Gap(grid.Footprint{At: c, Side: p.Width}, goal)
		if way == fifth.Flees {
			return gap
		}
		return -max(1, gap)
	}
	best := p.At
	for _, c := range b.stops(piece, spaces) {
		if merit(c) > merit(best) {
			best = c
		}
	}
	if best != p.At {
		b.march(piece, best, spaces)
	}
}

// landings lists where a piece can teleport to.
func (s *State) landings(piece, spaces int) []grid.Cell {
	f, w, from := s.rules.Field, &s.scratch, s.Pieces[piece].At
	w.cells = w.cells[:0]
	for c := range f.Cells(grid.Footprint{At: from, Side: 1 + 2*spaces}) {
		if c != from && f.Contains(c) && s.vacant(piece, c) {
			w.cells = append(w.cells, c)
		}
	}
	return w.cells
}

// nearestRoom is the cell closest to another on which a piece can be set down.
func (s *State) nearestRoom(piece int, near grid.Cell) (grid.Cell, bool) {
	f := s.rules.Field
	for ring := range maxReach {
		for c := range f.Cells(grid.Footprint{At: near, Side: 1 + 2*ring}) {
			if f.Contains(c) && f.Distance(c, near) == ring && s.vacant(piece, c) {
				return c, true
			}
		}
	}
	return near, false
}
