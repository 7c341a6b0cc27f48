package prose

import (
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

const feet = `(\d+(?:,\d{3})?)`

var (
	reachPattern = words.Pattern(`reach(?::| of)? ?` + feet)
	rangePattern = words.Pattern(`ranged?(?::| of)? ?\(?` + feet + `(?: ?(?:ft|'))?(?: ?[/\\-] ?` + feet + `)?`)
	// Some books give the distance with no word before it.
	distancePattern = words.Pattern(feet + `(?:(?: ?(?:ft|'))? ?/ ?` + feet + `|[ -]?(?:ft|'))`)
)

// standInRange is for a ranged attack that gives none.
const standInRange = 30

// trailingWords name the distance before them: "10 ft reach 1 target" does not reach 1 ft.
var trailingWords = strings.NewReplacer("ft reach", "ft", "ft range,", "ft,")

// readDistances reports whether the aim says how far the attack carries.
func readDistances(a *fifth.Aim, aim string) (said bool) {
	aim = trailingWords.Replace(aim)
	kind := words.Before(aim, "+", " range ")
	melee, ranged := strings.Contains(aim, "melee"), strings.Contains(aim, "ranged") || strings.Contains(kind, "range")
	reach, span := reachPattern().FindStringSubmatch(aim), rangePattern().FindStringSubmatch(aim)
	switch {
	case ranged && !melee && span == nil:
		reach, span = nil, distancePattern().FindStringSubmatch(aim)
	case melee && !ranged && reach == nil && span != nil && span[2] == "":
		reach, span = span, nil
	case melee && ranged && (reach == nil && span != nil && span[2] == "" && Number(span[1]) <= longestReach || span == nil && reach != nil && Number(reach[1]) > longestReach):
		reach, span = unnamedDistances(strings.ReplaceAll(aim, "reach ", ""), nil, false, ranged) // one word for both, or the wrong one
	case melee && reach == nil && span != nil:
		reach, _ = unnamedDistances(strings.Replace(aim, span[0], "", 1), nil, melee, false)
	case span == nil && (reach == nil || ranged || strings.Contains(aim, "/")):
		reach, span = unnamedDistances(aim, reach, melee, ranged)
	}
	if span != nil {
		a.Range = Number(span[1])
		a.LongRange = max(a.Range, Number(span[2]))
	}
	switch {
	case reach != nil:
		a.Reach = Number(reach[1])
	case melee && (ranged || span == nil || span[2] == "") || span == nil && !ranged: // two ranges outweigh a label of melee
		a.Reach = 5
	}
	if ranged && !melee && span == nil {
		a.Range, a.LongRange = standInRange, standInRange
	}
	if span != nil {
		return ranged || !melee || reach != nil || span[2] != "" // or else its label and its distance disagree
	}
	return !ranged && (melee || reach != nil)
}

// borrowDistances gives a common weapon those that its text leaves out.
func (r *Reading) borrowDistances(name string) {
	weapon, ok := fifth.FindWeapon(strings.TrimSpace(words.Before(name, "(")))
	switch {
	case !ok:
	case !distancePattern().MatchString(r.Lead):
		r.Reach, r.Range, r.LongRange = weapon.Reach, weapon.Range, weapon.LongRange
	case r.Range == 0:
		r.Range, r.LongRange = weapon.Range, weapon.LongRange
	default:
		r.Reach = weapon.Reach // none for a dart that is labelled melee
	}
}

// longestReach tells a reach from a range where no word does.
const longestReach = 15

// unnamedDistances sorts those in "5 ft or 20/60 ft" into a reach and a range.
func unnamedDistances(aim string, reach []string, melee, ranged bool) (_, span []string) {
	for i, distance := range distancePattern().FindAllStringSubmatch(aim, 2) {
		switch {
		case distance[2] != "" && !strings.Contains(aim, "reach "+distance[0]), i == 1 && ranged, !melee && reach == nil && Number(distance[1]) > longestReach:
			span = distance
		case reach == nil:
			reach = distance
		}
	}
	return reach, span
}
