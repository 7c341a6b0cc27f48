package games_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/base/dice"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/storage/sqlite"
	"houserules/internal/ui"
)

var host = table.Who{Host: true}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// People in every seat follow the hints and type every die, and each thing that
// they could look at on the way is drawn.
func TestEveryGameIsPlayedToItsEndWithRealDice(t *testing.T) {
	for _, entry := range catalogue.All() {
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			s, err := sqlite.InMemory(t.Context())
			must(t, err)
			defer s.Close()
			house := table.NewHouse(t.Context(), s, catalogue.All().Game)
			defer house.Close()
			doc := setup.Default(entry.Game)
			doc.Seed, doc.Seats, doc.OwnDice = new(uint64(1)), []string{table.Human}, true
			live, _, err := house.Create(host, table.Plan{Setup: doc, Together: true})
			must(t, err)
			hand := dice.Stream(1)
			for step := 0; ; step++ {
				live.Settle(t.Context())
				sight, err := live.Look(host, table.AnySeat)
				must(t, err)
				if must(t, sight.Trouble); step%10 == 0 || sight.Over {
					draw(t, entry, live, sight.Seat, game.Nobody)
				}
				if sight.Over {
					return
				}
				if step > 10_000 {
					t.Fatal("it does not end")
				}
				must(t, play(live, sight, &hand))
			}
		})
	}
}

func play(live *table.Table, sight *table.Sight, hand *dice.Stream) error {
	if len(sight.Asks) == 0 {
		move, err := live.Hint(host, sight.Seat, bot.Heuristic)
		if err != nil {
			return err
		}
		return live.Move(host, sight.Seat, sight.Decision, move)
	}
	typed := map[string]string{}
	for _, ask := range sight.Asks {
		for range ask.Count {
			typed[ask.ID] += fmt.Sprint(" ", 1+hand.Below(ask.Sides))
		}
	}
	return live.Throw(host, typed)
}

func draw(t *testing.T, entry games.Entry, live *table.Table, seats ...game.Seat) {
	for _, seat := range seats {
		s, err := live.Look(host, seat)
		must(t, err)
		var page strings.Builder
		scene := &ui.Scene{View: s.View, Seat: seat, Over: s.Over, Offers: s.Offers, Forms: s.Forms, Edits: s.Edits}
		must(t, entry.Screen.Board(scene).Render(t.Context(), &page))
		if text := entry.Screen.Terminal(s.View); text == "" || strings.Contains(page.String()+text, "%!") || strings.Contains(page.String(), " style=") {
			t.Fatalf("move %d is drawn badly:\n%s", s.Moves, text)
		}
		// A move that the board must draw, but does not, could never be played.
		if len(s.Offers) > 0 && !strings.Contains(page.String(), "data-move") && !strings.Contains(page.String(), "data-pick") && onlyOnBoard(s.Offers) && !s.Bystander {
			t.Fatalf("move %d: nothing can be pressed for %q", s.Moves, s.Prompt.English())
		}
		for _, download := range entry.Screen.Downloads {
			if s.Over && (download.Lacks == nil || !download.Lacks(s.View)) {
				must(t, download.Write(io.Discard, s.View, nil))
			}
		}
	}
}

func onlyOnBoard(offers []game.Offer) bool {
	for _, offer := range offers {
		if offer.Place != game.OnBoard {
			return false
		}
	}
	return true
}
