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

// Split starts a stream that has nothing to do with this one.
func (s *Stream) Split() Stream { return Stream(s.Uint64()) }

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

// take gives a stream of a sequence's next n numbers.
func (g *Generator) take(sequence, n int) Stream {
	s := g.stream(sequence, g.Used[sequence])
	g.Used[sequence] += uint32(n)
	return s
}

// Roll throws one die.
func (g *Generator) Roll(sides int) int { return 1 + new(g.take(0, 1)).Below(sides) }

// Draws is a stream from which to pick a deck's next n cards.
func (g *Generator) Draws(deck, n int) Stream { return g.take(1+deck, n) }

// Bot is the stream for the thinking behind a game's nth move. It depends on
// nothing else, so a bot can take over a seat at any time and still repeat.
func (g *Generator) Bot(move int) Stream {
	return new(g.Bots(move)).Split()
}

// Bots is the stream that splits into Bot's, for that move and each one after.
func (g *Generator) Bots(move int) Stream { return g.stream(1+Decks, uint32(move)) }

// MaxSeed is the largest seed: the largest whole number that every reader of
// JSON keeps exact.
const MaxSeed = 1<<53 - 1

// NewSeed returns a seed that cannot be guessed.
func NewSeed() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:]) & MaxSeed
}
