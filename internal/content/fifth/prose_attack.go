package fifth

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/words"
)

var (
	attackPattern = words.Pattern(`attack(?:s| roll)?(?: \([^)]*\))?(?: ?[:.,;]+ ?([+-]? ?\d+)\b| ([+-] ?\d+))`)
	toHitPattern  = words.Pattern(`([+-] ?\d+) ?to hit()`)
	reachPattern  = words.Pattern(`reach:? ?(\d+)`)
	rangePattern  = words.Pattern(`ranged?:? ?\(?(\d+)(?: ?ft)?(?: ?/ ?(\d+))?`)
	// Some books give the distance with no word before it.
	distancePattern = words.Pattern(`(\d+)(?:(?: ?ft)? ?/ ?(\d+))? ?(?:ft|')`)
	// Others forget the type of a hit's damage, and the word too.
	bareDicePattern = words.Pattern(`(hit: (?:\d+ )?\(?` + diceText + `\)?)([.,]| plus |$)`)
	// addsPattern matches the words between two amounts that are both dealt.
	addsPattern  = words.Pattern(`(?:^|^and|, and|plus|\+)(?: an?)?(?: additional| extra)?$`)
	takesPattern = words.Pattern(`^and (?:the target |it )?takes(?: an additional| an extra)?$`)
)

// aimWords are all that it takes to say how far off one target may be.
var aimWords = strings.Fields("to hit reach range ranged melee or and ft one a single target creature object in the swarm s its space it can see")

// readAttack reads plain text that rolls to hit. The rest is what the text
// says beyond the damage of a hit.
func readAttack(text string) (attack Attack, rest string, ok bool) {
	if !containsAny(text, "attack", "to hit") {
		return Attack{}, "", false
	}
	at := attackPattern().FindStringSubmatchIndex(text)
	// With no label, a bonus is an attack's if it comes first or among the usual words.
	if lead, _, ok := strings.Cut(text, "to hit"); at == nil && ok && (len(strings.Fields(lead)) <= 2 || containsAny(text, "hit:", "reach", "range")) {
		at = toHitPattern().FindStringSubmatchIndex(text)
	}
	if at == nil {
		return Attack{}, "", false
	}
	if at[2] < 0 {
		at[2], at[3] = at[4], at[5]
	}
	attack.ToHit = number(text[at[2]:at[3]])
	kind, body := text[:at[0]], text[at[3]:]
	attack.Magical = strings.Contains(kind, "spell")

	found := mentions(body)
	if hit := indexAny(body, "hit: "); len(found) == 0 || found[0].start > hit+len("hit: (") {
		body = bareDicePattern().ReplaceAllString(body, "$1 damage$2")
		found = mentions(body)
	}
	split := indexAny(body, "hit:", "hit or miss:", ". hit ")
	if split == len(body) || len(found) > 0 && found[0].start < split {
		if split = indexAny(body, ". "); len(found) > 0 {
			split = min(split, found[0].start)
		}
	}
	placed := attack.readDistances(kind, body[:split])
	found = slices.DeleteFunc(found, func(m mention) bool { return m.start < split })
	rest = attack.readHit(body, split, found)
	if !placed || !isPlainAim(body[:split]) {
		rest += " (with a proviso)" // which keeps the attack on the manual list
	}
	return attack, rest, true
}

func isPlainAim(text string) bool {
	for word := range wordsOf(text) {
		if !slices.Contains(aimWords, word) {
			return false
		}
	}
	return true
}

// standInRange is for a ranged attack that gives none.
const standInRange = 30

// readDistances reports whether the text says how far the attack carries.
func (a *Attack) readDistances(kind, text string) (said bool) {
	melee, ranged := strings.Contains(kind, "melee"), strings.Contains(kind, "range")
	reach, span := reachPattern().FindStringSubmatch(text), rangePattern().FindStringSubmatch(text)
	switch {
	case ranged && !melee && span == nil:
		reach, span = nil, distancePattern().FindStringSubmatch(text)
	case ranged && span == nil:
		if all := distancePattern().FindAllStringSubmatch(text, 2); len(all) == 2 {
			span = all[1]
		}
	case melee && !ranged && reach == nil && (span == nil || span[2] == ""):
		reach, span = distancePattern().FindStringSubmatch(text), nil
	}
	if span != nil {
		a.Range = number(span[1])
		a.LongRange = max(a.Range, number(span[2]))
	}
	if reach != nil {
		a.Reach = number(reach[1])
	}
	if ranged && span == nil {
		a.Range, a.LongRange = standInRange, standInRange
	}
	if melee || reach != nil || a.Range == 0 {
		a.Reach = max(5, a.Reach) // a swarm's reach of 0 is still melee
	}
	return span != nil || !ranged && (melee || reach != nil)
}

// readHit takes the damage that every hit deals, and returns the other words.
func (a *Attack) readHit(text string, start int, found []mention) (rest string) {
	start += len(text[start:]) - len(strings.TrimLeft(text[start:], ". "))
	if startsWithAny(text[start:], "hit:", "hit.", "hit ") && !strings.HasPrefix(text[start:], "hit or miss") {
		start = min(len(text), start+len("hit:"))
	}
	end := start + indexAny(text[start:], ". ", "saving throw", " dc ", "(dc ")
	var left strings.Builder
	alternative := false
	for i, m := range found {
		if m.end > end {
			break
		}
		gap, after := text[start:m.start], text[m.end:]
		joint := strings.Trim(gap, " ,(")
		if m.oddType != "" {
			left.WriteString(" " + m.oddType + " ")
		}
		adds := i > 0 && joins(joint, after, alternative)
		conditional := startsWithAny(after, " if ", " when ", " while ", " unless ", " against ", " at the ", " to ", " on a ", " for each ", " per ")
		switch {
		case i == 0 && !startsWithAny(after, " at the start", " at the end") && !containsAny(gap, "until", "if "):
			a.Damage = m.parts
			left.WriteString(gap)
		case a.Damage == nil:
			return text[start:]
		case adds && alternative && joint == "plus" && len(a.Damage) > 1:
			// The alternative repeats the damage that was added already.
		case adds && !conditional:
			a.Damage = append(a.Damage, m.parts...)
			if a.RangedDamage != nil {
				a.RangedDamage = append(a.RangedDamage, m.parts...)
			}
			left.WriteString(before(gap, " additional", " extra"))
		case strings.HasSuffix(joint, "or"):
			alternative = true
			if containsAny(before(after, ",", ".", " plus ", " or "), "range", "thrown") {
				a.RangedDamage = m.parts
				m.parts[0].Type = cmp.Or(m.parts[0].Type, a.Damage[0].Type)
			}
			left.WriteString(gap)
		default:
			left.WriteString(text[start:m.end])
		}
		start = m.end
	}
	return left.String() + text[start:]
}

// joins reports whether the words before an amount add it to the last one.
func joins(joint, after string, alternative bool) bool {
	if strings.HasSuffix(joint, ", and") && !alternative {
		return false
	}
	return addsPattern().MatchString(joint) || takesPattern().MatchString(joint) && before(after, ".") == ""
}

// provisoPattern finds the "if" of a sentence, and whether it only asks what the target is.
var provisoPattern = words.Pattern(`\bif ((?:the target|target|it)(?: is|'s) (?:an?|not|tiny|small|medium|large|huge)\b)?`)

// readRider reads what else a hit does, if that can be automated.
func readRider(rest string) *Effect {
	if containsAny(before(rest, "saving throw", " save"), "twice", "more times", "two times", "three times", "more than once", "second time") {
		return nil // one hit is not enough
	}
	if containsAny(rest, "saving throw", " save", "(dc ") {
		// A save that comes later, or only to a swallowed target, is no rider.
		lead := before(rest, "saving throw", " save")
		if containsAny(lead, "grappled", "swallow", "at the start", "at the end", "reduces") {
			return nil
		}
		// Nor is one that takes a charge or a critical hit.
		sentence := lead[strings.LastIndexByte(lead, '.')+1:]
		if proviso := provisoPattern().FindStringSubmatch(sentence); proviso != nil && proviso[1] == "" && !strings.Contains(sentence, "if used") {
			return nil
		}
		if effect, ok := readEffect(rest); ok && effect.Save.DC > 0 {
			return &effect
		}
		return nil
	}
	if strings.Contains(rest, "if ") {
		return nil
	}
	var effect Effect
	if effect.readConditions(rest); effect.Conditions == SetOf(Prone) || effect.Rounds > 0 {
		return &effect
	}
	return nil
}
