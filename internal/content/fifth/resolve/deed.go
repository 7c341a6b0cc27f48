package resolve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// A Deed is one way of using an ability: one of its options, wielded or thrown.
type Deed struct {
	fifth.Ability
	// Family is the name of the ability, where the deed has an option's or a throw's.
	Family string
	Attack bool
	Weapon bool
	Ranged bool
	Helps  bool // it is for friends
	// Surefire is whether it turns a failed save into a success.
	Surefire bool
	// Guards is whether it changes or blunts what triggered it.
	Guards bool
	// Force is about the damage of one use at its least slot. What only holds or hinders has a little.
	Force float64
	// Stride is how it lets its user move, if it does.
	Stride fifth.Way

	outline
	root     *node          // its then is the steps
	kit      *Kit           // whose figures it uses
	casting  *fifth.Casting // if not its kit's
	grouped  bool           // it is one of so many options that they are offered together
	origin   *Deed          // the spell or power that it comes from: itself, unless it is granted
	key      string
	pool     string // under which its uses are counted
	level    int    // the least slot
	slotted  bool
	bit      uint64 // in its kit's routines
	swings   int
	personal bool // no step is on a target
	marks    []string
}

// A node is a step, with the path in the saved rules by which a fight refers to it.
type node struct {
	*fifth.Step
	id           string
	deed         *Deed
	top          bool
	plain        bool        // it holds nothing but its roll and its damage, as most do
	stat         fifth.Stats // that a weapon attack is made with
	dc           int         // or 0 for the caster's
	types        fifth.DamageTypes
	then, orElse []*node
	effect       *bundle
	inside       *bundle
	summon       *Kit
	marks        []string // what it is against, with what follows from it
}

// A bundle is an effect, compiled.
type bundle struct {
	*fifth.Effect
	name   string
	key    string // effects with one key do not add up
	rules  []*rule
	grants []*Deed
	form   *Kit
	knacks fifth.Set[fifth.Knack]
	// counted is whether it matters on a few of a crowd.
	counted bool
	worth   float64 // to any bearer, in a round
}

// A rule is a modifier, compiled.
type rule struct {
	*fifth.Modifier
	name     string
	deed     *Deed // whose uses it spends, if it is a trait's
	changes  [fifth.Aspects]fifth.Change
	concerns concern
}

// A concern is a set of the aspects that rules change, and of these.
type concern uint32

const (
	addsDamage concern = 1 << (iota + fifth.Aspects)
	defends
	wards // against conditions, or whole abilities
	endures
)

func about(a fifth.Aspect) concern { return 1 << a }

func newRule(m *fifth.Modifier, name string, d *Deed) *rule {
	r := &rule{Modifier: m, name: name, deed: d, changes: m.Changes()}
	note := func(holds bool, c concern) {
		if holds {
			r.concerns |= c
		}
	}
	for aspect, change := range r.changes {
		note(change.Kind != fifth.Unchanged, about(fifth.Aspect(aspect)))
	}
	note(m.BaseAC > 0, about(fifth.OfAC))
	note(m.Overcomes != 0, about(fifth.OfDamageDealt))
	note(m.Fly > 0, about(fifth.OfSpeed))
	note(m.LeastCheck > 0, about(fifth.OfChecks))
	note(m.CriticalOn > 0, about(fifth.OfAttacks))
	note(m.Damage != nil || m.ExtraDice > 0 || m.Forgoes != nil, addsDamage)
	note(m.Resists|m.Immune|m.Vulnerable|m.Absorbs|m.Loses != 0, defends)
	note(m.Never != 0 || m.Unaffected, wards)
	note(m.Endures != nil, endures)
	return r
}

type compiler struct {
	book  *Book
	kit   *Kit
	nodes map[string]*node
	err   error
}

// ability compiles each way of using one. A granted ability has a parent.
func (c *compiler) ability(id string, a fifth.Ability, parent *Deed) (deeds []*Deed) {
	if parent == nil {
		c.err = cmp.Or(c.err, a.Check())
	}
	if a.Options == nil {
		return c.wield(id, a, a.Name, parent)
	}
	for i, o := range a.Options {
		both := a
		both.Name, both.Options, both.Tags = o.Name, nil, a.Tags|o.Tags
		both.Takes, both.Cost, both.Lasts, both.When = cmp.Or(o.Takes, a.Takes), cmp.Or(o.Cost, a.Cost), cmp.Or(o.Lasts, a.Lasts), cmp.Or(o.When, a.When)
		both.If, both.Do, both.As = slices.Concat(a.If, o.If), slices.Concat(a.Do, o.Do), slices.Concat(a.As, o.As)
		both.Uses, both.Magical = cmp.Or(o.Uses, a.Uses), a.Magical || o.Magical
		both.Concentration, both.Bound, both.Single = a.Concentration || o.Concentration, a.Bound || o.Bound, a.Single || o.Single
		both.Aim, both.Manual = inherit(o.Aim, a.Aim), cmp.Or(o.Manual, a.Manual)
		deeds = append(deeds, c.wield(fmt.Sprint(id, "/options.", i), both, a.Name, parent)...)
	}
	if a.Spell != nil || len(a.Options) > 2 {
		deeds[0].key = slug(a.Name) // they are asked for by one name
		for _, d := range deeds {
			d.grouped = true
		}
	}
	return deeds
}

func inherit(own, from fifth.Aim) fifth.Aim {
	if own.Reach == 0 && own.Range == 0 {
		own.Reach, own.Range, own.LongRange = from.Reach, from.Range, from.LongRange
	}
	own.Area, own.Affects, own.Only = cmp.Or(own.Area, from.Area), cmp.Or(own.Affects, from.Affects), slices.Concat(from.Only, own.Only)
	own.Targets, own.MoreTargets, own.Spread = cmp.Or(own.Targets, from.Targets), cmp.Or(own.MoreTargets, from.MoreTargets), cmp.Or(own.Spread, from.Spread)
	own.Rays, own.FromZone = own.Rays || from.Rays, own.FromZone || from.FromZone
	return own
}

// wield compiles an ability, twice if it can be used both in melee and from afar.
func (c *compiler) wield(id string, a fifth.Ability, family string, parent *Deed) []*Deed {
	if a.Reach == 0 || a.Range == 0 {
		return []*Deed{c.deed(id, a, family, parent)}
	}
	near, far := a, a
	near.Range, near.LongRange = 0, 0
	far.Name, far.Reach, far.Always = a.Name+" (thrown)", 0, nil
	return []*Deed{c.deed(id, near, family, parent), c.deed(id+"/thrown", far, family, parent)}
}

func (c *compiler) deed(id string, a fifth.Ability, family string, parent *Deed) *Deed {
	d := &Deed{Ability: a, Family: family, kit: c.kit, key: cmp.Or(slug(a.Name), "deed"), pool: cmp.Or(a.Uses.Pool, family), level: a.Uses.Slot}
	d.origin, d.slotted, d.Ranged = d, a.Uses.Slot > 0, a.Range > 0
	d.marks = append(a.Tags.Names(), strings.ToLower(a.Name), strings.ToLower(words.Before(family, " (")))
	if a.Spell != nil {
		d.level, d.Magical, d.marks = a.Spell.Level, true, append(d.marks, a.Spell.School)
	}
	if parent != nil {
		d.origin, d.Magical, d.Lasts = parent.origin, d.Magical || parent.Magical, cmp.Or(d.Lasts, parent.Lasts)
		d.marks = append(d.marks, parent.marks...)
	}
	if attack := a.Attack(); attack != nil {
		d.Attack, d.Weapon = true, attack.Attack == fifth.WeaponAttack
		if a.Range == 0 && a.When == 0 {
			d.Reach = max(5, a.Reach)
		}
	}
	if d.Takes = cmp.Or(a.Takes, fifth.Action); a.When != 0 {
		d.Takes = cmp.Or(a.Takes, fifth.Nothing)
	}
	if d.Takes == fifth.Nothing && a.When == 0 && a.Always == nil && !d.limited() && !d.slotted {
		d.Uses.PerTurn = max(1, d.Uses.PerTurn) // or a turn need never end
	}
	if d.Cost, d.LongRange = max(1, a.Cost), max(a.LongRange, a.Range); a.Of != fifth.Usual {
		c.book.watched |= a.When
	}
	d.root = c.node(id, new(fifth.Step), d, 0)
	d.root.then = c.steps(id+"/do", a.Do, d, 0)
	d.personal = !slices.ContainsFunc(d.root.then, func(n *node) bool { return !n.once() })
	for _, n := range d.root.then {
		n.top, d.root.marks = true, append(d.root.marks, n.marks...)
		d.Surefire = d.Surefire || n.Alter.Kind == fifth.Succeed
		if n.Move.Way >= fifth.Freely && n.Move.Way <= fifth.Teleports {
			d.Stride = n.Move.Way
		}
		const before = 1<<fifth.Attacked | 1<<fifth.Hit | 1<<fifth.Hurt
		d.Guards = d.Guards || a.When != 0 && (n.Alter.Kind != fifth.Unchanged || n.Cancel || n.Dispel || n.Intercepts || n.effect != nil && a.When&before != 0)
	}
	switch a.Affects {
	case fifth.Allies, fifth.Friends, fifth.TheDead:
		d.Helps = true
	case fifth.Enemies:
	default:
		d.Helps = !harms(d.root.then)
	}
	d.outline = d.outlined()
	if d.Force = 0.5 + d.damage; d.HasArea() {
		d.Force *= 3
	}
	return d
}

func (c *compiler) node(id string, s *fifth.Step, d *Deed, dc int) *node {
	n := &node{Step: s, id: id, deed: d, dc: cmp.Or(s.DC, dc)}
	c.nodes[id] = n
	return n
}

func (c *compiler) steps(id string, steps []fifth.Step, d *Deed, dc int) (nodes []*node) {
	for i := range steps {
		s := &steps[i]
		n := c.node(fmt.Sprint(id, ".", i), s, d, dc)
		n.then, n.orElse = c.steps(n.id+"/then", s.Then, d, n.dc), c.steps(n.id+"/else", s.Else, d, n.dc)
		if s.Attack == fifth.WeaponAttack {
			n.stat = fifth.SetOf(c.wielding(s, d))
		}
		if s.Effect != nil {
			n.effect = c.bundle(n.id+"/effect", s.Effect, d)
			n.marks = append(s.Effect.Conditions.Names(), s.Effect.Tags.Names()...)
		}
		if s.Zone != nil {
			n.inside = c.bundle(n.id+"/inside", &s.Zone.Inside, d)
		}
		if s.Summon != nil {
			n.summon = c.need(s.Summon.Creature)
		} else if s.Zone != nil && s.Zone.HP > 0 {
			n.summon = c.need(d.origin.Family)
		}
		for _, part := range s.Damage {
			n.marks, n.types = append(n.marks, part.Type.String()), n.types.With(part.Type)
		}
		if s.Damage != nil {
			n.marks = append(n.marks, "damage")
		}
		if s.Exhaustion > 0 {
			n.marks = append(n.marks, fifth.Exhaustion.String())
		}
		for _, next := range n.then {
			n.marks = append(n.marks, next.marks...)
		}
		n.plain = n.effect == nil && n.summon == nil && n.Heal == dice.Formula{} && n.TemporaryHP == dice.Formula{} &&
			n.Fate == fifth.NoFate && n.Use+n.Orders == "" && n.Regain == fifth.Unsaid && n.Exhaustion == 0 && n.Weakens.Mean() == 0 && n.End == nil && !n.Dispel
		nodes = append(nodes, n)
	}
	return nodes
}

// wielding is the score that a weapon is used with, if no tag says. A stat block shows that only by what it adds to the damage.
func (c *compiler) wielding(s *fifth.Step, d *Deed) fifth.Stat {
	if slices.Contains(d.marks, "by_dexterity") {
		return fifth.Dexterity
	} else if slices.Contains(d.marks, "by_strength") {
		return fifth.Strength
	}
	strong, nimble := c.kit.Scores.Modifier(fifth.Strength), c.kit.Scores.Modifier(fifth.Dexterity)
	shown := len(s.Damage) > 0 && strong != nimble
	if shown && s.Damage[0].Dice.Bonus == nimble || d.Ranged && (!shown || s.Damage[0].Dice.Bonus != strong) {
		return fifth.Dexterity
	}
	return fifth.Strength
}

func (c *compiler) need(name string) *Kit {
	k := c.book.kitNamed(name)
	if k == nil {
		c.err = cmp.Or(c.err, fmt.Errorf("there is no stat block for %s", name))
	}
	return k
}

func (c *compiler) bundle(id string, e *fifth.Effect, d *Deed) *bundle {
	b := &bundle{Effect: e, name: cmp.Or(e.Name, d.Name), counted: e.Grants != nil}
	b.key = b.name + strings.TrimPrefix(id, d.root.id)
	for _, m := range e.Modifiers() {
		b.rules, b.knacks = append(b.rules, newRule(m, b.name, nil)), b.knacks|m.Has
		b.counted = b.counted || m.Endures != nil
	}
	for i := range e.Grants {
		b.grants = append(b.grants, c.ability(fmt.Sprint(id, "/grants.", i), e.Grants[i], d)...)
	}
	for _, granted := range b.grants {
		for i := range granted.Always {
			b.rules = append(b.rules, newRule(&granted.Always[i], granted.Name, granted))
		}
	}
	if e.Become != "" {
		b.form = c.need(e.Become)
	}
	b.appraise()
	return b
}

// once reports whether a step at the top of a deed is done once, whoever the targets are.
func (n *node) once() bool {
	return n.On != fifth.Target || n.Zone != nil || n.Summon != nil || n.movesZone()
}

func (n *node) movesZone() bool {
	return n.Move.Way == fifth.ZoneToAim || n.Move.Way == fifth.ZoneDrifts
}

// harms reports whether any of some steps is bad for the target.
func harms(steps []*node) bool {
	return slices.ContainsFunc(steps, func(n *node) bool {
		forced := n.Move.Way != fifth.Stays && n.Move.Way <= fifth.Wanders
		return n.On == fifth.Target && (n.Attack != fifth.NoAttack || n.Save|n.Check != 0 || n.Damage != nil || n.SameDamage || n.Use != "" && (n.deed.HasArea() || n.deed.Span() > 0) || n.Exhaustion > 0 || n.Weakens.Mean() > 0 || n.Dispel || forced ||
			n.Fate == fifth.Killed || n.Fate == fifth.Dropped || n.Zone != nil && n.Zone.Ground != 0 ||
			n.effect.harms() || n.inside.harms() || harms(n.then) || harms(n.orElse))
	})
}

func (b *bundle) harms() bool {
	return b != nil && (b.worth < 0 || slices.ContainsFunc(b.grants, (*Deed).afflicts))
}

// afflicts reports whether a granted deed is bad for its own bearer.
func (d *Deed) afflicts() bool {
	const alone = 1<<fifth.StartsTurn | 1<<fifth.EndsTurn | 1<<fifth.Enters | 1<<fifth.Moves | 1<<fifth.Treads
	return d.When&alone != 0 && d.Of == fifth.Usual && d.Span() == 0 && !d.HasArea() && !d.Helps
}

func (d *Deed) usable() bool { return d.When == 0 && d.root.then != nil && d.As == nil }

const aMinute = 10 // rounds

// amended is a spell as metamagic aims it, or nil if it cannot be.
func (d *Deed) amended(by fifth.Amendment) *Deed {
	if by == (fifth.Amendment{}) {
		return d
	}
	if by.Extended {
		if d.Lasts.Rounds < aMinute {
			return nil
		}
		return d
	}
	if d.Span() == 0 || by.Twin && (d.HasArea() || d.OnSelf() || d.Targets > 1 || d.MoreTargets > 0 && d.Rays) || by.Wider && (d.MoreTargets == 0 || d.Rays) {
		return nil
	}
	amended := *d
	if by.Twin {
		amended.Targets, amended.MoreTargets = 2, 0
	}
	if by.Wider {
		amended.Targets = max(1, d.Targets) + d.MoreTargets
	}
	if by.Distant {
		amended.Range, amended.LongRange, amended.Reach = 2*d.Range, 2*d.LongRange, 6*d.Reach
	}
	return &amended
}

// swing reports whether the deed can be one of the attacks of an Extra Attack.
func (d *Deed) swing() bool { return d.Weapon || d.OneAttack }

// limited reports whether anything but a slot limits the deed.
func (d *Deed) limited() bool { return d.Uses.Recharge+d.Uses.PerDay+d.Uses.PerRest > 0 }

// answersTo reports whether a routine, or another deed, means this one by a name.
func (d *Deed) answersTo(name string) bool {
	switch name {
	case fifth.AnyAttack:
		return d.Weapon && d.Takes == fifth.Action
	case fifth.AnyMeleeAttack:
		return d.Weapon && d.Takes == fifth.Action && !d.Ranged
	case fifth.AnyRangedAttack:
		return d.Weapon && d.Takes == fifth.Action && d.Ranged
	case fifth.AnyCantrip, fifth.AnySpell:
		return d.Spell != nil && d.Spell.CastingRounds == 0 && (name == fifth.AnySpell || d.Spell.Level == 0)
	}
	bare, melee := strings.CutSuffix(name, " (melee)")
	return strings.EqualFold(name, d.Name) || strings.EqualFold(bare, d.Family) && (!melee || !d.Ranged)
}

// AnswersTo is answersTo, for a game that names deeds as a routine does.
func (d *Deed) AnswersTo(name string) bool { return d.answersTo(name) }

// Slotted reports whether the deed spends a slot.
func (d *Deed) Slotted() bool { return d.slotted }

// HasArea reports whether the deed falls on a place.
func (d *Deed) HasArea() bool { return d.Area.Shape != fifth.NoShape }

// Centred reports whether the deed's area surrounds its user.
func (d *Deed) Centred() bool {
	return d.Span() == 0 && (d.Area.Shape == fifth.Sphere || d.Area.Shape == fifth.Cylinder)
}

// OnSelf reports whether the deed needs no aiming.
func (d *Deed) OnSelf() bool { return !d.HasArea() && (d.Span() == 0 || d.personal) }

// Span is the furthest that the deed can be aimed, in feet.
func (d *Deed) Span() int { return max(d.Reach, d.LongRange) }

// Lingers reports whether the deed leaves, moves or ends a zone, and so may be aimed where nobody is.
func (d *Deed) Lingers() bool {
	return slices.ContainsFunc(d.root.then, func(n *node) bool { return n.Zone != nil || n.Move.Way == fifth.ZoneToAim || n.On == fifth.Zones })
}

// Waits reports whether the deed leaves a zone and does nothing to anyone at once.
func (d *Deed) Waits() bool { return d.personal && d.Lingers() }

// Unpins reports whether the deed lets its user walk away without provoking an attack.
func (d *Deed) Unpins() bool {
	return slices.ContainsFunc(d.root.then, func(n *node) bool { return n.effect != nil && n.effect.knacks.Has(fifth.Elusive) })
}

func (d *Deed) subtle() bool {
	return slices.ContainsFunc(d.root.then, func(n *node) bool { return n.effect != nil && n.effect.knacks.Has(fifth.Subtle) })
}

// Grows reports whether a higher slot makes the deed do more.
func (d *Deed) Grows() bool {
	return d.slotted && (d.MoreTargets+d.Area.Grows+len(d.Longer) > 0 || grows(d.root.then))
}

func grows(steps []*node) bool {
	granted := func(b *bundle) bool {
		return b != nil && slices.ContainsFunc(b.grants, func(d *Deed) bool { return grows(d.root.then) })
	}
	return slices.ContainsFunc(steps, func(n *node) bool {
		return n.PerHigherSlot.Mean() != 0 || n.Dispel || n.RegainUses != "" && n.AtLeast == 0 || n.If.Ask(fifth.SlotAtLeast) || grows(n.then) || grows(n.orElse) || granted(n.effect) || granted(n.inside)
	})
}

// lasts is how long the deed does from a slot, and whether its user must concentrate.
func (d *Deed) lasts(slot int) (lasts fifth.Duration, concentration bool) {
	lasts, concentration = d.Lasts, d.Concentration
	for _, longer := range d.origin.Longer {
		if slot >= longer.Slot && d.Lasts == d.origin.Lasts {
			lasts, concentration = longer.Lasts, d.Concentration && !longer.Free
		}
	}
	return lasts, concentration
}

// Remote reports whether the deed strikes from afar, as a shot or a conjured blade does.
func (d *Deed) Remote() bool { return d.Ranged || d.FromZone || d.origin.Spell != nil && d.Reach > 5 }

// Figures are the deed's at a slot.
func (d *Deed) Figures(slot int) fifth.Figures {
	casting := &d.kit.Spellcasting
	f := fifth.Figures{DC: casting.DC, ToHit: casting.AttackBonus, Modifier: casting.Modifier}
	if own := d.origin.casting; own != nil {
		f.DC, f.ToHit, f.Modifier = own.DC, own.AttackBonus, own.Modifier
	}
	if spell := d.origin.Spell; spell != nil {
		f.Growth = spell.Steps(slot, casting.Level)
	} else if slot > 0 { // its own, or that of the spell that triggered it
		f.Growth = slot - max(1, d.origin.level)
	}
	return f
}
