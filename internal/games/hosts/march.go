package hosts

import (
	"bytes"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// speed is how many spaces a piece can move now.
func (s *State) speed(piece int) int {
	p, speed := &s.Pieces[piece], &s.kit(piece).Speed
	switch {
	case p.Conditions&rooted != 0 || p.Appointed():
		return 0
	case speed.Walk == 0:
		return mob.Spaces(max(speed.Fly, speed.Swim, speed.Burrow))
	default:
		return mob.Spaces(max(speed.Walk, speed.Fly))
	}
}

// stepCost is what it costs to enter some terrain.
func stepCost(speed *fifth.Speed, ground plan.Terrain) int {
	swims := speed.Swim > 0 && ground == plan.Water
	switch {
	case speed.Fly > 0 || swims:
		return 1
	case ground == plan.Blocking, speed.Walk == 0 && speed.Swim > 0:
		return grid.Blocked
	case ground == plan.Difficult || ground == plan.Water:
		return 2
	default:
		return 1
	}
}

// explore finds where a piece can go. A unit files through any gap that fits
// one of its creatures, so only its middle is traced, and all of it must fit
// only where it stops.
func (s *State) explore(piece, budget int, stops []grid.Cell) []grid.Cell {
	f, p, w := s.rules.Field, &s.Pieces[piece], &s.scratch
	w.occupant, w.occupantBefore = s.occupants(piece, w.occupantBefore), w.occupant
	// After an attack the ways are nearly always as they were before it.
	if trip := (trip{p.At, budget, s.kit(piece).Speed}); trip != w.trip || !bytes.Equal(w.occupant, w.occupantBefore) {
		w.trip = trip
		w.search.Run(f.Grid, budget, func(_, to grid.Cell) int {
			cost := stepCost(&trip.speed, f.Ground(to))
			switch other := w.occupant[f.Index(to)]; {
			case other == nobody || trip.speed.Fly > 0 || cost == grid.Blocked:
				return cost
			case other == aFoe:
				return grid.Blocked
			default:
				return 2
			}
		}, p.At)
	}
	for _, c := range w.search.Reached()[1:] {
		if s.room(grid.Footprint{At: c, Side: p.Width}) && s.dares(piece, c) {
			stops = append(stops, c)
		}
	}
	return stops
}

// A trip is all that decides a piece's ways, apart from who is in them.
type trip struct {
	from   grid.Cell
	budget int
	speed  fifth.Speed
}

// An occupant is who stands on a cell, as a moving piece sees it.
type occupant = byte

const (
	nobody occupant = iota
	aFriend
	aFoe
)

// occupants marks the cells of the units that are in a piece's way. Nothing is
// in an individual's.
func (s *State) occupants(piece int, cells []occupant) []occupant {
	f := s.rules.Field
	cells = slices.Grow(cells[:0], f.Len())[:f.Len()]
	clear(cells)
	for i := range s.Pieces {
		if p := &s.Pieces[i]; i != piece && p.Unit && p.OnField() && s.Pieces[piece].Unit {
			who := aFriend
			if s.foes(piece, i) {
				who = aFoe
			}
			for c := range f.Cells(p.Footprint()) {
				cells[f.Index(c)] = who
			}
		}
	}
	return cells
}

func (s *State) room(want grid.Footprint) bool {
	f := s.rules.Field
	for c := range f.Cells(want) {
		if !f.Contains(c) || f.Ground(c) == plan.Blocking || s.scratch.occupant[f.Index(c)] != nobody {
			return false
		}
	}
	return true
}

// dares reports whether a piece may end its move on a cell: the frightened come
// no nearer to what they fear, and the aggressive go no further from the enemy.
func (s *State) dares(piece int, at grid.Cell) bool {
	p := &s.Pieces[piece]
	there := grid.Footprint{At: at, Side: p.Width}
	if s.Turn.Surged && piece == s.active() && s.clearance(p.Side, there) > s.clearance(p.Side, p.Footprint()) {
		return false
	}
	if !p.Conditions.Has(fifth.Frightened) {
		return true
	}
	for i := range s.Afflictions {
		a := &s.Afflictions[i]
		if a.On == piece && a.By != none && a.Conditions.Has(fifth.Frightened) && s.Pieces[a.By].fighting() &&
			s.rules.Field.Gap(there, s.place(a.By)) < s.gap(piece, a.By) {
			return false
		}
	}
	return true
}

// stops is explore for the piece that must decide, worked out once for each position.
func (s *State) stops(piece, budget int) []grid.Cell {
	if !s.mapped() || budget == 0 || s.speed(piece) == 0 {
		return nil
	}
	if w := &s.scratch; !w.searched {
		w.stops, w.searched = s.explore(piece, budget, w.stops[:0]), true
	}
	return s.scratch.stops
}

// march moves a piece, and stops short to let opportunity attacks land.
func (b battle) march(piece int, to grid.Cell, budget int) {
	b.stops(piece, budget)
	p, search := &b.Pieces[piece], &b.scratch.search
	path := search.Path(to, b.scratch.cells[:0])
	b.scratch.cells = path
	own := piece == b.active()
	step := len(path) - 1
	if !own || !b.Turn.Disengaged {
		step = b.firstProvocation(piece, path)
	}
	if step < len(path)-1 {
		// The piece may be astride a friend here, so it waits on the last cell that it fits.
		provoking := step
		for step > 0 && !b.room(grid.Footprint{At: path[step], Side: p.Width}) {
			step--
		}
		spent, _ := search.Cost(path[step])
		b.push(Task{Kind: marching, By: piece, On: b.rules.Field.Index(to), Count: budget - spent})
		b.provoke(piece, path[provoking], path[provoking+1])
	}
	spent, _ := search.Cost(path[step])
	if own {
		b.Turn.Move = budget - spent
	}
	if b.put(piece, path[step]); step > 0 && b.Narrating() {
		b.Say("%s moved to %s.", b.name(piece), path[step])
	}
	if p.Broken && path[step] == to {
		b.leaveIfAtEdge(piece)
	}
}

func (b battle) resumeMarch(t Task) {
	if !b.Pieces[t.By].able() {
		return
	}
	to := b.rules.Field.Cell(t.On)
	if slices.Contains(b.stops(t.By, t.Count), to) {
		b.march(t.By, to, t.Count)
	}
}

// put sets a piece down, with its commander.
func (s *State) put(piece int, at grid.Cell) {
	p := &s.Pieces[piece]
	if p.At = at; p.With != none {
		s.Pieces[p.With].At = at
	}
}

// firstProvocation is the place along a path from which the next step provokes
// an attack, or the path's end.
func (s *State) firstProvocation(piece int, path []grid.Cell) int {
	for step := range len(path) - 1 {
		if s.anyPiece(func(foe int) bool { return s.provokes(piece, foe, path[step], path[step+1]) }) {
			return step
		}
	}
	return len(path) - 1
}

// provokes reports whether a move takes a piece out of a ready enemy's reach.
func (s *State) provokes(piece, foe int, from, to grid.Cell) bool {
	if !s.foes(piece, foe) || !s.threatens(foe, piece) {
		return false
	}
	k, width, theirs := s.kit(foe), s.Pieces[piece].Width, s.place(foe)
	reach := s.rules.spaces(k.deeds[k.opportunity].Range)
	return s.rules.Field.Gap(grid.Footprint{At: from, Side: width}, theirs) <= reach &&
		s.rules.Field.Gap(grid.Footprint{At: to, Side: width}, theirs) > reach
}

// threatens reports whether a piece could make an opportunity attack on another.
func (s *State) threatens(foe, piece int) bool {
	p := &s.Pieces[foe]
	return p.canReact() && s.kit(foe).opportunity != none && !s.charmedBy(foe, piece) &&
		!p.Conditions.Has(fifth.Blinded) && !s.Pieces[piece].Conditions.Has(fifth.Invisible)
}

func (b battle) provoke(piece int, from, to grid.Cell) {
	for foe := range b.Pieces {
		if b.provokes(piece, foe, from, to) {
			b.seizeOpportunity(foe, piece)
		}
	}
}

func (b battle) seizeOpportunity(foe, piece int) {
	b.Pieces[foe].Reacted = true
	b.push(Task{Kind: declaring, By: foe, On: piece, Deed: b.kit(foe).opportunity})
	b.report(plain, "%s provoked an opportunity attack from %s.", piece, foe)
}

// flee is a broken unit's turn: it gets as far from the enemy as it can. If its
// action is left it dashes, or dodges if it has nowhere to go.
func (b battle) flee(unit int) {
	p, acted := &b.Pieces[unit], b.Turn.Acted
	b.Turn.Acted, b.Turn.Ran = true, true
	if p.Running++; !b.mapped() {
		return
	}
	budget := b.Turn.Move
	if !acted {
		budget += b.speed(unit)
	}
	best, farthest := p.At, b.clearance(p.Side, p.Footprint())
	for _, c := range b.stops(unit, budget) {
		if gap := b.clearance(p.Side, grid.Footprint{At: c, Side: p.Width}); gap > farthest {
			best, farthest = c, gap
		}
	}
	if best != p.At {
		b.march(unit, best, budget)
		return
	}
	if b.speed(unit) > 0 && b.leaveIfAtEdge(unit) || acted {
		return
	}
	p.Dodging = true
	b.report(plain, "%s had nowhere to run, and dodged.", unit)
}

func (b battle) leaveIfAtEdge(unit int) bool {
	f := b.rules.Field
	for c := range f.Cells(b.Pieces[unit].Footprint()) {
		if f.OnEdge(c) {
			b.quitField(unit)
			return true
		}
	}
	return false
}

// quitField takes a broken unit out of play. Its commander, who is never
// broken, stays behind.
func (b battle) quitField(unit int) {
	b.remove(unit, Fled)
	b.record(FledField, unit, none)
	b.report(game.Bad, "%s fled the field.", unit)
}
