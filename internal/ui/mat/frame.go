// Package mat draws battle mats: a map that follows the action, and the tokens on it.
package mat

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"houserules/internal/base/grid"
	"houserules/internal/ui"
)

// Space is the side of one square in a map's own units.
const Space = 40

// A Box is a rectangle in those units.
type Box struct {
	X, Y, Width, Height float64
}

// Around is the box that reaches some spaces each way from a point.
func Around(x, y, spaces float64) Box {
	return Box{X: x, Y: y}.Grown(spaces * Space)
}

// Grown is the box with a margin on every side.
func (b Box) Grown(margin float64) Box {
	return Box{b.X - margin, b.Y - margin, b.Width + 2*margin, b.Height + 2*margin}
}

// With is the least box that holds both.
func (b Box) With(other Box) Box {
	x, y := min(b.X, other.X), min(b.Y, other.Y)
	return Box{x, y, max(b.X+b.Width, other.X+other.Width) - x, max(b.Y+b.Height, other.Y+other.Height) - y}
}

func (b Box) middle() (x, y float64) { return b.X + b.Width/2, b.Y + b.Height/2 }

func (b Box) String() string {
	return ui.N(b.X) + " " + ui.N(b.Y) + " " + ui.N(b.Width) + " " + ui.N(b.Height)
}

// A phone shows this much of a map while its tokens can still be tapped.
const (
	phoneWidth  = 10.5 * Space
	phoneHeight = 12 * Space
)

// Action is a Frame's Focus: the piece that acts, and as many of the nearest of
// some others as a phone has room for. If that is none, it leans towards them.
func Action(actor Box, others ...Box) Box {
	x, y := actor.middle()
	away := func(b Box) float64 {
		bx, by := b.middle()
		return math.Hypot(bx-x, by-y)
	}
	others = slices.SortedFunc(slices.Values(others), func(a, b Box) int { return cmp.Compare(away(a), away(b)) })
	focus := actor
	fits := func(b Box) bool {
		both := focus.With(b)
		if both.Width > phoneWidth || both.Height > phoneHeight {
			return false
		}
		focus = both
		return true
	}
	for i, other := range others[:min(len(others), 4)] {
		if !fits(other) && i == 0 {
			ox, oy := other.middle()
			lean := min(1, (phoneWidth-3*Space)/away(other))
			fits(Around(x+(ox-x)*lean, y+(oy-y)*lean, 0))
		}
	}
	fits(actor.Grown(1.5 * Space))
	return focus
}

// A Frame says what a Map shows.
type Frame struct {
	Label string
	Whole Box
	Focus Box // the map keeps it in view until it is panned, and shows all if it is Whole

	// Markers point from the map's edge while none of their places is in view.
	// Where two would overlap, the earlier is shown.
	Markers []Marker
}

// A Marker stands for a piece that may be out of view.
type Marker struct {
	ui.Portrait
	X, Y  float64
	Label string
	Pick  string // what a tap on it selects
}

// Column is the letters of a column.
func Column(x int) string { return strings.TrimSuffix(grid.Cell{X: x}.String(), "1") }
