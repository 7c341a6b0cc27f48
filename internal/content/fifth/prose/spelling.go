package prose

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// misspeltWords are words of the rules that no other word of English is one slip away from.
var misspeltWords = strings.Fields(`strength dexterity constitution intelligence charisma advantage disadvantage incapacitated unconscious frightened paralyzed
	bludgeoning piercing necrotic psychic successful additionally opportunity resistance immunity creature damage attack against surprises maximum`)

// respelt mends a word that has one letter too few or too many, or two that have changed places.
func respelt(word string) string {
	at := slices.IndexFunc(misspeltWords, func(right string) bool {
		more := len(word) - len(right)
		if len(word) < 5 || word[0] != right[0] || more*more > 1 || strings.HasPrefix(word, right) || strings.HasPrefix(right, word) {
			return false
		}
		return more == 0 && sameLetters(word, right) || more != 0 && levenshtein.ComputeDistance(word, right) == 1
	})
	if at < 0 {
		return word
	}
	return misspeltWords[at]
}

// sameLetters reports whether two words differ only in the order of their letters, as a slip of the keys makes them.
func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
