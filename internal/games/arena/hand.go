package arena

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

func (s *State) take(seat game.Seat, card int) {
	at, _ := slices.BinarySearch(s.Hands[seat], card)
	s.Hands[seat] = slices.Insert(s.Hands[seat], at, card)
}

func without(hand []int, card int) []int {
	at := slices.Index(hand, card)
	return slices.Delete(hand, at, at+1)
}

// handSize counts lands, unless they stay on the table.
func (s *State) handSize(seat game.Seat) int {
	return len(s.Hands[seat]) + s.Players[seat].Lands.Total()*game.OneIf(!s.rules.landsStay)
}

// eachCard appends a move for each different card in a hand.
func eachCard(verb game.Verb, hand []int, moves []game.Move) []game.Move {
	for i, card := range hand {
		if i == 0 || card != hand[i-1] {
			moves = append(moves, cardMove(verb, card, 0))
		}
	}
	return moves
}

func (s *State) discards(seat game.Seat, moves []game.Move) []game.Move {
	for color, n := range s.Players[seat].Lands {
		if n > 0 && !s.rules.landsStay {
			moves = append(moves, game.Move{Verb: Discard, Piece: none, With: int16(color)})
		}
	}
	return eachCard(Discard, s.Hands[seat], moves)
}

// discard is of a spell card, face down, or of a landCard.
func (m match) discard(seat game.Seat, card int) {
	land := magic.Color(-2 - card)
	if card >= 0 {
		m.Hands[seat] = without(m.Hands[seat], card)
		m.report("%s discards a card.", m.pc(seat))
	} else if m.Players[seat].Lands[land]--; m.Narrating() {
		m.Say("%s discards %s mana.", m.seatName(seat), game.Name(land.String()))
	}
}

// giveUp spends a card face down, so only its owner learns which it was.
func (m match) giveUp(seat game.Seat, card int) {
	m.Hands[seat], m.Tally.GivenUp = without(m.Hands[seat], card), m.Tally.GivenUp+1
	if m.Narrating() {
		m.Say("%s gives up a card for mana.", m.seatName(seat))
		m.Tell(game.Only(seat), "That card was %s.", game.Name(m.card(card).name))
	}
}

// A payment is what a cost takes.
type payment struct {
	pool, lands magic.Mana
	cards       int   // spell cards given up
	helpers     Crowd // creatures that convoke it, and cards that are delved
}

// helpers are the pieces that could pay for part of a card.
func (s *State) helpers(seat game.Seat, card int) (c Crowd) {
	if card == none || !s.card(card).Body.Keywords.Has(magic.Convoke|magic.Delve) {
		return c
	}
	for i := range s.Pieces {
		p, keywords := &s.Pieces[i], s.card(card).Body.Keywords
		if keywords.Has(magic.Convoke) && p.serves(seat) && !p.tapped() || keywords.Has(magic.Delve) && p.in(magic.Graveyard) && p.Owner == seat {
			c.add(i)
		}
	}
	return c
}

// lacksColors is a quick test that a card cannot be paid for, as most cannot most of the time.
func (s *State) lacksColors(seat game.Seat, cost *magic.Cost, card int) bool {
	player := &s.Players[seat]
	for color := range magic.Colorless {
		if cost.Colored[color] > player.Lands[color]+player.Pool[color] {
			return !s.card(card).Body.Keywords.Has(magic.Convoke)
		}
	}
	return false
}

// propose finds a way to pay while playing a card from the hand, or none.
// Helpers and floating mana go first, then the lands that the rest of the hand needs
// least, and spell cards last.
func (s *State) propose(seat game.Seat, cost *magic.Cost, playing int) (pay payment, ok bool) {
	player, helpers := &s.Players[seat], s.helpers(seat, playing)
	var needed magic.Mana
	for _, card := range s.Hands[seat] {
		for color, n := range &s.card(card).Cost.Colored {
			needed[color] += n * game.OneIf(card != playing)
		}
	}
	const anyColor = 2<<magic.Colorless - 1
	spend := func(colors magic.Colors) bool {
		for i := range helpers.all {
			if p := &s.Pieces[i]; !pay.helpers.has(i) && (colors == anyColor || p.alive() && p.now.colors&colors != 0) {
				pay.helpers.add(i)
				return true
			}
		}
		best := none
		for color := range magic.Colorless + 1 {
			switch left := player.Lands[color] - pay.lands[color]; {
			case !colors.Has(color):
			case player.Pool[color] > pay.pool[color]:
				pay.pool[color]++
				return true
			case left > 0 && (best == none || left-needed[color] > player.Lands[best]-pay.lands[best]-needed[best]):
				best = int(color)
			}
		}
		if best != none {
			pay.lands[best]++
		} else if colors.Has(magic.Colorless) {
			pay.cards++
		}
		return best != none || colors.Has(magic.Colorless)
	}
	ok = cost.Value() <= player.Lands.Total()+player.Pool.Total()+len(s.Hands[seat])+helpers.size()
	for color, n := range cost.Colored {
		for range n {
			ok = ok && spend(1<<color)
		}
	}
	for _, either := range cost.Hybrid {
		ok = ok && spend(either)
	}
	for i := 0; ok && i < cost.Generic; i++ {
		spend(anyColor)
	}
	return pay, ok && pay.cards <= len(s.Hands[seat])-game.OneIf(playing != none)
}

// worth is how much a seat would miss a card: little if it must be applied by
// hand, if its colours are lacking, or if the hand has two.
func (s *State) worth(seat game.Seat, hand []int, card int) int {
	c := s.card(card)
	worth := 4 + min(c.value, 3) + min(c.Body.Power, 2) + 3*game.OneIf(c.Is.Has(magic.Instant)) - 8*game.OneIf(!c.Stands() && len(c.Abilities) == 0)
	for color, n := range c.Cost.Colored {
		worth -= 2 * max(0, n-s.Players[seat].Lands[color])
	}
	for _, other := range hand {
		worth -= game.OneIf(other == card)
	}
	return worth
}

// lot settles ties between cards, where their order in the rules would always favour the same one.
// It is from 0 to 1, and follows from public facts that chance has made.
func (s *State) lot(seat game.Seat, card int) float64 {
	at := s.pc(seat).At
	seed := dice.Stream(card<<40 ^ s.Turns<<28 ^ s.Players[seat].Initiative<<20 ^ s.Players[s.Order[0]].Initiative<<12 ^ Board.Index(at))
	return float64(seed.Uint64()>>40) / (1 << 24)
}

// spare is the card of a hand to give up first.
func (s *State) spare(seat game.Seat, hand []int) int {
	return slices.MinFunc(hand, func(a, b int) int {
		return cmp.Or(s.worth(seat, hand, a)-s.worth(seat, hand, b), cmp.Compare(s.lot(seat, a), s.lot(seat, b)))
	})
}

// pay spends the proposed payment, and the card being played.
func (m match) pay(seat game.Seat, cost *magic.Cost, playing int) {
	pay, _ := m.propose(seat, cost, playing)
	if playing != none {
		m.Hands[seat] = without(m.Hands[seat], playing)
	}
	for range pay.cards {
		m.giveUp(seat, m.spare(seat, m.Hands[seat]))
	}
	for i := range pay.helpers.all {
		if p := &m.Pieces[i]; p.alive() {
			m.tap(p, false)
		} else {
			p.Fate, p.Host = Exiled, 0
		}
	}
	player := &m.Players[seat]
	for color := range pay.lands {
		player.Pool[color] -= pay.pool[color]
		player.Lands[color] -= pay.lands[color]
		player.Tapped[color] += pay.lands[color] * game.OneIf(m.rules.landsStay)
	}
	m.Tally.Spent += cost.Value()
}

// price says what would be paid.
func (s *State) price(seat game.Seat, cost *magic.Cost, playing int) game.Text {
	pay, _ := s.propose(seat, cost, playing)
	var parts []game.Text
	if n := pay.pool.Total(); n > 0 {
		parts = append(parts, game.T("%d floating mana", n))
	}
	for color, n := range pay.lands {
		for range n {
			parts = append(parts, game.Name(magic.Color(color).Land()))
		}
	}
	for i := range pay.helpers.all {
		parts = append(parts, game.Name(s.title(&s.Pieces[i])))
	}
	hand := slices.Clone(s.Hands[seat])
	if playing != none {
		hand = without(hand, playing)
	}
	for range pay.cards {
		card := s.spare(seat, hand)
		hand, parts = without(hand, card), append(parts, game.T("your %s", game.Name(s.card(card).name)))
	}
	if len(parts) == 0 {
		return game.T("Costs nothing")
	}
	return game.T("Pay with %s", game.Join(parts))
}
