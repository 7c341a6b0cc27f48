package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/lists"
)

var (
	// bareVerbs open the sentences of a book that leaves out their subject.
	bareVerbs = newWordSet("can has must does move occupy transform teleport is dies regains gains takes makes ignores")
	whenWords = newWordSet("when whenever if while")
)

// rewordings are other ways to put a sentence, nearer to how the clauses have it: with its subject, without
// its adverbs, with a word of the creature's name as a plain word, and if it opens an ability, with when it applies first.
func (o *owner) rewordings(s sentence, begun bool) (all [][]string) {
	tokens := s.tokens
	if slices.ContainsFunc(tokens, isAdverb) {
		tokens = slices.DeleteFunc(slices.Clone(tokens), isAdverb)
		all = append(all, tokens)
	}
	if mended := lists.Map(tokens, respelt); !slices.Equal(mended, tokens) {
		tokens, all = mended, append(all, mended)
	}
	if hasPrefix(tokens, []string{"in", "addition"}) {
		all = append(all, tokens[2:])
	}
	if at := slices.Index(tokens, "instead"); at > 0 && at+1 < len(tokens) && tokens[at+1] != "of" {
		all = append(all, slices.Concat(tokens[:at], tokens[at+1:], tokens[at:at+1]))
	}
	if at := slices.Index(tokens, "bonus"); at > 1 && (tokens[at-1] == "use" || tokens[at-1] == "its" && tokens[at-2] == "use") && hasPrefix(tokens[at+1:], []string{"action", "to"}) && !hasAny(tokens[at:], conjunctions) {
		all = append(all, slices.Concat(tokens[:slices.Index(tokens[at-2:], "use")+at-2], tokens[at+3:], []string{"as", "bonus", "action"}))
	}
	if once := slices.CompactFunc(slices.Clone(tokens), func(a, b string) bool { return a == self && b == self }); len(once) < len(tokens) {
		all = append(all, once) // "the kobold chieftain", where each word is a name of its own
	}
	for i, word := range s.literal {
		if _, known := grammar().numbers[word]; known && len(all) < 3 && o.aliasAt(s.literal[i:]) == 1 && (i == 0 && begun || i > 0 && o.aliasAt(s.literal[i-1:]) == 0) {
			all = append(all, slices.Concat(o.markSelf(slices.Clone(s.literal[:i])), []string{word}, o.markSelf(slices.Clone(s.literal[i+1:]))))
		}
	}
	if len(tokens) > 0 && bareVerbs[tokens[0]] {
		all = append(all, slices.Concat([]string{self}, tokens))
	}
	if at := slices.IndexFunc(tokens, func(token string) bool { return whenWords[token] }); at > 0 && tokens[at-1] != "as" && !begun && !hasAny(tokens[:at], conjunctions) {
		all = append(all, slices.Concat(tokens[at:], tokens[:at]))
	}
	return all
}

// conjunctions leave it in doubt how much of a sentence a later proviso is about.
var conjunctions = newWordSet("and but")

// isAdverb reports whether a word says only in what manner. Those that rules use are in some clause.
func isAdverb(token string) bool {
	_, known := grammar().numbers[token]
	return !known && strings.HasSuffix(token, "ly") && len(token) > 5 && !weightyAdverbs[token]
}

var weightyAdverbs = newWordSet("randomly partially willingly voluntarily vertically horizontally cumulatively previously recently exactly hourly weekly nearly barely rarely")
