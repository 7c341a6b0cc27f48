package arena

import (
	"slices"

	"houserules/internal/content/magic"
	"houserules/internal/content/magic/plain"
	"houserules/internal/engine/game"
)

// A Run is an ability on its way through the agenda, with all that its steps may refer to.
// One that interrupts another finishes first, so a step belongs to the last of State.Runs.
type Run struct {
	Seat    game.Seat `json:"seat"`
	Source  int       `json:"source"`
	Card    int       `json:"card"` // which has the ability, though it may have given it to the Source
	Ability int       `json:"ability"`
	Spell   bool      `json:"spell,omitempty"` // the Source is being cast
	Void    bool      `json:"void,omitempty"`  // it was countered, or lost its targets

	Subject int          `json:"subject"`
	Other   int          `json:"other"`
	Chooser game.Seat    `json:"chooser"`
	X       int          `json:"x,omitempty"`
	Much    int          `json:"much,omitempty"`
	Color   magic.Colors `json:"color,omitempty"`

	Targets [magic.MaxTargets]Crowd `json:"targets,omitzero"`
	Them    Crowd                   `json:"them,omitzero"`
	Paid    Crowd                   `json:"paid,omitzero"`
	Picked  Crowd                   `json:"picked,omitzero"` // so far, for the present step
}

func newRun(seat game.Seat, source, card int) Run {
	return Run{Seat: seat, Source: source, Card: card, Ability: none, Subject: none, Other: none, Chooser: seat}
}

// runOf is for an ability that a piece has from some card.
func (s *State) runOf(p *Piece, card int) Run {
	r := newRun(p.Seat, p.place, card)
	r.X, r.Color = p.X, p.Color
	return r
}

func (r *Run) blame() Blame { return Blame{r.Seat, r.Card} }

func (s *State) run() *Run { return &s.Runs[len(s.Runs)-1] }

// running is the ability of a run, which for a permanent being cast may be none.
func (s *State) running(r *Run) *magic.Ability {
	if r.Ability == none {
		return &noAbility
	}
	return s.card(r.Card).outline.Abilities[r.Ability]
}

var noAbility magic.Ability

// stepOf is the step that a task is at.
func (s *State) stepOf(t *Task) *magic.Step { return s.card(s.run().Card).outline.Steps[t.At] }

// upFront reports whether an ability's first target is chosen along with it. One that depends on its price waits.
func upFront(a *magic.Ability) bool {
	if len(a.Targets) == 0 {
		return false
	}
	t := &a.Targets[0]
	for i := range t.Limits {
		if than := &t.Limits[i].Than; than.Of == magic.X || than.From.Who == magic.Paid {
			return false
		}
	}
	return t.If == nil && (t.Count == nil || t.Count.Fixed())
}

func (s *State) anyAim(r *Run, f *magic.Filter) bool {
	for i := range s.Pieces {
		if s.targetable(r, f, &s.Pieces[i]) {
			return true
		}
	}
	return false
}

// viable reports whether an ability has the targets that it needs, as far as can be known before any is chosen.
func (s *State) viable(r *Run, a *magic.Ability) bool {
	for i := range a.Targets {
		t := &a.Targets[i]
		dependent := i == 0 && !upFront(a) || t.Whose == magic.First || t.If != nil
		if !t.UpTo && !dependent && !s.anyAim(r, &t.Filter) {
			return false
		}
	}
	if len(a.Do) != 1 || a.Do[0].Do != magic.Choose {
		return true
	}
	for i := range a.Do[0].Modes {
		if s.viable(r, &a.Do[0].Modes[i]) {
			return true
		}
	}
	return false
}

// offerAims appends a move for each first target of an ability, or as it is if none need be chosen now.
func (s *State) offerAims(r *Run, a *magic.Ability, move game.Move, moves []game.Move) []game.Move {
	if !s.viable(r, a) {
		return moves
	}
	if !upFront(a) || a.Targets[0].UpTo {
		moves = append(moves, move)
	}
	for i := 0; i < len(s.Pieces) && upFront(a); i++ {
		if s.targetable(r, &a.Targets[0].Filter, &s.Pieces[i]) {
			move.Target = int32(i)
			moves = append(moves, move)
		}
	}
	return moves
}

// begin puts a run on the agenda: the rest of its targets, then a chance to answer it, and then its steps.
func (m match) begin(r Run, first int) {
	a := m.running(&r)
	r.Targets[0].add(first)
	m.Runs = append(m.Runs, r)
	m.next(Task{Kind: resolved})
	m.block(a.Do, false)
	if len(a.Targets) > 0 {
		m.next(Task{Kind: verifying})
	}
	if r.Spell && (m.rules.answers || m.rules.listens.Has(magic.IsCast)) {
		m.next(Task{Kind: announcing})
	}
	if len(a.Targets) > 0 {
		m.next(Task{Kind: targeting, Seat: r.Seat, At: game.OneIf(first == none && upFront(a))})
	}
}

// block puts some steps of the present run before all else. If they are owed, failing one voids the run.
func (s *State) block(steps []magic.Step, owed bool) {
	if len(steps) > 0 {
		s.next(Task{Kind: resolving, At: steps[0].Number, Count: len(steps), Owing: owed})
	}
}

// mayTarget reports whether a piece can be the next target of the present run.
func (s *State) mayTarget(slot int, p *Piece) bool {
	r := s.run()
	t := &s.running(r).Targets[slot]
	for i := range slot + 1 {
		if r.Targets[i].has(p.place) && (i == slot || t.Except != "") {
			return false
		}
	}
	return s.targetable(r, &t.Filter, p)
}

// wantsTarget moves a task on to the first kind of target of which another can be chosen.
func (s *State) wantsTarget(t *Task) bool {
	r := s.run()
	for targets := s.running(r).Targets; t.At < len(targets) && !r.Void; t.At++ {
		most := 1
		if count := targets[t.At].Count; count != nil {
			most = s.count(r, count)
		}
		if r.Targets[t.At].size() < most && s.holds(r, targets[t.At].If) && s.anyTarget(t) {
			return true
		}
	}
	return false
}

// aimRun tells each target that it is one.
func (m match) aimRun() {
	r := m.run()
	for slot := range m.running(r).Targets {
		for piece := range r.Targets[slot].all {
			m.fire(magic.IsTargeted, piece, r.Source, 0)
		}
	}
}

// verify drops the targets that have gone since they were chosen. A run that has lost them all does nothing.
func (m match) verify() {
	r := m.run()
	had, left := 0, 0
	for slot, t := range m.running(r).Targets {
		for piece := range r.Targets[slot].all {
			if had++; m.Pieces[piece].in(t.In) {
				left++
			} else {
				r.Targets[slot].remove(piece)
			}
		}
	}
	if had > 0 && left == 0 && !r.Void {
		if r.Void = true; m.Narrating() {
			m.Say("%s has lost its target.", game.Name(m.card(r.Card).name))
		}
	}
}

// resolve begins the first of a task's steps.
func (m match) resolve(t Task) {
	r, step := m.run(), m.stepOf(&t)
	if r.Void = r.Void || t.Owing && !m.able(r, step, none); r.Void {
		return
	}
	if rest := t; t.Count > 1 {
		rest.At, rest.Count = t.At+1, t.Count-1
		m.next(rest)
	}
	switch {
	case !m.holds(r, step.If):
		if step.Do != magic.May && step.Do != magic.Try && step.Do != magic.Flip {
			m.block(step.Else, false)
		}
	case step.Split:
		r.Picked = Crowd{}
		m.next(Task{Kind: picking, Seat: r.Seat, At: t.At, Count: m.count(r, &step.Amount)})
	case step.To.Pick != nil:
		r.Picked = Crowd{}
		m.next(Task{Kind: acting, At: t.At, Owing: t.Owing})
		m.askEach(m.choosers(r, step), Task{Kind: picking, At: t.At, Count: m.count(r, step.To.Pick)})
	default:
		m.perform(step, m.aimed(r, &step.To), t.Owing)
	}
}

// choosers are those who make a step's choices.
func (s *State) choosers(r *Run, step *magic.Step) Crowd {
	if step.By.Who == "" || step.Do == magic.Attach || step.Do == magic.Fight {
		return only(int(r.Seat))
	}
	return s.controllers(s.aimed(r, &step.By))
}

// askEach gives a task to each of some players, in the order of their turns.
func (s *State) askEach(players Crowd, t Task) {
	for _, t.Seat = range slices.Backward(s.Order) {
		if players.has(int(t.Seat)) {
			s.next(t)
		}
	}
}

// conclude ends the present run, and a card that was being cast arrives or is used up.
func (m match) conclude() {
	r := *m.run()
	if m.Runs = m.Runs[:len(m.Runs)-1]; !r.Spell {
		return
	}
	p := &m.Pieces[r.Source]
	switch c := m.card(p.Card); {
	case p.Fate != Casting:
	case r.Void:
		m.bury(p)
	case c.Permanent():
		m.enter(r.Source)
	default:
		m.bury(p)
		m.leaveToReferee(r.Seat, c)
	}
}

func (m match) tellAbility(r *Run, target int) {
	c, source := m.card(r.Card), &m.Pieces[r.Source]
	var entry *game.Entry
	switch caster := m.seatName(r.Seat); {
	case r.Spell && target != none:
		entry = m.Say("%s casts %s on %s.", caster, game.Name(c.name), m.name(&m.Pieces[target]))
	case r.Spell:
		entry = m.Say("%s casts %s.", caster, game.Name(c.name))
	case target != none:
		entry = m.Say("%s uses its ability on %s.", m.name(source), m.name(&m.Pieces[target]))
	default:
		entry = m.Say("%s uses its ability.", m.name(source))
	}
	if a := m.running(r); a.Do != nil && a.Do[0].Do != magic.Attach {
		entry.Detail("%s", plain.Effect(c.Script, a))
	}
}
