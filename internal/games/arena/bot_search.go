package arena

import "houserules/internal/engine/game"

// Outlook implements game.Searchable. A future lasts a round: each seat's turn, and the early steps.
func (r *Rules) Outlook() game.Outlook {
	return game.Outlook{Futures: 64, Turns: len(r.Entries) + 1, Margin: 1}
}

// TurnCount implements game.TurnCounter.
func (s *State) TurnCount() int { return s.Turns }

// Appraise implements game.Appraiser. It leaves out the moves that only lead to another menu.
func (gladiator) Appraise(state game.State, seat game.Seat, moves []game.Move, merits []float64) {
	t := think(state.(*State), seat)
	for i, move := range moves {
		if move.Verb != Select && move.Verb != Wait {
			merits[i] = t.value(move)
		}
	}
}
