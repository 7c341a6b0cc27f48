package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// Outlook implements game.Guide. A future lasts a round, so that every enemy
// replies. A large battle has shorter and fewer, or a hint would take many seconds.
func (g *general) Outlook(rules game.Rules) game.Outlook {
	pieces := len(rules.(*Rules).Pieces)
	return game.Outlook{Futures: min(max(3200/pieces, 16), 64), Turns: min(pieces, 20), Margin: 1.5, Turn: turnCount, Appraise: g.merits, Reason: g.reason}
}

func turnCount(state game.State) int {
	s := state.(*State)
	return s.Round*len(s.Pieces) + s.Turn.Index
}

// merits ranks moves for search. With no map, who saw a rout and who has left the
// table are facts to report, and no choices to gain by.
func (g *general) merits(s game.State, _ game.Seat, moves []game.Move, merits []float64) {
	g.face(s)
	if t := g.question(); t != nil && t.Kind == witnessing || t == nil && g.Pieces[g.me].Broken {
		return
	}
	if g.mapped() {
		g.appraise()
	}
	for i, m := range moves {
		switch m.Verb {
		case March:
			merits[i], _ = g.prospect(g.rules.Field.Cell(int(m.Target)), 0)
		case Attack, Target, Aim, Use:
			if worth := g.deedWorth(m); worth > 0 {
				merits[i] = worth
			}
		case Tick, Leave, Dash, Disengage:
			// These pay only with a second move, which the heuristic would not make.
		default:
			merits[i] = 0
		}
	}
}

func (g *general) reason(s game.State, _ game.Seat, m game.Move) game.Text {
	if g.face(s); m.Verb == March {
		return g.whyMarch(g.rules.Field.Cell(int(m.Target)))
	}
	return game.Name(map[game.Verb]string{
		End: "Nothing that is left to do this turn would gain anything.", Dash: "No enemy is within reach of an ordinary move.",
		Dodge: "There is nothing better to do with the action.", Use: "Of all that can be done from here, it is likely to do most.",
		Reinforce: "One full unit keeps its nerve better than two thin ones.", Pass: "It is not worth what it would cost.",
		Join: "A unit shields its commander, and fights better for having one.",
	}[m.Verb])
}

func (g *general) whyMarch(to grid.Cell) game.Text {
	nearest, gap := none, 0
	for other := range g.Pieces {
		at := g.rules.Field.Gap(grid.Footprint{At: to, Side: g.Pieces[g.me].Width}, g.place(other))
		if g.foes(g.me, other) && g.Pieces[other].fighting() && (nearest == none || at < gap) {
			nearest, gap = other, at
		}
	}
	switch {
	case nearest == none:
		return game.Text{}
	case gap <= 1:
		return game.T("From there it can strike at %s.", g.name(nearest))
	}
	return game.T("It weighs what it can hit from there against what can hit it: the nearest enemy, %s, is %d spaces off.", g.name(nearest), gap)
}
