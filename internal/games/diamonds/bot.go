package diamonds

import (
	"math"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

// The bot and the estimate share one currency, points of health. These weights
// were tuned by simulation.
const (
	monsterPar, harmless = 0.55, 1.7 // what each point of a monster above harmless will cost
	weaponPar, useless   = 1.7, 2.5  // what each point of a weapon above useless will save
	potionPar            = 0.76      // what each point of a potion will heal
	plenty               = 10        // a red card's points beyond this mostly go to waste

	weaponWorth = 1.55 // of each point of a fresh weapon in hand
	flightWorth = 2    // of being free to flee
	death       = -100

	// A room this far below par is fled: sooner if the chance will not come again.
	fleeNowBelow, fleeBelow = -3, -7

	attrition = 0.4 // the health that an average card costs
	luck      = 2   // how far one card can swing a game
)

// parOf is what a card should be worth when its turn comes.
func parOf(f face) float64 {
	value := float64(f.value)
	switch f.role {
	case Weapon:
		return weaponPar * max(0, min(value, plenty)-useless)
	case Potion:
		return potionPar * min(value, plenty)
	default:
		return -monsterPar * max(0, value-harmless)
	}
}

// worth values a hero. Armed, from 0 to 1, discounts the weapon near the exit.
func (r *Rules) worth(h Hero, armed float64) float64 {
	blocks := r.faces[h.Weapon].value
	weapon := float64(blocks)
	if h.Slain != 0 {
		limit := min(r.limit(h), Ace)
		weapon = float64(min(blocks, limit)*limit) * (1.0 / (Ace + 1))
	}
	health := float64(h.Health)
	if r.escape {
		health *= float64(r.points) / float64(r.full)
	}
	return health + weapon*weaponWorth*armed
}

func (s *State) armed() float64 { return min(1, float64(s.Deck.Len())/8) }

// A planner tries every order of the room, and flees if the best is well below par.
type planner struct{ *Rules }

// A plan is the part of a room that does not change while orders are tried.
type plan struct {
	*Rules
	room    []Card
	carried int
	armed   float64
	partner float64 // how much the other player's gain counts
}

func (p planner) Choose(state game.State, _ game.Seat, moves []game.Move, _ *dice.Stream) game.Move {
	s := state.(*State)
	if s.Undealt || s.Owed != 0 {
		return moves[0]
	}
	room := plan{Rules: p.Rules, room: s.Room.Cards(), carried: s.carried(), armed: s.armed(), partner: 1}
	if p.mode == Versus {
		room.partner = -1
	}
	move, gain := room.best(s.Heroes[s.Turn], s.Heroes[1-s.Turn], 0, len(room.room))
	bearable := float64(fleeBelow)
	if p.fleeing == Untouched {
		bearable = fleeNowBelow
	}
	// Fleeing once between cards keeps the easier modes from going round for ever.
	if last := moves[len(moves)-1]; last.Verb == flee && gain < bearable && s.Flights == 0 {
		return last
	}
	return move
}

// best finds the next card for a hero, and how far above par the rest of the
// room then comes out. Bit i of faced is set once the room's card i is gone.
func (p *plan) best(hero, other Hero, faced uint, left int) (game.Move, float64) {
	var choice game.Move
	most, before := math.Inf(-1), p.worth(hero, p.armed)
	for i, c := range p.room {
		if faced&(1<<i) != 0 {
			continue
		}
		for verb := take; verb == take || verb == takeBare && p.spare(hero).has(c); verb++ {
			after := p.meet(hero, c, verb == takeBare)
			gain := p.worth(after, p.armed) - before - p.par[c]
			switch {
			case !after.alive():
				gain = death - float64(left)
			case left-1 <= p.carried:
			case other.alive():
				_, rest := p.best(other, after, faced|1<<i, left-1)
				gain += p.partner * rest
			default:
				_, rest := p.best(after, other, faced|1<<i, left-1)
				gain += rest
			}
			if gain > most {
				choice, most = game.Move{Verb: verb, Piece: int16(c)}, gain
			}
		}
	}
	return choice, most
}

// Standing implements game.State. During play it weighs what the heroes have
// against what the cards still to come should cost.
func (s *State) Standing(seat game.Seat) float64 {
	r := s.rules
	if r.mode == Versus {
		return s.versusStanding(seat)
	}
	share := float64(s.survivors()) / float64(r.heroes)
	if s.Ended {
		return share
	}
	margin := s.parLeft() - (r.meanPar+attrition)*float64(s.cardsLeft())
	for _, h := range s.Heroes {
		if h.alive() {
			margin += r.worth(h, s.armed())
		}
	}
	if !s.Fled {
		margin += flightWorth * s.armed()
	}
	// Dithering costs a little, so that a search never prefers it to playing on.
	return share * s.chance(margin) / float64(max(1, s.Flights-1))
}

func (s *State) versusStanding(seat game.Seat) float64 {
	switch {
	case !s.Ended && s.survivors() == 2:
		return s.chance(s.rules.worth(s.Heroes[seat], s.armed()) - s.rules.worth(s.Heroes[1-seat], s.armed()))
	case s.victor() == game.Nobody:
		return 0.5
	}
	return oneIf(s.victor() == seat)
}

// chance turns a lead in points into a probability.
func (s *State) chance(margin float64) float64 {
	return 1 / (1 + math.Exp(-margin/(luck*math.Sqrt(float64(s.cardsLeft())))))
}

func (s *State) parLeft() float64 {
	sum := func(p *Pile) (par float64) {
		for _, c := range p.Cards() {
			par += s.rules.par[c]
		}
		return par
	}
	d := &s.Deck
	return sum(&s.Room) + sum(&d.Fled) + sum(&d.Unseen)*float64(d.Blind)/float64(max(1, d.Unseen.Len()))
}

// Outlook implements game.Guide. Moves are cheap, so there can be more futures than usual.
func (planner) Outlook(game.Rules) game.Outlook { return game.Outlook{Futures: 300} }
