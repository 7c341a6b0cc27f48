package fifth

// An Ability is anything that a creature does or has: an attack, a spell, a
// trait, a reaction. With neither steps, modifiers nor a Manual note it is only description.
type Ability struct {
	Name string `json:"name"`
	// Text is the wording of the file that it was read from. The SRD's have none.
	Text    string `json:"text,omitempty"`
	Spell   *Spell `json:"spell,omitempty"`
	Magical bool   `json:"magical,omitempty"` // as every spell is
	Tags    Tags   `json:"tags,omitzero"`

	// Takes is an action unless it says otherwise, or the ability has a trigger.
	Takes Timing `json:"takes,omitzero"`
	// OneAttack lets it take the place of one of the attacks of an Extra Attack.
	OneAttack bool `json:"one_attack,omitempty"`
	// Cost is in legendary actions, or else in its Uses. It is 1 if left out.
	Cost int   `json:"cost,omitempty"`
	Uses Usage `json:"uses,omitzero"`

	// When triggers it, and Of says whose doings do: the owner's own, or those of others in Range.
	When Events `json:"when,omitzero"`
	Of   Whose  `json:"of,omitzero"`
	// If must hold for it to be used or triggered at all.
	If Tests `json:"if,omitzero"`

	Aim
	Concentration bool `json:"concentration,omitempty"`
	// Lasts is how long its concentration, effects, zones and summons do, unless they say.
	Lasts Duration `json:"lasts,omitzero"`
	// Longer takes its place from higher slots, lowest first.
	Longer []Longer `json:"longer,omitempty"`
	// What it makes ends when its user dies if it is Bound, and when it is used again if it is Single.
	Bound  bool `json:"bound,omitempty"`
	Single bool `json:"single,omitempty"`
	// Undispellable keeps what it makes from Step.Dispel.
	Undispellable bool `json:"undispellable,omitempty"`

	Do []Step `json:"do,omitempty"`
	// Always is what it does just by being had. With limited Uses, each time that it adds damage or endures spends one.
	Always []Modifier `json:"always,omitempty"`
	// As spends what this takes on another of the user's abilities instead: by
	// name, or AnyAttack, AnyMeleeAttack, AnyRangedAttack, AnyCantrip or AnySpell.
	As []string `json:"as,omitempty"`
	// Amends changes the spell that As names, and the steps are then done first, on the user.
	Amends Amendment `json:"amends,omitzero"`
	// Options are ways of using it, which share its cost. Each takes from it the aim and duration that it leaves out.
	Options []Ability `json:"options,omitempty"`
	// Manual is what matters in a fight and is left to the referee.
	Manual string `json:"manual,omitempty"`
	// Differs says how what is played is not quite the book's rule.
	Differs string `json:"differs,omitempty"`
}

// An Amendment is what metamagic does to a spell's aim.
type Amendment struct {
	// Twin gives a second target to a spell that has only one, and costs the level of its slot.
	Twin bool `json:"twin,omitempty"`
	// Wider gives a spell the further targets of a slot one level higher, if that gives it any.
	Wider bool `json:"wider,omitempty"`
	// Extended doubles what lasts a minute or more.
	Extended bool `json:"extended,omitempty"`
	// Distant doubles a range, and makes a touch 30 feet.
	Distant bool `json:"distant,omitempty"`
}

// The kinds of ability that As and Step.Use can name.
const (
	AnyAttack       = "any attack"
	AnyMeleeAttack  = "any melee attack"
	AnyRangedAttack = "any ranged attack"
	AnyCantrip      = "any cantrip"
	AnySpell        = "any spell"
)

// A Spell is what makes an ability one.
type Spell struct {
	Level      int    `json:"level"` // 0 for a cantrip
	School     string `json:"school,omitempty"`
	Components string `json:"components,omitempty"` // some of "VSM"
	Classes    string `json:"classes,omitempty"`    // whose lists it is on, as in "bard wizard"
	// CastingRounds is 0 unless casting takes a minute or more.
	CastingRounds int `json:"casting_rounds,omitempty"`
	// SlotsPerStep is 2 for a spell that grows with every second slot level.
	SlotsPerStep int `json:"slots_per_step,omitempty"`
}

// Steps is how many times a spell has grown: with each slot level above its
// own, or for a cantrip at caster levels 5, 11 and 17.
func (s *Spell) Steps(slot, casterLevel int) int {
	if s.Level == 0 {
		return min(3, (casterLevel+1)/6)
	}
	return max(0, slot-s.Level) / max(1, s.SlotsPerStep)
}

// Verbal reports whether the spell has a verbal component.
func (s *Spell) Verbal() bool { return s.Components != "" && s.Components[0] == 'V' }

// Longer is how long a spell lasts from a slot of at least some level.
type Longer struct {
	Slot  int      `json:"slot"`
	Lasts Duration `json:"lasts"`
	Free  bool     `json:"free,omitempty"` // it needs no concentration
}

// Usage limits how often something can be done. The zero value is at will.
type Usage struct {
	// Recharge is the least face of a d6 that restores it: 5 for "5-6".
	Recharge int `json:"recharge,omitempty"`
	PerDay   int `json:"per_day,omitempty"`
	PerRest  int `json:"per_rest,omitempty"` // short or long
	PerTurn  int `json:"per_turn,omitempty"` // anyone's
	// Slot is the least level of spell slot that it spends, for what is not a spell. It grows as one does.
	Slot int `json:"slot,omitempty"`
	// Pool names a limit that several abilities share, as a dragon's breaths do.
	Pool string `json:"pool,omitempty"`
}

// An Aim says on whom an ability falls. With no distance and no area that is its
// user, or for a trigger the other party to the event if there is one.
type Aim struct {
	// Reach is for melee and touch, and Range for all else. A thrown weapon has both.
	Reach     int  `json:"reach,omitempty"`
	Range     int  `json:"range,omitempty"`
	LongRange int  `json:"long_range,omitempty"`
	Area      Area `json:"area,omitzero"` // with no Range it starts at its user
	// FromZone reckons a granted ability's reach or range from the first zone of the same casting.
	// One with a trigger falls on an enemy there.
	FromZone bool `json:"from_zone,omitempty"`

	Targets     int `json:"targets,omitempty"`      // creatures, rays or darts; 1 if left out
	MoreTargets int `json:"more_targets,omitempty"` // each time that a spell grows
	// Rays is whether several of the Targets may be the same creature.
	Rays bool `json:"rays,omitempty"`
	// Spread is how far the other targets may be from the first.
	Spread int `json:"spread,omitempty"`

	// Affects is whom it can be aimed at, or whom an area catches. Left out, an
	// area catches all, and anything else is for enemies unless it only helps.
	Affects Whose `json:"affects,omitzero"`
	// Only spares those of whom it does not hold.
	Only Tests `json:"only,omitzero"`
}

// An Area is where an ability falls. Size is the length of a cone, a line or a
// wall, the side of a cube, and the radius of a sphere or a cylinder.
type Area struct {
	Shape Shape `json:"shape"`
	Size  int   `json:"size"`
	Width int   `json:"width,omitempty"` // of a line, or of a wall on the side away from its maker
	Grows int   `json:"grows,omitempty"` // feet, each time that a spell does
	// Count is how many such areas one use makes, which then fall together.
	Count int `json:"count,omitempty"`
}

// A Routine is one way to spend a multiattack: the name of an ability for each use of it.
type Routine []string

// Walk visits an ability's steps, with those that they lead to and those of the
// abilities that it offers or grants. Each comes with the ability that holds it.
func (a *Ability) Walk(visit func(*Ability, *Step)) {
	a.each(func(a *Ability) { walkSteps(a.Do, func(s *Step) { visit(a, s) }) })
}

// each visits an ability and all those inside it.
func (a *Ability) each(visit func(*Ability)) {
	visit(a)
	for i := range a.Options {
		a.Options[i].each(visit)
	}
	walkSteps(a.Do, func(s *Step) {
		for _, e := range s.Effects() {
			for i := range e.Grants {
				e.Grants[i].each(visit)
			}
		}
	})
}

func walkSteps(steps []Step, visit func(*Step)) {
	for i := range steps {
		visit(&steps[i])
		walkSteps(steps[i].Then, visit)
		walkSteps(steps[i].Else, visit)
	}
}

// Plays reports whether the rules carry out any of the ability.
func (a *Ability) Plays() bool { return len(a.Do)+len(a.Always)+len(a.As)+len(a.Options) > 0 }

// Unautomated lists what the ability leaves to the referee.
func (a *Ability) Unautomated() (notes []string) {
	note := func(text string) {
		if text != "" {
			notes = append(notes, text)
		}
	}
	a.each(func(a *Ability) { note(a.Manual) })
	a.Walk(func(_ *Ability, s *Step) { note(s.Manual) })
	return notes
}

// Automated reports whether the rules carry out all of it that matters in a fight.
func (a *Ability) Automated() bool { return a.Plays() && a.Unautomated() == nil }

// Attack is the step with which an ability opens, if that rolls to hit.
func (a *Ability) Attack() *Step {
	if len(a.Do) == 0 || a.Do[0].Attack == NoAttack {
		return nil
	}
	return &a.Do[0]
}
