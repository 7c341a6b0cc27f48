package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"houserules/internal/game"
	"houserules/internal/setup"
	"houserules/internal/shelf"
	"houserules/internal/store"
)

// A House is all the tables of one store. It opens each when first asked for.
// Only one House at a time may play a store's tables.
type House struct {
	Shelf *shelf.Shelf

	store *store.Store
	find  setup.Finder

	start   func(func(context.Context)) context.CancelFunc
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*Table
}

// NewHouse returns a House whose bots and clocks run until it is closed.
func NewHouse(ctx context.Context, s *store.Store, find setup.Finder) *House {
	ctx, stop := context.WithCancel(ctx)
	h := &House{Shelf: shelf.New(s), store: s, find: find, stop: stop, tables: map[string]*Table{}}
	h.start = func(run func(context.Context)) context.CancelFunc {
		ctx, stop := context.WithCancel(ctx)
		h.running.Go(func() { run(ctx) })
		return stop
	}
	h.start(h.reportExports)
	return h
}

// Close stops the bots and clocks, and waits for them.
func (h *House) Close() {
	h.stop()
	h.running.Wait()
}

// Table finds a table. What anyone may do with it is checked call by call.
func (h *House) Table(ctx context.Context, id string) (*Table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t, ok := h.tables[id]; ok {
		return t, nil
	}
	t, err := h.load(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, noTable()
	case err != nil:
		return nil, &Error{Broken, fmt.Errorf("the table %s cannot be opened: %w", id, err)}
	}
	h.open(t)
	return t, nil
}

// open needs h.mu held.
func (h *House) open(t *Table) {
	h.tables[t.id] = t
	t.stop = h.start(t.run)
}

func (h *House) blank(id string, g *game.Game, rules game.Rules, origin store.Origin) *Table {
	origin.Rules = nil
	return &Table{
		id: id, store: h.store, shelf: h.Shelf, game: g, rules: rules, origin: origin,
		poke: make(chan struct{}, 1), bots: map[string]game.Bot{}, subscribers: map[*Subscription]struct{}{},
	}
}

func (h *House) load(ctx context.Context, id string) (_ *Table, err error) {
	defer contain(&err)
	header, err := h.store.Header(ctx, id)
	if err != nil {
		return nil, err
	}
	origin, err := h.store.Origin(ctx, id)
	if err != nil {
		return nil, err
	}
	g, err := h.find(header.Game)
	if err != nil {
		return nil, err
	}
	rules, err := g.DecodeRules(origin.Version, origin.Rules)
	if err != nil {
		return nil, err
	}
	t := h.blank(id, g, rules, origin)
	t.header = header
	return t, t.loadPosition(ctx)
}

func (t *Table) loadPosition(ctx context.Context) error {
	summaries, err := t.store.Summaries(ctx, t.id)
	if err != nil {
		return err
	}
	t.version = len(summaries)
	for _, s := range summaries {
		if s.Kind != store.Note {
			t.at = s.Version
		}
	}
	if t.position, err = t.positionAt(ctx, t.at); err != nil {
		return err
	}
	t.windClocks()
	recent, err := t.readRecent(ctx, summaries, t.at)
	for _, step := range recent {
		t.remember(step)
	}
	return err
}

// List is the tables that someone may open, the most recently played first.
func (h *House) List(ctx context.Context, who Who) ([]store.Header, error) {
	headers, err := h.store.Headers(ctx)
	return slices.DeleteFunc(headers, func(header store.Header) bool { return !who.Host && !who.Holds(header) }), err
}

// Delete removes a table for good, even one that cannot be opened.
func (h *House) Delete(who Who, id string) error {
	if !who.Host {
		return hostOnly()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	t, open := h.tables[id]
	if open {
		t.mu.Lock()
		defer t.mu.Unlock()
	}
	if err := h.store.Delete(id); err != nil {
		return unsaved(err)
	}
	if open {
		delete(h.tables, id)
		t.deleted = true
		t.stop()
		for s := range t.subscribers {
			t.unsubscribe(s)
		}
	}
	return h.Shelf.Forget(id)
}
