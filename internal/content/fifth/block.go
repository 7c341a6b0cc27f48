package fifth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
)

// A block is a stat block in the words that a book would print. Every format
// is adapted to it, so that each field is understood in one place.
type block struct {
	amendment
	name, size, kind      string
	ac, hp, hitDice       string
	speed, cr             string
	scores                [6]string
	saves, skills         string
	resistances           string
	immunities            string // to damage and to conditions
	vulnerabilities       string
	legendaryIntroduction string
	entries               []entry
}

// An entry is a trait or an action.
type entry struct {
	section    section
	name, text string
}

// A section is a heading of a stat block. The first four are the Timings.
type section uint8

const (
	actions section = iota
	bonusActions
	reactions
	legendaryActions
	traits
	otherActions // lair, mythic and villain actions, which are never automated
	notes        // variants, and what a reader could not apply
)

func (b *block) add(section section, name, text string) {
	b.entries = append(b.entries, entry{section, name, text})
}

var (
	figurePattern = words.Pattern(`^\D*?(\d+(?:,\d{3})*)`)
	crPattern     = words.Pattern(`^(\d*\.?\d+)(?: ?/ ?([1-9]))?`)
)

// creature understands the block. It fails only if the block cannot be played.
func (b *block) creature() (Creature, error) {
	if b.base != "" {
		return b.variant()
	}
	return b.readOnto(Creature{Size: Medium})
}

func (b *block) readOnto(c Creature) (Creature, error) {
	c.Name = words.Line(tidy(b.name))
	if err := b.check(c.Name); err != nil {
		return Creature{}, err
	}
	var err error
	if c.AC, err = c.readFigure(mendFigure(b.ac, 2), "armour class", 0, 100); err != nil {
		return Creature{}, err
	}
	if c.HP, err = c.readFigure(mendFigure(b.hp, 4), "hit points", 1, maxFigure); err != nil {
		return Creature{}, err
	}
	if err := c.readScores(b.scores); err != nil {
		return Creature{}, err
	}
	if formulas := readDice(dicePattern().FindString(field(b.hitDice))); len(formulas) == 1 {
		c.HitDice = formulas[0]
	}
	if least := c.HitDice.Count + c.HitDice.Bonus; c.HP < least {
		c.Manual = append(c.Manual, Feature{Name: "Hit points", Text: fmt.Sprintf("%d is less than %s can roll.", c.HP, c.HitDice)})
	}
	c.readCR(field(mendFigure(b.cr, 2)))
	c.Speed = readSpeed(field(b.speed))
	c.readKind(field(b.size), field(b.kind))
	c.readBonuses(field(b.saves))
	c.readBonuses(field(b.skills))
	c.Resistances = c.readDefense("Resistance", field(b.resistances))
	c.Immunities = c.readDefense("Immunity", field(b.immunities))
	c.Vulnerabilities = c.readDefense("Vulnerability", field(b.vulnerabilities))
	c.ConditionImmunities = conditionsIn(field(b.immunities))
	c.readEntries(b.entries, field(b.legendaryIntroduction))
	return c, nil
}

func (b *block) check(name string) error {
	switch {
	case name == "":
		return errors.New("it has no name")
	case len(name) > MaxName:
		return fmt.Errorf("its name is longer than the limit of %d bytes", MaxName)
	case len(b.entries) > MaxEntries:
		return fmt.Errorf("it has more than the limit of %d traits and actions", MaxEntries)
	}
	return nil
}

func field(text string) string {
	if text == "" {
		return "" // as most are
	}
	return plain(printed(tidy(text)))
}

var (
	rolledFigure  = words.Pattern(`^\W*(` + diceText + `)(?: ?\((\d+)\))?`)
	scalingFigure = words.Pattern(`^[^(;]*(?:\blevel|\bpb\b|\btimes\b|\bper\b|proficiency)`)
)

// readFigure takes the average of bare dice, and lists a figure that grows with
// a player's level as manual.
func (c *Creature) readFigure(text, what string, least, most int) (int, error) {
	if _, err := strconv.Atoi(text); err == nil {
		return figure(text, what, least, most)
	}
	said := field(text)
	if match := rolledFigure().FindStringSubmatch(said); match != nil && len(readDice(match[1])) == 1 {
		return figure(cmp.Or(match[2], strconv.Itoa(int(readDice(match[1])[0].Mean()))), what, least, most)
	}
	if !scalingFigure().MatchString(said) {
		return figure(said, what, least, most)
	}
	n, err := figure(before(said, "("), what, least, most)
	c.Manual = append(c.Manual, Feature{Name: strings.ToUpper(what[:1]) + what[1:], Text: fmt.Sprintf("%d stands in for %.120q.", n, text)})
	return n, err
}

func figure(text, what string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		match := figurePattern().FindStringSubmatch(text)
		if match == nil {
			return 0, fmt.Errorf("it has no number for its %s", what)
		}
		n, _ = strconv.Atoi(strings.ReplaceAll(match[1], ",", ""))
	}
	if n < least || n > most {
		return 0, fmt.Errorf("its %s must be from %d to %d, not %d", what, least, most, n)
	}
	return n, nil
}

func (c *Creature) readScores(scores [6]string) (err error) {
	var missing []string
	for ability := range Charisma + 1 {
		if c.Scores[ability] = 10; !strings.ContainsAny(scores[ability], "0123456789") {
			missing = append(missing, ability.String())
		} else if c.Scores[ability], err = figure(scores[ability], ability.String(), 0, 100); err != nil {
			return err
		}
		c.Saves[ability] = c.Scores.Modifier(ability)
	}
	if missing != nil {
		c.Manual = append(c.Manual, Feature{Name: "Ability scores", Text: "No number was found for " + words.List(missing, "or") + ", so 10 stands in."})
	}
	return nil
}

func (c *Creature) readCR(text string) {
	if match := crPattern().FindStringSubmatch(text); match != nil {
		cr, _ := strconv.ParseFloat(match[1], 64)
		c.CR = min(cr, 100) / float64(max(1, number(match[2])))
	} else if text != "" && !startsWithAny(text, "-", "none") {
		c.Manual = append(c.Manual, Feature{Name: "Challenge rating", Text: fmt.Sprintf("%.40q is not a number, so 0 stands in.", text)})
	}
}

var notTypes = strings.Fields("or to smaller lawful chaotic neutral good evil true unaligned")

// readKind takes the size and type from a line such as "medium or small
// humanoid (elf), any alignment", or from the two apart.
func (c *Creature) readKind(size, kind string) {
	sized := false
	for word := range wordsOf(size + " " + kind) {
		value, isSize := sizes.find(word)
		if isSize && !sized && c.Type != "swarm" {
			c.Size, sized = value, true
		} else if !isSize && c.Type == "" && !slices.Contains(notTypes, word) {
			c.Type = word
		}
	}
	if !sized {
		c.Manual = append(c.Manual, Feature{Name: "Size", Text: "None was found, so Medium stands in."})
	}
}

// readDefense reads groups of damage types between semicolons. A proviso
// covers its whole group, and one that is not about magic is listed as manual.
func (c *Creature) readDefense(label, text string) (defense Defense) {
	for group := range strings.SplitSeq(text, ";") {
		kinds := damageTypesIn(before(group, "cold iron", "cold-"))
		proviso := group[indexAny(group, "from ", "that ", "while ", "in ", "(", "non", "except "):]
		switch {
		case containsAny(proviso, "nonmagic", "non magic", "non-magic", "not magic", "aren't magic"):
			// Lists that lost their semicolon still mean only the weapon types.
			weapons := SetOf(Bludgeoning, Piercing, Slashing)
			physical := kinds & weapons
			if physical == 0 && (kinds == 0 || containsAny(proviso, "weapon", "b/p/s")) {
				physical = weapons // "damage from nonmagical weapons"
			} else if physical == 0 {
				physical = kinds
			}
			defense.Nonmagical |= physical
			defense.Always |= kinds &^ physical
			if !containsAny(proviso, "silver", "adamant", "iron", "stoneskin", "while") {
				continue
			}
		case proviso == "":
			defense.Always |= kinds
			if kinds != 0 || conditionsIn(group) != 0 || strings.Trim(group, " ,-") == "" || strings.TrimSpace(group) == "none" {
				continue
			}
		}
		c.Manual = append(c.Manual, Feature{Name: label + ": " + strings.TrimSpace(group)})
	}
	return defense
}

func damageTypesIn(text string) DamageTypes { return membersIn(text, damageTypes) }
func conditionsIn(text string) Conditions   { return membersIn(text, conditions) }

func membersIn[T ~uint8](text string, v vocabulary[T]) (set Set[T]) {
	for word := range wordsOf(text) {
		if value, ok := v.find(word); ok {
			set = set.With(value)
		}
	}
	return set
}
