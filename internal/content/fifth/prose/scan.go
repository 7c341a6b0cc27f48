package prose

import (
	"strings"

	"houserules/internal/base/words"
)

// Scanning puts spaces into numbers, and takes their digits for letters.
var (
	scanningSlips = strings.NewReplacer("l", "1", "I", "1", "i", "1", "o", "0", "O", "0", "S", "5", "s", "5", " ", "")

	scannedDice     = words.Pattern(`\([\dli][\dlo]? ?d ?(?:1 [02]\b|\d[\do]?|[li][\do])`)
	scannedNumber   = words.Pattern(`\b[\dlio]*\d[\dlio]*\b`)
	spacedNumber    = words.Pattern(`\b(?:\d{1,2} [0o]|[1-4] 5)[ -]?ft|\b[1-9]s ?ft`)
	spacedAfterWord = words.Pattern(`(dc |[+-] )([12]) (\d(?:\)| [a-z]{3}))`)
	scannedFigure   = words.Pattern(`^[\dlIiOoS]+(?: [\dlIOo]+)*\b`)
	scannedScore    = words.Pattern(`\b(?:[123lI] ?)?[\dlIOoS] ?\([+-] ?[\dlIOoS]\)`)
)

// mendScan repairs the numbers of plain text: "(3d1o + 8)", "(ld8)", "4o ft", "dc 1 3".
func mendScan(text string) string {
	if strings.Contains(text, "(") && words.ContainsAny(text, " d4", " d6", " d8", " d1", "d1o", "d1 ", "(l", "(i", "dl", "d 1", "d 4", "d 6", "d 8") {
		text = scannedDice().ReplaceAllStringFunc(text, scanningSlips.Replace)
	}
	if !mayBeScanned(text) {
		return text
	}
	text = scannedNumber().ReplaceAllStringFunc(text, scanningSlips.Replace)
	text = spacedNumber().ReplaceAllStringFunc(text, func(distance string) string {
		digits := strings.TrimRight(distance, "ft -")
		return scanningSlips.Replace(digits) + distance[len(digits):]
	})
	return spacedAfterWord().ReplaceAllString(text, "$1$2$3")
}

// mayBeScanned is far quicker than the patterns.
func mayBeScanned(text string) bool {
	for i := 0; i+1 < len(text); i++ {
		c, next := text[i], text[i+1]
		if IsDigit(next) && (c == 'l' || c == 'i') ||
			IsDigit(c) && (strings.IndexByte("lios", next) >= 0 || next == ' ' && i+2 < len(text) && (IsDigit(text[i+2]) || strings.HasPrefix(text[i+2:], "o "))) {
			return true
		}
	}
	return false
}

// MendFigure repairs the number that a field starts with, unless that would give it too many digits.
func MendFigure(text string, digits int) string {
	figure := scannedFigure().FindString(text)
	mended, rest := scanningSlips.Replace(figure), text[len(figure):]
	if first, _, spaced := strings.Cut(figure, " "); len(mended) > digits || spaced && (len(mended) > 3 && len(first) > 1 || words.StartsWithAny(rest, "/", " d")) ||
		len(figure) < 2 || strings.Trim(figure, "lIO") != "" && !strings.ContainsAny(figure, "0123456789") {
		return text
	}
	return mended + rest
}

// MendScores repairs a line of scores with their modifiers, such as "1 6 (+3) lO (+O)".
func MendScores(text string) string {
	if !words.ContainsAny(text, "(+", "(-") || len(text) > MaxField {
		return text
	}
	mended := scannedScore().ReplaceAllStringFunc(text, func(score string) string { return strings.Replace(scanningSlips.Replace(score), "(", " (", 1) })
	if !ScoreLine().MatchString(strings.ToLower(mended)) {
		return text
	}
	return mended
}

// ScoreLine matches a line of nothing but ability scores and their labels.
var ScoreLine = words.Pattern(`^(?:s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?|scores?|mod(?:ifier)?|save|stats?|abilit(?:y|ies)|value|[\d+\-().,;:/ ])+$`)
