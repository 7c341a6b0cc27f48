package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// A Cast is what all the steps and effects of one use have in common.
type Cast struct {
	Casting  int  `json:"casting"`
	Maker    int  `json:"maker"`
	Slot     int  `json:"slot,omitempty"`
	Area     bool `json:"area,omitempty"`
	Extended bool `json:"extended,omitempty"`
}

// A Lasting is something that a step has left behind.
type Lasting struct {
	ID   int  `json:"id"`
	Kind Kind `json:"kind,omitempty"`
	Of   Ref  `json:"of"`
	On   int  `json:"on"` // Nobody for a zone that stays put
	Cast
	Conditions fifth.Conditions `json:"conditions,omitzero"` // those that took hold
	// Count is how many creatures it fell on, or made a zone. If they are too few
	// of a crowd it is Partial, and only its grants and its endurance count.
	Count   int   `json:"count,omitempty"`
	Partial bool  `json:"partial,omitempty"`
	Clock   Clock `json:"clock,omitzero"`
	Tally   int   `json:"tally,omitempty"`
	HP      int   `json:"hp,omitempty"`   // of a borrowed shape, or added to the maximum
	Zone    int   `json:"zone,omitempty"` // the one that it comes with
	Place   Place `json:"place,omitzero"`
	ByHand  bool  `json:"by_hand,omitempty"` // it is concentration on something that the table keeps track of
}

// A Kind is a kind of Lasting.
type Kind string

// The kinds.
const (
	Effect        Kind = ""
	Zone          Kind = "zone"
	Inside        Kind = "inside" // a zone's effect on one who is in it
	Concentration Kind = "concentration"
	Awaited       Kind = "awaited" // summons that are on their way
	Summoned      Kind = "summoned"
	Inured        Kind = "inured"
)

// A Clock runs down as one fighter's turns start or end.
type Clock struct {
	Left  int  `json:"left,omitempty"` // 0 for no limit, and runOut at its end
	Whose int  `json:"whose,omitempty"`
	AtEnd bool `json:"at_end,omitempty"`
	// Task is the place in the agenda, from 1, of the step that an instant effect lasts for.
	Task int `json:"task,omitempty"`
}

const runOut = -1

// Deed is the one that made it.
func (l *Lasting) Deed() *Deed { return l.Of.n.deed }

// Ground is what a zone does to the ground.
func (l *Lasting) Ground() fifth.Set[fifth.Obstacle] { return l.Of.n.Zone.Ground }

// Extent is a zone's area.
func (l *Lasting) Extent() fifth.Area {
	if own := &l.Of.n.Zone.Area; *own != (fifth.Area{}) {
		return *own
	}
	return Choice{Deed: l.Deed(), Slot: l.Slot}.Area()
}

// Name is the effect's, or else its deed's.
func (l *Lasting) Name() string {
	if b := l.bundle(); b != nil {
		return b.name
	}
	return l.Deed().Family
}

func (l *Lasting) bundle() *bundle {
	switch l.Kind {
	case Effect:
		return l.Of.n.effect
	case Inside:
		return l.Of.n.inside
	}
	return nil
}

// answersTo reports whether a word names the effect: a condition, a tag or its ability.
func (l *Lasting) answersTo(word string) bool {
	b := cmp.Or(l.bundle(), l.Of.n.inside)
	if condition, ok := fifth.ConditionNames.Find(word); ok {
		return l.Conditions.Has(condition)
	}
	if slices.ContainsFunc(b.CuredBy, func(spell string) bool { return strings.EqualFold(spell, word) }) {
		return true
	}
	for tag := range (b.Tags | l.Deed().Tags).All() {
		if tag.String() == word {
			return true
		}
	}
	return strings.EqualFold(b.name, word) || b.Name == "" && (strings.EqualFold(l.Deed().Family, word) || strings.EqualFold(l.Deed().origin.Family, word))
}

// on yields the effects that a fighter bears. Nothing may be added or ended meanwhile.
func (f *Fight) on(who int) func(yield func(*Lasting) bool) {
	return func(yield func(*Lasting) bool) {
		for i := range f.Lasting {
			if l := &f.Lasting[i]; l.On == who && (l.Kind == Effect || l.Kind == Inside) && !yield(l) {
				return
			}
		}
	}
}

func (f *Fight) find(match func(*Lasting) bool) *Lasting {
	for i := range f.Lasting {
		if match(&f.Lasting[i]) {
			return &f.Lasting[i]
		}
	}
	return nil
}

func (f *Fight) lasting(id int) *Lasting {
	if id == 0 {
		return nil
	}
	return f.find(func(l *Lasting) bool { return l.ID == id })
}

// Focus is what a fighter concentrates on, if anything.
func (f *Fight) Focus(who int) *Lasting {
	return f.find(func(l *Lasting) bool { return l.On == who && l.Kind == Concentration })
}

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
	}
	if f.narrating() {
		f.sayEffect(t, f.Conditions(on)&^was|conditions, grips)
	}
	f.checkAble(on)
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

// Lift ends all that matches, and all that hangs on that.
func (f *Fight) Lift(match func(*Lasting) bool) {
	first := len(f.ended)
	for i := 0; i < len(f.Lasting); i++ {
		if match(&f.Lasting[i]) {
			f.ended = append(f.ended, f.Lasting[i])
			f.Lasting = slices.Delete(f.Lasting, i, i+1)
			f.stale(f.ended[len(f.ended)-1].On)
			i--
		}
	}
	for i := first; i < len(f.ended); i++ {
		f.finish(f.ended[i])
	}
	f.ended = f.ended[:first]
}

func (f *Fight) finish(l Lasting) {
	present := l.On != Nobody && f.world.Life(l.On) <= Away
	if f.narrating() {
		f.sayEnded(&l, present)
	}
	switch l.Kind {
	case Concentration:
		for i := range f.Lasting {
			if other := &f.Lasting[i]; other.Casting == l.Casting && l.Clock.Left == runOut {
				other.Clock.Left = runOut
			}
		}
		f.liftCasting(l.Casting)
	case Zone:
		f.Lift(func(other *Lasting) bool { return other.Zone == l.ID })
	case Awaited:
		if present && l.Clock.Left == runOut {
			f.push(&Task{Step: l.Of, By: l.On, On: l.On, Cast: l.Cast, Times: l.Count}, arriving)
		}
	case Summoned:
		if present {
			f.world.Befall(Nobody, l.On, fifth.Gone)
		}
		f.Lift(func(zone *Lasting) bool { return zone.ID == l.Zone })
	case Effect:
		f.undo(&l)
		f.Spent = slices.DeleteFunc(f.Spent, func(s Spent) bool { return s.Source == l.ID && !s.PerTurn })
		for _, d := range l.bundle().grants {
			if d.When.Has(fifth.Expires) && present {
				if !d.FromZone {
					l.Casting = 0 // what comes after a spell does not hang on it
				}
				f.offer(Choice{Deed: d, Via: d, Slot: l.Slot}, &l, l.On, Nobody, &Happening{RanOut: l.Clock.Left == runOut})
			}
		}
	}
}

func (f *Fight) liftCasting(casting int) {
	f.Lift(func(l *Lasting) bool { return l.Casting == casting && l.Kind != Inured })
}

// LoseFocus ends a fighter's concentration, and any long casting.
func (f *Fight) LoseFocus(who int) {
	f.Fighters[who].Casting, f.Fighters[who].CastingLeft = Ref{}, 0
	f.Lift(func(l *Lasting) bool { return l.On == who && l.Kind == Concentration })
}

// checkAble ends what a fighter can no longer keep up.
func (f *Fight) checkAble(who int) {
	able := f.able(who) || f.world.Life(who) == Away && !f.Incapacitated(who)
	if !able || f.Cannot(who, fifth.Concentrate) {
		f.LoseFocus(who)
	}
	if !able {
		f.Lift(func(l *Lasting) bool { return l.Maker == who && l.Conditions.Has(fifth.Grappled) })
	}
}

func (f *Fight) able(who int) bool { return f.world.Life(who) == Up && !f.Incapacitated(who) }

// Fell tells the fight that a fighter has dropped, died or left for good.
func (f *Fight) Fell(who int) {
	f.Fighters[who].Fell = f.Round
	f.checkAble(who)
	if f.world.Life(who) > Away {
		f.Lift(func(l *Lasting) bool {
			return l.On == who || l.Maker == who && l.diesWithItsMaker()
		})
	}
	f.prune()
}

func (l *Lasting) diesWithItsMaker() bool {
	return l.Deed().Bound || l.bundle() != nil && l.bundle().knacks&(1<<fifth.Swallowed|1<<fifth.Obeying) != 0
}

// prune ends the effects whose While no longer holds.
func (f *Fight) prune() {
	for {
		l := f.find(func(l *Lasting) bool {
			b := l.bundle()
			return b != nil && l.Kind == Effect && b.While != nil && !f.hold(b.While, &scene{self: l.On, target: l.On, maker: l.Maker, source: l.ID, slot: l.Slot})
		})
		if l == nil {
			return
		}
		f.liftOne(l.ID)
	}
}

func (f *Fight) liftOne(id int) { f.Lift(func(l *Lasting) bool { return l.ID == id }) }

// Cure ends whatever gives a fighter any of some conditions.
func (f *Fight) Cure(who int, conditions fifth.Conditions) {
	if conditions.Has(fifth.Exhaustion) {
		f.Exhaust(who, -fifth.MaxExhaustion)
	}
	f.Lift(func(l *Lasting) bool { return l.On == who && l.Conditions&conditions != 0 })
}

// Afflict gives a fighter a condition on the referee's word, for some of its turns or with 0 until it is cured.
func (f *Fight) Afflict(who int, condition fifth.Condition, rounds int) {
	if condition == fifth.Exhaustion {
		f.Exhaust(who, 1)
		return
	}
	of := Ref{builtIn.conditions[condition]}
	f.Lasting = slices.DeleteFunc(f.Lasting, func(l Lasting) bool { return l.On == who && l.Of == of })
	id := f.number()
	f.Lasting = append(f.Lasting, Lasting{
		ID: id, Of: of, On: who, Cast: Cast{Casting: id, Maker: Nobody}, Conditions: fifth.SetOf(condition),
		Clock: f.clock(fifth.Duration{Rounds: rounds}, Nobody, who, 0),
	})
	f.stale(who)
	f.checkAble(who)
}

// Topple makes a fighter prone, unless it cannot be.
func (f *Fight) Topple(who int) {
	if !f.Kit(who).ConditionImmunities.Has(fifth.Prone) {
		f.Afflict(who, fifth.Prone, 0)
	}
}

// Exhaust adds levels of exhaustion, or takes them away.
func (f *Fight) Exhaust(who, levels int) {
	p := &f.Fighters[who]
	was := p.Exhaustion
	if p.Exhaustion = min(max(was+levels, 0), fifth.MaxExhaustion); p.Exhaustion == was {
		return
	}
	if f.stale(who); f.narrating() {
		f.env.Say("%s: exhaustion %d.", f.name(who), p.Exhaustion)
	}
	b := f.world.Body(who)
	switch over := b.Left - b.Count*(b.Each/2); {
	case p.Exhaustion == fifth.MaxExhaustion:
		f.world.Befall(Nobody, who, fifth.Killed)
	case p.Exhaustion >= fifth.ExhaustionHalves && over > 0 && b.Each > 1:
		f.world.Harm(Wound{By: Nobody, On: who, Amount: over + b.Temporary})
	}
}

// builtIn holds the conditions that the rules and the referee give with no ability.
var builtIn = func() (b struct {
	nodes      map[string]*node
	conditions []*node
	check      *node
}) {
	c := compiler{book: new(Book), kit: &Kit{Creature: new(fifth.Creature)}, nodes: map[string]*node{}}
	for condition := range fifth.Unconscious + 1 {
		effect := fifth.Usually(condition)
		a := fifth.Ability{Name: condition.String(), Do: []fifth.Step{{Effect: effect}}}
		b.conditions = append(b.conditions, c.deed(a.Name, a, a.Name, nil).root.then[0])
	}
	b.check = c.deed("check", fifth.Ability{Name: "The check"}, "check", nil).root
	b.nodes = c.nodes
	return b
}()

// Marks names what lasts on a fighter, as a player would see it on its token.
func (f *Fight) Marks(who int) []string {
	marks := f.Conditions(who).Names()
	if level := f.Fighters[who].Exhaustion; level > 1 {
		marks[slices.Index(marks, fifth.Exhaustion.String())] += " " + strconv.Itoa(level)
	}
	for i := range f.Lasting {
		l := &f.Lasting[i]
		b := l.bundle()
		if shown := l.Kind == Concentration || l.Kind == Awaited || b != nil && (b.weighty() || b.Conditions == 0); shown && l.On == who && !slices.Contains(marks, l.Name()) {
			marks = append(marks, l.Name())
		}
	}
	if d := f.Fighters[who].Casting.Deed(); d != nil {
		marks = append(marks, d.Name)
	}
	return marks
}

func conditionNames(conditions fifth.Conditions) game.Text {
	return game.JoinEach(conditions.Names(), game.Name)
}

// Merge hands on what lasts on some of a crowd's creatures to the crowd that they join.
func (f *Fight) Merge(who, into int) {
	for l := range f.on(who) {
		if l.Kind == Effect && l.bundle().counted {
			l.On, l.Partial = into, true
		}
	}
	f.stale(who)
	f.stale(into)
}
