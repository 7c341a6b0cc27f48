package acceptance

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/content/box"
	"houserules/internal/content/dcc"
	"houserules/internal/content/fifth"
	"houserules/internal/content/library"
	"houserules/internal/content/magic"
	"houserules/internal/content/party"
	"houserules/internal/content/verse"
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/shelf"
	"houserules/internal/games/crawl"
	"houserules/internal/games/deluge/catalog"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/hosts/plan"
	"houserules/internal/games/initiative"
	"houserules/internal/games/montage"
	"houserules/internal/storage/sqlite"
)

// A fixture is a table in a folder of testdata/saves, with what it showed when it was made.
type fixture struct {
	Game  string
	Table webtest.Table
	Moves int
	Log   []string // as its first seat read it
}

func logOf(answer webtest.Answer) (lines []string) {
	for _, line := range answer.Log {
		lines = append(append(lines, line.Text), line.Details...)
	}
	return lines
}

// TestOldSavesOpenAndPlayOn must pass in every later version with these files
// unchanged.
func TestOldSavesOpenAndPlayOn(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob(filepath.Join("testdata", "saves", "*"))
	must(t, err)
	for _, folder := range folders {
		data := t.TempDir()
		must(t, os.CopyFS(data, os.DirFS(folder)))
		var fixtures []fixture
		index, err := os.ReadFile(filepath.Join(folder, "tables.json"))
		must(t, err)
		must(t, json.Unmarshal(index, &fixtures))
		server := serve(t, data)
		for _, f := range fixtures {
			f.check(t, server, folder)
		}
		checkShelf(t, data)
	}
}

func (f fixture) check(t *testing.T, server *process, folder string) {
	before := server.Look(f.Table, f.Table.Seats[0].Token)
	if got := logOf(before); len(got) == 0 || !slices.Equal(got[max(0, len(got)-len(f.Log)):], f.Log) {
		t.Errorf("%s: the log ends %q, want %q", f.Game, got, f.Log)
	}
	imported := webtest.Table{ID: strings.TrimSpace(run(t, server.data, "saves", "import", filepath.Join(folder, f.Game+".json")))}
	if moves := len(server.savedMoves(imported)); moves != f.Moves || len(server.savedMoves(f.Table)) != f.Moves {
		t.Errorf("%s: %d moves are left of %d", f.Game, moves, f.Moves)
	}
	// Undo reads an older position, and the bots then play both tables out.
	for _, table := range []webtest.Table{f.Table, imported} {
		webtest.Call[any](server.Server, webtest.HostToken, http.MethodPost, table.Path()+"/undo", nil)
		answer := webtest.Call[webtest.Answer](server.Server, webtest.HostToken, http.MethodPost, table.Path()+"/finish", nil)
		for version := 0; !answer.Over && answer.Version > version; {
			version, answer = answer.Version, webtest.Call[webtest.Answer](server.Server, webtest.HostToken, http.MethodPost, table.Path()+"/resume", nil)
			if answer.Version == version+1 && !answer.Over {
				t.Fatalf("%s: the bots cannot play on", f.Game)
			}
		}
	}
}

// checkShelf starts every game with what was kept.
func checkShelf(t *testing.T, data string) {
	s, err := sqlite.Open(t.Context(), data)
	must(t, err)
	defer s.Close()
	for _, entry := range catalogue.All() {
		if _, err := entry.Rules(nil, nil, s.Shelf(t.Context())); err != nil {
			t.Errorf("%s: %v", entry.ID, err)
		}
	}
	members, _, err := party.Take(s.Shelf(t.Context()), party.DefaultName)
	must(t, err)
	monsters, err := game.Take[fifth.Creature](s.Shelf(t.Context()), fifth.MonsterKind)
	if err != nil || len(monsters) != 1 || monsters[0].Attacks()[0].Name != "Ladle" || members[2].Dexterity != 18 {
		t.Errorf("the shelf holds %+v and %+v: %v", members, monsters, err)
	}
}

// whole checks that everything of a kind opens as a T with nothing lost.
func whole[T any](t *testing.T, shelf game.Shelf, kinds ...string) {
	for _, kind := range kinds {
		kept, err := shelf(kind)
		must(t, err)
		values, err := game.Take[T](shelf, kind)
		if must(t, err); len(values) == 0 {
			t.Errorf("no %s is kept", kind)
		}
		for i, value := range values {
			for _, difference := range unlike(".view", recast[any](t, kept[i].Data), recast[any](t, value)) {
				if kind != "monster" || kept[i].Migrated > 0 || !strings.HasPrefix(difference, ".view.attacks is <nil>") {
					t.Errorf("the %s %s: %s", kind, kept[i].Name, difference)
				}
			}
		}
	}
}

// rostersAreWhole checks that each kept party is now a campaign's roster.
func rostersAreWhole(t *testing.T, shelf game.Shelf) {
	kept, err := shelf(party.Kind)
	if must(t, err); len(kept) == 0 {
		t.Error("no party is kept")
	}
	for _, k := range kept {
		var c party.Campaign
		must(t, k.Unpack(&c))
		now := any(c)
		if k.Migrated == 0 {
			now = c.Roster
		}
		for _, difference := range unlike(".view", recast[any](t, k.Data), recast[any](t, now)) {
			t.Errorf("the party %s: %s", k.Name, difference)
		}
	}
}

func TestARecordedLibraryOpensWhole(t *testing.T) {
	t.Parallel()
	for _, database := range recordedIn(t, "library") {
		data := t.TempDir()
		must(t, os.WriteFile(filepath.Join(data, sqlite.FileName), database, 0o600))
		s, err := sqlite.Open(t.Context(), data)
		must(t, err)
		shelf := s.Shelf(t.Context())
		whole[fifth.Creature](t, shelf, "monster")
		// The first version's attacks are now among its abilities.
		if cook, _, err := game.Newest[fifth.Creature](shelf, "monster", "Camp Cook"); err != nil || cook.Find("Ladle").Describe() != "+4 to hit, reach 5 ft, 1d4+2 bludgeoning" {
			t.Errorf("the cook has %q: %v", cook.Find("Ladle").Describe(), err)
		}
		rostersAreWhole(t, shelf)
		whole[magic.Card](t, shelf, "card")
		whole[magic.Deck](t, shelf, "deck")
		whole[dcc.Character](t, shelf, "character")
		whole[library.Original](t, shelf, "monster original", "card original", "deck original", "character original")
		whole[[]byte](t, shelf, "picture")
		whole[verse.Pairing](t, shelf, "verse")
		whole[plan.Army](t, shelf, "army")
		whole[montage.Region](t, shelf, "region")
		whole[catalog.Force](t, shelf, "force")
		whole[catalog.Unit](t, shelf, "unit die")
		whole[crawl.Campaign](t, shelf, "campaign")
		for _, b := range []*box.Box{crawl.Box(), dungeon.Box()} {
			if corrections, err := b.Kept(shelf); err != nil || len(corrections["monsters"]["ogre"]) != 1 {
				t.Errorf("the box of %s has %v: %v", b.Game, corrections, err)
			}
		}
		must(t, s.Close())
	}
}

// Each folder has the database and the campaign's file of one evening, at which every example was a house rule and a guest played alone.
func TestAStoredCampaignOpensWhole(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob(filepath.Join("testdata", "campaign", "*"))
	if must(t, err); len(folders) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, folder := range folders {
		data := t.TempDir()
		must(t, os.CopyFS(data, os.DirFS(folder)))
		s, err := sqlite.Open(t.Context(), data)
		must(t, err)
		kept := s.Shelf(t.Context())
		whole[party.Campaign](t, kept, party.Kind)
		whole[initiative.Encounter](t, kept, initiative.EncounterKind)
		whole[setup.HouseRule](t, kept, setup.HouseKind)
		rules, err := game.Take[setup.HouseRule](kept, setup.HouseKind)
		must(t, err)
		for _, rule := range rules {
			if _, err := setup.ReadHouseRule(rule.Name, rule.File(), catalogue.All().Game); err != nil {
				t.Error(err)
			}
		}
		if players, err := party.ReadPlayers(shelf.New(s)); err != nil || players.Invite == "" {
			t.Errorf("the players are %+v: %v", players, err)
		}
		headers, damaged, err := s.List(t.Context())
		if err != nil || len(damaged) > 0 || !slices.ContainsFunc(headers, func(h record.Header) bool { return h.Owner != "" }) {
			t.Errorf("no table is a guest's own, or %v are damaged: %v", damaged, err)
		}
		must(t, s.Close())
		for _, header := range headers {
			run(t, t.TempDir(), "saves", "import", write(t, "table.json", run(t, data, "saves", "export", header.ID)))
		}
		webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Go("/tools/campaign").
			Upload("[name=campaign]", filepath.Join(data, "campaign.json")).AwaitText("#journal", "The ogre owed us gold.").AwaitText("#roster", "Wren")
	}
}
