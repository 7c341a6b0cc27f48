package prose

import "houserules/internal/content/fifth"

// songClauses are what lasts for as long as its maker keeps it up with a bonus action.
var songClauses = []clause{
	{"until <word> ends", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node == d.lasting }), amends("while: maker not incapacitated or down"), func(d *draft, _ *captures) {
		d.sung, d.owed = true, true
	})},
	{"^ <me> must (take|use) bonus action on [each of] [its] subsequent turns to (continue|maintain|keep) ~ $", all(singing, keepsUp)},
	{"^ [it] can stop ~ at any time $", singing},
	{"^ <word> ends if SELF is incapacitated $", singing},
	{"ignores <word> of other ~ [SELF]", singing},
	{"^ if (<sufferer>|<target>) is more than 5 ft [away] from SELF", all(singing, onTarget, meanwhile, join)},
}

var singing = provided(func(d *draft) bool { return d.sung && d.lasting != nil && d.lasting.On == fifth.Target })

var song = lazily(`on: self, effect: {name: Keeping up $1, cannot: take_bonus, while: self keeping $1,
	grants: [{name: End $1, takes: nothing, do: [{end: [everything]}]}]}`)

// keepsUp spends SELF's bonus actions, unless it has no other use for them.
func keepsUp(d *draft, _ *captures) {
	var step fifth.Step
	if d.owed = false; d.bonusActions > 1 && d.fill(song(), &captures{1: d.name}, &step) {
		d.root.then = append(d.root.then, &node{Step: step})
	}
}
