package lang

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/internal/game"
	"houserules/internal/games/crawl"
)

func spanish() Language { return Match("es") }

var verbs = regexp.MustCompile(`%(\[\d+\])?[-+# 0-9.*]*[a-zA-Z%]`)

// TestSpanishIsComplete prints what is missing as lines to fill in and add to the file.
func TestSpanishIsComplete(t *testing.T) {
	shell := []string{"../game", "../table", "../web", "../content/box", "../lab", "../library", "../shelf", "../sim"}
	all := parse(t, append(shell, "../games/crawl")...)
	have := spanish().messages()
	for file, wanted := range map[string][]string{
		"es/shell.json": all.messagesIn(shell...),
		"es/crawl.json": append(all.messagesIn("../games/crawl"), crawlNames()...),
	} {
		if len(wanted) < 100 {
			t.Errorf("only %d messages were found for %s", len(wanted), file)
		}
		var missing []string
		for _, key := range slices.Compact(slices.Sorted(slices.Values(wanted))) {
			if have[key] == "" && strings.ContainsAny(strings.ToLower(verbs.ReplaceAllString(key, "")), "abcdefghijklmnopqrstuvwxyz") {
				quoted, _ := json.Marshal(key)
				missing = append(missing, fmt.Sprintf(`  %s: "",`, quoted))
			}
		}
		if len(missing) > 0 {
			t.Errorf("%s lacks %d messages:\n%s", file, len(missing), strings.Join(missing, "\n"))
		}
	}
}

// crawlNames are the messages that are data rather than source.
func crawlNames() (names []string) {
	for _, c := range crawl.Box().Cards {
		names = append(names, c.Name(), c.Values["class"])
	}
	for _, option := range crawl.Game.Options {
		for _, choice := range option.Choices {
			names = append(names, choice.Title())
		}
	}
	return names
}

func TestTranslationsKeepTheirValues(t *testing.T) {
	messages := spanish().messages()
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if want, got := verbs.FindAllString(key, -1), verbs.FindAllString(messages[key], -1); !slices.Equal(got, want) {
			t.Errorf("%q has %v, but %q has %v", key, want, messages[key], got)
		}
	}
}

func TestMatch(t *testing.T) {
	for wishes, want := range map[[2]string]string{
		{"", ""}: "en", {"", "es-MX,es;q=0.9,en;q=0.8"}: "es", {"", "de,en;q=0.5,es;q=0.1"}: "en", {"", "fr"}: "en",
		{"en", "es"}: "en", {"es", "en-GB"}: "es", {"<nonsense>", "es"}: "es",
	} {
		if got := Match(wishes[:]...).Code; got != want {
			t.Errorf("%q gives %s, want %s", wishes, got, want)
		}
	}
}

func TestNamesAreTranslatedInsideMessages(t *testing.T) {
	text := game.T("%s attacks %s.", game.T("%s %d", game.Name("Goblin"), 2), game.Name("100% Brann"))
	for code, want := range map[string]string{"es": "Trasgo 2 ataca a 100% Brann.", "en": "Goblin 2 attacks 100% Brann."} {
		if got := text.Render(Match(code).Printer()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
