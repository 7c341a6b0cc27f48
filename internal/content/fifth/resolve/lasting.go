package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
