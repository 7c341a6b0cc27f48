package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// An Entry is a trait or an action.
type Entry struct {
	Section    Section
	Name, Text string
}

// A Section is a heading of a stat block.
type Section uint8

// The sections.
const (
	Actions Section = iota
	BonusActions
	Reactions
	LegendaryActions
	Traits
	OtherActions // mythic and villain actions, which are never automated
	LairActions
	Notes // variants, and what a reader could not apply
)

// timings is what the entries of each section take.
var timings = [Notes + 1]fifth.Timing{BonusActions: fifth.BonusAction, Reactions: fifth.Reaction, LegendaryActions: fifth.LegendaryAction, LairActions: fifth.LairAction}

// Limits on the entries of one creature.
const (
	MaxEntries = 200      // traits and actions
	MaxText    = 16 << 10 // bytes of one; a longer one is listed as manual
)

var (
	costPattern = words.Pattern(`(\d+)(?: actions|\)$)`)
	usesPattern = words.Pattern(`(?:take |has |uses: )(\d+)`)
	// Some files make an entry of each row of a table that is rolled on.
	tableRow = words.Pattern(`^\d+(?:-\d+\b|:|\.?$)`)
	// A full stop sometimes stands for the colon of "three attacks: two with".
	breakdownPattern = words.Pattern(`attacks\. ((?:one|two|three|four) with )`)
)

// ReadEntries understands the traits and actions. Spell lists and attacks come
// first, since other entries refer to them, and multiattacks last.
func ReadEntries(c *fifth.Creature, entries []Entry, legendaryIntroduction string) {
	entries = splitEntries(entries)
	if at := slices.IndexFunc(entries, introducesLegendaryActions); at >= 0 {
		legendaryIntroduction, entries = entries[at].Name, slices.Delete(entries, at, at+1)
	}
	o, inherited := newOwner(c, entries), len(c.Abilities)
	found, texts := make([][]fifth.Ability, len(entries)), make([]string, len(entries))
	keep := func(i int, abilities ...fifth.Ability) {
		found[i] = append([]fifth.Ability{}, abilities...)
		c.Abilities = append(c.Abilities, abilities...)
	}
	for i, e := range entries {
		if attack, count := ammunition(e, entries); attack > i {
			entries[attack].Name += fmt.Sprintf(" (%d/Day)", count)
			keep(i, described(e, nil, nil)...)
			continue
		}
		if e.Section == LegendaryActions && c.LegendaryActions == 0 {
			c.LegendaryActions = cmp.Or(NumberAt(usesPattern(), legendaryIntroduction), 3)
		}
		if e.Section == Notes {
			c.Notes = append(c.Notes, fifth.Feature{Name: Title(e.Name), Text: e.Text})
			keep(i)
		} else if len(e.Name)+len(e.Text) > MaxText || e.Section == OtherActions || tableRow().MatchString(e.Name) {
			keep(i, described(e, nil, []string{"all of it"})...)
		} else if texts[i] = Plain(cmp.Or(e.Text, usualText(e))); listsSpells(e, texts[i]) && readSpellcasting(c, withCommas(e.Text, texts[i]), readUsage(e.Name)) {
			keep(i)
		} else if offersAMenu(e) {
			keep(i, o.readMenu(e)...)
		} else if abilities, ok := o.readAttack(e, texts[i]); ok {
			keep(i, o.asSpell(e, texts[i], abilities)...)
		}
	}
	for turn := range 3 {
		for i, e := range entries {
			if found[i] == nil && readingOrder(e) == turn {
				keep(i, o.asSpell(e, texts[i], o.readEntry(e, texts[i]))...)
			}
		}
	}
	if c.Abilities = append(c.Abilities[:inherited], slices.Concat(found...)...); len(c.Abilities) == 0 {
		c.Abilities = nil
	}
	for i := inherited; i < len(c.Abilities); i++ {
		checkUses(c, &c.Abilities[i])
	}
}

// checkUses leaves it to the referee to carry out, as one ability or as part of it, another that is wholly the referee's.
func checkUses(c *fifth.Creature, a *fifth.Ability) {
	names := slices.Clone(a.As)
	a.Walk(func(_ *fifth.Ability, s *fifth.Step) { names = append(names, s.Use) })
	for _, name := range names {
		at := slices.IndexFunc(c.Abilities, func(used fifth.Ability) bool { return strings.EqualFold(used.Name, name) && used.As == nil })
		if at >= 0 && c.Abilities[at].Do == nil && c.Abilities[at].Options == nil {
			a.Manual = cmp.Or(a.Manual, name+".")
		} else if (name == fifth.AnySpell || name == fifth.AnyCantrip) && c.Spellcasting.Spells == nil {
			a.Manual = cmp.Or(a.Manual, "It has no list of spells.")
		}
	}
}

// readingOrder puts an entry after those that it may use.
func readingOrder(e Entry) int {
	switch {
	case IsMultiattack(e):
		return 2
	case e.Section == Actions:
		return 0
	}
	return 1
}

// introducesLegendaryActions reports whether an entry is only the paragraph that says how many there are.
func introducesLegendaryActions(e Entry) bool {
	return e.Section == LegendaryActions && strings.Contains(e.Name, " can take ") && strings.Contains(e.Name, " legendary action") && strings.HasPrefix(e.Text, "Only one ")
}

// IsSpellcasting reports whether the entry is a list of spells.
func IsSpellcasting(e Entry) bool { return strings.Contains(strings.ToLower(e.Name), "spellcasting") }

// listsSpells also takes a list under another name, if that is all that the entry says.
func listsSpells(e Entry, text string) bool {
	opening, list, _ := strings.Cut(text, "ability as spellcasting. ")
	return IsSpellcasting(e) || e.Section == Traits && strings.Contains(opening, " casts ") && !strings.Contains(opening, ". ") && !strings.Contains(list, ".") && SpellHeading().MatchString(list)
}

// IsMultiattack reports whether the entry is a multiattack.
func IsMultiattack(e Entry) bool {
	return words.StartsWithAny(strings.ToLower(e.Name), "multiattack", "multi-attack", "multi attack")
}

// described gives an entry's abilities its name, its text and its limit, and the sentences that were not understood.
func described(e Entry, abilities []fifth.Ability, unread []string) []fifth.Ability {
	if abilities == nil {
		abilities = []fifth.Ability{{Takes: timings[e.Section]}}
	}
	first, usage := &abilities[0], readUsage(e.Name)
	if first.Name, first.Text = Title(e.Name), e.Text; usage != (fifth.Usage{}) {
		usage.PerTurn = cmp.Or(usage.PerTurn, first.Uses.PerTurn)
		first.Uses = usage
	}
	// A creature has the attacks of all of its forms at once, but not their other traits.
	formBound := e.Section == Traits && strings.HasSuffix(e.Name, " Only)") && first.Plays() && !first.When.Has(fifth.Strikes)
	if formBound || first.Uses != (fifth.Usage{}) && first.Do == nil && slices.ContainsFunc(first.Always, neverSpent) {
		return described(e, nil, []string{"all of it"})
	}
	if tests, ok := provisoInName(e.Name); !ok && first.Plays() && unread == nil {
		unread = []string{"only as its name says"}
	} else if first.Plays() {
		limitTo(first, tests)
	}
	if e.Section == LegendaryActions {
		first.Cost = max(1, NumberAt(costPattern(), strings.ToLower(e.Name)))
	}
	if unread != nil {
		text := strings.Trim(strings.Join(unread, ". "), " ,.") + "."
		_, size := utf8.DecodeRuneInString(text)
		first.Manual = strings.ToUpper(text[:size]) + text[size:]
	}
	return abilities
}

// neverSpent reports whether a standing modifier would apply every time, whatever its limit.
func neverSpent(m fifth.Modifier) bool {
	return m.Damage == nil && m.ExtraDice == 0 && m.Endures == nil
}

// readEntry reads what is not an attack.
func (o *owner) readEntry(e Entry, text string) []fifth.Ability {
	if o.isLore(e, text) || strings.HasPrefix(e.Name, "Regional Effect") {
		e.Text = cmp.Or(e.Text, e.Name)
		return described(e, nil, nil)
	}
	if text == "" {
		return described(e, nil, []string{"it has no text"})
	}
	if IsMultiattack(e) && readUsage(e.Name) != (fifth.Usage{}) {
		return described(e, nil, []string{strings.TrimRight(text, ".")}) // a routine has no limit
	}
	if IsMultiattack(e) {
		routines, rules, rest := o.readMultiattack(text)
		if o.Multiattack = append(o.Multiattack, routines...); rest == nil && rules == nil {
			return nil
		} else if rules != nil || routines != nil && !strings.HasPrefix(rest[0], "if ") || routines == nil && !words.ContainsAny(text, " each ", " every ") {
			return described(e, rules, rest)
		} else if routines != nil {
			e.Section, text = Traits, strings.Join(rest, ". ")
		}
	}
	var last *draft
	abilities, unread := o.readSentences(spellOutSave(text), func() *draft {
		last = o.newDraft(e)
		return last
	})
	if abilities == nil && unread != nil && e.Section == Actions { // some files put traits among the actions
		if trait := o.readEntry(Entry{Traits, e.Name, e.Text}, text); len(trait) == 1 && trait[0].Always != nil && trait[0].Do == nil && trait[0].Manual == "" && !strings.Contains(text, "until") {
			return trait
		}
	}
	usage := readUsage(e.Name)
	for _, known := range last.spells {
		known.PerDay = usage.PerDay + usage.PerRest
		known.AtWill = known.PerDay == 0
		learn(o.Creature, known)
	}
	if last.spells != nil && abilities == nil && unread == nil {
		return nil
	}
	for i := range abilities {
		abilities[i].Magical = abilities[i].Magical || (abilities[i].Do != nil || abilities[i].Options != nil) && isMagical(text)
	}
	if abilities != nil && last.lasting != nil && strings.Contains(e.Name, "Concentration)") {
		abilities[0].Concentration = true
	}
	return described(e, abilities, unread)
}

var otherMagic = strings.NewReplacer(" magical healing", "", " magical weapon", "", " magical effect", "", " magical means", "", " magical attack", "", "are magical", "", "non magical", "")

// isMagical reports whether plain text says that what it describes is magic.
func isMagical(text string) bool {
	return words.ContainsAny(text, "magically", "this magic") || strings.Contains(otherMagic.Replace(text), " magical")
}

// usualTexts stand in for traits that a file gives by name alone.
var usualTexts = map[string]string{
	"pack tactics":         "You have advantage on attack rolls if one of your allies is within 5 feet of the target.",
	"magic resistance":     "You have advantage on saves against magic.",
	"magic weapons":        "Your attacks are magical.",
	"legendary resistance": "If you fail a save, you can succeed instead.",
	"aggressive":           "As a bonus action, you move your speed toward an enemy.",
	"nimble escape":        "As a bonus action, you take the Disengage action.",
	"flyby":                "You don't provoke opportunity attacks.",
	"amphibious":           "You breathe air and water.",
	"undead fortitude":     "If damage reduces you to 0 hp, it must make a Con save with a DC of 5 + damage taken, unless the damage is radiant or from a critical hit.",
}

func usualText(e Entry) string { return usualTexts[strings.ToLower(Title(e.Name))] }
