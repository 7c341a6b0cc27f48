// Package storetest is the suite that any store of tables must pass.
package storetest

import (
	"errors"
	"reflect"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/table"
)

// A check has a store, and a way to close it and open it again.
type check struct {
	*testing.T
	table.Store
	restart func() table.Store
}

// Run checks a kind of store. Each call of fresh makes an empty place, and returns
// a function that opens it, having closed whatever it last opened.
func Run(t *testing.T, fresh func(*testing.T) (open func() table.Store)) {
	for name, holds := range map[string]func(check){
		"a table outlives a restart":        check.lasts,
		"the latest is listed first":        check.lists,
		"a bad write fails alone and whole": check.failsWhole,
		"the shelf replaces by name":        check.shelves,
	} {
		t.Run(name, func(t *testing.T) {
			open := fresh(t)
			holds(check{t, open(), open})
		})
	}
}

func (c check) is(got, want any, err error) {
	c.Helper()
	if err != nil || !reflect.DeepEqual(got, want) {
		c.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func (c check) must(err error) { c.Helper(); c.is(nil, nil, err) }

func step(version int) record.Step {
	log := []game.Entry{{Text: game.T("Step %d.", version)}}
	return record.Step{Summary: record.Summary{Version: version, Kind: record.Move}, Log: log, Position: []byte{byte(version)}}
}

func (c check) lasts() {
	header, origin := record.Header{ID: "a", Moves: 2}, record.Origin{Setup: []byte("{}"), Rules: []byte("[1]"), Seed: 1 << 63}
	c.must(c.Create(record.Header{ID: "a"}, origin, []record.Step{step(1), step(2)}))
	c.must(c.Append(header, step(3), nil))
	c.Store = c.restart()
	gotHeader, err := c.Header(c.Context(), "a")
	c.is(gotHeader, header, err)
	gotOrigin, err := c.Origin(c.Context(), "a")
	c.is(gotOrigin, origin, err)
	summaries, err := c.Summaries(c.Context(), "a")
	c.is(summaries, []record.Summary{step(1).Summary, step(2).Summary, step(3).Summary}, err)
	steps, err := c.Steps(c.Context(), "a", 3, 9, 1)
	c.is(steps, []record.Step{step(1), step(3)}, err)

	c.must(c.Delete("a"))
	_, noHeader := c.Header(c.Context(), "a")
	_, noOrigin := c.Origin(c.Context(), "a")
	steps, err = c.Steps(c.Context(), "a", 1)
	c.is(errors.Is(noHeader, record.ErrNotFound) && errors.Is(noOrigin, record.ErrNotFound) && len(steps) == 0, true, err)
}

func (c check) lists() {
	at := func(id string, second int64) record.Header {
		return record.Header{ID: id, Updated: time.Unix(second, 0).UTC()}
	}
	for _, header := range []record.Header{at("a", 1), at("b", 2), at("c", 3)} {
		c.must(c.Create(header, record.Origin{}, []record.Step{step(1)}))
	}
	c.must(c.Append(at("a", 4), step(2), nil))
	headers, _, err := c.List(c.Context())
	c.is(headers, []record.Header{at("a", 4), at("c", 3), at("b", 2)}, err)
}

// failsWhole has every other table repeat a version, while the rest write at the same time.
func (c check) failsWhole() {
	var writers sync.WaitGroup
	for i := range 40 {
		id, made := strconv.Itoa(i), i%2
		c.must(c.Create(record.Header{ID: id}, record.Origin{}, []record.Step{step(1)}))
		writers.Go(func() {
			err := c.Append(record.Header{ID: id, Moves: 1}, step(1+made), []game.Kept{{Kind: id, Name: "prize", Data: []byte("1")}})
			c.is(err == nil, made == 1, nil)
			header, err := c.Header(c.Context(), id)
			c.is(header.Moves, made, err)
			kept, err := c.Shelf(c.Context())(id)
			c.is(len(kept), made, err)
		})
	}
	writers.Wait()
}

func (c check) shelves() {
	thing := func(kind, name, data string) game.Kept {
		return game.Kept{Kind: kind, Name: name, Data: []byte(data), Migrated: len(data)}
	}
	quoted, again := thing("k", "x'); DROP TABLE shelf; --", "2"), thing("k", "ZOE", "3")
	c.must(c.Keep(thing("k", "Zoë", "1"), quoted, thing("gone", "it", "4"), thing("a", "Zoë", "5")))
	c.must(c.Keep(again, game.Kept{Kind: "gone", Name: "It"}))
	c.Store = c.restart()
	kept, err := c.Shelf(c.Context())("k")
	c.is(kept, []game.Kept{quoted, again}, err)
	kinds, err := c.Kinds(c.Context())
	c.is(kinds, []string{"a", "k"}, err)
}

// A Disk is a store that a test can fill up.
type Disk struct {
	table.Store
	Full atomic.Bool
}

// Append implements table.Store.
func (d *Disk) Append(header record.Header, step record.Step, kept []game.Kept) error {
	if d.Full.Load() {
		return errors.New("the disk is full")
	}
	return d.Store.Append(header, step, kept)
}
