package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

var (
	menuOpening = words.Pattern(`^([^:]*?)(?:,? (?:and )?(?:caus|choos|creat|produc|inflict)(?:es|ing)| uses| plays)? (?:one|1) of (?:the following|these)[a-z ]{0,24}(?: \([a-z' ]*choice\))?[:.]`)
	choiceName  = words.Pattern(`[.:\n]\s*(?:[-•] |\d\. )?((?:[A-Z][a-z']+ (?:of |the )*){0,2}[A-Z][a-z']+)[.:] `)
)

// offersAMenu reports whether an action is a choice among several with names of their own.
func offersAMenu(e Entry) bool {
	return e.Section < Traits && strings.Contains(e.Text, " of the") && !StartsAttack(e.Text) && !strings.Contains(e.Text, "following breath") && menuOpening().MatchString(e.Text) &&
		!words.ContainsAny(strings.ToLower(e.Text), "random", "roll a d", "roll 1d") && len(choiceName().FindAllStringIndex(e.Text, 2)) == 2
}

// readMenu gives one ability with an option for each. What the opening says of targets holds for them all.
func (o *owner) readMenu(e Entry) []fifth.Ability {
	parts := appendParts(nil, e, choiceName().FindAllStringSubmatchIndex)
	match := menuOpening().FindStringSubmatch(parts[0].Text + ":")
	if len(parts) < 3 || match == nil || len(match[0]) < len(parts[0].Text)-1 {
		return described(e, nil, []string{"all of it"})
	}
	menu, opening := fifth.Ability{Takes: timings[e.Section]}, ""
	if words.ContainsAny(match[1], "feet", "ft", "foot") {
		opening = match[1] + ". "
	}
	for _, part := range parts[1:] {
		found, ok := o.readAttack(part, Plain(part.Text))
		if !ok {
			found = o.readEntry(part, Plain(opening+part.Text))
		}
		if len(found) != 1 || found[0].Always != nil || found[0].Options != nil || found[0].When != 0 || !found[0].Plays() {
			found = described(part, nil, []string{part.Name})
		}
		found[0].Text, found[0].Cost = "", 0
		menu.Options = append(menu.Options, found[0])
	}
	if !slices.ContainsFunc(menu.Options, func(option fifth.Ability) bool { return option.Plays() }) || menu.Takes == fifth.Reaction {
		return described(e, nil, []string{"all of it"})
	}
	return described(e, []fifth.Ability{menu}, nil)
}
