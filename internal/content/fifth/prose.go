package fifth

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var typography = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u00ad", "", "\u200b", "", "\u00a0", " ", "\u2009", " ", "\u202f", " ", "\t", " ",
	"−", "-", "–", "-", "‐", "-", "‑", "-", "—", " - ", "’", "'", "‘", "'", "“", `"`, "”", `"`,
	"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "½", "1/2", "¼", "1/4", "⅛", "1/8",
)

// tidy replaces the typography of books. Most text has none, and is not copied.
func tidy(text string) string {
	for i := range len(text) {
		if c := text[i]; c >= 0x80 || c == '\r' || c == '\t' {
			return typography.Replace(text)
		}
	}
	return text
}

var spellings = strings.NewReplacer(
	"*", "", "_", "", "--or ", " or ", "--", "-", "+ -", "- ", "dc: ", "dc ", "hit :", "hit:",
	"ft.", "ft", "ft .", "ft", "feet", "ft", "foot", "ft", "0' ", "0 ft ", "5' ", "5 ft ", " 1 mile", " 5280 ft",
	"the following effect. ", "this effect, ", "the following effect: ", "this effect, ",
	// What scanning makes of figures.
	"+l", "+1", "+s to hit", "+5 to hit", " lo ft", " 10 ft", " s ft", " 5 ft",
)

// plain is the form in which prose is read: one line in lower case, with no
// emphasis, and "ft" for feet so that a full stop always ends a sentence.
func plain(text string) string {
	return inFeet(mendScan(squeeze(spellings.Replace(strings.ToLower(text)))))
}

func squeeze(text string) string {
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\n") {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// wordsOf yields the runs of letters in lower-case text.
func wordsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r < 'a' || r > 'z' && r < 0x80 })
}

func containsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// indexAny is where the earliest of the phrases starts, or the text's length.
func indexAny(text string, phrases ...string) int {
	first := len(text)
	for _, phrase := range phrases {
		if i := strings.Index(text, phrase); i >= 0 {
			first = min(first, i)
		}
	}
	return first
}

func before(text string, phrases ...string) string { return text[:indexAny(text, phrases...)] }

func startsWithAny(text string, phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.HasPrefix(text, phrase) {
			return true
		}
	}
	return false
}

// maxFigure bounds every number read, so that rules can multiply them safely.
const maxFigure = 1_000_000

// number reads a signed figure, or gives 0.
func number(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), ",", ""))
	return max(-maxFigure, min(n, maxFigure))
}

// numberAt is the figure that the pattern's first group finds, or 0.
func numberAt(pattern *regexp.Regexp, text string) int {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return number(match[1])
	}
	return 0
}

// stockWords are all that it takes to say what an Effect can hold. Prose with
// any other word does something more, and is listed as manual too.
var stockWords = func() map[string]bool {
	stock := map[string]bool{}
	for _, names := range [][]string{abilities.names, damageTypes.names, shapes.names, strings.Fields(`
		a an the its it itself s that this of on in at to for from by with and or as is be are has can if
		target targets creature creatures each one any all within ft range see area radius long wide point
		must make makes succeed succeeds fails failed failure success successful saving throw save dc d
		str dex con int wis cha
		take takes taking taken damage half much plus only condition conditions become becomes knocked
		fall falls gains hit until end ends start next turn turns minute minutes hour hours round rounds repeat repeats
		ending effect subjected exhales breathes spits gas breath emanation originating centered magically magical
		frost icy blast air hail fiery poisonous beats wings
		choice aware against also melee ranged attack used two hands when wielded both thrown`)} {
		for _, name := range names {
			stock[name] = true
		}
	}
	return stock
}()

// isPartOf reports whether a word could stand for a name, as "wolf" for a werewolf.
func isPartOf(name, word string) bool { return len(word) > 2 && strings.Contains(name, word) }

// saysNoMore reports whether plain text is only stock words, words of the
// creature's name, and conditions that were understood.
func saysNoMore(text, self string, understood Conditions) bool {
	for word := range wordsOf(text) {
		if condition, ok := conditions.find(word); ok {
			if !understood.Has(condition) {
				return false
			}
		} else if !stockWords[word] && !isPartOf(self, word) {
			return false
		}
	}
	return true
}
