package view

import (
	"cmp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
	"houserules/internal/ui/icon"
)

func TestEveryMoveCanBeTapped(t *testing.T) {
	for _, options := range []game.Values{nil, {"solo": "hunted"}, {"solo": "treasure_hunt"}} {
		for s := range gametest.Positions(gametest.Start(t, dungeon.Game, options, nil).Rules, 3, 9) {
			seat := min(s.Owes().First(), game.Seat(len(s.Seats())-1))
			scene := &ui.Scene{View: s.View(seat), Seat: seat, Offers: game.Offers(s, seat)}
			draw := func(pick string) string {
				var page strings.Builder
				scene.Pick = pick
				if err := templ.Join(Screen.Board(scene), Screen.Tray(scene)).Render(t.Context(), &page); err != nil {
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

func TestEveryCardAndChamberHasItsOwnIcon(t *testing.T) {
	for _, c := range dungeon.Box().Cards() {
		found := cmp.Or(icons.Of(c.Name()), icon.Creatures.Of(c.Name()))
		if c.Kind == "treasures" {
			found = art(c.Name())
		}
		if found == "" {
			t.Errorf("%s has no icon", c.Name())
		}
	}
	for _, chamber := range board.Get().Areas[:board.Chambers] {
		if art(chamber.Name) == "" {
			t.Errorf("the %s has no icon", chamber.Name)
		}
	}
}

// The odds on a room are those that its move states.
func TestARoomShowsItsOdds(t *testing.T) {
	rooms := 0
	for s := range gametest.Positions(gametest.Start(t, dungeon.Game, nil, nil).Rules, 3, 7) {
		seat := s.Owes().First()
		if s.Owes() == 0 {
			continue
		}
		at := unpack(&ui.Scene{View: s.View(seat), Seat: seat, Offers: game.Offers(s, seat)})
		for _, offer := range at.OnBoard(func(m game.Move) bool { return m.Verb == dungeon.Walk }) {
			if note := offer.Note.English(); strings.Contains(note, "to kill") {
				rooms++
				if shown := strings.Trim(ui.Percent(at.up().Chance(at.lair(board.Space(offer.Move.Target)))), "<>"); !strings.Contains(note, shown+" to kill") {
					t.Errorf("%s shows %s, but says %q", offer.ID, shown, note)
				}
			}
		}
	}
	if rooms == 0 {
		t.Error("no room was ever in reach")
	}
}
