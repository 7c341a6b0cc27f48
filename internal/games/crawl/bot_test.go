package crawl

import (
	"math"
	"slices"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// watch shows each move of some games before the bot makes it, with a second bot that has looked at the position.
func watch(t *testing.T, options game.Values, see func(b *adventurer, m game.Move)) {
	s, player, onlooker, env := gametest.Start(t, Game, options, nil).Rules.NewState().(*State), new(adventurer), new(adventurer), &game.Env{}
	for seed := range uint64(20) {
		env.Reseed(seed)
		for s.Start(env); s.Ending == ""; {
			m := player.Decide(s, 0)
			if s.afoot() {
				onlooker.look(s)
				see(onlooker, m)
			}
			s.Apply(0, m, env)
		}
	}
}

func TestTheBotSkipsOnlyMovesThatAreWorse(t *testing.T) {
	for _, options := range []game.Values{nil, {"mission": "recover", "level": "3"}, {"mission": "rescue", "one_attack": "yes"}} {
		watch(t, options, func(b *adventurer, chosen game.Move) {
			most := math.Inf(-1)
			for _, m := range b.Moves(0, nil) {
				most = max(most, b.score(m))
			}
			if !slices.Contains(b.Moves(0, nil), chosen) || b.score(chosen) < most {
				t.Fatalf("with %v it chose %+v, for %v points of %v", options, chosen, b.score(chosen), most)
			}
		})
	}
}

func TestTheBotLeavesChestsUntilTheFightAndTheSearchAreOver(t *testing.T) {
	opened := 0
	watch(t, nil, func(b *adventurer, m game.Move) {
		if m.Verb != OpenChest {
			return
		}
		if opened++; b.fighting && b.dangerous() || b.Quiet == 0 && b.maySearch(b.me, b.areaAt(Board.Cell(int(m.Target)))) && !b.fighting && b.class(b.me).can(findsTraps) {
			t.Errorf("%s opened a chest too soon, in round %d", b.key(b.me), b.Round)
		}
	})
	if opened == 0 {
		t.Error("no chest was opened")
	}
}
