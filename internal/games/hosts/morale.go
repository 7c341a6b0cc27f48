package hosts

import (
	"cmp"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// A Scare is a morale check that a unit owes.
type Scare struct {
	Unit  int   `json:"unit"`
	Cause cause `json:"cause"`
	By    int   `json:"by"` // the friend that was lost, or the enemy that struck
}

type cause string

const (
	halved          cause = "half_strength"
	friendBroke     cause = "friend_broke"
	friendDied      cause = "friend_died"
	commanderKilled cause = "commander_killed"
)

// thinned reports whether a unit has lost so many that it checks morale.
func (s *State) thinned(p *Piece) bool { return p.Below(s.rules.table().Shaken) }

// breakable reports whether a piece makes morale checks.
func (s *State) breakable(piece int) bool {
	p := &s.Pieces[piece]
	fearless := s.rules.Rulings.Fearless && s.kit(piece).ConditionImmunities.Has(fifth.Frightened)
	return p.Unit && p.fighting() && !p.Broken && !fearless
}

// impressionable reports whether a unit would check on seeing a friend lost.
func (s *State) impressionable(unit, friend int) bool {
	p := &s.Pieces[unit]
	return unit != friend && !s.foes(unit, friend) && s.breakable(unit) &&
		!s.Fight.Conditions(unit).Has(fifth.Blinded) && (!s.rules.Rulings.OneCascade || p.Dismay != s.Round)
}

// alarm makes every friendly unit that sees one break or die check morale.
func (b battle) alarm(lost int, why cause) {
	if !b.mapped() {
		b.push(Task{Kind: witnessing, By: lost})
		return
	}
	sight := cmp.Or(b.rules.Rulings.MoraleSight, 2*plan.MaxSide)
	for unit := range b.Pieces {
		if b.impressionable(unit, lost) && b.within(unit, lost, sight) {
			b.dismay(unit, lost, why)
		}
	}
}

func (s *State) dismay(unit, lost int, why cause) {
	s.Pieces[unit].Dismay = s.Round
	s.Shaken = append(s.Shaken, Scare{Unit: unit, Cause: why, By: lost})
}

func (b battle) askWitnesses(t Task) {
	if b.anyPiece(func(unit int) bool { return b.impressionable(unit, t.By) }) {
		b.ask(t, t.By)
	}
}

// witness takes the players' word for who saw a unit lost.
func (b battle) witness(lost int) {
	why := friendBroke
	if b.Pieces[lost].Fate == Dead {
		why = friendDied
	}
	for _, unit := range b.Ticked {
		b.dismay(unit, lost, why)
	}
}

// cascade makes the checks that are owed and those that they cause, always for
// the shaken unit that is first in initiative. It stops if there is a task to do.
func (b battle) cascade() {
	owed := &b.scratch.owed
	owed.reset(len(b.Pieces))
	for len(b.Agenda)+len(b.Fight.Agenda) == 0 {
		owed.add(b.Shaken)
		b.Shaken = b.Shaken[:0]
		scare, ok := owed.next(b.Order, b.breakable)
		if !ok {
			return
		}
		b.checkMorale(scare)
	}
	owed.add(b.Shaken)
	b.Shaken = b.Shaken[:0]
	for _, rest := range *owed {
		b.Shaken = append(b.Shaken, rest...)
	}
}

// scares are the checks that each piece owes, oldest first. A rout of n units
// queues about n²/2, of which a few for each unit are ever rolled.
type scares [][]Scare

func (q *scares) reset(pieces int) {
	*q = slices.Grow((*q)[:0], pieces)[:pieces]
	for unit := range *q {
		(*q)[unit] = (*q)[unit][:0]
	}
}

func (q *scares) add(shaken []Scare) {
	for _, s := range shaken {
		(*q)[s.Unit] = append((*q)[s.Unit], s)
	}
}

// next takes the first check in an order of units, dropping all those of any that can no longer break.
func (q *scares) next(order []int, breakable func(unit int) bool) (Scare, bool) {
	for _, unit := range order {
		switch owed := (*q)[unit]; {
		case len(owed) == 0:
		case !breakable(unit):
			(*q)[unit] = owed[:0]
		default:
			scare := owed[0]
			(*q)[unit] = slices.Delete(owed, 0, 1)
			return scare, true
		}
	}
	return Scare{}, false
}

func (b battle) keepsNerve(unit int) bool {
	t := b.Fight.Save(unit, "%s: morale", fifth.Wisdom, b.rules.table().MoraleDC)
	t.Favour(b.lasts(b.Pieces[unit].Steeled), "rallied")
	return b.Fight.Roll(t).Holds
}

func (b battle) checkMorale(s Scare) {
	if !b.breakable(s.Unit) {
		return
	}
	holds := b.keepsNerve(s.Unit)
	switch {
	case !b.Narrating():
	case holds:
		b.Fight.Explain(b.Say("%s held firm: %s.", b.name(s.Unit), b.causeText(s)))
	default:
		b.Fight.Explain(b.Say("%s broke: %s.", b.name(s.Unit), b.causeText(s)).In(game.Bad))
	}
	if !holds {
		b.Pieces[s.Unit].Broken = true
		b.record(Broke, s.Unit, none)
		b.alarm(s.Unit, friendBroke)
	}
}

func (s *State) causeText(scare Scare) game.Text {
	switch scare.Cause {
	case friendBroke:
		return game.T("saw %s break", s.name(scare.By))
	case friendDied:
		return game.T("saw %s destroyed", s.name(scare.By))
	case commanderKilled:
		return game.T("%s was killed", s.name(scare.By))
	case halved:
	}
	if percent := s.rules.table().Shaken; percent != mob.Author.Shaken {
		return game.T("below %d%% of its strength", percent)
	}
	return game.T("below half strength")
}

// openingMorale is the check at the start of a turn: to rally if the unit is
// broken and called, or else for being below half. One check serves both.
func (b battle) openingMorale(unit int) {
	p := &b.Pieces[unit]
	switch {
	case p.Broken && p.With != none && b.lasts(p.Called):
		p.Called = 0
		b.rally(unit)
	case p.Unit && b.thinned(p):
		b.checkMorale(Scare{Unit: unit, Cause: halved})
	}
}

func (b battle) rally(unit int) {
	p, holds := &b.Pieces[unit], b.keepsNerve(unit)
	if holds {
		p.Broken, p.Running = false, 0
		b.record(Rallied, unit, p.With)
	}
	switch {
	case !b.Narrating():
	case holds:
		b.Fight.Explain(b.Say("%s rallied to %s.", b.name(unit), b.name(p.With)).In(game.Good))
	default:
		b.Fight.Explain(b.Say("%s did not rally.", b.name(unit)))
	}
}

// canReinforce reports whether a unit can merge into an adjacent one of the same creatures.
func (s *State) canReinforce(unit, other int) bool {
	p, q := &s.Pieces[unit], &s.Pieces[other]
	return p.Block == q.Block && unit != other && p.Unit && q.Unit && q.fighting() && p.Side == q.Side &&
		s.gap(unit, other) <= 1
}

func (b battle) reinforce(unit, other int) {
	p, q := &b.Pieces[unit], &b.Pieces[other]
	brought, commander := p.Alive, p.With
	q.Merge(p.Ranks)
	q.Broken, q.Halved, q.Running = false, false, 0
	p.Alive, p.Tally, p.Frail, p.Temporary = 0, 0, 0, 0
	b.part(unit)
	b.Fight.Merge(unit, other)
	b.remove(unit, Merged)
	switch {
	case commander == none:
	case q.With == none:
		b.appoint(commander, other)
	default:
		b.Pieces[commander].At = q.At
		b.push(Task{Kind: succeeding, By: commander, On: other})
	}
	b.record(Reinforced, other, unit)
	if b.Narrating() {
		b.Say("%s reinforced %s with %d: the starting size is now %d.", b.name(unit), b.name(other), brought, q.Start).In(game.Good)
	}
}
