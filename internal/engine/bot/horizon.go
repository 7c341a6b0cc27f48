package bot

import "houserules/internal/engine/game"

const (
	defaultMoves = 10  // in a future, if the game does not count turns
	longestTurn  = 100 // moves; it only guards against a future that never ends
)

// A horizon says when a future has gone far enough, and seeds its dice on the way.
type horizon struct {
	env   *game.Env
	seed  uint64
	moves int // still allowed

	count      func(game.State) int // nil if only moves are counted
	turn, last int
}

func newHorizon(future game.State, o *game.Outlook, env *game.Env, seed uint64) horizon {
	env.Reseed(seed)
	env.Revealed = false
	h := horizon{env: env, seed: seed, moves: defaultMoves}
	if o.Turns > 0 {
		h.count, h.moves, h.turn = o.Turn, longestTurn*o.Turns, o.Turn(future)
		h.last = h.turn + o.Turns
	}
	return h
}

// advance follows each move, and reports whether to play another. Each turn has a
// seed of its own, so that its dice fall alike however many were thrown before it.
func (h *horizon) advance(future game.State) bool {
	if h.moves--; h.moves == 0 || h.count == nil {
		return h.moves > 0
	}
	if turn := h.count(future); turn != h.turn {
		h.turn = turn
		h.env.Reseed(h.seed + uint64(turn))
	}
	return h.turn < h.last
}
