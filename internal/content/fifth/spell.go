package fifth

import (
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
)

// A Spell is the figures of a spell. Those from Attack on are set only when it
// is Automated.
type Spell struct {
	Name       string `json:"name"`
	Level      int    `json:"level"` // 0 for a cantrip
	School     string `json:"school"`
	Components string `json:"components"` // some of "VSM"
	Timing     Timing `json:"timing,omitzero"`
	// CastingRounds is 0 unless casting takes a minute or more.
	CastingRounds int `json:"casting_rounds,omitempty"`
	// Range is 0 for self and 5 for touch.
	Range int `json:"range"`
	// Duration is in rounds, and 0 for an instant or without end.
	Duration      int  `json:"duration,omitempty"`
	Concentration bool `json:"concentration,omitempty"`
	// Automated is whether the figures give the spell's effect in a fight.
	Automated bool `json:"automated,omitempty"`
	// Manual says what an automated spell does beyond its figures.
	Manual string `json:"manual,omitempty"`

	// Attack is whether it makes a spell attack for each target.
	Attack bool `json:"attack,omitempty"`
	Effect
	Area Area `json:"area,omitzero"`
	// Targets counts creatures, rays or darts, when there is no area.
	Targets int `json:"targets,omitempty"`
	// Rays is whether several of the Targets may be the same creature.
	Rays bool `json:"rays,omitempty"`
	// OnlyType limits the targets to one creature type.
	OnlyType    string       `json:"only_type,omitempty"`
	Healing     dice.Formula `json:"healing,omitzero"`
	TemporaryHP dice.Formula `json:"temporary_hp,omitzero"`
	// AddModifier adds the caster's modifier to the damage or healing.
	AddModifier bool `json:"add_modifier,omitempty"`
	// DeathWard leaves the target at 1 hit point the first time it would fall.
	DeathWard bool    `json:"death_ward,omitempty"`
	Scaling   Scaling `json:"scaling,omitzero"`
}

// Scaling is what a spell gains for each slot level above its own, or a
// cantrip at caster levels 5, 11 and 17.
type Scaling struct {
	// Dice add to the first part of the damage, the healing or the temporary
	// hit points.
	Dice    dice.Formula `json:"dice,omitzero"`
	Targets int          `json:"targets,omitempty"`
}

// Steps is how many times Scaling applies when the spell is cast.
func (s *Spell) Steps(slot, casterLevel int) int {
	if s.Level == 0 {
		return min(3, (casterLevel+1)/6)
	}
	return max(0, slot-s.Level)
}

// Scale grows a spell's dice by a number of Steps.
func (s Scaling) Scale(base dice.Formula, steps int) dice.Formula {
	base.Count += steps * s.Dice.Count
	base.Bonus += steps * s.Dice.Bonus
	return base
}

// Verbal reports whether the spell has a verbal component.
func (s *Spell) Verbal() bool { return s.Components != "" && s.Components[0] == 'V' }

// SpellName tidies one item of a spell list, which a footnote may follow.
func SpellName(item string) string {
	item = strings.Trim(item, " -•.")
	if spell, ok := FindSpell(item); ok {
		return spell.Name
	}
	if spell, ok := FindSpell(words.Before(item, " the ", ". ")); ok {
		return spell.Name
	}
	return words.Before(item, ". ")
}

// Learn adds spells, and lists those that are not automated as one feature.
func (c *Creature) Learn(spells []KnownSpell) {
	var manual []string
	for _, known := range spells {
		if slices.Contains(c.Spellcasting.Spells, known) {
			continue
		}
		c.Spellcasting.Spells = append(c.Spellcasting.Spells, known)
		if spell, ok := FindSpell(known.Name); !ok || !spell.Automated {
			manual = append(manual, known.Name)
		}
	}
	if manual != nil {
		c.Manual = append(c.Manual, Feature{Name: "Spells: " + words.List(manual, "and")})
	}
}
