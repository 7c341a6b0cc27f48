package fifth

import (
	"cmp"
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"houserules/internal/words"
)

var enricherPattern = words.Pattern(`\[\[([^\[\]]*)\]\](?:\{([^{}]*)\})?|[@&]\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?`)

// describe prints an item's description, with its templates filled in.
func (a *actor) describe(i item) string {
	text := i.system.Get("description.value").Str
	if secret, _, ok := strings.Cut(text, "</section>"); ok {
		text = secret // the rest is a summary for the players
	}
	text = html.UnescapeString(tagPattern().ReplaceAllString(htmlBreaks.Replace(text), ""))
	return strings.TrimSpace(enricherPattern().ReplaceAllStringFunc(text, func(template string) string {
		match := enricherPattern().FindStringSubmatch(template)
		command, argument, _ := strings.Cut(match[1], " ")
		path := before(strings.TrimPrefix(argument, "@"), " ")
		switch {
		case command == "/item":
			for _, other := range a.items {
				if "."+other.id == argument {
					return other.name
				}
			}
			return cmp.Or(match[2], argument)
		case command == "lookup" && path == "name":
			return a.name
		case command == "lookup" && path == "healing.formula":
			return i.system.Get("activities.*.healing.bonus").String()
		case command == "/r" || command == "/roll":
			return argument
		}
		return cmp.Or(match[2], match[4], before(match[3], " "))
	}))
}

// activity is the item's first activity of a kind; from version 4, these hold
// its attacks and saves.
func (i item) activity(kind string) gjson.Result {
	for _, activity := range i.system.Get("activities").ForEach {
		if activity.Get("type").Str == kind {
			return activity
		}
	}
	return gjson.Result{}
}

func (i item) hasProperty(name string) bool {
	properties := i.system.Get("properties")
	return properties.Get(name).Bool() || properties.IsArray() && strings.Contains(properties.Raw, `"`+name+`"`)
}

// attack prints an item's attack as a book would, with any rider that its
// description has.
func (a *actor) attack(i item, description string) (string, bool) {
	activity, kind := i.activity("attack"), i.system.Get("actionType").Str
	if !activity.Exists() && !strings.HasSuffix(kind, "ak") {
		return "", false
	}
	ranged := strings.HasPrefix(kind, "r") || activity.Get("attack.type.value").Str == "ranged"
	if activity.Exists() && activity.Get("attack.type.value").Str == "" {
		ranged = strings.HasSuffix(i.system.Get("type.value").Str, "R")
	}
	modifier := a.modifier(i, cmp.Or(activity.Get("attack.ability").Str, i.system.Get("ability").Str), ranged)
	magic := number(i.system.Get("magicalBonus").String())
	toHit := a.total(cmp.Or(activity.Get("attack.bonus").String(), first(i.system, "attack.bonus", "attackBonus").String()), "@mod", strconv.Itoa(modifier))
	if !activity.Get("attack.flat").Bool() && !i.system.Get("attack.flat").Bool() {
		toHit += modifier + magic
		if proficient := i.system.Get("proficient"); proficient.String() == "" || proficient.Bool() {
			toHit += a.proficiency
		}
	}
	var parts []string
	if base := i.system.Get("damage.base"); base.Exists() && activity.Get("damage.includeBase").Bool() {
		parts = a.damage(parts, base, modifier, modifier+magic)
	}
	for _, part := range append(items(i.system.Get("damage.parts")), items(activity.Get("damage.parts"))...) {
		parts = a.damage(parts, part, modifier, 0)
	}
	label := "Attack"
	if strings.HasSuffix(kind, "sak") || activity.Get("attack.type.classification").Str == "spell" {
		label = "Spell Attack"
	}
	_, rest, ok := readAttack(field(description))
	if !ok {
		rest = ". " + strings.Trim(description, ". \n")
	}
	return fmt.Sprintf("%s: %+d to hit, %s. Hit: %s%s", label, toHit, i.distances(activity, ranged), strings.Join(parts, " plus "), rest), true
}

func (a *actor) modifier(i item, name string, ranged bool) int {
	if name == "spellcasting" {
		name = a.system["attributes"].Get("spellcasting").Str
	}
	switch ability, named := findAbility(name); {
	case named:
		return a.scores.Modifier(ability)
	case name == "none":
		return 0
	case i.hasProperty("fin"):
		return max(a.scores.Modifier(Strength), a.scores.Modifier(Dexterity))
	case ranged:
		return a.scores.Modifier(Dexterity)
	}
	return a.scores.Modifier(Strength)
}

func (i item) distances(activity gjson.Result, ranged bool) string {
	span := i.system.Get("range")
	near := cmp.Or(span.Get("value").Int(), activity.Get("range.value").Int())
	switch far := span.Get("long").Int(); {
	case ranged && !i.hasProperty("thr"):
		return fmt.Sprintf("range %d/%d ft", near, far)
	case far > near:
		return fmt.Sprintf("reach %d ft or range %d/%d ft", cmp.Or(span.Get("reach").Int(), 5), near, far)
	}
	return fmt.Sprintf("reach %d ft", cmp.Or(span.Get("reach").Int(), near, 5))
}

// damage appends a part, in the old form of a pair or the new one of an object.
// Implied is what the new form adds to dice without saying so.
func (a *actor) damage(parts []string, part gjson.Result, modifier, implied int) []string {
	formula, kind := part.Get("0").String(), first(part, "1", "types.0").Str
	switch {
	case part.Get("custom.enabled").Bool():
		formula = part.Get("custom.formula").Str
	case part.Get("denomination").Int() > 0:
		formula = fmt.Sprintf("%dd%d+%s", max(1, part.Get("number").Int()), part.Get("denomination").Int(), part.Get("bonus").String())
		if !strings.Contains(formula, "@mod") {
			formula += fmt.Sprintf("+%d", implied)
		}
	case part.IsObject():
		formula = part.Get("bonus").String()
	}
	for _, dice := range a.sum(formula, "@mod", strconv.Itoa(modifier)) {
		parts = append(parts, fmt.Sprintf("%s %s damage", dice, kind))
	}
	return parts
}

// save prints a saving throw that only an activity holds.
func (a *actor) save(i item) string {
	activity := i.activity("save")
	ability, ok := findAbility(first(activity, "save.ability.0", "save.ability").Str)
	if !ok {
		return ""
	}
	dc := number(activity.Get("save.dc.formula").String())
	if calculation := activity.Get("save.dc.calculation").Str; calculation != "" {
		dc = 8 + a.proficiency + a.modifier(i, calculation, false)
	}
	aim := "one creature within " + activity.Get("range.value").String() + " ft"
	if template := activity.Get("target.template"); template.Get("type").Str != "" {
		aim = fmt.Sprintf("each creature in a %s-ft %s, %d ft wide", template.Get("size"), template.Get("type"), template.Get("width").Int())
	}
	var parts []string
	for _, part := range items(activity.Get("damage.parts")) {
		parts = a.damage(parts, part, 0, 0)
	}
	text := fmt.Sprintf(" %s saving throw: DC %d, %s. Failure: %s.", ability, dc, aim, strings.Join(parts, " plus "))
	if activity.Get("damage.onSave").Str == "half" {
		text += " Success: Half damage."
	}
	return text
}
