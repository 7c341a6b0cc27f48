// Package view draws DUNGEON!: an inked map, the heroes' stashes and the cards of an encounter.
package view

import (
	"cmp"
	"embed"
	"fmt"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
	"houserules/internal/ui/boxform"
	"houserules/internal/ui/icon"
)

var (
	//go:embed view.css
	assets embed.FS
	//go:embed dungeon.icons
	iconTable string
	icons     = icon.Read(iconTable)
)

// Screen is how the game is drawn.
var Screen = &ui.Screen{
	Material: ui.Parchment,
	Cover:    [3]icon.Name{icon.Things.Of("map"), icon.Creature("rogue"), icon.Things.Of("chest")},
	Assets:   assets,
	Board:    func(s *ui.Scene) templ.Component { return table(unpack(s)) },
	Tray:     func(s *ui.Scene) templ.Component { return tray(unpack(s)) },
	Tip:      func(s *ui.Scene) game.Text { return unpack(s).tip() },
	Score:    func(s *ui.Scene) []ui.Score { return unpack(s).scores() },
	Terminal: func(view any) string { return terminal(view.(*dungeon.View)) },
	Editor:   editParty,
	Tools:    []ui.Tool{boxform.Tool(dungeon.Game.ID, "DUNGEON!'s cards", dungeon.Box)},
	Pace:     800 * time.Millisecond,
}

// art is the icon for the first of some names that has one, or else empty.
func art(names ...string) icon.Name { return cmp.Or(icons.Of(names...), icon.Things.Of(names...)) }

func monsterArt(m *dungeon.Monster) icon.Name {
	return cmp.Or(icons.Of(m.Name), icon.Creature(m.Name, "monstrosity"))
}

// columnNames head the numbers on a monster's card.
var columnNames = [...]string{"Rogue", "Cleric", "Fighter", "Wizard", "Fireball", "Lightning"}

func columnArt(column int) icon.Name {
	return cmp.Or(icon.Creatures.Of(columnNames[column]), art(columnNames[column]))
}

// What magic treasures and traps do.
var (
	powers = map[dungeon.Magic]string{
		dungeon.Sword: "Aids attacks", dungeon.SecretDoor: "No searching", dungeon.Medallion: "Sees ahead", dungeon.CrystalBall: "Sees afar",
	}
	snares = map[dungeon.Trap]string{dungeon.Cage: "Lose one or two turns", dungeon.Slide: "Slide to a level 4 chamber"}
)

var numerals = [board.Levels + 1]string{"?", "I", "II", "III", "IV", "V", "VI"}

func toHit(number int) string {
	if number == 0 {
		return "–"
	}
	return fmt.Sprint(number)
}

func levelClass(level int) string { return fmt.Sprint("level-", level) }

// wealth is a hoard's gold as far as the viewer knows it.
func wealth(h dungeon.Hoard) game.Text {
	switch {
	case h.Hidden == 0:
		return game.T("%d gp", h.Gold)
	case h.Gold == 0:
		return game.Count(h.Hidden, "%d hidden", "%d hidden")
	}
	return game.T("%d + %d hidden", h.Gold, h.Hidden)
}

func aim(v *dungeon.View) game.Text {
	switch v.Variant {
	case dungeon.TreasureHunt:
		return game.T("Find %s on level %d. Crushed %d of 2 times.", v.Quarry.Title(), v.Quarry.Level, v.Heroes[0].Crushed)
	case dungeon.Timed:
		return game.T("Turn %d of %d", v.Round, v.TurnLimit)
	case dungeon.Hunted:
		return game.T("You are hunted. If it Crushes you, you lose.")
	}
	return game.Text{}
}

func (s scene) tip() game.Text {
	switch h := s.up(); s.v.Phase {
	case dungeon.Preparing, dungeon.Studying:
		return game.T("Choose your spells one card at a time. Each card is cast once.")
	case dungeon.Moving:
		if s.v.Variant != "" || h.Hoard.Gold >= h.Goal {
			return game.T("Tap a dot to walk there, or a framed room to see your odds.")
		}
		return game.T("Tap a framed room to see your odds, and be first back in the Great Hall with %d gp.", h.Goal)
	case dungeon.Fighting:
		return game.T("Attack with two dice. If you miss, it strikes back and you may drop treasure.")
	case dungeon.Sneaking:
		return game.T("Only you can see these cards: attack, steal, or slip away.")
	case dungeon.Missed:
		return game.T("An Action Point buys one more attack before the monster strikes back.")
	case dungeon.Sensing:
		return game.T("Only you can see this monster, so you may leave it for someone else.")
	case dungeon.Pausing, dungeon.Sliding:
		return game.T("Choose a chamber: the deeper its level, the richer the rooms around it.")
	case dungeon.Stowing:
		return game.T("Tap a framed monster to leave the treasure with it.")
	default:
		return game.Text{}
	}
}

func (s scene) scores() (lines []ui.Score) {
	for seat, h := range s.v.Heroes {
		lines = append(lines, ui.Score{Portrait: s.portrait(seat), Name: game.Name(h.Name), Value: wealth(h.Hoard), Won: h.Won})
	}
	return lines
}
