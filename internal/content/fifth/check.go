package fifth

import (
	"errors"
	"fmt"
)

// Limits on one ability, well above any in print.
const (
	MaxParts   = 8 // of one step's damage
	MaxSteps   = 200
	MaxTargets = 100
	MaxFeet    = 10 * 5280
	MaxSlot    = 9
)

// Check reports what the rules could not carry out, though every word is known.
func (a *Ability) Check() (err error) {
	fail := func(wrong bool, format string, args ...any) {
		if wrong && err == nil {
			err = fmt.Errorf(a.Name+": "+format, args...)
		}
	}
	if a.Name == "" {
		return errors.New("an ability needs a name")
	}
	within := func(what string, most int, figures ...int) {
		for _, n := range figures {
			fail(n < 0 || n > most, "%s must be from 0 to %d, not %d", what, most, n)
		}
	}
	a.each(func(a *Ability) {
		within("a distance", MaxFeet, a.Reach, a.Range, a.LongRange, a.Spread, a.Area.Size, a.Area.Width)
		within("a number of targets", MaxTargets, a.Targets, a.MoreTargets, a.Area.Count)
		within("a slot", MaxSlot, a.Uses.Slot)
		if a.Spell != nil {
			within("a spell's level", MaxSlot, a.Spell.Level)
		}
		fail((a.Area.Shape == NoShape) != (a.Area.Size == 0), "an area needs both a shape and a size")
		fail(a.Takes == Reaction && a.When == 0 && a.Plays(), "a reaction must say when")
		fail(a.Of != Usual && a.Range == 0, "what others trigger needs a range")
	})
	steps := 0
	a.Walk(func(_ *Ability, s *Step) {
		steps++
		fail(steps > MaxSteps, "it has more than the limit of %d steps", MaxSteps)
		within("the kinds of damage", MaxParts, len(s.Damage), len(s.ThrownDamage), len(s.BloodiedDamage))
		within("a distance", MaxFeet, s.Move.Feet, int(s.Move.Speeds*100))
		within("a slot", MaxSlot, s.RegainSlot, s.AsIfSlot)
		fail(s.Attack != NoAttack && s.Save|s.Check != 0 || s.Save != 0 && s.Check != 0, "a step makes one roll: put the next under then")
		fail(s.Score == Dexterity || s.Score == Constitution, "only Strength and the mental scores can be weakened")
		fail(s.Effect != nil && s.Effect.SavesAgain != 0 && s.Save == 0, "saves_again needs a save in the same step")
	})
	return err
}
