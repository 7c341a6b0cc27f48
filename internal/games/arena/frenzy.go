package arena

import (
	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// rageScores are the abilities that battle rage may burn, as places in dcc.Scores.Each.
var rageScores = [...]int{3, 4}

// rages are the scores that an attacker can still burn on their victim.
func (s *State) rages(t *Task, moves []game.Move) []game.Move {
	for _, ability := range rageScores {
		if *s.Players[t.Seat].Scores.Each()[ability] > 1 {
			moves = append(moves, moveOf(Rage, ability, 0))
		}
	}
	return append(moves, game.Move{Verb: Pass})
}

func (s *State) mayRage(t *Task) bool {
	scores := &s.Players[t.Seat].Scores
	return s.Pieces[t.Piece].isPC() && s.Pieces[t.Piece].able() && s.Pieces[t.Target].alive() && max(scores.Personality, scores.Intelligence) > 1
}

func (m match) rage(t *Task, ability int) {
	p, o := &m.Pieces[t.Piece], &m.Pieces[t.Target]
	if *m.Players[t.Seat].Scores.Each()[ability]--; m.Narrating() {
		m.Say("%s burns a point of %s in battle rage.", m.name(p), game.Name(dcc.Abilities[ability]))
	}
	m.hurt(o, m.roll(p, "%s: battle rage", d(1, 12)), p.blame())
}

// rampage follows a kill with an attack on the next foe, after up to Count squares of movement.
func (m match) rampage(t Task) {
	p := &m.Pieces[t.Piece]
	if !p.armed() || m.Pieces[t.Target].alive() && !t.Frenzy {
		return
	}
	if m.prey(p) == nil {
		m.closeIn(p, t.Count)
	}
	if prey := m.prey(p); prey != nil {
		m.report("%s attacks again.", p)
		m.next(Task{Kind: striking, Seat: t.Seat, Piece: t.Piece, Target: prey.place, Check: Check{Die: t.Check.Die}, Frenzy: t.Frenzy})
	}
}

// closeIn moves a piece to the nearest square beside an enemy, if one is so near.
func (m match) closeIn(p *Piece, squares int) {
	nearest, found := m.approach(p, squares, func(o *Piece) bool { return m.mayStrike(p, o) })
	if !found {
		return
	}
	if p.At = nearest.nearest(p.At); m.Narrating() {
		m.Say("%s presses on to %s.", m.name(p), p.At)
	}
	m.collect(p)
}

// mob gives a free attack on a piece to each beside it that is, or is not, of its side.
func (m match) mob(p *Piece, allies bool) {
	for i := range m.Pieces {
		if o := &m.Pieces[i]; o != p && p.alive() && o.armed() && (o.Seat == p.Seat) == allies && o.gap(p) <= 1 {
			m.freeAttack(o, p)
		}
	}
}
