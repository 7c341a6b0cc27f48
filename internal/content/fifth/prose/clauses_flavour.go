package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// flavourClauses pass over the words that open an ability, before it has done anything.
var flavourClauses = []clause{
	{"(SELF|it) <word> ~", all(flavour, itself)},
	{"^ <word> ~", flavour},
	{"^ when SELF <word>", all(provided(func(d *draft) bool { return d.section == Actions && !hasHook(d.use.tokens[:d.use.end]) }), opening, join)},
	{"(SELF's|its|to|and) <word> ~", flavour},
	{"(SELF|it) <flavour>", all(flavour, itself)},
	{"<flavour>", flavour},
	// A later sentence may call this "the area".
	{"^ <flavour> (within|out to) {n} ft [of (it|itself|SELF)] $", all(flavour, func(d *draft, got *captures) {
		d.about = got[1]
		d.need(!hasAny(d.use.tokens, aimedWords))
	})},
	// What follows the targets says what is done to them, unless it could say who they are.
	{"(with|by|to|into|as|and|causing|for|<participle>) <flavour> $", provided(func(d *draft) bool { return !d.begun() && !d.use.saysWhen() })},
}

// itself makes SELF the subject, unless "it" is another who has set the ability off.
func itself(d *draft, _ *captures) {
	if d.use.tokens[d.use.start] == self || d.Of == fifth.Usual {
		d.subject = fifth.Self
	}
}

// flavour is for words that come before the targets, and so cannot describe them.
func flavour(d *draft, _ *captures) {
	u := d.use
	d.need(!d.begun() && !d.picked && d.lasts == fifth.Duration{} && !d.narrowsWhen() && !d.narrowsWho() && !u.namesARule())
	if lead := u.tokens[:u.end]; d.section == Traits && d.When == 0 && d.Takes == fifth.Unsaid && lead[u.end-1] != "and" {
		d.stranger = !hasAny(lead, selfWords)
		d.need(!isAboutOthers(lead))
	}
	if d.joining = true; d.glossed == "" && u.glosses() {
		d.glossed = u.text
	}
}

// narrowsWhen reports whether a clause may say when the ability applies: "in a forest", "from one whom it has marked".
func (d *draft) narrowsWhen() bool {
	said, start := d.use.words(), d.use.start
	switch {
	case d.afterTrigger():
		return placeWords[said[0]] || slices.Contains(said[:min(2, len(said))], "have")
	case d.When != 0:
		return said[0] == "have" && start == d.triggerEnd+1
	}
	return start == 0 && placeWords[said[0]] && (d.section == Traits || hasAny(d.use.tokens, dimWords))
}

// narrowsWho reports whether a clause may be part of a description of creatures, or the subject of what follows.
func (d *draft) narrowsWho() bool {
	u := d.use
	said, rest := u.words(), u.tokens[u.end:]
	last := said[len(said)-1]
	switch {
	case pickingWords[last], said[0] == "with" && u.start > 0 && u.tokens[u.start-1] == "creature":
		return true
	case len(rest) == 0:
		return false
	}
	return len(said) > 1 && crowdWords[said[len(said)-2]] && last != "direction" ||
		rest[0] == "must" && !slices.Contains(u.tokens[:u.end], self) || othersWords[last] && bareVerbs[rest[0]]
}

// namesARule reports whether words that are harmless one by one make a term of the rules together.
func (u *use) namesARule() bool {
	said := strings.Join(u.tokens[max(0, u.start-1):u.end], " ")
	harms := slices.Contains(u.tokens, "save") || slices.ContainsFunc(u.tokens, isHarm)
	return u.saysWhen() || words.ContainsAny(said, "its turn", "next turn", "magical effect", "any effect", "condition", "movement", "difficult terrain", "can force", "creature it can see", "touch another", "touch creature", "immersed", "submerged", "regrow", "into swarm") ||
		harms && words.ContainsAny(said, "each creature", "all creatures", "any creature")
}

// isAboutOthers reports whether a sentence opens as "ants defending a queen", "its summons" or "an evil creature that" does.
func isAboutOthers(lead []string) bool {
	return len(lead) > 1 && lead[0] == self && strings.HasSuffix(lead[1], "ing") || slices.Contains(lead, "summon") ||
		!selfWords[lead[0]] && strings.Contains(strings.Join(lead, " "), "creature that")
}

var (
	selfWords   = newWordSet("SELF it its")
	othersWords = newWordSet("creatures ally attacker")
	crowdWords  = newWordSet("each all any")
	// pickingWords say which creatures are meant, and so cannot be the end of flavour.
	pickingWords = newWordSet("each all any no not friendly hostile willing allied living good evil aligned smaller larger or")
	weightyWords = newWordSet("attack cover summon push pull curse terrain heal control")
)

// glosses reports whether flavour has a word that could be a rule.
func (u *use) glosses() bool { return hasAny(u.words(), weightyWords) }

// afterTrigger reports whether a clause comes straight after the one that says when, and so may narrow it.
func (d *draft) afterTrigger() bool { return d.use.start > 0 && d.use.start == d.triggerEnd }

// aimedWords make a distance in their sentence a range, and not a radius.
var aimedWords = newWordSet("creature target point space spot location enemy ally humanoid see")
