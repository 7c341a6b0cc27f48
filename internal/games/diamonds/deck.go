package diamonds

import (
	"math/bits"

	"houserules/internal/engine/game"
)

// A Deck is the dungeon still to come. It holds nothing that the players do
// not know: a card is chosen only as it is turned up.
type Deck struct {
	Unseen Pile `json:"unseen"`
	Blind  int  `json:"blind"` // how many of Unseen are in the deck: all, but for a short escape
	Fled   Pile `json:"fled"`  // under those, first to return first

	// Joined has bit i set if Fled's cards i and i+1 were shuffled together.
	Joined uint64 `json:"joined"`
}

// Len is the number of cards left to deal.
func (d *Deck) Len() int { return d.Blind + d.Fled.Len() }

// fill turns up cards until a room has so many, or the deck is out.
func (d *Deck) fill(room Room, size int, fled FledCards, env *game.Env) Room {
	place := room.Len()
	if n := size - place; n <= d.Blind && (fled != Reshuffled || d.Fled.Len() == 0) {
		picks := env.Draws(0, n)
		for d.Blind -= n; place < size; place++ {
			room |= Room(d.Unseen.pluck(picks.Below(d.Unseen.Len()))) << (8 * place & 63)
		}
		return room
	}
	for ; place < size && d.Len() > 0; place++ {
		room = room.with(d.draw(fled, env))
	}
	return room
}

// draw turns up the next card.
func (d *Deck) draw(fled FledCards, env *game.Env) Card {
	if fled == Reshuffled && d.Fled.Len() > 0 {
		if i := env.Draw(0, d.Len()); i < d.Fled.Len() {
			return d.Fled.remove(i)
		}
	}
	if d.Blind > 0 {
		d.Blind--
		return d.Unseen.pluck(env.Draw(0, d.Unseen.Len()))
	}
	batch := 1 + bits.TrailingZeros64(^d.Joined)
	d.Joined >>= 1
	return d.Fled.remove(env.Draw(0, batch))
}

// drawLow turns up an ace or a number card of one suit from a full deck.
func (d *Deck) drawLow(suit Suit, env *game.Env) Card {
	places := make([]int, 0, suitSize)
	for i, c := range d.Unseen.Cards() {
		if c.Suit() == suit && (c.Rank() < Jack || c.Rank() == Ace) {
			places = append(places, i)
		}
	}
	d.Blind--
	return d.Unseen.pluck(places[env.Draw(0, len(places))])
}

// bury puts the cards of a room back.
func (d *Deck) bury(room Room, fled FledCards) {
	for i := range room.Len() {
		if fled == ShuffledUnder && i > 0 {
			d.Joined |= 1 << (d.Fled.Len() - 1)
		}
		d.Fled.add(room.at(i))
	}
}
