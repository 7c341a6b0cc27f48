package magic

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"houserules/internal/base/testenv"
)

var deckFiles = map[string]string{
	"Arena":            "About\nName Mine\n\nCompanion\n1 Owl (ABC) 1\n\nDeck\n3 Éowyn, the Fair (ABC) 18\n2 Up // Down (AB2) 7a\n1 Éowyn, the Fair (XYZ) 9\n\nSideboard\n1 Owl (ABC) 1\n",
	"MTGO":             "\n4 Éowyn, the Fair\n2 Up // Down\n\nSideboard\n1 Owl\n",
	"typed":            "// my deck\n4x Éowyn, the Fair\n\n\n2 x Up // Down  \nSB: 1 Owl",
	"Moxfield":         "4 Éowyn, the Fair (PLST) CMR-162 *F*\n2 Up // Down (SLD) 820★ *E* #fun\nSIDEBOARD:\n1 Owl",
	"MTGO .dek":        `<?xml version="1.0" encoding="utf-16"?><Deck><Cards Quantity="4" Sideboard="false" Name="Éowyn, the Fair"/><Cards Quantity="2" Name="Up // Down"/><Cards Quantity="1" Sideboard="true" Name="Owl"/></Deck>`,
	"Cockatrice":       `<cockatrice_deck><zone name="main"><card number="4" name="Éowyn, the Fair"/><card number="2" name="Up // Down"/></zone><zone name="side"><card number="1" name="Owl"/></zone><zone name="tokens"><card number="1" name="Cub"/></zone></cockatrice_deck>`,
	"CSV":              "\"sep=,\"\nTrade Quantity,Quantity,Card Name,Board\n9,3,\"Éowyn, the Fair\",\n9,2,Up // Down,main\n9,1,\"Éowyn, the Fair\",\n0,1,Owl,Sideboard\n",
	"Archidekt":        "4x Éowyn, the Fair (abc) 1 [Tokens,Ramp] ^Have,#37d67a^\n1x Owl (abc) 2 *F* [Sideboard{noDeck}]\n2x Up // Down (abc) [Commander{top}]\n3x Cub (abc) 9 [Ideas{noDeck}{noPrice},Draw]",
	"tags":             "4 Éowyn, the Fair *CMDR*\n1 Owl #!Sideboard\n2 Up // Down <borderless> [ABC] (F)\n3 Cub (Maybeboard)",
	"prefixes":         "Commander: Éowyn, the Fair\nCMDR: 3x Éowyn, the Fair\nSideboard: 1 Owl\n2 [AB:12] Up // Down\nMaybe: 2 Cub",
	"comments":         "//Heroes\n4 Éowyn, the Fair\n\n# Tricks (2)\n2 Up // Down\n\n// 1 Sideboard\n1 Owl\n\n//Maybeboard\n1 Cub",
	"counts after":     "- Éowyn, the Fair ×3\nÉowyn, the Fair (x1)\nUp // Down (ABC) 2x\n\nSide\nOwl X 1",
	"numbers after":    "Éowyn, the Fair\t3\nÉowyn, the Fair (1)\nUp // Down, 2\nSideboard\nOwl: 1",
	"Forge":            "[metadata]\nName=Mine\nDeck Type=constructed\n[Commander]\n1 Éowyn, the Fair+|ABC|1\n[main]\n3 Éowyn, the Fair|ABC|[12]\n2 Up // Down|AB\n[Sideboard]\n1 Owl|ABC\n[Planes]\n1 Cub",
	"headings":         "**Big Hitters:**\n4 Éowyn, the Fair\n\n== Sideboard (1 card) ==\n1 Owl\n\nBurn (2)\n2 Up // Down",
	"counted headings": "4 CREATURES\n4 Éowyn, the Fair\n\n2 INSTANTS and SORC.\n2 Up // Down\n6 Cards\nSideboard: 1\nCreature [1]\n1 Owl",
	"no counts":        "x3 Éowyn, the Fair\nÉowyn, the Fair (ABC) 12\nUp // Down\nUp // Down\nSB: Owl",
	"categories":       "Qty,Card,Categories,Sideboarded\n4x,\"Éowyn, the Fair\",Tokens,No\n2,Up // Down,,\n1,Owl,Bird,Yes\n1,Cub,\"Ramp,Maybeboard\",\n",
	"semicolons":       "My cards\n\nNAME;COUNT;BOARD\nÉowyn, the Fair;4;\n;;\nUp // Down;2;\nOwl;1;side\nCub;1;scratchpad\n",
}

func TestEveryFormatAndEncodingGivesTheSameDeck(t *testing.T) {
	for name, text := range deckFiles {
		for _, data := range encodings(text) {
			deck, problems, err := ReadDeck("Mine.txt", data)
			if got := fmt.Sprint(deck, problems, err); got != "{Mine [{4 Éowyn, the Fair} {2 Up // Down}] [{1 Owl}] []} [] <nil>" {
				t.Errorf("%s gives %s", name, got)
			}
		}
	}
}

func TestWhatFollowsTheLastGap(t *testing.T) {
	for text, want := range map[string]string{
		"99 Elk\n\n1 Owl":                      "[{99 Elk} {1 Owl}] []",
		"98 Elk\n\n1 Owl\n1 Cub":               "[{98 Elk} {1 Owl} {1 Cub}] []",
		"99 Elk\n\nSIDEBOARD:\n3 Cub\n\n1 Owl": "[{99 Elk} {1 Owl}] [{3 Cub}]",
		"46 Elk\n\n14 Owl":                     "[{46 Elk} {14 Owl}] []",
		"100 Elk\n\n1 Owl":                     "[{100 Elk}] [{1 Owl}]",
		"36 Elk\n\n24 Cub\n\n15 Owl":           "[{36 Elk} {24 Cub}] [{15 Owl}]",
		"// mine\n60 Elk\n\n15 Owl":            "[{60 Elk}] [{15 Owl}]",
		"Elk\nOwl\nCub":                        "[{1 Elk} {1 Owl} {1 Cub}] []",
	} {
		if deck, _, err := ReadDeck("f", []byte(text)); fmt.Sprint(deck.Main, deck.Sideboard) != want {
			t.Errorf("%q gives %v, %v", text, deck, err)
		}
	}
}

func TestAGapThatLeavesTheDeckShortIsReported(t *testing.T) {
	for text, doubtful := range map[string]bool{"47 Elk\n\n14 Owl": true, "40 Elk\n\n14 Owl": false, "61 Elk\n\n14 Owl": false} {
		deck, problems, _ := ReadDeck("f", []byte(text))
		if len(deck.Sideboard) != 1 || strings.Contains(fmt.Sprint(problems), "line 3: what follows the blank line") != doubtful {
			t.Errorf("%q gives %v, %v", text, deck, problems)
		}
	}
}

func TestAnOpeningLineIsACardOnlyIfThereIsOne(t *testing.T) {
	index := NewIndex([]Card{{Face: Face{Name: "Owl"}}, {Face: Face{Name: "Elk"}}})
	for text, want := range map[string]int{"Owl\n4 Elk": 2, "Night Flight\n\n4 Elk": 1} {
		deck, _, err := ReadDeck("f", []byte(text))
		if found, missing := deck.Resolve(index); len(found) != want || len(missing) > 0 {
			t.Errorf("%q gives %v without %v, %v", text, found, missing, err)
		}
	}
}

func TestBadDecksSayWhy(t *testing.T) {
	deck, problems, _ := ReadDeck("f", []byte("4 Owl\nBear?? = 3;\n999999999 Cat\n1 eowyn’s HORSE"))
	if got := fmt.Sprint(problems); !strings.Contains(got, `line 2: "Bear??`) || !strings.Contains(got, `line 3: "999999999"`) {
		t.Errorf("the problems are %s", got)
	}
	found, missing := deck.Resolve(NewIndex([]Card{{Face: Face{Name: "Éowyn's Horse"}}}))
	if len(found) != 1 || fmt.Sprint(missing) != "[Owl]" {
		t.Errorf("found %v and missed %v", found, missing)
	}
	if _, _, err := ReadDeck("f", []byte("Orc\nMedium humanoid\n15 (+2)\nArmor Class 13")); !errors.Is(err, ErrNoDeck) {
		t.Errorf("a stat block gives %v", err)
	}
	if _, _, err := ReadDeck("f", []byte("4 \xc9owyn")); err == nil || !strings.Contains(err.Error(), "encoding") {
		t.Errorf("Latin-1 gives %v", err)
	}
}

func TestEverySampleDeckLoads(t *testing.T) {
	m19 := NewIndex(sampleCards(t, testenv.Sample(t, "cards/mtgjson/M19.json")))
	for _, path := range samples(t, "cards/decks") {
		data, _ := os.ReadFile(path) // a failure shows as an empty deck
		deck, problems, err := ReadDeck(path, data)
		if err != nil || len(problems) > 0 || len(deck.Main) < 15 {
			t.Errorf("%s gives %d names, %v, %v", path, len(deck.Main), problems, err)
		}
		found, missing := deck.Resolve(m19)
		cards := 0
		for _, copies := range found {
			cards += copies.Count
		}
		if strings.Contains(path, "-m19.") && (len(missing) > 0 || cards != 60) {
			t.Errorf("%s has %d cards, and lacks %v", path, cards, missing)
		}
	}
}

func FuzzReadDeck(f *testing.F) {
	for _, text := range deckFiles {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		deck, _, err := ReadDeck("f", data)
		if (err == nil) != (len(deck.Main) > 0) {
			t.Fatalf("%v, and %v", deck, err)
		}
		for _, entry := range deck.Main {
			if entry.Count < 1 || entry.Name == "" {
				t.Fatalf("the deck has %+v", entry)
			}
		}
	})
}
