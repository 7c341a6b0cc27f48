package hosts

import (
	"strings"
	"testing"

	"houserules/internal/engine/game"
)

const ledBand = "units: [{monster: orc, count: 20, at: H8}], commanders: [{character: {name: Isolde, hp: 26, max_hp: 44}, leads: Orcs}]"

func typed(pairs string) game.Values {
	values := game.Values{}
	for pair := range strings.FieldsSeq(pairs) {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return values
}

func TestACommandersHitPointsAreWhatIsLeft(t *testing.T) {
	for given, want := range map[string][2]int{
		"hp=40": {40, 44}, "hp=50": {50, 50}, "max_hp=40": {26, 40}, "max_hp=20": {20, 20},
		"hp=30 max_hp=60": {30, 60}, "tally=4": {40, 44}, "temporary=5": {26, 44},
	} {
		p := fight(t, ledBand, farGuards).submit(game.Referee, NumbersForm, typed("piece=2 "+given)).piece(2)
		same(t, given, [2]int{p.Left(), p.HP}, want)
	}
}

func TestEditsThatAreUnclearAreRefused(t *testing.T) {
	for given, form := range map[string]string{
		"piece=2 hp=50 max_hp=40": NumbersForm, "piece=2 hp=40 tally=3": NumbersForm, "piece=1 max_hp=9": NumbersForm, "piece=1": "status",
	} {
		if fight(t, ledBand, farGuards).Submit(game.Referee, form, typed(given)) == nil {
			t.Errorf("%s was taken", given)
		}
	}
}

func TestCorrectedSurvivorsCountAsLosses(t *testing.T) {
	b := fight(t, ledBand, farGuards).hurt(1, 90)
	for _, c := range []struct {
		given string
		lost  int
	}{{"temporary=0", 6}, {"alive=17", 3}, {"alive=12", 8}, {"alive=22 start=30", 8}} {
		same(t, c.given, b.submit(game.Referee, NumbersForm, typed("piece=1 "+c.given)).piece(1).Lost, c.lost)
	}
}

func TestTheLogSaysWhatAnEditChanged(t *testing.T) {
	for _, c := range [][3]string{
		{NumbersForm, "piece=1 alive=14", "Orcs: 14 creatures, was 20."},
		{NumbersForm, "piece=2 hp=40", "Isolde: 40 hit points, was 26."},
		{NumbersForm, "piece=1 alive=20", "Orcs: nothing changed."},
		{HarmForm, "piece=2 healing=4", "Isolde: 30 hit points, was 26."},
		{PlaceForm, "piece=1 at=C7", "Orcs: at C7, was H8."},
		{"status", "piece=1 status=broken", "Orcs: broken, was steady."},
		{"condition", "piece=1 condition=prone", "Orcs: conditions prone, was none."},
		{"initiative", "piece=1 initiative=12", "Orcs: initiative 12, was 0."},
		{"arrive", "piece=1 count=9 at=C7", "Orcs 2 joined the battle.\n  9 creatures\n  At C7"},
	} {
		fight(t, ledBand, farGuards).submit(game.Referee, c[0], typed(c[1])).told(c[2], "not starting size")
	}
}

func TestStandingOrdersOpenAsTheyStand(t *testing.T) {
	b := fight(t, ledBand, farGuards).submit(0, OrdersForm, typed("shelter=ask protect=always")).told("Isolde: passes attacks to the unit: ask, was always.")
	form, _ := game.FindForm(b.s, 0, OrdersForm)
	same(t, "a lone commander's fields", [2]string{form.Fields[1].Initial(), form.Fields[2].Initial()}, [2]string{"ask", "always"})

	b.submit(game.Referee, "arrive", typed("piece=2 at=C7")).submit(0, OrdersForm, typed("piece=4 protect=never"))
	form, _ = game.FindForm(b.s, 0, OrdersForm)
	same(t, "the fields for several", form.Fields[1].Initial()+form.Fields[2].Initial(), "")
	same(t, "the first", form.Fields[0].Choices[0].Label, "Isolde (pass: ask, take: always)")
	same(t, "the second", form.Fields[0].Choices[1].Label, "Isolde 2 (pass: ask, take: never)")
}

func TestGrantingAdvantageLeavesCover(t *testing.T) {
	b := fight(t, ledBand, farGuards).submit(0, NextRollForm, typed("piece=1 cover=half")).told("Orcs: cover half, was none.")
	b.submit(0, NextRollForm, typed("piece=1 edge=advantage")).told("Orcs: next roll advantage, was normal.")
	same(t, "cover", b.piece(1).Cover, 2)
}
