package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// triggerClauses say what sets an ability off.
var triggerClauses = []clause{
	{"[any|each] {who} that [(touches|grapples) [SELF|it] or [that]] (hits|strikes) (SELF|it) with {blow} {nearness}", when("struck", "$1 and $2 and $3", onTarget)},
	{"<when> {who} [(touches|grapples) [SELF|it] or] (hits|strikes) (SELF|it) with {blow} {nearness}", when("struck", "$1 and $2 and $3", onTarget)},
	{"^ first time (each|on|in) turn [that] {who} hits (SELF|it) with {blow} {nearness}", when("struck", "$1 and $2 and $3", all(onTarget, sets("uses: {per_turn: 1}")))},
	{"<when> {who} that [(touches|grapples) (SELF|it) or] hits (SELF|it) with {blow} {nearness}", when("struck", "$1 and $2 and $3", onTarget)},
	{"<when> [<me>] would be (hit|struck) (by|with) {blow}|<when> {blow} would hit <me>", when("hit", "$1$2", onSelf)},
	{"<when> {who} would be (hit|struck) (by|with) {blow}", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and ally", 2: "hit", 5: got[2]}) }},
	{"<when> <me> makes successful opportunity attack", when("strikes", "opportunity", onTarget)},
	{"<when> [<me> (is|falls)] (reduced|drops) to {n} hp or fewer|<when> <me> drops to {n} hp or fewer", when("damaged", "self and hp up to $1$2 and not down", all(onSelf, sets("uses: {per_day: 1}")))},
	{"<when> <me> takes ({harm} or more|at least {harm}|{n} or more [points of] damage) (in|on|during) (single|1) turn", when("damaged", "self and took this turn $1$2$3", all(onSelf, sets("uses: {per_turn: 1}")))},
	{"<when> <me> takes damage from (attack or spell|spell or attack)", when("damaged", "attack or spell", onSelf)},
	{"<when> <me> takes damage from {blow} [(from|by|made by) {who}]", when("damaged", "attack and $1 and $2", onSelf)},
	{"<when> <me> starts its turn with {n} hp or fewer", when("starts_turn", "self and hp up to $1", onSelf)},
	{"<when> <me> ends its turn [[while] {plight}]", when("ends_turn", "self and $1", onSelf)},
	{"<when> {who} takes {kinds} [damage]", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "damaged", 5: got[2]}) }},
	{"<when> {who} fails save", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "fails_save"}) }},
	{"<when> {who} misses with {blow}", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "misses", 5: got[2]}) }},
	{"<when> <it> {doings}", befalls},
	{"<when> SELF hits <sufferer> [with {blow}] [weapon|attack|it] deals extra {damage} [of weapon's type] [to <it>]", func(d *draft, got *captures) { quarry(d, &captures{1: got[2], 2: got[1]}) }},
	{"takes extra {damage} <when> (SELF hits it [with {blow}]|[it is] hit by (SELF's {blow}|{blow} (of|from|made by) SELF))", func(d *draft, got *captures) { quarry(d, &captures{1: got[1], 2: got.fill("$2$3$4")}) }},
	{"<when> {who} misses (SELF|it) with {blow} {nearness}", when("missed", "$1 and $2 and $3", onTarget)},
	{"<when> {blow} (misses SELF|[made] (on|against) SELF misses)", when("missed", "$1", onSelf)},
	{"<when> [<me> is] hit or missed (by|with) {blow}", when("struck|missed", "$1", onSelf)},
	{"<when> <me> takes at least {harm}", func(d *draft, got *captures) {
		least, kind, _ := strings.Cut(got[1], " ")
		d.need(!strings.Contains(least, "d"))
		when("damaged", kind+" and not damage up to "+strconv.Itoa(Number(least)-1), onSelf)(d, got)
	}},
	{"<when> [<me> is] (hit|struck) in combat", when("struck", "", onSelf)},
	{"<when> <me> fails attack roll", when("misses", "", onSelf)},
	{"^ each {who} when <me> takes damage", all(when("damaged", "", onTarget), crowd)},
	{"^ if <me> starts its turn {plight} its movement does not provoke opportunity attacks $", all(when("starts_turn", "self and $1", onSelf), bears("has: elusive, lasts: this turn"))},
	{"^ first time <me> hits [{who}] with {blow} (on|in|each|during) [each of] [its] turn", when("strikes", "$1 and $2", all(onSelf, sets("uses: {per_turn: 1}")))},
	{"<when> <me> hits with {blow} against {who}", when("strikes", "$1 and $2", onSelf)},
	{"^ [in addition] {who} (that grapples|grappling) SELF takes {damage} at start of [each of] SELF's turns $", all(when("starts_turn", "", onTarget), with("$1 and holding me", crowd), does("damage: $2"))},
	{"^ [in addition] creature (grappled by or grappling|grappling or grappled by|that grapples or is grappled by) SELF takes {damage} at start of [each of] SELF's turns $",
		all(when("starts_turn", "", onTarget), with("holding me", crowd), hurts, when("starts_turn", "", onTarget), with("within 5 and by me grappled", crowd), hurts)},
	{"^ <me> takes {harm} (if|when) it ends its turn in running water $", all(when("ends_turn", "self and in water", onSelf), hurts)},
	{"(changes|turns) [that] miss (to|into) hit", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Misses) }), does("alter: succeed"))},
	{"<when> {blow} hits SELF", when("struck", "$1", onSelf)},
	{"<when> [<me> is [wielding its shield and is]] (hit|struck) (by|with) {blow} [(from|by|made by) {who}] {nearness} [while (holding|wielding) weapon]", when("struck", "$1 and $2 and $3", onSelf)},
	{"<when> [<me> is] missed (by|with) {blow} [(from|by|made by) {who}]", when("missed", "$1 and $2", onSelf)},
	{"<when> [<me> is] ((targeted by|target of) {blow}|attacked [by {who}])", when("attacked", "$1 and $2", onSelf)},
	{"<when> {who} (attacks (SELF|it)|targets (SELF|it) with {blow}|makes {blow} against (SELF|it)) {nearness}", when("attacked", "$1 and $2$3 and $4", onSelf)},
	{"<when> {who} (damages (SELF|it)|deals damage to SELF)", when("damaged", "$1", onSelf)},
	{"<when> {who} (damages (SELF|it)|deals damage to SELF) with {blow}", when("damaged", "attack and $1 and $2", onSelf)},
	{"<when> <me> is damaged", when("damaged", "", onSelf)},
	{"<when> <me> (takes|is dealt|suffers) ([{kinds}] damage|{kinds}) [from {who}]", when("damaged", "$1$2 and $3", onSelf)},
	{"<when> <me> takes [{kinds}] damage from source [that] it can see", when("damaged", "$1 and seen", onSelf)},
	{"(<when> {who}|^ {who} that) deals {kinds} damage to (SELF|it) [while] within {n} ft [of (it|SELF)]", when("damaged", "$1$2 and $3 and within $4", onTarget)},
	{"^ if <me> is prone at start of its turn it can stand [up] without (costing|spending|using) [any] movement $", all(when("starts_turn", "self and prone", onSelf), does("end: [prone]"))},
	{"<when> <me> takes {kinds} damage or is (doused|splashed) with [at least] [<n>] gallon of water", when("damaged", "$1", onSelf)},
	{"<when> <me> (takes|suffers|is dealt) ({harm} or more|{n} or more damage) (from|in|by) single (attack|hit|blow) [and survives]", func(d *draft, got *captures) {
		when("damaged", "attack and not damage up to "+strconv.Itoa(Number(got[1]+got[2])-1), onSelf)(d, got)
	}},
	{"<when> <me> takes damage other than {kinds} damage", when("damaged", "not $1", onSelf)},
	{"<when> [<me> is] subjected to {kinds} [damage]", when("exposed", "$1", onSelf)},
	{"<when> (<me> (dies|is (killed|slain|destroyed)|is reduced to 0 hp|drops to 0 hp)|reduced to 0 hp|slain|destroyed)", when("dies", "", onSelf)},
	{"<when> <me> (reduces|drops) {who} to 0 hp [with {blow}] [on its turn]", when("kills", "$1 and $2", onSelf)},
	{"<when> <me> kills {who} [with {blow}]", when("kills", "$1 and $2", onSelf)},
	{"<when> <me> (hits|damages) [{who}] with {blow}", when("strikes", "$1 and $2", onSelf)},
	{"<when> <me> makes {blow} [with its {choices}] [with {edge of} [on attack roll]] and hits", func(d *draft, got *captures) {
		if got[2] != "" {
			got[1] += " and against " + got[2]
		}
		when("strikes", "$1 and $3", onTarget)(d, got)
	}},
	{"^ {who} (hit|struck) by [1 of] SELF's attacks", all(provided(func(d *draft) bool { return d.section == Traits }), when("strikes", "$1", onTarget))},
	{"<when> <me> is reduced to 0 hp and does not survive [with its <ability>]", when("dies", "", onSelf)},
	{"<when> (creature|attacker) makes attack against SELF or (1 of its|1) allies within {n} ft [of it]", guards("attacked")},
	{"<when> SELF or (1 of its|1) allies within {n} ft [of it] is hit by attack", guards("hit")},
	{"(grants|gives) target [of attack] {signed} bonus to its ac until start of (its|SELF's) next turn", all(provided(func(d *draft) bool { return d.Of == fifth.Allies }), onTarget, bears("ac: $1, lasts: until the start of my next turn"))},
	{"^ attack (deals|causes|does) no damage", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Hit) }), func(d *draft, _ *captures) {
		if d.subject = fifth.Self; d.Of != fifth.Usual {
			d.subject = fifth.Target
		}
	}, bears("damage_taken: none, lasts: this turn, ends: struck"))},
	{"halves damage [that it takes] (from|of) {blow} that hits it", all(bySelf, when("hit", "$1", onSelf), bears("damage_taken: half, lasts: this turn, ends: struck"))},
	{"reduces damage it takes from {blow} to 0", all(bySelf, when("hit", "$1", onSelf), bears("damage_taken: none, lasts: this turn, ends: struck"))},
	{"^ next time (it|SELF) hits [{who}] with {blow}", all(onSelf, nextHit)},
	{"<when> <me> scores critical hit [(against|on) {who}] [with {blow}]", when("strikes", "critical and $1 and $2", onSelf)},
	{"<when> <me> fails save [{against}]", when("fails_save", "$1", onSelf)},
	{"^ SELF ~ when it dies", when("dies", "", onSelf)},
	{"^ after scoring critical hit", when("strikes", "critical", onSelf)},
	{"^ after scoring critical hit on its turn", when("strikes", "critical and self and on its turn", onSelf)},
	{"<when> <me> starts its turn [[while] {plight}]", when("starts_turn", "self and $1", onSelf)},
	{"<when> [<me>] [[is] flying and] (moves|flies|swims|charges|dives|runs|leaps|jumps|burrows) (at least {n} ft|{n} ft plus) [in line] (toward|to) {who} and hits [it|that target|that creature|target] with {blow} [(on|in|during) (same|that) turn]",
		when("strikes", "$3 and $4 and self and moved $1$2", all(onTarget, sets("uses: {per_turn: 1}")))},

	{"<when> <me> hits [{who}] with {blow} after moving at least {n} ft", when("strikes", "$1 and $2 and self and moved $3", all(onTarget, sets("uses: {per_turn: 1}")))},
	{"<when> {who} (dies|is reduced to 0 hp) within {n} ft of (SELF|it)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "dies", 3: got[2]}) }},
	{"<when> {who} (dies|is reduced to 0 hp)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "dies"}) }},
	{"<when> {who} (casts|tries to cast|attempts to cast) spell", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "casts"}) }},
	{"<when> spell is cast within {n} ft of (SELF|it)", func(d *draft, got *captures) { near(d, &captures{2: "casts", 3: got[1]}) }},
	{"(spell|it) (fails|is (wasted|lost|countered)) [and has no effect]|loses spell", all(provided(func(d *draft) bool { return d.When.Has(fifth.Casts) && d.at == d.save }), does("cancel: true"))},
	{"<when> {who} casts spell [while] within {n} ft of (SELF|it)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "casts", 3: got[2]}) }},
	{"<when> spell of {level} level or lower is cast within {n} ft of (SELF|it)", func(d *draft, got *captures) { near(d, &captures{1: "level up to " + got[1], 2: "casts", 3: got[2]}) }},
	{"<when> <me> (misses|misses {who}) with {blow}", when("misses", "$1 and $2", onSelf)},
	{"<when> {who} attacks (SELF|it) and misses", when("missed", "$1", onTarget)},
	{"<when> <me> (deals damage to|damages) {who} with {blow}", when("strikes", "$1 and $2", onSelf)},
	{"[attempts to] (interrupting|interrupts|counters|countering) spell [with successful ability check]", provided(func(d *draft) bool { return d.When.Has(fifth.Casts) })},
	{"^ this [reaction] works like counterspell [spell] [except it only (works on|affects) spells of {level} level or lower] $", counters},
	{"^ this [reaction] works like counterspell [spell] [with {signed} spellcasting ability check] except <me> must [always] make [spellcasting] ability check (no matter|regardless of) [level of] spell [level] $", func(d *draft, got *captures) {
		d.need(d.When.Has(fifth.Casts) && !d.begun())
		if n := d.add(fifth.Step{Dispel: true}); got[1] != "" {
			n.ToHit = new(Number(got[1]))
		}
	}},
	{"^ its ability check for this is {signed} $", func(d *draft, got *captures) {
		if n := d.root.find(func(n *node) bool { return n.Dispel }); d.need(n != nil) {
			n.ToHit = new(Number(got[1]))
		}
	}},
	{"^ if (both|2 [plus]) [of [its|these|SELF's]] [{choices}] [attacks] (hit|damage|strike) [[same|1|single] {who}] [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[1], got[2]) }},
	{"^ ([if] {who} [that] [is]) (hit|struck) by ((both|2) [of SELF's] [{ability}] attacks|this attack twice) [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[2], got[1]) }},
	{"^ if (SELF|it) (hits|succeeds) [[same|1|single] {who}] with (both|2 [plus]) [of its] [{choices}] [attacks] [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[2], got[1]) }},
	{"<when> (<me> (is reduced to|drops to|falls to|drops|falls) (fewer than|below) half [of] its [maximum] hp [maximum]|[<me> is] first bloodied|<me> (is reduced|drops) to <halved>|[<me> is] reduced (below|to fewer than) half [of] [its] hp [maximum]|<me> [first] becomes bloodied)", when("damaged", "self and bloodied and not down", all(onSelf, sets("uses: {per_day: 1}")))},
	{"<when> <me> (moves|flies) (at least {n} ft|{n} ft plus) [on its turn|in turn]", when("moves", "self and moved $1$2", all(onSelf, sets("uses: {per_turn: 1}")))},
	{"^ if [SELF is] targeted by dispel magic [spell] <me> must succeed on constitution save against caster's spell save dc", all(when("targeted", "against dispel magic", onSelf), func(d *draft, _ *captures) {
		d.save = d.add(fifth.Step{On: fifth.Self, Save: fifth.SetOf(fifth.Constitution)})
		d.at, d.scoped = d.save, true
	})},
	{"^ <when> (it|<sufferer>|<target>) (wakes [up]|awakens)|^ when (this effect|effect|<affliction>|[this] grapple) ends", all(ongoing, func(d *draft, _ *captures) {
		d.grant(d.lasting, fifth.Ability{When: fifth.SetOf(fifth.Expires)})
		d.subject, d.joining = d.lasting.On, true
	})},
	{"<when> <me> (suffers|takes [damage from]|is hit by) critical hit", when("struck", "critical", onSelf)},
	{"<when> {who} (scores critical hit (against|on)|critically hits) (SELF|it)", when("struck", "$1 and critical", onTarget)},
	{"<when> <me> is targeted by spell", when("targeted", "spell", onSelf)},
	{"<when> (creature|attacker) [[that] SELF can see] (attacks|makes attack against|targets) {who}", func(d *draft, got *captures) {
		near(d, &captures{1: got[1] + " and ally", 2: "attacked"})
	}},
	{"<when> {who} is (attacked|(targeted by|target of) {blow} [<me> can see]|attack's target)", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and ally", 2: "attacked", 5: got[2]}) }},
	{"<when> {who} (regains hp [through any means other than resting]|is healed)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "healed"}) }},
	{"<when> {who} (takes damage|is damaged)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "damaged"}) }},
	{"((grants|gives) {signed} bonus|adds {n}) to (its|<whose>|ally's) ac [against (that|this) attack]", all(provided(func(d *draft) bool { return d.Of == fifth.Friends }), onTarget, parries)},
	{"(adds {n} to its ac|gains {signed} [bonus] to [its] ac|(increases its ac|ac increases) by {n}) against (that|triggering|this) attack [(possibly|potentially) causing it to miss]", all(provided(func(d *draft) bool {
		return d.When&fifth.SetOf(fifth.Struck, fifth.Attacked, fifth.Hit) != 0 && d.Of == fifth.Usual
	}), sets("when: hit"), onSelf, bears("ac: +$1$2$3, lasts: an instant"))},
	{"[can] rolls {dice} and {shift} (it|number rolled|result) (to|from) [result of] [that] (roll|attack roll|save) [possibly turning ...]", all(provided(func(d *draft) bool {
		return d.When == fifth.SetOf(fifth.FailsSave) || d.When == fifth.SetOf(fifth.Misses)
	}), does("alter: $2$1"))},
	{"^ <me> [only] (dies|[body] is destroyed) [only] if it starts its turn (with|at) 0 hp and does not (regenerate|regain hp from this trait)", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.StartsTurn) }), sets("always: [{has: undying}]"), func(d *draft, _ *captures) {
		death := &plan{Ability: fifth.Ability{When: d.When}}
		death.root.then = []*node{{Step: fifth.Step{If: fifth.If("self down"), On: fifth.Self, Fate: fifth.Killed}}}
		death.late, d.plans = true, append(d.plans, death)
	})},
	{"<when> [another] {who} is hit by attack", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and ally", 2: "hit"}) }},
	{"(turning|turns) hit into miss|(causing|causes) attack to miss", all(provided(func(d *draft) bool { return d.When&fifth.SetOf(fifth.Hit, fifth.Struck) != 0 && !d.begun() }), sets("when: hit"), does("alter: fail"))},
	{"[to] deflects attack", provided(func(d *draft) bool { return d.When.Has(fifth.Hit) && d.use.end < len(d.use.tokens) })},
	{"^ response", provided(func(d *draft) bool { return d.When != 0 })},
	{"^ (when|if) it does [so] ...", provided(func(d *draft) bool {
		rest := slices.DeleteFunc(slices.Clone(d.use.tokens), func(token string) bool { return token == "turn" || token == "if" || token == "use" })
		return d.When.Has(fifth.FailsSave) && d.begun() && isScenery(rest[1:]) && d.use.end == len(d.use.tokens) && !d.use.saysWhen()
	})},

	{"(adds {n} to its ac|[gains] {signed} [bonus] to [its] ac|(raises|increases) its ac by {n}) against {blow} that would hit it [if it can see attacker and [is] wielding ~ [melee weapon]]", all(when("hit", "$4", onSelf), parries)},
	{"^ if [<word>] <me> is wielding ~ [<ability>] and can see its attacker <me> adds {n} to its ac against {blow} that would hit it", all(when("hit", "$2 and seen", onSelf), bears("ac: +$1, lasts: an instant"))},
	{"^ [to do so] <me> must [be able to] see (attacker|<target>) [and [must] ([be] (wielding|holding) ~ [(melee|ranged) weapon]|have [at least] [1] ~ (hand|free) ~)] [and be within {n} ft of it]", func(d *draft, got *captures) {
		if !d.If.Ask(fifth.IsSeen) {
			d.If = append(d.If, fifth.If("seen")...)
		}
		if d.need(d.When != 0) && got[1] != "" {
			d.If = append(d.If, fifth.If("within "+got[1])...)
		}
	}},
	{"^ [to do so] <me> must see attacker and [can] not be {conditions of} $", func(d *draft, got *captures) {
		d.If = append(d.If, d.must("target and seen and self and not "+got[1])...)
		d.need(d.When != 0)
	}},
	{"^ if rock or similar object is hurled at SELF <me> can with successful {save} catch missile and take no bludgeoning damage from it $",
		all(when("hit", "ranged and against rock", onSelf), saves, success, bears("immune: bludgeoning, lasts: an instant"))},
	{"(stops|loses|wastes) [its] attack|attack (fails|is wasted)", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Attacked) && d.at == d.save }), does("cancel: true"))},
	{"^ [to do so] SELF must be wielding ~ [(melee|ranged) weapon]", provided(func(d *draft) bool { return d.When != 0 })},
	{"^ if <me> takes {kinds} [damage] [or damage from holy water] (([this|its] (trait|regeneration|ability)|this) does not (function|work) (at start of|on|until end of) (its|SELF's) next turn|it does not)", func(d *draft, got *captures) {
		d.need(d.When == fifth.SetOf(fifth.StartsTurn))
		d.If = append(d.If, d.must("self and not took "+strings.ReplaceAll(got[1], "|", " or took "))...)
	}},
	{"^ for {span} SELF can ~ whenever {who} makes attack roll or save", all(onSelf, func(d *draft, got *captures) {
		d.aim(got[2], 0)
		d.Affects, d.Only, d.picked = fifth.Allies, nil, false
	}, zone, lingers, travels)},
	{"<target> can add {dice} to its roll provided it can hear and understand SELF", amends("attacks: +$1, saves: +$1, if: self not deafened")},
}

// when is the action of a trigger: an event, the tests of it, and what else follows.
func when(event, tests string, then action) action {
	return func(d *draft, got *captures) {
		if d.describesItself() {
			d.subject = fifth.Self
			d.outer, d.plan = d.plan, d.grant(d.effect(), fifth.Ability{})
			d.lasts, d.save, d.harm, d.made = fifth.Duration{}, nil, nil, outcome{}
		} else if d.begun() && (d.save == nil || d.save.then != nil) && d.need(d.section == Traits && !d.lost) {
			var since fifth.Tests
			if strings.Contains(d.whole, "after doing so") { // it starts with what came before
				since = d.If
				d.need(since.Ask(fifth.IsBloodied))
			}
			d.newPlan()
			d.If = slices.Clone(since)
		}
		d.need(d.When == 0 && d.Takes != fifth.LegendaryAction)
		d.fill(`{"when": ["$1"]}`, &captures{1: event}, &d.Ability)
		d.If = append(d.If, d.must(got.fill(tests))...)
		d.joining, d.triggerEnd = true, d.use.end
		if d.need(!d.void); d.section == Actions && d.outer == nil {
			d.Takes = fifth.Reaction // under the wrong heading
		}
		then(d, got)
	}
}

// describesItself reports whether the sentence has said that it is about something that lasts on SELF.
func (d *draft) describesItself() bool {
	return d.outer == nil && (d.meanwhile && d.open != nil && d.open.On == fifth.Self || d.lasts != fifth.Duration{} && !d.picked && (d.section != Traits || d.When != 0 || d.Takes != fifth.Unsaid))
}

// befalls has the rest of the sentence follow what the bearer of an effect does.
func befalls(d *draft, got *captures) {
	var trigger fifth.Ability
	if d.subject = fifth.Target; d.lasts != (fifth.Duration{}) {
		d.effect()
	}
	if d.need(d.lasting != nil && d.lasting.On == fifth.Target && !d.lasting.zone && (d.meanwhile || d.open == d.lasting || d.use.start == 0)) && d.fill(`{"when": ["$1"]}`, got, &trigger) {
		d.need(d.use.start > 0 || d.use.tokens[0] != "if" && d.use.tokens[0] != "after")
		d.grant(d.lasting, trigger)
		d.lasts, d.made, d.joining, d.owed = fifth.Duration{}, outcome{}, true, false
	}
}

// quarry has SELF's hits do more to the bearer of an effect.
func quarry(d *draft, got *captures) {
	more := fifth.Ability{When: fifth.SetOf(fifth.Struck), If: d.must("target and the maker and " + got[2]), Do: []fifth.Step{{On: fifth.Self}}}
	if d.subject = fifth.Target; d.need(more.Do[0].Damage.UnmarshalText([]byte(got[1])) == nil && (d.lasting != nil || d.aimed() && cmp.Or(d.Lasts, d.lasts) != fifth.Duration{})) {
		if d.owed {
			d.open = d.lasting
		}
		d.extend(d.effect(), &fifth.Effect{Grants: []fifth.Ability{more}})
		d.owed, d.Affects = false, cmp.Or(d.Affects, fifth.Enemies)
	}
}

// near is the trigger of what another creature does: who, the event, how near, and further tests.
func near(d *draft, got *captures) {
	side, feet, tests := fifth.Others, Number(got[3]), ""
	for _, item := range items(got.fill("$1 and $4")) {
		switch kind, figure, _ := strings.Cut(item, " "); kind {
		case "enemy":
			side = fifth.Enemies
		case "ally":
			side = fifth.Friends
		case "within":
			feet = Number(figure)
		default:
			tests += item + " and "
		}
	}
	if feet == 0 && strings.Contains(tests, "seen") {
		feet = fifth.MaxFeet
	}
	if when(got[2], tests+got[5], onTarget)(d, got); d.need(feet > 0) && d.Takes == fifth.Reaction && side == fifth.Others && got[2] != "dies" && got[2] != "damaged" {
		side = fifth.Enemies
	}
	d.Of, d.Range = side, feet
}

// secondHit has the first hit of a turn leave a mark, and the rest of the entry follow a hit on one so marked.
func secondHit(d *draft, weapon, who string) {
	name := "Hit once"
	d.need(d.use.end < len(d.use.tokens))
	if d.base.Attack != fifth.NoAttack {
		ownWeapon(d, &captures{1: weapon})
		name, d.subject, d.scoped = name+" by "+words.Before(d.name, " ("), fifth.Target, true
		d.at = d.add(fifth.Step{If: d.must(who + " and self and on its turn")})
	} else {
		if d.need(d.section == Traits && (weapon != "" || IsMultiattack(Entry{Name: d.name}))); weapon != "" {
			who += " and against " + weapon
		} else {
			d.need(!slices.ContainsFunc(d.Multiattack, func(r fifth.Routine) bool { return len(r) > 3 }))
		}
		when("strikes", "$1 and self and on its turn", onTarget)(d, &captures{1: who})
	}
	mark := fifth.Step{Effect: &fifth.Effect{Name: name, Lasts: fifth.Duration{Until: fifth.ThisTurn}}}
	d.base = d.add(fifth.Step{If: d.must("under my " + name), End: []string{name}})
	d.base.otherwise, d.at, d.made = &node{then: []*node{{Step: mark, mark: true}}}, d.base, outcome{}
}

func parries(d *draft, got *captures) {
	if slices.Contains(d.use.words(), "see") {
		d.If = append(d.If, fifth.If("seen")...)
	}
	raises(d, &captures{1: strconv.Itoa(Number(got.fill("$1$2$3")))})
}

var raises = bears("ac: +$1, lasts: an instant")

// counters ends the spell that set the ability off, as Counterspell does from its least slot.
func counters(d *draft, got *captures) {
	if d.need(d.When.Has(fifth.Casts) && !d.begun() && (Number(got[1]) > 0 || d.Spellcasting.DC > 0)); got[1] != "" {
		d.If = append(d.If, d.must("level up to "+got[1])...)
	}
	d.add(fifth.Step{Dispel: true, AsIfSlot: max(3, Number(got[1]))})
}

// guards is the trigger of what befalls SELF or a friend.
func guards(event string) action {
	return func(d *draft, got *captures) {
		when(event, "", onSelf)(d, got)
		d.Of, d.Range = fifth.Allies, Number(got[1])
	}
}

// nextHit has the rest of the entry follow one hit that is still to come.
func nextHit(d *draft, got *captures) {
	d.need(!d.begun() && d.When == 0 && (d.section != Traits || d.Takes != fifth.Unsaid))
	charge := d.effect()
	d.subject, charge.staged = fifth.Target, true
	p := d.grant(charge, fifth.Ability{When: fifth.SetOf(fifth.Strikes), If: d.must(got.fill("$1 and $2"))})
	p.spent = true
	d.base, d.lasting, d.made, d.joining = &p.root, nil, outcome{}, true
}
