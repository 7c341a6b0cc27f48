package acceptance

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"houserules/internal/app/web/webtest"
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

// download follows the host's link, as a browser would, and then fetches a file.
func download(t *testing.T, server *process, path string) (body []byte) {
	jar, err := cookiejar.New(nil)
	must(t, err)
	for _, path := range []string{"/?host=" + webtest.HostToken, path} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+path, nil)
		must(t, err)
		response, err := (&http.Client{Jar: jar}).Do(request)
		must(t, err)
		body, err = io.ReadAll(response.Body)
		must(t, errors.Join(err, response.Body.Close()))
	}
	return body
}

func TestAMillionD20sAnAttackFitInMemoryAndInAnExport(t *testing.T) {
	server := serve(t, t.TempDir())
	table := server.Create("{game: hosts, seed: 1, seats: human, board: none, attack_rolls: each_creature, " + armies(3, 1_000_000) + "}")
	fightItOut(server, table)
	export := download(t, server, "/t/"+table.ID+"/export")
	if !bytes.Contains(export, []byte("The first %d of %d dice.")) {
		t.Fatalf("the export has no huge roll: %.200s", export)
	}
	peak := server.peakMiB()
	t.Logf("the server peaked at %.0f MiB, and the export is %d bytes", peak, len(export))
	if len(export) > 2<<20 || peak > 190 {
		t.Error("want at most 190 MiB, which is 200 MB, and an export of 2 MiB")
	}
}
