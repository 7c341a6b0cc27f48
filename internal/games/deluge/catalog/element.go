package catalog

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// Elements is a set of elements, or a single one.
type Elements uint8

// The elements. Ivory is magic of no element.
const (
	Air Elements = 1 << iota
	Death
	Earth
	Fire
	Water
	Ivory

	Elemental = Air | Death | Earth | Fire | Water | Ivory
)

var elementNames = [...]string{"air", "death", "earth", "fire", "water", "ivory"}

// First is the lowest element of a set, alone.
func (e Elements) First() Elements { return e & -e }

// Index numbers a single element from 0.
func (e Elements) Index() int { return bits.TrailingZeros8(uint8(e)) }

// Names lists the elements of the set.
func (e Elements) Names() (names []string) {
	for ; e != 0; e &= e - 1 {
		names = append(names, elementNames[e.Index()])
	}
	return names
}

func (e Elements) String() string { return strings.Join(e.Names(), " ") }

// MarshalText writes the names with spaces between.
func (e Elements) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (e *Elements) UnmarshalText(text []byte) error {
	*e = 0
	for name := range strings.FieldsSeq(string(text)) {
		i, err := lookUp("element", name, elementNames[:])
		if err != nil {
			return err
		}
		*e |= 1 << i
	}
	return nil
}

// A Species is a people of unit dice.
type Species uint8

// The twelve basic species, then Other for an added die that is of none of them.
const (
	Treefolk Species = iota
	Firewalkers
	Amazons
	CoralElves
	Dwarves
	Feral
	Frostwings
	Goblins
	LavaElves
	Scalders
	SwampStalkers
	Undead
	Other

	AllSpecies = Other + 1
)

var speciesNames = [AllSpecies]string{
	"Treefolk", "Firewalkers", "Amazons", "Coral Elves", "Dwarves", "Feral", "Frostwings", "Goblins", "Lava Elves", "Scalders",
	"Swamp Stalkers", "Undead", "Other",
}

var speciesElements = [AllSpecies]Elements{
	Treefolk: Water | Earth, Firewalkers: Air | Fire, CoralElves: Air | Water, Dwarves: Fire | Earth, Feral: Air | Earth,
	Frostwings: Death | Air, Goblins: Death | Earth, LavaElves: Death | Fire, Scalders: Water | Fire, SwampStalkers: Death | Water,
	Undead: Death,
}

// Elements are those of every unit of the species: none for Amazons.
func (s Species) Elements() Elements { return speciesElements[s] }

func (s Species) String() string { return speciesNames[s] }

// ID is the species' name in files and options.
func (s Species) ID() string { return Slug(s.String()) }

// MarshalText writes the ID.
func (s Species) MarshalText() ([]byte, error) { return []byte(s.ID()), nil }

// UnmarshalText reads a name or an ID.
func (s *Species) UnmarshalText(text []byte) error {
	i, err := lookUp("species", string(text), speciesNames[:])
	*s = Species(i)
	return err
}

// Slug is a name as one word in lower case.
func Slug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "_") }

// lookUp finds a name, forgiving case and punctuation.
func lookUp(kind, name string, names []string) (int, error) {
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	folded := words.Fold(name)
	if i := slices.IndexFunc(names, func(n string) bool { return words.Fold(n) == folded }); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("there is no %s %.40q%s", kind, name, words.Suggest(name, names))
}
