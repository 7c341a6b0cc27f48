package words

import (
	"slices"
	"strings"
)

// ContainsAny reports whether the text has any of the phrases.
func ContainsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// IndexAny is where the earliest of the phrases starts, or the text's length.
func IndexAny(text string, phrases ...string) int {
	first := len(text)
	for _, phrase := range phrases {
		if i := strings.Index(text, phrase); i >= 0 {
			first = min(first, i)
		}
	}
	return first
}

// Before is the text up to the earliest of the phrases, or all of it.
func Before(text string, phrases ...string) string { return text[:IndexAny(text, phrases...)] }

// StartsWithAny reports whether the text opens with any of the phrases.
func StartsWithAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.HasPrefix(text, phrase) })
}

// endings take a plural and its singular to the same stem, which need not be a
// word: "zombies" and "zombie" both give "zomby".
var endings = [][2]string{
	{"ies", "y"}, {"ie", "y"}, {"knives", "knife"}, {"ives", "ive"}, {"ves", "f"}, {"men", "man"}, {"oxen", "ox"},
	{"mice", "mouse"}, {"teeth", "tooth"}, {"fungi", "fungus"}, {"octopi", "octopus"}, {"magi", "mage"}, {"cubi", "cubus"}, {"culi", "culus"},
	{"axes", "axe"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"sses", "ss"}, {"uses", "us"}, {"oses", "os"}, {"ae", "a"},
	{"ss", "ss"}, {"us", "us"}, {"ceros", "ceros"}, {"s", ""},
}

// Stem is what a word in lower case shares with its plural.
func Stem(word string) string {
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(word) > 3 {
			return stem + ending[1]
		}
	}
	return word
}
