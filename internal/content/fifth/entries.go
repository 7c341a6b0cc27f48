package fifth

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/words"
)

var (
	costPattern = words.Pattern(`(\d+)(?: actions|\)$)`)
	usesPattern = words.Pattern(`(?:take |has |uses: )(\d+)`)
)

// readEntries understands the traits and actions. Attacks come first, since
// the other entries refer to them.
func (c *Creature) readEntries(entries []entry, legendaryIntroduction string) {
	entries = splitEntries(entries)
	whole := make([]bool, len(entries))
	read := make([]bool, len(entries))
	var pool Usage
	for i, e := range entries {
		if read[i] = len(e.name)+len(e.text) > MaxProse; read[i] {
			continue
		}
		if e.section == traits || e.section == notes || isSpellcasting(e) || isMultiattack(e) || strings.HasPrefix(e.name, "Lair Action") {
			continue
		}
		text, usage := plain(e.text), readUsage(e.name)
		if strings.Contains(text, "following breath") && !strings.Contains(text, "saving throw") {
			pool, pool.Pool = usage, title(e.name)
			read[i], whole[i] = true, true
			continue
		}
		if usage == (Usage{}) && strings.HasSuffix(e.name, "Breath") {
			usage = pool
		}
		read[i], whole[i] = c.readAction(e, text, usage)
	}
	for i, e := range entries {
		if !read[i] {
			whole[i] = c.readOther(e)
		}
		if !whole[i] {
			c.Manual = append(c.Manual, Feature{Name: title(e.name), Text: e.text})
		}
		if e.section == legendaryActions && c.Legendary.Actions == 0 {
			c.Legendary.Actions = cmp.Or(numberAt(usesPattern(), legendaryIntroduction), 3)
		}
	}
}

func isSpellcasting(e entry) bool { return strings.Contains(strings.ToLower(e.name), "spellcasting") }

func isMultiattack(e entry) bool {
	return startsWithAny(strings.ToLower(e.name), "multiattack", "multi-attack", "multi attack")
}

// readAction reads an attack or a power, and reports whether it was either and
// whether all of it was understood.
func (c *Creature) readAction(e entry, text string, usage Usage) (read, whole bool) {
	self := strings.ToLower(c.Name + " " + e.name)
	if r, ok := readAttack(aimIn(e.name) + text); ok {
		return true, c.addAttack(e, r, usage, self)
	}
	if e.section == reactions || e.section == otherActions {
		return false, false
	}
	power, ok := readPower(text)
	if !ok {
		return false, false
	}
	power.Name, power.Usage, power.Timing = title(e.name), usage, Timing(e.section)
	if e.section == legendaryActions {
		power.Cost = cost(e.name)
	}
	c.Powers = append(c.Powers, power)
	return true, power.isAllOf(text, self)
}

// aimIn is the part of a name such as "Sling (range 30/120)" that belongs to its attack.
func aimIn(name string) string {
	_, aside, _ := strings.Cut(name, "(")
	if aside = plain(before(aside, ")")); aside == "" || !isPlainAim(aside) || !containsAny(aside, "melee", "range", "reach", "ft") {
		return ""
	}
	return aside + ", "
}

func (c *Creature) addAttack(e entry, r reading, usage Usage, self string) (whole bool) {
	r.Name, r.Usage, r.Timing = title(e.name), usage, Timing(e.section)
	if e.section == otherActions {
		r.Timing = LegendaryAction
	}
	if r.Timing == LegendaryAction {
		r.Cost = cost(e.name)
	}
	if !r.placed {
		r.borrowDistances()
	}
	r.Manual = e.section == reactions || e.section == otherActions || e.section != actions && r.proviso
	r.Rider, r.rest = readRider(r.rest)
	c.Attacks = append(c.Attacks, r.Attack)
	switch {
	case r.Manual || r.proviso || r.guessed || !r.placed || containsAny(r.rest, "within", "each creature"):
		return false
	case r.Rider == nil:
		return r.Damage != nil && !strings.Contains(r.rest, "sav") && new(Effect).isAllOf(r.rest, self)
	}
	return r.Rider.isAllOf(r.rest, self)
}

// isAllOf reports whether the effect is everything that plain text describes.
func (e *Effect) isAllOf(text, self string) bool {
	if e.Damage == nil && strings.Contains(text, "damage") {
		return false
	}
	// Dice may also stand for a duration, or for damage that was not recognised.
	return saysNoMore(text, self, e.Conditions) && len(mentions(text)) == len(e.Damage) &&
		(!strings.ContainsAny(text, "0123456789") || len(dicePattern().FindAllString(text, -1)) <= len(e.Damage))
}

func cost(name string) int { return max(1, numberAt(costPattern(), strings.ToLower(name))) }

// readOther reads an entry that is neither an attack nor a power.
func (c *Creature) readOther(e entry) (whole bool) {
	switch {
	case isSpellcasting(e):
		return c.readSpellcasting(plain(e.text), readUsage(e.name))
	case isMultiattack(e):
		routines, whole := readMultiattack(plain(e.text), strings.ToLower(c.Name), c.Attacks)
		c.Multiattack = append(c.Multiattack, routines...)
		return whole
	case e.section == legendaryActions:
		return c.readLegendaryAttack(e)
	case e.section == traits || e.section == bonusActions:
		return c.readTrait(e)
	}
	return false
}

func (c *Creature) readLegendaryAttack(e entry) (whole bool) {
	text := plain(e.text)
	steps := readSteps(before(text, ". "), c.Attacks)
	i := slices.IndexFunc(steps, func(s step) bool { return s.count == 1 && s.choices != nil })
	if i < 0 || !containsAny(text, "makes ", "attacks ") {
		return false
	}
	for _, attack := range steps[i].choices {
		c.Legendary.Attacks = append(c.Legendary.Attacks, LegendaryAttack{title(e.name), cost(e.name), attack})
	}
	return len(steps) == 1 && !containsAny(text, ". ", " and ", " uses ", "move")
}
