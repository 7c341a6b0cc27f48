package fifth

import (
	"strings"

	"houserules/internal/base/words"
)

var (
	breathPattern = words.Pattern(`((?:[A-Z][a-z]+ )+Breath)[.:]`)
	// innerAttack finds a name and the start of its attack, within another entry.
	innerAttack = words.Pattern(`(?:^|[.:!)] ?|\n)\s*(?:[-•] |\d\. )?([A-Z][\pL' -]{1,40}(?: \([^)]{1,40}\))?)[.:]+\s+(?:(?:Melee|Ranged)[A-Za-z ]{0,20} [Aa]ttack|[+-]\d+ to hit)`)
	emphasis    = strings.NewReplacer("*", "", "_", "")
)

// splitEntries tidies the entries, and gives its own to each of a dragon's
// breaths and to each attack that was run together with another entry.
func splitEntries(entries []entry) (split []entry) {
	for _, e := range entries {
		e.name, e.text = words.Line(tidy(e.name)), strings.TrimSpace(printed(tidy(e.text)))
		if e.name == "" && e.text == "" {
			continue
		}
		if e = withLimitInName(e); title(e.name) == "" {
			e.name = strings.TrimSpace("Note " + e.name)
		}
		opening := startsAttack(e.text)
		if e.section == traits && opening {
			e.section = actions // under a heading that was left out
		}
		switch attacks := strings.Count(e.text, " to hit") + strings.Count(e.text, "Attack Roll"); {
		case strings.Contains(e.text, "following breath"):
			split = appendParts(split, e, breathPattern().FindAllStringSubmatchIndex)
		case e.section < traits && (attacks > 1 || attacks == 1 && !opening):
			split = appendParts(split, e, innerAttack().FindAllStringSubmatchIndex)
		default:
			split = append(split, e)
		}
	}
	return split
}

// appendParts cuts an entry before each name that a pattern's first group finds.
func appendParts(split []entry, e entry, find func(string, int) [][]int) []entry {
	text, start := emphasis.Replace(e.text), 0
	for _, at := range find(text, maxRoutines) {
		// Neither a sentence nor a label such as "Melee Weapon Attack" is a name.
		if name := text[at[2]:at[3]]; at[2] < start || isPlainAim(strings.ToLower(name)) || strings.Count(name, " ") > 1 && !isTitle(before(name, "(")) {
			continue
		}
		if own := strings.Trim(text[start:at[2]], " \n-•"); own != "" {
			split = append(split, entry{e.section, e.name, own})
		}
		e.name, start = text[at[2]:at[3]], at[3]+1
	}
	return append(split, entry{e.section, e.name, strings.TrimSpace(text[start:])})
}

// startsAttack reports whether text opens with an attack's label or its bonus.
func startsAttack(text string) bool {
	text = strings.TrimLeft(text, "*_ (")
	text = strings.ToLower(before(text[:min(len(text), 48)], ". "))
	if startsWithAny(text, "melee", "ranged") && containsAny(text, "attack", "+") {
		return true
	}
	if !strings.Contains(text, "+") {
		return false
	}
	text = plain(text)
	_, end, ok := findBonus(text)
	return ok && isPlainAim(text[:end])
}
