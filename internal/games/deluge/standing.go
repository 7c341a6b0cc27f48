package deluge

import (
	"math"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// Standing implements game.State. During play it estimates the chance of winning.
//
// The weights began as a logistic fit to the heuristic bot's games with all twelve forces.
// Progress weighs more than the fit gave it, so that turning a terrain up never looks bad.
func (s *State) Standing(game.Seat) float64 {
	if s.Outcome != Playing {
		return float64(game.OneIf(s.Outcome == Won))
	}
	lead := Home
	if s.Faces[Frontier] > s.Faces[Home] || s.Faces[Frontier] == s.Faces[Home] && s.health(Frontier) > s.health(Home) {
		lead = Frontier
	}
	first, second := float64(s.Faces[lead])/Captured, float64(s.Faces[lead.other()])/Captured
	attacks, wounds := s.looming()
	alive := max(0, float64(s.rules.health(s.living()))-wounds)

	odds := -9.9 + 3.3*math.Log1p(alive) - 0.28*attacks + 0.06*float64(s.promotable(lead))
	odds += 0.6 * (first + s.drive(lead))
	odds += second * (2*second + max(0, math.Log1p(float64(s.health(lead)))-1.5))
	if s.terrain(lead).Eighth == catalog.City { // which mends an army, turn after turn
		odds += 1.4*first + 1.5*float64(game.OneIf(s.captured(lead)))
	}
	return game.Logistic(odds)
}

// drive is about the chance that an army outmaneuvers a dragon, or 1 if it need not.
func (s *State) drive(p Place) float64 {
	if s.captured(p) {
		return 1
	}
	return game.Logistic((s.average(p, catalog.Maneuver) - float64(s.rules.figures.Maneuver) + 0.5) / 1.3)
}

// looming is the dragons that have yet to roll this turn, and the damage that those which have will do.
func (s *State) looming() (attacks, wounds float64) {
	for _, t := range s.Agenda {
		switch t.Step {
		case chooseAttack:
			for p := range t.Who.All() {
				attacks += float64(when(!s.rules.feud(s.Sky.At[p]), Set(s.Sky.At[p].Count())))
			}
		case respond:
			wounds += max(0, float64(s.Attack.damage())-s.average(t.At, catalog.Save))
		case answer:
			wounds += float64(s.through(0))
		case casualties:
			wounds += float64(t.N)
		}
	}
	return attacks, wounds
}
