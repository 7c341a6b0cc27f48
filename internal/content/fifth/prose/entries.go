package prose

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// An Entry is a trait or an action.
type Entry struct {
	Section    Section
	Name, Text string
}

// A Section is a heading of a stat block. The first four are the Timings.
type Section uint8

// The sections.
const (
	Actions Section = iota
	BonusActions
	Reactions
	LegendaryActions
	Traits
	OtherActions // lair, mythic and villain actions, which are never automated
	Notes        // variants, and what a reader could not apply
)

// Limits on the entries of one creature.
const (
	MaxEntries = 200      // traits and actions
	MaxText    = 16 << 10 // bytes of one; a longer one is listed as manual
)

var (
	costPattern = words.Pattern(`(\d+)(?: actions|\)$)`)
	usesPattern = words.Pattern(`(?:take |has |uses: )(\d+)`)
)

// ReadEntries understands the traits and actions. Attacks come first, since
// the other entries refer to them.
func ReadEntries(c *fifth.Creature, entries []Entry, legendaryIntroduction string) {
	entries = splitEntries(entries)
	whole := make([]bool, len(entries))
	read := make([]bool, len(entries))
	var pool fifth.Usage
	for i, e := range entries {
		if read[i] = len(e.Name)+len(e.Text) > MaxText; read[i] {
			continue
		}
		if e.Section == Traits || e.Section == Notes || IsSpellcasting(e) || IsMultiattack(e) || strings.HasPrefix(e.Name, "Lair Action") {
			continue
		}
		text, usage := Plain(e.Text), readUsage(e.Name)
		if strings.Contains(text, "following breath") && !strings.Contains(text, "saving throw") {
			pool, pool.Pool = usage, Title(e.Name)
			read[i], whole[i] = true, true
			continue
		}
		if usage == (fifth.Usage{}) && strings.HasSuffix(e.Name, "Breath") {
			usage = pool
		}
		read[i], whole[i] = readAction(c, e, text, usage)
	}
	for i, e := range entries {
		if !read[i] {
			whole[i] = readOther(c, e)
		}
		if !whole[i] {
			c.Manual = append(c.Manual, fifth.Feature{Name: Title(e.Name), Text: e.Text})
		}
		if e.Section == LegendaryActions && c.Legendary.Actions == 0 {
			c.Legendary.Actions = cmp.Or(NumberAt(usesPattern(), legendaryIntroduction), 3)
		}
	}
}

// IsSpellcasting reports whether the entry is a list of spells.
func IsSpellcasting(e Entry) bool { return strings.Contains(strings.ToLower(e.Name), "spellcasting") }

// IsMultiattack reports whether the entry is a multiattack.
func IsMultiattack(e Entry) bool {
	return words.StartsWithAny(strings.ToLower(e.Name), "multiattack", "multi-attack", "multi attack")
}

// readAction reads an attack or a power, and reports whether it was either and
// whether all of it was understood.
func readAction(c *fifth.Creature, e Entry, text string, usage fifth.Usage) (read, whole bool) {
	self := strings.ToLower(c.Name + " " + e.Name)
	if r, ok := ReadAttack(aimIn(e.Name) + text); ok {
		return true, addAttack(c, e, r, usage, self)
	}
	if e.Section == Reactions || e.Section == OtherActions {
		return false, false
	}
	power, ok := readPower(text)
	if !ok {
		return false, false
	}
	power.Name, power.Usage, power.Timing = Title(e.Name), usage, fifth.Timing(e.Section)
	if e.Section == LegendaryActions {
		power.Cost = cost(e.Name)
	}
	c.Powers = append(c.Powers, power)
	return true, isAllOf(&power.Effect, text, self)
}

// aimIn is the part of a name such as "Sling (range 30/120)" that belongs to its attack.
func aimIn(name string) string {
	_, aside, _ := strings.Cut(name, "(")
	if aside = Plain(words.Before(aside, ")")); aside == "" || !IsPlainAim(aside) || !words.ContainsAny(aside, "melee", "range", "reach", "ft") {
		return ""
	}
	return aside + ", "
}

func addAttack(c *fifth.Creature, e Entry, r Reading, usage fifth.Usage, self string) (whole bool) {
	r.Name, r.Usage, r.Timing = Title(e.Name), usage, fifth.Timing(e.Section)
	if e.Section == OtherActions {
		r.Timing = fifth.LegendaryAction
	}
	if r.Timing == fifth.LegendaryAction {
		r.Cost = cost(e.Name)
	}
	if !r.Placed {
		r.borrowDistances()
	}
	r.Manual = e.Section == Reactions || e.Section == OtherActions || e.Section != Actions && r.Proviso
	r.Rider, r.Rest = readRider(r.Rest)
	c.Attacks = append(c.Attacks, r.Attack)
	switch {
	case r.Manual || r.Proviso || r.guessed || !r.Placed || words.ContainsAny(r.Rest, "within", "each creature"):
		return false
	case r.Rider == nil:
		return r.Damage != nil && !strings.Contains(r.Rest, "sav") && isAllOf(new(fifth.Effect), r.Rest, self)
	}
	return isAllOf(r.Rider, r.Rest, self)
}

// isAllOf reports whether the effect is everything that plain text describes.
func isAllOf(e *fifth.Effect, text, self string) bool {
	if e.Damage == nil && strings.Contains(text, "damage") {
		return false
	}
	// Dice may also stand for a duration, or for damage that was not recognised.
	return saysNoMore(text, self, e.Conditions) && len(mentions(text)) == len(e.Damage) &&
		(!strings.ContainsAny(text, "0123456789") || len(DicePattern().FindAllString(text, -1)) <= len(e.Damage))
}

func cost(name string) int { return max(1, NumberAt(costPattern(), strings.ToLower(name))) }

// readOther reads an entry that is neither an attack nor a power.
func readOther(c *fifth.Creature, e Entry) (whole bool) {
	switch {
	case IsSpellcasting(e):
		return readSpellcasting(c, Plain(e.Text), readUsage(e.Name))
	case IsMultiattack(e):
		routines, whole := readMultiattack(Plain(e.Text), strings.ToLower(c.Name), c.Attacks)
		c.Multiattack = append(c.Multiattack, routines...)
		return whole
	case e.Section == LegendaryActions:
		return readLegendaryAttack(c, e)
	case e.Section == Traits || e.Section == BonusActions:
		return readTrait(c, e)
	}
	return false
}

func readLegendaryAttack(c *fifth.Creature, e Entry) (whole bool) {
	text := Plain(e.Text)
	steps := readSteps(words.Before(text, ". "), c.Attacks)
	i := slices.IndexFunc(steps, func(s step) bool { return s.count == 1 && s.choices != nil })
	if i < 0 || !words.ContainsAny(text, "makes ", "attacks ") {
		return false
	}
	for _, attack := range steps[i].choices {
		c.Legendary.Attacks = append(c.Legendary.Attacks, fifth.LegendaryAttack{Name: Title(e.Name), Cost: cost(e.Name), Attack: attack})
	}
	return len(steps) == 1 && !words.ContainsAny(text, ". ", " and ", " uses ", "move")
}
