package hosts

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/internal/bot"
	"houserules/internal/game"
)

// horde is hobgoblins against as many orcs, in units of 20, with the default rules.
func horde(t testing.TB, units int) game.Rules {
	side := func(monster string) string {
		return "{units: [" + strings.Repeat("{monster: "+monster+", count: 20},", units/2) + "]}"
	}
	return rulesOf(t, nil, content(t, "{map: {width: 60, height: 60}, sides: ["+side("hobgoblin")+","+side("orc")+"]}"))
}

func TestARoutLooksAtEachUnitOnlyAFewTimes(t *testing.T) {
	const units = 250
	var owed scares
	var order []int
	for unit := range units {
		order = append(order, unit)
	}
	// Each unit holds once and then breaks, which scares all that still stand.
	checks, queued, looks := make([]int, units), 0, 0
	stands := func(unit int) bool { looks++; return checks[unit] < 2 }
	scareFrom := func(first int) {
		for _, unit := range order[first:] {
			owed.add([]Scare{{Unit: unit}})
			queued++
		}
	}
	owed.reset(units)
	scareFrom(0)
	scareFrom(0)
	for scare, ok := owed.next(order, stands); ok; scare, ok = owed.next(order, stands) {
		if checks[scare.Unit]++; checks[scare.Unit] == 2 {
			scareFrom(scare.Unit + 1)
		}
	}
	if slices.Min(checks) != 2 || slices.Max(checks) != 2 || queued < units*units/2 || looks > 3*units {
		t.Errorf("%d scares took %d looks, for checks %v", queued, looks, checks)
	}
}

// plainCascade is the rule as it reads: the oldest check of the first unit in initiative, one at a time.
func plainCascade(b battle) {
	for len(b.Shaken) > 0 {
		first := slices.MinFunc(b.Shaken, func(x, y Scare) int { return slices.Index(b.Order, x.Unit) - slices.Index(b.Order, y.Unit) })
		i := slices.Index(b.Shaken, first)
		b.Shaken = slices.Delete(b.Shaken, i, i+1)
		b.checkMorale(first)
	}
}

func TestACascadeFollowsInitiative(t *testing.T) {
	rules, broken := horde(t, 40), 0
	for seed := range uint64(10) {
		var events [2][]Event
		for i, cascade := range []func(battle){battle.cascade, plainCascade} {
			b := battle{rules.NewState().(*State), &game.Env{}}
			b.Reseed(seed)
			b.Start(b.Env)
			b.rollInitiative()
			b.destroy(none, 0)
			cascade(b)
			events[i] = b.Events
		}
		if broken += len(events[0]) - 1; !slices.Equal(events[0], events[1]) {
			t.Errorf("seed %d gives %v, want %v", seed, events[0], events[1])
		}
	}
	if broken < 100 {
		t.Errorf("only %d units broke", broken)
	}
}

func TestAMillionD20sLeaveASmallLog(t *testing.T) {
	const host = "units: [{monster: guard, count: 1000000}]"
	b := fight(t, host, host, "board=none", "attack_rolls=each_creature").play("attack:spear:2")
	if saved, err := json.Marshal(b.Env.Log); err != nil || len(saved) > 20_000 {
		t.Errorf("the log takes %d bytes: %v", len(saved), err)
	}
	b.told("of 1,000,000 hit")
}

// BenchmarkHorde has bots play the same five seeds to the end, mustering the armies for each.
func BenchmarkHorde(b *testing.B) {
	const seeds = 5
	for _, units := range []int{50, 500} {
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			moves, slowest := 0, time.Duration(0)
			for b.Loop() {
				moves = 0
				for seed := range uint64(seeds) {
					m := newMatch(b, horde(b, units), bot.Heuristic)
					m.env.Reseed(seed)
					m.s.Start(&m.env)
					for n := 0; !game.Over(m.s); n, moves = n+1, moves+1 {
						began := time.Now()
						m.step(n)
						slowest = max(slowest, time.Since(began))
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(seeds*b.N), "ms/battle")
			b.ReportMetric(float64(moves)/seeds, "moves/battle")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
