package prose

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// jointClauses hold a sentence together: its subjects, conjunctions, provisos and times.
var jointClauses = []clause{
	{"and|but|as well as", join},
	{"^ (in addition|furthermore|finally|afterward|afterwards|moreover|as part of this attack)", func(*draft, *captures) {}},
	{"(it|its)", func(d *draft, _ *captures) { d.joining = true }},
	{"SELF", all(onSelf, join)},
	{"{sufferer}", all(onTarget, meanwhile, join)},
	{"<target>|^ each", all(provided(func(d *draft) bool { return d.When == 0 || d.aimed() || d.use.tokens[d.use.start] != "creatures" }), onTarget, join)},
	{"<whose>", all(provided(func(d *draft) bool { // "a prone target" is not every target
		said := d.use.words()
		return (d.When == 0 || d.aimed() || said[0] != "creatures") && (len(said) == 1 || said[0] == "that" || d.lasting != nil || !d.begun())
	}), onTarget, join)},
	{"{type}", all(provided(func(d *draft) bool { return d.When != 0 && !d.begun() }), onTarget, join, func(d *draft, got *captures) {
		d.need(strings.HasPrefix(d.If.String(), got[1])) // the one who set it off
	})},
	{"if (<target>|it) is (within|in) [its] reach $", provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Use != "" && d.last.node.If != nil })},
	{"if [it is] available", provided(func(d *draft) bool {
		n := d.last.node
		return d.As != nil || n != nil && (n.Use != "" && !d.isLimited(n.Use) || n.Effect != nil && n.Effect.Grants != nil && n.Effect.Grants[0].As != nil)
	})},
	{"(impales|skewers|snares|seizes|wraps|catches|pins) <it> (on|with|in) its (<ability>|<word>)", all(hitting, provided(func(d *draft) bool { return d.use.end < len(d.use.tokens) }), join)},
	{"(suffers|receives) [<word>] (wound|lesion|gash)", all(byTarget, hitting, provided(func(d *draft) bool { return d.use.end < len(d.use.tokens) }), join)},
	{"^ [any] (creature|target) [that is] (hit|struck|damaged|bitten|stung) [by (this attack|this <word>|<ability>|<word>)]", all(onTarget, join, hitting)},
	{"^ {who} (that takes damage from|hit by|struck by|damaged by) this [attack|weapon]", all(onTarget, hitting, proviso)},
	{"{sizes} (target|creature)", all(onTarget, hitting, join, func(d *draft, got *captures) { d.last = outcome{}; proviso(d, got) })},
	{"{sufferer}", all(provided(func(d *draft) bool { return d.lasting == nil && d.aimed() }), onTarget, join, func(d *draft, got *captures) {
		only := d.Only.String()
		d.need(hasAny(d.use.words(), pickedWords) || got[1] == "" && d.Only.Ask(fifth.UnderMy) || got[1] != "" && strings.Contains(only, got[1]) && !strings.Contains(only, "not by me "+got[1]))
	})},
	{"^ {adjective} (target|creature)", all(provided(func(d *draft) bool { return d.lasting == nil }), onTarget, hitting, proviso)},
	{"(is|becomes|feels) {label} ~", all(byTarget, labels)},
	{"(is overcome (with|by)|has|experiences|suffers) [<word>] (hallucinations|visions|fit of <word>)", all(byTarget, names)},
	{"<word> ~ (sticks|lodges|clings|embeds|breaks off) ~ (in|into|to) (<it>|<whose> <word>)", all(provided((*draft).begun), onTarget, names)},
	{"(enters|triggers|goes into|flies into) [<word>] (rage|frenzy|trance|fury|stance) [that lasts {span}]", all(bySelf, names, lastsFor)},
	{"marks [1] {who} [as its <word>]", all(bySelf, opening, func(d *draft, got *captures) { d.aim(got[1], 1) }, with("marked", labels))},
	{"becomes {label}", all(bySelf, labels)},
	{"is {label}", all(bySelf, provided(func(d *draft) bool { return d.When != 0 }), labels)},
	{"it can", all(provided((*draft).namesADeed), onSelf, join)},
	{"^ (SELF|it) has <n> <word> and", all(onSelf, join)},
	{"and [it] can (move|pass) through (space|opening) as narrow as <n> (inch|ft) wide [without squeezing]", all(bySelf, nothing)},
	{"(against|on) (that|same) (target|creature) $", provided(func(d *draft) bool { return d.use.start > 1 && d.use.tokens[d.use.start-1] == "action" && d.begun() })},
	{"^ while [in|in this] (rage|raging|frenzy|frenzied|trance|fury|stance|fit of <word>)", all(provided(func(d *draft) bool { return d.owed }), meanwhile, join)},
	{"^ while {label}", all(provided(func(d *draft) bool { return d.owed && d.lasting != nil && d.lasting.On == fifth.Self }), meanwhile, join)},
	{"^ (after|once it finishes) (taking|using) this action", all(provided((*draft).begun), onSelf, join)},
	{"takes no damage and instead", all(bySelf, provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Exposed) }), shrugs, join)},
	{"while [it is|<target> is] {suffering} [in this way|this way|(by|in|with) (SELF|it|this <word>|<word> ~)]", all(provided(func(d *draft) bool {
		return d.use.end < len(d.use.tokens) || d.last.node == nil || d.last.node.Effect == nil || d.last.modifiers > 0
	}), onTarget, meanwhile, join)},
	{"^ (until (this|that) (grapple|poison|curse|effect|disease|condition) ends|until (grapple|curse|effect) ends|until <remedy>|during this time|for duration|while affected by this ongoing damage|while in this (state|form))", all(meanwhile, join)},
	{"until [this] (grapple|curse|effect) (ends|is broken)|while [it (is|remains)] <suffering> [in] [this way]|for same duration", together},

	{"on each of its turns $", provided(func(d *draft) bool { return d.section == Traits && d.Takes == fifth.BonusAction })},
	{"[can] takes hide action [as bonus action] $", all(bySelf, provided((*draft).begun))},
	{"[SELF] <mauls> [its (<ability>|<word>) (in|into)|into|at] <it> [with its (<ability>|<word>)] (and|forcing it to)", all(provided((*draft).begun), onTarget, join)},
	{"as SELF <mauls> <it> ~ $", provided(func(d *draft) bool { return d.last.node != nil })},
	{"^ (SELF|it) does not (require|need) ~ and", all(onSelf, join)},
	{"and [it] can not be surprised", all(bySelf, nothing)},
	{"(SELF|it) <gear>", all(opening, onSelf, join)},
	{"^ SELF can not cast this spell and 1st level or higher spell on same turn", provided(func(d *draft) bool { return d.Takes == fifth.BonusAction && strings.Contains(d.name, "-Level") })},

	{"for first time on turn", all(provided((*draft).afterTrigger), sets("uses: {per_turn: 1}"), join)},
	{"[and] [flammable] objects ... not being worn or carried [ignite|are ignited|catch fire] $", provided(func(d *draft) bool { return d.begun() })},
	{"{duration}", lasts},
	{"^ [these] temporary hp (last|remain) [for] (<n> (minutes|hours)|until ... rest) $", provided((*draft).begun)},
	{"^ (this effect|this reduction|this penalty|these effects|effect) (is cumulative|stacks) $|^ (bleeding|this|ongoing) damage is cumulative ...", amends("stacks: true")},
	{"for purpose of [overcoming] [damage] (resistance|resistance and immunity) [to nonmagical attacks and damage]", provided(func(d *draft) bool {
		return d.last.modifiers > 0 && d.last.node.modifiers[len(d.last.node.modifiers)-1].Has.Has(fifth.MagicWeapons)
	})},
	{"{span}", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Effect != nil }), lasts)},
	{"{tick} [due to ~]", repeats},
	{"[takes|suffers|plus] {dice} ongoing {kind} damage", all(byTarget, bears("grants: [{when: ends_turn, do: [{damage: $1 $2}]}]"))},
	{"[takes|suffers|plus] {dice} ongoing {kind} damage at start of each of its turns", all(byTarget, bears("grants: [{when: starts_turn, do: [{damage: $1 $2}]}]"))},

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
	{"(from|due to) <word> ~|to blood loss", all(provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Damage != nil }), nothing)},
	// What a creature can do it does, when it is worth doing.
	{"can [choose to]", all(bySelf, join)},
	{"<tail>", all(provided(func(d *draft) bool {
		n := d.last.node
		return n != nil && (n.On == fifth.Target && d.last.modifiers == 0 && (n.Damage != nil || n.Effect != nil && n.Effect.Conditions != 0 || n.Move.Way != fifth.Stays) || d.use.tokens[d.use.start] == "as")
	}), nothing)},
	{"<example>", all(provided(func(d *draft) bool { return d.use.start > 0 }), nothing)},
	{"(pinned|stuck|rooted) (to|in) (ground|place|floor) [by ~]", all(provided(func(d *draft) bool { return d.last.node != nil && slices.Contains(d.use.tokens, "restrained") }), nothing)},
	{"[and] [<it> and] (SELF|SELF and <target>) can communicate telepathically ~ [each other] [[over] any distance] ~ $", all(ongoing, nothing)},
	{"[and] [<same>|it] sheds (bright|dim) light (in|for|out to|to) <n> ft [radius] [and dim light [for|in] [extra|another] <n> ft]", all(moot, nothing)},
	{"[and] ([any|all] [unattended] [flammable] objects|[any|all] [open|nonmagical|unprotected|exposed] flames) [in [that] area] (ignite|are (ignited|extinguished)|catch fire) $", provided((*draft).begun)},
	{"(ignites|igniting|extinguishes|extinguishing) [any|all] [unattended|open|exposed|nonmagical] (flammable objects|flames) [in [that] area|within <n> ft of (it|that point)] $", nothing},
	{"[and] (ages|is aged) (<dice>|<n>) [x|×|plus] [<n>] years", all(byTarget, moot, func(d *draft, _ *captures) {
		d.made = d.last
		if d.at.If != nil && d.at.then == nil && d.branch.node == d.at { // nothing else hangs on its proviso
			d.branch.parent.remove(d.at)
			d.at = d.branch.parent
		}
	})},
	{"and [it] can not be flanked|as normal|as well|no action required|in any order", nothing},
	{"(using|with) any (movement mode|form of movement) [it wishes]|or [half] its <word> speed [if in water]", provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Move.Speeds > 0 })},
	{"(as|from) (it|its|SELF|<target>|<whose>|<word>|<type>|1 of) [<flavour>]", all(provided(func(d *draft) bool {
		rest := d.use.tokens[d.use.end:]
		return d.last.node != nil && !d.use.saysWhen() && (len(rest) == 0 || rest[0] == "half" || rest[0] == "negate")
	}), nothing)},
}

// pickedWords say no more of a target than that it is one.
var pickedWords = newWordSet("affected chosen targeted")

var hitting = provided(func(d *draft) bool { return d.base.Attack != fifth.NoAttack })

func join(d *draft, _ *captures) { d.joining = true }

// meanwhile has the sentence add to the effect last spoken of.
func meanwhile(d *draft, got *captures) {
	if d.lasting == nil && d.Lasts != (fifth.Duration{}) && ConditionsIn(got[1]) == 0 { // it has said only how long
		if d.subject, d.label = fifth.Self, got[1]; d.picked || d.Reach+d.Range > 0 {
			d.subject = fifth.Target
		}
		d.effect()
	}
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
	if d.need(d.lasting != nil) && (d.at != d.save || named) {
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
		n.Effect.While = fifth.If("self by me " + first.Effect.Conditions.Without(fifth.Prone).First().String())
	}
}

// duration reads the meaning of one. Dice for more than rounds give their average.
func (d *draft) duration(text string) (lasts fifth.Duration) {
	if text == "its turn" && (d.subject == fifth.Self || d.When.Has(fifth.StartsTurn) || d.base.Attack == fifth.NoAttack && d.base != &d.root) {
		text = "this turn"
	} else if text == "its turn" {
		text = "until the end of its next turn"
	}
	count, unit, _ := strings.Cut(text, " ")
	if formula, err := dice.ParseFormula(count); err == nil && unit != "round" {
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
	case !d.need(last.parent != nil && last.node.Effect == nil && (last.node.Use != "" || last.node.Then != nil || last.node.On == fifth.Self)):
	case d.When != 0 && (d.at == &d.root || d.at != d.base):
		// A second ability with the same trigger, which its player may decline.
		follow := &plan{Ability: fifth.Ability{Takes: fifth.BonusAction, When: d.When, Of: d.Of, Aim: d.Aim, If: slices.Clone(d.If)}, late: true}
		follow.root.then, last.node.If = []*node{last.node}, slices.Concat(last.parent.If, last.node.If)
		last.parent.remove(last.node)
		d.root.remove(last.parent)
		d.plans = append(d.plans, follow)
	default:
		follow := fifth.Ability{Name: d.name + " (bonus action)", Takes: fifth.BonusAction, Do: []fifth.Step{last.node.Step}}
		if last.node.Use != "" {
			follow.As, follow.Do = []string{last.node.Use}, nil
		} else if last.node.On == fifth.Target {
			follow.Reach = d.longestReach()
		}
		last.node.Step = fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Grants: []fifth.Ability{follow}, Lasts: fifth.Duration{Until: fifth.ThisTurn}}}
	}
}

// namesADeed reports whether the sentence goes on to use one of SELF's own abilities, as nobody else could.
func (d *draft) namesADeed() bool {
	rest := d.use.tokens[d.use.end:]
	if len(rest) < 2 || rest[0] != "use" && rest[0] != "make" {
		return false
	}
	rest = rest[1:]
	if len(rest) > 1 && (rest[0] == "its" || rest[0] == "1") {
		rest = rest[1:]
	}
	length, _ := d.nameAt(rest)
	return length > 0
}

// saysWhen reports whether a clause speaks of somebody's turn, and so is more than flavour.
func (u *use) saysWhen() bool {
	return words.ContainsAny(strings.Join(u.words(), " "), "its turn", "next turn", "SELF turn", "target turn", "creature turn", "this turn")
}

// names starts an effect with only a word for it, whose meaning a later sentence owes.
func names(d *draft, got *captures) {
	newEffect(d, got)
	d.owed, d.lasting = true, d.open
}

// lastsFor says how long the effect last spoken of does, or else all that is still to be described.
func lastsFor(d *draft, got *captures) {
	if d.lasting == nil {
		d.lasting = d.findZone()
	}
	switch span := got[1]; {
	case span == "":
	case d.lasting != nil:
		d.lasting.Effect.Lasts = d.duration(span)
	case d.need(!d.begun()):
		d.Lasts = d.duration(span)
	}
}

// labels is names, with the word.
func labels(d *draft, got *captures) {
	// A word that opens an entry and is never used again is only flavour.
	d.need(d.begun() || namedStates[got[1]] != nil || strings.Count(d.whole, strings.TrimSuffix(got[1], "ed")) > 1)
	names(d, got)
	d.label, d.open.label = got[1], got[1]
}
