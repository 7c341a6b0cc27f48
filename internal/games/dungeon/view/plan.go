package view

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"houserules/internal/base/grid"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
	"houserules/internal/ui/mat"
)

// square is the side of one square, in the map's units.
const square = mat.Space

// sheet is the parchment that the map is drawn on.
var sheet = mat.Box{Width: board.Width * square, Height: board.Height * square}.Grown(1.5 * square)

// A plan is the paths that draw the board, which never changes.
type plan struct {
	floors, bleeds               [board.Levels + 1]string
	edge, hatching, walls, doors string
}

// A pen draws lines that waver as a hand's do, the same way every time.
type pen struct{ *rand.Rand }

// line goes on from the last point, bowed by no more than a tremor.
func (p pen) line(dx, dy, tremor float64) string {
	waver := func() float64 { return tremor * (2*p.Float64() - 1) }
	return fmt.Sprintf("q%.0f %.0f %v %v", dx/2+waver(), dy/2+waver(), dx, dy)
}

// around outlines a box in strokes of half a square.
func (p pen) around(box mat.Box, tremor float64) string {
	const stroke = square / 2
	var path strings.Builder
	fmt.Fprintf(&path, "M%v %v", box.X, box.Y)
	for _, side := range [][3]float64{{box.Width, stroke, 0}, {box.Height, 0, stroke}, {box.Width, -stroke, 0}, {box.Height, 0, -stroke}} {
		for range int(side[0] / stroke) {
			path.WriteString(p.line(side[1], side[2], tremor))
		}
	}
	return path.String() + "z"
}

func outline(box mat.Box) string {
	return fmt.Sprintf("M%v %vh%vv%vh-%[3]vz", box.X, box.Y, box.Width, box.Height)
}

// blot is a wash that has spread from a box. It is filled, since wide strokes are slow to pan.
func blot(box mat.Box, spread int) string {
	return fmt.Sprintf("M%v %vm0-%[5]dh%[3]vq%[5]d 0 %[5]d %[5]dv%[4]vq0 %[5]d-%[5]d %[5]dh-%[3]vq-%[5]d 0-%[5]d-%[5]dv-%[4]vq0-%[5]d %[5]d-%[5]dz", box.X, box.Y, box.Width, box.Height, spread)
}

var floorPlan = sync.OnceValue(func() *plan {
	b, hand := board.Get(), pen{rand.New(rand.NewPCG(1, 2))} //nolint:gosec // it is only a picture
	p := &plan{edge: hand.around(sheet, 6), walls: hand.walls(b)}
	for space := range board.Space(board.Spaces) {
		box, level := boxOf(space), b.Areas[space].Level
		p.floors[level] += outline(box)
		p.hatching += outline(box.Grown(float64(10 + hand.IntN(7))))
		if space < board.Sites || space%2 == 0 {
			p.bleeds[level] += blot(box, 26+hand.IntN(14))
		}
	}
	for _, door := range b.Doors {
		if x, y := threshold(door); door.Secret == 0 && door.Squares[0].X == door.Squares[1].X {
			p.doors += fmt.Sprintf("M%v %vh24v10h-24z", x-12, y-5)
		} else if door.Secret == 0 {
			p.doors += fmt.Sprintf("M%v %vh10v24h-10z", x-5, y-12)
		}
	}
	return p
})

// walls stand between any two spaces but those that open straight onto each other.
func (p pen) walls(b *board.Board) string {
	walled := func(here, there board.Space) bool {
		if here == there || here == board.Nowhere || there == board.Nowhere {
			return here != there
		}
		exit, joined := b.Between(here, there)
		return !joined || exit.Secret != 0 || here.IsRoom() || there.IsRoom()
	}
	var path strings.Builder
	for y := range board.Height + 1 {
		for x := range board.Width + 1 {
			here := b.At(grid.Cell{X: x, Y: y})
			if walled(here, b.At(grid.Cell{X: x, Y: y - 1})) {
				fmt.Fprintf(&path, "M%d %d%s", x*square, y*square, p.line(square, 0, 2.4))
			}
			if walled(here, b.At(grid.Cell{X: x - 1, Y: y})) {
				fmt.Fprintf(&path, "M%d %d%s", x*square, y*square, p.line(0, square, 2.4))
			}
		}
	}
	return path.String()
}

func boxOf(space board.Space) mat.Box {
	a := &board.Get().Areas[space]
	return mat.Box{X: float64(a.Corner.X * square), Y: float64(a.Corner.Y * square), Width: float64(a.Width * square), Height: float64(a.Height * square)}
}

func centre(space board.Space) (x, y float64) {
	box := boxOf(space)
	return box.X + box.Width/2, box.Y + box.Height/2
}

// beside is the transform to a point near the middle of a space.
func beside(space board.Space, dx, dy float64) string {
	x, y := centre(space)
	return ui.At(x+dx, y+dy)
}

func threshold(door board.Door) (x, y float64) {
	a, b := door.Squares[0], door.Squares[1]
	return float64((a.X + b.X + 1) * square / 2), float64((a.Y + b.Y + 1) * square / 2)
}

// standing is where a hero's token goes: clear of the monster, and of others in a chamber.
func (s scene) standing(seat int) (x, y float64) {
	at, place, crowd := s.v.Heroes[seat].At, 0.0, 0.0
	for other, h := range s.v.Heroes {
		if h.At == at {
			if crowd++; other < seat {
				place++
			}
		}
	}
	switch x, y = centre(at); {
	case at.IsChamber():
		gap := math.Min(40, (boxOf(at).Width-44)/math.Max(1, crowd-1))
		return x + (place-(crowd-1)/2)*gap, y + boxOf(at).Height/2 - 22
	case s.lair(at) != nil && at.IsRoom():
		return x - 19, y + 19
	}
	return x, y
}

// lurking is where a monster's token goes, clear of the heroes'.
func lurking(space board.Space) (x, y float64) {
	if x, y = centre(space); space.IsChamber() {
		return x, y - 6
	}
	return x + 15, y - 15
}

// signpost is where a room's odds go: at its foot, or beside the monster if heroes stand there.
func (s scene) signpost(space board.Space) (x, y float64) {
	x, y = centre(space)
	for _, h := range s.v.Heroes {
		if h.At == space && space.IsChamber() {
			return x - 48, y + 9
		}
	}
	return x, y + boxOf(space).Height/2 + 13
}

// frame follows the hero whose turn it is, with the nearest rooms in reach, and then the rest of their reach.
func (s scene) frame(label string, targets []target) mat.Frame {
	x, y := s.standing(int(s.v.Up))
	hero := mat.Around(x, y, 1)
	var rooms []mat.Box
	reach := hero
	for _, t := range targets {
		if t.class == "enter" {
			rooms = append(rooms, boxOf(t.space))
		}
		if t.class != "idle" {
			reach = reach.With(boxOf(t.space))
		}
	}
	if s.v.Foe != nil {
		rooms = []mat.Box{boxOf(s.v.Foe.Space)}
	}
	return mat.Frame{Label: label, Whole: sheet.Grown(square / 4), Focus: mat.Action(mat.Action(hero, rooms...), reach)}
}
