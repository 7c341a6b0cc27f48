package crawl

import (
	"testing"

	"houserules/internal/engine/gametest"
)

func TestSavedNumbersKeepTheirMeaning(t *testing.T) {
	gametest.Numbered(t, 0, East, West, South, North)
	gametest.Numbered(t, 0, nothing, FoundTrap, Chest, Relic, Pillar, Tree)
	gametest.Numbered(t, 0, weapon, spell, artifact)
	gametest.Numbered(t, 0, yellow, orange, red, purple)
	gametest.Numbered(t, -4, boxed, drawn, discarded, inDeck)
}
