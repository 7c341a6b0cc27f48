package arena

import (
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// declare spends the action, and leaves room for instants before the roll.
func (m match) declare(p, o *Piece, style Style) {
	t := Task{Kind: striking, Seat: p.Seat, Piece: p.place, Target: o.place, Style: style, Check: Check{Die: m.actionDie(p)}}
	first := p.Spent.Acted == 0
	switch {
	case style == Bash:
		p.Spent.Bashed = true
	case p.Spent.Second:
		p.Spent.Second = false
	default:
		m.act(p)
		p.Spent.Second = p.has(magic.DoubleStrike)
	}
	switch style {
	case Charge:
		p.Guard -= 2
	case TwoWeapons:
		second := t
		second.Style = offHand
		m.next(second)
	default:
	}
	if m.next(Task{Kind: pausing, Seat: p.Seat, Piece: t.Piece, Target: t.Target}, t); first {
		m.Players[p.Seat].Lately.Attacks++
	}
	if first && !p.isPC() {
		if p.Spent.Did |= magic.Attacking; !p.has(magic.Vigilance) {
			m.exert(p)
		}
		m.engage(o, p)
		m.fire(magic.Attacks, p.place, o.place, 0)
	}
}

func (m match) freeAttack(p, o *Piece) {
	if p.Swung, p.Swiped, o.Spent.Evaded = m.Turns, o.Serial, true; m.Narrating() {
		m.Say("%s draws a free attack from %s.", m.name(o), m.name(p))
	}
	m.engage(p, o)
	t := Task{Seat: p.Seat, Piece: p.place, Target: o.place, Check: Check{Die: 20}}
	if _, ok := m.rollAttack(&t); ok {
		m.land(t)
	}
}

// swingOf is a task's attack. It reports false if that is lost, with its attacker or target gone.
func (s *State) swingOf(t *Task) (swing, bool) {
	p, o := &s.Pieces[t.Piece], &s.Pieces[t.Target]
	if !p.armed() || !o.alive() {
		return swing{}, false
	}
	w, ok := s.swingAt(p, o, t.Style, t.Check.Die)
	w.add("critical hit", t.Check.Bonus)
	islander := &s.Players[o.Seat]
	if s.rules.ownIsland {
		islander = &s.Players[p.Seat]
	}
	for color := magic.White; color < magic.Colorless && p.has(magic.Landwalk) && o.isPC(); color++ {
		w.sure = w.sure || p.has(color.Walk()) && islander.Lands[color]+islander.Tapped[color] > 0
	}
	return w, ok && (t.Style != offHand || w.weapon != none)
}

func (m match) rollAttack(t *Task) (swing, bool) {
	w, ok := m.swingOf(t)
	if !ok {
		return w, false
	}
	who := m.title(&m.Pieces[t.Piece])
	m.rolls = append(m.rolls[:0], game.Roll{Owner: t.Seat, Count: 1, Sides: w.die, Why: "%s: attack", Who: who})
	if w.deed > 0 {
		m.rolls = append(m.rolls, game.Roll{Owner: t.Seat, Count: 1, Sides: w.deed, Why: "%s: deed die", Who: who})
	}
	faces, c := m.RollAll(m.rolls), &t.Check
	c.Natural, c.Deed = faces[0], faces[len(faces)-1]*game.OneIf(w.deed > 0)
	c.Total, c.Need = c.Natural+c.Deed+w.bonus, m.ac(&m.Pieces[t.Target])
	return w, true
}

func (m match) strike(t Task) {
	w, ok := m.rollAttack(&t)
	if !ok {
		return
	}
	t.Kind = landing
	m.next(t)
	if hit, _ := w.hits(t.Check.Natural, t.Check.Total, t.Check.Need); !hit && t.Check.Natural > 1 && m.lucky(&m.Pieces[t.Piece]) {
		m.next(Task{Kind: burning, Seat: t.Seat})
	}
}

// land settles an attack that has been rolled.
func (m match) land(t Task) {
	w, ok := m.swingOf(&t)
	if !ok {
		return
	}
	p, o, c := &m.Pieces[t.Piece], &m.Pieces[t.Target], t.Check
	hit, critical := w.hits(c.Natural, c.Total, c.Need)
	if p.NextAttack, o.Conditions[Open] = 0, 0; w.weapon != none && t.Style != offHand {
		m.Players[p.Seat].Gear.Held = w.weapon
	}
	if m.Narrating() {
		m.tellAttack(p, o, &w, c, hit, critical)
	}
	if !hit {
		m.Cue(o.Serial, 0)
		m.miss(&t, &w)
		return
	}
	damage := m.rollDamage(&t, &w)
	if critical {
		damage += m.crit(&t)
	}
	if t.Frenzy {
		m.next(Task{Kind: rampaging, Seat: t.Seat, Piece: t.Piece, Target: t.Target, Count: 1, Check: c, Frenzy: true})
	}
	ward := m.boons(o)
	damage = max(0, damage-ward.Soak-ward.SoakRanged*game.OneIf(w.missile))
	m.trample(Task{Kind: trampling, Seat: t.Seat, Piece: t.Piece, Count: damage, Check: c}, o, true)
	if c.Deed >= 3 && t.Style != stray {
		m.deed(p, o, t.Style, c)
	}
}

func (m match) tellAttack(p, o *Piece, w *swing, c Check, hit, critical bool) {
	format := "%s misses %s."
	if critical {
		format = "%s hits %s critically!"
	} else if hit {
		format = "%s hits %s."
	}
	parts, luck := []game.Text{game.T("%d on the d%d", c.Natural, w.die)}, c.Total-c.Natural-c.Deed-w.bonus
	for _, r := range append([]reason{{"deed die", c.Deed}, {"Luck", luck}}, w.reasons[:w.count]...) {
		if r.bonus != 0 {
			parts = append(parts, game.T("%+d %s", r.bonus, game.Name(r.why)))
		}
	}
	entry := m.Say(format, m.name(p), m.name(o)).Detail("%s: %s, makes %d against AC %d", game.Name(w.name), game.Join(parts), c.Total, c.Need)
	if w.sure {
		entry.Detail("Landwalk: with such a land in hand it cannot miss")
	}
}

func (m match) miss(t *Task, w *swing) {
	p := &m.Pieces[t.Piece]
	switch {
	case t.Style == stray || !p.isPC():
	case t.Check.Natural == 1 && !m.halflingSpared(t):
		m.fumble(t, w)
	case w.intoMelee && m.roll(p, "%s: does the shot stray? On a 1", d(1, 2)) == 1:
		m.strayBlow(t, &m.Pieces[t.Target])
	}
}

// halflingSpared is the rule that a halfling with two weapons fumbles only on
// two ones. The first one is noted in the off hand's task, which is next.
func (m match) halflingSpared(t *Task) bool {
	if m.sheet(t.Seat).Class != dcc.Halfling {
		return false
	}
	if t.Style == TwoWeapons {
		m.top().Count = 1
	}
	return t.Style == TwoWeapons || t.Style == offHand && t.Count == 0
}

// strayBlow attacks one of the attacker's own creatures beside some piece, by lot.
func (m match) strayBlow(t *Task, beside *Piece) {
	victim, seen := none, 0
	for i := range m.Pieces {
		if o := &m.Pieces[i]; o.serves(t.Seat) && o.gap(beside) <= 1 {
			if seen++; m.Draw(lots, seen) == 0 {
				victim = i
			}
		}
	}
	if victim != none {
		m.next(Task{Kind: striking, Seat: t.Seat, Piece: t.Piece, Target: victim, Style: stray, Check: Check{Die: t.Check.Die}})
	}
}

func (m match) rollDamage(t *Task, w *swing) int {
	p, o := &m.Pieces[t.Piece], &m.Pieces[t.Target]
	if p.has(magic.Deathtouch) {
		m.report("%s has deathtouch, and deals its most.", p)
		return w.damage.Sides + w.damage.Bonus
	}
	damage := max(1, m.roll(p, "%s: damage", w.damage)+t.Check.Deed)
	if deed := t.Check.Deed; deed >= 3 && t.Style <= Charge {
		damage += m.roll(p, "%s: precise blow", preciseBlow(deed))
	}
	if t.Harder {
		damage += m.roll(p, "%s: a harder blow", d(1, 6))
	}
	if !w.missile {
		damage += m.touch(p, o)
	}
	return damage
}

// link is lifelink.
func (m match) link(p *Piece, damage int) {
	fed := m.pc(p.Seat)
	if m.rules.selfLink {
		fed = p
	}
	if !p.has(magic.Lifelink) || !fed.alive() || fed.has(magic.Cursed) || damage == 0 {
		return
	}
	if fed.Temp += damage; m.Narrating() {
		m.Say("Lifelink: %s gains %d temporary hit points.", m.name(fed), damage).In(game.Good)
	}
	m.gainLife(p.Seat, pointsOf(damage))
}

// trample deals a blow's damage, and offers what is left of a trampler's to the next victim.
func (m match) trample(t Task, o *Piece, first bool) {
	p := &m.Pieces[t.Piece]
	damage := m.prevent(p, o, t.Count, true)
	if first {
		m.link(p, damage)
	}
	if damage > 0 && o.alive() {
		m.fire(magic.Hits, p.place, o.place, pointsOf(damage))
	}
	if t.Count = m.deal(p, o, damage, pointsOf(damage), p.blame()); t.Count > 0 && p.has(magic.Trample) && !o.alive() {
		m.next(t)
	}
}

// lucky reports whether Luck may go on a piece's attack: a character's own, or a
// halfling's on a creature of theirs that is near and in sight.
func (s *State) lucky(p *Piece) bool {
	const near = 6
	pc := s.pc(p.Seat)
	return p == pc || s.sheet(p.Seat).Class == dcc.Halfling && pc.able() && pc.gap(p) <= near && s.sees(pc, p.footprint())
}

// spareLuck is the most that a seat may burn on one roll.
func (s *State) spareLuck(seat game.Seat) int {
	return min(s.rules.luck, s.Players[seat].Scores.Luck-1)
}

// luckRange is the points that could save the roll under the top task: 0 if none could.
func (s *State) luckRange() (least, most int) {
	t := &s.Agenda[len(s.Agenda)-2]
	short, spare := t.Check.Need-t.Check.Total, s.spareLuck(t.Seat)
	least, most = short, short
	switch sheet := s.sheet(t.Seat); sheet.Class {
	case dcc.Thief:
		least, most = (short+sheet.LuckDie()-1)/sheet.LuckDie(), min(short, spare)
	case dcc.Halfling:
		least, most = (short+1)/2, (short+1)/2
	default:
	}
	if short < 1 || least > spare {
		return 0, 0
	}
	return least, most
}

func (m match) burnLuck(points int) {
	seat, bonus := m.pop().Seat, points
	switch sheet := m.sheet(seat); sheet.Class {
	case dcc.Thief:
		bonus = m.roll(m.pc(seat), "%s: luck die", d(points, sheet.LuckDie()))
	case dcc.Halfling:
		bonus *= 2
	default:
	}
	m.Players[seat].Scores.Luck -= points
	if m.top().Check.Total += bonus; m.Narrating() {
		m.Say("%s burns %d Luck, for %+d.", m.seatName(seat), points, bonus)
	}
}
