package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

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
