package acceptance

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"houserules/internal/web/webtest"
)

const (
	loadTables  = 500
	loadSeconds = 20
)

// A loaded table has a player and another screen, each on the API's events.
type loaded struct {
	webtest.Table
	own  atomic.Pointer[webtest.Answer] // the latest that the player has heard
	sent sync.Map                       // when each move was sent, by the version that it makes
}

// BenchmarkLoad plays 500 long games of Scoundrel on loopback for 20 seconds,
// and times each move from being sent to reaching the other screen.
func BenchmarkLoad(b *testing.B) {
	for _, rate := range []int{1, 2} {
		b.Run(fmt.Sprint(rate, "-a-second"), func(b *testing.B) {
			for b.Loop() {
				load(b, rate)
			}
		})
	}
}

func load(b *testing.B, rate int) {
	server := serve(b, b.TempDir())
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	latencies := make(chan time.Duration, loadTables*loadSeconds*rate)
	tables := make([]*loaded, loadTables)
	for i := range tables {
		t := &loaded{Table: server.Create("{game: diamonds, ruleset: scoundrel, health: 999}")}
		tables[i] = t
		t.listen(ctx, server, t.Seats[0].Token, func(answer *webtest.Answer) { t.own.Store(answer) })
		t.listen(ctx, server, webtest.HostToken, func(answer *webtest.Answer) {
			if sent, ok := t.sent.LoadAndDelete(answer.Version); ok {
				latencies <- time.Since(sent.(time.Time))
			}
		})
	}
	var players sync.WaitGroup
	var sent, skipped atomic.Int64
	start, period := time.Now().Add(time.Second), time.Second/time.Duration(rate)
	for i, t := range tables {
		players.Go(func() {
			expected := 0
			for tick := range loadSeconds * rate {
				time.Sleep(time.Until(start.Add(period*time.Duration(tick) + period*time.Duration(i)/loadTables)))
				own := t.own.Load()
				if own.Version < expected || own.Decision == nil {
					skipped.Add(1) // the last move is still unanswered
					continue
				}
				expected = own.Version + 1
				t.sent.Store(expected, time.Now())
				sent.Add(1)
				move := map[string]any{"decision": own.Decision, "move": own.Moves[rand.IntN(len(own.Moves))].ID}
				if status, body, err := server.Try(t.Seats[0].Token, http.MethodPost, t.Path()+"/moves", move); status != http.StatusOK {
					b.Errorf("a move got %d %s, %v", status, body, err)
				}
			}
		})
	}
	players.Wait()
	report(b, latencies, int(sent.Load()))
	b.ReportMetric(float64(skipped.Load()), "skipped")
	b.ReportMetric(time.Since(start).Seconds(), "seconds")
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.cmd.Process.Pid))
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.ParseFloat(string(peak[1]), 64)
		b.ReportMetric(kilobytes/1024, "peak-MiB")
	}
}

func (t *loaded) listen(ctx context.Context, server *process, token string, heard func(*webtest.Answer)) {
	next, err := server.Events(ctx, t.Table, token)
	must(server.T, err)
	go func() {
		for data, err := next(); err == nil; data, err = next() {
			if answer := new(webtest.Answer); json.Unmarshal(data, answer) == nil {
				heard(answer)
			}
		}
	}()
}

func report(b *testing.B, latencies <-chan time.Duration, sent int) {
	var all []time.Duration
	for len(all) < sent {
		select {
		case latency := <-latencies:
			all = append(all, latency)
		case <-time.After(10 * time.Second):
			b.Fatalf("only %d of %d moves reached the other screen", len(all), sent)
		}
	}
	slices.Sort(all)
	b.ReportMetric(float64(sent), "moves")
	b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkLongBattle has sixty units stand and end their turns, and reports the
// median time of the fifty moves from the tenth and from the thousandth.
func BenchmarkLongBattle(b *testing.B) {
	server := serve(b, b.TempDir())
	side := "{units: [" + strings.Repeat("{monster: guard},", 30) + "]}"
	for b.Loop() {
		table := server.Create("{game: hosts, seats: human, map: {width: 40, height: 40}, sides: [" + side + "," + side + "]}")
		var times []time.Duration
		for len(times) < 1050 {
			for _, seat := range table.Seats {
				if answer := server.Look(table, seat.Token); answer.Decision != nil {
					move, began := map[bool]string{true: "begin", false: "end"}[len(times) == 0], time.Now()
					webtest.Call[any](server.Server, seat.Token, http.MethodPost, table.Path()+"/moves", map[string]any{"decision": answer.Decision, "move": move})
					times = append(times, time.Since(began))
				} else if answer.Over {
					b.Fatal("the battle is too short")
				}
			}
		}
		for _, from := range []int{10, 1000} {
			b.ReportMetric(slices.Sorted(slices.Values(times[from : from+50]))[25].Seconds()*1000, fmt.Sprint("ms-at-", from))
		}
	}
}

// BenchmarkPageUpdate times a battle of 100 units a side on 100x100 squares in
// Chromium: fetching the drawing after a move, patching it in and laying it out.
func BenchmarkPageUpdate(b *testing.B) {
	side := "{units: [" + strings.Repeat("{monster: guard},", 100) + "]}"
	page := serve(b, b.TempDir()).Host(webtest.Laptop)
	page.Start("hosts", "{game: hosts, seats: human, map: {width: 100, height: 100}, sides: ["+side+","+side+"]}").Move("begin").Sleep(true)
	var times []float64
	for b.Loop() {
		times = append(times, webtest.Eval[float64](page, `(async () => {
			const {refresh} = await import("/static/table.js"), {seat, decision, table} = main.dataset;
			await fetch(table + "/move", {method: "POST", body: new URLSearchParams({seat, decision, move: "end"})});
			await new Promise((done) => setTimeout(done, 600)); // for the last update's glide to end
			const began = performance.now();
			await refresh();
			document.body.getBoundingClientRect();
			return main.dataset.decision !== decision && performance.now() - began;
		})()`))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}
