package acceptance

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"houserules/internal/app/catalogue"
	"houserules/internal/base/dice"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/engine/sim"
)

func TestAnyMoveThatIsHintedAtHasAReason(t *testing.T) {
	t.Parallel()
	for _, entry := range catalogue.All() {
		rules, chance := gametest.Start(t, entry.Game, nil, nil).Rules, dice.Stream(1)
		for s := range gametest.Positions(rules, 1, 7) {
			if game.Over(s) {
				break
			}
			seat := s.Owes().First()
			moves := s.Moves(seat, nil)
			move := moves[chance.Below(len(moves))]
			offer := s.Describe(seat, move)
			if offer.Move = move; len(moves) > 1 && len(bot.Reasons(rules, s, seat, offer, &chance)) == 0 {
				t.Errorf("%s: %s has no reason", entry.ID, offer.Label.English())
			}
		}
	}
}

// BenchmarkHint times the advice, with its reason, at each decision of whole default games in which it is taken.
func BenchmarkHint(b *testing.B) {
	for _, entry := range catalogue.All() {
		b.Run(entry.ID, func(b *testing.B) {
			rules, chance := gametest.Start(b, entry.Game, nil, nil).Rules, dice.Stream(1)
			s, env := rules.NewState(), &game.Env{}
			var times []time.Duration
			for b.Loop() {
				env.Reseed(chance.Uint64())
				s.Start(env)
				for played := 0; !game.Over(s) && played < 1000; played++ {
					seat, began := s.Owes().First(), time.Now()
					adviser, err := bot.New(bot.Search, rules)
					must(b, err)
					moves := s.Moves(seat, nil)
					move := adviser.Choose(s, seat, moves, &chance)
					offer := s.Describe(seat, move)
					if offer.Move = move; len(moves) > 1 {
						bot.Reasons(rules, s, seat, offer, &chance)
						times = append(times, time.Since(began))
					}
					s.Apply(seat, move, env)
				}
			}
			b.ReportMetric(float64(len(times)), "hints")
			if len(times) > 0 {
				b.ReportMetric(slices.Max(times).Seconds()*1000, "worst-ms")
				reportTimes(b, times)
			}
		})
	}
}

func TestAStudyChecksItselfWithSearch(t *testing.T) {
	t.Parallel()
	var report sim.Report
	must(t, json.Unmarshal([]byte(run(t, t.TempDir(), "sim", "diamonds", "--bots", "random", "-n", "300", "--check=30", "--seed", "1", "--json")), &report))
	if c := report.Check; c.Holds != sim.Fails || c.Runs[0].Games != 30 {
		t.Errorf("random play's verdict is checked as %+v", c.Verdict)
	}
}
