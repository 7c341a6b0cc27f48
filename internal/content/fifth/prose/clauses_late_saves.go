package prose

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

// lateSaveClauses name a save after the outcomes that hang on it.
var lateSaveClauses = []clause{
	{"(unless <it> (succeeds on|makes [successful])|if <it> fails) {save}", func(d *draft, got *captures) { d.underSave(got[1], d.at, d.fresh) }},
	{"or [<it>] [takes] [only] half [as much] [<kind>] [damage] [and (is|does) not <spared>] (with|on|if <it> (makes|succeeds on)) [successful] {save}",
		all(func(d *draft, got *captures) { d.underSave(got[1], d.at, d.fresh) }, halves)},
	{"successful ({save}|save) {mitigations} $", mitigates},
	{"or [takes] no damage (with|on) successful {save}", func(d *draft, got *captures) { d.underSave(got[1], d.at, d.fresh) }},
	{"^ (creature|creatures|target|those) that (succeeds on|makes [successful]) {save} takes [only] half [as much] damage [and is not {spared}] $", func(d *draft, got *captures) {
		if got[2] != "" {
			got[2] = " spared"
		}
		mitigates(d, &captures{1: got[1], 2: "half" + got[2]})
	}},
}

// underSave has some outcomes on the target follow only a failed save.
func (d *draft) underSave(save string, parent *node, outcomes []*node) {
	outcomes = slices.DeleteFunc(slices.Clone(outcomes), func(n *node) bool { return !slices.Contains(parent.then, n) })
	if !d.need(len(outcomes) > 0 && d.save == nil && !d.lost && !slices.ContainsFunc(outcomes, func(n *node) bool {
		return n.On != fifth.Target || n.zone || n.Attack != fifth.NoAttack
	})) {
		return
	}
	for _, n := range outcomes {
		parent.remove(n)
	}
	d.at, d.subject = parent, fifth.Target
	saves(d, &captures{1: save})
	d.save.then = outcomes
}

// mitigates reads what a success does, for the save already made or for a new one against all that came before.
func mitigates(d *draft, got *captures) {
	half := strings.Contains(got[2], "half")
	switch {
	case got[1] == "":
		d.need(d.save != nil)
	case d.save != nil:
		sameSave(d, got)
	default:
		// It is against the damage if it halves that, and against the rest if it spares anything.
		spared, whole := strings.Contains(got[2], "spared"), strings.Contains(got[2], "all")
		d.underSave(got[1], d.base, slices.DeleteFunc(slices.Clone(d.base.then), func(n *node) bool {
			return !whole && (n.Damage != nil && !half || n.Damage == nil && !spared)
		}))
		d.need(!whole || d.harm == nil || d.harm == d.base || d.lasting == nil)
	}
	if half && !d.failed {
		halves(d, got)
	}
}
