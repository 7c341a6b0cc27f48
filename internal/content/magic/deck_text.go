package magic

import (
	"slices"
	"strings"

	"houserules/internal/base/sheet"
	"houserules/internal/base/words"
)

// A run is the cards between two blank lines or headings.
type run struct {
	cards  []listLine
	headed bool // by a heading or a comment
	titled bool // by a heading
}

var deckName = words.Pattern(`^Name[ =](.+)$`)

func (l *lister) readLines(text string) error {
	var lines []listLine
	number := 0
	for raw := range strings.Lines(text) {
		line := readListLine(raw)
		if number++; line.form != blank || len(lines) > 0 && lines[len(lines)-1].form != blank {
			line.number = number
			lines = append(lines, line)
		}
	}
	l.settleDoubts(lines)
	runs, forms := l.gather(lines)
	// With no line that is surely a card, any other text could pass for a list of names.
	const fewestNames = 3
	if forms[stray] > forms[counted] || forms[counted] == 0 && forms[numbered]+forms[bare] < fewestNames {
		return ErrNoDeck
	}
	l.placeLastRun(runs)
	for _, r := range runs {
		for _, card := range r.cards {
			l.add(card.zone, card.number, card.count, card.name)
		}
	}
	return nil
}

// settleDoubts decides by the next line whether "Burn (8)" or "Burn" heads some cards.
func (l *lister) settleDoubts(lines []listLine) {
	const mostTitles = 50
	for i := range lines[:max(0, len(lines)-1)] {
		line, next := &lines[i], lines[i+1].form
		opens := i == 0 || lines[i-1].form < counted || len(l.Titles) > 0 && lines[i-1].name == l.Titles[len(l.Titles)-1]
		switch {
		case line.form == numbered && (next == counted || next == bare && opens && strings.HasSuffix(line.text, ")")):
			line.form = groupHeading
		case line.form == bare && opens && next <= counted && len(l.Titles) < mostTitles && !deckName().MatchString(line.text):
			l.Titles = append(l.Titles, line.name)
		}
	}
}

// gather gives each card its zone, and counts the lines of each form.
func (l *lister) gather(lines []listLine) (runs []run, forms [bare + 1]int) {
	var (
		z      zone
		open   run
		nested bool // groups follow a zone's heading at once, so they are parts of it
		last   listLine
	)
	endRun := func(headed bool) {
		if open.cards != nil {
			runs, open = append(runs, open), run{}
		}
		open.headed, open.titled = open.headed || headed, open.titled || headed
	}
	for _, line := range lines {
		switch name := deckName().FindStringSubmatch(line.text); {
		case z == leftOut && name != nil:
			l.Name = name[1]
			continue
		case line.form == blank:
			if open.cards != nil && z == leftOut && words.Fold(last.text) == "companion" {
				z = mainDeck
			}
			endRun(false)
		case line.form == zoneHeading:
			z, nested, last = line.zone, false, line
			endRun(true)
		case line.form == groupHeading:
			if nested = nested || open.headed && open.cards == nil && last.form == zoneHeading && l.Name == ""; !nested {
				z = mainDeck
			}
			last = line
			endRun(true)
		case line.form == comment:
			open.headed = open.headed || open.cards == nil && line.text != "" && readCardLine(line.text).form >= counted
		case line.form == stray && z == leftOut:
			continue
		case line.form == stray:
			l.complain(line.number, "%.60q is not a card, such as “4 Gate Sentry”", line.text)
		default:
			if !line.zoned {
				line.zone = z
			}
			open.cards = append(open.cards, line)
		}
		forms[line.form]++
	}
	endRun(false)
	return runs, forms
}

// placeLastRun decides what follows the last blank line, if nothing says. It is
// in the deck if it makes that a usual size, as a commander does, and otherwise
// a sideboard if it could be one. That is said if it leaves the deck short.
func (l *lister) placeLastRun(runs []run) {
	const maxSideboard, limited, constructed = 15, 40, 60
	if len(runs) < 2 || runs[len(runs)-1].headed {
		return
	}
	last, before := runs[len(runs)-1].cards, [leftOut + 1]int{}
	for _, r := range runs[:len(runs)-1] {
		for _, card := range r.cards {
			before[card.zone] += card.copies()
		}
	}
	copies := 0
	for _, card := range last {
		if copies += card.copies(); card.zoned {
			return
		}
	}
	z, onlyGap := last[0].zone, len(runs) == 2 && !runs[0].titled
	switch main := before[mainDeck]; {
	case slices.Contains([]int{limited, constructed, 100}, main+copies) && (z == mainDeck || copies <= 2):
		z = mainDeck
	case z == mainDeck && before[sideboard] == 0 && copies <= min(maxSideboard, main) && (onlyGap || main == constructed):
		if z = sideboard; main < constructed && main != limited {
			l.complain(last[0].number, "what follows the blank line is taken for a sideboard, which leaves a deck of %d: remove the blank line if it is in the deck", main)
		}
	}
	for i := range last {
		last[i].zone = z
	}
}

func (l listLine) copies() int {
	n, _ := sheet.Number(l.count) // a bad count is reported when the card is added
	return min(n, MaxCopies)
}
