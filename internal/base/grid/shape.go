package grid

import (
	"iter"
	"math"
)

// A Point is a place on the board, in units of one cell's width.
type Point struct{ X, Y float64 }

// Plus moves the point along a direction.
func (p Point) Plus(direction Point, length float64) Point {
	return Point{p.X + direction.X*length, p.Y + direction.Y*length}
}

// Towards is the direction of another point, one unit long; east if the two
// are the same.
func (p Point) Towards(q Point) Point {
	way := Point{q.X - p.X, q.Y - p.Y}
	length := math.Sqrt(way.dot(way))
	if length == 0 {
		return Point{1, 0}
	}
	return Point{way.X / length, way.Y / length}
}

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }
func (p Point) across() Point       { return Point{-p.Y, p.X} }

const (
	hexRadius = 0.5773502691896258 // from the middle to a corner: 1/√3
	hexRow    = 1.5 * hexRadius
)

var (
	squareCorners = []Point{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	hexCorners    = []Point{
		{0, -hexRadius}, {0.5, -hexRadius / 2}, {0.5, hexRadius / 2},
		{0, hexRadius}, {-0.5, hexRadius / 2}, {-0.5, -hexRadius / 2},
	}
)

// Corners are those of any cell, clockwise, measured from its Centre.
func (g Grid) Corners() []Point {
	if g.Hexes {
		return hexCorners
	}
	return squareCorners
}

// Centre is the middle of a cell.
func (g Grid) Centre(c Cell) Point {
	if g.Hexes {
		return Point{float64(c.X) + 0.5 + float64(c.Y&1)/2, hexRadius + float64(c.Y)*hexRow}
	}
	return Point{float64(c.X) + 0.5, float64(c.Y) + 0.5}
}

// CellAt is the cell that a point is in, whether or not that is on the board.
func (g Grid) CellAt(p Point) Cell {
	if g.Hexes {
		row := (p.Y - hexRadius) / hexRow
		return g.round(p.X-0.5-row/2, row)
	}
	return g.round(p.X-0.5, p.Y-0.5)
}

// Middle is the middle of a footprint.
func (g Grid) Middle(f Footprint) Point {
	var sum Point
	cells := 0.0
	for c := range g.Cells(f) {
		sum = sum.Plus(g.Centre(c), 1)
		cells++
	}
	return Point{sum.X / cells, sum.Y / cells}
}

// Extent is the bottom right corner of the board.
func (g Grid) Extent() Point {
	if g.Hexes {
		return Point{float64(g.Width) + 0.5, float64(g.Height)*hexRow + hexRadius/2}
	}
	return Point{float64(g.Width), float64(g.Height)}
}

// A Shape is a circle or a convex polygon, such as the area of a spell.
type Shape struct {
	Points [4]Point // the corners in order, or a circle's centre
	Sides  int      // 0 for a circle
	Radius float64
}

// Circle is the shape of a sphere or cylinder.
func Circle(centre Point, radius float64) Shape {
	return Shape{Points: [4]Point{centre}, Radius: radius}
}

// Cone is as wide at its end as it is long.
func Cone(tip, direction Point, length float64) Shape {
	end, across := tip.Plus(direction, length), direction.across()
	return Shape{Points: [4]Point{tip, end.Plus(across, length/2), end.Plus(across, -length/2)}, Sides: 3}
}

// Beam is a rectangle that starts from the middle of one end.
func Beam(start, direction Point, length, width float64) Shape {
	end, across, half := start.Plus(direction, length), direction.across(), width/2
	return Shape{Sides: 4, Points: [4]Point{
		start.Plus(across, half), end.Plus(across, half), end.Plus(across, -half), start.Plus(across, -half),
	}}
}

// Square is a square with its sides along the board's.
func Square(centre Point, side float64) Shape {
	east := Point{1, 0}
	return Beam(centre.Plus(east, -side/2), east, side, side)
}

// extent is the shape's shadow on an axis one unit long.
func (s *Shape) extent(axis Point) (low, high float64) {
	low, high = shadow(s.Points[:max(1, s.Sides)], axis)
	return low - s.Radius, high + s.Radius
}

func shadow(points []Point, axis Point) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, p := range points {
		along := p.dot(axis)
		low, high = min(low, along), max(high, along)
	}
	return low, high
}

// Overlaps reports whether a shape covers some of a cell. To graze its border
// is not enough.
func (g Grid) Overlaps(s *Shape, c Cell) bool {
	const graze = 1e-6
	centre, corners := g.Centre(c), g.Corners()
	if off := (Point{s.Points[0].X - centre.X, s.Points[0].Y - centre.Y}); s.Sides == 0 {
		// Most cells are well outside a circle or well inside it: a side is 0.5 from the middle, and no corner 0.71.
		if distance := math.Sqrt(off.dot(off)) - s.Radius; distance < 0.49 || distance > 0.71 {
			return distance < 0.49
		}
	}
	// Two convex shapes are apart exactly if their shadows are, on some axis.
	apart := func(axis Point) bool {
		low, high := s.extent(axis)
		cellLow, cellHigh := shadow(corners, axis)
		return high-centre.dot(axis) < cellLow+graze || low-centre.dot(axis) > cellHigh-graze
	}
	for i := range len(corners) / 2 {
		if apart(corners[i].Towards(corners[i+1]).across()) {
			return false
		}
	}
	for i := range s.Sides {
		if apart(s.Points[i].Towards(s.Points[(i+1)%s.Sides]).across()) {
			return false
		}
	}
	for _, corner := range corners {
		if s.Sides == 0 && apart(s.Points[0].Towards(centre.Plus(corner, 1))) {
			return false
		}
	}
	return true
}

// Under yields the cells of the board that a shape overlaps.
func (g Grid) Under(s *Shape) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		left, right := s.extent(Point{1, 0})
		top, bottom := s.extent(Point{0, 1})
		if g.Hexes {
			left, top, bottom = left-0.5, top/hexRow-1, bottom/hexRow
		}
		for y := max(0, int(top)); y <= min(g.Height-1, int(bottom)); y++ {
			for x := max(0, int(left)); x <= min(g.Width-1, int(right)); x++ {
				if c := (Cell{x, y}); g.Overlaps(s, c) && !yield(c) {
					return
				}
			}
		}
	}
}
