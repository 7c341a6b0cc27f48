package web

import (
	"fmt"
	"testing"

	"houserules/internal/base/dice"
	"houserules/internal/engine/table"
)

func TestWhichRollsAreAskedAndWithWhatKeys(t *testing.T) {
	d4, red := table.Ask{Count: 1, Sides: 4}, table.Ask{Count: 1, Sides: 3, Die: &dice.Die{Faces: []string{"miss", "hit", "hit"}}}
	for name, c := range map[string]struct {
		asks []table.Ask
		now  int
		keys string
	}{
		"one roll at a time":     {[]table.Ask{d4, d4, red}, 1, "[1 2 3 4]"},
		"a total":                {[]table.Ask{{Count: 2, Sides: 3, Total: true}}, 1, "[2 3 4 5 6]"},
		"die by die":             {[]table.Ask{{Count: 2, Sides: 3}}, 1, "[1 2 3]"},
		"too many for a keypad":  {[]table.Ask{{Count: 8, Sides: 6, Total: true}}, 1, "[]"},
		"a handful with symbols": {[]table.Ask{red, red, d4}, 2, "[]"},
	} {
		now := nextThrow(c.asks)
		if keys := fmt.Sprint(keysFor(now)); len(now) != c.now || keys != c.keys {
			t.Errorf("%s: %d rolls with the keys %s", name, len(now), keys)
		}
	}
	if faces := distinctFaces(red); len(faces) != 2 || faces[1].Label != "hit" || faces[1].Value != 2 {
		t.Errorf("the faces to pick from are %v", faces)
	}
}
