package acceptance

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"houserules/internal/app/web/webtest"
)

const (
	loadTables  = 500
	loadSeconds = 20
)

// A loaded table has a player and another screen, each on the API's events.
type loaded struct {
	webtest.Table
	own  atomic.Value // the latest event that the player has heard
	sent sync.Map     // when each move was sent, by the version that it makes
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
	// The driver's own collections would be counted against the server.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	server := serve(b, b.TempDir())
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	latencies := make(chan time.Duration, loadTables*loadSeconds*rate)
	tables := make([]*loaded, loadTables)
	for i := range tables {
		t := &loaded{Table: server.Create("{game: diamonds, ruleset: scoundrel, health: 999}")}
		tables[i] = t
		t.listen(ctx, server, func(event []byte) { t.own.Store(event) })
		t.listen(ctx, server, func(event []byte) {
			if sent, ok := t.sent.LoadAndDelete(gjson.GetBytes(event, "version").Int()); ok {
				latencies <- time.Since(sent.(time.Time))
			}
		})
	}
	var players sync.WaitGroup
	var sent, skipped atomic.Int64
	start, period := time.Now().Add(time.Second), time.Second/time.Duration(rate)
	for i, t := range tables {
		players.Go(func() {
			var expected int64
			for tick := range loadSeconds * rate {
				time.Sleep(time.Until(start.Add(period*time.Duration(tick) + period*time.Duration(i)/loadTables)))
				own := gjson.GetManyBytes(t.own.Load().([]byte), "version", "decision", "moves.#.id")
				version, decision, moves := own[0].Int(), own[1].Str, own[2].Array()
				if version < expected || decision == "" {
					skipped.Add(1) // the last move is still unanswered
					continue
				}
				expected = version + 1
				t.sent.Store(expected, time.Now())
				sent.Add(1)
				move := map[string]any{"decision": decision, "move": moves[rand.IntN(len(moves))].Str}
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
	b.ReportMetric(server.peakMiB(), "peak-MiB")
}

// peakMiB is the most memory that the server has had resident, or 0 where the system does not say.
func (p *process) peakMiB() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if peak == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(string(peak[1]), 64)
	return kilobytes / 1024
}

func (t *loaded) listen(ctx context.Context, server *process, heard func(event []byte)) {
	next, err := server.Events(ctx, t.Table, t.Seats[0].Token)
	must(server.T, err)
	go func() {
		for data, err := next(); err == nil; data, err = next() {
			heard(data)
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
	b.ReportMetric(float64(sent), "moves")
	reportTimes(b, all)
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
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

// BenchmarkMoveDuringAStudy times looking at the default battle and making a move
// through the API, with the lab idle and with it studying that battle.
func BenchmarkMoveDuringAStudy(b *testing.B) {
	for _, lab := range []string{"idle", "studying"} {
		b.Run(lab, func(b *testing.B) {
			server := serve(b, b.TempDir())
			if lab == "studying" {
				page := server.Host(webtest.Laptop).Go("/tools/lab?game=hosts").Set("games", "100000000")
				page.Tap("[data-do=run]").AwaitText("#progress", "so far").Sleep(true)
			}
			var times []time.Duration
			for p := newPlayer(server.Server, "hosts"); b.Loop(); time.Sleep(20 * time.Millisecond) {
				if p.over {
					p = newPlayer(server.Server, "hosts")
				}
				began := time.Now()
				p.move(server.Server)
				times = append(times, time.Since(began))
			}
			reportTimes(b, times)
		})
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
