package catalogue

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// A flaw is a way to spoil a game.
type flaw struct{ inView, inLog, noRedraw, unvaried bool }

type flawedRules struct {
	game.Rules
	flaw
}

func (r flawedRules) NewState() game.State { return flawedState{r.Rules.NewState(), r.flaw} }
func (r flawedRules) Heuristic() game.Bot  { return unwrapper{r.Rules.Heuristic()} }

type unwrapper struct{ game.Bot }

func (b unwrapper) Choose(s game.State, seat game.Seat, moves []game.Move, chance *dice.Stream) game.Move {
	return b.Bot.Choose(s.(flawedState).State, seat, moves, chance)
}

type flawedState struct {
	game.State
	flaw
}

func (s flawedState) CopyFrom(other game.State) { s.State.CopyFrom(other.(flawedState).State) }

func (s flawedState) Redraw(seat game.Seat, chance *dice.Stream) {
	if !s.noRedraw {
		game.Redraw(s.State, seat, chance)
	}
}

// View shows the second seat what only the first should see, or the first a secret
// that Redraw knows nothing of.
func (s flawedState) View(seat game.Seat) any {
	if s.unvaried {
		return map[string]any{"planted": seat == 0, "real": s.State.View(seat)}
	}
	if s.inView && seat == 1 {
		seat = 0
	}
	return s.State.View(seat)
}

// Apply reads the first seat's view out to everyone.
func (s flawedState) Apply(seat game.Seat, move game.Move, env *game.Env) {
	if s.inLog && env.Narrating() {
		view, _ := json.Marshal(s.View(0))
		env.Say("%s", string(view))
	}
	s.State.Apply(seat, move, env)
}

// A verdict is a test that keeps its failure to itself.
type verdict struct {
	testing.TB
	failure string
}

func (v *verdict) Fatal(args ...any) { v.Fatalf("%s", fmt.Sprint(args...)) }

func (v *verdict) Fatalf(format string, args ...any) {
	v.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

// judge is what the suite says of a game with a flaw.
func judge(t *testing.T, g game.Game, planted flaw) string {
	prepare := g.Prepare
	g.Prepare = func(setup game.Setup) (game.Rules, error) {
		rules, err := prepare(setup)
		return flawedRules{rules, planted}, err
	}
	v := &verdict{TB: t}
	var run sync.WaitGroup
	run.Go(func() { gametest.Suite{Game: &g, Games: 2}.KeepsSecrets(v) })
	run.Wait()
	return v.failure
}

func TestTheSuiteCatchesALeakInEveryGameWithSecrets(t *testing.T) {
	for _, entry := range All() {
		if !entry.Secrets {
			continue
		}
		for want, planted := range map[string]flaw{
			"the sight of seat 1":      {inView: true},
			"the log of seat":          {inLog: true},
			"Redraw never changes one": {noRedraw: true},
			`"planted"`:                {unvaried: true},
		} {
			if got := judge(t, *entry.Game, planted); !strings.Contains(got, want) {
				t.Errorf("%s with %+v: the suite says %q, not %q", entry.ID, planted, got, want)
			}
		}
	}
}
