package web

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
	"houserules/internal/engine/sim"
	"houserules/internal/engine/table"
)

// A forecast stops at whichever of these comes first.
const (
	forecastGames = 1000
	forecastTime  = 1500 * time.Millisecond
)

// A forecast is how bots fare from a position.
type forecast struct {
	move    int
	games   int // that finished
	chances []chance
}

type chance struct {
	label game.Text
	sim.Interval
}

// forecasts remembers the last one, since its panel is drawn again at every move.
type forecasts struct {
	mu   sync.Mutex
	key  string
	last forecast
}

func (f *forecasts) of(c *call, t *table.Table, sight *table.Sight, at string) (_ forecast, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if key := t.ID() + "@" + at; key != f.key {
		if f.last, err = foresee(c, t, sight); err != nil {
			return forecast{}, err
		}
		f.key = key
	}
	return f.last, nil
}

// foresee uses only what the viewer's seat knows, and leaves a core to the tables.
func foresee(c *call, t *table.Table, sight *table.Sight) (forecast, error) {
	state, err := t.Snapshot(c.ctx(), c.who, 0)
	if err != nil {
		return forecast{}, err
	}
	ctx, cancel := context.WithTimeout(c.ctx(), forecastTime)
	defer cancel()
	variant := sim.Variant{Rules: t.Rules(), From: state, Viewer: sight.Seat}
	report, err := sim.Study{Variants: []sim.Variant{variant}, Games: forecastGames, Seed: dice.NewSeed(), Workers: 1}.Play(ctx)
	if err != nil {
		return forecast{}, err
	}
	run := report.Runs[0]
	f := forecast{move: sight.Moves, games: run.Games - run.Unfinished}
	if f.games == 0 {
		f.chances = estimate(variant, sight)
		return f, nil
	}
	for _, name := range run.Measures {
		// A win may be shared, and so be no rate. A rate's interval is then on the wide side.
		if metric := run.Metrics[name]; metric.Rate || strings.HasPrefix(name, "win.") {
			f.chances = append(f.chances, chance{measureLabel(name, sight), sim.Wilson(metric.Mean, float64(f.games))})
		}
	}
	return f, nil
}

// estimate is the game's own opinion of who will win, for when no game could be played out.
func estimate(variant sim.Variant, sight *table.Sight) (chances []chance) {
	state := variant.Rules.NewState()
	variant.Begin(state, &game.Env{})
	for _, measure := range variant.Rules.Measures() {
		seat := slices.IndexFunc(sight.Seats, func(seat table.SeatSight) bool { return measure.Name == "win" || measure.Name == "win."+seat.Name })
		if seat >= 0 {
			chances = append(chances, chance{measureLabel(measure.Name, sight), sim.Interval{Mean: state.Standing(game.Seat(seat))}})
		}
	}
	return chances
}

func measureLabel(name string, sight *table.Sight) game.Text {
	for _, seat := range sight.Seats {
		if name == "win."+seat.Name {
			return game.T("%s wins", game.Name(seat.Label))
		}
	}
	return game.Name(strings.NewReplacer(".", ": ", "_", " ").Replace(name))
}
