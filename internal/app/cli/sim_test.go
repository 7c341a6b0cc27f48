package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/engine/game"
	"houserules/internal/engine/sim"
	"houserules/internal/games"
)

// output runs a command line against some games.
func output(t *testing.T, list games.List, line string) (string, error) {
	var out strings.Builder
	root := (&app{games: list}).root()
	root.SetArgs(append(strings.Fields(line), "--data", t.TempDir()))
	root.SetOut(&out)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func decoded[T any](t *testing.T, format string, args ...any) (value T) {
	t.Helper()
	out, err := output(t, catalogue.All(), fmt.Sprintf(format, args...)+" --json")
	if err == nil {
		err = json.Unmarshal([]byte(out), &value)
	}
	if err != nil {
		t.Fatal(err, out)
	}
	return value
}

func TestSimulatedGamesReplay(t *testing.T) {
	lines := []string{"diamonds --set ruleset=scoundrel --bots search:30", "diamonds --set mode=versus --bots random,search:30", "diamonds --set mode=dealer --bots random"}
	for _, entry := range catalogue.All() {
		lines = append(lines, entry.ID+" --bots heuristic")
	}
	for _, line := range lines {
		run := decoded[sim.Report](t, "sim %s -n 1 --seed 9", line).Runs[0]
		replay := decoded[struct {
			Moves   int64
			Metrics map[string]float64
		}](t, "play %s --seed %d", line, run.Replay.Best.Seed)
		for name, metric := range run.Metrics {
			if replay.Moves != run.Moves || replay.Metrics[name] != metric.Mean {
				t.Errorf("%s: simulated %d moves to %s %v, but played %+v", line, run.Moves, name, metric.Mean, replay)
			}
		}
	}
}

func TestNamedSeedsHaveTheirScores(t *testing.T) {
	named := decoded[sim.Report](t, "sim diamonds -n 300 --seed 1").Runs[0].Replay
	for _, example := range []sim.Example{named.Worst, named.Median, named.Best} {
		played := decoded[struct{ Metrics map[string]float64 }](t, "play diamonds --bots heuristic --seed %d", example.Seed)
		if played.Metrics["score"] != example.Value {
			t.Errorf("%+v plays as %v", example, played.Metrics)
		}
	}
}

func TestVary(t *testing.T) {
	runs := decoded[sim.Report](t, "sim diamonds -n 5 --set mode=escape --vary depth=1,2 --vary party[0].hp=1,44").Runs
	if o := runs[len(runs)-1].Options; len(runs) != 4 || o["mode"] != "escape" || o["depth"] != "2" || o["party[0].hp"] != "44" {
		t.Errorf("%d runs, the last with %v", len(runs), o)
	}
}

func TestRollAndOdds(t *testing.T) {
	if got := decoded[struct{ Total int }](t, "roll 3d1 + 4"); got.Total != 7 {
		t.Errorf("3d1 + 4 rolls %d", got.Total)
	}
	got := decoded[struct {
		Mean float64
		PMF  map[int]float64
	}](t, "odds 3d6")
	if math.Abs(got.Mean-10.5) > 1e-12 || len(got.PMF) != 16 || math.Abs(got.PMF[3]*216-1) > 1e-12 {
		t.Errorf("3d6 gives %+v", got)
	}
}

type evenOdds struct{ game.Rules }

func (evenOdds) Compile() error { return nil }

func (evenOdds) Extras() game.Extras {
	return game.Extras{Odds: func() []game.Odds { return []game.Odds{{Measure: game.Measure{Name: "heads", Rate: true}, Value: 0.5}} }}
}

func TestOddsOfAGame(t *testing.T) {
	coin := games.List{{Game: &game.Game{ID: "coin", Prepare: func(game.Setup) (game.Rules, error) { return evenOdds{}, nil }}}}
	for line, want := range map[string]string{"odds coin": "50.00%", "odds coin --json": `"heads": 0.5`} {
		if out, err := output(t, coin, line); err != nil || !strings.Contains(out, want) {
			t.Errorf("%s: %v, %s", line, err, out)
		}
	}
}

func TestBadStudiesAndDice(t *testing.T) {
	for line, want := range map[string]string{
		"sim diamonds -n 0":                            "from 1 to",
		"sim diamonds --bots human":                    "no bot",
		"sim diamonds --vary health":                   "KEY=A,B",
		"sim diamonds --vary health=1,x":               "cannot be",
		"sim diamonds --vary health=1 --vary health=2": "twice",
		"sim diamonds --seed 9007199254740992":         "at most",
		"roll 2d":                                      "ends too soon",
		"odds 1000d1000":                               "the limit is",
		"odds diamonds":                                "no exact odds",
		"odds missing.yaml":                            "open missing.yaml",
	} {
		if _, err := output(t, catalogue.All(), line); !isBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want bad input with %q", line, err, want)
		}
	}
}
