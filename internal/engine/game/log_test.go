package game_test

import (
	"slices"
	"testing"

	"houserules/internal/engine/game"
)

// owners is a Hand that notes who would be asked for each roll.
type owners []game.Seat

func (o *owners) Throw(rolls []game.Roll, _ []int) []game.Thrown {
	for _, roll := range rolls {
		*o = append(*o, roll.Owner)
	}
	return make([]game.Thrown, len(rolls))
}

func TestTheLogKeepsTheFirstDiceOfAHugeRollAndItsSum(t *testing.T) {
	env := game.Env{Log: &game.Log{}}
	half, sum := game.Roll{Count: 50_000, Sides: 20, Why: "volley"}, 0
	faces := env.RollAll([]game.Roll{half, half, {Count: 2, Sides: 6, Why: "damage"}})
	for _, face := range faces[:100_000] {
		sum += face
	}
	huge, small := env.Log.Entries[0], env.Log.Entries[1]
	if len(huge.Dice) != game.MaxFaces || huge.Sum() != sum || huge.Details[0].English() != "The first 200 of 100,000 dice." {
		t.Errorf("the log has %d dice, a sum of %d for %d, and %v", len(huge.Dice), huge.Sum(), sum, huge.Details)
	}
	if len(small.Dice) != 2 || small.Dice[1].Value != faces[100_001] || small.Details != nil {
		t.Errorf("the next roll is logged as %+v", small)
	}
}

func TestNobodyIsAskedToReadOffAHugeRoll(t *testing.T) {
	var asked owners
	env := game.Env{Hand: &asked}
	env.RollAll([]game.Roll{
		{Owner: 1, Count: game.MaxFaces, Sides: 20},
		{Owner: 1, Count: game.MaxFaces + 1, Sides: 20},
		{Owner: 1, Count: game.MaxFaces + 1, Sides: 20, Total: true},
	})
	if want := (owners{1, game.Nobody, 1}); !slices.Equal(asked, want) {
		t.Errorf("the rolls go to %v, want %v", asked, want)
	}
}
