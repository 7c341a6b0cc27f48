// Package fifth holds fifth-edition stat blocks and spells as plain data, and
// finds the SRD's by name.
//
// Distances are in feet and durations in six-second rounds.
package fifth

import "houserules/internal/base/dice"

// A Creature is a stat block. Treat one as read-only: copies share its slices.
type Creature struct {
	Name    string       `json:"name"`
	Size    Size         `json:"size"`
	Type    string       `json:"type,omitempty"` // "humanoid", "undead", "swarm"
	AC      int          `json:"ac"`
	HP      int          `json:"hp"`
	HitDice dice.Formula `json:"hit_dice,omitzero"`
	Speed   Speed        `json:"speed"`
	CR      float64      `json:"cr"`
	Scores  Scores       `json:"scores"`
	// Saves holds the whole bonus of each saving throw, by Ability.
	Saves [6]int `json:"saves"`
	// Skills holds the printed bonuses; Skill works out the rest.
	Skills map[Skill]int `json:"skills,omitempty"`

	Resistances         Defense    `json:"resistances,omitzero"`
	Immunities          Defense    `json:"immunities,omitzero"`
	Vulnerabilities     Defense    `json:"vulnerabilities,omitzero"`
	ConditionImmunities Conditions `json:"condition_immunities,omitzero"`

	Attacks []Attack `json:"attacks,omitempty"`
	// Multiattack lists the routines that one action may be spent on.
	Multiattack  []Routine    `json:"multiattack,omitempty"`
	Powers       []Power      `json:"powers,omitempty"`
	Traits       Traits       `json:"traits,omitzero"`
	Legendary    Legendary    `json:"legendary,omitzero"`
	Spellcasting Spellcasting `json:"spellcasting,omitzero"`
	// Manual lists all that is not automated, or only in part.
	Manual []Feature `json:"manual,omitempty"`
}

// Skill is the creature's bonus to checks with a skill.
func (c *Creature) Skill(skill Skill) int {
	if bonus, ok := c.Skills[skill]; ok {
		return bonus
	}
	return c.Scores.Modifier(SkillAbilities[skill])
}

// Harm is the damage that the creature takes from an amount of one type.
func (c *Creature) Harm(amount int, kind DamageType, magical bool) int {
	if c.Immunities.Covers(kind, magical) {
		return 0
	}
	if c.Resistances.Covers(kind, magical) {
		amount /= 2
	}
	if c.Vulnerabilities.Covers(kind, magical) {
		amount *= 2
	}
	return amount
}

// Scores are the ability scores, by Ability.
type Scores [6]int

// Modifier is what a score adds to a roll.
func (s Scores) Modifier(ability Ability) int { return s[ability]/2 - 5 }

// Skill is a skill's name in lower case.
type Skill string

// The skills that rules ask for by name.
const (
	Intimidation Skill = "intimidation"
	Perception   Skill = "perception"
	Persuasion   Skill = "persuasion"
	Survival     Skill = "survival"
)

// SkillAbilities gives every skill its ability.
var SkillAbilities = map[Skill]Ability{
	"athletics":  Strength,
	"acrobatics": Dexterity, "sleight of hand": Dexterity, "stealth": Dexterity,
	"arcana": Intelligence, "history": Intelligence, "investigation": Intelligence, "nature": Intelligence, "religion": Intelligence,
	"animal handling": Wisdom, "insight": Wisdom, "medicine": Wisdom, Perception: Wisdom, Survival: Wisdom,
	"deception": Charisma, Intimidation: Charisma, "performance": Charisma, Persuasion: Charisma,
}

// Speed is how far a creature moves in a turn.
type Speed struct {
	Walk   int  `json:"walk"`
	Fly    int  `json:"fly,omitempty"`
	Swim   int  `json:"swim,omitempty"`
	Climb  int  `json:"climb,omitempty"`
	Burrow int  `json:"burrow,omitempty"`
	Hover  bool `json:"hover,omitempty"`
}

// A Defense is a list of resistances, immunities or vulnerabilities.
type Defense struct {
	Always     DamageTypes `json:"always,omitzero"`
	Nonmagical DamageTypes `json:"nonmagical,omitzero"`
}

// Covers reports whether the defense applies to damage of a type.
func (d Defense) Covers(kind DamageType, magical bool) bool {
	return d.Always.Has(kind) || !magical && d.Nonmagical.Has(kind)
}

// Traits are the special abilities that rules can apply.
type Traits struct {
	// PackTactics gives advantage while an ally is beside the target.
	PackTactics bool `json:"pack_tactics,omitempty"`
	// AllyDamage is added to one hit a turn while an ally is beside the target.
	AllyDamage      AllyDamage   `json:"ally_damage,omitzero"`
	UndeadFortitude bool         `json:"undead_fortitude,omitempty"`
	Regeneration    Regeneration `json:"regeneration,omitzero"`
	MagicResistance bool         `json:"magic_resistance,omitempty"`
	// Aggressive is a bonus action to move up to its speed toward an enemy.
	Aggressive bool `json:"aggressive,omitempty"`
	// NimbleEscape is Disengage as a bonus action.
	NimbleEscape bool `json:"nimble_escape,omitempty"`
}

// AllyDamage is a trait such as Martial Advantage or Sneak Attack.
type AllyDamage struct {
	Name string       `json:"name"`
	Dice dice.Formula `json:"dice"`
}

// Regeneration is healing at the start of each turn.
type Regeneration struct {
	HP int `json:"hp"`
	// StoppedBy are the types of damage that suspend it for a turn.
	StoppedBy DamageTypes `json:"stopped_by,omitzero"`
}

// Legendary is what a legendary creature adds. Powers that cost legendary
// actions are among the creature's Powers, with that Timing.
type Legendary struct {
	Resistances int               `json:"resistances,omitempty"` // a day
	Actions     int               `json:"actions,omitempty"`     // a round
	Attacks     []LegendaryAttack `json:"attacks,omitempty"`
}

// A LegendaryAttack spends legendary actions on one of the creature's attacks.
type LegendaryAttack struct {
	Name   string `json:"name"`
	Cost   int    `json:"cost"`
	Attack int    `json:"attack"` // index into Creature.Attacks
}

// Spellcasting is a creature's magic, prepared and innate.
type Spellcasting struct {
	DC          int `json:"dc"`
	AttackBonus int `json:"attack_bonus"`
	Modifier    int `json:"modifier"`
	// Level is the caster level, by which cantrips grow.
	Level int `json:"level,omitempty"`
	// Slots is indexed by spell level; Slots[0] is unused.
	Slots  [10]int      `json:"slots,omitzero"`
	Spells []KnownSpell `json:"spells,omitempty"`
}

// A KnownSpell names a spell for FindSpell. It takes a slot unless it is a
// cantrip, AtWill, or limited PerDay.
type KnownSpell struct {
	Name   string `json:"name"`
	AtWill bool   `json:"at_will,omitempty"`
	PerDay int    `json:"per_day,omitempty"`
}

// A Feature is a named part of a stat block. The SRD's have no text.
type Feature struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}
