package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"houserules/internal/game"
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

func step(version int) Step { return Step{Summary: Summary{Version: version, Kind: Note}} }

func TestABadWriteFailsAloneAndWhole(t *testing.T) {
	s, _ := opened(t)
	defer s.Close()
	var writers sync.WaitGroup
	for i := range 40 {
		header := Header{ID: strconv.Itoa(i)}
		must(t, s.Create(header, Origin{}, []Step{step(1)}))
		writers.Go(func() {
			header.Moves = 1
			repeats := i%2 == 0
			if err := s.Append(header, step(1+i%2), nil); (err != nil) != repeats {
				t.Errorf("table %d: %v", i, err)
			}
			if saved, err := s.Header(t.Context(), header.ID); err != nil || saved.Moves != i%2 {
				t.Errorf("table %d is at move %d, %v", i, saved.Moves, err)
			}
		})
	}
	writers.Wait()
}

func TestTheShelfReplacesByName(t *testing.T) {
	s, _ := opened(t)
	defer s.Close()
	hostile := "x'); DROP TABLE shelf; --"
	must(t, s.Keep(game.Kept{Kind: "k", Name: "Zoë", Data: []byte("1")}, game.Kept{Kind: "k", Name: hostile, Data: []byte("2")}))
	must(t, s.Keep(game.Kept{Kind: "k", Name: "ZOE", Data: []byte("3")}))
	kept, err := s.Shelf(t.Context())("k")
	if err != nil || len(kept) != 2 || kept[0].Name != hostile || string(kept[1].Data) != "3" {
		t.Fatalf("got %+v, %v", kept, err)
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
