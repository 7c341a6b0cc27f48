package fifth

import (
	"strings"

	"houserules/internal/base/words"
)

const (
	rechargeText = `recharges?:? ?(?:on )?(?:a )?(?:roll of )?([1-6])`
	perDayText   = `(\d+|once|twice)(?: ?x| times| uses?)?(?: ?/ ?| per | a )(?:day|short|long|rest|[sl]r\b|encounter)`
	bareLimit    = `(?:` + rechargeText + `(?: ?(?:-|or|to|,) ?[1-6])*|` + perDayText + `(?: rest)?)`
	// bracketedLimit is a limit with whatever else its brackets hold.
	bracketedLimit = `[(\[][^()\[\]]*(?:recharge|` + perDayText + `|/ ?day|\d actions)[^()\[\]]*[)\]]`
)

var (
	rechargePattern = words.Pattern(rechargeText)
	perDayPattern   = words.Pattern(perDayText)
	limitPattern    = words.Pattern(`(?i) ?` + bracketedLimit)
	leadingLimit    = words.Pattern(`(?i)^[*_ ]*(` + bracketedLimit + `|` + bareLimit + `[*_]*[.:])[*_.:, -]*`)
	trailingLimit   = words.Pattern(`(?i)\.\s+[*_]*(` + bracketedLimit + `|` + bareLimit + `)[*_.]*$`)
	limitInName     = words.Pattern(`(?i)[ ,:-]+(?:\[([^\]]*)\]|(` + bareLimit + `))\.?$`)
)

// withLimitInName moves a limit to where the books print it: in round brackets after the name.
func withLimitInName(e entry) entry {
	if at := limitInName().FindStringIndex(e.name); at != nil {
		if limit := "(" + strings.Trim(e.name[at[0]:], " ,:-[].") + ")"; limitPattern().MatchString(limit) {
			e.name = e.name[:at[0]] + " " + limit
		}
	}
	const longest = 80
	head, tail := e.text[:min(len(e.text), longest)], e.text[max(0, len(e.text)-longest):]
	if isSpellcasting(e) || !containsAny(strings.ToLower(head+tail), "recharge", "day", "rest", "actions)", "r)", "encounter") {
		return e
	}
	var limit string
	if match := leadingLimit().FindStringSubmatch(head); match != nil {
		limit, e.text = match[1], e.text[len(match[0]):]
	} else if match := trailingLimit().FindStringSubmatch(tail); match != nil && readUsage(e.name) == (Usage{}) {
		limit, e.text = match[1], e.text[:len(e.text)-len(match[0])+1]
	} else {
		return e
	}
	e.name = strings.TrimRight(e.name, ". ") + " (" + strings.Trim(limit, "()[].:*_") + ")"
	return e
}

// readUsage reads the limit in an action's name.
func readUsage(name string) (usage Usage) {
	if _, limit, ok := strings.Cut(name, "("); ok {
		limit = strings.NewReplacer("once", "1", "twice", "2").Replace(strings.ToLower(limit))
		usage = Usage{Recharge: numberAt(rechargePattern(), limit), PerDay: numberAt(perDayPattern(), limit)}
		if usage == (Usage{}) && strings.Contains(limit, "recharge") {
			usage.PerDay = 1 // after a rest, which a battle has none of
		}
	}
	return usage
}

// title is an action's name without its limits.
func title(name string) string {
	if strings.Contains(name, "(") {
		name = limitPattern().ReplaceAllString(name, "")
	}
	return strings.Trim(name, " .,:")
}
