package view

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strconv"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
	"houserules/internal/games/crawl"
)

func mapless(view any) bool { return view.(*crawl.View).Companion }

func writeSVG(w io.Writer, view any, _ []game.Entry) error {
	return picture(planOf(view.(*crawl.View))).Render(context.Background(), w)
}

const pixelsPerSquare = 70

// A point is in squares, from the top left of the exported map.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type portal struct {
	Position     point    `json:"position"`
	Bounds       [2]point `json:"bounds"`
	Rotation     float64  `json:"rotation"`
	Closed       bool     `json:"closed"`
	Freestanding bool     `json:"freestanding"`
}

// vtt is a Universal VTT file.
type vtt struct {
	Format     float64 `json:"format"`
	Resolution struct {
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
		Pixels int   `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls       [][]point  `json:"line_of_sight"`
	Objects     [][]point  `json:"objects_line_of_sight"`
	Portals     []portal   `json:"portals"`
	Lights      []struct{} `json:"lights"`
	Environment struct {
		Baked   bool   `json:"baked_lighting"`
		Ambient string `json:"ambient_light"`
	} `json:"environment"`
	Image []byte `json:"image"`
}

func (p *plan) point(c grid.Cell) point { return point{float64(c.X - p.min.X), float64(c.Y - p.min.Y)} }

func writeVTT(w io.Writer, view any, _ []game.Entry) error {
	p := planOf(view.(*crawl.View))
	file := vtt{Format: 0.3, Objects: [][]point{}, Lights: []struct{}{}}
	file.Resolution.Size, file.Resolution.Pixels = p.point(p.max), pixelsPerSquare
	file.Environment.Baked, file.Environment.Ambient = true, "ffffffff"
	for _, e := range p.walls {
		file.Walls = append(file.Walls, []point{p.point(e.from), p.point(e.to)})
	}
	for _, d := range p.Doors {
		e := edgeOf(d.At, d.Side)
		a, b := p.point(e.from), p.point(e.to)
		file.Portals = append(file.Portals, portal{
			Position: point{(a.X + b.X) / 2, (a.Y + b.Y) / 2}, Bounds: [2]point{a, b}, Rotation: math.Atan2(b.Y-a.Y, b.X-a.X),
			Closed: true, // even if opened: importers take any other portal for a window, which nobody can pass
		})
	}
	for _, t := range p.Things {
		if at := p.point(t.At); t.Kind >= crawl.Pillar {
			left, top, right, bottom := at.X+0.15, at.Y+0.15, at.X+0.85, at.Y+0.85
			file.Objects = append(file.Objects, []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}})
		}
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, p.paint()); err != nil {
		return err
	}
	file.Image = encoded.Bytes()
	return json.NewEncoder(w).Encode(file)
}

// paint is a plain picture of the map, for a virtual tabletop to put its own tokens on.
func (p *plan) paint() image.Image {
	pixel := func(c grid.Cell) image.Point { return image.Pt(c.X-p.min.X, c.Y-p.min.Y).Mul(pixelsPerSquare) }
	canvas := image.NewRGBA(image.Rectangle{Max: pixel(p.max)})
	fill := func(from, to grid.Cell, inset int, hex string) {
		rgb, _ := strconv.ParseUint(hex[1:], 16, 32) // the colours are constants
		ink := image.NewUniform(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
		draw.Draw(canvas, image.Rectangle{pixel(from), pixel(to)}.Inset(inset), ink, image.Point{}, draw.Src)
	}
	square := func(c grid.Cell, inset int, hex string) { fill(c, grid.Cell{X: c.X + 1, Y: c.Y + 1}, inset, hex) }
	fill(p.min, p.max, 0, darkness)
	for c, a := range p.area {
		square(c, 0, mortar)
		square(c, 1, shade(a, c))
	}
	for _, t := range p.Things {
		square(t.At, 10, masonry)
		square(t.At, 13, map[crawl.ThingKind]string{crawl.FoundTrap: "#a82a22", crawl.Chest: timber, crawl.Relic: brass, crawl.Pillar: coping, crawl.Tree: leaves}[t.Kind])
	}
	for _, d := range p.Doors {
		e := edgeOf(d.At, d.Side)
		fill(e.from, e.to, -6, timber)
	}
	for _, e := range p.walls {
		fill(e.from, e.to, -6, masonry)
	}
	return canvas
}
