package sim

import (
	"context"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"houserules/internal/base/dice"
	"houserules/internal/base/testenv"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/diamonds"
)

func variant(t *testing.T, options game.Values, bots ...string) Variant {
	return Variant{Rules: gametest.Start(t, diamonds.Game, options, nil).Rules, Bots: bots}
}

func play(t *testing.T, s Study) *Report {
	t.Helper()
	report, err := s.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return timeless(report)
}

func timeless(r *Report) *Report {
	for i := range r.Runs {
		r.Runs[i].Seconds = 0
	}
	return r
}

func TestWorkersChangeNothing(t *testing.T) {
	for games, variants := range map[int][]Variant{
		20_000: {variant(t, nil, "random"), variant(t, game.Values{"mode": "versus"}, "random")},
		12:     {variant(t, game.Values{"mode": "coop"}, "search:20", "heuristic")},
	} {
		want := play(t, Study{Variants: variants, Games: games, Seed: 3, Workers: 1})
		if got := play(t, Study{Variants: variants, Games: games, Seed: 3, Workers: 7}); !reflect.DeepEqual(got, want) {
			t.Errorf("seven workers give\n%+v, and one\n%+v", got, want)
		}
		if other := play(t, Study{Variants: variants, Games: games, Seed: 4}); reflect.DeepEqual(other.Runs, want.Runs) {
			t.Error("another seed gives the same games")
		}
	}
}

func TestVariantsShareSeeds(t *testing.T) {
	runs := play(t, Study{Variants: []Variant{variant(t, nil), variant(t, nil), variant(t, game.Values{"health": "30"})}, Games: 500}).Runs
	if runs[0].Metrics["win"].Change != nil || *runs[1].Metrics["score"].Change != (Interval{}) {
		t.Errorf("a variant differs from itself by %+v", runs[1].Metrics["score"].Change)
	}
	base, easier := runs[0].Metrics["win"], runs[2].Metrics["win"]
	if easier.Change.Low <= 0 || math.Abs(easier.Change.Mean-(easier.Mean-base.Mean)) > 1e-12 {
		t.Errorf("wins go from %v to %v, a change of %+v", base.Mean, easier.Mean, easier.Change)
	}
}

func TestStoppingKeepsTheFirstGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	variants := []Variant{variant(t, nil), variant(t, nil, "random")}
	got, err := Study{Variants: variants, Games: MaxGames, Progress: func(*Report) { stop() }}.Play(ctx)
	if err != nil || !got.Stopped {
		t.Fatal(got, err)
	}
	if want := play(t, Study{Variants: variants, Games: got.Runs[0].Games}); !reflect.DeepEqual(timeless(got).Runs, want.Runs) {
		t.Errorf("stopped at\n%+v, not\n%+v", got, want)
	}
}

func TestUnfinishedGamesAreCountedApart(t *testing.T) {
	run := play(t, Study{Variants: []Variant{variant(t, nil, "random")}, Games: 1000, MaxMoves: 6}).Runs[0]
	finished := 0
	for _, bin := range run.Metrics["cards"].Histogram {
		finished += bin.Games
	}
	if run.Unfinished == 0 || finished == 0 || finished+run.Unfinished != 1000 || run.Metrics["cards"].Most.Value > 6 {
		t.Errorf("%d finished in %+v", finished, run)
	}
}

func TestFromAPosition(t *testing.T) {
	v := variant(t, game.Values{"health": "999"})
	v.From = slices.Collect(gametest.Positions(v.Rules, 1, 40))[1]
	before := game.Copy(v.Rules, v.From)
	run := play(t, Study{Variants: []Variant{v}, Games: 100}).Runs[0]
	if run.Moves > 100*25 || run.Metrics["cards"].Mean != 54 || !reflect.DeepEqual(before, v.From) {
		t.Errorf("40 moves in, the rest gives %+v", run)
	}
}

func TestMemoryDoesNotGrow(t *testing.T) {
	allocated := func(games int) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		play(t, Study{Variants: []Variant{variant(t, nil, "random")}, Games: games, Workers: 1})
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(60_000), allocated(600_000); many > few+2<<20 {
		t.Errorf("ten times the games allocate %d bytes, up from %d", many, few)
	}
}

type faulty struct{ game.Rules }

func (f faulty) Heuristic() game.Bot { return f }

func (faulty) Choose(game.State, game.Seat, []game.Move, *dice.Stream) game.Move { panic("no idea") }

func TestRefusals(t *testing.T) {
	one := []Variant{variant(t, nil)}
	for want, s := range map[string]Study{
		"games, not 0":    {Variants: one},
		"variants, not 0": {Games: 1},
		"workers, not -1": {Variants: one, Games: 1, Workers: -1},
		"no bot":          {Variants: []Variant{variant(t, nil, "clever")}, Games: 1},
		"for 1 seats":     {Variants: []Variant{variant(t, nil, "random", "random")}, Games: 1},
		"game with seed":  {Variants: []Variant{{Rules: faulty{one[0].Rules}}}, Games: 100},
	} {
		if _, err := s.Play(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func near(a, b Interval) bool {
	return max(math.Abs(a.Mean-b.Mean), math.Abs(a.Low-b.Low), math.Abs(a.High-b.High)) < 1e-4
}

func TestIntervals(t *testing.T) {
	var m moments
	for _, x := range []float64{1, 2, 3, 4, 5} {
		m.add(1e9 + x)
	}
	for got, want := range map[Interval]Interval{
		Wilson(0.5, 100): {0.5, 0.4038, 0.5962},
		Wilson(0, 10):    {0, 0, 0.2775},
		m.interval():     {1e9 + 3, 1e9 + 1.0368, 1e9 + 4.9632},
	} {
		if !near(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestHistogramFindsTheMedian(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		reach := rapid.SampledFrom([]int{3, 500, 1e9}).Draw(t, "reach")
		var m measureTally
		var values []float64
		for i, n := range rapid.SliceOfN(rapid.IntRange(-reach, reach), 1, 200).Draw(t, "values") {
			values = append(values, float64(n))
			m.add(&results{finished: []bool{true}, values: values[i:]}, 0, i)
		}
		h := m.histogram
		got, sorted := h.median(len(values)), slices.Sorted(slices.Values(values))
		want := stat.Quantile(0.5, stat.Empirical, sorted, nil)
		if values[got.game] != got.value || math.Abs(got.value-want) > float64(reach/501*4) || h.least.value != sorted[0] {
			t.Fatalf("the median is %+v, want %v", got, want)
		}
	})
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	v := variant(t, nil, "random")
	v.Name = "=1+1"
	var out strings.Builder
	if err := play(t, Study{Variants: []Variant{v}, Games: 3}).WriteCSV(&out); err != nil || !strings.Contains(out.String(), "\n'=1+1,3,") {
		t.Error(err, out.String())
	}
}
