package prose

import (
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// jointClauses hold a sentence together: its subjects, conjunctions, provisos and times.
var jointClauses = []clause{
	{"and|but|as well as", join},
	{"^ (in addition|furthermore|finally|afterward|afterwards|moreover)", func(*draft, *captures) {}},
	{"(it|its)", func(d *draft, _ *captures) { d.joining = true }},
	{"SELF", all(onSelf, join)},
	{"{sufferer}", all(onTarget, meanwhile, join)},
	{"<target>|<whose>|^ each", all(onTarget, join)},
	{"{type}", all(provided(func(d *draft) bool { return d.When != 0 && !d.begun() }), onTarget, join, func(d *draft, got *captures) {
		d.need(strings.HasPrefix(d.If.String(), got[1])) // the one who set it off
	})},
	{"if (<target>|it) is (within|in) [its] reach $", provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Use != "" && d.last.node.If != nil })},
	{"if [it is] available", provided(func(d *draft) bool { return d.As != nil })},
	{"(impales|skewers|snares|seizes|wraps|catches|pins) <it> (on|with|in) its (<ability>|<word>)", all(hitting, provided(func(d *draft) bool { return d.use.end < len(d.use.tokens) }), join)},
	{"(suffers|receives) [<word>] (wound|lesion|gash)", all(byTarget, hitting, provided(func(d *draft) bool { return d.use.end < len(d.use.tokens) }), join)},
	{"^ [any] (creature|target) [that is] (hit|struck|damaged|bitten|stung) [by (this attack|this <word>|<ability>|<word>)]", all(onTarget, join, hitting)},
	{"^ {who} (that takes damage from|hit by|struck by|damaged by) this [attack|weapon]", all(onTarget, hitting, proviso)},
	{"{sizes} (target|creature)", all(onTarget, hitting, join, func(d *draft, got *captures) { d.last = outcome{}; proviso(d, got) })},
	{"^ on [successful] hit", all(hitting, join)},
	{"{sufferer}", all(provided(func(d *draft) bool { return d.lasting == nil && d.Reach+d.Range+d.Area.Size > 0 }), onTarget, join, func(d *draft, got *captures) {
		d.need(got[1] == "" || strings.Contains(d.Only.String(), got[1]))
	})},
	{"(is|becomes|feels) {label} ~", all(byTarget, labels)},
	{"(is overcome (with|by)|has|experiences|suffers) [<word>] (hallucinations|visions|fit of <word>)", all(byTarget, names)},
	{"<word> ~ (sticks|lodges|clings|embeds|breaks off) ~ (in|into|to) (<it>|<whose> <word>)", all(provided((*draft).begun), onTarget, names)},
	{"(enters|triggers|goes into|flies into) [<word>] (rage|frenzy|trance|fury|stance) [that lasts {span}]", all(bySelf, names, lastsFor)},
	{"becomes {label}", all(bySelf, names, func(d *draft, got *captures) { d.label = got[1] })},
	{"^ while [in|in this] (rage|raging|frenzy|frenzied|trance|fury|stance|fit of <word>)", all(provided(func(d *draft) bool { return d.owed }), meanwhile, join)},
	{"^ while {label}", all(provided(func(d *draft) bool { return d.owed && d.lasting != nil && d.lasting.On == fifth.Self }), meanwhile, join)},
	{"^ (after|once it finishes) (taking|using) this action", all(provided((*draft).begun), onSelf, join)},
	{"takes no damage and instead", all(bySelf, provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Exposed) }), shrugs, join)},
	{"while [it is|<target> is] {suffering} [in this way|this way|(by|in|with) (SELF|it|this <word>|<word> ~)]", all(provided(func(d *draft) bool {
		return d.use.end < len(d.use.tokens) || d.last.node == nil || d.last.node.Effect == nil || d.last.modifiers > 0
	}), onTarget, meanwhile, join)},
	{"^ (until (this|that) (grapple|poison|curse|effect|disease|condition) ends|until (grapple|curse|effect) ends|until <remedy>|during this time|for duration|while affected by this ongoing damage|while in this (state|form))", all(meanwhile, join)},
	{"until [this] (grapple|curse|effect) ends|while <suffering> [in] [this way]|for same duration", together},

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
	{"on each of its turns $", provided(func(d *draft) bool { return d.section == Traits && d.Takes == fifth.BonusAction })},
	{"[can] takes hide action [as bonus action] $", all(bySelf, provided((*draft).begun))},
	{"[SELF] <mauls> [its (<ability>|<word>) (in|into)|into|at] <it> [with its (<ability>|<word>)] (and|forcing it to)", all(provided((*draft).begun), onTarget, join)},
	{"as SELF <mauls> <it> ~ $", provided(func(d *draft) bool { return d.last.node != nil })},
	{"^ (SELF|it) does not (require|need) ~ and", all(onSelf, join)},
	{"and [it] can not be surprised", all(bySelf, nothing)},
	{"(SELF|it) <gear>", all(opening, onSelf, join)},
	{"^ SELF can not cast this spell and 1st level or higher spell on same turn", provided(func(d *draft) bool { return d.Takes == fifth.BonusAction && strings.Contains(d.name, "-Level") })},
	{"^ on critical hit", all(hitting, func(d *draft, _ *captures) { proviso(d, &captures{1: "target and critical"}) })},
	{"during its first turn", func(d *draft, _ *captures) { proviso(d, &captures{1: "first round"}) }},
	{"once reduced to {n} hp or fewer", func(d *draft, got *captures) { proviso(d, &captures{1: "self and hp up to " + got[1]}) }},

	{"[and] [flammable] objects ... not being worn or carried [ignite|are ignited|catch fire] $", provided(func(d *draft) bool { return d.begun() })},
	{"{duration}", lasts},
	{"^ (this effect|this reduction|this penalty|these effects|effect) (is cumulative|stacks) $", amends("stacks: true")},
	{"for purpose of overcoming [damage] (resistance|resistance and immunity) [to nonmagical attacks and damage]", provided(func(d *draft) bool {
		return d.last.modifiers > 0 && d.last.node.modifiers[len(d.last.node.modifiers)-1].Has.Has(fifth.MagicWeapons)
	})},
	{"{span}", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Effect != nil }), lasts)},
	{"{tick} [due to ~]", repeats},
	{"(takes|suffers) {dice} ongoing {kind} damage", all(byTarget, bears("grants: [{when: ends_turn, do: [{damage: $1 $2}]}]"))},
	{"(takes|suffers) {dice} ongoing {kind} damage at start of each of its turns", all(byTarget, bears("grants: [{when: starts_turn, do: [{damage: $1 $2}]}]"))},

	{"as [its] bonus action [on (each of its turns|its turn)]|[can] (uses|takes) [its] bonus action to", bonusAction},
	{"as action|[can] uses [its] action to", all(opening, join, func(d *draft, _ *captures) {
		if d.section == Traits {
			d.Takes = fifth.Action
		}
	})},
	{"[can] uses [its] reaction to|as reaction", all(sets("takes: reaction"), join)},
	{"^ on (each of its turns|its turn)", opening},
	{"^ (at will|if it (wishes|chooses))", join},
	{"once (per|on each of its) turn", all(provided(func(d *draft) bool { return d.base.Attack == fifth.NoAttack }), sets("uses: {per_turn: 1}"), nothing)},
	{"^ <target> can (take this damage|be affected [by this <word>]) (only|just) once (per|on|each) (turn|round) $", all(provided(func(d *draft) bool { return d.When != 0 }), sets("uses: {per_turn: 1}"))},
	{"{times} (per|each) day", all(provided(func(d *draft) bool {
		return d.base.Attack == fifth.NoAttack && d.lasting == nil && len(d.Options) < 2 && d.spells == nil
	}), sets("uses: {per_day: #1}"), nothing)},
	{"^ (SELF|it) can not use this (action|trait|ability|reaction) again until it finishes [short or] long rest $", all(provided((*draft).begun), sets("uses: {per_day: 1}"))},
	{"^ (SELF|it) can [only] use this (action|trait|ability|reaction) [only] (if|while|when) {facts} $", all(provided((*draft).begun), func(d *draft, got *captures) {
		d.subject = fifth.Self
		tests, party := d.tests(got[1])
		d.If = append(d.If, tests...)
		d.need(party == fifth.Self && !d.void)
	})},
	{"(from|due to) <word> ~|to blood loss", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Damage != nil }), nothing)},
	// What a creature can do it does, when it is worth doing.
	{"can [choose to]", all(bySelf, join)},
	{"<tail>", all(provided(func(d *draft) bool {
		n := d.last.node
		return n != nil && n.On == fifth.Target && d.last.modifiers == 0 && (n.Damage != nil || n.Effect != nil && n.Effect.Conditions != 0 || n.Move.Way != fifth.Stays)
	}), nothing)},
	{"(as|from) (it|its|SELF|<target>|<whose>|<word>|<type>|1 of) [<flavour>]", all(provided(func(d *draft) bool {
		rest := d.use.tokens[d.use.end:]
		return d.last.node != nil && !d.use.saysWhen() && (len(rest) == 0 || rest[0] == "half" || rest[0] == "negate")
	}), nothing)},
}

var hitting = provided(func(d *draft) bool { return d.base.Attack != fifth.NoAttack })

func join(d *draft, _ *captures) { d.joining = true }

// meanwhile has the sentence add to the effect last spoken of.
func meanwhile(d *draft, got *captures) {
	if got[1] != "" && got[1] == d.label {
		d.owed = false
	} else if d.need(got[1] == "" || ConditionsIn(got[1]) != 0 || !d.owed && d.label != "") && d.owed && got[1] == "" {
		d.owed = false
	}
	condition, named := fifth.ConditionNames.Find(got[1])
	if named && (d.lasting == nil || !d.lasting.Effect.Conditions.Has(condition)) {
		d.lasting = d.root.find(func(n *node) bool { return n.Effect != nil && n.Effect.Conditions.Has(condition) })
	}
	if d.at != d.base && d.at.Save == 0 && d.at.If == nil || d.at.repeated {
		return
	}
	if d.need(d.lasting != nil) && d.at != d.save {
		d.open, d.subject, d.meanwhile = d.lasting, d.lasting.On, true
	}
}

// together has the effect just made end with the one before it.
func together(d *draft, _ *captures) {
	n := d.last.node
	if !d.need(n != nil && n.Effect != nil) {
		return
	}
	first := d.root.find(func(o *node) bool { return o.Effect != nil && o.Effect.Conditions.Without(fifth.Prone) != 0 })
	if d.need(first != nil) && first != n {
		n.Effect.Name = d.name + ": " + n.Effect.Conditions.String()
		n.Effect.While = fifth.If("self " + first.Effect.Conditions.Without(fifth.Prone).First().String())
	}
}

// proviso limits the outcome just before it, or else the rest of the sentence.
func proviso(d *draft, got *captures) {
	tests, party := d.tests(got[1])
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
	case !d.begun() && d.use.start > 0 && party == fifth.Self:
		d.If = append(d.If, tests...)
	default:
		if tests.Ask(fifth.FailedBy) || d.save != nil && d.base.Attack == fifth.NoAttack && (tests.Ask(fifth.IsDown) || tests.Ask(fifth.IsDead)) {
			failure(d, got)
		}
		if d.subject, d.open, d.scoped, d.joining = party, nil, true, true; tests != nil {
			d.at, d.made = d.add(fifth.Step{If: tests}), outcome{}
		}
	}
}

// duration reads the meaning of one. Dice give their average.
func (d *draft) duration(text string) (lasts fifth.Duration) {
	if text == "its turn" && (d.subject == fifth.Self || d.When.Has(fifth.StartsTurn) || d.base.Attack == fifth.NoAttack && d.base != &d.root) {
		text = "this turn"
	} else if text == "its turn" {
		text = "until the end of its next turn"
	}
	count, unit, _ := strings.Cut(text, " ")
	if formula, err := dice.ParseFormula(count); err == nil {
		text = strconv.Itoa(max(1, int(formula.Mean()))) + " " + unit
	}
	d.need(lasts.UnmarshalText([]byte(text)) == nil)
	return lasts
}

// lasts says how long the effect just before it does, or else those that follow.
func lasts(d *draft, got *captures) {
	span := d.duration(got[1])
	if d.last.node == nil {
		d.need(d.open == nil && d.lasts == fifth.Duration{})
		d.lasts, d.joining = span, true
		return
	}
	switch n := d.last.node; {
	case n.TemporaryHP != dice.Formula{}:
		d.need(span.Rounds >= 10)
	case d.need(n.Effect != nil && n.Effect.Lasts == fifth.Duration{} && n.Effect.Conditions != fifth.SetOf(fifth.Prone)):
		n.Effect.Lasts, d.open, d.made = span, nil, d.last
	}
}

// repeats has the outcome just before it, or else the rest of the sentence, happen on later turns.
func repeats(d *draft, got *captures) {
	edge, how, _ := strings.Cut(got[1], " ")
	var trigger fifth.Ability
	d.fill(`{"when": "$1"}`, &captures{1: edge}, &trigger)
	last := d.last
	if d.section == Traits && d.When == 0 && d.Takes == fifth.Unsaid && how != "once" && d.lasting == nil {
		d.When, d.made, d.joining = trigger.When, last, last.node == nil
		return
	}
	if how == "maker" {
		trigger.Of, trigger.Range, trigger.If = fifth.Others, fifth.MaxFeet, fifth.If("the maker")
	}
	if last.node != nil {
		if !d.need(last.parent != nil && last.node.Effect == nil && last.node.On == fifth.Target) {
			return
		}
		last.parent.remove(last.node)
		if d.at = last.parent; last.node.Save != 0 && d.at == d.base && d.lasting != nil && d.lasting.On == fifth.Target {
			d.open = d.lasting // the save goes on for as long as that does
		}
	} else if d.need(d.lasting != nil) {
		d.open, d.subject = d.lasting, d.lasting.On
	}
	if how == "once" && last.node != nil {
		d.open = nil
	}
	at, bearer := d.at, d.effect()
	p := d.grant(bearer, trigger)
	if d.made, d.joining = (outcome{node: bearer}), last.node == nil; last.node == nil {
		d.made = outcome{}
	} else if p.root.then, d.at, d.open = []*node{last.node}, at, bearer; last.node.Save != 0 {
		d.at, d.open, d.made = last.node, nil, outcome{node: last.node}
	}
	if how == "once" {
		p.root.then = append(p.root.then, &node{Step: fifth.Step{End: []string{fifth.This}}})
		bearer.staged = true
	}
}

// bonusAction says what the ability takes, or the part of it that was just described.
func bonusAction(d *draft, _ *captures) {
	last := d.last
	switch first := !d.begun() || last.node != nil && len(d.root.then) == 1 && d.root.then[0] == last.node || last.node == nil && len(d.root.then) == 0; {
	case first || d.section == BonusActions:
		d.need(d.Takes != fifth.Reaction && d.Takes != fifth.LegendaryAction && (d.subject == fifth.Self || d.As == nil))
		d.Takes, d.made, d.joining = fifth.BonusAction, last, last.node == nil
	case last.node != nil && last.node.Effect != nil && len(last.node.Effect.Grants) == 1 && last.node.Effect.Grants[0].Takes == fifth.Nothing:
		last.node.Effect.Grants[0].Takes = fifth.BonusAction
	case !d.need(last.parent != nil && last.node.Effect == nil && (last.node.Use != "" || last.node.On == fifth.Self)):
	case d.When != 0 && d.at != &d.root && d.at == d.base:
		d.failed = true // it would hang on more than the trigger
	case d.When != 0:
		// A second ability with the same trigger, which its player may decline.
		follow := &plan{Ability: fifth.Ability{Takes: fifth.BonusAction, When: d.When, Of: d.Of, Aim: d.Aim, If: append(d.If[:len(d.If):len(d.If)], last.parent.If...)}}
		follow.root.then = []*node{last.node}
		last.parent.remove(last.node)
		d.root.remove(last.parent)
		d.plans = append(d.plans, follow)
	default:
		follow := fifth.Ability{Name: d.name + " (bonus action)", Takes: fifth.BonusAction, Do: []fifth.Step{last.node.Step}}
		if last.node.Use != "" {
			follow.As, follow.Do = []string{last.node.Use}, nil
		}
		last.node.Step = fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Grants: []fifth.Ability{follow}, Lasts: fifth.Duration{Until: fifth.ThisTurn}}}
	}
}

// saysWhen reports whether a clause speaks of somebody's turn, and so is more than flavour.
func (u *use) saysWhen() bool {
	return words.ContainsAny(strings.Join(u.tokens[u.start:u.end], " "), "its turn", "next turn", "SELF turn", "target turn", "creature turn", "this turn")
}

// names starts an effect with only a word for it, whose meaning a later sentence owes.
func names(d *draft, got *captures) {
	newEffect(d, got)
	d.owed, d.lasting = true, d.open
}

func lastsFor(d *draft, got *captures) {
	if got[1] != "" {
		d.lasting.Effect.Lasts = d.duration(got[1])
	}
}

// labels is names, with the word.
func labels(d *draft, got *captures) {
	names(d, got)
	d.label, d.open.label = got[1], got[1]
}
