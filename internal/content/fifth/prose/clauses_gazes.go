package prose

import (
	"strconv"

	"houserules/internal/content/fifth"
)

// gazeClauses let a creature look away from what it must otherwise save against.
var gazeClauses = []clause{
	{"^ (unless [it is|<target> is] surprised [or ... is sudden ...] creature|creature that is not surprised) can (avert its eyes (to avoid save at start of its turn|at start of its turn to avoid save)|avert its eyes to avoid save|avoid save by (averting|choosing to avert) its eyes at start of its turn)", averts},
	{"^ (if <it> does so it|creature that averts its eyes) can not see SELF (until start of its next turn|for 1 full round) when it ~ avert [its eyes] again", averted},
	{"^ if <it> looks at SELF in meantime it must [make] save", averted},
}

var averted = provided(func(d *draft) bool { return d.averted })

// As in the SRD's table, eyes are averted in one's own turn, for the start of the next. So it is offered from twice as far.
var averting = lazily(`when: starts_turn, of: enemies, range: #1, if: not under my wary, do: [{effect: {name: Wary, while: maker within $1 and maker not down,
	grants: [{name: Avert Eyes, takes: nothing, do: [{effect: {name: Averted Eyes, attacks: disadvantage, attacked: advantage, if: the maker, lasts: until the end of its next turn}}]}]}}]`)

func averts(d *draft, _ *captures) {
	var chance fifth.Ability
	if d.need(d.When == fifth.SetOf(fifth.StartsTurn) && d.Of != fifth.Usual && d.save != nil) && d.fill(averting(), &captures{1: strconv.Itoa(min(2*d.Range, fifth.MaxFeet))}, &chance) {
		d.If, d.averted = append(d.If, fifth.If("not under averted eyes")...), true
		chance.Name = d.name
		d.extras = append(d.extras, chance)
	}
}
