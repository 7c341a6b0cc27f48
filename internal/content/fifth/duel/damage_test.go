package duel

import (
	"testing"

	"houserules/internal/content/fifth"
)

// meanOf is the damage of one of a creature's abilities to a dummy that resists fire and cold, and is immune to acid.
func meanOf(t *testing.T, abilities ...fifth.Ability) float64 {
	t.Helper()
	by, on := dummy, dummy
	by.Name, by.Abilities = "Imp", abilities
	on.Abilities = []fifth.Ability{{Name: "Hide", Always: []fifth.Modifier{{Resists: fifth.SetOf(fifth.Fire, fifth.Cold), Immune: fifth.SetOf(fifth.Acid)}}}}
	d, err := New(Trial{Ability: abilities[0].Name, By: by, On: on})
	if err != nil {
		t.Fatal(err)
	}
	return d.Once(1, nil).Damage
}

func blast(t *testing.T, damage string, either fifth.DamageTypes) fifth.Ability {
	t.Helper()
	step := fifth.Step{Either: either}
	if err := step.Damage.UnmarshalText([]byte(damage)); err != nil {
		t.Fatal(err)
	}
	return fifth.Ability{Name: "Blast", Aim: fifth.Aim{Range: 30}, Do: []fifth.Step{step}}
}

func TestAChoiceOfTypeTakesTheOneThatHarmsMost(t *testing.T) {
	for either, want := range map[fifth.DamageTypes]float64{0: 2, fifth.SetOf(fifth.Fire): 2 + 5, fifth.SetOf(fifth.Fire, fifth.Force): 2 + 10} {
		if got := meanOf(t, blast(t, "4 cold plus 10 acid", either)); got != want {
			t.Errorf("with %s it deals %v, want %v", either, got, want)
		}
	}
}

func TestOvercomingAResistanceLeavesOthersAndImmunity(t *testing.T) {
	heat := fifth.Ability{Name: "Heat", Always: []fifth.Modifier{{Overcomes: fifth.SetOf(fifth.Fire, fifth.Acid)}}}
	if got := meanOf(t, blast(t, "100 fire plus 10 cold plus 2 acid", 0), heat); got != 105 {
		t.Errorf("it deals %v, want 105", got)
	}
}

func TestWhatAnEffectLetsItsMakerDoNext(t *testing.T) {
	fogged, swallowed := fifth.SetOf(fifth.Fogged), fifth.SetOf(fifth.Swallowed)
	for _, c := range []struct {
		target, own fifth.Set[fifth.Knack]
		test        string
		want        float64
	}{
		{fogged, 0, "seen", 0},
		{fogged, fifth.SetOf(fifth.SeesInFog), "seen", 10},
		{swallowed, 0, "self swallowing 1", 10},
		{swallowed, 0, "self swallowing 2", 0},
		{fogged, 0, "self swallowing 1", 0},
	} {
		a := blast(t, "10 force", 0)
		a.Do[0].If, a.Always = fifth.If(c.test), []fifth.Modifier{{Has: c.own | fifth.SetOf(fifth.Climbs)}}
		a.Do = append([]fifth.Step{{Effect: &fifth.Effect{Modifier: fifth.Modifier{Has: c.target}, Lasts: fifth.Duration{Rounds: 10}}}}, a.Do...)
		if got := meanOf(t, a); got != c.want {
			t.Errorf("%s, with %s on the target and %s: %v damage, want %v", c.test, c.target, c.own, got, c.want)
		}
	}
}
