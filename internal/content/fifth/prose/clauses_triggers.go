package prose

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// triggerClauses say what sets an ability off.
var triggerClauses = []clause{
	{"^ [in addition] [any|each] {who} that [(touches|grapples) (SELF|it) or [that]] hits (SELF|it) with {blow} [while] within 5 ft [of (it|SELF)]", when("struck", "$1 and $2 and close", onTarget)},
	{"^ [in addition] [any|each] {who} that [(touches|grapples) (SELF|it) or [that]] hits (SELF|it) with {blow} while within {n} ft [of (it|SELF)]", when("struck", "$1 and $2 and within $3", onTarget)},
	{"^ [in addition] [any|each] {who} that [(touches|grapples) (SELF|it) or [that]|touches or] (hits|strikes) (SELF|it) with {blow}", when("struck", "$1 and $2", onTarget)},
	{"<when> {who} [touches (SELF|it) or] hits (SELF|it) with {blow}", when("struck", "$1 and $2", onTarget)},
	{"<when> {who} [touches (SELF|it) or] hits (SELF|it) with {blow} while within 5 ft [of it]", when("struck", "$1 and $2 and close", onTarget)},
	{"<when> {who} misses (SELF|it) with {blow}", when("missed", "$1 and $2", onTarget)},
	{"<when> {blow} misses SELF", when("missed", "$1", onSelf)},
	{"<when> [<me> is] hit or missed (by|with) {blow}", when("struck|missed", "$1", onSelf)},
	{"<when> <me> takes at least {harm}", func(d *draft, got *captures) {
		least, kind, _ := strings.Cut(got[1], " ")
		d.need(!strings.Contains(least, "d"))
		when("damaged", kind+" and not damage up to "+strconv.Itoa(Number(least)-1), onSelf)(d, got)
	}},
	{"[any|each] {who} that {entering} (grappled by (SELF|it)|in (SELF's|its) space|in same space as SELF)", func(d *draft, got *captures) {
		if slices.Contains(d.use.tokens[d.use.start:d.use.end], "grappled") {
			near(d, &captures{1: got[1] + " and by me grappled", 2: got[2], 3: strconv.Itoa(d.longestReach())})
		} else {
			near(d, &captures{1: got[1] + " and enemy", 2: got[2], 3: "5"})
		}
	}},
	{"<when> [<me> is] (hit|struck) in combat", when("struck", "", onSelf)},
	{"<when> <me> fails attack roll", when("misses", "", onSelf)},
	{"^ each {who} when <me> takes damage", all(when("damaged", "", onTarget), crowd)},
	{"^ if <me> starts its turn {plight} its movement does not provoke opportunity attacks $", all(when("starts_turn", "self and $1", onSelf), bears("has: elusive, lasts: this turn"))},
	{"^ first time <me> hits [{who}] with {blow} (on|in|each|during) [each of] [its] turn", when("strikes", "$1 and $2", all(onSelf, sets("uses: {per_turn: 1}")))},
	{"<when> <me> hits with {blow} against {who}", when("strikes", "$1 and $2", onSelf)},
	{"^ [any|each] {who} that enters (SELF's|its) space [for first time on turn] or {entering} there", func(d *draft, got *captures) {
		near(d, &captures{1: got[1] + " and enemy", 2: got[2], 3: "5"})
	}},
	{"^ first time {who} enters [that|this] (area|aura) on (its turn|turn) or [when it] starts its turn (in (area|aura)|there)", all(func(d *draft, got *captures) {
		aura(d, &captures{1: got[1], 2: "starts_turn|moves"})
	}, sets("uses: {per_turn: 1}"))},
	{"<when> {who} enters [that|this] (area|aura) [area] for first time on turn or starts its turn there", all(func(d *draft, got *captures) {
		aura(d, &captures{1: got[1], 2: "starts_turn|moves"})
	}, sets("uses: {per_turn: 1}"))},
	{"^ {who} (that grapples|grappling) SELF takes {damage} at start of [each of] SELF's turns $", all(when("starts_turn", "", onTarget), func(d *draft, got *captures) {
		d.aim(got[1]+" and holding me", 0)
	}, does("damage: $2"))},
	{"<when> {blow} hits SELF", when("struck", "$1", onSelf)},
	{"<when> [<me> is] (hit|struck) (by|with) {blow} [(from|by|made by) {who}] [while (holding|wielding) weapon]", when("struck", "$1 and $2", onSelf)},
	{"<when> [<me> is] missed (by|with) {blow} [(from|by|made by) {who}]", when("missed", "$1 and $2", onSelf)},
	{"<when> [<me> is] (targeted by {blow}|attacked [by {who}])", when("attacked", "$1 and $2", onSelf)},
	{"<when> {who} (attacks (SELF|it)|targets (SELF|it) with {blow}|makes {blow} against (SELF|it))", when("attacked", "$1 and $2$3", onSelf)},
	{"<when> {who} (damages (SELF|it)|deals damage to SELF) [with {blow}]", when("damaged", "$1 and $2", onSelf)},
	{"<when> <me> (takes|is dealt|suffers) ([{kinds}] damage|{kinds}) [from {who}]", when("damaged", "$1$2 and $3", onSelf)},
	{"<when> <me> takes [{kinds}] damage from source [that] it can see", when("damaged", "$1 and seen", onSelf)},
	{"(<when> {who}|^ {who} that) deals {kinds} damage to (SELF|it) [while] within {n} ft [of (it|SELF)]", when("damaged", "$1$2 and $3 and within $4", onTarget)},
	{"^ if <me> is prone at start of its turn it can stand [up] without (costing|spending|using) [any] movement $", all(when("starts_turn", "self and prone", onSelf), does("end: [prone]"))},
	{"<when> <me> takes {kinds} damage or is (doused|splashed) with [at least] [<n>] gallon of water", when("damaged", "$1", onSelf)},
	{"<when> <me> (takes|suffers|is dealt) ({harm} or more|{n} or more damage) (from|in|by) single (attack|hit|blow) [and survives]", func(d *draft, got *captures) {
		when("damaged", "attack and not damage up to "+strconv.Itoa(Number(got[1]+got[2])-1), onSelf)(d, got)
	}},
	{"<when> <me> takes damage other than {kinds} damage", when("damaged", "not $1", onSelf)},
	{"<when> <me> is subjected to {kinds} [damage]", when("exposed", "$1", onSelf)},
	{"<when> (<me> (dies|is (killed|slain|destroyed)|is reduced to 0 hp|drops to 0 hp)|reduced to 0 hp|slain|destroyed)", when("dies", "", onSelf)},
	{"<when> <me> (reduces|drops) {who} to 0 hp [with {blow}] [on its turn]", when("kills", "$1 and $2", onSelf)},
	{"<when> <me> kills {who} [with {blow}]", when("kills", "$1 and $2", onSelf)},
	{"<when> <me> (hits|damages) [{who}] with {blow}", when("strikes", "$1 and $2", onSelf)},
	{"<when> <me> makes {blow} [with its {choices}] and hits", func(d *draft, got *captures) {
		if got[2] != "" {
			got[1] += " and against " + got[2]
		}
		when("strikes", "$1", onTarget)(d, got)
	}},
	{"^ {who} (hit|struck) by [1 of] SELF's attacks", all(provided(func(d *draft) bool { return d.section == Traits }), when("strikes", "$1", onTarget))},
	{"<when> <me> [is wielding its shield and] is hit by {blow} within {n} ft of (it|SELF)", when("struck", "$1 and within $2", onSelf)},
	{"<when> <me> is reduced to 0 hp and does not survive [with its <ability>]", when("dies", "", onSelf)},
	{"<when> (creature|attacker) makes attack against SELF or (1 of its|1) allies within {n} ft [of it]", guards("attacked")},
	{"<when> SELF or (1 of its|1) allies within {n} ft [of it] is hit by attack", guards("hit")},
	{"(grants|gives) target [of attack] {signed} bonus to its ac until start of (its|SELF's) next turn", all(provided(func(d *draft) bool { return d.Of == fifth.Allies }), onTarget, bears("ac: $1, lasts: until the start of my next turn"))},
	{"^ attack (deals|causes|does) no damage", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Hit) }), func(d *draft, _ *captures) {
		if d.subject = fifth.Self; d.Of != fifth.Usual {
			d.subject = fifth.Target
		}
	}, bears("damage_taken: none, lasts: this turn, ends: struck"))},
	{"halves damage (from|of) {blow} that hits it", all(bySelf, when("hit", "$1", onSelf), bears("damage_taken: half, lasts: this turn, ends: struck"))},
	{"^ next time (it|SELF) hits [{who}] with {blow}", all(onSelf, nextHit)},
	{"<when> <me> scores critical hit", when("strikes", "critical", onSelf)},
	{"<when> <me> fails save [{against}]", when("fails_save", "$1", onSelf)},
	{"^ SELF ~ when it dies", when("dies", "", onSelf)},
	{"^ after scoring critical hit [on its turn]", when("strikes", "critical", onSelf)},
	{"<when> <me> starts its turn [{plight}]", when("starts_turn", "self and $1", onSelf)},
	{"<when> <me> (moves|flies|swims|charges|dives|runs|leaps|jumps|burrows) (at least {n} ft|{n} ft plus) [in line] (toward|to) (target|creature|enemy) and hits [it|that target|that creature|target] with {blow} [(on|in|during) (same|that) turn]",
		when("strikes", "$3 and self and moved $1$2", all(onTarget, sets("uses: {per_turn: 1}")))},

	{"<when> <me> hits [{who}] with {blow} after moving at least {n} ft", when("strikes", "$1 and $2 and self and moved $3", all(onTarget, sets("uses: {per_turn: 1}")))},
	{"[any|each] {who} [and] that {entering} (within {n} ft of|in {n} ft emanation originating from) (SELF|it) {qualifiers}", func(d *draft, got *captures) {
		near(d, &captures{1: got[1], 2: got[2], 3: got[3] + got[4], 4: got[5]})
	}},
	{"[any|each] {who} that {entering} in [that|this] (area|aura|emanation|smoke|cloud|fog|mist)", aura},
	{"[any|each] {who} that (starts its turn in [that|this] (area|aura) or [that] enters it for first time on turn|enters [that|this|<word>] (area|aura) for first time on turn or starts its turn there)", all(func(d *draft, got *captures) {
		aura(d, &captures{1: got[1], 2: "starts_turn|moves"})
	}, sets("uses: {per_turn: 1}"))},
	{"[any|each] {who} that starts its turn within {n} ft of (SELF|it) or (moves within <n> ft of it|enters that area) for first time on turn", all(func(d *draft, got *captures) {
		near(d, &captures{1: got[1], 2: "starts_turn|moves", 3: got[2]})
	}, sets("uses: {per_turn: 1}"))},
	{"<when> {who} {entering} within {n} ft of (SELF|it) {qualifiers} [and {facts}]", near},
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
	{"<when> {who} ((moves [to|into] [space]|enters space) within {n} ft of (SELF|it)|(enters|moves into|moves within) (SELF's|its) {arm})", func(d *draft, got *captures) {
		who := strings.ReplaceAll(got[1], "not within 5", "") // where it came from
		near(d, &captures{1: who + " and enemy", 2: "moves", 3: got[2] + got[3]})
	}},
	{"<when> {who} {entering} in (SELF's|its) space", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and enemy", 2: got[2], 3: "5"}) }},
	{"^ if (both|2) [of [its|these|SELF's]] [{ability}] [attacks] (hit|damage|strike) [[same|1|single] {who}] [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[1], got[2]) }},
	{"^ {who} [that is] (hit|struck) by (both|2) [of SELF's] [{ability}] attacks [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[2], got[1]) }},
	{"^ if (SELF|it) hits [same|1|single] {who} with (both|2) [of its] [{ability}] [attacks] [(in|on|during) (same|1|single) turn]", func(d *draft, got *captures) { secondHit(d, got[2], got[1]) }},
	{"<when> (<me> (is reduced to|drops to|falls to|drops|falls) (fewer than|below) half [of] its [maximum] hp [maximum]|[<me> is] first bloodied|<me> (is reduced|drops) to <halved>|[<me> is] reduced (below|to fewer than) half [of] [its] hp [maximum]|<me> [first] becomes bloodied)", when("damaged", "self and bloodied and not down", all(onSelf, sets("uses: {per_day: 1}")))},
	{"<when> <me> (moves|flies) at least {n} ft [on its turn|in turn]", when("moves", "self and moved $1", all(onSelf, sets("uses: {per_turn: 1}")))},
	{"^ if [SELF is] targeted by dispel magic [spell] <me> must succeed on constitution save against caster's spell save dc", all(when("targeted", "against dispel magic", onSelf), func(d *draft, _ *captures) {
		d.save = d.add(fifth.Step{On: fifth.Self, Save: fifth.SetOf(fifth.Constitution)})
		d.at, d.scoped = d.save, true
	})},
	{"^ <when> (it|<sufferer>|<target>) (wakes [up]|awakens)|^ when (this effect|effect|<affliction>|[this] grapple) ends", all(ongoing, func(d *draft, _ *captures) {
		d.grant(d.lasting, fifth.Ability{When: fifth.SetOf(fifth.Expires)})
		d.subject, d.joining = d.lasting.On, true
	})},
	{"<when> <me> (suffers|takes|is hit by) critical hit", when("struck", "critical", onSelf)},
	{"<when> {who} (scores critical hit (against|on)|critically hits) (SELF|it)", when("struck", "$1 and critical", onTarget)},
	{"<when> <me> is targeted by spell", when("targeted", "spell", onSelf)},
	{"<when> (creature|attacker) [[that] SELF can see] (attacks|makes attack against|targets) {who}", func(d *draft, got *captures) {
		near(d, &captures{1: got[1] + " and ally", 2: "attacked"})
	}},
	{"<when> {who} (is (attacked|targeted by attack))", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and ally", 2: "attacked"}) }},
	{"<when> {who} (regains hp [through any means other than resting]|is healed)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "healed"}) }},
	{"<when> {who} (takes damage|is damaged)", func(d *draft, got *captures) { near(d, &captures{1: got[1], 2: "damaged"}) }},
	{"(grants|gives) {signed} bonus to (its|<whose>|ally's) ac", all(provided(func(d *draft) bool { return d.Of == fifth.Friends }), onTarget, bears("ac: $1, lasts: an instant"))},
	{"(adds {n} to its ac|gains {signed} bonus to [its] ac) against (that|triggering|this) attack [possibly causing it to miss]", all(provided(func(d *draft) bool {
		return d.When&fifth.SetOf(fifth.Struck, fifth.Attacked) != 0
	}), sets("when: hit"), onSelf, bears("ac: +$1$2, lasts: an instant"))},
	{"^ <me> [only] (dies|[body] is destroyed) [only] if it starts its turn with 0 hp and does not regenerate", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.StartsTurn) }), sets("always: [{has: undying}]"), func(d *draft, _ *captures) {
		death := &plan{Ability: fifth.Ability{When: d.When}}
		death.root.then = []*node{{Step: fifth.Step{If: fifth.If("self down"), On: fifth.Self, Fate: fifth.Killed}}}
		death.late, d.plans = true, append(d.plans, death)
	})},
	{"<when> {who} is hit by attack", func(d *draft, got *captures) { near(d, &captures{1: got[1] + " and ally", 2: "hit"}) }},
	{"(turning|turns) hit into miss|(causing|causes) attack to miss", all(provided(func(d *draft) bool { return d.When&fifth.SetOf(fifth.Hit, fifth.Struck) != 0 && !d.begun() }), sets("when: hit"), does("alter: fail"))},
	{"[to] deflects attack", provided(func(d *draft) bool { return d.When.Has(fifth.Hit) && d.use.end < len(d.use.tokens) })},
	{"^ (SELF|it) can not use this (trait|ability|reaction) (if|while) it is {conditions of}", all(ongoing, func(d *draft, got *captures) { d.If = append(d.If, d.must("self and not "+got[1])...) })},
	{"^ response", provided(func(d *draft) bool { return d.When != 0 })},
	{"^ (when|if) it does [so] ...", provided(func(d *draft) bool {
		rest := slices.DeleteFunc(slices.Clone(d.use.tokens), func(token string) bool { return token == "turn" })
		return d.When.Has(fifth.FailsSave) && d.begun() && isScenery(rest[1:]) && d.use.end == len(d.use.tokens) && !d.use.saysWhen()
	})},

	{"(adds {n} to its ac|[gains] {signed} [bonus] to [its] ac) against {blow} that would hit it [if it can see attacker and is wielding ~]", all(when("hit", "$3", onSelf), parries)},
	{"^ if [<word>] <me> is wielding ~ [<ability>] and can see its attacker <me> adds {n} to its ac against {blow} that would hit it", all(when("hit", "$2 and seen", onSelf), bears("ac: +$1, lasts: an instant"))},
	{"^ [to do so] <me> must [be able to] see (attacker|<target>) [and [must] ([be] (wielding|holding) ~|have [at least] [1] ~ (hand|free) ~)] [and be within {n} ft of it]", func(d *draft, got *captures) {
		if d.If = append(d.If, fifth.If("seen")...); d.need(d.When != 0) && got[1] != "" {
			d.If = append(d.If, fifth.If("within "+got[1])...)
		}
	}},
	{"^ [to do so] SELF must be wielding ~", provided(func(d *draft) bool { return d.When != 0 })},
	{"^ if <me> takes {kinds} [damage] [or damage from holy water] ([this] (trait|regeneration|ability) does not (function|work) (at start of|on|until end of) (its|SELF's) next turn|it does not)", func(d *draft, got *captures) {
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
		if d.begun() && (d.save == nil || d.save.then != nil) && d.need(d.section == Traits && !d.lost) {
			d.newPlan()
		}
		d.need(d.When == 0 && d.Takes != fifth.LegendaryAction)
		d.fill(`{"when": ["$1"]}`, &captures{1: event}, &d.Ability)
		d.If = append(d.If, d.must(got.fill(tests))...)
		d.joining, d.triggerEnd = true, d.use.end
		if d.need(!d.void); d.section == Actions {
			d.Takes = fifth.Reaction // under the wrong heading
		}
		then(d, got)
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
	if when(got[2], tests+got[5], onTarget)(d, got); d.need(feet > 0) && d.Takes == fifth.Reaction && side == fifth.Others && got[2] != "dies" {
		side = fifth.Enemies
	}
	d.Of, d.Range = side, feet
}

// secondHit has the first hit of a turn leave a mark, and the rest of the entry follow a hit on one so marked.
func secondHit(d *draft, weapon, who string) {
	name := "Hit once"
	if d.base.Attack != fifth.NoAttack {
		ownWeapon(d, &captures{1: weapon})
		name, d.subject, d.scoped = name+" by "+d.name, fifth.Target, true
		d.at = d.add(fifth.Step{If: d.must(who + " and self and on its turn")})
	} else {
		if d.need(IsMultiattack(Entry{Name: d.name})); weapon != "" {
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
	if slices.Contains(d.use.tokens[d.use.start:d.use.end], "see") {
		d.If = append(d.If, fifth.If("seen")...)
	}
	raises(d, &captures{1: strconv.Itoa(Number(got[1] + got[2]))})
}

var raises = bears("ac: +$1, lasts: an instant")

// aura is near, for a trait that has already said how far it reaches.
func aura(d *draft, got *captures) {
	if d.Area.Size == 0 && d.about != "" {
		d.shape("sphere " + d.about)
	}
	if feet := d.Area.Size; d.need(d.section == Traits && d.Takes == fifth.Unsaid && d.Area.Shape == fifth.Sphere && d.Range == 0) {
		d.Area = fifth.Area{}
		near(d, &captures{1: got[1], 2: got[2], 3: strconv.Itoa(feet)})
	}
}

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
