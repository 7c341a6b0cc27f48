package acceptance

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/app/web/webtest"
	"houserules/internal/storage/sqlite"
)

// tamper opens a stopped server's database behind its back.
func tamper(t *testing.T, data string, change func(*sql.DB)) {
	db, err := sql.Open("sqlite", filepath.Join(data, sqlite.FileName))
	must(t, err)
	change(db)
	must(t, db.Close())
}

func TestDamagedGamesAreNamedAndTheRestOpen(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	sound, damaged := server.Create("game: diamonds").ID, map[string]string{}
	for _, damage := range []string{
		`UPDATE tables SET header = substr(header, 1, 40) WHERE id = ?`,
		`UPDATE steps SET position = substr(position, 1, 40) WHERE table_id = ?`,
		`DELETE FROM origins WHERE table_id = ?`,
	} {
		damaged[server.Create("game: diamonds").ID] = damage
	}
	server.kill()
	tamper(t, server.data, func(db *sql.DB) {
		for id, damage := range damaged {
			_, err := db.ExecContext(t.Context(), damage, id)
			must(t, err)
		}
	})

	list, stderr, code := try(t, command(t, server.data, "saves", "list"))
	if code != 0 || !strings.Contains(list, sound) {
		t.Errorf("saves list gives %d, %q", code, list)
	}
	server.restart()
	host := server.Host(webtest.Phone).Await("#save-" + sound)
	for id := range damaged {
		if strings.Contains(list, id) || !strings.Contains(stderr, id+" is damaged") {
			t.Errorf("saves list says %q and %q of %s", list, stderr, id)
		}
		host.Go("/t/"+id).AwaitText("main", "can delete it in the lobby").Go("/").Await("#damaged-" + id)
	}
	host.Accessible().Shot("damaged-phone").Resize(webtest.Laptop).Shot("damaged-laptop")
	for id := range damaged {
		host.Until("window.confirm = () => true").Tap("#damaged-"+id+" button").Until("!document.getElementById(%s)", "damaged-"+id)
	}
	if list, stderr, _ := try(t, command(t, server.data, "saves", "list")); stderr != "" || !strings.Contains(list, sound) {
		t.Errorf("after deleting, saves list gives %q and %q", list, stderr)
	}
}

func TestADamagedDatabaseIsNotCalledAFullDisk(t *testing.T) {
	t.Parallel()
	for _, part := range []string{"steps", "tables", "sqlite_autoindex_tables_1"} {
		server := serve(t, t.TempDir())
		server.Create("game: diamonds")
		server.kill()
		var page, size int64
		tamper(t, server.data, func(db *sql.DB) {
			const where = `SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?`
			must(t, db.QueryRowContext(t.Context(), where, part).Scan(&page, &size))
		})
		path := filepath.Join(server.data, sqlite.FileName)
		data, err := os.ReadFile(path)
		must(t, err)
		clear(data[(page-1)*size : page*size])
		must(t, os.WriteFile(path, data, 0o600))

		server.restart()
		_, answer, err := server.Try(webtest.HostToken, http.MethodPost, "/api/tables", "game: diamonds")
		must(t, err)
		_, stderr, _ := try(t, command(t, server.data, "saves", "list"))
		for _, said := range []string{string(answer), stderr} {
			if !strings.Contains(said, "houserules.db, is damaged") || strings.Contains(said, "room") {
				t.Errorf("with %s damaged: %s", part, said)
			}
		}
		if status, _, _ := server.Try("", http.MethodGet, "/", nil); status != http.StatusOK {
			t.Errorf("with %s damaged, the lobby answers %d", part, status)
		}
	}
}

func TestAnExportWithAnotherGamesRulesIsRefused(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	export := func(setup string) (file map[string]json.RawMessage) {
		must(t, json.Unmarshal([]byte(run(t, server.data, "saves", "export", server.Create(setup).ID)), &file))
		return file
	}
	for large, small := range map[string]string{
		"game: crawl": "game: crawl\nheroes: [regdar]",
		"game: hosts": "game: hosts\nsides: [{name: A, units: [{monster: orc, count: 5}]}, {name: B, units: [{monster: orc, count: 5}]}]",
	} {
		file, path := export(large), filepath.Join(t.TempDir(), "mixed.json")
		file["origin"] = export(small)["origin"]
		var mixed bytes.Buffer
		must(t, json.NewEncoder(&mixed).Encode(file))
		must(t, os.WriteFile(path, mixed.Bytes(), 0o600))
		_, stderr, code := try(t, command(t, server.data, "saves", "import", path))
		if code != 2 || !strings.Contains(stderr, "mixed.json cannot be imported: step 1: its position does not fit its rules") {
			t.Errorf("%s: exit code %d and %q", large, code, stderr)
		}
	}
}
