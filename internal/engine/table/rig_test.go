package table_test

import (
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest/toy"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/table"
	"houserules/internal/engine/table/storetest"
	"houserules/internal/storage/sqlite"
)

var host = table.Who{Host: true}

const north, south game.Seat = 0, 1

// A rig is a toy table on disk, with a token for each person's seat.
type rig struct {
	testing.TB
	*table.Table
	folder  string
	store   *sqlite.Store
	disk    *storetest.Disk
	house   *table.House
	players []table.Who
}

func newRig(t testing.TB, options string) *rig {
	r := &rig{TB: t, folder: t.TempDir()}
	r.open()
	t.Cleanup(func() { r.close() })
	r.Table, r.players = r.create(options)
	return r
}

func (r *rig) create(options string) (*table.Table, []table.Who) {
	doc, err := setup.Parse("", []byte("game: toy\n"+options), toy.Find)
	r.must(err)
	made, tokens, err := r.house.Create(host, table.Plan{Setup: doc, Tokens: true})
	r.must(err)
	var players []table.Who
	for _, token := range tokens {
		players = append(players, table.Who{Key: token.Token})
	}
	made.Settle(r.Context())
	return made, players
}

func (r *rig) open() {
	var err error
	r.store, err = sqlite.Open(r.Context(), r.folder)
	r.must(err)
	r.disk = &storetest.Disk{Store: r.store}
	r.house = table.NewHouse(r.Context(), r.disk, toy.Find)
}

func (r *rig) close() {
	r.house.Close()
	r.must(r.store.Close())
}

func (r *rig) restart() {
	r.close()
	r.open()
	var err error
	r.Table, err = r.house.Table(r.Context(), r.ID())
	r.must(err)
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// refused checks the kind of a refusal, and that it changed nothing.
func (r *rig) refused(want table.Code, call func() error) {
	r.Helper()
	before := r.public().Version
	if err := call(); table.CodeOf(err) != want {
		r.Fatalf("got %v (%q), want %q", err, table.CodeOf(err), want)
	}
	if r.public().Version != before {
		r.Fatal("a refusal made a new version")
	}
}

func (r *rig) look(who table.Who, seat game.Seat) *table.Sight {
	r.Helper()
	sight, err := r.Look(who, seat)
	r.must(err)
	return sight
}

func (r *rig) public() *table.Sight           { r.Helper(); return r.look(host, game.Nobody) }
func (r *rig) at(seat game.Seat) *table.Sight { r.Helper(); return r.look(r.players[seat], seat) }
func (r *rig) view() toy.View                 { r.Helper(); return r.public().View.(toy.View) }

func (r *rig) play(seat game.Seat, move string) {
	r.Helper()
	r.must(r.Move(r.players[seat], seat, r.at(seat).Decision, move))
	r.Settle(r.Context())
}

func (r *rig) throw(seat game.Seat, faces string) error {
	defer r.Settle(r.Context())
	return r.Throw(r.players[seat], map[string]string{r.at(seat).Asks[0].ID: faces})
}

func told(s *table.Sight) string {
	var lines []string
	for _, line := range s.Log {
		lines = append(lines, line.Text.English())
	}
	return strings.Join(lines, "\n")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func drawNothing(*game.Game, game.State, game.Seat) error { return nil }
