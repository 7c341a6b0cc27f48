package fifth

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"houserules/internal/dice"
	"houserules/internal/words"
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

var units = strings.NewReplacer(
	"*", "", "_", "", "--or ", " or ", "--", "-", "ft.", "ft", "ft .", "ft", "feet", "ft", "foot", "ft", "0' ", "0 ft ", "5' ", "5 ft ",
)

// plain is the form in which prose is read: one line in lower case, with no
// emphasis, and "ft" for feet so that a full stop always ends a sentence.
func plain(text string) string {
	return mendDice(squeeze(units.Replace(strings.ToLower(text))))
}

// mendDice repairs what scanning does to dice in brackets: "(3d1o + 8)",
// "(1 d6)" and "(ld8)".
func mendDice(text string) string {
	if !containsAny(text, " d4", " d6", " d8", " d1", "d1o", "(l", "dl", "d 1", "d 4", "d 6", "d 8") {
		return text
	}
	return scannedDice().ReplaceAllStringFunc(text, scanningSlips.Replace)
}

var (
	scannedDice   = words.Pattern(`\([\dl][\dlo]? ?d ?(?:\d[\do]?|l[\do])`)
	scanningSlips = strings.NewReplacer("l", "1", "o", "0", " ", "")
)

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
	return indexAny(text, phrases...) < len(text)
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
	n, _ := strconv.Atoi(strings.ReplaceAll(text, " ", ""))
	return max(-maxFigure, min(n, maxFigure))
}

// numberAt is the figure that the pattern's first group finds, or 0.
func numberAt(pattern *regexp.Regexp, text string) int {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return number(match[1])
	}
	return 0
}

// A mention is a phrase such as "7 (2d6) fire damage", and where it stands.
type mention struct {
	parts      []Damage
	start, end int
	oddType    string // a word in place of the type that is none of the SRD's
}

const diceText = `\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`

var (
	amountPattern = words.Pattern(`^(?:(?:\d+ ?)?[(\[] ?(` + diceText + `) ?[)\]]?|(` + diceText + `)\)?(?: \(\d+\))?|(\d+)(?: \(\d+\))?)` +
		` ?(?:points of )?(?:(?:non)?magical |extra |additional )?([a-z]+)?((?:(?:,? or|,? and|,|/) ?[a-z]+)*? ?damage|\b)`)
	termPattern = words.Pattern(`[+-]? ?(?:\d*d)?\d+`)
)

// mentions finds each amount of damage in plain text.
func mentions(text string) (found []mention) {
	for i := 0; i < len(text); i++ {
		if !startsAnAmount(text, i) {
			continue
		}
		if m, ok := readMention(text, i); ok {
			found = append(found, m)
			i = m.end - 1
			continue
		}
		for i < len(text) && text[i] != ' ' {
			i++
		}
	}
	return found
}

// startsAnAmount accepts a figure, or a die with no count such as "d4".
func startsAnAmount(text string, i int) bool {
	if text[i] == 'd' && i+1 < len(text) && (i == 0 || text[i-1] == ' ') {
		i++
	}
	return '0' <= text[i] && text[i] <= '9'
}

func readMention(text string, start int) (mention, bool) {
	rest := text[start:min(len(text), start+120)]
	if startsWithAny(strings.TrimLeft(rest, "0123456789"), " ft", "-", "/", " to ", " minute", " hour") && !strings.Contains(before(rest, " "), "d") {
		return mention{}, false // the usual numbers, refused without the cost of the pattern
	}
	match := amountPattern().FindStringSubmatch(rest)
	if match == nil {
		return mention{}, false
	}
	m := mention{start: start, end: start + len(match[0])}
	kind, typed := damageTypes.find(match[4])
	// Terse books leave out the word "damage", and some leave out the type.
	said := strings.HasSuffix(match[0], "damage")
	if !typed && (!said || match[3] != "" && match[4] != "" && match[4] != "damage") {
		return mention{}, false
	}
	if !typed && match[4] != "damage" {
		m.oddType = match[4]
	}
	formulas := readDice(match[1] + match[2] + match[3])
	for _, formula := range formulas {
		m.parts = append(m.parts, Damage{formula, kind})
	}
	return m, formulas != nil && m.oddType != "ongoing"
}

// readDice reads a sum such as "2d6 + 1d4 + 3" as one formula for each kind of
// die. It gives nil for anything past the limits of a formula.
func readDice(text string) (sum []dice.Formula) {
	if formula, err := dice.ParseFormula(text); err == nil {
		return []dice.Formula{formula}
	}
	for _, term := range termPattern().FindAllString(text, -1) {
		formula, err := dice.ParseFormula(strings.TrimPrefix(strings.ReplaceAll(term, " ", ""), "+"))
		switch {
		case err != nil:
			return nil
		case formula.Count > 0 || sum == nil:
			sum = append(sum, formula)
		default:
			sum[0].Bonus = max(-maxFigure, min(sum[0].Bonus+formula.Bonus, maxFigure))
		}
	}
	return sum
}

// stockWords are all that it takes to say what an Effect can hold. Prose with
// any other word does something more, and is listed as manual too.
var stockWords = func() map[string]bool {
	stock := map[string]bool{}
	for _, names := range [][]string{abilities.names, damageTypes.names, shapes.names, strings.Fields(`
		a an the its it itself s that this of on in at to for from by with and or as is be are has can if
		target targets creature creatures each one any all within ft range see area radius long wide point
		must make makes succeed succeeds fails failed failure success successful saving throw save dc d
		take takes taking taken damage half much plus only condition conditions become becomes knocked
		fall falls until end ends start next turn turns minute minutes hour hours round rounds repeat repeats
		ending effect exhales breathes spits gas breath emanation originating centered magically magical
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
