package arena

import (
	"cmp"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// followInstinct moves the next of a seat's creatures that had no orders in this step.
func (m match) followInstinct(t Task) {
	for i := range m.Pieces {
		p := &m.Pieces[i]
		kept := t.Step < MainStep && p.Spent.Rested == t.Step // its owner chose to wait
		if !p.serves(t.Seat) || !p.able() || !p.actsIn(t.Step) || p.Spent.Ordered == t.Step || kept {
			continue
		}
		p.Spent.Ordered = t.Step
		if m.next(t); t.Step != VigilanceStep {
			m.next(Task{Kind: lunging, Piece: i})
		}
		if t.Step != FirstStrikeStep {
			m.prowl(p)
		}
		return
	}
}

// prowl takes a creature toward the nearest enemy, or if it cannot fight, toward its owner.
func (m match) prowl(p *Piece) {
	switch {
	case m.stepsLeft(p) == 0:
	case p.is(Prone):
		m.stand(p)
	case p.is(Fleeing):
		m.flee(p)
	case p.now.Power < 1 || p.has(magic.Defender|magic.Pacified):
		m.heel(p)
	case m.prey(p) == nil:
		m.hunt(p)
	}
}

// approach is the places beside some enemy that a piece can get to soonest, within some steps.
func (s *State) approach(p *Piece, steps int, wanted func(o *Piece) bool) (nearest Squares, found bool) {
	var beside Squares
	for i := range s.Pieces {
		if o := &s.Pieces[i]; wanted(o) {
			beside.addNear(o.footprint(), 1, p.Side)
		}
	}
	return s.seek(p, beside, steps)
}

func (m match) hunt(p *Piece) {
	fair := func(o *Piece) bool { return p.opposes(o) && m.guarded(o, magic.BeingAttacked, p) == nil }
	nearest, _ := m.approach(p, 3*Size, fair)
	var quarry *Piece
	var goal grid.Cell
	ties := 0
	for i := range m.Pieces {
		o := &m.Pieces[i]
		if !fair(o) || quarry != nil && o.life() > quarry.life() {
			continue
		}
		var beside Squares
		if beside.addNear(o.footprint(), 1, p.Side); !beside.keep(&nearest) {
			continue
		}
		if quarry != nil && o.life() < quarry.life() {
			ties = 0
		}
		if ties++; ties == 1 || m.Draw(lots, ties) == 0 {
			quarry, goal = o, beside.nearest(p.At)
		}
	}
	if quarry == nil {
		return
	}
	if m.trace(goal); m.Narrating() {
		m.Say("%s goes for %s on instinct.", m.name(p), m.name(quarry)).Detail("The nearest enemy, %s away on foot", game.Count(len(m.path)-1, "%d square", "%d squares"))
	}
	m.walk(p)
	p.Spent.Forfeit += m.stepsLeft(p)
}

// heel gets as near to the owner as it can without drawing a free attack.
func (m match) heel(p *Piece) {
	owner := m.pc(p.Seat)
	if !owner.alive() || p.gap(owner) <= 1 {
		return
	}
	m.edge(p, owner.At, 1, "%s heads for its owner.")
}

// flee gets as far as it can from whoever turned it.
func (m match) flee(p *Piece) {
	if p.Doom.Seat != game.Nobody {
		m.edge(p, m.pc(p.Doom.Seat).At, -1, "%s flees.")
	}
}

// edge takes a piece towards a square, or with a sign of -1 away. Only one that flees will draw a free attack.
func (m match) edge(p *Piece, goal grid.Cell, sign int, format string) {
	places, best, board := m.explore(p, m.stepsLeft(p), sign > 0), p.At, m.rules.board
	for c := range places.all {
		if cmp.Or(sign*(board.distance(c, goal)-board.distance(best, goal)), board.distance(c, p.At)-board.distance(best, p.At)) < 0 {
			best = c
		}
	}
	if best != p.At {
		m.report(format, p)
		m.trace(best)
		m.walk(p)
	}
}

// prey is the nearest enemy in reach, and of those the one with fewest hit points.
// The round's initiative stands in for drawing lots.
func (s *State) prey(p *Piece) (best *Piece) {
	for i := range s.Pieces {
		o := &s.Pieces[i]
		if !p.opposes(o) || !s.reaches(p, o) || !s.mayStrike(p, o) {
			continue
		}
		if best == nil || cmp.Or(p.gap(o)-p.gap(best), o.life()-best.life(), s.place(o.Seat)-s.place(best.Seat)) < 0 {
			best = o
		}
	}
	return best
}

// lunge attacks on instinct, for as long as the creature has actions and prey.
func (m match) lunge(t Task) {
	p := &m.Pieces[t.Piece]
	if prey := m.prey(p); prey != nil && m.mayAttack(p) {
		m.next(t)
		m.declare(p, prey, Plain)
	}
}
