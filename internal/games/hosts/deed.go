package hosts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

const (
	maxParts = 8  // of one deed's damage
	maxSlot  = 9  // Piece.Spent counts slots by level, and then other limits
	maxSpent = 40 // counters for each piece
)

// A Deed is anything that a piece does to another: a weapon attack, a breath,
// a spell at one slot level, or a player's own trick. Distances are in feet.
type Deed struct {
	Name   string       `json:"name"`
	Timing fifth.Timing `json:"timing,omitzero"`

	Attack    bool `json:"attack,omitempty"`
	ToHit     int  `json:"to_hit,omitempty"`
	Ranged    bool `json:"ranged,omitempty"`
	Range     int  `json:"range,omitempty"` // or reach; 0 starts at the piece itself
	LongRange int  `json:"long_range,omitempty"`
	// Hit is an attack's damage, and Effect follows a hit or needs none.
	Hit     []fifth.Damage `json:"hit,omitempty"`
	Effect  fifth.Effect   `json:"effect,omitzero"`
	Area    fifth.Area     `json:"area,omitzero"`
	Targets int            `json:"targets,omitempty"`
	Magical bool           `json:"magical,omitempty"`

	Healing     dice.Formula `json:"healing,omitzero"`
	TemporaryHP dice.Formula `json:"temporary_hp,omitzero"`

	source string // what it is made from, by which Rules.Deeds knows it
	usage  limit
	id     string
	weapon int // index among the creature's attacks; none for other deeds
	cost   int // in legendary actions
	spell  *fifth.Spell
	slot   int // the level of the slot that it takes, if any
	limit  int // its counter in Piece.Spent; 0 if it has none
}

func (d *Deed) hasArea() bool { return d.Area.Shape != fifth.NoShape }
func (d *Deed) wards() bool   { return d.spell != nil && d.spell.DeathWard }
func (d *Deed) rays() bool    { return d.spell != nil && d.spell.Rays }
func (d *Deed) harms() bool   { return len(d.Hit)+len(d.Effect.Damage) > 0 }

// centred reports whether the deed's area surrounds its maker.
func (d *Deed) centred() bool {
	return d.Range == 0 && (d.Area.Shape == fifth.Sphere || d.Area.Shape == fifth.Cylinder)
}

// helps reports whether the deed is for friends.
func (d *Deed) helps() bool {
	if d.Attack || d.Effect.Save != nil || d.harms() {
		return false
	}
	return d.Effect.Conditions.Without(fifth.Invisible) == 0
}

// lingers reports whether the deed is a damaging spell that can be used again
// for as long as its caster concentrates.
func (d *Deed) lingers() bool {
	return d.spell != nil && d.spell.Concentration && d.harms() && d.Effect.Conditions == 0
}

// A kit is a stat block with all that is worked out from it once.
type kit struct {
	*fifth.Creature
	deeds  []Deed
	limits []limit         // for the counters after the slots
	manual []fifth.Feature // all that is not automated, spells included

	command     int     // the bonus to a commander's checks
	melee, shot float64 // one creature's damage in a turn, if all hits
	opportunity int     // the deed for opportunity attacks, or none
}

// A limit is a recharge, or a number of uses a day.
type limit struct {
	name string
	fifth.Usage
}

// newKit works out a block's deeds, and numbers them as listed. With no list it takes them all.
func newKit(c *fifth.Creature, spells []fifth.Spell, listed []string) (kit, error) {
	k := kit{Creature: c, manual: slices.Clone(c.Manual), opportunity: none}
	k.command = max(c.Skill(fifth.Intimidation), c.Skill(fifth.Persuasion))
	for i, a := range c.Attacks {
		switch {
		case a.Manual || a.Timing == fifth.Reaction:
			k.note(fifth.Feature{Name: a.Name})
			continue
		case a.Reach == 0 && a.Melee():
			k.note(fifth.Feature{Name: a.Name + " (reach 0 ft, played as 5)", Text: "It cannot enter an enemy's space."})
		}
		k.addAttack(fmt.Sprint("attack ", i), i, a.Timing, max(1, a.Cost))
	}
	if err := k.addRoutines(); err != nil {
		return k, err
	}
	for i, p := range c.Powers {
		if p.Timing == fifth.Reaction {
			k.note(fifth.Feature{Name: p.Name})
			continue
		}
		k.deeds = append(k.deeds, Deed{
			Name: p.Name, Timing: p.Timing, Range: p.Range, Effect: p.Effect, Area: p.Area, Targets: p.Targets,
			Magical: p.Magical, weapon: none, cost: max(1, p.Cost), usage: limit{p.Name, p.Usage}, source: fmt.Sprint("power ", i),
		})
	}
	for i, known := range c.Spellcasting.Spells {
		k.addSpell(fmt.Sprint("spell ", i), known, spells)
	}
	if err := k.number(listed); err != nil {
		return k, err
	}
	if maxSlot+len(k.limits) >= maxSpent {
		return k, fmt.Errorf("it has more than %d abilities with limited uses", maxSpent-maxSlot-1)
	}
	for i := range k.deeds {
		if d := &k.deeds[i]; max(len(d.Hit), len(d.Effect.Damage)) >= maxParts {
			return k, fmt.Errorf("%s has more than %d kinds of damage", d.Name, maxParts-1)
		}
	}
	k.appraise()
	return k, nil
}

// addRoutines checks what refers to attacks by number, and adds legendary ones.
func (k *kit) addRoutines() error {
	used := slices.Concat(k.Multiattack...)
	for _, a := range k.Legendary.Attacks {
		used = append(used, a.Attack)
	}
	for _, attack := range used {
		if attack < 0 || attack >= len(k.Attacks) {
			return fmt.Errorf("it has no attack number %d", attack)
		}
	}
	for i, a := range k.Legendary.Attacks {
		k.addAttack(fmt.Sprint("legendary ", i), a.Attack, fifth.LegendaryAction, max(1, a.Cost))
	}
	return nil
}

// addAttack adds a weapon, twice if it can be both wielded and thrown.
func (k *kit) addAttack(source string, weapon int, timing fifth.Timing, cost int) {
	a := &k.Attacks[weapon]
	d := Deed{
		Name: a.Name, Timing: timing, Attack: true, ToHit: a.ToHit, Range: max(5, a.Reach), Hit: a.Damage,
		Magical: a.Magical, weapon: weapon, cost: cost, usage: limit{a.Name, a.Usage}, source: source,
	}
	if a.Rider != nil {
		d.Effect = *a.Rider
	}
	if a.Melee() {
		k.deeds = append(k.deeds, d)
	}
	if a.Ranged() {
		d.Ranged, d.Range, d.LongRange, d.Hit = true, a.Range, a.LongRange, a.Parts(true)
		if a.Melee() {
			d.Name, d.source = d.Name+" (thrown)", source+" thrown"
		}
		k.deeds = append(k.deeds, d)
	}
}

// addSpell adds a deed for each slot level at which a spell can be cast.
func (k *kit) addSpell(source string, known fifth.KnownSpell, spells []fifth.Spell) {
	i := slices.IndexFunc(spells, func(s fifth.Spell) bool { return words.Fold(s.Name) == words.Fold(known.Name) })
	if i < 0 || !spells[i].Automated || spells[i].Timing == fifth.Reaction {
		// A stat block lists its own spells that have no figures, in one feature.
		if !slices.ContainsFunc(k.manual, func(m fifth.Feature) bool { return strings.Contains(words.Fold(m.Name), words.Fold(known.Name)) }) {
			k.note(fifth.Feature{Name: known.Name})
		}
		return
	}
	spell := &spells[i]
	if spell.Manual != "" {
		k.note(fifth.Feature{Name: spell.Name, Text: spell.Manual})
	}
	if spell.Level == 0 || known.AtWill || known.PerDay > 0 {
		d := k.spellDeed(spell, spell.Level)
		d.source, d.usage = source, limit{spell.Name, fifth.Usage{PerDay: known.PerDay}}
		k.deeds = append(k.deeds, d)
		return
	}
	for slot := spell.Level; slot <= maxSlot; slot++ {
		if k.Spellcasting.Slots[slot] > 0 {
			d := k.spellDeed(spell, slot)
			d.source, d.slot = fmt.Sprint(source, " at ", slot), slot
			k.deeds = append(k.deeds, d)
		}
	}
}

func (k *kit) note(f fifth.Feature) {
	if !slices.ContainsFunc(k.manual, func(m fifth.Feature) bool { return strings.EqualFold(m.Name, f.Name) }) {
		k.manual = append(k.manual, f)
	}
}

func (k *kit) spellDeed(spell *fifth.Spell, slot int) Deed {
	casting := &k.Spellcasting
	steps := spell.Steps(slot, casting.Level)
	grow := func(f dice.Formula) dice.Formula {
		if f == (dice.Formula{}) {
			return f
		}
		if spell.AddModifier {
			f.Bonus += casting.Modifier
		}
		return spell.Scaling.Scale(f, steps)
	}
	d := Deed{
		Name: spell.Name, Timing: spell.Timing, Attack: spell.Attack, ToHit: casting.AttackBonus,
		Ranged: spell.Range > 5, Range: spell.Range, Effect: spell.Effect, Area: spell.Area,
		Targets: spell.Targets + steps*spell.Scaling.Targets, Magical: true,
		Healing: grow(spell.Healing), TemporaryHP: grow(spell.TemporaryHP), weapon: none, spell: spell,
	}
	if d.Effect.Damage = slices.Clone(spell.Damage); len(spell.Damage) > 0 {
		d.Effect.Damage[0].Dice = grow(spell.Damage[0].Dice)
	}
	if spell.Save != nil {
		d.Effect.Save = &fifth.Save{Ability: spell.Save.Ability, DC: casting.DC, Half: spell.Save.Half}
	}
	if d.Attack {
		d.Hit, d.Effect.Damage = d.Effect.Damage, nil
	}
	d.Effect.Rounds = cmp.Or(d.Effect.Rounds, spell.Duration)
	return d
}

// number puts the deeds in the listed order. One that was not automated when the
// list was saved stays manual, since a later version would not know its number.
func (k *kit) number(listed []string) error {
	all := k.deeds
	k.deeds = nil
	for _, source := range listed {
		at := slices.IndexFunc(all, func(d Deed) bool { return d.source == source })
		if at < 0 {
			return fmt.Errorf("it has no %s", source)
		}
		k.add(all[at])
		all = slices.Delete(all, at, at+1)
	}
	for _, d := range all {
		if listed == nil {
			k.add(d)
		} else {
			k.note(fifth.Feature{Name: d.Name})
		}
	}
	return nil
}

// add gives a deed the next number, its counter and an ID of its own.
func (k *kit) add(d Deed) {
	d.limit = cmp.Or(d.slot, k.counter(d.usage.name, d.usage.Usage))
	base := cmp.Or(slug(d.Name), "deed")
	if d.spell != nil && d.slot > d.spell.Level {
		base += "@" + strconv.Itoa(d.slot)
	}
	d.id = base
	for n := 2; slices.ContainsFunc(k.deeds, func(other Deed) bool { return other.id == d.id }); n++ {
		d.id = base + "-" + strconv.Itoa(n)
	}
	if d.Targets = max(1, d.Targets); !d.hasArea() && !d.helps() {
		d.Range = max(5, d.Range)
	}
	d.LongRange = max(d.LongRange, d.Range)
	k.deeds = append(k.deeds, d)
}

func slug(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "-") }

// counter finds or makes the counter for a limit, which several deeds may share.
func (k *kit) counter(name string, usage fifth.Usage) int {
	if usage.Recharge == 0 && usage.PerDay == 0 {
		return 0
	}
	name = cmp.Or(usage.Pool, name)
	i := slices.IndexFunc(k.limits, func(l limit) bool { return l.name == name })
	if i < 0 {
		i, k.limits = len(k.limits), append(k.limits, limit{name, usage})
	}
	return maxSlot + 1 + i
}

// uses is how often a counter may be spent.
func (k *kit) uses(counter int) int {
	if counter <= maxSlot {
		return k.Spellcasting.Slots[counter]
	}
	return max(1, k.limits[counter-maxSlot-1].PerDay)
}

// appraise works out the damage of a turn at will, hand to hand and from afar.
func (k *kit) appraise() {
	best := 0.0
	for i := range k.deeds {
		d := &k.deeds[i]
		if d.Timing != fifth.Action || d.limit > maxSlot {
			continue
		}
		damage := fifth.Mean(d.Hit) + fifth.Mean(d.Effect.Damage)/2
		if d.weapon != none && !d.Ranged && damage > best {
			best, k.opportunity = damage, i
		}
		if damage += k.Traits.AllyDamage.Dice.Mean(); d.weapon != none {
			damage *= float64(k.swings(d.weapon))
		}
		if d.Ranged {
			k.shot = max(k.shot, damage)
		} else {
			k.melee = max(k.melee, damage)
		}
	}
}

// swings is the length of the longest multiattack that has a weapon in it.
func (k *kit) swings(weapon int) int {
	most := 1
	for _, routine := range k.Multiattack {
		if slices.Contains(routine, weapon) {
			most = max(most, len(routine))
		}
	}
	return most
}

// continues reports whether a weapon can follow those already used this turn.
func (k *kit) continues(made []int, weapon int) bool {
	return slices.ContainsFunc(k.Multiattack, func(routine fifth.Routine) bool {
		for _, w := range made {
			if count(made, w) > count(routine, w) {
				return false
			}
		}
		return count(made, weapon) < count(routine, weapon)
	})
}

func count(list []int, value int) (n int) {
	for _, v := range list {
		if v == value {
			n++
		}
	}
	return n
}
