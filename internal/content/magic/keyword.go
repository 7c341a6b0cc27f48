package magic

import (
	"slices"
	"strings"
)

// Keywords is a set of keyword abilities.
type Keywords uint16

// The keywords that are understood.
const (
	Flying Keywords = 1 << iota
	FirstStrike
	DoubleStrike
	Vigilance
	Reach
	Deathtouch
	Trample
	Lifelink
	Islandwalk
	Flash
	Haste
	Defender

	AllKeywords = Defender<<1 - 1
)

var keywordNames = []string{
	"flying", "first strike", "double strike", "vigilance", "reach", "deathtouch", "trample", "lifelink", "islandwalk",
	"flash", "haste", "defender",
}

// Has reports whether any of the keywords is in the set.
func (k Keywords) Has(some Keywords) bool { return k&some != 0 }

// Names lists the keywords in lower case.
func (k Keywords) Names() []string {
	names := []string{}
	for i, name := range keywordNames {
		if k.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

func (k Keywords) String() string { return strings.Join(k.Names(), ", ") }

var listSeparators = strings.NewReplacer(", and ", ",", " and ", ",", ";", ",")

// ParseKeywords reads a list such as "flying, trample and menace", and returns
// apart the items that it does not know.
func ParseKeywords(list string) (known Keywords, unknown []string) {
	for item := range strings.SplitSeq(listSeparators.Replace(list), ",") {
		item = strings.TrimSpace(item)
		if i := slices.Index(keywordNames, strings.ToLower(item)); i >= 0 {
			known |= 1 << i
		} else if item != "" {
			unknown = append(unknown, item)
		}
	}
	return known, unknown
}
