package arena

import (
	"cmp"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// The board closes from this round, until 5 by 5 squares are left.
const (
	closingFrom = 4
	mostClosed  = (Size - 5) / 2
)

var fateDie = &dice.Die{Name: "Fate die", Faces: []string{"−", "blank", "+"}}

func (m match) beginRound() {
	if m.Round++; m.Narrating() {
		m.Say("Round %d of %d", m.Round, m.rules.rounds).In(game.Heading)
	}
	for _, seat := range m.Order {
		player := &m.Players[seat]
		for color, n := range player.Tapped {
			player.Lands[color] += n
		}
		if player.Tapped = (magic.Mana{}); !m.pc(seat).alive() && !m.rules.elimination {
			m.respawn(seat)
		}
	}
	m.rollInitiative()
	m.next(Task{Kind: endRound})
	for _, seat := range slices.Backward(m.Order) {
		m.next(Task{Kind: newTurn, Seat: seat})
	}
	if m.Turns++; !m.rules.earlyInTurn {
		m.earlyStep(FirstStrikeStep, m.Order...)
		m.earlyStep(VigilanceStep, m.Order...)
	}
	for _, seat := range m.Order {
		for range m.rules.draws * game.OneIf(m.pc(seat).alive()) {
			m.draw(seat)
		}
	}
	m.bleed()
}

func (m match) earlyStep(step Step, seats ...game.Seat) {
	for _, seat := range slices.Backward(seats) {
		for i := len(m.Players); i < len(m.Pieces); i++ {
			if p := &m.Pieces[i]; p.serves(seat) && p.actsIn(step) {
				m.next(Task{Kind: ordering, Seat: seat, Step: step})
				break
			}
		}
	}
}

func (m match) bleed() {
	for i := range m.Pieces {
		p := &m.Pieces[i]
		if p.alive() && p.is(Burning) {
			const dc = 15
			if m.hurt(p, m.roll(p, "%s burns", d(1, 6)), p.Doom); p.alive() && m.saves(p, reflex, dc) {
				p.Conditions[Burning] = 0
			}
		}
		if p.alive() && p.is(Bleeding) {
			p.Conditions[Bleeding] = 0
			m.hurt(p, m.roll(p, "%s bleeds", d(1, 6)), p.Doom)
		}
	}
}

// respawn returns a character to the free start that is farthest from any rival.
func (m match) respawn(seat game.Seat) {
	taken := m.taken(nil)
	best, farthest := centre, -1
	for place := range m.Players {
		at := spawn(place, len(m.Players))
		at = grid.Cell{X: min(max(at.X, m.Closed), Size-1-m.Closed), Y: min(max(at.Y, m.Closed), Size-1-m.Closed)}
		if away := m.fromCharacters(at); away > farthest && !taken.Has(at) {
			best, farthest = at, away
		}
	}
	at, ok := m.roomNear(best, 1)
	if !ok {
		return
	}
	player, sheet := &m.Players[seat], m.sheet(seat)
	player.Scores.Strength += player.Gear.Sapped
	player.Scores.Personality, player.Scores.Intelligence, player.Gear = sheet.Scores.Personality, sheet.Scores.Intelligence, Gear{}
	m.dispel(m.pc(seat))
	if *m.pc(seat) = m.character(seat, at); m.Narrating() {
		m.Say("%s returns at %s.", m.seatName(seat), at)
	}
	m.collect(m.pc(seat))
}

// fromCharacters is the distance to the nearest living character.
func (s *State) fromCharacters(at grid.Cell) int {
	least := Size
	for seat := range s.Players {
		if p := &s.Pieces[seat]; p.alive() {
			least = min(least, p.gapTo(square(at)))
		}
	}
	return least
}

func (m match) rollInitiative() {
	m.rolls = m.rolls[:0]
	for seat := range game.Seat(len(m.Players)) {
		sides := 20
		if weapons := m.sheet(seat).Weapons; len(weapons) > 0 && weapons[m.Players[seat].Gear.Held].TwoHanded {
			sides = 16
		}
		m.rolls = append(m.rolls, game.Roll{Owner: seat, Count: 1, Sides: sides, Why: "%s: initiative", Who: m.rules.Entries[seat].Name})
	}
	for i, face := range m.RollAll(m.rolls) {
		seat := game.Seat(i)
		m.Players[seat].Initiative = face + m.sheet(seat).Initiative + m.agilityShift(seat)
		// Shuffled first, so that lots settle whatever tie the sort leaves.
		other := m.Draw(lots, i+1)
		m.Order[i] = m.Order[other]
		m.Order[other] = seat
	}
	slices.SortStableFunc(m.Order, func(a, b game.Seat) int {
		x, y := &m.Players[a], &m.Players[b]
		return cmp.Or(game.OneIf(m.pc(a).is(Last))-game.OneIf(m.pc(b).is(Last)), y.Initiative-x.Initiative,
			y.Scores.Agility-x.Scores.Agility, m.sheet(b).Level-m.sheet(a).Level)
	})
	for seat := range m.Players {
		if last := &m.Pieces[seat].Conditions[Last]; *last != lasting {
			*last = 0
		}
	}
	if m.Narrating() {
		rolled := func(seat game.Seat) game.Text { return game.T("%s %d", m.seatName(seat), m.Players[seat].Initiative) }
		m.Say("Initiative: %s.", game.JoinEach(m.Order, rolled))
	}
}

// place is a seat's place in this round's order.
func (s *State) place(seat game.Seat) int { return slices.Index(s.Order, seat) }

func (m match) beginTurn(seat game.Seat) {
	pc := m.pc(seat)
	m.expire(func(l *Lasting) bool { return l.Seat == seat && m.until(l) == magic.YourTurn })
	if pc.Gated = false; !pc.alive() && m.heads(seat) == 0 {
		return
	}
	m.Turn, m.Turns, pc.Guard = seat, m.Turns+1, 0
	for i := range m.Pieces {
		p := &m.Pieces[i]
		p.Unaware = m.sheet(seat).Class == dcc.Thief && pc.opposes(p) && !m.sees(p, pc.footprint())
	}
	m.next(
		Task{Kind: ordering, Seat: seat, Step: MainStep},
		Task{Kind: casting, Seat: seat},
		Task{Kind: instincts, Seat: seat, Step: HasteStep},
		Task{Kind: upkeep, Seat: seat},
		Task{Kind: endTurn, Seat: seat},
		Task{Kind: pausing, Seat: seat, Piece: none},
	)
	if m.rules.earlyInTurn {
		m.earlyStep(FirstStrikeStep, seat)
		m.earlyStep(VigilanceStep, seat)
	}
	m.fire(magic.TurnBegins, int(seat), none, 0)
}

// upkeep follows the casting, so it counts a creature that has just been summoned.
func (m match) upkeep(seat game.Seat) {
	m.fire(magic.TurnEnds, int(seat), none, 0)
	m.fire(magic.Upkeep, int(seat), none, 0)
	if pc := m.pc(seat); pc.alive() {
		m.radiate(pc)
	}
}

func (m match) endTurn(seat game.Seat) {
	m.Players[seat].Burn, m.Turn = 0, game.Nobody
	for i := range m.Pieces {
		p := &m.Pieces[i]
		if p.Unaware = false; !p.alive() || p.Seat != seat {
			continue
		}
		doomed := p.Conditions[Dying] == 1
		for c, turns := range p.Conditions {
			// Those two are used up at the start of a round.
			if turns > 0 && turns != lasting && Condition(c) != Last && Condition(c) != Bleeding {
				p.Conditions[c]--
			}
		}
		if doomed {
			m.kill(p, p.Doom)
		}
	}
	for i := range m.Charms {
		if c := &m.Charms[i]; c.Turns != lasting && m.Pieces[m.placeOf(c.On)].Seat == seat {
			c.Turns--
		}
	}
	m.Charms = slices.DeleteFunc(m.Charms, func(c Charm) bool { return c.Turns < 1 })
	if lately := &m.Players[seat].Lately; lately.Turns > 0 && lately.Uses < maxUses {
		lately.Turns, lately.Uses = lately.Turns-1, lately.Uses+maxUses/3 // so that they come to an end
		m.again(seat)
	}
}

// again gives a seat another turn, after the pause that follows this one.
func (m match) again(seat game.Seat) {
	for i := range m.Pieces {
		if p := &m.Pieces[i]; p.Seat == seat && p.inPlay() {
			p.Spent = Spent{}
		}
	}
	m.report("%s takes another turn.", m.pc(seat))
	at := len(m.Agenda) - 1
	for m.Agenda[at].Kind != pausing {
		at--
	}
	m.Agenda = slices.Insert(m.Agenda, at, Task{Kind: newTurn, Seat: seat})
}

func (m match) endRound() {
	m.next(Task{Kind: tidying})
	for _, seat := range slices.Backward(m.Order) {
		if m.Round < m.rules.rounds {
			m.next(Task{Kind: discarding, Seat: seat})
		}
		if m.rules.headLimit {
			m.next(Task{Kind: culling, Seat: seat})
		}
	}
	m.expire(func(l *Lasting) bool { return l.Ends == m.Round })
	for i := range m.Pieces {
		p := &m.Pieces[i]
		if p.inPlay() && (p.Boosted != magic.Body{} || p.BoostHP > 0) {
			p.BoostHP *= game.OneIf(p.Encore.Toughness > 0)
			p.Boosted, p.Encore, m.stale = p.Encore, magic.Body{}, true
		}
		if p.Fate == Exiled && p.Host == untilRoundEnds {
			m.raise(i, p.Owner)
			continue
		}
		if p.alive() && !within(p.footprint(), m.Closed) {
			m.hurt(p, m.roll(p, "%s is outside the ring", d(2, 6)), nobody)
		}
	}
	if m.rules.closing && m.Round >= closingFrom && m.Closed < mostClosed {
		if m.Closed++; m.Narrating() {
			m.Say("The ring closes in, to %d squares across.", Size-2*m.Closed).In(game.Bad)
		}
	}
}

// tidy clears the corpses. No task is left that could refer to a piece.
func (m match) tidy() {
	living := 0
	for seat := range m.Players {
		player := &m.Players[seat] // who keeps an extra turn that came too late for this round
		player.Pool, player.Lately, living = magic.Mana{}, Lately{Turns: player.Lately.Turns}, living+game.OneIf(m.Pieces[seat].alive())
	}
	m.sweep()
	if m.Round >= m.rules.rounds || m.rules.elimination && living <= 1 {
		return
	}
	m.next(Task{Kind: newRound})
	m.refill()
}

// sweep takes away the cards that are used up, and readies the rest.
func (s *State) sweep() {
	kept := 0
	for i := range s.Pieces {
		p := &s.Pieces[i]
		if !p.isPC() && !p.inPlay() && (p.Fate != Exiled || p.Host == 0) {
			continue
		}
		frozen := p.tapped() && p.has(magic.Frozen)
		if p.Spent, p.Tapped = (Spent{}), max(p.Tapped-1, game.OneIf(frozen)); kept != i {
			s.Pieces[kept] = *p
		}
		kept++
	}
	s.Pieces, s.Fired = s.Pieces[:kept], 0
	s.Rebuild()
}

func (m match) refill() {
	var fate [magic.Colorless]int
	copy(fate[:], m.Roll(game.Roll{Owner: game.Nobody, Count: len(fate), Die: fateDie, Why: "Fonts: white, blue, black, red, green"}))
	refills := m.rules.slowRefills
	if m.rules.fastRefill {
		refills = [...]int{(len(m.Players) + 1) / 2, 0, len(m.Players)}
	}
	for color, face := range fate {
		for range refills[face-1] {
			m.refillOne(magic.Color(color))
		}
	}
	for _, seat := range m.Order {
		m.collect(m.pc(seat))
	}
}

// refillOne picks the empty font that is farthest from any character.
func (m match) refillOne(color magic.Color) {
	var best *Font
	for i := range m.Fonts {
		f := &m.Fonts[i]
		if f.Full || f.Color != color || !within(square(f.At), m.Closed) || !m.rules.fastRefill && m.attended(f.At) {
			continue
		}
		if best == nil || m.fromCharacters(f.At) > m.fromCharacters(best.At) {
			best = f
		}
	}
	if best == nil {
		return
	}
	if best.Full, m.Tally.Refills = true, m.Tally.Refills+1; m.Narrating() {
		m.Say("The %s font at %s refills.", game.Name(color.String()), best.At)
	}
}

func (s *State) attended(at grid.Cell) bool {
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.alive() && p.gapTo(square(at)) <= 1 {
			return true
		}
	}
	return false
}
