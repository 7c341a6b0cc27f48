package icon

import (
	"testing"

	"houserules/internal/content/fifth"
)

func TestEverySRDMonsterAndConditionIsKnownByName(t *testing.T) {
	for _, c := range fifth.SRD() {
		if Creatures.Of(c.Name).Path() == "" || Creatures.Of(c.Type).Path() == "" {
			t.Errorf("%s (%s) has no icon", c.Name, c.Type)
		}
	}
	for c := fifth.Blinded; c <= fifth.Unconscious; c++ {
		if Conditions.Of(c.String()).Path() == "" {
			t.Errorf("%s has no icon", c)
		}
	}
}

func TestOtherCreaturesGoByAWordOfTheirNameOrByType(t *testing.T) {
	for names, want := range map[[2]string]Name{
		{"ORC War Chief", "humanoid"}: "orc-head", {"Ogre Zombie", "undead"}: "shambling-zombie", {"Goblins 2", ""}: "goblin-head",
		{"Dragon Turtle", "dragon"}: "sea-turtle", {"Vrax the Unmaker", "fiend"}: "devil-mask", {"Борис", ""}: "cowled",
	} {
		if got := Creature(names[:]...); got != want {
			t.Errorf("%q has %s, want %s", names, got, want)
		}
	}
}
