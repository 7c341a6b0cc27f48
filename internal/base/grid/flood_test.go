package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAFloodFindsTheWaysThatASearchDoes(t *testing.T) {
	var search Search
	var flood Flood
	chance := rand.New(rand.NewPCG(1, 2))
	for run := range 200 {
		g, budget := Grid{Width: 12, Height: 9, Hexes: run%4 > 1}, chance.IntN(40)
		tolls := make([]uint8, g.Len())
		for i := range tolls {
			tolls[i] = []uint8{1, 1, 1, 2, 4, MaxToll, Blocked}[chance.IntN(7)]
		}
		starts := []Cell{g.Cell(chance.IntN(g.Len())), g.Cell(chance.IntN(g.Len()))}
		search.Run(g, budget, func(_, to Cell) int { return int(tolls[g.Index(to)]) }, slices.Compact(slices.Clone(starts))...)
		if flood.Run(g, tolls, budget, starts...); !slices.Equal(search.Reached(), flood.Reached()) {
			t.Fatalf("run %d reached %v, not %v", run, flood.Reached(), search.Reached())
		}
		for i := range g.Len() {
			want, _ := search.Cost(g.Cell(i))
			if cost, _ := flood.Cost(g.Cell(i)); cost != want || !slices.Equal(search.Path(g.Cell(i), nil), flood.Path(g.Cell(i), nil)) {
				t.Fatalf("in run %d the ways to %v differ", run, g.Cell(i))
			}
		}
	}
}
