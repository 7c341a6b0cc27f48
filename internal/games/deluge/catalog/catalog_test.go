package catalog

import "testing"

func TestTheBasicDice(t *testing.T) {
	var counts [Other][MaxHealth]int
	specials := map[Icon]bool{}
	for _, u := range Units() {
		if err := u.Check(); err != nil || len(u.Faces) != map[bool]int{false: 6, true: 10}[u.Health == MaxHealth] {
			t.Errorf("%s has %d faces (%v)", u.Name, len(u.Faces), err)
		}
		counts[u.Species][u.Health-1]++
		for _, face := range u.Faces {
			if face.Icon.Special() {
				specials[face.Icon] = face.Icon.Blank()
			}
		}
	}
	for species, sizes := range counts {
		if sizes != [MaxHealth]int{5, 5, 5, 5} {
			t.Errorf("%s have %v dice of each size", Species(species), sizes)
		}
	}
	blanks := 0
	for _, blank := range specials {
		if blank {
			blanks++
		}
	}
	if len(specials) != 60 || blanks != 30 || len(Terrains()) != 24 || len(Dragons()) != 10 {
		t.Errorf("there are %d special icons, %d of them blank, %d terrains and %d dragons", len(specials), blanks, len(Terrains()), len(Dragons()))
	}
}

func TestParseFace(t *testing.T) {
	for text, want := range map[string]Face{"melee 2": {Melee, 2}, " 4 Wild Growth": {WildGrowth, 4}, "ID 3": {ID, 3}, "wild_growth 1": {WildGrowth, 1}} {
		if got, err := ParseFace(text); got != want || err != nil {
			t.Errorf("%q is %v (%v)", text, got, err)
		}
	}
	for _, text := range []string{"", "melee", "2", "melee 0", "melee 99", "mellee 2", "melee 2 3"} {
		if got, err := ParseFace(text); err == nil {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestASealedBox(t *testing.T) {
	for number := range 50 {
		box, health := Open(number), map[Species]int{}
		for _, u := range box.Units {
			health[u.Species] += u.Health
		}
		if len(health) != 2 || health[box.Units[0].Species] != 30 || len(box.Units) != 32 || len(box.Terrains) != Brought {
			t.Errorf("box %d holds %v", number, health)
		}
	}
}
