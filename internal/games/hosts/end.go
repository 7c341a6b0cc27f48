package hosts

import (
	"math"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// An Ending is how a battle came to be over.
type Ending string

// The endings.
const (
	Routed    Ending = "routed"
	Conceded  Ending = "conceded"
	Nightfall Ending = "round_limit"
	Held      Ending = "held"
	Overrun   Ending = "overrun"
	Stalemate Ending = "stalemate"
)

// stalemateRounds is how long a battle goes on with nobody falling.
const stalemateRounds = 30

// decided ends the battle if a side has no unbroken unit and no conscious commander.
func (b battle) decided() bool {
	switch [2]bool{b.stands(0), b.stands(1)} {
	case [2]bool{true, true}:
		return false
	case [2]bool{true, false}:
		b.finish(Routed, 0)
	case [2]bool{false, true}:
		b.finish(Routed, 1)
	default:
		b.finish(Routed, none)
	}
	return true
}

// stands reports whether a side has anyone left. It is asked at every step, so it begins with whom it last found.
func (s *State) stands(side int) bool {
	last := &s.scratch.standing[side]
	for range s.Pieces {
		if *last >= len(s.Pieces) {
			*last = 0
		}
		if p := &s.Pieces[*last]; p.Side == side && (p.fighting() || p.Fate == Away && !s.Fight.Incapacitated(*last)) && !p.Broken && !p.Work {
			return true
		}
		*last++
	}
	return false
}

// outOfTime ends the battle, if it should, at the end of a round.
func (b battle) outOfTime() bool {
	hold, last := b.rules.Hold, b.Round == b.rules.RoundLimit || b.Round >= plan.MaxRounds
	switch {
	case hold != nil && b.holds(1-hold.Side, hold.At) && !b.holds(hold.Side, hold.At):
		b.finish(Overrun, 1-hold.Side)
	case last && hold != nil:
		b.finish(Held, hold.Side)
	case last && b.balance() == 0.5:
		b.finish(Nightfall, none)
	case last:
		b.finish(Nightfall, int(math.Round(1-b.balance())))
	case b.Round-b.Bloodshed >= stalemateRounds:
		b.finish(Stalemate, none)
	}
	return b.Ending != ""
}

// holds reports whether a side has an unbroken unit on or beside a place.
func (s *State) holds(side int, at grid.Cell) bool {
	return s.anyPiece(func(i int) bool {
		p := &s.Pieces[i]
		return p.Side == side && p.Unit && p.fighting() && !p.Broken && s.rules.Field.Gap(p.Footprint(), grid.Footprint{At: at, Side: 1}) <= 1
	})
}

func (b battle) finish(ending Ending, winner int) {
	b.Ending, b.Winner = ending, winner
	b.Agenda, b.Shaken, b.Fight.Agenda = b.Agenda[:0], b.Shaken[:0], b.Fight.Agenda[:0]
	if b.Narrating() {
		b.Say("%s", b.Result()).In(game.Heading)
	}
}

// Result implements game.State.
func (s *State) Result() game.Text {
	if s.Ending == "" {
		return game.Text{}
	}
	if s.Winner == none {
		return game.T("A draw, in round %d.", s.Round)
	}
	winner, loser := game.Name(s.rules.Players[s.Winner].Label), game.Name(s.rules.Players[1-s.Winner].Label)
	switch s.Ending {
	case Conceded:
		return game.T("Victory for %s: %s conceded.", winner, loser)
	case Nightfall:
		return game.T("Victory for %s, the stronger after round %d.", winner, s.Round)
	case Held:
		return game.T("Victory for %s, who held %s for %d rounds.", winner, s.rules.Hold.At, s.Round)
	case Overrun:
		return game.T("Victory for %s, who took %s in round %d.", winner, s.rules.Hold.At, s.Round)
	default:
		return game.T("Victory for %s in round %d.", winner, s.Round)
	}
}

// strength weighs what a piece can deal against what it can take.
func (s *State) strength(piece int) float64 {
	p := &s.Pieces[piece]
	if !p.fighting() && p.Fate != Away || p.Work {
		return 0
	}
	k := s.kit(piece)
	strength := math.Sqrt(float64(p.Alive) * k.Threat() * float64(max(0, p.Left())*max(1, k.AC)))
	if p.Broken {
		return strength / 10
	}
	return strength
}

// balance is the first side's share, by Lanchester's square law.
func (s *State) balance() float64 {
	var sum [2]float64
	for i := range s.Pieces {
		sum[s.Pieces[i].Side] += s.strength(i)
	}
	if sum[0] == sum[1] {
		return 0.5
	}
	return sum[0] * sum[0] / (sum[0]*sum[0] + sum[1]*sum[1])
}

// Standing implements game.State.
func (s *State) Standing(seat game.Seat) float64 {
	first := s.balance()
	switch {
	case s.Ending == "":
	case s.Winner == none:
		first = 0.5
	default:
		first = float64(1 - s.Winner)
	}
	if s.sideOf(seat) == 0 {
		return first
	}
	return 1 - first
}
