package resolve

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// overcomes makes the check to end a spell of some level, if the slot is too low to be sure.
func (f *Fight) overcomes(t *Task, spell string, level int) bool {
	if level <= max(t.Slot, t.Step.n.AsIfSlot) {
		return true
	}
	bonus := cmp.Or(t.Step.n.ToHit, new(t.Step.n.deed.Figures(t.Slot).Modifier))
	o := f.Roll(f.check(t.By, "%s: spellcasting check", fifth.Intelligence, *bonus, 10+level, Happening{}))
	if f.narrating() {
		f.Explain(f.env.Say("%s tried to end %s: %s.", f.name(t.By), game.Name(spell), o.Verdict()))
	}
	return o.Holds
}

// dispel counters the spell that triggered it, or else ends those on its target.
func (f *Fight) dispel(t *Task) {
	if cast := f.answered(t); cast != nil && cast.Step.n == cast.Step.n.deed.root {
		if casting, spell := cast.Casting, cast.Step.n.deed; f.overcomes(t, spell.Name, cast.Slot) {
			f.counter(casting, spell, t.On)
		}
		return
	}
	// Each casting is tried once, the latest first.
	for below := f.Serial + 1; ; {
		var found Lasting
		for _, l := range f.Lasting {
			if l.On == t.On && l.dispellable() && l.Casting < below && l.Casting > found.Casting && (!t.Step.n.OneSpell || f.world.Foes(l.Maker, t.On)) {
				found = l
			}
		}
		if below = found.Casting; below == 0 {
			return
		}
		if f.overcomes(t, found.Deed().origin.Name, found.Slot) {
			whole := found.Kind == Inside || found.Maker == t.On && f.zoneOf(below) != nil
			f.Lift(func(l *Lasting) bool { return l.Casting == below && (whole || l.On == t.On) && l.dispellable() })
		}
		if t.Step.n.OneSpell {
			return
		}
	}
}

func (l *Lasting) curedBy(d *Deed) bool {
	return l.Kind == Effect && slices.Contains(l.bundle().CuredBy, d.origin.Name)
}

func (l *Lasting) dispellable() bool {
	return l.Deed().origin.Spell != nil && !l.Deed().origin.Undispellable && l.Kind != Concentration && l.Kind != Inured
}

func (f *Fight) counter(casting int, spell *Deed, caster int) {
	for i := range f.Agenda {
		if f.Agenda[i].Casting == casting {
			f.Agenda[i].Stage = void
		}
	}
	if f.narrating() {
		f.env.Say("%s: %s failed.", f.name(caster), game.Name(spell.Name))
	}
	f.liftCasting(casting)
}

// deflect keeps a deed off one of its targets.
func (f *Fight) deflect(casting int, d *Deed, from int) {
	for i := range f.Agenda {
		if t := &f.Agenda[i]; t.Casting == casting && t.On == from {
			t.Stage = void
		}
	}
	if f.narrating() {
		f.saySpared(from, d)
	}
}

// answered is the step that triggered a task, if it is still in progress.
func (f *Fight) answered(t *Task) *Task {
	if t.Answers == 0 || t.Answers > len(f.Agenda) {
		return nil
	}
	return &f.Agenda[t.Answers-1]
}

// interfere changes or wastes the step that triggered a task.
func (f *Fight) interfere(t *Task) {
	n, other := t.Step.n, f.answered(t)
	if other == nil {
		return
	}
	missed := other.Roll.Attack && other.Roll.Passed == 0
	switch {
	case n.Cancel && n.deed.When.Has(fifth.Targeted) && other.Step.n == other.Step.n.deed.root:
		f.deflect(other.Casting, other.Step.n.deed, t.By)
	case n.Cancel && other.Step.n == other.Step.n.deed.root:
		f.counter(other.Casting, other.Step.n.deed, other.By)
	case n.Cancel:
		if other.Stage = void; f.narrating() {
			f.env.Say("%s: %s was wasted.", f.name(other.By), game.Name(other.Step.n.deed.Name))
		}
	case n.Intercepts:
		if other.On = t.On; f.narrating() {
			f.env.Say("%s: %s fell on %s instead.", f.name(other.By), game.Name(other.Step.n.deed.Name), f.name(t.On))
		}
	case !other.open():
	case n.Alter.Kind == fifth.Succeed || n.Alter.Kind == fifth.Fail:
		f.revise(other, other.Roll.decided(n.Alter.Kind == fifth.Succeed))
	case n.Alter.Kind == fifth.Again && other.Roll.Face > 0:
		o := other.Roll
		o.Face = f.throw(t.By, "%s: the roll again", dice.Formula{Count: 1, Sides: 20})
		f.rejudge(other, o)
	case n.Alter.Kind == fifth.Plus || n.Alter.Kind == fifth.Minus:
		o := other.Roll
		o.Bonus += f.throwChange(t.By, n.Alter)
		f.rejudge(other, o)
	}
	if from := len(f.Agenda); missed && other.Roll.Passed > 0 { // it is a hit after all, and can be answered
		other.Seen.Times, other.Seen.Face = other.Roll.Passed, other.Roll.Face
		f.fire(fifth.Hit, other.On, other.By, new(other.Seen))
		f.answering(t.Answers, from)
	}
}

// turn has an attack made again, on one of its maker's own side.
func (f *Fight) turn(t *Task) {
	n := t.Seen.Of.n
	for who := range f.Fighters {
		if n != nil && n.Attack != fifth.NoAttack && who != t.On && !f.world.Foes(t.On, who) && f.world.Life(who) == Up && f.world.Within(t.On, who, n.deed.Span()) {
			f.push(&Task{Step: t.Seen.Of, By: t.On, On: who, Cast: Cast{Casting: f.number(), Maker: t.On, Slot: t.Seen.Slot}, Times: 1, Chain: t.Chain + 1}, opening)
			return
		}
	}
}
