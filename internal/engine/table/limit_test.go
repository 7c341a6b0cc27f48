package table

import (
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest/toy"
	"houserules/internal/engine/setup"
	"houserules/internal/storage/sqlite"
)

func TestBotsSayThatTheyStoppedAtTheLimit(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := sqlite.InMemory(t.Context())
	must(err)
	defer s.Close()
	house, host := NewHouse(t.Context(), s, toy.Find), Who{Host: true}
	defer house.Close()
	doc, err := setup.Parse("", []byte("game: toy\nrounds: 100000\nseats: random"), toy.Find)
	must(err)
	table, _, err := house.Create(host, Plan{Setup: doc})
	must(err)
	table.mu.Lock()
	table.automatic = maxAutomatic - 3
	table.mu.Unlock()
	table.Settle(t.Context())
	sight, err := table.Look(host, game.Nobody)
	if must(err); CodeOf(sight.Trouble) != Limit {
		t.Errorf("the trouble is %v", sight.Trouble)
	}
}
