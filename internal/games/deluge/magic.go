package deluge

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// A Casting is the magic of one roll, and what has been bought with it.
//
// Which species pays for an ordinary spell is left open, and only the element is
// recorded. A further spell is affordable if all can still be paid for somehow,
// so the player never has to share out magic, and never loses by the order of casting.
type Casting struct {
	Magic   [catalog.AllSpecies]int `json:"magic"` // less what species spells have cost
	Spent   [6]int                  `json:"spent"` // by element
	Cantrip bool                    `json:"cantrip,omitempty"`

	// All spells are announced together, so these cannot be the target of another.
	Touched Set `json:"touched,omitempty"` // units
	Rallied Set `json:"rallied,omitempty"`
	Mirage  Set `json:"mirage,omitempty"`
}

// total is the magic that is left.
func (c *Casting) total() (left int) {
	for _, magic := range c.Magic {
		left += magic
	}
	for _, spent := range c.Spent {
		left -= spent
	}
	return left
}

// gatherMagic counts a magic action, species by species.
func (s *State) gatherMagic(p Place, env *game.Env) {
	s.Casting = Casting{}
	for _, species := range s.rules.species {
		t := s.tallyOf(func(shown Showing) bool { return shown.Species == species })
		s.Casting.Magic[species] = s.whole(&t, p, catalog.Magic).Total()
	}
	t := s.tally()
	all := s.whole(&t, p, catalog.Magic)
	if !s.Roll.Keyed {
		all.Ability = s.boneMagic()
	}
	s.Casting.Magic[catalog.Undead] += all.Ability
	s.announce(all, env)
	s.push(Task{Step: cast, At: p})
}

// boneMagic is one more for each Undead that shows magic, up to the number of dead Undead.
func (s *State) boneMagic() (bonus int) {
	for _, shown := range s.Roll.Shown {
		if shown.Species == catalog.Undead && shown.Icon.Gives(catalog.Magic).Has(catalog.Magic) && s.stands(shown) {
			bonus++
		}
	}
	return min(bonus, s.boneLimit())
}

func (s *State) boneLimit() int {
	const most = 4
	if !s.rules.abilities {
		return 0
	}
	return min(most, s.of(catalog.Undead, Dead).Count())
}

// colours is the elements that a species' magic can have in a place.
func (s *State) colours(species catalog.Species, p Place) catalog.Elements {
	elements := species.Elements()
	if species == catalog.Amazons && s.rules.abilities {
		elements = s.elementsAt(p)
	}
	if elements == 0 {
		elements = catalog.Ivory
	}
	if s.captured(p) && s.terrain(p).Eighth == catalog.StandingStones {
		elements |= s.elementsAt(p)
	}
	return elements
}

// payers is the species with magic that can be one of some elements, and how much they have.
func (s *State) payers(elements catalog.Elements, p Place) (who Set, magic int) {
	for _, species := range s.rules.species {
		if has := s.Casting.Magic[species]; has > 0 && s.colours(species, p)&elements != 0 {
			who, magic = who|only(species), magic+has
		}
	}
	return who, magic
}

// budget is the most that can still be spent in an element. By Hall's theorem,
// everything can be paid for if no group of elements costs more than its payers have.
func (s *State) budget(element catalog.Elements, p Place) int {
	return s.slack(p, element, func(catalog.Elements) bool { return true })
}

// ownBudget is the most that one species can still spend on its own spells.
func (s *State) ownBudget(species catalog.Species, p Place) int {
	colours := s.colours(species, p)
	return min(s.Casting.Magic[species], s.slack(p, 0, func(group catalog.Elements) bool { return group&colours != 0 }))
}

// slack is the least that is spare in any group of the elements spent so far, joined with another, that matters.
func (s *State) slack(p Place, joined catalog.Elements, matters func(catalog.Elements) bool) int {
	var used catalog.Elements
	for i, spent := range s.Casting.Spent {
		if spent > 0 {
			used |= 1 << i
		}
	}
	least := s.Casting.total()
	for some := used; ; some = (some - 1) & used {
		if group := some | joined; matters(group) {
			_, spare := s.payers(group, p)
			for rest := group; rest != 0; rest &= rest - 1 {
				spare -= s.Casting.Spent[rest.Index()]
			}
			least = min(least, spare)
		}
		if some == 0 {
			return least
		}
	}
}

var castStep = step{
	name: "cast", decline: "Cast no more", routine: true,
	prompt: func(s *State, _ Task) game.Text {
		if s.Casting.Cantrip {
			return game.T("Cantrip: spend %d magic on quick spells.", s.Casting.total())
		}
		return game.T("You have %d magic to spend on spells.", s.Casting.total())
	},
	choices: (*State).castings,
	play:    (*State).cast,
	end:     (*State).resolveMirage,
	worth:   (*State).spellWorth,
	foregone: func(s *State, _ Task, choices []game.Move) bool {
		return !slices.ContainsFunc(choices, func(m game.Move) bool { return !s.idle(castOf(m)) })
	},
}

func (s *State) castings(t Task, moves []game.Move) []game.Move {
	if s.Units[t.At] == 0 && s.Casting.Touched == 0 {
		return moves
	}
	var budgets [6]int
	for i := range budgets {
		budgets[i] = s.budget(1<<i, t.At)
	}
	for id := range spellCount {
		sp := &spells[id]
		switch {
		case !s.rules.allSpells && id > summonDragon, t.At == Reserves && !sp.reserves, s.Casting.Cantrip && !sp.cantrip:
		case sp.species == anyone:
			moves = s.payable(id, t.At, &budgets, moves)
		case s.rules.ofSpecies[sp.species] != 0:
			from, budget := len(moves), s.ownBudget(sp.species, t.At)
			moves = s.targets(id, t.At, moves)
			affordable := slices.DeleteFunc(moves[from:], func(m game.Move) bool { return s.price(castOf(m)) > budget })
			moves = moves[:from+len(affordable)]
		}
	}
	return moves
}

// payable appends the castings of an ordinary spell, in each element that can
// pay. Elements that the same species would pay for are offered only once.
func (s *State) payable(id spellID, p Place, budgets *[6]int, moves []game.Move) []game.Move {
	if s.Casting.total() < spells[id].cost {
		return moves
	}
	from := len(moves)
	moves = s.targets(id, p, moves)
	to := len(moves)
	for i := from; i < to; i++ {
		c := castOf(moves[i])
		var last Set
		for rest := s.accepts(c); rest != 0; rest &= rest - 1 {
			if c.element = rest.First(); budgets[c.element.Index()] >= s.price(c) {
				if who, _ := s.payers(c.element, p); who != last {
					moves, last = append(moves, c.move()), who
				}
			}
		}
	}
	return append(moves[:from], moves[to:]...)
}

func (s *State) cast(t Task, m game.Move, env *game.Env) {
	c := castOf(m)
	sp, price := &spells[c.spell], s.price(c)
	if env.Narrating() {
		env.Say("%s, for %d magic.", s.castLabel(c), price)
		if c.spell == resurrectDead {
			env.Cue(ArmyCue(c.place), s.unit(c.piece).Health)
		}
	}
	if sp.species == anyone {
		s.Casting.Spent[c.element.Index()] += price
	} else {
		s.Casting.Magic[sp.species] -= price
	}
	s.push(t)
	s.takeEffect(c, env)
}

func (s *State) resolveMirage(_ Task, env *game.Env) {
	units := s.Casting.Mirage & (s.Units[Home] | s.Units[Frontier])
	if fled := units &^ s.rollAlone(units, "Mirage: a save stays", catalog.Icon.Saves, env); fled != 0 {
		s.send(fled, Reserves, env)
	}
}
