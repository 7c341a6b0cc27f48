package hosts

import (
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

func (s *State) appoint(commander, unit int) {
	s.part(commander)
	s.Pieces[commander].With, s.Pieces[unit].With = unit, commander
	s.Pieces[commander].At = s.Pieces[unit].At
}

// part separates a unit and its commander, given either.
func (s *State) part(piece int) {
	if p := &s.Pieces[piece]; p.With != none {
		s.Pieces[p.With].With, p.With = none, none
	}
}

func (s *State) canJoin(commander, unit int) bool {
	p := &s.Pieces[unit]
	return p.Unit && p.fighting() && p.With == none && p.Master == 0 && s.Pieces[commander].Master == 0 && !s.foes(commander, unit) && s.gap(commander, unit) <= 1
}

func (s *State) canJoinAny(commander int) bool {
	return s.anyPiece(func(unit int) bool { return s.canJoin(commander, unit) })
}

func (b battle) join(commander, unit int) {
	b.appoint(commander, unit)
	b.Fight.Moved(commander, 0)
	b.report(plain, "%s took command of %s.", commander, unit)
}

func (b battle) leave(commander int) {
	b.report(plain, "%s left %s.", commander, b.Pieces[commander].With)
	b.part(commander)
	b.Fight.Moved(commander, 0)
}

// command is the bonus to a commander's checks.
func (s *State) command(commander int) int {
	return s.rules.bearings[s.kit(commander).Number].command
}

func (s *State) commandCheck(commander int, verb game.Verb) *resolve.Trial {
	dc := s.rules.table().OrderDCs[slices.Index([]game.Verb{Incite, Prepare, Rally, Spur}, verb)]
	return s.Fight.Check(commander, "", fifth.Charisma, s.command(commander), dc)
}

// exhort is Incite, Prepare, Rally or Spur: a Charisma check, whose effect lasts
// until the end of the commander's next turn.
func (b battle) exhort(commander int, verb game.Verb) {
	unit := b.Pieces[commander].With
	o := b.Fight.Roll(b.commandCheck(commander, verb))
	if verb == Rally {
		b.Pieces[unit].Called = b.now() + aRound
	}
	if b.Narrating() {
		b.sayExhortation(commander, verb, o.Holds)
	}
	b.push(Task{Kind: exhorting, By: unit, Count: int(verb)})
	b.Fight.Attempt(commander, o)
}

// heed is a unit's answer to an exhortation, once the check is settled.
func (b battle) heed(unit int, verb game.Verb) {
	switch p, until := &b.Pieces[unit], b.now()+aRound; {
	case !b.Fight.Passed:
	case verb == Incite:
		p.Incited = until
	case verb == Prepare:
		p.Prepared = until
	case verb == Rally:
		p.Steeled = until
	default:
		b.push(Task{Kind: spurring, By: unit})
	}
}

func (b battle) sayExhortation(commander int, verb game.Verb, heeded bool) {
	unit, words := b.Pieces[commander].With, verbs[verb]
	result := game.T("the check failed")
	if heeded {
		result = game.Name(words.note)
	}
	e := b.Fight.Explain(b.Say("%s used %s on %s: %s.", b.name(commander), game.Name(words.label), b.name(unit), result))
	if verb == Rally && b.Pieces[unit].Broken {
		e.Detail("The unit checks morale again at the start of its turn.")
	}
}

// guardian is the commander who could redirect an attack on a piece, or none.
func (s *State) guardian(by, on int) int {
	p := &s.Pieces[on]
	switch {
	case p.With == none:
		return none
	case p.Unit && s.able(p.With):
		return p.With
	case !p.Unit && s.able(on) && s.Fight.Sees(on, by):
		return on
	}
	return none
}

// lethal reports whether the declared attack could drop a commander.
func (s *State) lethal(commander int) bool {
	p := &s.Pieces[commander]
	return s.Fight.Worst(commander, s.rules.Rulings.RolledDamage) >= float64(p.Left()+p.Temporary)
}

// declare gives a commander the chance to redirect an attack, either way. A
// standing order answers for them, unless it would leave them facing a lethal hit.
func (b battle) declare(t Task) {
	commander := b.guardian(t.By, t.On)
	if commander == none || !b.Pieces[t.On].OnField() {
		return
	}
	order, own := b.Pieces[commander].Protect, commander == t.On
	if own {
		order = b.Pieces[commander].Shelter
	}
	redirect := order == Always
	if order == Ask || redirect != own && b.lethal(commander) {
		b.ask(t, commander)
		return
	}
	b.redirect(t, redirect)
}

func (b battle) redirect(t Task, yes bool) {
	if to := b.Pieces[t.On].With; yes {
		b.Fight.Redirect(to)
		b.report(plain, "The attack on %s was redirected to %s.", t.On, to)
	}
}

// offerShare lets a commander take some of a unit's damage. Whatever the standing
// order, they are asked if it would drop them, or if they could save the unit
// from destruction.
func (b battle) offerShare(t Task) {
	unit := &b.Pieces[t.On]
	if !unit.Unit || unit.With == none || !b.able(unit.With) {
		b.wound(t.Wound)
		return
	}
	commander := &b.Pieces[unit.With]
	bearable := commander.Left() + commander.Temporary - 1
	switch need := b.toSave(t); {
	case commander.Protect == Always && t.Wound.Amount <= bearable:
		b.absorb(t, t.Wound.Amount)
	case commander.Protect != Never || 0 < need && need <= bearable:
		b.ask(t, unit.With)
	default:
		b.absorb(t, 0)
	}
}

// toSave is how much of a wound a commander must take for the unit to survive.
func (s *State) toSave(t Task) int {
	unit := &s.Pieces[t.On]
	return t.Wound.Amount - (unit.Left() + unit.Temporary - 1)
}

func (b battle) absorb(t Task, amount int) {
	commander, taken := b.Pieces[t.On].With, t.Wound
	taken.On, taken.Amount, taken.Single = commander, amount, min(amount, taken.Single)
	t.Wound.Amount -= amount
	if amount > 0 && b.Narrating() {
		b.Say("%s took %d of the damage to %s.", b.name(commander), amount, b.name(t.On))
	}
	b.wound(taken)
	b.wound(t.Wound)
}
