package prose

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

// shapeClauses give SELF another's stat block.
var shapeClauses = []clause{
	{"^ [as bonus action] SELF [can use its action to] (polymorphs|transforms) into {types} (that has|whose|with) challenge rating [is] (no higher than|equal to or less than) its or back into its true form ~ $", all(opening, takesShape)},
	{"^ in new form SELF retains its ... intelligence wisdom and charisma scores as well as this [bonus] action $", all(shaping, keepsItsMind)},
	{"^ its statistics and capabilities are otherwise replaced by those of new form ...", shaping},
	{"^ in new form SELF retains its game statistics and ability to speak but its ac movement modes strength dexterity and (special senses|other actions) are replaced ...", all(shaping, keepsItsMind, keepsItsFigures)},
	{"^ if new form has {ability} attack SELF can use its <ability> in that form $", all(shaping, func(d *draft, got *captures) {
		for _, shape := range d.shapes {
			if form, _ := fifth.NewBestiary().Find(shape.Become); form.Find(got[1]) != nil {
				shape.Keeps = append(shape.Keeps, got[1])
			}
		}
	})},
}

var shaping = provided(func(d *draft) bool { return d.shapes != nil })

// takesShape offers the SRD's two strongest of each type that are no match for SELF, and have no class's spells.
func takesShape(d *draft, got *captures) {
	if d.section == Traits {
		d.Takes = fifth.Action
	}
	back := []fifth.Ability{{Name: "True Form", Takes: d.Takes, Do: []fifth.Step{{End: []string{fifth.This}}}}}
	for kind := range strings.SplitSeq(got[1], " or ") {
		for _, name := range strongest(2, func(c *fifth.Creature) bool {
			return c.Type == kind && c.CR <= d.CR && c.Spellcasting.Spells == nil && c.Speed.Walk > 0 && c.Find("Shapechanger") == nil
		}) {
			shape := &fifth.Effect{Name: d.name, Become: name, Grants: back, Lasts: fifth.Duration{Until: fifth.Forever}}
			d.shapes, d.Options = append(d.shapes, shape), append(d.Options, fifth.Ability{Name: d.name + ": " + name, Do: []fifth.Step{{Effect: shape}}})
		}
	}
	d.owed, d.idle, d.Single = d.need(d.shapes != nil), true, true // it must say what it keeps
}

// keepsItsMind leaves SELF its hit points, its mental scores, and the abilities that the sentence names.
func keepsItsMind(d *draft, _ *captures) {
	kept := []string{d.name}
	for at := range d.use.tokens {
		if length, name := d.nameAt(d.use.tokens[at:]); length > 1 {
			kept = append(kept, name)
		}
	}
	for _, shape := range d.shapes {
		shape.KeepsMind, shape.KeepsHP, shape.Keeps = true, true, slices.Clip(kept)
	}
	d.owed = false
}

// keepsItsFigures also leaves it its traits, its spells and its defences.
func keepsItsFigures(d *draft, _ *captures) {
	for _, shape := range d.shapes {
		shape.KeepsFeatures, shape.Keeps = true, append(shape.Keeps, fifth.AnySpell)
		if slices.Contains(d.use.tokens, "sense") {
			shape.Keeps = append(shape.Keeps, fifth.AnyAttack)
		}
		shape.Modifier = fifth.Modifier{Resists: d.Resistances.Always, Immune: d.Immunities.Always, Never: d.ConditionImmunities}
		if d.Resistances.Nonmagical|d.Immunities.Nonmagical != 0 {
			shape.Also = []fifth.Modifier{{Resists: d.Resistances.Nonmagical, Immune: d.Immunities.Nonmagical, If: fifth.If("not magical")}}
		}
	}
}

// disguiseClauses are changes of shape that change nothing in a fight.
var disguiseClauses = []clause{
	{"without wings it loses its flying speed", idling},
	{"[as bonus action] [<me>] [can] [use (its|bonus) action to] ((polymorphs|transforms|shifts|shapeshifts) (into|to resemble)|takes (shape|form) of|changes its (form|shape) (to|into)|changes (between|into)) ...", shifts},
	{"... statistics ... ([are] same|unchanged) [in (each|new|every) form] [except [for] (size|speed changes noted|its [movement] speed|its size)|with exception (of its attacks ~|that only ... speed)] [and it does not gain ...]", staysItself},
	{"... (statistics ... (same|unchanged)|statistics do not change|keeps its game statistics) ...", all(only(samenessWords), staysItself)},
	{"(<me> reverts to its true form if it dies|if SELF dies it reverts to its true form ~)", aside},
	{"... reverts ...", all(idling, only(revertingWords), aside)},
	{"<me> covers itself ... with magical illusion that makes (it|its) look like ...", aside},
	{"(illusion|effect) ends if SELF takes bonus action to end it or if <me> dies", idling},
	{"changes ~ fail to hold up to physical inspection|for example ... (touching|touches) ...", idling},
	{"<me> can not alter ... using this ability ...", all(idling, moot, func(d *draft, _ *captures) { d.shifting = d.shifting && !slices.Contains(d.use.tokens, "capability") })},
}

var (
	samenessWords  = newWordSet("statistics size each every any not transformed")
	revertingWords = newWordSet("if when before dies destroyed slain killed incapacitated unconscious reduced 0 hp bonus action use turning")
)

// shifts is a change of shape, which matters unless a later sentence says that the figures stay.
func shifts(d *draft, got *captures) {
	moot(d, got)
	d.shifting = true
}

var staysItself = all(aside, func(d *draft, _ *captures) { d.shifting = false })
