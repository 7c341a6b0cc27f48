package game

// An Oddsmaker is Rules whose outcome can be worked out exactly, with no simulation.
type Oddsmaker interface {
	Odds() ([]Odds, error)
}

// Odds is a measure's exact mean: a chance, if the measure is a Rate.
type Odds struct {
	Measure
	Value float64
}
