package library

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"houserules/internal/content/fifth"
	"houserules/internal/content/party"
)

// maxRoster is far more than any party or army list, and spares large files being tried as one.
const maxRoster = 256 << 10

// readRoster keeps a party's spreadsheet. It turns away an army list, which has
// the shape of a decklist and would otherwise pass for one.
func (b *Batch) readRoster(name string, data []byte) (known bool, _ error) {
	if len(data) > maxRoster || bytes.ContainsAny(data, "{<") {
		return false, nil
	}
	if _, err := fifth.ReadArmy(name, data, fifth.NewBestiary()); err == nil {
		return true, fmt.Errorf("%s lists monsters, so it seems to be an army: add it to a side while setting up a battle", name)
	}
	members, err := fifth.ReadParty(name, data)
	if err != nil || !slices.ContainsFunc(members, func(c fifth.Character) bool { return c.Dexterity+c.Level+c.AC+c.HP+c.MaxHP > 0 }) {
		return false, nil //nolint:nilerr // it is some other kind of file
	}
	if err := party.Check(members); err != nil {
		return true, fmt.Errorf("%s: %w", name, err)
	}
	return true, b.keep(party.Kind, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), members)
}
