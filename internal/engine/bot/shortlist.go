package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

const leastTries = 4 // futures that a move gets before it can be dropped

// heats is how many it takes to halve some rivals down to one, and try that alone.
func heats(rivals int) int { return bits.Len(uint(max(rivals, 2)-1)) + 1 }

// breadth is the most rivals that a budget of futures can give a fair trial.
func breadth(futures int) (rivals int) {
	for rivals = 1; (rivals+2)*leastTries*heats(rivals+1) <= futures; {
		rivals++
	}
	return rivals
}

// A shortlist finds the moves to try against the heuristic's.
type shortlist struct {
	merits  []float64
	entries []entry
	picked  []game.Move
}

type entry struct {
	move  game.Move
	merit float64
	place int // among the moves of its verb
}

// appraise asks the heuristic for its opinion of each move, if it has one.
func (l *shortlist) appraise(outlook *game.Outlook, s game.State, seat game.Seat, moves []game.Move) {
	l.merits = slices.Grow(l.merits[:0], len(moves))[:len(moves)]
	if outlook.Appraise == nil {
		clear(l.merits)
		return
	}
	for i := range l.merits {
		l.merits[i] = math.Inf(-1)
	}
	outlook.Appraise(s, seat, moves, l.merits)
}

// pick takes the best of each verb, then the second best, and so on, so that a
// hundred ways to walk do not crowd out the one spell. Lots settle ties.
func (l *shortlist) pick(moves []game.Move, usual game.Move, most int, chance *dice.Stream) []game.Move {
	l.entries, l.picked = l.entries[:0], l.picked[:0]
	for i, move := range moves {
		if move != usual && !math.IsInf(l.merits[i], -1) {
			l.entries = append(l.entries, entry{move: move, merit: l.merits[i]})
			last, other := len(l.entries)-1, chance.Below(len(l.entries))
			l.entries[last], l.entries[other] = l.entries[other], l.entries[last]
		}
	}
	slices.SortStableFunc(l.entries, func(a, b entry) int { return cmp.Compare(b.merit, a.merit) })
	var seen [math.MaxUint8 + 1]int
	for i, e := range l.entries {
		l.entries[i].place = seen[e.move.Verb]
		seen[e.move.Verb]++
	}
	slices.SortStableFunc(l.entries, func(a, b entry) int { return a.place - b.place })
	for _, e := range l.entries[:min(most, len(l.entries))] {
		l.picked = append(l.picked, e.move)
	}
	return l.picked
}
