package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

// A Task is a step in progress.
type Task struct {
	Step  Ref   `json:"step"`
	Stage stage `json:"stage,omitempty"`
	By    int   `json:"by"`
	On    int   `json:"on"`
	Cast
	Source int   `json:"source,omitempty"` // the effect that granted its deed
	Place  Place `json:"place,omitzero"`
	// Share is the targets of each maker that fall on this fighter, and Times the creatures that it falls on in all.
	Share int `json:"share,omitempty"`
	Times int `json:"times,omitempty"`
	// Rank counts the allied creatures in an area, as far as this fighter's last. Individuals come first.
	Rank int `json:"rank,omitempty"`
	// Answers is the place in the agenda, from 1, of the step that triggered it.
	Answers int       `json:"answers,omitempty"`
	Seen    Happening `json:"seen,omitzero"`
	Roll    Outcome   `json:"roll,omitzero"`
	// Dealt is the last part of the damage of the step that it follows from.
	Dealt int `json:"dealt,omitempty"`
	// Chain counts the triggers that led to it.
	Chain int `json:"chain,omitempty"`
}

type stage string

// The stages. Between any two there is a window, in which triggers fire.
const (
	opening  stage = ""
	declared stage = "declared" // the World has had its chance to redirect an attack
	rolling  stage = "rolling"
	rolled   stage = "rolled"
	hitting  stage = "hitting"
	dealing  stage = "dealing"
	after    stage = "after"

	casting  stage = "casting" // a spell can be countered
	offered  stage = "offered" // a trigger has fired
	asking   stage = "asking"
	resaving stage = "resaving" // a save is repeated
	resaved  stage = "resaved"
	checked  stage = "checked"  // the game has called for an ability check
	arriving stage = "arriving" // summons have taken their time
	void     stage = "void"
)

// A Pick is a target, with how many of each maker's targets or rays go to it.
type Pick struct{ Who, Share int }

// open reports whether the task's roll can still be changed.
func (t *Task) open() bool { return t.Stage == rolled || t.Stage == resaved || t.Stage == checked }

func (t *Task) scene() scene { return scene{t.By, t.On, t.Maker, t.Source, t.Slot, t.Seen} }

// happening is a step as its target sees it, whatever triggered it.
func (f *Fight) happening(t *Task) (seen Happening) {
	f.witness(t, &seen)
	return seen
}

// witness fills in a happening, which may be the task's own.
func (f *Fight) witness(t *Task, seen *Happening) {
	n, opportunity := t.Step.n, t.Seen.Opportunity
	*seen = Happening{}
	seen.Of, seen.Slot, seen.Magical, seen.Times, seen.Types = t.Step, t.Slot, n.deed.Magical, t.Times, n.types
	if seen.Rank = t.Rank; n.Attack != fifth.NoAttack {
		seen.Attack, seen.Close, seen.Opportunity, seen.Stat = true, f.world.Close(t.By, t.On, n.deed.Remote()), opportunity, n.stat
		seen.Magical = seen.Magical || n.deed.Weapon && f.Has(t.By, fifth.MagicWeapons)
	}
}

func (f *Fight) push(t *Task, next stage) {
	t.Stage = next
	f.Agenda = append(f.Agenda, *t)
}

// follow puts the steps that follow one on the agenda.
func (f *Fight) follow(t Task, steps []*node) {
	t.Roll = Outcome{}
	for _, n := range slices.Backward(steps) {
		t.Step = Ref{n}
		f.push(&t, opening)
	}
}

// Advance does the next stage of the step on top of the agenda, unless that is a Question.
func (f *Fight) Advance() {
	last := len(f.Agenda) - 1
	t := f.Agenda[last]
	f.Agenda, f.chain = f.Agenda[:last], t.Chain
	switch t.Stage {
	case opening:
		f.open(&t)
	case declared:
		f.push(&t, rolling)
		seen := f.happening(&t)
		f.fire(fifth.Attacked, t.On, t.By, &seen)
		f.fire(fifth.Attacks, t.By, t.On, &seen)
		f.answering(last+1, last+1)
	case rolling:
		f.strike(&t)
	case rolled:
		f.land(&t)
	case hitting:
		f.threaten(&t)
	case dealing:
		f.deal(&t)
	case after:
		f.conclude(&t)
	case casting:
		if f.push(&t, void); !f.Has(t.By, fifth.Subtle) {
			f.fire(fifth.Casts, t.By, Nobody, &Happening{Of: t.Step, Slot: t.Slot, Magical: true, Times: f.world.Body(t.By).Count})
		}
	case offered, asking:
		f.consider(&t)
	case resaving, resaved:
		f.resave(&t)
	case checked:
		f.Passed = t.Roll.Holds
	case arriving:
		f.summon(&t)
	}
	if len(f.Agenda) == 0 {
		f.Rolled, f.Aimed, f.chain = f.Rolled[:0], f.Aimed[:0], 0
		f.Lift(f.idle)
	}
}

// idle reports whether something lasts for a step that is over, or is concentration on nothing.
func (f *Fight) idle(l *Lasting) bool {
	return l.Clock.Task > 0 || l.Kind == Concentration && len(f.Agenda) == 0 && l.Deed().Manual == "" && !l.ByHand &&
		f.find(func(other *Lasting) bool { return other.Casting == l.Casting && other != l && other.Kind != Inured }) == nil
}

// Redirect turns the attack that was just declared on another fighter.
func (f *Fight) Redirect(to int) {
	t := &f.Agenda[len(f.Agenda)-1]
	if t.On = to; t.Step.n.top && t.Step.n.deed.When == 0 {
		t.Times = f.times(t)
	}
}

// Declared is the attack that was just declared.
func (f *Fight) Declared() *Task { return &f.Agenda[len(f.Agenda)-1] }

// subject is the fighter that a step is on, or Nobody.
func (f *Fight) subject(t *Task) int {
	switch t.Step.n.On {
	case fifth.Self:
		return t.By
	case fifth.Maker:
		return t.Maker
	case fifth.Summoned:
		if l := f.find(func(l *Lasting) bool { return l.Kind == Summoned && l.Casting == t.Casting }); l != nil {
			return l.On
		}
		return Nobody
	case fifth.Nearest, fifth.Friend:
		return f.nearest(t.By, t.Step.n.deed.Span(), func(who int) bool { return t.Step.n.On == fifth.Nearest || f.among(fifth.Friends, t.By, who) })
	}
	return t.On
}

// nearest is the closest other fighter that fits, within some feet or else 5, or Nobody.
func (f *Fight) nearest(to, span int, fits func(who int) bool) int {
	found := Nobody
	for who := range f.Fighters {
		if who == to || f.world.Life(who) != Up || !fits(who) || !f.Reaches(to, who) || !f.world.Within(to, who, max(5, span)) {
			continue
		}
		for feet := 5; feet <= max(5, span) && (found == Nobody || feet < span); feet += 5 {
			if f.world.Within(to, who, feet) {
				found, span = who, feet
				break
			}
		}
	}
	return found
}

// times is how many creatures a step falls on, when no earlier step has settled that.
func (f *Fight) times(t *Task) int {
	n := t.Step.n
	makers := f.world.Body(t.By).Count
	if t.On != t.By {
		makers = f.world.Makers(t.By, t.On, n.deed)
	}
	if l := f.lasting(t.Source); l != nil && l.Partial {
		makers = min(makers, l.Count)
	}
	return max(1, makers) * f.each(t)
}

func (f *Fight) each(t *Task) int {
	if n := t.Step.n; n.deed.HasArea() && !n.once() {
		return f.world.Catches(n.deed.Area, t.On)
	}
	return max(1, t.Share)
}

func (f *Fight) unaffected(by, on int, seen *Happening) bool {
	for r := range f.rules(on, by, wards, seen) {
		if r.Unaffected {
			return true
		}
	}
	return false
}

// spared reports whether a step does nothing at all to a target.
func (f *Fight) spared(t *Task) bool {
	n := t.Step.n
	if n.deed.Attack && n.Inures != fifth.NeverInures {
		return f.inured(t.Maker, t.On, n.deed) // to what follows a hit, and not to the hit
	}
	if !n.top || n.once() || t.On == t.By && t.Maker == t.By {
		return false
	}
	if f.sheet(t.On).concerns&wards != 0 {
		if seen := f.happening(t); f.unaffected(t.Maker, t.On, &seen) {
			return true
		}
	}
	return !n.deed.Attack && f.inured(t.Maker, t.On, n.deed)
}

func (f *Fight) inured(by, on int, d *Deed) bool {
	return f.find(func(l *Lasting) bool { return l.Kind == Inured && l.On == on && l.Maker == by && l.Deed() == d }) != nil
}
