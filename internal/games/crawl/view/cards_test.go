package view

import (
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"testing"

	"houserules/internal/base/lang"
	"houserules/internal/engine/game"
	"houserules/internal/engine/shelf"
	"houserules/internal/games/crawl"
	"houserules/internal/storage/sqlite"
	"houserules/internal/ui"
	"houserules/internal/ui/boxform"
)

func TestTheCardFormInSpanish(t *testing.T) {
	ctx := ui.WithPrinter(t.Context(), lang.Match("es").Printer())
	s, err := sqlite.InMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	library := shelf.New(s)
	hero := func(name, items string) game.Values {
		return game.Values{"name": name, "hp1": "5", "hp2": "6", "hp3": "7", "move": "4", "ac": "2", "items1": items}
	}
	for _, step := range []struct {
		kind, id string
		typed    game.Values
		want     string // in the page, or in what is kept
	}{
		{"dice", "special", nil, `value="0, 0, 0, estrella, estrella, estrella"`},
		{"dice", "special", game.Values{"faces": "0 0 0 0 0 luna"}, "Caras: una cara puede ser 0, estrella, pero no"},
		{"dice", "special", game.Values{"faces": "0 0 0 0 Estrella star"}, `"0 0 0 0 star star"`},
		{"monsters", "goblin", game.Values{"melee": "anm"}, `"melee":"YOP"`},
		{"monsters", "goblin", game.Values{"hp": "0"}, "Trasgo: Puntos de golpe no puede ser"},
		{"tiles", crawl.Box().Cards()[len(crawl.Box().Cards())-1].ID, game.Values{"layout": "AB"}, "una loseta tiene 11 filas"},
		{"heroes", "+", hero("Борис", "arco estelar, broadsword"), `"борис"`},
		{"heroes", "+", hero("Ольга", ""), `"ольга"`},
		{"heroes", "борис", nil, `value="Arco estelar, `},
	} {
		visit := &ui.Visit{Context: ctx, Form: url.Values{"kind": {step.kind}, "open." + step.kind: {step.id}}, Shelf: library.Read, Library: library}
		for field, value := range step.typed {
			visit.Form.Set(step.kind+"."+step.id+"."+field, value)
			visit.Actions = []string{"save"}
		}
		var got strings.Builder
		if err := boxform.Tool("crawl", "Cards", crawl.Box).Page(visit).Render(ctx, &got); err != nil {
			t.Fatal(err)
		}
		kept, err := crawl.Box().Kept(library.Read)
		if err = errors.Join(err, json.NewEncoder(&got).Encode(kept)); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(got.String(), step.want) {
			t.Errorf("%v lacks %s:\n%s", step.typed, step.want, &got)
		}
	}
	if _, err := crawl.Game.Rules(nil, &crawl.Content{Heroes: []string{"борис", "ольга"}}, library.Read); err != nil {
		t.Error(err)
	}
}
