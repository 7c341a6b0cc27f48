package bot

import (
	"math"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

const (
	none     = -1
	widening = 4 // a node with n children tries another after (widening × n)² visits
)

// A node is a move in the search tree, with how it has turned out for its seat.
type node struct {
	seat game.Seat
	move game.Move

	parent, child, sibling int
	visits, sum, squares   float64
}

// A tree holds its nodes in one slice, which is reused from move to move.
type tree struct {
	nodes []node
}

func (t *tree) add(parent int, seat game.Seat, move game.Move) int {
	n := node{seat: seat, move: move, parent: parent, child: none, sibling: none}
	if parent != none {
		n.sibling, t.nodes[parent].child = t.nodes[parent].child, len(t.nodes)
	}
	t.nodes = append(t.nodes, n)
	return len(t.nodes) - 1
}

// descend picks a child among the legal moves by its upper confidence bound.
// The usual move is tried first and others are let in as visits grow, so that a
// position with hundreds of moves is still searched in depth.
func (t *tree) descend(parent int, seat game.Seat, legal []game.Move, usual game.Move, chance *dice.Stream) int {
	p := &t.nodes[parent]
	mean := p.sum / p.visits
	doubt := math.Sqrt(max(0, p.squares/p.visits-mean*mean) * math.Log(p.visits))
	fresh := legal[chance.Below(len(legal))]
	best, bound, tried, triedUsual, triedFresh := none, math.Inf(-1), 0.0, false, false
	for i := p.child; i != none; i = t.nodes[i].sibling {
		n := &t.nodes[i]
		if n.seat != seat || !slices.Contains(legal, n.move) {
			continue
		}
		tried++
		triedUsual, triedFresh = triedUsual || n.move == usual, triedFresh || n.move == fresh
		if b := n.sum/n.visits + doubt/math.Sqrt(n.visits); b > bound {
			best, bound = i, b
		}
	}
	switch {
	case !triedUsual:
		return t.add(parent, seat, usual)
	case !triedFresh && math.Sqrt(p.visits) >= widening*tried:
		return t.add(parent, seat, fresh)
	}
	return best
}

// record credits each move on the way to a leaf with how its seat stands at the
// end. One seat's standing is already known.
func (t *tree) record(leaf int, end game.State, seat game.Seat, standing float64) {
	for i := leaf; i != none; i = t.nodes[i].parent {
		n := &t.nodes[i]
		if n.seat != seat {
			seat, standing = n.seat, end.Standing(n.seat)
		}
		n.visits++
		n.sum += standing
		n.squares += standing * standing
	}
}
