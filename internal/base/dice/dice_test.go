package dice_test

import (
	"testing"

	"houserules/internal/base/dice"
)

func TestParseFormula(t *testing.T) {
	for text, want := range map[string]string{
		"2d6+3": "2d6+3", " D8 ": "1d8", "1d4 - 1": "1d4-1", "7": "7", "-2": "-2",
		"": "", "0d6": "", "2d0": "", "1001d6": "", "2d6+": "", "1d6+99999999999999999999": "",
	} {
		f, err := dice.ParseFormula(text)
		if (err != nil) != (want == "") || err == nil && f.String() != want {
			t.Errorf("%q gives %v, %v; want %q", text, f, err, want)
		}
	}
}

func TestStreamsDoNotShiftEachOther(t *testing.T) {
	plain, busy := dice.Generator{Seed: 5}, dice.Generator{Seed: 5}
	for range 100 {
		busy.Roll(20)
		busy.Draws(1, 10)
		if plain.Draws(0, 1) != busy.Draws(0, 1) || plain.Bot(3) != busy.Bot(3) {
			t.Fatal("dice or another deck changed a deck or a bot")
		}
	}
}

// Neighbouring seeds are the usual case in a script, and the hard one for a generator.
func TestFirstRollsOfNeighbouringSeedsAreFair(t *testing.T) {
	const seeds, pairs = 72_000, 36
	var seen [pairs]float64
	for seed := range uint64(seeds) {
		g := dice.Generator{Seed: seed}
		seen[(g.Roll(6)-1)*6+new(g.Draws(0, 1)).Below(6)]++
	}
	chiSquared := 0.0
	for _, n := range seen {
		chiSquared += (n - seeds/pairs) * (n - seeds/pairs) / (seeds / pairs)
	}
	if chiSquared > 66.6 { // one time in a thousand, with 35 degrees of freedom
		t.Errorf("chi-squared is %.1f", chiSquared)
	}
}
