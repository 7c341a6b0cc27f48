package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/engine/table/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T) (*Store, string) {
	folder := filepath.Join(t.TempDir(), "a folder #1?")
	s, err := Open(t.Context(), folder)
	must(t, err)
	return s, folder
}

func TestItIsAStoreOfTables(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() table.Store {
		s, folder := opened(t)
		t.Cleanup(func() { must(t, s.Close()) })
		return func() table.Store {
			must(t, s.Close())
			var err error
			s, err = Open(t.Context(), folder)
			must(t, err)
			return s
		}
	})
}

func TestAFullOrReadOnlyDiskIsNamedAndGotOver(t *testing.T) {
	for cause, settings := range map[string][2]string{
		"full":     {"max_page_count = 1", "max_page_count = 1000000"},
		"readonly": {"query_only = 1", "query_only = 0"},
	} {
		s, _ := opened(t)
		s.db.SetMaxOpenConns(1) // a setting belongs to one connection
		for i, setting := range settings {
			_, err := s.db.ExecContext(t.Context(), "PRAGMA "+setting)
			must(t, err)
			if err = s.Keep(game.Kept{Kind: "k", Data: bytes.Repeat([]byte("1"), 1<<16)}); strings.Contains(fmt.Sprint(err), cause) != (i == 0) {
				t.Errorf("with %s: %v", setting, err)
			}
		}
		must(t, s.Close())
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	s, folder := opened(t)
	must(t, s.writer.write(do(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)))
	must(t, s.Close())
	before, err := os.ReadFile(filepath.Join(folder, FileName))
	must(t, err)
	if _, err := Open(t.Context(), folder); !errors.Is(err, game.ErrNewer) || !strings.Contains(err.Error(), FileName) {
		t.Fatalf("got %v", err)
	}
	if after, _ := os.ReadFile(filepath.Join(folder, FileName)); !bytes.Equal(before, after) {
		t.Fatal("the file changed")
	}
}

func TestWritesWaitForTheDiskItself(t *testing.T) {
	s, _ := opened(t)
	defer s.Close()
	if on, err := only(query(t.Context(), s.db, scanValue[bool], "PRAGMA fullfsync")); !on {
		t.Errorf("fullfsync is off, %v", err)
	}
}
