package diamonds

import (
	"math"
	"math/bits"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

const death = -100

// A planner tries every order of the room, and flees if the best is well below par.
type planner struct {
	prospect
	room    []Card
	carried int
	partner float64 // how much the other player's gain counts
	slips   bool    // it may leave once no monster is left
}

func (p *planner) Choose(state game.State, _ game.Seat, moves []game.Move, _ *dice.Stream) game.Move {
	s := state.(*State)
	if s.Undealt || s.Owed != 0 {
		return moves[0]
	}
	move, gain := p.plan(s)
	// Fleeing once between cards keeps the easier modes from going round for ever.
	if last := moves[len(moves)-1]; last.Verb == flee && s.Flights == 0 && gain < p.bears(s) {
		return last
	}
	return move
}

func (p *planner) plan(s *State) (game.Move, float64) {
	p.survey(s)
	p.room, p.carried, p.partner = s.Room.appendTo(p.room[:0]), s.carried(), 1-2*oneIf(p.mode == Versus)
	p.slips = s.Deck.Len() > 0 && p.fleeing == OnlySafe
	return p.best(s.Heroes[s.Turn], s.Heroes[1-s.Turn], 1<<len(p.room)-1)
}

// bears is how far below par a room may come out before it is better fled.
func (p *planner) bears(s *State) float64 {
	par := p.Rules.parOf(p.room)
	if s.Fled && p.fleeing == NotTwiceOrSafe {
		return -par - p.flight // finishing the room would give back the right to flee
	}
	if p.slips {
		return -par // red cards are no use under the deck, so only harm is a reason to leave them
	}
	return p.bearable + p.greed*par + p.distance*float64(s.Deck.Blind)/10 + p.begun*oneIf(s.Touched)
}

// best finds the next card for a hero, and how far above par the rest of the
// room then comes out. Bit i of left is set while the room's card i is there.
func (p *planner) best(hero, other Hero, left uint) (choice game.Move, most float64) {
	most, before := math.Inf(-1), p.worth(hero)
	for i, c := range p.room {
		if left&(1<<i) == 0 {
			continue
		}
		for verb := take; verb == take || verb == takeBare && p.spare(hero).has(c); verb++ {
			after := p.meet(hero, c, verb == takeBare)
			gain := death - float64(bits.OnesCount(left))
			if after.alive() {
				gain = p.worth(after) - before - p.par[c] + p.rest(after, other, left&^(1<<i))
			}
			if gain > most {
				choice, most = game.Move{Verb: verb, Piece: int16(c)}, gain
			}
		}
	}
	return choice, most
}

// rest is the gain from the cards that are left, after a hero has faced one.
func (p *planner) rest(hero, other Hero, left uint) (gain float64) {
	switch {
	case left == 0:
		return 0
	case bits.OnesCount(left) <= p.carried:
		c := p.room[bits.TrailingZeros(left)]
		return p.weights.carried[p.faces[c].role] * math.Abs(p.par[c])
	case other.alive():
		_, gain = p.best(other, hero, left)
		return p.partner * gain
	}
	if _, gain = p.best(hero, other, left); !p.slips {
		return gain
	}
	slipped := 0.0
	for i, c := range p.room {
		if left&(1<<i) != 0 && p.faces[c].role == Monster {
			return gain
		}
		slipped -= p.par[c] * float64(left>>i&1)
	}
	return max(gain, slipped)
}

// Outlook implements game.Guide. Moves are cheap, so there can be more futures than usual.
func (p *planner) Outlook(game.Rules) game.Outlook {
	return game.Outlook{Futures: 900, Turns: 4, Turn: func(s game.State) int { return s.(*State).Faced / 3 }, Reason: p.reason}
}

func (p *planner) reason(state game.State, _ game.Seat, move game.Move) game.Text {
	s := game.Copy(state.(*State).rules, state).(*State)
	if move.Verb > flee {
		return game.Text{}
	}
	flight, room, was := move.Verb == flee, s.Rooms, s.Heroes[s.Turn].Health
	seat, order := s.Turn, []Card{}
	for !s.Ended && !s.Undealt && s.Rooms == room && s.Owed == 0 {
		if flight || len(order) > 0 {
			move, _ = p.plan(s)
		}
		order = append(order, Card(move.Piece))
		s.Apply(s.Turn, move, &game.Env{})
	}
	switch health := s.Heroes[seat].Health; {
	case flight && health <= 0:
		return game.T("No order of these cards is safe.")
	case flight:
		return game.T("Even the best order, %s, takes you from %d to %d.", listCards(order), was, health)
	default:
		return game.T("In the order %s, you leave the room with %d health.", listCards(order), max(0, health))
	}
}
