package arena

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// mayCast is public: it asks only whether the seat holds a card, and not which.
func (s *State) mayCast(seat game.Seat) bool { return len(s.Hands[seat]) > 0 && s.pc(seat).able() }

// holders are those who, for all that anyone else knows, might hold an instant.
func (s *State) holders() (seats game.Seats) {
	for seat := range game.Seat(len(s.Players)) {
		if s.mayCast(seat) && s.rules.deckOf(seat).instants {
			seats |= game.Only(seat)
		}
	}
	return seats
}

// pause opens a window for instants: to the others after a turn, and before an
// attack to its target's owner and an attacking creature's.
func (m match) pause(t Task) {
	t.Kind, t.Owed = window, m.holders()&^game.Only(t.Seat)
	if t.Piece != none {
		p, o := &m.Pieces[t.Piece], &m.Pieces[t.Target]
		if t.Owed = game.Only(o.Seat); !p.isPC() {
			t.Owed |= game.Only(p.Seat)
		}
	}
	if m.rules.pause > 0 {
		m.next(t)
	}
}

// hindrance says why a seat cannot play a card of its hand, whatever the target.
func (s *State) hindrance(seat game.Seat, card int) string {
	c, player := s.card(card), &s.Players[seat]
	if _, ok := s.propose(seat, &c.Cost, card); !ok {
		return "Needs more mana"
	}
	if !c.Creature {
		return ""
	}
	shown := c.value > 0 || c.Colors == 0
	for color, n := range player.Lands {
		shown = shown || n > 0 && c.Colors.Has(magic.Color(color))
	}
	total := c.value
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.serves(seat) {
			total += s.card(p.Card).value
		}
	}
	switch {
	case !shown:
		return "Needs a land of its colour in your hand"
	case s.rules.costLimit && total > player.Scores.Personality:
		return "Your creatures would cost more than your Personality"
	case len(s.Pieces) >= maxPieces:
		return "The board is full"
	}
	return ""
}

func (s *State) casts(seat game.Seat, instantsOnly bool, moves []game.Move) []game.Move {
	hand := s.Hands[seat]
	for i, card := range hand {
		c := s.card(card)
		switch {
		case i > 0 && card == hand[i-1], instantsOnly && !c.Instant, s.hindrance(seat, card) != "":
		case c.Creature:
			moves = s.summons(seat, card, moves)
		case len(c.Abilities) == 0:
			moves = append(moves, cardMove(Cast, card, none))
		default:
			moves = s.aimed(seat, &c.Abilities[0], cardMove(Cast, card, none), moves)
		}
	}
	return moves
}

// summons are the places in sight within one square for each point of a creature's cost.
func (s *State) summons(seat game.Seat, card int, moves []game.Move) []game.Move {
	pc, c, taken := s.pc(seat), s.card(card), s.taken(nil)
	side, reach := sideOf(c.Body), max(1, c.value)
	for at := range Board.Cells(grid.Footprint{At: pc.At, Side: 2*min(reach+side/2, Size) + 1}) {
		f := grid.Footprint{At: at, Side: side}
		if taken.clearOf(f) && Board.Gap(pc.footprint(), f) <= reach && s.sees(pc, square(Board.Nearest(f, pc.At))) {
			moves = append(moves, cardMove(Summon, card, Board.Index(at)))
		}
	}
	return moves
}

// aimed appends a move for each of an ability's targets, or as it is if there are none to choose.
func (s *State) aimed(seat game.Seat, a *magic.Ability, move game.Move, moves []game.Move) []game.Move {
	aim, targeted := a.Target()
	if !targeted {
		return append(moves, move)
	}
	for i := range s.Pieces {
		if s.targetable(seat, aim, &s.Pieces[i]) {
			move.Target = int32(i)
			moves = append(moves, move)
		}
	}
	return moves
}

// targetable reports whether a piece is of the right kind and in the caster's sight.
func (s *State) targetable(seat game.Seat, aim magic.Aim, p *Piece) bool {
	return covers(aim, seat, p) && !p.Gated && s.sees(s.pc(seat), p.footprint())
}

func covers(aim magic.Aim, seat game.Seat, p *Piece) bool {
	if aim == magic.TargetCorpse || !p.alive() {
		return aim == magic.TargetCorpse && p.Fate == Corpse
	}
	switch own := p.Seat == seat; aim {
	case magic.You:
		return p.isPC() && own
	case magic.EachPlayer, magic.TargetPlayer:
		return p.isPC()
	case magic.EachOpponent, magic.TargetOpponent:
		return p.isPC() && !own
	case magic.AllCreatures, magic.TargetCreature:
		return !p.isPC()
	case magic.YourCreatures, magic.TargetYourCreature:
		return !p.isPC() && own
	case magic.RivalCreatures, magic.TargetRivalCreature:
		return !p.isPC() && !own
	case magic.TargetFlyer:
		return p.has(magic.Flying)
	default:
		return aim == magic.AnyTarget
	}
}

func (m match) cast(seat game.Seat, move game.Move) {
	card, target := int(move.Piece), int(move.Target)
	c := m.card(card)
	m.pay(seat, &c.Cost, card)
	m.Revealed = true
	m.credit(Blame{seat, card}).Casts++
	switch {
	case move.Verb == Summon:
		m.summon(seat, card, c.Body, Board.Cell(target))
	case len(c.Abilities) > 0:
		m.resolve(&Task{Seat: seat, Card: card, Piece: none}, target)
	default:
		if m.Narrating() {
			m.Say("%s casts %s.", m.seatName(seat), game.Name(c.name))
		}
		m.leaveToReferee(seat, c)
	}
}

// leaveToReferee holds up play for whatever of a card is not automated.
func (m match) leaveToReferee(seat game.Seat, c *card) {
	if c.Automated() {
		return
	}
	if m.next(Task{Kind: applying, Seat: seat}); m.Narrating() {
		entry := m.Say("%s is not wholly automated. The referee applies this:", game.Name(c.name)).In(game.Manual)
		for _, line := range c.Manual {
			entry.Detail("%s", line)
		}
	}
}

// summon adds a piece, so pointers to the others do not outlive it.
func (m match) summon(seat game.Seat, card int, body magic.Body, at grid.Cell) {
	m.Serials++
	m.Pieces = append(m.Pieces, Piece{Seat: seat, Card: card, Serial: m.Serials, At: at, Side: sideOf(body), Printed: body, Spent: Spent{Fresh: true}})
	p := &m.Pieces[len(m.Pieces)-1]
	p.HP = m.roll(p, "%s: hit points", m.rules.hitDice(body.Toughness))
	if p.MaxHP, m.Tally.Summons = p.HP, m.Tally.Summons+1; m.Narrating() {
		m.Say("%s summons %s, with %s.", m.seatName(seat), game.Name(m.title(p)), hitPoints(p.HP)).In(game.Good).
			Detail("%d/%d: %s", body.Power, body.Toughness, m.rules.Convert(body).Line())
	}
	m.leaveToReferee(seat, m.card(card))
	m.trigger(p, magic.OnEnter)
}

// summonNear puts a creature as near to a square as it fits, and reports false if it fits nowhere.
func (m match) summonNear(seat game.Seat, card int, body magic.Body, near grid.Cell) bool {
	at, ok := m.roomNear(near, sideOf(body))
	if ok = ok && len(m.Pieces) < maxPieces; ok {
		m.summon(seat, card, body, at)
	} else if m.Narrating() {
		m.Say("There is no room for %s.", game.Name(m.card(card).name))
	}
	return ok
}

func (s *State) ability(t *Task) *magic.Ability { return &s.card(t.Card).Abilities[t.Ability] }

func (m match) trigger(p *Piece, when magic.Trigger) {
	abilities := m.card(p.Card).Abilities
	for i := range slices.Backward(abilities) {
		if abilities[i].When == when {
			m.next(Task{Kind: triggering, Seat: p.Seat, Piece: m.index(p), Card: p.Card, Ability: i})
		}
	}
}

// activations are a creature's abilities. Tapping is its action.
func (s *State) activations(p *Piece, moves []game.Move) []game.Move {
	if p.isPC() {
		return moves
	}
	abilities := s.card(p.Card).Abilities
	for i := range abilities {
		if a := &abilities[i]; a.When == magic.Activated && (!a.Tap || p.Spent.Acted == 0) {
			if _, ok := s.propose(p.Seat, &a.Cost, none); ok {
				moves = s.aimed(p.Seat, a, moveOf(Activate, i, none), moves)
			}
		}
	}
	return moves
}

func (m match) useAbility(p *Piece, ability, target int) {
	t := Task{Seat: p.Seat, Piece: m.index(p), Card: p.Card, Ability: ability}
	a := m.ability(&t)
	if m.pay(p.Seat, &a.Cost, none); a.Tap {
		m.act(p)
		p.Spent.Acted += m.actionsLeft(p)
	}
	if a.Sacrifice {
		m.kill(p, nobody)
	}
	m.resolve(&t, target)
}
