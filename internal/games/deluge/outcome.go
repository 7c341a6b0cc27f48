package deluge

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// An Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Playing    Outcome = ""
	Won        Outcome = "won"
	WipedOut   Outcome = "wiped_out"
	Overrun    Outcome = "overrun"  // both terrains on face 1, with nobody at either
	Conceded   Outcome = "lost"     // as told to the scorekeeper
	TooLate    Outcome = "too_late" // for a scenario
	Unfinished Outcome = "unfinished"
)

// finish ends the game in the middle of a turn.
func (s *State) finish(outcome Outcome) {
	if s.Outcome == Playing {
		s.Outcome, s.Record = outcome, append(s.Record, s.Faces)
	}
}

// Extras implements game.Extended.
func (r *Rules) Extras() game.Extras {
	extras := game.Extras{Unfinished: func(s game.State) bool { return s.(*State).Outcome == Unfinished }}
	if r.scorekeeper {
		extras.Pointless = "the scorekeeper only records a game that is played on the table"
	}
	if slices.ContainsFunc(r.units, func(u unit) bool { return u.Species == catalog.Other }) {
		extras.NotSimulated = []string{"The advanced dice's own rules"}
	}
	return extras
}

func (s *State) Result() game.Text {
	switch s.Outcome {
	case Playing:
		return game.Text{}
	case Won:
		return game.T("Victory! Both terrains captured on turn %d.", s.Number)
	case WipedOut:
		return game.T("Defeat: the last unit fell on turn %d.", s.Number)
	case Overrun:
		return game.T("Defeat: the dragons overran both terrains after turn %d.", s.Number)
	case TooLate:
		return game.T("Defeat: time ran out after turn %d.", s.Number)
	case Conceded:
		return game.T("Defeat on turn %d.", s.Number)
	}
	return game.T("Unfinished after %d turns.", s.Number)
}

func (r *Rules) Measures() []game.Measure {
	return []game.Measure{
		{Name: "win", Help: "Both eighth faces were captured.", Rate: true},
		{Name: "turns", Help: "Turns played."},
		{Name: "best_faces", Help: "The most that the two terrains showed together at the end of a turn, out of 16."},
		{Name: "slain", Help: "Dragons killed by the armies."},
		{Name: "health", Help: "Health alive at the end."},
	}
}

func (s *State) Measure(values []float64) {
	best := 0
	for _, faces := range s.Record {
		best = max(best, faces[Home]+faces[Frontier])
	}
	for i, n := range [...]int{int(when(s.Outcome == Won, 1)), s.Number, best, s.Slain, s.rules.health(s.living())} {
		values[i] = float64(n)
	}
}
