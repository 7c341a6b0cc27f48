package table_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
)

func TestASeatUndoesOnlyItsOwnQuietMove(t *testing.T) {
	r := newRig(t, "")
	undo := func(seat game.Seat) func() error {
		return func() error { return r.Undo(t.Context(), r.players[seat]) }
	}
	first := r.at(north).Decision
	r.play(north, "stay")
	r.refused(table.Forbidden, undo(south))
	r.must(undo(north)())
	equal(t, "log", strings.HasSuffix(told(r.at(south)), "North undid play, back to move 0."), true)
	equal(t, "the undone move is in the log", strings.Contains(told(r.at(south)), "chooses"), false)
	r.refused(table.Stale, func() error { return r.Move(r.players[north], north, first, "stay") })

	r.play(north, "push")
	equal(t, "offered after a roll", r.at(north).CanUndo, false)
	r.refused(table.Forbidden, undo(north))
	r.must(r.Undo(t.Context(), host))
	r.refused(table.Stale, func() error { return r.Undo(t.Context(), host) })
}

func TestUndoRestoresTheGeneratorAndPausesBots(t *testing.T) {
	r := newRig(t, "seats: [human, heuristic]")
	r.play(north, "push")
	after := fmt.Sprint(r.view())
	r.must(r.Undo(t.Context(), r.players[north])) // alone, so even after dice
	r.restart()
	r.play(north, "push")
	equal(t, "the same dice again", fmt.Sprint(r.view()), after)

	r.must(r.Jump(t.Context(), host, 1))
	r.Settle(t.Context())
	equal(t, "moves while paused", r.public().Moves, 0)
	r.must(r.Resume(host))
	r.Settle(t.Context())
	equal(t, "moves once resumed", r.public().Moves, 1)
}

func TestHistoryJumpsBothWaysAndKeepsSecrets(t *testing.T) {
	r := newRig(t, "")
	r.play(north, "push")
	r.must(r.Submit(host, game.Referee, table.Seen{}, "score", game.Values{"score": "500"}))
	edited := r.public().Version
	r.must(r.Undo(t.Context(), host))
	equal(t, "the edit is undone", r.view().Scores[north] <= 6, true)

	moments, err := r.History(t.Context(), host)
	r.must(err)
	var lines []string
	for _, m := range moments {
		lines = append(lines, fmt.Sprint(m.Who.English(), ":", m.What.English(), ":", m.Undone, m.Now))
	}
	equal(t, "history", strings.Join(lines, "|"), "The referee:Set the first score:true false|North::false true|The table:The game begins:false false")

	r.refused(table.Forbidden, func() error { return r.Jump(t.Context(), r.players[north], edited) })
	r.refused(table.Illegal, func() error { return r.Jump(t.Context(), host, 99) })
	r.must(r.Jump(t.Context(), host, edited))
	r.play(south, "stay")
	equal(t, "play carries on from the edit", r.view().Scores[north] > 500, true)
	equal(t, "the edit is logged", strings.Contains(told(r.at(south)), "The referee overrules: Set the first score"), true)
}

func TestUndoTakesBackAMoveAndItsWaitsTogether(t *testing.T) {
	r := newRig(t, "own_dice: yes")
	r.play(north, "push")
	r.must(r.Undo(t.Context(), host))
	equal(t, "asks", len(r.public().Asks), 0)
	r.play(north, "push")
	r.must(r.throw(north, "6"))
	r.must(r.Undo(t.Context(), host))
	equal(t, "score and asks", [2]int{r.view().Scores[north], len(r.public().Asks)}, [2]int{})
}

func TestTheLogSaysWhatAnUndoChanged(t *testing.T) {
	r := newRig(t, "")
	last := func() string {
		log := r.at(south).Log
		return game.Join(log[len(log)-1].Details).English()
	}
	r.play(north, "stay")
	r.must(r.Submit(host, game.Referee, table.Seen{}, "score", game.Values{"score": "500"}))
	edited := r.public().Version
	r.must(r.Jump(t.Context(), host, 1))
	equal(t, "with the choice still secret", last(), "Taken back: North: North chooses., Taken back: The referee: Set the first score")
	r.must(r.Jump(t.Context(), host, edited))
	equal(t, "going forward", last(), "Restored: North: North chooses., Restored: The referee: Set the first score")
}
