package resolve

import (
	"cmp"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

func (f *Fight) sayDeed(t *Task, c Choice, picks []Pick) {
	d := c.Deed
	quiet := d.When != 0 && !d.optional() && !d.HasArea() // its effect says enough
	if (d.Weapon && d.Spell == nil || quiet) && d.Manual == "" {
		return // and a weapon's attack speaks for itself
	}
	var e *game.Entry
	name := game.Name(d.Name)
	if d.Spell != nil && d.Family != d.Name {
		name = game.T("%s (%s)", game.Name(d.Family), name)
	}
	switch names := game.JoinEach(picks, func(p Pick) game.Text { return f.name(p.Who) }); {
	case d.personal || d.OnSelf() && (len(picks) == 0 || picks[0].Who == t.By) || d.When != 0 && d.Helps && !d.HasArea() && d.Of == fifth.Usual:
		e = f.env.Say("%s used %s.", f.name(t.By), name)
	case len(picks) == 0:
		e = f.env.Say("%s used %s on %s.", f.name(t.By), name, game.T("nobody"))
	default:
		e = f.env.Say("%s used %s on %s.", f.name(t.By), name, names)
	}
	if d.Spell != nil && d.Spell.Verbal() {
		e.Cast = &game.Cast{By: f.world.Body(t.By).Name, Spell: d.Family}
	}
	if d.slotted {
		e.Detail("With a level %d slot", c.Slot)
	} else if d.limited() {
		e.Detail("%d left", f.left(t.By, d, c.Source, false))
	}
	if c.Via != d {
		e.Detail("By way of %s", game.Name(c.Via.Family))
	}
	if d.Manual != "" {
		e.In(game.Manual).Detail("Beyond its figures: %s", game.Name(d.Manual))
	}
	f.world.Announce(t.By, d)
}

// own makes an entry the one under which a step's arithmetic goes.
func (f *Fight) own(e *game.Entry) *game.Entry {
	f.line = len(f.env.Log.Entries)
	return e
}

// entry is that one, or a new one if something else has been said since.
func (f *Fight) entry(t *Task) *game.Entry {
	switch name := game.Name(t.Step.n.deed.Name); {
	case f.line > 0:
		return &f.env.Log.Entries[f.line-1]
	case t.Roll.Count > 0:
		return f.own(f.env.Say("%s: damage from %s.", f.name(t.On), name))
	default:
		return f.sayCaught(t, f.own(f.env.Say("%s against %s: %s.", f.name(t.On), name, game.T("no save"))))
	}
}

func (o Outcome) result() game.Text {
	switch {
	case o.Attack && o.Crowd:
		return game.T("%d of %d hit", o.Passed, o.Count)
	case o.Attack && o.Holds:
		return game.T("a hit")
	case o.Attack:
		return game.T("a miss")
	case o.Parts > 1:
		return game.T("%d of %d sections saved", o.Saved, o.Parts)
	}
	return o.Verdict()
}

func (f *Fight) sayAttack(t *Task) {
	o := t.Roll
	e := f.Explain(f.own(f.env.Say("%s attacked %s with %s: %s.", f.name(t.By), f.name(t.On), game.Name(t.Step.n.deed.Name), o.result())))
	switch {
	case o.Face == 0 && o.Criticals > 0:
		e.Detail("%d hit critically.", o.Criticals)
	case o.Criticals > 0:
		e.Detail("A critical hit: the dice count twice.")
	case o.Face == 1:
		e.Detail("A natural 1 always misses.")
	}
}

func (f *Fight) saySave(t *Task) {
	f.sayCaught(t, f.Explain(f.own(f.env.Say("%s against %s: %s.", f.name(t.On), game.Name(t.Step.n.deed.Name), t.Roll.result()))))
}

// sayCaught adds how many of a crowd an area falls on.
func (f *Fight) sayCaught(t *Task, e *game.Entry) *game.Entry {
	d := t.Step.n.deed
	if l := f.lasting(t.Source); l != nil && l.Kind == Inside {
		d = l.Deed()
	}
	if each := f.world.Catches(d.Area, t.On); d.HasArea() && f.world.Body(t.On).Crowd && t.Times >= each {
		e.Detail("A %d ft %s on %s creatures: multiplier %d, from %d", d.Area.Size, game.Name(d.Area.Shape.String()), game.Name(f.Size(t.On).String()), each, t.Times/each)
	}
	return e
}

func (f *Fight) sayRevised(t *Task, o Outcome) {
	var e *game.Entry
	if o.Check {
		e = f.env.Say("%s: the check is now %s.", f.name(t.On), o.result())
	} else {
		e = f.env.Say("%s on %s is now %s.", game.Name(t.Step.n.deed.Name), f.name(t.On), o.result())
	}
	if o.Face > 0 && (o.Face != t.Roll.Face || o.Bonus != t.Roll.Bonus || o.DC != t.Roll.DC) {
		e.Detail("d20 %d %+d = %d against %d", o.Face, o.Bonus, o.Face+o.Bonus, o.DC)
	}
}

func (f *Fight) sayNoGrip(t *Task) {
	if !f.narrating() {
		return
	}
	b, name, seen := t.Step.n.effect, game.Name(t.Step.n.deed.Name), f.happening(t)
	var e *game.Entry
	if b.Conditions != 0 {
		e = f.env.Say("%s: not %s by %s.", f.name(t.On), conditionNames(b.Conditions), name)
	} else {
		e = f.env.Say("%s: %s did not take hold.", f.name(t.On), name)
	}
	if _, ok := f.takes(b, t.By, t.On, &seen); !ok {
		e.Detail("Immune")
	} else {
		e.Detail("It reached %d of %d, and must reach over half.", t.Times, f.world.Body(t.On).Count)
	}
}

func (f *Fight) sayEffect(t *Task, conditions fifth.Conditions, grips bool) {
	n := t.Step.n
	b, lasts := n.effect, cmp.Or(n.effect.Lasts, n.deed.Lasts)
	if t.Extended && lasts.Rounds >= aMinute {
		lasts.Rounds *= 2
	}
	var e *game.Entry
	switch {
	case lasts.Until == fifth.Instant, t.On == t.By && (n.deed.When == 0 || n.deed.optional()) && b.Conditions == 0 && b.form == nil:
		return // it was said when the deed was used
	case !grips:
		e = f.env.Say("%s: %s is on %d of them.", f.name(t.On), game.Name(b.name), min(t.Times, f.world.Body(t.On).Count))
	case conditions != 0 && b.name == b.Conditions.String():
		e = f.env.Say("%s: now %s.", f.name(t.On), conditionNames(conditions))
	case conditions != 0:
		e = f.env.Say("%s: now %s, from %s.", f.name(t.On), conditionNames(conditions), game.Name(b.name))
	default:
		e = f.env.Say("%s: now under %s.", f.name(t.On), game.Name(b.name))
	}
	if b.weighty() || b.form != nil || b.MaxHP != 0 {
		effect := fifth.Ability{Do: []fifth.Step{{Effect: b.Effect, PerHigherSlot: n.PerHigherSlot}}}
		e.Details = append(e.Details, game.Name(effect.Brief(n.deed.Figures(t.Slot))))
	}
	if lasts.Rounds > 0 && b.Conditions != fifth.SetOf(fifth.Prone) {
		e.Detail("For %s", game.Count(f.book.rounds(lasts.Rounds), "%d round", "%d rounds"))
	} else if lasts.Until > fifth.Instant {
		e.Details = append(e.Details, game.Name(lasts.String()))
	}
}

func (f *Fight) sayEnded(l *Lasting, present bool) {
	switch gone := l.Conditions; {
	case l.Kind == Concentration:
		f.env.Say("%s: %s ended.", f.name(l.On), game.Name(l.Name()))
	case l.Kind == Zone && !l.Deed().Concentration && l.Deed().When == 0:
		f.env.Say("%s: %s ended.", f.name(l.Maker), game.Name(l.Name()))
	case !present || l.Kind != Effect || l.Clock.Task > 0 || l.Partial:
	case gone != 0:
		if gone &^= f.Conditions(l.On); gone != 0 {
			f.env.Say("%s: no longer %s.", f.name(l.On), conditionNames(gone))
		}
	case cmp.Or(l.bundle().Lasts, l.Deed().Lasts).Until <= fifth.Forever && !l.Deed().origin.Concentration:
		f.env.Say("%s: %s ended.", f.name(l.On), game.Name(l.Name()))
	}
}

// Prompt asks the Question.
func (f *Fight) Prompt() game.Text {
	t := f.Question()
	who, deed, other := f.name(t.By), game.Name(t.Step.n.deed.Name), f.answered(t)
	switch {
	case other != nil && other.Step.n == other.Step.n.deed.root && t.Step.n.deed.When.Has(fifth.Casts):
		return game.T("%s is casting %s. %s: use %s?", f.name(other.By), game.Name(other.Step.n.deed.Name), who, deed)
	case other != nil && other.Roll.Attack && other.Stage == rolled && f.hidden(other.On) && !f.hidden(t.By):
		return game.T("%s attacked %s with %d: %s. %s: use %s?", f.name(other.By), f.name(other.On), other.Roll.Face+other.Roll.Bonus, other.Roll.result(), who, deed)
	case other != nil && other.Roll.Attack && other.Stage == rolled:
		return game.T("%s attacked %s with %d against AC %d: %s. %s: use %s?", f.name(other.By), f.name(other.On),
			other.Roll.Face+other.Roll.Bonus, other.Roll.DC, other.Roll.result(), who, deed)
	case other != nil && other.open() && other.Roll.Check:
		return game.T("%s made a check with %d against DC %d: %s. %s: use %s?", f.name(other.On), other.Roll.Face+other.Roll.Bonus, other.Roll.DC, other.Roll.Verdict(), who, deed)
	case other != nil && (other.Stage == rolled || other.Stage == resaved):
		return game.T("%s failed a save against %s. %s: use %s?", f.name(other.On), game.Name(other.Step.n.deed.Name), who, deed)
	case t.On != t.By:
		return game.T("%s: use %s on %s?", who, deed, f.name(t.On))
	}
	return game.T("%s: use %s?", who, deed)
}

func (f *Fight) saySpared(who int, d *Deed) *game.Entry {
	return f.env.Say("%s: spared the effect of %s.", f.name(who), game.Name(d.Name))
}
