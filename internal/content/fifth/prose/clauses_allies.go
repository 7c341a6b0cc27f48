package prose

import (
	"fmt"
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

var allyPhrases = map[string]string{
	// In these meanings ";" parts the choices. Each is a count, a colon and the creatures to choose among.
	"callings": "{calling} => $1 \n {calling} [or] [it] [can] [<calls>] {callings} => $1;$2",
	"calling": `
		[up to] {dice} {monsters} => $1:$2
		{monsters} => 1:$1
		[up to] {dice} <word> ~ (use|using) {monster} statistics => $1:$2
		[1] {challenger} => 1:$1`,
	"monsters": "swarm of {vermin} [{vermin}] or {vermin} => $1|$2|$3 \n {monster} => $1 \n {monster} [or] {monsters} => $1|$2",
	"vermin":   "bats => Swarm of Bats \n rats => Swarm of Rats \n insects => Swarm of Insects \n spiders => Swarm of Spiders \n ravens => Swarm of Ravens",
	"calls":    "summons|calls [forth|for]|conjures|spawns|raises|creates",
	"called":   "[summoned|called|conjured] (creatures|creature|<type>|<monster>|<word>)|it",
	"serves":   "[and] (act as [its|SELF's] (ally|allies) [(of|to) (SELF|its summoner)]|obey (its|SELF's) ~ commands|(is|fights) under (its|SELF's) control) [<serves>]",
	"one attack": `
		makes [1|single] [weapon] attack => any attack
		makes [1|single] melee [weapon] attack => any melee attack
		makes [1|single] ranged [weapon] attack => any ranged attack`,
	"its friend": "([1 of] its allies|[1] (creature|target) (of SELF's choice|[that] SELF (chooses|designates))|[its] nearest (ally|enemy of SELF)) [within (5 ft|[its] reach) [of it]]",
	"whoever":    "(nearest|closest|random|randomly (determined|chosen|selected)) (creature|target) [it can see] [other than SELF] [within (5 ft|[its] reach) [of it]]",
}

// allyClauses bring creatures to SELF's side, set others on its enemies, and have one take another's blow.
var allyClauses = []clause{
	{"<calls> {callings} [(SELF's|its) choice] [provided that sun is not up|to its (aid|side)|<spot> within <n> ft [of (it|itself)]]", all(bySelf, opening, summons)},
	{"^ while outdoors SELF can <calls> {callings} instead $", all(provided(func(d *draft) bool { return d.Options != nil }), calling, summons)},
	{"^ [<called>] (arrives|appears) (in|after|within) {span} [<serves>] $", all(calling, func(d *draft, got *captures) { d.delay(d.duration(got[1])) })},
	{"^ [<called>] (arrives|appears) at start of SELF's next turn [<serves>] $", all(calling, func(d *draft, _ *captures) { d.delay(fifth.Duration{Until: fifth.MyNextStart}) })},
	{"^ <called> (appears in unoccupied (space|spaces) [<me> can see] within <n> ft of (SELF|its summoner) [<serves>]|<serves>) [and can not summon ...] $", calling},
	{"^ <called> (remains|lasts|disappears after) [for] {span} [[or] until {cessations}] $", all(calling, func(d *draft, got *captures) {
		d.Lasts = d.duration(got[1])
		d.endsAll(got[2])
	})},

	{"(commands|orders) [1] {who} to (use its reaction to {one attack}|{one attack} as reaction)", all(bySelf, opening, func(d *draft, got *captures) { d.aim(got[1], 1) }, commanding, does("reacts: true, orders: $2$3"))},
	{"[can] uses its reaction to {one attack} [each]|can {one attack} as reaction", all(commanding, does("reacts: true, orders: $1$2"))},
	{"[can] uses its reaction to moves {stride}|can moves {stride} as reaction", all(commanding, with("$1$2", moves(fifth.Freely)), reacts)},
	{"([can] uses its reaction to moves {stride}|can moves {stride}) and {one attack} [as reaction]", all(commanding, func(d *draft, got *captures) {
		d.need(slices.Contains(d.use.tokens, "reaction"))
		all(with("$1$2", moves(fifth.Freely)), reacts)(d, got)
		d.made.node.Then = []fifth.Step{{Orders: got[3]}}
	})},
	{"[must] uses its reaction to {one attack} against <its friend>", all(byTarget, does("reacts: true, orders: $1"))},
	{"[must] (uses|spends) its (action|turn) [on its turn|each turn] to {one attack} against <its friend> [on its turn|each turn]", all(byTarget, compelled("orders: $1"))},
	{"[must] ((uses|spends) its (action|turn) [on its turn|each turn] to ({one attack} against|attack)|attacks) <whoever> [on its turn|each turn]", all(byTarget, compelled("on: nearest, use: any melee attack"))},

	{"[and] becomes [new|attack's] [attack's] target [of [that] attack] [instead]|is hit [by attack] instead", all(bySelf, intercepts)},
	{"[ranged] attack (targets|hits) SELF instead", intercepts},
	{"^ [(SELF and ally|they|2 (<word>|SELF)) (swap|switch) places and] [that|chosen] (ally|<kin>|chosen SELF) (becomes [new] target [of attack] [instead]|is (hit|targeted) [by attack] instead [of SELF]) $", shelters},
	{"(chooses|commands|orders) [1] (ally|friendly creature|allied creature|another <kin>) within 5 ft [of it]", provided(func(d *draft) bool { return d.When != 0 })},
}

var calling = provided(func(d *draft) bool { return d.calls != nil })

// summons offers each kind of creature that can be called.
func summons(d *draft, got *captures) {
	for choice := range strings.SplitSeq(got[1], ";") {
		count, names, _ := strings.Cut(choice, ":")
		for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == '|' }) {
			summon := new(fifth.Summon)
			d.fill(`{"count": "$1", "creature": "$2"}`, &captures{1: count, 2: name}, summon)
			d.calls = append(d.calls, summon)
			d.Options = append(d.Options, fifth.Ability{Name: fmt.Sprint(d.name, ": ", name), Do: []fifth.Step{{Summon: summon}}})
		}
	}
	if len(d.Options) == 1 {
		d.Options = nil
		d.befall(fifth.Step{Summon: d.calls[0]})
	}
}

func (d *draft) delay(span fifth.Duration) {
	for _, summon := range d.calls {
		summon.After = span
	}
}

// commanding checks that the subject is others, who are to be of SELF's side.
func commanding(d *draft, _ *captures) {
	if d.need(d.subject == fifth.Target && d.save == nil && d.When == 0 && d.aimed()) {
		d.Affects = fifth.Friends
	}
}

func reacts(d *draft, _ *captures) { d.made.node.Reacts = true }

// compelled is the action that has the target's action spent for it, on each turn while the effect lasts.
func compelled(step string) action {
	return bears("cannot: act, grants: [{when: starts_turn, do: [{" + step + "}]}]")
}

// intercepts has SELF take the attack that was meant for a friend.
func intercepts(d *draft, _ *captures) {
	d.need(d.Of == fifth.Friends && d.When&^fifth.SetOf(fifth.Attacked, fifth.Hit) == 0)
	d.add(fifth.Step{On: fifth.Self, Intercepts: true})
}

// shelters has a friend beside SELF take the attack that was meant for it.
func shelters(d *draft, _ *captures) {
	d.need(d.Of == fifth.Usual && d.When != 0 && d.When&^fifth.SetOf(fifth.Attacked, fifth.Hit) == 0 && !d.lost)
	said := slices.Concat(d.said, d.use.tokens)
	if n := d.add(fifth.Step{On: fifth.Friend, Intercepts: true, Reacts: slices.Contains(said, "reaction")}); slices.Contains(said, "place") {
		n.Move.Way = fifth.Swaps
	}
}
