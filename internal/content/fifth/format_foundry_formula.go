package fifth

import (
	"strconv"
	"strings"

	"houserules/internal/dice"
	"houserules/internal/words"
)

var (
	sumPattern     = words.Pattern(`^[\dd+-]*$`)
	flavourPattern = words.Pattern(`\[[^\]]*\]`)
	signs          = strings.NewReplacer("++", "+", "+-", "-", "--", "+")
)

// sum works out one of Foundry's formulas, such as "1d6 + @mod", given the
// names and values that only it may use. One that is more than a sum of known
// terms is read as far as it goes, and noted for the referee.
func (a *actor) sum(formula string, own ...string) []dice.Formula {
	values := append([]string{"@prof", strconv.Itoa(a.proficiency), "@attributes.prof", strconv.Itoa(a.proficiency), " ", ""}, own...)
	for ability := range Charisma + 1 {
		values = append(values, "@abilities."+ability.String()[:3]+".mod", strconv.Itoa(a.scores.Modifier(ability)))
	}
	text := signs.Replace(flavourPattern().ReplaceAllString(strings.NewReplacer(values...).Replace(formula), ""))
	if !sumPattern().MatchString(text) {
		a.unread = append(a.unread, formula)
	}
	return readDice(text)
}

// total is the sum of a formula that should have no dice.
func (a *actor) total(formula string, own ...string) (total int) {
	for _, term := range a.sum(formula, own...) {
		if total += term.Bonus; term.Count > 0 {
			a.unread = append(a.unread, formula)
		}
	}
	return total
}
