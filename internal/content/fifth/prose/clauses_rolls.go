package prose

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// rollClauses are saving throws, and which side of one the rest of a sentence is on.
var rollClauses = []clause{
	{"[must|has to|to] [each] (make|succeed (on|at|in|o|ion|against)|make successful|make on|succeed|roll|attempt) {save}", saves},
	{"[can] forces <it> to (make|succeed on) {save}", all(onTarget, saves, func(d *draft, _ *captures) {
		if d.Of == fifth.Others {
			d.Of = fifth.Enemies // it chooses
		}
	})},
	{"{save}", all(onTarget, saves)},
	{"forces [1|single] {who} to (make|succeed on) {save}", all(bySelf, opening, func(d *draft, got *captures) { d.aim(got[1], 1) }, with("$2", saves))},
	{"[must (make|succeed on)] dc {n} {stats} or", all(onTarget, with("$2 $1", saves), join)},
	{"(each|any) (creature|target) that fails {save}", all(onTarget, saves, failure)},
	{"(is subjected to this effect|must make following save)", all(byTarget, join)},
	{"^ failure or success", func(d *draft, _ *captures) { d.scoped, d.joining, d.headed = true, true, false }},
	{"^ (hit or miss|whether or not attack hits|whether attack hits or misses)", all(hitting, onTarget, func(d *draft, _ *captures) {
		d.base, d.at, d.scoped, d.joining = &d.root, &d.root, true, true
	})},
	{"(^ if <it> fails [[its|this] save]|^ (creature|creatures|target|those) that fails [[its|this] save]|^ failure|^ on failed save) by {n} or more", func(d *draft, got *captures) {
		proviso(d, &captures{1: "target and failed by " + got[1]})
	}},
	{"takes {damage} <failure>", all(provided(func(d *draft) bool { return d.save != nil && d.save.then == nil }), failure, hurts)},
	{"[must] (succeed on|make [successful]) {check}", all(provided(func(d *draft) bool { return d.lasting == nil }), checks)},
	// SELF's side of a contest is its average.
	{"[must] succeed on ((contested|opposed) {skills} check|{skills} (contest|check contested by SELF's <skills>) [check] [against SELF])", all(byTarget, func(d *draft, got *captures) {
		d.need(got.fill("$1$2") == "strength")
		checks(d, &captures{1: "strength " + strconv.Itoa(11+d.Skill("athletics"))})
	})},
	{"or|to avoid", func(d *draft, _ *captures) {
		if d.need(d.save != nil && d.save.then == nil && d.at == d.save) {
			d.joining = true
		}
	}},
	{"<failure>", func(d *draft, got *captures) {
		if d.last.node == nil || d.last.node == d.save {
			failure(d, got)
			d.headed = d.use.start == 0 && d.use.end == 1
		} else if d.need(d.at == d.save) {
			nothing(d, got)
		}
	}},
	{"^ (if <it> fails [[its|this|that] save]|if [its|<whose>] save fails|[any|each] (creature|creatures|target|those|anyone) that fails [[its|this] save])", all(onTarget, failure)},
	{"^ ({who} that|if {who}) fails [its|this] save", all(onTarget, failure, func(d *draft, got *captures) {
		got[1] += got[2]
		d.need(!strings.Contains(got[1], "within"))
	}, proviso)},
	{"^ <success>|^ (if|when|once) <saved>|^ each (creature|target) that succeeds [on [its|this] save]|^ [any] (creature|creatures|target|those|anyone) [that] (succeeds [on [its|this] save]|saves|makes [successful|its] save) [against (this effect|[SELF's] <ability>|<word>)]|[while|whereas] (1|creature|creatures|those) that succeeds", success},
	{"if it (succeeds|saves)", all(provided(func(d *draft) bool {
		return d.save != nil && d.at == d.save && d.save.then != nil && d.use.end < len(d.use.tokens)
	}), success)},
	{"(or|and) [takes] [only] half [as] [much|that] [<kind>] [damage] [much] [and (suffers no (other|extra) effects|[is] not <spared>)] <success>", halves},
	{"or [takes] no damage <success>", provided(func(d *draft) bool { return d.at == d.save })},
	{"[takes|suffers] [only] half ([as much|of] [that] [<kinds>] damage|(this|that) amount) [only]", all(provided(func(d *draft) bool { return d.save != nil && (d.at == d.save.otherwise || d.at == d.save) }), halves)},
	{"negates damage|takes no damage|nothing happens", provided(func(d *draft) bool {
		return d.save != nil && (d.use.tokens[d.use.start] == "negate" || d.at == d.save.otherwise)
	})},
	{"[is|does] (not|neither) <spared>|[its] speed [is] not (reduced|halved)|(suffers|takes) no (other|extra) effects|avoids <spared>", provided(func(d *draft) bool { return d.save != nil && d.at == d.save.otherwise })},
	{"([its <word> [score]|its speed|its hp maximum|<word>] (is|does) not|without|no) ... $", provided(func(d *draft) bool {
		rest := d.use.tokens[d.use.start:]
		return d.save != nil && d.at == d.save.otherwise && d.use.start > 0 && d.save.then != nil && !hasAny(rest, resumptions) && !slices.ContainsFunc(rest, isHarm)
	})},
	{"is (pushed|pulled)", movesAnyway},
	{"^ this [spell|effect|attack] ignores cover", func(d *draft, _ *captures) {
		if first := d.firstSave(); d.need(d.base.Attack == fifth.NoAttack) {
			first.IgnoresCover = true
		}
	}},
	{"^ <target> can resist this effect with successful {save}", func(d *draft, got *captures) {
		outcomes := d.root.then
		if !d.need(d.save == nil && outcomes != nil && d.at == &d.root) {
			return
		}
		d.root.then, d.subject = nil, fifth.Target
		saves(d, got)
		d.save.then = outcomes
	}},

	{"^ {who} ([has|suffers] {edge of} on [this|that|its] save|makes [this|its|that] save with {edge of})", edge("$2$3")},
	{"^ if {facts} <it> (has {edge of} on [this|that|its] save|makes [this|its|that] save with {edge of})", all(onTarget, edge("$2$3"))},
	{"^ <target> has {edge of} on [this|that|its] save if {facts}", func(d *draft, got *captures) { edge("$2")(d, &captures{1: got[2], 2: got[1]}) }},
	{"^ {who} automatically fails [this|its] save and treats all damage dealt by this ~ as {kind} [damage] instead of {kind} [damage]", doomed},
	{"^ {who} automatically fails [this|its] save", edge("fail")},
	{"^ {who} automatically succeeds on [this|its] save", edge("succeed")},
	{"^ {who} (is (immune to|unaffected by|not affected by) (this ~|this (reaction|action|attack|damage|effect|ability)|SELF's ~|<ability>|it)|is not affected [by this]|is unaffected)", spares},
	{"^ [this] (<word>|<ability>) (only affects|affects only) {who} $", all(provided(func(d *draft) bool { return d.begun() && d.base.Attack == fifth.NoAttack && d.When == 0 }), func(d *draft, got *captures) {
		d.Only = append(d.Only, d.must(got[1])...)
	})},
	{"^ [this] (<word>|<ability>) (has no effect on|does not affect|can not affect) {who}", spares},
	{"^ SELF can (target|affect) only {who} [and can not target ...] $", all(provided(func(d *draft) bool { return d.begun() && d.base.Attack == fifth.NoAttack && d.When == 0 }), func(d *draft, got *captures) {
		d.Only = append(d.Only, d.must(got[1])...)
		d.need(!slices.Contains(d.use.tokens, "not") || slices.Contains(d.use.tokens, "floor"))
	})},
	{"^ creature that does need to breathe can be affected if it holds its breath $", provided((*draft).begun)},
	{"^ creature that has total cover [from SELF] is not affected", nothing},
	{"^ successful save (renders|makes) <it> <inured>", inures(fifth.OnSuccess)},
	{"^ ((if|when|once|after) <saved>|<success>) or [if|when] [this] (effect|<word>|<affliction>) [on it] ends [for it|on it] <it> <inured>", inures(fifth.EitherWay)},
	{"^ (once|after) <it> has passed or failed this save <it> <inured>", inures(fifth.EitherWay)},
	{"^ ... (immune|unaffected) ... <span> $", all(only(inuringWords), provided(func(d *draft) bool {
		return d.save != nil && hasAny(d.use.tokens, successWords) && !slices.Contains(d.use.tokens, "fail") && !slices.Contains(d.use.tokens, "2")
	}), func(d *draft, got *captures) {
		if slices.Contains(d.use.tokens, "end") {
			inures(fifth.EitherWay)(d, got)
		} else {
			inures(fifth.OnSuccess)(d, got)
		}
	})},
	{"^ <it> <inured> after (making successful|succeeding on) save [against it] $", inures(fifth.OnSuccess)},
	{"<inured>", all(provided(func(d *draft) bool { return d.save != nil && d.at == d.save.otherwise }), inures(fifth.OnSuccess))},
	{"(choose to|can) succeed instead|succeeds instead|choose to succeed", all(provided(func(d *draft) bool { return d.When.Has(fifth.FailsSave) }), does("alter: succeed"))},
	{"rerolls (it|save|die|roll|d20|attack [roll]) [and] [must] (use|take) (new|second) (roll|result)", all(provided(func(d *draft) bool { return d.When.Has(fifth.FailsSave) || d.When.Has(fifth.Misses) }), does("alter: again"))},
	{"rerolls (failed save|save [that] it fails) [and must use new roll]", all(bySelf, opening, when("fails_save", "", onSelf), does("alter: again"))},
	{"^ [can] choose to succeed failed save", all(when("fails_save", "", onSelf), does("alter: succeed"))},
	{"^ if it has no more uses of this (ability|trait) its ac is reduced to {n} until it finishes long rest", func(d *draft, got *captures) {
		d.need(Number(got[1]) < d.AC)
		d.fill(`{"always": [{"ac": "-$1", "if": "self out of $2"}]}`, &captures{1: strconv.Itoa(d.AC - Number(got[1])), 2: d.name}, &d.Ability)
	}},
}

var (
	successWords = newWordSet("success save")
	inuringWords = newWordSet("if when once after creature creatures target save immune unaffected attack all any 1 24 hour day minute")
)

// resumptions may go on, after what a success spares, to what it does not.
var resumptions = newWordSet("and but though although instead however unless until if")

func saves(d *draft, got *captures) {
	stats, dc, _ := strings.Cut(got[1], " ")
	step := fifth.Step{On: d.subject, DC: Number(dc)}
	d.fill(`{"save": ["$1"]}`, &captures{1: stats}, &step)
	d.need(step.DC > 0 && (d.at != d.save || !slices.Contains(d.use.tokens, "separate"))) // it would hang on the other
	d.need(d.subject != fifth.Self || d.base.Attack == fifth.NoAttack)
	d.save = d.add(step)
	d.at, d.open, d.scoped, d.headed = d.save, nil, true, false
}

var checks = all(saves, func(d *draft, _ *captures) { d.save.Save, d.save.Check = 0, d.save.Save })

func failure(d *draft, _ *captures) {
	if d.need(d.save != nil && !d.lost) {
		d.at, d.subject, d.open, d.scoped, d.joining = d.save, d.save.On, nil, true, true
	}
}

func success(d *draft, _ *captures) {
	if !d.need(d.save != nil) {
		return
	}
	if d.headed = false; d.save.otherwise == nil {
		d.save.otherwise = new(node)
	}
	d.at, d.subject, d.open, d.scoped, d.joining = d.save.otherwise, d.save.On, nil, true, true
}

func halves(d *draft, _ *captures) {
	named := DamageTypesIn(strings.Join(slices.DeleteFunc(slices.Clone(d.use.words()), isHarm), " "))
	if d.need(d.save != nil && (named == 0 || d.harm == nil || d.harm == d.base || DamageTypesIn(d.harm.Damage.String())&^named == 0)) {
		d.save.Half = true
	}
}

// firstSave is the one that the ability itself calls for.
func (d *draft) firstSave() *node {
	first := d.root.find(func(n *node) bool { return n.Save != 0 })
	d.need(first != nil)
	return first
}

func inures(when fifth.Inuring) action {
	return func(d *draft, _ *captures) {
		if first := d.firstSave(); first != nil {
			first.Inures = when
		}
	}
}

func edge(change string) action {
	return func(d *draft, got *captures) {
		e := fifth.Edge{If: d.must(got[1])}
		if first := d.firstSave(); d.need(e.If != nil && e.Roll.UnmarshalText([]byte(got.fill(change))) == nil) {
			first.Edge = append(first.Edge, e)
		}
	}
}

// spares keeps the ability, or an attack's rider, off some creatures.
func spares(d *draft, got *captures) {
	tests := d.must(got[1])
	if !d.need(len(tests) == 1 && d.begun() && !d.void) {
		return
	}
	switch tests[0].Not = !tests[0].Not; {
	case d.base.Attack != fifth.NoAttack:
		if first := d.firstSave(); first != nil {
			first.If = slices.Concat(first.If, tests)
		}
	case d.When != 0 && d.Area.Size == 0:
		d.If = append(d.If, tests...)
	default:
		d.Only = append(d.Only, tests...)
	}
}

// movesAnyway has a success move the target as a failure does.
func movesAnyway(d *draft, _ *captures) {
	if !d.need(d.save != nil && d.at == d.save.otherwise) {
		return
	}
	if moved := d.save.find(func(n *node) bool { return n.Move.Feet > 0 }); d.need(moved != nil) {
		d.add(moved.Step)
	}
}

// byMargin reports whether a node follows only a save that fails by so much.
func (d *draft) byMargin(n *node) bool {
	return d.save != nil && d.save.find(func(o *node) bool { return o.If.Ask(fifth.FailedBy) && (o == n || slices.Contains(o.then, n)) }) != nil
}

// lesser is the effect of any failure, if a node is that of a failure by some margin.
func (d *draft) lesser(n *node) *node {
	if !d.byMargin(n) {
		return nil
	}
	for _, o := range d.save.then {
		if o.Effect != nil && o.If == nil && o.Effect.Conditions != fifth.SetOf(fifth.Prone) {
			return o
		}
	}
	return nil
}

// doomed gives some creatures no save, and the damage as another type.
func doomed(d *draft, got *captures) {
	tests := d.must(got[1])
	if !d.need(len(tests) == 1 && d.save != nil && len(d.save.then) == 1 && d.save.then[0] == d.harm && d.save.If == nil &&
		len(d.harm.Damage) == 1 && d.harm.Damage[0].Type.String() == got[3]) {
		return
	}
	other := d.harm.Damage[0]
	other.Type, _ = fifth.DamageNames.Find(got[2])
	d.add(fifth.Step{If: slices.Clone(tests), Damage: fifth.Damages{other}})
	tests[0].Not = !tests[0].Not
	d.save.If = tests
}
