package prose

// These phrases mean tests, parted by "and". Among them a party's name says whom the next ones ask
// about, "it" is the clause's subject, "never" is what no battle has, and an empty one always holds.
var creaturePhrases = map[string]string{
	// The target is whoever the ability is already about.
	"target": `
		[that|this|same|triggering|attacking|initial] (target|creature|victim|attacker|host|humanoid|spellcaster|caster) =>
		anyone|its attacker =>
		target creature =>
		(each|all) (target|of (those|these) creatures|of them) =>
		those (creatures|targets) =>`,
	// A sufferer is the target, named by what lasts on it.
	"sufferer": "[each|that|any|all] {suffering} (target|creature|creatures|victim) => $1 \n <ailment> or <ailment> (target|creature) => \n (target|creature) {suffering} (in this way|this way|by this <word>|by this attack|by SELF) => $1 \n (target|creature) (with (halved|reduced) speed|on fire) => \n (target|creature) {label} (in|with|by) <word> [<word>] => $1",
	"suffering": `
		{ailment} => $1
		cursed|diseased|swallowed|devoured|engulfed|absorbed|enveloped|ingested|affected|bleeding|burning|infected|wounded|slowed|sleeping|turned|marked|inspired|haunted|weakened|entangled|chosen|targeted =>
		<label> => $0`,
	"whose": "[<suffering>|that] (target's|creature's|creatures|victim's|attacker's)",

	"who": `
		{adjectives} {noun} {qualifiers} => $1 and $2 and $3`,
	"victim": `
		{who} => $1
		willing creature or creature {qualifiers} => $1`,
	"adjectives": "=> \n {adjective} {adjectives} => $1 and $2",
	"adjective": `
		{sizes} => $1
		{conditions of} => $1
		grappled => by me grappled
		bloodied => bloodied
		injured|wounded => hurt
		hearing => not deafened
		flying => flying
		non {type} => not $1
		non {kin} => not named $1
		non {people} => not named $1
		living|breathing => not undead or construct
		hostile|enemy => enemy
		willing|friendly|allied|nonhostile|non hostile => ally
		other|single|adjacent|nearby =>`,
	"conditions of": "{condition} => $1 \n {condition} [or] {conditions of} => $1 or $2 \n grappled [or] {conditions of} => grappled or $1 \n (unconscious or sleeping|sleeping or unconscious|sleeping|asleep) => unconscious",
	"sizes": `
		{size} [size|sized] (or|and) smaller [size] => up to $1
		small [size|sized] or larger => not tiny
		medium [size|sized] or larger => not up to small
		large [size|sized] or larger => not up to medium
		huge [size|sized] or larger => not up to large
		{size} [size|sized] => $1
		{size} or {size} => $1 or $2`,
	"noun": `
		creature|creatures|target|target creature|attacker|those|anyone|creature or object|object or creature =>
		enemy => enemy
		other {kin} => named $1
		{kin} => named $1
		ally => ally
		spellcaster => a spellcaster
		shapechanger => with trait shapechanger
		{types} (and|or) [any] creature with fey ancestry [trait] => $1 or with trait fey ancestry
		[of] (its|SELF's) allies => ally
		[of] (its|SELF's) enemies => enemy
		{types} [creature|creatures|target] => $1
		(object held or creature|creature or item) =>
		non {kin} => not named $1`,
	"types":      "{type} => $1 \n {type} [or|and|nor] {types} => $1 or $2",
	"qualifiers": "=> \n [and] [that] {qualifier} {qualifiers} => $1 and $2",
	"qualifier": `
		[is] within {n} ft [of (it|itself|SELF|<own type>)] => within $1
		up to {n} ft away => within $1
		[is] within [its|SELF's] {arm} => within $1
		[is] more than {n} ft (away|from (it|SELF)) => not within $1
		other than elf => not with trait fey ancestry
		is neither {types} => not $1
		does not (need to breathe|breathe|require air) => undead or construct
		(needs to breathe|breathes) => not undead or construct
		can (see or hear|hear or see) (it|SELF) =>
		(it|SELF) is not grappling => not by me grappled
		can not see (it|SELF) => not sees me
		(in|wearing) metal armor => in metal and in armour
		[is] within {n} ft of (that point|[target] point|impact|it impact|[that] <word>) => round $1
		[is] within {n} ft of {point} => at $2 and round $1
		[is|caught|standing] (in|within|inside) [that|this] [affected] (area|line|cone|cube|sphere|radius|blast|burst|cloud|aura|cylinder|emanation|square|fog|mist|gas|spray|wave|explosion) [of (effect|<same>)] => inside
		in it => inside
		when (it|SELF|<word>) (appears|explodes|dies|bursts|erupts|shatters|detonates|lands) =>
		with hearing => not deafened
		is not affected by this <word> =>
		[is] (in|within|along) {area} [(originating from|extending from|centered on|around) (SELF|it|itself)] => shape $1
		in {area} (centered on|originating from) {point} => shape $1 and at $2
		[is] in (SELF's|its) space|in SELF|in same space as (SELF|it)|[is] (sharing|occupying) (SELF's|its) space => underfoot
		(it|SELF) (can see|sees) => seen
		(it|SELF) can (see or hear|sense|perceive|hear) =>
		(is|has) not surprised =>
		(can see|sees|see|[is] able to see) (it|SELF ~|its ~|<word> ~) => sees me
		[is] (can hear|hears|able to hear) [and understand] [it|SELF ~|its ~|<word> ~] => not deafened
		[is] within (earshot|hearing) => not deafened
		can (see and hear|hear and see) (it|SELF) => sees me and not deafened
		[is] aware of (it|SELF) =>
		of (SELF's|its) (choice|choosing) => enemy
		(next|adjacent) to (it|SELF) => within 5
		[is] friendly to (it|SELF) => ally
		(in|within) (its|SELF's) line of sight|(in|within) [direct] line of sight of (it|SELF) => seen
		[is] hostile to (it|SELF) => enemy
		(other than|except [for]|but) (SELF|itself) => not me
		(other than|except [for]) other {kin} => not named $1
		(is not|are not) {own kind} [SELF] => not named $1
		(other than|is not|except) [any] {kin} => not named $1
		including (SELF|itself|creatures in its space) =>
		[is] not hostile to (it|SELF) => ally
		(it|SELF) considers [its] (friends|allies) => ally
		(it|SELF) considers [its] enemies => enemy
		(it|SELF) (chooses|designates|picks) => enemy
		[is|standing] in (its|that|SELF's) path|in path|caught in (this|that) <word> [<word>] => inside
		[is] (standing|walking) on ground => not flying
		[is] maintaining concentration [on spell] => concentrating
		(with|has) (challenge rating|cr) up to 1/2 => cr below 1
		of cr {n} (or|and) lower => cr up to $1
		(with|has) intelligence [score] [of] {n} (or higher|plus|or greater) => intelligence at least $1
		[is] (larger|bigger) than (it|SELF) => not no larger than me
		[is] (made of|wearing) metal => in metal
		with sunlight (sensitivity|hypersensitivity) [trait] => with trait sunlight sensitivity
		(other than|is not|except) {types} => not $1
		other than elf or {types} => not $1 or with trait fey ancestry
		[is] not grappled by (it|SELF) => not by me grappled
		[is] grappled by SELF (incapacitated|<word>) or restrained => by me grappled or incapacitated or restrained
		[is|currently] {ailment} by (it|SELF) [at start of (its|SELF's) turn] => by me $1
		[is] {ailment} by (its|SELF's|1 of its) (<ability>|<word>) [attack] => by me $1
		[is] (caught|stuck|trapped) in (its|SELF's) (web|webbing) => by me restrained
		[is] charmed by (it|SELF) or (its|1 of its) allies => charmed
		(it|SELF) has surprised or {qualifiers} => $1
		(it|SELF) has {ailment} => by me $1
		[is] (below|at or below) half [of] its [maximum] hp [maximum]|(with|has) half [of] its hp or fewer => bloodied
		[is] below its hp maximum|[is] missing any [of its] hp|[is] not at [its] (maximum|full) hp => hurt
		[is] (in water|underwater|swimming|in same water as (it|SELF)) => in water
		[is] flying => flying
		[is] (its|SELF's) size or smaller => no larger than me
		(relies|rely) on sight => relies on sight
		(it|SELF) (is grappling|has grappled) => by me grappled
		is {conditions of} => $1
		[is|of size] {sizes} => $1
		of {size} size or smaller => up to $1
		(with|has) 0 hp [and is alive] => down
		(with|has) {n} hp or fewer => hp up to $1
		does not have all [of] its hp => hurt
		has all [of] its hp => not hurt
		has not (taken turn|acted) [yet] [in combat] => not has acted
		(it|SELF) has surprised => never
		[is] wearing metal armor => in metal and in armour
		[is] (wearing no|not wearing) armor => not in armour
		[is] made of metal or [is] wearing metal [armor] => in metal
		made of inorganic material [such as ~] => inorganic
		(of|with) (challenge rating|cr) [of] 1/2 (or|and) lower => cr below 1
		(of|with) [challenge rating|cr] [of] {n} (or|and) lower => cr up to $1
		(with|has) intelligence [score] [of] {n} or lower => intelligence up to $1
		[is] immune to [being] {ailment} [condition] => immune to $1
		[is] (on|touching|in contact with) ground => not flying
		[is] willing or [that] is grappled incapacitated or restrained => grappled or incapacitated or restrained
		is {ailment} or {ailment} by (it|SELF) => by me $1 or by me $2
		is not {conditions of} => not $1
		and each object that is not being worn or carried =>
		[is] (concentrating on spell) => concentrating
		[is] grappling (it|SELF) => holding me
		is (suffering from disease|diseased) => under disease
		is cursed => under curse
		can cast spells => a spellcaster
		(with|has) (blindsight|truesight) [tremorsense] [or] [blindsight|truesight|tremorsense]|(does not|can not) rely on sight => not relies on sight
		(with|has) (any|at least 1) level of exhaustion => exhaustion
		(with|has) {ability} trait => with trait $1
		[is] (<suffering>|under effect of|affected) (by|with|of) [its|SELF's] {ability} [trait|action] => under my $1
		[is] not (<suffering>|under effect|under) [by|of] [its|SELF's] {ability} => not under my $1
		(has been|is) reduced to 0 hp|is dying => down
		(with|has) fewer than {n} hp => hp below $1
		[is] (engulfed|swallowed) by (it|SELF) => under my swallowed
		[is] (in|wearing) metal armor or (wielding|carrying|holding) metal weapons => in metal
		[is] smaller than (it|SELF) or its size => no larger than me
		can (hear|see) and understand (it|SELF) => not deafened
		[is|caught|standing] (in|within|inside|in path of) [that|this|its] (<same>|<shape>) => inside
		[is] inside {area} => shape $1
		including ones behind ~ =>`,

	"facts": `
		{party} {states} => $1 and $2
		{party} {states} and {facts} => $1 and $2 and $3
		{fact} => $1
		{fact} and {facts} => $1 and $2`,
	"party": "[frenzied|raging|enraged] SELF => self \n <target> => target \n <sufferer> => target \n it => it",
	"fact": `
		([at least] (1|another) of (SELF's|its|<type>) allies|[at least 1|1 plus] ally [of SELF]) is within 5 ft of (<target>|it) [and [[that] ally] [is] not incapacitated|that is not incapacitated] => target and beside an ally
		2 of them can see each other => target and seen and sees me
		1 plus unincapacitated attacker ally is within 5 ft of <target> => target and beside an ally
		SELF can see <target> => target and seen
		[at least] 1 [of its] (ally|allies) is within {n} ft of (it|SELF) => self and near an ally $1
		[its|SELF's] {ability} is (unavailable|not available) => self and out of $1
		(this|that|[<kind>]) damage (kills|slays) <target>|<target> is (killed|slain) by this (attack|damage) => target and dead
		<target> can see (SELF|it) => target and sees me
		its {sizes} [creature] => target and $1
		<it> fails [[its|this|that] save] by {n} or more => target and failed by $1
		SELF is not incapacitated and can see <target> => self and not incapacitated and target and seen
		SELF is within line of sight => target and sees me
		SELF is within {n} ft of (it|<target>) => target and within $1
		[its|<whose>] save (fails|is failed) by {n} or more => target and failed by $1
		(attack|hit|this) is critical hit|SELF scores critical hit [with this attack] => critical
		[this] [<kind>] (damage|attack) reduces <target> to 0 hp => target and down
		attack (is made with|has) advantage => advantage
		[this] attack hits {who} => target and $1
		SELF scores critical hit (against|on) {who} => critical and target and $1
		[its|SELF's] {ability} is available => self and not out of $1
		(attack roll|SELF) had advantage [on attack roll] => advantage`,
	"states": "{state} => $1 \n {state} and {states} => $1 and $2",
	// A plight is a state of SELF that needs neither a subject nor a verb, as in "while bloodied".
	"plight": `
		(in|within|standing in) [area of] <gloom> => in shadow
		in [area of] bright light => not in shadow
		underwater|submerged|[fully|entirely|partially] (in|submerged in|immersed in|in contact with) [body of] water [large enough to submerge ... its body] => in water
		flying|in flight => flying
		bloodied => bloodied
		grappling (creature|target) => holding 1
		in combat =>
		conscious => not unconscious or down
		(on|touching|in contact with) ground => not flying
		within {n} ft of [at least 1|1 of its] (ally|allies|allied creature|friendly creature) [that is not incapacitated] => near an ally $1`,
	"gloom": "[shadows] dim light or darkness|darkness or dim light|dim light|shadows or darkness",
	"state": `
		is [1] {who} => $1
		is (creature or flammable object [that is not being worn or carried]|alive) =>
		is {sizes} => $1
		is {plight} => $1
		can see (ally|allied creature|friendly creature) within {n} ft [of it] => near an ally $1
		is neither {types} => not $1
		is spellcaster => a spellcaster
		is cursed by (it|SELF) => under my curse
		is in its (true|natural) form =>
		is (below|under) {n} hp => hp below $1
		is (reduced to|at) <halved> => bloodied
		(is|is already) {label} by [its|SELF's] {ability} => under my $2
		can hear and understand (it|SELF) => not deafened
		is (asleep|sleeping|sleeping or unconscious) => unconscious
		is not {sizes} => not $1
		is larger than (it|SELF) => not no larger than me
		is friendly [to (it|SELF)] => ally
		is hostile [to (it|SELF)] => enemy
		is grappling (it|<target>) => by me grappled
		has not (swallowed|engulfed) (anyone else|another creature) => not keeping swallowed
		has advantage on {blow} => advantage and $1
		is not {types} => not $1
		is [knocked] {conditions of} => $1
		prone => prone
		is not {conditions of} => not $1
		is grappled [by (it|SELF)] => by me grappled
		is {ailment} by (it|SELF) => by me $1
		is (within 5 ft of|adjacent to) (ally of SELF|[at least] 1 of SELF's allies) [that is not incapacitated|that ally is not incapacitated] => beside an ally
		is within {n} ft [of (it|SELF)] => within $1
		is <elsewhere> => never
		is not <elsewhere> [or running water] =>
		is wielding (its shield|shield|melee weapon) =>
		is not bloodied => not bloodied
		is concentrating [on spell] => concentrating
		is (missing any [of its] hp|below [its] (hp maximum|maximum hp)|not at [its] (maximum|full) hp|injured|wounded) => hurt
		has all [of] its hp => not hurt
		(is at|has|drops to) 0 hp => down
		is (below|at or below) half [of] its [maximum] hp [maximum] => bloodied
		is no (larger|bigger) than {size} => up to $1
		is (its size|SELF's size) or smaller => no larger than me
		is not wearing metal armor => not in metal
		is wearing ([nonmagical] metal armor|armor made of metal) => in metal and in armour
		is grappling (creature|target) => holding 1
		has [at least 1] (creature|target) grappled => holding 1
		starts its turn (with (creature|target) grappled|grappling (creature|target)) => holding 1
		is wearing [nonmagical] armor => in armour
		is made of metal or [is] wearing metal [armor] => in metal
		(is wearing no|is not wearing) armor => not in armour
		can see (it|SELF|SELF <word>) => sees me
		can (see or hear|hear or see) (it|SELF) =>
		can (see and hear|hear and see) (it|SELF) => sees me and not deafened
		is immune to [being] {ailment} [condition] => immune to $1
		is not immune to [being] {ailment} [condition] => not immune to $1
		is shapechanger => with trait shapechanger
		can hear (it|SELF|SELF <word>) => not deafened
		has at least 1 hp => not down
		has (<halved>|fewer than half [of] its [total|maximum] hp [maximum|remaining]) => bloodied
		has {n} hp or fewer => hp up to $1
		has fewer than {n} hp => hp below $1
		does not have all [of] its hp => hurt
		has advantage [on attack roll|against <target>] => advantage
		does not have disadvantage [on attack roll] => not disadvantage
		fails [its|this] save by {n} or more => failed by $1
		(dies|is killed [by this (damage|attack)]) => dead
		is reduced to 0 hp [by this <word>|by this [<kind>] damage|by this attack] => down
		is not (grappling|constricting) {n} [other] (creatures|targets) => self and not holding $1
		(is not (grappling|constricting) [another] (creature|target)|has no creature grappled|does not have [another] (creature|target) grappled) => self and not holding 1
		(took|has taken) {kinds} damage since [end of|start of] its (last|previous) turn => touched by $1
		has not taken {kinds} damage since [end of|start of] its (last|previous) turn => untouched by $1
		(has|has been subjected to|has taken) {kinds} damage since [end of|start of] its (last|previous) turn => touched by $1
		does not have {n} ([other] (creatures|targets)|others) grappled => self and not holding $1
		(moves|moved|flies|swims) (at least {n} ft|{n} plus ft|{n} ft plus) [toward (it|<target>)] [this turn|on its turn|before hit|before attack] => moved $1$2$3`,
	"elsewhere": `
		(in|under|standing in) [area of] [direct|bright|natural] (sunlight|sun light|daylight|moonlight|starlight)
		surprised
		(in|exposed to) (running water|[direct|natural|true] [not magical] sunlight)
		flammable object [that is not being worn or carried]
		(in|inside) object
		under (full|new|any other) moon`,
}
