package arena

import (
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// The verbs. Unless it says otherwise, a move is the active piece's and its
// Target is a piece.
const (
	Begin     game.Verb = iota
	Select              // give orders to another piece
	Hold                // the piece has finished
	Release             // no more orders: the rest follow instinct
	March               // Target is a square
	Dash                // an action, for another move
	Stand               // up from prone
	PickUp              // dropped weapons
	Attack              // With is a Style
	Invoke              // With is one of the rules' spells
	Spellburn           // With is Strength, Agility or Stamina
	Activate            // Piece is the piece, and With its ability; Target may be none
	Concede             // by a character who is out for good
	Summon              // Piece is a card, and Target a square
	Cast                // Piece is a card; Target may be none
	GiveUp              // Piece is a card, for one colourless mana
	Pass                // end the casting, or decline what is offered
	Wait                // stop the clock, to answer with an instant
	Choose              // Target may be none
	BurnLuck            // Target is the points
	Discard             // Piece is a card, or none for a land of the colour With
	Cycle               // Piece is a card, and With its ability; Target may be none
	Take                // as Discard, of the cards being looked through
	Mode                // With
	Name                // With is a colour
	SetX                // Target
	Rage                // With is Personality or Intelligence
)

// maxChanges keeps a player from going from piece to piece for ever.
const maxChanges = 40

func moveOf(verb game.Verb, with, target int) game.Move {
	return game.Move{Verb: verb, With: int16(with), Target: int32(target)}
}

func cardMove(verb game.Verb, card, target int) game.Move {
	return game.Move{Verb: verb, Piece: int16(card), Target: int32(target)}
}

func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	pass := game.Move{Verb: Pass}
	switch t := s.top(); t.Kind {
	case ordering:
		if moves = append(moves, game.Move{Verb: Hold}); s.mayMarch(t, &s.Pieces[s.Active]) {
			moves = s.marches(&s.Pieces[s.Active], moves)
		}
		return s.orders(t, moves)
	case casting:
		return eachCard(GiveUp, s.Hands[seat], s.plays(seat, t, append(moves, pass)))
	case window, answering:
		before := len(moves) + 1
		if moves = s.plays(seat, t, append(moves, pass)); t.Held.Has(seat) {
			return eachCard(GiveUp, s.Hands[seat], moves)
		} else if len(moves) > before {
			moves = append(moves, game.Move{Verb: Wait})
		}
		return moves
	case burning:
		least, most := s.luckRange()
		for points := least; points <= most; points++ {
			moves = append(moves, moveOf(BurnLuck, 0, points))
		}
		return append(moves, pass)
	case discarding:
		return s.discards(seat, moves)
	case shedding:
		return s.sheddings(t, moves)
	case sifting:
		return s.findings(t, moves)
	case offering, forking, naming, sizing:
		return s.stepChoices(t, moves)
	case raging:
		return s.rages(t, moves)
	case applying:
		return append(moves, pass)
	case opening:
		return append(moves, game.Move{Verb: Begin})
	default:
		return s.choices(t, moves)
	}
}

// choices are the answers to a task that asks for a piece.
func (s *State) choices(t *Task, moves []game.Move) []game.Move {
	for i := range s.Pieces {
		if s.mayChoose(t, &s.Pieces[i]) {
			moves = append(moves, moveOf(Choose, 0, i))
		}
	}
	optional := t.Kind == aiming || t.Kind == trampling
	switch t.Kind {
	case triggering:
		a := s.ability(t)
		if optional = a.Optional; !upFront(a) || a.Targets[0].UpTo || !s.anyTarget(t) {
			moves = append(moves, moveOf(Choose, 0, none))
		}
	case targeting:
		optional = s.running(s.run()).Targets[t.At].UpTo
	default:
	}
	if optional {
		moves = append(moves, game.Move{Verb: Pass})
	}
	return moves
}

func (s *State) mayChoose(t *Task, p *Piece) bool {
	switch t.Kind {
	case triggering:
		a, r := s.ability(t), s.triggered(t)
		return upFront(a) && s.targetable(&r, &a.Targets[0].Filter, p)
	case targeting:
		return s.mayTarget(t.At, p)
	case picking:
		return s.mayPick(*s.run(), s.stepOf(t), t.Seat, p)
	case aiming:
		return s.spellReaches(t, p)
	case trampling:
		by := &s.Pieces[t.Piece]
		return s.mayStrike(by, p) && s.reaches(by, p) && s.ac(p) <= t.Check.Total
	default:
		return p.serves(t.Seat)
	}
}

func (s *State) anyTarget(t *Task) bool {
	for i := range s.Pieces {
		if s.mayChoose(t, &s.Pieces[i]) {
			return true
		}
	}
	return false
}

// actsIn reports whether a step is for this piece.
func (p *Piece) actsIn(step Step) bool {
	switch step {
	case VigilanceStep:
		return p.has(magic.Vigilance) && !p.Spent.Fresh
	case FirstStrikeStep:
		return p.has(magic.FirstStrike) && !p.Spent.Fresh
	case HasteStep:
		return p.has(magic.Haste) && p.Spent.Fresh
	default:
		return !p.Spent.Fresh && (p.isPC() || p.creature())
	}
}

// directed is the total cost of the creatures that have had a seat's orders this round.
func (s *State) directed(seat game.Seat) (cost int, some bool) {
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.Seat == seat && !p.isPC() && p.Spent.Directed {
			cost, some = cost+s.card(p.Card).value, true
		}
	}
	return cost, some
}

// obeys reports whether a piece would take an order in a step: its owner must
// see it as it starts to act, and have Personality to spare.
func (s *State) obeys(p *Piece, step Step) bool {
	switch {
	case p.isPC(), p.Spent.Directed && p.Spent.Ordered == step && s.pc(p.Seat).alive():
		return true
	case p.has(magic.Berserk) && p.fights() || p.is(Fleeing) || !s.pc(p.Seat).able() || !s.sees(s.pc(p.Seat), p.footprint()):
		return false
	}
	cost, some := s.directed(p.Seat)
	return p.Spent.Directed || !some || cost+s.card(p.Card).value <= s.Players[p.Seat].Scores.Personality
}

// awaitsOrders reports whether one of the seat's pieces has something left to do in a task's step.
func (s *State) awaitsOrders(t *Task, p *Piece) bool {
	switch {
	case !p.alive() || p.Spent.Rested == t.Step || !p.actsIn(t.Step):
		return false
	case !p.able():
		return p.isPC() && p.Conditions[Out] == lasting && !p.is(Dying) // and so may concede
	case !s.obeys(p, t.Step):
		return false
	case t.Step == VigilanceStep:
		return s.stepsLeft(p) > 0
	case t.Step == FirstStrikeStep:
		return s.mayAttack(p) && s.prey(p) != nil
	}
	return s.stepsLeft(p) > 0 || s.actionsLeft(p) > 0 || p.Spent.Second && s.prey(p) != nil || s.mayBash(p)
}

// activate keeps the active piece, or finds the next. It reports false if none is left.
func (s *State) activate(t *Task) bool {
	if s.Active != none && s.Pieces[s.Active].Seat == t.Seat && s.awaitsOrders(t, &s.Pieces[s.Active]) {
		return true
	}
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.Seat == t.Seat && s.awaitsOrders(t, p) {
			s.Active = i
			return true
		}
	}
	return false
}

// orders are all that the active piece can do but hold or march.
func (s *State) orders(t *Task, moves []game.Move) []game.Move {
	p := &s.Pieces[s.Active]
	if !p.able() {
		return append(moves, game.Move{Verb: Concede})
	}
	if t.Step != FirstStrikeStep && p.is(Prone) && s.stepsLeft(p) > 0 {
		moves = append(moves, game.Move{Verb: Stand})
	}
	if t.Step != VigilanceStep {
		moves = s.attacks(p, moves)
	}
	if t.Step == MainStep {
		moves = s.activations(p, t, s.invocations(p, s.exertions(p, moves)))
	}
	creatures := !p.isPC()
	for i := range s.Pieces {
		if o := &s.Pieces[i]; o.Seat == t.Seat && o != p && s.awaitsOrders(t, o) {
			if creatures = true; s.Changes < maxChanges {
				moves = append(moves, moveOf(Select, 0, i))
			}
		}
	}
	if creatures && t.Step == MainStep {
		moves = append(moves, game.Move{Verb: Release})
	}
	return moves
}

// exertions are the plain uses of an action.
func (s *State) exertions(p *Piece, moves []game.Move) []game.Move {
	if !s.mayAct(p) {
		return moves
	}
	if s.speed(p) > 0 {
		moves = append(moves, game.Move{Verb: Dash})
	}
	if gear := &s.Players[p.Seat].Gear; p.isPC() && gear.Dropped != 0 && Board.Distance(p.At, gear.DroppedAt) <= 1 {
		moves = append(moves, game.Move{Verb: PickUp})
	}
	return moves
}

// heads counts a seat's creatures.
func (s *State) heads(seat game.Seat) (n int) {
	for i := range s.Pieces {
		n += game.OneIf(s.Pieces[i].serves(seat))
	}
	return n
}
