package sim

import (
	"reflect"
	"strings"
	"testing"

	"houserules/internal/engine/gametest/toy"
	"houserules/internal/engine/setup"
)

func toySetup(t *testing.T, text string) (*setup.Doc, []Variant) {
	t.Helper()
	doc, err := setup.Parse("", []byte("game: toy\n"+text), toy.Find)
	if err != nil {
		t.Fatal(err)
	}
	variants, err := Vary(doc, nil, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return doc, variants
}

// In one round of the toy each bot throws 3d6, and North wins ties. Two such
// throws tie in 4,332 of 46,656 ways.
func TestIntervalsCoverAKnownRate(t *testing.T) {
	const truth, studies = 0.5 + 4332.0/46656/2, 1000
	_, variants := toySetup(t, "rounds: 1")
	covered := 0
	for seed := range uint64(studies) {
		m := play(t, Study{Variants: variants, Games: 400, Seed: seed, Workers: 1}).Runs[0].Metrics["win.North"]
		if m.Low <= truth && truth <= m.High {
			covered++
		}
	}
	t.Logf("%d of %d intervals cover the true rate", covered, studies)
	if covered < 930 || covered > 970 { // three standard deviations
		t.Fail()
	}
}

func TestPrecisionEndsAtTheSameGameWithAnyWorkers(t *testing.T) {
	_, variants := toySetup(t, "")
	study := Study{Variants: variants, Games: MaxGames, Precision: 0.02, Workers: 1}
	one := play(t, study)
	run := one.Runs[0]
	if m := run.Metrics["win.North"]; m.High-m.Low > 0.02 || m.High-m.Low < 0.019 || one.Stopped {
		t.Errorf("after %d games the interval is %+v", run.Games, m.Interval)
	}
	if study.Workers = 5; !reflect.DeepEqual(play(t, study), one) {
		t.Error("five workers end elsewhere")
	}
	if study.Measure = "luck"; study.Check() == nil {
		t.Error("an unknown measure is accepted")
	}
}

func TestBalanceFindsTheHeadStartThatEvensTheGame(t *testing.T) {
	doc, variants := toySetup(t, "players: [{name: North}, {name: South, head_start: 137}]")
	for search, want := range map[string]string{
		"players[0].head_start=0..1000":     "136 or 137", // ties make both as near
		"players[0].head_start=0,50,135,99": "135",
	} {
		b, err := NewBalance(doc, nil, []string{search}, "win.North=0.5")
		if err != nil {
			t.Fatal(err)
		}
		report, err := b.Play(t.Context(), Study{Variants: variants, Games: 2000, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		found := report.Balance
		if got := found.Values["players[0].head_start"]; len(got) != 3 || !strings.Contains(want, got) || found.Tried > 25 {
			t.Errorf("%s: %s", search, found.Verdict)
		}
		if want == "135" && found.Reached {
			t.Errorf("%s: a 41%% chance counts as even", search)
		}
	}
	for _, bad := range [][2]string{{"rounds=9..1", ""}, {"rounds=0..5", ""}, {"ronds=1..5", ""}, {"rounds", "luck=1"}, {"rounds", "win.North"}} {
		if _, err := NewBalance(doc, nil, bad[:1], bad[1]); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}
