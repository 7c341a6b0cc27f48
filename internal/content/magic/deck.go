package magic

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"houserules/internal/content/sheet"
	"houserules/internal/words"
)

// Limits on a decklist, which may be a whole collection.
const (
	MaxDeckBytes = 32 << 20
	MaxCopies    = 100_000 // on one line
)

// ErrNoDeck means that a file is not a decklist in any known format.
var ErrNoDeck = errors.New("it is not a decklist: write one card on each line, like “4 Gate Sentry”")

// A Deck is a list of names, which needs cards to be resolved against.
type Deck struct {
	Name      string  `json:"name"`
	Main      []Entry `json:"main"`
	Sideboard []Entry `json:"sideboard,omitempty"`
}

// An Entry is all the copies of one card.
type Entry struct {
	Count int    `json:"count"`
	Name  string `json:"name"`
}

// Copies are an Entry whose card was found.
type Copies struct {
	Count int
	Card  *Card
}

// Resolve finds the main deck's cards, and lists the names that it cannot.
func (d *Deck) Resolve(index Index) (found []Copies, missing []string) {
	places := map[*Card]int{}
	for _, entry := range d.Main {
		card, ok := index.Find(entry.Name)
		if at, seen := places[card]; !ok {
			missing = append(missing, entry.Name)
		} else if seen {
			found[at].Count += entry.Count
		} else {
			places[card], found = len(found), append(found, Copies{entry.Count, card})
		}
	}
	return found, missing
}

// Distinct is one copy of each card. Of two with one name the later counts.
func Distinct(cards []Card) []Copies {
	copies, places := []Copies{}, make(map[string]int, len(cards))
	for i := range cards {
		if at, seen := places[cards[i].KeptName()]; seen {
			copies[at].Card = &cards[i]
		} else {
			places[cards[i].KeptName()], copies = len(copies), append(copies, Copies{1, &cards[i]})
		}
	}
	return copies
}

// A zone is a part of a decklist.
type zone uint8

const (
	mainDeck zone = iota
	sideboard
	leftOut
)

// A lister gathers a deck, summing the lines that share a name.
type lister struct {
	Deck
	file     string
	places   [leftOut]map[string]int
	problems []error
}

// ReadDeck reads a decklist from Arena, MTGO, Moxfield or Cockatrice, or a
// collection's CSV. Bad lines become problems and the rest load. The deck is
// named after the file unless it names itself.
func ReadDeck(file string, data []byte) (Deck, []error, error) {
	if len(data) > MaxDeckBytes {
		return Deck{}, nil, fmt.Errorf("%s is larger than the limit of %d MB", file, MaxDeckBytes>>20)
	}
	text, err := sheet.Text(data)
	if err != nil {
		return Deck{}, nil, fmt.Errorf("%s: %w", file, err)
	}
	l := &lister{file: file, places: [leftOut]map[string]int{{}, {}}}
	if text = sheet.Unfence(text); strings.HasPrefix(strings.TrimSpace(text), "<") {
		err = l.readXML(text)
	} else if err = l.readTable([]byte(text)); errors.Is(err, sheet.ErrNoHeader) {
		err = l.readLines(text)
	}
	switch {
	case err != nil:
		return Deck{}, nil, fmt.Errorf("%s: %w", file, err)
	case len(l.Main) == 0:
		return Deck{}, nil, cmp.Or(errors.Join(l.problems...), fmt.Errorf("%s: its main deck has no cards", file))
	}
	base := filepath.Base(file)
	l.Name = words.Printable(cmp.Or(strings.TrimSpace(l.Name), strings.TrimSuffix(base, filepath.Ext(base))))
	return l.Deck, l.problems, nil
}

func (l *lister) complain(line int, format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.problems = append(l.problems, fmt.Errorf("%s, line %d: %s", l.file, line, fmt.Sprintf(format, args...)))
	}
}

func (l *lister) add(z zone, line int, count, name string) {
	name = strings.Join(strings.Fields(words.Printable(name)), " ")
	n, err := sheet.Number(count)
	switch {
	case z == leftOut || err == nil && n == 0:
		return
	case err != nil || n < 0 || n > MaxCopies:
		l.complain(line, "%.20q is not a number of copies from 1 to %d", count, MaxCopies)
		return
	case name == "":
		l.complain(line, "the card has no name")
		return
	}
	list, key := [...]*[]Entry{&l.Main, &l.Sideboard}[z], words.Fold(name)
	if at, seen := l.places[z][key]; seen {
		(*list)[at].Count += n
	} else {
		l.places[z][key], *list = len(*list), append(*list, Entry{n, name})
	}
}

// zones are the headings of text lists, and the boards of other formats.
var zones = map[string]zone{
	"deck": mainDeck, "main": mainDeck, "maindeck": mainDeck, "main deck": mainDeck, "mainboard": mainDeck, "commander": mainDeck,
	"creatures": mainDeck, "spells": mainDeck, "lands": mainDeck, "instants": mainDeck, "sorceries": mainDeck,
	"artifacts": mainDeck, "enchantments": mainDeck, "planeswalkers": mainDeck,
	"sideboard": sideboard, "side": sideboard,
	"companion": leftOut, "about": leftOut, "tokens": leftOut, "maybeboard": leftOut, "considering": leftOut,
}

func (l *lister) readTable(data []byte) error {
	rows, err := sheet.Read(data,
		sheet.Column{Names: []string{"quantity", "count", "qty", "amount", "total qty"}, Required: true},
		sheet.Column{Names: []string{"name", "card name", "card"}, Required: true},
		sheet.Column{Names: []string{"board", "section"}})
	for _, row := range rows {
		l.add(zones[words.Fold(row.Text("board"))], row.Line, row.Text("quantity"), row.Text("name"))
	}
	return err
}

func (l *lister) readXML(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	z, known := mainDeck, false
	for {
		token, err := decoder.Token()
		switch {
		case err != nil && !known:
			return ErrNoDeck
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		attribute := map[string]string{}
		for _, a := range element.Attr {
			attribute[strings.ToLower(a.Name.Local)] = a.Value
		}
		switch line, _ := decoder.InputPos(); strings.ToLower(element.Name.Local) {
		case "deck", "cockatrice_deck":
			known = true
		case "deckname":
			if err := decoder.DecodeElement(&l.Name, &element); err != nil {
				return err
			}
		case "zone":
			z = zones[words.Fold(attribute["name"])]
		case "card":
			l.add(z, line, attribute["number"], attribute["name"])
		case "cards":
			board := map[bool]zone{true: sideboard}[strings.EqualFold(attribute["sideboard"], "true")]
			l.add(board, line, attribute["quantity"], attribute["name"])
		}
	}
}

// A card's line may end with its set and number, a finish, and tags.
var cardLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(SB: ?)?(\d+) ?x? (?:\[\w*(?::\w+)?\] )?(.+?)(?: \(\w{2,6}\)(?: [^\s*]+)?)?(?: \*\w+\*| \[.*\]| \^.*\^| #.*)*$`)
})

func (l *lister) readLines(text string) error {
	var blocks [][]listedCard // runs of cards between blank lines
	z, headed, fresh, number, cards, strays := mainDeck, false, true, 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		line = strings.Join(strings.Fields(line), " ")
		heading, isHeading := zones[words.Fold(strings.TrimRight(line, "0123456789():"))]
		switch parts := cardLine().FindStringSubmatch(line); {
		case line == "":
			fresh = true
		case parts != nil:
			if fresh {
				blocks = append(blocks, nil)
			}
			card := listedCard{z, number, parts[2], parts[3]}
			if parts[1] != "" {
				card.zone, headed = sideboard, true
			}
			blocks[len(blocks)-1], fresh = append(blocks[len(blocks)-1], card), false
			cards++
		case isHeading:
			z, headed = heading, true
		case z == leftOut && strings.HasPrefix(line, "Name "):
			l.Name = strings.TrimPrefix(line, "Name ")
		case !strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "#"):
			l.complain(number, "%.60q does not start with a number of copies", line)
			strays++
		}
	}
	if cards == 0 || strays > cards {
		return ErrNoDeck
	}
	l.addBlocks(blocks, headed)
	return nil
}

type listedCard struct {
	zone        zone
	line        int
	count, name string
}

// addBlocks takes a blank line to start the sideboard only where it could: in
// a list with no headings and one gap, before the smaller part.
func (l *lister) addBlocks(blocks [][]listedCard, headed bool) {
	for i, block := range blocks {
		for _, card := range block {
			if !headed && len(blocks) == 2 && i == 1 && copiesIn(block) <= min(maxSideboard, copiesIn(blocks[0])) {
				card.zone = sideboard
			}
			l.add(card.zone, card.line, card.count, card.name)
		}
	}
}

const maxSideboard = 15

func copiesIn(block []listedCard) (total int) {
	for _, card := range block[:min(len(block), maxSideboard+1)] {
		n, _ := sheet.Number(card.count) // a bad count is reported when the card is added
		total += min(n, MaxCopies)
	}
	return total
}
