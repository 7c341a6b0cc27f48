package view

import (
	"fmt"
	"math/rand/v2"
	"sync"
)

// The rock is a repeating pattern of crags, laid like bricks and knocked out of true.
const (
	cragsAcross = 6
	cragWidth   = 58
	cragHeight  = 42
)

// crags are the pattern's whole stones, and then their lit and shaded facets.
var crags = sync.OnceValue(func() []patch {
	chance := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // the same picture every time
	var knocks [2 * cragsAcross][cragsAcross][2]int
	for x := range knocks {
		for y := range knocks[x] {
			knocks[x][y] = [2]int{chance.IntN(23) - 11, chance.IntN(29) - 14}
		}
	}
	// A stone is two columns wide. Those across the pattern's edge are drawn on both sides.
	corner := func(x, y, down int) string {
		knock := knocks[(x+2*len(knocks))%len(knocks)][(y+cragsAcross)%cragsAcross]
		return fmt.Sprint(x*cragWidth/2+knock[0], y*cragHeight+knock[1]+down, " ")
	}
	patches := []patch{{fill: "#25242d"}, {fill: "#2f2e39"}, {fill: "#1c1b23"}}
	for y := -1; y <= cragsAcross; y++ {
		for x := -2 - y&1; x <= len(knocks); x += 2 {
			peak := corner(x+1, y, cragHeight/2)
			patches[0].path += "M" + corner(x, y, 0) + corner(x+1, y, 0) + corner(x+2, y, 0) + corner(x+2, y+1, 0) + corner(x+1, y+1, 0) + corner(x, y+1, 0) + "z"
			patches[1].path += "M" + corner(x, y+1, 0) + corner(x, y, 0) + corner(x+1, y, 0) + peak + "z"
			patches[2].path += "M" + corner(x+2, y, 0) + corner(x+2, y+1, 0) + corner(x+1, y+1, 0) + peak + "z"
		}
	}
	return patches
})
