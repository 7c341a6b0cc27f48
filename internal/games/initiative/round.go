package initiative

import (
	"cmp"
	"reflect"
	"slices"

	"houserules/internal/engine/game"
)

const lairCount = 20

func (s *State) beginRound(env *game.Env) {
	s.Round, s.Phase, s.Acting = s.Round+1, Declaring, 0
	for i := range s.Combatants {
		s.Combatants[i].Declared, s.Combatants[i].Turn = Declaration{}, Turn{}
	}
	if env.Narrating() {
		env.Say("Round %d", s.Round).In(game.Heading)
	}
}

// declare binds a combatant. Players plan aloud, but the monsters keep their counsel.
func (s *State) declare(c *Combatant, d Declaration, env *game.Env) {
	c.Declared = d
	if audience := game.Everyone; env.Narrating() {
		if c.Seat == GM {
			audience = game.Only(GM)
		}
		env.Tell(audience, "%s: %s (%+d).", c.Name, d.Text(), s.rules.Modifiers.Of(&d))
	}
}

// terms is everything that a combatant adds to the d20.
func (s *State) terms(c *Combatant) []Term {
	m := &s.rules.Modifiers
	terms := append([]Term{{"Dexterity", c.Dexterity/2 - 5}, {"Other bonuses", c.Bonus}, {"Size", m.Sizes[c.Size]}}, m.terms(&c.Declared)...)
	return slices.DeleteFunc(terms, func(t Term) bool { return t.Value == 0 })
}

// A pack is those who share one roll: a character, or like monsters who declared the same.
type pack struct {
	members []*Combatant
	count   int
}

func (s *State) packs() (packs []*pack) {
	for i := range s.Combatants {
		c := &s.Combatants[i]
		if c.Gone || c.Lair {
			continue
		}
		at := slices.IndexFunc(packs, func(p *pack) bool {
			other := p.members[0]
			return c.Seat == GM && !s.rules.RollEach && reflect.DeepEqual(c.Profile, other.Profile) && reflect.DeepEqual(c.Declared, other.Declared)
		})
		if at < 0 {
			at, packs = len(packs), append(packs, &pack{})
		}
		packs[at].members = append(packs[at].members, c)
	}
	return packs
}

func throw(packs []*pack, why string, owner func(*Combatant) game.Seat, env *game.Env) []int {
	var rolls []game.Roll
	for _, p := range packs {
		rolls = append(rolls, game.Roll{Owner: owner(p.members[0]), Count: 1, Sides: 20, Why: why, Who: p.members[0].Name, Secret: true})
	}
	return slices.Clone(env.RollAll(rolls))
}

// roll ends the declaring. Whoever has not declared has declared Dodge.
func (s *State) roll(env *game.Env) {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.undeclared() {
			s.declare(c, Declaration{Action: dodge}, env)
		} else if !c.declares() {
			c.Declared = Declaration{}
		}
	}
	packs := s.packs()
	for i, face := range throw(packs, "%s: initiative", func(c *Combatant) game.Seat { return c.Seat }, env) {
		p, terms := packs[i], s.terms(packs[i].members[0])
		if p.count = face + sum(terms); env.Narrating() {
			e := env.Tell(game.Only(p.members[0].Seat), "%s: count %d.", p.members[0].Name, p.count).Detail("%d on the d20", face)
			for _, term := range terms {
				e.Detail("%+d %s", term.Value, game.Name(term.Why))
			}
		}
	}
	s.rank(packs, func(a, b *pack) int { return cmp.Or(b.count-a.count, b.members[0].Dexterity-a.members[0].Dexterity) }, env)
	s.place(packs)
	s.Phase, s.Rolled = Counting, s.Rolled+1
	if s.callNext(env); s.Phase == Counting && s.acting().Seat != GM {
		s.PartyFirst++
	}
}

// rank sorts packs, and has any that are level roll off until they are not. The
// game master throws for that, so that nobody learns another's count.
func (s *State) rank(packs []*pack, compare func(a, b *pack) int, env *game.Env) {
	slices.SortStableFunc(packs, compare)
	for len(packs) > 0 {
		level := 1
		for level < len(packs) && compare(packs[0], packs[level]) == 0 {
			level++
		}
		if level > 1 {
			faces := map[*pack]int{}
			for i, face := range throw(packs[:level], "%s: breaking a tie", func(*Combatant) game.Seat { return GM }, env) {
				faces[packs[i]] = face
			}
			s.RollOffs += level
			s.rank(packs[:level], func(a, b *pack) int { return faces[b] - faces[a] }, env)
		}
		packs = packs[level:]
	}
}

// place numbers the turns, with the lair's after all others on its count.
func (s *State) place(packs []*pack) {
	if at := slices.IndexFunc(s.Combatants, func(c Combatant) bool { return c.Lair }); !s.Combatants[at].Gone {
		before := slices.IndexFunc(append(packs, &pack{}), func(p *pack) bool { return p.count < lairCount })
		packs = slices.Insert(packs, before, &pack{[]*Combatant{&s.Combatants[at]}, lairCount})
	}
	place := 0
	for _, p := range packs {
		for _, c := range p.members {
			place++
			c.Turn = Turn{Rolled: true, Count: p.count, Place: place}
		}
	}
}

// callNext calls the next number that anyone has, or ends the round.
func (s *State) callNext(env *game.Env) {
	next := -1
	for i, c := range s.Combatants {
		if c.Turn.Rolled && !c.Turn.Taken && !c.Gone && (next < 0 || c.Turn.Place < s.Combatants[next].Turn.Place) {
			next = i
		}
	}
	if next < 0 {
		s.expire(env, func(*Effect) bool { return true }) // those whose keeper has gone
		s.beginRound(env)
		return
	}
	s.Acting, env.Revealed = next, true // who is next was a secret
	c := s.acting()
	s.expire(env, func(e *Effect) bool { return e.endsBefore(next, c.Turn.Count) })
	if env.Narrating() {
		env.Say("%d: %s. %s", c.Turn.Count, c.Name, s.turnText(c))
	}
}

func (s *State) turnText(c *Combatant) game.Text {
	switch {
	case c.Lair:
		return game.T("A lair action.")
	case c.Surprised:
		return game.T("Surprised: no move or action, and reactions only after this turn.")
	case c.Down:
		return game.T("Down: only saves.")
	case !c.Declared.Made():
		return game.T("Back up: may move and Dodge.")
	}
	return game.T("%s.", c.Declared.Text())
}

// act notes what the declaration leaves behind, and ends the turn.
func (s *State) act(d Declaration, env *game.Env) {
	if d.Ready {
		s.untilNextTurn(Effect{Name: "Ready: " + d.Action.Name, By: s.Acting})
		d.Action = Act{}
	}
	for _, act := range d.acts() {
		switch {
		case act.Name == dodge.Name:
			s.untilNextTurn(Effect{Name: dodge.Name, By: s.Acting})
		case act.Rounds == 1:
			s.untilNextTurn(Effect{Name: act.Name, By: s.Acting, AtEnd: true})
		case act.Rounds > 1 && act.Rounds <= longestTracked:
			s.add(Effect{Name: act.Name, By: s.Acting, Round: s.Round + act.Rounds})
		}
		if act.Spell && s.rules.Verses && env.Narrating() {
			s.rules.OwnVerses.Recite(env, spellName(act), s.Round)
		}
	}
	s.endTurn(env)
}

func (s *State) endTurn(env *game.Env) {
	c := s.acting()
	if c.Turn.Taken, c.Surprised = true, false; c.Declared.Made() {
		c.Last = c.Declared
	}
	s.expire(env, func(e *Effect) bool { return !e.Fixed && e.AtEnd && e.By == s.Acting })
	s.callNext(env)
}

// fallBack replaces the declared action. A bonus action stands unless it depended on it.
func (s *State) fallBack(with Act, env *game.Env) {
	c := s.acting()
	d := Declaration{Action: with, Bonus: c.Declared.Bonus}
	if d.Bonus.Follow {
		d.Bonus = Act{}
	}
	if env.Narrating() && d.Text().IsZero() {
		env.Say("%s does nothing instead.", c.Name)
	} else if env.Narrating() {
		env.Say("%s instead: %s.", c.Name, d.Text())
	}
	s.act(d, env)
}
