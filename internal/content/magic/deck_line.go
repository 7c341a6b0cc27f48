package magic

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"houserules/internal/base/words"
)

// A form is what a line of a text list looks like.
type form uint8

const (
	blank form = iota
	stray
	comment
	zoneHeading  // "Sideboard"
	groupHeading // "Lands (24)"
	counted      // "4 Name", "Name x4"
	numbered     // "Name 4", "Name (4)", as a heading may be too
	bare         // "Name"
)

// A listLine is a line of a text list, read by itself.
type listLine struct {
	form        form
	number      int
	text        string
	count, name string
	zone        zone
	zoned       bool // the line names a zone
}

const cardName = `((?:[\pL\p{So}<"“'‘_\[¡¿«]|\+\d).*?)`

var (
	bullet      = words.Pattern(`^[-*•] `)
	headingLine = words.Pattern(`^[^\pL\d]*(?:\d+ )?(\pL[\pL &/,.+-]*?)[^\pL\d]*(?:\d+(?i: cards?| distinct| unique)?[^\pL\d]*)*$`)
	zonePrefix  = words.Pattern(`^[\[*]*(\pL[\pL ]*?)(?: ?:\**|\]| -) ?(.+)$`)
	countFirst  = words.Pattern(`^(?:[xX×] ?|\()?(\d+)(?:\)? ?[xX×*,;:.)-]? |[x×,;])(?:\[\w*(?:[:#]\w+)?\] )?` + cardName + `$`)
	countLast   = words.Pattern(`^` + cardName + `[ ,:-]* [(\[]?(?:[xX×*] ?(\d+)|(\d+) ?[xX×])[)\]]?( [(\[*#].*)?$`)
	numberLast  = words.Pattern(`^` + cardName + `(?: ?[,;:] ?| - | \(| )(\d{1,2})\)?$`)
	// A name may be followed by its set and number, a finish, and tags.
	nameAndTags = words.Pattern(`^(?:\[\[)?(.+?)(?:\]\])?((?:\+?\|.*| \(\w{1,10}\)(?: [^\s*]+)?| \*\w+\*| \[.*\](?: \d\S*)?| <.*>| \^.*\^| #.*| \x60.*\x60)*)$`)
	prose       = words.Pattern(`[.:,;]$|[:=<>{}]|[,;]\S|(?:\S+ ){9}|\d{3}|^(?i:name)$`)
)

func readListLine(text string) listLine {
	text = bullet().ReplaceAllString(words.Line(text), "")
	if line, ok := readHeading(text); ok {
		return line
	}
	switch {
	case text == "":
		return listLine{}
	case words.StartsWithAny(text, "//", "#", "LAYOUT ") || strings.Trim(text, "-=_*~ ") == "":
		return listLine{form: comment, text: strings.TrimLeft(text, "/# ")}
	}
	if parts := zonePrefix().FindStringSubmatch(text); parts != nil {
		if z, known := zones[words.Fold(parts[1])]; known {
			line := readCardLine(parts[2])
			if line.zone, line.zoned = z, true; line.form > counted {
				line.form = counted
			}
			return line
		}
	}
	return readCardLine(text)
}

func readHeading(text string) (listLine, bool) {
	parts := headingLine().FindStringSubmatch(text)
	if parts == nil {
		return listLine{}, false
	}
	folded := words.Fold(parts[1])
	if z, ok := zones[folded]; ok {
		return listLine{form: zoneHeading, text: text, zone: z}, true
	}
	return listLine{form: groupHeading, text: text}, isGroup(folded)
}

func readCardLine(text string) listLine {
	line := listLine{form: counted, text: text}
	rest := text
	if parts := countFirst().FindStringSubmatch(text); parts != nil {
		line.count, rest = parts[1], parts[2]
	} else if parts := countLast().FindStringSubmatch(text); parts != nil {
		line.count, rest = parts[2]+parts[3], parts[1]+parts[4]
	}
	parts := nameAndTags().FindStringSubmatch(rest)
	line.name, line.zone = strings.Trim(parts[1], `"`), zoneOfTags(parts[2])
	if line.zoned = line.zone != mainDeck; line.count != "" {
		return line
	}
	first, _ := utf8.DecodeRuneInString(line.name)
	switch last := numberLast().FindStringSubmatch(text); {
	case last != nil && !strings.Contains(last[1], ")"):
		line.form, line.name, line.count = numbered, strings.Trim(last[1], `"`), last[2]
	case (strings.HasSuffix(text, ":") || strings.HasSuffix(text, "**")) && strings.Count(text, " ") < 4:
		line.form = groupHeading
	case unicode.IsLetter(first) && !prose().MatchString(line.name):
		line.form, line.count = bare, "1"
	default:
		line.form = stray
	}
	return line
}
