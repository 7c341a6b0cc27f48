package crawl

import (
	"math"

	"houserules/internal/engine/game"
)

// What each thing adds to the log of the odds of winning. All but the last are a
// logistic fit to the heuristic bot's games at the default setup.
const (
	baseOdds    = -1.57
	healthOdds  = 0.37 // by the root of a hero's hit points, since the last matter most
	spellOdds   = 0.056
	weaponOdds  = 0.29
	itemOdds    = 0.064
	revivalOdds = 0.27
	menaceOdds  = -0.015
	areaOdds    = -0.92 // for each still to open
	quietOdds   = -0.05 // or search would keep out of reach for ever
)

// Standing implements game.State. During play it estimates the chance of winning.
func (s *State) Standing(game.Seat) float64 {
	if s.Ending != "" {
		return float64(game.OneIf(s.Ending == Won))
	}
	odds := baseOdds + areaOdds*float64(max(0, s.rules.depth+1-s.Explored)) + quietOdds*float64(s.Quiet)
	for h := range s.livingHeroes() {
		odds += s.prowess(h)
	}
	for m := range s.livingMonsters() {
		odds += menaceOdds * s.menace(m)
	}
	return game.Logistic(odds)
}

// prowess is what a living hero adds to the odds.
func (s *State) prowess(h Figure) float64 {
	hero, weapon := &s.Heroes[h], 0.0
	odds := healthOdds*math.Sqrt(float64(hero.HP)) + spellOdds*float64(hero.SP)
	for c := range s.held(h) {
		switch it := s.rules.cards[c]; {
		case it.attacks():
			if hero.Using[it.kind] == c && s.affords(h, c) {
				weapon = max(weapon, worth(it))
			}
		case it.effect == revive:
			odds += revivalOdds * float64(game.OneIf(s.affords(h, c)))
		default:
			odds += itemOdds * worth(it)
		}
	}
	return odds + weaponOdds*weapon
}

// menace is how long a monster will last, times the harm that it does meanwhile.
func (s *State) menace(m Figure) float64 {
	const usualArmour = 2
	kind := s.speciesOf(m)
	_, melee := kind.melee.odds(1, usualArmour)
	_, ranged := kind.ranged.odds(1, usualArmour)
	return float64(s.body(m).HP*(1+kind.ac)) * (2 + max(melee, ranged))
}
