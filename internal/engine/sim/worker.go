package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"houserules/internal/base/dice"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
)

// A batch is a stretch of a study's games, under every variant.
type batch struct {
	first, size int
	played      int // fewer than size only if the study was stopped
	results     []results
	done        chan error
}

// results are one variant's part of a batch.
type results struct {
	finished []bool
	values   []float64 // a row for each game
	width    int
	busy     time.Duration
}

// length is the column of a game's number of moves. Its measures follow.
const length = 0

func columns(rules game.Rules) []game.Measure {
	return append([]game.Measure{length: {}}, rules.Measures()...)
}

func (r *results) value(game, column int) float64 { return r.values[game*r.width+column] }

// nextSize aims for batches long enough that handing them out costs nothing,
// and short enough that progress is smooth. No result depends on it.
func (b *batch) nextSize() int {
	const aim, most = 10 * time.Millisecond, 8192
	busy := time.Duration(1)
	for _, r := range b.results {
		busy += r.busy
	}
	return max(1, min(int(aim*time.Duration(b.size)/busy), 4*b.size, most/len(b.results)))
}

// A worker plays batches on one goroutine, reusing everything between games.
type worker struct {
	study   *Study
	players []*player
	stopped atomic.Bool
}

// A player plays one variant.
type player struct {
	*Variant
	state      game.State
	seats      []seated
	width      int // of a row of results
	maxMoves   int
	unfinished func(game.State) bool

	env    game.Env
	chance dice.Stream
	moves  []game.Move
}

type seated struct {
	bot   game.Bot
	quick game.QuickBot // the same, if it is one
}

func newWorker(s *Study) (*worker, error) {
	w := &worker{study: s}
	for i := range s.Variants {
		v := &s.Variants[i]
		p := &player{Variant: v, state: v.Rules.NewState(), width: len(columns(v.Rules)), maxMoves: cmp.Or(s.MaxMoves, DefaultMaxMoves)}
		p.unfinished = game.ExtrasOf(v.Rules).Unfinished
		p.start(s.Seed)
		names, err := bot.BySeat(v.botNames(), len(p.state.Seats()))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			b, err := bot.New(name, v.Rules)
			if err != nil {
				return nil, err
			}
			quick, _ := b.(game.QuickBot)
			p.seats = append(p.seats, seated{b, quick})
		}
		w.players = append(w.players, p)
	}
	return w, nil
}

func (v *Variant) botNames() []string {
	if len(v.Bots) == 0 {
		return []string{bot.Heuristic}
	}
	return v.Bots
}

func (w *worker) serve(ctx context.Context, jobs <-chan *batch) {
	w.stopped.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { w.stopped.Store(true) })()
	for b := range jobs {
		b.done <- w.fill(b)
	}
}

// fill plays a batch. A fault in the rules is reported with the seed that shows it.
func (w *worker) fill(b *batch) (err error) {
	var seed uint64
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the rules failed in the game with seed %d: %v\n%s", seed, fault, debug.Stack())
		}
	}()
	b.played = b.size
	for v, p := range w.players {
		r, began := &b.results[v], time.Now()
		r.finished, r.values, r.width = resize(r.finished, b.size), resize(r.values, b.size*p.width), p.width
		for i := range b.played {
			seed = GameSeed(w.study.Seed, b.first+i)
			moves, finished := p.play(seed, &w.stopped)
			if w.stopped.Load() {
				b.played = i
				break
			}
			row := r.values[i*p.width:][:p.width]
			if row[length], r.finished[i] = float64(moves), finished; finished {
				p.state.Measure(row[length+1:])
			}
		}
		r.busy = time.Since(began)
	}
	return nil
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Begin puts a state at the start of the variant's game with the Env's seed.
func (v *Variant) Begin(s game.State, env *game.Env) {
	if v.From == nil {
		s.Start(env)
		return
	}
	s.CopyFrom(v.From)
	game.Redraw(s, v.Viewer, new(dice.Stream(env.Chance.Seed)))
}

func (p *player) start(seed uint64) {
	p.env.Reseed(seed)
	p.Begin(p.state, &p.env)
}

// play makes the same choices as a table of bots with this seed would.
func (p *player) play(seed uint64, stopped *atomic.Bool) (moves int, finished bool) {
	p.start(seed)
	s, legal, chances := p.state, p.moves, p.env.Chance.Bots(0)
	for ; ; moves++ {
		p.chance = chances.Split()
		owes := s.Owes()
		if owes == 0 || moves == p.maxMoves || stopped.Load() {
			p.moves = legal
			return moves, owes == 0 && (p.unfinished == nil || !p.unfinished(s))
		}
		seat := owes.First()
		if at := &p.seats[seat]; at.quick != nil {
			s.Apply(seat, at.quick.Decide(s, seat), &p.env)
		} else {
			legal = s.Moves(seat, legal[:0])
			s.Apply(seat, at.bot.Choose(s, seat, legal, &p.chance), &p.env)
		}
	}
}
