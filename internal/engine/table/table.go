// Package table runs live games: seats, typed dice, undo, bots' turns, clocks
// and subscribers.
//
// Every change takes one path under the table's lock: check it, apply it to a
// copy, write it to disk, swap it in, and only then announce it.
package table

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/shelf"
)

// A Table is one game in play. It is safe for concurrent use.
type Table struct {
	id     string
	store  Store
	shelf  *shelf.Shelf
	game   *game.Game
	rules  game.Rules
	origin record.Origin // without the saved rules, which may be large, unless a migration needs them

	poke    chan struct{}
	stop    context.CancelFunc
	playing sync.Mutex          // held while a bot thinks, which is done outside mu
	bots    map[string]game.Bot // guarded by playing

	mu          sync.Mutex
	header      record.Header
	version     int // of the latest step
	at          int // of the step that holds the position; notes come after it
	position    position
	recent      []gist              // the end of the log
	stories     map[game.Seat]Story // of the position, as far as they have been asked for
	results     []game.Result       // the same
	deadlines   map[string]time.Time
	subscribers map[*Subscription]struct{}
	ping        Ping
	chat        chat
	taps        taps
	seen        time.Time // when a browser last looked
	hurry       bool      // bots skip their pauses until a person next moves
	automatic   int       // steps since a person's
	trouble     error     // why the bots have stopped
	deleted     bool
}

// ID names the table in addresses.
func (t *Table) ID() string { return t.id }

// Game is the system being played.
func (t *Table) Game() *game.Game { return t.game }

// Rules are the table's options and content, which may hold secrets.
func (t *Table) Rules() game.Rules { return t.rules }

// locked runs a change or a look, and keeps a bug in the rules to this table.
func (t *Table) locked(f func() error) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer contain(&err)
	if t.deleted {
		return noTable()
	}
	return f()
}

// steer is locked, for what only the host or a lone player may do.
func (t *Table) steer(who Who, f func() error) error {
	return t.locked(func() error {
		if !who.Host && !t.alone(who) {
			return hostOnly()
		}
		return f()
	})
}

// A change is a step that is yet to be saved.
type change struct {
	record.Summary
	log      []game.Entry
	header   record.Header
	position *position // nil for a note
}

// begin starts a change that goes on from the present position.
func (t *Table) begin(kind record.Kind, seat game.Seat) *change {
	header := t.header
	header.Seats, header.Visitors = slices.Clone(header.Seats), slices.Clone(header.Visitors)
	header.Updated = time.Now().UTC()
	parent := t.at
	if w := t.position.Waiting; w != nil {
		parent = w.From // a move and its waits are one step to undo
	}
	return &change{
		Summary: record.Summary{Version: t.version + 1, Parent: parent, Kind: kind, Seat: seat, At: header.Updated},
		header:  header,
	}
}

// notice tells everyone something about the table rather than the game.
func (c *change) notice(format string, args ...any) *change {
	c.log = append(c.log, game.Entry{Text: game.T(format, args...), Tone: game.Notice, Audience: game.Everyone})
	return c
}

// seal brings the header up to date with the position and packs the step.
func (t *Table) seal(c *change) (step record.Step, err error) {
	step = record.Step{Summary: c.Summary, Log: c.log}
	p := c.position
	if p == nil {
		return step, nil
	}
	for i, info := range p.State.Seats() {
		if i == len(c.header.Seats) {
			c.header.Seats = append(c.header.Seats, record.Seat{})
		}
		c.header.Seats[i].Label = info.Label
		step.Standings = append(step.Standings, uint8(math.Round(100*p.State.Standing(game.Seat(i)))))
	}
	c.header.Moves, c.header.Over, c.header.Result = p.Moves, game.Over(p.State), game.Text{}
	if c.header.Over {
		c.header.Result = p.State.Result()
	}
	step.Position, err = p.pack(t.game)
	return step, err
}

// maxSteps is far beyond any real game, and keeps one from filling the disk.
const maxSteps = 200_000

// commit saves a change, and then makes it so.
func (t *Table) commit(c *change) error {
	if c.Version > maxSteps {
		return refuse(Limit, "This game has reached the limit of %d steps.", maxSteps)
	}
	played := game.Played{ID: t.header.Created.Format(time.RFC3339Nano), At: time.Now(), Practice: cmp.Or(c.position, &t.position).Practice}
	return t.shelf.Hand(t.unsettled(c.position), played, func(kept []game.Kept, told []game.Text) error {
		for _, news := range told {
			c.notice("%s", news)
		}
		step, err := t.seal(c)
		if err != nil {
			return err
		}
		if err := t.store.Append(c.header, step, kept); err != nil {
			return unsaved(err)
		}
		t.adopt(c, step)
		return nil
	})
}

func (t *Table) adopt(c *change, step record.Step) {
	t.header, t.version, t.trouble = c.header, c.Version, nil
	if c.position != nil {
		t.position, t.at, t.results = *c.position, c.Version, nil
		clear(t.stories)
		t.windClocks()
	}
	if c.Kind == record.Bot || c.Kind == record.Forced {
		t.automatic++
	} else {
		t.automatic = 0
	}
	t.remember(gistOf(step))
	t.announce(t.version - 1)
	t.wake()
}

// recentEntries is how much of the log is kept in memory and sent with a view,
// so that a long game costs no more than a short one.
const recentEntries = 120

// A gist is what a table keeps in memory of a step.
type gist struct {
	Version, Parent int
	Kind            record.Kind
	Seat            game.Seat
	Quiet           bool
	At              time.Time
	Log             []game.Entry
}

func gistOf(s record.Step) gist {
	return gist{s.Version, s.Parent, s.Kind, s.Seat, s.Quiet, s.At, s.Log}
}

func (t *Table) remember(step gist) {
	t.recent = append(t.recent, step)
	entries := 0
	for i, s := range slices.Backward(t.recent) {
		if entries += 1 + len(s.Log); entries > recentEntries {
			t.recent = slices.Delete(t.recent, 0, i)
			return
		}
	}
}
