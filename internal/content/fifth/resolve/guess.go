package resolve

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
)

// An outline is what Guess knows of a deed.
type outline struct {
	damage float64 // its Force, as it falls on one creature
	types  fifth.DamageTypes
	toHit  int
	sways  bool // it only leaves effects on its targets
	plain  bool // it is one blow, with nothing after it
}

func (d *Deed) outlined() outline {
	figures, steps := d.Figures(d.level), d.root.then
	o := outline{damage: meanDamage(steps, figures) * float64(max(1, d.Targets)), toHit: figures.ToHit, sways: onlySway(steps)}
	if len(steps) > 0 {
		n := steps[0]
		if o.types, o.plain = n.types, len(steps) == 1 && n.Damage != nil && n.then == nil && n.plain && !d.HasArea(); n.ToHit != nil {
			o.toHit = *n.ToHit
		}
	}
	return o
}

// OnlyHarms reports whether the deed is one blow at its targets, with nothing after it.
func (d *Deed) OnlyHarms() bool { return d.plain }

// OnlySways reports whether the deed does nothing but leave effects on its targets.
func (d *Deed) OnlySways() bool { return d.sways }

// Guessable reports whether Guess has anything to go by: the deed does damage at once, or only puts effects on its targets.
func (d *Deed) Guessable() bool { return d.damage > 0 && !d.Helps || d.sways }

// Evident reports whether a Guess at an attack is as good as a Forecast, as far as abilities go: no trait, effect or condition bears on it.
func (f *Fight) Evident(by int, d *Deed, on int) bool {
	const offence = addsDamage | 1<<fifth.OfAttacks | 1<<fifth.OfDamageDealt | 1<<fifth.OfDamageDice
	const defence = defends | wards | 1<<fifth.OfAttacked | 1<<fifth.OfDamageTaken | 1<<fifth.OfAC
	a, b := f.sheet(by), f.sheet(on)
	return d.Attack && d.plain && a.conditions|b.conditions == 0 && (a.has|b.has)&murk == 0 && a.concerns&offence == 0 && b.concerns&defence == 0 && d.root.then[0].Edge == nil
}

// onlySway reports whether all that some steps do is leave effects on the target, none of which does damage or changes its shape.
func onlySway(steps []*node) bool {
	hurts := func(d *Deed) bool { return d.damage > 0 }
	return !slices.ContainsFunc(steps, func(n *node) bool {
		return n.once() || n.effect == nil || n.effect.form != nil || slices.ContainsFunc(n.effect.grants, hurts) || !onlySway(n.then) ||
			n.Damage != nil || n.Heal != dice.Formula{} || n.TemporaryHP != dice.Formula{} || n.Fate != fifth.NoFate || n.End != nil
	})
}

// Guess is a tenth of the work of a Forecast, for a bot to choose what to forecast. It goes by the
// two stat blocks and the target's conditions, and takes any effect that grips to be worth a round or two.
func (f *Fight) Guess(by int, c Choice, on int) (damage, sway float64) {
	d, creatures := c.Deed, f.world.Makers(by, on, c.Deed)
	if d.HasArea() {
		creatures *= f.world.Catches(d.Area, on)
	}
	switch {
	case d.damage > 0:
		return d.damage * float64(creatures) * f.lands(by, d, on), 0
	case !f.world.Grips(on, creatures*c.Picks(), d.HasArea()):
		return 0, 0
	case d.Helps:
		return 0, 2 * aRound
	}
	return 0, -aRound
}

// lands is about the part of a deed's damage that gets through. That is already halved for a save.
func (f *Fight) lands(by int, d *Deed, on int) float64 {
	target := f.sheet(on)
	part, k := 1.0, target.kit
	switch {
	case d.Attack && target.conditions&exposed != 0:
		part = Advantage.Chance(min(20, k.AC-d.toHit))
	case d.Attack:
		part = Level.Chance(min(20, k.AC-d.toHit))
	case d.root.then[0].Half:
		part = 1.5
	}
	switch magical := d.Magical || f.sheet(by).has.Has(fifth.MagicWeapons); {
	case d.types == 0:
	case d.types&^k.Immunities.Against(magical) == 0:
		return part / 20 // a trait may add some of another type
	case d.types&^k.Resistances.Against(magical) == 0:
		return part / 2
	case d.types&k.Vulnerabilities.Against(magical) != 0:
		return part * 2
	}
	return part
}
