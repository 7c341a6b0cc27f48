// Package board is the dungeon's map: an original one, drawn to the
// proportions of the published board.
package board

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/grid"
)

//go:embed board.txt
var drawn string

// The size of the board.
const (
	Width    = 51
	Height   = 37
	Levels   = 6
	Chambers = 13            // spaces below this are chambers, the Great Hall first
	Sites    = Chambers + 80 // and those from there to this are rooms
	Spaces   = Sites + 315   // the rest are squares of corridor
)

// A Space is a room, a chamber or one square of corridor.
type Space int16

// Spaces with names of their own.
const (
	Nowhere Space = -1
	Hall    Space = 0
)

// IsChamber is true of the Great Hall too.
func (s Space) IsChamber() bool { return s < Chambers }

// IsRoom reports whether the space holds one monster and one treasure.
func (s Space) IsRoom() bool { return Chambers <= s && s < Sites }

// Doors is a set of secret doors.
type Doors uint32

// AllDoors is every secret door.
const AllDoors = ^Doors(0)

// An Exit leads from one space to the next.
type Exit struct {
	To     Space
	Secret Doors // the secret door on the way, if there is one
}

// An Area is a space's place on the board.
type Area struct {
	Name          string // chambers have one
	Level         int
	Corner        grid.Cell
	Width, Height int
	Exits         []Exit
}

// A Door stands between two squares.
type Door struct {
	Squares [2]grid.Cell
	Spaces  [2]Space
	Secret  Doors // empty for an ordinary door
}

// A Board never changes once it is read.
type Board struct {
	Areas   []Area // by Space
	Doors   []Door
	Secrets []Door // those of Doors that are secret, in the order of their bits

	squares map[grid.Cell]Space
}

// Get returns the board.
var Get = sync.OnceValue(func() *Board {
	b := &Board{squares: map[grid.Cell]Space{}}
	for line := range strings.Lines(drawn) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			b.read(fields[0], fields[1:])
		}
	}
	for s := Space(Sites); s < Spaces; s++ {
		at := b.Areas[s].Corner
		for _, beside := range []grid.Cell{{X: at.X, Y: at.Y - 1}, {X: at.X + 1, Y: at.Y}, {X: at.X, Y: at.Y + 1}, {X: at.X - 1, Y: at.Y}} {
			if next := b.At(beside); next != Nowhere && !next.IsRoom() {
				b.join(s, next, 0)
			}
		}
	}
	return b
})

// At is the space that covers a square, or Nowhere for solid rock.
func (b *Board) At(square grid.Cell) Space {
	if s, ok := b.squares[square]; ok {
		return s
	}
	return Nowhere
}

// Between finds the exit from one space to another.
func (b *Board) Between(from, to Space) (Exit, bool) {
	for _, exit := range b.Areas[from].Exits {
		if exit.To == to {
			return exit, true
		}
	}
	return Exit{}, false
}

func (b *Board) read(kind string, fields []string) {
	if kind == "door" || kind == "secret" {
		b.hang(square(fields[0]), square(fields[1]), kind == "secret")
		return
	}
	var area Area
	scan(fields[0], "%d", &area.Level)
	if kind == "corridor" {
		b.dig(area.Level, fields[1:])
		return
	}
	area.Corner, area.Name = square(fields[1]), strings.Join(fields[3:], " ")
	scan(fields[2], "%dx%d", &area.Width, &area.Height)
	b.add(area)
}

func (b *Board) add(area Area) {
	for y := range area.Height {
		for x := range area.Width {
			b.squares[grid.Cell{X: area.Corner.X + x, Y: area.Corner.Y + y}] = Space(len(b.Areas))
		}
	}
	b.Areas = append(b.Areas, area)
}

func (b *Board) dig(level int, turns []string) {
	for i := 1; i < len(turns); i++ {
		from, to := square(turns[i-1]), square(turns[i])
		for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
			for x := min(from.X, to.X); x <= max(from.X, to.X); x++ {
				if at := (grid.Cell{X: x, Y: y}); b.At(at) == Nowhere {
					b.add(Area{Level: level, Corner: at, Width: 1, Height: 1})
				}
			}
		}
	}
}

func (b *Board) hang(here, there grid.Cell, secret bool) {
	door := Door{Squares: [2]grid.Cell{here, there}, Spaces: [2]Space{b.At(here), b.At(there)}}
	if secret {
		door.Secret = 1 << len(b.Secrets)
		b.Secrets = append(b.Secrets, door)
	}
	b.Doors = append(b.Doors, door)
	b.join(door.Spaces[0], door.Spaces[1], door.Secret)
}

func (b *Board) join(here, there Space, secret Doors) {
	if _, joined := b.Between(here, there); !joined {
		b.Areas[here].Exits = append(b.Areas[here].Exits, Exit{there, secret})
		b.Areas[there].Exits = append(b.Areas[there].Exits, Exit{here, secret})
	}
}

func square(text string) (c grid.Cell) {
	scan(text, "%d,%d", &c.X, &c.Y)
	return c
}

func scan(text, format string, into ...any) {
	if _, err := fmt.Sscanf(text, format, into...); err != nil {
		panic(fmt.Sprintf("board.txt: %q: %v", text, err))
	}
}

// Unreached is the cost of a space that there is no way to.
const Unreached = 255

// Costs is the least cost of going from one space to each of the others.
type Costs [Spaces]uint8

// Measure fills in the costs from a space. The price of an exit is at least 1,
// and Unreached bars it.
func (b *Board) Measure(costs *Costs, from Space, price func(from Space, exit Exit) int) {
	for i := range costs {
		costs[i] = Unreached
	}
	costs[from] = 0
	var ring [Spaces]Space // a queue, in which no space waits twice
	var waiting [Spaces]bool
	ring[0] = from
	for head, tail := 0, 1; head != tail; head = (head + 1) % Spaces {
		at := ring[head]
		waiting[at] = false
		for _, exit := range b.Areas[at].Exits {
			cost := int(costs[at]) + price(at, exit)
			if cost >= int(costs[exit.To]) {
				continue
			}
			costs[exit.To] = uint8(cost)
			if !waiting[exit.To] {
				ring[tail], tail, waiting[exit.To] = exit.To, (tail+1)%Spaces, true
			}
		}
	}
}

// Rooms is the range of a level's rooms.
func (b *Board) Rooms(level int) (first, end Space) {
	rooms := b.Areas[Chambers:Sites]
	from, _ := slices.BinarySearchFunc(rooms, level, func(a Area, level int) int { return a.Level - level })
	to, _ := slices.BinarySearchFunc(rooms, level+1, func(a Area, level int) int { return a.Level - level })
	return Space(Chambers + from), Space(Chambers + to)
}
