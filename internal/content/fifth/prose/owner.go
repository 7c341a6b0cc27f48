package prose

import (
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// An owner is the creature whose entries are being read.
type owner struct {
	*fifth.Creature
	aliases [][]string // what it calls itself, longest first
	names   []name     // of its entries
	matcher matcher    // kept for its room
	heading heading    // of the entry being read
	text    string     // of its sentence
	said    []string   // in its name and its earlier sentences
	whole   string     // all of its text
	grabber string     // the attack that may be a Grab
	// bonusActions counts the entries that speak of one.
	bonusActions int
}

// A name is an ability's, with the tokens that stand for it.
type name struct {
	title  string
	tokens []string
	acts   bool // or else it is a trait
}

var firstSubject = words.Pattern(`^(?:The|While in [a-z ]+, the|As an? (?:bonus )?action, the|When(?:ever)? the|If the) ((?:[a-zA-Z'-]+ ){1,3}?)(?:has|can|makes|takes|fails|dies|magically|uses|exhales|targets|regains|casts|teleports|attacks|moves|is immune|doesn'?t require) |^An? ([a-z]+ )doesn'?t require `)

func newOwner(c *fifth.Creature, entries []Entry) *owner {
	o := &owner{Creature: c}
	texts := " " + strings.ToLower(strings.Join(lists.Map(entries, func(e Entry) string { return e.Text[:min(len(e.Text), MaxField)] }), " "))
	alias := func(tokens []string) {
		if len(tokens) > 0 && !slices.ContainsFunc(o.aliases, func(known []string) bool { return slices.Equal(known, tokens) }) {
			o.aliases = append(o.aliases, tokens)
		}
	}
	whole := tokenise(strings.ToLower(c.Name[:min(len(c.Name), 60)]))
	for from := range whole {
		for to := from + 1; to <= len(whole); to++ {
			if part := whole[from:to]; len(part) > 1 || to == len(whole) && isLetter(part[0][0]) && !fightWords[part[0]] && part[0] != "creature" || isHarmless(part[0]) && !slices.Contains(smallWords, part[0]) && !topics[part[0]] && DamageTypesIn(part[0]) == 0 {
				alias(part)
			}
		}
	}
	if last := len(whole) - 1; last >= 0 { // a warhorse is "the horse"
		for _, kind := range []string{"horse", "wolf", "bear", "boar", "rat", "tiger", "sphinx", "lich", "worm", "wurm", "wyrm", "hound", "drake"} {
			if strings.HasSuffix(whole[last], kind) {
				alias([]string{kind})
			}
		}
	}
	if name := strings.Fields(strings.ToLower(c.Name)); len(name) > 0 && len(whole) > 0 { // "the divis turn", where apostrophes were lost
		alias(tokenise(name[len(name)-1] + "s"))
	}
	if len(whole) > 0 { // a vrock is "the vrock demon"
		for _, kind := range []string{"demon", "devil", "golem", "elemental"} {
			alias([]string{whole[len(whole)-1], kind})
		}
	}
	// One who is never spoken of as one of many may go by its type, or by the name of the stat block that it was copied from.
	for _, match := range namedSubject().FindAllStringSubmatch(texts, maxSentences) {
		if noun := match[1]; bodyWords()[noun] && !words.ContainsAny(texts, "a "+noun, "an "+noun, "one "+noun, " "+noun+"s ", "each "+noun, "other "+noun, "chosen "+noun) {
			alias([]string{noun})
		}
	}
	if len(whole) > 2 {
		alias([]string{whole[0], whole[len(whole)-1]})
	}
	if c.Type == "dragon" || c.Type == "swarm" || c.Type == "ooze" {
		alias([]string{c.Type})
	}
	for _, a := range c.Abilities {
		o.names = append(o.names, name{a.Name, tokenise(strings.ToLower(words.Before(a.Name, " ("))), a.Do != nil})
	}
	for _, e := range entries {
		title := Title(e.Name)
		if e.Section == BonusActions || strings.Contains(e.Text, "bonus action") {
			o.bonusActions++
		}
		if !IsMultiattack(e) && (e.Section != LegendaryActions || StartsAttack(e.Text)) {
			o.names = append(o.names, name{title, tokenise(strings.ToLower(words.Before(title, " (", " +"))), e.Section != Traits})
		}
		if match := firstSubject().FindStringSubmatch(e.Text[:min(len(e.Text), 80)]); match != nil {
			if tokens := tokenise(strings.ToLower(match[1] + match[2])); !slices.ContainsFunc(tokens, isNotAName) {
				alias(tokens)
			}
		}
	}
	slices.SortStableFunc(o.aliases, func(a, b []string) int { return len(b) - len(a) })
	return o
}

var namedSubject = words.Pattern(`\b(?:the|if) ([a-z]+)(?:'s| can| must| has| is| makes| takes| uses| instead)`)

// bodyWords are those for a sort of creature.
var bodyWords = sync.OnceValue(func() wordSet {
	set := newWordSet("demon devil swarm dragonborn automaton demilich construct fiend")
	for _, c := range fifth.SRD() {
		set[strings.ToLower(c.Name[strings.LastIndexByte(c.Name, ' ')+1:])] = true
	}
	for thing := range strings.FieldsSeq("armor sword tree shrub cube fungus mound shadow horse warhorse") {
		delete(set, thing) // which it may have, or ride
	}
	return set
})

func isNotAName(token string) bool {
	return token == "be" || !isHarmless(token) && !slices.Contains(fifth.CreatureTypes, token)
}

// markSelf puts one token for the creature's names, and tells the two senses of "her" apart.
func (o *owner) markSelf(tokens []string) []string {
	marked := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		token := tokens[i]
		length := o.aliasAt(tokens[i:])
		if named := o.longestName(tokens[i:]); named > max(1, length) { // an ability's name may hold the creature's
			marked, i = append(marked, tokens[i:i+named]...), i+named-1
			continue
		}
		if length > 0 && (i == 0 || !slices.Contains(beforeKin, tokens[i-1]) && !isCount(tokens[:i])) {
			token, i = self, i+length-1
		} else if token == "her" {
			if token = "its"; i+1 == len(tokens) || slices.Contains(afterObject, tokens[i+1]) {
				token = "it"
			}
		}
		marked = append(marked, token)
	}
	return marked
}

var (
	beforeKin   = strings.Fields("non any other another each its friendly allied those these all chosen")
	afterObject = strings.Fields("and or that must to with within while it target take be can for have")
)

// isCount reports whether tokens end with a number of creatures, as "up to 3" does.
func isCount(tokens []string) bool {
	n := len(tokens)
	return n > 1 && IsDigit(tokens[n-1][0]) && (tokens[n-2] == "to" || tokens[n-2] == "choose")
}

func (o *owner) aliasAt(tokens []string) (length int) {
	if i := slices.IndexFunc(o.aliases, func(alias []string) bool { return hasPrefix(tokens, alias) }); i >= 0 {
		return len(o.aliases[i])
	}
	return 0
}

// longestName is the length of the ability's name that starts some tokens, if one does.
func (o *owner) longestName(tokens []string) (length int) {
	for _, n := range o.names {
		if hasPrefix(tokens, n.tokens) {
			length = max(length, len(n.tokens))
		}
	}
	return length
}

func hasPrefix(tokens, prefix []string) bool {
	return len(prefix) <= len(tokens) && slices.Equal(tokens[:len(prefix)], prefix)
}
