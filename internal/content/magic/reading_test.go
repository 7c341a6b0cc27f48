package magic

import (
	"fmt"
	"testing"
)

func TestKeywordsComeOnlyFromLists(t *testing.T) {
	for text, want := range map[string]Keywords{
		"Reach (It can stop things with flying.)":          Reach,
		"Flying, first strike\nVigilance; menace":          Flying | FirstStrike | Vigilance,
		"While you have a Dragon, this has flying.":        0,
		"Your other creatures have vigilance, and flying.": 0,
		"Protection from red, trample":                     Trample,
		"Choose one —\n• Haste, flying":                    0,
	} {
		if body, _ := (&Face{Power: "1", Toughness: "1", Text: text}).Body(); body.Keywords != want {
			t.Errorf("%q gives %q, want %q", text, body.Keywords, want)
		}
	}
}

func TestOddFigures(t *testing.T) {
	for printed, want := range map[string]string{"3.5": "4", ".5": "1", "-1": "-1", "+1": "1", "99": "99", "*": "", "1+*": "", "*²": "", "?": "", "∞": "", "5000": ""} {
		body, err := (&Face{Power: printed, Toughness: "1"}).Body()
		if (err != nil) != (want == "") || err == nil && fmt.Sprint(body.Power) != want {
			t.Errorf("%q gives %d, %v", printed, body.Power, err)
		}
	}
}

func TestCosts(t *testing.T) {
	for text, want := range map[string]string{
		"{12}": "12 true", "{1}{W}{W}": "3 true", "2gg": "4 true", "{G/W}{C}": "2 true", "": "0 true",
		"{X}{R}": "1 false", "{2/W}": "2 false", "{G/P}": "1 false", "{S}": "1 false",
	} {
		if cost, exact := ParseCost(text); fmt.Sprint(cost.Value(), exact) != want {
			t.Errorf("%q gives %d %v, want %s", text, cost.Value(), exact, want)
		}
	}
}

var nearMisses = []string{
	"Test deals X damage to any target.",
	"Test deals 2 damage to target creature and 1 damage to you.",
	"Destroy target tapped creature.",
	"Destroy target creature. Its controller draws a card.",
	"Target creature gets +1/+1 and gains menace until end of turn.",
	"Target creature gets +1/+1 for each Forest you control until end of turn.",
	"Destroy target creature. Target player loses 1 life.",
	"Draw a card. If you do, discard it.",
	"Create a 1/1 red Goblin creature token with \"This can't block.\"",
	"",
}

func TestANearMissIsLeftToTheReferee(t *testing.T) {
	for _, text := range nearMisses {
		if r := Understand(&Card{Face: Face{Name: "Test", Type: "Instant", Text: text}}); r.Automated() || r.Abilities != nil {
			t.Errorf("%q is read as %+v", text, r)
		}
	}
	for _, text := range []string{"{0}: Draw a card.", "{1}: Add {G}.", "{T}, Pay 1 life: Draw a card.", "When Test dies, Test gets +1/+1 until end of turn."} {
		r := Understand(&Card{Face: Face{Name: "Test", Type: "Creature", Text: text, Power: "1", Toughness: "1"}})
		if r.Automated() || r.Abilities != nil || !r.Creature {
			t.Errorf("%q is read as %+v", text, r)
		}
	}
}

func FuzzUnderstand(f *testing.F) {
	for _, text := range append(nearMisses, "Flying\n{1}{R}, {T}: Create two 1/1 white Cat creature tokens with lifelink.", "When Test enters, you may draw a card.") {
		f.Add("{1}{G/W}", "Creature", text, "2")
		f.Add("2R", "Instant", text, "")
	}
	f.Fuzz(func(t *testing.T, cost, kind, text, figure string) {
		r := Understand(&Card{Face: Face{Name: "Test", Cost: cost, Type: kind, Text: text, Power: figure, Toughness: figure}})
		if !r.Creature && r.Automated() != (len(r.Abilities) > 0) {
			t.Fatalf("a spell is half understood: %+v", r)
		}
	})
}

func TestLaterLevelsGiveNothingAtFirst(t *testing.T) {
	for _, later := range []string{
		"Level up {1}\nLEVEL 1-2\n2/2\nFlying\n{T}: Draw a card.", "Level 3+\r\n4/4\r\nFlying", "Station\n8+ | Haste, flying", "STATION 8+\nFlying", "{2}: Level 2\nFlying",
	} {
		r := Understand(&Card{Face: Face{Name: "Pupil", Cost: "{G}", Type: "Creature", Power: "1", Toughness: "1", Text: "Reach\n" + later}})
		if r.Body.Keywords != Reach || r.Abilities != nil || r.Automated() {
			t.Errorf("%q gives %+v", later, r)
		}
	}
}
