package read

import (
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth/prose"
)

// printedLines restores the line breaks that HTML spells as tags and that a copy
// from a PDF loses. It also gives the file's own number for each line.
func printedLines(raw []string) (lines []string, numbers []int) {
	for i, text := range raw {
		if !strings.HasPrefix(strings.TrimLeft(text, "> "), "|") { // a table's row stays whole
			text = unglue(breakAtTags(text))
		}
		for line := range strings.SplitSeq(text, "\n") {
			lines, numbers = append(lines, line), append(numbers, i+1)
		}
	}
	return lines, numbers
}

var (
	webPage    = words.Pattern(`(?i)^\s*<(?:!doctype|\?xml|html|head|body|meta)\b`)
	unprinted  = words.Pattern(`(?is)<head\b.*?</head>|<style\b.*?</style>|<script\b.*?</script>|<title\b.*?</title>|<[!?][dx][^<>]*>`)
	breakTag   = words.Pattern(`(?i)(?:\s*<(?:[bh]r\b[^<>]*|/(?:p|div|li|tr|h\d|dd|section))>)+\s*`)
	headingTag = words.Pattern(`(?i)<h[1-6]\b[^<>]*>`)
	cellTag    = words.Pattern(`(?i)</(?:t[dh]|dt)>`)
)

// withoutPageHead drops the parts of a web page that do not print. Line numbers are kept.
func withoutPageHead(text string) string {
	if !webPage().MatchString(text) {
		return text
	}
	return unprinted().ReplaceAllStringFunc(text, func(part string) string { return strings.Repeat("\n", strings.Count(part, "\n")) })
}

func breakAtTags(text string) string {
	if !strings.Contains(text, "<") || strings.Contains(text, "<!--") && !strings.Contains(text, "-->") {
		return text
	}
	text = headingTag().ReplaceAllStringFunc(text, func(tag string) string { return "\n" + strings.Repeat("#", int(tag[2]-'0')) + " " })
	return strings.Trim(breakTag().ReplaceAllString(cellTag().ReplaceAllString(text, " "), "\n"), "\n")
}

const (
	sizeWord      = `(?:Tiny|Small|Medium|Large|Huge|Gargantuan)`
	alignmentWord = `(?i:unaligned|any |typically|lawful|chaotic|neutral|true neutral)`
	entryTitle    = `[A-Z][\pL'’-]+(?: (?:[A-Z][\pL'’-]+|of|the|and)){0,4}`
)

var (
	gluedKind = words.Pattern(`^([#>*\s]*\p{Lu}[^.:,()|\n]{1,60}?[\pL*]) ?(` + sizeWord + `(?: or ` + sizeWord + `)? (?i:swarm|` +
		strings.Join(prose.CreatureTypes, "|") + `)[^,.\n]{0,40}(?:, ?` + alignmentWord + `|\n|$))`)
	leadingKind = words.Pattern(`^[\W_]*(?:` + sizeWord + `(?: or| to| [Ss]warm of)|Size|Type|An?|The)[\W_]*$`)
	gluedField  = words.Pattern(`([a-z\d).—])((?:Armou?r Class|Hit Points|Speed|Saving Throws|Skills|Senses|Languages|Challenge|Proficiency Bonus|` +
		`(?:Damage|Condition) (?:Resistances|Immunities|Vulnerabilities)) ?[^:\s]|(?:AC|HP|CR) \d|STR ?(?:DEX|\d|$))`)
	gluedHeading = words.Pattern(`(?m)(^|[a-z\d).])((?:Bonus |Legendary |Lair )?Actions|Reactions|Traits|(?:BONUS |LEGENDARY )?ACTIONS|REACTIONS)([A-Z][a-z]|$)`)
	gluedEntry   = words.Pattern(`([a-z)]\.|damage|XP\))(` + entryTitle + `(?: \([^)]*\))?\. ?[A-Z(])|(\.) (` + entryTitle + ` \((?:Recharge|\d/Day)[^)]*\)\. )`)
	gluedLabel   = words.Pattern(`([a-z)]\.)(Melee|Ranged|Hit:)`)
)

// unglue parts the lines that were run together.
func unglue(text string) string {
	if hasSeam(text) || strings.Contains(text, "). ") {
		text = gluedLabel().ReplaceAllString(text, "$1 $2")
		text = gluedField().ReplaceAllString(text, "$1\n$2")
		text = gluedHeading().ReplaceAllString(text, "$1\n$2\n$3")
		text = strings.Trim(gluedEntry().ReplaceAllString(text, "$1$3\n$2$4"), "\n")
	}
	if words.ContainsAny(text, "Tiny ", "Small ", "Medium ", "Large ", "Huge ", "Gargantuan ") {
		if at := gluedKind().FindStringSubmatchIndex(text); at != nil && prose.IsTitle(strings.Trim(text[:at[3]], "#>* \t")) && !leadingKind().MatchString(text[:at[3]]) &&
			(at[3] == at[4] || strings.Contains(text[at[4]:at[5]], ",")) {
			return text[:at[3]] + "\n" + text[at[4]:]
		}
	}
	return text
}

// hasSeam looks for a capital with no space before it, far faster than the patterns.
func hasSeam(text string) bool {
	for i := 1; i < len(text); i++ {
		if c, last := text[i], text[i-1]; 'A' <= c && c <= 'Z' && (last >= 'a' || last == '.' || last == ')' || last == 'S' || prose.IsDigit(last)) {
			return true
		}
	}
	return false
}
