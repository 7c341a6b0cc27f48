package view

import (
	"fmt"
	"slices"
	"strings"

	"houserules/internal/games/diamonds"
)

func terminal(v *diamonds.View) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s, room %d, %d in the deck\n", title(v), max(1, v.RoomNumber), v.Deck)
	writeRoom(&b, v)
	for _, p := range v.Players {
		const width = 21
		filled := (p.Health*width + p.Full - 1) / p.Full
		fmt.Fprintf(&b, "%s  %s%s %d/%d  ", p.Name, strings.Repeat("█", filled), strings.Repeat("░", width-filled), p.Health, p.Full)
		if p.Weapon == 0 {
			b.WriteString("No weapon\n")
		} else {
			fmt.Fprintf(&b, "%s blocks %d. %s\n", p.Weapon, p.Blocks, weaponNote(p).English())
		}
	}
	for _, c := range v.Party {
		fmt.Fprintf(&b, "  %s %d/%d hp\n", c.Name, c.HP, c.MaxHP)
	}
	writeUnseen(&b, v)
	return b.String()
}

func writeRoom(b *strings.Builder, v *diamonds.View) {
	var lines [6]string
	for _, c := range v.Room {
		var headline, note string
		if len(c.Ways) > 0 {
			head, words, _ := verdict(&c, c.Ways[0])
			headline, note = head.English(), words.English()
		}
		name, _ := drawingOf(&c, v.Ruleset)
		inside := []any{c.Card, fmt.Sprint(name, " ", c.Value), headline, note}
		lines[0] += "┌───────────────┐ "
		for i, text := range inside {
			lines[1+i] += fmt.Sprintf("│ %-13s │ ", text)
		}
		lines[5] += "└───────────────┘ "
	}
	for _, line := range lines {
		if line != "" {
			fmt.Fprintln(b, strings.TrimSpace(line))
		}
	}
}

func writeUnseen(b *strings.Builder, v *diamonds.View) {
	fmt.Fprintf(b, "Unseen, %s:\n", unseenNote(v).English())
	for _, row := range suits(v) {
		b.WriteString("  " + row[0].Suit().Symbol())
		for _, c := range row {
			mark := "·"
			if slices.Contains(v.Unseen, c) {
				mark = c.Index()
			}
			fmt.Fprintf(b, " %2s", mark)
		}
		b.WriteString("\n")
	}
	if len(v.Fled) > 0 {
		b.WriteString(fledNote(v).English() + ":")
		for _, c := range v.Fled {
			b.WriteString(" " + c.String())
		}
		b.WriteString("\n")
	}
}
