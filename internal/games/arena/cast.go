package arena

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// mayCast is public: it asks only whether the seat holds a card, and not which.
func (s *State) mayCast(seat game.Seat) bool { return len(s.Hands[seat]) > 0 && s.pc(seat).able() }

// mayPlay is mayCast, or has an ability in play to use at such a time.
func (s *State) mayPlay(seat game.Seat, t *Task) bool {
	deck := s.rules.deckOf(seat)
	switch t.Kind {
	case window:
		return s.mayCast(seat) && deck.instants || s.hasUse(seat, t)
	case answering:
		return (s.mayCast(seat) && (deck.echoes || deck.answers && seat != t.Seat) || s.hasUse(seat, t)) && s.inSight(seat, &s.Pieces[t.Piece])
	default:
		return s.mayCast(seat) || s.hasUse(seat, t)
	}
}

// holders are those of a window who, for all that anyone else knows, might play something in it.
func (s *State) holders(t *Task) (seats game.Seats) {
	for seat := range game.Seat(len(s.Players)) {
		if t.Owed.Has(seat) && s.mayPlay(seat, t) {
			seats |= game.Only(seat)
		}
	}
	return seats
}

// pause opens a window for instants: to the others after a turn, and before an
// attack to its target's owner and an attacking creature's.
func (m match) pause(t Task) {
	t.Kind, t.Owed = window, game.Everyone&^game.Only(t.Seat)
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

// announce lets a card that is being cast set off abilities, and then be answered.
func (m match) announce() {
	r := m.run()
	if r.Void {
		return
	}
	if m.rules.answers {
		m.next(Task{Kind: answering, Seat: r.Seat, Piece: r.Source, Owed: game.Everyone})
	}
	m.fire(magic.IsCast, r.Source, none, 0)
}

// terms are what a card of a seat's hand costs just now, and whether it may be cast as an instant.
func (s *State) terms(seat game.Seat, card int) (cost magic.Cost, quick bool) {
	c := s.card(card)
	cost, quick = c.Cost, c.Body.Keywords.Has(magic.Flash)
	for i := 0; i < len(c.Abilities) && c.handy; i++ {
		a, r := &c.Abilities[i], newRun(seat, none, card)
		for j := 0; j < len(a.Do) && a.When == magic.Always && a.From == magic.Hand; j++ {
			if step := &a.Do[j]; step.Change != nil && s.holds(&r, step.If) {
				cost.Generic, quick = cost.Generic+s.amount(&r, &step.Change.Cost), quick || step.Change.Gains.Has(magic.Flash)
			}
		}
	}
	for i := range s.guards {
		if f := &s.guards[i]; f.piece == int(seat) && f.change.Spells != nil {
			if r := f.run(); s.fits(&r, f.change.Spells, s.phantom(seat, card)) {
				cost.Generic += s.amount(&r, &f.change.Cost)
			}
		}
	}
	cost.X, cost.Generic = 0, max(0, cost.Generic)
	return cost, quick
}

// hindrance says why a seat cannot play a card of its hand, whatever the target.
func (s *State) hindrance(seat game.Seat, card int) string {
	c, player := s.card(card), &s.Players[seat]
	cost, _ := s.terms(seat, card)
	if _, ok := s.propose(seat, &cost, card); !ok {
		return "Needs more mana"
	}
	if c.spell != nil && (c.spell.Pay != nil || c.spell.If != nil) {
		switch r := newRun(seat, none, card); {
		case !s.holds(&r, c.spell.If):
			return "Its condition is not met"
		case !s.affords(&r, c.spell.Pay, card, cost.Value()):
			return "Needs something more to pay with"
		}
	}
	if len(s.Pieces) >= maxPieces {
		return "The board is full"
	}
	if !c.Is.Has(magic.Creature) {
		return ""
	}
	shown := c.value > 0 || c.Colors == 0
	for color, n := range player.Lands {
		shown = shown || n > 0 && c.Colors.Has(magic.Color(color))
	}
	total := c.value
	for i := 0; i < len(s.Pieces) && s.rules.costLimit; i++ {
		if p := &s.Pieces[i]; p.serves(seat) {
			total += s.card(p.Card).value
		}
	}
	switch {
	case !shown:
		return "Needs a land of its colour in your hand"
	case s.rules.costLimit && total > player.Scores.Personality:
		return "Your creatures would cost more than your Personality"
	}
	return ""
}

// plays are the cards and abilities that a seat can play in its casting, or in a window.
func (s *State) plays(seat game.Seat, t *Task, moves []game.Move) []game.Move {
	hand := s.Hands[seat]
	for i := 0; i < len(hand) && s.pc(seat).able(); i++ {
		card := hand[i]
		c := s.card(card)
		if i > 0 && card == hand[i-1] || t.Kind != casting && !c.quick || t.Kind == answering && !c.answers {
			continue
		}
		if c.handy {
			moves = s.handUses(seat, card, t, moves)
		}
		switch cost, quick := s.terms(seat, card); {
		case t.Kind != casting && !quick, s.lacksColors(seat, &cost, card), s.hindrance(seat, card) != "":
		case c.Stands():
			moves = s.summons(seat, card, moves)
		case c.spell == nil:
			moves = append(moves, cardMove(Cast, card, none))
		default:
			r := newRun(seat, none, card)
			moves = s.offerAims(&r, c.spell, cardMove(Cast, card, none), moves)
		}
	}
	for i := 0; i < len(s.Pieces) && s.rules.listens.Has(magic.Used); i++ {
		moves = s.uses(seat, &s.Pieces[i], t, moves)
	}
	return moves
}

// summons are the places in sight within some squares for each point of a creature's cost.
func (s *State) summons(seat game.Seat, card int, moves []game.Move) []game.Move {
	pc, c, taken := s.pc(seat), s.card(card), s.taken(nil)
	side, reach := s.rules.sideOf(c.Body), max(1, c.value*s.rules.summonReach)
	var places Squares
	room := taken.room(side)
	places.addNear(pc.footprint(), reach, side)
	places.keep(&room)
	for at := range places.all {
		if s.sees(pc, square(Board.Nearest(grid.Footprint{At: at, Side: side}, pc.At))) {
			moves = append(moves, cardMove(Summon, card, Board.Index(at)))
		}
	}
	return moves
}

func (m match) cast(seat game.Seat, move game.Move) {
	card, target, at := int(move.Piece), int(move.Target), m.pc(seat).At
	c := m.card(card)
	cost, _ := m.terms(seat, card)
	m.pay(seat, &cost, card)
	m.Revealed = true
	if m.credit(Blame{seat, card}).Casts++; move.Verb == Summon {
		at, target = Board.Cell(target), none
	}
	r := newRun(seat, m.add(seat, card, c.Body, Casting, at), card)
	if r.Spell, m.Pieces[r.Source].Spent.Did = true, magic.Played; c.spell != nil {
		r.Ability = c.spell.Number
	}
	if m.Narrating() && (!c.Permanent() || target != none || m.rules.answers) {
		m.tellAbility(&r, target)
	}
	m.begin(r, target)
	m.block(m.running(&r).Pay, true)
}

// leaveToReferee holds up play for whatever of a card is not automated.
func (m match) leaveToReferee(seat game.Seat, c *card) {
	if c.Automated() {
		return
	}
	if m.next(Task{Kind: applying, Seat: seat}); m.Narrating() {
		entry := m.Say("%s is not wholly automated. Its owner or the referee applies this:", game.Name(c.name)).In(game.Manual)
		for _, line := range c.Manual {
			entry.Detail("%s", line)
		}
	}
}
