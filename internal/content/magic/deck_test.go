package magic

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"houserules/internal/testenv"
)

var deckFiles = map[string]string{
	"Arena":      "About\nName Mine\n\nCompanion\n1 Owl (ABC) 1\n\nDeck\n3 Éowyn, the Fair (ABC) 18\n2 Up // Down (AB2) 7a\n1 Éowyn, the Fair (XYZ) 9\n\nSideboard\n1 Owl (ABC) 1\n",
	"MTGO":       "\n4 Éowyn, the Fair\n2 Up // Down\n\n1 Owl\n",
	"typed":      "// my deck\n4x Éowyn, the Fair\n\n\n2 x Up // Down  \nSB: 1 Owl",
	"Moxfield":   "4 Éowyn, the Fair (PLST) CMR-162 *F*\n2 Up // Down (SLD) 820★ *E* #fun\nSIDEBOARD:\n1 Owl",
	"MTGO .dek":  `<?xml version="1.0" encoding="utf-16"?><Deck><Cards Quantity="4" Sideboard="false" Name="Éowyn, the Fair"/><Cards Quantity="2" Name="Up // Down"/><Cards Quantity="1" Sideboard="true" Name="Owl"/></Deck>`,
	"Cockatrice": `<cockatrice_deck><zone name="main"><card number="4" name="Éowyn, the Fair"/><card number="2" name="Up // Down"/></zone><zone name="side"><card number="1" name="Owl"/></zone><zone name="tokens"><card number="1" name="Cub"/></zone></cockatrice_deck>`,
	"CSV":        "\"sep=,\"\nTrade Quantity,Quantity,Card Name,Board\n9,3,\"Éowyn, the Fair\",\n9,2,Up // Down,main\n9,1,\"Éowyn, the Fair\",\n0,1,Owl,Sideboard\n",
	"semicolons": "My cards\n\nNAME;COUNT;BOARD\nÉowyn, the Fair;4;\n;;\nUp // Down;2;\nOwl;1;side\n",
}

func TestEveryFormatAndEncodingGivesTheSameDeck(t *testing.T) {
	for name, text := range deckFiles {
		for _, data := range encodings(text) {
			deck, problems, err := ReadDeck("Mine.txt", data)
			if got := fmt.Sprint(deck, problems, err); got != "{Mine [{4 Éowyn, the Fair} {2 Up // Down}] [{1 Owl}]} [] <nil>" {
				t.Errorf("%s gives %s", name, got)
			}
		}
	}
}

func TestBadDecksSayWhy(t *testing.T) {
	deck, problems, _ := ReadDeck("f", []byte("4 Owl\nBear\n999999999 Cat\n1 eowyn’s HORSE"))
	if got := fmt.Sprint(problems); !strings.Contains(got, `line 2: "Bear"`) || !strings.Contains(got, `line 3: "999999999"`) {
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
