package sim

import (
	"slices"
	"time"

	"houserules/internal/engine/game"
)

// A tally is a study's running sums. Its size does not depend on how many games are added.
type tally struct {
	study    *Study
	began    time.Time
	games    int
	variants []variantTally
}

type variantTally struct {
	moves      int64
	unfinished int
	busy       time.Duration
	measures   []measureTally // one for each column of results
}

type measureTally struct {
	game.Measure
	moments   moments
	histogram histogram

	pair   int     // the place of this measure in the first variant, or -1
	change moments // game by game, from that
}

// add takes in one column of a batch's results.
func (m *measureTally) add(r *results, column, first int) {
	moments := m.moments
	for i, finished := range r.finished {
		if finished {
			value := r.value(i, column)
			moments.add(value)
			if value < m.histogram.least.value || value > m.histogram.most.value || moments.n == 1 {
				m.histogram.reach(sample{value, first + i})
			}
			m.histogram.count(sample{value, first + i}, 1)
		}
	}
	m.moments = moments
}

// compare takes in the differences from the first variant's results.
func (m *measureTally) compare(r *results, column int, base *results) {
	for i, finished := range r.finished {
		if finished && base.finished[i] {
			m.change.add(r.value(i, column) - base.value(i, m.pair))
		}
	}
}

func newTally(s *Study) *tally {
	t := &tally{study: s, began: time.Now(), variants: make([]variantTally, len(s.Variants))}
	first := columns(s.Variants[0].Rules)
	for i, v := range s.Variants {
		for _, m := range columns(v.Rules) {
			pair := slices.IndexFunc(first, func(other game.Measure) bool { return i > 0 && other.Name == m.Name })
			t.variants[i].measures = append(t.variants[i].measures, measureTally{Measure: m, pair: pair})
		}
	}
	return t
}

func (t *tally) add(b *batch) {
	for v := range t.variants {
		sums, r := &t.variants[v], &b.results[v]
		sums.busy += r.busy
		r.finished = r.finished[:b.played]
		for i, finished := range r.finished {
			sums.moves += int64(r.value(i, length))
			sums.unfinished += game.OneIf(!finished)
		}
		for column := range sums.measures {
			m := &sums.measures[column]
			if m.add(r, column, b.first); m.pair >= 0 {
				m.compare(r, column, &b.results[0])
			}
		}
	}
	t.games += b.played
}

func (t *tally) report() *Report {
	report := &Report{Seed: t.study.Seed}
	var busy time.Duration
	for _, sums := range t.variants {
		busy += sums.busy
	}
	for i := range t.variants {
		v, sums := &t.study.Variants[i], &t.variants[i]
		run := Run{
			Name: v.Name, Options: v.Options, Bots: v.botNames(),
			Games: t.games, Moves: sums.moves, Unfinished: sums.unfinished,
			Seconds: time.Since(t.began).Seconds() * float64(sums.busy) / float64(max(1, busy)),
			Metrics: map[string]Metric{}, NotSimulated: append([]string{}, game.ExtrasOf(v.Rules).NotSimulated...),
		}
		for j := range sums.measures {
			switch m := &sums.measures[j]; {
			case m.moments.n == 0:
			case j == length:
				run.Length = new(t.metric(m))
			default:
				run.Measures = append(run.Measures, m.Name)
				run.Metrics[m.Name] = t.metric(m)
			}
		}
		run.Replay = replayOf(&run)
		report.Runs = append(report.Runs, run)
	}
	return report
}

func (t *tally) metric(m *measureTally) Metric {
	example := func(s sample) Example { return Example{Value: s.value, Seed: GameSeed(t.study.Seed, s.game)} }
	h := &m.histogram
	metric := Metric{
		Interval: m.moments.interval(), Help: m.Help, Rate: m.Rate,
		Least: example(h.least), Median: example(h.median(int(m.moments.n))), Most: example(h.most), Histogram: h.list(),
	}
	if m.Rate {
		metric.Interval = Wilson(metric.Mean, m.moments.n)
	}
	if m.change.n > 0 {
		metric.Change = new(m.change.interval())
	}
	return metric
}

// replayOf ranks games by their score if they have one, or else by their first measure.
func replayOf(run *Run) *Replay {
	if len(run.Measures) == 0 {
		return nil
	}
	by := run.Measures[max(0, slices.Index(run.Measures, "score"))]
	m := run.Metrics[by]
	return &Replay{By: by, Worst: m.Least, Median: m.Median, Best: m.Most}
}
