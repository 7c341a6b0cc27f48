package deluge

import "houserules/internal/engine/game"

// Outlook implements game.Guide. Futures last several turns, because gathering an army looks like retreat at first.
func (g general) Outlook(game.Rules) game.Outlook {
	return game.Outlook{Futures: 100, Turns: 4, Margin: 1.2, Turn: turnCount, Appraise: merits, Reason: g.reason}
}

func turnCount(state game.State) int { return state.(*State).Number }

// merits names the choices that are worth a trial. To wait always looks safer, and never wins.
// So whether to march is not among them, nor where to stand once a game has dragged on.
func merits(state game.State, _ game.Seat, moves []game.Move, merits []float64) {
	const dragging = 45 // turns
	s := state.(*State)
	t := s.task()
	switch t.Step {
	case answer, cast, act, casualties, spoils, city, treasure, wildGrowth:
	case reinforce, retreat:
		if s.Number > dragging {
			return
		}
	default:
		return
	}
	for i, m := range moves {
		if merits[i] = 0; m.Verb != Accept && m.Verb != Decline {
			merits[i] = steps[t.Step].worth(s, t, m)
		}
	}
}
