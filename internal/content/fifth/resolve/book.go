package resolve

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// A Book is the stat blocks of one fight, ready to be played. It never changes once made.
type Book struct {
	said sync.Map // by wording

	// Minute is how many rounds one lasts, if not the usual ten.
	Minute int

	Kits    []Kit
	nodes   map[string]*node
	watched fifth.Events // those that anyone answers in others
}

// A Kit is a stat block with all that is worked out from it once.
type Kit struct {
	*fifth.Creature
	Number int
	// Melee and Shot are one creature's damage in a turn, if all hits.
	Melee, Shot float64
	// Opportunity is its best melee attack, if it has one.
	Opportunity *Deed

	deeds    []*Deed
	choices  []Choice
	triggers []Choice
	rules    []*rule
	kind     string     // its name in lower case
	routines [][]uint64 // for each use in a routine, the deeds that can fill it
}

// Limits on what a fight's state can number.
const (
	maxInRoutines = 64
	maxChoices    = 2000
)

// NewBook compiles some stat blocks, among which are all that they summon or become.
func NewBook(blocks []fifth.Creature) (*Book, error) { return new(Book).With(blocks) }

// With is a book that has more stat blocks after this one's. A fight can go on in it.
func (b *Book) With(blocks []fifth.Creature) (*Book, error) {
	old := b
	b = &Book{Kits: slices.Clone(old.Kits), nodes: map[string]*node{}, watched: old.watched}
	maps.Copy(b.nodes, old.nodes)
	for i := range blocks {
		b.Kits = append(b.Kits, Kit{Creature: &blocks[i], Number: len(b.Kits)})
	}
	added := b.Kits[len(old.Kits):]
	for i := range added {
		if err := b.compile(&added[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", blocks[i].Name, err)
		}
	}
	// A change of shape is valued by both stat blocks, so all are compiled first.
	for i := range added {
		added[i].appraise()
	}
	return b, nil
}

// Complete makes stat blocks independent of the SRD's tables, which a later
// release may change: it copies in their spells, and adds all that they summon or become.
func Complete(blocks []fifth.Creature, bestiary *fifth.Bestiary) ([]fifth.Creature, error) {
	for i := 0; i < len(blocks); i++ {
		c := &blocks[i]
		c.Spellcasting.Spells = slices.Clone(c.Spellcasting.Spells)
		abilities := slices.Clone(c.Abilities)
		for j := range c.Spellcasting.Spells {
			known := &c.Spellcasting.Spells[j]
			if known.Own, _ = known.Find(); known.Own == nil {
				known.Own = &fifth.Ability{Name: known.Name, Manual: "Its figures are not known."}
			}
			abilities = append(abilities, *known.Own)
		}
		var failed error
		need := func(name string, find func(string) (fifth.Creature, error)) {
			if name != "" && !slices.ContainsFunc(blocks, func(c fifth.Creature) bool { return words.Fold(c.Name) == words.Fold(name) }) {
				found, err := find(name)
				found.Name = name // as it is asked for
				blocks, failed = append(blocks, found), cmp.Or(failed, err)
			}
		}
		for j := range abilities {
			abilities[j].Walk(func(_ *fifth.Ability, s *fifth.Step) {
				if s.Summon != nil {
					need(s.Summon.Creature, bestiary.Find)
				}
				if s.Effect != nil {
					need(s.Effect.Become, bestiary.Find)
				}
				if s.Zone != nil && s.Zone.HP > 0 {
					need(abilities[j].Name, func(name string) (fifth.Creature, error) { return fifth.Object(name, s.Zone.AC, s.Zone.HP), nil })
				}
			})
			if failed != nil {
				return nil, fmt.Errorf("%s: %s: %w", blocks[i].Name, abilities[j].Name, failed)
			}
		}
	}
	return blocks, nil
}

func (b *Book) compile(k *Kit) error {
	c := compiler{book: b, kit: k, nodes: b.nodes}
	k.kind = strings.ToLower(k.Name)
	for i := range k.Abilities {
		k.deeds = append(k.deeds, c.ability(fmt.Sprint(k.Number, "/abilities.", i), k.Abilities[i], nil)...)
	}
	for i, known := range k.Spellcasting.Spells {
		if spell, ok := known.Find(); ok && spell.Spell != nil {
			spell := *spell
			spell.Name, spell.Uses.PerDay = known.Name, known.PerDay
			for _, d := range c.ability(fmt.Sprint(k.Number, "/spells.", i), spell, nil) {
				d.casting = known.Casting
				d.level = max(d.level, known.Slot)
				d.slotted = spell.Spell.Level > 0 && (known.Slotted || !known.AtWill && known.PerDay == 0)
				k.deeds = append(k.deeds, d)
			}
		}
	}
	for _, d := range k.deeds {
		for i := range d.Always {
			k.rules = append(k.rules, newRule(&d.Always[i], d.Name, d))
		}
		if d.When != 0 {
			k.triggers = append(k.triggers, Choice{Deed: d, Via: d, Slot: d.level})
		} else {
			k.choices = k.offer(k.choices, d, 0, 0)
		}
	}
	if len(k.choices) > maxChoices {
		return fmt.Errorf("it has more than the limit of %d things to do", maxChoices)
	}
	k.compileRoutines()
	return c.err
}

// offer appends the ways to use a deed: at each slot, and as each deed that it can stand for.
func (k *Kit) offer(choices []Choice, via *Deed, source, slot int) []Choice {
	add := func(d *Deed) {
		choices = k.atEachSlot(choices, Choice{Deed: d, Via: via, Slot: max(d.level, slot), Source: source})
	}
	if via.usable() {
		add(via)
	}
	for _, d := range k.deeds {
		if via.As != nil && d.usable() && slices.ContainsFunc(via.As, d.answersTo) && via.suits(d) {
			if amended := d.amended(via.Amends); amended != nil {
				add(amended)
			}
		}
	}
	return choices
}

func (k *Kit) atEachSlot(choices []Choice, c Choice) []Choice {
	if !c.Deed.slotted {
		return append(choices, c)
	}
	for c.Slot = c.Deed.level; c.Slot <= fifth.MaxSlot; c.Slot++ {
		if k.Spellcasting.Slots[c.Slot] > 0 {
			choices = append(choices, c)
		}
	}
	return choices
}

// suits reports whether a deed that stands for a spell can do anything for one: it is quicker, or the spell has the roll that it changes.
func (d *Deed) suits(spell *Deed) bool {
	if spell.Spell == nil || d.Takes == fifth.LegendaryAction {
		return true
	}
	if d.Takes != fifth.Nothing {
		return spell.Takes == fifth.Action
	}
	var changes concern
	for _, n := range d.root.then {
		if n.effect != nil {
			changes |= n.effect.rules[0].concerns
		}
	}
	return (changes&about(fifth.OfTheirSaves) == 0 || slices.ContainsFunc(spell.root.then, func(n *node) bool { return n.Save != 0 })) &&
		(changes&about(fifth.OfDamageDice) == 0 || slices.ContainsFunc(spell.root.then, func(n *node) bool { return n.Damage != nil }))
}

// Find is the first use of an ability with some name or option, at a slot or with 0 at its least. It may be one with a trigger.
func (k *Kit) Find(name string, slot int) (Choice, bool) {
	named := func(c Choice) bool {
		return slices.ContainsFunc([]string{c.Via.Name, c.Via.Family}, func(own string) bool { return words.Fold(own) == words.Fold(name) })
	}
	all := slices.Concat(k.choices, k.triggers)
	at := slices.IndexFunc(all, named)
	if at < 0 {
		return Choice{}, false
	}
	c := all[at]
	if c.Deed.slotted && c.Slot < slot && slot <= fifth.MaxSlot {
		c.Slot = slot
	}
	return c, true
}

func (k *Kit) compileRoutines() {
	next := 0
	for _, names := range k.Multiattack {
		routine := make([]uint64, len(names))
		for i, name := range names {
			for _, d := range k.deeds {
				if !d.usable() || !d.answersTo(name) {
					continue
				}
				if d.bit == 0 && next < maxInRoutines {
					d.bit = 1 << next
					next++
				}
				routine[i] |= d.bit
			}
		}
		// The narrowest uses are filled first, which leaves the most choice.
		slices.SortFunc(routine, func(a, b uint64) int { return bits.OnesCount64(a) - bits.OnesCount64(b) })
		k.routines = append(k.routines, routine[:min(len(routine), maxInRoutines)])
	}
}

// Traits are the deeds that are never chosen: those that are triggered, always in effect, or only description.
func (k *Kit) Traits() []*Deed {
	return slices.DeleteFunc(slices.Clone(k.deeds), func(d *Deed) bool {
		return d.usable() || d.As != nil && d.When == 0 || !d.Plays() && (d.Spell != nil || d.Manual != "")
	})
}

// Swings is the most attacks that an action with a deed in it makes.
func (k *Kit) Swings(d *Deed) int {
	most := 1
	for _, routine := range k.routines {
		attacks, has := 0, false
		for _, fits := range routine {
			if has = has || fits&d.bit != 0; slices.ContainsFunc(k.deeds, func(d *Deed) bool { return fits&d.bit != 0 && d.Attack }) {
				attacks++
			}
		}
		if has && d.Attack {
			most = max(most, attacks)
		}
	}
	return most
}

func (k *Kit) appraise() {
	added, extra, best := 0.0, 0, 0.0
	for _, r := range k.rules {
		added, extra = added+r.Damage.Mean(), max(extra, r.ExtraAttacks)
	}
	for _, c := range k.choices {
		d := c.Deed
		if d.swings = k.Swings(d); c.Via != d || d.Takes != fifth.Action || d.limited() || d.Helps {
			continue
		}
		damage := meanDamage(d.root.then, d.Figures(c.Slot))
		if d.Weapon && !d.Ranged && d.Only == nil && damage > best {
			best, k.Opportunity = damage, d
		} else if d.Attack && !d.Ranged && d.Spell == nil && k.Opportunity == nil && !d.Only.Ask(fifth.HeldByMe) {
			k.Opportunity = d // for want of a plain weapon
		}
		if d.Weapon {
			damage = (damage + added) * float64(max(d.swings, 1+extra))
		}
		if d.Ranged {
			k.Shot = max(k.Shot, damage)
		} else {
			k.Melee = max(k.Melee, damage)
		}
	}
}

// meanDamage is what some steps do if every attack hits and half of the saves fail.
func meanDamage(steps []*node, f fifth.Figures) (sum float64) {
	for _, n := range steps {
		damage := n.Damage.Mean() + meanDamage(n.then, f)
		if len(n.Damage) > 0 {
			damage += f.Grow(n.Step, n.Damage[0].Dice).Mean() - n.Damage[0].Dice.Mean()
		}
		if n.Save != 0 || n.If != nil {
			damage /= 2
		}
		if n.On == fifth.Target {
			sum += damage
		}
	}
	return sum
}

func (b *Book) kitNamed(name string) *Kit {
	if i := slices.IndexFunc(b.Kits, func(k Kit) bool { return words.Fold(k.Name) == words.Fold(name) }); i >= 0 {
		return &b.Kits[i]
	}
	return nil
}

func slug(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "-") }

// rounds is a duration as the game counts it.
func (b *Book) rounds(usual int) int {
	if b.Minute == 0 || usual < aMinute {
		return usual
	}
	return usual * b.Minute / aMinute
}
