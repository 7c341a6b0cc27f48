package view

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/diamonds"
	"houserules/internal/ui"
)

func draw(t *testing.T, s game.State, pick string) string {
	t.Helper()
	seat := s.Owes().First()
	var page strings.Builder
	if err := Screen.Board(&ui.Scene{View: s.View(seat), Offers: game.Offers(s, seat), Pick: pick}).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestEveryMoveIsOnTheTable(t *testing.T) {
	warned := 0
	for _, options := range []game.Values{
		{}, {"ruleset": "scoundrel"}, {"ruleset": "donsol", "mode": "dealer"}, {"mode": "versus", "bare_hands": "yes"},
		{"mode": "escape", "allocation": "players"},
	} {
		for s := range gametest.Positions(gametest.Start(t, diamonds.Game, options, nil).Rules, 5, 1) {
			page, text := draw(t, s, ""), Screen.Terminal(s.View(0))
			if strings.Contains(page+text, "%!") {
				t.Fatalf("a message is malformed in\n%s\n%s", page, text)
			}
			offers := game.Offers(s, s.Owes().First())
			for _, offer := range offers {
				move := `data-move="` + offer.ID + `"`
				if len(offers) > 1 && strings.Contains(offer.Note.English(), "breaks") {
					if warned++; strings.Contains(page, move) {
						t.Fatalf("%s breaks the weapon with no warning", offer.ID)
					}
				}
				if offer.Place == game.OnBoard && !strings.Contains(draw(t, s, offer.ID), move) {
					t.Fatalf("%v: %s is not on the table", options, offer.ID)
				}
			}
		}
	}
	if warned == 0 {
		t.Error("no weapon was ever at risk")
	}
}

func TestEditParty(t *testing.T) {
	content := &diamonds.Content{}
	draft := &ui.Draft{Options: game.Values{"mode": "escape"}, Content: content}
	draft.Form = url.Values{"party.1.name": {"Oswin"}, "party.1.hp": {"0"}, "party.1.max_hp": {"27"}}
	draft.Actions = []string{"remove:3", "remove:2", "remove:0", "remove:0", "add"}
	if _, err := editParty(draft); err != nil {
		t.Fatal(err)
	}
	got := gametest.Start(t, diamonds.Game, draft.Options, content).State.View(0).(*diamonds.View).Party
	if want := []diamonds.Character{{Name: "Oswin", MaxHP: 27}, {Name: "Character 2", HP: 10, MaxHP: 10}}; !slices.Equal(got, want) {
		t.Errorf("the party is %v, want %v", got, want)
	}
}
