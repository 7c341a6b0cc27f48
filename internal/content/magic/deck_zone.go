package magic

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// A zone is a part of a decklist.
type zone uint8

const (
	mainDeck zone = iota
	sideboard
	leftOut
)

// zones are the headings of text lists, and the boards of other formats.
var zones = func() map[string]zone {
	all := map[string]zone{}
	for z, names := range [...]string{
		mainDeck:  "deck,decklist,deck list,main,maindeck,main deck,mainboard,main board,commander,commanders,cmdr,general,partner,oathbreaker,signature spell",
		sideboard: "sideboard,side board,side,sb,side deck,sideboard cards",
		leftOut: "companion,about,metadata,tokens,token,tokens extras,maybeboard,maybe board,maybe,considering,wishlist,acquireboard,scratchpad," +
			"avatar,planes,schemes,conspiracy,dungeon,attractions,contraptions,stickers",
	} {
		for name := range strings.SplitSeq(names, ",") {
			all[name] = zone(z)
		}
	}
	return all
}()

// groupWords make up the headings that sort a zone's cards, such as "Instants and Sorceries".
var groupWords = strings.Fields(`creature land instant sorcery sorceries sorc artifact enchantment planeswalker battle spell
	permanent equipment aura vehicle other and non nonland noncreature basic nonbasic mana manabase base card total
	ramp removal draw interaction utility misc`)

func isGroup(folded string) bool {
	return folded != "" && !slices.ContainsFunc(strings.Fields(folded), func(word string) bool {
		return !slices.Contains(groupWords, word) && !slices.Contains(groupWords, strings.TrimSuffix(word, "s"))
	})
}

// zoneOfTags reads an owner's own categories, as in "Ramp,Maybeboard{noDeck}".
// There "Tokens" and "Planes" are cards that the deck plays.
func zoneOfTags(tags string) zone {
	for tag := range strings.FieldsFuncSeq(tags, func(r rune) bool { return strings.ContainsRune(",;|[]{}()#^*`", r) }) {
		switch tag = words.Fold(tag); {
		case zones[tag] == sideboard:
			return sideboard
		case slices.Contains([]string{"nodeck", "maybeboard", "maybe board", "maybe", "considering", "wishlist", "tokens extras"}, tag):
			return leftOut
		}
	}
	return mainDeck
}
