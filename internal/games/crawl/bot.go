package crawl

import (
	"cmp"
	"math"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// An adventurer scores every move, in units of about one point of damage. It
// fights while there are monsters, then loots, heals, gathers and opens a door.
type adventurer struct {
	*State
	me       Figure
	fighting bool
	mends    bool // a friend has fallen, whom the hero could bring back
	goals    []grid.Cell
	door     bool // the goal is the next door
	chart    chart
	charted  bool // the goals and their chart are of this position
	marks    []mark
	stand    stand

	moves []game.Move
	floor float64 // the points of the best move so far

	blowHere, exposureHere, postHere float64
	hardest                          float64 // blow, from anywhere
}

// A mark is a monster, with the worth of the hero's best attacks on it.
type mark struct {
	at          grid.Cell
	melee, shot float64
	move        int
}

// Choose implements game.Bot.
func (b *adventurer) Choose(state game.State, seat game.Seat, _ []game.Move, _ *dice.Stream) game.Move {
	return b.Decide(state, seat)
}

// Decide implements game.QuickBot. It lists the ways to walk only if one could beat all that can be done on the spot.
func (b *adventurer) Decide(state game.State, seat game.Seat) game.Move {
	s := state.(*State)
	afoot := s.afoot()
	if afoot {
		b.moves = s.onTheSpot(s.up(), b.moves[:0])
	} else if b.moves = s.Moves(seat, b.moves[:0]); len(b.moves) == 1 || b.moves[0].Verb == MonsterActs {
		return b.moves[0]
	}
	b.look(s)
	best, most := b.best()
	if afoot && b.mayGain(most) {
		b.moves = s.journeys(b.me, b.moves[:0])
		if journey, points := b.best(); points >= most {
			return journey
		}
	}
	return best
}

// best is the first of the listed moves with most points. Those that cannot beat the floor are not scored in full.
func (b *adventurer) best() (best game.Move, most float64) {
	most = math.Inf(-1)
	for _, m := range b.moves {
		if points := b.score(m); points > most {
			best, most, b.floor = m, points, max(b.floor, points)
		}
	}
	return best, most
}

// look takes in a position, before its moves are scored.
func (b *adventurer) look(s *State) {
	b.State, b.me, b.fighting, b.floor = s, s.decider(), s.monstersIn(anywhere) > 0, math.Inf(-1)
	if b.pending() == nil && !b.rules.companion {
		b.mends = slices.ContainsFunc(b.Heroes, func(h Hero) bool { return h.HP == 0 }) && b.reviver()
		if b.charted, b.door = false, false; !b.fighting {
			b.plan()
		}
		b.markMonsters()
		b.makeStand()
		at := b.Heroes[b.me].At
		b.blowHere, b.exposureHere, b.postHere = b.bestBlow(at), b.exposure(at), b.post(at)
	}
}

func (b *adventurer) score(m game.Move) float64 {
	switch {
	case b.pending() != nil:
		return b.scoreAnswer(m)
	case b.rules.companion:
		return b.scoreReport(m)
	}
	return b.scoreDeed(m)
}

// setGoals lists where the hero wants to be.
func (b *adventurer) setGoals() {
	b.goals = b.goals[:0]
	add := func(c grid.Cell) { b.goals = append(b.goals, c) }
	for _, t := range b.Things {
		if t.Kind == Relic || t.Kind == Chest && (!b.fighting || !b.dangerous()) && b.wantsLoot() {
			add(t.At)
		}
	}
	for h := range b.Heroes {
		if b.Heroes[h].HP == 0 && b.mends {
			add(b.Heroes[h].At)
		}
	}
	switch {
	case b.Escort == b.me:
		b.goals = append(b.goals[:0], b.Doors[0].At)
	case b.fighting && (b.dangerous() || len(b.goals) == 0):
		for m := range b.livingMonsters() {
			add(b.body(m).At)
		}
	case b.Captive:
		add(b.Prisoner)
	}
	b.door = len(b.goals) == 0 && !b.fighting
	for _, d := range slices.Backward(b.Doors) {
		if len(b.goals) == 0 && b.leadsOn(d) {
			add(d.At)
		}
	}
}

// toGoal is the steps from a square to the nearest goal. Most of a fight never asks.
func (b *adventurer) toGoal(c grid.Cell) int {
	if !b.charted {
		b.plan()
	}
	return b.chart.to(c)
}

func (b *adventurer) plan() {
	b.setGoals()
	b.chart.draw(b.State, b.goals)
	b.charted = true
}

// cautious reports whether the party is not ready for the next door.
func (b *adventurer) cautious() bool {
	const gathered = 3
	unready := !b.door
	for h := range b.livingHeroes() {
		unready = unready || b.toGoal(b.Heroes[h].At) > gathered+len(b.Heroes)/4
	}
	return (unready || b.me != b.stand.keeper) && b.Quiet < patience
}

// wantsLoot is false once only the way to the end of the mission matters.
func (b *adventurer) wantsLoot() bool {
	return (b.Goal < 0 || b.fighting) && b.Heroes[b.me].HP > 1
}

func (b *adventurer) reviver() bool {
	for c := range b.held(b.me) {
		if b.rules.cards[c].effect == revive && b.active(b.me, c) {
			return true
		}
	}
	return false
}

// dangerous reports whether the hero could hurt any monster at all.
func (b *adventurer) dangerous() bool {
	for _, c := range b.Heroes[b.me].Using[:artifact] {
		if c == noCard || !b.affords(b.me, c) {
			continue
		}
		it := b.rules.cards[c]
		for m := range b.livingMonsters() {
			if max(len(it.melee.chance)+game.OneIf(b.class(b.me).can(meleeBonus)), len(it.ranged.chance), len(it.power.chance))-1 > b.armour(m) {
				return true
			}
		}
	}
	return false
}

// worthOfBlow favours finishing a monster, and grudges spell points and a weapon's risk.
func (b *adventurer) worthOfBlow(a aim) float64 {
	it, hp := b.rules.cards[a.card], b.body(a.target).HP
	_, mean := b.oddsOf(a)
	kill, overkill := a.dice.odds(a.times, b.armour(a.target)-a.bonus+hp-1)
	worth := (mean-overkill+kill)*(1+1/float64(hp)) + 1.5*kill - 0.12*float64(it.cost)
	if a.power {
		worth -= 1.3 * worthOfDice(max(len(it.melee.chance), len(it.ranged.chance)))
	}
	if it.effect == starSP && b.Heroes[b.me].SP < b.maxSP(b.me) {
		worth += 0.7
	}
	if b.speciesOf(a.target).ranged.any() {
		worth *= 1.9 // a stand gives no shelter from it
	}
	return worth
}

func worthOfDice(totals int) float64 { return float64(totals*totals) / 12 }

func (b *adventurer) markMonsters() {
	b.marks, b.hardest = b.marks[:0], 0
	for m := range b.livingMonsters() {
		k := mark{at: b.body(m).At, move: b.speciesOf(m).move}
		for _, c := range b.Heroes[b.me].Using[:artifact] {
			if c == noCard || !b.affords(b.me, c) {
				continue
			}
			it, power := b.rules.cards[c], 0.0
			if it.power.any() {
				power = b.worthOfBlow(aim{card: c, target: m, dice: &it.power, power: true, times: 1})
			}
			if it.melee.any() {
				bonus := game.OneIf(b.class(b.me).can(meleeBonus))
				k.melee = max(k.melee, power, b.worthOfBlow(aim{card: c, target: m, dice: &it.melee, bonus: bonus, times: 1}))
			}
			if it.ranged.any() {
				k.shot = max(k.shot, power, b.worthOfBlow(aim{card: c, target: m, dice: &it.ranged, times: 1}))
			}
		}
		b.marks, b.hardest = append(b.marks, k), max(b.hardest, k.melee, k.shot)
	}
	// With the best shots first, one line of sight is often enough.
	slices.SortFunc(b.marks, func(x, y mark) int { return cmp.Compare(y.shot, x.shot) })
}

func (b *adventurer) scoreDeed(m game.Move) float64 {
	f := Figure(m.Target)
	calm := float64(game.OneIf(!b.fighting))
	switch m.Verb {
	case Walk:
		return b.scoreWalk(Board.Cell(int(m.Target)))
	case Attack, PowerAttack:
		return b.worthOfBlow(b.aimAt(b.me, m, b.Turn.Sneaked)) + 0.01*float64(b.Quiet)
	case OpenDoor:
		if b.cautious() || !b.leadsOn(b.Doors[m.Target]) {
			return -1
		}
		return 0.5
	case OpenChest:
		if b.at(Board.Cell(int(m.Target))).thing == Relic {
			return 100
		}
		if !b.mayLoot(Board.Cell(int(m.Target))) {
			return -1
		}
		return float64(game.OneIf(b.wantsLoot()))*(1.4+calm*0.2+0.1*float64(game.OneIf(m.With >= 0))) - 1 + calm
	case Free:
		return 50
	case Search:
		return 1.8*calm + 0.95
	case Disable:
		return -0.1
	case TurnUndead:
		return float64(game.OneIf(b.body(f).Miss == 0)*(4-b.speciesOf(f).undead)*b.speciesOf(f).level) / 8
	case Heal:
		return 0.8 * float64(min(int(m.With), 3))
	case Equip:
		it := b.rules.cards[m.With]
		return worth(it) - b.worthInUse(b.me, it.kind) - 0.01
	case Give:
		return b.scoreGift(Card(m.With), f)*calm - 0.1
	case Use:
		return b.scoreUse(b.rules.cards[m.With], f)
	}
	return 0
}
