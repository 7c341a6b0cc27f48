package arena

import (
	"math/bits"

	"houserules/internal/base/grid"
)

// Squares is a set of the board's squares, one word for each row. Where it is a
// set of places for a large piece, it holds the square that the piece would be At.
type Squares [Size]uint32

const wholeRow = 1<<Size - 1

// Has reports whether a square of the board is in the set.
func (s *Squares) Has(c grid.Cell) bool { return s[c.Y]>>(c.X&31)&1 != 0 }

// corner is the top left square of a footprint.
func corner(f grid.Footprint) (x, y int) { return f.At.X - (f.Side-1)>>1, f.At.Y - (f.Side-1)>>1 }

func (s *Squares) put(c grid.Cell) { s[c.Y] |= 1 << (c.X & 31) }

func (s *Squares) add(f grid.Footprint) {
	x, y := corner(f)
	for row := y; row < y+f.Side; row++ {
		s[row] |= (1<<f.Side - 1) << x
	}
}

// addNear adds the places where a piece of some side would be within a gap of a footprint.
func (s *Squares) addNear(f grid.Footprint, gap, side int) {
	x, y := corner(f)
	before, after := gap+side>>1, f.Side+gap+(side-1)>>1
	row := uint32(1)<<min(Size, x+after) - 1<<max(0, x-before)
	for i := max(0, y-before); i < min(Size, y+after); i++ {
		s[i] |= row
	}
}

// keep leaves only the squares that are also in another set, and reports whether there are any.
func (s *Squares) keep(other *Squares) bool {
	left := uint32(0)
	for y := range s {
		s[y] &= other[y]
		left |= s[y]
	}
	return left != 0
}

func (s *Squares) without(other *Squares) (rest Squares) {
	for y := range s {
		rest[y] = s[y] &^ other[y]
	}
	return rest
}

// touches is for a footprint that is on the board.
func (s *Squares) touches(f grid.Footprint) bool {
	x, y := corner(f)
	for row := y; row < y+f.Side; row++ {
		if s[row]>>x&(1<<f.Side-1) != 0 {
			return true
		}
	}
	return false
}

// clearOf reports whether a footprint is on the board and off these squares.
func (s *Squares) clearOf(f grid.Footprint) bool { return within(f, 0) && !s.touches(f) }

// room is every place where a piece of some side would be clear of these squares.
func (s *Squares) room(side int) (places Squares) {
	for y := range s {
		places[y] = wholeRow &^ s[y]
	}
	if side == 1 {
		return places
	}
	free, back := places, (side-1)>>1
	clear(places[:])
	for y := 0; y+side <= Size; y++ {
		row := uint32(wholeRow)
		for _, under := range free[y : y+side] {
			row &= under
		}
		for range side - 1 {
			row &= row >> 1
		}
		places[y+back] = row << back
	}
	return places
}

// all yields the squares row by row.
func (s *Squares) all(yield func(grid.Cell) bool) {
	for y, row := range s {
		for ; row != 0; row &= row - 1 {
			if !yield(grid.Cell{X: bits.TrailingZeros32(row), Y: y}) {
				return
			}
		}
	}
}

// nearest is the square of the set that is closest to another as the crow flies.
func (s *Squares) nearest(to grid.Cell) (best grid.Cell) {
	least := 2 * Size * Size
	for c := range s.all {
		if away := (c.X-to.X)*(c.X-to.X) + (c.Y-to.Y)*(c.Y-to.Y); away < least {
			best, least = c, away
		}
	}
	return best
}
