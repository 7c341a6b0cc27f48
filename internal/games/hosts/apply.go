package hosts

import (
	"slices"

	"houserules/internal/engine/game"
)

// Apply implements game.State.
func (s *State) Apply(_ game.Seat, m game.Move, env *game.Env) {
	b := s.play(env)
	switch {
	case m.Verb == Begin:
		b.rollInitiative()
	case m.Verb == Attack:
		b.useOn(int(m.Piece), b.choice(int(m.Piece), int(m.With)), int(m.Target))
	case s.question() != nil:
		b.answer(m)
	default:
		b.act(m)
	}
	b.settle()
}

func (s *State) tick(piece int) {
	if i := slices.Index(s.Ticked, piece); i >= 0 {
		s.Ticked = slices.Delete(s.Ticked, i, i+1)
	} else {
		s.Ticked = append(s.Ticked, piece)
	}
}

// act plays a move of the active piece's own turn.
func (b battle) act(m game.Move) {
	piece, target, t := int(m.Piece), int(m.Target), &b.Fight.Turn
	switch m.Verb {
	case End:
		b.endTurn()
	case March:
		b.march(piece, b.rules.Field.Cell(target), b.Turn.Move)
	case Use:
		b.choose(piece, b.choice(piece, int(m.With)))
	case Dash, Disengage, Dodge:
		b.manoeuvre(piece, m.Verb)
	case Escape:
		b.Fight.Escape(piece, target)
	case Reinforce:
		b.reinforce(piece, target)
	case Flee:
		b.flee(piece)
	case Quit:
		b.quitField(piece)
	case Incite, Prepare, Rally, Spur:
		t.Bonus = true
		b.exhort(piece, m.Verb)
	case Join:
		t.Bonus = true
		b.join(piece, target)
	case Leave:
		t.Bonus = !b.leavesFreely(piece)
		b.leave(piece)
	}
}

func (b battle) manoeuvre(piece int, verb game.Verb) {
	switch b.Fight.Turn.Acted = true; verb {
	case Dash:
		b.Turn.Move += b.speed(piece)
	case Dodge:
		b.Pieces[piece].Dodging = true
	default:
		b.Turn.Disengaged = true
	}
	if b.Narrating() {
		b.Say("%s: %s.", b.name(piece), game.Name(verbs[verb].label))
	}
}

// answer plays the reply to a question.
func (b battle) answer(m game.Move) {
	piece, target := int(m.Piece), int(m.Target)
	switch t := b.pop(); {
	case m.Verb == Use && t.Kind != aiming:
		b.push(t) // it is asked again if the aiming is cancelled
		b.choose(piece, b.choice(piece, int(m.With)))
	case t.Kind == aiming && m.Verb != Pass:
		b.aim(t, m)
		return
	case m.Verb == Tick:
		b.tick(target)
		b.ask(t, piece)
		return
	case t.Kind == declaring:
		b.redirect(t, m.Verb == Redirect)
	case t.Kind == wounding:
		b.absorb(t, target)
	case t.Kind == reacting && m.Verb == React:
		b.Fight.Take(target)
	case t.Kind == reacting:
		b.Fight.Decline()
	case t.Kind == provoking:
		b.takeOpportunity(t, m.Verb == React)
	case m.Verb == Pass:
	case t.Kind == spurring:
		if b.Fight.Fighters[piece].Reacted = true; m.Verb == March {
			b.march(piece, b.rules.Field.Cell(target), b.speed(piece))
		}
	case t.Kind == striding:
		b.march(piece, b.rules.Field.Cell(target), t.Count)
	case t.Kind == teleporting:
		if b.Pieces[piece].Appointed() {
			b.leave(piece)
		}
		b.shift(piece, b.rules.Field.Cell(target))
	case t.Kind == rejoining:
		b.join(piece, target)
	case t.Kind == succeeding:
		b.leave(b.Pieces[t.On].With)
		b.join(piece, t.On)
	case t.Kind == witnessing:
		b.witness(t.By)
	}
	b.Ticked = b.Ticked[:0]
}

func (b battle) aim(t Task, m game.Move) {
	c, w, target := b.choice(t.By, b.Fight.Index(t.By, t.Intent)), &b.scratch, int(m.Target)
	switch {
	case m.Verb == Use:
		if c = b.choice(t.By, int(m.With)); c.Deed.OnSelf() && c.Deed.Spell == nil {
			b.useOn(t.By, c, t.By) // with no slot and no target, the option was all there was to choose
		} else {
			b.choose(t.By, c)
		}
	case m.Verb == Aim:
		w.pieces = b.caught(t.By, c, b.rules.Field.Cell(target), w.pieces[:0])
		b.use(t.By, c, b.picks(w.pieces), b.rules.Field.Cell(target))
	case m.Verb == Tick && c.Deed.HasArea():
		b.tick(target)
		b.ask(t, t.By)
	case c.Deed.HasArea():
		w.pieces = b.ticks(t.By, c, b.Ticked, w.pieces[:0])
		b.use(t.By, c, b.picks(w.pieces), b.Pieces[t.By].At)
	case m.Verb != Done && b.pick(t.By, target, c, m.Verb == Target):
		b.ask(t, t.By)
	default:
		b.use(t.By, c, b.picks(b.Ticked), b.place(b.Ticked[0]).At)
	}
}
