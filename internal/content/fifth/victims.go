package fifth

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// Victims are the creatures that an effect can befall. The zero value is all.
type Victims struct {
	Sizes  Set[Size] `json:"sizes,omitzero"`
	Types  []string  `json:"types,omitempty"`
	Except []string  `json:"except,omitempty"` // types
}

// Include reports whether a creature is among the victims.
func (v *Victims) Include(c *Creature) bool {
	return (v.Sizes == 0 || v.Sizes.Has(c.Size)) && (v.Types == nil || slices.Contains(v.Types, c.Type)) && !slices.Contains(v.Except, c.Type)
}

// String is "medium or smaller, not undead", or empty for all creatures.
func (v Victims) String() string {
	var parts []string
	switch names := v.Sizes.Names(); {
	case len(names) > 2 && v.Sizes.Has(Tiny):
		parts = append(parts, names[len(names)-1]+" or smaller")
	case len(names) > 0:
		parts = append(parts, words.List(names, "or"))
	}
	if v.Types != nil {
		parts = append(parts, words.List(v.Types, "or"))
	}
	if v.Except != nil {
		parts = append(parts, "not "+words.List(v.Except, "or"))
	}
	return strings.Join(parts, ", ")
}
