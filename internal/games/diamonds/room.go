package diamonds

import (
	"fmt"
	"math/bits"
)

// A Room is the cards that lie face up, a byte each from the left. Every move
// changes it, and as one word it does so without a loop.
type Room uint64

// Len is the number of cards.
func (r Room) Len() int { return (bits.Len64(uint64(r)) + 7) / 8 }

// at is the card in a place, or none.
func (r Room) at(place int) Card { return Card(r >> (8 * place & 63)) }

// All yields the cards from left to right.
func (r Room) All(yield func(Card) bool) {
	for r != 0 && yield(Card(r)) {
		r >>= 8
	}
}

// Cards lists them.
func (r Room) Cards() []Card { return r.appendTo(make([]Card, 0, largestRoom)) }

func (r Room) appendTo(cards []Card) []Card {
	for c := range r.All {
		cards = append(cards, c)
	}
	return cards
}

func roomOf(cards []Card) (r Room) {
	for _, c := range cards {
		r = r.with(c)
	}
	return r
}

func (r Room) with(c Card) Room { return r | Room(c)<<(8*r.Len()) }

// without closes the gap that one of its cards leaves.
func (r Room) without(c Card) Room {
	const eachByte = 0x0101010101
	match := (r ^ eachByte*Room(c) - eachByte) & (eachByte << 7) // only c's byte becomes 0, and so borrows
	left := (match&-match)>>7 - 1
	return r&left | r>>8&^left
}

// MarshalText writes it as a Pile.
func (r Room) MarshalText() ([]byte, error) {
	var p Pile
	for c := range r.All {
		p.add(c)
	}
	return p.MarshalText()
}

// UnmarshalText reads what MarshalText wrote.
func (r *Room) UnmarshalText(text []byte) error {
	var p Pile
	if err := p.UnmarshalText(text); err != nil {
		return err
	}
	if p.Len() > largestRoom {
		return fmt.Errorf("a room has more than %d cards", largestRoom)
	}
	*r = roomOf(p.Cards())
	return nil
}
