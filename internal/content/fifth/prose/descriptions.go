package prose

import (
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// tests reads the meaning of a phrase about creatures, and gives the first party that it names.
func (d *draft) tests(text string) (tests fifth.Tests, first fifth.Whom) {
	party, named := fifth.Target, false
	for _, item := range items(text) {
		switch item {
		case "":
		case "never":
			d.void = true
		case "self", "target", "it":
			if party = (map[string]fifth.Whom{"self": fifth.Self, "it": d.subject})[item]; !named {
				first, named = party, true
			}
		default:
			parsed, err := fifth.ParseTests(wordTests(item))
			if d.need(err == nil) {
				for _, test := range parsed {
					test.Of = max(test.Of, party)
					tests = append(tests, test)
				}
			}
		}
	}
	if !named {
		first = d.subject
	}
	return tests, first
}

// items parts the meaning of a phrase about creatures at each "and". A name loses its remark.
func items(text string) []string {
	all := []string{""}
	if strings.Contains(text, "(") {
		text = AsidePattern().ReplaceAllString(text, "")
	}
	for word := range strings.FieldsSeq(text) {
		if last := &all[len(all)-1]; word == "and" {
			all = append(all, "")
		} else {
			*last = strings.TrimSpace(*last + " " + word)
		}
	}
	return all
}

// Stat blocks here have no subtypes, and few demons have the word in their name.
var fiends = strings.NewReplacer("named demon", "fiend", "named devil", "fiend")

// wordTests puts the few items that are not yet tests into their words.
func wordTests(item string) string {
	switch item {
	case "ally":
		return "not enemy"
	case "underfoot":
		return "within 5"
	}
	item = fiends.Replace(item)
	if hp, ok := strings.CutPrefix(item, "hp below "); ok {
		return "hp up to " + strconv.Itoa(Number(hp)-1)
	}
	if score, ok := strings.CutPrefix(item, "intelligence at least "); ok {
		return "not intelligence up to " + strconv.Itoa(Number(score)-1)
	}
	if how, kinds, ok := strings.Cut(item, "touched by "); ok {
		item = strings.Replace(how, "un", "not ", 1) + "took " + strings.ReplaceAll(kinds, "|", "|took ")
	}
	if names, ok := strings.CutPrefix(item, "against "); ok {
		item = "against " + strings.ReplaceAll(names, "|", " or against ")
	}
	return strings.ReplaceAll(item, "|", " or ")
}

// must is tests for a phrase that names no party.
func (d *draft) must(text string) fifth.Tests {
	tests, _ := d.tests(text)
	return tests
}
