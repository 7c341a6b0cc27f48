package acceptance

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"houserules/internal/web/webtest"
)

func armies(count, size int) string {
	side := func(monster string) string {
		return "{units: [" + strings.Repeat(fmt.Sprintf("{monster: %s, count: %d},", monster, size), count) + "]}"
	}
	return "sides: [" + side("hobgoblin") + "," + side("orc") + "]"
}

// fightItOut attacks whenever it can, and returns how long the slowest move took.
func fightItOut(server *process, table webtest.Table) (slowest time.Duration) {
	for {
		for _, seat := range table.Seats {
			answer := server.Look(table, seat.Token)
			if answer.Over {
				return slowest
			}
			if answer.Decision == nil {
				continue
			}
			move := answer.Moves[len(answer.Moves)-1].ID
			for _, m := range answer.Moves {
				if strings.HasPrefix(m.ID, "attack:") {
					move = m.ID
				}
			}
			began := time.Now()
			// A forced move may have overtaken this one, and then the next look starts afresh.
			status, body, err := server.Try(seat.Token, http.MethodPost, table.Path()+"/moves", map[string]any{"decision": answer.Decision, "move": move})
			if status != http.StatusOK && status != http.StatusConflict {
				server.T.Fatalf("%s got %d %s, %v", move, status, body, err)
			}
			slowest = max(slowest, time.Since(began))
		}
	}
}

// BenchmarkRout plays 250 units a side through the API, to the rout that ends the battle.
func BenchmarkRout(b *testing.B) {
	server, slowest := serve(b, b.TempDir()), time.Duration(0)
	for b.Loop() {
		slowest = max(slowest, fightItOut(server, server.Create("{game: hosts, seats: human, map: {width: 60, height: 60}, "+armies(250, 20)+"}")))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func TestAMillionD20sAnAttackFitInMemoryAndInAnExport(t *testing.T) {
	data := t.TempDir()
	server := serve(t, data)
	table := server.Create("{game: hosts, seed: 1, seats: human, board: none, attack_rolls: each_creature, " + armies(3, 1_000_000) + "}")
	fightItOut(server, table)
	export := run(t, data, "saves", "export", table.ID)
	peak := server.peakMiB()
	t.Logf("the server peaked at %.0f MiB, and the export is %d bytes", peak, len(export))
	if !strings.Contains(export, "The first %d of %d dice.") || len(export) > 2<<20 || peak > 190 {
		t.Fail()
	}
}
