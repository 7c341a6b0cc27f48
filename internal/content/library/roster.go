package library

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/read"
	"houserules/internal/content/party"
)

// maxRoster is far more than any party or army list, and spares large files being tried as one.
const maxRoster = 256 << 10

// readRoster keeps a party's spreadsheet. It turns away an army list, which has
// the shape of a decklist and would otherwise pass for one. A table with a
// party's columns that cannot be read may yet head a stat block, so it gives an
// error without being known.
func (b *Batch) readRoster(name string, data []byte) (known bool, _ error) {
	if len(data) > maxRoster || bytes.IndexAny(bytes.TrimSpace(data), "{[<") == 0 {
		return false, nil
	}
	if _, err := read.Army(name, data, fifth.NewBestiary()); err == nil {
		return true, fmt.Errorf("%s lists monsters, so it seems to be an army: add it to a side while setting up a battle", name)
	}
	if !read.IsPartySheet(data) {
		return false, nil
	}
	members, notes, err := read.Party(name, data)
	if err != nil {
		return false, err
	}
	if err := party.Check(members); err != nil {
		return true, fmt.Errorf("%s: %w", name, err)
	}
	for _, note := range notes {
		b.Problems = append(b.Problems, errors.New(note))
	}
	return true, b.keep(party.Kind, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), members)
}
