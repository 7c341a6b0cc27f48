package deluge

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// A Sum is how one type of result was reached, in the order that the rules count it.
type Sum struct {
	Icons    int `json:"icons,omitempty"`
	IDs      int `json:"ids,omitempty"`
	Halved   int `json:"halved,omitempty"` // lost to breath
	Specials int `json:"specials,omitempty"`
	Doubled  int `json:"doubled,omitempty"`
	Ability  int `json:"ability,omitempty"` // results that count as this type, less those that count as another
	Spells   int `json:"spells,omitempty"`
}

// Total is the number of results.
func (m Sum) Total() int {
	return m.Icons + m.IDs - m.Halved + m.Specials + m.Doubled + m.Ability + m.Spells
}

// Explain lists the parts of the total.
func (m Sum) Explain() game.Text {
	var parts []game.Text
	for i, n := range []int{m.Icons, m.IDs, -m.Halved, m.Specials, m.Doubled, m.Ability, m.Spells} {
		if n != 0 {
			formats := [...]string{"%d from icons", "%d from IDs", "%d halved by breath", "%d from special icons", "%d doubled", "%d by ability", "%d from spells"}
			parts = append(parts, game.T(formats[i], n))
		}
	}
	if len(parts) == 0 {
		return game.T("nothing rolled")
	}
	return game.Join(parts)
}

// explains reports whether the log can say how a sum was reached. Of a keyed total it knows only what was added.
func (r *Roll) explains(m Sum) bool { return !r.Keyed || m.Total() != m.Icons }

// A tally is what an army's faces give, before any choice of how to use them.
type tally struct {
	icons, specials [catalog.Types]int
	ids, minions    int // either counts as any type
	countsAs        int // results that count as the type rolled for
	shields         int // saves that may count as melee

	// Trumpet doubles these, which are also counted above.
	trumpeted    [catalog.Types]int
	trumpetedIDs int
}

// convertible is the type of result that a species may count as the type rolled for in a place.
func (s *State) convertible(species catalog.Species, p Place, rollingFor catalog.Icon) (from catalog.Icon, ok bool) {
	switch {
	case rollingFor == catalog.Maneuver && (species == catalog.Dwarves || species == catalog.Goblins):
		return catalog.Melee, s.able(p, catalog.Earth)
	case rollingFor == catalog.Melee && species == catalog.Firewalkers:
		return catalog.Save, s.able(p, catalog.Fire)
	case rollingFor == catalog.Save && (species == catalog.CoralElves || species == catalog.SwampStalkers):
		return catalog.Maneuver, s.able(p, catalog.Water)
	case rollingFor == catalog.Save && species == catalog.LavaElves:
		return catalog.Maneuver, s.able(p, catalog.Fire)
	}
	return 0, false
}

// shielded reports whether a species' saves may count as melee in a response.
func (s *State) shielded(species catalog.Species, p Place) bool {
	_, ok := s.convertible(species, p, catalog.Melee)
	return ok
}

// add counts one face of an army in a place.
func (s *State) add(t *tally, shown Showing, p Place, rollingFor catalog.Icon) {
	effects, n := &s.Turn.Effects[p], shown.Count
	switch {
	case shown.Icon == catalog.ID && effects.Breathed&catalog.Death == 0:
		t.ids += n
	case shown.Icon == catalog.CreateFireminions:
		t.minions += n
	}
	gives, into := shown.Icon.Gives(rollingFor), &t.icons
	if shown.Icon.Special() {
		into = &t.specials
	}
	for result := range catalog.Types {
		if gives.Has(result) {
			into[result] += n
		}
	}
	if from, ok := s.convertible(shown.Species, p, rollingFor); ok && gives.Has(from) {
		t.countsAs += n
	}
	if effects.Necromantic && rollingFor <= catalog.Missile && gives.Has(catalog.Magic) {
		t.countsAs += n
	}
	if rollingFor == catalog.Save && gives.Has(catalog.Save) && s.shielded(shown.Species, p) {
		t.shields += n
	}
}

// stands reports whether a face still counts: a unit that has left takes an ordinary face with it.
func (s *State) stands(shown Showing) bool {
	return shown.Unit == inTotal || shown.Icon.Special() || s.Units[s.Roll.Army].Has(shown.Unit)
}

// tallyOf counts those of the roll's faces that pass a test.
func (s *State) tallyOf(passes func(Showing) bool) (t tally) {
	for _, shown := range s.Roll.Shown {
		if passes(shown) && s.stands(shown) {
			s.add(&t, shown, s.Roll.Army, s.Roll.For)
		}
	}
	return t
}

func (r *Roll) count(icon catalog.Icon) (faces, results int) {
	for _, shown := range r.Shown {
		if shown.Icon == icon {
			faces, results = faces+1, results+shown.Count
		}
	}
	return faces, results
}

func (s *State) trumpeting() bool {
	faces, _ := s.Roll.count(catalog.Trumpet)
	return faces > 0 && s.Roll.fighting()
}

// tally counts the whole roll.
func (s *State) tally() tally {
	t := s.tallyOf(func(Showing) bool { return true })
	if s.trumpeting() {
		feral := s.tallyOf(func(shown Showing) bool { return shown.Species == catalog.Feral })
		t.trumpetedIDs = feral.ids
		for _, result := range [...]catalog.Icon{catalog.Melee, catalog.Save} {
			t.trumpeted[result] = feral.icons[result] + feral.specials[result]
		}
	}
	return t
}

var halvedBy = [catalog.Types]catalog.Elements{catalog.Melee: catalog.Air, catalog.Missile: catalog.Water, catalog.Maneuver: catalog.Earth}

// sum totals one type of result in a place, with some of the IDs given to it.
func (s *State) sum(t *tally, p Place, result catalog.Icon, ids, trumpetedIDs int) Sum {
	effects := &s.Turn.Effects[p]
	m := Sum{Icons: t.icons[result], IDs: ids, Specials: t.specials[result], Doubled: t.trumpeted[result]}
	if effects.Breathed&halvedBy[result] != 0 {
		left := (m.Icons + m.IDs) / 2
		m.Halved, ids = m.Icons+m.IDs-left, min(ids, left)
		m.Doubled = min(m.Doubled, left-ids+m.Specials)
	}
	switch {
	case s.captured(p):
		m.Doubled += ids
	case result == catalog.Melee || result == catalog.Save:
		m.Doubled += min(ids, trumpetedIDs)
	}
	switch result {
	case catalog.Maneuver:
		m.Spells = effects.Maneuver
	case catalog.Save:
		m.Spells = effects.Saves
	case catalog.Melee, catalog.Missile:
		m.Spells = effects.Weapon
	}
	return m
}

// whole totals a roll for a single type, to which everything flexible goes.
func (s *State) whole(t *tally, p Place, result catalog.Icon) Sum {
	m := s.sum(t, p, result, t.ids, t.trumpetedIDs)
	m.Specials += t.minions
	m.Ability = t.countsAs
	return m
}

// wilding is what doubling the best units adds to a melee action. Nothing is doubled twice.
func (s *State) wilding() (bonus int) {
	p := s.Roll.Army
	if s.Roll.For != catalog.Melee || s.Turn.Effects[p].Wilding == 0 {
		return 0
	}
	var gains [maxUnits]int
	for u := range s.Units[p].All() {
		if s.unit(u).Species == catalog.Feral && s.trumpeting() {
			continue
		}
		t := s.tallyOf(func(shown Showing) bool { return shown.Unit == u && shown.Icon != catalog.Magic })
		if gains[u] = t.icons[catalog.Melee] + t.specials[catalog.Melee] + t.minions + t.countsAs; !s.captured(p) {
			gains[u] += t.ids
		}
	}
	slices.Sort(gains[:])
	for _, gain := range gains[max(0, maxUnits-s.Turn.Effects[p].Wilding):] {
		bonus += gain
	}
	return bonus
}

// countRoll totals a maneuver, melee or missile roll.
func (s *State) countRoll(env *game.Env) int {
	t := s.tally()
	m := s.whole(&t, s.Roll.Army, s.Roll.For)
	m.Doubled += s.wilding()
	return s.announce(m, env)
}

func (s *State) announce(m Sum, env *game.Env) int {
	r := &s.Roll
	r.Sums[r.For], r.Counted = m, true
	if env.Narrating() {
		if entry := env.Say("%s rolls %d %s.", game.Name(armyNames[r.Army]), m.Total(), iconName(r.For)); r.explains(m) {
			entry.Detail("%s", m.Explain())
		}
	}
	return m.Total()
}
