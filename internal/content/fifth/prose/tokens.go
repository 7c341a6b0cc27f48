package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// A sentence is plain text as the grammar sees it: a token for each word that
// counts, in one form whatever its number or tense. All of an amount of damage
// is one token, "<2d6 fire>", and every way of naming the creature is "SELF".
type sentence struct {
	text   string
	tokens []string
	// literal is the tokens with no word taken for the creature's name.
	literal []string
}

const self = "SELF"

// forms holds the words whose tokens are not just their singulars. Those with none say nothing that rules need.
var forms = func() map[string][]string {
	forms := map[string][]string{}
	for line := range strings.Lines(`
		: a an the also then magically instantly immediately successfully additionally still already just even straight directly psionically currently briefly temporarily suddenly quickly simply violently forcefully instinctively momentarily telekinetically completely totally actually tactical own now ever always fully entirely
		be: is are being been was were am gets get
		have: has having had
		do: does
		be not: isn't aren't isnt arent
		do not: doesn't don't doesnt dont
		did not: didn't
		will not: won't
		have not: hasn't haven't hasnt
		can not: can't cannot cant
		can: may
		it: he she him they them
		its: his their
		it be: it's
		itself: himself herself themselves themself
		that: who which
		SELF: you yourself your
		creatures: creatures characters
		creature: character
		toward: towards
		success: succeeds succeed succeeding successful
		fail: failed fails failure
		fewer: less lower
		minute: min mins
		hour: hr hrs
		each: every
		medium: med
		maximum: max
		temporary: temp
		statistic: stats
		perception: percept
		nonmagical: nonmagic
		until: til till
		unoccupied: empty
		enemy: foe opponent
		enemy creatures: enemies foes opponents
		with: via
		heal: healing
		halve: halving
		land: landing
		emit: emitting
		create: creating
		extinguish: extinguishing
		regard: regarding
		strength: str
		dexterity: dex
		constitution: con
		intelligence: int
		wisdom: wis
		charisma: cha
		extra: additional further
		start: begins begin beginning starting
		enter: entering
		summon: summoning
		against: versus
		take: taking
		end: ending
		become: becoming
		gain: gaining
		regain: regaining
		deal: dealing dealt inflict inflicts inflicting
		similar: comparable equivalent
		catch: catching
		drop: dropping
		make: making made
		use: using used
		repeat: repeating
		reduce: reducing reduced
		increase: increasing increased
		push: pushed pushing
		pull: pulled pulling
		fall: falling
		fly: flies flying
		die: dies
		force: forcing
		restore: restoring
		cause: causing
		end: ended
		zombie: zombies
		grant: granting
		move: moving
		knock: knocking
		suffer: suffering
		lose: losing
		remain: remaining
		grappling: grapping
		give: giving
		leave: leaving
		alternatively: alternately
		go: goes going
		on: upon
		damage: dmg
		ammunition: ammo
		fly: airborne
		while: whilst
		subjected: subject
		wolf: wolves
		try: tries trying attempt attempts attempting
		act: acting
		obey: obeying
		shed: shedding
		free: freeing
		impose: imposing
		remove: removing
		provoke: provoking
		expend: expending
		spend: spending
		extend: extending
		spread: spreading
		fill: filling
		1: one
		2: two
		3: three
		4: four
		5: five
		6: six
		7: seven
		8: eight
		9: nine
		10: ten
		12: twelve
		20: twenty
		30: thirty`) {
		tokens, written, _ := strings.Cut(line, ":")
		for word := range strings.FieldsSeq(written) {
			forms[word] = strings.Fields(tokens)
		}
	}
	return forms
}()

// In these, "his" and "her" are the creature's own: books call a target "it" or "they".
var terms = strings.NewReplacer("his or her next turn", "its next turn", "his next turn", "your next turn", "her next turn", "your next turn", "hit points", "hp", "hit point", "hp", "hitpoints", "hp", "hitpoint", "hp", "twenty-four", "24", "saving throws", "save", "saving throw", "save", "armor class", "ac", "armour", "armor", "as long as", "while", "so long as", "while", "s' ", "s ", "shape-shift", "polymorph", "that's", "that is", "re-save", "repeat save", "life force", "life", "doubles over", "stoops", "double over", "stoop", "three-quarters", "3/4", "one-half", "half", "one half", "half", " or more", " plus", "non-magical", "nonmagical", "attacks of opportunity", "opportunity attacks", "attack of opportunity", "opportunity attack")

// tokenise splits plain text. A hyphen parts words, unless it is the sign of a number.
func tokenise(text string) []string {
	tokens := make([]string, 0, len(text)/5)
	text = terms.Replace(text)
	for i := 0; i < len(text); i++ {
		start := i
		switch c := text[i]; {
		case c == '<':
			i += max(0, strings.IndexByte(text[i:], '>'))
			tokens = append(tokens, text[start:i+1])
		case isLetter(c) || IsDigit(c) || (c == '+' || c == '-') && i+1 < len(text) && IsDigit(text[i+1]) && (i == 0 || text[i-1] == ' '):
			for i+1 < len(text) && (isLetter(text[i+1]) && (!IsDigit(c) || !words.StartsWithAny(text[i+1:], "ft", "con", "dex", "str", "wis", "int", "cha", "mile")) || IsDigit(text[i+1]) || text[i+1] == '\'' ||
				IsDigit(text[i]) && strings.IndexByte("+-/,", text[i+1]) >= 0 && i+2 < len(text) && IsDigit(text[i+2])) {
				i++
			}
			tokens = appendWord(tokens, text[start:i+1])
		case c == '+':
			tokens = append(tokens, "plus")
		}
	}
	return tokens
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c >= 0x80 }

func appendWord(tokens []string, word string) []string {
	if known, ok := forms[word]; ok {
		return append(tokens, known...)
	}
	if owner, ok := strings.CutSuffix(word, "'s"); ok && owner != "" {
		return appendWord(tokens, owner)
	}
	switch n := len(word); {
	case n < 4 || word[n-1] != 's' || strings.IndexByte("sui", word[n-2]) >= 0:
	case strings.HasSuffix(word, "ies"):
		word = word[:n-3] + "y"
	case words.StartsWithAny(word[n-4:], "ches", "shes", "sses"):
		word = word[:n-2]
	default:
		word = word[:n-1]
	}
	return append(tokens, word)
}

var spacedDice = words.Pattern(`(?:\b\d+ ?\( ?)?\b(\d*d\d+)(?: ?([+-]) ?(\d+)\b)?`)

// sentences prepares plain text for the grammar.
func (o *owner) sentences(text string) (all []sentence) {
	for text := range strings.SplitSeq(text, ". ") {
		if text = strings.Trim(text, " ."); text != "" {
			literal := tokenise(markFigures(withoutConditionNouns(text)))
			all = append(all, sentence{text, o.markSelf(slices.Clone(literal)), literal})
		}
	}
	return all
}

var conditionNoun = words.Pattern(`\b(doesn't |don't )?(?:has|have|having) the ((?:[a-z]+,? ){1,5}?)conditions?\b`)

// withoutConditionNouns puts the later books' "has the prone condition" as "is prone".
func withoutConditionNouns(text string) string {
	if !strings.Contains(text, " condition") {
		return text
	}
	return strings.NewReplacer("doesn't is", "isn't", "don't is", "isn't").Replace(conditionNoun().ReplaceAllString(text, "${1}is $2"))
}

// markFigures writes damage as one token, and other dice without their average.
// Damage that is in doubt keeps its words, which no clause reads.
func markFigures(text string) string {
	if !strings.ContainsAny(text, "0123456789<") {
		return text
	}
	text = strings.ReplaceAll(text, "<", " ")
	var marked strings.Builder
	end := 0
	unmarked := func(text string) {
		if strings.Contains(text, "d") && hasDice(text) {
			text = spacedDice().ReplaceAllString(text, "$1$2$3")
		}
		marked.WriteString(text)
	}
	for _, m := range mentions(text) {
		if m.guessed {
			unmarked(text[end:m.start] + " unclear damage ")
		} else {
			unmarked(text[end:m.start])
			marked.WriteString(" <" + m.parts.String() + "> ")
		}
		end = m.end
	}
	unmarked(text[end:])
	return marked.String()
}

func hasDice(text string) bool {
	for i := 0; i+1 < len(text); i++ {
		if text[i] == 'd' && IsDigit(text[i+1]) {
			return true
		}
	}
	return false
}
