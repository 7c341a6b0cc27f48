package table

import (
	"cmp"
	"context"
	"time"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// A Sight is all that one person is shown of a table, from one seat or none. It
// is built by addition, and shares nothing that the table will change.
type Sight struct {
	ID      string
	Title   string
	Version int
	Moves   int
	Seat    game.Seat
	Seats   []SeatSight
	View    any
	Log     []Line
	Over    bool
	Result  game.Text
	Home    Homecoming

	// For is the seat whose question follows. It is Seat, unless a game master is standing in for one who has no device.
	For      game.Seat
	Decision string // the ID of the seat's open question, if it has one
	Turn     int    // the run of decisions that it is one of, or 0 if it stands alone
	Prompt   game.Text
	Offers   []game.Offer
	Forms    []game.Form
	Edits    []game.Form // the host's
	Joins    []game.Form // a newcomer's
	Asks     []Ask       // rolls that this person may answer
	Deadline time.Time   // of the seat's clock, or else of the last to run out

	Bystander bool // the seat has no choice in a covert decision, and only waits for its clock

	Ping *Ping
	Talk *Talk // for the host and the guests, if there are both
	Own  bool  // it is the viewer's own game, as a guest

	Paused  bool // by an undo
	Trouble error
	CanUndo bool
	CanJump bool

	Seed      uint64 // once the game is over, or if it was shared
	SeedKnown bool

	Invite string // for those who may ask others in
	Watch  string // for the host
	Next   string // the table that the host went on to
	NextAt int
	Screen bool // the viewer came by the link to watch
}

// A SeatSight is what everyone knows of a seat, and whether it is the viewer's.
type SeatSight struct {
	game.SeatInfo
	Player  string // the bot's name, or empty for a person
	Guest   bool
	Host    bool
	Mine    bool
	OwnDice bool
	Owes    bool // a decision or a roll
	Away    bool // its person has no page open; shown only with Talk
	Picture int  // changes with the picture of its piece, and is 0 if there is none
}

// A Line is an entry of the log that the viewer may read.
type Line struct {
	*game.Entry     // which is shared, and never changes
	Version     int // 0 while its move waits for dice
	Place       int // among the entries of that version that the viewer may read
	At          time.Time
	By          game.Seat // whose own move it tells of, or Nobody
}

// AnySeat asks Look for whichever of a person's seats needs them most.
const AnySeat game.Seat = -100

// HomeSeat is AnySeat, except that a game master stays in their own.
const HomeSeat game.Seat = -101

// Look shows the table from a seat, from Nobody's place, or from AnySeat.
func (t *Table) Look(who Who, seat game.Seat) (sight *Sight, err error) {
	err = t.locked(func() (err error) {
		sight, err = t.look(who, seat, 0)
		return err
	})
	return sight, err
}

// Seen notes that a person is watching, so that bots slow down for them.
func (t *Table) Seen() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.seen = time.Now()
}

// busy is the seats that the table is waiting for.
func (t *Table) busy() (seats game.Seats) {
	if w := t.position.Waiting; w != nil {
		for _, ask := range w.Asks {
			seats |= game.Only(ask.Owner)
		}
		return seats
	}
	return t.position.State.Owes()
}

func (t *Table) pickSeat(who Who) game.Seat {
	held := t.held(who)
	var people, sat game.Seats
	for seat := range held.All() {
		if s := t.header.Seats[seat]; s.Bot == "" {
			people |= game.Only(seat)
			if s.Host {
				sat |= game.Only(seat)
			}
		}
	}
	if held == 0 {
		return game.Nobody
	}
	return cmp.Or(sat&t.busy(), people&t.busy(), sat, people, held&t.busy(), held).First()
}

// look includes the log of versions after since.
func (t *Table) look(who Who, seat game.Seat, since int) (*Sight, error) {
	if seat == HomeSeat {
		seat = t.home(who)
	}
	if seat == AnySeat {
		seat = t.pickSeat(who)
	}
	if err := t.admit(who, seat); err != nil {
		return nil, err
	}
	p, h := &t.position, &t.header
	s := &Sight{
		ID: t.id, Title: h.Title, Version: t.version, Moves: p.Moves, Seat: seat, For: seat, View: p.State.View(seat),
		Over: h.Over, Result: h.Result, Paused: p.Paused, Trouble: t.trouble, Own: who.Owns(*h),
	}
	if s.SeedKnown = s.Over || t.origin.SharedSeed; s.SeedKnown {
		s.Seed = t.origin.Seed
	}
	if s.Over {
		s.Home = t.homecoming()
	}
	if time.Since(t.ping.At) < pingShown {
		s.Ping = new(t.ping)
	}
	t.showSeats(s, who)
	t.showChoices(s, who)
	t.showTalk(s, who)
	s.Log = t.linesSince(since, seat)
	if w := p.Waiting; w != nil {
		s.Log = appendLines(s.Log, gist{Log: w.Log}, seat)
		t.showAsks(s, who)
	}
	return s, nil
}

func (t *Table) showSeats(s *Sight, who Who) {
	held, busy := t.held(who), t.busy()
	for i, info := range t.position.State.Seats() {
		seat := t.header.Seats[i]
		s.Seats = append(s.Seats, SeatSight{
			SeatInfo: info, Player: seat.Bot, Guest: seat.Holder != "", Host: seat.Host, OwnDice: seat.OwnDice, Picture: seat.Picture,
			Mine: held.Has(game.Seat(i)), Owes: busy.Has(game.Seat(i)),
		})
	}
	if t.invited(who) {
		s.Invite, s.Joins = t.header.Invite, game.Forms(t.position.State, game.Newcomer)
	}
	if who.Host {
		s.Watch = t.header.Watch
	}
	switch {
	case s.Seat == game.Nobody && who.shows(t.header.Watch):
		s.Next, s.NextAt, s.Screen = t.header.Shown, t.header.ShownAt, true
	case who.Holds(t.header):
		s.Next, s.NextAt = t.header.Next, t.header.NextAt
	}
}

func (t *Table) showChoices(s *Sight, who Who) {
	p := &t.position
	if who.Host {
		s.Edits = game.Forms(p.State, game.Referee)
	}
	_, quiet := t.ownQuietMove(who)
	s.CanJump = who.Host || t.alone(who)
	s.CanUndo = quiet || s.CanJump && (p.Moves > 0 || p.Waiting != nil || t.recent[len(t.recent)-1].Kind == record.Edit)
	for _, deadline := range t.deadlines {
		if deadline.After(s.Deadline) {
			s.Deadline = deadline
		}
	}
	if s.Seat == game.Nobody || t.header.Seats[s.Seat].Bot != "" {
		return
	}
	s.Forms = game.Forms(p.State, s.Seat)
	t.standIn(s, who)
	if s.Decision = p.Decisions[s.For]; s.Decision != "" {
		d := p.State.Decision(s.For)
		s.Prompt, s.Turn, s.Offers = d.Prompt, d.Turn, game.Offers(p.State, s.For)
		s.Deadline = cmp.Or(t.deadlines[s.Decision], s.Deadline)
		t.keepCovert(s, d)
	}
}

// keepCovert takes away the button that would end a covert decision early.
func (t *Table) keepCovert(s *Sight, d game.Decision) {
	s.Bystander = d.Covert && len(s.Offers) == 1
	for i, offer := range s.Offers {
		if d.Covert && t.peopleCompete() && offer.Move == *d.Default {
			s.Offers[i].Place = game.OnBoard
		}
	}
}

// showAsks lets the host roll for anyone absent, without learning what a
// secret roll is for.
func (t *Table) showAsks(s *Sight, who Who) {
	for _, ask := range t.position.Waiting.Asks {
		mine := t.plays(who, ask.Owner)
		if ask.Secret && !mine {
			ask.Why = game.T("%s: a secret roll", t.labelOf(ask.Owner))
		}
		if mine || who.Host {
			s.Asks = append(s.Asks, ask)
		}
	}
}

func (t *Table) linesSince(since int, seat game.Seat) []Line {
	steps, entries := t.recent, 0
	for len(steps) > 0 && steps[0].Version <= since {
		steps = steps[1:]
	}
	for _, step := range steps {
		entries += len(step.Log)
	}
	lines := make([]Line, 0, entries)
	for _, step := range steps {
		lines = appendLines(lines, step, seat)
	}
	return lines
}

func appendLines(lines []Line, step gist, seat game.Seat) []Line {
	place, by := 0, game.Nobody
	if step.Kind == record.Move {
		by = step.Seat
	}
	for i := range step.Log {
		if entry := &step.Log[i]; entry.Audience.Has(seat) {
			lines = append(lines, Line{entry, step.Version, place, step.At, by})
			place++
		}
	}
	return lines
}

// Snapshot copies the state at a version, or at 0 the present one, secrets and
// all, for the host's studies.
func (t *Table) Snapshot(ctx context.Context, who Who, version int) (state game.State, err error) {
	err = t.locked(func() error {
		if !who.Host {
			return hostOnly()
		}
		p, err := t.positionAt(ctx, cmp.Or(version, t.at))
		state = p.State
		return err
	})
	return state, err
}

// SeatOf is the seat that needs someone most, or Nobody if they hold none. It
// reports whether they may look at the table at all.
func (t *Table) SeatOf(who Who) (seat game.Seat, admitted bool) {
	err := t.locked(func() error {
		seat = t.pickSeat(who)
		return t.admit(who, seat)
	})
	return seat, err == nil
}
