package arena

import (
	"sync"

	"houserules/internal/base/grid"
)

// Size is the number of squares along a side of the board.
const Size = 21

// Board is the shape of every map.
var Board = grid.Grid{Width: Size, Height: Size}

var centre = grid.Cell{X: Size / 2, Y: Size / 2}

// within reports whether a footprint keeps out of the board's outer rings.
func within(f grid.Footprint, rings int) bool {
	x, y := corner(f)
	return min(x, y) >= rings && max(x, y)+f.Side <= Size-rings
}

func square(c grid.Cell) grid.Footprint { return grid.Footprint{At: c, Side: 1} }

// A board is a map, with sight and walking distance worked out between all its squares.
type board struct {
	walls Squares
	sight [Size * Size]Squares
	walk  [Size * Size][Size * Size]uint8
}

// Each map is one quarter, turned four times so that no start is favoured.
var boards = map[string]func() *board{
	"pillars": quartered(
		"...........",
		"...........",
		"...........",
		"...##......",
		"...##...#..",
		"...........",
		"...........",
		".......#...",
		"...........",
		"...........",
	),
	"ruins": quartered(
		"...........",
		"...........",
		"..####.....",
		"..#......#.",
		"..#......#.",
		".........#.",
		"......#....",
		"...#..#....",
		"...#.......",
		"...........",
	),
	"keep": quartered(
		"...........",
		"...........",
		"..#........",
		"...........",
		"...........",
		".....####..",
		".....#.....",
		".....#.....",
		".....#.....",
		"...........",
	),
}

func quartered(rows ...string) func() *board {
	return sync.OnceValue(func() *board {
		b := &board{}
		for y, row := range rows {
			for x := range row {
				for c, turns := (grid.Cell{X: x, Y: y}), 0; row[x] == '#' && turns < 4; turns++ {
					b.walls.put(c)
					c = grid.Cell{X: Size - 1 - c.Y, Y: c.X}
				}
			}
		}
		b.survey()
		return b
	})
}

func (b *board) survey() {
	step := func(_, to grid.Cell) int {
		if b.walls.Has(to) {
			return grid.Blocked
		}
		return 1
	}
	var search grid.Search
	for from := range Board.Len() {
		a := Board.Cell(from)
		search.Run(Board, Board.Len(), step, a)
		for to := range Board.Len() {
			c := Board.Cell(to)
			steps, reached := search.Cost(c)
			if b.walk[from][to] = uint8(steps); !reached {
				b.walk[from][to] = 2 * Size
			}
			if to >= from && Board.Sees(a, c, b.walls.Has) {
				b.sight[from].put(c)
				b.sight[to].put(a)
			}
		}
	}
}

func (b *board) distance(from, to grid.Cell) int {
	return int(b.walk[Board.Index(from)][Board.Index(to)])
}

// sees reports whether any line between two footprints is clear.
func (b *board) sees(from, to grid.Footprint) bool {
	if from.Side == 1 {
		return b.sight[Board.Index(from.At)].touches(to)
	}
	for c := range Board.Cells(from) {
		if b.sight[Board.Index(c)].touches(to) {
			return true
		}
	}
	return false
}

// spawn is one of some evenly spaced squares around the edge.
func spawn(place, of int) grid.Cell {
	const edge = Size - 1
	along := (edge/2 + place*4*edge/of) % (4 * edge)
	c := grid.Cell{X: along % edge}
	for range along / edge {
		c = grid.Cell{X: edge - c.Y, Y: c.X}
	}
	return c
}
