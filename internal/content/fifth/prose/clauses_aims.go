package prose

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// aimClauses say on whom an ability falls, and pass over the flavour that opens it.
var aimClauses = []clause{
	{"(each|every|all|any|each of) {who}", crowd},
	{"(creatures|those) {qualifiers}", crowd},
	{"(all|everyone) {qualifiers}", all(provided(func(d *draft) bool { return d.use.end > d.use.start+2 }), crowd)},
	{"^ (targets|all those) {qualifiers}", all(func(d *draft, got *captures) { d.need(strings.Contains(got[1], "inside")) }, crowd)},
	{"{who} that fails {save}", func(d *draft, got *captures) {
		d.aim(got[1], 0)
		saves(d, &captures{1: got[2]})
	}},
	{"^ those that fail {save}", all(provided(func(d *draft) bool { return d.Area.Size > 0 }), onTarget, saves)},
	{"(around|on|to|at) itself or (another|1) {who}", func(d *draft, got *captures) { d.aim(got[1]+" and ally", 1) }},
	{"{who}", all(provided(startsAName), someone)},
	{"^ if SELF jumps at least {n} ft as part of its movement it can use this action to land on its ft in space that contains 1 or more other creatures $",
		all(opening, sets("if: self moved $1"), with("underfoot", crowd))},
	// Some books put what needs no roll to hit as if it were an attack.
	{"^ [melee|ranged|area] [weapon] [attack] automatic hit [reach {n} ft|range {n} ft|range]", all(opening, join, func(d *draft, got *captures) {
		d.Reach, d.Range, d.unerring = Number(got[1]), Number(got[2]), true
	})},
	{"[all] creatures in range", all(provided(func(d *draft) bool { return d.unerring }), with("inside", crowd))},
	{"^ hit [{damage}]", all(provided(func(d *draft) bool { return d.unerring && d.aimed() && !d.begun() }), onTarget, join, func(d *draft, got *captures) {
		if got[1] != "" {
			hurts(d, got)
		}
	})},
	{"[targets|chooses|selects] [up to] {n} {who}", func(d *draft, got *captures) { d.aim(got[2], Number(got[1])) }},
	{"(at|on|targets|chooses) any single {who}", func(d *draft, got *captures) { d.aim(got[1], 1) }},
	{"(targets|chooses|at|on) {who}", func(d *draft, got *captures) { d.aim(got[1], 1) }},
	{"(targets|chooses) (each|all) {who}", crowd},
	{"[targets|chooses] (any number of|1 or more) {who}", all(crowd, func(d *draft, _ *captures) { d.Affects = cmp.Or(d.Affects, fifth.Enemies) })},
	{"(itself or another|itself or 1) {who}", func(d *draft, got *captures) { d.aim(got[1], 1) }},
	{"((touches|licks|kisses|caresses|lays its hands on) ([another|1|itself or] {who} [or itself|or willing creature] [within range]|another) [with its <word>]|^ touched target)", all(sets("reach: 5"), func(d *draft, got *captures) {
		if d.aim(got[1], 1); slices.Contains(d.use.words(), "another") && !slices.Contains(d.use.words(), "itself") {
			d.Affects = cmp.Or(d.Affects, fifth.Others)
		}
	})},
	{"(looks|gazes|stares|glares) at [1] {who}", func(d *draft, got *captures) { d.aim(got[1]+" and seen", 1) }},
	{"{n} ~ each of which can (strike|target) {who}", all(func(d *draft, got *captures) { d.aim(got[2], Number(got[1])) }, sets("rays: true"))},
	{"[in] {area} [around itself] or [in] {area} [around itself]", all(opening, either, join)},
	{"[in] {area} ~ within {n} ft [of (it|itself|SELF)]", all(opening, func(d *draft, got *captures) {
		d.shape(got[1])
		d.Range = Number(got[2])
		d.need(d.Area.Shape != fifth.Line && d.Area.Shape != fifth.Cone)
	}, join)},
	{"[in] {area} [~ [all] (centered on|around) (itself|it|SELF)] ~ [of ~ <type>]", all(opening, func(d *draft, got *captures) {
		if d.shape(got[1]); !d.picked && d.save == nil {
			d.subject = fifth.Self
		}
	}, join)},
	{"[at|on|centered on|chooses] {point} ~", all(opening, sets("range: #1"), join)},
	{"[~] (spreads|extends) around corners", nothing},
	{"(originating|emanating) from (it|itself|SELF)|(originating|emanating) from {point}|fills", all(provided(func(d *draft) bool { return d.Area.Size+d.Range > 0 }), func(d *draft, got *captures) {
		d.Range = cmp.Or(Number(got[1]), d.Range)
	}, nothing)},
	{"[that] [is] (audible|can be heard) [from|out to|up to|within] <n> ft [away]", nothing},
	{"[to|with] radius of {n} ft [around (it|itself|SELF)]", all(opening, round, join)},
	{"[<target> and] each [other] creature [other than <target>] within {n} ft of (<target>|it)", all(hitting, splashes)},
	{"^ {who} (has {edge of} on {rolls}) while [it is] within {n} ft of SELF", all(opening, func(d *draft, got *captures) { d.aim(got.fill("$1 and within $4"), 0) }, rolls("$2", "$3"))},
}

var hurts = does("damage: $1")

// crowd aims at all who fit a description.
func crowd(d *draft, got *captures) {
	if at := d.use.start; at > 0 && d.use.tokens[at] == "any" && (d.use.tokens[at-1] == "into" || d.use.tokens[at-1] == "at") && !slices.Contains(d.use.words(), "creatures") {
		d.aim(got[1], 1) // "tears into any prone creature"
		return
	}
	d.aim(got[1], 0)
	d.need(d.When == 0 || d.aimed()) // or it would fall on whoever set it off
}

// describes reports whether a clause only says who is meant. An "is" with no "that" before it says what befalls them.
func (u *use) describes() bool {
	span := u.words()
	at := slices.Index(span, "be")
	return at < 1 || slices.Contains(span[:at], "that") || selfWords[span[at-1]] && (at < 2 || span[at-2] != "of") || ConditionsIn(strings.Join(span[at:], " ")) == 0
}

// startsAName reports whether a clause is where a description starts, and not after a word such as "sleeping".
func startsAName(d *draft) bool {
	if d.use.start == 0 {
		return true
	}
	before := d.use.tokens[d.use.start-1]
	qualified := d.use.start == 1 && isHarmless(before) && slices.Contains(fifth.CreatureTypes, d.use.tokens[1]) // "frost giants"
	return d.joined && !qualified && !strings.HasSuffix(before, "ed") && !strings.HasSuffix(before, "ing")
}

// hasOne reports whether the sentence speaks of a single something: "a fiend", "one willing beast".
func (u *use) hasOne(noun string) bool {
	before := strings.Fields(words.Before(" "+u.text, " "+noun))
	return slices.ContainsFunc(before[max(0, len(before)-2):], func(word string) bool { return word == "a" || word == "an" || word == "one" || word == "1" })
}

// someone reads a description with no number: of a crowd, or of one creature within range.
func someone(d *draft, got *captures) {
	if d.need(words.ContainsAny(got[1], "within", "inside", "by me", "underfoot")) {
		first := d.use.tokens[d.use.start]
		plural := slices.Contains(d.use.words(), "creatures") || slices.Contains(fifth.CreatureTypes, first) && !d.use.hasOne(first)
		if d.Area.Size > 0 || plural || d.section == Traits && d.Takes == fifth.Unsaid {
			d.aim(got[1], 0)
		} else {
			d.aim(got[1], 1)
		}
	}
}

func (d *draft) shape(text string) {
	figures := append(strings.Fields(text), "0")
	area := fifth.Area{Size: Number(figures[1]), Width: Number(figures[2])}
	if area.Shape, _ = fifth.ShapeNames.Find(figures[0]); area.Shape == fifth.Line {
		area.Width = max(5, area.Width)
	}
	if said := strings.Join(d.use.tokens, " "); area.Shape == fifth.Cube && words.ContainsAny(said, "center on it", "centered on it", "center on SELF", "centered on SELF") {
		area = fifth.Area{Shape: fifth.Sphere, Size: (area.Size + 5) / 10 * 5}
	}
	if d.about != "" && d.Range == 0 && (area.Shape == fifth.Cube || area.Shape == fifth.Cylinder || strings.Contains(d.use.text, "that point")) {
		d.Range = Number(d.about) // it said where, and not how far round
	}
	d.need((d.Area.Size == 0 || d.Area == area) && (d.Range > 0 || !strings.Contains(d.use.text, "on that point")))
	d.Area = area
}

// either offers a choice of two areas, for the same steps.
func either(d *draft, got *captures) {
	for _, text := range []string{got[2], got[1]} {
		d.Area = fifth.Area{}
		d.shape(text)
		d.areas = append(d.areas, fifth.Ability{Name: d.name + " (" + d.Area.Shape.String() + ")", Aim: fifth.Aim{Area: d.Area}})
	}
}

// aim picks some creatures by a description. A count of 0 is all of them.
func (d *draft) aim(who string, count int) {
	if !d.need(d.use.describes()) || d.narrows(who, count) {
		return
	}
	var rest []string
	radius := func(feet string) { d.shape("sphere " + feet) }
	for _, item := range items(who) {
		switch kind, figure, _ := strings.Cut(item, " "); {
		case kind == "within" && count == 0 && d.Range > 0 && d.Of == fifth.Usual:
			d.failed = true // "it" may be the point
		case kind == "within" && count == 0:
			radius(figure)
		case kind == "within":
			d.Range = Number(figure)
		case kind == "at":
			d.Range = Number(figure)
		case kind == "round" && d.need(d.Range > 0 && count == 0):
			radius(figure)
		case kind == "shape":
			d.shape(figure)
		case kind == "inside" && d.Area.Size == 0 && d.about != "":
			radius(d.about)
		case kind == "inside":
			d.need(d.Area.Size > 0)
		case kind == "underfoot" && count == 0 && strings.Contains(who, "within"):
		case kind == "underfoot" && count == 0 && (d.When != 0 || d.section == Traits && d.Takes == fifth.Unsaid):
			radius("5") // nobody picks its targets
			d.Affects = fifth.Enemies
		case kind == "underfoot":
			// Creatures never share a space here, so it is as many beside it as would fit along one side.
			d.Reach, d.Targets = 5, cmp.Or(count, d.Size.Squares())
		case item == "holding me":
			radius("5")
			rest = append(rest, "self and by me grappled and target")
		case item == "enemy":
			d.Affects = fifth.Enemies
		case item == "ally" && hasAny(d.use.words(), fellowWords) && !hasAny(d.use.tokens, itselfWords):
			d.Affects = fifth.Friends
		case item == "ally":
			d.Affects = fifth.Allies
		case item == "not me" && count > 0:
			d.Affects = cmp.Or(d.Affects, fifth.Others)
		case item == "not me" || item == "":
		default:
			if rest = append(rest, item); !d.aimed() && !strings.Contains(who, "within") {
				d.reachCaptives(item, count)
			}
		}
	}
	if count > 1 {
		d.Targets = count
	}
	tests := d.must(strings.Join(rest, " and "))
	// It has one aim, which comes before all that befalls the targets.
	d.need(!d.void && d.root.find(func(n *node) bool {
		step := n.Step
		step.If = nil
		return n.On == fifth.Target && !n.zone && !isBare(step) && (n != d.save || n.then != nil)
	}) == nil)
	d.need(d.Of == fifth.Usual || d.Area.Size == 0)
	d.need(d.lasting == nil || !slices.ContainsFunc(d.lasting.grants, func(p *plan) bool { return d.at == &p.root })) // what is granted has no aim of its own
	if d.subject, d.picked, d.joining = fifth.Target, true, true; d.Only.String() != tests.String() {
		d.Only = append(d.Only, tests...)
	}
}

// reachCaptives gives an aim with no distance that at which SELF can have caught its targets.
func (d *draft) reachCaptives(item string, count int) {
	switch item {
	case "by me charmed":
		d.Range = fifth.MaxFeet
		return
	case "by me restrained":
		d.Range = d.longestThrow()
	case "by me grappled":
		d.Range = d.longestReach()
	default:
		return
	}
	if count == 0 {
		d.Targets = fifth.MaxTargets
	}
}

var fellowWords, itselfWords = newWordSet("ally allied other"), newWordSet("itself including")

// narrows reads a description of some of those who are already the targets, as a proviso.
func (d *draft) narrows(who string, count int) bool {
	if count != 0 || d.Area.Size == 0 || d.save == nil || d.save.then == nil || !strings.Contains(who, "inside") {
		return false
	}
	d.last, d.subject = outcome{}, fifth.Target
	proviso(d, &captures{1: "target and " + strings.ReplaceAll(who, "inside", "")})
	return true
}

// longestReach is how far away the creature can hold another.
func (o *owner) longestReach() int {
	reach := 5
	for _, a := range o.Attacks() {
		reach = max(reach, a.Reach)
	}
	return reach
}

// longestThrow is how far away the creature can have snared another.
func (o *owner) longestThrow() int {
	feet := o.longestReach()
	for _, a := range o.Attacks() {
		feet = max(feet, a.Range, a.LongRange)
	}
	return feet
}

// splashes has the rest of an attack's entry befall those round its target.
func splashes(d *draft, got *captures) {
	feet, far := Number(got[1]), max(d.Reach, d.Range, d.LongRange)
	spared := d.use.tokens[d.use.start] == "each"
	if !d.need(d.at == d.base && !d.lost && d.lasting == nil && (!spared || feet == 5 && !slices.Contains(d.use.words(), "it"))) {
		return
	}
	d.newPlan()
	d.Takes, d.When, d.If = fifth.Unsaid, fifth.SetOf(fifth.Strikes), d.must("against "+d.name)
	if d.Range, d.Area = far, (fifth.Area{Shape: fifth.Sphere, Size: feet}); spared {
		d.Only, d.Area.Size = fifth.If("beside the last target and not me"), 10
	}
	d.subject, d.picked, d.joining = fifth.Target, true, true
}
