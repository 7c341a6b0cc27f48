package fifth

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

var (
	// The bonus follows a label such as "attack roll:", or comes before "to hit".
	labelPattern     = words.Pattern(`^(?:attack(?:s| roll| bonus| mod(?:ifier)?)?(?: ?\([^)]*\))?|to[ -]hit(?: bonus)?)(?: ?: ?(\d+)\b|[ :.,;(-]*? ?(?:1?d20 ?)?([+-] ?\d+)\b)`)
	kindLabelPattern = words.Pattern(`^(?:melee|ranged)(?: weapon| spell)?[:,]? ?([+-] ?\d+)\b(?: hit\b)?`)
	toHitPattern     = words.Pattern(`([+-] ?\d+(?: \d)?)\)? ?$`)
)

// aimWords are all that it takes to say what an attack is, and how far off its one target may be.
var aimWords = strings.Fields(`melee ranged weapon spell attack roll bonus to hit reach range thrown or and ft
	one a single target creature foe enemy object in the swarm s its space it can see damage on`)

// findBonus finds the first bonus to hit in plain text, and where it ends.
func findBonus(text string) (bonus, end int, ok bool) {
	for at := indexAny(text, "attack", "to hit", "to-hit"); at < len(text); at += 1 + indexAny(text[at+1:], "attack", "to hit", "to-hit") {
		rest := text[at:min(len(text), at+80)]
		if rest[0] == 't' || strings.HasSuffix(text[:at], " to ") {
			near := strings.TrimSuffix(text[max(0, at-20):at], "to ")
			if match := toHitPattern().FindStringSubmatch(near); match != nil && !isBoon(strings.TrimSuffix(near, match[0]), rest) {
				return number(match[1]), at, true
			}
		}
		match := labelPattern().FindStringSubmatch(rest)
		if match != nil && !isOtherFigure(rest[len(match[0]):]) && (match[1] == "" || containsAny(text[:at], "melee", "range")) {
			return number(match[1] + match[2]), at + len(match[0]), true
		}
	}
	if match := kindLabelPattern().FindStringSubmatch(text); match != nil && !isOtherFigure(text[len(match[0]):]) {
		return number(match[1]), len(match[0]), true
	}
	return 0, 0, false
}

// isOtherFigure tells a distance or damage from a bonus, by what follows it.
func isOtherFigure(after string) bool {
	return startsWithAny(after, " ft", " damage", " bonus") || len(after) > 2 && isDigit(after[1]) && strings.HasPrefix(after[2:], " to hit") ||
		strings.HasPrefix(after, " (") && dicePattern().MatchString(before(after, ")"))
}

// isBoon tells "gains +2 to hit", and a caster's bonus, from an attack's own.
func isBoon(before, after string) bool {
	return startsWithAny(after, "to hit with spell", "attack rolls", "to hit and ", "attack and ") ||
		slices.ContainsFunc([]string{"gain ", "gains ", "get ", "gets ", "gain a ", "gains a ", "have ", "additional "}, func(verb string) bool {
			return strings.HasSuffix(before, verb)
		})
}

// A reading is an attack, with what its text says besides.
type reading struct {
	Attack
	aim  string // what comes before a hit
	rest string // what follows a hit, but for its damage
	// proviso is whether it says more of when and at whom than an Attack holds.
	proviso bool
	placed  bool // whether it says how far it carries
	guessed bool // whether its damage is a stand-in
}

// readAttack reads plain text that rolls to hit.
func readAttack(text string) (r reading, ok bool) {
	bonus, end, ok := findBonus(text)
	if !ok {
		return reading{}, false
	}
	lead, body := text[:end], text[end:]
	split, found := findHit(body)
	if found == nil && !containsAny(lead, "melee", "range") && !containsAny(body, "hit:", "reach", "range") {
		return reading{}, false
	}
	r.ToHit, r.Magical, r.aim = bonus, strings.Contains(lead, "spell attack"), text[:end+split]
	r.placed, r.proviso = r.readDistances(r.aim), !isPlainAim(r.aim) || strings.Count(r.aim, "to hit") > 1
	r.readHit(body, split, found)
	if late := before(r.rest, ". ", "dc "); containsAny(late, "reach", "range") && !distancePattern().MatchString(r.aim) && (reachPattern().MatchString(late) || rangePattern().MatchString(late)) {
		r.Reach, r.Range, r.LongRange = 0, 0, 0 // terse notes give the distance last
		r.placed = r.readDistances(r.aim + " " + late[indexAny(late, "reach", "range"):])
	}
	return r, true
}

func isPlainAim(text string) bool {
	for word := range wordsOf(text) {
		if !slices.Contains(aimWords, word) {
			return false
		}
	}
	return true
}
