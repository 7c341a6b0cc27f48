package resolve

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// An Edge is advantage, disadvantage or neither.
type Edge int8

// The edges.
const (
	Disadvantage Edge = iota - 1
	Level
	Advantage
)

// Keep is the die that counts, of those thrown.
func (e Edge) Keep(faces []int) int {
	if e == Disadvantage {
		return slices.Min(faces)
	}
	return slices.Max(faces)
}

// Chance is the probability that a d20 shows at least a face.
func (e Edge) Chance(face int) float64 {
	p := float64(min(20, max(0, 21-face))) / 20
	switch e {
	case Advantage:
		return 1 - (1-p)*(1-p)
	case Disadvantage:
		return p * p
	}
	return p
}

// A Trial is a d20 roll that is about to be made. A fight has one at a time.
type Trial struct {
	Who     int
	Against int    // the other party, or Nobody
	Why     string // with a %s for who makes it
	Kind    fifth.Aspect
	Stat    fifth.Stat
	Deed    *Deed // that calls for it, if one does
	Close   bool
	Exposed bool // cover does not help
	// Ideal is set by a forecast that supposes the attacker to be well placed.
	Ideal bool
	Outcome

	favours, hindrances []string
	added               []addition
	leastFace, least    int  // of its die, and of its total
	levelled            bool // nothing gives it advantage
	forced              fifth.ChangeKind
}

type addition struct {
	name string
	fifth.Change
}

// An Outcome is a d20 roll, for one creature or a crowd. The World fills in all from Face on.
type Outcome struct {
	Attack     bool `json:"attack,omitempty"`
	Check      bool `json:"check,omitempty"`
	Crowd      bool `json:"crowd,omitempty"`
	Bonus      int  `json:"bonus"`
	DC         int  `json:"dc"` // or AC
	Cover      int  `json:"cover,omitempty"`
	Count      int  `json:"count"` // how many creatures make it
	CriticalOn int  `json:"critical_on,omitempty"`

	Face      int `json:"face"`             // 0 if there was not just one
	Passed    int `json:"passed,omitempty"` // creatures that hit or succeeded
	Criticals int `json:"criticals,omitempty"`
	// Saved of Parts of the damage are saved against.
	Saved int  `json:"saved,omitempty"`
	Parts int  `json:"parts,omitempty"`
	Holds bool `json:"holds,omitempty"` // the fighter as a whole succeeded

	// A crowd's save may go by a table instead, of the sixths of the damage that it takes off.
	Tabled  bool `json:"tabled,omitempty"`
	ForHalf int  `json:"for_half,omitempty"`
	ForNone int  `json:"for_none,omitempty"`
}

// Alone judges a roll as one creature makes it.
func (o Outcome) Alone() Outcome {
	holds := o.Face+o.Bonus >= o.DC
	if o.Attack {
		holds = o.Face > 1 && holds || o.Face >= o.CriticalOn
	}
	if o = o.decided(holds); o.Attack && o.Face >= o.CriticalOn {
		o.Criticals = o.Count
	}
	return o
}

func (o Outcome) decided(holds bool) Outcome {
	if o.Holds, o.Passed, o.Criticals, o.Saved, o.Parts, o.Tabled = holds, 0, 0, 0, 1, false; holds {
		o.Passed, o.Saved = o.Count, 1
	}
	return o
}

// Verdict is "a success" or "a failure".
func (o Outcome) Verdict() game.Text {
	if o.Holds {
		return game.T("a success")
	}
	return game.T("a failure")
}

// Chances are what a trial gives on average.
type Chances struct {
	Passed, Criticals float64 // creatures
	Saved             float64 // the part of the damage that is saved against
	Holds             float64
}

// Favour gives the roll advantage, if a reason for it holds.
func (t *Trial) Favour(holds bool, reason string) {
	if holds {
		t.favours = append(t.favours, reason)
	}
}

// Hinder gives it disadvantage likewise.
func (t *Trial) Hinder(holds bool, reason string) {
	if holds {
		t.hindrances = append(t.hindrances, reason)
	}
}

// Edge follows the SRD: any advantage and any disadvantage cancel out.
func (t *Trial) Edge() (edge Edge) {
	if len(t.favours) > 0 && !t.levelled {
		edge++
	}
	if len(t.hindrances) > 0 {
		edge--
	}
	return edge
}

// D20 asks for one die, or two for the better or the worse.
func (t *Trial) D20(seat game.Seat, name string) game.Roll {
	roll := game.Roll{Owner: seat, Count: 1, Sides: 20, Why: t.Why, Who: name}
	if t.Edge() != Level {
		roll.Count = 2
	}
	return roll
}

// AloneChances are those of one creature.
func (t *Trial) AloneChances() Chances {
	need := t.DC - t.Bonus
	if !t.Attack {
		p := t.Edge().Chance(need)
		return Chances{Passed: p, Saved: p, Holds: p}
	}
	p := t.Edge().Chance(min(t.CriticalOn, max(2, need)))
	return Chances{Passed: p, Criticals: t.Edge().Chance(t.CriticalOn), Holds: p}
}

func (t *Trial) change(name string, c fifth.Change) {
	switch c.Kind {
	case fifth.Advantage, fifth.Disadvantage:
		t.Favour(c.Kind == fifth.Advantage, name)
		t.Hinder(c.Kind == fifth.Disadvantage, name)
	case fifth.AtLeast:
		t.leastFace = max(t.leastFace, c.By.Bonus)
	case fifth.NoAdvantage:
		t.levelled = true
	case fifth.Plus, fifth.Minus:
		t.added = append(t.added, addition{name, c})
	case fifth.Succeed, fifth.Fail, fifth.Critical:
		t.forced = c.Kind
	}
}

func (f *Fight) newTrial(kind fifth.Aspect, who, against int, why string, bonus, dc int) *Trial {
	t := &f.trial
	t.Who, t.Against, t.Why, t.Kind, t.Stat, t.Deed, t.Close, t.Exposed, t.Ideal = who, against, why, kind, 0, nil, false, false, false
	t.Outcome, t.favours, t.hindrances, t.added, t.levelled, t.forced = Outcome{}, t.favours[:0], t.hindrances[:0], t.added[:0], false, fifth.Unchanged
	t.leastFace, t.least = 0, 0
	b := f.world.Body(who)
	t.Bonus, t.DC, t.Count, t.Crowd = bonus, dc, max(1, b.Count), b.Crowd
	return t
}

// modify adds one party's rules about an aspect to a trial.
func (f *Fight) modify(t *Trial, who, other int, aspect fifth.Aspect, seen *Happening) {
	for r := range f.rules(who, other, about(aspect), seen) {
		if t.change(r.name, r.changes[aspect]); r.CriticalOn > 0 && aspect == fifth.OfAttacks {
			t.CriticalOn = min(t.CriticalOn, r.CriticalOn)
		}
		if aspect == fifth.OfChecks {
			t.least = max(t.least, r.LeastCheck)
		}
	}
}

func (f *Fight) edges(t *Trial, task *Task) {
	for i := range task.Step.n.Edge {
		if e, s := &task.Step.n.Edge[i], task.scene(); f.hold(e.If, &s) {
			t.change(task.Step.n.deed.Name, e.Roll)
		}
	}
}

var (
	saveReasons  = [...]string{"%s: Strength save", "%s: Dexterity save", "%s: Constitution save", "%s: Intelligence save", "%s: Wisdom save", "%s: Charisma save"}
	checkReasons = [...]string{"%s: Strength check", "%s: Dexterity check", "%s: Constitution check", "%s: Intelligence check", "%s: Wisdom check", "%s: Charisma check"}
)

// Save readies a saving throw against nothing in particular.
func (f *Fight) Save(who int, why string, stat fifth.Stat, dc int) *Trial {
	return f.plainSave(who, why, stat, dc, Happening{})
}

func (f *Fight) plainSave(who int, why string, stat fifth.Stat, dc int, seen Happening) *Trial {
	t := f.save(who, Nobody, stat, dc, seen)
	t.Why, t.Exposed = cmp.Or(why, t.Why), true
	f.world.Adjust(t)
	return t
}

func (f *Fight) save(who, by int, stat fifth.Stat, dc int, seen Happening) *Trial {
	t := f.newTrial(fifth.OfSaves, who, by, saveReasons[stat], f.scored(who, stat).Saves[stat]-f.weakness(who, fifth.SetOf(stat)), dc)
	conditions, nimble := f.Conditions(who), stat == fifth.Dexterity
	t.Stat, seen.Stat = stat, fifth.SetOf(stat)
	t.Hinder(nimble && conditions.Has(fifth.Restrained), "its condition")
	t.Hinder(f.Fighters[who].Exhaustion >= fifth.ExhaustionHinders, "exhaustion")
	f.modify(t, who, by, fifth.OfSaves, &seen)
	if (nimble || stat == fifth.Strength) && (conditions&helpless != 0 || f.world.Life(who) == Down) || f.Kit(who).Type == "object" {
		t.forced = fifth.Fail
	}
	return t
}

// Check readies an ability check, with its whole bonus.
func (f *Fight) Check(who int, why string, stat fifth.Stat, bonus, dc int) *Trial {
	return f.check(who, why, stat, bonus, dc, Happening{Skilled: bonus > f.scored(who, stat).Scores.Modifier(stat)})
}

func (f *Fight) check(who int, why string, stat fifth.Stat, bonus, dc int, seen Happening) *Trial {
	t := f.newTrial(fifth.OfChecks, who, Nobody, cmp.Or(why, checkReasons[stat]), bonus-f.weakness(who, fifth.SetOf(stat)), dc)
	t.Stat, t.Check, seen.Stat = stat, true, fifth.SetOf(stat)
	t.Hinder(f.Conditions(who)&distracted != 0, "its condition")
	f.modify(t, who, Nobody, fifth.OfChecks, &seen)
	f.world.Adjust(t)
	return t
}

// DeathSave and Initiative ready the rolls that are made with no DC of an ability's.
func (f *Fight) DeathSave(who int) *Trial {
	t := f.newTrial(fifth.OfDeathSaves, who, Nobody, "%s: death save", 0, 10)
	f.modify(t, who, Nobody, fifth.OfSaves, &Happening{})
	f.modify(t, who, Nobody, fifth.OfDeathSaves, &Happening{})
	f.world.Adjust(t)
	return t
}

// Initiative is described with DeathSave. Its bonus has all that is added to it, at the average.
func (f *Fight) Initiative(who int) *Trial {
	t := f.newTrial(fifth.OfInitiative, who, Nobody, "%s: initiative", f.Kit(who).Scores.Modifier(fifth.Dexterity), 0)
	f.modify(t, who, Nobody, fifth.OfInitiative, &Happening{})
	f.world.Adjust(t)
	t.Bonus += t.meanAdded()
	return t
}

// resistance readies the save or the check that a step asks of its target.
func (f *Fight) resistance(task *Task) *Trial {
	n, k := task.Step.n, f.Kit(task.On)
	dc := cmp.Or(n.dc, n.deed.Figures(task.Slot).DC) - f.dullness(task.Maker, n.deed)
	if cause := task.Seen.Of.n; dc == 0 && cause != nil { // one who casts nothing saves against what set this off
		dc = cause.deed.Figures(task.Seen.Slot).DC
	}
	if n.Check != 0 {
		stat := best(n.Check, k.Scores)
		t := f.check(task.On, "", stat, f.scored(task.On, stat).Scores.Modifier(stat), dc, Happening{Of: task.Step})
		f.edges(t, task)
		return t
	}
	t := f.save(task.On, task.Maker, best(n.Save, k.Saves), dc, f.happening(task))
	t.Deed, t.Exposed = n.deed, n.IgnoresCover || task.Stage == resaving || n.deed.When != 0 || !n.top
	if f.edges(t, task); task.Stage != resaving && task.Maker != Nobody && f.sheet(task.Maker).concerns&about(fifth.OfTheirSaves) != 0 {
		seen := f.happening(task)
		f.modify(t, task.Maker, task.On, fifth.OfTheirSaves, &seen)
	}
	f.world.Adjust(t)
	return t
}

func best(stats fifth.Stats, figures [6]int) fifth.Stat {
	chosen := stats.First()
	for stat := range stats.All() {
		if figures[stat] > figures[chosen] {
			chosen = stat
		}
	}
	return chosen
}

// attack readies a step's roll to hit.
func (f *Fight) attack(task *Task, seen *Happening, ideal bool) *Trial {
	n, by, on := task.Step.n, task.By, task.On
	bonus := n.deed.Figures(task.Slot).ToHit
	if n.ToHit != nil {
		bonus = *n.ToHit
	}
	t := f.newTrial(fifth.OfAttacks, by, on, "%s: attack", bonus-f.weakness(by, n.stat)-f.dullness(by, n.deed), f.armour(on, by, seen))
	t.Attack, t.Deed, t.Close, t.Ideal, t.Count, t.CriticalOn = true, n.deed, seen.Close, ideal, task.Times, 20
	mine, theirs, down := f.Conditions(by), f.Conditions(on), f.world.Life(on) == Down
	prone := theirs.Has(fifth.Prone) || down
	t.Favour(!f.Sees(on, by), "unseen")
	t.Favour(theirs&exposed != 0 || down || prone && t.Close, "the target's condition")
	t.Hinder(mine&clumsy != 0, "its condition")
	t.Hinder(f.Fighters[by].Exhaustion >= fifth.ExhaustionHinders, "exhaustion")
	t.Hinder(!f.Sees(by, on) && !f.Has(by, fifth.Unerring), "the target is unseen")
	t.Hinder(prone && !t.Close, "the target is prone")
	if t.Close && (theirs&defenceless != 0 || down) {
		t.forced = fifth.Critical
	}
	f.modify(t, by, on, fifth.OfAttacks, seen)
	f.modify(t, on, by, fifth.OfAttacked, seen)
	f.edges(t, task)
	f.world.Adjust(t)
	return t
}

// assured reports whether a floor under the die or the total leaves no way to fail.
func (t *Trial) assured() bool {
	return t.forced == fifth.Unchanged && (t.least > 0 && t.least >= t.DC || t.leastFace > 0 && t.leastFace+t.Bonus >= t.DC)
}

func (t *Trial) meanAdded() int {
	sum := 0.0
	for _, a := range t.added {
		sum += a.Mean()
	}
	return int(sum)
}

// Chances is what the trial would give on average. It cannot be rolled afterwards.
func (f *Fight) Chances(t *Trial) Chances {
	if t.Bonus += t.meanAdded(); t.assured() {
		t.forced = fifth.Succeed
	}
	switch t.forced {
	case fifth.Fail:
		return Chances{}
	case fifth.Succeed:
		return Chances{Passed: float64(t.Count), Saved: 1, Holds: 1}
	}
	c := f.world.Chances(t)
	if t.forced == fifth.Critical {
		c.Criticals = c.Passed
	}
	return c
}

// throw rolls dice that are always rolled, whether or not damage is.
func (f *Fight) throw(who int, why string, formula dice.Formula) int {
	if formula.Count == 0 {
		return formula.Bonus
	}
	return formula.Bonus + f.env.Sum(f.request(who, why, formula))
}

func (f *Fight) request(who int, why string, formula dice.Formula) game.Roll {
	return game.Roll{Owner: f.world.Seat(who), Count: formula.Count, Sides: formula.Sides, Why: why, Who: f.world.Body(who).Name, Secret: f.hidden(who)}
}

func (f *Fight) throwChange(who int, c fifth.Change) int {
	n := f.throw(who, "%s: added to the roll", c.By)
	if c.Kind == fifth.Minus {
		return -n
	}
	return n
}

// Roll makes a trial.
func (f *Fight) Roll(t *Trial) Outcome {
	if t.assured() {
		t.forced = fifth.Succeed
	}
	if t.forced == fifth.Fail || t.forced == fifth.Succeed {
		t.Outcome = t.decided(t.forced == fifth.Succeed)
		return t.Outcome
	}
	t.Outcome = f.world.Roll(t)
	for i, a := range t.added {
		n := f.throwChange(t.Who, a.Change)
		t.Bonus, t.added[i].Change = t.Bonus+n, fifth.By(n)
	}
	if len(t.added) > 0 {
		t.Outcome = f.world.Judge(t.Outcome)
	}
	switch t.Kind {
	case fifth.OfSaves:
		f.lapse(fifth.Saves, t.Who)
	case fifth.OfChecks:
		f.lapse(fifth.Checks, t.Who)
	}
	return t.Outcome
}

// Explain adds the arithmetic of the trial that was last rolled to a log entry.
func (f *Fight) Explain(e *game.Entry) *game.Entry {
	t := &f.trial
	switch {
	case t.forced == fifth.Fail && !t.Attack:
		return e.Detail("Its condition makes the save fail.")
	case t.forced == fifth.Fail || t.forced == fifth.Succeed:
		return e.Detail("No roll is needed.")
	case t.Face == 0:
		e.Detail("A d20 each, %+d against AC %d", t.Bonus, t.DC)
	case t.Attack:
		e.Detail("d20 %d %+d = %d against AC %d", t.Face, t.Bonus, t.Face+t.Bonus, t.DC)
	default:
		e.Detail("d20 %d %+d = %d against DC %d", t.Face, t.Bonus, t.Face+t.Bonus, t.DC)
	}
	for _, a := range t.added {
		e.Detail("%s adds %+d.", game.Name(a.name), int(a.Mean()))
	}
	if t.Cover > 0 && t.Attack {
		e.Detail("Cover adds %d to the AC.", t.Cover)
	} else if t.Cover > 0 {
		e.Detail("Cover adds %d.", t.Cover)
	}
	switch reasons := game.JoinEach(slices.Concat(t.favours, t.hindrances), game.Name); {
	case reasons.IsZero():
	case t.Edge() == Advantage:
		e.Detail("Advantage: %s", reasons)
	case t.Edge() == Disadvantage:
		e.Detail("Disadvantage: %s", reasons)
	default:
		e.Detail("Advantage and disadvantage cancel: %s", reasons)
	}
	f.world.Explain(e, t.Who, t.Outcome)
	return e
}
