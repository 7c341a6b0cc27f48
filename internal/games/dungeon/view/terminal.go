package view

import (
	"fmt"
	"strings"

	"houserules/internal/base/grid"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/dungeon/board"
)

func terminal(v *dungeon.View) string {
	var out strings.Builder
	if text := aim(v); !text.IsZero() {
		fmt.Fprintln(&out, text.English())
	}
	sketch(&out, v)
	for _, h := range v.Heroes {
		fmt.Fprintf(&out, "%s, in %s: %s of %d%s\n", h.Name, dungeon.SpaceName(h.At).English(), wealth(h.Hoard).English(), h.Goal, kit(h))
	}
	for i := range v.Lairs {
		if l := &v.Lairs[i]; occupied(l) {
			fmt.Fprintf(&out, "In %s: %s\n", dungeon.SpaceName(l.Space).English(), contents(l))
		}
	}
	if v.Hunter != nil {
		fmt.Fprintf(&out, "The hunter, in %s: %s\n", dungeon.SpaceName(v.Hunter.Space).English(), contents(v.Hunter))
	}
	return out.String()
}

// sketch draws the spaces around the hero who is up, each by its number.
func sketch(out *strings.Builder, v *dungeon.View) {
	const across, down = 9, 6
	b := board.Get()
	here := b.Areas[v.Heroes[v.Up].At]
	for y := here.Corner.Y + here.Height/2 - down; y <= here.Corner.Y+here.Height/2+down; y++ {
		var row strings.Builder
		for x := here.Corner.X + here.Width/2 - across; x <= here.Corner.X+here.Width/2+across; x++ {
			fmt.Fprintf(&row, "%4s", mark(v, grid.Cell{X: x, Y: y}))
		}
		if line := strings.TrimRight(row.String(), " "); line != "" {
			fmt.Fprintln(out, line)
		}
	}
}

func mark(v *dungeon.View, at grid.Cell) string {
	space := board.Get().At(at)
	if space == board.Nowhere {
		return ""
	}
	area := &board.Get().Areas[space]
	if at == (grid.Cell{X: area.Corner.X + area.Width/2, Y: area.Corner.Y + area.Height/2}) {
		for seat := range v.Heroes {
			if h := v.Heroes[(int(v.Up)+seat)%len(v.Heroes)]; h.At == space {
				return "@" + h.Name[:1]
			}
		}
	}
	switch {
	case at == area.Corner:
		return fmt.Sprint(space)
	case v.Lairs[space].Left > 0:
		return "###"
	}
	return "..."
}

func kit(h dungeon.HeroView) (text string) {
	if h.Sword > 0 {
		text += fmt.Sprintf(", +%d sword", h.Sword)
	}
	if h.MostPoints > 0 {
		text += fmt.Sprintf(", Action Points %d", h.Points)
	}
	for _, spell := range h.Spells {
		text += fmt.Sprintf(", %s %d", spell.Name, spell.Count)
	}
	for _, piece := range h.Hoard.Known {
		if piece.Magic&^dungeon.Sword != 0 {
			text += ", " + piece.Name
		}
	}
	if h.LostTurns > 0 {
		text += fmt.Sprintf(", turns to lose %d", h.LostTurns)
	}
	return text
}

func contents(l *dungeon.LairView) string {
	var parts []string
	if l.Monster != nil {
		parts = append(parts, l.Monster.Name)
	} else if l.FaceDown {
		parts = append(parts, "a face-down monster")
	}
	for _, piece := range l.Hoard.Known {
		parts = append(parts, piece.Title().English())
	}
	if l.Hoard.Hidden > 0 {
		parts = append(parts, "a face-down treasure")
	}
	return strings.Join(parts, ", ")
}
