package deluge

import (
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

func TestConformance(t *testing.T) {
	for name, options := range map[string]game.Values{
		"default":     {},
		"teaching":    {"mode": "teaching", "teacher": "yes", "force": "amazons"},
		"totals":      {"totals": "yes", "force": "undead"},
		"harsh":       {"breath": "elemental", "wing": "stays", "force": "firewalkers", "draw": "listed"},
		"scorekeeper": {"mode": "scorekeeper"},
	} {
		t.Run(name, gametest.Suite{Game: Game, Options: options, Games: 2}.Run)
	}
	t.Run("mixed species", gametest.Suite{Game: Game, Content: randomForce(7, 3)}.Run)
}
