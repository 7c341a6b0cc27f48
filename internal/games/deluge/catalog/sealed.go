package catalog

import (
	"math/rand/v2"
	"slices"

	"houserules/internal/base/dice"
)

// Brought is how many terrains a player brings, and how many dragons.
const Brought = 4

// A Box is a sealed box: the only dice that its owner may build from.
type Box struct {
	Units    []Unit // with an entry for each copy
	Terrains []Terrain
	Dragons  []Dragon
}

// Open returns the sealed box with some number. Like a starter set, it has 30
// health of each of two species, four terrains and four dragons.
func Open(number int) Box {
	var box Box
	chance := rand.New(new(dice.Stream(number)))
	for _, species := range chance.Perm(int(Other))[:2] {
		for size, copies := range []int{8, 4, 2, 2} {
			kinds := slices.DeleteFunc(slices.Clone(Units()), func(u Unit) bool { return u.Species != Species(species) || u.Health != size+1 })
			for range copies {
				box.Units = append(box.Units, kinds[chance.IntN(len(kinds))])
			}
		}
	}
	for _, i := range chance.Perm(len(Terrains())) {
		if t := Terrains()[i]; len(box.Terrains) < Brought && t.Crowded(box.Terrains) == "" {
			box.Terrains = append(box.Terrains, t)
		}
	}
	for _, i := range chance.Perm(len(Dragons()))[:Brought] {
		box.Dragons = append(box.Dragons, Dragons()[i])
	}
	return box
}

// Crowded names the type or eighth face of which the terrain would be a third
// among some others. It is empty if the terrain may join them.
func (t Terrain) Crowded(others []Terrain) string {
	const most = 2
	seen := map[string]int{}
	for _, other := range others {
		seen[other.Type]++
		seen[other.Eighth]++
	}
	for _, trait := range []string{t.Type, t.Eighth} {
		if seen[trait] >= most {
			return trait
		}
	}
	return ""
}
