package resolve

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// Rolled is an amount that all the targets of one step share, since it is rolled once.
type Rolled struct {
	Casting int     `json:"casting"`
	Step    Ref     `json:"step"`
	Part    int     `json:"part"` // of its damage, or one of these
	Amount  float64 `json:"amount"`
}

const (
	healingPart = -1 - iota
	temporaryPart
	poolPart
	drainedPart
)

func (f *Fight) kept(t *Task, part int) *float64 {
	if i := slices.IndexFunc(f.Rolled, func(r Rolled) bool { return r.Casting == t.Casting && r.Step == t.Step && r.Part == part }); i >= 0 {
		return &f.Rolled[i].Amount
	}
	return nil
}

// shared rolls an amount for the first of a step's targets, and gives the others the same.
func (f *Fight) shared(t *Task, part int, why string, formula dice.Formula, luck fifth.Change) float64 {
	if formula.Count == 0 {
		return float64(formula.Bonus)
	}
	if kept := f.kept(t, part); kept != nil && t.Step.n.deed.When == 0 && !t.Seen.Attack {
		return *kept
	}
	amount := f.amount(t.Maker, why, formula, luck)
	f.Rolled = append(f.Rolled, Rolled{t.Casting, t.Step, part, amount})
	return amount
}

// pool is what is left of the hit points that a step's targets share. Each maker brings one.
func (f *Fight) pool(t *Task) *float64 {
	if f.kept(t, poolPart) == nil {
		each := f.amount(t.By, "%s: hit points affected", f.grown(t, t.Step.n.Pool, true), fifth.Change{})
		f.Rolled = append(f.Rolled, Rolled{t.Casting, t.Step, poolPart, each * float64(max(1, f.world.Body(t.By).Count))})
	}
	return f.kept(t, poolPart)
}

// A blow is one creature's damage, in its parts.
type blow struct {
	parts [2 * fifth.MaxParts]part
	own   int // how many are the step's, and not added by rules
	count int
	// The attacker's and the target's rules.
	luck                                 fifth.Change
	factor, added                        float64
	resists, immune, vulnerable, absorbs fifth.DamageTypes
}

type part struct {
	fifth.Damage
	from  *borne // the rule that adds it, if one does
	plain bool   // a critical hit does not double it
	each  float64
}

// gather lists the damage of a step, with all that rules add to it and take off it.
func (f *Fight) gather(b *blow, t *Task, seen *Happening) {
	n, by, on := t.Step.n, t.By, t.On
	damage := n.Damage
	if n.ThrownDamage != nil && n.deed.Ranged {
		damage = n.ThrownDamage
	} else if n.BloodiedDamage != nil {
		if body := f.world.Body(by); body.Left*2 <= body.Count*body.Each {
			damage = n.BloodiedDamage
		}
	}
	for i, d := range damage {
		d.Dice = f.grown(t, d.Dice, i == 0 && n.Pool == dice.Formula{})
		if hit := t.Seen.Of.n; d.Type == fifth.Untyped && n.deed.When != 0 && t.Seen.Attack && hit.Damage != nil {
			d.Type = hit.Damage[0].Type // more of what the attack dealt
		}
		b.parts[i] = part{Damage: d}
	}
	if b.count, b.factor = len(damage), 1; n.SameDamage && b.count < fifth.MaxParts {
		b.parts[b.count] = part{Damage: fifth.Damage{Dice: dice.Formula{Bonus: t.Seen.Damage}}}
		b.count++
	}
	if b.own = b.count; b.count > 0 && seen.Attack {
		for r := range f.rules(by, on, addsDamage, seen) {
			b.add(r)
		}
	}
	seen.Types |= b.types()
	var overcomes fifth.DamageTypes
	if by == t.Maker {
		b.added -= float64(f.weakness(by, n.stat))
		for r := range f.rules(by, on, about(fifth.OfDamageDealt)|about(fifth.OfDamageDice), seen) {
			b.factor, b.added, b.luck = b.factor*scale(r.DamageDealt), b.added+r.DamageDealt.Mean(), cmp.Or(r.DamageDice, b.luck)
			overcomes |= r.Overcomes
		}
	}
	f.defend(b, on, t.Maker, seen)
	if b.resists &^= overcomes; n.Either != 0 && b.own > 0 {
		b.choose(n.Either)
		seen.Types = b.types()
	}
}

func (b *blow) types() (all fifth.DamageTypes) {
	for _, p := range b.parts[:b.count] {
		all = all.With(p.Type)
	}
	return all
}

// choose gives the step's last part the type that its target's defences do least against.
func (b *blow) choose(types fifth.DamageTypes) {
	const amount = 1024
	last := &b.parts[b.own-1]
	for kind := range fifth.DamageType(len(fifth.DamageNames.Names)) {
		if types.Has(kind) && b.taken(amount, kind) > b.taken(amount, last.Type) {
			last.Type = kind
		}
	}
}

// defend gives a blow its target's defences.
func (f *Fight) defend(b *blow, on, by int, seen *Happening) {
	k := f.Kit(on)
	b.resists, b.immune, b.vulnerable = k.Resistances.Against(seen.Magical), k.Immunities.Against(seen.Magical), k.Vulnerabilities.Against(seen.Magical)
	if f.Conditions(on).Has(fifth.Petrified) {
		b.resists = ^fifth.DamageTypes(0)
	}
	var lost fifth.DamageTypes
	for r := range f.rules(on, by, defends|about(fifth.OfDamageTaken), seen) {
		b.resists, b.immune, b.vulnerable, b.absorbs = b.resists|r.Resists, b.immune|r.Immune, b.vulnerable|r.Vulnerable, b.absorbs|r.Absorbs
		b.factor, b.added, lost = b.factor*scale(r.DamageTaken), b.added+r.DamageTaken.Mean(), lost|r.Loses
	}
	b.resists &^= lost
}

func (b *blow) add(r *borne) {
	for i := b.own; r.Forgoes != nil && i < b.count; i++ {
		if p := &b.parts[i]; strings.EqualFold(p.from.name, r.Forgoes.Of) {
			p.Dice.Count = max(0, p.Dice.Count-r.Forgoes.Dice)
		}
	}
	if own := b.parts[0].Damage; r.ExtraDice > 0 && own.Dice.Count > 0 && b.count < len(b.parts) {
		own.Dice = dice.Formula{Count: r.ExtraDice, Sides: own.Dice.Sides}
		b.parts[b.count] = part{Damage: own, from: r, plain: r.If.Ask(fifth.WasCritical)}
		b.count++
	}
	for i, d := range r.Damage {
		if b.count == len(b.parts) {
			return
		}
		if d.Type == fifth.Untyped {
			d.Type = b.parts[0].Type
		}
		if i == 0 && r.from != nil && r.from.Damage == nil {
			d.Dice = r.from.deed.Figures(r.slot).Grow(r.from.Step, d.Dice)
		}
		b.parts[b.count] = part{Damage: d, from: r, plain: r.If.Ask(fifth.WasCritical)}
		b.count++
	}
}

// luckOf is the change to one part's dice. What rules add is rolled plainly.
func (b *blow) luckOf(part int) fifth.Change {
	if part < b.own {
		return b.luck
	}
	return fifth.Change{}
}

// taken is what the target's defences leave of an amount of one type.
func (b *blow) taken(amount int, kind fifth.DamageType) int {
	if (b.immune | b.absorbs).Has(kind) {
		return 0
	}
	if amount = int(float64(amount) * b.factor); b.resists.Has(kind) && kind != fifth.Untyped {
		amount /= 2
	}
	if b.vulnerable.Has(kind) {
		amount *= 2
	}
	return amount
}

// mean is what one creature's damage comes to on average, and what a critical hit adds.
func (b *blow) mean() (plain, critical float64) {
	const scale = 1024
	for i, p := range b.parts[:b.count] {
		share, each := float64(b.taken(scale, p.Type))/scale, lucky(p.Dice, b.luckOf(i))
		if !p.plain {
			critical += (each - float64(p.Dice.Bonus)) * share
		}
		if i == 0 {
			each = max(0, each+b.added)
		}
		plain += each * share
	}
	return plain, critical
}

// threaten lets the target of a step's damage answer it first.
func (f *Fight) threaten(t *Task) {
	n := t.Step.n
	if n.Damage == nil && !n.SameDamage {
		f.conclude(t)
		return
	}
	f.push(t, dealing)
	if avoided := t.Roll.Attack && t.Roll.Passed == 0 || t.Roll.Holds && !t.Roll.Attack; !avoided || n.Half {
		seen := f.hurting(t)
		seen.Damage = int(n.Damage.Mean())
		f.fire(fifth.Hurt, t.On, t.Maker, &seen)
	}
}

// hurting is a step's damage as its target sees it.
func (f *Fight) hurting(t *Task) Happening {
	if t.Roll.Attack {
		return t.Seen
	}
	seen := f.happening(t)
	if t.Roll.Count > 0 {
		seen.Stat = t.Seen.Stat
	}
	return seen
}

// deal works out a step's damage and sends it on its way.
func (f *Fight) deal(t *Task) {
	f.push(t, after)
	if !f.present(t.On) {
		return
	}
	o := t.Roll
	switch {
	case !o.Attack:
		f.wound(t, t.Times, false, o)
	case o.Passed == 0 && t.Step.n.Half:
		f.wound(t, o.Count, false, Outcome{Saved: 1, Parts: 1})
	case o.Passed == 0:
		f.env.Cue(t.On, 0)
	case o.Criticals > 0 && o.Criticals < o.Passed:
		f.wound(t, o.Criticals, true, Outcome{Parts: 1})
		f.wound(t, o.Passed-o.Criticals, false, Outcome{Parts: 1})
	default:
		f.wound(t, o.Passed, o.Criticals > 0, Outcome{Parts: 1})
	}
	if o.Attack && o.Passed > 0 {
		f.spendAdded(t)
		f.lapse(fifth.Hits, t.By)
		f.lapse(fifth.Hit, t.On)
	}
	f.lapse(fifth.Hurt, t.On)
}

// spendAdded uses up the traits that have just added to a hit.
func (f *Fight) spendAdded(t *Task) {
	for r := range f.rules(t.By, t.On, addsDamage, &t.Seen) {
		if r.deed != nil {
			f.spend(t.By, r.deed, 0)
		}
	}
}

// Reduction is what a save takes off some damage. The SRD rounds down what one creature takes.
func (o Outcome) Reduction(total int, half bool) int {
	switch {
	case o.Tabled && half:
		return total * o.ForHalf / 6
	case o.Tabled:
		return total * o.ForNone / 6
	case !half:
		return total * o.Saved / o.Parts
	case o.Parts == 1:
		return (total - total/2) * o.Saved
	}
	return total * o.Saved / o.Parts / 2
}

// halves reports whether a step does half of its damage when its roll goes against it.
func (f *Fight) halves(t *Task) bool {
	n := t.Step.n
	return n.Half || n.Save != 0 && n.deed.Spell != nil && n.deed.Spell.Level == 0 && f.Has(t.By, fifth.Potent)
}

func (f *Fight) evades(t *Task) bool {
	n := t.Step.n
	return n.Half && (n.Save.Has(fifth.Dexterity) && f.Has(t.On, fifth.Evasion) || n.Save != 0 && f.Has(t.On, fifth.Avoidance))
}

// wound multiplies one creature's damage, and takes off saves and defences.
func (f *Fight) wound(t *Task, times int, critical bool, saved Outcome) {
	n, seen, target := t.Step.n, f.hurting(t), f.world.Body(t.On)
	seen.Critical, seen.Times = critical, times
	var b blow
	f.gather(&b, t, &seen)
	if b.added += f.stray(t.On, t.Maker, fifth.OfDamageTaken, &seen); t.By == t.Maker {
		b.added += f.stray(t.By, t.On, fifth.OfDamageDealt, &seen)
	}
	added := b.added
	for i := range b.parts[:b.count] {
		p := &b.parts[i]
		if critical && !p.plain {
			p.Dice.Count *= 2
		}
		// What is taken off the first part, and is more than it, comes off the next.
		each := max(0, f.shared(t, i, "%s: damage", p.Dice, b.luckOf(i))) + added
		p.each, added = max(0, each), min(0, each)
	}
	w := Wound{By: t.Maker, On: t.On, Slays: n.Wound.Has(fifth.Slays), Seen: seen}
	rolled, absorbed, last := 0.0, 0, 0
	w.Seen.Types = 0
	for kind := range seen.Types.All() {
		each := b.each(kind)
		total := int(each * float64(times))
		off := saved.Reduction(total, f.halves(t))
		if f.evades(t) {
			off = total - (total-saved.Reduction(total, false))/2
		}
		taken := b.taken(total-off, kind)
		if rolled, w.Amount = rolled+each, w.Amount+taken; taken > 0 {
			w.Seen.Types = w.Seen.Types.With(kind)
		}
		if b.absorbs.Has(kind) {
			absorbed += total - off
		}
		if kind == b.parts[b.own-1].Type {
			last = taken
		}
		if f.narrating() {
			b.explain(f.entry(t), kind, times, total, off, taken)
		}
	}
	if n.Wound.Has(fifth.Spares) {
		w.Amount = min(w.Amount, target.Left+target.Temporary-1)
	}
	if n.Wound.Has(fifth.Wholly) {
		last = w.Amount
	}
	if w.Single = w.Amount / times; target.Crowd {
		w.Single = int(rolled)
	}
	w.Seen.Damage, f.Agenda[len(f.Agenda)-1].Seen.Damage = w.Single, w.Single
	if f.Agenda[len(f.Agenda)-1].Dealt = min(last, w.Amount); w.Amount == 0 {
		f.env.Cue(t.On, 0)
	}
	if saved.Saved < saved.Parts || n.Half || saved.Tabled && saved.ForNone < 6 {
		f.fire(fifth.Exposed, t.On, t.Maker, &seen)
	}
	f.heal(t.On, t.Maker, absorbed, false, &seen)
	if w.Amount > 0 {
		f.sap(t, min(last, w.Amount), saved.Holds)
		f.world.Harm(w)
	}
}

// sap does what else the last part of a step's damage does.
func (f *Fight) sap(t *Task, amount int, saved bool) {
	wound := t.Step.n.Wound
	if wound.Has(fifth.Withers) && !saved {
		f.Fighters[t.On].Withered += amount
	}
	if wound.Has(fifth.Feeds) && t.Maker != Nobody && amount > 0 {
		fed := max(1, min(t.Times, f.world.Body(t.Maker).Count))
		f.world.Bolster(t.Maker, float64(amount)/float64(fed), fed)
	}
	if wound.Has(fifth.Once) {
		amount = f.outdo(t, amount/max(1, t.Times))
	}
	if wound.Has(fifth.DrainsHalf) {
		amount /= 2
	}
	if wound&(1<<fifth.Drains|1<<fifth.DrainsHalf) != 0 && t.Maker != Nobody {
		f.heal(t.Maker, t.On, amount, false, &Happening{})
	}
}

// outdo is how much more one creature has been drained of than any other of a step's targets.
func (f *Fight) outdo(t *Task, amount int) int {
	if f.kept(t, drainedPart) == nil {
		f.Rolled = append(f.Rolled, Rolled{t.Casting, t.Step, drainedPart, 0})
	}
	most := f.kept(t, drainedPart)
	more := max(0, amount-int(*most))
	*most += float64(more)
	return more
}

func (b *blow) each(kind fifth.DamageType) (sum float64) {
	for _, p := range b.parts[:b.count] {
		if p.Type == kind {
			sum += p.each
		}
	}
	return sum
}

func (b *blow) explain(e *game.Entry, kind fifth.DamageType, times, total, off, taken int) {
	var dice []game.Text
	for _, p := range b.parts[:b.count] {
		if p.Type == kind && p.from != nil {
			dice = append(dice, game.T("%s %s", game.Name(p.from.name), p.Dice))
		} else if p.Type == kind {
			dice = append(dice, game.T("%s", p.Dice))
		}
	}
	if b.added != 0 && kind == b.parts[0].Type {
		dice = append(dice, game.T("%v from effects", b.added))
	}
	e.Detail("%d × %v (%s) = %d %s damage", times, b.each(kind), game.Join(dice), total, game.Name(kind.String()))
	if off > 0 {
		e.Detail("The save takes off %d: %d", off, total-off)
	}
	switch {
	case b.factor != 1:
		e.Detail("Effects and defences make it %d.", taken)
	case taken > total-off:
		e.Detail("Vulnerable: %d", taken)
	case taken == 0 && total-off > 1:
		e.Detail("Immune: 0")
	case taken < total-off:
		e.Detail("Resistant: %d", taken)
	}
}
