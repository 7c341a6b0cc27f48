package arena

import "houserules/internal/engine/game"

// Outlook implements game.Guide. A future lasts a round: each seat's turn, and the early steps.
func (g *gladiator) Outlook(rules game.Rules) game.Outlook {
	return game.Outlook{Futures: 64, Turns: len(rules.(*Rules).Entries) + 1, Margin: 1, Turn: turnCount, Appraise: g.merits, Reason: g.reason}
}

func turnCount(state game.State) int { return state.(*State).Turns }

// merits leaves out the moves that only lead to another menu.
func (*gladiator) merits(state game.State, seat game.Seat, moves []game.Move, merits []float64) {
	t := think(state.(*State), seat)
	var f field
	if t.piece != nil {
		t.survey(&f)
	}
	for i, move := range moves {
		switch move.Verb {
		case Select, Wait:
		case March:
			offence, position := f.weigh(Board.Cell(int(move.Target)))
			merits[i] = float64(offence+position-f.offence-f.position) / 100
		default:
			merits[i] = t.value(move)
		}
	}
}
