package resolve

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
)

func (f *Fight) clock(d fifth.Duration, maker, bearer, answers int) Clock {
	c := Clock{Left: 1, Whose: maker}
	switch d.Until {
	case fifth.AfterRounds:
		if c.Left = f.book.rounds(d.Rounds); maker == Nobody {
			c.Whose, c.AtEnd = bearer, true
		}
		return c
	case fifth.Forever:
		return Clock{}
	case fifth.Instant, fifth.ThisTurn:
		if c.Whose, c.AtEnd = f.Turn.Who, true; d.Until == fifth.Instant {
			c.Task = answers
		}
		if f.Turn.Over { // between turns, it lasts until the next opens
			c.Whose, c.AtEnd = Nobody, false
		}
		return c
	case fifth.ItsNextStart, fifth.ItsNextEnd:
		c.Whose = bearer
	}
	if c.AtEnd = d.Until == fifth.MyNextEnd || d.Until == fifth.ItsNextEnd; c.AtEnd && c.Whose == f.Turn.Who && !f.Turn.Over {
		c.Left++ // this turn's end is not the one
	}
	return c
}

// leave makes something last for as long as it says, or else as its deed does.
func (f *Fight) leave(t *Task, kind Kind, on int, lasts fifth.Duration) *Lasting {
	l := Lasting{ID: f.number(), Kind: kind, Of: t.Step, On: on, Cast: t.Cast, Count: t.Times}
	usual, _ := t.Step.n.deed.lasts(t.Slot)
	span := cmp.Or(lasts, usual)
	if span.Rolled.Count > 0 {
		span.Rounds = max(1, f.throw(t.By, "%s: how many rounds", span.Rolled))
	}
	l.Clock = f.clock(span, t.Maker, on, t.Answers)
	if t.Extended && l.Clock.Left >= aMinute {
		l.Clock.Left *= 2
	}
	if lasts.Until == fifth.Forever {
		l.Casting = l.ID // it outlives any concentration
	}
	f.Lasting = append(f.Lasting, l)
	f.stale(on)
	return &f.Lasting[len(f.Lasting)-1]
}

// takes is the conditions of an effect that can take hold. If the one that the
// others hang on cannot, or none can, nothing of it does.
func (f *Fight) takes(b *bundle, by, on int, seen *Happening) (_ fifth.Conditions, ok bool) {
	if b.Conditions == 0 {
		return 0, true
	}
	taken := b.Conditions &^ f.immunities(on, by, seen)
	for _, first := range [...]fifth.Condition{fifth.Charmed, fifth.Frightened, fifth.Poisoned, fifth.Grappled} {
		if b.Conditions.Has(first) {
			return taken, taken.Has(first)
		}
	}
	return taken, taken != 0
}

// impose gives a step's effect to its target.
func (f *Fight) impose(t *Task, grips bool) {
	n, on := t.Step.n, t.On
	b, seen := n.effect, f.happening(t)
	conditions, ok := f.takes(b, t.By, on, &seen)
	if !ok || !grips && !b.counted || b.knacks.Has(fifth.Absent) && f.world.Life(on) != Up {
		return
	}
	if (b.While.Ask(fifth.IsCondition) || b.While.Ask(fifth.HeldByMe)) && !f.hold(b.While, &scene{self: on, target: on, maker: t.Maker, slot: t.Slot}) {
		return // what it goes with did not take hold
	}
	if !b.Stacks {
		f.replace(func(l *Lasting) bool { return l.Of == t.Step && l.On == on && l.Maker == t.Maker && l.Kind == Effect }, t)
	}
	was := f.Conditions(on)
	// Being prone outlasts its cause, and is ended by standing.
	if grips && conditions&(1<<fifth.Prone|1<<fifth.Unconscious) != 0 {
		f.Topple(on)
	}
	if conditions = conditions.Without(fifth.Prone); conditions != 0 || b.Conditions == 0 || b.weighty() {
		l := f.leave(t, Effect, on, b.Lasts)
		l.Conditions, l.Partial = conditions, !grips
		f.begin(l, n.deed.Figures(t.Slot))
		if n.deed.When.Has(fifth.StartsTurn) && on == f.Turn.Who && b.Lasts.Until == fifth.ItsNextStart {
			f.catchUp(l)
		}
	}
	if f.narrating() {
		f.sayEffect(t, f.Conditions(on)&^was|conditions, grips)
	}
	f.checkAble(on)
}

// catchUp does what an effect would have at the start of this turn, since it will see no other.
func (f *Fight) catchUp(l *Lasting) {
	for _, d := range l.bundle().grants {
		if d.When.Has(fifth.StartsTurn) && d.Of == fifth.Usual {
			f.offer(Choice{Deed: d, Via: d, Slot: l.Slot, Source: l.ID}, l, l.On, Nobody, &Happening{})
		}
	}
}

// weighty reports whether an effect is more than its conditions.
func (b *bundle) weighty() bool {
	return b.grants != nil || slices.ContainsFunc(b.rules, func(r *rule) bool { return r.concerns != 0 || r.Cannot != 0 || r.Has != 0 })
}

// replace drops an effect that is about to be made again. On a few of a crowd, the new one adds to it.
func (f *Fight) replace(match func(*Lasting) bool, t *Task) {
	if old := f.find(match); old != nil {
		if old.Partial {
			t.Times = min(t.Times+old.Count, max(t.Times, f.world.Body(t.On).Count))
		}
		gone := *old
		f.Lasting = slices.DeleteFunc(f.Lasting, func(l Lasting) bool { return l.ID == gone.ID })
		f.stale(gone.On)
		f.undo(&gone)
	}
}

// begin does what an effect does to the world as it starts, and undo takes that back.
func (f *Fight) begin(l *Lasting, figures fifth.Figures) {
	b, on, maker := l.bundle(), l.On, l.Maker
	if l.Partial {
		return
	}
	if b.form != nil && !b.KeepsHP {
		l.HP = b.form.HP * max(1, f.world.Body(on).Count)
	} else if b.MaxHP != 0 {
		l.HP = figures.Grow(l.Of.n.Step, dice.Formula{Bonus: b.MaxHP}).Bonus
		f.world.Swell(on, l.HP)
	}
	if b.knacks.Has(fifth.Obeying) && maker != Nobody {
		f.world.Enlist(on, maker)
	}
	if b.knacks.Has(fifth.Absent) {
		f.world.Withdraw(on, true)
	}
	if b.knacks.Has(fifth.Swallowed) && maker != Nobody {
		f.world.Move(on, maker, fifth.Pulled, fifth.MaxFeet)
	}
}

func (f *Fight) undo(l *Lasting) {
	b := l.bundle()
	if l.Partial || b == nil {
		return
	}
	if b.form == nil && l.HP != 0 {
		f.world.Swell(l.On, -l.HP)
	}
	if b.knacks.Has(fifth.Obeying) {
		f.world.Enlist(l.On, Nobody)
	}
	if b.knacks.Has(fifth.Absent) && !f.Has(l.On, fifth.Absent) {
		f.world.Withdraw(l.On, false)
	}
}
