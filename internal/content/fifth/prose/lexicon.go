package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"houserules/internal/base/dice"
	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

type wordSet map[string]bool

func newWordSet(lists ...string) wordSet {
	set := wordSet{}
	for _, token := range tokenise(strings.Join(lists, " ")) {
		set[token] = true
	}
	return set
}

func hasAny(tokens []string, set wordSet) bool {
	return slices.ContainsFunc(tokens, func(token string) bool { return set[token] })
}

var (
	conditionText = strings.Join(fifth.ConditionNames.Names, " ")
	fightText     = conditionText + ` damage hp save dc attack attacker hit miss advantage disadvantage ac speed reaction initiative
		die kill killed slain destroyed immune immunity resistance resistant vulnerable vulnerability cast teleport push pull thrown summon control roll
		cover curse cursed grapple grappling obscured terrain provoke penalty regain heal swallow swallowed engulf engulfed attach attached must wall
		invisibility possess possessed turned stable concentration reflect reflected redirect following recharge blindsight truesight slot dispel banish obey`
	// fightWords keep a sentence from being an aside.
	fightWords = newWordSet(fightText)
	// ruleWords are never passed over as flavour.
	ruleWords = newWordSet(fightText, strings.Join(fifth.CreatureTypes, " "), `action turn round minute hour day spell move check target creature creatures ally enemy
		not no if when whenever while unless until only except non within each every all any ft bonus gain lose extra choose random instead use half double twice once
		reduce increase fall drop disappear vanish transform polymorph fly leap jump provided after before armor size dead corpse per subjected last darkvision opportunity above below never neither nor`)
	// gateWords, in a sentence that was not understood, may decide whether the next ones apply.
	gateWords = newWordSet("if when whenever while unless until only following choose after provided roll")
	// provisoWords, in the end of a sentence that was not understood, may qualify its start.
	provisoWords = newWordSet("if when whenever while unless until for or instead either later after each")
	// placeWords, straight after a trigger, start a limit on it.
	placeWords = newWordSet("in on at near under over inside outside above below by from with during against and or")
	// limitWords, in a sentence that was not understood, may limit a whole ability.
	limitWords = newWordSet("trait feature instead suppressed wielding")
)

// vividWords are rule words that the flavour of an opening also uses.
var vividWords = newWordSet("creature creatures target target's use fall drop increase summon pull push turn size move dead curse enemy ally thrown attack reduce control wall gain",
	strings.Join(fifth.CreatureTypes, " "), "heal terrain last all every any each not no armor corpse lose cover roll choose disappear vanish transform half")

// isHarmless reports whether a token could be left out with no loss to the rules.
func isHarmless(token string) bool { return isLetter(token[0]) && !ruleWords[token] }

// A terminal is a phrase that no list of wordings could hold.
type terminal struct {
	read func(o *owner, tokens []string) (length int, meaning string)
	is   func(token string) bool // if it is one token, whatever the creature
}

var terminals = map[string]terminal{
	"n": oneToken(func(token string) bool { return len(token) < 7 && strings.Trim(token, "0123456789,") == "" }, ","),
	"signed": oneToken(func(token string) bool {
		return len(token) < 4 && (token[0] == '+' || token[0] == '-')
	}, ""),
	"dice": oneToken(func(token string) bool {
		if !IsDigit(token[len(token)-1]) || isLetter(token[0]) && token[0] != 'd' {
			return false
		}
		_, err := dice.ParseFormula(token)
		return err == nil
	}, ""),
	"harm":  oneToken(func(token string) bool { return token[0] == '<' }, "<>"),
	"word":  oneToken(func(token string) bool { return isHarmless(token) && token != self }, ""),
	"vivid": oneToken(func(token string) bool { return isHarmless(token) || vividWords[token] }, ""),
	"label": oneToken(func(token string) bool {
		adjective := slices.ContainsFunc([]string{"ed", "gic", "ous", "ish", "ible", "zzy", "sy", "unken", "ozen"}, func(end string) bool { return strings.HasSuffix(token, end) })
		return isHarmless(token) && adjective && token != "infected" && token != "diseased"
	}, ""),
	"calm": {read: calm}, "tail": {read: tail}, "kin": {read: (*owner).kinAt}, "ability": {read: (*owner).nameAt}, "monster": {read: monsterAt}, "spell": {read: spellAt}, "challenger": {read: challengerAt},
	"plain": oneToken(func(token string) bool {
		return isLetter(token[0]) && (!hookWords[token] && !gateWords[token] && token != "not" || token == "target")
	}, ""),
	"span of faces": {is: isFaces, read: func(_ *owner, tokens []string) (int, string) {
		if !isFaces(tokens[0]) {
			return 0, ""
		}
		return 1, strings.Replace(tokens[0], "-", " ", 1)
	}},
	"people": oneToken(func(token string) bool { return isHarmless(token) && !qualities[token] && len(token) > 3 }, ""),
	"participle": oneToken(func(token string) bool {
		return isHarmless(token) && strings.HasSuffix(token, "ing") && !qualities[token] && !pickingWords[token]
	}, ""),
	"same":     {read: (*owner).sameAt},
	"own name": {read: (*owner).ownNameAt},
	"own kind": {read: (*owner).kindAt},
	"arm":      {read: (*owner).reachAt}, "own type": {read: (*owner).typeAt}, "unlimited": {read: (*owner).unlimitedAt},
}

func isFaces(token string) bool {
	least, most, _ := strings.Cut(token, "-")
	return Number(least) > 0 && Number(most) > Number(least) || token == standIns[1]
}

// sameAt finds a word or two for something that the entry has already named.
func (o *owner) sameAt(tokens []string) (length int, _ string) {
	for length < min(2, len(tokens)) && isHarmless(tokens[length]) && !slices.Contains(smallWords, tokens[length]) && !commonWords[tokens[length]] && slices.Contains(o.said, tokens[length]) {
		length++
	}
	return length, ""
}

// qualities are not in the name of a stat block, as the words for its people are.
var qualities = newWordSet("good evil lawful chaotic neutral living magical hostile friendly flying aberrant aquatic native allied sentient intelligent corporeal incorporeal SELF")

var commonWords = newWordSet("it its be have can that this take make SELF")

// ownNameAt finds the name of the entry that is being read.
func (o *owner) ownNameAt(tokens []string) (int, string) {
	if length, title := o.nameAt(tokens); title == o.heading.title {
		return length, title
	}
	return 0, ""
}

// calm is the rest of a sentence, if it has nothing of a fight in it.
func calm(_ *owner, tokens []string) (int, string) {
	if slices.ContainsFunc(tokens, func(token string) bool { return fightWords[token] || token[0] == '<' }) {
		return 0, ""
	}
	return len(tokens), ""
}

// kinAt finds a word of the creature's own name, as in "non-ghoul".
func (o *owner) kinAt(tokens []string) (int, string) {
	if length := o.aliasAt(tokens); length > 0 && strings.Contains(strings.ToLower(o.Name), tokens[0]) {
		return length, tokens[length-1]
	}
	return 0, ""
}

// kindAt takes the creature's name, after "not" or "other than a", for all who share as much of it as is said.
func (o *owner) kindAt(tokens []string) (int, string) {
	name := tokenise(otherThanA.Replace(o.text))
	name = name[slices.Index(name, "not")+1:]
	if name = name[:o.aliasAt(name)]; tokens[0] != self || len(name) == 0 || slices.Contains(name, "and") || slices.Contains(name, "or") {
		return 0, ""
	}
	return 1, strings.Join(name, " ")
}

var otherThanA = strings.NewReplacer("other than a ", "not ", "other than an ", "not ")

// reachAt takes the word "reach" for the creature's longest.
func (o *owner) reachAt(tokens []string) (int, string) {
	if tokens[0] != "reach" {
		return 0, ""
	}
	return 1, strconv.Itoa(o.longestReach())
}

// typeAt finds the creature's type, as in "within 5 feet of the construct".
func (o *owner) typeAt(tokens []string) (int, string) {
	if tokens[0] != o.Type || o.Type == "humanoid" {
		return 0, ""
	}
	return 1, o.Type
}

// unlimitedAt takes the word "spell" for all those that the creature casts at will in a fight.
func (o *owner) unlimitedAt(tokens []string) (int, string) {
	var names []string
	for _, known := range o.Spellcasting.Spells {
		if spell, ok := known.Find(); ok && known.AtWill && spell.Plays() && spell.When == 0 {
			names = append(names, spell.Name)
		}
	}
	if tokens[0] != "spell" || names == nil {
		return 0, ""
	}
	return 1, strings.Join(names, "|")
}

func monsterAt(_ *owner, tokens []string) (int, string) {
	for n, srd := min(len(tokens), 4), fifth.NewBestiary(); n > 0; n-- {
		if name := strings.Join(tokens[:n], " "); srd.Has(name) || srd.Has(name+"s") || srd.Has(words.Stem(name+"s")) {
			c, _ := srd.Find(name + "s")
			return n, c.Name
		}
	}
	return 0, ""
}

var byRating = words.Pattern(`^(?:(\w+) based )?(\w+) (?:of|with) (?:cr|challenge rating)(?: of)? (\d+) or fewer`)

// challengerAt finds "a fire-based elemental of CR 5 or lower", and gives the SRD's strongest few that fit.
func challengerAt(_ *owner, tokens []string) (int, string) {
	match := byRating().FindStringSubmatch(strings.Join(tokens[:min(len(tokens), 10)], " "))
	if match == nil {
		return 0, ""
	}
	names := strongest(4, func(c *fifth.Creature) bool {
		return c.Type == match[2] && c.CR <= float64(Number(match[3])) && strings.Contains(strings.ToLower(c.Name), match[1])
	})
	if names == nil {
		return 0, ""
	}
	return strings.Count(match[0], " ") + 1, strings.Join(names, "|")
}

// strongest names the SRD's few creatures of the highest challenge, among those that fit.
func strongest(few int, fits func(*fifth.Creature) bool) (names []string) {
	fitting := lists.Filter(fifth.SRD(), func(c fifth.Creature) bool { return fits(&c) })
	slices.SortStableFunc(fitting, func(a, b fifth.Creature) int { return cmp.Compare(b.CR, a.CR) })
	for _, c := range fitting[:min(len(fitting), few)] {
		names = append(names, c.Name)
	}
	return names
}

func spellAt(_ *owner, tokens []string) (int, string) {
	for n := min(len(tokens), 5); n > 0; n-- {
		if name, ok := spellNames()[strings.Join(tokens[:n], " ")]; ok {
			return n, name
		}
	}
	return 0, ""
}

var spellNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{"melf acid arrow": "Acid Arrow"}
	for _, spell := range fifth.Spells() {
		names[strings.Join(tokenise(strings.ToLower(spell.Name)), " ")] = spell.Name
	}
	return names
})

// oneToken is the phrase of a single token, which means itself without some marks.
func oneToken(is func(token string) bool, marks string) terminal {
	return terminal{is: is, read: func(_ *owner, tokens []string) (int, string) {
		if !is(tokens[0]) {
			return 0, ""
		}
		return 1, strings.Map(func(r rune) rune {
			if strings.ContainsRune(marks, r) {
				return -1
			}
			return r
		}, tokens[0])
	}}
}

// nameAt finds the ability whose name starts the tokens, or else the only one
// whose name ends with their first words, as "fist" stands for Rotting Fist.
func (o *owner) nameAt(tokens []string) (length int, title string) {
	same := func(a, b string) bool {
		return a == b || a[0] == b[0] && (words.Stem(a+"s") == b || a == words.Stem(b+"s") || len(a) > 7 && (len(a) == len(b) && sameLetters(a, b) || sameRoot(a, b)))
	}
	for _, n := range o.names {
		if len(n.tokens) > length && len(n.tokens) <= len(tokens) && n.title != "Attack" && slices.EqualFunc(n.tokens, tokens[:len(n.tokens)], same) {
			length, title = len(n.tokens), n.title
		}
	}
	if length > 0 || !isHarmless(tokens[0]) || tokens[0] == "weapon" || tokens[0] == "melee" || tokens[0] == "ranged" {
		return length, title
	}
	fitting := 0
	for _, n := range o.names {
		for from := 1; n.acts && from < len(n.tokens); from++ {
			if hasPrefix(tokens, n.tokens[from:]) {
				fitting, length, title = fitting+1, len(n.tokens)-from, n.title
				break
			}
		}
	}
	if fitting > 1 {
		return 0, ""
	}
	return length, title
}

// sameRoot reports whether two words differ only in an ending, as "constriction" and "constricted" do.
func sameRoot(a, b string) bool {
	root := func(word string) string {
		return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(word, "ion"), "ed"), "ing")
	}
	return root(a) == root(b)
}
