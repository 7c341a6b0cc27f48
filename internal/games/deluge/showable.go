package deluge

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// A claim is what the player says that a pile of dice shows.
type claim struct {
	icons [catalog.ID + 1]int
	mages int // the dice that show magic, if the player said
}

// checkTotals refuses a roll that no throw could give. A die may count for
// nothing, as one that is about to be moved or promoted does.
func (s *State) checkTotals(values game.Values) error {
	entries := s.entries()
	var special Set
	for _, e := range entries {
		if e.unit != inTotal && values.Text(e.Name) != noSpecial {
			special |= only(e.unit)
		}
	}
	for _, p := range s.piles() {
		var c claim
		var told []game.Text
		for _, e := range entries {
			if n := values.Int(e.Name); e.pile == p && n > 0 {
				c.icons[e.icon], told = n, append(told, game.T("%d %s", n, game.Name(e.Label)))
			}
		}
		if _, asked := values[boneField]; asked && p.species == catalog.Undead && values.Int(boneField) > 0 {
			c.mages = values.Int(boneField)
			told = append(told, game.T("magic on %s", game.Count(c.mages, "%d die", "%d dice")))
		}
		if !s.canShow(slices.Collect((p.units &^ special).All()), c) {
			return game.Refuse("These dice cannot show %s. Each shows one face, and one with a special icon adds nothing to the totals. Count again.", game.Join(told))
		}
	}
	return nil
}

// canShow searches for one face or none from each unit that add up to a claim.
func (s *State) canShow(units []int, whole claim) bool {
	tried := make([]map[claim]bool, len(units))
	for i := range tried {
		tried[i] = map[claim]bool{}
	}
	var search func(i int, rest claim) bool
	search = func(i int, rest claim) bool {
		if rest == (claim{}) || i == len(units) || tried[i][rest] {
			return rest == claim{}
		}
		tried[i][rest] = true
		for _, face := range s.unit(units[i]).Faces {
			if face.Icon > catalog.ID || face.Count > rest.icons[face.Icon] {
				continue
			}
			next := rest
			if next.icons[face.Icon] -= face.Count; face.Icon == catalog.Magic && whole.mages > 0 {
				next.mages--
			}
			if search(i+1, next) {
				return true
			}
		}
		return search(i+1, rest)
	}
	return search(0, whole)
}
