package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
)

// outcomeClauses happen at once.
var outcomeClauses = []clause{
	{"(takes|suffers) [extra|another] {damage} [from attack]", all(ownDamage, hurts)},
	{"{damage}", all(following, byTarget, hurts)},
	{"(deals|causes) {damage}", all(provided(func(d *draft) bool { return d.picked && !d.begun() }), onTarget, hurts)},
	{"(deals|causes) {damage} to <it>", all(onTarget, hurts)},
	{"^ (this|that) ~ (deals|causes|does) {damage}", all(provided(func(d *draft) bool { return d.Area.Size > 0 && !d.begun() }), onTarget, hurts)},
	{"deals {damage} to (each|any|all) {who}", all(func(d *draft, got *captures) { d.aim(got[2], 0) }, hurts)},
	{"[[this] attack|weapon|<ability> attack] (deals|does) extra {damage} [of (its|weapon's|attack's) type] [to <it>]", all(provided(func(d *draft) bool { return d.When.Has(fifth.Strikes) || d.base.Attack != fifth.NoAttack }), onTarget, ownDamage, hurts)},
	{"loses {dice} hp [due to ~|from ~]", hurts},
	{"[this|its] (attack|<ability>) deals extra {damage} (to|against) {who}", all(hitting, onTarget, func(d *draft, got *captures) { proviso(d, &captures{1: got[2]}) }, ownDamage, hurts)},
	{"plus {damage}", all(hitting, onTarget, hurts)},
	{"or {kinds} [damage] (SELF's|its) choice", func(d *draft, got *captures) {
		if n := d.last.node; d.need(n != nil && n.Damage != nil) {
			n.Either, d.made = DamageTypesIn(got[1]).With(n.Damage[len(n.Damage)-1].Type), d.last
		}
	}},
	{"^ [SELF] can [choose to] deal {kinds} [damage] instead of {kind} [damage] $", all(hitting, func(d *draft, got *captures) {
		d.base.Either = DamageTypesIn(got[1])
		d.need(d.base.Damage != nil && d.base.Damage[len(d.base.Damage)-1].Type.String() == got[2])
	})},
	{"^ if SELF scores critical hit it rolls damage dice 3 times instead of twice $", all(hitting, func(d *draft, _ *captures) {
		more := slices.Clone(d.base.Damage)
		for i := range more {
			more[i].Dice.Bonus = 0
		}
		d.Always = append(d.Always, fifth.Modifier{Damage: more, If: d.must("critical and against " + d.name)})
	})},
	{"^ on hit SELF can expend spell slot to deal {damage} plus extra {harm} for each level of spell slot [expended] above 1st", all(hitting, smites)},
	{"^ (SELF has {edge of} on this attack [roll]|this attack (has|is made (with|at)) {edge of}) (if {facts}|against {who})", all(hitting, onTarget, func(d *draft, got *captures) {
		e := fifth.Edge{If: d.must(got.fill("$3$4"))}
		d.need(e.If != nil && !d.void && e.Roll.UnmarshalText([]byte(got.fill("$1$2"))) == nil)
		d.base.Edge = append(d.base.Edge, e)
	})},
	{"(to|against) {who}", all(provided(func(d *draft) bool {
		return d.last.node != nil && d.last.node.Damage != nil && d.base.Attack != fifth.NoAttack
	}), proviso)},
	{"(regains|heals|recovers) {dice} hp", does("heal: $1")},
	{"heals <it> for {dice} hp", all(provided(func(d *draft) bool { return d.picked }), onTarget, does("heal: $1"))},
	{"restores {dice} hp [to (it|<target>)]", all(provided(func(d *draft) bool { return d.picked || d.subject == fifth.Target }), onTarget, does("heal: $1"))},
	{"regains (same number of|equal [number of|amount of]|that many) hp|heals SELF (by|for) (equal|same|that) amount", all(provided(func(d *draft) bool { return d.subject == fifth.Self || d.use.tokens[d.use.start] == "heal" }), func(d *draft, _ *captures) { wound(fifth.Drains)(d, &captures{1: "same"}) })},
	{"^ <target> dies if (it is reduced|this (attack|damage|effect) reduces it) to 0 hp [by this (attack|damage|effect)]", harms(fifth.Slays)},
	{"(is|becomes) [made] stable", all(byTarget, provided(func(d *draft) bool { return slices.Concat(d.at.If, d.If, d.Only).Ask(fifth.IsDown) }), does("fate: stabilised"))},
	{"gains {dice} temporary hp", does("temporary_hp: $1")},
	{"{dice} temporary hp", all(following, does("temporary_hp: $1"))},
	{"gains {dice} hp", all(bySelf, provided(func(d *draft) bool { return d.section == Traits }), does("heal: $1"))},
	{"heals {dice} hp [of damage]", all(provided(func(d *draft) bool { return d.picked }), onTarget, does("heal: $1"))},
	{"or {damage} (if|while|when) {facts}", otherDamage},
	{"{damage}", all(provided(func(d *draft) bool { return d.at == d.save && d.save.then == nil }), byTarget, hurts)},
	{"restores {dice} hp to [1] {who}", all(func(d *draft, got *captures) { d.aim(got[2], 1) }, does("heal: $1"))},
	{"([is] (freed from|cured of)|removes|ends|cures) {cures} [(afflicting|affecting|on) (it|<target>)]", all(onTarget, does("end: [$1]"))},
	{"^ in addition <word> removes {cures} afflicting <target>", all(onTarget, does("end: [$1]"))},
	{"dies|is (killed|destroyed|slain) [outright]|is automatically destroyed", all(byTarget, provided(func(d *draft) bool { return d.scoped }), does("fate: killed"))},
	{"(drops|[is] reduced) to 0 hp", all(byTarget, following, does("fate: dropped"))},
	{"(gains|suffers|takes) {n} (level|levels) of exhaustion|gains {n} exhaustion level", does("exhaustion: #1")},
	{"(gains|suffers|takes) level of exhaustion", does("exhaustion: 1")},
	{"[has its] {stat} [score] [is] reduced by {dice}", weakens},
	{"loses {dice} [points of] {stat} [points]", func(d *draft, got *captures) { weakens(d, &captures{1: got[2], 2: got[1]}) }},
	{"^ (<target> dies if (this reduces its <stat> [score]|its <stat> [score] is reduced) to (0|zero)|if its <stat> [score] is reduced to 0 <it> dies) $", provided((*draft).weakening)},

	{"(hp maximum (is reduced|decreases)|has its hp maximum reduced) by {that much}", wound(fifth.Withers)},
	{"(regains|heals) [number of|amount of] hp equal to {that much}", all(bySelf, wound(fifth.Drains))},
	{"(regains|heals) [number of|amount of] [hp] equal to half [of] {that much}", all(bySelf, wound(fifth.DrainsHalf))},
	{"gains [number of] temporary hp equal to [single highest] {that much}", all(bySelf, wound(fifth.Feeds))},
	{"regains hp equal to single highest {that much} [by this <word>]", all(bySelf, wound(fifth.Drains), harms(fifth.Once))},
	{"(ends|can end|removes) 1 (negative effect|condition|harmful effect) [or condition] (affecting|on) (it|itself)", does("end: [the worst]")},
	{"(recharges [its] {ability} [ability|action]|{ability} recharges|recharges its breath weapon) [if (its|it is) not available]", all(onSelf, recharges)},
	{"(is subjected to|is affected by|suffers effects of) [its|SELF's] {ability} [trait]", all(byTarget, provided(func(d *draft) bool { return d.base.Attack != fifth.NoAttack }), does("use: $1"))},
	{"(swaps|switches|exchanges|trades) (places|locations|positions) with [1] {who}", all(bySelf, opening, func(d *draft, got *captures) { d.aim(got[1], 1) }, does("move: {way: swaps}"))},
	{"takes damage equal to damage (SELF took|dealt|taken)", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Damaged) }), does("same_damage: true"))},
	{"^ {who} [that is] reduced to 0 hp by this [<kind>] (damage|attack|effect) ([falls unconscious and] is stable|is unconscious and stable [not dying])", func(d *draft, got *captures) {
		d.need(d.harm != nil && d.lasting == nil)
		d.scoped = true
		d.add(fifth.Step{If: d.must(got[1] + " and down"), Fate: fifth.Stabilised})
	}},
	{"^ {who} reduced to 0 hp by this [<kind>] (damage|attack|effect) (dies|is killed) [leaving ...]", func(d *draft, got *captures) {
		d.need(d.harm != nil)
		d.scoped = true
		d.add(fifth.Step{If: d.must(got[1] + " and down"), Fate: fifth.Killed})
	}},
	{"[its] hp maximum decreases by <dice> <later> [that elapse]", all(ongoing, nothing)},
	{"^ (creature|target|<target> that is) reduced to 0 hp by this [<kind>] (damage|attack|effect) (dies|is killed) ~", harms(fifth.Slays)},
	{"^ if [this] [<kind>] (damage|attack) reduces <target> to 0 hp (<it> (dies|is killed)|SELF kills <it>) ~ [half]", harms(fifth.Slays)},
	{"^ (creature|target) dies [and ~] if [it is] reduced to 0 hp by this (attack|damage|effect)", harms(fifth.Slays)},
	{"^ (if [this] <kind> damage reduces <target> to 0 hp <it>|(creature|target) (reduced|dropped) to 0 hp by (~|this attack)) is [made] stable but poisoned (for {span} (after|if it) regains hp and [it] [is] paralyzed while poisoned [in] this way|and paralyzed for {span} [after regaining hp])", func(d *draft, got *captures) {
		lasts := d.duration(got.fill("$1$2"))
		if d.at, d.scoped = d.base, true; d.harm != d.base && len(d.base.then) == 1 { // or else the bite has dropped it
			d.base.then = []*node{{Step: fifth.Step{If: fifth.If("not down")}, then: d.base.then}}
			d.at = d.base.then[0]
		}
		d.add(fifth.Step{If: fifth.If("down"), Fate: fifth.Stabilised, Effect: &fifth.Effect{Conditions: fifth.SetOf(fifth.Poisoned, fifth.Paralyzed), Lasts: lasts}})
	}},

	{"[is] [only] (pushed|knocked|thrown|flung|hurled|shoved|blown) [back|away|horizontally] [up to|up|only] {n} ft [back|backward|away|way] [from (SELF|it)] [in line|in direction (following|of) (line|<word>)]", all(byTarget, provided(func(d *draft) bool {
		return !strings.Contains(strings.Join(d.use.tokens[d.use.start:], " "), "away from target") // then it is SELF that moves
	}), pushes)},
	{"[is] (pulled|dragged) [up to] {n} ft [in line] (toward|closer to) (SELF|it)", all(byTarget, does("move: {way: pulled, feet: #1}"))},
	{"(pushes|knocks|throws|hurls|shoves) <it> [back] [up to] {n} ft [away] [from (SELF|it)] [in line]", all(onTarget, does("move: {way: pushed, feet: #1}"))},
	{"[is] pulled ((adjacent|next) to|(to|into) [[unoccupied] space] within 5 ft of) SELF", all(byTarget, provided((*draft).aimed), func(d *draft, _ *captures) {
		d.befall(fifth.Step{Move: fifth.Move{Way: fifth.Pulled, Feet: max(d.Reach, d.Range, d.LongRange, d.Area.Size)}})
	})},
	{"[is] (pushed [up to] {n} ft [away] [from (SELF|it)] or [knocked] prone|[knocked] prone or [is] pushed [up to] {n} ft [away] [from (SELF|it)]) (SELF's|its) choice", all(byTarget, with("$1$2", shoves))},
	{"^ this attack deals double damage (to|against) [objects] [vehicles] [structures] [and] {types} $", all(hitting, func(d *draft, got *captures) {
		d.Always = append(d.Always, fifth.Modifier{DamageDealt: fifth.Change{Kind: fifth.Double}, If: d.must("target and " + got[1] + " and against " + d.name)})
	})},
	{"(pulls|drags) <it> [up to] {n} ft (toward|closer to) (SELF|it|itself)", all(onTarget, does("move: {way: pulled, feet: #1}"))},
	{"pulls [in] (each|all) {who} [up to] {n} ft (toward|closer to) (SELF|it|itself)", all(crowd, does("move: {way: pulled, feet: #2}"))},
	{"(pulls|reels in) [[up to] {n}] {who} [up to] {n} ft (toward|to|closer to) (SELF|it|itself)", all(func(d *draft, got *captures) { d.aim(got[2], max(1, Number(got[1]))) }, does("move: {way: pulled, feet: #3}"))},
	{"[is] (thrown|flung) [up to|up] {n} ft [away from SELF] in random direction", all(byTarget, does("move: {way: pushed, feet: #1}"))},
	{"[is] pushed [5 ft] out of (SELF's|its) space [into unoccupied space ~]", all(byTarget, does("move: {way: pushed, feet: 5}"))},
	{"(moves|runs|flies|swims|burrows|climbs|jumps|leaps) [or (flies|swims)] {stride} [in (any|given) direction|to unoccupied space|horizontally [and <n> ft vertically]]", all(bySelf, moves(fifth.Freely))},
	{"(moves|flies|swims|burrows|climbs|jumps|leaps|^) {stride} [away] [or (flies|swims|burrows|climbs) <stride>] (without (provoking|triggering)|and does not provoke) [any] opportunity attacks", all(bySelf, disengages, moves(fifth.Freely))},
	{"^ (((this|SELF's) (move|movement|flight|leap|jump) [along this line]|this|doing so) does not (provoke|trigger) opportunity attacks|no opportunity attacks are (triggered|provoked) by this (move|movement)|(when|while) <me> moves [in] this way it does not provoke opportunity attacks)", func(d *draft, got *captures) {
		if ordered := d.root.find(func(n *node) bool { return n.Reacts && n.Move.Way == fifth.Freely }); ordered != nil {
			ordered.Effect = new(disengage)
			return
		}
		moved := slices.IndexFunc(d.at.then, func(n *node) bool { return n.Move.Way == fifth.Freely && n.On == fifth.Self })
		if disengages(d, got); d.need(moved >= 0 || d.overran) {
			last := len(d.at.then) - 1
			d.at.then = slices.Insert(d.at.then[:last], max(0, moved), d.at.then[last])
		}
	}},
	{"(moves|flies|swims) {stride} toward (hostile creature|enemy|foe) [[that] it can see]", all(bySelf, moves(fifth.AtAnEnemy))},
	{"teleports [itself] [<gear>] [up to] {n} ft [away] [<gear>] [<spot>]", all(bySelf, does("move: {way: teleports, feet: #1}"))},
	{"(teleports [itself] [<gear>]|(disappears|vanishes) ~ [and] (reappears|reappearing)) <spot> within {n} ft [of (it|itself)] [[that] it can see]", all(bySelf, does("move: {way: teleports, feet: #1}"))},
	{"teleports [itself] from [area of] <gloom> [it occupies] [<gear>] [up to] {n} ft to (any other|another) area of <gloom> [it can see]", all(bySelf, opening, sets("if: self in shadow"), does("move: {way: teleports, feet: #1}"))},
	{"transports itself to different plane [of existence] $", all(bySelf, opening, does("fate: gone"))},
	{"^ [this] works like plane shift [spell] except <me> can [only] affect [only] itself ...", provided(func(d *draft) bool { return len(d.root.then) == 1 && d.root.then[0].Fate == fifth.Gone })},
	{"(takes|uses|makes|can) {basics} [action]", all(bySelf, basics)},
	{"[can] makes opportunity attack [against (it|<target>)]", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Moves) }), sets("takes: reaction, of: enemies"), with("any melee attack", deeds))},
	{"{deeds} [(against|on) (it|<target>)|(against|on) [1] (creature|target) within [its] (range|reach)|from spells it knows|with casting time of 1 action]", all(bySelf, deeds)},
	{"casts [1] spell of {level} level or lower [from its list of (prepared|innate) spells|using [its] [innate] spellcasting] [(using|expending) spell slot [as normal]]", all(bySelf, opening, sets("as: [any spell], only: level up to $1"))},
	{"{deeds} (against|on) <sufferer>", all(bySelf, provided(func(d *draft) bool { return d.begun() || d.When != 0 }), deeds)},
	{"(makes [1] {ability} attack (against|at|on) [1] {who}|attacks [1] {who} with its {ability})", all(bySelf, opening, func(d *draft, got *captures) {
		singles(d, got.fill("$1$4"), got.fill("$2$3"))
	})},
	{"makes [1] {ability} attack with (reach|range) of {n} ft", all(bySelf, opening, func(d *draft, got *captures) {
		d.As = []string{got[1]}
		if spellsOut(d, got); d.need(d.Reach > 0) {
			d.Reach = Number(got[2])
		}
	})},
	{"{ability} (attacker|<target>|it) $", all(bySelf, provided(func(d *draft) bool { return d.When != 0 && d.Takes == fifth.Reaction }), deeds)},
	{"{volley} [with {edge of}] [(against|on) (<it>|1 target)] [with {edge of}] [on its turn]", all(bySelf, volley)},
	{"{deeds} against (another|different) (creature|target)", all(bySelf, provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Kills) }), deeds)},
	{"(makes [1] {ability} attack against|attacks) (each|every|all) {who} [with [its] {ability}]", all(bySelf, opening, func(d *draft, got *captures) {
		got[1] += got[3]
		if d.aim(got[2], 0); d.need(d.Area.Size > 0 && got[1] != "" && got[1] != d.name) {
			if weapon := d.Find(got[1]); slices.Contains(d.use.tokens, "reach") && d.need(weapon != nil && weapon.Reach > 0) {
				d.Area.Size = weapon.Reach
			}
			d.add(fifth.Step{Use: got[1]})
		}
	})},
	{"(before or after teleporting|after teleporting|after (beating its wings|releasing <word>) [this way])", provided(func(d *draft) bool { return d.begun() })},
	{"(enters|shifts from|teleports from) (<other plane> from material plane|material plane to <other plane>) or vice versa", all(bySelf, bears("has: sealed, lasts: until ended"), func(d *draft, _ *captures) {
		d.lasting.grants = []*plan{{Ability: fifth.Ability{Name: "Return", Takes: d.Takes}, root: node{then: []*node{{Step: fifth.Step{End: []string{fifth.This}}}}}}}
	})},
	{"[uses spellcasting to] [innately] casts [spell] {spells} [spell|cantrip] [level <n> version] [on itself] [at will|at attacker|on attacker] [in response to (spell's|that spell's) trigger] [<casting>] [<casting>] [[spell] save dc {n}] [<casting>] [<casting>]", casts},

	// What the reader of attacks leaves of their damage.
	{"(takes|plus|with|in melee|to <target>|hit|extra)", all(hitting, provided(func(d *draft) bool { return len(d.base.then) == 0 }), nothing)},
	{"[(if|when) used (1 handed|with 1 hand)] or [<dice>|plus] ([(if|when) [used|wielded]] (with|in) (2|both) hands [to make melee attack]|(if|when) [used|wielded] 2 handed)", hitting},
	{"or half damage if {facts}", all(hitting, func(d *draft, got *captures) {
		d.Always = append(d.Always, fifth.Modifier{DamageDealt: fifth.Change{Kind: fifth.Half}, If: d.must(got[1] + " and target and against " + d.name)})
	})},
	{"or (if|when|while) {plight}", func(d *draft, got *captures) { instead(d, &captures{1: "self and " + got[1]}) }},
	{"or (at range|(if|when) (thrown|used to make ranged attack))", provided(func(d *draft) bool { return d.base.ThrownDamage != nil })},
	{"or {dice} if SELF has <halved>", all(hitting, func(d *draft, got *captures) {
		if d.need(len(d.base.Damage) == 1) {
			d.fill(`{"bloodied_damage": "$1 $2"}`, &captures{1: got[1], 2: d.base.Damage[0].Type.String()}, &d.base.Step)
		}
	})},
	{"or (if|when|while) {facts}", instead},
	{"or (against|to) {who}", instead},
	{"or while {label}", func(d *draft, got *captures) {
		instead(d, &captures{1: "self and under " + strings.TrimSuffix(got[1], "d")})
	}},
	{"[<ability>|this attack] (deals|does) [1] extra die of damage (to|against) {who}", all(hitting, onTarget, func(d *draft, got *captures) {
		if d.need(len(d.base.Damage) > 0) {
			d.other = slices.Clone(d.base.Damage)
			d.other[0].Dice.Count++
			instead(d, got)
		}
	})},
	{"or if SELF (has <halved>|is bloodied)", provided(func(d *draft) bool { return d.base.BloodiedDamage != nil })},
}

var following = provided(func(d *draft) bool { return d.joined })

var weakens = all(byTarget, does("weakens: $2, score: $1"))

func (d *draft) weakening() bool {
	return d.root.find(func(n *node) bool { return n.Weakens != dice.Formula{} }) != nil
}

// ownDamage gives extra damage with no type that of the attack that it adds to.
func ownDamage(d *draft, got *captures) {
	if strings.ContainsAny(got[1], " ") {
		return
	}
	hit := &d.base.Step
	for _, test := range d.If {
		if fact := test.Facts[0]; fact.Kind == fifth.Against && d.Find(fact.Word) != nil {
			hit = d.Find(fact.Word).Attack()
		}
	}
	if hit != nil && hit.Damage != nil {
		got[1] = strings.TrimSuffix(got[1]+" "+hit.Damage[0].Type.String(), " untyped")
	}
}

// pushes counts in what a lesser failure has pushed already.
func pushes(d *draft, got *captures) {
	feet := Number(got[1])
	if first := d.root.find(func(n *node) bool { return n.Move.Way == fifth.Pushed }); first != nil && d.at.If.Ask(fifth.FailedBy) && !strings.Contains(d.use.text, "additional") {
		feet -= first.Move.Feet
	}
	if d.need(feet > 0) {
		d.befall(fifth.Step{Move: fifth.Move{Way: fifth.Pushed, Feet: feet}})
	}
}

// shoves leaves SELF to choose, before it strikes, between a push and a fall.
func shoves(d *draft, got *captures) {
	stance := fifth.Effect{Name: d.name + " pushes", Lasts: fifth.Duration{Until: fifth.ThisTurn}}
	d.extras = append(d.extras, fifth.Ability{Name: "Push with " + d.name, Takes: fifth.Nothing, Do: []fifth.Step{{Effect: &stance}}})
	d.befall(fifth.Step{
		If: d.must("self and under " + stance.Name), Move: fifth.Move{Way: fifth.Pushed, Feet: Number(got[1])},
	}).otherwise = &node{then: []*node{{Step: fifth.Step{Effect: &fifth.Effect{Conditions: fifth.SetOf(fifth.Prone)}}}}}
}

// recharges gives back an ability, or the breath.
func recharges(d *draft, got *captures) {
	spent, ok := lists.Find(d.Abilities, func(a fifth.Ability) bool {
		return a.Uses.Recharge > 0 && (a.Name == got.fill("$1$2") || got.fill("$1$2") == "" && strings.Contains(a.Name, "Breath"))
	})
	if d.need(ok) {
		d.befall(fifth.Step{RegainUses: cmp.Or(spent.Uses.Pool, spent.Name), AtLeast: 1})
	}
}

// harms adds to what the last damage does.
func harms(kind fifth.WoundKind) action {
	return func(d *draft, _ *captures) {
		if d.need(d.harm != nil) {
			d.harm.Wound = d.harm.Wound.With(kind)
		}
	}
}

// wound does as much again as the last damage. If the clause names a type, that must be its last part.
func wound(kind fifth.WoundKind) action {
	return func(d *draft, got *captures) {
		if !d.need(d.harm != nil && d.harm.Damage != nil && !d.at.If.Ask(fifth.IsDead)) { // no step falls on the dead
			return
		}
		parts := d.harm.Damage
		if got[1] == "" && len(parts) > 1 {
			d.need(d.harm.Wound == 0 || d.harm.Wound.Has(fifth.Wholly))
			harms(fifth.Wholly)(d, got)
		} else if got[1] != "same" {
			d.need(got[1] == "" || got[1] == parts[len(parts)-1].Type.String() && !d.harm.Wound.Has(fifth.Wholly))
		}
		if d.at == d.base || d.at == d.harm || slices.Contains(d.at.then, d.harm) {
			if harms(kind)(d, got); kind == fifth.Withers && d.at == d.base && d.save != nil && d.save.Half && slices.Contains(d.save.then, d.harm) {
				d.save.otherwise = cmp.Or(d.save.otherwise, new(node)) // what a success lets through withers too
				d.save.otherwise.then = append(d.save.otherwise.then, &node{Step: fifth.Step{Wound: fifth.SetOf(kind)}})
			}
		} else if same := slices.IndexFunc(d.at.then, func(n *node) bool { return n.Wound != 0 }); same >= 0 {
			d.at.then[same].Wound = d.at.then[same].Wound.With(kind)
		} else {
			d.add(fifth.Step{Wound: fifth.SetOf(kind)})
		}
	}
}

func moves(way fifth.Way) action {
	return func(d *draft, got *captures) {
		feet, speeds, _ := strings.Cut(got[1], " ")
		move := fifth.Move{Way: way, Feet: Number(feet)}
		move.Speeds, _ = strconv.ParseFloat(speeds, 64)
		d.befall(fifth.Step{Move: move})
	}
}

var disengage = fifth.Effect{Name: "Disengage", Modifier: fifth.Modifier{Has: fifth.SetOf(fifth.Elusive)}, Lasts: fifth.Duration{Until: fifth.ThisTurn}}

// disengages covers one move.
func disengages(d *draft, _ *captures) {
	d.add(fifth.Step{On: fifth.Self, Effect: new(disengage)}).Effect.Ends = fifth.SetOf(fifth.Moves)
}

// otherDamage takes the place of the damage just before it when some tests hold.
func otherDamage(d *draft, got *captures) {
	n := d.last.node
	if d.need(n != nil && n.Damage != nil && n.Attack == fifth.NoAttack && n.If == nil && d.at != d.save) {
		n.otherwise = &node{then: []*node{{Step: n.Step}}}
		n.If, n.Damage = d.must(got[2]), nil
		d.need(!d.void && n.If != nil && n.Damage.UnmarshalText([]byte(got[1])) == nil)
	}
}

// instead gives an attack its other damage when some tests hold, if that only has more of the same dice.
func instead(d *draft, got *captures) {
	if !d.need(d.base.Attack != fifth.NoAttack && len(d.other) > 0 && len(d.base.Damage) > 0) {
		return
	}
	usual, more := d.base.Damage[0], d.other[0]
	more.Dice.Count, more.Dice.Bonus = more.Dice.Count-usual.Dice.Count, more.Dice.Bonus-usual.Dice.Bonus
	d.subject = fifth.Target
	tests := d.must(got[1] + " and target and against " + d.name)
	if d.need(more.Dice.Count > 0 && more.Dice.Sides == usual.Dice.Sides && more.Type == usual.Type && !d.void) {
		d.Always = append(d.Always, fifth.Modifier{Damage: fifth.Damages{more}, If: tests})
	}
}
