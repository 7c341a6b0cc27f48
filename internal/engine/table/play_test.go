package table_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest/toy"
	"houserules/internal/engine/table"
)

func TestSeatsDecideTogetherAndARepeatCountsOnce(t *testing.T) {
	var players []string
	for i := range 12 {
		players = append(players, fmt.Sprintf("{name: P%d}", i))
	}
	r := newRig(t, "players: ["+strings.Join(players, ",")+"]")
	var taps sync.WaitGroup
	var decisions []string
	for seat := range game.Seat(12) {
		decisions = append(decisions, r.at(seat).Decision)
	}
	outcomes := make(chan table.Code, 24)
	for seat := range game.Seat(24) {
		taps.Go(func() { outcomes <- table.CodeOf(r.Move(r.players[seat/2], seat/2, decisions[seat/2], "stay")) })
	}
	taps.Wait()
	counts := map[table.Code]int{}
	for range 24 {
		counts[<-outcomes]++
	}
	equal(t, "taps accepted", counts[""], 12)
	equal(t, "taps found stale", counts[table.Stale], 12)
	equal(t, "round", r.view().Round, 2)
}

func TestRefusalsChangeNothing(t *testing.T) {
	r := newRig(t, "buggy: yes")
	decision := r.at(north).Decision
	r.refused(table.Illegal, func() error { return r.Move(r.players[north], north, decision, "fly") })
	r.refused(table.Stale, func() error { return r.Move(r.players[north], north, "", "stay") })
	r.refused(table.Forbidden, func() error { return r.Move(r.players[south], north, decision, "stay") })
	r.refused(table.Forbidden, func() error {
		return r.Submit(r.players[south], game.Referee, table.Seen{}, "score", game.Values{"score": "9"})
	})
	r.refused(table.Illegal, func() error { return r.Submit(host, game.Referee, table.Seen{}, "score", game.Values{"score": "-1"}) })
	r.refused(table.Illegal, func() error { return r.Submit(host, game.Newcomer, table.Seen{}, "join", game.Values{"name": "North"}) })
	equal(t, "decision", r.at(north).Decision, decision)
}

func TestAPanicInTheRulesStaysAtItsTable(t *testing.T) {
	r := newRig(t, "buggy: yes")
	r.refused(table.Broken, func() error { return r.Move(r.players[north], north, r.at(north).Decision, "push") })
	equal(t, "the score that was half changed", r.view().Scores[north], 0)
	r.play(north, "stay")

	r.Table, _ = r.create("buggy: yes\nseats: heuristic")
	equal(t, "a bot's trouble", table.CodeOf(r.public().Trouble), table.Broken)
	r.Table, _ = r.create("seats: heuristic")
	equal(t, "another table ends", r.public().Over, true)
}

func TestRealDice(t *testing.T) {
	r := newRig(t, "own_dice: yes")
	r.play(north, "push")
	equal(t, "the log up to the dice", strings.HasSuffix(told(r.at(south)), "North chooses."), true)
	equal(t, "South's rolls", len(r.at(south).Asks), 0)
	r.refused(table.Forbidden, func() error { return r.Undo(t.Context(), r.players[north]) })
	r.refused(table.Forbidden, func() error { return r.Throw(r.players[south], map[string]string{r.at(north).Asks[0].ID: "1"}) })
	for _, typed := range []string{"7", "0", "-1", "two", "1 2", ""} {
		r.refused(table.Illegal, func() error { return r.throw(north, typed) })
	}

	r.play(south, "stay") // queues
	r.restart()
	asked := r.at(north).Asks[0].ID
	r.must(r.throw(north, "4"))
	r.refused(table.Stale, func() error { return r.Throw(r.players[north], map[string]string{asked: "6"}) })
	equal(t, "North's push", r.view().Scores[north], 4)

	equal(t, "owners asked at once", len(r.public().Asks), 2)
	r.refused(table.Illegal, func() error { return r.throw(south, "13") })
	r.must(r.throw(south, "11"))
	r.restart()
	r.must(r.Throw(host, map[string]string{r.public().Asks[0].ID: "2, 3"}))
	equal(t, "scores", fmt.Sprint(r.view().Scores), "[9 11]")
	log := r.public().Log
	equal(t, "marks", [2]game.Thrown{log[len(log)-2].Thrown, log[len(log)-1].Thrown}, [2]game.Thrown{game.Typed, game.TypedTotal})
	equal(t, "tellings of the move", strings.Count(told(r.public()), "South chooses."), 1)
}

func TestTypedDiceGiveTheGeneratorsGame(t *testing.T) {
	generated, typed := newRig(t, "seed: 3"), newRig(t, "seed: 3")
	typed.must(typed.SetOwnDice(host, south, true))
	for !generated.public().Over {
		for _, seat := range []game.Seat{north, south} {
			generated.play(seat, "push")
			typed.play(seat, "push")
			for _, line := range generated.public().Log {
				asks := typed.at(south).Asks
				if len(asks) > 0 && line.Version == generated.public().Version && line.Text.English() == asks[0].Why.English() {
					typed.must(typed.throw(south, fmt.Sprint(line.Sum())))
				}
			}
		}
	}
	equal(t, "the end", fmt.Sprint(typed.view(), typed.public().Over), fmt.Sprint(generated.view(), true))
}

func TestPuttingDiceAwayAnswersTheWait(t *testing.T) {
	r := newRig(t, "own_dice: yes")
	r.play(north, "push")
	r.must(r.SetOwnDice(r.players[north], north, false))
	r.Settle(t.Context())
	equal(t, "pushed", r.view().Scores[north] > 0, true)
}

func TestTheClockPlaysTheDefault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "seconds: 30")
		time.Sleep(20 * time.Second)
		r.play(north, "push")
		time.Sleep(9 * time.Second)
		equal(t, "round before the time", r.view().Round, 1)
		time.Sleep(2 * time.Second)
		equal(t, "round after it", r.view().Round, 2)

		r.must(r.Undo(t.Context(), host))
		time.Sleep(31 * time.Second)
		equal(t, "round after an undo and the whole time again", r.view().Round, 2)
	})
}

func TestBotsPauseWhileAPageWatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "length: long")
		page, err := r.Watch(host, time.Second)
		r.must(err)
		defer page.Close()
		r.must(r.SetBot(host, north, "heuristic"))
		r.must(r.SetBot(host, south, "random"))
		time.Sleep(5500 * time.Millisecond)
		equal(t, "moves at a move a second", r.public().Moves, 5)
		r.must(r.Hurry(host))
		synctest.Wait()
		equal(t, "over once hurried", r.public().Over, true)
	})
}

func TestAStreamHasEveryVersionAndAStalledOneIsDropped(t *testing.T) {
	r := newRig(t, "rounds: 200")
	stalled, err := r.Stream(r.players[south], south)
	r.must(err)
	stream, err := r.Stream(r.players[north], north)
	r.must(err)
	for version := 1; version <= 300; version++ {
		update := <-stream.Updates
		equal(t, "version", update.Sight.Version, version)
		equal(t, "seat's secret", update.Sight.View.(toy.View).Secret > 0, true)
		r.play(game.Seat(version%2), "stay")
	}
	heard := 0
	for range stalled.Updates {
		heard++
	}
	equal(t, "versions before being dropped", heard, 256)
}

// BenchmarkMove shows that a move late in a game costs what an early one does.
func BenchmarkMove(b *testing.B) {
	for _, played := range []int{10, 1000} {
		b.Run(fmt.Sprint("after-", played), func(b *testing.B) {
			r := newRig(b, "rounds: 100000")
			for i := range played {
				r.play(game.Seat(i%2), "push")
			}
			for i := 0; b.Loop(); i++ {
				r.play(game.Seat(i%2), "push")
			}
		})
	}
}

func TestAFullDiskRefusesTheMove(t *testing.T) {
	r := newRig(t, "length: long")
	r.disk.Full.Store(true)
	before := fmt.Sprint(r.view(), r.public().Version)
	if err := r.Move(r.players[north], north, r.at(north).Decision, "push"); table.CodeOf(err) != table.Unsaved || !strings.Contains(err.Error(), "full") {
		t.Fatalf("got %v", err)
	}
	equal(t, "the game", fmt.Sprint(r.view(), r.public().Version), before)
	r.disk.Full.Store(false)
	r.play(north, "push")
	after := fmt.Sprint(r.view())
	r.restart()
	equal(t, "the game after a restart", fmt.Sprint(r.view()), after)
}

func TestAFormIsRefusedIfWhatWasChosenHasChanged(t *testing.T) {
	r := newRig(t, "")
	send := func(version int) error {
		return r.Submit(host, game.Referee, table.Seen{Version: version}, "score", game.Values{"score": "5", "for": "now"})
	}
	seen := r.public().Version
	r.play(north, "stay")
	r.must(send(seen)) // it is still round 1
	r.play(south, "stay")
	r.refused(table.Stale, func() error { return send(seen) })
	r.must(send(r.public().Version))
}
