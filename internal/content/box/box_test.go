package box

import (
	"slices"
	"strings"
	"testing"

	"houserules/internal/engine/game"
)

var sample = &Box{
	Game: "sample",
	Kinds: []Kind{{Name: "monsters", Most: 3, Fields: []game.Field{
		{Name: "name", Label: "Name", Kind: game.Line},
		{Name: "hp", Label: "Hit points", Kind: game.Number, Min: 1, Max: 99},
		{Name: "move", Label: "Move", Kind: game.Number, Max: 9, Default: "4"},
	}}},
	Cards: Shipped([]byte("monsters:\n  cave_rat: {name: Cave Rat, hp: 2, move: 5, stand_in: all}\n  bat: {name: Bat, hp: 1}\n")),
	Check: func([]Card) error { return nil },
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	for _, file := range []string{
		"monsters:\n  cave_rat: {hp: 3}\n",
		"\ufeffgame: sample\r\nbox:\r\n  monsters:\r\n    Cave Rat:\r\n      hp: '3'\r\n",
		"```yaml\nmonsters:\n\u00a0 cave_rat:\u00a0{hp: 3}\n```\n",
		`{"monsters": {"cave-rat": {"hp": 3}}}`,
		"---\nmonsters: {cave_rat: {hp: 9}}\n---\nmonsters: {cave_rat: {hp: 3}}\n",
	} {
		corrections, err := Read("mine.yaml", []byte(file))
		if err != nil {
			t.Fatal(err)
		}
		kept, err := sample.Keep(corrections)
		if err != nil {
			t.Fatal(err)
		}
		cards, err := sample.Open(func(string) ([]game.Kept, error) { return []game.Kept{kept}, nil }, nil)
		if err != nil || len(cards) != 2 || cards[0].Values["hp"] != "3" || !slices.Equal(cards[0].StandIn, []string{"move"}) {
			t.Errorf("%q gives %v, %v", file, cards, err)
		}
	}
	if rat := sample.Cards()[0]; rat.Values["hp"] != "2" || len(rat.StandIn) != 2 {
		t.Errorf("the shipped card became %v", rat)
	}
}

func TestMistakes(t *testing.T) {
	for file, want := range map[string]string{
		"":                              "no corrections",
		"monsters: [1]":                 "mine.yaml",
		"heroes: {a: {hp: 1}}":          "only monsters",
		"monsters: {cave_rot: {hp: 1}}": "did you mean cave_rat",
		"monsters: {bat: {hp: 100}}":    "Bat, hp",
		"monsters: {bat: {hq: 1}}":      "Bat, hq",
		"monsters: {imp: {name: Imp}}":  "Hit points needs a value",
		strings.Repeat("#", MaxBytes+1): "limit",
		"monsters: {a: {name: A, hp: 1}, b: {name: B, hp: 1}}": "at most 3",
	} {
		corrections, err := Read("mine.yaml", []byte(file))
		if err == nil {
			_, err = sample.Correct(corrections)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}
