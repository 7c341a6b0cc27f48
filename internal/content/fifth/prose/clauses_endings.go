package prose

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// endingClauses say how the effect last spoken of ends.
var endingClauses = []clause{
	{"save ends at end of turn", amends("saves_again: ends_turn")},
	{"[can] repeats save at end of each of its turns with disadvantage if SELF is (within line of sight|visible to it) <ending>", all(amends("saves_again: ends_turn"), func(d *draft, _ *captures) {
		if first := d.firstSave(); first != nil {
			d.lasting.modifiers = append(d.lasting.modifiers, fifth.Modifier{
				Saves: fifth.Change{Kind: fifth.Disadvantage}, If: d.must("against " + d.name + " and maker seen"),
			})
		}
	})},
	{"(must repeat save|repeats save) at end of its next turn [if it is <ailment>] [<ending>]|until end of its next turn (when|at that point) it repeats save", nextTurn},
	{"^ [if <ailment>] <it> [must] repeats save at end of its next turn|^ at end of (its|<whose>) next turn [if <ailment>] <it> [must] repeats save", nextTurn},
	{"^ at start of SELF's next turn [if <ailment>] <it> [must] repeats save", all(again(true), func(d *draft, _ *captures) {
		p := d.lasting.grants[len(d.lasting.grants)-1]
		p.When, p.Of, p.Range, p.If = fifth.SetOf(fifth.StartsTurn), fifth.Others, fifth.MaxFeet, fifth.If("the maker")
	})},
	{"instead of <ailment> condition", provided(func(d *draft) bool { return d.save != nil && d.save.repeated })},
	{"^ after {span} it succeeds automatically", all(ongoing, func(d *draft, got *captures) { d.lasting.Effect.Lasts = d.duration(got[1]) })},
	{"until <word> is destroyed ac <n> ...", amends("escape: {}")},
	{"[SELF|it] can not <this use> again until (start|end) of (its|SELF's) next turn", sets("uses: {recharge: 1}")},
	{"^ <sufferer> must (make|succeed on) {save} at end of its next turn", all(nextTurn, func(d *draft, got *captures) {
		stats, dc, _ := strings.Cut(got[1], " ")
		d.fill(`{"save": ["$1"], "dc": $2}`, &captures{1: stats, 2: dc}, &d.save.Step)
	})},
	{"(or|and) <ending>|[this] effect ends [(on|for) (it|itself|<target>)]", provided(func(d *draft) bool {
		return d.save != nil && d.save.repeated && (d.at == d.save.otherwise || d.use.tokens[d.use.end-1] == "success") || d.lasting != nil && d.lasting.Effect.SavesAgain != 0 && d.at == d.save.otherwise
	})},

	{"^ (<affliction>|these effects|these benefits|it|[this] <word>) (lasts|last|remains) {duration}", func(d *draft, got *captures) {
		switch span := d.duration(got[1]); {
		case d.lasting != nil && d.lasting.Effect.Lasts == fifth.Duration{}:
			d.lasting.Effect.Lasts = span
		default:
			d.need(span.Until == fifth.Forever && d.begun())
		}
	}},
	{"^ otherwise <affliction> lasts {span} or until SELF (dies|is destroyed) ...", all(amends("while: maker not down"), func(d *draft, got *captures) {
		if !d.failed {
			d.lasting.Effect.Lasts = d.duration(got[1])
		}
	})},
	{"(^ [this] effect ends [(for|on) <target>] if|^ <it> (wakes [up]|awakens) if|or until|until) <it> takes [any] damage or [if|until] <helper> <acts> <waking>", all(asleep, amends("ends: damaged, escape: {}"))},
	{"^ <helper> can <acts> <waking>", all(asleep, freeable)},
	{"(^ ([this] effect|<affliction>) ends [early] [(for|on) <target>] if|or until|until) <it> takes [any] damage", amends("ends: damaged")},
	{"(^ [this] effect ends [early] if|or until|until) SELF (is incapacitated|is (killed|slain|destroyed)|is incapacitated or dies|dies|dies or is incapacitated)", amends("while: maker not incapacitated")},
	{"(until|or until|unless) <helper> <acts> <ridding> ~ [<it>]", all(amends("escape: {}"), meanwhile)},
	{"(until|or until) <helper> <acts> <freeing> (with|by succeeding on|by making) [successful] {check}", escapes},

	{"^ <me> can (have only|only have) 1 (target|creature|humanoid) (<ailment>|<label>|cursed|affected [by its <ability>]) [in this way] at [1] time", all(ongoing, sets("single: true"))},
	{"^ if <me> (<word> [to]|uses its <ability> on) (another|new|different) [target|creature] (effect|<affliction>|<word>) on previous (target|creature) ends $", all(ongoing, sets("single: true"))},
	{"^ (if|when) SELF or [any of] its (allies|companions) (damages|harms|attacks) <target> effect ends", amends("ends: damaged")},
	{"(until|or until) it {breaks}", all(bySelf, amends("ends: [$1]"))},
	{"(^|but) ((invisibility|effect|this effect) ends if SELF|<me> becomes visible [again] (if|when) it) {breaks} [before]", amends("ends: [$1]")},
	{"[or] (until (its|SELF's) concentration|concentration) (ends|is broken) [up to {span}] [<concentrating>]", all(ongoing, sets("concentration: true"), lastsFor)},
	{"^ [otherwise] ~ lasts as long as SELF maintains concentration [on it] [up to {span}] [<concentrating>]", all(ongoing, sets("concentration: true"), lastsFor)},
	{"^ if {who} is {ailment} for more than {n} rounds it contracts ~", all(ongoing, festers)},
}

// asleep has what follows speak of the target's sleep, and not of any poison that brings it on.
func asleep(d *draft, got *captures) {
	n := d.lasting
	if n == nil || !n.Effect.Conditions.Has(fifth.Unconscious) {
		return
	}
	if n.Effect.Conditions.Has(fifth.Poisoned) {
		poisoned := fifth.If("poisoned")
		d.lasting = &node{Step: fifth.Step{If: poisoned, Effect: &fifth.Effect{Name: "Asleep", Conditions: fifth.SetOf(fifth.Unconscious), While: poisoned}}}
		n.Effect.Conditions, n.then = n.Effect.Conditions.Without(fifth.Unconscious), append(n.then, d.lasting)
		return
	}
	slumbers(d, got)
}

var slumbers = amends("tags: sleep")

// sameSave checks that a save that is spelt out again is the one already made.
func sameSave(d *draft, got *captures) {
	stats, dc, _ := strings.Cut(got[1], " ")
	d.need(d.save != nil && d.save.Save.String() == stats && (Number(dc) == d.save.DC || dc == "0"))
}

func escapes(d *draft, got *captures) {
	stats, dc, _ := strings.Cut(got[1], " ")
	var e fifth.Effect
	// Of two effects, it is the one that holds.
	if held := d.root.find(func(n *node) bool { return n.Effect != nil && n.Effect.Conditions.Has(fifth.Restrained) }); held != nil {
		d.lasting = held
	}
	if d.need(d.lasting != nil) && d.fill(`{"escape": {"check": ["$1"], "dc": $2}}`, &captures{1: stats, 2: dc}, &e) {
		if d.lasting.Effect.Conditions.Has(fifth.Grappled) && d.lasting.Effect.Escape != nil {
			return // its own way out is as good
		}
		d.extend(d.lasting, &e)
	}
}

// again repeats the save on a later turn, with more than an end to the effect hanging on it.
func again(once bool) action {
	return func(d *draft, _ *captures) {
		if !d.need(d.save != nil && d.lasting != nil) {
			return
		}
		end := func() []*node { return []*node{{Step: fifth.Step{End: []string{fifth.This}}}} }
		d.need(d.save.Save != 0)
		repeated := &node{Step: fifth.Step{Save: d.save.Save, DC: d.save.DC}, otherwise: &node{then: end()}, repeated: true}
		if once {
			repeated.then = end()
		}
		d.lasting.staged = true
		p := d.grant(d.lasting, fifth.Ability{When: fifth.SetOf(fifth.EndsTurn)})
		p.root.then = slices.Insert(p.root.then, 0, repeated)
		d.save, d.at, d.joining = repeated, repeated, true
	}
}

// nextTurn repeats the save once, and not in the turn at whose start it was first made.
var nextTurn = all(again(true), func(d *draft, _ *captures) {
	if n := d.lasting; d.When.Has(fifth.StartsTurn) {
		p := n.grants[len(n.grants)-1]
		d.If = append(d.If, d.must("target and not under my "+d.name)...) // or each turn would start it afresh
		p.When, p.If, n.Effect.Lasts = fifth.SetOf(fifth.Expires), fifth.If("ran out"), fifth.Duration{Until: fifth.ItsNextEnd}
	}
})

// festers gives a disease to one who has borne an effect for long enough.
func festers(d *draft, got *captures) {
	if d.need(d.lasting.Effect.Conditions&ConditionsIn(got[2]) != 0) {
		sickens := fifth.Step{If: d.must(got[1] + " and count at least " + strconv.Itoa(Number(got[3])+1)), Effect: &fifth.Effect{Name: "Disease", Lasts: fifth.Duration{Until: fifth.Forever}}}
		d.fill(`{"tags": "disease"}`, got, sickens.Effect)
		d.lasting.Effect.Grants = append(d.lasting.Effect.Grants, fifth.Ability{When: fifth.SetOf(fifth.EndsTurn), Do: []fifth.Step{{Count: 1}, sickens}})
	}
}
