package fifth

import (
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
)

// readAttack reads plain text that rolls to hit. The rest is what the text
// says beyond the damage of a hit.
func readAttack(text string) (attack Attack, rest string, ok bool) {
	at := attackPattern().FindStringSubmatchIndex(text)
	if at == nil && strings.Contains(text, "to hit") && containsAny(text, "hit:", "reach", "range") {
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
	split := indexAny(body, "hit:", "hit or miss:", ". hit ")
	if split == len(body) || len(found) > 0 && found[0].start < split {
		if split = indexAny(body, ". "); len(found) > 0 {
			split = min(split, found[0].start)
		}
	}
	attack.readDistances(kind, body[:split])
	found = slices.DeleteFunc(found, func(m mention) bool { return m.start < split })
	rest = attack.readHit(body, split, found)
	if containsAny(body[:split], "grappled", "prone", "restrained", "incapacitated", "advantage", "with ") {
		rest += " (with a proviso)" // which keeps the attack on the manual list
	}
	return attack, rest, true
}

func (a *Attack) readDistances(kind, text string) {
	melee, ranged := strings.Contains(kind, "melee"), strings.Contains(kind, "range")
	reach, span := reachPattern().FindStringSubmatch(text), rangePattern().FindStringSubmatch(text)
	switch {
	case ranged && !melee && span == nil:
		reach, span = nil, distancePattern().FindStringSubmatch(text)
	case ranged && span == nil:
		if all := distancePattern().FindAllStringSubmatch(text, 2); len(all) == 2 {
			span = all[1]
		}
	case melee && !ranged && reach == nil:
		if reach = distancePattern().FindStringSubmatch(text); span != nil && span[2] == "" {
			span = nil
		}
	}
	if span != nil {
		a.Range = number(span[1])
		a.LongRange = max(a.Range, number(span[2]))
	}
	if reach != nil {
		a.Reach = number(reach[1])
	}
	if melee || reach != nil || a.Range == 0 {
		a.Reach = max(5, a.Reach) // a swarm's reach of 0 is still melee
	}
}

// readHit takes the damage that every hit deals, and returns the other words.
func (a *Attack) readHit(text string, start int, found []mention) (rest string) {
	start += len(text[start:]) - len(strings.TrimLeft(text[start:], ". "))
	if label := before(text[start:], ":", "."); label == "hit" {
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
		adds := joint == "and" || joint == "+" || strings.HasSuffix(joint, "plus") || alternative && strings.HasSuffix(joint, ", and")
		conditional := startsWithAny(after, " if ", " when ", " while ", " against ", " at the ", " to ", " on a ", " for each ", " per ")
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
			left.WriteString(gap)
		case strings.HasSuffix(joint, "or"):
			alternative = true
			if startsWithAny(after, " at range", " if thrown", " when thrown", " if ranged") {
				a.RangedDamage = m.parts
			}
			left.WriteString(gap)
		default:
			left.WriteString(text[start:m.end])
		}
		start = m.end
	}
	return left.String() + text[start:]
}

// readRider reads what else a hit does, if that can be automated.
func readRider(rest string) *Effect {
	if containsAny(rest, "saving throw", " save", "(dc ") {
		// A save that comes later, or only to a swallowed target, is no rider.
		if containsAny(before(rest, "saving throw", " save"), "grappled", "swallow", "at the start", "at the end", "reduces") {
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
