package read

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/prose"
)

const modeText = `walk(?:ing|s)?|land|ground|base|fl(?:y|ying|ies|ight)|swim(?:ming|s)?|climb(?:ing|s)?|burrow(?:ing|s)?`

var (
	speedToken = words.Pattern(`[a-z]+|\d+`)
	modeWord   = words.Pattern(`^(?:` + modeText + `)$`)
	// speedAside is "(fly)" or "(fly 60 ft)", unlike "(fly 60 ft in bat form)".
	speedAside   = words.Pattern(`\((` + modeText + `)(?:, hover)?\)|\(((?:` + modeText + `)(?: speed)? \d+ ?(?:ft)?|\d+ ?(?:ft)? (?:` + modeText + `))\)`)
	strayComma   = words.Pattern(`(^|[,;] ?)(` + modeText + `), ?(\d)`)
	speedFillers = strings.Fields("ft speed speeds of and or when while a")
)

// readSpeed reads each distance with the ways of moving that stand before it or
// after it. One with none is walked, and the first of each way counts.
func readSpeed(text string) (speed fifth.Speed) {
	speed.Hover = strings.Contains(text, "hover")
	if text = strayComma().ReplaceAllString(text, "$1$2 $3"); strings.Contains(text, "(") {
		text = prose.AsidePattern().ReplaceAllString(speedAside().ReplaceAllString(text, " $1 $2 "), "")
	}
	var set []*int
	for part := range strings.FieldsFuncSeq(text[:min(len(text), prose.MaxField)], func(r rune) bool { return r == ',' || r == ';' }) {
		tokens := slices.DeleteFunc(speedToken().FindAllString(part, -1), func(token string) bool { return slices.Contains(speedFillers, token) })
		if modesFollow(&speed, tokens) {
			slices.Reverse(tokens)
		}
		for i, token := range tokens {
			if !prose.IsDigit(token[0]) {
				continue
			}
			for _, mode := range modesBefore(&speed, tokens[:i]) {
				if !slices.Contains(set, mode) {
					*mode, set = prose.Number(token), append(set, mode)
				}
			}
		}
	}
	return speed
}

// modesFollow tells "60 ft fly" from "30 ft fly 60 ft".
func modesFollow(s *fifth.Speed, tokens []string) bool {
	last := len(tokens) - 1
	for last >= 0 && !prose.IsDigit(tokens[last][0]) {
		last--
	}
	return last >= 0 && last+1 < len(tokens) && prose.IsDigit(tokens[0][0]) && mode(s, tokens[last+1]) != nil
}

// modesBefore is the ways of moving that end some words. There are none after
// another word, as in "teleport 30 ft".
func modesBefore(s *fifth.Speed, tokens []string) (modes []*int) {
	if len(tokens) == 0 || prose.IsDigit(tokens[len(tokens)-1][0]) {
		return []*int{&s.Walk}
	}
	for _, token := range slices.Backward(tokens) {
		mode := mode(s, token)
		if mode == nil {
			break
		}
		modes = append(modes, mode)
	}
	return modes
}

func mode(s *fifth.Speed, word string) *int {
	switch {
	case !modeWord().MatchString(word):
		return nil
	case strings.HasPrefix(word, "fl"):
		return &s.Fly
	case strings.HasPrefix(word, "swim"):
		return &s.Swim
	case strings.HasPrefix(word, "climb"):
		return &s.Climb
	case strings.HasPrefix(word, "burrow"):
		return &s.Burrow
	}
	return &s.Walk
}
