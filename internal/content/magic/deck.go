package magic

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"houserules/internal/base/sheet"
	"houserules/internal/base/words"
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
	// Titles are the entries of Main that had no count and stood where a title
	// might. Each is a card only if there is one of that name.
	Titles []string `json:"titles,omitempty"`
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
	return found, slices.DeleteFunc(missing, func(name string) bool { return slices.Contains(d.Titles, name) })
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

// A lister gathers a deck, summing the lines that share a name.
type lister struct {
	Deck
	file     string
	places   [leftOut]map[string]int
	problems []error
}

// ReadDeck reads a decklist from Arena, MTGO, Moxfield, Forge or Cockatrice, or a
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
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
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
	l.Name = words.Line(cmp.Or(strings.TrimSpace(l.Name), strings.TrimSuffix(base, filepath.Ext(base))))
	return l.Deck, l.problems, nil
}

func (l *lister) complain(line int, format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.problems = append(l.problems, fmt.Errorf("%s, line %d: %s", l.file, line, fmt.Sprintf(format, args...)))
	}
}

func (l *lister) add(z zone, line int, count, name string) {
	name = words.Line(name)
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

func (l *lister) readTable(data []byte) error {
	rows, err := sheet.Read(data,
		sheet.Column{Names: []string{"quantity", "count", "qty", "amount", "total qty", "copies"}, Required: true},
		sheet.Column{Names: []string{"name", "card name", "card"}, Required: true},
		sheet.Column{Names: []string{"board", "section", "zone", "board type", "deck section", "location"}},
		sheet.Column{Names: []string{"category", "categories", "primary category", "group", "type"}},
		sheet.Column{Names: []string{"tags", "tag", "secondary categories"}},
		sheet.Column{Names: []string{"sideboard", "sideboarded", "is sideboard", "in sideboard", "side", "sb"}},
		sheet.Column{Names: []string{"maybeboard", "is maybeboard", "maybe"}})
	for _, row := range rows {
		ticked := func(key string) bool {
			return slices.Contains([]string{"yes", "y", "true", "1", "x", key}, words.Fold(row.Text(key)))
		}
		z := max(zones[words.Fold(row.Text("board"))], zoneOfTags(row.Text("category")+","+row.Text("tags")))
		if ticked("maybeboard") {
			z = leftOut
		} else if ticked("sideboard") {
			z = sideboard
		}
		l.add(z, row.Line, strings.Trim(row.Text("quantity"), "xX× "), row.Text("name"))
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
