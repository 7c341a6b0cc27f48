package table

import (
	"cmp"
	"time"

	"houserules/internal/engine/game"
)

// Limits on subscribers.
const (
	MaxSubscribers = 128 // to one table
	maxPages       = 16  // of one guest, so that none takes all the places
	maxBehind      = 256 // versions, before a stream is dropped rather than waited for
)

// A Subscription hears of a table's versions, once they are on disk.
type Subscription struct {
	// Updates is closed if the subscriber falls behind or loses its place at the
	// table. It should then look again, and subscribe again if it may.
	Updates chan *Update

	table *Table
	who   Who
	seat  game.Seat
	pace  time.Duration // set for a page, which hears only of the latest version
}

// An Update is one version.
type Update struct {
	Version int
	Sight   *Sight // for a Stream; its log holds only what is new
}

// Watch subscribes a page, which is told when to look again. While a page
// watches, bots pause between moves: for the given time, or the usual if 0.
func (t *Table) Watch(who Who, pace time.Duration) (*Subscription, error) {
	return t.subscribe(&Subscription{Updates: make(chan *Update, 1), who: who, seat: game.Nobody, pace: cmp.Or(pace, usualPace)})
}

// Stream subscribes a program, which is sent the present version and every one after.
func (t *Table) Stream(who Who, seat game.Seat) (*Subscription, error) {
	return t.subscribe(&Subscription{Updates: make(chan *Update, maxBehind), who: who, seat: seat})
}

func (t *Table) subscribe(s *Subscription) (*Subscription, error) {
	s.table = t
	return s, t.locked(func() error {
		if len(t.subscribers) >= MaxSubscribers {
			return refuse(Forbidden, "This table already has the limit of %d screens.", MaxSubscribers)
		}
		if s.pace > 0 && !s.who.Host && t.pagesOf(s.who) >= maxPages {
			return refuse(Forbidden, "This device already has the limit of %d screens.", maxPages)
		}
		first, err := t.update(s, 0)
		if err != nil {
			return err
		}
		s.Updates <- first
		t.tellOfPresence(s.who)
		t.subscribers[s] = struct{}{}
		return nil
	})
}

func (t *Table) update(s *Subscription, since int) (u *Update, err error) {
	defer contain(&err)
	u = &Update{Version: t.version}
	if s.pace > 0 {
		return u, t.admit(s.who, s.seat)
	}
	u.Sight, err = t.look(s.who, s.seat, since)
	return u, err
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	s.table.unsubscribe(s)
	s.table.tellOfPresence(s.who)
}

func (t *Table) unsubscribe(s *Subscription) {
	if _, ok := t.subscribers[s]; ok {
		delete(t.subscribers, s)
		close(s.Updates)
	}
}

// announce has everyone look again, with the log of the versions after since.
func (t *Table) announce(since int) {
	for s := range t.subscribers {
		t.send(s, since)
	}
}

// nudge has the pages look again, at something that makes no new version.
func (t *Table) nudge() {
	for s := range t.subscribers {
		if s.pace > 0 {
			t.send(s, t.version)
		}
	}
}

func (t *Table) send(s *Subscription, since int) {
	update, err := t.update(s, since)
	if err != nil {
		t.unsubscribe(s)
		return
	}
	if s.pace > 0 {
		select {
		case <-s.Updates: // not yet heard, and now out of date
		default:
		}
	}
	select {
	case s.Updates <- update:
	default:
		t.unsubscribe(s)
	}
}
