package party

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"houserules/internal/content/fifth/hero"
	"houserules/internal/engine/game"
)

// A home is one kept campaign, with Ann at 40 hit points.
type home struct {
	*testing.T
	kept game.Kept
	told string
}

func newHome(t *testing.T) *home {
	return (&home{T: t}).keep(Campaign{Roster: hero.Party{{Name: "Ann", MaxHP: 40}}})
}

func (h *home) keep(c Campaign) *home {
	var err error
	if h.kept, err = game.Keep(Kind, "Friday", c); err != nil {
		h.Fatal(err)
	}
	return h
}

func (h *home) shelf(kind string) ([]game.Kept, error) {
	if kind != Kind {
		return nil, nil
	}
	return []game.Kept{h.kept}, nil
}

func (h *home) open() Campaign {
	c, _, err := Open(h.shelf, "")
	if err != nil {
		h.Fatal(err)
	}
	return c
}

func (h *home) settle(id string, newcomers hero.Party, end *Ending) *home {
	h.Helper()
	r := Results("Friday", newcomers, end)[0]
	now, told, err := r.Settle(h.kept, game.Played{ID: id, At: time.Date(2026, 3, 7, 1, 0, 0, 0, time.UTC), Changes: r.Changes})
	if err != nil {
		h.Fatal(err)
	}
	h.kept, h.told = now, game.Join(told).English()
	return h
}

func (h *home) ends(id string, was, now int) *home {
	h.Helper()
	return h.settle(id, nil, &Ending{Title: "A *fight*", Result: game.T("Won."), Changes: []game.Change{Wounds("Ann", was, now, 40)}})
}

func (h *home) undoes(id string) *home { return h.settle(id, nil, nil) }

func (h *home) expect(hp int, told string) *home {
	h.Helper()
	if got := h.open().Roster[0].Sheet().HPNow; got != hp || !strings.Contains(h.told, told) || told == "" && h.told != "" {
		h.Fatalf("Ann has %d hit points and the table is told %q, want %d and %q", got, h.told, hp, told)
	}
	return h
}

func TestAGameComesHomeOnce(t *testing.T) {
	h := newHome(t).ends("a", 40, 28).expect(28, "")
	h.ends("a", 40, 28).expect(28, "").ends("a", 40, 30).expect(30, "").undoes("a").expect(40, "")
	if h.open().Evenings() != nil {
		t.Error("a game that was undone is in the journal")
	}
	if games := h.ends("a", 40, 0).expect(0, "").open().Evenings()[0].Games; len(games) != 1 {
		t.Errorf("the journal has %v", games)
	}
}

func TestTwoTablesAddUpAndSaySo(t *testing.T) {
	h := newHome(t).ends("a", 40, 28).ends("b", 40, 35).expect(23, "Ann (Hit points) had changed meanwhile, and goes from 28 to 23")
	h.ends("c", 40, 10).expect(0, "from 23 to 0").undoes("c").expect(23, "from 0 to 23").undoes("a").expect(35, "from 23 to 35")
}

func TestAGameBeforeARestNoLongerBears(t *testing.T) {
	h := newHome(t).ends("a", 40, 28).ends("rest", 28, 40).ends("b", 40, 20)
	h.undoes("a").expect(20, "has been restored since").ends("a", 40, 5).expect(20, "has been restored since")
}

func TestOneWhoIsGoneIsNotBroughtBack(t *testing.T) {
	bo := hero.Party{{Name: "Bo"}}
	h := newHome(t).settle("a", bo, nil)
	c := h.open()
	if len(c.Roster) != 2 {
		t.Fatalf("the roster is %v", c.Roster)
	}
	h.keep(c.With(c.Roster[:1])).settle("a", bo, &Ending{Title: "A fight", Changes: []game.Change{Wounds("Bo", 8, 3, 8)}}).expect(40, "Bo (Hit points) is no longer kept")
	if len(h.open().Roster) != 1 {
		t.Error("Bo is back")
	}
}

func TestTheJournalIsWrittenOut(t *testing.T) {
	c := newHome(t).ends("a", 40, 28).open()
	c.Notes = map[string]string{"2026-03-06": "# Rain\nAll night."}
	want := "# Friday\n\n## 2026-03-06\n\nWho came: Ann.\n\n### A \\*fight\\*\n\nWon.\n\n- Ann: Hit points 40 → 28\n\n### Notes\n\n\\# Rain\n\nAll night.\n"
	if got := string(c.Markdown("Friday")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestACampaignIsOneFile(t *testing.T) {
	h := newHome(t).ends("a", 40, 28)
	data, err := Export(h.shelf, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	things, err := Import("f.json", append([]byte("\xef\xbb\xbf"), data...), nil)
	if err != nil || len(things) != 1 || string(things[0].Data) != string(h.kept.Data) {
		t.Fatalf("it comes back as %v: %v", things, err)
	}
	for want, spoil := range map[string][2]string{
		"newer version":         {`"houserules_campaign":1`, `"houserules_campaign":2`},
		"it is not a campaign":  {"houserules_campaign", "houserules_save"},
		"cut short":             {"}]}", ""},
		"which is not a date":   {"2026-03-06", "soon"},
		"exhaustion must be":    {`"max_hp":40`, `"exhaustion":9`},
		`has no "monster"`:      {`"migrated":1}`, `"migrated":1},{"kind":"monster","name":"Orc","data":{}}`},
		`unknown field "rosta"`: {"roster", "rosta"},
	} {
		if _, err := Import("f.json", []byte(strings.Replace(string(data), spoil[0], spoil[1], 1)), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnEmptyTableSaysWhatWouldFillIt(t *testing.T) {
	dead, away := hero.Character{Name: "Ann", Dead: true}, hero.Character{Name: "Bo", Away: true}
	for want, roster := range map[string]hero.Party{"no living character": {dead}, "Tick who is": {dead, away}} {
		if _, err := Tonight(newHome(t).keep(Campaign{Roster: roster}).shelf, ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTonightIsThoseWhoAreHere(t *testing.T) {
	var c Campaign
	for i := range MostRoster {
		c.Roster = append(c.Roster, hero.Character{Name: fmt.Sprint("Hero ", i)})
	}
	h := newHome(t).keep(c)
	if _, err := Tonight(h.shelf, ""); !strings.Contains(fmt.Sprint(err), "Tick who is here") {
		t.Errorf("60 sit down: %v", err)
	}
	for i := range c.Roster {
		c.Roster[i].Away, c.Roster[i].Dead = i > 2, i%30 == 0
	}
	company, err := Tonight(h.keep(c).shelf, "friday")
	if err != nil || len(company.Here) != 2 || len(company.Absent) != 56 || company.Campaign != "Friday" {
		t.Fatalf("%d are here and %d absent: %v", len(company.Here), len(company.Absent), err)
	}
	if h.settle("a", hero.Party{company.Absent[0], {Name: "One more"}}, nil); len(h.open().Here()) != 3 || !strings.Contains(h.told, "limit of 60") {
		t.Errorf("%d are here after two join, and the table is told %q", len(h.open().Here()), h.told)
	}
}
