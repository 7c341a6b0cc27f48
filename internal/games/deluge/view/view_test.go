package view

import (
	"cmp"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/shelf"
	"houserules/internal/games/deluge"
	"houserules/internal/games/deluge/catalog"
	"houserules/internal/storage/sqlite"
	"houserules/internal/ui"
	"houserules/internal/ui/icon"
)

func TestEveryMoveIsOnTheMat(t *testing.T) {
	for _, options := range []game.Values{{}, {"force": "undead", "coach": "yes"}, {"force": "firewalkers", "totals": "yes"}} {
		for s := range gametest.Positions(gametest.Start(t, deluge.Game, options, nil).Rules, 5, 3) {
			offers := game.Offers(s, 0)
			draw := func(pick string) string {
				var page strings.Builder
				scene := &ui.Scene{View: s.View(0), Offers: offers, Forms: game.Forms(s, 0), Pick: pick}
				if err := templ.Join(Screen.Board(scene), Screen.Tray(scene)).Render(t.Context(), &page); err != nil {
					t.Fatal(err)
				}
				return page.String()
			}
			page := draw("") + draw(pickMore) + Screen.Terminal(s.View(0))
			for _, offer := range offers {
				move := `data-move="` + offer.ID + `"`
				if offer.Place != game.OnBoard || offer.Move.Verb == deluge.SendAll || strings.Contains(page, move) {
					continue
				}
				if page += draw("unit:" + strconv.Itoa(int(offer.Move.Piece))); !strings.Contains(page, move) {
					t.Fatalf("%v: %s is not on the mat", options, offer.ID)
				}
			}
			if strings.Contains(page, "%!") {
				t.Fatalf("a message is malformed in\n%s", page)
			}
		}
	}
}

func TestEveryFaceHasAnIconOfItsOwn(t *testing.T) {
	named := map[icon.Name]string{}
	check := func(face string, s side) {
		if other := cmp.Or(named[s.icon], face); s.icon == "" || other != face {
			t.Errorf("%s has the icon %q, as has %s", face, s.icon, other)
		}
		named[s.icon] = face
	}
	check("blank", sideOf(game.Face{Label: "blank 1"}))
	for _, u := range catalog.Units() {
		for _, face := range u.Faces {
			check(face.Icon.String(), unitSide(face, ""))
		}
		if u.Health == catalog.MaxHealth && likenesses.Of(u.Name) == "" || likenesses.Of(u.Name, u.Class) == "" {
			t.Errorf("%s has no likeness", u.Name)
		}
	}
	for _, d := range catalog.Dragons() {
		for _, face := range d.Faces {
			check(string(face), sideOf(game.Face{Label: string(face)}))
		}
		check(strings.Fields(d.Name)[1], dragonAtRest(d))
	}
	for _, terrain := range catalog.Terrains() {
		for face := 1; face <= deluge.Captured; face++ {
			check(action(terrain, face), terrainSide(terrain, face))
		}
	}
}

// A workshop is the builder with a shelf.
type workshop struct{ ui.Draft }

func newWorkshop(t *testing.T) *workshop {
	s, err := sqlite.InMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	w := &workshop{Draft: ui.Draft{Options: game.Values{"force": ""}, Content: &deluge.Content{}}}
	w.Library = shelf.New(s)
	w.Shelf = w.Library.Read
	return w
}

func (w *workshop) do(form url.Values, actions ...string) error {
	w.Form, w.Actions = form, actions
	_, err := editForce(&w.Draft)
	return err
}

func TestAnAddedDieIsKeptPlayedAndShared(t *testing.T) {
	w := newWorkshop(t)
	form := url.Values{"die.name": {"Sapling: 100%"}, "die.health": {"4"}, "die.faces": {"ID 4, melee 4; 4 save, blank 1"}, "build.name": {"Mine"}}
	actions := append([]string{"die", "empty"}, slices.Repeat([]string{"add:sapling 100"}, 6)...)
	if err := w.do(form, append(actions, "keep", "ready:undead", "kept:Mine")...); err != nil {
		t.Fatal(err)
	}
	rules, err := deluge.Game.Rules(w.Options, w.Content, w.Shelf)
	if err != nil {
		t.Fatal(err)
	}
	states := slices.Collect(gametest.Positions(rules, 3, 1000))
	first, last := states[0].View(0).(*deluge.View), states[len(states)-1].View(0).(*deluge.View)

	text, _ := challenge(last)
	doc, err := setup.Parse("challenge.yaml", []byte(text), func(string) (*game.Game, error) { return deluge.Game, nil })
	if err != nil {
		t.Fatal(err)
	}
	if rules, err = doc.Rules(nil); err != nil {
		t.Fatal(err)
	}
	for s := range gametest.Positions(rules, 99, 1000) {
		again := s.View(0).(*deluge.View)
		if got, want := []any{again.Lands, again.Units, again.Horde, again.ToBeat}, []any{first.Lands, first.Units, first.Horde, last.Record}; !reflect.DeepEqual(got, want) {
			t.Errorf("the challenge\n%s starts with %v, want %v", text, got, want)
		}
		break
	}
	var page strings.Builder
	if err := writeRecord(&page, last, nil); err != nil || !strings.Contains(page.String(), "<polyline") || !strings.Contains(page.String(), last.Result.English()) {
		t.Errorf("the record is %s (%v)", page.String(), err)
	}
}

func TestTheBuilderEnforcesTheRules(t *testing.T) {
	w := newWorkshop(t)
	if w.do(nil, "add:Nymph") == nil || w.do(url.Values{"build.name": {"Half"}}, "empty", "add:Oak", "keep") == nil || len(w.Added.New) > 0 {
		t.Error("a full army grew, or an unfinished force was kept")
	}
	if err := w.do(nil, "sealed"); err != nil {
		t.Fatal(err)
	}
	content := w.Content.(*deluge.Content)
	box := catalog.Open(content.Box)
	monster := "add:" + box.Units[len(box.Units)-1].Name
	if w.do(nil, monster) != nil || w.do(nil, monster, monster) == nil {
		t.Error("the box should hold one or two of its last monster")
	}
	if err := w.do(url.Values{slotInput("dragon", 0, content.Dragons[0]): {content.Dragons[2]}}); err != nil || content.Dragons[2] != box.Dragons[0].Name {
		t.Errorf("choosing the pool's dragon left %v (%v)", content.Dragons, err)
	}
}
