package grid

import (
	"math/bits"
	"slices"
)

// MaxToll is the most that a cell of a Flood can cost to enter.
const MaxToll = 15

// A Flood is a Search of a board on which each cell costs the same to enter from any side. The first
// way found to a cell is then the cheapest, and no step needs a call, so it finds the same ways in half the time.
type Flood struct {
	grid   Grid
	budget int
	// The cells lie within a rim of blocked ones, so that no step has to look out for the edge.
	tolls   []uint8 // Blocked once it is found
	ways    []way
	steps   [2][8]spot // from an even row and an odd one; a hex's last two stay put
	queue   [MaxToll + 1][]spot
	reached []Cell
}

// A spot is a cell with its place within the rim, or the difference between two.
type spot struct {
	at   int32
	x, y int16
}

// A way is how a cell was found. Its cost counts from 1.
type way struct{ cost, from int32 }

func (f *Flood) place(c Cell) int32 { return int32((c.Y+1)*(f.grid.Width+2) + c.X + 1) }

func (f *Flood) reset(g Grid, tolls []uint8) {
	if f.grid != g {
		rimmed := Grid{Width: g.Width + 2, Height: g.Height + 2}
		f.grid, f.tolls, f.ways, f.steps = g, make([]uint8, rimmed.Len()), make([]way, rimmed.Len()), [2][8]spot{}
		for row := range f.steps {
			for i, step := range g.steps(Cell{0, row}) {
				f.steps[row][i] = spot{int32(rimmed.Index(step)), int16(step.X), int16(step.Y)}
			}
		}
	}
	for y := range g.Height {
		copy(f.tolls[f.place(Cell{0, y}):], tolls[y*g.Width:][:g.Width])
	}
	clear(f.ways)
	for i := range f.queue {
		f.queue[i] = f.queue[i][:0]
	}
	f.reached = f.reached[:0]
}

// Run explores outwards from the starts. There is a toll for each cell by its Index, which may be Blocked.
func (f *Flood) Run(g Grid, tolls []uint8, budget int, starts ...Cell) {
	f.reset(g, tolls)
	for _, c := range starts {
		if at := f.place(c); f.ways[at].cost == 0 {
			f.tolls[at], f.ways[at].cost, f.queue[0] = Blocked, 1, append(f.queue[0], spot{at, int16(c.X), int16(c.Y)})
		}
	}
	f.budget = budget
	for spent, last := 0, 0; spent <= min(budget, last+MaxToll); spent++ {
		wave := &f.queue[spent%len(f.queue)]
		for _, s := range *wave {
			last, f.reached = spent, append(f.reached, Cell{int(s.x), int(s.y)})
		}
		if spent < budget {
			f.spread(*wave, uint32(spent))
		}
		*wave = (*wave)[:0]
	}
}

func (f *Flood) spread(wave []spot, spent uint32) {
	tolls := f.tolls
	for _, from := range wave {
		steps := &f.steps[from.y&1]
		// Which neighbours are new cannot be foreseen, and gathering them as bits spares eight branches.
		open := func(i int) uint32 { return (uint32(tolls[from.at+steps[i].at]) + MaxToll) / (MaxToll + 1) << i }
		for news := open(0) | open(1) | open(2) | open(3) | open(4) | open(5) | open(6) | open(7); news != 0; news &= news - 1 {
			step := steps[bits.TrailingZeros32(news)&7]
			to := spot{from.at + step.at, from.x + step.x, from.y + step.y}
			cost := spent + uint32(tolls[to.at])
			later := &f.queue[cost%(MaxToll+1)]
			tolls[to.at], f.ways[to.at] = Blocked, way{int32(cost) + 1, from.at}
			*later = append(*later, to)
		}
	}
}

// Reached lists the cells found, cheapest first, until the next run.
func (f *Flood) Reached() []Cell { return f.reached }

// Cost is the price of the cheapest way to a cell, if it was reached.
func (f *Flood) Cost(c Cell) (cost int, reached bool) {
	if !f.grid.Contains(c) {
		return 0, false
	}
	if cost = int(f.ways[f.place(c)].cost) - 1; cost < 0 || cost > f.budget {
		return 0, false
	}
	return cost, true
}

// Path appends the cheapest way to a cell, from its start to the cell itself.
// It appends nothing if the cell was not reached.
func (f *Flood) Path(to Cell, path []Cell) []Cell {
	if _, reached := f.Cost(to); !reached {
		return path
	}
	first, across := len(path), int32(f.grid.Width+2)
	for at := f.place(to); at != 0; at = f.ways[at].from {
		path = append(path, Cell{int(at%across) - 1, int(at/across) - 1})
	}
	slices.Reverse(path[first:])
	return path
}
