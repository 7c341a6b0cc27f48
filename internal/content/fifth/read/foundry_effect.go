package read

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"houserules/internal/base/words"
)

// addedKey matches the figures whose bonuses from active effects are applied.
var addedKey = words.Pattern(`^(?:system|data)\.(attributes\.ac\.bonus|bonuses\.[mr][ws]ak\.(?:attack|damage))$`)

const addMode = 2

// readEffects takes the bonuses of the active effects on an actor and on what
// it wears, and returns the names of those that change anything else.
func (a *actor) readEffects(o object) (unapplied []string) {
	effects := items(o["effects"])
	name := func(effect gjson.Result) string { return cmp.Or(first(effect, "name", "label").Str, "an effect") }
	own := map[string]bool{} // up to version 2, the actor holds a copy of each item's effect
	for _, effect := range effects {
		own[name(effect)] = true
	}
	for _, i := range items(o["items"]) {
		if first(i, "system.equipped", "data.equipped").Type == gjson.False {
			continue
		}
		for _, effect := range items(i.Get("effects")) {
			if effect.Get("transfer").Bool() && !own[name(effect)] && len(effects) < maxItems {
				effects = append(effects, effect)
			}
		}
	}
	a.bonuses = map[string][]string{}
	for _, effect := range effects {
		if effect.Get("disabled").Bool() {
			continue
		}
		for _, change := range items(effect.Get("changes")) {
			if key := addedKey().FindStringSubmatch(change.Get("key").Str); key != nil && change.Get("mode").Int() == addMode && len(a.bonuses[key[1]]) < maxChanges {
				a.bonuses[key[1]] = append(a.bonuses[key[1]], change.Get("value").String())
			} else {
				unapplied = append(unapplied, name(effect))
			}
		}
	}
	return slices.Compact(unapplied)
}

// bonus is the formula at a path such as "bonuses.mwak.attack", with its effects.
func (a *actor) bonus(path string) string {
	root, field, _ := strings.Cut(path, ".")
	return a.system[root].Get(field).String() + "+" + strings.Join(a.bonuses[path], "+")
}
