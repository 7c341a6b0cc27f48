package view

import (
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
)

func TestEveryMoveCanBeTapped(t *testing.T) {
	for _, options := range []game.Values{nil, {"solo": "hunted"}, {"solo": "treasure_hunt"}} {
		for s := range gametest.Positions(gametest.Start(t, dungeon.Game, options, nil).Rules, 3, 9) {
			seat := min(s.Owes().First(), game.Seat(len(s.Seats())-1))
			scene := &ui.Scene{View: s.View(seat), Seat: seat, Offers: game.Offers(s, seat)}
			draw := func(pick string) string {
				var page strings.Builder
				scene.Pick = pick
				if err := Screen.Board(scene).Render(t.Context(), &page); err != nil {
					t.Fatal(err)
				}
				return page.String()
			}
			page, text := draw(""), Screen.Terminal(scene.View)
			if strings.Contains(page+draw(heroKey(0))+text, "%!") {
				t.Fatalf("a message is malformed in\n%s", text)
			}
			for _, offer := range scene.Offers {
				button, key := `data-move="`+offer.ID+`"`, spaceKey(board.Space(offer.Move.Target))
				if offer.Place != game.OnBoard || strings.Contains(page, button) {
					continue
				}
				if !strings.Contains(page, `data-pick="`+key+`"`) || !strings.Contains(draw(key), button) {
					t.Fatalf("%s is not on the board:\n%s", offer.ID, text)
				}
			}
		}
	}
}
