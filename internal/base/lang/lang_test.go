package lang

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/games/crawl"
)

func spanish() Language { return Match("es") }

var verbs = regexp.MustCompile(`%([-+# 0-9.*]*)(?:\[(\d+)\])?([a-zA-Z%])`)

// TestSpanishIsComplete prints what is missing as lines to fill in and add to the file.
func TestSpanishIsComplete(t *testing.T) {
	shell := []string{"../../engine", "../../ui", "../../pages", "../../app/web", "../../app/site", "../../storage/browser", "../../content/box", "../../content/library"}
	all := parse(t, append(shell, "../../games/crawl")...)
	have := spanish().messages()
	for file, wanted := range map[string][]string{
		"es/shell.json": all.messagesIn(shell...),
		"es/crawl.json": append(all.messagesIn("../../games/crawl"), crawlNames()...),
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
	for _, c := range crawl.Box().Cards() {
		names = append(names, c.Name(), c.Values["class"])
	}
	for _, option := range crawl.Game.Options {
		for _, choice := range option.Choices {
			names = append(names, choice.Title())
		}
	}
	return names
}

// uses lists how a format writes each of its values, in the order of the values.
func uses(format string) (all []string) {
	place := 0
	for _, verb := range verbs.FindAllStringSubmatch(strings.ReplaceAll(format, "%%", ""), -1) {
		if place++; verb[2] != "" {
			place, _ = strconv.Atoi(verb[2])
		}
		all = append(all, fmt.Sprint(place, verb[1], verb[3]))
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func TestTranslationsKeepTheirValues(t *testing.T) {
	for key, wording := range spanish().messages() {
		if want, got := uses(key), uses(wording); !slices.Equal(got, want) {
			t.Errorf("%q has %v, but %q has %v", key, want, wording, got)
		}
	}
}

func TestATranslationMayReorderItsValues(t *testing.T) {
	if got := game.T("%s leaves %s behind.", "Lidda", "Daga").Render(spanish().Printer()); got != "Daga se queda atrás: Lidda no tiene sitio." {
		t.Errorf("got %q", got)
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
