package resolve

import (
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// Singles is the part of a World that is the same wherever each fighter is one creature, and all dice are rolled.
type Singles struct{}

// Makers implements Crowds.
func (Singles) Makers(_, _ int, _ *Deed) int { return 1 }

// Catches implements Crowds.
func (Singles) Catches(fifth.Area, int) int { return 1 }

// Grips implements Crowds.
func (Singles) Grips(_, _ int, _ bool) bool { return true }

// Judge implements Dice.
func (Singles) Judge(o Outcome) Outcome { return o.Alone() }

// Chances implements Dice.
func (Singles) Chances(t *Trial) Chances { return t.AloneChances() }

// Averages implements Dice.
func (Singles) Averages() bool { return false }

// RollAlone makes a trial with one creature's d20.
func (f *Fight) RollAlone(t *Trial) Outcome {
	roll := t.D20(f.world.Seat(t.Who), f.world.Body(t.Who).Name)
	roll.Secret = f.hidden(t.Who)
	t.Face = t.Edge().Keep(f.env.Roll(roll))
	return t.Alone()
}

// Absorb takes a wound off a borrowed shape, then off temporary hit points, and then off the creature, which may endure it.
// It reports whether that dropped the creature, and the damage that was left over.
func (f *Fight) Absorb(w Wound, hp, temporary *int) (dropped bool, excess int) {
	amount, stood := f.Shield(w), *hp > 0
	buffered := min(amount, *temporary)
	excess = max(0, amount-buffered-*hp)
	if *temporary, *hp = *temporary-buffered, max(0, *hp-amount+buffered); stood && *hp == 0 {
		*hp = f.Endure(w, 1, excess >= f.world.Body(w.On).Each)
	}
	return stood && *hp == 0, excess
}

// DeathSavesNeeded is how many of either kind decide it.
const DeathSavesNeeded = 3

// DeathSaves are those of a creature at 0 hit points.
type DeathSaves struct {
	Successes int `json:"successes,omitempty"`
	Failures  int `json:"failures,omitempty"`
}

// Record counts a death save, unless it wakes the creature.
func (d *DeathSaves) Record(o Outcome) (wakes bool) {
	switch {
	case o.Face == 20:
		return true
	case o.Face == 1:
		d.Failures += 2
	case o.Holds:
		d.Successes++
	default:
		d.Failures++
	}
	return false
}

// Suffer counts a wound as one failure, or a critical hit as two. As much damage as the creature's maximum kills it.
func (d *DeathSaves) Suffer(w Wound, maxHP int) {
	if d.Failures++; w.Seen.Critical {
		d.Failures++
	}
	if w.Amount >= maxHP || w.Slays {
		d.Failures = DeathSavesNeeded
	}
}

// Outcome logs the count, and is Killed or Stabilised once it is decided.
func (d *DeathSaves) Outcome(name string, env *game.Env) fifth.Fate {
	if env.Narrating() {
		env.Say("%s's death saves: %d made, %d failed.", game.Name(name), d.Successes, min(d.Failures, DeathSavesNeeded))
	}
	switch {
	case d.Failures >= DeathSavesNeeded:
		return fifth.Killed
	case d.Successes >= DeathSavesNeeded:
		return fifth.Stabilised
	}
	return fifth.NoFate
}
