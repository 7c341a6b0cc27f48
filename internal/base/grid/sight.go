package grid

import "math"

// Sees reports whether a line between the middles of two cells passes through
// no opaque cell. The ends themselves never block it, a line along the border
// of two cells is clear if either is, and sight is always mutual.
func (g Grid) Sees(a, b Cell, opaque func(Cell) bool) bool {
	const nudge = 1e-6
	return g.clear(a, b, nudge, opaque) || g.clear(a, b, -nudge, opaque)
}

func (g Grid) clear(a, b Cell, nudge float64, opaque func(Cell) bool) bool {
	steps := g.Distance(a, b)
	q, r := float64(a.X-g.shear(a.Y)), float64(a.Y)
	dq, dr := float64(b.X-g.shear(b.Y))-q, float64(b.Y)-r
	for i := 1; i < steps; i++ {
		t := float64(i) / float64(steps)
		if c := g.round(q+dq*t+nudge, r+dr*t+2*nudge); !g.Contains(c) || opaque(c) {
			return false
		}
	}
	return true
}

// round is the cell at a place given along the grid's axes.
func (g Grid) round(q, r float64) Cell {
	x, y := math.Floor(q+0.5), math.Floor(r+0.5)
	if g.Hexes {
		// The three axes of hexes sum to zero, so the worst rounded gives way.
		z := math.Floor(q + r + 0.5)
		switch ex, ey, ez := math.Abs(x-q), math.Abs(y-r), math.Abs(z-q-r); {
		case ex > ey && ex > ez:
			x = z - y
		case ey > ez:
			y = z - x
		}
	}
	return Cell{int(x) + g.shear(int(y)), int(y)}
}
