package hosts

import (
	"cmp"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// speed is how many spaces a piece can move now.
func (s *State) speed(piece int) int {
	if s.Pieces[piece].Appointed() {
		return 0
	}
	if s.Fight.Unhampered(piece) {
		return s.rules.bearings[s.Fight.Fighters[piece].Kit].pace
	}
	return s.rules.pace(s.Fight.Speed(piece))
}

// drivable reports whether a piece can be made to move, even if it cannot choose to.
func (s *State) drivable(piece int) bool {
	return s.Pieces[piece].fighting() && !s.Pieces[piece].Appointed() && s.Fight.DrivenSpeed(piece) != fifth.Speed{}
}

func (r *Rules) pace(speed fifth.Speed) int {
	if speed.Walk == 0 {
		return r.table().Spaces(max(speed.Fly, speed.Swim, speed.Burrow))
	}
	return r.table().Spaces(max(speed.Walk, speed.Fly))
}

// march moves a piece, and stops short to let opportunity attacks and zones have their effect.
func (b battle) march(piece int, to grid.Cell, budget int) {
	b.stops(piece, budget)
	p, search := &b.Pieces[piece], &b.scratch.ways
	path := search.Path(to, b.scratch.cells[:0])
	b.scratch.cells = path
	own, last := piece == b.active() && b.Turn.Phase == acting, len(path)-1
	step, provoking := b.ambush(piece, path), last
	if !own || !b.Turn.Disengaged {
		provoking = b.firstProvocation(piece, path)
	}
	provokes := provoking < step
	if provokes {
		// The piece may be astride a friend here, so it waits on the last cell that it fits.
		for step = provoking; step > 0 && !b.room(grid.Footprint{At: path[step], Side: p.Width}); {
			step--
		}
	}
	spent, _ := search.Cost(path[step])
	if step < last {
		b.push(Task{Kind: marching, By: piece, On: b.rules.Field.Index(to), Count: budget - spent})
	}
	if provokes {
		b.provoke(piece, path[provoking], path[provoking+1])
	}
	if own {
		b.Turn.Move = max(0, budget-spent)
	}
	if step == 0 {
		return
	}
	run := step
	if piece == b.active() {
		b.Turn.From = cmp.Or(b.Turn.From, 1+b.rules.Field.Index(p.At))
		run = max(step, b.rules.Field.Distance(b.rules.Field.Cell(b.Turn.From-1), path[step]))
	}
	if b.put(piece, path[step]); b.Narrating() {
		b.Say("%s moved to %s.", b.name(piece), path[step])
	}
	if b.moved(piece, run); p.Broken && step == last {
		b.leaveIfAtEdge(piece)
	}
}

// moved tells the abilities that a piece and its commander are somewhere else, after a run of so many spaces. Steps to and fro make none.
func (b battle) moved(piece, run int) {
	b.forget()
	if b.Fight.Moved(piece, 5*run); b.Pieces[piece].With != none {
		b.Fight.Moved(b.Pieces[piece].With, 0)
	}
}

func (b battle) resumeMarch(t Task) {
	if !b.drivable(t.By) {
		return
	}
	if t.By == b.active() && b.Turn.Phase == acting {
		t.Count = b.Turn.Move // a zone may have slowed it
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

// flee is a broken unit's turn: it gets as far from the enemy as it can. If its
// action is left it dashes, or dodges if it has nowhere to go.
func (b battle) flee(unit int) {
	p, acted := &b.Pieces[unit], !b.Fight.CanAct()
	b.Fight.Turn.Acted, b.Turn.Ran = true, true
	if p.Running++; !b.mapped() {
		return
	}
	budget := b.Turn.Move
	if !acted {
		budget += b.speed(unit)
	}
	stops := b.stops(unit, budget)
	foes, best, farthest := b.menaces(p.Side), p.At, b.clearance(p.Side, p.Footprint())
	for _, c := range stops {
		if there := (grid.Footprint{At: c, Side: p.Width}); len(foes) > 0 && !b.rules.Field.anyWithin(foes, there, farthest) {
			best, farthest = c, b.clearance(p.Side, there)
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
