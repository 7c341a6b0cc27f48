package hosts

import (
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// archersPerSquare is how many can shoot at an individual under the heroic
// ruling, for each square of its side.
const archersPerSquare = 20

// attackers is how many of a piece's creatures can get at a target.
func (s *State) attackers(by, on int, d *Deed) int {
	alive := s.Pieces[by].Alive
	if s.Pieces[on].Unit || !s.rules.Rulings.SwarmCap {
		return alive
	}
	side := s.kit(on).Size.Squares()
	if d.Ranged || d.hasArea() {
		return min(alive, archersPerSquare*side)
	}
	return min(alive, 4*(side/s.kit(by).Size.Squares()+1))
}

// hasAlly reports whether traits such as Pack Tactics apply. For a unit they
// always do.
func (s *State) hasAlly(by, on int, d *Deed) bool {
	if s.Pieces[by].Unit {
		return !d.Ranged || !s.rules.Rulings.MeleeAllies
	}
	if !s.mapped() {
		return s.Pieces[by].Appointed() && !d.Ranged
	}
	return s.anyPiece(func(ally int) bool {
		return ally != by && !s.foes(ally, by) && s.Pieces[ally].able() && s.gap(ally, on) <= 1
	})
}

// A stance is where an attack is made from.
type stance struct {
	gap     int
	pressed bool // an enemy is next to the attacker
}

func (s *State) stance(by, on int, d *Deed) stance {
	switch {
	case !d.Ranged:
		return stance{gap: 1}
	case !s.mapped():
		return stance{gap: 2}
	}
	return stance{s.gap(by, on), s.pressed(by)}
}

// attackRoll is the bonus, the AC to beat and the edge of an attack.
func (s *State) attackRoll(by, on int, d *Deed, from stance) trial {
	p, target, distant := &s.Pieces[by], &s.Pieces[on], from.gap > 1
	prone := target.Conditions.Has(fifth.Prone)
	r := p.grant().when(s.lasts(p.Incited), incited).
		when(s.kit(by).Traits.PackTactics && s.hasAlly(by, on, d), packTactics).
		when(p.Conditions.Has(fifth.Invisible), unseen).
		when(target.Conditions&exposed != 0 || target.down() || prone && !distant, targetExposed).
		when(d.Ranged && s.mapped() && from.gap > s.rules.spaces(d.Range), longRange).
		when(d.Ranged && from.pressed, enemyAdjacent).
		when(p.Conditions&clumsy != 0, hindered).
		when(target.evasive(), targetDodging).
		when(target.Conditions.Has(fifth.Invisible), targetUnseen).
		when(prone && distant, targetProne)
	return trial{why: "%s: attack", bonus: d.ToHit, dc: s.kit(on).AC + s.cover(on, distant), reasons: r, count: s.attackers(by, on, d)}
}

// allyDamage is the extra damage of a trait such as Martial Advantage, if it applies.
func (s *State) allyDamage(by, on int, d *Deed) (part fifth.Damage, applies bool) {
	trait := &s.kit(by).Traits.AllyDamage
	if trait.Dice.Count == 0 || d.weapon == none || len(d.Hit) == 0 || by == s.active() && s.Turn.AllyBlow {
		return part, false
	}
	return fifth.Damage{Dice: trait.Dice, Type: d.Hit[0].Type}, s.hasAlly(by, on, d)
}

// strike makes one attack roll, for a whole unit or an individual.
func (b battle) strike(t Task) {
	p, target, d := &b.Pieces[t.By], &b.Pieces[t.On], b.deed(t.By, t.Deed)
	if !p.able() || !target.OnField() {
		return
	}
	from := b.stance(t.By, t.On, d)
	o := outcome{trial: b.attackRoll(t.By, t.On, d, from), unit: p.Unit}
	if target.Cover = 0; p.Unit && b.rules.Rulings.EachCreature {
		b.strikeApart(t, o.trial, from)
		return
	}
	o.face = b.d20(t.By, o.why, o.reasons)
	o.Roll = mob.Attack(o.count, o.face, o.bonus, o.dc)
	hits := o.Creatures()

	var dealt dealing
	if hits > 0 {
		dealt = b.rollHit(t, d, o.Critical || target.takesCriticals(from))
		dealt.times = hits
		b.queueRider(t, d, hits)
	}
	var entry *game.Entry
	if b.Narrating() {
		entry = b.sayAttack(t, &o, dealt.critical)
	}
	b.deal(t.By, t.On, &dealt, entry)
}

func (p *Piece) takesCriticals(from stance) bool {
	return from.gap <= 1 && (p.Conditions&defenceless != 0 || p.down())
}

func (b battle) queueRider(t Task, d *Deed, hits int) {
	if hits > 0 && (d.Effect.Conditions != 0 || len(d.Effect.Damage) > 0) {
		b.push(Task{Kind: riding, By: t.By, On: t.On, Deed: t.Deed, Count: hits})
	}
}

// strikeApart is a unit's attack without the mob rule: a d20 for every creature.
func (b battle) strikeApart(t Task, attack trial, from stance) {
	d, edge := b.deed(t.By, t.Deed), attack.reasons.edge()
	roll := b.d20Roll(t.By, attack.why, edge)
	each := roll.Count
	roll.Owner, roll.Secret = game.Nobody, true // too many to throw or to show
	b.Pieces[t.By].Edge = mob.Level
	var hits [2]int // ordinary, and critical
	// Reinforcement can make a unit of any size, so its dice come in handfuls.
	for left := attack.count; left > 0; left -= plan.MaxCount {
		roll.Count = each * min(left, plan.MaxCount)
		for faces := range slices.Chunk(b.Roll(roll), each) {
			switch r := mob.Attack(1, edge.Keep(faces), attack.bonus, attack.dc); {
			case r.Critical, r.Passed[0] && b.Pieces[t.On].takesCriticals(from):
				hits[1]++
			case r.Passed[0]:
				hits[0]++
			}
		}
	}
	// Both are worked out before either lands, so that a once-a-turn trait counts for all.
	allyBlow := b.Turn.AllyBlow
	ordinary := b.rollHit(t, d, false)
	b.Turn.AllyBlow = allyBlow
	critical := b.rollHit(t, d, true)
	b.queueRider(t, d, hits[0]+hits[1])
	for i, dealt := range [...]dealing{ordinary, critical} {
		if dealt.times = hits[i]; i > 0 && (hits[i] == 0 || !b.Pieces[t.On].OnField()) {
			return
		}
		var entry *game.Entry
		if b.Narrating() {
			kind := [...]string{"hit", "hit critically"}[i]
			entry = b.Say("%s attacked %s with %s: %d of %d %s.", b.name(t.By), b.name(t.On), game.Name(d.Name), hits[i], attack.count, game.Name(kind)).
				Detail("A d20 each, %+d against AC %d", attack.bonus, attack.dc)
		}
		b.deal(t.By, t.On, &dealt, entry)
	}
}

func (b battle) rollHit(t Task, d *Deed, critical bool) dealing {
	dealt := dealing{magical: d.Magical, critical: critical}
	for _, part := range d.Hit {
		b.addDamage(&dealt, t.By, part)
	}
	if extra, applies := b.allyDamage(t.By, t.On, d); applies {
		b.addDamage(&dealt, t.By, extra)
		dealt.trait = b.kit(t.By).Traits.AllyDamage.Name
		b.Turn.AllyBlow = b.Turn.AllyBlow || t.By == b.active()
	}
	return dealt
}

func (b battle) sayAttack(t Task, o *outcome, critical bool) *game.Entry {
	result := game.T("a miss")
	switch {
	case o.unit:
		result = game.T("%d of %d hit", o.Creatures(), o.count)
	case o.Passed[0]:
		result = game.T("a hit")
	}
	e := b.Say("%s attacked %s with %s: %s.", b.name(t.By), b.name(t.On), game.Name(b.deed(t.By, t.Deed).Name), result)
	e.Detail("d20 %d %+d = %d against AC %d", o.face, o.bonus, o.Total, o.dc)
	if cover := o.dc - b.kit(t.On).AC; cover > 0 {
		e.Detail("Cover adds %d to the AC.", cover)
	}
	if o.count < b.Pieces[t.By].Alive {
		e.Detail("Only %d can get at an individual.", o.count)
	}
	o.explainSections(e, "hit", "miss")
	switch {
	case critical:
		e.Detail("A critical hit: the dice count twice.")
	case o.face == 1:
		e.Detail("A natural 1 always misses.")
	}
	return e
}

// ride applies what follows a hit, such as a ghoul's paralysis.
func (b battle) ride(t Task) {
	if b.Pieces[t.On].OnField() {
		d := b.deed(t.By, t.Deed)
		b.affect(t.By, t.On, t.Deed, b.rollEffect(t.By, d), t.Count)
	}
}
