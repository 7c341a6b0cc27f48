package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"houserules/internal/dice"
	"houserules/internal/game"
)

// Budgets of the search bot, in imagined futures for each move.
const (
	DefaultIterations = 200
	MaxIterations     = 1_000_000
)

const (
	horizon    = 10  // moves played in each future before the game's estimate is taken
	leastTries = 4   // futures that a move gets before it can be dropped
	sure       = 0.5 // standard errors by which a move must beat the heuristic's
)

// A Budgeter is game.Rules whose moves are so cheap, or so dear, that search
// should not use DefaultIterations.
type Budgeter interface {
	SearchIterations() int
}

// A Doubter is game.Rules whose games are so long and so dicey that search should
// leave the heuristic's move only for one that leads by more standard errors than usual.
type Doubter interface {
	SearchMargin() float64
}

// A Planner is game.Rules whose plans take longer to pay off than search usually
// looks, and whose moves are cheap enough to look further.
type Planner interface {
	SearchHorizon() int
}

// search is Monte Carlo tree search over what a seat knows. Each future redraws
// the unknown, follows the tree, plays a few heuristic moves, and takes the
// game's estimate.
//
// The first move is chosen by successive halving, which needs no constant to
// suit a game's scale. Every candidate meets the same futures, so luck mostly
// cancels when they are compared.
type search struct {
	iterations int
	horizon    int
	sure       float64
	heuristic  game.Bot

	future     game.State
	env        game.Env
	tree       tree
	candidates []candidate
	moves      []game.Move
}

// A candidate is a first move, with its lead over the heuristic's.
type candidate struct {
	move          game.Move
	node          int
	lead, squares float64 // summed over the futures so far
}

func newSearch(rules game.Rules, iterations int) *search {
	b := &search{iterations: iterations, horizon: horizon, sure: sure, heuristic: rules.Heuristic(), future: rules.NewState()}
	if p, ok := rules.(Planner); ok {
		b.horizon = p.SearchHorizon()
	}
	if d, ok := rules.(Doubter); ok {
		b.sure = d.SearchMargin()
	}
	return b
}

func (b *search) Choose(s game.State, seat game.Seat, moves []game.Move, chance *dice.Stream) game.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	b.tree.reset()
	usual := candidate{move: b.heuristic.Choose(s, seat, moves, chance), node: b.tree.add(none, seat, game.Move{})}
	rivals := b.shortlist(moves, usual.move, seat, chance)
	for rounds := bits.Len(uint(len(rivals)-1)) + 1; ; rivals = rivals[:(len(rivals)+1)/2] {
		for range max(1, b.iterations/rounds/(len(rivals)+1)) {
			future := dice.Stream(chance.Uint64())
			base := b.imagine(s, seat, usual, future)
			for i := range rivals {
				lead := b.imagine(s, seat, rivals[i], future) - base
				rivals[i].lead += lead
				rivals[i].squares += lead * lead
			}
		}
		slices.SortStableFunc(rivals, func(x, y candidate) int { return cmp.Compare(y.lead, x.lead) })
		if len(rivals) == 1 {
			break
		}
	}
	if best := rivals[0]; best.lead > b.sure*math.Sqrt(best.squares) {
		return best.move
	}
	return usual.move
}

// shortlist is the moves to try against the usual one: all of them, or a random
// few if the budget cannot give each a fair trial.
func (b *search) shortlist(moves []game.Move, usual game.Move, seat game.Seat, chance *dice.Stream) []candidate {
	rivals := b.candidates[:0]
	for _, move := range moves {
		if move != usual {
			rivals = append(rivals, candidate{move: move})
		}
	}
	b.candidates = rivals
	most := min(len(rivals), max(1, b.iterations/leastTries/bits.Len(uint(len(rivals)))))
	for i := range most {
		j := i + chance.Below(len(rivals)-i)
		rivals[i], rivals[j] = rivals[j], rivals[i]
		rivals[i].node = b.tree.add(none, seat, rivals[i].move)
	}
	return rivals[:most]
}

// imagine plays out one future after a first move, and says how the seat stands.
func (b *search) imagine(s game.State, seat game.Seat, first candidate, chance dice.Stream) float64 {
	f := b.future
	f.CopyFrom(s)
	b.env.Reseed(chance.Uint64())
	b.env.Revealed = false
	f.Redraw(seat, &chance)
	f.Apply(seat, first.move, &b.env)

	// The tree ends where chance is revealed, as the same moves then mean other
	// things, and where seats move together, as they cannot answer each other.
	leaf, inTree := first.node, s.Owes().Count() == 1
	for range b.horizon - 1 {
		owes := f.Owes()
		if owes == 0 {
			break
		}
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
