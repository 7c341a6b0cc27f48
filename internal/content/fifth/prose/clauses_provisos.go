package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

var provisoPhrases = map[string]string{
	"faces":    "{n} => $1 $1 \n {span of faces} => $1 \n {n} [<n>] [<n>] (or|to|through) {n} => $1 $2 \n {n} (or higher|plus) => $1 100 \n {n} or lower => 1 $1",
	"this use": "(use|take) (this (action|bonus action|trait|ability|reaction|legendary action|feature|attack)|[its] <own name>)|do so|make this attack",
}

// provisoClauses say when an outcome happens, and when another does in its place.
var provisoClauses = []clause{
	{"(if|provided [that]) {facts}", proviso},
	// In "while charmed, the target is…", a comma is all that parts the condition from the subject.
	{"while {facts}", all(provided(func(d *draft) bool { return d.lasting == nil || ConditionsIn(d.use.tokens[d.use.start+1]) == 0 }), proviso)},
	{"when {facts}", all(provided(func(d *draft) bool { return d.section == Traits && d.When == 0 }), proviso)},
	{"unless {party} is {conditions of}", func(d *draft, got *captures) { proviso(d, &captures{1: got[1] + " and not " + got[2]}) }},
	{"unless {party} is {types}", func(d *draft, got *captures) { proviso(d, &captures{1: got[1] + " and not " + got[2]}) }},
	{"[while|if|when] {plight}", all(provided(func(d *draft) bool { return d.use.start == 0 || gateWords[d.use.tokens[d.use.start]] }), func(d *draft, got *captures) {
		party, n := "self", d.last.node
		if n != nil && n.On == fifth.Target && d.last.modifiers > 0 {
			party = "target"
		}
		d.need(n == nil || d.last.modifiers > 0 || n.Effect == nil || d.use.tokens[d.use.start] == "if") // a condition cannot come and go
		proviso(d, &captures{1: party + " and " + got[1]})
	})},
	{"unless {facts}", func(d *draft, got *captures) { proviso(d, &captures{1: d.negated(got[1])}) }},
	{"^ on critical hit", all(hitting, with("target and critical", proviso))},
	{"during its first turn|(during|in|on) first round of combat", with("first round", proviso)},
	{"once reduced to {n} hp or fewer", with("self and hp up to $1", proviso)},
	{"^ if (its|<whose>) save [result] is {n} or lower", func(d *draft, got *captures) {
		if d.need(d.save != nil) {
			proviso(d, &captures{1: fmt.Sprint("target and failed by ", d.save.DC-Number(got[1]))})
		}
	}},

	{"^ [<me>] can [only] <this use> [only] (if|while|when) {facts} $", requires},
	{"^ [<me>] can [only] <this use> [only] [while] {plight} $", with("self and $1", requires)},
	{"^ <me> must {states} to <this use> $|^ to <this use> <me> must {states} $", with("self and $1$2", requires)},
	{"^ [<me>] can not <this use> (if|while|when) {facts} $", func(d *draft, got *captures) { requires(d, &captures{1: d.negated(got[1])}) }},
	{"^ [<me>] can not <this use> while {plight} $", func(d *draft, got *captures) { requires(d, &captures{1: d.negated("self and " + got[1])}) }},
	{"^ [both] (origin and destination|its current location and new location) [spaces] must be in <gloom> $", with("self and in shadow", requires)},

	{"^ (if|when) it does [so]", all(provided(func(d *draft) bool {
		return (d.acted || !d.begun() && d.When != 0 && !d.idle && !d.lost) && d.save == nil && d.base.Attack == fifth.NoAttack
	}), onSelf, join)},
	{"^ otherwise [<failure>|<it> that fails [[its|this] save]]", otherwise},
	{"instead $", supplants},
	{"[must] rolls {dice} [to determine ~ [during that turn|on its turn]]", throwsDie},
	{"^ on [roll of|result of] {faces} [on die]", shows},
}

// requires keeps the whole ability for when something holds of SELF, and perhaps of its target too.
func requires(d *draft, got *captures) {
	d.subject = fifth.Self
	tests, party := d.tests(got[1])
	for _, test := range tests {
		if test.Of == fifth.Target && d.need(d.aimed()) {
			d.Only = append(d.Only, test)
		} else {
			d.If = append(d.If, test)
		}
	}
	d.need(d.begun() && party == fifth.Self && !d.void && !d.If.Ask(fifth.Within) && d.base.Attack == fifth.NoAttack)
}

// negated is the opposite of a description that makes one test.
func (d *draft) negated(facts string) string {
	tests, party := d.tests(facts)
	if !d.need(len(tests) == 1 && !d.void) {
		return ""
	}
	tests[0].Not, tests[0].Of = !tests[0].Not, fifth.Target
	return party.String() + " and " + tests.String()
}

// proviso limits the outcome just before it, or else the rest of the sentence.
func proviso(d *draft, got *captures) {
	if hasPrefix(d.use.tokens[max(0, d.use.start-2):], []string{"against", "creature", "if", "it"}) {
		got = &captures{1: strings.Replace(got[1], "it and", "target and", 1)}
	}
	tests, party := d.tests(got[1])
	d.need(!d.use.endsInAnOutcome())
	switch last := d.last; {
	case d.void:
		d.failed = true // an aside, if anything
	case last.modifiers > 0:
		if last.node.On == fifth.Target && !tests.Ask(fifth.BesideAlly) {
			tests = asBearer(tests)
		}
		for i := len(last.node.modifiers) - last.modifiers; i < len(last.node.modifiers); i++ {
			last.node.modifiers[i].If = append(last.node.modifiers[i].If, tests...)
		}
		d.made = last
	case last.node != nil:
		d.need(last.parent != nil)
		last.node.If, d.made = append(last.node.If, tests...), last
	case !d.begun() && party == fifth.Self && (d.use.start > 0 || d.limitsAll()):
		d.If, d.joining, d.gated = append(d.If, tests...), d.use.start == 0, false
	case party == fifth.Self && d.When == 0 && d.use.end == len(d.use.tokens) && (d.Options != nil || d.As != nil):
		d.If = append(d.If, tests...)
	default:
		goesOn := d.onFailure && d.at == d.base && party == fifth.Target && !slices.Contains(d.use.tokens, "save")
		if goesOn || tests.Ask(fifth.FailedBy) || d.save != nil && d.base.Attack == fifth.NoAttack && (tests.Ask(fifth.IsDown) || tests.Ask(fifth.IsDead)) {
			failure(d, got)
		}
		if d.subject, d.open, d.scoped, d.joining = party, nil, true, true; tests != nil {
			d.at = d.add(fifth.Step{If: tests})
			d.branch, d.made = d.made, outcome{}
		}
	}
}

// endsInAnOutcome reports whether a clause's last words, such as "and the target is restrained", say what happens and not when.
func (u *use) endsInAnOutcome() bool {
	span, rest := u.words(), u.tokens[u.end:]
	n := len(span)
	return n > 3 && span[n-2] == "be" && ConditionsIn(span[n-1]) != 0 && span[n-4] == "and" && len(rest) > 0 && (rest[0] == "until" || rest[0] == "for")
}

var visitWords = newWordSet("start enter touch")

// limitsAll reports whether a proviso that opens an entry says when it can be used at all.
func (d *draft) limitsAll() bool {
	return d.If == nil && d.When == 0 && (d.section != Traits || slices.Contains(d.use.tokens, "action") && !slices.Contains(d.use.tokens, "hit") || slices.Contains(d.use.tokens, "that") && d.lasting == nil && hasAny(d.use.tokens, visitWords))
}

// otherwise has the sentence apply when the last proviso does not.
func otherwise(d *draft, _ *captures) {
	if n := d.branch.node; d.need(n != nil && n.then != nil && n.otherwise == nil && !d.lost && d.branch.parent.then[len(d.branch.parent.then)-1] == n) {
		n.otherwise = new(node)
		d.at, d.open, d.scoped, d.joining = n.otherwise, nil, true, true
	}
}

// supplants has what the sentence's proviso brings take the place of the damage, or else of the effect, that came before it.
func supplants(d *draft, _ *captures) {
	n, parent := d.branch.node, d.branch.parent
	if !d.need(n != nil && n == d.at && len(n.then) > 0 && !d.lost) {
		return
	}
	harmful := n.then[0].Damage != nil
	usual := slices.DeleteFunc(slices.Clone(parent.then), func(o *node) bool {
		return o.If != nil || o.On != n.then[0].On || o.Attack != fifth.NoAttack || harmful != (o.Damage != nil) || !harmful && o.Effect == nil
	})
	if !d.need(len(usual) == 1 || len(usual) > 1 && !harmful) {
		return
	}
	for _, o := range usual {
		parent.remove(o)
	}
	n.otherwise = &node{then: usual}
	if lesser := usual[len(usual)-1]; !harmful && n.then[0].Effect != nil {
		n.then[0].rival, n.then[0].Effect.Lasts = lesser, cmp.Or(n.then[0].Effect.Lasts, lesser.Effect.Lasts)
	}
}

// throwsDie rolls a plain die, on which the sentences that follow hang.
func throwsDie(d *draft, got *captures) {
	var step fifth.Step
	if d.fill(`{"roll": "$1"}`, got, &step) && d.need(step.Roll.Count == 1 && !d.meanwhile) {
		d.die = d.add(step)
		d.made = outcome{}
	}
}

// shows has the sentence apply to some faces of that die.
func shows(d *draft, got *captures) {
	if !d.need(d.die != nil && !d.lost) {
		return
	}
	least, most, _ := strings.Cut(got[1], " ")
	d.at, d.scoped, d.joining = d.die, true, true
	d.at = d.add(fifth.Step{If: d.must(fmt.Sprint("rolled up to ", most, " and not rolled up to ", Number(least)-1))})
	d.made = outcome{}
}
