package view

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"houserules/internal/base/grid"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
	"houserules/internal/ui/mat"
)

// square is the side of one square, in the map's units.
const square = 40

// A plan is the paths that draw the board, which never changes.
type plan struct {
	corridors, rooms [board.Levels + 1]string
	floor, walls     string
	pillars, doors   string
}

var floorPlan = sync.OnceValue(func() *plan {
	b, p := board.Get(), new(plan)
	var floor, pillars, doors strings.Builder
	for space := range board.Space(board.Spaces) {
		level, box := b.Areas[space].Level, boxOf(space)
		shape := fmt.Sprintf("M%v %vh%vv%vh-%vz", box.X, box.Y, box.Width, box.Height, box.Width)
		floor.WriteString(shape)
		if space < board.Sites {
			p.rooms[level] += shape
		} else {
			p.corridors[level] += shape
		}
		for corner := range 4 {
			if space.IsChamber() {
				fmt.Fprintf(&pillars, "M%v %vh0", box.X+16+float64(corner%2)*(box.Width-32), box.Y+16+float64(corner/2)*(box.Height-32))
			}
		}
	}
	for _, door := range b.Doors {
		if x, y := threshold(door); door.Secret == 0 && door.Squares[0].X == door.Squares[1].X {
			fmt.Fprintf(&doors, "M%v %vh26v10h-26z", x-13, y-5)
		} else if door.Secret == 0 {
			fmt.Fprintf(&doors, "M%v %vh10v26h-10z", x-5, y-13)
		}
	}
	p.floor, p.walls, p.pillars, p.doors = floor.String(), walls(b), pillars.String(), doors.String()
	return p
})

// walls stand between any two spaces but those that open straight onto each other.
func walls(b *board.Board) string {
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
				fmt.Fprintf(&path, "M%d %dh%d", x*square, y*square, square)
			}
			if walled(here, b.At(grid.Cell{X: x - 1, Y: y})) {
				fmt.Fprintf(&path, "M%d %dv%d", x*square, y*square, square)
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
		return x + (place-(crowd-1)/2)*gap, y + boxOf(at).Height/2 - 26
	case at.IsRoom() && s.lair(at) != nil:
		return x - 20, y + 19
	}
	return x, y
}

func (s scene) frame(label string) mat.Frame {
	const margin, near = square, 3.5 * square
	x, y := centre(s.v.Heroes[s.v.Up].At)
	return mat.Frame{
		Label: label,
		Whole: mat.Box{X: -margin, Y: -margin, Width: board.Width*square + 2*margin, Height: board.Height*square + 2*margin},
		Focus: mat.Box{X: x - near, Y: y - 1.5*near, Width: 2 * near, Height: 3 * near},
	}
}
