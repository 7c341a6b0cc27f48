package acceptance

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/content/fifth"
	"houserules/internal/content/library"
	"houserules/internal/content/party"
	"houserules/internal/engine/game"
	"houserules/internal/storage/sqlite"
)

var addSaves = flag.String("add-saves", "", "write fixtures of the present formats to this new folder of testdata/saves")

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
// unchanged. When a format changes, add a folder with -add-saves and keep the rest.
func TestOldSavesOpenAndPlayOn(t *testing.T) {
	t.Parallel()
	if *addSaves != "" {
		writeFixtures(t, filepath.Join("testdata", "saves", *addSaves))
	}
	folders, err := filepath.Glob(filepath.Join("testdata", "saves", "*"))
	must(t, err)
	var covered []string
	for _, folder := range folders {
		data := t.TempDir()
		must(t, os.CopyFS(data, os.DirFS(folder)))
		var fixtures []fixture
		index, err := os.ReadFile(filepath.Join(folder, "tables.json"))
		must(t, err)
		must(t, json.Unmarshal(index, &fixtures))
		server := serve(t, data)
		for _, f := range fixtures {
			covered = append(covered, f.Game)
			f.check(t, server, folder)
		}
		checkShelf(t, data)
	}
	for _, entry := range catalogue.All() {
		if !slices.Contains(covered, entry.ID) {
			t.Errorf("%s has no saved fixture", entry.ID)
		}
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
	if err != nil || len(monsters) != 1 || monsters[0].Attacks[0].Name != "Ladle" || members[2].Dexterity != 18 {
		t.Errorf("the shelf holds %+v and %+v: %v", members, monsters, err)
	}
}

func writeFixtures(t *testing.T, folder string) {
	must(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	must(t, os.Mkdir(folder, 0o755))
	server := serve(t, t.TempDir())
	var fixtures []fixture
	for _, entry := range catalogue.All() {
		p := &player{over: true}
		for seed := uint64(0); p.over; seed++ { // until one lasts
			if seed > 0 {
				_, _, _ = server.Try(webtest.HostToken, http.MethodDelete, p.table.Path(), nil)
			}
			p = &player{table: server.Create(fmt.Sprintf("{game: %s, seats: human, seed: %d}", entry.ID, seed)), chance: rand.New(rand.NewPCG(seed, 0))}
			for alive := true; alive && !p.over && len(p.acknowledged) < 8; {
				alive = p.move(server.Server)
			}
			p.over = server.Look(p.table, webtest.HostToken).Over
		}
		log := logOf(server.Look(p.table, p.table.Seats[0].Token))
		fixtures = append(fixtures, fixture{entry.ID, p.table, len(p.acknowledged), log[max(0, len(log)-10):]})
	}
	server.kill()

	s, err := sqlite.Open(t.Context(), server.data)
	must(t, err)
	var batch library.Batch
	must(t, batch.ReadFile(filepath.Join("testdata", "manual", "cook.txt")))
	members, err := game.Keep(party.Kind, party.DefaultName, party.Sample())
	must(t, err)
	must(t, s.Keep(slices.Concat(batch.Kept, batch.Originals, []game.Kept{members})...))
	must(t, s.Close())
	database, err := os.ReadFile(filepath.Join(server.data, sqlite.FileName))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, sqlite.FileName), database, 0o644))
	for _, f := range fixtures {
		must(t, os.WriteFile(filepath.Join(folder, f.Game+".json"), []byte(run(t, server.data, "saves", "export", f.Table.ID)), 0o644))
	}
	index, err := json.MarshalIndent(fixtures, "", "  ")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "tables.json"), index, 0o644))
}
