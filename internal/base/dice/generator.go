// Package dice holds dice, the formulas of stat blocks, and the seeded
// generator that stands in for a hand that throws.
package dice

import (
	"crypto/rand"
	"encoding/binary"
	"math/bits"
)

// A Die has faces of its own instead of numbers. A roll of it gives a place in
// Faces, counting from 1.
type Die struct {
	Name  string   `json:"name"`
	Style string   `json:"style,omitempty"` // how pages tell it apart, such as its colour
	Faces []string `json:"faces"`
}

// A Stream is a sequence of random numbers, SplitMix64. Its whole state is one
// word, so it costs nothing to start, copy or save.
type Stream uint64

const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 makes a Stream a math/rand/v2 Source.
func (s *Stream) Uint64() uint64 {
	*s += golden
	return mix(uint64(*s))
}

// Below returns a number from 0 to n-1.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Decks is how many piles of cards a game may draw from independently.
const Decks = 15

// A Generator is all the chance in one game. Dice, each deck and each bot have
// a stream of their own, so that using one never shifts another.
type Generator struct {
	Seed uint64            `json:"seed"`
	Used [1 + Decks]uint32 `json:"used"` // numbers taken by the dice, then by each deck
}

// stream starts at a place in one of the seed's sequences. The sequences are
// stretches of one long cycle, 2^32 numbers apart.
func (g *Generator) stream(sequence int, place uint32) Stream {
	return Stream(mix(g.Seed) + (uint64(sequence)<<32|uint64(place))*golden)
}

func (g *Generator) below(sequence, n int) int {
	s := g.stream(sequence, g.Used[sequence])
	g.Used[sequence]++
	return s.Below(n)
}

// Roll throws one die.
func (g *Generator) Roll(sides int) int { return 1 + g.below(0, sides) }

// Draw picks one of the cards left in a deck, counting from 0.
func (g *Generator) Draw(deck, left int) int { return g.below(1+deck, left) }

// Bot is the stream for the thinking behind a game's nth move. It depends on
// nothing else, so a bot can take over a seat at any time and still repeat.
func (g *Generator) Bot(move int) Stream {
	s := g.stream(1+Decks, uint32(move))
	return Stream(s.Uint64())
}

// MaxSeed is the largest seed: the largest whole number that every reader of
// JSON keeps exact.
const MaxSeed = 1<<53 - 1

// NewSeed returns a seed that cannot be guessed.
func NewSeed() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:]) & MaxSeed
}
