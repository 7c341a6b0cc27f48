package game

// An Outlook is how the search bot looks ahead in one game. A field left at 0
// takes the bot's default.
type Outlook struct {
	Futures int     // the most that it imagines for one move
	Turns   int     // how long each lasts, if the State is a TurnCounter
	Margin  float64 // standard errors by which a move must beat the heuristic's
}

// Searchable Rules have an Outlook of their own.
type Searchable interface {
	Outlook() Outlook
}

// A TurnCounter is a State whose turns take several moves. Search ends its
// futures on the same turn, so that no move gains by putting off what is coming.
type TurnCounter interface {
	// TurnCount goes up by one as each turn passes. Only its changes matter.
	TurnCount() int
}

// An Appraiser is a heuristic Bot that can tell search which moves to try.
type Appraiser interface {
	// Appraise raises the merit of each move that deserves a trial, from
	// math.Inf(-1). Those of most merit are tried first.
	Appraise(s State, seat Seat, moves []Move, merits []float64)
}
