package gametest

import (
	"encoding/json"
	"iter"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
)

// A record is a whole game that the checks can play again.
type record struct {
	seed   uint64
	player string
	steps  []step
	faces  Faces // every die thrown, in order
	log    *game.Log
	end    json.RawMessage
}

type step struct {
	seat game.Seat
	move game.Move
}

// spy is a game.Hand that notes the generator's faces.
type spy struct {
	faces Faces
	owned bool
}

func (s *spy) Throw(rolls []game.Roll, faces []int) []game.Thrown {
	s.faces = append(s.faces, faces...)
	s.owned = s.owned || slices.ContainsFunc(rolls, func(r game.Roll) bool { return r.Owner >= 0 })
	return make([]game.Thrown, len(rolls))
}

// record plays a game to its end.
func (c check) record(seed uint64, player string) record {
	c.Helper()
	hand := &spy{}
	env := &game.Env{Log: &game.Log{}, Hand: hand}
	s := c.start(seed, env)
	if hand.owned {
		c.Fatal("Start rolled a seat's dice, which nobody can type yet")
	}
	steps := c.playOut(s, env, player)
	c.logRenders(env.Log)
	return record{seed: seed, player: player, steps: steps, faces: hand.faces, log: env.Log, end: c.encode(s)}
}

func (c check) start(seed uint64, env *game.Env) game.State {
	s := c.rules.NewState()
	env.Reseed(seed)
	s.Start(env)
	return s
}

// playOut checks that the game ends, and that until then someone can act. Seats
// that owe decisions together answer in any order.
func (c check) playOut(s game.State, env *game.Env, player string) []step {
	c.Helper()
	chooser, err := bot.New(player, c.rules)
	if err != nil {
		c.Fatal(err)
	}
	var steps []step
	var moves []game.Move
	for !game.Over(s) {
		if len(steps) == c.MaxMoves {
			c.Fatalf("seed %d: %s play has not ended after %d moves", env.Chance.Seed, player, c.MaxMoves)
		}
		chance := env.Chance.Bot(len(steps))
		owing := slices.Collect(s.Owes().All())
		seat := owing[chance.Below(len(owing))]
		if moves = s.Moves(seat, moves[:0]); len(moves) == 0 {
			c.Fatalf("seed %d: seat %d has no answer to %q", env.Chance.Seed, seat, s.Decision(seat).Prompt.English())
		}
		move := chooser.Choose(s, seat, moves, &chance)
		if !slices.Contains(s.Moves(seat, moves[:0]), move) {
			c.Fatalf("seed %d: the %s bot chose %+v, which is not offered", env.Chance.Seed, player, move)
		}
		s.Apply(seat, move, env)
		steps = append(steps, step{seat, move})
	}
	return steps
}

func replay(s game.State, env *game.Env, steps []step) {
	for _, step := range steps {
		s.Apply(step.seat, step.move, env)
	}
}

// A position is a moment in a recorded game.
type position struct {
	game.State
	chance dice.Generator
	rest   []step
}

// env is a narrating Env that goes on from the position.
func (p position) env() *game.Env { return &game.Env{Chance: p.chance, Log: &game.Log{}} }

// positions yields moments spread along a game, with its start and end.
func (c check) positions(r record) iter.Seq[position] {
	return func(yield func(position) bool) {
		env := &game.Env{}
		s := c.start(r.seed, env)
		pick := dice.Stream(r.seed)
		for i := 0; ; i++ {
			last := i == len(r.steps)
			sampled := i == 0 || last || pick.Below(len(r.steps)) < c.Samples
			if sampled && !yield(position{s, env.Chance, r.steps[i:]}) || last {
				return
			}
			replay(s, env, r.steps[i:i+1])
		}
	}
}

// Positions yields copies of a state along one heuristic game, with its start
// and end, for tests of whatever draws them.
func Positions(rules game.Rules, seed uint64, every int) iter.Seq[game.State] {
	return func(yield func(game.State) bool) {
		env, s, player := &game.Env{}, rules.NewState(), rules.Heuristic()
		env.Reseed(seed)
		s.Start(env)
		for i := 0; !game.Over(s); i++ {
			if i%every == 0 && !yield(game.Copy(rules, s)) {
				return
			}
			seat, chance := s.Owes().First(), env.Chance.Bot(i)
			s.Apply(seat, player.Choose(s, seat, s.Moves(seat, nil), &chance), env)
		}
		yield(s)
	}
}
