package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// The kinds of move. A Move's Piece acts, With is one of its deeds, and Target
// is a piece, the index of a cell or an amount.
const (
	Begin game.Verb = iota
	End
	March  // to a cell
	Attack // a piece, with a weapon
	Use    // a spell or a power, to be aimed next
	Target // a piece, with what is being used
	Aim    // an area at a cell
	Dash
	Disengage
	Dodge
	Surge // the Aggressive trait
	Slip  // Nimble Escape
	Escape
	Reinforce // a piece
	Flee
	Quit // with no map, a broken unit has left the table

	Incite
	Prepare
	Rally
	Spur
	Join // a piece
	Leave

	Pass // declines whatever is asked
	Redirect
	Absorb // an amount
	Succeed
	Tick // a piece
	Done
)

func move(verb game.Verb, piece, with, target int) game.Move {
	return game.Move{Verb: verb, Piece: int16(piece), With: int16(with), Target: int32(target)}
}

// A menu collects the moves of one piece.
type menu struct {
	*State
	piece int
	moves []game.Move
}

func (m *menu) add(verb game.Verb, with, target int) {
	m.moves = append(m.moves, move(verb, m.piece, with, target))
}

func (m *menu) addIf(allowed bool, verb game.Verb) {
	if allowed {
		m.add(verb, 0, 0)
	}
}

// addEach adds a move for every piece that it is allowed on.
func (m *menu) addEach(verb game.Verb, with int, allowed func(target int) bool) {
	for target := range m.Pieces {
		if allowed(target) {
			m.add(verb, with, target)
		}
	}
}

func (m *menu) addCells(verb game.Verb, with int, cells []grid.Cell) {
	for _, c := range cells {
		m.add(verb, with, m.rules.Field.Index(c))
	}
}

// Moves implements game.State.
func (s *State) Moves(_ game.Seat, moves []game.Move) []game.Move {
	if s.Round == 0 {
		return append(moves, game.Move{Verb: Begin})
	}
	m := menu{s, s.actor(), moves}
	switch task := s.question(); {
	case task != nil:
		m.answers(task)
	case s.Pieces[m.piece].Broken:
		m.flight()
	default:
		m.turn()
	}
	return m.moves
}

func (m *menu) turn() {
	p, t, traits := &m.Pieces[m.piece], &m.Turn, &m.kit(m.piece).Traits
	mobile := m.mapped() && m.speed(m.piece) > 0
	pressed := mobile && !t.Disengaged && m.inReach(m.piece)
	m.deeds()
	if !p.Unit {
		m.commands()
	}
	if !t.Acted {
		m.addIf(mobile, Dash)
		m.addIf(pressed, Disengage)
		m.addIf(true, Dodge)
		m.addIf(p.Conditions&held != 0, Escape)
		m.addEach(Reinforce, 0, func(other int) bool { return m.canReinforce(m.piece, other) })
	}
	m.addIf(!t.Bonus && mobile && traits.Aggressive, Surge)
	m.addIf(!t.Bonus && pressed && traits.NimbleEscape, Slip)
	m.addCells(March, 0, m.stops(m.piece, t.Move))
	m.add(End, 0, 0)
}

// inReach reports whether any enemy could make an opportunity attack on a piece.
func (s *State) inReach(piece int) bool {
	return s.anyPiece(func(foe int) bool {
		k := s.kit(foe)
		return s.foes(piece, foe) && s.threatens(foe, piece) && s.gap(piece, foe) <= s.rules.spaces(k.deeds[k.opportunity].Range)
	})
}

// flight is all that a broken unit may do.
func (m *menu) flight() {
	switch t := &m.Turn; {
	case t.Ran || t.Acted && len(m.stops(m.piece, t.Move)) == 0:
		m.add(End, 0, 0)
	case m.Pieces[m.piece].Conditions&held != 0:
		m.add(Escape, 0, 0)
	default:
		m.add(Flee, 0, 0)
		m.addIf(!m.mapped(), Quit)
	}
}

// deeds adds each weapon with its targets, and each spell or power that has
// one, a spell at its lowest slot.
func (m *menu) deeds() {
	deeds := m.kit(m.piece).deeds
	var offered *fifth.Spell
	for i := range deeds {
		switch d := &deeds[i]; {
		case !m.ready(m.piece, i):
		case d.weapon != none:
			wielded := i > 0 && d.Ranged && deeds[i-1].weapon == d.weapon && !deeds[i-1].Ranged && m.mapped()
			m.addEach(Attack, i, func(on int) bool {
				return m.canTarget(m.piece, on, d) && (!wielded || !m.canTarget(m.piece, on, &deeds[i-1]))
			})
		case d.spell != nil && d.spell == offered && !m.sustains(m.piece, i):
		case m.hasTarget(m.piece, d):
			m.add(Use, i, 0)
			offered = d.spell
		}
	}
}

// commands adds a commander's five bonus actions. Leaving a broken unit is free.
func (m *menu) commands() {
	unit, bonus := m.Pieces[m.piece].With, !m.Turn.Bonus
	if unit != none {
		m.addIf(bonus, Incite)
		m.addIf(bonus, Prepare)
		m.addIf(bonus, Rally)
		m.addIf(bonus && m.Pieces[unit].canReact() && m.speed(unit) > 0, Spur)
		m.addIf(bonus || m.leavesFreely(m.piece), Leave)
	}
	if bonus {
		m.addEach(Join, 0, func(other int) bool { return m.canJoin(m.piece, other) })
	}
}

func (s *State) leavesFreely(commander int) bool {
	return s.Pieces[s.Pieces[commander].With].Broken && !s.Turn.Acted && !s.Turn.Bonus
}

func (m *menu) answers(t *Task) {
	switch t.Kind {
	case declaring:
		m.add(Redirect, 0, 0)
	case wounding:
		m.shares(t)
	case aiming:
		m.targets(t.Deed)
	case spurring:
		m.addCells(March, 0, m.stops(m.piece, m.speed(m.piece)))
		m.addIf(!m.mapped(), Done)
	case legendary:
		m.deeds()
	case rejoining:
		m.addEach(Join, 0, func(unit int) bool { return m.canJoin(m.piece, unit) })
	case succeeding:
		m.add(Succeed, 0, 0)
	case witnessing:
		m.addEach(Tick, 0, func(unit int) bool { return m.impressionable(unit, t.By) })
		m.add(Done, 0, 0)
		return
	case striking, riding, marching:
	}
	m.add(Pass, 0, 0)
}

// shares adds the amounts worth a button. A form takes any other.
func (m *menu) shares(t *Task) {
	unit, commander := m.Pieces[t.On].Ranks, &m.Pieces[m.piece]
	unit.Take(t.Wound.Amount)
	bearable := commander.Left() + commander.Temporary - 1
	amounts := [...]int{unit.Tally + 1, m.toSave(*t), min(bearable, t.Wound.Amount) / 2, bearable, t.Wound.Amount}
	slices.Sort(amounts[:])
	for _, amount := range slices.Compact(amounts[:]) {
		if 0 < amount && amount <= t.Wound.Amount {
			m.add(Absorb, 0, amount)
		}
	}
}

// targets adds where a spell or power can go, and the higher slots that it could take.
func (m *menu) targets(deed int) {
	deeds := m.kit(m.piece).deeds
	d := &deeds[deed]
	switch {
	case !d.hasArea():
		m.addEach(Target, deed, func(on int) bool { return m.canTarget(m.piece, on, d) })
	case m.mapped():
		m.addCells(Aim, deed, m.aims(m.piece, d))
	default:
		m.addEach(Tick, deed, func(on int) bool {
			return m.Pieces[on].OnField() && !m.Pieces[on].Appointed() && !m.spares(m.piece, on, d)
		})
		m.addIf(len(m.Ticked) > 0, Done)
	}
	for i := deed + 1; d.slot > 0 && i < len(deeds) && deeds[i].spell == d.spell; i++ {
		if d.spell.Scaling != (fifth.Scaling{}) && d.spell.CastingRounds == 0 && m.ready(m.piece, i) {
			m.add(Use, i, 0)
		}
	}
}
