package resolve

import (
	"cmp"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// open sees whether a step applies, and begins its roll.
func (f *Fight) open(t *Task) {
	n, s := t.Step.n, t.scene()
	if n.On == fifth.Zones {
		f.sweep(t)
		return
	}
	if n.If != nil && !f.hold(n.If, &s) {
		if f.narrating() && n.orElse == nil && n.deed.When == 0 && n.Save != 0 && (n.If.Ask(fifth.IsType) || n.If.Ask(fifth.SizeUpTo)) {
			f.saySpared(t.On, n.deed).Detail("Only if: %s", game.Name(n.If.String()))
		}
		f.follow(*t, n.orElse)
		return
	}
	was := t.On
	if t.On = f.subject(t); t.On == Nobody || f.world.Life(t.On) > Away && n.Fate != fifth.Revived && n.Zone == nil && n.Summon == nil {
		return
	}
	if t.Times == 0 {
		t.Times = f.times(t)
	} else if t.On != was && t.On == t.By {
		t.Times = min(t.Times, max(1, f.world.Body(t.By).Count))
	}
	if f.spared(t) {
		if f.narrating() && n == n.deed.root.then[0] && n.deed.When == 0 {
			f.saySpared(t.On, n.deed).Detail("Immune")
		}
		return
	}
	if n.Reacts {
		if !f.heeds(t) {
			return
		}
		f.Fighters[t.On].Reacted = true
	}
	if f.line = 0; n.Roll != (dice.Formula{}) {
		if t.Seen.Rolled = f.throw(t.By, "%s: what happens", n.Roll); f.narrating() {
			f.env.Say("%s rolled %d for %s.", f.name(t.By), t.Seen.Rolled, game.Name(n.deed.Name))
		}
	}
	switch {
	case n.Pool != dice.Formula{} && n.Heal == dice.Formula{} && !f.draw(t):
		f.follow(*t, n.orElse)
	case n.Attack != fifth.NoAttack:
		if f.able(t.By) || n.deed.When != 0 {
			f.push(t, declared)
			f.world.Declare(t.By, t.On)
		}
	case n.Save|n.Check != 0:
		f.resist(t)
	default:
		t.Roll = Outcome{Parts: 1}
		f.threaten(t)
	}
}

// strike makes an attack's roll.
func (f *Fight) strike(t *Task) {
	if !f.present(t.On) || !f.able(t.By) && t.Step.n.deed.When == 0 {
		return
	}
	if t.Seen = f.happening(t); t.By == f.Turn.Who {
		f.Turn.Last = 1 + t.On
	}
	trial := f.attack(t, &t.Seen, false)
	t.Roll, t.Seen.Edge = f.Roll(trial), trial.Edge()
	if trial.forced == fifth.Critical {
		t.Roll.Criticals, t.Seen.Critical = t.Roll.Passed, true
	}
	if f.Has(t.On, fifth.Hardened) {
		t.Roll.Criticals, t.Seen.Critical = 0, false
	}
	if t.Seen.Times, t.Seen.Face = t.Roll.Passed, t.Roll.Face; f.narrating() {
		f.sayAttack(t)
	}
	f.push(t, rolled)
	place := len(f.Agenda)
	if t.Roll.Passed > 0 {
		f.fire(fifth.Hit, t.On, t.By, &t.Seen)
		f.fire(fifth.WouldHit, t.By, t.On, &t.Seen)
	}
	if t.Roll.Passed < t.Roll.Count {
		f.fire(fifth.Misses, t.By, t.On, &t.Seen)
	}
	f.answering(place, place)
	f.lapseOver(fifth.Attacks, t.By, t.On, &t.Seen)
	f.lapseOver(fifth.Attacked, t.On, t.By, &t.Seen)
}

// rejudge looks at a roll again, and says so if it has come out otherwise.
func (f *Fight) rejudge(t *Task, o Outcome) {
	if o.Face > 0 {
		o = f.world.Judge(o)
	}
	f.revise(t, o)
}

func (f *Fight) revise(t *Task, o Outcome) {
	if o.Attack && t.Seen.Critical {
		o.Criticals = o.Passed
	} else if o.Attack && f.Has(t.On, fifth.Hardened) {
		o.Criticals = 0
	}
	if changed := o.Passed != t.Roll.Passed || o.Holds != t.Roll.Holds; changed && f.narrating() {
		f.sayRevised(t, o)
	}
	t.Roll = o
}

// land goes on from a roll that can no longer be changed.
func (f *Fight) land(t *Task) {
	n := t.Step.n
	if !t.Roll.Attack {
		t.Seen.FailedBy = t.Roll.DC - t.Roll.Face - t.Roll.Bonus
		if n.Inures == fifth.EitherWay || n.Inures == fifth.OnSuccess && t.Roll.Holds {
			f.leave(t, Inured, t.On, fifth.Duration{Until: fifth.Forever})
		}
		f.threaten(t)
		return
	}
	if ac := f.armour(t.On, t.By, &t.Seen) + t.Roll.Cover; ac > t.Roll.DC {
		raised := t.Roll
		raised.DC = ac
		f.rejudge(t, raised)
	}
	t.Seen.Times, t.Seen.Critical = t.Roll.Passed, t.Roll.Criticals > 0
	if f.push(t, hitting); t.Roll.Passed > 0 {
		f.fire(fifth.Hits, t.By, t.On, &t.Seen)
	}
}

// resist makes the save or the check that a step asks for, unless failing would do nothing.
func (f *Fight) resist(t *Task) {
	n := t.Step.n
	if n.effect != nil && n.Damage == nil && n.then == nil && n.orElse == nil && n.Move.Way == fifth.Stays && n.End == nil && n.Count == 0 {
		seen := f.happening(t)
		if _, ok := f.takes(n.effect, t.By, t.On, &seen); !ok || !n.effect.counted && !f.world.Grips(t.On, t.Times, t.Area) {
			f.sayNoGrip(t)
			return
		}
	}
	trial := f.resistance(t)
	rolledBefore := t.Seen.Rolled
	t.Roll, t.Seen = f.Roll(trial), f.happening(t)
	if t.Seen.Stat, t.Seen.Rolled, t.Seen.Face = fifth.SetOf(trial.Stat), rolledBefore, t.Roll.Face; f.narrating() {
		f.saySave(t)
	}
	f.push(t, rolled)
	place := len(f.Agenda)
	if !t.Roll.Holds && n.Save != 0 {
		f.fire(fifth.FailsSave, t.On, t.Maker, &t.Seen)
	}
	if n.Save != 0 {
		f.fire(fifth.Saves, t.On, t.Maker, &t.Seen)
		f.answering(place, place)
		f.lapse(fifth.Compels, t.Maker)
	} else {
		f.fire(fifth.Checks, t.On, t.Maker, &t.Seen)
	}
}

// Attempt puts a check that has just been rolled before those who can change it. Once the agenda is back to
// where it was, Passed says how it came out.
func (f *Fight) Attempt(who int, o Outcome) {
	f.Passed = o.Holds
	if f.sheet(who).when.Has(fifth.Checks) || f.book.watched.Has(fifth.Checks) {
		f.expose(Task{Step: Ref{builtIn.check}, By: who, On: who, Cast: Cast{Maker: who}, Roll: o}, who, checked)
	}
}

func (f *Fight) expose(t Task, who int, next stage) {
	f.push(&t, next)
	f.fire(fifth.Checks, who, Nobody, &Happening{Face: t.Roll.Face})
}

// resave lets the bearer of an effect save again, to end it.
func (f *Fight) resave(t *Task) {
	l := f.lasting(t.Source)
	switch {
	case l == nil:
	case t.Stage == resaved && t.Roll.Holds:
		if f.shed(*l); t.Step.n.Inures == fifth.OnSuccess {
			f.leave(t, Inured, t.On, fifth.Duration{Until: fifth.Forever})
		}
	case t.Stage == resaving:
		name := l.Name()
		if t.Roll = f.Roll(f.resistance(t)); f.narrating() {
			f.Explain(f.env.Say("%s saved again against %s: %s.", f.name(t.On), game.Name(name), t.Roll.Verdict()))
		}
		if f.push(t, resaved); !t.Roll.Holds {
			seen := f.happening(t)
			seen.Face = t.Roll.Face
			f.fire(fifth.FailsSave, t.On, t.Maker, &seen)
		}
	}
}

// conclude does all that follows a step's damage.
func (f *Fight) conclude(t *Task) {
	n, place := t.Step.n, len(f.Agenda)
	if len(f.Lasting) > 0 {
		f.Lift(func(l *Lasting) bool { return l.Clock.Task > place })
	}
	lands := !t.Roll.Holds
	if t.Roll.Attack {
		t.Times, lands = cmp.Or(t.Roll.Passed, t.Times), t.Roll.Passed > 0
		if lands {
			f.fire(fifth.Struck, t.On, t.By, &t.Seen)
			f.fire(fifth.Strikes, t.By, t.On, &t.Seen)
			f.lapse(fifth.Struck, t.On)
			f.lapse(fifth.Strikes, t.By)
		} else {
			f.fire(fifth.Missed, t.On, t.By, &t.Seen)
			f.lapse(fifth.Missed, t.On)
			f.lapse(fifth.Misses, t.By)
		}
	}
	if !lands {
		f.follow(*t, n.orElse)
		return
	}
	f.follow(*t, n.then)
	f.befall(t)
}
