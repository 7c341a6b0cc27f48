// Package icon finds a picture for a thing by its name. The pictures are Game
// Icons, and the pairings are model-chosen.
//
// A table is a file NAME.icons with lines such as "orc-head: orc, half orc".
// Running go generate copies in every icon that any table names.
package icon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/words"
	thirdparty "houserules/third_party"
)

// A Name is an icon's name in Game Icons.
type Name string

// A Table pairs icons with words. Its first line that fits a name wins.
type Table struct {
	icons   []Name
	phrases map[string]int // the first line of each
}

const longestPhrase = 3 // words

var (
	//go:embed creatures.icons
	creatures string
	//go:embed conditions.icons
	conditions string
	//go:embed things.icons
	things string
)

// The tables that games share.
var (
	Creatures  = Read(creatures)
	Conditions = Read(conditions)
	Things     = Read(things)
)

// Read reads tables as one, the earlier taking precedence.
func Read(tables ...string) *Table {
	t := &Table{phrases: map[string]int{}}
	for line := range strings.Lines(strings.Join(tables, "\n")) {
		name, phrases, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		for phrase := range strings.SplitSeq(phrases, ",") {
			if phrase = words.Fold(phrase); t.phrases[phrase] == 0 {
				t.phrases[phrase] = len(t.icons) + 1
			}
		}
		t.icons = append(t.icons, Name(name))
	}
	return t
}

// Icons lists those that the table names.
func (t *Table) Icons() []Name { return slices.Clone(t.icons) }

// Of is the icon for the first of some names that the table has a word for, or else empty.
func (t *Table) Of(names ...string) Name {
	for _, name := range names {
		if line := t.firstLine(strings.Fields(words.Fold(name))); line > 0 {
			return t.icons[line-1]
		}
	}
	return ""
}

func (t *Table) firstLine(parts []string) (first int) {
	for from := range parts {
		for to := from + 1; to <= min(from+longestPhrase, len(parts)); to++ {
			phrase := strings.Join(parts[from:to], " ")
			for _, line := range []int{t.phrases[phrase], t.phrases[strings.TrimSuffix(phrase, "s")]} {
				if line > 0 && (first == 0 || line < first) {
					first = line
				}
			}
		}
	}
	return first
}

// Creature goes by a creature's name, and failing that by its class or type.
func Creature(names ...string) Name { return Creatures.Of(append(names, "humanoid")...) }

// Condition is the icon of a condition or a lasting effect.
func Condition(name string) Name { return Conditions.Of(name, "effect") }

// URL is where a page finds the icon's shape.
func (n Name) URL() string { return "/icons/" + string(n) + "#i" }

// Box is the side of the square that every shape is drawn in.
const Box = 512

// Path is that shape, or empty if no table names the icon.
func (n Name) Path() string { return paths()[n] }

var paths = sync.OnceValue(func() map[Name]string {
	all := map[Name]string{}
	for line := range strings.Lines(thirdparty.Icons) {
		name, path, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[Name(name)] = path
	}
	return all
})
