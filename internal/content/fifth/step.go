package fifth

import "houserules/internal/base/dice"

// A Step is one thing that an ability does. It may make a roll: an attack, a
// save or a check by the target, or a plain die. Unless that goes against it,
// all else that it holds happens in the order listed here, and Then follows.
type Step struct {
	// If skips to Else unless it holds.
	If Tests `json:"if,omitzero"`
	// On is the target unless it says otherwise. At the top of an ability, a step on anyone else is done once.
	On Whom `json:"on,omitzero"`

	// Reacts spends the target's reaction. If it has none, nothing happens.
	Reacts bool `json:"reacts,omitempty"`

	Attack AttackKind `json:"attack,omitzero"`
	ToHit  *int       `json:"to_hit,omitempty"` // or to a check to dispel; the caster's bonus if left out
	Save   Stats      `json:"save,omitzero"`    // the target takes the best of several
	Check  Stats      `json:"check,omitzero"`
	DC     int        `json:"dc,omitempty"` // if left out the caster's, or else that of whatever triggered it
	// Edge is the advantage or disadvantage of this roll, when its tests hold.
	Edge []Edge `json:"edge,omitempty"`
	// IgnoresCover is for a Dexterity save that cover does not help.
	IgnoresCover bool `json:"ignores_cover,omitempty"`
	// Inures makes the target immune to the ability for the rest of the fight.
	Inures Inuring `json:"inures,omitzero"`
	// Roll is a plain die, which the steps in Then can test with "rolled".
	Roll dice.Formula `json:"roll,omitzero"`
	// Pool is hit points that the targets share, the weakest first. Each uses up
	// what it has left, or with Heal what it lacks, and too little left goes to Else.
	Pool dice.Formula `json:"pool,omitzero"`

	Damage Damages `json:"damage,omitzero"`
	// ThrownDamage and BloodiedDamage take its place from afar, and when the user is at half of its hit points.
	ThrownDamage   Damages `json:"thrown_damage,omitzero"`
	BloodiedDamage Damages `json:"bloodied_damage,omitzero"`
	// Either is types that the last part of the damage may be instead. It is whichever harms the target most.
	Either DamageTypes `json:"either,omitzero"`
	// Half is whether a successful save, or a miss, still does half of the damage.
	Half bool `json:"half,omitempty"`
	// SameDamage deals the damage of the triggering event again.
	SameDamage bool `json:"same_damage,omitempty"`
	// Wound is what else the damage does: the step's own, or with none that of the step that it follows from.
	Wound Set[WoundKind] `json:"wound,omitzero"`
	Heal  dice.Formula   `json:"heal,omitzero"`
	// UpToHalf heals no further than half of the maximum.
	UpToHalf bool `json:"up_to_half,omitempty"`
	// FromUses heals no more than is needed, and each hit point after the first spends another of the ability's uses.
	FromUses    bool         `json:"from_uses,omitempty"`
	TemporaryHP dice.Formula `json:"temporary_hp,omitzero"`
	// AddModifier and PerHigherSlot raise the first amount in the step, a summons' count, or else in its effect.
	AddModifier   bool         `json:"add_modifier,omitempty"`
	PerHigherSlot dice.Formula `json:"per_higher_slot,omitzero"`
	// PerUse then multiplies its dice by the uses that have been spent of the ability.
	PerUse bool `json:"per_use,omitempty"`

	Fate       Fate `json:"fate,omitzero"`
	Exhaustion int  `json:"exhaustion,omitempty"` // levels gained, or if below 0 lost
	// Weakens is how much of a Score is lost for the rest of the fight. One who has none left dies.
	Weakens dice.Formula `json:"weakens,omitzero"`
	Score   Stat         `json:"score,omitzero"` // Strength if left out
	// End lifts what lasts on the target: by a condition, a tag, an ability's
	// name, This for the effect that granted the step, or Everything that its casting made.
	End []string `json:"end,omitempty"`
	// Dispel ends the spells on the target, or the one that it is casting: those up to
	// the slot's level surely, and the others on a check against 10 plus their level.
	Dispel   bool `json:"dispel,omitempty"`
	OneSpell bool `json:"one_spell,omitempty"`  // it dispels only the latest of an enemy's
	AsIfSlot int  `json:"as_if_slot,omitempty"` // for what dispels with no slot
	// Count adds to the tally of the effect that granted the step, which "count" tests.
	Count int `json:"count,omitempty"`

	Effect *Effect `json:"effect,omitempty"`
	Zone   *Zone   `json:"zone,omitempty"`
	Summon *Summon `json:"summon,omitempty"`
	Move   Move    `json:"move,omitzero"`

	// Alter changes the roll that triggered the ability: "+1d6", "succeed", "fail" or "again".
	Alter Change `json:"alter,omitzero"`
	// Turns has the attack that triggered it made again, on another within its reach.
	Turns bool `json:"turns,omitempty"`
	// Intercepts has that attack fall on this step's target instead.
	Intercepts bool `json:"intercepts,omitempty"`
	// Cancel wastes the attack or the spell that triggered it.
	Cancel bool `json:"cancel,omitempty"`
	// Regain gives back the action or the bonus action of this turn.
	Regain Timing `json:"regain,omitzero"`
	// RegainSlot gives a slot of some level, and RegainUses gives a pool one use for each level of the slot that was spent,
	// or enough to leave it with AtLeast so many.
	RegainSlot int    `json:"regain_slot,omitempty"`
	RegainUses string `json:"regain_uses,omitempty"`
	AtLeast    int    `json:"at_least,omitempty"`
	// Use carries out another of the user's abilities on the target, for nothing. It names one as Ability.As does.
	Use string `json:"use,omitempty"`
	// Orders has the target make one attack, named likewise, on the nearest of the maker's enemies that it can.
	Orders string `json:"orders,omitempty"`
	// Manual is a sentence for the referee, at this moment.
	Manual string `json:"manual,omitempty"`

	Then []Step `json:"then,omitempty"`
	// Else follows a miss, a successful save or check, or a failed If.
	Else []Step `json:"else,omitempty"`
}

// What Step.End can name, besides conditions, tags and abilities.
const (
	This       = "this"
	Everything = "everything"
	// Withering is all loss of maximum hit points.
	Withering = "withering"
	// Temporary is the temporary hit points that are left.
	Temporary = "temporary hp"
	// TheWorst is the one effect that does its bearer most harm.
	TheWorst = "the worst"
)

// Effects lists the step's effect and its zone's.
func (s *Step) Effects() (effects []*Effect) {
	if s.Effect != nil {
		effects = append(effects, s.Effect)
	}
	if s.Zone != nil {
		effects = append(effects, &s.Zone.Inside)
	}
	return effects
}

// An Edge changes one step's roll.
type Edge struct {
	Roll Change `json:"roll"`
	If   Tests  `json:"if,omitzero"`
}

// A Move shifts a creature, or the zone of the same casting.
type Move struct {
	Way  Way `json:"way"`
	Feet int `json:"feet,omitempty"`
	// Speeds is the distance in the mover's own speeds: 1 for a Dash, 0.5 for half.
	Speeds float64 `json:"speeds,omitempty"`
}

// A Zone is the ability's area, left in place. With no Range, a sphere moves with its maker.
type Zone struct {
	// Area and Only take the place of the ability's. For an ability with no area, it lies at the target.
	Area Area  `json:"area,omitzero"`
	Only Tests `json:"only,omitzero"`
	// Inside is borne by those whom the ability affects, while they are in it.
	Inside Effect        `json:"inside,omitzero"`
	Ground Set[Obstacle] `json:"ground,omitzero"`
	Lasts  Duration      `json:"lasts,omitzero"`
	// Fixed keeps a sphere round its maker from moving with them.
	Fixed bool `json:"fixed,omitempty"`
	// A wall with hit points can be broken, which ends the zone.
	HP int `json:"hp,omitempty"`
	AC int `json:"ac,omitempty"`
}

// A Summon brings creatures to the summoner's side, until it ends.
type Summon struct {
	Creature string       `json:"creature"`
	Count    dice.Formula `json:"count,omitzero"` // 1 if left out
	// HP is each one's hit points, if not the stat block's.
	HP int `json:"hp,omitempty"`
	// After is how long they take to come.
	After Duration `json:"after,omitzero"`
}
