// Package prose understands the sentences of a stat block: attacks, powers,
// multiattacks, traits and spell lists. What it cannot automate it lists as manual.
//
// An attack's figures are found by a tolerant scan. All else is read by a grammar:
// tables of clauses (clauses_*.go), made of phrases (phrases_*.go), that add to a draft.
package prose

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

var typography = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u00ad", "", "\u200b", "", "\u00a0", " ", "\u2009", " ", "\u202f", " ", "\t", " ",
	"−", "-", "–", "-", "‐", "-", "‑", "-", "—", " - ", "’", "'", "‘", "'", "“", `"`, "”", `"`,
	"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "½", "1/2", "¼", "1/4", "⅛", "1/8",
)

var colourCode = words.Pattern(`\x1b\[[\d;]*m`)

// Tidy replaces the typography of books and terminals. Most text has none, and is not copied.
func Tidy(text string) string {
	for i := range len(text) {
		if c := text[i]; c >= 0x80 || c == '\r' || c == '\t' || c == '\x1b' {
			return typography.Replace(width.Fold.String(colourCode().ReplaceAllString(text, "")))
		}
	}
	return text
}

var spellings = strings.NewReplacer(
	"*", "", "_", "", "--or ", " or ", "--", "-", "+ -", "- ", "dc: ", "dc ", "dc1", "dc 1", "dc2", "dc 2", "hit :", "hit:",
	"footradius", "ft radius", "footlong", "ft long", "footwide", "ft wide", "0'+", "0 ft+", "5'+", "5 ft+", " w/", " with ",
	"ft.", "ft", "ft .", "ft", "feet", "ft", "foot", "ft", "0' ", "0 ft ", "5' ", "5 ft ", " 1 mile", " 5280 ft",
	"the following effect. ", "this effect, ", "the following effect: ", "this effect, ",
	"b/p/s", "bludgeoning, piercing and slashing", " tgt", " target", "escaped dc", "escape dc", " vs. ", " against ", "n'st ", "n't ", " with o ", " without ", "0'.", "0 ft.", "5'.", "5 ft.", "0':", "0 ft:", "5':", "5 ft:",
	// What scanning makes of figures.
	"+l", "+1", "+s to hit", "+5 to hit", " lo ft", " 10 ft", " s ft", " 5 ft",
)

// Plain is the form in which prose is read: one line in lower case, with no
// emphasis, and "ft" for feet so that a full stop always ends a sentence.
func Plain(text string) string {
	return inFeet(mendScan(Squeeze(spellings.Replace(strings.ToLower(text)))))
}

// Squeeze puts text on one line, with single spaces.
func Squeeze(text string) string {
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\n") {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// Words yields the runs of letters in lower-case text.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r < 'a' || r > 'z' && r < 0x80 })
}

// MaxFigure bounds every number read, so that rules can multiply them safely.
const MaxFigure = 1_000_000

// Number reads a signed figure, or gives 0.
func Number(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), ",", ""))
	return max(-MaxFigure, min(n, MaxFigure))
}

// NumberAt is the figure that the pattern's first group finds, or 0.
func NumberAt(pattern *regexp.Regexp, text string) int {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return Number(match[1])
	}
	return 0
}

// MaxField is far longer than any field of a real stat block.
const MaxField = 2000

// IsTitle reports whether text has the capitals of a heading.
func IsTitle(text string) bool {
	fields := strings.Fields(text)
	for i, word := range fields {
		small := i > 0 && slices.Contains(smallWords, word)
		if !small && (word[0] >= 'a' && word[0] <= 'z' || i == 0 && word[0] < 'A') {
			return false
		}
	}
	return len(fields) > 0 && len(fields) <= 7
}

// Field is the plain form of a field in any format.
func Field(text string) string {
	if text == "" {
		return "" // as most are
	}
	return Plain(Printed(Tidy(text)))
}

// DamageTypesIn is the types of damage that plain text names.
func DamageTypesIn(text string) fifth.DamageTypes { return membersIn(text, fifth.DamageNames) }

// ConditionsIn is the conditions that plain text names.
func ConditionsIn(text string) fifth.Conditions { return membersIn(text, fifth.ConditionNames) }

func membersIn[T ~uint8](text string, v fifth.Vocabulary[T]) (set fifth.Set[T]) {
	for word := range Words(text) {
		if value, ok := v.Find(word); ok {
			set = set.With(value)
		}
	}
	return set
}

// smallWords keep their lower case in a title.
var smallWords = strings.Fields("a an and at by for from in into of on or the to with")

// FindStat reads an ability's name or its first three letters.
func FindStat(word string) (fifth.Stat, bool) {
	for ability, name := range fifth.StatNames.Names {
		if word == name || word == name[:3] {
			return fifth.Stat(ability), true
		}
	}
	return 0, false
}

// CreatureTypes are the SRD's types of creature.
var CreatureTypes = fifth.CreatureTypes[:slices.Index(fifth.CreatureTypes, "swarm")]
