package acceptance

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// sends waits until a page's input would send a value.
func sends(p *webtest.Page, name, value string) *webtest.Page {
	p.T.Helper()
	return p.Until("new FormData(document.getElementsByName(%s)[0].form).getAll(%[1]s).join() === %s", name, value)
}

func TestAnEditSentAsItOpensChangesNothing(t *testing.T) {
	t.Parallel()
	for id, forms := range map[string][]string{
		"initiative": {"condition", "figures"}, "montage": {"dc", "bonuses"}, "dungeon": {"hero"},
		"deluge": {"faces", "unit"}, "diamonds": {"turn"},
	} {
		g, err := catalogue.All().Game(id)
		must(t, err)
		rules, tried := gametest.Start(t, g, nil, nil).Rules, map[string]bool{}
		for s := range gametest.Positions(rules, 1, 7) {
			for _, form := range game.Forms(s, game.Referee) {
				if !slices.Contains(forms, form.ID) {
					continue
				}
				tried[form.ID] = true
				for _, given := range subjects(form) {
					next := game.Copy(rules, s)
					edit, _ := game.FindForm(next, game.Referee, form.ID)
					must(t, edit.Submit(given, &game.Env{}))
					if after, ok := game.FindForm(next, game.Referee, form.ID); ok && !reflect.DeepEqual(after.Fields, form.Fields) || look(t, next) != look(t, s) {
						t.Fatalf("%s: %s changes the game with %v", id, form.ID, given)
					}
				}
			}
		}
		if len(tried) != len(forms) {
			t.Errorf("%s offered only %v", id, tried)
		}
	}
}

// subjects is each way to open a form.
func subjects(form game.Form) []game.Values {
	all := []game.Values{nil}
	for _, c := range form.Fields[0].Choices {
		if c.Implies != nil {
			all = append(all, game.Values{form.Fields[0].Name: c.Value})
		}
	}
	return all
}

func look(t *testing.T, s game.State) string {
	view, err := json.Marshal(s.View(0))
	must(t, err)
	return string(view)
}

func TestAnEditShowsTheValuesOfWhoeverIsPicked(t *testing.T) {
	t.Parallel()
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("initiative", "game: initiative\nparty: [{name: Ann, dex: 14}, {name: Bo, dex: 8, size: small}]")
	edit := func() {
		p.Tap("[data-panel=menu]").Tap("[data-panel=edits]").TapText(".sheet button", "Change size").Await("#edit-figures")
	}
	edit()
	sends(p, "f.dex", "14").Set("f.bonus", "3").Set("f.who", "1")
	sends(sends(p, "f.dex", "8"), "f.bonus", "0").Shot("present-phone").Resize(webtest.Laptop).Shot("present-laptop")
	p.Set("f.bonus", "5").Tap("#edit-figures button").AwaitText("#log", "with Dexterity 8 and +5")
	edit()
	sends(p, "f.bonus", "0").Set("f.who", "1")
	sends(p, "f.bonus", "5")
}

func TestDoneAndCallingTheNextNumberTogetherEndOneTurn(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	table := s.Create("game: initiative\nseed: 1\nparty: [{name: A}, {name: B}, {name: C}, {name: D}]")
	gm := table.Seats[0].Token
	webtest.Call[any](s, gm, http.MethodPost, table.Path()+"/forms", map[string]any{"form": "go-on"})
	host := s.Host(webtest.Laptop).Go("/t/" + table.ID)
	host.Until("fetch(location.pathname + '/sit', {method: 'POST', body: new URLSearchParams('for=0')}).then(r => r.ok)").Reload().Await("#form-go-on")
	done := func() {
		for _, seat := range table.Seats[1:] {
			if decision := s.Look(table, seat.Token).Decision; decision != nil {
				webtest.Call[any](s, seat.Token, http.MethodPost, table.Path()+"/moves", map[string]any{"decision": decision, "move": "done"})
				return
			}
		}
	}
	const ended = "document.querySelectorAll('.sf-done').length === %s"

	seen := s.Look(table, gm).Version
	host.Sleep(true) // so that the page has not heard of the Done
	done()
	status, _, err := s.Try(gm, http.MethodPost, table.Path()+"/forms", map[string]any{"form": "go-on", "version": seen})
	if must(t, err); status != http.StatusConflict {
		t.Errorf("the API answers %d", status)
	}
	host.Tap("#form-go-on button").AwaitText("body", "has just changed").Until(ended, 1).Sleep(false)
	done()
	host.Until(ended, 2).Shot("next-number").Tap("#form-go-on button").Until(ended, 3)
}

func TestEndingAGameOnTheSpotAsksFirst(t *testing.T) {
	t.Parallel()
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone)
	for _, c := range []struct {
		game, options, move string
		inMenu              bool
	}{
		{"crawl", "mode: companion", "finish:lost", true},
		{"deluge", "mode: scorekeeper", "lost", false},
		{"initiative", "", "end", true},
	} {
		if p.Start(c.game, "game: "+c.game+"\n"+c.options); c.inMenu {
			p.Tap("[data-panel=menu]")
		}
		if p.Agree(false).Move(c.move).Until("asked === 1"); p.Has("#result") {
			t.Errorf("%s ended after a no", c.game)
		}
		p.Agree(true).Move(c.move).Await("#result")
	}
}

func TestPickingAPartySelectsIt(t *testing.T) {
	t.Parallel()
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Go("/tools/party").Tap("#roster > details summary")
	for _, name := range []string{"Monday", "Friday"} {
		p.Set("roster.name", name).Tap(`[data-do="roster.new"]`).AwaitText("#roster h2", name).Set("roster.0.name", name+"'s hero")
	}
	sends(p.Set("roster.party", "Monday").AwaitText("#roster h2", "Monday"), "roster.0.name", "Monday's hero")
	p.Go("/").PlayNow("initiative").AwaitText(".sf-order", "Monday's hero")
}

func TestTheCrawlsPartyIsWhoIsTicked(t *testing.T) {
	t.Parallel()
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Go("/new/crawl")
	tick := func(hero string) *webtest.Page { return p.Tap("label[data-key=" + hero + "]") }
	sends(tick("regdar"), "seat.lidda", "human")
	tick("lidda")
	tick("jozan")
	sends(p, "seat.mialee", "human")
	sends(tick("mialee").AwaitText(".problem", "Tick at least one hero"), "party.heroes", "").Shot("no-heroes")
	sends(sends(tick("jozan"), "seat.jozan", "human"), "party.heroes", ",jozan").Until("!document.querySelector('.problem')")
}
