package resolve

import (
	"cmp"
	"math"
	"slices"

	"houserules/internal/content/fifth"
)

// What effects are worth to a bot, as the part of their bearer's fighting
// strength that each gains or loses in a round. A fight lasts about five.
const (
	aRound = 0.2
	aPip   = aRound / 14 // +1 to a roll that succeeds about half of the time, or to AC
	AnEdge = 4 * aPip    // advantage
	slowed = -aRound / 8
)

var conditionBoons = [...]float64{
	fifth.Blinded: -2 * AnEdge, fifth.Charmed: -AnEdge / 2, fifth.Exhaustion: -aPip, fifth.Frightened: -AnEdge, fifth.Grappled: slowed,
	fifth.Incapacitated: -aRound, fifth.Invisible: 2 * AnEdge, fifth.Paralyzed: -aRound - 2*AnEdge, fifth.Petrified: -aRound,
	fifth.Poisoned: -AnEdge, fifth.Prone: -AnEdge / 2, fifth.Restrained: -2*AnEdge + slowed, fifth.Stunned: -aRound - AnEdge, fifth.Unconscious: -aRound - AnEdge,
}

var limitBoons = map[fifth.Limit]float64{
	fifth.Act: -aRound, fifth.ActTwice: -aPip, fifth.TakeBonus: -aPip, fifth.React: -aPip / 2, fifth.Walk: 2 * slowed,
	fifth.Attack: -aRound * 0.8, fifth.Multiattack: -AnEdge, fifth.Cast: -AnEdge / 2, fifth.Speak: -aPip, fifth.Seize: -aPip / 4,
}

var knackBoons = map[fifth.Knack]float64{
	fifth.Evasion: aPip, fifth.MagicWeapons: aPip / 4, fifth.Absent: -aRound * 0.7, fifth.Sealed: -aRound * 0.7, fifth.Swallowed: -AnEdge, fifth.Obeying: -2 * aRound,
}

// aspectWeights say how much a better roll or figure helps the bearer.
var aspectWeights = [fifth.Aspects]float64{
	fifth.OfAC: 1, fifth.OfAttacks: 1, fifth.OfAttacked: -1, fifth.OfSaves: 0.3, fifth.OfChecks: 0.02, fifth.OfDeathSaves: 0.02,
	fifth.OfDamageDealt: 1, fifth.OfDamageTaken: -1, fifth.OfHealingTaken: 0.05, fifth.OfSpeed: 0.05, fifth.OfTheirSaves: -1,
}

// pips is a change as a bonus to a d20.
func pips(c fifth.Change) float64 {
	switch c.Kind {
	case fifth.Advantage, fifth.Most:
		return 4
	case fifth.Disadvantage:
		return -4
	case fifth.Succeed, fifth.Double, fifth.Critical:
		return 7
	case fifth.Fail, fifth.Half:
		return -7
	case fifth.None:
		return -14
	}
	return c.Mean()
}

func (r *rule) boon() (sum float64) {
	const physical = 1<<fifth.Bludgeoning | 1<<fifth.Piercing | 1<<fifth.Slashing
	for aspect, change := range r.changes {
		sum += pips(change) * aspectWeights[aspect] * aPip
	}
	for limit := range r.Cannot.All() {
		sum += limitBoons[limit]
	}
	for knack := range r.Has.All() {
		sum += knackBoons[knack]
	}
	for kind := range (r.Resists | r.Immune).All() {
		if sum += aPip / 8; physical&(1<<kind) != 0 {
			sum += 2 * aPip
		}
	}
	if r.Vulnerable|r.Loses != 0 {
		sum -= aPip
	}
	if r.Endures != nil {
		sum += aPip
	}
	if r.If != nil {
		sum *= 0.4
	}
	return sum
}

func (b *bundle) appraise() {
	for condition := range b.Conditions.All() {
		b.worth += conditionBoons[condition]
	}
	for _, r := range b.rules {
		b.worth += r.boon()
	}
	b.worth = max(b.worth, -2*aRound)
}

// rounds is how long an effect can be counted on.
func (b *bundle) rounds(d *Deed) float64 {
	lasts := cmp.Or(b.Lasts, d.Lasts)
	switch {
	case lasts.Until > fifth.Forever, lasts.Rounds == 1, b.Conditions == fifth.SetOf(fifth.Prone):
		return 1
	case b.Ends != 0:
		return 0.7
	case b.SavesAgain != 0 || b.Escape != nil || b.Conditions.Has(fifth.Grappled):
		return horizon * 0.6
	}
	return horizon
}

// Boon is what something that lasts is still worth to its bearer.
func (l *Lasting) Boon() float64 {
	b := l.bundle()
	if b == nil || l.Partial {
		return 0
	}
	if slices.ContainsFunc(b.grants, (*Deed).afflicts) {
		return (b.worth - AnEdge) * b.rounds(l.Deed())
	}
	return b.worth * b.rounds(l.Deed())
}

// gain is the worth of those parts of an effect that depend on who bears it.
func (fc *forecast) gain(t *Task, b *bundle, rounds float64) (sum float64) {
	k := fc.Kit(t.On)
	if b.form != nil {
		return min(2, b.form.Strength()/max(1, k.Strength())) - 0.8
	}
	sum = float64(b.MaxHP) / float64(max(1, k.HP)) / 2
	for _, r := range b.rules {
		each := r.Damage.Mean() * float64(max(1, k.Swings(cmp.Or(k.Opportunity, t.Step.n.deed))))
		sum += rounds * aRound * min(1, each/k.Threat())
		least := r.BaseAC + k.Scores.Modifier(fifth.Dexterity)
		if r.AC.Kind == fifth.AtLeast {
			least = r.AC.By.Bonus
		}
		sum += rounds * aPip * float64(max(0, least-fc.AC(t.On)))
	}
	return sum
}

// armed is what a granted deed adds to its bearer in a round.
func (fc *forecast) armed(t *Task, d *Deed) float64 {
	share := meanDamage(d.root.then, d.Figures(t.Slot)) / fc.Kit(t.On).Threat()
	switch {
	case d.As != nil:
		return aRound / 3
	case d.Takes == fifth.Action:
		return aRound * min(1, share) / 4 // it saves slots, and no more
	}
	return aRound * min(1, share) / 2
}

// Threat is the damage that one creature could deal in a turn.
func (k *Kit) Threat() float64 { return max(1, k.Melee, k.Shot) }

// Strength weighs what one creature can deal against what it can take.
func (k *Kit) Strength() float64 { return math.Sqrt(k.Threat() * float64(k.HP*max(1, k.AC))) }
