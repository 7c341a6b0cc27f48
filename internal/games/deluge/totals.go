package deluge

import (
	"fmt"
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// TotalsForm is the ID of the form that takes a roll of real dice icon by icon, and does the counting.
const TotalsForm = "totals"

// entersTotals reports whether the player rolls the armies, and gives totals for them.
func (s *State) entersTotals() bool { return s.rules.totals || s.Totalling }

func (s *State) noteDice(env *game.Env) {
	s.Totalling = env.Totalling&game.Only(player) != 0 && !s.rules.eachDie
}

// matters reports whether an icon on a species' die can affect the present roll.
func (s *State) matters(species catalog.Species, icon catalog.Icon) bool {
	r := &s.Roll
	var t tally
	s.add(&t, Showing{Species: species, Icon: icon, Count: 1}, r.Army, r.For)
	results := t.ids + t.minions + t.countsAs
	for result := range catalog.Types {
		if result == r.For || r.For == catalog.Save && result <= catalog.Missile {
			results += t.icons[result] + t.specials[result]
		}
	}
	switch icon {
	case catalog.Wave:
		return r.For == catalog.Maneuver
	case catalog.Bash:
		return r.For == catalog.Save
	case catalog.Ferry, catalog.Firewalking, catalog.Teleport, catalog.Regenerate, catalog.WildGrowth:
		return results > 0 || r.For != catalog.Maneuver
	case catalog.Cantrip, catalog.Cloak, catalog.Rend, catalog.Tail, catalog.Trumpet, catalog.Vanish:
		return results > 0 || r.fighting()
	}
	return results > 0
}

// A pile is dice whose ordinary icons are added up together.
type pile struct {
	species catalog.Species
	units   Set
}

func (s *State) piles() (piles []pile) {
	r, rest := &s.Roll, pile{species: catalog.Other}
	for _, species := range s.rules.species {
		units := s.of(species, r.Army)
		_, converts := s.convertible(species, r.Army, r.For)
		apart := converts || r.For == catalog.Magic || r.fighting() && species == catalog.Feral || r.For == catalog.Save && s.shielded(species, r.Army)
		if apart && units != 0 {
			piles = append(piles, pile{species, units})
		} else {
			rest.units |= units
		}
	}
	if rest.units != 0 {
		piles = append(piles, rest)
	}
	return piles
}

// most is the highest total of an icon that some units can show.
func (s *State) most(units Set, icon catalog.Icon) (sum int) {
	for u := range units.All() {
		best := 0
		for _, face := range s.unit(u).Faces {
			if face.Icon == icon {
				best = max(best, face.Count)
			}
		}
		sum += best
	}
	return sum
}

// An entry is one field of the form, with what its value means.
type entry struct {
	game.Field
	pile pile
	icon catalog.Icon
	unit int // inTotal, unless the field asks for this unit's special icon
}

const (
	boneField = "bone_magic"
	noSpecial = "none"
)

func (s *State) entries() (entries []entry) {
	piles := s.piles()
	for _, p := range piles {
		for icon := range catalog.ID + 1 {
			most := s.most(p.units, icon)
			if most == 0 || !s.matters(p.species, icon) {
				continue
			}
			f := game.Field{Name: catalog.Slug(icon.String()), Label: icon.String(), Kind: game.Number, Max: most, Optional: true}
			if len(piles) > 1 {
				f.Name, f.Label = p.species.ID()+"_"+f.Name, fmt.Sprintf("%s %s", p.species, f.Label)
			}
			entries = append(entries, entry{f, p, icon, inTotal})
		}
	}
	return append(entries, s.specialEntries(s.matters)...)
}

// specialEntries asks about each die that has a special icon which is wanted.
func (s *State) specialEntries(wanted func(catalog.Species, catalog.Icon) bool) (entries []entry) {
	for u := range s.Units[s.Roll.Army].All() {
		f := game.Field{Name: "die_" + s.unit(u).id, Label: s.unit(u).Name, Kind: game.OneOf, Choices: []game.Choice{{Value: noSpecial, Label: "—"}}}
		for _, face := range s.unit(u).Faces {
			value := catalog.Slug(face.String())
			if face.Icon.Special() && wanted(s.unit(u).Species, face.Icon) && !slices.ContainsFunc(f.Choices, func(c game.Choice) bool { return c.Value == value }) {
				f.Choices = append(f.Choices, game.Choice{Value: value, Label: face.String()})
			}
		}
		if len(f.Choices) > 1 {
			entries = append(entries, entry{Field: f, unit: u})
		}
	}
	return entries
}

func (s *State) totalsForm() game.Form {
	form := game.Form{
		ID: TotalsForm, Do: s.enterTotals, Title: game.T("Enter the roll"), Place: game.OnBoard,
		Help: game.T("Add up ordinary icons, and IDs at their units' health, undoubled. Then mark any special icon."),
	}
	for _, e := range s.entries() {
		form.Fields = append(form.Fields, e.Field)
	}
	r := &s.Roll
	if undead := s.of(catalog.Undead, r.Army); r.For == catalog.Magic && undead != 0 && s.boneLimit() > 0 {
		form.Fields = append(form.Fields, game.Field{Name: boneField, Label: "Undead dice showing magic", Kind: game.Number, Max: undead.Count(), Optional: true})
	}
	if effects := &s.Turn.Effects[r.Army]; effects.Flashfire > 0 && r.For != catalog.Maneuver {
		form.Help = game.T("%s Make your %d Flashfire rerolls first.", form.Help, effects.Flashfire)
	}
	if s.Turn.Effects[r.Army].Wilding > 0 && r.For == catalog.Melee {
		form.Help = game.T("%s Wilding needs each face: roll die by die to have it counted in full.", form.Help)
	}
	return form
}

func (s *State) enterTotals(values game.Values, env *game.Env) error {
	err := s.checkTotals(values)
	if err == nil {
		s.enter(s.entries(), values, env)
	}
	return err
}

// enter takes the place of the throw, and of any Flashfire, which the player has already used.
func (s *State) enter(entries []entry, values game.Values, env *game.Env) {
	s.noteDice(env)
	var again Set
	var told []game.Text
	for _, e := range entries {
		if e.unit != inTotal {
			for _, face := range s.unit(e.unit).Faces {
				if catalog.Slug(face.String()) == values.Text(e.Name) {
					again |= s.show(e.unit, face)
					told = append(told, game.T("%s on %s", game.Name(face.String()), game.Name(e.Label)))
					break
				}
			}
		} else if n := values.Int(e.Name); n > 0 {
			s.showTotal(e, n, values)
			told = append(told, game.T("%d %s", n, game.Name(e.Label)))
		}
	}
	if env.Revealed = true; len(told) > 0 {
		env.Say("Entered from real dice: %s.", game.Join(told))
	}
	if s.pop(); s.task().Step == flashfire {
		s.pop()
	}
	s.rollInto(again, "%s: rolling again", env)
	s.proceed(env)
}

// showTotal adds a total to the roll. Bone Magic counts faces, so Undead magic is shown as that many.
func (s *State) showTotal(e entry, n int, values game.Values) {
	faces := 1
	if _, asked := values[boneField]; asked && e.pile.species == catalog.Undead && e.icon == catalog.Magic {
		faces = min(n, max(1, values.Int(boneField)))
	}
	for ; faces > 0; faces-- {
		s.Roll.Shown = append(s.Roll.Shown, Showing{inTotal, e.pile.species, e.icon, n / faces})
		n -= n / faces
	}
}
