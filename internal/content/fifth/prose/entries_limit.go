package prose

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

const (
	rechargeText = `recharge?s?:? ?(?:on )?(?:a )?(?:roll of )?([1-6])`
	perDayText   = `(\d+|once|twice)(?: ?x| times| uses?)?(?: ?/ ?| per | a )(?:day|week|month|year|short|long|rest|[sl]r\b|encounter)`
	bareLimit    = `(?:` + rechargeText + `(?: ?(?:-|or|to|,) ?[1-6])*|` + perDayText + `(?: rest)?)`
	// bracketedLimit is a limit with whatever else its brackets hold.
	bracketedLimit = `[(\[][^()\[\]]*(?:recharg|` + perDayText + `|/ ?day|1/turn|1/round|\d actions)[^()\[\]]*[)\]]`
)

var (
	rechargePattern = words.Pattern(rechargeText)
	perDayPattern   = words.Pattern(perDayText)
	limitPattern    = words.Pattern(`(?i) ?` + bracketedLimit)
	// LeadingLimit finds a limit such as "(Recharge 5-6)" at the start of a text.
	LeadingLimit  = words.Pattern(`(?i)^[*_ ]*(` + bracketedLimit + `|` + bareLimit + `[*_]*[.:])[*_.:, -]*`)
	trailingLimit = words.Pattern(`(?i)\.\s+[*_]*(` + bracketedLimit + `|` + bareLimit + `)[*_.]*$`)
	// LimitInName finds a recharge or a number of uses at the end of an entry's name.
	LimitInName = words.Pattern(`(?i)[ ,:-]+(?:\[([^\]]*)\]|(` + bareLimit + `))\.?$`)
)

// withLimitInName moves a limit to where the books print it: in round brackets after the name.
func withLimitInName(e Entry) Entry {
	if at := LimitInName().FindStringIndex(e.Name); at != nil {
		if limit := "(" + strings.Trim(e.Name[at[0]:], " ,:-[].") + ")"; limitPattern().MatchString(limit) {
			e.Name = e.Name[:at[0]] + " " + limit
		}
	}
	const longest = 80
	head, tail := e.Text[:min(len(e.Text), longest)], e.Text[max(0, len(e.Text)-longest):]
	if IsSpellcasting(e) || !words.ContainsAny(strings.ToLower(head+tail), "recharge", "day", "rest", "actions)", "r)", "encounter") {
		return e
	}
	var limit string
	if match := LeadingLimit().FindStringSubmatch(head); match != nil {
		limit, e.Text = match[1], e.Text[len(match[0]):]
	} else if match := trailingLimit().FindStringSubmatch(tail); match != nil && readUsage(e.Name) == (fifth.Usage{}) {
		limit, e.Text = match[1], e.Text[:len(e.Text)-len(match[0])+1]
	} else {
		return e
	}
	e.Name = strings.TrimRight(e.Name, ". ") + " (" + strings.Trim(limit, "()[].:*_") + ")"
	return e
}

// sharedAs comes between the name of one of a dragon's breaths and that of the limit that they share.
const sharedAs = "\x00"

// readUsage reads the limit in an action's name.
func readUsage(name string) (usage fifth.Usage) {
	if _, limit, ok := strings.Cut(name, "("); ok {
		limit = countWords.Replace(strings.ToLower(limit))
		usage = fifth.Usage{Recharge: NumberAt(rechargePattern(), limit), PerDay: NumberAt(perDayPattern(), limit)}
		if usage == (fifth.Usage{}) && strings.Contains(limit, "recharge") {
			usage.PerRest = 1
		} else if words.ContainsAny(limit, "1/turn", "1 per turn", "1/round") {
			usage.PerTurn = 1
		}
		_, usage.Pool, _ = strings.Cut(name, sharedAs)
	}
	return usage
}

// Title is an action's name without its limits.
func Title(name string) string {
	if name = words.Before(name, sharedAs); strings.Contains(name, "(") {
		name = limitPattern().ReplaceAllString(name, "")
	}
	return strings.Trim(name, " .,:")
}

var countWords = strings.NewReplacer("once", "1", "twice", "2")

var (
	fewHitPoints = words.Pattern(`(\d+) (?:hp|hit points) or (?:fewer|less)`)
	otherProviso = words.Pattern(`\((?:[^()]*[;,] )?(?:while|when|if|has|requires|with |[a-z]+ or (?:more|fewer)|mounted|recharge special|\d+ (?:charges|uses|times)\))`)
)

// provisoInName reads a limit such as "(40 HP or Fewer)" in an action's name, and reports whether there is no other.
func provisoInName(name string) (fifth.Tests, bool) {
	if !strings.Contains(name, "(") {
		return nil, true
	}
	name = strings.ToLower(name)
	if strings.Contains(name, "while bloodied") {
		return fifth.If("self bloodied"), true
	}
	if match := fewHitPoints().FindStringSubmatch(name); match != nil {
		return fifth.If("self hp up to " + strconv.Itoa(Number(match[1]))), true
	}
	return nil, !otherProviso().MatchString(name) && (!strings.Contains(name, " only)") || strings.Contains(name, "form"))
}

// limitTo has an ability, with its standing modifiers, work only while some tests hold.
func limitTo(a *fifth.Ability, tests fifth.Tests) {
	if tests == nil {
		return
	}
	for i := range a.Always {
		a.Always[i].If = slices.Concat(a.Always[i].If, tests)
	}
	if a.Do != nil || a.As != nil || a.Options != nil {
		a.If = slices.Concat(a.If, tests)
	}
}

var stock = words.Pattern(`^[^.]*\b[Hh]as ([a-z0-9-]+) (?:[a-z]+ ){0,3}?([a-z]+)s\b[^.]*\. Used [a-z ]+ regrow[^.]*\.?$`)

// ammunition reads a trait such as "it has twelve spikes, and used ones regrow" as a limit on the attack that throws them.
func ammunition(trait Entry, entries []Entry) (attack, count int) {
	if trait.Section != Traits || !strings.Contains(trait.Text, " regrow") {
		return -1, 0
	}
	match := stock().FindStringSubmatch(trait.Text)
	if match == nil || Number(tokenise(match[1] + " 0")[0]) == 0 {
		return -1, 0
	}
	return slices.IndexFunc(entries, func(e Entry) bool {
		return strings.Contains(strings.ToLower(e.Name), match[2]) && strings.HasPrefix(e.Text, "Ranged") && readUsage(e.Name) == fifth.Usage{}
	}), Number(tokenise(match[1])[0])
}
