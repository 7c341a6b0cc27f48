package plan

import (
	"slices"
	"testing"

	"houserules/internal/base/grid"
)

func TestPlural(t *testing.T) {
	for one, many := range map[string]string{
		"Orc": "Orcs", "Dire Wolf": "Dire Wolves", "Harpy": "Harpies", "Lich": "Liches", "Merfolk": "Merfolk", "Swarm of Rats": "Swarm of Rats",
	} {
		if got := Plural(one); got != many {
			t.Errorf("%s gives %s, want %s", one, got, many)
		}
	}
}

func TestResizingKeepsWhatFits(t *testing.T) {
	m := Map{Terrain: []string{"~~~~~~", "#"}}
	m.Resize(4, 3)
	m.Paint(grid.Cell{X: 3, Y: 2}, HalfCover)
	if want := []string{"~~~~", "#...", "...+"}; !slices.Equal(m.Terrain, want) {
		t.Errorf("the terrain is %q, want %q", m.Terrain, want)
	}
}

func TestANameThatIsTakenIsNumbered(t *testing.T) {
	taken := []string{"Guards", "Guards 2", "Guards 3", "300"}
	for name, want := range map[string]string{"Orcs 7": "Orcs 7", "Guards": "Guards 4", "Guards 2": "Guards 4", "300": "300 2"} {
		if got := Numbered(name, " ", func(name string) bool { return slices.Contains(taken, name) }); got != want {
			t.Errorf("%s becomes %s, want %s", name, got, want)
		}
	}
}
