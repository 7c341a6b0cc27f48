package deluge

import (
	"slices"
	"testing"

	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/sim"
)

// BenchmarkTips gives the bots' win rates, over all the ready forces, when they may not follow each of the author's two tips.
func BenchmarkTips(b *testing.B) {
	for name, forbid := range map[string]func(){
		"both tips":    func() {},
		"every action": func() { actStep.decline = "" },
		"no summoning": func() {
			all := castStep.choices
			castStep.choices = func(s *State, t Task, moves []game.Move) []game.Move {
				return slices.DeleteFunc(all(s, t, moves), func(m game.Move) bool { return m.Verb == Cast && castOf(m).spell == summonDragon })
			}
		},
	} {
		for player, games := range map[string]int{bot.Heuristic: 1000, bot.Search: 12} {
			b.Run(name+"/"+player, func(b *testing.B) {
				defer func(act, cast step) { actStep, castStep = act, cast }(actStep, castStep)
				forbid()
				var wins, all float64
				for i, force := range options[slices.IndexFunc(options, func(f game.Field) bool { return f.Name == "force" })].Choices {
					variant := sim.Variant{Rules: mustRules(b, game.Values{"force": force.Value}, nil), Bots: []string{player}}
					report, err := sim.Study{Variants: []sim.Variant{variant}, Games: games, Seed: uint64(1 + i)}.Play(b.Context())
					if err != nil {
						b.Fatal(err)
					}
					run := report.Runs[0]
					wins, all = wins+run.Metrics["win"].Mean*float64(run.Games-run.Unfinished), all+float64(games)
				}
				win := sim.Wilson(wins/all, all)
				b.ReportMetric(100*win.Mean, "%-won")
				b.ReportMetric(100*win.Low, "%-low")
				b.ReportMetric(100*win.High, "%-high")
			})
		}
	}
}
