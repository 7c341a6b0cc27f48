package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/games/hosts/plan"
)

// ways is the last search for where a piece can go, with all that it went by.
type ways struct {
	grid.Flood
	trip              trip
	obstacles, before []obstacle
	occupant          []occupant // for each cell
	tolls             []uint8    // likewise
	bare              map[gait][]uint8
}

// A trip is all that decides a piece's ways, apart from what is in them.
type trip struct {
	from   grid.Cell
	budget int
	gait
}

// A gait is how a piece gets over the ground.
type gait struct{ walks, flies, swims, climbs, sureFooted, phasing bool }

func gaitOf(speed fifth.Speed) gait {
	return gait{walks: speed.Walk > 0, flies: speed.Fly > 0, swims: speed.Swim > 0, climbs: speed.Climb > 0}
}

// stepCost is what it costs to enter some terrain.
func (g gait) stepCost(ground plan.Terrain) uint8 {
	switch {
	case g.flies || g.swims && ground == plan.Water:
		return 1
	case ground == plan.Blocking, !g.walks && g.swims:
		return grid.Blocked
	case ground == plan.Difficult || ground == plan.Water || ground == plan.Wall:
		return 2
	default:
		return 1
	}
}

// toll is stepCost with the piece's knacks, and what is on the cell.
func (g gait) toll(ground plan.Terrain, in occupant) uint8 {
	cost := g.stepCost(ground)
	switch {
	case in&aBarrier != 0:
		return grid.Blocked
	case g.flies:
		return 1
	case g.phasing && (cost == grid.Blocked || in&(aFoe|aWall) != 0):
		return 2
	case cost == grid.Blocked || in&aFoe != 0 || in&aWall != 0 && !g.climbs:
		return grid.Blocked
	case in&aWall != 0 || in&aMire != 0 && !g.sureFooted:
		return 4
	case in&aFriend != 0 || in != 0 && !g.sureFooted:
		return 2
	case g.sureFooted:
		return 1
	}
	return cost
}

// bareTolls is a gait's for each cell of the map with nothing on it. It is shared.
func (s *State) bareTolls(g gait) []uint8 {
	w := &s.scratch.ways
	tolls, known := w.bare[g]
	if !known {
		tolls = []uint8(s.rules.Field.Terrain)
		for cell, ground := range tolls {
			tolls[cell] = g.toll(plan.Terrain(ground), 0)
		}
		w.bare[g] = tolls
	}
	return tolls
}

// explore finds where a piece can go. A unit files through any gap that fits
// one of its creatures, so only its middle is traced, and all of it must fit
// only where it stops.
func (s *State) explore(piece, budget int, stops []grid.Cell) []grid.Cell {
	f, p, w := s.rules.Field, &s.Pieces[piece], &s.scratch.ways
	t := trip{p.At, budget, gaitOf(s.Fight.DrivenSpeed(piece))}
	t.sureFooted, t.phasing = s.Fight.Has(piece, fifth.SureFooted), s.Fight.Has(piece, fifth.Phasing)
	t.swims = t.swims || t.walks && s.Fight.Has(piece, fifth.WalksOnWater)
	w.obstacles, w.before = s.obstacles(piece, w.before[:0]), w.obstacles
	// After an attack the ways are nearly always as they were before it.
	if t != w.trip || !slices.Equal(w.obstacles, w.before) {
		w.trip, w.tolls = t, refill(w.tolls, s.bareTolls(t.gait))
		w.occupant = slices.Grow(w.occupant[:0], f.Len())[:f.Len()]
		clear(w.occupant)
		for _, o := range w.obstacles {
			w.occupant[o.cell] |= o.occupant
			w.tolls[o.cell] = t.toll(plan.Terrain(f.Terrain[o.cell]), w.occupant[o.cell])
		}
		w.Run(f.Grid, w.tolls, budget, p.At)
	}
	for _, c := range w.Reached()[1:] {
		if s.free(f.Index(c)) && (p.Width == 1 || s.room(grid.Footprint{At: c, Side: p.Width})) {
			stops = append(stops, c)
		}
	}
	return s.dared(piece, stops)
}

// An occupant is what is on a cell, as a moving piece sees it.
type occupant = byte

const (
	aFriend occupant = 1 << iota
	aFoe
	aWall // the enemy's
	aBarrier
	aMire
	aTangle

	anObstacle = aFriend | aFoe | aWall | aBarrier
)

var hindrances = [fifth.Windy + 1]occupant{fifth.Difficult: aTangle, fifth.Mire: aMire, fifth.Impassable: aBarrier}

// An obstacle is an occupant of one cell.
type obstacle struct {
	cell     int
	occupant occupant
}

// obstacles appends what is in a piece's way. No unit is in an individual's.
func (s *State) obstacles(piece int, all []obstacle) []obstacle {
	f := s.rules.Field
	for i := range s.Pieces {
		p, who := &s.Pieces[i], aFriend
		switch {
		case i == piece || !p.OnField():
			continue
		case p.Work && s.foes(piece, i):
			who = aWall
		case !p.Unit || !s.Pieces[piece].Unit:
			continue
		case s.foes(piece, i):
			who = aFoe
		}
		for c := range f.Cells(p.Footprint()) {
			all = append(all, obstacle{f.Index(c), who})
		}
	}
	for z, cell := range s.zoneCells {
		if z.On != piece && s.Fight.Hinders(z, piece) {
			for ground := range z.Ground().All() {
				all = append(all, obstacle{cell, hindrances[ground]})
			}
		}
	}
	return all
}

func (s *State) room(want grid.Footprint) bool {
	f := s.rules.Field
	for c := range f.Cells(want) {
		if !f.Contains(c) || !s.free(f.Index(c)) {
			return false
		}
	}
	return true
}

func (s *State) free(cell int) bool {
	return plan.Terrain(s.rules.Field.Terrain[cell]) != plan.Blocking && s.scratch.ways.occupant[cell]&anObstacle == 0
}

// dared keeps the cells on which a piece may end its move: the frightened come
// no nearer to what they fear, and the aggressive go no further from the enemy.
func (s *State) dared(piece int, stops []grid.Cell) []grid.Cell {
	f, p := s.rules.Field, &s.Pieces[piece]
	at := func(c grid.Cell) grid.Footprint { return grid.Footprint{At: c, Side: p.Width} }
	if s.Turn.Surged && piece == s.active() {
		foes, now := s.menaces(p.Side), s.clearance(p.Side, p.Footprint())
		stops = slices.DeleteFunc(stops, func(c grid.Cell) bool { return len(foes) > 0 && !f.anyWithin(foes, at(c), now) })
	}
	for dread := 0; dread < len(s.Pieces) && s.Fight.Conditions(piece).Has(fifth.Frightened); dread++ {
		if s.Pieces[dread].fighting() && s.Fight.Imposes(dread, piece, fifth.Frightened) {
			stops = slices.DeleteFunc(stops, func(c grid.Cell) bool { return f.Gap(at(c), s.place(dread)) < s.gap(piece, dread) })
		}
	}
	return stops
}

// stops is explore for the piece that must decide, worked out once for each position.
func (s *State) stops(piece, budget int) []grid.Cell {
	if !s.mapped() || budget == 0 || s.speed(piece) == 0 && !s.drivable(piece) {
		return nil
	}
	if w := &s.scratch; !w.searched {
		w.stops, w.searched = s.explore(piece, budget, w.stops[:0]), true
	}
	return s.scratch.stops
}
