package fifth

import (
	"fmt"
	"strings"

	"houserules/internal/base/dice"
)

// An Attack rolls to hit. It has a Reach if it can be made in melee, a Range if
// it can be made from afar, and both if it can be thrown. A swarm's has neither.
type Attack struct {
	Name      string `json:"name"`
	ToHit     int    `json:"to_hit"`
	Reach     int    `json:"reach,omitempty"`
	Range     int    `json:"range,omitempty"`
	LongRange int    `json:"long_range,omitempty"` // at least Range
	// Damage is dealt by every hit. It is empty for a web or a net.
	Damage []Damage `json:"damage,omitempty"`
	// RangedDamage, if any, replaces Damage when the weapon is thrown.
	RangedDamage []Damage `json:"ranged_damage,omitempty"`
	Magical      bool     `json:"magical,omitempty"`
	// Rider is what else a hit does, such as a poison or a paralysis.
	Rider  *Effect `json:"rider,omitempty"`
	Timing Timing  `json:"timing,omitzero"`
	Cost   int     `json:"cost,omitempty"` // in legendary actions
	Usage  Usage   `json:"usage,omitzero"`
	// Manual is whether it waits on something that only the referee can see, as a reaction does.
	Manual bool `json:"manual,omitempty"`
}

// Melee reports whether the attack can be made in melee.
func (a *Attack) Melee() bool { return a.Reach > 0 || a.Range == 0 }

// Ranged reports whether the attack can be made from afar.
func (a *Attack) Ranged() bool { return a.Range > 0 }

// Distances is "reach 5 ft", "range 20/60 ft" or both.
func (a *Attack) Distances() string {
	var parts []string
	if a.Melee() {
		parts = append(parts, fmt.Sprintf("reach %d ft", a.Reach))
	}
	if a.LongRange > a.Range {
		parts = append(parts, fmt.Sprintf("range %d/%d ft", a.Range, a.LongRange))
	} else if a.Ranged() {
		parts = append(parts, fmt.Sprintf("range %d ft", a.Range))
	}
	return strings.Join(parts, " or ")
}

// Parts is the damage of a hit in melee or from afar.
func (a *Attack) Parts(ranged bool) []Damage {
	if ranged && a.RangedDamage != nil {
		return a.RangedDamage
	}
	return a.Damage
}

// Damage is dice of one damage type.
type Damage struct {
	Dice dice.Formula `json:"dice"`
	Type DamageType   `json:"type"`
}

// Mean is the exact average of some parts of damage.
func Mean(parts []Damage) (mean float64) {
	for _, part := range parts {
		mean += part.Dice.Mean()
	}
	return mean
}

// A Routine is one way to spend a multiattack: an index into
// Creature.Attacks for each attack made, so a bite and two claws is {0, 1, 1}.
type Routine []int

// An Effect is what befalls a target: damage, conditions or both.
type Effect struct {
	// Save avoids the effect. With none, it simply happens.
	Save       *Save      `json:"save,omitempty"`
	Damage     []Damage   `json:"damage,omitempty"`
	Conditions Conditions `json:"conditions,omitzero"`
	// Rounds is how long the conditions last: 10 for a minute, 1 for "until
	// the end of its next turn", and 0 for until something ends them.
	Rounds int `json:"rounds,omitempty"`
	// RepeatSave lets the target save again at the end of each of its turns.
	RepeatSave bool    `json:"repeat_save,omitempty"`
	Victims    Victims `json:"victims,omitzero"`
}

// Describe lists the damage, conditions and victims: "2d6 fire + prone (not undead)".
func (e Effect) Describe() string {
	var parts []string
	for _, part := range e.Damage {
		parts = append(parts, fmt.Sprint(part.Dice, " ", part.Type))
	}
	text := strings.Join(append(parts, e.Conditions.Names()...), " + ")
	if victims := e.Victims.String(); victims != "" {
		text += " (" + victims + ")"
	}
	return text
}

// A Save is a saving throw. A spell's has no DC, as that is the caster's.
type Save struct {
	Ability Ability `json:"ability"`
	DC      int     `json:"dc,omitempty"`
	// Half is whether a success still takes half the damage.
	Half bool `json:"half,omitempty"`
}

// An Area is where an effect falls. Size is the length of a cone or a line,
// the side of a cube, and the radius of a sphere or a cylinder.
type Area struct {
	Shape Shape `json:"shape"`
	Size  int   `json:"size"`
	Width int   `json:"width,omitempty"` // of a line
	// Selective areas spare their maker's allies.
	Selective bool `json:"selective,omitempty"`
}

// A Power is an action that calls for a saving throw, such as a breath. With
// no Area it picks Targets.
type Power struct {
	Name string `json:"name"`
	Effect
	Area    Area `json:"area,omitzero"`
	Targets int  `json:"targets,omitempty"`
	// Range is to the target or the area's origin; 0 starts at the creature.
	Range   int    `json:"range,omitempty"`
	Magical bool   `json:"magical,omitempty"`
	Timing  Timing `json:"timing,omitzero"`
	Cost    int    `json:"cost,omitempty"` // in legendary actions
	Usage   Usage  `json:"usage,omitzero"`
}

// Usage limits how often something can be done. The zero value is at will.
type Usage struct {
	// Recharge is the least face of a d6 that restores it: 5 for "5-6".
	Recharge int `json:"recharge,omitempty"`
	PerDay   int `json:"per_day,omitempty"`
	// Pool names a limit that several powers share, as a dragon's breaths do.
	Pool string `json:"pool,omitempty"`
}
