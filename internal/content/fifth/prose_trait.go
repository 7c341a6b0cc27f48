package fifth

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

var (
	dicePattern    = words.Pattern(diceText)
	regainsPattern = words.Pattern(`regains (\d+) (?:hit points|hp)`)
	levelPattern   = words.Pattern(`(\d+)(?:st|nd|rd|th)[ -]level spellcaster`)
	spellHit       = words.Pattern(`([+-]\d+) to hit`)
	castingAbility = words.Pattern(`ability is (\w+)|using (\w+) as`)
	spellHeading   = words.Pattern(`(?:cantrips?(?: ?\([^)]*\))?|(at[ -]will)|(\d+) ?/ ?day(?: each)?|(\d)(?:st|nd|rd|th)[ -]level ?\((?:(\d+) [^)]*|[^)]*)\)) ?:`)
	asidePattern   = words.Pattern(`\([^)]*\)`)
)

// readTrait sets a trait that rules know, and reports whether that is all of it.
func (c *Creature) readTrait(e entry) (whole bool) {
	name := strings.TrimSpace(before(e.name, "("))
	switch strings.ToLower(name) {
	case "pack tactics":
		c.Traits.PackTactics = true
		return isUsual(e, 1, "advantage")
	case "undead fortitude":
		c.Traits.UndeadFortitude = true
		return isUsual(e, 2, "damage taken")
	case "magic resistance":
		c.Traits.MagicResistance = true
		return isUsual(e, 1, "advantage")
	case "aggressive":
		c.Traits.Aggressive = true
		return isUsual(e, 1, "speed")
	case "nimble escape", "cunning action":
		c.Traits.NimbleEscape = true
		return strings.EqualFold(name, "nimble escape")
	case "legendary resistance", "legendary resistances":
		c.Legendary.Resistances = readUsage(e.name).PerDay
		return c.Legendary.Resistances > 0
	case "martial advantage", "sneak attack":
		formulas := readDice(dicePattern().FindString(plain(e.text)))
		if len(formulas) != 1 {
			return false
		}
		c.Traits.AllyDamage = AllyDamage{name, formulas[0]}
		return !strings.Contains(plain(e.text), "advantage on") // which earns it too, but not by the rules here
	case "regeneration":
		return c.Traits.Regeneration.read(plain(e.text))
	default:
		text := e.text
		if strings.Contains(text, "attacks are magical") {
			for i := range c.Attacks {
				c.Attacks[i].Magical = true
			}
			return !strings.Contains(text, ". ") || strings.Contains(text, "(included in the attack")
		}
		return strings.Contains(text, "(included in the attack") && !strings.Contains(text, ". ")
	}
}

// isUsual reports whether a trait with a known name has no more sentences than
// the SRD's, and its key phrase. Other books reuse the names for other rules.
func isUsual(e entry, sentences int, phrase string) bool {
	text := plain(e.text)
	return text == "" || strings.Count(text, ". ") < sentences && strings.Contains(text, phrase)
}

func (r *Regeneration) read(text string) (whole bool) {
	r.HP = numberAt(regainsPattern(), text)
	if _, stop, ok := strings.Cut(text, " takes "); ok {
		r.StoppedBy = damageTypesIn(before(stop, ". "))
	}
	understood := strings.Count(text, "at least 1 h") + min(1, len(r.StoppedBy.Names()))
	return r.HP > 0 && strings.Count(text, "if ") <= understood && !containsAny(text, "sunlight", "water", " and is", "while", "unless", "as long as")
}

// readSpellcasting reads a list of spells, prepared or innate, from plain text.
func (c *Creature) readSpellcasting(text string, usage Usage) bool {
	var spells []KnownSpell
	headings := spellHeading().FindAllStringSubmatchIndex(text, -1)
	for i, at := range headings {
		group := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		if level := number(group(3)); level > 0 {
			c.Spellcasting.Slots[level] = number(group(4))
		}
		for name := range strings.SplitSeq(asidePattern().ReplaceAllString(text[at[1]:end], ""), ",") {
			if name = spellName(name); name != "" {
				spells = append(spells, KnownSpell{name, group(1) != "", number(group(2))})
			}
		}
	}
	if _, one, ok := strings.Cut(text, "innately cast "); ok && spells == nil {
		spells = []KnownSpell{{spellName(before(one, ",", "(", ".")), usage.PerDay == 0, usage.PerDay}}
	}
	if spells == nil || len(spells) > MaxEntries {
		return false
	}
	c.readCaster(text)
	c.learn(spells)
	return true
}

// spellName tidies one item of a spell list, which a footnote may follow.
func spellName(item string) string {
	item = strings.Trim(item, " -•.")
	if spell, ok := FindSpell(item); ok {
		return spell.Name
	}
	if spell, ok := FindSpell(before(item, " the ", ". ")); ok {
		return spell.Name
	}
	return before(item, ". ")
}

func (c *Creature) readCaster(text string) {
	casting, proficiency := &c.Spellcasting, Proficiency(c.CR)
	casting.Level = max(casting.Level, numberAt(levelPattern(), text))
	dc := numberAt(dcPattern(), text)
	if casting.DC > 0 && dc <= casting.DC {
		return
	}
	casting.Modifier = max(0, dc-8-proficiency)
	if match := castingAbility().FindStringSubmatch(text); match != nil {
		if ability, ok := findAbility(match[1] + match[2]); ok {
			casting.Modifier = c.Scores.Modifier(ability)
		}
	}
	if casting.DC = dc; dc == 0 {
		casting.DC = 8 + proficiency + casting.Modifier
	}
	if casting.AttackBonus = numberAt(spellHit(), text); casting.AttackBonus == 0 {
		casting.AttackBonus = casting.DC - 8
	}
}

// learn adds spells, and lists those that are not automated as one feature.
func (c *Creature) learn(spells []KnownSpell) {
	var manual []string
	for _, known := range spells {
		if slices.Contains(c.Spellcasting.Spells, known) {
			continue
		}
		c.Spellcasting.Spells = append(c.Spellcasting.Spells, known)
		if spell, ok := FindSpell(known.Name); !ok || !spell.Automated {
			manual = append(manual, known.Name)
		}
	}
	if manual != nil {
		c.Manual = append(c.Manual, Feature{Name: "Spells: " + words.List(manual, "and")})
	}
}
