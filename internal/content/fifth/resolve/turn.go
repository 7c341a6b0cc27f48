package resolve

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// OpenTurn starts a fighter's turn. It is called for one that is off the field too, since its clocks still run.
func (f *Fight) OpenTurn(who int) {
	f.Turn = Turn{Who: who, Made: f.Turn.Made[:0]}
	f.Spent = slices.DeleteFunc(f.Spent, func(s Spent) bool { return s.PerTurn })
	for other := range f.Fighters {
		p := &f.Fighters[other]
		if p.Stung = 0; p.Reacted && (other == who || f.Has(other, fifth.Reactive)) {
			p.Reacted = false
		}
	}
	f.Fighters[who].Legendary, f.Fighters[who].Seized = 0, 0
	f.tick(who, false)
	if f.world.Life(who) <= Away {
		f.recharge(who)
		f.fire(fifth.StartsTurn, who, Nobody, &Happening{})
		f.lapse(fifth.StartsTurn, who)
	}
}

// Rise comes after what a turn's start has triggered. It stands a prone fighter
// up if it can, and reports whether it did, which costs half of its speed.
func (f *Fight) Rise() bool {
	f.Fighters[f.Turn.Who].Took = 0
	return f.Stand()
}

// Stand is Rise, later in the turn.
func (f *Fight) Stand() bool {
	who := f.Turn.Who
	if !f.Conditions(who).Has(fifth.Prone) || !f.able(who) || f.Cannot(who, fifth.Stand) || f.Speed(who) == (fifth.Speed{}) {
		return false
	}
	f.Cure(who, fifth.SetOf(fifth.Prone))
	return true
}

// EndTurn does what the end of a turn triggers. CloseTurn follows once that is done.
func (f *Fight) EndTurn() {
	who := f.Turn.Who
	p := &f.Fighters[who]
	if p.Acted = true; p.Casting.n != nil && !f.Turn.Worked {
		if p.Casting, p.CastingLeft = (Ref{}), 0; f.narrating() {
			f.env.Say("%s broke off a long casting.", f.name(who))
		}
	}
	if f.world.Life(who) <= Away {
		f.lapse(fifth.EndsTurn, who)
		f.fire(fifth.EndsTurn, who, Nobody, &Happening{})
	}
}

// CloseTurn runs down the clocks.
func (f *Fight) CloseTurn() {
	f.Turn.Over = true
	f.tick(f.Turn.Who, true)
}

func (f *Fight) tick(who int, atEnd bool) {
	if len(f.Lasting) == 0 {
		return
	}
	f.Lift(func(l *Lasting) bool {
		c := &l.Clock
		if c.Left == 0 || c.Whose != who && c.Whose != Nobody || c.AtEnd != atEnd {
			return false
		}
		if c.Left--; c.Left == 0 {
			c.Left = runOut
		}
		return c.Left == runOut
	})
	f.prune()
	f.Lift(f.idle)
}

func (f *Fight) recharge(who int) {
	for i := 0; i < len(f.Spent); i++ {
		s, deeds := f.Spent[i], f.Kit(who).deeds
		if s.Who != who {
			continue
		}
		at := slices.IndexFunc(deeds, func(d *Deed) bool { return d.pool == s.Pool && d.Uses.Recharge > 0 })
		if at < 0 || f.throw(who, "%s: recharge", dice.Formula{Count: 1, Sides: 6}) < deeds[at].Uses.Recharge {
			continue
		}
		f.Spent = slices.Delete(f.Spent, i, i+1)
		if i--; f.narrating() {
			f.env.Tell(f.audience(who), "%s recharged %s.", f.name(who), game.Name(s.Pool))
		}
	}
}

// grappleDC stands in where a hold names no DC of its own.
const grappleDC = 13

// bond is an effect that one fighter's action could end on itself, or on a friend who cannot act.
func (f *Fight) bond(who, on int) *Lasting {
	if who != on && (f.world.Foes(who, on) || !f.Incapacitated(on)) {
		return nil
	}
	for l := range f.on(on) {
		if l.binds() {
			return l
		}
	}
	return nil
}

func (l *Lasting) binds() bool {
	return l.Kind == Effect && (l.bundle().Escape != nil || !l.Partial && l.Conditions.Has(fifth.Grappled))
}

// Binds reports whether anyone has a Bond.
func (f *Fight) Binds() bool { return f.find((*Lasting).binds) != nil }

// Bond names what an action of one fighter's could free another from, or itself. It is empty if nothing.
func (f *Fight) Bond(who, on int) string {
	if l := f.bond(who, on); l != nil {
		return l.Name()
	}
	return ""
}

// shed ends an effect, with any more of it that its maker has put on the same bearer.
func (f *Fight) shed(l Lasting) {
	f.Lift(func(other *Lasting) bool {
		return other.On == l.On && other.Maker == l.Maker && other.Kind == Effect && other.Name() == l.Name() && (other.ID == l.ID || other.Conditions == l.Conditions && other.binds())
	})
}

// Escape spends the action on ending a Bond. The end of a check for it is left on the agenda.
func (f *Fight) Escape(who, on int) {
	l, k := *f.bond(who, on), f.Kit(who)
	var escape fifth.Escape
	if e := l.bundle().Escape; e != nil {
		escape = *e
	}
	f.Turn.Acted = true
	stat, bonus := fifth.Strength, k.Skill("athletics")
	switch {
	case escape.Check != 0:
		stat = best(escape.Check, k.Scores)
		bonus = k.Scores.Modifier(stat)
	case !l.Conditions.Has(fifth.Grappled):
		if f.narrating() {
			f.env.Say("%s spent an action to end %s.", f.name(who), game.Name(l.Name()))
		}
		f.shed(l)
		return
	case k.Skill("acrobatics") > bonus:
		stat, bonus = fifth.Dexterity, k.Skill("acrobatics")
	}
	o := f.Roll(f.check(who, "%s: escape", stat, bonus, cmp.Or(escape.DC, l.Of.n.dc, l.Deed().Figures(l.Slot).DC, grappleDC), Happening{Of: l.Of, Skilled: bonus > k.Scores.Modifier(stat)}))
	if f.narrating() {
		f.Explain(f.env.Say("%s tried to escape: %s.", f.name(who), o.Verdict()))
	}
	f.expose(Task{Step: l.Of, By: who, On: who, Cast: l.Cast, Source: l.ID, Times: 1, Roll: o}, who, resaved)
}
