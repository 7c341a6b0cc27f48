package view

import (
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/grid"
	"houserules/internal/games/crawl"
	"houserules/internal/ui"
	"houserules/internal/ui/mat"
)

// unit is the side of a square in drawings.
const unit = mat.Space

// An edge is one side of a square, between two corners of the grid.
type edge struct{ from, to grid.Cell }

func edgeOf(c grid.Cell, side crawl.Side) edge {
	switch side {
	case crawl.East:
		c.X++
	case crawl.South:
		c.Y++
	default:
	}
	if side <= crawl.West {
		return edge{c, crawl.South.Of(c)}
	}
	return edge{c, crawl.East.Of(c)}
}

func (e edge) upright() bool { return e.from.X == e.to.X }

// place is the transform that centres a level drawing on the edge.
func (e edge) place() string {
	at := ui.At(float64(e.from.X+e.to.X)*unit/2, float64(e.from.Y+e.to.Y)*unit/2)
	if e.upright() {
		return at + " rotate(90)"
	}
	return at
}

// A plan is the explored dungeon as floor and walls, which the map and both
// exports draw.
type plan struct {
	*crawl.View
	area     map[grid.Cell]*crawl.AreaView
	walls    []edge // with a gap at each door
	min, max grid.Cell
}

func planOf(v *crawl.View) *plan {
	p := &plan{View: v, area: map[grid.Cell]*crawl.AreaView{}}
	var all []grid.Cell
	for i := range v.Areas {
		for _, c := range v.Areas[i].Cells {
			p.area[c], all = &v.Areas[i], append(all, c)
		}
	}
	p.min, p.max = bounds(all)
	drawn := map[edge]bool{}
	for _, d := range v.Doors {
		drawn[edgeOf(d.At, d.Side)] = true
	}
	for _, c := range all {
		for side := range crawl.North + 1 {
			if e := edgeOf(c, side); p.area[side.Of(c)] != p.area[c] && !drawn[e] {
				drawn[e], p.walls = true, append(p.walls, e)
			}
		}
	}
	return p
}

// bounds is the corners around some squares, with a margin of one.
func bounds(cells []grid.Cell) (low, high grid.Cell) {
	for i, c := range cells {
		if i == 0 {
			low, high = c, c
		}
		low, high = grid.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}, grid.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	return grid.Cell{X: low.X - 1, Y: low.Y - 1}, grid.Cell{X: high.X + 2, Y: high.Y + 2}
}

func boxOf(low, high grid.Cell) mat.Box {
	return mat.Box{X: float64(low.X * unit), Y: float64(low.Y * unit), Width: float64((high.X - low.X) * unit), Height: float64((high.Y - low.Y) * unit)}
}

func spaceOf(c grid.Cell) mat.Box { return boxOf(c, grid.Cell{X: c.X + 1, Y: c.Y + 1}) }

func centre(c grid.Cell) (x, y float64) {
	return (float64(c.X) + 0.5) * unit, (float64(c.Y) + 0.5) * unit
}

func middle(c grid.Cell) string { return ui.At(centre(c)) }

// The map's own colours, as it is underground whatever the page's theme.
const (
	darkness = "#121118"
	mortar   = "#3b342e"
	masonry  = "#1d1916"
	coping   = "#877d70"
	timber   = "#9a5c28"
	brass    = "#f0c450"
	leaves   = "#2c6136"
)

// shade is the colour of a flagstone or a patch of grass, varied so that the floor has a grain.
func shade(a *crawl.AreaView, c grid.Cell) string {
	shades := [3]string{"#847b6d", "#7a7266", "#8f8574"}
	switch {
	case a.Zone:
		shades = [3]string{"#5f7d45", "#587540", "#66844a"}
	case a.Daylit:
		shades = [3]string{"#cdbf8c", "#c4b582", "#d4c796"}
	}
	return shades[(c.X*c.X*7+c.Y*c.Y*13+c.X*c.Y*5+c.X)%11%3]
}

// A patch is the squares of one shade, as a path.
type patch struct{ fill, path string }

func floorOf(a *crawl.AreaView) []patch {
	var patches []patch
	for _, c := range a.Cells {
		at := slices.IndexFunc(patches, func(p patch) bool { return p.fill == shade(a, c) })
		if at < 0 {
			at, patches = len(patches), append(patches, patch{fill: shade(a, c)})
		}
		patches[at].path += fmt.Sprintf("M%d %dh%dv%[3]dh-%[3]dz", c.X*unit, c.Y*unit, unit)
	}
	return patches
}

func (p *plan) wallPath() string {
	var path strings.Builder
	for _, e := range p.walls {
		fmt.Fprintf(&path, "M%d %dL%d %d", e.from.X*unit, e.from.Y*unit, e.to.X*unit, e.to.Y*unit)
	}
	return path.String()
}

// beckons reports whether a door leads into the dark.
func (p *plan) beckons(d crawl.Door) bool { return !d.Sealed && p.area[d.Side.Of(d.At)] == nil }

// leaf is where a closed door is drawn: a little way into the dark, clear of whoever stands at it.
func (p *plan) leaf(d crawl.Door) string {
	x, y := centre(d.At)
	toX, toY := centre(d.Side.Of(d.At))
	way := 0.5
	if p.area[d.Side.Of(d.At)] == nil {
		way = 0.85
	}
	return ui.At(x+(toX-x)*way, y+(toY-y)*way)
}

// torches are the corners that hold one, about every fifth along a wall.
func (p *plan) torches() (places []string) {
	for _, e := range p.walls {
		if at := ui.At(float64(e.from.X*unit), float64(e.from.Y*unit)); (e.from.X+2*e.from.Y)%5 == 0 && !slices.Contains(places, at) {
			places = append(places, at)
		}
	}
	return places
}
