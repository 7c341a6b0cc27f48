package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// holdClauses are grapples, swallowing, and creatures that cling to their prey.
var holdClauses = []clause{
	{"[is|becomes] [automatically] grappled [(by|in) (SELF ~|it|<word> ~)] [escape] dc {n} [to escape] [(from|by) [1 of <n>|all <n>] ~]", all(byTarget, onAnyHit, newEffect, grappled)},
	{"(grapples|grappling|grabs) [<it>] escape dc {n}", all(onTarget, newEffect, grappled)},
	{"is grappled if {facts} escape dc {n}", all(byTarget, func(d *draft, got *captures) { d.last = outcome{}; proviso(d, got) }, newEffect, bears("conditions: grappled, escape: {dc: #2}"))},
	{"(is|becomes) (grappled and restrained|restrained and grappled) [by (SELF|it)] escape dc {n}", all(byTarget, newEffect, grappled, bears("conditions: restrained"))},
	{"(is|becomes) grappled [by (SELF|it)]", all(byTarget, provided(func(d *draft) bool { return !strings.Contains(d.whole, "escape") }), newEffect, func(d *draft, _ *captures) {
		grappled(d, &captures{1: strconv.Itoa(d.usualEscape())})
	})},
	{"can not {wields} [on|against|to attack] (another|other|any other|different) [target|creature|creatures] [while it (has (creature|target) grappled|is grappling [creature|target])]", all(ownWeapon, grips("1"))},
	{"can not {weapons} (on|against) (another|other|any other|different) [target|creature|creatures]", all(holding, func(d *draft, got *captures) {
		d.Always = append(d.Always, fifth.Modifier{Cannot: fifth.SetOf(fifth.Attack), If: d.must("target and against " + got[1] + " and not by me grappled and self and holding 1")})
	})},
	{"can not attack (another|other|different) (target|creature|creatures) with (that|this|same) (<ability>|<word>) [attack]", holding},
	{"(makes [its] {ability} attacks with advantage|{ability} attacks are made with advantage|has advantage on {ability} attacks) against <sufferer>", all(holding, with("$1$2$3", func(d *draft, got *captures) {
		marks(d, &captures{1: "advantage", 2: "against " + got[1]})
	}))},
	{"^ this does not end grappled condition [on <target>] $", provided(func(d *draft) bool { return d.Only.Ask(fifth.HeldByMe) })},
	{"can not grapple (another|other|any other|different) (target|creature|creatures)", with("1", hasRoom)},
	{"can not use any attack other than {ability} and only against <sufferer>", all(ownWeapon, grips("1"), func(d *draft, _ *captures) {
		d.Always = append(d.Always, fifth.Modifier{Cannot: fifth.SetOf(fifth.Attack), If: d.must("not against " + d.name + " and self and holding 1")})
	})},
	{"makes this attack with advantage", pins(fifth.Advantage)},
	{"^ if <target> (is|was) grappled by SELF [at start of SELF's turn] [this|{ability}] [attack] (hits automatically|automatically hits) $", all(ownWeapon, pins(fifth.Succeed))},
	{"can not attack (another|other|any other|different) (target|creature|creatures) with its {ability} [attacks]", all(ownWeapon, grips("1"))},
	{"can not attack (another|other|any other|different) (target|creature|creatures) with 1 of its {ability} [attacks]", all(ownWeapon, holding)},
	{"this attack can [only] be (used|made) [only] against <sufferer>", all(onSelf, grips("1"))},
	{"can (<ability>|<word>|attack) only (<sufferer>|<target>)", grips("1")},
	{"can not (bite|use its <ability>|make <ability> attacks) (any|anyone|anything) else", grips("1")},
	{"each (target|creature) grappled by (it|SELF)", all(holding, onTarget, join)},
	{"grappling <it> if {facts} escape dc {n}", all(onTarget, proviso, newEffect, bears("conditions: grappled, escape: {dc: #2}"))},
	{"^ while using <word> to grapple SELF can not use that <word> to attack", provided(func(d *draft) bool { return d.Only.Ask(fifth.Graspable) })},
	{"^ while grappling (creature|target)", all(ongoing, onSelf)},
	{"can not use (same|that|this) [<ability>] ~ (on|against|to attack) (another|other) (target|creature|creatures)", ongoing},
	{"^ (SELF|it) has {n} [<ability>] ~ (each [of which] can grapple [only] [1|single] [{sizes}] (target|creature) [at [1] time]|and can grapple 1 (target|creature) with each)", all(holds, func(d *draft, got *captures) {
		if n := d.grapple(); !d.failed && !strings.Contains(words.Before(d.whole, "grapple"), "smaller") {
			n.If = append(n.If, d.must(got[2])...)
		}
	})},
	{"^ (SELF|it) has {n} [such] <own name> [with which it can attack] $|^ (SELF|it) can grapple [up to] {n} (targets|creatures) 1 (in|with) each (<ability>|<word>) $", with("$1$2", holds)},
	{"^ <me> can (have|grapple) any number of (creatures|targets) [grappled] [in this way|this way|at once] $", holding},
	{"^ instead of dealing damage SELF can grapple <it> escape dc {n} $", all(hitting, grabs)},
	{"^ [<word>] <me> can [only] (<word>|grapple|have|hold|swallow|engulf) {capacity} [<suffering>|grappled|(in|inside [of]) (it|its <word>)] [in this way|this way] [at ([1] time|once)|simultaneously] ($|and)", all(contains, onSelf, join)},
	{"^ only {capacity} can be (<suffering>|grappled) [by SELF] at ([1] time|once) $", contains},
	{"(<same>|<own name>) can not [be used to] attack (another|other|different) (target|creature|creatures)", ongoing},
	{"^ while [it is] grappling (creature|target) SELF takes only half damage dealt to it [rounded down] and (<who>|that creature|<sufferer>) takes other half $", transfers},
	{"has advantage (on attack rolls to do so|[on [{ability}|this] attack [rolls]] against (<sufferer>|<target>))", all(ownWeapon, provided(func(d *draft) bool {
		return d.subject == fifth.Self || slices.Contains(d.use.tokens, "attack") && d.use.tokens[d.use.start-1] == "and" && d.Only.Ask(fifth.Graspable)
	}), pins(fifth.Advantage))},
	{"[can] automatically hits <it> with ([its] ({ability}|<word>) [attack]|this attack)", all(ownWeapon, pins(fifth.Succeed))},
	{"[can] automatically hits <it> with [its] {ability} [attacks]", all(holding, func(d *draft, got *captures) { marks(d, &captures{1: "succeed", 2: "against " + got[1]}) })},
	{"^ (when|if) SELF moves ... moves with it", ongoing},
	{"^ while grappling (creature|target) SELF can not {wields} [or <wields>] [on|against] (another|different) (target|creature)", all(ownWeapon, grips("1"))},
	{"^ [{who} has {edge of} on] [ability] checks [made] to escape [this] grapple [have {edge of}] $", all(ongoing, struggles)},
	{"^ if it is attached to <target> when it uses this action it [automatically] detaches", provided(func(d *draft) bool {
		return d.root.find(func(n *node) bool { return n.Move.Way == fifth.Teleports }) != nil
	})},

	{"(throws|hurls|flings) [1] {who} [up to] {n} ft [away]", all(bySelf, opening, func(d *draft, got *captures) {
		d.need(strings.Contains(got[1], "by me grappled"))
		d.aim(got[1], 1)
	}, does("end: [grappled], move: {way: pushed, feet: #2}"))},
	{"makes [1] {ability} [attack] against [1] {who}", all(bySelf, opening, bites)},
	{"^ if ([that] attack|it) hits|^ if hit [and affected by damage]|^ on [successful] hit", all(spellsOut, hitting, onTarget, join, func(d *draft, _ *captures) { d.scoped = true })},
	{"^ if [that] attack hits and {facts}", all(spellsOut, hitting, proviso, onTarget)},
	{"^ on success <it> escapes and enters space of its choice within 5 ft of SELF ~", provided(func(d *draft) bool { return isSwallowed(d) && d.lasting.Effect.Escape != nil })},
	{"takes <word> damage", all(hitting, provided(func(d *draft) bool { return len(d.base.then) == 0 }))},
	{"(swallows|devours|engulfs|absorbs|envelops|draws|ingests) [1] {who} [into its (body|maw|mouth)] [ending grapple|and grapple ends]", all(bySelf, opening, func(d *draft, got *captures) {
		d.need(strings.Contains(got[1], "by me grappled"))
		d.aim(got[1], 1)
	}, swallows, func(d *draft, _ *captures) {
		if slices.Contains(d.use.tokens, "engulf") {
			d.enfolded = d.lasting
		}
	})},
	{"is (swallowed|engulfed|devoured|absorbed|enveloped|ingested) [whole] [(by|in) (SELF|it|<word> ~)] [and (grapple|grappled condition) ends]", all(byTarget, swallows)},
	{"has total cover (against|from) (attacks [and [other] effects]|effects) [from|originating] outside [of] (SELF|it|<word>)", encloses},
	{"[is] no longer grappled", all(provided(isSwallowed), encloses)},
	{"is no longer grappled|is released from grapple|grapple ends", all(provided(func(d *draft) bool { return d.Only.Ask(fifth.HeldByMe) && d.scoped }), onTarget, does("end: [grappled]"))},
	{"^ if <sufferer> deals {n} or more damage to SELF in single turn or if SELF dies (SELF <spits> <it>|<it> falls prone ... and is no longer swallowed)",
		all(provided(isSwallowed), amends("grants: [{name: Regurgitation, when: ends_turn, if: maker took this turn $1, do: [{end: [this]}]}]"))},
	{"^ if <me> takes ({harm} or more|{n} or more damage) ((on|in|during) single turn from (<sufferer>|creature inside [of] (<me>|<word>))|from <sufferer> in single turn) <me> [must (succeed on|make)] {save} [at end of (that|its) turn] or <spits> [all] (<target>|<sufferer>) ...",
		all(provided(isSwallowed), regurgitates)},
	{"^ (if|when) <me> (dies|is (slain|killed|destroyed)) (<sufferer>|<target>) (is no longer (restrained [by (<me>|<word>)] and can (escape|use|crawl|exit|climb) ...|<suffering>)|can escape ...)", provided(isSwallowed)},
	{"^ (released|expelled|regurgitated) creature falls prone ...", provided(isSwallowed)},

	{"(attaches [itself] to|latches (onto|on to)) (<it>|<whose> <word>)", all(onTarget, newEffect, func(d *draft, _ *captures) {
		d.attached = true
		if attaches(d, &captures{1: strconv.Itoa(max(5, d.Reach))}); d.Reach <= 5 && !d.failed {
			d.lasting.modifiers = append(d.lasting.modifiers, fifth.Modifier{Has: fifth.SetOf(fifth.Ridden)})
		}
	})},
	{"^ while attached [to <target>] [SELF|it] (does not attack|can not (attack|make <own name> attacks|use its <own name>))", all(clinging, meanwhile, func(d *draft, _ *captures) {
		d.If = append(d.If, d.must("self and not keeping "+d.name)...)
	})},
	{"^ instead", clinging},
	{"^ while attached [to <target>] SELF can (make this attack only against <target>|attack no other creature except <target>) (and|but) has advantage on [its] attack rolls", all(clinging, func(d *draft, _ *captures) {
		d.base.Edge = append(d.base.Edge, fifth.Edge{Roll: fifth.Change{Kind: fifth.Advantage}, If: d.must("under my " + d.name)})
		d.Always = append(d.Always, fifth.Modifier{Cannot: fifth.SetOf(fifth.Attack), If: d.must("not under my " + d.name + " and self and keeping " + d.name)})
	})},
	{"^ [on its turn] [SELF|it] can detach [itself] [from <target>] (by (spending|using)|with) 5 ft of [its] (movement|move)", clinging},
	{"(^ it does so|that it does) (after|once) (it drains|it has drained|draining) {n} hp ...", all(clinging, sated)},
	{"while SELF is attached", all(clinging, nothing)},
	{"^ it does so (after|when|if) [its] <target> ([falls unconscious or] dies|is reduced to 0 hp)", all(clinging, amends("while: not down"))},
}

// onAnyHit has a sentence with a DC of its own follow the hit, and not the save that came before it.
func onAnyHit(d *draft, _ *captures) {
	d.scoped = d.scoped || d.base.Attack != fifth.NoAttack && d.at == d.base && !d.meanwhile
}

// grab names the attack that grapples in place of another's damage.
const grab = "Grab"

func grabs(d *draft, got *captures) {
	hold := &fifth.Effect{Conditions: fifth.SetOf(fifth.Grappled), Escape: &fifth.Escape{DC: Number(got[1])}}
	d.need(d.base.then == nil && d.Find(grab) == nil)
	d.extras = append(d.extras, fifth.Ability{Name: grab, Aim: d.Aim, Do: []fifth.Step{{Attack: d.base.Attack, ToHit: d.base.ToHit, Effect: hold}}})
	d.grabber = d.name
}

var grappled, attaches = bears("conditions: grappled, escape: {dc: #1}"), bears("while: maker within $1 and maker not down and not down, escape: {}")

// usualEscape is the DC of a grapple that gives none: that of the save against it, or else as the rules for monsters have it.
func (d *draft) usualEscape() int {
	if d.at == d.save {
		return d.save.DC
	}
	d.need(d.base.Attack != fifth.NoAttack || d.When.Has(fifth.Strikes))
	return 10 + d.Skill("athletics")
}

var holding = provided(func(d *draft) bool { return d.lasting != nil && d.lasting.Effect.Conditions.Has(fifth.Grappled) })

var clinging = provided(func(d *draft) bool { return d.attached })

func newEffect(d *draft, _ *captures) {
	d.open = d.befall(fifth.Step{Effect: new(fifth.Effect)})
}

// ownWeapon checks that an attack that a clause names, if it does, is the one that is being read.
func ownWeapon(d *draft, got *captures) { d.need(got[1] == "" || got[1] == d.name) }

// grips is the action that keeps an attack off others while it holds so many.
func grips(count string) action {
	return func(d *draft, _ *captures) {
		// It may have said how many limbs it has, or only that it has several.
		if !d.Only.Ask(fifth.Graspable) && !slices.Contains(d.use.words(), "same") {
			holds(d, &captures{1: cmp.Or(d.room, count)})
		}
	}
}

// grapple is the step that makes one, which there must be.
func (d *draft) grapple() *node {
	n := d.root.find(func(n *node) bool { return n.Effect != nil && n.Effect.Conditions.Has(fifth.Grappled) })
	d.need(n != nil)
	return n
}

// hasRoom limits how many it grapples, but not whom it attacks.
func hasRoom(d *draft, got *captures) {
	if n := d.grapple(); n != nil && (d.Only.Ask(fifth.Graspable) || d.base.Damage == nil) {
		holds(d, got)
	} else if n != nil {
		d.room, n.If = got[1], append(n.If, d.must("graspable "+got[1])...)
	}
}

func holds(d *draft, got *captures) {
	if d.grapple() != nil {
		d.Only = slices.DeleteFunc(d.Only, func(test fifth.Test) bool { return test.Facts[0].Kind == fifth.Graspable })
		d.Only = append(d.Only, d.must("graspable "+got[1])...)
	}
}

// pins is the action that makes the attack surer against one whom it holds.
func pins(change fifth.ChangeKind) action {
	return func(d *draft, _ *captures) {
		if d.need(d.base.Attack != fifth.NoAttack && d.lasting != nil && d.lasting.Effect.Conditions.Has(fifth.Grappled)) {
			d.base.Edge = append(d.base.Edge, fifth.Edge{Roll: fifth.Change{Kind: change}, If: fifth.If("by me grappled")})
		}
	}
}

// bites opens the ability with another's attack, without that one's riders.
func bites(d *draft, got *captures) {
	weapon := d.Find(got[1])
	if !d.need(weapon != nil && weapon.Attack() != nil && strings.Contains(got[2], "by me")) {
		return
	}
	hit := weapon.Attack()
	d.Reach = weapon.Reach
	d.aim(got[2], 1)
	d.base = d.add(fifth.Step{Attack: hit.Attack, ToHit: hit.ToHit, Damage: hit.Damage})
	d.harm = d.base
}

func swallows(d *draft, got *captures) {
	d.befall(fifth.Step{End: []string{fifth.Grappled.String()}})
	newEffect(d, got)
	d.lasting = d.open
	e := fifth.Effect{Name: "Swallowed", Modifier: fifth.Modifier{Has: fifth.SetOf(fifth.Swallowed)}, While: fifth.If("maker not down")}
	if !d.overran && strings.Contains(d.whole, "prone") {
		e.Grants = []fifth.Ability{{Name: "Spat out", When: fifth.SetOf(fifth.Expires), Do: []fifth.Step{{Effect: &fifth.Effect{Conditions: fifth.SetOf(fifth.Prone)}}}}}
	}
	d.extend(d.open, &e)
	d.made.modifiers = 0
}

func isSwallowed(d *draft) bool {
	return d.lasting != nil && len(d.lasting.modifiers) > 0 && d.lasting.modifiers[0].Has.Has(fifth.Swallowed)
}

var regurgitation = lazily(`grants: [{name: Regurgitation, when: ends_turn, if: maker took this turn $1,
	do: [{on: maker, save: [$2], dc: #3, then: [{on: self, end: [this]}]}]}]`)

func regurgitates(d *draft, got *captures) {
	stats, dc, _ := strings.Cut(got[3], " ")
	var e fifth.Effect
	if d.fill(regurgitation(), &captures{1: got[1] + got[2], 2: stats, 3: dc}, &e) {
		d.extend(d.lasting, &e)
	}
}

// sated lets go after as many rounds as it takes, on average, to drain so many hit points.
func sated(d *draft, got *captures) {
	if d.need(len(d.lasting.grants) == 1 && len(d.lasting.grants[0].root.then) > 0) {
		each := max(1, int(d.lasting.grants[0].root.then[0].Damage.Mean()))
		d.lasting.Effect.Lasts.Rounds = min(1+(Number(got[1])+each-1)/each, fifth.MaxRounds)
	}
}

// struggles changes the checks with which some creatures escape the grapple.
func struggles(d *draft, got *captures) {
	m := fifth.Modifier{If: d.must("self and " + got[1] + " and target and against grappled")}
	if d.need(d.lasting.Effect.Conditions.Has(fifth.Grappled) && m.Checks.UnmarshalText([]byte(got.fill("$2$3"))) == nil) {
		d.lasting.modifiers = append(d.lasting.modifiers, m)
	}
}

// encloses makes an effect that had only a word for it into being swallowed.
func encloses(d *draft, _ *captures) {
	d.enfolded = nil
	if n := d.lasting; !isSwallowed(d) && d.need(n != nil && n.On == fifth.Target && n.label != "" && n.modifiers == nil) {
		n.Effect.Name, n.Effect.While = "Swallowed", fifth.If("maker not down")
		n.modifiers = []fifth.Modifier{{Has: fifth.SetOf(fifth.Swallowed)}}
	}
}

// contains says how many it can hold, or have inside it.
func contains(d *draft, got *captures) {
	most := slices.MaxFunc(strings.Fields(got[1]), func(a, b string) int { return Number(a) - Number(b) })
	if isSwallowed(d) {
		gorges(d, &captures{1: most})
	} else {
		hasRoom(d, &captures{1: most})
	}
}

var transfer = lazily(`always: [{damage_taken: half, if: self holding 1}], when: damaged, area: {shape: sphere, size: #1}, only: by me grappled, do: [{same_damage: true}]`)

// transfers passes half of its damage to the one whom it holds.
func transfers(d *draft, _ *captures) {
	d.need(d.section == Traits && !d.begun())
	d.fill(transfer(), &captures{1: strconv.Itoa(d.longestReach())}, &d.Ability)
}

// spellsOut turns "it makes a bite attack" into that attack, so that more can hang on its hit.
func spellsOut(d *draft, _ *captures) {
	if len(d.As) != 1 || d.root.then != nil {
		return
	}
	if weapon := d.Find(d.As[0]); d.need(weapon != nil && weapon.Attack() != nil && weapon.Automated() && weapon.Always == nil && len(weapon.Do) == 1) {
		d.As, d.Aim, d.Magical = nil, weapon.Aim, weapon.Magical
		d.base = d.add(weapon.Do[0])
		d.base.Then = slices.Clip(d.base.Then)
		d.harm, d.at = d.base, d.base
	}
}

// gorges keeps it from swallowing while it has so many inside.
func gorges(d *draft, got *captures) {
	d.Targets = min(d.Targets, Number(got[1]))
	full := d.must("self and not swallowing " + got[1])
	if got[1] == "1" {
		full = fifth.If("self not keeping swallowed")
	}
	if swallow := d.root.find(func(n *node) bool { return n.Attack == fifth.NoAttack && slices.Contains(n.then, d.lasting) }); swallow != nil && d.base.Attack != fifth.NoAttack {
		swallow.If = append(swallow.If, full...) // it can still bite
	} else {
		d.If = append(d.If, full...)
	}
}

// loosen makes being engulfed only part of the grapple, if no sentence has said that it is more.
func (d *draft) loosen() {
	n := d.enfolded
	if n == nil {
		return
	}
	d.root.then = slices.DeleteFunc(d.root.then, func(o *node) bool { return slices.Contains(o.End, fifth.Grappled.String()) })
	n.modifiers, n.Effect.While, d.enfolded = n.modifiers[1:], fifth.If("grappled"), nil
	n.Effect.Grants = slices.DeleteFunc(n.Effect.Grants, func(a fifth.Ability) bool { return a.When.Has(fifth.Expires) })
	if d.need(!d.If.Ask(fifth.Swallowing)) && d.If.Ask(fifth.Keeping) {
		d.If = append(slices.DeleteFunc(d.If, func(t fifth.Test) bool { return t.Facts[0].Kind == fifth.Keeping }), d.must("self and not keeping "+d.name)...)
	}
}
