package hosts

import (
	"strings"
	"testing"

	"houserules/internal/engine/game"
)

const threeUnits = "units: [{monster: guard, count: 16, name: A, at: H8}, {monster: guard, name: B, at: I8}, {monster: guard, name: C, at: P16}]"

func TestHalfStrength(t *testing.T) {
	b := fight(t, threeUnits, farGuards).hurt(1, 80).told("not morale")
	b.hurt(1, 10, 10).told("A held firm: below half strength", "d20 10 +0 = 10 against DC 10").hurt(1, 10).told("not morale")
	b.play("end").play("end").play("end").play("end", 9, 20, 20).told("A broke: below half strength").offers("flee", "not dodge", "not end")
}

func TestCascade(t *testing.T) {
	fight(t, threeUnits, farGuards).hurt(1, 90, 1, 1, 20, 20).told("B broke: saw A break", "C held firm: saw A break", "C held firm: saw B break")
	fight(t, threeUnits, farGuards, "cascade=once_per_round").hurt(1, 90, 1, 1, 20).told("C held firm: saw A break", "not saw B break")
	fight(t, threeUnits, farGuards, "preset=heroic").hurt(1, 500, 20).told("B held firm: saw A destroyed", "not C:")
}

func TestFearlessTroops(t *testing.T) {
	const armour = "units: [{monster: animated armor, at: H8}]"
	fight(t, armour, farGuards).hurt(1, 300).told("morale")
	fight(t, armour, farGuards, "fearless=immune_to_fright").hurt(1, 300).told("not morale")
}

func TestABrokenUnitRunsAndLeavesTheMap(t *testing.T) {
	b := fight(t, threeUnits, farGuards).hurt(1, 90, 1, 20, 20).play("flee").told("A fled the field")
	same(t, "fate and survivors", [2]any{b.piece(1).Fate, b.piece(1).Alive}, [2]any{Fled, 7})
	fight(t, "units: [{monster: guard, at: B2}, {monster: guard, at: F6}]", "units: [{monster: guard, at: F1}]",
		`map: {width: 6, height: 6, terrain: ["###", "#.#", "###"]}`).hurt(1, 90, 1).play("flee").told("had nowhere to run, and dodged")
}

func TestABrokenUnitRunsWithWhatMovementItHasLeft(t *testing.T) {
	const room = "map: {width: 40, height: 40}"
	b := fight(t, threeUnits, farGuards, room).hurt(1, 90, 1, 20, 20)
	b.submit(game.Referee, "condition", game.Values{"piece": "1", "condition": "grappled"}).offers("escape", "not flee")
	b.play("escape", 20).play("flee").offers("end", "not flee")
	same(t, "spaces run after escaping", b.s.rules.Field.Distance(b.piece(1).At, b.s.rules.Pieces[0].At), 6)

	b = fight(t, threeUnits, farGuards, room).play("dodge").hurt(1, 90, 1, 20, 20).play("flee")
	same(t, "spaces run after acting", b.s.rules.Field.Distance(b.piece(1).At, b.s.rules.Pieces[0].At), 6)
}

func TestABrokenUnitTakesNoReactions(t *testing.T) {
	fight(t, orcs, "units: [{monster: guard, at: H7}, {monster: guard, at: A1}]").hurt(2, 90, 1, 20).play("move:H12").told("not provoked")
}

func TestWithNoMapThePlayersSayWhoSaw(t *testing.T) {
	b := fight(t, threeUnits, farGuards, "board=none").hurt(1, 90, 1).offers("tick:2", "tick:3", "not tick:4")
	b.play("tick:2").play("tick:3").play("tick:2").play("done", 20).told("C held firm: saw A break", "not B:")
	b.play("fled").told("A fled the field")
}

func TestEndings(t *testing.T) {
	result := func(b script, want string) {
		t.Helper()
		if got := b.s.Result().English(); !game.Over(b.s) || !strings.Contains(got, want) {
			t.Errorf("the result is %q, want %q", got, want)
		}
	}
	const hold = "hold: {side: Blue, at: B2}"
	result(fight(t, orcs, farGuards).hurt(2, 90, 1), "Victory for Blue in round 1")
	result(fight(t, orcs, farGuards).submit(0, "concede", nil), "Blue conceded")
	result(fight(t, orcs, farGuards, "round_limit: 1").play("end").play("end"), "Blue, the stronger after round 1")
	result(fight(t, orcs, farGuards, "round_limit: 3", hold).play("end").play("end"), "Red, who took B2 in round 1")
	result(fight(t, orcs, farGuards, "round_limit: 1", hold).play("move:C3").play("end").play("end"), "Blue, who held B2")
	idle := fight(t, orcs, farGuards)
	for range 2 * stalemateRounds {
		idle.play("end")
	}
	result(idle, "A draw")
	if b := fight(t, orcs, farGuards+", commanders: [{monster: knight}]").hurt(2, 90, 1); game.Over(b.s) {
		t.Error("a conscious commander should keep the battle going")
	}
}
