package table

import (
	"context"
	"slices"
	"time"

	"houserules/internal/game"
	"houserules/internal/store"
	"houserules/internal/words"
)

// evening is how long after a table's last move its guests still count as present.
const evening = 6 * time.Hour

// Company finds the table at which the host last had guests this evening, other
// than the one named.
func (h *House) Company(ctx context.Context, except string) (store.Header, bool, error) {
	headers, err := h.store.Headers(ctx)
	for _, header := range headers {
		guests := slices.ContainsFunc(header.Seats, func(s store.Seat) bool { return s.Holder != "" })
		if guests && !header.Scripted && header.ID != except && header.Next == "" && time.Since(header.Updated) < evening {
			return header, true, nil
		}
	}
	return store.Header{}, false, err
}

// Bring invites the guests of one table to another. Each keeps the seat of the
// same name if it is free, and their pages follow by themselves.
func (t *Table) Bring(who Who, from *Table) error {
	if !who.Host {
		return hostOnly()
	}
	from.mu.Lock()
	guests := from.header.Seats
	from.mu.Unlock()
	if err := t.locked(func() error {
		c := t.begin(store.Note, game.Nobody).notice("The host brings the players from the last game.")
		for i, seat := range c.header.Seats {
			at := slices.IndexFunc(guests, func(g store.Seat) bool { return words.Fold(g.Label) == words.Fold(seat.Label) })
			if at >= 0 && guests[at].Holder != "" && seat.Holder == "" && seat.Bot == "" {
				c.header.Seats[i].Holder, c.header.Seats[i].OwnDice, c.header.Seats[i].Host = guests[at].Holder, guests[at].OwnDice, false
			}
		}
		c.header.Next = ""
		return t.commit(c)
	}); err != nil {
		return err
	}
	return from.leadTo(t)
}

func (t *Table) leadTo(next *Table) error {
	return t.locked(func() error {
		c := t.begin(store.Note, game.Nobody)
		c.header.Next, c.header.NextAt = next.id, c.Version
		return t.commit(c)
	})
}

// Follow gives a guest of one table the invitation to the one that the host
// went on to.
func (h *House) Follow(ctx context.Context, who Who, from *Table) (id, invite string, err error) {
	sight, err := from.Look(who, game.Nobody)
	if err != nil {
		return "", "", err
	}
	next, err := h.Table(ctx, sight.Next)
	if err != nil {
		return "", "", err
	}
	next.mu.Lock()
	defer next.mu.Unlock()
	return next.id, next.header.Invite, nil
}
