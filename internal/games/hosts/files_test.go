package hosts

import (
	"strings"
	"testing"

	"houserules/internal/base/testenv"
	"houserules/internal/content/library"
	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
)

func load(text string, shelf game.Shelf) (game.Rules, error) {
	doc, err := setup.Parse("war.yaml", []byte(text), func(string) (*game.Game, error) { return Game, nil })
	if err != nil {
		return nil, err
	}
	return doc.Rules(shelf)
}

func TestAMisspeltMonsterGetsItsLineAndTheNearestNames(t *testing.T) {
	_, err := load("game: hosts\nsides:\n  - units:\n      - monster: orc\n  - units:\n      - count: 9\n        monster: hobgobin\n", nil)
	if err == nil || !strings.Contains(err.Error(), "line 7") || !strings.Contains(err.Error(), "did you mean Hobgoblin") {
		t.Errorf("the error is %v", err)
	}
}

func TestTheStarterFilePlays(t *testing.T) {
	rules, err := load(setup.Starter(Game), nil)
	if err != nil {
		t.Fatal(err)
	}
	newMatch(t, rules, "heuristic").play(1)
}

func TestAnArmyFromA5eBitsFileFightsToTheEnd(t *testing.T) {
	var files library.Batch
	if err := files.ReadFile(testenv.Sample(t, "monsters/5e-bits/srd-5.1-monsters.json")); err != nil {
		t.Fatal(err)
	}
	// Only that file has the werewolf's forms as stat blocks of their own.
	rules, err := load(`{game: hosts, sides: [{units: [{monster: "Werewolf, Hybrid Form"}, {monster: orc}]}, {units: [{monster: mage}, {monster: ogre}]}]}`, files.Over(nil))
	if err != nil {
		t.Fatal(err)
	}
	if m := newMatch(t, rules, "heuristic"); m.play(1) == 0 || m.s.Ending != Routed {
		t.Errorf("the battle ended with %q", m.s.Ending)
	}
}
