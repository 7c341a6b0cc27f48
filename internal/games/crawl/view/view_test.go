package view

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image/png"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/crawl"
	"houserules/internal/ui"
	"houserules/internal/ui/icon"
)

func TestEveryMoveCanBeTapped(t *testing.T) {
	for _, options := range []game.Values{{"level": "3", "mission": "rescue", "doors": "players"}, {"mode": "companion", "level": "3", "depth": "2"}} {
		for s := range gametest.Positions(gametest.Start(t, crawl.Game, options, nil).Rules, 3, 5) {
			v, offers := s.View(0).(*crawl.View), game.Offers(s, s.Owes().First())
			picks := []string{allMonsters, sizing{0, anyShape}.key(), sizing{1, anyShape}.key()}
			for _, f := range v.Figures {
				picks = append(picks, f.Key)
				for _, it := range f.Items {
					picks = append(picks, itemKey(it.Card))
				}
			}
			var pages strings.Builder
			for _, pick := range picks {
				scene := &ui.Scene{View: v, Offers: offers, Pick: pick}
				if err := templ.Join(Screen.Board(scene), Screen.Tray(scene)).Render(t.Context(), &pages); err != nil {
					t.Fatal(err)
				}
			}
			if strings.Contains(pages.String()+terminal(v), "%!") {
				t.Fatalf("a message is malformed in\n%s", terminal(v))
			}
			for _, offer := range offers {
				if offer.Place == game.OnBoard && !strings.Contains(pages.String(), `data-move="`+offer.ID+`"`) {
					t.Fatalf("%s is not on the board:\n%s", offer.ID, terminal(v))
				}
			}
		}
	}
}

func TestEveryCardHasItsOwnIcon(t *testing.T) {
	for _, c := range crawl.Box().Cards() {
		if found, drawn := map[string]icon.Name{
			"heroes": icon.Creatures.Of(c.Values["class"]), "monsters": icon.Creatures.Of(c.Name()), "items": art(c.Name()),
		}[c.Kind]; drawn && found == "" {
			t.Errorf("%s has no icon", c.Name())
		}
	}
}

func TestExports(t *testing.T) {
	var v *crawl.View
	for s := range gametest.Positions(gametest.Start(t, crawl.Game, game.Values{"level": "3"}, nil).Rules, 1, 1000) {
		v = s.View(0).(*crawl.View)
	}
	var drawing, file bytes.Buffer
	var svg struct{ XMLName xml.Name }
	if err := writeSVG(&drawing, v, nil); err != nil || xml.Unmarshal(drawing.Bytes(), &svg) != nil || svg.XMLName.Space != "http://www.w3.org/2000/svg" {
		t.Errorf("%v: this is not SVG: %s", err, &drawing)
	}
	if strings.Contains(drawing.String(), "href") {
		t.Error("the SVG needs another file")
	}
	var got vtt
	if err := writeVTT(&file, v, nil); err != nil || json.Unmarshal(file.Bytes(), &got) != nil {
		t.Fatal(err)
	}
	picture, err := png.DecodeConfig(bytes.NewReader(got.Image))
	if size := got.Resolution.Size; err != nil || picture.Width != int(size.X)*pixelsPerSquare || picture.Height != int(size.Y)*pixelsPerSquare {
		t.Errorf("%v: a map of %v has a picture of %+v", err, size, picture)
	}
	// Walls and portals together close every area, so none of them has a loose end.
	ends := map[point]int{}
	for _, p := range got.Portals {
		got.Walls = append(got.Walls, p.Bounds[:])
		if !p.Closed {
			t.Errorf("the door at %v would be imported as a window", p.Position)
		}
	}
	for _, wall := range got.Walls {
		ends[wall[0]]++
		ends[wall[1]]++
	}
	for end, walls := range ends {
		if walls < 2 || end.X < 0 || end.Y < 0 || end.X > got.Resolution.Size.X || end.Y > got.Resolution.Size.Y {
			t.Errorf("%d walls end at %v", walls, end)
		}
	}
	if len(got.Portals) != len(v.Doors) || len(v.Areas) != 5 {
		t.Errorf("%d portals for %d doors in %d areas", len(got.Portals), len(v.Doors), len(v.Areas))
	}
}
