package board

import (
	"slices"
	"testing"
)

func costs(price func(Space, Exit) int) *Costs {
	c := new(Costs)
	Get().Measure(c, Hall, price)
	return c
}

func barred(closed bool) int {
	if closed {
		return Unreached
	}
	return 1
}

func TestLevelsMatchThePublishedBoard(t *testing.T) {
	b, open := Get(), costs(func(Space, Exit) int { return 1 })
	for i, want := range []struct{ rooms, chambers, median int }{{9, 1, 6}, {9, 2, 13}, {16, 2, 20}, {18, 2, 17}, {16, 4, 28}, {12, 2, 21}} {
		level, chambers := i+1, 0
		for _, area := range b.Areas[:Chambers] {
			if area.Level == level && area.Name != "" {
				chambers++
			}
		}
		first, end := b.Rooms(level)
		steps := slices.Sorted(slices.Values(open[first:end]))
		median := float64(steps[len(steps)/2]+steps[(len(steps)-1)/2]) / 2
		if off := median - float64(want.median); len(steps) != want.rooms || chambers != want.chambers || off < -3 || off > 3 {
			t.Errorf("level %d has %d rooms and %d chambers, at a median of %v steps: want %+v", level, len(steps), chambers, median, want)
		}
	}
	if at := slices.Index(open[:], Unreached); at >= 0 {
		t.Errorf("there is no way to space %d", at)
	}
}

func TestCorridorsAndSecretDoors(t *testing.T) {
	b := Get()
	if corridors := len(b.Areas) - Sites; len(b.Areas) != Spaces || corridors < 300 || corridors > 360 {
		t.Errorf("%d squares of corridor", corridors)
	}
	if n := len(b.Secrets); n < 20 || n > 28 {
		t.Errorf("%d secret doors", n)
	}
	shut, hidden := costs(func(_ Space, e Exit) int { return barred(e.Secret != 0) }), 0
	for _, cost := range shut[Chambers:Sites] {
		if cost == Unreached {
			hidden++
		}
	}
	if hidden < 15 || hidden > 23 {
		t.Errorf("%d rooms need a secret door", hidden)
	}
}

func TestDeepRoomsLieBehindTollGates(t *testing.T) {
	free := costs(func(from Space, _ Exit) int { return barred(from != Hall && from < Sites) })
	first, _ := Get().Rooms(5)
	for room := first; room < Sites; room++ {
		if free[room] != Unreached {
			t.Errorf("room %d can be reached by corridors alone", room)
		}
	}
}

func TestTheDrawingIsSound(t *testing.T) {
	b, squares := Get(), 0
	for _, area := range b.Areas {
		squares += area.Width * area.Height
	}
	if squares != len(b.squares) {
		t.Errorf("%d squares belong to two spaces", squares-len(b.squares))
	}
	for _, door := range b.Doors {
		dx, dy := door.Squares[0].X-door.Squares[1].X, door.Squares[0].Y-door.Squares[1].Y
		if dx*dx+dy*dy != 1 || door.Spaces[0] == door.Spaces[1] {
			t.Errorf("the door %+v is not in a wall", door)
		}
	}
	if exits := len(b.Areas[Hall].Exits); exits != 4 {
		t.Errorf("the Great Hall has %d exits", exits)
	}
}
