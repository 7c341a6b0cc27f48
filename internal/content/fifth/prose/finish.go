package prose

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

func isZero[T any](value T) bool { return reflect.ValueOf(&value).Elem().IsZero() }

func lazily(fields string) func() template {
	return sync.OnceValue(func() template { return newTemplate(fields) })
}

// finish turns the plans into abilities, and reports whether they hang together:
// all that befalls a target has one, and all that lasts has an end.
func (d *draft) finish() (abilities []fifth.Ability, ok bool) {
	d.loosen()
	if d.defineLabel(); d.lastly != nil && d.need(d.begun()) {
		d.root.then, d.lastly = append(d.root.then, d.lastly), nil
	}
	for _, p := range d.plans {
		a := p.Ability
		a.Name = d.name
		if d.section == Traits && a.When == 0 && a.Takes == fifth.Unsaid && a.Options == nil {
			d.stand(&a, &p.root)
		} else {
			a.Do = append(a.Do, d.steps(p.root.then, &a, false)...)
			if d.need(a.As == nil || a.Do == nil) && !p.late {
				d.hoist(&a)
			}
		}
		retime(&a)
		d.need(a.Lasts == fifth.Duration{} || !a.Plays() || d.calls != nil || p.root.find(func(n *node) bool { return n.Effect != nil }) != nil) // or what lasts was not understood
		switch helps := a.Do != nil && allBoons(a.Do); {
		case len(a.Do) == 2 && a.Do[0].If.Ask(fifth.IsEnemy) && a.Do[1].If.Ask(fifth.IsEnemy):
			a.Affects = fifth.Anyone // one thing for foes, and another for friends
		case a.Affects == fifth.Usual && a.Attack() == nil && strings.Contains(a.Only.String(), "by me charmed"):
			a.Affects = fifth.Others // its charm may have brought them over to its side
		case helps && a.Affects == fifth.Enemies:
			a.Affects = fifth.Allies // "of its choice"
		case helps && a.Affects == fifth.Others && a.Area.Size == 0:
			a.Affects = fifth.Friends // "another creature"
		}
		if a.Do != nil {
			a.Options = append(a.Options, d.areas...)
		}
		if a.Plays() {
			d.need(a.Check() == nil)
			abilities = append(abilities, a)
		} else {
			d.need(d.lost || d.idle && d.glossed == "" || d.spells != nil)
		}
	}
	if d.failed || d.shifting || d.owed {
		return nil, false
	}
	return append(abilities, d.extras...), true
}

// retime moves a trigger to the moment at which it can do what it says.
func retime(a *fifth.Ability) {
	switch {
	case a.When == fifth.SetOf(fifth.Dies) && a.Of == fifth.Usual && a.Takes == fifth.Reaction:
		a.Takes = fifth.Unsaid // the dead have no reactions
	case a.When == fifth.SetOf(fifth.Strikes) && (a.If.Ask(fifth.IsHurt) || len(a.Do) == 1 && a.Do[0].Damage != nil && a.If.Ask(fifth.IsCondition)):
		a.When = fifth.SetOf(fifth.Hits) // or the hit itself would have hurt or woken it
	case a.When == fifth.SetOf(fifth.Struck) && len(a.Do) == 1 && a.Do[0].Effect != nil && a.Do[0].Effect.Resists != 0 && a.Do[0].Effect.Lasts.Until == fifth.ThisTurn:
		a.When = fifth.SetOf(fifth.Hit)
	}
}

// namedStates are the conditions that some books have besides the SRD's.
var namedStates = map[string]action{"slowed": with("Slow", likeSpell), "confused": with("Confusion", likeSpell), "rattled": bears("cannot: react")}

// defineLabel gives one of those its meaning, unless the entry has given it another.
func (d *draft) defineLabel() {
	n := d.root.find(func(n *node) bool { return namedStates[n.label] != nil })
	if n != nil && !d.lost && n.modifiers == nil && n.grants == nil && n.Effect.Conditions == 0 && n.Effect.Grants == nil {
		d.open, d.subject, d.owed = n, n.On, false
		namedStates[n.label](d, &captures{})
	}
}

// stand makes the effects of a trait that nothing sets off its standing modifiers, or an aura.
func (d *draft) stand(a *fifth.Ability, root *node) {
	var visit func(nodes []*node, tests fifth.Tests)
	visit = func(nodes []*node, tests fifth.Tests) {
		for _, n := range nodes {
			tests := slices.Concat(tests, n.If)
			visit(n.then, tests)
			if n.Effect == nil {
				n.If = nil
				d.need(isZero(n.Step))
				continue
			}
			d.need(n.Effect.Lasts == fifth.Duration{})
			own := n.On == fifth.Self && n.Effect.Conditions == 0 && n.grants == nil
			for _, m := range n.modifiers {
				if m.If = slices.Concat(tests, m.If); own || d.shared {
					a.Always = append(a.Always, m)
				}
			}
			if own {
				continue
			}
			if n.On == fifth.Target && n.Effect.Conditions == 0 && n.grants == nil && n.ground == 0 {
				for i := range n.modifiers {
					n.modifiers[i].If = slices.Concat(asBearer(tests), n.modifiers[i].If)
				}
				tests = nil
			}
			step := fifth.Step{On: n.On, Effect: d.fold(n, a)}
			if n.On == fifth.Target {
				step.Zone, step.Effect = &fifth.Zone{Inside: *step.Effect, Ground: n.ground}, nil
			}
			if a.When = fifth.SetOf(fifth.FightStarts); len(tests) > 0 && d.need(n.On == fifth.Self && a.Do == nil) { // it comes and goes
				a.When, step.Effect.While = fifth.SetOf(fifth.FightStarts, fifth.StartsTurn, fifth.EndsTurn), tests
				step.If = slices.Concat(tests, d.must("self and not under "+d.name))
			}
			d.need(n.On == fifth.Self || a.Area.Shape == fifth.Sphere && a.Range == 0)
			a.Do = append(a.Do, step)
		}
	}
	visit(root.then, a.If)
	a.If = nil
	d.need(a.As == nil)
}

// steps folds nodes. In a granted ability the target has become the user, and the user its maker.
func (d *draft) steps(nodes []*node, a *fifth.Ability, granted bool) (steps []fifth.Step) {
	for _, n := range nodes {
		s := n.Step
		if s.Effect != nil {
			s.Effect = d.fold(n, a)
			d.need(!s.Effect.Has.Has(fifth.Swallowed) || s.Effect.Conditions != 0 || d.lost) // or another entry says what that means
			d.need(s.Effect.Conditions != 0 || s.Effect.Tags != 0 || s.Effect.Grants != nil || !isZero(s.Effect.Modifier) || n.zone && n.ground != 0 || d.attached || n.mark)
			if n.zone && n.ground != 0 && isZero(*s.Effect) && !d.lost {
				s.Effect.Lasts.Until = fifth.Forever // broken ground stays so
			}
			d.need(n.staged || d.ends(s.Effect, a))
		}
		if n.zone {
			s.Zone, s.Effect = &fifth.Zone{Inside: *s.Effect, Ground: n.ground, Lasts: s.Effect.Lasts, Fixed: !n.follows && a.Range == 0}, nil
			s.Zone.Inside.Lasts = fifth.Duration{}
		}
		if granted {
			s.On, s.If = s.On+1, asBearer(s.If)
		}
		if s.Then = append(s.Then, d.steps(n.then, a, granted)...); n.otherwise != nil {
			s.Else = d.steps(n.otherwise.then, a, granted)
		}
		tests := s.If
		switch s.If = nil; {
		case s.Save|s.Check != 0:
			absorb(&s)
			lendSave(&s, s.Then)
			lendSave(&s, s.Else)
			d.need(s.Then != nil || s.Else != nil || s.Damage != nil || s.Effect != nil || s.Wound != 0 || s.SameDamage)
			d.need(s.Effect == nil || s.On == fifth.Self || s.Damage != nil || !allBoons([]fifth.Step{{Effect: s.Effect}})) // nobody resists a gift
			d.need(!s.Half || s.Damage != nil || s.SameDamage)
		case s.Roll.Count > 0:
			d.need(s.Then != nil)
		case s.Attack != fifth.NoAttack:
			d.need(s.Damage != nil || s.Then != nil || d.lost)
		case isBare(s) && len(s.Then) == 0:
			d.need(d.idle || d.lost)
			continue
		case isBare(s) && len(s.Then) == 1 && s.Then[0].Else == nil:
			s = s.Then[0]
		}
		if s.Else != nil && tests != nil && s.Save|s.Check != 0 {
			s = fifth.Step{Then: []fifth.Step{s}}
		}
		s.If = slices.Concat(tests, s.If)
		steps = append(steps, s)
	}
	return steps
}

// isBare reports whether a step only leads to others.
func isBare(s fifth.Step) bool {
	s.On, s.Then = 0, nil
	return isZero(s)
}

// absorb moves the damage and the effect that a failed save brings into its own step,
// where a success can halve the one and a later save end the other.
func absorb(s *fifth.Step) {
	take := func(move func(from *fifth.Step) bool) {
		for i := range s.Then {
			if child := &s.Then[i]; child.If == nil && child.On == s.On && child.Save|child.Check == 0 && move(child) {
				s.Then = slices.Concat(s.Then[:i], child.Then, s.Then[i+1:])
				return
			}
		}
	}
	take(func(from *fifth.Step) bool {
		s.Damage, s.Either, s.Wound, s.SameDamage = from.Damage, from.Either, from.Wound, from.SameDamage
		return from.Damage != nil || from.Wound != 0 || from.SameDamage
	})
	take(func(from *fifth.Step) bool {
		if from.Effect != nil && from.Effect.Conditions != fifth.SetOf(fifth.Prone) {
			s.Effect = from.Effect
		}
		return s.Effect != nil
	})
	if s.Effect == nil {
		take(func(from *fifth.Step) bool {
			s.Effect = from.Effect
			return s.Effect != nil
		})
	}
	if len(s.Then) == 0 {
		s.Then = nil
	}
}

// lendSave has the effects of later steps, which have no save of their own to repeat, repeat an earlier one's.
func lendSave(save *fifth.Step, steps []fifth.Step) {
	for _, s := range steps {
		if s.Save != 0 {
			continue
		}
		if e := s.Effect; e != nil && e.SavesAgain != 0 {
			again := fifth.Step{Save: save.Save, DC: save.DC, Else: []fifth.Step{{End: []string{fifth.This}}}}
			e.Grants, e.SavesAgain = append(e.Grants, fifth.Ability{Name: "Another save", When: e.SavesAgain, Do: []fifth.Step{again}}), 0
		}
		lendSave(save, s.Then)
		lendSave(save, s.Else)
	}
}

// fold completes a node's effect.
func (d *draft) fold(n *node, a *fifth.Ability) *fifth.Effect {
	e := *n.Effect
	for _, m := range n.modifiers {
		switch limit := (fifth.Modifier{Cannot: m.Cannot}); {
		case isZero(e.Modifier):
			e.Modifier = m
		case e.If == nil && reflect.DeepEqual(m, limit):
			e.Cannot |= m.Cannot
		default:
			e.Also = append(e.Also, m)
		}
	}
	e.Grants = slices.Clone(e.Grants)
	for _, p := range n.grants {
		granted := p.Ability
		granted.Do = d.steps(p.root.then, a, n.On == fifth.Target)
		if p.spent {
			granted.Do = append(granted.Do, fifth.Step{On: fifth.Self, End: []string{fifth.This}})
		}
		e.Grants = append(e.Grants, granted)
	}
	for i := range e.Grants {
		e.Grants[i].Name = cmp.Or(e.Grants[i].Name, d.name)
		d.need(e.Grants[i].Plays())
	}
	return &e
}

// enduring are the conditions that books leave until they are cured. Any other with no end has lost it.
var enduring = fifth.SetOf(fifth.Poisoned, fifth.Petrified, fifth.Deafened, fifth.Invisible)

// ends reports whether an effect is known to end, or known not to.
func (d *draft) ends(e *fifth.Effect, a *fifth.Ability) bool {
	return cmp.Or(e.Lasts, a.Lasts) != fifth.Duration{} || a.Bound || a.Single || e.Ends|e.SavesAgain != 0 || e.While != nil || e.Escape != nil || e.CuredBy != nil || a.Concentration || e.Stacks ||
		e.Conditions == fifth.SetOf(fifth.Prone) || e.Conditions&enduring != 0 && !e.Conditions.Has(fifth.Restrained) && !d.lost || words.ContainsAny(e.Tags.String(), "curse", "disease")
}

// asBearer is tests as the target would put them.
func asBearer(tests fifth.Tests) fifth.Tests {
	tests = slices.Clone(tests)
	for i := range tests {
		tests[i].Of = min(tests[i].Of+1, fifth.Maker)
	}
	return tests
}

// hoist makes the tests of an ability's only step its own, and checks that it has the targets that it needs.
func (d *draft) hoist(a *fifth.Ability) {
	if len(a.Do) == 1 && a.Do[0].If != nil && a.Do[0].Else == nil {
		for _, test := range a.Do[0].If {
			if a.When != 0 && a.Area.Size == 0 || test.Of == fifth.Self {
				a.If = append(a.If, test)
			} else {
				a.Only = append(a.Only, test)
			}
		}
		if a.Do[0].If = nil; isBare(a.Do[0]) {
			a.Do = a.Do[0].Then
		}
	}
	if a.When == 0 && a.Reach+a.Range+a.Area.Size == 0 && a.Attack() == nil && (a.Only.Ask(fifth.IsSeen) || a.Only.Ask(fifth.SeesMe)) {
		a.Range = fifth.MaxFeet // sight is its only limit
	}
	others := a.When&^fifth.SetOf(fifth.StartsTurn, fifth.EndsTurn, fifth.Dies, fifth.Moves, fifth.FailsSave) != 0 || a.Of != fifth.Usual
	aimed := a.Reach+a.Range+a.Area.Size > 0 || a.Attack() != nil || others
	for i := range a.Do {
		s := &a.Do[i]
		d.need(s.Save == 0 || s.On != fifth.Self || a.Area.Size == 0) // its targets were not understood
		// A save with no aim belongs to some other entry's targets.
		if d.need(aimed || onlyOnSelf(s) && (a.When != 0 || s.Save == 0)) && !aimed {
			s.On = fifth.Target
		}
		// At the top, a step on the user has no target to ask about.
		if tests := s.If; aimed && s.On == fifth.Self && s.Else == nil && slices.ContainsFunc(tests, asksOfTheTarget) {
			s.If = nil
			*s = fifth.Step{If: tests, Then: []fifth.Step{*s}}
		}
	}
}

func asksOfTheTarget(t fifth.Test) bool { return t.Of == fifth.Target && t.Facts[0].Kind < fifth.Melee }

func onlyOnSelf(s *fifth.Step) bool {
	bare := *s
	bare.If = nil
	return s.On == fifth.Self || isBare(bare) && !slices.ContainsFunc(s.Then, func(s fifth.Step) bool { return !onlyOnSelf(&s) })
}
