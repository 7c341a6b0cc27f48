package grid

import (
	"slices"
	"testing"

	"houserules/internal/base/testenv"

	"pgregory.net/rapid"
)

func anyGrid(t *rapid.T) Grid { return Grid{12, 10, rapid.Bool().Draw(t, "hexes")} }

func anyCell(t *rapid.T, g Grid) Cell { return g.Cell(rapid.IntRange(0, g.Len()-1).Draw(t, "cell")) }

func TestCellNames(t *testing.T) {
	for name, want := range map[string]Cell{"A1": {0, 0}, "Z9": {25, 8}, "AA10": {26, 9}, "CV100": {99, 99}} {
		if got, err := ParseCell(name); err != nil || got != want || got.String() != name {
			t.Errorf("%s is %#v (%v), want %#v", name, got, err, want)
		}
	}
	for _, name := range []string{"", "7", "C", "C0", "C-1", "C+1", "ABC1", "7C"} {
		if c, err := ParseCell(name); err == nil {
			t.Errorf("%q was read as %v", name, c)
		}
	}
}

func TestHexFootprints(t *testing.T) {
	g := Grid{9, 9, true}
	for side, want := range []int{1, 3, 7, 12} {
		if got := len(slices.Collect(g.Cells(Footprint{Cell{4, 3}, side + 1}))); got != want {
			t.Errorf("side %d covers %d hexes, want %d", side+1, got, want)
		}
	}
}

func TestGapIsTheDistanceOfTheNearestCells(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		g, side := anyGrid(t), rapid.IntRange(1, 5)
		a, b := Footprint{anyCell(t, g), side.Draw(t, "a")}, Footprint{anyCell(t, g), side.Draw(t, "b")}
		least := g.Len()
		for c := range g.Cells(a) {
			least = min(least, g.Distance(c, g.Nearest(b, c)))
		}
		if got := g.Gap(a, b); got != least {
			t.Fatalf("gap %d, want %d", got, least)
		}
	})
}

func TestSearchAgreesWithRelaxation(t *testing.T) {
	var s Search
	testenv.Property(t, func(t *rapid.T) {
		g := anyGrid(t)
		costs := rapid.SliceOfN(rapid.IntRange(Blocked, 3), g.Len(), g.Len()).Draw(t, "costs")
		start, budget := anyCell(t, g), rapid.IntRange(0, 20).Draw(t, "budget")
		want := map[Cell]int{start: 0}
		for changed := true; changed; {
			changed = false
			for from, spent := range want {
				for i, cost := range costs {
					to, total := g.Cell(i), spent+cost
					if known, ok := want[to]; g.Distance(from, to) == 1 && total > spent && total <= budget && (!ok || total < known) {
						want[to], changed = total, true
					}
				}
			}
		}
		s.Run(g, budget, func(_, to Cell) int { return costs[g.Index(to)] }, start)
		if len(s.Reached()) != len(want) {
			t.Fatalf("reached %d cells, want %d", len(s.Reached()), len(want))
		}
		for _, c := range s.Reached() {
			path, paid := s.Path(c, nil), 0
			for i, step := range path[1:] {
				paid += costs[g.Index(step)] * g.Distance(path[i], step)
			}
			if cost, _ := s.Cost(c); cost != want[c] || paid != cost || path[0] != start {
				t.Fatalf("%v costs %d by %v, want %d", c, cost, path, want[c])
			}
		}
	})
}

func TestSightIsMutual(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		g := anyGrid(t)
		walls := rapid.SliceOfN(rapid.IntRange(0, 5), g.Len(), g.Len()).Draw(t, "walls")
		opaque := func(c Cell) bool { return walls[g.Index(c)] == 5 }
		a, b := anyCell(t, g), anyCell(t, g)
		if g.Sees(a, b, opaque) != g.Sees(b, a, opaque) || !g.Sees(a, b, func(Cell) bool { return false }) {
			t.Fatalf("between %v and %v", a, b)
		}
	})
}

func TestAPointIsInItsCell(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		g := anyGrid(t)
		c := anyCell(t, g)
		for _, corner := range g.Corners() {
			if got := g.CellAt(g.Centre(c).Plus(corner, 0.99)); got != c {
				t.Fatalf("a corner of %v is in %#v", c, got)
			}
		}
	})
}

func TestAWallBlocksSight(t *testing.T) {
	for _, g := range []Grid{{9, 9, false}, {9, 9, true}} {
		for y := range 9 {
			if g.Sees(Cell{0, 4}, Cell{8, y}, func(c Cell) bool { return c.X == 4 }) {
				t.Errorf("%+v: row %d is seen through the wall", g, y)
			}
		}
	}
}

func TestShapes(t *testing.T) {
	squares, hexes, at, east := Grid{20, 20, false}, Grid{20, 20, true}, Cell{9, 9}, Point{1, 0}
	edge := squares.Centre(at).Plus(east, 0.5)
	for name, c := range map[string]struct {
		grid  Grid
		shape Shape
		cells int
	}{
		"a circle inside its square": {squares, Circle(squares.Centre(at), 0.5), 1},
		"a circle short of corners":  {squares, Circle(squares.Centre(at), 0.6), 5},
		"a circle past corners":      {squares, Circle(squares.Centre(at), 0.8), 9},
		"a circle on hexes":          {hexes, Circle(hexes.Centre(at), 0.8), 7},
		"a line":                     {squares, Beam(edge, east, 4, 0.2), 4},
		"a cone":                     {squares, Cone(edge, east, 2), 4},
		"a square":                   {squares, Square(squares.Centre(at), 3), 9},
	} {
		var got []Cell
		for i := range c.grid.Len() {
			if cell := c.grid.Cell(i); c.grid.Overlaps(&c.shape, cell) {
				got = append(got, cell)
			}
		}
		if len(got) != c.cells {
			t.Errorf("%s covers %v, want %d cells", name, got, c.cells)
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	var s Search
	var path []Cell
	g := Grid{30, 30, true}
	if n := testing.AllocsPerRun(3, func() {
		s.Run(g, 12, func(_, to Cell) int { return 1 + to.X%2 }, Cell{15, 15})
		path = s.Path(Cell{12, 12}, path[:0])
		shape := Circle(g.Centre(path[0]), 2)
		if c := path[0]; g.Overlaps(&shape, c) {
			g.Sees(c, g.Nearest(Footprint{Cell{3, 3}, 3}, c), func(c Cell) bool { return c.X == 7 })
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
