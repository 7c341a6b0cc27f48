package arena

import (
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A Task is something that remains to be done or decided. An interrupt is a
// task put on top of the one that it interrupts.
type Task struct {
	Kind   Kind      `json:"kind"`
	Seat   game.Seat `json:"seat,omitempty"`
	Step   Step      `json:"step,omitempty"`
	Piece  int       `json:"piece,omitempty"`
	Target int       `json:"target,omitempty"`

	Card    int   `json:"card,omitempty"`
	Ability int   `json:"ability,omitempty"`
	Style   Style `json:"style,omitempty"`
	Spell   int   `json:"spell,omitempty"`
	Check   Check `json:"check,omitzero"`

	Count  int  `json:"count,omitempty"`  // choices still to make, steps still to take, or damage still to deal
	At     int  `json:"at,omitempty"`     // the step of a run, its kind of target, or the part of a spell's result
	Other  int  `json:"other,omitempty"`  // of a trigger, whose Target is its subject
	Within bool `json:"within,omitempty"` // it is a mode of the present run
	Owing  bool `json:"owing,omitempty"`  // the steps are a price
	Harder bool `json:"harder,omitempty"` // the attack deals 1d6 more
	Frenzy bool `json:"frenzy,omitempty"` // if the attack hits, another follows

	Owed game.Seats `json:"owed,omitempty"` // those who may yet answer with an instant
	Held game.Seats `json:"held,omitempty"` // those who have said that they will
}

// A Check is a roll on its way to a result, which Luck may yet change.
type Check struct {
	Die     int `json:"die"`
	Bonus   int `json:"bonus,omitempty"` // from the occasion, apart from the roller's own
	Natural int `json:"natural,omitempty"`
	Deed    int `json:"deed,omitempty"`
	Total   int `json:"total,omitempty"`
	Need    int `json:"need,omitempty"`
}

// A Kind is a kind of Task.
type Kind string

// Tasks that may wait for a decision.
const (
	opening     Kind = "opening"
	ordering    Kind = "orders"
	casting     Kind = "casting"
	window      Kind = "window"
	triggering  Kind = "trigger"
	aiming      Kind = "aim"
	trampling   Kind = "trample"
	burning     Kind = "luck"
	unsummoning Kind = "unsummon"
	culling     Kind = "cull"
	discarding  Kind = "discard"
	applying    Kind = "apply" // the referee, to apply what is not automated
	raging      Kind = "rage"
	answering   Kind = "answer" // a card that is being cast

	// These are questions of the present run.
	targeting Kind = "target"
	picking   Kind = "pick"
	offering  Kind = "offer"
	forking   Kind = "mode"
	naming    Kind = "color"
	sizing    Kind = "x"
	shedding  Kind = "shed"
	sifting   Kind = "sift"
)

// Tasks that never do.
const (
	newRound    Kind = "new_round"
	newTurn     Kind = "new_turn"
	instincts   Kind = "instincts"
	lunging     Kind = "lunge"
	upkeep      Kind = "upkeep"
	endTurn     Kind = "end_turn"
	pausing     Kind = "pause"
	striking    Kind = "strike"
	landing     Kind = "land"
	invoking    Kind = "invoke"
	deathCheck  Kind = "death_check"
	deathResult Kind = "death_result"
	endRound    Kind = "end_round"
	tidying     Kind = "tidy"
	working     Kind = "work"
	rampaging   Kind = "rampage"
	arriving    Kind = "arrive"

	resolving  Kind = "resolve"
	acting     Kind = "act"
	attempting Kind = "attempt"
	looking    Kind = "look"
	announcing Kind = "announce"
	verifying  Kind = "verify"
	resolved   Kind = "resolved"
)

// A Step is a part of the round in which pieces act.
type Step uint8

// The steps.
const (
	VigilanceStep Step = iota + 1
	FirstStrikeStep
	MainStep
	HasteStep
)

// next puts tasks before all others, in the order given.
func (s *State) next(tasks ...Task) {
	for i := range tasks {
		s.Agenda = append(s.Agenda, tasks[len(tasks)-1-i])
	}
}

func (s *State) top() *Task { return &s.Agenda[len(s.Agenda)-1] }

func (s *State) pop() Task {
	t := *s.top()
	s.Agenda = s.Agenda[:len(s.Agenda)-1]
	return t
}

// settle works through the agenda until someone must decide.
func (m match) settle() {
	for m.update(); len(m.Agenda) > 0 && !m.waits(m.top()); m.update() {
		m.do(m.pop())
	}
}

// waits reports whether a task needs a decision. It reads no secret.
func (m match) waits(t *Task) bool {
	switch t.Kind {
	case opening:
		return true
	case ordering:
		return m.activate(t)
	case casting:
		return m.mayPlay(t.Seat, t)
	case applying:
		// A player with more cards to cast is waited for anyway.
		after := &m.Agenda[len(m.Agenda)-2]
		return after.Kind != casting || !m.mayPlay(after.Seat, after)
	case window, answering:
		t.Owed = m.holders(t)
		return t.Owed != 0 && (t.Kind == window || m.Pieces[t.Piece].Fate == Casting)
	case triggering:
		return m.asks(t)
	case targeting:
		return m.wantsTarget(t)
	case aiming, trampling, picking:
		return t.Count > 0 && m.anyTarget(t)
	case offering, sizing:
		return true
	case forking:
		return m.wantsMode(t)
	case naming, sifting:
		return t.Count > 0
	case shedding:
		return t.Count > 0 && len(m.Hands[t.Piece])+m.Players[t.Piece].Lands.Total() > 0
	case raging:
		return m.mayRage(t)
	case burning:
		_, most := m.luckRange()
		return most > 0
	case unsummoning:
		return m.heads(t.Seat) > 0
	case culling:
		return m.heads(t.Seat) > m.Players[t.Seat].Scores.Personality
	case discarding:
		return m.handSize(t.Seat) > m.Players[t.Seat].Scores.Intelligence && !m.pc(t.Seat).has(magic.Boundless)
	default:
		return false
	}
}

// do carries out a task that needs no decision. Most that could have had one just lapse.
func (m match) do(t Task) {
	switch t.Kind {
	case newRound:
		m.beginRound()
	case newTurn:
		m.beginTurn(t.Seat)
	case ordering:
		m.Active, m.Changes = none, 0
		m.next(Task{Kind: instincts, Seat: t.Seat, Step: t.Step})
	case instincts:
		m.followInstinct(t)
	case lunging:
		m.lunge(t)
	case upkeep:
		m.upkeep(t.Seat)
	case endTurn:
		m.endTurn(t.Seat)
	case pausing:
		m.pause(t)
	case triggering:
		m.setOff(&t, none)
	case arriving:
		m.arrive(t.Piece)
	case rampaging:
		m.rampage(t)
	case working:
		m.work(t)
	case striking:
		m.strike(t)
	case landing:
		m.land(t)
	case invoking:
		m.invoke(t)
	case deathCheck:
		m.checkWits(t.Seat)
	case deathResult:
		if t.Check.Total < t.Check.Need {
			m.next(Task{Kind: unsummoning, Seat: t.Seat})
		}
	case endRound:
		m.endRound()
	case tidying:
		m.tidy()
	default:
		m.proceed(t)
	}
}

// proceed is do for the tasks of the present run.
func (m match) proceed(t Task) {
	switch t.Kind {
	case resolving:
		m.resolve(t)
	case acting:
		m.perform(m.stepOf(&t), m.run().Picked, t.Owing)
	case attempting:
		m.answerOffer(&t, m.mayAccept(&t))
	case forking:
		if len(m.stepOf(&t).Modes) == 1 {
			m.fork(t, 0)
		}
	case looking:
		m.look(t)
	case sifting:
		m.putAway(&t)
	case targeting:
		m.aimRun()
	case announcing:
		m.announce()
	case verifying:
		m.verify()
	case resolved:
		m.conclude()
	default:
	}
}

func (s *State) Owes() game.Seats {
	switch {
	case len(s.Agenda) == 0:
		return 0
	case s.top().Kind == window, s.top().Kind == answering:
		return s.top().Owed
	}
	return game.Only(s.top().Seat)
}
