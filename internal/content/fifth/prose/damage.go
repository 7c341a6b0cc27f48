package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// A mention is a phrase such as "7 (2d6) fire damage", and where it stands.
type mention struct {
	parts      fifth.Damages
	start, end int
	// guessed is whether its type is none of the SRD's or one of several, or its dice are garbled.
	guessed bool
}

// quality is a word that may stand beside a type of damage without changing it.
const quality = `(?:(?:non[ -]?)?magic(?:al)?|silver(?:ed)?|adamantine?|mith[ra]+l|cold[ -](?:forged[ -])?iron|enchanted|mundane|physical|weapon|extra|additional|bonus)\b`

// DiceText is the pattern of a formula such as "2d6 + 3".
const DiceText = `\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`

var (
	// The forms are "7 (2d6)", "7 (anything)", "2d6 (7)" and "7".
	amountPattern = words.Pattern(`^(?:(?:\d+ ?)?[(\[] ?(` + DiceText + `) ?(?:[)\]]|$)|(\d+) ?\(([^()]{1,30})\)|` +
		`(?:\d+ ?\( ?)?(` + DiceText + `)\)?(?: ?\((?:avg\.? ?|average |~)?\d+(?: avg\.?)?\))?|(\d+))`)
	kindPattern = words.Pattern(`^[,)]? ?(?:points? )?(?:of )?(?:\(?` + quality + `\)?(?:,| and|/)? ?)*[(\[]?([a-z]+)?[)\]]?(?:,? \(?` + quality + `(?:, ` + quality + `)*\)?)*` +
		`((?:(?:,? or|,? and|,|/) ?[a-z]+)*? ?(?:damage|damge|dmg))?`)
	describedKind = words.Pattern(`^ ((?:[a-z-]+,? ){1,3})(` + strings.Join(fifth.DamageNames.Names, "|") + `) damage`)
	// proficiencyTerm is a companion's bonus, which grows with a player's level.
	proficiencyTerm = words.Pattern(`^ ?(?:plus|\+) ?pb\b`)
	termPattern     = words.Pattern(`[+-]? ?(?:\d*d)?\d+`)
)

// NamedDamage is all the damage that plain text speaks of.
func NamedDamage(text string) (all fifth.Damages) {
	for _, m := range mentions(text) {
		all = append(all, m.parts...)
	}
	return all
}

// mentions finds each amount of damage in plain text.
func mentions(text string) (found []mention) {
	for i := 0; i < len(text); i++ {
		if !startsAnAmount(text, i) {
			continue
		}
		added := found != nil && isBareAddition(text[found[len(found)-1].end:i], text[i:])
		if m, ok := readMention(text, i, added); ok {
			m.guessed = m.guessed || added && m.parts[0].Type == fifth.Untyped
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

var bareAmount = words.Pattern(`^(?:\d+ ?\()?` + DiceText + `\)?(?:$|[.,]| and |(?: [a-z]+){2,5} damage)`)

// isBareAddition reports whether dice with no plain type are added to the damage before them.
func isBareAddition(joint, text string) bool {
	if strings.Trim(joint, " ,") != "plus" {
		return false
	}
	amount := bareAmount().FindString(text[:min(len(text), 80)])
	return amount != "" && !strings.Contains(amount, "ongoing")
}

// startsAnAmount accepts a figure, or a die with no count such as "d4".
func startsAnAmount(text string, i int) bool {
	if text[i] == 'd' && i+1 < len(text) && (i == 0 || text[i-1] == ' ') {
		i++
	}
	return IsDigit(text[i])
}

// IsDigit reports whether a byte is from 0 to 9.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// readMention reads damage at a place in the text. Terse books leave out the
// word "damage" or the type, and both only where damage is expected.
func readMention(text string, start int, expected bool) (mention, bool) {
	rest := text[start:min(len(text), start+120)]
	if words.StartsWithAny(strings.TrimLeft(rest, "0123456789"), " ft", "-", "/", " to ", " minute", " hour") && !strings.Contains(words.Before(rest, " "), "d") {
		return mention{}, false // the usual numbers, refused without the cost of the pattern
	}
	formulas, length, garbled := readAmount(rest)
	if formulas == nil {
		return mention{}, false
	}
	if start > 0 && text[start-1] == '(' {
		length += bracketTail(rest[length:], formulas[0])
	}
	if bonus := proficiencyTerm().FindString(rest[length:]); bonus != "" {
		length, garbled = length+len(bonus), true
	}
	phrase := kindPattern().FindStringSubmatch(rest[length:])
	kind, typed := findDamageType(phrase[1])
	if !typed && formulas[0].Count > 0 {
		// Words that are not known may change the damage, so it is listed as manual too.
		if match := describedKind().FindStringSubmatch(rest[length:]); match != nil && !words.ContainsAny(" "+match[1], " or ", " and ", " plus ", "damage", "ongoing", " ft", " of ", " take") {
			phrase, garbled = []string{match[0], match[2], " damage"}, true
			kind, typed = fifth.DamageNames.Find(match[2])
		}
	}
	unnamed := phrase[1] == "" || phrase[1] == "damage" || phrase[1] == "dmg"
	said := phrase[2] != "" || phrase[1] != "" && unnamed
	m := mention{start: start, end: start + length + len(phrase[0]), guessed: garbled || !typed && !unnamed && said}
	switch rolled := formulas[0].Count > 0; {
	case typed && (rolled || phrase[0][0] != ','):
	case said && (unnamed || rolled || expected) && phrase[1] != "ongoing" && phrase[0][0] != ',':
	case expected && (rolled || length == len(words.Before(rest, ". ", ".", ","))):
		m.end, m.guessed = start+length, garbled
	default:
		return mention{}, false
	}
	second, twice := findDamageType(words.Before(strings.TrimPrefix(phrase[2], " and "), " "))
	m.guessed = m.guessed || len(phrase[2]) > len(" damage") && DamageTypesIn(phrase[2]) != 0 && (!twice || len(formulas) == 1)
	for i, formula := range formulas {
		if i == 1 && twice {
			kind = second // "(2d6 + 2d8) slashing and radiant" names the types in order
		}
		m.parts = append(m.parts, fifth.Damage{Dice: formula, Type: kind})
	}
	m.readPostscript(text[m.end:])
	return m, true
}

var (
	lateDice = words.Pattern(`^ \((` + DiceText + `)\)`)
	lateType = words.Pattern(`^ \(?([a-z]+)\)?`)
)

// readPostscript takes the dice or the type from after the word "damage".
func (m *mention) readPostscript(text string) {
	if first := &m.parts[0]; first.Dice.Count == 0 && strings.HasPrefix(text, " (") {
		if match := lateDice().FindStringSubmatch(text); match != nil && len(ReadDice(match[1])) == 1 {
			first.Dice, m.end = ReadDice(match[1])[0], m.end+len(match[0])
		}
	} else if first.Type == fifth.Untyped {
		if match := lateType().FindStringSubmatch(text); match != nil && DamageTypesIn(match[1]) != 0 {
			first.Type, _ = fifth.DamageNames.Find(match[1])
			m.end += len(match[0])
		}
	} else if word, ok := strings.CutPrefix(text, " and "); ok && DamageTypesIn(words.Before(word, " ", ".")) != 0 {
		m.guessed = true // "cold damage and psychic"
		if last := len(m.parts) - 1; last > 0 {
			m.parts[last].Type, _ = fifth.DamageNames.Find(words.Before(word, " ", ".", ","))
		}
	}
}

// bracketTail is the length of the bracket in "(1) fire", or the average in "(1d6) 3 fire".
func bracketTail(text string, formula dice.Formula) int {
	if strings.HasPrefix(text, ")") {
		return 1
	}
	if average := fmt.Sprintf(" %d ", int(formula.Mean())); formula.Count > 0 && strings.HasPrefix(text, average) {
		return len(average) - 1
	}
	return 0
}

// isLater reports whether the words after an amount have it dealt on other turns.
func isLater(after string) bool {
	clause := words.Before(after[:min(len(after), 80)], " and ", " or ", " plus ", ",", ".", ";", "(", "until")
	return words.ContainsAny(clause, " at the start", " at the end", " at the beginning", " at start", " at end", " each round", " each turn", " per round", " per turn")
}

// isOngoing reports whether they have it dealt later, or more than once.
func isOngoing(after string) bool {
	return isLater(after) || words.StartsWithAny(after, " for every", " for each", " every", " per ", " whenever", " each time", " until")
}

// readAmount reads the figures at the start of some text. If the brackets of
// "7 (2d6)" hold something else, it takes any dice in them, or else the 7.
func readAmount(text string) (formulas []dice.Formula, length int, garbled bool) {
	if average, rest, _ := strings.Cut(text, " "); rest != "" && IsDigit(rest[0]) && strings.Trim(average, "0123456789") == "" && strings.Contains(words.Before(rest, " "), "d") {
		formulas, length, garbled = readAmount(rest) // "7 2d6"
		return formulas, len(average) + 1 + length, garbled
	}
	match := amountPattern().FindStringSubmatch(text)
	switch {
	case match == nil:
		return nil, 0, false
	case match[2] == "":
		return ReadDice(match[1] + match[4] + match[5]), len(match[0]), false
	case DamageTypesIn(match[3]) != 0: // "7 (2d6 fire)"
		at := strings.IndexByte(text, '(') + 1
		formulas, length, garbled = readAmount(text[at:])
		if formulas == nil {
			return ReadDice(match[2]), len(match[2]), false
		}
		return formulas, at + length, garbled
	}
	inside := strings.ReplaceAll(match[3], " plus ", " + ")
	if rolled := DicePattern().FindString(inside); rolled != "" {
		return ReadDice(rolled), len(match[0]), rolled != inside
	}
	if strings.Contains(inside, "+") && strings.Trim(inside, "0123456789+ ") == "" && len(ReadDice(inside)) == 1 {
		formulas = ReadDice(inside) // "4 (1 + 3)"
		return formulas, len(match[0]), formulas[0].Bonus != Number(match[2])
	}
	return ReadDice(match[2]), len(match[0]), inside != match[2]
}

// findDamageType reads a type, even if it is cut short or misspelt.
func findDamageType(word string) (fifth.DamageType, bool) {
	word = strings.TrimSuffix(strings.Replace(word, "acidic", "acid", 1), "damage")
	if kind, ok := fifth.DamageNames.Find(respelt(word)); ok || len(word) < 5 || strings.HasSuffix(word, "ed") {
		return kind, ok
	}
	i := slices.IndexFunc(fifth.DamageNames.Names, func(name string) bool {
		return name[0] == word[0] && len(name) > 5 &&
			(strings.HasPrefix(name, strings.TrimSuffix(word, "e")) || len(word) > 5 && levenshtein.ComputeDistance(name, word) <= len(name)/4)
	})
	return fifth.DamageType(max(i, 0)), i > 0
}

// ReadDice reads a sum such as "2d6 + 1d4 + 3" as one formula for each kind of
// die. It gives nil for anything past the limits of a formula.
func ReadDice(text string) (sum []dice.Formula) {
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
			sum[0].Bonus = max(-MaxFigure, min(sum[0].Bonus+formula.Bonus, MaxFigure))
		}
	}
	return sum
}
