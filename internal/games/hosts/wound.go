package hosts

import (
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// A dealing is one creature's damage, and how many times it is dealt.
type dealing struct {
	parts [maxParts]part
	count int // of parts
	times int
	saved int // sections
	half  bool

	magical, critical bool
	trait             string // what added the last part, if not the deed itself
	brings            fifth.Conditions
}

type part struct {
	fifth.Damage
	each float64
}

// A Wound is damage on its way to a piece, after saves and resistances.
type Wound struct {
	Amount   int               `json:"amount"`
	Single   int               `json:"single"` // one unmultiplied hit, from which DCs come
	Types    fifth.DamageTypes `json:"types,omitzero"`
	Critical bool              `json:"critical,omitempty"`
	Brings   fifth.Conditions  `json:"brings,omitzero"` // with it, and so not ended by it
}

func (b battle) addDamage(d *dealing, by int, damage fifth.Damage) {
	if d.critical {
		damage.Dice.Count *= 2
	}
	d.parts[d.count] = part{damage, b.amount(by, "%s: damage", damage.Dice)}
	d.count++
}

// harm is what a piece takes from an amount of one type.
func (s *State) harm(piece, amount int, kind fifth.DamageType, magical bool) int {
	k := s.kit(piece)
	if s.Pieces[piece].Conditions.Has(fifth.Petrified) && !k.Resistances.Covers(kind, magical) {
		amount /= 2
	}
	return k.Harm(amount, kind, magical)
}

// deal multiplies damage, takes off saves and resistances, and sends it on its
// way. The arithmetic goes under the log entry, if there is one.
func (b battle) deal(by, on int, d *dealing, e *game.Entry) {
	w, single := Wound{Critical: d.critical, Brings: d.brings}, 0.0
	for kind := range d.types().All() {
		each := d.each(kind)
		total := mob.Multiply(each, d.times)
		off := mob.Reduction(total, d.saved, d.half)
		if d.half && d.saved == 3 && !b.Pieces[on].Unit {
			off = total - total/2 // the SRD rounds down what an individual takes
		}
		taken := b.harm(on, total-off, kind, d.magical)
		single += each
		if w.Amount += taken; taken > 0 {
			w.Types = w.Types.With(kind)
		}
		if e != nil {
			d.explain(e, kind, total, off, taken)
		}
	}
	if w.Single = int(single); w.Amount > 0 {
		b.push(Task{Kind: wounding, By: by, On: on, Wound: w})
	} else if d.times == 0 || d.count > 0 { // a condition alone is no miss
		b.Cue(on, 0)
	}
}

func (d *dealing) types() (types fifth.DamageTypes) {
	for _, p := range d.parts[:d.count] {
		types = types.With(p.Type)
	}
	return types
}

func (d *dealing) each(kind fifth.DamageType) (sum float64) {
	for _, p := range d.parts[:d.count] {
		if p.Type == kind {
			sum += p.each
		}
	}
	return sum
}

func (d *dealing) explain(e *game.Entry, kind fifth.DamageType, total, off, taken int) {
	var dice []game.Text
	for i, p := range d.parts[:d.count] {
		switch {
		case p.Type != kind:
		case i == d.count-1 && d.trait != "":
			dice = append(dice, game.T("%s %s", game.Name(d.trait), p.Dice))
		default:
			dice = append(dice, game.T("%s", p.Dice))
		}
	}
	e.Detail("%d × %v (%s) = %d %s damage", d.times, d.each(kind), game.Join(dice), total, game.Name(kind.String()))
	if off > 0 {
		e.Detail("The save takes off %d: %d", off, total-off)
	}
	switch {
	case taken > total-off:
		e.Detail("Vulnerable: %d", taken)
	case taken == 0 && total-off > 1:
		e.Detail("Immune: 0")
	case taken < total-off:
		e.Detail("Resistant: %d", taken)
	}
}

// wound applies damage to the tally, and all that follows from the losses.
func (b battle) wound(by, on int, w Wound) {
	p := &b.Pieces[on]
	if w.Amount == 0 || !p.OnField() {
		return
	}
	if p.down() {
		b.woundFallen(by, on, w)
		return
	}
	before := p.Ranks
	blow := p.Take(w.Amount)
	spared := b.spare(on, &blow, w)
	cost := w.Amount
	if p.Unit {
		cost = blow.Killed()
	}
	p.Lost += blow.Killed()
	p.Stung += cost
	p.Seared = p.Seared || w.Types&b.kit(on).Traits.Regeneration.StoppedBy != 0
	if by != none && b.foes(by, on) {
		b.Pieces[by].Dealt += w.Amount - blow.Excess
		b.Pieces[by].Slain += blow.Killed()
	}
	if blow.Killed() > 0 {
		b.Bloodshed = b.Round
	}
	if b.Narrating() {
		b.sayWound(on, w, before, blow, spared)
	}
	if cost > 0 {
		b.Cue(on, -cost)
	}
	if p.Alive > 0 {
		b.keepFocus(on, w)
		b.cure(on, endedByWound&^w.Brings)
	}
	b.countLosses(by, on, blow.Excess)
}

// countLosses acts on a change in a piece's numbers.
func (b battle) countLosses(by, on, excess int) {
	switch p := &b.Pieces[on]; {
	case p.Alive == 0 && p.Unit:
		b.destroy(by, on)
	case p.Alive == 0 && excess >= p.HP:
		b.kill(by, on)
	case p.Alive == 0:
		b.fall(by, on)
	case p.Unit && p.BelowHalf() && !p.Halved:
		p.Halved = true
		b.Shaken = append(b.Shaken, Scare{Unit: on, Cause: halved, By: by})
	}
}

// spare leaves some of the fallen at 1 hit point, by Death Ward or Undead Fortitude.
func (b battle) spare(on int, blow *mob.Blow, w Wound) int {
	p := &b.Pieces[on]
	saved := min(p.Warded, blow.Fallen)
	p.Warded -= saved
	if blow.Fallen > saved && b.kit(on).Traits.UndeadFortitude && !w.Critical && !w.Types.Has(fifth.Radiant) {
		t := b.savingThrow(on, "%s: Undead Fortitude", fifth.Constitution, 5+w.Single)
		t.count = blow.Fallen - saved
		o := b.attempt(on, t)
		if saved += o.Creatures(); b.Narrating() {
			o.explain(b.Say("%s: Undead Fortitude held for %d of %d.", b.name(on), o.Creatures(), t.count))
		}
	}
	if !p.Unit && saved > 0 {
		p.Alive, p.Tally, blow.Fallen = 1, p.HP-1, 0
		return 1
	}
	return p.Spare(blow, saved)
}

func (b battle) sayWound(on int, w Wound, before mob.Ranks, blow mob.Blow, spared int) {
	p := &b.Pieces[on]
	var e *game.Entry
	if p.Unit {
		e = b.Say("%s took %d damage: %d died, %d left.", b.name(on), w.Amount, blow.Killed(), p.Alive)
	} else {
		e = b.Say("%s took %d damage: %d of %d hit points left.", b.name(on), w.Amount, p.Left(), p.HP)
	}
	if p.Unit && p.Alive > 0 && blow.Killed()*4 >= before.Alive {
		e.In(game.Bad)
	}
	if blow.Buffered > 0 {
		e.Detail("Temporary hit points took %d.", blow.Buffered)
	}
	if blow.Frail > 0 {
		e.Detail("%d at 1 hit point died first.", blow.Frail)
	}
	if p.Unit {
		added := w.Amount - blow.Buffered - blow.Frail
		e.Detail("Tally %d + %d = %d, at %d hit points each: %d carried over", before.Tally, added, before.Tally+added, p.HP, p.Tally)
	}
	if spared > 0 {
		e.Detail("%d stayed standing at 1 hit point.", spared)
	}
}

// remove takes a piece off the field.
func (b battle) remove(piece int, fate Fate) {
	p := &b.Pieces[piece]
	b.loseFocus(piece)
	p.Fate, p.Casting = fate, Spellwork{}
	b.release(piece)
	if other := p.With; other != none {
		b.part(piece)
		if p.Unit {
			b.push(Task{Kind: rejoining, By: other})
		}
	}
}

func (b battle) destroy(by, unit int) {
	b.alarm(unit, friendDied)
	b.remove(unit, Dead)
	b.record(Destroyed, unit, by)
	b.report(game.Bad, "%s: destroyed.", unit)
}

func (b battle) heal(on, amount int) {
	p := &b.Pieces[on]
	if amount <= 0 || !p.OnField() {
		return
	}
	if p.down() {
		p.Fate, p.Alive, p.Tally, p.Successes, p.Failures, p.Lost = Fighting, 1, p.HP, 0, 0, 0
	}
	raised := p.Heal(amount)
	p.Lost = max(0, p.Lost-raised)
	switch {
	case !b.Narrating():
	case p.Unit:
		b.Say("%s healed %d: %d back on their feet, %d in all.", b.name(on), amount, raised, p.Alive).In(game.Good)
		if raised > 0 {
			b.Cue(on, raised)
		}
	default:
		b.Say("%s healed %d: %d of %d hit points.", b.name(on), amount, p.Left(), p.HP).In(game.Good)
		b.Cue(on, amount)
	}
}
