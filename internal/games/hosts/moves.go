package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

// The kinds of move. A Move's Piece acts, With is one of its choices, and Target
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
	Escape    // or free a piece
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
	React // with a slot of some level, or none
	Tick  // a piece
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
	// brief is for the bot, which looks for targets itself. It lists a weapon once, at none,
	// keeps deeds and aims that may turn out to have none, and leaves out manoeuvres and changes of unit.
	brief bool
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

// Moves implements game.State.
func (s *State) Moves(_ game.Seat, moves []game.Move) []game.Move {
	if s.Round == 0 {
		return append(moves, game.Move{Verb: Begin})
	}
	m := menu{State: s, piece: s.actor(), moves: moves}
	m.arms()
	m.others()
	for _, c := range s.destinations(m.piece) {
		m.add(March, 0, s.rules.Field.Index(c))
	}
	m.decline()
	return m.moves
}

// destinations is where the piece that must decide can go.
func (s *State) destinations(piece int) []grid.Cell {
	switch t := s.question(); {
	case t == nil && !s.Pieces[piece].Broken:
		return s.stops(piece, s.Turn.Move)
	case t == nil:
	case t.Kind == striding:
		return s.stops(piece, t.Count)
	case t.Kind == spurring:
		return s.stops(piece, s.speed(piece))
	case t.Kind == teleporting:
		return s.landings(piece, t.Count)
	}
	return nil
}

// arms adds the weapons, spells and powers that can be begun.
func (m *menu) arms() {
	switch t := m.question(); {
	case t == nil && !m.Pieces[m.piece].Broken:
		m.deeds(fifth.Action)
	case t == nil:
	case t.Kind == legendary || t.Kind == lurking:
		m.deeds(m.moment())
	case t.Kind == aiming:
		m.targets(m.Fight.Index(m.piece, t.Intent))
	}
}

// others adds all that is neither a deed nor a march.
func (m *menu) others() {
	switch t := m.question(); {
	case t != nil:
		m.answers(t)
	case m.Pieces[m.piece].Broken:
		m.flight()
	default:
		m.turn()
	}
}

// decline adds the last move, where there is a way to do nothing.
func (m *menu) decline() {
	if t := m.question(); t != nil {
		m.addIf(t.Kind != witnessing, Pass)
	} else {
		m.addIf(!m.Pieces[m.piece].Broken, End)
	}
}

func (m *menu) turn() {
	if !m.Pieces[m.piece].Unit {
		m.commands()
	}
	if !m.Fight.CanAct() {
		return
	}
	if !m.brief {
		m.manoeuvres()
	}
	if m.Fight.Binds() {
		m.addEach(Escape, 0, func(on int) bool {
			return m.gap(m.piece, on) <= 1 && m.Fight.Bond(m.piece, on) != ""
		})
	}
	if m.Pieces[m.piece].Unit {
		m.addEach(Reinforce, 0, func(other int) bool { return m.canReinforce(m.piece, other) })
	}
}

// manoeuvres adds the actions that any piece has.
func (m *menu) manoeuvres() {
	mobile := m.mapped() && m.speed(m.piece) > 0
	m.addIf(mobile, Dash)
	m.addIf(mobile && m.pinned(m.piece), Disengage)
	m.addIf(true, Dodge)
}

// pinned reports whether any enemy could make an opportunity attack on the acting piece.
func (s *State) pinned(piece int) bool {
	return !s.Turn.Disengaged && s.anyPiece(func(foe int) bool {
		return s.foes(piece, foe) && s.gap(piece, foe) <= s.reach(foe) && s.threatens(foe, piece)
	})
}

// flight is all that a broken unit may do.
func (m *menu) flight() {
	switch canAct := m.Fight.CanAct(); {
	case m.Turn.Ran || !canAct && len(m.stops(m.piece, m.Turn.Move)) == 0:
		m.add(End, 0, 0)
	case canAct && m.speed(m.piece) == 0 && m.Fight.Bond(m.piece, m.piece) != "":
		m.add(Escape, 0, m.piece)
	default:
		m.add(Flee, 0, 0)
		m.addIf(!m.mapped(), Quit)
	}
}

// struck reports whether a choice is offered as one tap on each target.
func struck(c resolve.Choice) bool {
	return c.Deed.Weapon && c.Deed.Spell == nil && !c.Deed.HasArea() && c.Deed.Targets <= 1 && !c.Deed.FromZone
}

// deeds adds each weapon with its targets, and each spell or power that has
// one, a spell at its lowest slot and with its first option.
func (m *menu) deeds(moment fifth.Timing) {
	choices, offered := m.Fight.Choices(m.piece), none
	for i, c := range choices {
		switch {
		case offered != none && c.Akin(choices[offered]), !m.Fight.Ready(m.piece, c, moment):
		case struck(c) && m.brief:
			m.add(Attack, i, none)
		case struck(c):
			m.addEach(Attack, i, func(on int) bool { return m.canStrike(m.piece, on, i) })
		case m.serves(m.piece, c.Deed) && (m.brief || m.hasTarget(m.piece, c)):
			m.add(Use, i, 0)
			offered = i
		}
	}
}

// serves reports whether a deed that is only for moving is of any use now.
func (s *State) serves(piece int, d *resolve.Deed) bool {
	switch {
	case !d.OnSelf() || d.Spell != nil:
		return true
	case d.Stride == fifth.Freely || d.Stride == fifth.AtAnEnemy:
		return s.mapped() && s.speed(piece) > 0
	}
	return !d.Unpins() || s.mapped() && s.speed(piece) > 0 && s.pinned(piece)
}

// commands adds a commander's five bonus actions. Leaving a broken unit is free.
func (m *menu) commands() {
	unit, bonus := m.Pieces[m.piece].With, m.Fight.CanBonus()
	if unit != none {
		m.addIf(bonus, Incite)
		m.addIf(bonus, Prepare)
		m.addIf(bonus, Rally)
		m.addIf(bonus && m.canReact(unit) && m.speed(unit) > 0, Spur)
		m.addIf(bonus || m.leavesFreely(m.piece), Leave)
	}
	if bonus && (unit == none || !m.brief) {
		m.addEach(Join, 0, func(other int) bool { return m.canJoin(m.piece, other) })
	}
}

func (s *State) leavesFreely(commander int) bool {
	return s.Pieces[s.Pieces[commander].With].Broken && !s.Fight.Turn.Acted && !s.Fight.Turn.Bonus
}

func (m *menu) answers(t *Task) {
	switch t.Kind {
	case declaring:
		m.add(Redirect, 0, 0)
	case wounding:
		m.shares(t)
	case reacting:
		m.replies()
	case provoking:
		m.add(React, 0, 0)
	case spurring:
		m.addIf(!m.mapped(), Done)
	case rejoining:
		m.addEach(Join, 0, func(unit int) bool { return m.canJoin(m.piece, unit) })
	case succeeding:
		m.add(Succeed, 0, 0)
	case witnessing:
		m.addEach(Tick, 0, func(unit int) bool { return m.impressionable(unit, t.By) })
		m.add(Done, 0, 0)
	}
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

// replies adds a triggered ability, at each slot that makes a difference.
func (m *menu) replies() {
	t := m.Fight.Question()
	least, _ := m.Fight.LeastSlot(t)
	for slot := least; slot <= fifth.MaxSlot; slot++ {
		if c, ok := m.Fight.Reply(t, slot); ok && (slot == least || c.Deed.Grows()) {
			m.add(React, 0, slot)
		}
	}
}

// targets adds where a spell or power can go, and its higher slots and other options.
func (m *menu) targets(choice int) {
	c := m.choice(m.piece, choice)
	switch {
	case m.brief && m.pinpoint(c):
		m.addIf(len(m.Ticked) > 0, Done)
	case !c.Deed.HasArea():
		m.addEach(Target, choice, func(on int) bool { return m.canPick(m.piece, on, c) })
		m.addEach(Tick, choice, func(on int) bool { return m.share(on, c) > 1 && m.canPick(m.piece, on, c) })
		m.addIf(len(m.Ticked) > 0, Done)
	case m.mapped():
		for _, cell := range m.aims(m.piece, c) {
			if m.brief || c.Deed.Centred() || c.Deed.Lingers() || m.catchesAny(m.piece, c, cell) {
				m.add(Aim, choice, m.rules.Field.Index(cell))
			}
		}
	default:
		m.addEach(Tick, choice, func(on int) bool {
			return m.Pieces[on].OnField() && !m.Pieces[on].Appointed() && !m.spares(m.piece, on, c)
		})
		m.addIf(len(m.Ticked) > 0 || c.Deed.Lingers(), Done)
	}
	for i, other := range m.Fight.Choices(m.piece) {
		if len(m.Ticked) == 0 && m.alternative(m.piece, c, other) {
			m.add(Use, i, 0)
		}
	}
}
