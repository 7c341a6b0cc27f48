package prose

import (
	"slices"
	"strconv"

	"houserules/internal/content/fifth"
)

// spaceClauses are about passing through another creature's space. Creatures never share one here, so it is
// a line for a charge, and otherwise those who are near enough.
var spaceClauses = []clause{
	{"^ SELF reverts to its (original|true|normal) form $", overrunning},
	{"in line", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Move.Way == fifth.Freely }), func(d *draft, _ *captures) { d.straight = true })},
	{"[while doing so|during this (move|movement)] [it|SELF] can (enter|move through|pass through) [other] ([{sizes}] (creature's|creatures) spaces|spaces of [any] [{sizes}] (creature|creatures))", overruns},
	{"^ (<when>|first time) <me> (enters [or moves through]|moves through) [another] (creature's|creatures) space [for first time] [on turn|during this (move|movement)]", entersSpace},
	{"SELF enters <whose> space and", all(overrunning, onTarget, join)},
	{"^ (any|each) creature (whose space it (moves|passes) through|in [its] path [where SELF moves])", all(overruns, entersSpace)},
	{"can choose to be pushed 5 ft back or to side of SELF", all(overrunning, byTarget, does("move: {way: pushed, feet: 5}"))},
	{"^ creature that chooses not to be pushed suffers consequences of failed save", overrunning},
	{"^ for every 5 ft <me> moves (in|while touching) water or for every gallon of water splashed on it it takes {harm}", all(when("ends_turn", "self and in water", onSelf), wades)},
	{"^ <me> takes {harm} for every 5 ft it moves in water or for every gallon of water splashed on it", all(when("ends_turn", "self and in water", onSelf), wades)},
}

var overrunning = provided(func(d *draft) bool { return d.overran })

// overruns aims the ability at those whom its move would pass through.
func overruns(d *draft, got *captures) {
	last := len(d.root.then) - 1 // before it there may be a Disengage
	if !d.need((last == 0 || last == 1 && d.root.then[0].Effect != nil) && d.root.then[last].Move.Way == fifth.Freely && d.When == 0 && d.section != Traits) {
		return
	}
	move := d.root.then[last]
	feet := move.Move.Feet + int(move.Move.Speeds*float64(max(d.Speed.Walk, d.Speed.Fly)))
	d.root.then, d.overran = d.root.then[:last], d.need(feet > 0)
	d.aim(got.fill("$1$2 and enemy"), 1)
	if d.straight {
		d.Area, d.lastly = fifth.Area{Shape: fifth.Line, Size: feet, Width: 5 * d.Size.Squares()}, move
	} else {
		d.Reach, d.Targets = feet, d.Size.Squares()
	}
}

// entersSpace goes on from such a move. In a trait it is something to do to a neighbour, once a turn.
func entersSpace(d *draft, _ *captures) {
	if !d.overran && d.need(d.section == Traits && !d.lost && slices.Contains(d.use.tokens[:d.use.end], "first")) {
		if d.begun() {
			d.newPlan()
		}
		d.Takes, d.Uses.PerTurn, d.Reach = fifth.Nothing, 1, 5
	}
	d.subject, d.picked, d.joining = fifth.Target, true, true
}

// wades deals damage for each 5 feet of a turn that ends in water.
func wades(d *draft, got *captures) {
	for feet := 5; feet <= min(max(d.Speed.Walk, 5), 60); feet += 5 {
		wading(d, &captures{1: got[1], 2: strconv.Itoa(feet)})
	}
}

var wading = does("if: self moved $2, damage: $1")
