package web

import (
	"math"
	"testing"

	"houserules/internal/engine/gametest"
	"houserules/internal/engine/sim"
	"houserules/internal/engine/table"
	"houserules/internal/games/arena"
)

func TestAGameTooLongToPlayOutIsEstimated(t *testing.T) {
	match, sight := gametest.Start(t, arena.Game, nil, nil), &table.Sight{}
	for _, seat := range match.State.Seats() {
		sight.Seats = append(sight.Seats, table.SeatSight{SeatInfo: seat})
	}
	chances, sum := estimate(sim.Variant{Rules: match.Rules, From: match.State}, sight), 0.0
	for _, c := range chances {
		sum += c.Mean
	}
	if len(chances) != len(sight.Seats) || math.Abs(sum-1) > 1e-9 {
		t.Errorf("the chances are %v", chances)
	}
}
