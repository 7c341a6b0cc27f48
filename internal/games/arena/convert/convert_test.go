package convert

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func run(input string, args ...string) string {
	var out strings.Builder
	root := &cobra.Command{SilenceUsage: true}
	root.AddCommand(Commands()...)
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&out)
	_ = root.Execute() // it prints the error
	return out.String()
}

const cards = `[{"name":"<b>Ox</b>","type_line":"Creature","oracle_text":"First strike","power":"2","toughness":"3"},
	{"name":"Blob","type_line":"Creature","power":"*","toughness":"*"}]`

func TestCommands(t *testing.T) {
	for args, want := range map[string]string{
		"cards - --name ox --json": `"automated":true,"creature":{"size":"large","squares":2,"ac":10,"hit_dice":"3d6","attack_bonus":2,"damage":"1d4+2",` +
			`"actions":1,"fortitude":1,"keywords":["first strike"]}`,
		"cards -":                            `No stat block: its power is "*"`,
		"cards - --name blab":                "did you mean Blob",
		"cards --body 0/1 --keywords Flying": "medium; AC 9; No attack; 1d3 hp; flying",
		"cards --body 3":                     "such as 2/3",
		"cards":                              "Wholly automated: 11 of 11.",
		"characters -":                       "holds no character",
	} {
		if got := run(cards, strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("%s prints %q, want %q", args, got, want)
		}
	}
}

func TestADeckToPrint(t *testing.T) {
	deck, page := filepath.Join(t.TempDir(), "deck.txt"), filepath.Join(t.TempDir(), "print.html")
	if err := os.WriteFile(deck, []byte("3 <b>Ox</b>\n1 Nonesuch"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := run(cards, "cards", "-", "--deck", deck, "--html", page); !strings.Contains(got, "3 × <b>Ox") || !strings.Contains(got, "not in the card files: Nonesuch") {
		t.Errorf("it prints %q", got)
	}
	html, _ := os.ReadFile(page) // a failure shows as an empty page
	if got := string(html); !strings.Contains(got, "&lt;b&gt;Ox") || !strings.Contains(got, `width="2in"`) || strings.Contains(got, "Blob") {
		t.Errorf("the page is %s", got)
	}
}
