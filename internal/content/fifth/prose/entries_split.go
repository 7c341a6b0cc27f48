package prose

import (
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/words"
)

var (
	breathPattern = words.Pattern(`((?:[A-Z][a-z]+ )+Breath)[.:]`)
	// innerAttack finds a name and the start of its attack, within another entry.
	innerAttack = words.Pattern(`(?:^|[.:!)] ?|\n)\s*(?:[-•] |\d\. )?([A-Z][\pL' -]{1,40}(?: \([^)]{1,40}\))?)[.:]+\s+(?:(?:Melee|Ranged)[A-Za-z ]{0,20} [Aa]ttack|[+-]\d+ to hit)`)
	// innerName finds the name of an entry that was run into the one before it.
	innerName = words.Pattern(`[a-z]{3}\. [*_]*([A-Z][a-z']+(?: (?:of |the |with )*[A-Z][a-z']+){1,2}(?: \([^)]{1,30}\))?)\.[*_]* [A-Z]`)
	emphasis  = strings.NewReplacer("*", "", "_", "")
)

// splitEntries tidies the entries, and gives its own to each of a dragon's
// breaths and to each attack that was run together with another entry.
func splitEntries(entries []Entry) (split []Entry) {
	shared := ""
	withShared := func(e Entry) Entry {
		if strings.HasSuffix(e.Name, "Breath") {
			e.Name += shared
		}
		return e
	}
	for _, e := range rejoined(entries) {
		e.Name, e.Text = words.Line(Tidy(e.Name)), strings.TrimSpace(Printed(Tidy(e.Text)))
		if rest, ok := strings.CutPrefix(e.Text, "[+]"); ok && strings.Contains(rest, "[/+]") { // Open5e's mark for more of the name
			more, text, _ := strings.Cut(rest, "[/+]")
			e.Name, e.Text = strings.TrimSpace(e.Name+" "+more), strings.TrimSpace(text)
		}
		if e.Name == "" && e.Text == "" {
			continue
		}
		if strings.Count(e.Name, "(") > strings.Count(e.Name, ")") {
			e.Name += ")"
		}
		if e = withLimitInName(e); Title(e.Name) == "" {
			e.Name = strings.TrimSpace("Note " + e.Name)
		}
		opening := StartsAttack(e.Text)
		if e.Section == LegendaryActions && strings.HasPrefix(e.Name, "Legendary Resistance") {
			e.Section = Traits
		}
		if e.Section == Traits && (opening || isMisfiled(e, entries)) {
			e.Section = Actions // under a heading that was left out
		}
		switch attacks := strings.Count(e.Text, " to hit") + strings.Count(e.Text, "Attack Roll"); {
		case strings.Contains(e.Text, "following breath"):
			parts := appendParts(nil, e, breathPattern().FindAllStringSubmatchIndex)
			if _, limit, limited := strings.Cut(e.Name, "("); limited && !strings.Contains(parts[0].Text, "aving ") {
				shared, parts = " ("+limit+sharedAs+Title(e.Name), parts[1:]
			}
			for _, part := range parts {
				split = append(split, withShared(part))
			}
		case offersAMenu(e):
			split = append(split, e)
		case e.Section == LairActions || strings.HasPrefix(e.Name, "Lair Action"):
			split = append(split, lairActions(e)...)
		case e.Section < Traits && (attacks > 1 || attacks == 1 && !opening):
			split = appendParts(split, e, innerAttack().FindAllStringSubmatchIndex)
		case !IsSpellcasting(e) && innerName().MatchString(e.Text) && !words.ContainsAny(strings.ToLower(strings.Replace(e.Text, "Hit:", "", 1)), "following", ":", "roll a ", "roll 1d", "choose", "choice", "\n"):
			split = appendParts(split, e, innerName().FindAllStringSubmatchIndex)
		default:
			split = append(split, withShared(e))
		}
	}
	return split
}

// isMisfiled reports whether a trait is an action: it does not say when, and it recharges or another entry uses it.
func isMisfiled(e Entry, entries []Entry) bool {
	if !strings.Contains(e.Text, "DC ") || words.ContainsAny(words.Before(strings.ToLower(e.Text), "dc "), "when", "if ", "turn", "action", "while", " hits ", "touches") {
		return false
	}
	return readUsage(e.Name).Recharge > 0 || slices.ContainsFunc(entries, func(user Entry) bool {
		return (IsMultiattack(user) || user.Section == LegendaryActions) && strings.Contains(user.Text, "ses "+Title(e.Name))
	})
}

// danglers are words with which no entry ends.
var danglers = strings.Fields("a an the its of on and or only one")

// rejoined mends an entry that was cut in mid-sentence, where a capital was taken for the name of the next.
func rejoined(entries []Entry) (whole []Entry) {
	for _, e := range entries {
		if n := len(whole); n > 0 && e.Name != "" && !StartsAttack(e.Text) {
			last := &whole[n-1]
			ending := last.Text[strings.LastIndexByte(last.Text, ' ')+1:]
			cut := slices.Contains(danglers, ending) && (ending != "one" || !IsTitle(e.Name)) || e.Text == "" && strings.HasPrefix(e.Name, "If ") && strings.Contains(e.Name, ", ")
			if heading := strings.ToLower(e.Name) + ":"; IsSpellcasting(*last) && len(last.Text) < MaxText && SpellHeading().FindString(heading) == heading {
				last.Text += "\n" + e.Name + ": " + e.Text
				continue
			}
			if last.Section == e.Section && len(last.Text) < MaxText && cut {
				last.Text += " " + e.Name + ". " + e.Text
				continue
			}
		}
		whole = append(whole, e)
	}
	return whole
}

var bullet = words.Pattern(`(?:\n\s*|[.:] )[-•*] `)

// lairActions gives each of a list of them an entry, without the words that say when a lair acts.
func lairActions(e Entry) (split []Entry) {
	parts := bullet().Split(e.Text, maxRoutines+1)
	if strings.Contains(strings.ToLower(parts[0]), "initiative count 20") && strings.Contains(parts[0], "following") {
		parts = parts[1:]
	}
	for i, part := range parts {
		if split = append(split, Entry{LairActions, e.Name, part}); len(parts) > 1 {
			split[i].Name = fmt.Sprint("Lair Action ", i+1)
		}
	}
	return split
}

// appendParts cuts an entry before each name that a pattern's first group finds.
func appendParts(split []Entry, e Entry, find func(string, int) [][]int) []Entry {
	text, start := emphasis.Replace(e.Text), 0
	for _, at := range find(text, maxRoutines) {
		// Neither a sentence nor a label such as "Melee Weapon Attack" is a name.
		if name := text[at[2]:at[3]]; at[2] < start || IsPlainAim(strings.ToLower(name)) || strings.Count(name, " ") > 1 && !IsTitle(words.Before(name, "(")) {
			continue
		}
		if own := strings.Trim(text[start:at[2]], " \n-•"); own != "" {
			split = append(split, Entry{e.Section, e.Name, own})
		}
		e.Name, start = text[at[2]:at[3]], at[3]+1
	}
	return append(split, Entry{e.Section, e.Name, strings.TrimSpace(text[start:])})
}

// StartsAttack reports whether text opens with an attack's label or its bonus.
func StartsAttack(text string) bool {
	text = strings.TrimLeft(text, "*_ (")
	text = strings.ToLower(words.Before(text[:min(len(text), 48)], ". "))
	if words.StartsWithAny(text, "melee", "ranged") && words.ContainsAny(text, "attack", "+") {
		return !words.ContainsAny(text, "attacks against", "attacks made", "rolls against", "rolls made")
	}
	if !strings.Contains(text, "+") {
		return false
	}
	text = Plain(text)
	_, end, ok := FindBonus(text)
	return ok && IsPlainAim(text[:end])
}
