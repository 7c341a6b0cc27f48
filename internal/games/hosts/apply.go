package hosts

import (
	"slices"

	"houserules/internal/engine/game"
)

// Apply implements game.State.
func (s *State) Apply(_ game.Seat, m game.Move, env *game.Env) {
	b := battle{s, env}
	switch {
	case m.Verb == Begin:
		b.rollInitiative()
	case m.Verb == Tick:
		s.tick(int(m.Target))
	case m.Verb == Attack:
		b.useOn(int(m.Piece), int(m.With), int(m.Target))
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

func (b battle) useOn(piece, deed, target int) {
	b.scratch.pieces = append(b.scratch.pieces[:0], target)
	b.use(piece, deed, b.scratch.pieces)
}

func (b battle) use(piece, deed int, targets []int) {
	again := b.sustains(piece, deed)
	b.pay(piece, deed)
	b.unleash(piece, deed, targets, again)
}

// act plays a move of the active piece's own turn.
func (b battle) act(m game.Move) {
	piece, target, t := int(m.Piece), int(m.Target), &b.Turn
	switch m.Verb {
	case End:
		b.closeTurn()
	case March:
		b.march(piece, b.rules.Field.Cell(target), t.Move)
	case Use:
		b.choose(piece, int(m.With))
	case Dash, Disengage, Dodge, Surge, Slip:
		b.manoeuvre(piece, m.Verb)
	case Escape:
		t.Acted = true
		b.escape(piece)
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
		t.Bonus, t.Move = true, 0
		b.join(piece, target)
	case Leave:
		t.Bonus = !b.leavesFreely(piece)
		b.leave(piece)
		t.Move = b.speed(piece)
	}
}

func (b battle) manoeuvre(piece int, verb game.Verb) {
	t := &b.Turn
	if verb == Surge || verb == Slip {
		t.Bonus = true
	} else {
		t.Acted = true
	}
	switch verb {
	case Dash, Surge:
		t.Move += b.speed(piece)
		t.Surged = t.Surged || verb == Surge
	case Dodge:
		b.Pieces[piece].Dodging = true
	default:
		t.Disengaged = true
	}
	if b.Narrating() {
		b.Say("%s: %s.", b.name(piece), game.Name(verbs[verb].label))
	}
}

// answer plays the reply to a question.
func (b battle) answer(m game.Move) {
	piece, target := int(m.Piece), int(m.Target)
	if m.Verb == Use && b.question().Kind == legendary {
		b.choose(piece, int(m.With))
		b.Agenda[len(b.Agenda)-2].Asked = false
		return
	}
	switch t := b.pop(); {
	case t.Kind == declaring:
		b.redirect(t, m.Verb == Redirect)
	case t.Kind == wounding:
		b.absorb(t, target)
	case m.Verb == Pass:
	case t.Kind == aiming:
		b.aim(t, m)
	case t.Kind == spurring:
		if b.Pieces[piece].Reacted = true; m.Verb == March {
			b.march(piece, b.rules.Field.Cell(target), b.speed(piece))
		}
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
	d, w := b.deed(t.By, t.Deed), &b.scratch
	switch m.Verb {
	case Use:
		b.choose(t.By, int(m.With))
	case Target:
		b.useOn(t.By, t.Deed, int(m.Target))
	case Aim:
		w.pieces = b.caught(t.By, d, b.rules.Field.Cell(int(m.Target)), w.pieces[:0])
		b.use(t.By, t.Deed, w.pieces)
	default:
		w.pieces = b.ticks(t.By, d, b.Ticked, w.pieces[:0])
		b.use(t.By, t.Deed, w.pieces)
	}
}
