package plan

import (
	"slices"
	"testing"

	"houserules/internal/grid"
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
