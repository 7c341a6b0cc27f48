package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
)

// readCards streams the file. An Original is the card's own text: its whole
// record is mostly links and prices.
func (b *Batch) readCards(name string, r io.Reader) error {
	records, problems, err := magic.ReadCards(name, r)
	if err != nil {
		return err
	}
	b.Problems = append(b.Problems, problems...)
	for _, record := range records {
		original := Original{filepath.Base(name), record.Line, record.Format, record.Printed()}
		err = cmp.Or(err, b.keepRead(magic.CardKind, record.KeptName(), record.Card, original))
	}
	return err
}

// readCharacters reports whether the file was Purple Sorcerer's, sound or not.
func (b *Batch) readCharacters(name string, data []byte) (known bool, _ error) {
	if len(data) > dcc.MaxFileBytes {
		return false, nil
	}
	records, problems, err := dcc.Read(name, data)
	if err != nil {
		return !errors.Is(err, dcc.ErrNoCharacters), err
	}
	b.Problems = append(b.Problems, problems...)
	for _, record := range records {
		original := Original{filepath.Base(name), record.Line, "Purple Sorcerer", record.Original}
		err = cmp.Or(err, b.keepRead(dcc.CharacterKind, record.Name, record.Character, original))
	}
	return true, err
}

// jsonStart tells JSON from a decklist that opens with a heading in brackets.
var jsonStart = words.Pattern(`^(?:\{|\[\s*[^\pL\s])`)

// readDeck reports whether the file was a decklist, sound or not.
func (b *Batch) readDeck(name string, data []byte) (known bool, _ error) {
	const shown = 16 << 10
	head := strings.TrimSpace(string(data[:min(len(data), shown)]))
	if len(data) > magic.MaxDeckBytes || jsonStart().MatchString(head) {
		return false, nil
	}
	deck, problems, err := magic.ReadDeck(name, data)
	if err != nil {
		return !errors.Is(err, magic.ErrNoDeck), err
	}
	b.Problems = append(b.Problems, problems...)
	for _, title := range deck.Titles {
		b.Problems = append(b.Problems, fmt.Errorf("%s: %q has no count: it is one copy if there is such a card, and otherwise a title", name, title))
	}
	text, _ := words.Decode(data) // the deck was read from it
	original := Original{filepath.Base(name), 1, "a decklist", strings.ToValidUTF8(string(text[:min(len(text), shown)]), "")}
	return true, b.keepRead(magic.DeckKind, deck.Name, deck, original)
}
