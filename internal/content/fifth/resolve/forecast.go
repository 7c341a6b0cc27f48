package resolve

import (
	"cmp"
	"math"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// Odds are what a deed does to one fighter, on average.
type Odds struct {
	Attack bool `json:"attack,omitempty"`
	Edge   Edge `json:"edge,omitempty"`
	// Share is the part of the attackers who hit, or the chance of a failed save.
	Share   float64 `json:"share"`
	Damage  float64 `json:"damage"`
	Kills   float64 `json:"kills,omitempty"`   // in a crowd
	Grips   float64 `json:"grips,omitempty"`   // the chance that an effect takes hold
	Healing float64 `json:"healing,omitempty"` // temporary hit points included

	// The rest is judgement, for bots. Later is damage still to come from what lasts.
	// Sway is the part of its strength that the target gains or loses.
	Later, Sway float64 `json:"-"`
	// Own is the part of its strength that the user gains, and Summoned is Strength that joins it.
	Own, Summoned float64 `json:"-"`
}

// horizon is how many rounds ahead a lasting effect is counted.
const horizon = 3

// maxFrames is how many steps deep a forecast looks.
const maxFrames = 12

// A forecast follows a deed's steps as the fight would, with chances in place of rolls.
type forecast struct {
	*Fight
	Odds
	target int
	ideal  bool
	depth  int // of granted deeds
	level  int // of steps
}

// Forecast is what a choice would do to one of its targets. An ideal one supposes its user well placed.
func (f *Fight) Forecast(by int, c Choice, on Pick, ideal bool) Odds {
	if f.Futile(by, c.Deed, on) {
		return Odds{}
	}
	t := &f.supposed
	*t = Task{}
	t.By, t.On, t.Share, t.Source, t.Maker, t.Slot, t.Area = by, on.Who, on.Share, c.Source, f.makerOf(by, c.Source), c.Slot, c.Deed.HasArea()
	t.Seen.Of, t.Seen.Slot, t.Seen.Magical = Ref{c.Deed.root}, c.Slot, c.Deed.Magical
	if t.Area {
		t.Rank = f.rank(by, []Pick{on}, 0)
	}
	return f.foresee(t, c.Deed, ideal)
}

// Futile spares working out the commonest deeds that do nothing to a fighter: a spell on
// too few of a crowd or only on zones, a bare move, and healing for the unhurt.
func (f *Fight) Futile(by int, d *Deed, on Pick) bool {
	if len(d.root.then) != 1 || d.HasArea() {
		return len(d.root.then) == 1 && d.root.then[0].On == fifth.Zones
	}
	switch n := d.root.then[0]; {
	case d.Stride != fifth.Stays && n.plain && n.Damage == nil && n.then == nil && n.orElse == nil:
		return true
	case n.Damage != nil || n.then != nil || n.orElse != nil || n.once() || n.Fate != fifth.NoFate || n.TemporaryHP != dice.Formula{} || n.Use+n.Orders != "":
		return false
	case n.Heal != dice.Formula{}:
		return n.effect == nil && n.End == nil && f.room(on.Who) == 0
	case n.Dispel || n.effect == nil && n.End != nil:
		return !f.sheet(on.Who).affected
	default:
		return n.effect != nil && !n.effect.counted && !f.world.Grips(on.Who, on.Share*f.world.Makers(by, on.Who, d), false)
	}
}

// ForecastReply is what taking up the Question would do to the other party.
func (f *Fight) ForecastReply(c Choice) Odds {
	t := *f.Question()
	t.Slot = c.Slot
	return f.foresee(&t, c.Deed, false)
}

// Threat is what the step that the Question answers would do, as it stands.
func (f *Fight) Threat() (by, on int, o Odds) {
	other := f.answered(f.Question())
	if other == nil {
		return Nobody, Nobody, o
	}
	for i := range f.Agenda { // a spell's steps wait under its casting
		if t := f.Agenda[i]; other.On == Nobody && t.Casting == other.Casting && t.Stage == opening && !t.Step.n.once() {
			by, on = t.By, t.On
			return by, on, f.foresee(&t, t.Step.n.deed, false)
		}
	}
	if other.On == Nobody {
		t := *other
		t.On = t.By
		return t.By, t.By, f.foresee(&t, t.Step.n.deed, false)
	}
	t, fc := *other, forecast{Fight: f, target: other.On}
	if t.Roll.Attack {
		t.Times = max(1, t.Roll.Passed)
	}
	fc.damage(&t, &t.Seen, float64(t.Times), float64(t.Roll.Criticals))
	fc.outcome(&t, 1)
	return t.By, t.On, fc.Odds
}

// Worst is the most damage that a declared attack could do to a fighter: a
// critical hit by all, with any save failed and any rolled dice at their highest.
func (f *Fight) Worst(on int, rolled bool) float64 {
	t := *f.Declared()
	t.On = on
	if t.Step.n.top && t.Step.n.deed.When == 0 {
		t.Times = f.times(&t)
	}
	return f.worst(t, rolled) * float64(t.Times)
}

func (f *Fight) worst(t Task, rolled bool) float64 {
	var b blow
	seen := f.happening(&t)
	f.gather(&b, &t, &seen)
	for i := range b.parts[:b.count] {
		if d := &b.parts[i].Dice; rolled {
			d.Sides = 2*d.Sides - 1 // whose average is the die's highest face
		}
	}
	most, critical := b.mean()
	if seen.Attack {
		most += critical
	}
	for _, next := range t.Step.n.then {
		if t.Step = (Ref{next}); next.On == fifth.Target {
			most += f.worst(t, rolled)
		}
	}
	return most
}

func (f *Fight) foresee(t *Task, d *Deed, ideal bool) Odds {
	var fc forecast
	fc.Fight, fc.target, fc.ideal, fc.Attack, fc.Share = f, t.On, ideal, d.Attack, 1
	if steps := d.root.then; len(steps) == 1 { // as most have, and then the task need not be copied
		t.Step = Ref{steps[0]}
		fc.step(t, 1)
	} else {
		fc.steps(t, steps, 1)
	}
	if b := f.world.Body(fc.target); b.Crowd {
		fc.Kills = min(float64(b.Count), fc.Damage/float64(b.Each))
	}
	return fc.Odds
}

func (fc *forecast) steps(t *Task, steps []*node, chance float64) {
	if len(steps) == 0 || chance < 0.001 || fc.level == maxFrames {
		return
	}
	next := &fc.frames[fc.level]
	fc.level++
	for _, n := range steps {
		*next = *t
		next.Step = Ref{n}
		fc.step(next, chance)
	}
	fc.level--
}

func (fc *forecast) step(t *Task, chance float64) {
	n := t.Step.n
	if n.On == fifth.Zones {
		return
	}
	if n.If != nil {
		// A die that is yet to be rolled, or the margin of a failure, could go either way.
		if s := t.scene(); n.If.Ask(fifth.RolledUpTo) || n.If.Ask(fifth.FailedBy) {
			chance /= 2
			fc.steps(t, n.orElse, chance)
		} else if !fc.hold(n.If, &s) {
			fc.steps(t, n.orElse, chance)
			return
		}
	}
	if n.inside != nil {
		fc.zone(t, chance)
	}
	if n.top && n.once() && n.On == fifth.Target && n.Move.Way != fifth.ZoneToAim {
		t.On = t.By
	} else if t.On = fc.subject(t); t.On == Nobody {
		return
	}
	if t.Times == 0 {
		t.Times = fc.times(t)
	}
	switch {
	case fc.spared(t), n.Reacts && !fc.heeds(t):
	case n.Pool != dice.Formula{} && n.Heal == dice.Formula{}:
		b := fc.world.Body(t.On)
		pool := fc.grown(t, n.Pool, true).Mean() * float64(max(1, fc.world.Body(t.By).Count))
		if t.Times = min(t.Times, int(pool)/max(1, b.Left/max(1, b.Count))); t.Times > 0 {
			fc.outcome(t, chance)
		}
	case n.Attack != fifth.NoAttack:
		fc.attackStep(t, chance)
	case n.Save|n.Check != 0:
		fc.saveStep(t, chance)
	default:
		seen := fc.happening(t)
		fc.damage(t, &seen, chance*float64(t.Times), 0)
		fc.outcome(t, chance)
	}
}

func (fc *forecast) attackStep(t *Task, chance float64) {
	n, rolls := t.Step.n, float64(max(1, t.Share))
	if t.Share > 1 {
		t.Times, t.Share = max(1, t.Times/t.Share), 1
	}
	if fc.witness(t, &t.Seen); fc.ideal {
		t.Seen.Close = !n.deed.Ranged
	}
	trial := fc.attack(t, &t.Seen, fc.ideal)
	c, count := fc.Chances(trial), float64(t.Times)
	if t.Seen.Edge = trial.Edge(); n.top {
		fc.Edge, fc.Share = t.Seen.Edge, c.Passed/count
	}
	hits := c.Passed
	if n.Half {
		hits += (count - hits) / 2
	}
	fc.damage(t, &t.Seen, chance*rolls*hits, chance*rolls*c.Criticals)
	fc.steps(t, n.orElse, chance*rolls*(1-min(1, c.Passed)))
	t.Times = int(math.Ceil(c.Passed))
	fc.outcome(t, chance*rolls*c.Passed/float64(max(1, t.Times)))
}

func (fc *forecast) saveStep(t *Task, chance float64) {
	n, c := t.Step.n, fc.Chances(fc.resistance(t))
	lands, seen := 1-c.Saved, fc.happening(t)
	if fc.evades(t) {
		lands /= 2
	} else if fc.halves(t) {
		lands = 1 - c.Saved/2
	}
	if n.top && fc.depth == 0 {
		fc.Share = 1 - c.Holds
	}
	fc.damage(t, &seen, chance*lands*float64(t.Times), 0)
	fc.steps(t, n.orElse, chance*c.Holds)
	fc.outcome(t, chance*(1-c.Holds))
}

func (fc *forecast) damage(t *Task, seen *Happening, times, criticals float64) {
	if t.Step.n.Damage == nil {
		return
	}
	var b blow
	fc.gather(&b, t, seen)
	plain, critical := b.mean()
	fc.harm(t, times*plain+criticals*critical)
}

func (fc *forecast) harm(t *Task, damage float64) {
	switch {
	case t.On != fc.target:
		fc.Own -= damage / float64(max(1, fc.world.Body(t.On).Left))
	case fc.depth > 0:
		fc.Later += damage
	default:
		fc.Damage += damage
	}
}

func (fc *forecast) sway(t *Task, part float64) {
	switch t.On {
	case fc.target:
		fc.Sway += part
	case t.By:
		fc.Own += part
	}
}

// outcome is the counterpart of befall.
func (fc *forecast) outcome(t *Task, chance float64) {
	n := t.Step.n
	fc.steps(t, n.then, chance)
	if n.plain {
		return
	}
	b, times := fc.world.Body(t.On), float64(t.Times)
	grips, seen := fc.world.Grips(t.On, t.Times, t.Area), fc.happening(t)
	if t.On == fc.target && fc.healing(t.On, t.By, &seen) != fifth.None {
		if n.Heal != (dice.Formula{}) {
			fc.Healing += chance * min(float64(fc.room(t.On)), times*fc.grown(t, n.Heal, n.Damage == nil).Mean())
		}
		if n.TemporaryHP != (dice.Formula{}) {
			fc.Healing += chance * max(0, min(times, float64(b.Count))*fc.grown(t, n.TemporaryHP, n.Damage == nil).Mean()-float64(b.Temporary))
		}
	}
	switch n.Fate {
	case fifth.Killed, fifth.Dropped, fifth.Gone:
		fc.harm(t, chance*min(float64(b.Left), times*float64(b.Each)))
	case fifth.Revived:
		fc.Healing += chance * times
	}
	if n.summon != nil && n.Summon != nil {
		count := fc.grown(t, cmp.Or(n.Summon.Count, dice.Formula{Bonus: 1}), true).Mean() * times
		fc.Summoned += chance * count * n.summon.Strength() / horizon
	}
	if n.effect != nil {
		fc.effect(t, n.effect, chance, grips)
	}
	if n.Use != "" && fc.depth < 2 {
		if d := fc.another(t); d != nil {
			fc.depth++
			fc.steps(&Task{By: t.By, On: t.On, Cast: Cast{Maker: t.By}}, d.root.then, chance)
			fc.depth--
		}
	}
	if n.Orders != "" {
		if d, _ := fc.ordered(t); d != nil && fc.world.Foes(t.Maker, t.On) {
			fc.sway(t, -chance*aRound/2)
		} else if d != nil {
			fc.sway(t, chance*aRound/2)
		}
	}
	if n.Regain == fifth.Action && fc.Turn.Acted {
		fc.sway(t, chance*aRound)
	}
	if grips {
		fc.sway(t, chance*(fc.relief(t)+(float64(n.Exhaustion)+n.Weakens.Mean()/2)*conditionBoons[fifth.Exhaustion]*horizon))
	}
}

// relief is what the target gains by all that a step ends.
func (fc *forecast) relief(t *Task) (gain float64) {
	if n := t.Step.n; n.End != nil || n.Dispel {
		for l := range fc.on(t.On) {
			if n.Dispel && l.dispellable() || slices.ContainsFunc(n.End, l.answersTo) || l.curedBy(n.deed) {
				gain -= l.Boon()
			}
		}
		if l := fc.bane(t.On); l != nil && slices.Contains(n.End, fifth.TheWorst) {
			gain -= l.Boon()
		}
	}
	return gain
}

func (fc *forecast) effect(t *Task, b *bundle, chance float64, grips bool) {
	seen := fc.happening(t)
	conditions, ok := fc.takes(b, t.By, t.On, &seen)
	if !ok || !grips && !b.counted || fc.bears(t.On, b) {
		return
	}
	rounds := b.rounds(t.Step.n.deed)
	if grips {
		if conditions != 0 && conditions&^fc.Conditions(t.On) == 0 || fc.Incapacitated(t.On) && b.worth < 0 {
			return
		}
		if t.On == fc.target && fc.depth == 0 {
			fc.Grips = min(1, max(fc.Grips, chance))
		}
		fc.sway(t, chance*(b.worth*rounds+fc.gain(t, b, rounds)))
	}
	for _, d := range b.grants {
		fc.grant(t, d, chance*rounds)
	}
}

func (fc *forecast) bears(who int, b *bundle) bool {
	for l := range fc.on(who) {
		if l.bundle().key == b.key && !b.Stacks {
			return true
		}
	}
	return false
}

// grant is what a granted deed will do for or to its bearer.
func (fc *forecast) grant(t *Task, d *Deed, uses float64) {
	switch {
	case fc.depth > 0 || d.When.Has(fifth.Expires):
	case d.afflicts() || d.Helps && d.When != 0:
		next := Task{By: t.On, On: t.On, Cast: t.Cast, Times: t.Times}
		fc.depth++
		fc.steps(&next, d.root.then, uses)
		fc.depth--
	default:
		fc.sway(t, uses*fc.armed(t, d))
	}
}

// zone is what a zone will do to the target, who is taken to stay in it for a round or two.
func (fc *forecast) zone(t *Task, chance float64) {
	n, inside := t.Step.n, *t
	inside.On = fc.target
	z := Lasting{Of: t.Step, On: Nobody, Cast: t.Cast}
	if n.deed.Centred() && !n.Zone.Fixed {
		z.On = t.By
	}
	if !fc.Hinders(&z, inside.On) {
		return
	}
	inside.Times = max(1, fc.world.Body(t.By).Count) * fc.world.Catches(n.deed.Area, inside.On)
	grips, stays := fc.world.Grips(inside.On, inside.Times, true), 0.6
	if grips && n.Zone.Ground&(1<<fifth.Difficult|1<<fifth.Mire|1<<fifth.Impassable) != 0 {
		fc.Sway += chance * slowed
	}
	if fc.depth == 0 && n.inside.weighty() {
		fc.effect(&inside, n.inside, chance*stays, grips)
	}
}

// Text puts the odds in a few words.
func (o Odds) Text() game.Text {
	var parts []game.Text
	about := func(x float64) int { return int(math.Round(x)) }
	add := func(holds bool, format string, args ...any) {
		if holds {
			parts = append(parts, game.T(format, args...))
		}
	}
	add(o.Attack, "%d%% hit", about(100*o.Share))
	add(o.Kills >= 1, "kills about %d", about(o.Kills))
	add(o.Kills < 1 && o.Damage > 0, "about %d damage", about(o.Damage))
	add(o.Later >= 1, "about %d damage later", about(o.Later))
	add(o.Grips > 0, "%d%% to take hold", about(100*o.Grips))
	add(o.Healing > 0, "about %d hit points", about(o.Healing))
	add(o.Edge == Advantage, "advantage")
	add(o.Edge == Disadvantage, "disadvantage")
	add(parts == nil && o.Sway == 0 && o.Own == 0 && o.Summoned == 0, "no effect")
	return game.Join(parts)
}
