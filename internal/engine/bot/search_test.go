package bot

import (
	"math"
	"slices"
	"testing"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

// A toy is a small game and its rules in one. Each seat picks numbers below
// width, in turn or together, until length have been picked. Its heuristic
// always picks 0.
type toy struct {
	game.State
	game.Rules

	width, length int
	seats         int
	together      bool
	standing      func(t *toy, seat game.Seat) float64

	picks  [4]int
	made   int
	secret int // a number below width that no seat knows
}

func (t *toy) NewState() game.State      { return &toy{} }
func (t *toy) Heuristic() game.Bot       { return first{} }
func (t *toy) CopyFrom(other game.State) { *t = *other.(*toy) }

func (t *toy) Standing(seat game.Seat) float64 { return t.standing(t, seat) }

func (t *toy) Redraw(_ game.Seat, chance *dice.Stream) { t.secret = chance.Below(t.width) }

func (t *toy) Owes() game.Seats {
	switch {
	case t.made == t.length:
		return 0
	case t.together && t.made == 0:
		return game.Only(0) | game.Only(1)
	}
	return game.Only(game.Seat(t.made % t.seats))
}

func (t *toy) Moves(_ game.Seat, moves []game.Move) []game.Move {
	for n := range int32(t.width) {
		moves = append(moves, game.Move{Target: n})
	}
	return moves
}

func (t *toy) Apply(_ game.Seat, move game.Move, _ *game.Env) {
	t.picks[t.made] = int(move.Target)
	t.made++
}

type first struct{}

func (first) Choose(_ game.State, _ game.Seat, moves []game.Move, _ *dice.Stream) game.Move {
	return moves[0]
}

func (t *toy) pick(iterations int) int {
	chance := dice.Stream(1)
	return int(newSearch(t, iterations).Choose(t, 0, t.Moves(0, nil), &chance).Target)
}

// payoffs gives seat 0 a standing by the first two picks, and seat 1 the rest.
func payoffs(table [2][2]float64) func(*toy, game.Seat) float64 {
	return func(t *toy, seat game.Seat) float64 {
		if seat == 1 {
			return 1 - table[t.picks[0]][t.picks[1]]
		}
		return table[t.picks[0]][t.picks[1]]
	}
}

func TestSearchLooksAhead(t *testing.T) {
	trap := payoffs([2][2]float64{{0.5, 0.5}, {0.9, 0}})
	for name, c := range map[string]struct {
		toy  toy
		want int
	}{
		"a gain that takes two moves":            {toy{seats: 1, standing: payoffs([2][2]float64{{0.5, 0.5}, {0.1, 1}})}, 1},
		"an opponent's answer":                   {toy{seats: 2, standing: trap}, 0},
		"no answer to a move made at one time":   {toy{seats: 2, together: true, standing: trap}, 1},
		"the heuristic's move if none is better": {toy{seats: 1, standing: payoffs([2][2]float64{})}, 0},
	} {
		c.toy.width, c.toy.length = 2, 2
		if got := c.toy.pick(DefaultIterations); got != c.want {
			t.Errorf("%s: picked %d", name, got)
		}
	}
}

func TestSearchKeepsItsBudgetAmongManyMoves(t *testing.T) {
	futures := 0
	wide := toy{seats: 1, width: 600, length: 1, standing: func(t *toy, _ game.Seat) float64 {
		futures++
		return float64(t.picks[0]) / 600
	}}
	if got := wide.pick(1000); got < 500 || futures > 1000 {
		t.Errorf("picked %d of 600 after %d futures", got, futures)
	}
}

func TestSearchSeesNoSecret(t *testing.T) {
	guess := toy{seats: 1, width: 8, length: 1, standing: func(t *toy, _ game.Seat) float64 {
		if t.picks[0] == t.secret {
			return 1
		}
		return 0
	}}
	want := guess.pick(200)
	for guess.secret = range guess.width {
		if got := guess.pick(200); got != want {
			t.Errorf("with the secret %d it picks %d, not %d", guess.secret, got, want)
		}
	}
}

func TestEveryVerbIsShortlisted(t *testing.T) {
	var l shortlist
	var moves []game.Move
	for n := range 100 {
		moves, l.merits = append(moves, game.Move{Target: int32(n)}), append(l.merits, float64(n))
	}
	spell, folly := game.Move{Verb: 1}, game.Move{Verb: 2}
	moves, l.merits = append(moves, spell, folly), append(l.merits, -5, math.Inf(-1))
	want := []game.Move{moves[98], spell, moves[97]}
	if got := l.pick(moves, moves[99], 3, new(dice.Stream(1))); !slices.Equal(got, want) {
		t.Errorf("picked %v, want %v", got, want)
	}
}

// A toll is a game whose first turn takes one move more than the number first picked.
// Each move throws a die, and the next turn's is paid.
type toll struct {
	toy
	turn, left, paid int
}

func (t *toll) NewState() game.State       { return &toll{} }
func (t *toll) CopyFrom(other game.State)  { *t = *other.(*toll) }
func (t *toll) Heuristic() game.Bot        { return tollGuide{} }
func (t *toll) Owes() game.Seats           { return game.Only(0) }
func (t *toll) Standing(game.Seat) float64 { return 1 - float64(t.paid)/100 }

type tollGuide struct{ first }

func (tollGuide) Outlook(game.Rules) game.Outlook {
	return game.Outlook{Turns: 2, Margin: 1e-9, Turn: func(s game.State) int { return s.(*toll).turn }}
}

func (t *toll) Apply(_ game.Seat, move game.Move, env *game.Env) {
	face := env.Sum(game.Roll{Count: 1, Sides: 100})
	if t.made++; t.made == 1 {
		t.left = int(move.Target)
	}
	if t.turn == 1 {
		t.paid = face
	}
	if t.left--; t.left < 0 {
		t.turn++
	}
}

func TestDawdlingNeitherPutsOffATurnNorChangesItsDice(t *testing.T) {
	g := &toll{toy: toy{width: 3 * defaultMoves}}
	for seed := range dice.Stream(10) {
		if move := newSearch(g, 0).Choose(g, 0, g.Moves(0, nil), &seed); move.Target != 0 {
			t.Errorf("it dawdles for %d moves", move.Target)
		}
	}
}

func TestBudgets(t *testing.T) {
	for name, valid := range map[string]bool{"Search": true, "search:1": true, "search:0": false, "search:lots": false, "search:1000001": false} {
		if _, err := New(name, &toy{}); (err == nil) != valid {
			t.Errorf("%s: %v", name, err)
		}
	}
}
