package game

// A Stopper is a State whose rules have no clock, and which ends a game that has
// gone on too long. Simulation counts such a game as unfinished.
type Stopper interface {
	Unfinished() bool
}
