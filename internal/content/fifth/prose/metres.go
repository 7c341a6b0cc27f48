package prose

import (
	"strconv"
	"strings"

	"houserules/internal/base/words"
)

var metresPattern = words.Pattern(`\b(\d+(?:[.,]\d)?)(?: ?m)?(?: ?/ ?(\d+(?:[.,]\d)?))?[ -]?m(?:et(?:er|re)s?)?\b`)

// inFeet converts metres as the metric editions do, at 1.5 to a square.
func inFeet(text string) string {
	if !mayHaveMetres(text) {
		return text
	}
	return metresPattern().ReplaceAllStringFunc(text, func(distance string) string {
		var converted []string
		for _, figure := range metresPattern().FindStringSubmatch(distance)[1:] {
			if metres, err := strconv.ParseFloat(strings.Replace(figure, ",", ".", 1), 64); err == nil {
				converted = append(converted, strconv.Itoa(5*int(min(metres/1.5+0.5, MaxFigure))))
			}
		}
		return strings.Join(converted, "/") + " ft"
	})
}

// mayHaveMetres is far quicker than the pattern.
func mayHaveMetres(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == 'm' && (IsDigit(text[i-1]) || i > 1 && IsDigit(text[i-2])) && !strings.HasPrefix(text[i:], "mi") {
			return true
		}
	}
	return false
}
