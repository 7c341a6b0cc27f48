package bot

import (
	"cmp"
	"math"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

// Budgets of the search bot, in imagined futures for each move.
const (
	DefaultIterations = 200
	MaxIterations     = 1_000_000
)

const defaultMargin = 0.5 // standard errors by which a move must beat the heuristic's

// search is Monte Carlo tree search over what a seat knows. Each future redraws
// the unknown, follows the tree, plays on with the heuristic, and takes the
// game's estimate.
//
// The first move is chosen by successive halving, which needs no constant to
// suit a game's scale. Every rival meets the same futures, so luck mostly
// cancels when they are compared.
type search struct {
	game.Outlook
	heuristic game.Bot

	future    game.State
	env       game.Env
	tree      tree
	shortlist shortlist
	rivals    []rival
	moves     []game.Move
}

// A rival is a first move, with its lead over the heuristic's.
type rival struct {
	node          int
	lead, squares float64 // summed over the futures so far
}

// ahead reports whether the rival leads by more than some standard errors.
func (r *rival) ahead(margin float64) bool { return r.lead > margin*math.Sqrt(r.squares) }

// newSearch takes the game's own budget if futures is 0.
func newSearch(rules game.Rules, futures int) *search {
	b := &search{heuristic: rules.Heuristic(), future: rules.NewState()}
	b.Outlook = game.OutlookOf(b.heuristic, rules)
	b.Futures, b.Margin = cmp.Or(futures, b.Futures, DefaultIterations), cmp.Or(b.Margin, defaultMargin)
	return b
}

func (b *search) Choose(s game.State, seat game.Seat, moves []game.Move, chance *dice.Stream) game.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	usual := b.heuristic.Choose(s, seat, moves, chance)
	b.shortlist.appraise(&b.Outlook, s, seat, moves)
	b.tree.nodes, b.rivals = b.tree.nodes[:0], b.rivals[:0]
	for _, move := range b.shortlist.pick(moves, usual, breadth(b.Futures), chance) {
		b.rivals = append(b.rivals, rival{node: b.tree.add(none, seat, move)})
	}
	if best := b.race(s, seat, b.tree.add(none, seat, usual), chance); best.ahead(b.Margin) {
		return b.tree.nodes[best.node].move
	}
	return usual
}

// race runs the rivals against the usual move in heats, and returns the winner of
// the last. Most decisions are plain, and end early for want of a rival ahead.
func (b *search) race(s game.State, seat game.Seat, usual int, chance *dice.Stream) (best rival) {
	rivals, all := b.rivals, heats(len(b.rivals))
	for heat := 0; heat < all && len(rivals) > 0; heat++ {
		for range max(1, b.Futures/all/(len(rivals)+1)) {
			future := chance.Split()
			base := b.imagine(s, seat, usual, future)
			for i := range rivals {
				lead := b.imagine(s, seat, rivals[i].node, future) - base
				rivals[i].lead += lead
				rivals[i].squares += lead * lead
			}
		}
		slices.SortStableFunc(rivals, func(x, y rival) int { return cmp.Compare(y.lead, x.lead) })
		best = rivals[0]
		rivals = slices.DeleteFunc(rivals[:(len(rivals)+1)/2], func(r rival) bool { return !r.ahead(0) })
	}
	return best
}

// imagine plays out one future after a first move, and says how the seat stands.
func (b *search) imagine(s game.State, seat game.Seat, first int, chance dice.Stream) float64 {
	f := b.future
	f.CopyFrom(s)
	horizon := newHorizon(f, &b.Outlook, &b.env, chance.Uint64())
	game.Redraw(f, seat, &chance)
	f.Apply(seat, b.tree.nodes[first].move, &b.env)

	// The tree ends where chance is revealed, as the same moves then mean other
	// things, and where seats move together, as they cannot answer each other.
	leaf, inTree := first, s.Owes().Count() == 1
	for owes := f.Owes(); owes != 0 && horizon.advance(f); owes = f.Owes() {
		mover := owes.First()
		b.moves = f.Moves(mover, b.moves[:0])
		move := b.moves[0]
		inTree = inTree && !b.env.Revealed && owes.Count() == 1 && b.tree.nodes[leaf].visits > 0
		if len(b.moves) > 1 {
			if move = b.heuristic.Choose(f, mover, b.moves, &chance); inTree {
				leaf = b.tree.descend(leaf, mover, b.moves, move, &chance)
				move = b.tree.nodes[leaf].move
			}
		}
		f.Apply(mover, move, &b.env)
	}
	standing := f.Standing(seat)
	b.tree.record(leaf, f, seat, standing)
	return standing
}
