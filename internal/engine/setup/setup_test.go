package setup_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"houserules/internal/base/dice"
	"houserules/internal/engine/gametest/toy"
	"houserules/internal/engine/setup"
)

func prepare(text string, changes ...string) (*toy.Rules, error) {
	doc, err := setup.Parse("my.yaml", []byte(text), toy.Find)
	if err != nil {
		return nil, err
	}
	if doc, err = doc.WithAll(changes); err != nil {
		return nil, err
	}
	rules, err := doc.Rules(nil)
	if err != nil {
		return nil, err
	}
	return rules.(*toy.Rules), nil
}

const clean = "game: toy\nrounds: 7\nbuggy: yes\nplayers:\n  - name: Zoë\n    head_start: 2\n    lucky: 1d4+1\n"

var spellings = map[string]string{
	"clean":              clean,
	"JSON":               `{"game":"toy","rounds":7,"buggy":true,"players":[{"name":"Zoë","head_start":2,"lucky":"1d4+1"}]}`,
	"indented JSON":      "{\n\t\"game\": \"toy\",\n\t\"rounds\": \"7\",\n\t\"buggy\": \"on\",\n\t\"players\": [{\"name\": \"Zo\\u00eb\", \"head_start\": 2.0, \"lucky\": \"d4+1\"}]\n}",
	"Windows":            "\xef\xbb\xbf" + strings.ReplaceAll(clean, "\n", "\r\n"),
	"from a chat":        "```yaml\n" + clean + "```\n",
	"tabs":               strings.ReplaceAll(clean, "  ", "\t"),
	"control characters": strings.Replace(clean, "Zoë", `"\eZoë\n"`, 1),
	"from a page":        strings.ReplaceAll(clean, " ", "\u00a0"),
	"capitals":           strings.NewReplacer("game", "Game", "head_start", "Head Start", "yes", "YES").Replace(clean),
	"title and gaps":     "# Friday\n\n---\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
	"a list of one":      "game: toy\nrounds: 7\nbuggy: true\nplayers: {name: Zoë, head_start: '2', lucky: 1d4+1}",
	"an empty option":    clean + "seconds:\n",
}

func TestSpellingsGiveTheSameRules(t *testing.T) {
	want := &toy.Rules{Rounds: 7, Buggy: true}
	want.Players = []toy.Entrant{{Name: "Zoë", HeadStart: 2, Lucky: dice.Formula{Count: 1, Sides: 4, Bonus: 1}}}
	for name, text := range spellings {
		if got, err := prepare(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

var mistakes = map[string]string{
	"":                                "my.yaml: the setup is empty",
	"- toy":                           "my.yaml: a setup is keys with values",
	"rounds: 3":                       "my.yaml: a setup must name its game",
	"\ngame: toys":                    `my.yaml, line 2: there is no game "toys"`,
	"game: toy\nruonds: 3":            `my.yaml, line 2: unknown key "ruonds"; did you mean rounds?`,
	"game: toy\r\n#\r\nrounds: 0":     "my.yaml, line 3: Rounds cannot be “0”: it takes 1 to 100000",
	"game: toy\nrounds: {a: 1}":       "line 2: rounds takes a single value",
	"game: toy\nrounds: 1\nrounds: 2": "my.yaml, line 3:",
	"game: toy\nrounds: 1\nRounds: 2": "line 3: rounds is given twice",
	"game: toy\nseed: -1":             "line 2: seed takes a whole number",
	"game: toy\nplayers: [a, b":       "my.yaml, line 2:",
	"game: toy\n---\ngame: toy":       "line 3 starts a second setup",
	"game: toy\nplayers:\n- name: A\n- nime: B":                `line 4: unknown key "nime"; did you mean name?`,
	"game: toy\nplayers:\n- name: A\n- head_start: 1":          "line 4: a player needs a name",
	"game: toy\nplayers:\n- name: A\n  head_start: 1.5":        `line 4: head_start takes a whole number, not "1.5"`,
	"game: toy\nplayers:\n- name: A\n  lucky: 2x6":             `line 4: "2x6" is not dice`,
	"game: toy\ntitle: caf\xe9":                                "line 2 is in an encoding other than UTF-8",
	"game: toy\ntitle: " + strings.Repeat("[", 100):            "nested deeper than the limit",
	"game: toy\ntitle: " + strings.Repeat("x", setup.MaxBytes): "larger than the limit of 2 MB",
	"game: toy\na: &a [1,1,1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]\n" +
		"d: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]\ne: [*d,*d,*d,*d,*d,*d,*d,*d,*d,*d]": "aliases stand for more than the limit",
}

func TestMistakesNameTheirPlace(t *testing.T) {
	for text, want := range mistakes {
		if _, err := prepare(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestChanges(t *testing.T) {
	rules, err := prepare("game: toy", "length=long", "players[1].head_start=4")
	if err != nil || rules.Rounds != 50 || rules.Players[1] != (toy.Entrant{Name: "South", HeadStart: 4}) {
		t.Errorf("got %+v, %v", rules, err)
	}
	for change, want := range map[string]string{
		"rounds":            "should be KEY=VALUE",
		"round=3":           "did you mean rounds?",
		"rounds=x":          "Rounds cannot be “x”",
		"players[5].name=A": "not a place in a list of 1",
	} {
		if _, err := prepare(clean, change); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "line") {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	for text := range mistakes {
		f.Add(text[:min(len(text), 400)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := setup.Parse("", []byte(text), toy.Find)
		if err != nil {
			return
		}
		rules, err := doc.Rules(nil)
		if err != nil {
			return
		}
		saved, err := json.Marshal(doc)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := prepare(string(saved)); err != nil || !reflect.DeepEqual(again, rules) {
			t.Fatalf("saved as %s, it gives %+v, %v; want %+v", saved, again, err, rules)
		}
	})
}
