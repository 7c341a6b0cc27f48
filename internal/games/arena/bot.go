package arena

import (
	"math"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// A gladiator is the heuristic bot. It gives every move a worth, in which doing
// nothing is 0. What it does with a character follows from their sheet.
type gladiator struct{ moves []game.Move }

// A thought is one decision of the bot's.
type thought struct {
	*State
	seat game.Seat
	task *Task

	piece  *Piece  // taking orders
	threat *Task   // the attack that is waiting for an answer
	most   float64 // the worth of the best move so far

	valued    int // the card last valued for summoning
	valuation float64
	goal      grid.Cell // which that creature should be near
}

func (*gladiator) Choose(state game.State, seat game.Seat, moves []game.Move, _ *dice.Stream) game.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	t := think(state.(*State), seat)
	return t.choose(func() []game.Move { return moves })
}

// Decide implements game.QuickBot. The bot finds its own marches, so they need no listing.
func (g *gladiator) Decide(state game.State, seat game.Seat) game.Move {
	s := state.(*State)
	if s.top().Kind != ordering {
		g.moves = s.Moves(seat, g.moves[:0])
		return g.Choose(s, seat, g.moves, nil)
	}
	t := think(s, seat)
	return t.choose(func() []game.Move {
		g.moves = s.orders(t.task, append(g.moves[:0], game.Move{Verb: Hold}))
		return g.moves
	})
}

// choose looks at the other moves only if the piece should not march first.
func (t *thought) choose(list func() []game.Move) game.Move {
	march, when := t.bestMarch()
	if when == beforeActing {
		return march
	}
	if t.piece != nil && t.burnsOn() {
		return moveOf(Spellburn, t.fuel(), 0)
	}
	moves := list()
	best := moves[0]
	for _, move := range moves {
		if move.Verb == March {
			continue
		}
		if worth := t.value(move); worth > t.most {
			best, t.most = move, worth
		}
	}
	if when == afterActing && t.most <= 0 {
		return march
	}
	return best
}

func think(s *State, seat game.Seat) thought {
	t := thought{State: s, seat: seat, task: s.top(), most: math.Inf(-1), valued: none}
	if t.task.Kind == ordering {
		t.piece = &s.Pieces[s.Active]
		return t
	}
	for i := len(s.Agenda) - 1; i >= 0 && t.threat == nil; i-- {
		if s.Agenda[i].Kind == striking {
			t.threat = &s.Agenda[i]
		}
	}
	return t
}

// future is the rounds after this one, as far as the bot saves anything for them.
func (t *thought) future() float64 { return float64(min(t.rules.rounds-t.Round, 10)) }

// quarry prefers a character who is near and hurt.
func (t *thought) quarry(p *Piece) (quarry *Piece) {
	least := 0
	for _, seat := range t.Order {
		o := t.pc(seat)
		if trouble := 3*t.rules.board.distance(p.At, o.At) + o.life(); p.opposes(o) && (quarry == nil || trouble < least) {
			quarry, least = o, trouble
		}
	}
	return quarry
}

// value is for any move but a march.
func (t *thought) value(move game.Move) float64 {
	switch with, target := int(move.With), int(move.Target); move.Verb {
	case Hold, Pass, Begin:
		return 0
	case Stand, Concede:
		return 50
	case PickUp:
		return t.sheet(t.seat).melee.damage / 2
	case Dash:
		return t.dash()
	case Attack:
		return t.attack(&t.Pieces[target], Style(with))
	case Invoke:
		return t.invoke(t.sheet(t.seat).knack(with), &t.Pieces[target])
	case Spellburn:
		return t.spellburn(with)
	case Summon:
		return t.summon(int(move.Piece), Board.Cell(target))
	case Cast:
		return t.play(int(move.Piece), target)
	case Activate:
		p := &t.Pieces[move.Piece]
		card, a := t.abilityOf(p, with)
		r := t.runOf(p, card)
		r.Seat, r.Chooser = t.seat, t.seat
		return t.use(r, a, target)
	case Cycle:
		card := int(move.Piece)
		return t.use(newRun(t.seat, none, card), &t.card(card).Abilities[with], target) - cardWorth + t.tieBreak(card)
	case Choose:
		return t.choice(move)
	case Mode, Name, SetX:
		return t.answer(move)
	case Rage:
		return t.harm(&t.Pieces[t.task.Target], 6.5) - 60/float64(*t.Players[t.seat].Scores.Each()[with])
	case BurnLuck:
		return t.luck(target)
	case Discard, Take:
		return t.cardChoice(move)
	default:
		return -1
	}
}

// harm is what some damage to a piece is worth to its enemies. Only the last blow
// scores, so most of a character's worth is in the chance of a kill.
func (t *thought) harm(o *Piece, damage float64) float64 {
	life := float64(max(1, o.life()))
	share := atMost(1, damage/life)
	if !o.isPC() {
		return share * float64(1+2*max(0, o.now.Power)+2*o.loyalty()) * creatureWorth
	}
	// Initiative settles ties, since the order of the moves would always pick on the first seat.
	return share*(woundWorth*life+softenWorth*share-1e-5*float64(t.place(o.Seat))) + killWorth*lethal(damage, life)
}

// lethal is about the chance that dice with some mean take so many hit points.
func lethal(damage, life float64) float64 { return likely(0.5 + (damage-life+0.5)/(1.3*damage+0.1)) }

// likely keeps an estimate of a chance from 0 to 1.
func likely(chance float64) float64 { return atLeast(0, atMost(1, chance)) }

// atMost and atLeast are min and max without their care for NaN, which the bot's inner loops would feel.
func atMost(limit, x float64) float64 {
	if x > limit {
		return limit
	}
	return x
}

func atLeast(limit, x float64) float64 {
	if x < limit {
		return limit
	}
	return x
}

// hostile is harm from the bot's side: a loss if the piece is its own.
func (t *thought) hostile(o *Piece, damage float64) float64 {
	return t.harm(o, damage) * float64(1-2*game.OneIf(o.Seat == t.seat))
}

func (t *thought) choice(move game.Move) float64 {
	switch target := int(move.Target); t.task.Kind {
	case triggering:
		r := t.triggered(t.task)
		return t.aimedWorth(&r, t.ability(t.task), target)
	case targeting, picking, offering:
		return t.answer(move)
	case trampling:
		return t.harm(&t.Pieces[target], float64(t.task.Count))
	case aiming:
		if o := &t.Pieces[target]; !t.shieldedFrom(t.task.Spell, o) {
			return t.harm(o, max(1, t.result(t.task).Damage.At(t.sheet(t.seat).Level).Mean()))
		}
		return -1
	default:
		return -t.harm(&t.Pieces[target], 999)
	}
}
