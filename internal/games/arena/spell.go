package arena

import (
	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// certainBurn is the points of spellburn that make a natural 20.
const certainBurn = 20

// mayInvoke reports whether a spell can be begun on a piece. How far it really reaches depends on the check.
func (s *State) mayInvoke(p *Piece, index int, o *Piece) bool {
	switch spell := s.spell(index); spell.Aim {
	case "self":
		return o == p
	case "ally":
		return o.alive() && o.Seat == p.Seat && p.gap(o) <= 1 && helps(&spell.Results[len(spell.Results)-1], o)
	default:
		return p.opposes(o) && (spell.Range == 0 || 5*p.gap(o) <= spell.Range) && s.sees(p, o.footprint()) && (spell.Aim != "unholy" || s.unholy(p.Seat, o))
	}
}

// helps reports whether a result has anything to do for a friend.
func helps(r *dcc.Result, o *Piece) bool {
	if r.Boon != (dcc.Boon{}) || r.HitDice+r.Cures == 0 && r.Healing.IsZero() {
		return true
	}
	_, curable := o.curable(r.Cures)
	return curable || (r.HitDice > 0 || !r.Healing.IsZero()) && (o.HP < o.MaxHP || o.is(Dying))
}

func (s *State) invocations(p *Piece, moves []game.Move) []game.Move {
	if !p.isPC() || p.is(Mute) || s.actionsLeft(p) == 0 {
		return moves
	}
	sheet, player := s.sheet(p.Seat), &s.Players[p.Seat]
	for k := range sheet.spells {
		spell := sheet.spells[k].spell
		for i := 0; i < len(s.Pieces) && (player.Lost>>spell&1 == 0 || player.Burn > 0); i++ {
			if s.mayInvoke(p, spell, &s.Pieces[i]) {
				moves = append(moves, moveOf(Invoke, spell, i))
			}
		}
	}
	for ability, score := range player.Scores.Each() {
		if ability < 3 && *score > 1 && sheet.Class.Arcane() && len(sheet.spells) > 0 {
			moves = append(moves, moveOf(Spellburn, ability, 0))
		}
	}
	return moves
}

func (s *sheet) knack(spell int) *knack {
	at := 0
	for s.spells[at].spell != spell {
		at++
	}
	return &s.spells[at]
}

func (m match) spellburn(seat game.Seat, ability int) {
	player := &m.Players[seat]
	*player.Scores.Each()[ability]--
	if player.Burn++; m.Narrating() {
		m.Say("%s spellburns a point of %s.", m.seatName(seat), game.Name(dcc.Abilities[ability]))
	}
}

// spellBonus counts any spellburn. A point of that goes on a spell that was lost.
func (s *State) spellBonus(seat game.Seat, spell int) int {
	sheet, player := s.sheet(seat), &s.Players[seat]
	wits := shift(player.Scores.Intelligence, sheet.Scores.Intelligence)
	if sheet.Class == dcc.Cleric {
		wits = shift(player.Scores.Personality, sheet.Scores.Personality)
	}
	return sheet.SpellCheck + wits - player.Penance + player.Burn - int(player.Lost>>spell&1)
}

// spellChance is the chance that a spell works at all, without Luck.
func (s *State) spellChance(p *Piece, spell int) float64 {
	die := s.actionDie(p)
	least := max(2+s.Players[p.Seat].Disapproval, s.spell(spell).Least()-s.spellBonus(p.Seat, spell))
	return float64(max(0, die+1-least)) / float64(die)
}

func (m match) checkSpell(p *Piece, spell int, target int) {
	player, bonus := &m.Players[p.Seat], m.spellBonus(p.Seat, spell)
	c := Check{Die: m.actionDie(p), Natural: 20, Need: m.spell(spell).Least()}
	if player.Burn < certainBurn {
		c.Natural = m.roll(p, "%s: spell check", d(1, c.Die))
	}
	c.Total, player.Burn = c.Natural+bonus+m.sheet(p.Seat).Level*game.OneIf(c.Natural == 20), 0
	m.act(p)
	m.next(Task{Kind: invoking, Seat: p.Seat, Piece: int(p.Seat), Target: target, Spell: spell, Check: c})
	if c.Natural > 1+player.Disapproval {
		m.next(Task{Kind: burning, Seat: p.Seat})
	}
}

func (m match) invoke(t Task) {
	p, player := m.pc(t.Seat), &m.Players[t.Seat]
	if !p.alive() {
		return
	}
	doomed := t.Check.Natural <= 1+player.Disapproval
	worked := !doomed && t.Check.Total >= m.spell(t.Spell).Least()
	if m.Narrating() {
		format := map[bool]string{true: "%s casts %s.", false: "%s fails to cast %s."}[worked]
		m.Say(format, m.name(p), game.Name(m.spell(t.Spell).Name)).
			Detail("%d on the d%d, %+d, makes a check of %d", t.Check.Natural, t.Check.Die, t.Check.Total-t.Check.Natural, t.Check.Total)
	}
	switch {
	case worked:
		m.work(t)
	case m.sheet(t.Seat).Class == dcc.Cleric:
		if player.Disapproval++; doomed {
			m.disapprove(p, t.Check.Natural)
		}
	case !doomed && t.Check.Total >= dcc.LeastCheck: // a harder spell fails without being lost
	default:
		player.Lost |= 1 << t.Spell
		if m.report("%s has lost that spell. Spellburn can bring it back for one casting.", p); !doomed {
			return
		}
		if misfire := m.roll(p, "%s: misfire", plus(d(1, 6), m.luckModifier(p))); misfire >= 4 || misfire <= 0 {
			m.hurt(p, m.roll(p, "%s: backlash", d(1, 4)), p.blame())
		}
	}
}

func (m match) disapprove(p *Piece, natural int) {
	roll := m.roll(p, "%s: disapproval", plus(d(natural, 4), -m.luckModifier(p)))
	if roll <= 4 {
		m.report("%s meets disapproval, and must pray.", p)
		m.afflict(p, Harmless, 1, nobody)
		m.afflict(p, Mute, 1, nobody)
		return
	}
	player := &m.Players[p.Seat]
	if player.Penance += 1 + game.OneIf(roll >= 9); m.Narrating() {
		m.Say("%s meets disapproval, and has −%d on spell checks.", m.name(p), player.Penance).In(game.Bad)
	}
}
