package resolve

import (
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// befall does what a step holds besides its damage, once its roll has gone its way.
func (f *Fight) befall(t *Task) {
	n, life := t.Step.n, f.world.Life(t.On)
	if n.Manual != "" && f.narrating() {
		f.env.Say("%s, on %s: %s", game.Name(n.deed.Name), f.name(t.On), game.Name(n.Manual)).In(game.Manual)
	}
	f.Turn.Manual = f.Turn.Manual || n.Manual != "" && t.By == f.Turn.Who
	if l := f.tallied(t.Source); l != nil {
		l.Tally = max(0, l.Tally+n.Count)
	}
	if life <= Away || n.Fate == fifth.Revived {
		f.touch(t)
	}
	if n.Zone != nil && !f.unkept(t) {
		f.makeZone(t)
	}
	if n.Summon != nil && !f.unkept(t) {
		f.summon(t)
	}
	if n.movesZone() {
		f.shiftZone(t)
	}
	if n.Alter.Kind != fifth.Unchanged || n.Cancel || n.Intercepts {
		f.interfere(t)
	}
	if t.On == f.Turn.Who && n.Regain == fifth.Action {
		f.Turn.Acted, f.Turn.Attacked, f.Turn.Made = false, f.Turn.hasAttacked(), f.Turn.Made[:0]
	} else if t.On == f.Turn.Who && n.Regain == fifth.BonusAction {
		f.Turn.Bonus = false
	}
	if spent := &f.Fighters[t.On].Slots[n.RegainSlot]; n.RegainSlot > 0 {
		*spent--
	}
	if n.RegainUses != "" {
		f.regain(t.On, n.RegainUses, t.Slot, n.AtLeast)
	}
	if n.Turns {
		f.turn(t)
	}
	if n.Use != "" {
		f.useAnother(t)
	}
	if n.Orders != "" {
		f.obey(t)
	}
}

// unkept reports whether a step's own deed has cost its user the concentration that it needs.
func (f *Fight) unkept(t *Task) bool {
	_, needed := t.Step.n.deed.lasts(t.Slot)
	return needed && f.Focus(t.By) == nil
}

// touch does the parts of a step that are on its target.
func (f *Fight) touch(t *Task) {
	n, on := t.Step.n, t.On
	grips := f.world.Grips(on, t.Times, t.Area)
	if n.Wound != 0 && n.Damage == nil && !n.SameDamage {
		f.sap(t, t.Dealt, false)
		if b := f.world.Body(on); !b.Crowd && f.witheredAway(on, b) {
			f.world.Befall(t.Maker, on, fifth.Killed)
		}
	}
	if n.Heal != (dice.Formula{}) {
		f.mend(t)
	}
	if n.TemporaryHP != (dice.Formula{}) && !f.unhealing(on, t) {
		each := f.shared(t, temporaryPart, "%s: temporary hit points", f.grown(t, n.TemporaryHP, n.Damage == nil && n.Heal == dice.Formula{}), fifth.Change{})
		f.world.Bolster(on, each, min(t.Times, max(1, f.world.Body(on).Count)))
	}
	if n.Fate != fifth.NoFate {
		f.doom(t, grips)
	}
	if n.Exhaustion != 0 && grips {
		if seen := f.happening(t); n.Exhaustion < 0 || !f.immunities(on, t.By, &seen).Has(fifth.Exhaustion) {
			f.Exhaust(on, n.Exhaustion)
		}
	}
	if n.Weakens != (dice.Formula{}) && grips {
		f.weaken(t)
	}
	for _, word := range n.End {
		f.end(t, word, grips)
	}
	if grips && (n.End != nil || n.Dispel) {
		f.Lift(func(l *Lasting) bool { return l.On == on && l.curedBy(n.deed) })
	}
	if n.Dispel {
		f.dispel(t)
	}
	if n.effect != nil && f.world.Life(on) <= Away && (n.effect.Lasts != fifth.Duration{} || !f.unkept(t)) {
		if seen := f.happening(t); !grips && !n.effect.counted {
			f.sayNoGrip(t)
		} else if _, ok := f.takes(n.effect, t.By, on, &seen); !ok {
			f.sayNoGrip(t)
		}
		f.impose(t, grips)
	}
	if way := n.Move.Way; way != fifth.Stays && !n.movesZone() && grips && f.present(on) {
		f.shift(t)
	}
}

// grown is an amount as its caster and slot make it, if it is the step's first.
func (f *Fight) grown(t *Task, amount dice.Formula, first bool) dice.Formula {
	if !first {
		return amount
	}
	n := t.Step.n
	if amount = n.deed.Figures(t.Slot).Grow(n.Step, amount); n.PerUse {
		amount.Count *= f.used(t.Maker, n.deed.origin.pool)
	}
	return amount
}

// healing is what a fighter's rules do to healing: nothing, none or most.
func (f *Fight) healing(who, by int, seen *Happening) (kind fifth.ChangeKind) {
	for r := range f.rules(who, by, about(fifth.OfHealingTaken), seen) {
		if kind != fifth.None {
			kind = r.HealingTaken.Kind
		}
	}
	return kind
}

// unhealing reports whether a fighter's own nature keeps temporary hit points from it, as a swarm's does.
func (f *Fight) unhealing(who int, t *Task) bool {
	for r := range f.rules(who, t.By, about(fifth.OfHealingTaken), &t.Seen) {
		if r.source == 0 && r.HealingTaken.Kind == fifth.None {
			return true
		}
	}
	return false
}

// room is the healing that a fighter can take.
func (f *Fight) room(who int) int {
	b, p := f.body(who), &f.Fighters[who]
	room := b.missing() - p.Withered
	if p.Exhaustion >= fifth.ExhaustionHalves {
		room -= b.Start * (b.Each - b.Each/2)
	}
	return max(0, room)
}

// mends reports whether a step is a creature's own healing of itself, as regeneration is.
func (t *Task) mends() bool { return t.On == t.By && t.Maker == t.By && t.Step.n.deed.When != 0 }

func (f *Fight) mend(t *Task) {
	n, seen := t.Step.n, f.happening(t)
	formula := f.grown(t, n.Heal, n.Damage == nil && n.Pool == dice.Formula{})
	most := f.healing(t.On, t.By, &seen) == fifth.Most
	for r := range f.rules(t.By, t.On, about(fifth.OfHealingGiven), &seen) {
		formula.Bonus, most = formula.Bonus+int(r.HealingGiven.Mean()), most || r.HealingGiven.Kind == fifth.Most
	}
	if most {
		formula = dice.Formula{Bonus: formula.Count*formula.Sides + formula.Bonus}
	}
	times := t.Times
	if t.mends() {
		times = 1
	}
	amount := int(max(0, f.shared(t, healingPart, "%s: healing", formula, fifth.Change{})) * float64(times))
	if b := f.body(t.On); n.UpToHalf {
		amount = max(0, min(amount, b.Start*b.Each/2-b.Left))
	}
	if s := f.spent(t.By, n.deed, t.Source, false); n.FromUses && s != nil {
		amount = min(amount, f.room(t.On), 1+f.left(t.By, n.deed, t.Source, false))
		s.Count += max(0, amount-1)
	}
	if n.Pool != (dice.Formula{}) {
		pool := f.pool(t)
		amount = min(amount, int(*pool), f.room(t.On))
		*pool -= float64(amount)
	}
	if f.heal(t.On, t.By, amount, t.mends(), &seen); amount > 0 && t.On != t.By {
		f.fire(fifth.Heals, t.By, t.On, &seen)
	}
}

func (f *Fight) heal(who, by, amount int, mending bool, seen *Happening) {
	if amount <= 0 {
		return
	}
	if f.healing(who, by, seen) == fifth.None {
		if f.narrating() && !mending {
			f.env.Say("%s cannot regain hit points.", f.name(who))
		}
		return
	}
	shape := f.Shape(who)
	if p := &f.Fighters[who]; shape != nil || p.Withered > 0 || p.Exhaustion >= fifth.ExhaustionHalves {
		amount = min(amount, f.room(who))
	}
	if shape != nil {
		f.mendShape(shape, amount)
	} else {
		f.world.Heal(who, amount, mending)
	}
	if !mending {
		f.fire(fifth.Healed, who, by, seen)
		f.lapse(fifth.Healed, who)
	}
}

// draw takes a target's hit points from a step's pool, and reports whether it had enough for any of them.
func (f *Fight) draw(t *Task) bool {
	pool, b := f.pool(t), f.world.Body(t.On)
	each := max(1, b.Left/max(1, b.Count))
	if t.Times = min(t.Times, max(1, b.Count), int(*pool)/each); t.Times > 0 {
		*pool -= float64(t.Times * each)
	} else if f.narrating() {
		f.saySpared(t.On, t.Step.n.deed).Detail("It has %d hit points, and %d are left to share.", each, int(*pool))
	}
	return t.Times > 0
}

// doom kills or drops a creature outright. In a crowd it takes as many as it falls on.
func (f *Fight) doom(t *Task, grips bool) {
	fate, b := t.Step.n.Fate, f.world.Body(t.On)
	switch {
	case !b.Crowd && fate == fifth.Killed && f.warded(t.On):
	case !b.Crowd:
		f.world.Befall(t.Maker, t.On, fate)
	case fate == fifth.Revived:
		f.world.Befall(t.Maker, t.On, fate)
		f.world.Heal(t.On, (t.Times-1)*b.Each, false)
	case fate == fifth.Gone && grips:
		f.world.Befall(t.Maker, t.On, fate)
	case fate != fifth.Stabilised:
		f.world.Harm(Wound{By: t.Maker, On: t.On, Amount: min(min(t.Times, b.Count)*b.Each, b.Left) + b.Temporary, Slays: true})
	}
}

func (f *Fight) end(t *Task, word string, grips bool) {
	switch {
	case word == fifth.This:
		f.liftOne(t.Source)
	case word == fifth.Everything:
		f.liftCasting(t.Casting)
	case !grips:
	case word == fifth.Temporary:
		f.world.Bolster(t.On, 0, 0)
	case word == fifth.TheWorst:
		if l := f.bane(t.On); l != nil {
			f.liftOne(l.ID)
		}
	case word == fifth.Withering:
		f.Fighters[t.On].Withered = 0
	case word == fifth.Exhaustion.String():
		f.Exhaust(t.On, -fifth.MaxExhaustion)
	case strings.EqualFold(word, string(Concentration)):
		f.LoseFocus(t.On)
	default:
		f.Lift(func(l *Lasting) bool { return l.On == t.On && l.Kind == Effect && l.answersTo(word) })
	}
}

func (f *Fight) shift(t *Task) {
	move, speed := t.Step.n.Move, f.Speed(t.On)
	forced := move.Way == fifth.Pushed || move.Way == fifth.Pulled
	if forced && f.Cannot(t.On, fifth.BeMoved) || move.Way == fifth.Teleports && f.Cannot(t.On, fifth.Teleport) || f.Kit(t.On).Type == "object" {
		return
	}
	switch move.Way {
	case fifth.Flees, fifth.Approaches, fifth.Wanders:
		if f.world.Life(t.On) != Up || f.Cannot(t.On, fifth.BeMoved) && f.Cannot(t.On, fifth.Walk) {
			return
		}
		if l := f.lasting(t.Source); l != nil && l.bundle().Cannot.Has(fifth.Walk) { // what drives it is what stops it choosing
			speed = f.DrivenSpeed(t.On)
		}
	case fifth.Swaps:
		move.Feet = fifth.MaxFeet
	}
	if feet := move.Feet + int(move.Speeds*float64(max(speed.Walk, speed.Fly, speed.Swim))); feet > 0 {
		f.world.Move(t.On, t.Maker, move.Way, feet)
	}
}

// bane is the effect that does a fighter most harm, if any does.
func (f *Fight) bane(who int) (worst *Lasting) {
	for l := range f.on(who) {
		if l.Kind == Effect && l.Boon() < 0 && (worst == nil || l.Boon() < worst.Boon()) {
			worst = l
		}
	}
	return worst
}
