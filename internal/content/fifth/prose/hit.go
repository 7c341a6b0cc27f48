package prose

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

var (
	firstDice = words.Pattern(`(?:\d+ ?\( ?)?\b\d*d\d`)
	weakened  = words.Pattern(`^,? if (?:the )?swarm has half`)
)

// findHit finds where the outcome of a hit starts, and the damage from there on.
func findHit(text string) (split int, found []mention) {
	found = mentions(text)
	first := len(text)
	if found != nil {
		first = found[0].start
	}
	// An amount with no type counts if it comes straight after "hit:", or before any save.
	split = words.IndexAny(text, "hit:", "hit or miss:", ". hit ", "damage:")
	at := len(text)
	if label := strings.IndexByte(text[split:], ':'); label >= 0 {
		at = len(text) - len(strings.TrimLeft(text[split+label+1:], " ("))
	} else if rolled := firstDice().FindStringIndex(words.Before(text, "dc ", " if ", " for ")); rolled != nil {
		at = rolled[0]
	}
	if at < first && startsAnAmount(text, at) {
		if m, ok := readMention(text, at, true); ok {
			found, first = slices.Insert(slices.DeleteFunc(found, func(o mention) bool { return o.start < m.end }), 0, m), at
		}
	}
	if split == len(text) || first < split {
		// With no label, the aim runs up to the damage unless words of a rule come first.
		if split = min(first, words.IndexAny(text, ". ")); IsPlainAim(text[split:first]) {
			split = first
		}
	}
	return split, found
}

// readHit takes the damage that every hit deals, and leaves the other words.
func (r *Reading) readHit(text string, start int, found []mention) {
	start += len(text[start:]) - len(strings.TrimLeft(text[start:], ". "))
	if words.StartsWithAny(text[start:], "hit:", "hit.", "hit ") && !strings.HasPrefix(text[start:], "hit or miss") {
		start = min(len(text), start+len("hit:"))
	}
	start += len(text[start:]) - len(strings.TrimPrefix(strings.TrimLeft(text[start:], " "), "damage:"))
	var left strings.Builder
	alternative := false
	for i, m := range found {
		if m.start < start {
			break
		}
		gap, after := text[start:m.start], text[m.end:]
		joint := strings.Trim(gap, " ,(")
		if words.ContainsAny(strings.Replace(gap, "escape dc", "", 1), ". ", "saving throw", " dc ", "(dc ") && (i == 0 || !afterthought().MatchString(joint)) {
			break
		}
		r.guessed = r.guessed || m.guessed
		adds := i > 0 && joins(joint, after, alternative)
		switch {
		case i == 0 && !isLater(after) && !hasProviso(gap):
			said := text[m.start:m.end]
			r.Damage, r.Magical = m.parts, r.Magical || words.ContainsAny(said, "magic", "enchanted") && !strings.Contains(said, "non")
			left.WriteString(gap)
		case r.Damage == nil:
			r.Rest = text[start:]
			return
		case alternative && len(r.Damage) > 1 && (adds || joint == "and") && weakened().MatchString(after):
			r.BloodiedDamage, r.other = slices.Concat(found[i-1].parts, m.parts), nil
		case adds && alternative && joint == "plus" && len(r.Damage) > 1:
			// The alternative repeats the damage that was added already.
		case adds && !isConditional(after):
			r.addDamage(m.parts)
			left.WriteString(words.Before(gap, " additional", " extra", "hit:"))
		case strings.HasSuffix(joint, "or"):
			alternative = true
			r.readAlternative(m.parts, words.Before(after, ",", ".", " plus ", " or "))
			left.WriteString(gap)
		default:
			left.WriteString(text[start:m.end])
		}
		start = m.end
	}
	r.Rest = left.String() + text[start:]
}

func (r *Reading) addDamage(parts fifth.Damages) {
	if first := &r.Damage[0]; len(r.Damage) == 1 && first.Type == fifth.Untyped && first.Dice.Bonus == 0 && parts[0].Dice.Count == 0 {
		first.Dice.Bonus, first.Type = parts[0].Dice.Bonus, parts[0].Type // "(1d8) + 2 slashing"
		return
	}
	r.Damage = append(r.Damage, parts...)
	for _, other := range []*fifth.Damages{&r.ThrownDamage, &r.BloodiedDamage} {
		if *other != nil {
			*other = append(*other, parts...)
		}
	}
}

// readAlternative keeps the damage of a thrown weapon or a weakened swarm. A choice of type is the referee's to make.
func (r *Reading) readAlternative(parts fifth.Damages, when string) {
	parts[0].Type = cmp.Or(parts[0].Type, r.Damage[0].Type)
	switch {
	case words.ContainsAny(when, "range", "thrown"):
		r.ThrownDamage = parts
	case words.ContainsAny(when, "half", "bloodied") && !strings.Contains(when, "target"):
		r.BloodiedDamage = parts
	case !slices.ContainsFunc(r.Damage, func(part fifth.Damage) bool { return part.Type == parts[0].Type }):
		r.guessed = true
	default:
		r.other = parts
	}
}

const alsoTakes = `(?:(?:the target|the creature|target|it) )?(?:also )?(?:takes|deals|suffers)(?: an additional| an extra)?`

// These match the words between two amounts that are both dealt.
var (
	addsPattern  = words.Pattern(`(?:^|^and(?: hit:)?|^with|, and|plus|\+|&|as well as)(?: an?)?(?: additional| extra)?$`)
	takesPattern = words.Pattern(`^(?:and|[.;](?: in addition,| additionally,)?|and (?:the target |it )?is (?:grappled|knocked prone|pushed)[^.,]*?,? and) ` + alsoTakes + `$`)
	afterthought = words.Pattern(`^\. (?:plus|(?:in addition, |additionally, )?` + alsoTakes + `)$`)
)

// joins reports whether the words before an amount add it to the last one.
func joins(joint, after string, alternative bool) bool {
	if strings.HasSuffix(joint, ", and") && !alternative && !strings.Contains(joint, "hand") {
		return false
	}
	// What else the sentence says must be another effect, and not a limit on this one.
	rest := strings.TrimLeft(words.Before(after, "."), ", ")
	return addsPattern().MatchString(joint) ||
		takesPattern().MatchString(joint) && !hasProviso(joint) && (rest == "" || words.StartsWithAny(rest, "and ") && !words.ContainsAny(rest, "unless", " if ", "successful", "(dc"))
}

// hasProviso reports whether the words before an amount keep it for some hits.
func hasProviso(lead string) bool {
	return words.ContainsAny(strings.Replace(lead, "if the target is a creature,", "", 1), "until", "if ", "while ")
}

// isConditional reports whether the words after an amount keep it for some hits.
func isConditional(after string) bool {
	return words.StartsWithAny(after, " if ", " when ", " while ", " unless ", " against ", " at the ", " on a ", " vs", " with advantage", " (if ", " (when ") ||
		strings.HasPrefix(after, " (") && strings.Contains(words.Before(after, ")"), "only") || isOngoing(after) ||
		strings.HasPrefix(after, " to ") && words.Before(after, ".", ",") != " to the target" ||
		strings.Contains(after, "dc ") && savedDamage().MatchString(after)
}
