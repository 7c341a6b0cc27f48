package table

import (
	"testing"

	"houserules/internal/engine/game"
)

func TestTypedDiceNeverPassToAnotherRoll(t *testing.T) {
	attack := game.Roll{Count: 1, Sides: 20, Why: "%s attacks", Who: "Maud"}
	save := game.Roll{Count: 1, Sides: 20, Why: "%s saves", Who: "Maud"}
	typed, err := (&Ask{Why: attack.Reason(), Count: 1, Sides: 20}).read("17")
	if err != nil || !typed.fits(&attack) || typed.fits(&save) {
		t.Errorf("%+v should fit the attack alone: %v", typed, err)
	}
}
