package table

import (
	"cmp"
	"context"
	"time"

	"houserules/internal/bot"
	"houserules/internal/dice"
	"houserules/internal/game"
	"houserules/internal/store"
)

const (
	usualPace = 900 * time.Millisecond
	// A page that is loading has no stream yet, and should not miss the opening.
	watchedAfterLook = 5 * time.Second
	// maxAutomatic stops a game that bots cannot finish from filling the disk.
	maxAutomatic = 20_000
	never        = time.Duration(1<<63 - 1)
)

// run makes the steps that need no person, until the context ends.
func (t *Table) run(ctx context.Context) {
	timer := time.NewTimer(never)
	defer timer.Stop()
	for {
		timer.Reset(t.advance())
		select {
		case <-ctx.Done():
			return
		case <-t.poke:
		case <-timer.C:
		}
	}
}

func (t *Table) wake() {
	select {
	case t.poke <- struct{}{}:
	default:
	}
}

// Settle returns once nothing is due to happen at once, or the context ends.
func (t *Table) Settle(ctx context.Context) {
	for wait := time.Duration(0); wait == 0 && ctx.Err() == nil; {
		wait = t.advance()
	}
}

// A turn is a decision for a bot to think about, on its own copy of the state.
type turn struct {
	seat   game.Seat
	bot    string
	at     int
	state  game.State
	chance dice.Stream
}

func (t *Table) turn(seat game.Seat, bot string) *turn {
	p := &t.position
	return &turn{seat, bot, t.at, game.Copy(t.rules, p.State), p.Chance.Bot(p.Moves)}
}

// advance makes one step if one is due, and returns the time until the next.
func (t *Table) advance() (wait time.Duration) {
	t.playing.Lock()
	defer t.playing.Unlock()
	var due *turn
	err := t.locked(func() (err error) {
		due, wait, err = t.due()
		return err
	})
	if err == nil && due != nil {
		err = t.takeTurn(due)
	}
	if err != nil {
		_ = t.locked(func() error { // fails only if the table is gone
			t.trouble = err
			t.nudge()
			return nil
		})
		return never
	}
	return wait
}

// due makes the next step if it needs no thought, or returns a bot's turn, or
// says how long until there is either.
func (t *Table) due() (*turn, time.Duration, error) {
	p := &t.position
	switch {
	case t.trouble != nil:
		return nil, never, nil
	case t.automatic >= maxAutomatic:
		return nil, 0, refuse(Limit, "The bots have made %d moves without an end, and have stopped.", maxAutomatic)
	case p.Waiting != nil:
		if answers := t.abandoned(); len(answers) > 0 {
			return nil, 0, t.answer(answers)
		}
		return nil, never, nil
	case len(p.Queue) > 0:
		return nil, 0, t.dequeue()
	}
	soonest := never
	for seat := range p.State.Owes().All() {
		kind, move, wait := t.plan(seat)
		switch {
		case p.Paused && (kind == store.Bot || p.State.Decision(seat).Seconds == 0):
			// Only people's clocks run on, since nothing else may end their wait.
		case wait > 0:
			soonest = min(soonest, wait)
		case move == nil:
			return t.turn(seat, t.header.Seats[seat].Bot), 0, nil
		default:
			return nil, 0, t.play(kind, seat, p.State.Describe(seat, *move).ID)
		}
	}
	return nil, soonest, nil
}

// plan says what the table will do for a seat, and how soon. With no move, a
// bot must choose one.
func (t *Table) plan(seat game.Seat) (store.Kind, *game.Move, time.Duration) {
	s := t.position.State
	if t.header.Seats[seat].Bot != "" {
		return store.Bot, nil, t.pause()
	}
	switch d := s.Decision(seat); {
	case d.Covert && !t.peopleCompete() && len(s.Moves(seat, nil)) == 1:
		return store.Forced, d.Default, 0 // bots learn nothing from how long it took
	case d.Seconds > 0 && d.Default != nil:
		return store.Forced, d.Default, time.Until(t.deadlines[t.position.Decisions[seat]])
	case d.Seconds > 0 || d.Hold:
		return "", nil, never
	}
	moves := s.Moves(seat, nil)
	switch {
	case len(moves) > 1:
		return "", nil, never
	case t.automatic == 0:
		return store.Forced, &moves[0], 0 // it follows straight on from a person's move
	}
	return store.Forced, &moves[0], t.pause()
}

// peopleCompete reports whether more than one seat is a person's.
func (t *Table) peopleCompete() bool {
	people := 0
	for _, seat := range t.seats() {
		if seat.Bot == "" {
			people++
		}
	}
	return people > 1
}

// pause is how much longer people need to take in the last step.
func (t *Table) pause() time.Duration {
	var pace time.Duration
	for s := range t.subscribers {
		pace = max(pace, s.pace)
	}
	if pace == 0 && time.Since(t.seen) < watchedAfterLook {
		pace = usualPace
	}
	last := t.recent[len(t.recent)-1]
	switch {
	case t.hurry:
		return 0
	case len(last.Log) == 0:
		pace /= 3 // nothing to read, though a piece may be gliding
	}
	return time.Until(last.At.Add(pace))
}

// abandoned leaves to the generator the dice of those who have stopped rolling
// their own while a move waits for them.
func (t *Table) abandoned() map[int]answer {
	answers := map[int]answer{}
	for _, ask := range t.position.Waiting.Asks {
		if t.ownDice()&game.Only(ask.Owner) == 0 {
			answers[ask.Place] = answer{}
		}
	}
	return answers
}

func (t *Table) takeTurn(due *turn) error {
	move, err := t.think(due)
	if err != nil {
		return err
	}
	return t.locked(func() error {
		if t.at != due.at || t.header.Seats[due.seat].Bot != due.bot {
			return nil // overtaken while thinking
		}
		return t.play(store.Bot, due.seat, move)
	})
}

// think needs t.playing held, since bots keep scratch space.
func (t *Table) think(due *turn) (move string, err error) {
	defer contain(&err)
	if t.bots[due.bot] == nil {
		if t.bots[due.bot], err = bot.New(due.bot, t.rules); err != nil {
			return "", err
		}
	}
	moves := due.state.Moves(due.seat, nil)
	choice := moves[0]
	if len(moves) > 1 {
		choice = t.bots[due.bot].Choose(due.state, due.seat, moves, &due.chance)
	}
	return due.state.Describe(due.seat, choice).ID, nil
}

// Hint asks a bot for the ID of the move that it would make for a seat.
func (t *Table) Hint(who Who, seat game.Seat, adviser string) (string, error) {
	t.playing.Lock()
	defer t.playing.Unlock()
	var due *turn
	if err := t.locked(func() error {
		if !t.plays(who, seat) {
			return notYours()
		}
		if t.position.Decisions[seat] == "" {
			return refuse(Stale, "You have nothing to decide just now.")
		}
		due = t.turn(seat, adviser)
		return nil
	}); err != nil {
		return "", err
	}
	return t.think(due)
}

// windClocks starts a clock for each new decision that has one. Clocks are not
// saved: after a restart everyone has their full time again.
func (t *Table) windClocks() {
	deadlines := map[string]time.Time{}
	for seat, id := range t.position.Decisions {
		if seconds := t.position.State.Decision(seat).Seconds; seconds > 0 {
			deadlines[id] = cmp.Or(t.deadlines[id], time.Now().Add(time.Duration(seconds)*time.Second))
		}
	}
	t.deadlines = deadlines
}

// Hurry has the bots skip their pauses until a person next moves.
func (t *Table) Hurry(who Who) error {
	return t.locked(func() error {
		if !who.Host && t.held(who) == 0 {
			return notYours()
		}
		t.hurry = true
		t.wake()
		return nil
	})
}

// Step has a bot make one move while play stays paused.
func (t *Table) Step(who Who) error {
	t.playing.Lock()
	defer t.playing.Unlock()
	var due *turn
	if err := t.locked(func() error {
		if !who.Host && !t.alone(who) {
			return hostOnly()
		}
		for seat := range t.position.State.Owes().All() {
			if bot := t.header.Seats[seat].Bot; bot != "" && t.position.Waiting == nil {
				due = t.turn(seat, bot)
				return nil
			}
		}
		return refuse(Stale, "No bot has a move to make.")
	}); err != nil {
		return err
	}
	return t.takeTurn(due)
}

// Resume lets the bots play on after an undo or after trouble.
func (t *Table) Resume(who Who) error {
	return t.locked(func() error {
		if !who.Host && !t.alone(who) {
			return hostOnly()
		}
		return t.commit(t.resumed(t.begin(store.Undo, game.Nobody)))
	})
}

// resumed makes a change lift the pause. To the history it is an undo that goes nowhere.
func (t *Table) resumed(c *change) *change {
	next := t.position
	next.Paused = false
	t.deadlines = nil
	c.position, c.Waiting = &next, next.Waiting != nil
	return c
}
