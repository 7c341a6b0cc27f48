package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

var (
	// DicePattern finds DiceText.
	DicePattern    = words.Pattern(DiceText)
	higherSlot     = words.Pattern(`\((?:level ([1-9])(?: version)?|(?:as |at |cast at )?(?:an? )?([1-9])(?:st|nd|rd|th)[ -]level(?: spell| version)?)\)`)
	dcPattern      = words.Pattern(`dc ?(\d+)`)
	levelPattern   = words.Pattern(`(\d+)(?:st|nd|rd|th)[ -]level spellcaster`)
	spellHit       = words.Pattern(`([+-]\d+) to hit`)
	castingAbility = words.Pattern(`ability is (\w+)|using (\w+) as|\b(int|wis|cha|con) \(dc`)
	// SpellHeading finds what opens one level of a list of spells.
	SpellHeading = words.Pattern(`(?:cantrips?(?: ?\([^)]*\))?|(at[ -]will|constant)|(\d+) ?/ ?(?:day|week|month)(?: each| ea\.?)?|(\d)(?:st|nd|rd|th)(?:[ -]level)? ?\((?:(\d+) [^)]*|[^)]*)\)) ?:`)
	// bareSlots is a heading that has lost its colon.
	bareSlots = words.Pattern(`(\(\d slots?\)) ([a-z])`)
	// AsidePattern finds words in brackets.
	AsidePattern = words.Pattern(`\([^)]*\)`)
)

// withCommas is the plain form of a list of spells, in which line breaks may have taken the place of all the commas.
func withCommas(printed, plain string) string {
	if at := SpellHeading().FindStringIndex(plain); at != nil && !strings.Contains(plain[at[1]:], ",") && strings.Contains(printed, "\n") {
		return Plain(strings.ReplaceAll(printed, "\n", ", "))
	}
	return plain
}

// readSpellcasting reads a list of spells, prepared or innate, from plain text.
func readSpellcasting(c *fifth.Creature, text string, usage fifth.Usage) bool {
	var spells []fifth.KnownSpell
	text = bareSlots().ReplaceAllString(text, "$1: $2")
	headings := SpellHeading().FindAllStringSubmatchIndex(text, -1)
	for i, at := range headings {
		group := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		if level := Number(group(3)); level > 0 {
			c.Spellcasting.Slots[level] = Number(group(4))
		}
		for _, item := range listedSpells(AsidePattern().ReplaceAllString(higherSlot().ReplaceAllString(text[at[1]:end], "@$1$2"), "")) {
			name, slot, _ := strings.Cut(item, "@")
			if name = fifth.SpellName(name); name != "" {
				spells = append(spells, fifth.KnownSpell{Name: name, AtWill: group(1) != "", PerDay: Number(group(2)), Slot: Number(slot[:min(len(slot), 1)])})
			}
		}
	}
	if _, one, ok := strings.Cut(text, "innately cast "); ok && spells == nil {
		spells = []fifth.KnownSpell{{Name: fifth.SpellName(words.Before(one, ",", "(", ".")), AtWill: usage.PerDay+usage.PerRest == 0, PerDay: usage.PerDay + usage.PerRest}}
	}
	if spells == nil || len(spells) > MaxEntries {
		return false
	}
	readCaster(c, text)
	for _, known := range spells {
		learn(c, known)
	}
	return true
}

// listedSpells parts a list at its commas. If it has lost them, it is parted round the names of the SRD's spells.
func listedSpells(list string) (items []string) {
	fields := strings.Fields(strings.TrimRight(words.Before(list, ". "), " •-"))
	if strings.Contains(list, ",") || len(fields) > MaxEntries {
		return strings.Split(list, ",")
	}
	strays := 0
	for unknown := false; len(fields) > 0; {
		n := min(len(fields), 6)
		for ; n > 0; n-- {
			if _, ok := fifth.FindSpell(strings.Trim(strings.Join(fields[:n], " "), ".")); ok {
				break
			}
		}
		if joined := len(items) > 0 && (n == 0 && unknown || fields[0][0] == '@'); joined {
			items[len(items)-1] += " " + fields[0]
		} else {
			items, unknown = append(items, strings.Join(fields[:max(n, 1)], " ")), n == 0
		}
		if n == 0 && fields[0][0] != '@' {
			strays++
		}
		fields = fields[max(n, 1):]
	}
	if strays > 0 && len(items) < 3 {
		return []string{list} // "shield of thorns" is one spell, and not the SRD's Shield
	}
	return items
}

func learn(c *fifth.Creature, known fifth.KnownSpell) {
	if !slices.Contains(c.Spellcasting.Spells, known) {
		c.Spellcasting.Spells = append(c.Spellcasting.Spells, known)
	}
}

func readCaster(c *fifth.Creature, text string) {
	casting, proficiency := &c.Spellcasting, fifth.Proficiency(c.CR)
	casting.Level = max(casting.Level, NumberAt(levelPattern(), text))
	dc := NumberAt(dcPattern(), text)
	if casting.DC > 0 && dc <= casting.DC {
		return
	}
	casting.Modifier = max(0, dc-8-proficiency)
	if match := castingAbility().FindStringSubmatch(text); match != nil {
		if ability, ok := FindStat(match[1] + match[2] + match[3]); ok {
			casting.Modifier = c.Scores.Modifier(ability)
		}
	}
	if casting.DC = dc; dc == 0 {
		casting.DC = 8 + proficiency + casting.Modifier
	}
	if casting.AttackBonus = NumberAt(spellHit(), text); casting.AttackBonus == 0 {
		casting.AttackBonus = casting.DC - 8
	}
}
