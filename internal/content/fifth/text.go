package fifth

import (
	"fmt"
	"strings"

	"houserules/internal/words"
)

// maxLines bounds a file of text, whose lines are all held at once.
const maxLines = 5_000_000

// A line is a line of Markdown or pasted text with its decoration removed.
type line struct {
	number  int
	text    string
	lead    string // the words in bold that it starts with
	label   string // the field that it starts, such as "ac"
	value   string // the text after the label
	heading bool
	quoted  bool
	spaced  bool // an empty line comes before it
}

var (
	leadPattern     = words.Pattern(`^(?:[*_]{2,3})([^*_]+)[*_]{2,3}`)
	typeLinePattern = words.Pattern(`(?i)^(?:tiny|small|medium|large|huge|gargantuan)\b.{0,120}$`)
	boldTags        = strings.NewReplacer("<strong>", "**", "</strong>", "**", "<b>", "**", "</b>", "**", "&nbsp;", " ")
	decoration      = strings.NewReplacer("*", "", "_", "", "::", " ", "|", " ", `\`, "")
)

// labels gives the field that each printed label starts, longest first.
var labels = [][2]string{
	{"armor class", "ac"}, {"armour class", "ac"}, {"ac", "ac"}, {"hit points", "hp"}, {"hp", "hp"}, {"speed", "speed"},
	{"saving throws", "saves"}, {"saving throw", "saves"}, {"saves", "saves"}, {"skills", "skills"},
	{"damage resistances", "resistances"}, {"damage resistance", "resistances"}, {"resistances", "resistances"},
	{"damage immunities", "immunities"}, {"damage immunity", "immunities"}, {"condition immunities", "immunities"},
	{"condition immunity", "immunities"}, {"immunities", "immunities"},
	{"damage vulnerabilities", "vulnerabilities"}, {"damage vulnerability", "vulnerabilities"}, {"vulnerabilities", "vulnerabilities"},
	{"challenge rating", "cr"}, {"challenge", "cr"}, {"cr", "cr"},
	{"senses", "other"}, {"languages", "other"}, {"initiative", "other"}, {"proficiency bonus", "other"}, {"proficiency", "other"},
	{"gear", "other"}, {"habitat", "other"}, {"treasure", "other"},
}

func readLine(raw string) (l line) {
	text := strings.TrimSpace(raw)
	l.quoted = strings.HasPrefix(text, ">")
	text = strings.TrimLeft(text, "> ")
	if strings.Contains(text, "<") {
		text = tagPattern().ReplaceAllString(boldTags.Replace(text), "")
	}
	text = strings.TrimPrefix(text, "{{legend ") // Homebrewery's count of legendary actions
	if startsWithAny(text, "[!", "![", "^", "{{", `\page`, `\column`, "```") || strings.Contains(text, "%%") || strings.Trim(text, "-_*:| ") == "" {
		return line{}
	}
	l.heading = text[0] == '#'
	text = strings.TrimLeft(printed(text), "# ")
	for _, bullet := range []string{"- ", "* ", "• "} {
		text = strings.TrimPrefix(text, bullet)
	}
	if match := leadPattern().FindStringSubmatch(text); match != nil {
		l.lead = squeeze(decoration.Replace(match[1]))
	}
	l.text = squeeze(decoration.Replace(text))
	for _, label := range labels {
		n := len(label[0])
		if len(l.text) >= n && strings.EqualFold(l.text[:n], label[0]) && (len(l.text) == n || strings.ContainsRune(" :0123456789", rune(l.text[n]))) {
			l.label, l.value = label[1], strings.TrimLeft(l.text[n:], ": ")
			break
		}
	}
	return l
}

// textSources finds the stat blocks in YAML, Markdown or pasted text.
func textSources(text string) ([]source, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("it has more than the limit of %d lines", maxLines)
	}
	raw := strings.Split(text, "\n")
	if sources := fencedSources(raw); sources != nil {
		return sources, nil
	}
	var lines []line
	spaced := false
	for i := range raw {
		l := readLine(tidy(raw[i]))
		if l.number, l.spaced = i+1, spaced; l.text != "" {
			lines = append(lines, l)
		}
		spaced = l.text == ""
	}
	starts := findBlocks(lines)
	// YAML has lines like "ac: 15" too, but never a line for the size and type.
	if len(starts) == 0 || !typeLinePattern().MatchString(lines[starts[0]+1].text) {
		if sources := documentSources(raw); sources != nil {
			return sources, nil
		}
	}
	sources := make([]source, len(starts))
	for i, start := range starts {
		own := lines[start:]
		if i+1 < len(starts) {
			own = lines[start:starts[i+1]]
		}
		original := strings.Join(raw[own[0].number-1:own[len(own)-1].number], "\n")
		sources[i] = source{own[0].number, original, func() (block, string, error) { return fromText(own), "text", nil }}
	}
	return sources, nil
}

// findBlocks gives the line with each creature's name. A block shows itself by
// any two of a type line, an armour class and hit points, close together.
func findBlocks(lines []line) (starts []int) {
	const near = 5
	free := 0 // the first line that no block's head has claimed
	for i := 1; i < len(lines); i++ {
		if label := lines[i].label; i <= free || label != "ac" && label != "hp" {
			continue
		}
		start, end := -1, i
		for j := i - 1; j > max(free, i-near) && start < 0; j-- {
			if typeLinePattern().MatchString(lines[j].text) && !strings.HasSuffix(lines[j].text, "ft.") {
				start = j - 1
			}
		}
		for j := i + 1; j < min(len(lines), i+near) && end == i; j++ {
			if label := lines[j].label; label != lines[i].label && (label == "ac" || label == "hp") {
				end = j
			}
		}
		if start < 0 && end == i {
			continue
		}
		if start < 0 {
			if start = i - 1; start > free && lines[start-1].heading && !lines[start].heading {
				start--
			}
		}
		// D&D Beyond and some books put the rating between name and type.
		if start > free && lines[start].label == "cr" {
			start--
		}
		starts, free = append(starts, start), end+1
	}
	return starts
}
