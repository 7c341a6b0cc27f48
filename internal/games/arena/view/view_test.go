package view

import (
	"net/url"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/arena"
	"houserules/internal/ui"
)

func TestEveryMoveIsOnTheBoard(t *testing.T) {
	rules := gametest.Start(t, arena.Game, game.Values{"rounds": "6", "refill": "fast"}, nil).Rules
	for s := range gametest.Positions(rules, 2, 7) {
		seat := min(s.Owes().First(), 3)
		v, offers := s.View(seat).(*arena.View), game.Offers(s, seat)
		picks := []string{""}
		for i := range v.Hand {
			picks = append(picks, cardKey(&v.Hand[i]))
		}
		for i := range v.Pieces {
			picks = append(picks, pieceKey(&v.Pieces[i]))
		}
		var pages strings.Builder
		for _, pick := range picks {
			scene := &ui.Scene{View: v, Seat: seat, Offers: offers, Pick: pick}
			if err := templ.Join(Screen.Board(scene), Screen.Tray(scene)).Render(t.Context(), &pages); err != nil {
				t.Fatal(err)
			}
		}
		if strings.Contains(pages.String()+Screen.Terminal(v), "%!") {
			t.Fatal("a message is malformed")
		}
		for _, offer := range offers {
			if offer.Place == game.OnBoard && !strings.Contains(pages.String(), `data-move="`+offer.ID+`"`) {
				t.Fatalf("%s is not on the board", offer.ID)
			}
		}
	}
}

func TestPastedCharactersTakeTheFreeSeats(t *testing.T) {
	const peasant = "0-level Occupation: Herder\nStrength: 9\nAgility: 9\nStamina: 9\nPersonality: 9\nIntelligence: 9\nLuck: 9\n" +
		"AC: 10; HP: 3\nSpeed: 30; Init: 0; Ref: 0; Fort: 0; Will: 0\n"
	options, _ := game.Fill(arena.Game.Options, game.Values{"players": "2"})
	content := &arena.Content{}
	draft := &ui.Draft{Options: options, Content: content}
	draft.Form, draft.Actions = url.Values{"paste": {peasant + peasant}}, []string{"roll:0", "paste"}
	if _, err := edit(draft); err != nil {
		t.Fatal(err)
	}
	players := gametest.Start(t, arena.Game, options, content).State.View(0).(*arena.View).Players
	if len(players) != 3 || players[0].Sheet.Level != 2 || players[1].Sheet.HP != 3 || players[2].Sheet.HP != 3 {
		t.Errorf("the players are %+v", players)
	}
}
