package crawl

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// bestBlow is the worth of the best attack from a square.
func (b *adventurer) bestBlow(from grid.Cell) (best float64) {
	for _, k := range b.marks {
		if k.melee > best && b.nextTo(from, k.at) {
			best = k.melee
		} else if k.shot > best && b.shoots(from, k.at, true) {
			best = k.shot
		}
	}
	return best
}

// exposure is how much the monsters near a square matter to a frail hero. A
// fast one could run for ever, so in the end everyone stands and fights.
func (b *adventurer) exposure(c grid.Cell) (threat float64) {
	const roundsAnArea = 20
	if b.Round > roundsAnArea*min(b.Explored, maxRounds/roundsAnArea-3) {
		return 0
	}
	if b.stand.held && b.areaAt(c) != b.Newest {
		return 0
	}
	for _, k := range b.marks {
		if gap := apart(c, k.at); gap <= k.move+1 {
			threat += 0.5 + 0.5/float64(gap+1)
		}
	}
	return threat * 0.5 / float64(b.Heroes[b.me].HP)
}

const (
	caution  = 0.2 // how much exposure counts against damage
	farthest = 12  // steps towards a goal that count
)

func (b *adventurer) nearer(to grid.Cell) float64 {
	return float64(min(b.toGoal(b.Heroes[b.me].At)-b.toGoal(to), farthest))
}

// gain is what it is worth to walk in a fight, for a blow from the new square and some safety.
func (b *adventurer) gain(blow, safer float64) float64 {
	if blow > 0 && b.Turn.Actions == 2 {
		// Walking pays only if one attack from there beats two from here.
		return blow - b.blowHere*float64(game.OneIf(!b.rules.oneAttack)) + safer + 0.05
	}
	return 0.1*(blow-b.blowHere) + safer + 0.02*float64(b.Quiet*game.OneIf(b.blowHere <= 0)) - 0.001
}

// hope is the most that a walk in a fight could score, if it adds some safety.
func (b *adventurer) hope(safer float64) float64 {
	hope := max(b.gain(b.hardest, safer), b.gain(0, safer))
	if b.blowHere <= 0 && !b.stand.held {
		return max(hope, 0.02*farthest*float64(1+b.Quiet)+safer)
	}
	return hope
}

// mayGain reports whether a walk or an errand could score some points.
func (b *adventurer) mayGain(points float64) bool {
	hero, move := &b.Heroes[b.me], b.class(b.me).move
	errand := func(t Thing) bool {
		return apart(hero.At, t.At) <= move && (t.Kind == Relic || t.Kind == Chest && b.mayLoot(t.At))
	}
	switch {
	case b.Turn.Actions == 2 && (b.mends || slices.ContainsFunc(b.Things, errand)):
		return true
	case !b.fighting:
		return !b.waitsOn(hero.Area)
	}
	return b.hope(caution*b.exposureHere+b.bestPost()-b.postHere) >= points
}

func (b *adventurer) scoreWalk(to grid.Cell) float64 {
	switch {
	case b.at(to).thing == FoundTrap, !b.fighting && (b.waitsOn(b.areaAt(to)) || b.waitsOn(b.Heroes[b.me].Area)):
		return -1
	case !b.fighting:
		return 0.05*b.nearer(to) + b.makeWay(b.Heroes[b.me].At) - 5*b.makeWay(to) - 0.001
	case b.mends && b.Turn.Actions == 2 && slices.ContainsFunc(b.Heroes, func(h Hero) bool { return h.HP == 0 && b.nextTo(to, h.At) }):
		return 10 - b.exposure(to)
	}
	safer := caution*(b.exposureHere-b.exposure(to)) + b.post(to) - b.postHere
	if hope := b.hope(safer); hope < b.floor {
		return hope // with no line of sight traced
	}
	switch blow := b.bestBlow(to); {
	case blow > 0 || b.blowHere > 0:
		return b.gain(blow, safer)
	case b.stand.held:
		return safer - 0.001
	}
	return 0.02*b.nearer(to)*float64(1+b.Quiet) + safer - 0.001
}

// unscouted reports whether, between fights, an area may still have traps that a hero is about to search for.
func (b *adventurer) unscouted(area int) bool {
	const wait = 3 // quiet rounds
	if b.fighting || b.Quiet >= wait || !b.unsafe(area) || b.Areas[area].Searched {
		return false
	}
	for h := range b.livingHeroes() {
		if b.class(h).can(findsTraps) {
			return true
		}
	}
	return false
}

// mayLoot reports whether a chest's turn has come: after the fight, unless the hero is of no use in it, and after the search.
func (b *adventurer) mayLoot(chest grid.Cell) bool {
	return (!b.fighting || !b.dangerous()) && !b.unscouted(b.areaAt(chest))
}

// waitsOn reports whether the hero should not move in an area until another has searched it.
func (b *adventurer) waitsOn(area int) bool {
	return b.unscouted(area) && !b.class(b.me).can(findsTraps)
}
