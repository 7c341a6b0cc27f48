// Package game is the contract that every game meets. The browser, the
// terminal, the API, bots and simulation all play through it.
//
// A Game describes a system. With a Setup it gives Rules, which never change,
// and Rules give a State, which is plain data that moves change.
package game

import (
	"math"

	"houserules/internal/base/dice"
)

// A Game is one house-rule system.
type Game struct {
	ID      string
	Name    string
	Tagline string // one line for the lobby
	Players string // such as "1-4 players"
	Credit  string // whose rules these are

	// Secrets is set if one seat may know what another may not, and the State is
	// then Secretive. The host cannot look at a seat without the table being told.
	Secrets bool

	// Options are the rulings on which tables differ. The set-up form, the
	// starter file, validation and the docs all come from this list.
	Options []Field

	// NewContent returns a pointer to an empty struct for the rest of a setup,
	// such as armies or a party. It is nil if options are all that there is.
	NewContent func() any

	// Example is commented YAML for that content, which ends the starter file.
	Example string

	// Additions are the kinds of thing that house rules can add.
	Additions []Addition

	// Belongings are the kinds of kept thing that go with a campaign. Each gives a pointer to an empty one.
	Belongings map[string]func() any

	// Prepare turns a setup into rules, copying in whatever they need from the
	// shelf. It reports bad content with Faultf.
	Prepare func(Setup) (Rules, error)

	// NewRules returns empty rules for a save to be decoded into.
	NewRules func() Rules

	// Migrations bring old saves up to date. A game's version is their number
	// plus one.
	Migrations []Migration
}

// Rules are a game's options and content, fixed for one table or one study.
// They are saved as JSON, and shared between goroutines once compiled.
type Rules interface {
	// Compile checks the saved fields and builds any tables derived from them.
	// It runs once, after Prepare or after decoding.
	Compile() error

	// NewState returns a state to Start, copy or decode into.
	NewState() State

	// Measures names what State.Measure reports.
	Measures() []Measure

	// Heuristic returns a quick, sensible bot. It may keep scratch space but no
	// memory, and is used by one goroutine.
	Heuristic() Bot
}

// A State is a position in a game. It is saved as JSON, so everything that
// matters is in exported fields. It is used by one goroutine at a time.
type State interface {
	// Start sets up a new game, reusing the state's memory. Nobody is seated
	// yet, so dice that a player should throw belong in a move.
	Start(env *Env)

	// Seats lists the players. The list may grow, but never shrinks.
	Seats() []SeatInfo

	// Owes is the seats that have a decision to make. It depends only on public
	// facts, and is empty exactly when the game is over.
	Owes() Seats

	// Decision is the question put to a seat that owes one.
	Decision(seat Seat) Decision

	// Moves appends the legal moves of a seat that owes a decision: at least one.
	Moves(seat Seat, moves []Move) []Move

	// Describe names one of the seat's legal moves.
	Describe(seat Seat, move Move) Offer

	// Apply plays one of the seat's legal moves.
	Apply(seat Seat, move Move, env *Env)

	// CopyFrom makes this an independent copy of a state of the same rules.
	CopyFrom(other State)

	// View is what a seat may see, or the public if the seat is Nobody. It is a
	// type of its own, filled field by field, that shares nothing with the state
	// that a move can change.
	View(seat Seat) any

	// Standing is how well a seat stands, from 0 to 1: an estimate during play
	// and the result at the end.
	Standing(seat Seat) float64

	// Result says how a finished game ended.
	Result() Text

	// Measure fills in one value for each of the rules' Measures.
	Measure(values []float64)
}

// A Secretive State is that of a Game with Secrets.
type Secretive interface {
	// Redraw draws afresh everything that the seat cannot know. For a secret of
	// the rules, the state takes a changed copy of them.
	Redraw(seat Seat, chance *dice.Stream)
}

// Redraw leaves a state with no secrets as it is.
func Redraw(s State, seat Seat, chance *dice.Stream) {
	if s, ok := s.(Secretive); ok {
		s.Redraw(seat, chance)
	}
}

// A Measure is a figure that a finished game reports. Solo and co-operative
// games have "win"; the others have "win.SEAT" for each seat.
type Measure struct {
	Name string
	Help string
	Rate bool // every value is 0 or 1
}

// OneIf is 1 if a fact holds, and otherwise 0.
func OneIf(fact bool) int {
	if fact {
		return 1
	}
	return 0
}

// Logistic turns the logarithm of some odds into a chance from 0 to 1.
func Logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// A Bot chooses among a seat's legal moves. It may read the whole state for
// speed, but no secret may change its choice, and it leaves the state as it was.
type Bot interface {
	Choose(s State, seat Seat, moves []Move, chance *dice.Stream) Move
}

// A QuickBot can make the choice that Choose would without being given the moves,
// which spares a simulation listing hundreds that it would not look at.
type QuickBot interface {
	Bot
	Decide(s State, seat Seat) Move
}

// Copy returns an independent copy of a state.
func Copy(rules Rules, s State) State {
	c := rules.NewState()
	c.CopyFrom(s)
	return c
}

// Over reports whether the game has ended.
func Over(s State) bool { return s.Owes() == 0 }
