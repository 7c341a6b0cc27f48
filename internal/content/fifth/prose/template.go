package prose

import (
	"encoding/json"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

var scalar = words.Pattern(`'[^']*'|[^{}\[\],:\s][^{}\[\],:]*`)

// A template is fields of the vocabulary in the flow style of YAML, with $1 for a
// capture and #1 for one that is a number. It is kept as JSON.
type template string

func newTemplate(fields string) template {
	return template(scalar().ReplaceAllStringFunc("{"+fields+"}", func(value string) string {
		if _, err := strconv.ParseFloat(value, 64); err == nil && value[0] != '+' || value == "true" {
			return value
		}
		if value[0] == '#' {
			return "$" + value[1:]
		}
		return strconv.Quote(strings.Trim(value, "' "))
	}))
}

var quoting = strings.NewReplacer(`\`, "", `"`, `\"`, "|", `","`)

// fill sets the template's fields in a value.
func (d *draft) fill(t template, got *captures, into any) bool {
	quoted := *got
	for i := range quoted {
		quoted[i] = quoting.Replace(quoted[i])
	}
	return d.need(json.Unmarshal([]byte(quoted.fill(string(t))), into) == nil)
}

// sets is the action that sets fields of the ability.
func sets(fields string) action {
	t := lazily(fields)
	return func(d *draft, got *captures) { d.fill(t(), got, &d.Ability) }
}

// does is the action that adds a step on the subject.
func does(fields string) action {
	t := lazily(fields)
	return func(d *draft, got *captures) {
		var step fifth.Step
		if d.fill(t(), got, &step) {
			if n := d.befall(step); step.Damage != nil && d.subject == fifth.Target {
				d.harm = n
			}
		}
	}
}

// bears is the action that adds to what lasts on the subject.
func bears(fields string) action {
	t := lazily(fields)
	return func(d *draft, got *captures) {
		var e fifth.Effect
		if d.fill(t(), got, &e) {
			d.extend(d.effect(), &e)
		}
	}
}

// amends is the action that adds to the effect last spoken of.
func amends(fields string) action {
	t := lazily(fields)
	return func(d *draft, got *captures) {
		var e fifth.Effect
		if d.need(d.lasting != nil) && d.fill(t(), got, &e) {
			for _, n := range d.spokenOf() {
				d.extend(n, &e)
			}
		}
	}
}

// spokenOf is the effect last spoken of, with any that it takes the place of, unless the sentence names just one of them.
func (d *draft) spokenOf() []*node {
	n, named := d.lasting, ConditionsIn(strings.Join(d.use.tokens, " "))
	if n.rival == nil || n.Effect.Conditions&named != 0 && n.rival.Effect.Conditions&named == 0 {
		return []*node{n}
	}
	return []*node{n.rival, n}
}
