package library

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/base/testenv"
)

func TestEverySampleIsRecognised(t *testing.T) {
	for pattern, kind := range map[string]string{
		"cards/scryfall/[bl]*": "card", "cards/scryfall/card*": "card", "cards/mtgjson/*": "card", "cards/decks/*": "deck",
		"dcc/*[^d]": "character", "monsters/text/*.txt": "monster", "monsters/markdown/*-*.md": "monster", "monsters/[fi]*/*.json": "monster",
		"monsters/o*/*": "monster", "monsters/5e*/*monsters.json": "monster", "monsters/5etools/*": "monster",
	} {
		paths, _ := filepath.Glob(filepath.Join(testenv.Sample(t, "."), pattern))
		if len(paths) == 0 {
			t.Errorf("no sample is %s", pattern)
		}
		for _, path := range paths {
			var batch Batch
			data, _ := os.ReadFile(path) // a failure shows as an empty file
			if err := batch.Read("file", strings.NewReader(string(data))); err != nil || batch.Kept[0].Kind != kind {
				t.Errorf("%s is not read as a %s: %v", path, kind, err)
			}
		}
	}
}
