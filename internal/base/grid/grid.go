// Package grid is the geometry of boards of squares or hexes: footprints,
// distance, paths, line of sight and the shapes of areas. It knows no game, and
// nothing in it allocates once its scratch space is warm.
package grid

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxSide is the most columns or rows that a cell's name can express.
const MaxSide = 26 * 27

// A Cell is a column and a row, counting from 0 at the top left.
type Cell struct{ X, Y int }

// String names the cell as a spreadsheet would: A1, C7, AB12.
func (c Cell) String() string {
	column := string(rune('A' + c.X%26))
	if c.X >= 26 {
		column = string(rune('A'+c.X/26-1)) + column
	}
	return column + strconv.Itoa(c.Y+1)
}

// ParseCell reads a cell's name in either case.
func ParseCell(name string) (Cell, error) {
	upper := strings.ToUpper(strings.TrimSpace(name))
	digits := strings.TrimLeft(upper, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := upper[:len(upper)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 16)
	if err != nil || row < 1 || row > MaxSide || letters == "" || len(letters) > 2 {
		return Cell{}, fmt.Errorf("%.20q is not a space: write its column and row, like C7", name)
	}
	column := 0
	for _, letter := range letters {
		column = column*26 + int(letter-'A') + 1
	}
	return Cell{column - 1, int(row) - 1}, nil
}

// MarshalText writes the cell's name, so that saves stay readable.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is ParseCell.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// A Grid is a rectangular board. On squares a diagonal step counts as one.
// Hexes have a point at the top, and every second row is set half a hex right.
type Grid struct {
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Hexes  bool `json:"hexes,omitempty"`
}

// Len is the number of cells.
func (g Grid) Len() int { return g.Width * g.Height }

// Contains reports whether the cell is on the board.
func (g Grid) Contains(c Cell) bool {
	return uint(c.X) < uint(g.Width) && uint(c.Y) < uint(g.Height)
}

// Index numbers the cells row by row.
func (g Grid) Index(c Cell) int { return c.Y*g.Width + c.X }

// Cell is the inverse of Index.
func (g Grid) Cell(index int) Cell { return Cell{index % g.Width, index / g.Width} }

// OnEdge reports whether the cell is in an outermost row or column.
func (g Grid) OnEdge(c Cell) bool {
	return c.X == 0 || c.Y == 0 || c.X == g.Width-1 || c.Y == g.Height-1
}

// Straight steps come first, so that of two equal paths the straighter is found.
var (
	squareSteps = []Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
	hexSteps    = [2][]Cell{
		{{1, 0}, {-1, 0}, {0, 1}, {-1, -1}, {0, -1}, {-1, 1}},
		{{1, 0}, {-1, 0}, {1, 1}, {0, -1}, {1, -1}, {0, 1}},
	}
)

func (g Grid) steps(from Cell) []Cell {
	if g.Hexes {
		return hexSteps[from.Y&1]
	}
	return squareSteps
}

// shear is how far a row's columns are from the slanted axis of hexes, along
// which a shape keeps its form when it is moved.
func (g Grid) shear(y int) int {
	if g.Hexes {
		return y >> 1
	}
	return 0
}

// Distance is the number of steps between two cells on an empty board.
func (g Grid) Distance(a, b Cell) int { return g.Gap(Footprint{a, 1}, Footprint{b, 1}) }

// A Footprint is the cells under a piece. On squares it is Side by Side; on
// hexes sides of 1 to 4 cover 1, 3, 7 and 12. At is the middle cell, or the
// one above and left of the middle.
type Footprint struct {
	At   Cell
	Side int
}

// span is how far the footprint extends from At along each axis.
func (f Footprint) span() (back, forth int) { return (f.Side - 1) >> 1, f.Side >> 1 }

// Gap is the number of steps between the nearest cells of two footprints: 1 if
// they are adjacent, and 0 if they overlap.
func (g Grid) Gap(a, b Footprint) int {
	aBack, aForth := a.span()
	bBack, bForth := b.span()
	ahead, behind := aForth+bBack, aBack+bForth
	dx, dy := b.At.X-a.At.X, b.At.Y-a.At.Y
	if !g.Hexes {
		return max(0, max(dx, dy)-ahead, -min(dx, dy)-behind)
	}
	dx -= b.At.Y>>1 - a.At.Y>>1
	return max(0, max(dx, dy, dx+dy)-ahead, -min(dx, dy, dx+dy)-behind)
}

// Cells yields a footprint's cells, whether or not they are on the board.
func (g Grid) Cells(f Footprint) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		back, forth := f.span()
		for dy := -back; dy <= forth; dy++ {
			y := f.At.Y + dy
			x := f.At.X - g.shear(f.At.Y) + g.shear(y)
			for dx := -back; dx <= forth; dx++ {
				if g.Hexes && (dx+dy < -back || dx+dy > forth) {
					continue
				}
				if !yield(Cell{x + dx, y}) {
					return
				}
			}
		}
	}
}

// Fits reports whether all of a footprint is on the board.
func (g Grid) Fits(f Footprint) bool {
	for c := range g.Cells(f) {
		if !g.Contains(c) {
			return false
		}
	}
	return true
}

// Nearest is the cell of a footprint that is closest to another cell.
func (g Grid) Nearest(f Footprint, to Cell) Cell {
	best, least := f.At, g.Distance(f.At, to)
	if f.Side == 1 {
		return best
	}
	for c := range g.Cells(f) {
		if d := g.Distance(c, to); d < least {
			best, least = c, d
		}
	}
	return best
}
