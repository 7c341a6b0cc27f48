package prose

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

// defenceClauses keep damage, conditions or whole abilities off the subject.
var defenceClauses = []clause{
	{"((has|gains) {ward}|(is|becomes) {warded}) (to|against) {harms}", defends},
	{"{ward} to {harms}", all(following, func(d *draft, got *captures) { defends(d, &captures{1: got[1], 3: got[2]}) })},
	{"^ [all] {kinds} damage (dealt by SELF|SELF deals|it deals) ignores [{kinds}] resistance [to <kinds> [damage]] [but not [<kinds>] immunity [to <kinds> [damage]]] $", all(onSelf, bears("overcomes: [$1]"))},
	{"gains {ward} to 1 (type of damage|damage type) [of its choice]|chooses 1 (type of damage|damage type) gaining {ward} to that (damage type|type) until it chooses different 1 [with this feature]", all(bySelf, opening, wards)},
	{"^ it can change this <ward> from 1 type to another as bonus action", provided(func(d *draft) bool { return d.Options != nil && d.Takes == fifth.BonusAction })},
	{"^ damage from magical weapons [or (silver|silvered) weapons] ignores this resistance", func(d *draft, _ *captures) {
		d.need(d.Options != nil)
		for _, option := range d.Options {
			if e := option.Do[len(option.Do)-1].Effect; d.need(e != nil && e.Resists != 0) {
				e.Also, e.Resists = []fifth.Modifier{{Resists: e.Resists, If: fifth.If("not weapon")}, {Resists: e.Resists, If: fifth.If("weapon and not magical")}}, 0
			}
		}
	}},
	{"(has|gains) resistance to (that damage type|damage of (that|triggering) type|that type of damage|triggering damage type) [including [to] triggering damage] {duration} [or until {cessations}]", adapts},
	{"including damage from attack that triggered this reaction", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Struck) }), func(d *draft, _ *captures) {
		d.When, d.If = fifth.SetOf(fifth.Hurt), append(d.If, fifth.If("attack")...)
	})},
	{"((has|gains) resistance|is resistant) to all damage", bears("damage_taken: half")},
	{"(is|becomes) vulnerable to all damage [types]", bears("damage_taken: double")},
	{"loses [any] [its] resistance to {kinds} [damage] [it has]", bears("loses: [$1]")},
	{"^ (target|creature) [that is] (resistant to|with resistance to) {kinds} damage (is not resistant to|loses) it [for duration] $", amends("loses: [$1]")},
	{"^ (target|creature) [that is] immune to <kinds> damage is immune to it [if <target> fails save] $", ongoing},
	{"can not be {ailments}", bears("never: [$1]")},
	{"magic can not put (it|SELF) to sleep", bears("unaffected: true, if: against sleep and magical")},
	{"can not be put to sleep [by magic]", bears("unaffected: true, if: against sleep")},
	{"is immune to [all] diseases", bears("unaffected: true, if: against disease")},
	{"is immune to [all] spells and other magical effects", bears("unaffected: true, if: magical and not weapon")},
	{"((has|gains) resistance|is resistant) to (nonmagical damage|damage from nonmagical (attacks|weapons))", bears("damage_taken: half, if: not magical")},
	{"((has|gains) resistance|is resistant) to (all|any) damage (except [for]|but|other than|that is not) {kinds} [damage]", func(d *draft, got *captures) {
		var e fifth.Effect
		for _, name := range fifth.DamageNames.Names[1:] {
			e.Resists |= DamageTypesIn(name) &^ DamageTypesIn(got[1])
		}
		d.extend(d.effect(), &e)
	}},
	{"^ <when> <me> (is reduced|would be reduced|drops) to 0 hp [but not killed outright] <me> [can] [instead] (drops|is reduced) to 1 hp [instead]", all(opening, onSelf, bears("endures: {}"), func(d *draft, _ *captures) {
		d.need(d.section == Traits)
	})},
	{"reduces [that|attack's] damage [it takes|taken] by {dice}", all(opening, forestalls, onSelf, bears("damage_taken: -$1, lasts: an instant"))},
	{"rolls {dice} and reduces [that] damage [it takes] by (result|number rolled)", all(opening, forestalls, onSelf, bears("damage_taken: -$1, lasts: an instant"))},
	{"^ reduce [that] damage [it takes] by (result|number rolled) $", func(d *draft, _ *captures) {
		if d.need(d.die != nil && len(d.root.then) == 1) {
			d.root.then = nil
			all(forestalls, onSelf, bears("damage_taken: -$1, lasts: an instant"))(d, &captures{1: d.die.Roll.String()})
		}
	}},
	{"^ (if {facts} this trait <stops>|this trait <stops> if {facts}) $", all(provided(func(d *draft) bool { return d.When != 0 && d.begun() }), onSelf, func(d *draft, got *captures) {
		if tests := d.must(got.fill("$1$2")); d.need(len(tests) == 1) {
			tests[0].Not = !tests[0].Not
			d.If = append(d.If, tests...)
		}
	})},
	{"is immune to [any|all] [spell (or|and)] effect [other than its <ability> [trait]] that [would] (alter|change) its (form|shape)|^ immune [to any] form altering spells effects", bears("unaffected: true, if: against shapechange")},
	{"is immune to effects that turn undead|can not be turned", bears("unaffected: true, if: against turning")},
	{"takes [only] half damage from critical hits", bears("damage_taken: half, if: critical")},
	{"^ [all] magical healing within {n} ft of (it|SELF) is halved $", all(func(d *draft, got *captures) {
		if d.begun() && d.need(d.section == Traits && !d.lost) {
			d.newPlan()
		}
		d.aim("within "+got[1], 0)
	}, bears("healing_taken: half, if: magical"))},
	{"can not be affected [or detected] by spells of {level} level or lower unless it wishes to be", bears("unaffected: true, if: spell and enemy and level up to $1")},
	{"^ <when> [<me> is] subjected to {kinds} [damage] <me> [takes no damage and] [instead] regains [number of] hp equal to [<kinds>] [damage] dealt", all(onSelf, bears("absorbs: [$1]"))},
	{"^ <dodged> dexterity <dodges>", all(onSelf, bears("has: evasion"))},
	{"^ <dodged> <dodges>", all(onSelf, bears("has: avoidance"))},
	{"^ if damage reduces SELF to 0 hp it [must] make constitution save with dc of {n} plus damage taken unless damage is {kinds} or from critical hit",
		all(onSelf, bears("endures: {dc: #1, plus_damage: true}, if: not $2 or critical"))},
	{"^ on success SELF drops to 1 hp instead", provided(func(d *draft) bool {
		return d.lasting != nil && len(d.lasting.modifiers) > 0 && d.lasting.modifiers[0].Endures != nil
	})},
	{"^ if <me> takes ({harm} or less|{n} or less damage) that would reduce it to 0 hp it is [instead] reduced to 1 hp [instead]", all(onSelf, bears("endures: {}, if: damage up to $1$2"))},
	{"(this trait <stops>|loses this trait) {duration}", all(provided(func(d *draft) bool { return d.When != 0 && len(d.plans) == 2 && !d.begun() }), disrupts)},
	{"^ this trait <stops> (while|if) <me> is incapacitated [or (has|[is] reduced to) speed of {n}]", all(provided(func(d *draft) bool { return d.plans[0].root.then != nil && d.section == Traits }), func(d *draft, got *captures) {
		d.plans[0].If = append(d.plans[0].If, fifth.If("self not incapacitated")...)
		if got[1] != "" && d.need(got[1] == "0") {
			d.plans[0].If = append(d.plans[0].If, fifth.If("self not grappled or restrained")...)
		}
	})},
	{"(halves|takes [only] half) [that|attack's] damage [against it|it takes|instead]", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Struck) }), sets("when: hit"), onSelf, bears("damage_taken: half, lasts: this turn, ends: struck"))},
	{"(halves|takes [only] half [of]) [that|triggering] damage [it takes] [instead]", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Damaged) }), opening, forestalls, onSelf, bears("damage_taken: half, lasts: an instant"))},
}

var defencePhrases = map[string]string{
	"dodged": "<when> [<me> is] subjected to [any] (effect|spell or effect) that allows [it to make|SELF to make]",
	"dodges": "save (to take|for) [only] half damage [<me>] [instead] takes no damage (if it succeeds [on save]|<success>) and [takes] only half [damage] (if it fails|<failure>)",
	"ward":   "resistance => resists \n immunity => immune \n vulnerability => vulnerable",
	"warded": "resistant => resists \n immune => immune \n vulnerable => vulnerable",
	// Harms are parted by ";". Each is what it is about, a colon and its names.
	"harms": "{harm kind} => $1 \n {harm kind} [and|as well as] [to] {harms} => $1;$2",
	"harm kind": `
		{kinds} [damage] => damage:$1
		{kinds} [damage] from nonmagical (attacks|weapons|weapon attacks|sources) => mundane:$1
		nonmagical {kinds} damage => mundane:$1
		[being] {ailments} [conditions|effects] => conditions:$1`,
}

// defences are what each ward does about each kind of harm. In some books a condition too can be resisted.
var defences = map[string]action{
	"resists damage": bears("resists: [$1]"), "resists mundane": bears("resists: [$1], if: not magical"), "resists conditions": rolls("advantage", "saves/against $1!checks/against $1"),
	"immune damage": bears("immune: [$1]"), "immune mundane": bears("immune: [$1], if: not magical"), "immune conditions": bears("never: [$1]"),
	"vulnerable damage": bears("vulnerable: [$1]"), "vulnerable mundane": bears("vulnerable: [$1], if: not magical"), "vulnerable conditions": rolls("disadvantage", "saves/against $1!checks/against $1"),
}

func defends(d *draft, got *captures) {
	for item := range strings.SplitSeq(got[3], ";") {
		kind, names, _ := strings.Cut(item, ":")
		defences[got.fill("$1$2 ")+kind](d, &captures{1: names})
	}
}

// adapts gives resistance to whichever types of damage set the ability off.
func adapts(d *draft, got *captures) {
	d.need(d.When&^fifth.SetOf(fifth.Struck, fifth.Damaged, fifth.Hurt) == 0 && d.When != 0 && d.subject == fifth.Self)
	if slices.Contains(d.use.words(), "including") {
		forestalls(d, got)
	}
	lasts := d.duration(got[1])
	d.endsAll(got[2])
	for _, name := range fifth.DamageNames.Names[1:] {
		kind, _ := fifth.DamageNames.Find(name)
		e := fifth.Effect{Name: d.name + ": " + name, Modifier: fifth.Modifier{Resists: fifth.SetOf(kind)}, Lasts: lasts}
		d.befall(fifth.Step{If: fifth.If(name), Effect: &e})
	}
}

// wards offers a defence against each type of damage, each in the place of the last.
func wards(d *draft, got *captures) {
	for _, name := range fifth.DamageNames.Names[1:] {
		e := fifth.Effect{Name: d.name, Lasts: fifth.Duration{Until: fifth.Forever}}
		d.fill(template(`{"`+got.fill("$1$2")+`": "$1"}`), &captures{1: name}, &e)
		d.Options = append(d.Options, fifth.Ability{Name: d.name + ": " + name, Do: []fifth.Step{{End: []string{d.name}}, {Effect: &e}}})
	}
}

// shrugs makes SELF immune to the types of damage that set the ability off.
func shrugs(d *draft, _ *captures) {
	immune := DamageTypesIn(d.If.String())
	d.need(immune != 0)
	d.Always = append(d.Always, fifth.Modifier{Immune: immune})
}

// disrupts has the trigger keep the rest of a trait from working for a time.
func disrupts(d *draft, got *captures) {
	name := d.name + " disrupted"
	d.plans[0].If = append(d.plans[0].If, d.must("self and not under "+name)...)
	d.add(fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Name: name, Lasts: d.duration(got[1])}}).mark = true
}

// forestalls has a trigger that follows damage to SELF come before it.
func forestalls(d *draft, _ *captures) {
	sooner := map[fifth.Events]fifth.Event{fifth.SetOf(fifth.Struck): fifth.Hit, fifth.SetOf(fifth.Damaged): fifth.Hurt}
	event, ok := sooner[d.When]
	d.When = fifth.SetOf(event)
	d.need(ok && d.Of == fifth.Usual)
}
