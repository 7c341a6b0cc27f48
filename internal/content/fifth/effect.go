package fifth

// An Effect is something that lasts on a creature, its bearer. Two of one name do not add up.
type Effect struct {
	Name       string     `json:"name,omitempty"` // the ability's if left out
	Tags       Tags       `json:"tags,omitzero"`
	Conditions Conditions `json:"conditions,omitzero"`
	// The Modifier is written in line, and Also holds any that need other tests.
	Modifier
	Also []Modifier `json:"also,omitempty"`
	// Grants are abilities that the bearer has meanwhile, with the maker's figures.
	Grants []Ability `json:"grants,omitempty"`
	// Become is a creature whose stat block the bearer takes. Its hit points are lost first, and end it.
	Become string `json:"become,omitempty"`
	// KeepsMind leaves it its own Intelligence, Wisdom and Charisma meanwhile.
	KeepsMind bool `json:"keeps_mind,omitempty"`
	// KeepsFeatures also leaves it all its abilities but its weapons and spells.
	KeepsFeatures bool `json:"keeps_features,omitempty"`
	// Keeps leaves it some by name, as Ability.As names them.
	Keeps []string `json:"keeps,omitempty"`
	// KeepsHP leaves it its own hit points, and gives it none of the shape's.
	KeepsHP bool `json:"keeps_hp,omitempty"`
	// MaxHP raises hit points and their maximum.
	MaxHP int `json:"max_hp,omitempty"`

	Lasts Duration `json:"lasts,omitzero"`
	// Ends lists what the bearer does or suffers that ends it.
	Ends Events `json:"ends,omitzero"`
	// SavesAgain lists when the bearer repeats the step's save, to end it.
	SavesAgain Events `json:"saves_again,omitzero"`
	// While must go on holding. It is looked at as each turn starts and ends, and after damage.
	While Tests `json:"while,omitzero"`
	// Escape is an action that ends it. A grapple always has one.
	Escape *Escape `json:"escape,omitempty"`
	// CuredBy names spells that end it, besides those that end its conditions or tags.
	CuredBy []string `json:"cured_by,omitempty"`
	// Stacks lets it be borne several times over.
	Stacks bool `json:"stacks,omitempty"`
}

// Modifiers lists all of the effect's.
func (e *Effect) Modifiers() []*Modifier {
	all := []*Modifier{&e.Modifier}
	for i := range e.Also {
		all = append(all, &e.Also[i])
	}
	return all
}

// An Escape is an action by the bearer or, if the bearer cannot act, a friend beside it.
type Escape struct {
	// Check is the best of these. With none the action is enough, unless it is from a grapple.
	Check Stats `json:"check,omitzero"`
	DC    int   `json:"dc,omitempty"` // the step's if left out
}

// A Modifier changes its bearer's figures. Its tests call the bearer "self", and the other party the target.
type Modifier struct {
	If Tests `json:"if,omitzero"`

	AC         Change `json:"ac,omitzero"`       // "+2" or "at least 16"
	BaseAC     int    `json:"base_ac,omitempty"` // plus Dexterity, if that is better
	Attacks    Change `json:"attacks,omitzero"`  // its own rolls to hit
	Attacked   Change `json:"attacked,omitzero"` // rolls to hit it; "critical" makes any hit one
	Saves      Change `json:"saves,omitzero"`
	Checks     Change `json:"checks,omitzero"`
	DeathSaves Change `json:"death_saves,omitzero"`
	Initiative Change `json:"initiative,omitzero"`
	LeastCheck int    `json:"least_check,omitempty"` // the lowest total that a check can have
	CriticalOn int    `json:"critical_on,omitempty"` // the least face that is a critical hit

	// Damage is added to its hits. Untyped damage takes the hit's own type.
	Damage       Damages `json:"damage,omitzero"`
	DamageDealt  Change  `json:"damage_dealt,omitzero"`
	DamageTaken  Change  `json:"damage_taken,omitzero"`
	HealingTaken Change  `json:"healing_taken,omitzero"` // "none" or "most"

	// ExtraDice is how many more of its weapon's own dice a hit rolls.
	ExtraDice int `json:"extra_dice,omitempty"`
	// Forgoes takes dice off what a trait adds to its hits.
	Forgoes *Forgoing `json:"forgoes,omitempty"`
	// DamageDice rolls each 1 and 2 "again", or "again 3" the three lowest below the average, or makes each die "at least 3" or the "most".
	DamageDice   Change `json:"damage_dice,omitzero"`
	HealingGiven Change `json:"healing_given,omitzero"` // "+2" or "most"
	TheirSaves   Change `json:"their_saves,omitzero"`   // against its abilities

	Resists    DamageTypes `json:"resists,omitzero"`
	Immune     DamageTypes `json:"immune,omitzero"`
	Vulnerable DamageTypes `json:"vulnerable,omitzero"`
	Absorbs    DamageTypes `json:"absorbs,omitzero"` // it is healed instead
	// Loses is the types that it no longer resists.
	Loses DamageTypes `json:"loses,omitzero"`
	// Overcomes is the types of its own damage that nobody resists.
	Overcomes DamageTypes `json:"overcomes,omitzero"`
	// Never is conditions that cannot take hold, and that do nothing meanwhile.
	Never Conditions `json:"never,omitzero"`
	// Unaffected keeps an ability off it altogether, when the tests hold of that ability.
	Unaffected bool `json:"unaffected,omitempty"`
	// Endures leaves it at 1 hit point when damage would drop it. An effect that does so ends.
	// With no DC it also stops a Fate that would kill it.
	Endures *Endurance `json:"endures,omitempty"`

	Speed Change `json:"speed,omitzero"`
	Fly   int    `json:"fly,omitempty"` // a flying speed
	Size  int    `json:"size,omitempty"`
	// ExtraAttacks is how many more weapon attacks its action makes.
	ExtraAttacks int `json:"extra_attacks,omitempty"`
	// ExtraReactions is how many opportunity attacks it makes in a round without spending its reaction.
	ExtraReactions int `json:"extra_reactions,omitempty"`

	Cannot Set[Limit] `json:"cannot,omitzero"`
	Has    Set[Knack] `json:"has,omitzero"`
}

// A Forgoing is so many dice of a trait's damage.
type Forgoing struct {
	Dice int    `json:"dice"`
	Of   string `json:"of"`
}

// An Endurance needs a Constitution save if it has a DC.
type Endurance struct {
	DC         int  `json:"dc,omitempty"`
	Rises      int  `json:"rises,omitempty"`       // by so much each time in a fight
	PlusDamage bool `json:"plus_damage,omitempty"` // the damage adds to the DC
}

// An Aspect is a roll or a figure that a Modifier can change.
type Aspect uint8

// The aspects.
const (
	OfAC Aspect = iota
	OfAttacks
	OfAttacked
	OfSaves
	OfChecks
	OfDeathSaves
	OfInitiative
	OfDamageDealt
	OfDamageTaken
	OfHealingTaken
	OfSpeed
	OfDamageDice
	OfHealingGiven
	OfTheirSaves
	Aspects // how many there are
)

func (a Aspect) String() string {
	return [Aspects]string{"AC", "attacks", "attacks on it", "saves", "checks", "death saves", "initiative", "damage dealt", "damage taken", "healing", "speed", "damage dice", "healing given", "saves against it"}[a]
}

// Changes lists the modifier's, by Aspect.
func (m *Modifier) Changes() [Aspects]Change {
	return [Aspects]Change{m.AC, m.Attacks, m.Attacked, m.Saves, m.Checks, m.DeathSaves, m.Initiative, m.DamageDealt, m.DamageTaken, m.HealingTaken, m.Speed, m.DamageDice, m.HealingGiven, m.TheirSaves}
}

// Usually is a condition as it is played when nothing more is said of it: damage
// ends a charm or a sleep, and a restraint can be struggled out of.
func Usually(condition Condition) *Effect {
	e := &Effect{Conditions: SetOf(condition)}
	switch condition {
	case Charmed, Unconscious:
		e.Ends = SetOf(Damaged)
	case Restrained:
		e.Escape = &Escape{Check: SetOf(Strength, Dexterity)}
	}
	return e
}
