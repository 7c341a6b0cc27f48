package hosts

import (
	"cmp"
	"fmt"
	"strings"

	"houserules/internal/base/lists"
)

// commanders is a side whose members are each written "what@where".
func commanders(members []string, write func(what, at string) string) string {
	return "commanders: [" + strings.Join(lists.Map(members, func(member string) string {
		what, at, _ := strings.Cut(member, "@")
		return write(what, at)
	}), ", ") + "]"
}

// band is a side of monsters. Each has 500 hit points, unless a colon after its cell gives them.
func band(members ...string) string {
	return commanders(members, func(monster, place string) string {
		at, hp, _ := strings.Cut(place, ":")
		return fmt.Sprintf("{monster: %s, at: %s, hp: %s}", monster, at, cmp.Or(hp, "500"))
	})
}

func foe(monster, at string) string { return band(monster + "@" + at) }

// characters is a side of those who fill in a sheet, and are named for their cells. A monster follows "=".
func characters(sheet string, members []string) string {
	return commanders(members, func(what, at string) string {
		if monster, ok := strings.CutPrefix(what, "="); ok {
			return fmt.Sprintf("{monster: %s, at: %s}", monster, at)
		}
		return fmt.Sprintf("{character: {name: %s, "+sheet+"}, at: %s}", at, what, at)
	})
}

func mages(members ...string) string {
	return characters("level: 20, int: 16, hp: 200, spells: [%s]", members)
}

func heroes(members ...string) string { return characters("class: %s", members) }
