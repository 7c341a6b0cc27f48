package view

import (
	"math"
	"slices"
	"strings"

	"houserules/internal/base/grid"
	"houserules/internal/games/hosts"
	"houserules/internal/games/hosts/plan"
	"houserules/internal/ui"
	"houserules/internal/ui/icon"
	"houserules/internal/ui/mat"
)

// space is the width of a cell in the map's own units, and margin the room for its labels.
const (
	space  = 40.0
	margin = 16.0
)

func xy(p grid.Point) string { return ui.N(p.X*space) + " " + ui.N(p.Y*space) }

func moveTo(p grid.Point) string { return ui.At(p.X*space, p.Y*space) }

// polygon is a closed path.
func polygon(points []grid.Point) string {
	var d strings.Builder
	for i, p := range points {
		d.WriteString([]string{"M", "L"}[min(i, 1)] + xy(p))
	}
	return d.String() + "z"
}

// tile is the outline of a cell, as a path that starts from its centre.
func tile(g grid.Grid) string {
	var d strings.Builder
	var last grid.Point
	for i, corner := range g.Corners() {
		d.WriteString([]string{"m", "l"}[min(i, 1)] + xy(corner.Plus(last, -1)))
		last = corner
	}
	return d.String() + "z"
}

// stamp draws a path that starts from a cell's centre on each of some cells.
// One long path is far lighter than an element for each.
func stamp(g grid.Grid, path string, cells ...grid.Cell) string {
	var d strings.Builder
	for _, c := range cells {
		d.WriteString("M" + xy(g.Centre(c)) + path)
	}
	return d.String()
}

// A layer is all of one kind of terrain.
type layer struct{ class, ground, marks string }

var terrainArt = map[plan.Terrain]struct{ class, marks string }{
	plan.Open:       {"open", ""},
	plan.Difficult:  {"rough", "m-13-3l2-6 2 6 3-5m7 18l2-6 2 6 3-5m-1-15l2-5 2 5"},
	plan.Water:      {"water", "m-13-6q3-4 6 0t6 0m1 14q3-4 6 0t6 0"},
	plan.Blocking:   {"rock", "m-15 12l8-19 6 8 6-14 11 25z"},
	plan.HalfCover:  {"wood", "m-16 5l7-18 7 18h-5v4h-4v-4zm14 7l8-21 8 21h-6v4h-4v-4z"},
	plan.HeavyCover: {"wall", "m-17 8v-15h7v5h6v-5h8v5h6v-5h7v15z"},
}

func layers(m *hosts.MapView) []layer {
	var all []layer
	for _, terrain := range plan.Terrains()[1:] {
		var cells []grid.Cell
		for i, ground := range []byte(m.Terrain) {
			if plan.Terrain(ground) == terrain {
				cells = append(cells, m.Cell(i))
			}
		}
		if art := terrainArt[terrain]; len(cells) > 0 {
			all = append(all, layer{art.class, stamp(m.Grid, tile(m.Grid), cells...), stamp(m.Grid, art.marks, cells...)})
		}
	}
	return all
}

// lattice is a pattern of the lines between cells, and the height at which it repeats.
func lattice(g grid.Grid) (path string, height float64) {
	var cells []grid.Cell
	for i := range 12 {
		cells = append(cells, grid.Cell{X: i%3 - 1, Y: i/3 - 1})
	}
	return stamp(g, tile(g), cells...), space * (g.Centre(grid.Cell{Y: 2}).Y - g.Centre(grid.Cell{}).Y)
}

func outline(s grid.Shape) string {
	if s.Sides > 0 {
		return polygon(s.Points[:s.Sides])
	}
	// An area far smaller than a space must still be seen.
	r := max(s.Radius, 0.12)
	radius := ui.N(r * space)
	return "M" + xy(s.Points[0].Plus(grid.Point{Y: -1}, r)) + "a" + radius + " " + radius + " 0 1 0 .1 0z"
}

// frame opens the map on the piece that must decide.
func frame(v *hosts.View) mat.Frame {
	extent := v.Map.Extent()
	f := mat.Frame{Label: v.Title}
	f.Whole = mat.Box{X: -margin, Y: -margin, Width: extent.X*space + 2*margin, Height: extent.Y*space + 2*margin}
	if f.Focus = f.Whole; v.Actor != none {
		f.Focus = around(focus(v), 4)
	}
	return f
}

// frame also follows what the viewer has picked, perhaps from a list.
func (s *scene) frame() mat.Frame {
	f := frame(s.v)
	switch {
	case s.picked != none && s.v.Pieces[s.picked].OnField():
		f.Focus = around(s.v.Map.Centre(s.v.Pieces[s.picked].At), 0.5)
	case s.aim != nil:
		f.Focus = around(s.v.Map.Centre(s.v.Map.Cell(int(s.aim.Move.Target))), 1)
	}
	return f
}

func around(at grid.Point, spaces float64) mat.Box {
	return mat.Box{X: (at.X - spaces) * space, Y: (at.Y - spaces) * space, Width: 2 * spaces * space, Height: 2 * spaces * space}
}

// focus is where the deciding player needs to look: at the nearest place that
// an area can go, or else from the piece a little way towards the enemy.
func focus(v *hosts.View) grid.Point {
	const lead = 3
	actor := &v.Pieces[v.Actor]
	var places []grid.Cell
	for _, aim := range v.Aims {
		places = append(places, v.Map.Cell(int(aim.Move.Target)))
	}
	for i := range v.Pieces {
		if p := &v.Pieces[i]; len(v.Aims) == 0 && p.Side != actor.Side && p.Fate == hosts.Fighting {
			places = append(places, p.At)
		}
	}
	from := v.Map.Centre(actor.At)
	if len(places) == 0 {
		return from
	}
	nearest := slices.MinFunc(places, func(a, b grid.Cell) int { return v.Map.Distance(actor.At, a) - v.Map.Distance(actor.At, b) })
	if len(v.Aims) > 0 {
		return v.Map.Centre(nearest)
	}
	return from.Plus(from.Towards(v.Map.Centre(nearest)), min(lead, float64(v.Map.Distance(actor.At, nearest))/2))
}

// A token is where a piece is drawn, and how large.
type token struct {
	*hosts.PieceView
	index int
	at    grid.Point
	scale float64
}

// tokens lays out the pieces, units first. Individuals who share a space take its corners.
func tokens(v *hosts.View) []token {
	var units, individuals []token
	for i := range v.Pieces {
		if p := &v.Pieces[i]; p.OnField() && p.Unit {
			scale := float64(p.Width)
			if v.Map.Hexes {
				scale = 0.15 + scale*0.75
			}
			units = append(units, token{p, i, v.Map.Middle(p.Footprint()), scale})
		}
	}
	corners := []grid.Point{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 0.4}, {X: 1, Y: 0.4}}
	crowd := map[grid.Cell]int{}
	for i := range v.Pieces {
		p := &v.Pieces[i]
		if !p.OnField() || p.Unit {
			continue
		}
		t := token{p, i, v.Map.Centre(p.At), 0.9}
		under := slices.IndexFunc(units, func(u token) bool { return v.Map.Gap(u.Footprint(), p.Footprint()) == 0 })
		switch {
		case p.Appointed():
			t.at, t.scale = units[under].at.Plus(corners[0], units[under].scale*0.42), 0.5
		case under >= 0 || crowd[p.At] > 0:
			crowd[p.At]++
			t.at, t.scale = t.at.Plus(corners[crowd[p.At]%len(corners)], 0.36), 0.58
		default:
			crowd[p.At]++
		}
		individuals = append(individuals, t)
	}
	return append(units, individuals...)
}

// shapes tell the sides apart, and units from individuals.
var shapes = map[bool][2]mat.Shape{true: {mat.Tile, mat.Octagon}, false: {mat.Disc, mat.Shield}}

func (t token) look() mat.Token {
	look := mat.Token{
		ID: "lh-piece-" + number(t.index), Name: t.Name, Shape: shapes[t.Unit][t.Side], X: t.at.X * space, Y: t.at.Y * space, Scale: t.scale,
		Portrait: ui.Portrait{Side: t.Side, Icon: icon.Creature(t.Creature, t.Type)}, Conditions: t.Conditions.Names(), Down: status(t.PieceView) != "",
	}
	if look.Health, look.Most = health(t.PieceView); look.Down {
		look.Conditions = slices.Insert(look.Conditions, 0, status(t.PieceView))
	}
	return look
}

// forecast fits odds on a token: the losses to expect, or else the chance of a condition.
func forecast(o hosts.Odds) (icon.Name, string) {
	about := func(x float64) string { return mat.Short(int(math.Round(x))) }
	switch {
	case o.Healing > 0:
		return "", "+" + about(o.Healing)
	case o.Kills >= 1:
		return icon.Things.Of("kills"), about(o.Kills)
	case o.Damage > 0:
		return "", about(o.Damage) + " hp"
	default:
		return "", ui.Percent(o.Grips)
	}
}
