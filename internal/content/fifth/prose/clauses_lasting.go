package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// lastingClauses put something on the subject that stays.
var lastingClauses = []clause{
	{"(is|becomes|falls|turns|remains|is rendered|is struck|goes|drops) {conditions} [(by|of|with|in|inside|from) (SELF|it|<word> ~)]", suffers},
	{"gains {conditions} condition", suffers},
	{"{conditions} [(by|with) <word> ~]", all(following, provided(func(d *draft) bool { // "one creature charmed by it" says who
		return d.begun() || !slices.Contains(d.use.words(), "by")
	}), suffers)},
	{"{conditions} [(by|with) <word> ~]", all(provided(func(d *draft) bool {
		return d.subject == fifth.Target && d.use.start > 0 && slices.Contains([]string{"target", "creature"}, d.use.tokens[d.use.start-1]) && d.meanwhile
	}), suffers)},
	{"^ effect <it> {conditions} $", all(onTarget, func(d *draft, _ *captures) { meanwhile(d, &captures{}) }, suffers)},
	{"{label} (in|by|with) ~", all(following, byTarget, labels)},
	{"[has|gains] {edge of} on (its next|first|next) {attacks} [roll] [it makes] [against SELF] [{deadline}]", func(d *draft, got *captures) {
		if next(d, &captures{1: got[1], 2: "attacks", 3: got[3]}); !d.failed {
			if strings.Contains(strings.Join(d.use.words(), " "), "against") {
				got[2] += " and the maker"
			}
			d.lasting.modifiers[len(d.lasting.modifiers)-1].If = d.must(got[2])
		}
	}},
	{"is immune to [effects of] {spell} spell", bears("unaffected: true, if: against $1")},
	{"<gear>", all(bySelf, provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Effect != nil }), nothing)},
	{"gains no benefit from finishing [short or] long rest", all(ongoing, nothing)},
	{"lands prone", all(byTarget, func(d *draft, _ *captures) { suffers(d, &captures{1: "prone"}) })},
	{"is permanently {conditions}", all(newEffect, suffers, amends("lasts: until ended"))},
	{"(can not|is unable to) benefit from magical healing", bears("healing_taken: none, if: magical")},
	{"(gains no benefit|can not benefit) from being invisible", bears("cannot: hide")},
	{"[its] movement does not provoke opportunity attacks", all(provided(func(d *draft) bool { return d.lasts != fifth.Duration{} || d.open != nil }), bears("has: elusive"))},
	{"takes double damage from [any] (effect that targets area|area effects)", bears("damage_taken: double, if: area")},
	{"knocks <it> prone", all(onTarget, func(d *draft, _ *captures) { suffers(d, &captures{1: "prone"}) })},
	{"(falls|is) asleep [remaining unconscious]|succumbs to [magical] (slumber|sleep) falling unconscious", bears("conditions: unconscious, tags: sleep")},
	{"falls asleep <as by> sleep spell", bears("conditions: unconscious, tags: sleep, ends: damaged, escape: {}, lasts: 1 minute")},
	{"(starts to turn to stone|is turning to stone) and", join},
	{"[is|becomes] cursed [with ~]", all(byTarget, bears("tags: curse"))},
	{"(is|becomes) (diseased|infected [with ~ [SELF ~] [<see>]])|contracts (disease|~ <word>) [<see>] [described in <ability> attack]|((is|becomes) infected with|contracts) <disease> [<see>]", all(byTarget, bears("tags: disease"))},
	{"(ignites|catches [on] fire|bursts into flames|is set on fire|is set ablaze|bleeds ~|starts bleeding|starts to bleed)", all(byTarget, bears(""))},
	{"knocked prone", all(byTarget, provided(func(d *draft) bool { return d.last.node != nil && d.last.node.Move.Way != fifth.Stays }), func(d *draft, _ *captures) { suffers(d, &captures{1: "prone"}) })},
	{"(is|becomes) turned", bears("tags: turning, cannot: [react, attack, cast], ends: damaged, grants: [{when: starts_turn, do: [{move: {way: flees, speeds: 2}}]}]")},
	{"[is|starts] (unable to breathe|at risk of suffocating|suffocating|to suffocate) [unless it can breathe water]|can not breathe", all(ongoing, nothing)},
	{"must (use its movement to|spend its turn trying to|use its turn to) move (away|as far away) from SELF [~] [on each of its turns]|must (move away|flee) from SELF [~] [on each of its turns]",
		bears("cannot: move, grants: [{when: starts_turn, do: [{move: {way: flees, speeds: 1}}]}]")},
	{"must take dash action [on its turn] (and|to) move away from SELF ~ [on each of its turns] [unless there is nowhere to move]",
		bears("cannot: [move, act], grants: [{when: starts_turn, do: [{move: {way: flees, speeds: 2}}]}]")},
	{"must (take dash action and|use its action to dash and) move toward SELF <route>", bears("cannot: [move, act], grants: [{when: starts_turn, do: [{move: {way: approaches, speeds: 2}}]}]")},
	{"[if it is more than 5 ft [away] from SELF [it]] [must] [use its movement to] move [up to its speed] [on its turn] (toward|closer to|as close [as it can] to) SELF <route>|can only move toward SELF",
		bears("cannot: move, grants: [{when: starts_turn, do: [{move: {way: approaches, speeds: 1}}]}]")},
	{"((is|becomes|acts|behaves) [affected|<label>] <as by>|suffers effects of|is (under|subjected to) effects of|is affected by|(gains|has|grants it) (benefits|effects) of) {spell} [spell]", likeSpell},
	{"[must] roll d10 at start of each of its turns to determine its behavior for that turn", all(byTarget, func(d *draft, _ *captures) { likeSpell(d, &captures{1: "Confusion"}) })},
	{"^ this works like confusion spell $", provided(func(d *draft) bool { return d.lasting != nil && d.lasting.Effect.Grants != nil })},
	{"^ [this] [<word>] works like {spell} spell $", all(meanwhile, likeSpell)},
	{"^ each time SELF hits (<sufferer>|<target>) with this attack (damage dealt by wound [each round]|ongoing damage) increases by {dice}", all(amends("stacks: true"), func(d *draft, got *captures) {
		d.need(strings.Count(d.whole, got[1]) > 1) // as much again as the first
	})},
	{"(has|gains) truesight [of|out to] <n> ft", bears("has: truesight")},
	{"(regards|views|treats) (SELF|it) as [its] [1] ~ (friend|ally|love) ~", ongoing},
	{"[although|though] [<it>] is not under SELF's control", all(ongoing, nothing)},
	{"(is under SELF's control|acts as ally (to|of) SELF|obeys (SELF's|<own type>) ~)", bears("has: obeying")},

	{"(has|gains|suffers) {edge of} [on|to] {rolls}", all(provided(func(d *draft) bool { // after "when it hits and", it is a proviso
		return d.When != 0 || d.section != Traits || !slices.Contains(d.use.tokens[:d.use.start], "hit")
	}), rolls("$1", "$2"))},
	{"^ {edge of} {rolls} $", all(opening, rolls("$1", "$2"))},
	{"{edge of} on {rolls}", all(provided(func(d *draft) bool {
		if d.use.start == 0 {
			return !d.begun() || d.section == Traits && d.When == 0
		}
		return d.joined && (d.begun() || d.picked || d.use.tokens[d.use.start-1] == "and" || selfWords[d.use.tokens[d.use.start-1]]) // or it is given to another
	}), rolls("$1", "$2"))},
	{"has {edge of} against {threats}", all(bySelf, rolls("$1", "saves/$2"))},
	{"^ {edge of} {threats} saves $", all(opening, rolls("$1", "saves/$2"))},
	{"(has|gains) {edge of} attack rolls [roll] against (creature|target)", rolls("$1", "attacks/")},
	{"^ (SELF's [<n>] ~ (grant|give) it|has <n> <word>) {edge of} on {rolls}", all(onSelf, rolls("$1", "$2"))},
	{"takes {edge of} on {rolls}", rolls("$1", "$2")},
	{"rolls {dice} whenever it makes {rolls} and subtracts number rolled from (d20 test|roll|result)", rolls("-$1", "$2")},
	{"has {edge of} on attacks with this weapon against {who} [and can wield this weapon ...]", all(bySelf, hitting, func(d *draft, got *captures) {
		e := fifth.Edge{If: d.must("target and " + got[2])}
		d.need(e.Roll.UnmarshalText([]byte(got[1])) == nil)
		d.base.Edge = append(d.base.Edge, e)
	})},
	{"uses its {stat} instead of its dexterity (to determine its place in initiative order|for initiative [rolls])", all(bySelf, func(d *draft, got *captures) {
		stat, _ := FindStat(got[1])
		hastens(d, &captures{1: fmt.Sprintf("%+d", d.Scores.Modifier(stat)-d.Scores.Modifier(fifth.Dexterity))})
	})},
	{"makes {rolls} with {edge of}", rolls("$2", "$1")},
	{"(has|gains|takes|suffers) {signed} (bonus|penalty) (to|on) {rolls}", rolls("$1", "$2")},
	{"has advantage on attack rolls [and ability checks] against creature {ailment} by its {ability}", all(bySelf, ongoing, func(d *draft, got *captures) {
		d.need(got[2] == d.name && d.lasting.Effect.Conditions&ConditionsIn(got[1]) != 0)
	}, amends("attacked: advantage, if: the maker"))},
	{"that moves at least {n} ft toward target has advantage on next attack roll against that target", all(bySelf, bears("attacks: advantage, if: self moved $1 and self not has attacked"))},
	{"<when> <it> makes {rolls} [{deadline}] <it> [can] (rolls {dice} and adds (it|result|number rolled)|adds {dice}) to [that] (roll|total|attack [roll] or save)", all(onTarget, func(d *draft, got *captures) {
		if d.need(d.picked || d.aimed()); got[2] != "" {
			d.lasts = d.duration(got[2])
		}
	}, rolls("+$3$4", "$1"))},
	{"adds its {stat} (modifier|bonus) to [its] initiative [rolls]", all(bySelf, func(d *draft, got *captures) {
		stat, _ := FindStat(got[1])
		hastens(d, &captures{1: fmt.Sprintf("%+d", d.Scores.Modifier(stat))})
	})},
	{"deals double damage (to|against) {who}", all(bySelf, bears("damage_dealt: double, if: $1"))},
	{"^ (when|if) (<sufferer>|<target>) moves it moves in random direction $|moves in random direction", all(ongoing, byTarget, bears("cannot: move, grants: [{when: starts_turn, do: [{move: {way: wanders, speeds: 1}}]}]"))},
	{"(deals|^) double damage to objects [and] structures", all(bySelf, bears("damage_dealt: double, if: object"))},
	{"(can not use [its]|^ no) blindsight while deafened", all(bySelf, bears("cannot: echolocate, if: self deafened"))},
	{"ignores movement restrictions caused by (webs|webbing)", all(bySelf, bears("never: restrained, if: against web, also: [{has: sure_footed, if: self under in the web}]"))},
	{"can climb difficult surfaces ...", all(bySelf, provided(func(d *draft) bool { return d.Speed.Climb+d.Speed.Fly == 0 }), without(strikingWords), bears("has: climbs"))},
	{"^ for {span} SELF (increases|grows) in size [along with anything it is wearing or carrying] $", all(opening, lastsFor, onSelf, with("enlarged", labels))},
	{"is {size} [doubles its damage dice on strength based weapon attacks included in attacks]", all(bySelf, provided(func(d *draft) bool { return d.meanwhile }), func(d *draft, got *captures) {
		size, _ := fifth.SizeNames.Find(got[1])
		grows(d, &captures{1: strconv.Itoa(int(size) - int(d.Size))})
	})},
	{"[can] expends spell slot to cause its {attacks} to deal extra {damage} [to target] [on hit]", all(bySelf, opening, sets("uses: {slot: 1}"), bears("damage: $2, if: $1"))},
	{"^ if SELF expends spell slot of 2nd level or higher extra damage increases by {dice} for each level above 1st $", func(d *draft, got *captures) {
		if d.need(d.Uses.Slot == 1 && d.lasting != nil) {
			d.fill(`{"per_higher_slot": "$1"}`, got, &d.lasting.Step)
		}
	}},
	{"is immune to damage from spells", bears("damage_taken: none, if: spell")},
	{"is immune to effects that would move it", bears("cannot: be_moved")},
	{"^ when SELF moves it becomes incorporeal", all(opening, onSelf)},
	{"suffers curse of ~", all(byTarget, bears("tags: curse"))},
	{"[all] [of] [its] {choices} attacks (deal|do) extra {damage} [per hit|on hit]", all(onSelf, func(d *draft, got *captures) { extra("against $2")(d, &captures{1: got[2], 2: got[1]}) })},
	{"[has|gains|suffers|gives itself] {edge of} on [its|<whose>] (next|first) {next rolls} [it makes] [{deadline}]", next},
	{"has {edge of} on [its] next save [it makes] against (SELF's|its) {ability} {deadline}", bears("saves: $1, if: against $2, ends: saves, lasts: $3")},
	{"(next|first) {next rolls} [it makes] [{deadline}] (has|is made with) {edge of}", func(d *draft, got *captures) { next(d, &captures{1: got[3], 2: got[1], 3: got[2]}) }},
	{"[can] rolls {dice} and {shift} (number rolled|result|it) (to|from) [its] next {next rolls} [it makes] [{deadline}]", func(d *draft, got *captures) {
		next(d, &captures{1: got[2] + got[1], 2: got[3], 3: got[4]})
	}},
	{"has {edge of} on {attacks} [rolls] against <sufferer>", all(bySelf, ongoing, provided(func(d *draft) bool { return d.lasting.On == fifth.Target }), func(d *draft, got *captures) {
		d.owed = false
		marks(d, got)
	})},
	{"(gains|has) [d4] expertise die [1d4] on {rolls}", rolls("+1d4", "$1")},
	{"next attack [roll] [made] against {party} {deadline} has {edge of}", all(bearer(1), bears("attacked: $3, ends: attacked, lasts: $2"))},
	{"[can] adds {dice} to {rolls}|[can] rolls {dice} and adds (it|result|number rolled) to {rolls}", rolls("+$1$3", "$2$4")},
	{"[must] [roll <dice> and] subtracts {dice} from {rolls}", rolls("-$1", "$2")},
	{"subtracts {dice} from its damage rolls", bears("damage_dealt: -$1")},
	{"(has|gains|takes) {signed} (bonus|penalty) to [its] [weapon] damage rolls", bears("damage_dealt: $1")},
	{"loses [its] concentration [on (spell|it)]|concentration is broken", all(byTarget, does("end: [concentration]"))},
	{"starts burning", all(byTarget, bears("escape: {}, grants: [{name: Burning, when: starts_turn, do: [{damage: 1d4 fire}]}]"))},
	{"can not polymorph", all(bySelf, bears("unaffected: true, if: against shapechange"))},
	{"[all] {attacks} [rolls] [made] (against|on) {party} (have|are made (with|at)) {edge of}", all(provided(startsAnAttack), bearer(2), func(d *draft, got *captures) { rolls("$3", "attacked/$1")(d, got) })},
	{"[SELF ~ illusion that makes it ~ location] causing {attacks} [rolls] against (SELF|it) to have {edge of}", all(opening, onSelf, rolls("$2", "attacked/$1"))},
	{"{who} have {edge of} on {attacks} [rolls] against {party}", all(provided(func(d *draft) bool {
		return d.use.tokens[d.use.start] != "target" && (d.use.tokens[d.use.start] != "creature" || d.section == Traits && d.When == 0)
	}), bearer(4), func(d *draft, got *captures) {
		d.need(!strings.Contains(got[1], "within") && !strings.Contains(got[1], "by me"))
		rolls("$2", "attacked/$3 and $1")(d, got)
	})},
	{"^ {rolls} [made] within {n} ft of SELF have {edge of} $", all(opening, func(d *draft, got *captures) { d.aim("within "+got[2], 0) }, rolls("$3", "$1"))},
	{"[all] attacks against {party} (deal|do) extra {damage}", all(bearer(1), byTarget, bears("grants: [{when: struck, do: [{on: self, damage: $2}]}]"))},
	{"((imposes|applies) disadvantage (on|to)|(gives|causes) attacker [to have] disadvantage on|attacker has disadvantage on) [that|its] attack [roll]|[that] attack [roll] (has|is made with) disadvantage", all(provided(func(d *draft) bool {
		return d.When == fifth.SetOf(fifth.Attacked) && d.use.end == len(d.use.tokens)
	}), func(d *draft, _ *captures) {
		if d.subject = fifth.Self; d.Of != fifth.Usual {
			d.subject = fifth.Target
		}
	}, bears("attacked: disadvantage, lasts: an instant"))},
	{"^ attacker is immune to this effect if it does not rely on sight ...", func(d *draft, _ *captures) {
		if d.need(d.lasting != nil && len(d.lasting.modifiers) == 1) {
			d.lasting.modifiers[0].If = append(d.lasting.modifiers[0].If, fifth.If("relies on sight")...)
		}
	}},
	{"^ (SELF|it) and [any|all] {word} within {n} ft [of it]", all(opening, func(d *draft, got *captures) { d.aim(got.fill("ally and named $1 and within $2"), 0) }, shared)},
	{"^ (SELF|it) and [any|all|each|its] {who}", all(opening, crowd, shared)},

	{"(has|gains|takes|suffers|grants it|adds) {signed} [bonus|penalty] to [its] ac", armours},
	{"(ac (increases|is increased)|increases its ac) by {n}", bears("ac: +$1")},
	{"(ac (decreases|is reduced)|(reduces|lowers) its ac|has its ac reduced) by {n}", bears("ac: -$1")},
	{"(has ac of|ac (becomes|increases to|drops to|is reduced to)) {n}", all(bySelf, func(d *draft, got *captures) {
		d.need(Number(got[1]) != d.AC)
		armours(d, &captures{1: fmt.Sprintf("%+d", Number(got[1])-d.AC)})
	})},
	{"^ this bonus is (factored into|included in) ~ ac", all(ongoing, counted)},
	{"^ [this] (attack|action|effort) leaves SELF (vulnerable|exposed|open)", all(onSelf, join)},
	{"[its] [nonmagical] armor [worn by <target>] [is partly <word> and] takes permanent and cumulative {signed} penalty to ac it offers", all(onTarget, bears("ac: $1, if: self in armour, stacks: true"))},
	{"[movement|walking] speed [is] halved|movement is halved|halving its speed|has its ([movement] speed|movement) (halved|reduced by half|slowed to half)|[movement] speed is reduced (by|to) half|moves at half speed", bears("speed: half")},
	{"([movement] speed (is reduced to|becomes|is|drops to)|has its speed reduced to|reducing its speed to|has speed of) 0 [ft]|can not move|has speed 0", bears("speed: none")},
	{"([movement|walking] speed ([is] reduced|decreases)|has its speed reduced|reducing its speed) by {n} [ft]", bears("speed: -$1")},
	{"([movement|walking] speed (increases|is increased)|increases its speed) by {n} [ft]", quickens},
	{"[movement|walking] speed (increases to|becomes) {n} ft", all(bySelf, func(d *draft, got *captures) {
		d.need(Number(got[1]) > d.Speed.Walk)
		quickens(d, &captures{1: strconv.Itoa(Number(got[1]) - d.Speed.Walk)})
	})},
	{"can not move more than half its speed [on its turn]", bears("speed: half")},
	{"(size is reduced|has its size reduced|shrinks) by 1 (category|size)", bears("size: -1")},
	{"(doubles its speed|speed (is doubled|doubles))", bears("speed: double")},
	{"[leaps into air] (has|gains) flying speed of {n} ft", bears("fly: #1")},

	{"(can not|is unable to|unable to) {limits}", bears("cannot: [$1]")},
	{"can not (use|make) [its] {choices} [attacks|action|trait|ability]", all(bySelf, provided(func(d *draft) bool { return d.use.end == len(d.use.tokens) || d.use.tokens[d.use.end] != "again" }), func(d *draft, got *captures) {
		d.extend(d.effect(), &fifth.Effect{Modifier: fifth.Modifier{Cannot: fifth.SetOf(fifth.Use), If: d.must("target and against " + got[1])}})
	})},
	{"^ except (for|with|through|by) [its] {choices} [legendary action|action] <me> can not regain hp [or gain temporary hp] $", all(onSelf, func(d *draft, got *captures) {
		d.extend(d.effect(), &fifth.Effect{Modifier: fifth.Modifier{HealingTaken: fifth.Change{Kind: fifth.None}, If: d.must(d.negated("target and against " + got[1]))}})
	})},
	{"can not make opportunity attacks against SELF", shuns},
	{"^ creature (SELF|it) attacks can not make opportunity attacks against (SELF|it)", all(when("strikes|misses", "", onTarget), shuns)},
	{"can not attack SELF [again]", all(byTarget, bears("cannot: attack, if: the maker"))},
	{"can (move or take action|take action or move) [on its turn] but not both", bears("grants: [{when: moves, do: [{effect: {cannot: act, lasts: this turn}}]}], cannot: move, if: self action spent")},
	{"^ for its action it can use only dash action or try to escape from effect that prevents it from moving $", all(ongoing, bolts)},
	{"^ if there [is] nowhere to move <it> can use dodge action $|and it can not willingly move to space within <n> ft of SELF", all(ongoing, provided(flees))},
	{"can [only] (take|use) [only] [either] action or bonus action [on its turn|each turn|on each of its turns] [but] not both", bears("cannot: act_twice")},
	{"can not (regain hp|be healed) [or gain temporary hp]", bears("healing_taken: none")},
	{"can not regain hp except by magical means", bears("healing_taken: none, if: not magical")},

	{"[weapon|natural|melee] attacks (are [considered] [<word> and]|count as|are made with) magical [[plus <n>] weapons]", all(bySelf, bears("has: magic_weapons"))},
	{"{ability} [and] [{ability}] [and {ability}] attacks (are|count as) magical", all(bySelf, func(d *draft, got *captures) {
		d.need(!slices.ContainsFunc(d.Attacks(), func(a *fifth.Ability) bool { return !slices.Contains(got[:], a.Name) && !a.Magical }))
	}, bears("has: magic_weapons"))},
	{"{attacks} (deal|do) 1 extra die of [its] damage", all(bySelf, func(d *draft, got *captures) {
		d.extend(d.effect(), &fifth.Effect{Modifier: fifth.Modifier{ExtraDice: 1, If: d.must(got[1])}})
	})},
	{"gets {n} extra reactions that can be used only for opportunity attacks", all(bySelf, bears("extra_reactions: #1"))},
	{"[any] critical hit (scored against|against|on) (SELF|it) becomes normal hit [instead]|is immune to critical hits", all(onSelf, bears("has: hardened"))},
	{"deals extra <harm> [on hit] included in [its] <attacks>", moot},
	{"(deals|does) extra {damage} (when|if) it (hits [target|creature] with weapon attack (and|when|while) [it] has advantage [on attack [roll]]|(attacks|hits) with advantage) or (when|if) [SELF] {facts} [while SELF does not have disadvantage on attack [roll]]", all(bySelf, func(d *draft, got *captures) {
		d.need(strings.HasPrefix(got[2], "target and beside an ally"))
	}, bears("damage: $1, if: weapon and advantage or beside an ally and not disadvantage"))},
	{"(deals|does) extra {damage} (when|if) it hits [target|creature] with {blow} (and|when|while) [it] has advantage [on attack [roll]]", all(bySelf, extra("$2 and advantage"))},
	{"deals extra {damage} (to [any] {who} it hits|when it hits {who}) with {blow}", all(bySelf, extra("$2$3 and $4"))},
	{"{attacks} (deal|do) extra {damage} [on hit|to target on hit]", func(d *draft, got *captures) { extra("$2")(d, &captures{1: got[2], 2: got[1]}) }},
	{"deals extra {damage} (on|with) [each|its|all] {attacks}", extra("$2")},
	{"deals extra {damage} (when|whenever) it deals weapon damage", extra("weapon")},
	{"deals extra {damage} (to|against) {who}", all(bySelf, extra("$2"))},
	{"[weapon] attacks (deal|do) [only] half damage|deals [only] half damage with [its] [weapon] attacks", bears("damage_dealt: half")},
	{"[weapon attacks] scores critical hit [with {blow}] on [roll of] {n} (or|to) 20 [with {blow}]", all(bears("critical_on: #2"), func(d *draft, got *captures) {
		d.last = d.made
		proviso(d, &captures{1: got.fill("$1$3")})
	})},

	{"does not provoke [any] opportunity attacks [when it (flies|moves|swims|flies or swims) out of [enemy's|creature's|creatures|enemies] reach]", bears("has: elusive")},
	{"((magical|magic) darkness does not (impede|impair|hinder) ~ (darkvision|vision)|SELF's darkvision (penetrates|pierces) magical darkness)", all(onSelf, bears("has: sees_in_darkness"))},
	{"sees (invisible creatures [and objects] [as if they were visible]) [and can see into ethereal plane]", bears("has: sees_invisible")},
	{"sees [normally] (in|through) [areas obscured by] <vapours> [without penalty]|^ <vapours> do not (impair|impede|obscure|hinder) (its|SELF's) (vision|sight)", all(onSelf, bears("has: sees_in_fog"))},
	{"sees [normally|perfectly] (in|through) [both] [(normal|nonmagical|mundane) and] magical [and (normal|nonmagical)] darkness [as if it were bright light]|sees [normally|perfectly] in darkness [of any kind] including magical darkness", bears("has: sees_in_darkness")},
	{"(moves|passes) through ([other] creatures and|others) objects [as [if they were] difficult terrain]", bears("has: phasing")},
	{"(ignores|[movement] is (unaffected|not affected|(never|not) (impeded|hindered|slowed)) by) difficult terrain", bears("has: sure_footed")},
	{"(moves|walks) (across|on|over) [surface of] (water|any liquid surface|liquids) [and other liquids] as if it were [harmless] solid ground", all(bySelf, bears("has: walks_on_water"))},
	{"^ this [trait] [otherwise] works like water walk spell $", ongoing},
	{"[when (SELF|it) makes ranged attack [with [its] <ability>] it] does not have disadvantage on [its] [ranged] attack roll from being within 5 ft of hostile creature [though it can have disadvantage from other sources]",
		all(onSelf, bears("has: point_blank"))},
	{"^ being within 5 ft of (hostile creature|enemy) does not impose disadvantage on (its|SELF's) ranged attack [rolls] $", all(onSelf, bears("has: point_blank"))},
	{"spends 5 ft of (movement|move) to [automatically] escape [from] [any] nonmagical restraints [or being grappled|<example>|such as manacles or creature that has it grappled] $", all(bySelf, slipsFree)},
	{"^ [moving through] difficult terrain does not cost (SELF|it) extra (movement|move)", all(onSelf, bears("has: sure_footed"))},
	{"^ SELF is invisible as (per|if by|though under) greater invisibility spell $", all(onSelf, bears("conditions: invisible"))},
	{"can not be surprised and|has <type> type in addition to (<type>|SELF) type and", all(bySelf, join)},
	{"takes 1 reaction on (every|each) turn [(in|of) combat]", bears("has: reactive")},
	{"[spells and] [other] magical effects can (not|neither) reduce (its|SELF's) speed (or|nor) cause it to be {ailments}", all(onSelf, bears("cannot: be_slowed, also: [{never: [$1], if: magical}]"))},
	{"^ [SELF is] incapacitated while in [area of] antimagic field", all(onSelf, bears("cannot: [act, take_bonus, react], if: self under antimagic field"))},
	{"speed can not be reduced [by (any effect|spells (or|and) magical effects)]", bears("cannot: be_slowed")},
	{"(is immune to|can not be affected by) (any|all) (spell|effect) [or effect] that [would] (reduce its speed|impede its movement)", bears("cannot: be_slowed")},
	{"can not be (moved|pushed) against its will", bears("cannot: be_moved")},
	{"can not be {ailments} or (moved|pushed) against its will", bears("never: [$1], cannot: be_moved")},
	{"^ at start of its turn [SELF|it] can [choose to] gain advantage on all {attacks} rolls [it makes] during that turn but attack [rolls] against it have advantage until start of its next turn",
		all(onSelf, sets("takes: nothing, uses: {per_turn: 1}"), bears("attacks: advantage, if: $1 and self on its turn, also: [{attacked: advantage}], lasts: until the start of my next turn"))},
}

var armours, hastens, quickens = bears("ac: $1"), bears("initiative: $1"), bears("speed: +$1")

var shuns, grows = bears("cannot: seize, if: the maker"), bears("size: #1")

// suffers imposes conditions. Prone has an effect of its own, since standing up ends it.
func suffers(d *draft, got *captures) {
	var e fifth.Effect
	if !d.fill(`{"conditions": ["$1"]}`, got, &e) {
		return
	}
	if e.Conditions.Has(fifth.Prone) {
		if d.open != nil && d.open == d.lasting && !d.scoped && d.save != nil {
			d.failed = true
		}
		d.befall(fifth.Step{Effect: &fifth.Effect{Conditions: fifth.SetOf(fifth.Prone)}})
	}
	if d.at == d.save && strings.Contains(d.use.text, "against disease") {
		d.fill(`{"tags": "disease"}`, got, &e)
	}
	if e.Conditions = e.Conditions.Without(fifth.Prone); e.Conditions == 0 {
		return
	}
	if n := d.open; d.meanwhile && e.Conditions.Has(fifth.Frightened) && n != nil && n.Effect.Conditions == 0 && n.Effect.Grants != nil && n.Effect.Name == "" {
		e.Name, e.While = d.name+": frightened", d.must("self and under my "+d.name) // the fearless still suffer the rest
		n.then = append(n.then, &node{Step: fifth.Step{Effect: &e}})
		return
	}
	d.extend(d.effect(), &e)
}

// next changes only the next of some kinds of roll.
func next(d *draft, got *captures) {
	if n := d.lasting; !d.meanwhile {
		d.open = d.befall(fifth.Step{Effect: &fifth.Effect{Lasts: d.lasts}}) // of its own, since the roll ends nothing else
	} else {
		d.need(n.label != "" && n.modifiers == nil && n.Effect.Conditions == 0)
	}
	for kind := range strings.SplitSeq(got[2], "|") {
		var e fifth.Effect
		if d.fill(template(`{"`+kind+`": "$1", "ends": "`+kind+`"}`), got, &e) {
			d.extend(d.effect(), &e)
		}
	}
	if got[3] != "" && !d.failed {
		d.open.Effect.Lasts = d.duration(got[3])
	}
	d.open = nil
}

// startsAnAttack reports whether a clause about attacks has all of the words that say which.
func startsAnAttack(d *draft) bool {
	return d.use.start == 0 || !slices.Contains([]string{"spell", "melee", "ranged", "weapon"}, d.use.tokens[d.use.start-1])
}

// bearer is the action that makes a captured party the subject.
func bearer(capture int) action {
	return func(d *draft, got *captures) { _, d.subject = d.tests(got[capture]) }
}

// rolls is the action that changes each of some kinds of roll.
func rolls(change, kinds string) action {
	return func(d *draft, got *captures) {
		all := got.fill(kinds)
		d.need(!slices.Contains(d.use.words(), "based") || !strings.Contains(all+"!", "/!"))    // the score may hold for the whole list
		if said := d.use.words(); strings.HasSuffix(all, "!") && strings.Trim(all, "!") != "" { // and so may what follows an idle check
			d.need(!hasAny(said[max(0, slices.Index(said, "check")):], whenWords))
		}
		for roll := range strings.SplitSeq(all, "!") {
			kind, tests, matters := strings.Cut(roll, "/")
			if d.subject == fifth.Target { // "me" would be its bearer
				tests = strings.Replace(tests, "not me", "not the maker", 1)
			}
			d.need(d.subject == fifth.Target || !strings.Contains(tests, "not me")) // other than whom?
			e := fifth.Effect{Modifier: fifth.Modifier{If: d.must(tests)}}
			switch {
			case roll == "" || d.void:
				d.idle, d.void = true, false
			case d.need(matters) && d.fill(template(`{"`+kind+`": "$1"}`), &captures{1: got.fill(change)}, &e):
				d.extend(d.effect(), &e)
			}
		}
	}
}

// extra is the action that adds damage to the hits of which some tests hold.
func extra(tests string) action {
	return func(d *draft, got *captures) {
		e := fifth.Effect{Modifier: fifth.Modifier{If: d.must(got.fill(tests))}}
		if d.need(!d.void) && d.fill(`{"damage": "$1"}`, got, &e) {
			d.extend(d.effect(), &e)
		}
	}
}

// likeSpell gives the subject what a spell leaves on its target, for as long as the entry says.
func likeSpell(d *draft, got *captures) {
	if spell, _ := fifth.FindSpell(got[1]); d.need(spell.Automated() && len(spell.Do) == 1 && spell.Do[0].Effect != nil && spell.Do[0].Then == nil && spell.Do[0].Damage == nil) {
		e := *spell.Do[0].Effect
		e.Grants = slices.Clone(e.Grants) // they are given names
		e.Lasts, e.SavesAgain = fifth.Duration{}, 0
		d.extend(d.effect(), &e)
		d.owed = false
	}
}

// shared gives SELF what its aura gives others.
func shared(d *draft, _ *captures) { d.shared = d.need(d.section == Traits && d.Takes == fifth.Unsaid) }

// counted takes back a bonus that the stat block's figure already holds.
func counted(d *draft, _ *captures) {
	if d.need(len(d.lasting.modifiers) == 1 && d.lasting.modifiers[0].AC.Kind == fifth.Plus && d.section == Traits) {
		d.root.remove(d.lasting)
		d.lasting, d.idle = nil, true
	}
}

func flees(d *draft) bool {
	return slices.ContainsFunc(d.lasting.Effect.Grants, func(a fifth.Ability) bool { return len(a.Do) == 1 && a.Do[0].Move.Way == fifth.Flees })
}

// bolts has one who flees spend its action on that too.
func bolts(d *draft, got *captures) {
	if d.need(flees(d)) {
		d.lasting.Effect.Grants[len(d.lasting.Effect.Grants)-1].Do[0].Move.Speeds = 2
		amends("cannot: act")(d, got)
	}
}

var slipping = lazily("when: starts_turn, if: self grappled or restrained, do: [{end: [grappled, restrained], effect: {name: Slipped Free, speed: '-5', lasts: this turn}}]")

// slipsFree is as Freedom of Movement has it.
func slipsFree(d *draft, got *captures) {
	free := fifth.Ability{Name: d.name}
	d.need(d.section == Traits && d.fill(slipping(), got, &free))
	d.extras, d.idle = append(d.extras, free), true
}

// marks gives SELF an edge on the bearer of the effect last spoken of.
func marks(d *draft, got *captures) {
	m := fifth.Modifier{If: d.must(got.fill("the maker and $2"))}
	d.need(m.Attacked.UnmarshalText([]byte(got[1])) == nil)
	d.lasting.modifiers = append(d.lasting.modifiers, m)
}
