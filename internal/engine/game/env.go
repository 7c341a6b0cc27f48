package game

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/eventloop"
)

// A Roll is a request for like dice.
type Roll struct {
	Owner Seat // who throws them, or Nobody
	Count int
	Sides int
	Die   *dice.Die // set instead of Sides for a die with faces of its own

	// Why is a message such as "%s: morale check", with one %s if Who is set.
	Why string
	Who string

	Total  bool // only the sum matters, so a player may type just that
	Secret bool // only the owner sees the faces
}

// Size is the number of faces on each die.
func (r *Roll) Size() int {
	if r.Die != nil {
		return len(r.Die.Faces)
	}
	return r.Sides
}

// Reason says what the roll is for.
func (r *Roll) Reason() Text {
	if r.Who == "" {
		return Name(r.Why)
	}
	return T(r.Why, Name(r.Who))
}

// A Thrown says where the faces of one Roll came from.
type Thrown uint8

// The sources of faces.
const (
	Generated  Thrown = iota
	Typed             // each face was read off a real die
	TypedTotal        // only their sum was
)

// A Hand puts real dice in place of generated ones.
type Hand interface {
	// Throw may overwrite faces, which holds the dice of all the rolls in order.
	// It returns where each roll's faces came from. It does not return if it
	// must first ask someone.
	Throw(rolls []Roll, faces []int) []Thrown
}

// An Env is all that rules have of the world: chance and a log. The zero value
// with a seed is what simulation uses, and it allocates nothing once warm.
type Env struct {
	Chance dice.Generator
	Hand   Hand // nil if nobody throws real dice
	Log    *Log // nil if nobody is listening

	// Totalling is the seats that roll real dice at a page. A game may offer them a
	// form for the total of a handful, rather than ask for each die.
	Totalling Seats

	// Revealed is set once anyone learns something that taking the move back
	// would not make them forget. Rolls and draws set it; so do rules that turn
	// up a card.
	Revealed bool

	faces []int
}

// Reseed readies the Env for a new game. Every game that bots play or imagine
// starts here, so in a browser this is where they let a tap be answered.
func (e *Env) Reseed(seed uint64) {
	eventloop.Yield()
	e.Chance = dice.Generator{Seed: seed}
}

// RollAll throws many dice at once, so that their owners are asked together.
// It returns all the faces in order, valid until the next roll.
func (e *Env) RollAll(rolls []Roll) []int {
	e.Revealed = true
	e.faces = e.faces[:0]
	for i := range rolls {
		e.faces = slices.Grow(e.faces, rolls[i].Count)
		for range rolls[i].Count {
			// Generated even if about to be typed, so later dice fall the same.
			e.faces = append(e.faces, e.Chance.Roll(rolls[i].Size()))
		}
	}
	var thrown []Thrown
	if e.Hand != nil {
		thrown = e.Hand.Throw(byHand(rolls), e.faces)
	}
	if e.Log != nil {
		e.Log.addRolls(rolls, e.faces, thrown)
	}
	return e.faces
}

// byHand is a copy of some rolls, in which nobody owns one of too many dice to read off.
func byHand(rolls []Roll) []Roll {
	offered := slices.Clone(rolls)
	for i := range offered {
		if roll := &offered[i]; roll.Count > MaxFaces && !roll.Total {
			roll.Owner = Nobody
		}
	}
	return offered
}

// Roll throws dice and logs them. The faces are valid until the next roll.
func (e *Env) Roll(roll Roll) []int { return e.RollAll([]Roll{roll}) }

// Sum throws dice of which only the total matters.
func (e *Env) Sum(roll Roll) int {
	roll.Total = true
	sum := 0
	for _, face := range e.Roll(roll) {
		sum += face
	}
	return sum
}

// Draw picks one of the cards left in a deck, counting from 0. A game numbers
// its decks from 0, below dice.Decks. Drawing on demand means that an unseen
// deck has no order to leak.
func (e *Env) Draw(deck, left int) int { return new(e.Draws(deck, 1)).Below(left) }

// Draws is a stream from which to pick n cards, as so many calls of Draw would.
func (e *Env) Draws(deck, n int) dice.Stream {
	e.Revealed = true
	return e.Chance.Draws(deck, n)
}

// Narrating reports whether anyone is listening. A move checks it before it
// builds a message, so that narration costs simulation nothing. A form, which
// no bot fills in, need not.
func (e *Env) Narrating() bool { return e.Log != nil }

// Say tells everyone.
func (e *Env) Say(format string, args ...any) *Entry {
	return e.Tell(Everyone, format, args...)
}

// Tell tells only some seats.
func (e *Env) Tell(audience Seats, format string, args ...any) *Entry {
	if !e.Narrating() {
		return new(Entry)
	}
	return e.Log.Add(Entry{Text: T(format, args...), Audience: audience})
}

// Cue shows harm, healing or with 0 a miss on a piece, to whoever was last told something.
func (e *Env) Cue(piece, change int) {
	if e.Narrating() && len(e.Log.Entries) > 0 {
		last := &e.Log.Entries[len(e.Log.Entries)-1]
		last.Cues = append(last.Cues, Cue{piece, change})
	}
}
