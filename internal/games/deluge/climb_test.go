package deluge

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/internal/dice"
	"houserules/internal/game"
	"houserules/internal/games/deluge/catalog"
)

var climb = flag.Int("climb", 0, "changes to try in search of a better ready force for each species")

// TestClimb is how the ready forces were chosen. It keeps each random change
// that does better in a short trial and then in a long one, and logs the results.
func TestClimb(t *testing.T) {
	if *climb == 0 {
		t.Skip("needs -climb")
	}
	const short, long = 60, 300
	for species, best := range catalog.Ready() {
		chance := rand.New(new(dice.Stream(*climb + species)))
		most := trial(best, long)
		for range *climb {
			if next := vary(best, catalog.Species(species), chance); trial(next, short) > 0.95*most {
				if score := trial(next, long); score > most {
					best, most = next, score
				}
			}
		}
		line, _ := json.Marshal(best)
		t.Logf("%.3f %s", most, line)
	}
}

// trial scores a force by its wins, and a little by how far it got. An illegal one scores 0.
func trial(force catalog.Force, games uint64) (score float64) {
	const firstSeed, mostCopies = 1 << 40, 2
	rules, err := Game.Rules(nil, &Content{Force: force}, nil)
	units := slices.Sorted(slices.Values(slices.Concat(force.Home, force.Frontier)))
	for i := mostCopies; i < len(units); i++ {
		if err != nil || units[i] == units[i-mostCopies] {
			return 0
		}
	}
	s, env, values := rules.NewState().(*State), &game.Env{}, make([]float64, len(rules.Measures()))
	for seed := range games {
		playOut(s, rules.Heuristic(), firstSeed+seed, env, func() {})
		s.Measure(values)
		score += values[0] + values[2]*values[2]/512
	}
	return score / float64(games)
}

func vary(force catalog.Force, species catalog.Species, chance *rand.Rand) catalog.Force {
	force = force.Clone()
	army := []*[]string{&force.Home, &force.Frontier}[chance.IntN(2)]
	switch place := chance.IntN(catalog.Brought); chance.IntN(10) {
	case 0:
		force.Terrains[place] = catalog.Terrains()[chance.IntN(len(catalog.Terrains()))].Name
	case 1:
		force.Dragons[place] = catalog.Dragons()[chance.IntN(len(catalog.Dragons()))].Name
	default:
		left := 0
		for range 1 + chance.IntN(2) {
			at := chance.IntN(len(*army))
			gone, _ := catalog.FindUnit((*army)[at], nil)
			*army, left = slices.Delete(*army, at, at+1), left+gone.Health
		}
		for left > 0 {
			if u := catalog.Units()[chance.IntN(len(catalog.Units()))]; u.Species == species && u.Health <= left {
				*army, left = append(*army, u.Name), left-u.Health
			}
		}
	}
	return force
}
