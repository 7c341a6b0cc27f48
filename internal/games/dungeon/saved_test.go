package dungeon

import (
	"fmt"
	"hash/crc32"
	"testing"

	"houserules/internal/engine/gametest"
)

func TestSavedNumbersKeepTheirMeaning(t *testing.T) {
	gametest.Numbered(t, 0, Rogue, Cleric, Fighter, Wizard)
	gametest.Numbered(t, 0, FireballCard, LightningCard, TeleportCard)
	gametest.Numbered(t, 0, drawPile, onBoard, discards)
	layout := crc32.NewIEEE()
	for _, area := range gametest.Start(t, Game, nil, nil).Rules.(*Rules).board.Areas {
		fmt.Fprint(layout, area.Corner, area.Level, area.Exits)
	}
	if sum := layout.Sum32(); sum != 3671107500 {
		t.Errorf("the board sums to %d: saves hold the numbers of its spaces and secret doors, so a new one needs a migration", sum)
	}
}
