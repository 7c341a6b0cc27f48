package arena

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A Charm is the boon of a spell, on one piece.
type Charm struct {
	On    int `json:"on"` // a serial
	Spell int `json:"spell"`
	Check int `json:"check"`
	Turns int `json:"turns"`
}

func (s *State) spell(index int) *dcc.Spell { return &s.rules.Spells[index] }

func (s *State) boonOf(c *Charm) *dcc.Boon {
	spell := s.spell(c.Spell)
	row := spell.Row(c.Check)
	for spell.Results[row].Boon == (dcc.Boon{}) && row+1 < len(spell.Results) && spell.Results[row+1].From == spell.Results[row].From {
		row++
	}
	return &spell.Results[row].Boon
}

// boons is the sum of those on a piece, apart from what a touch does.
func (s *State) boons(p *Piece) (sum dcc.Boon) {
	for i := range s.Charms {
		if c := &s.Charms[i]; c.On == p.Serial {
			b := s.boonOf(c)
			sum.AC, sum.Saves, sum.Soak, sum.SoakRanged = sum.AC+b.AC, sum.Saves+b.Saves, sum.Soak+b.Soak, sum.SoakRanged+b.SoakRanged
			sum.StopsMissiles = sum.StopsMissiles || b.StopsMissiles
		}
	}
	return sum
}

func (s *State) charmOf(p *Piece, spell int) int {
	return slices.IndexFunc(s.Charms, func(c Charm) bool { return c.On == p.Serial && c.Spell == spell })
}

// dispel ends the charms on a piece.
func (s *State) dispel(p *Piece) {
	s.Charms = slices.DeleteFunc(s.Charms, func(c Charm) bool { return c.On == p.Serial })
}

// charm keeps the better of two castings.
func (m match) charm(p *Piece, t *Task, turns int) {
	at := m.charmOf(p, t.Spell)
	if at != none && m.Charms[at].Check > t.Check.Total || !p.alive() {
		return
	}
	if at == none {
		at, m.Charms = len(m.Charms), append(m.Charms, Charm{})
	}
	if turns = m.term(p, turns); m.Narrating() {
		m.tellState(p, m.charmTitle(t.Spell), turns)
	}
	m.Charms[at] = Charm{p.Serial, t.Spell, t.Check.Total, turns}
}

func (s *State) charmTitle(spell int) game.Text {
	if state := s.spell(spell).State; state != "" {
		return game.Name(state)
	}
	return game.T("under %s", game.Name(s.spell(spell).Name))
}

// touch is what a piece's charms add to a hit in melee.
func (m match) touch(p, o *Piece) (damage int) {
	for i := range m.Charms {
		c := &m.Charms[i]
		b := m.boonOf(c)
		if c.On != p.Serial || b.Touch == (dice.Formula{}) {
			continue
		}
		if !m.saves(o, will, c.Check) {
			damage += m.roll(p, "%s: touch", b.Touch)
			if player := &m.Players[o.Seat]; b.Saps != (dice.Formula{}) && o.isPC() {
				player.Gear.Sapped += m.drain(o, &player.Scores.Strength, max(0, m.roll(p, "%s saps Strength", b.Saps)), p.blame())
			}
		}
		if b.Once {
			c.Turns = 0
		}
	}
	m.Charms = slices.DeleteFunc(m.Charms, func(c Charm) bool { return c.Turns == 0 })
	return damage
}

// radiate is the auras of a character's charms.
func (m match) radiate(pc *Piece) {
	const near = 2
	for c := 0; c < len(m.Charms); c++ { //nolint:intrange // a death ends charms on the way
		aura := m.boonOf(&m.Charms[c]).Aura
		if m.Charms[c].On != pc.Serial || aura == (dice.Formula{}) {
			continue
		}
		for i := range m.Pieces {
			if p := &m.Pieces[i]; p != pc && p.alive() && !p.Gated && pc.gap(p) <= near {
				m.scathe(pc, p, m.roll(pc, "%s: the aura spreads", aura))
			}
		}
	}
}

// scathe deals the damage of a character's spell.
func (m match) scathe(p, o *Piece, damage int) {
	if damage = m.prevent(p, o, max(0, damage), false); damage > 0 {
		m.deal(p, o, damage, pointsOf(damage), p.blame())
	}
}

// result is the row that a task is at: the first that its check gives, or a later part.
func (s *State) result(t *Task) *dcc.Result {
	spell := s.spell(t.Spell)
	return &spell.Results[spell.Row(t.Check.Total)+t.At]
}

// work applies one part of a spell whose check succeeded.
func (m match) work(t Task) {
	p, spell := m.pc(t.Seat), m.spell(t.Spell)
	if after := spell.Row(t.Check.Total) + t.At + 1; after < len(spell.Results) && spell.Results[after].From == m.result(&t).From {
		later := t
		later.Kind, later.At = working, t.At+1
		m.next(later)
	}
	for i := range m.Pieces {
		m.Pieces[i].Marked = false
	}
	r := m.result(&t)
	if t.Kind, t.Count = aiming, 1; !r.Targets.IsZero() {
		t.Count = m.roll(p, "%s: how many", r.Targets.At(m.sheet(t.Seat).Level))
	}
	if r.Manual != "" {
		if m.next(Task{Kind: applying, Seat: t.Seat}); m.Narrating() {
			m.Say("The referee applies this: %s.", r.Manual).In(game.Manual)
		}
	}
	if o := &m.Pieces[t.Target]; t.Count > 0 && (o.alive() || r.Area == "burst") {
		m.aim(t, o)
	} else {
		m.next(t)
	}
}

// spellReaches reports whether a spell's next missile or target may be this piece.
func (s *State) spellReaches(t *Task, o *Piece) bool {
	r, first := s.result(t), &s.Pieces[t.Target]
	switch {
	case !s.mayInvoke(s.pc(t.Seat), t.Spell, o):
		return false
	case r.Spread == "single":
		return o == first
	case r.Spread == "missiles":
		return true
	}
	return !o.Marked && (r.Size == 0 || r.Area != "" && r.Area != "target" || 5*o.gap(first) <= r.Size)
}

func (s *State) shieldedFrom(spell int, o *Piece) bool {
	return s.spell(spell).Missile && s.boons(o).StopsMissiles
}

// aim spends one of a spell's targets. Missiles keep coming until that target falls.
func (m match) aim(t Task, target *Piece) {
	p, r := m.pc(t.Seat), m.result(&t)
	volley := r.Spread == "missiles" || r.Spread == "single"
	if m.shieldedFrom(t.Spell, target) {
		m.report("%s's magic shield stops the missiles.", target)
		return
	}
	for again := true; again; again = volley && t.Count > 0 && target.alive() {
		t.Count--
		level := m.sheet(t.Seat).Level
		damage := m.roll(p, "%s: the spell's damage", r.Damage.At(level))
		rounds := m.roll(p, "%s: the spell's rounds", r.Rounds.At(level))
		for i := range m.Pieces {
			if o := &m.Pieces[i]; o.alive() && (volley || !o.Marked) && m.catches(p, target, o, r) {
				o.Marked = true
				m.bespell(&t, o, damage, max(rounds, game.OneIf(!r.Rounds.IsZero())))
			}
		}
	}
	target.Marked = true
	m.next(t)
}

// catches reports whether a result that is aimed at one piece falls on another.
func (s *State) catches(p, target, o *Piece, r *dcc.Result) bool {
	switch r.Area {
	case "caster":
		return o == p
	case "pair":
		return o == p || o == target
	case "company":
		return o == p || o == target || o.serves(p.Seat) && 5*o.gap(p) <= r.Size
	case "burst":
		return p.opposes(o) && 5*p.gap(o) <= r.Size && s.sees(p, o.footprint())
	case "line", "cone":
		return o == target || o != p && !o.Gated && s.sees(p, o.footprint()) && inSweep(p, target, o, r)
	default:
		return o == target
	}
}

// inSweep is for a line 10 feet wide, or a cone that ends half as wide as it is long.
func inSweep(p, target, o *Piece, r *dcc.Result) bool {
	from, squares := Board.Centre(p.At), float64(r.Size)/5+0.5
	towards := from.Towards(Board.Middle(target.footprint()))
	shape := grid.Beam(from, towards, squares, 2)
	for c := range Board.Cells(o.footprint()) {
		if r.Area == "cone" {
			shape = grid.Beam(from, towards, squares, max(1, float64(Board.Distance(p.At, c))/2))
		}
		if Board.Overlaps(&shape, c) {
			return true
		}
	}
	return false
}

// bespell does a result to one piece.
func (m match) bespell(t *Task, o *Piece, damage, rounds int) {
	p, r := m.pc(t.Seat), m.result(t)
	if r.Range > 0 && 5*p.gap(o) > r.Range || r.MaxHD > 0 && m.hitDice(o) > r.MaxHD {
		m.report("%s is too far away or too strong for that result.", o)
		return
	}
	dc := t.Check.Total
	if r.DC > 0 {
		dc = r.DC
	}
	if r.Save != "" && m.saves(o, r.Save, dc) {
		switch r.OnSave {
		case "half":
			m.scathe(p, o, damage/2)
		case "damage":
			m.scathe(p, o, damage)
		}
		return
	}
	m.scathe(p, o, damage)
	m.mend(p, o, r)
	if condition, ok := conditionNamed(r.Condition); ok {
		m.afflict(o, condition, rounds, p.blame())
	}
	if r.Boon != (dcc.Boon{}) {
		m.charm(o, t, rounds)
	}
}

func (m match) mend(p, o *Piece, r *dcc.Result) {
	if !r.Healing.IsZero() {
		m.heal(o, max(0, m.roll(p, "%s: healing", r.Healing.At(m.sheet(p.Seat).Level))))
	}
	if r.HitDice > 0 && o.alive() {
		die := m.rules.die(o.now.Toughness)
		if o.isPC() {
			die = m.sheet(o.Seat).HitDie()
		}
		m.heal(o, m.roll(p, "%s lays on hands", d(min(r.HitDice, m.hitDice(o)), die)))
		o.Conditions[Dying] = 0
	}
	if c, ok := o.curable(r.Cures); ok {
		if o.Conditions[c] = 0; m.Narrating() {
			m.Say("%s is no longer %s.", m.name(o), c.Title())
		}
	}
}

// cures are what laying on hands can end, worst first, with the dice that each takes.
var cures = []struct {
	condition Condition
	dice      int
}{
	{Out, 3}, {Blind, 4}, {Pinned, 1}, {Harmless, 2}, {Shaken, 2}, {Exposed, 2}, {MainArm, 1}, {Crawling, 1}, {Slowed, 1},
	{Lamed, 1}, {OffArm, 1}, {Weakened, 1}, {Mute, 2}, {Winded, 2}, {Last, 2},
}

func (p *Piece) curable(count int) (Condition, bool) {
	for _, cure := range cures {
		if p.is(cure.condition) && cure.dice <= count && p.HP > 0 {
			return cure.condition, true
		}
	}
	return 0, false
}

var (
	unholyKinds = []string{"Zombie", "Skeleton", "Spirit", "Vampire", "Specter", "Wraith", "Shade", "Demon", "Devil", "Imp", "Horror"}
	holyKinds   = []string{"Angel", "Archon"}
)

// unholy reports whether a cleric can turn a piece: a creature that is black, undead or a fiend, or for a chaotic one white or an angel.
func (s *State) unholy(cleric game.Seat, o *Piece) bool {
	color, kinds := magic.Black, unholyKinds
	if s.sheet(cleric).Alignment == "chaotic" {
		color, kinds = magic.White, holyKinds
	}
	return o.creature() && (o.now.colors.Has(color) || s.ofKind(o, kinds))
}
