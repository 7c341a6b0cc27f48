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

	counter    game.TurnCounter // nil if only moves are counted
	turn, last int
}

func newHorizon(future game.State, turns int, env *game.Env, seed uint64) horizon {
	env.Reseed(seed)
	env.Revealed = false
	h := horizon{env: env, seed: seed, moves: defaultMoves}
	if counter, ok := future.(game.TurnCounter); ok && turns > 0 {
		h.counter, h.moves, h.turn = counter, longestTurn*turns, counter.TurnCount()
		h.last = h.turn + turns
	}
	return h
}

// advance follows each move, and reports whether to play another. Each turn has a
// seed of its own, so that its dice fall alike however many were thrown before it.
func (h *horizon) advance() bool {
	if h.moves--; h.moves == 0 || h.counter == nil {
		return h.moves > 0
	}
	if turn := h.counter.TurnCount(); turn != h.turn {
		h.turn = turn
		h.env.Reseed(h.seed + uint64(turn))
	}
	return h.turn < h.last
}
