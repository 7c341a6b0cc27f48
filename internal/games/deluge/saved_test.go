package deluge

import (
	"testing"

	"houserules/internal/engine/gametest"
	"houserules/internal/games/deluge/catalog"
)

func TestSavedNumbersKeepTheirMeaning(t *testing.T) {
	gametest.Numbered(t, 0, Home, Frontier, Reserves, Dead, Buried)
	gametest.Numbered(t, 0, EighthFacePhase, DragonPhase, AbilitiesPhase, FirstMarch, SecondMarch, ReservesPhase, ReplenishPhase)
	gametest.Numbered(t, 0, catalog.Melee, catalog.Missile, catalog.Magic, catalog.Save, catalog.Maneuver)
	gametest.Numbered(t, 0, catalog.Treefolk, catalog.Firewalkers, catalog.Amazons, catalog.CoralElves, catalog.Dwarves, catalog.Feral,
		catalog.Frostwings, catalog.Goblins, catalog.LavaElves, catalog.Scalders, catalog.SwampStalkers, catalog.Undead, catalog.Other)
	for bit, element := range []catalog.Elements{catalog.Air, catalog.Death, catalog.Earth, catalog.Fire, catalog.Water} {
		if element != 1<<bit {
			t.Errorf("%v is no longer bit %d", element, bit)
		}
	}
}
