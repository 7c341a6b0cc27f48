package diamonds

import (
	"fmt"
	"strings"

	"houserules/internal/base/lists"
)

// A Card is one of the 54. The zero value is no card.
type Card uint8

// byCard is a table with a place for each card. Looking one up by its place needs no check.
type byCard[T any] = [64]T

func (c Card) place() Card { return c & 63 }

// A Suit is a card's suit. The jokers have one of their own.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Clubs
	Diamonds
	Hearts
	Jokers
)

// The ranks above ten.
const (
	Jack = 11 + iota
	Queen
	King
	Ace
)

const (
	suitSize   = 13
	packSize   = 54
	blackJoker = Card(53)
	redJoker   = Card(54)
)

// Suit is the card's suit.
func (c Card) Suit() Suit { return Suit((c - 1) / suitSize) }

// Rank runs from 2 to Ace. It means nothing for a joker.
func (c Card) Rank() int { return int(c-1)%suitSize + 2 }

// Symbol is the suit's sign.
func (s Suit) Symbol() string { return [...]string{"♠", "♣", "♦", "♥", "★"}[s] }

// Index is what is printed in the card's corner, less the suit.
func (c Card) Index() string {
	if c.Suit() == Jokers {
		return "JK"
	}
	return [...]string{"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"}[c.Rank()-2]
}

// String is the card as people read it: "10♣".
func (c Card) String() string {
	switch {
	case c == 0:
		return ""
	case c.Suit() == Jokers:
		return "Joker"
	}
	return c.Index() + c.Suit().Symbol()
}

// Code is the card as it is typed and saved: "TC", with "JK" and "JR" for the jokers.
func (c Card) Code() string {
	switch c {
	case 0:
		return ""
	case blackJoker:
		return "JK"
	case redJoker:
		return "JR"
	}
	return string([]byte{"23456789TJQKA"[c.Rank()-2], "SCDH"[c.Suit()]})
}

// MarshalText writes the card's code.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.Code()), nil }

// UnmarshalText reads a card's code.
func (c *Card) UnmarshalText(code []byte) error {
	for card := range Card(packSize + 1) {
		if card.Code() == string(code) {
			*c = card
			return nil
		}
	}
	return fmt.Errorf("%q is not a card", code)
}

// A Pile is some cards in order. It is a plain value, so that copying a state
// is one assignment.
type Pile struct {
	cards [packSize]Card
	n     uint8
}

// Cards is the pile's own cards, valid until it changes.
func (p *Pile) Cards() []Card { return p.cards[:p.n] }

// Len is the number of cards.
func (p *Pile) Len() int { return int(p.n) }

func (p *Pile) add(c Card) {
	p.cards[p.n] = c
	p.n++
}

// remove takes out one card and closes the gap.
func (p *Pile) remove(i int) Card {
	c := p.cards[i]
	for p.n--; i < int(p.n); i++ {
		p.cards[i] = p.cards[i+1]
	}
	return c
}

// pluck takes out one card of a pile whose order does not matter.
func (p *Pile) pluck(i int) Card {
	c := p.cards[i]
	p.n--
	p.cards[i] = p.cards[p.n]
	return c
}

// MarshalText writes the cards' codes with spaces between.
func (p Pile) MarshalText() ([]byte, error) {
	return []byte(strings.Join(lists.Map(p.Cards(), Card.Code), " ")), nil
}

// UnmarshalText reads what MarshalText wrote.
func (p *Pile) UnmarshalText(text []byte) error {
	*p = Pile{}
	for code := range strings.FieldsSeq(string(text)) {
		var c Card
		if err := c.UnmarshalText([]byte(code)); err != nil {
			return err
		}
		if p.n == packSize {
			return fmt.Errorf("a pile has more than %d cards", packSize)
		}
		p.add(c)
	}
	return nil
}
