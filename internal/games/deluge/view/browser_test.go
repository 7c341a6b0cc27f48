package view_test

import (
	"fmt"
	"net/http"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func TestBuildAForceOnAPhone(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Go("/new/deluge").Tap("[data-do=empty]").AwaitText("#start", "has 0 health")
	p.Set("build.species", "amazons")
	for i, name := range []string{"Medusa", "Chimera", "War Chief", "Soldier", "Hydra", "Medusa", "Oracle", "Seer"} {
		p.Tap(fmt.Sprintf(`[data-do="add:%s"]`, name)).Until("document.querySelectorAll('.dl-built .dl-unit').length == %s", i+1)
	}
	p.AwaitText("#dl-build-frontier", "12 of 12").Await(`[data-do="add:Seer"]:disabled`).Shot("deluge-builder").Accessible()
	p.Set("build.name", "Spears").Tap("[data-do=keep]").Await(`[data-do="kept:Spears"]`).Resize(webtest.Laptop).Shot("deluge-builder-laptop").Resize(webtest.Phone)
	p.Set("table.seed", "4").Tap("[data-do=start]").AwaitText("#dl-home", "War Chief")
}

func TestARollIsCountedIconByIconWithTheCoach(t *testing.T) {
	const setup = "game: deluge\nmode: teaching\nown_dice: yes\ndraw: listed\n" +
		"home: [Oak Lord, Oak, Redwood, Willow, Nymph]\nfrontier: [Redwood, Redwood, Unicorn]\n"
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("deluge", setup)
	p.AwaitText(".dl-coach", "Dragons attack first").Move("dragons:home").Await(".throw").Shot("deluge-throw").TapText(".throw label", "claw")
	p.Await(".dl-keypad").Shot("deluge-keypad").Accessible().Tap("[data-pick=more]").Await("#dl-totals").Set("f.save", "4").Set("f.melee", "3").Set("f.id", "3").Set("f.die_redwood", "trample_4").Shot("deluge-totals").Accessible()
	p.Tap("#dl-totals .primary").AwaitText("#choices", "Slay the").Shot("deluge-answer").TapText("#choices button", "Slay the")
	p.AwaitText("#dl-roll", "10 melee").AwaitText("#prompt", "must lose 2 health").Shot("deluge-losses").Move("lose:willow").AwaitText("#dl-dead", "Willow")
	p.Resize(webtest.Laptop).Tap("#dl-home .dl-unit").AwaitText("#tray", "trample").Shot("deluge-unit").Accessible()
}

func TestAProgramIsAskedForEachDie(t *testing.T) {
	s := webtest.Serve(t, catalogue.All())
	table := s.Create("{game: deluge, own_dice: yes, draw: listed}")
	post := func(path string, body map[string]string) webtest.Answer {
		return webtest.Call[webtest.Answer](s, table.Seats[0].Token, http.MethodPost, table.Path()+path, body)
	}
	dragon := post("/moves", map[string]string{"decision": *s.Look(table, table.Seats[0].Token).Decision, "move": "dragons:home"}).Rolls[0]
	const claw, units = "3", 5
	if rolls := post("/rolls", map[string]string{dragon.ID: claw}).Rolls; len(rolls) != units {
		t.Errorf("the army's rolls are %v", rolls)
	}
}

func TestTheScorekeeper(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("deluge", "game: deluge\nmode: scorekeeper\nto_beat: [[2, 1], [3, 2]]")
	p.Move("face:home:2").Move("record").AwaitText(".dl-turn", "Turn 2").Shot("deluge-scorekeeper").Accessible()
	p.Move("face:home:8").Move("face:frontier:8").Agree(true).Move("record").AwaitText("#result", "Victory").Until("asked === 1")
	p.Await("a[href$='challenge.yaml']").Tap("[data-panel=board]").Await(".dl-chart").Shot("deluge-end")
}
