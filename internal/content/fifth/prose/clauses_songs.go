package prose

import "houserules/internal/content/fifth"

// songClauses are what lasts for as long as its maker keeps it up with a bonus action.
// That costs nothing to one with no other use for it.
var songClauses = []clause{
	{"until <word> ends", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node == d.lasting }), amends("while: maker not incapacitated or down"), func(d *draft, _ *captures) {
		d.sung, d.owed = true, true
	})},
	{"^ SELF must (take|use) bonus action on [each of] its subsequent turns to (continue|maintain|keep) ~ $", all(singing, func(d *draft, _ *captures) { d.owed = !d.need(d.bonusActions == 1) })},
	{"^ it can stop ~ at any time $", singing},
	{"^ <word> ends if SELF is incapacitated $", singing},
	{"ignores <word> of other ~ [SELF]", singing},
	{"^ if (<sufferer>|<target>) is more than 5 ft [away] from SELF", all(singing, onTarget, meanwhile, join)},
}

var singing = provided(func(d *draft) bool { return d.sung && d.lasting != nil && d.lasting.On == fifth.Target })
