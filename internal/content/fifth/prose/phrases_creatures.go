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
	"sufferer": "[each|that|any|all] {suffering} (target|creature|creatures|victim) => $1 \n <ailment> or <ailment> (target|creature) => \n (target|creature|creatures) {suffering} (in this way|this way|by this <word>|by this attack|by SELF) => $1 \n (target|creature) (with (halved|reduced) speed|on fire) => \n (target|creature) {label} (in|with|by) <word> [<word>] => $1",
	"suffering": `
		{ailment} => $1
		cursed|diseased|swallowed|devoured|engulfed|absorbed|enveloped|ingested|affected|bleeding|burning|infected|wounded|slowed|sleeping|turned|marked|inspired|haunted|weakened|entangled|chosen|targeted =>
		<label> => $0`,
	"whose": "[<suffering>|that] (target's|creature's|creatures|victim's|attacker's)",

	"who": `
		{adjectives} {noun} {qualifiers} => $1 and $2 and $3`,
	"victim": `
		{who} => $1
		willing creature or creature [that] [is] grappled by SELF (incapacitated|<word>) or restrained => by me grappled or by me charmed or incapacitated or restrained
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
		adjacent => within 5
		other => not me
		single|nearby =>`,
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
		[is] {being} => $1
		[is] not {being} => not $1
		[is] {being} or [that] [is] {being} => $1 or $2
		(with|has) {having} => $1
		{ability to} => $1
		can see <people> ~ => sees me
		[is] {standing} => $1
		is {conditions of} => $1
		is not {conditions of} => not $1
		[is] {being} or [that] is {conditions of} => $1 or $2
		[is|of size] {sizes} => $1
		of {size} size or smaller => up to $1
		[is] within [its|SELF's] {arm} => within $1
		[is] (more than|over) {n} ft (away|[away] from (it|SELF)) => not within $1
		up to {n} ft away => within $1
		[is] within {n} ft [radius] of (that point|[target] point|impact|it impact|[that] <word>) => round $1
		[is] within {n} ft of {point} => at $2 and round $1
		[is|caught|standing] (in|within|inside) [path of] [that|this|its|SELF's] [affected] (area|<shape>|<same>|radius|blast|burst|cloud|aura|cylinder|fog|mist|gas|spray|wave|explosion) [of (effect|<same>)] => inside
		in it|[is|standing|caught] in [its|that|SELF's|<same>] path|caught in (this|that) <word> [<word>] => inside
		[is] (in|within|along|inside) {area} [(originating from|extending from|centered on|around) (SELF|it|itself)] => shape $1
		(in|within) {area} (centered on|originating from|of) {point} => shape $1 and at $2
		[is] in (SELF's|its) space|in SELF|in same space as (SELF|it)|[is] (sharing|occupying) (SELF's|its) space => underfoot
		when (it|SELF|<word>) (appears|explodes|dies|bursts|erupts|shatters|detonates|lands) =>
		(it|SELF) (can see|sees)|(in|within) (its|SELF's) line of sight|(in|within) [direct] line of sight of (it|SELF) => seen
		(it|SELF) can (see or hear|sense|perceive|hear)|(is|has) not surprised|[is] aware of (it|SELF [presence])|is not affected by this <word> =>
		including (SELF|itself|creatures in its space|ones behind ~)|and each object that is not being worn or carried =>
		with hearing|[is] within (earshot|hearing) => not deafened
		does not (need to breathe|breathe|require air) => undead or construct
		(needs to breathe|breathes) => not undead or construct
		of (SELF's|its) (choice|choosing)|(it|SELF) (chooses|designates|picks|wishes|considers [its] enemies) => enemy
		(it|SELF) considers [its] (friends|allies) => ally
		(is not|are not|other than) {own kind} [SELF] => not named $1
		(other than|except [for]|but) (SELF|itself) => not me
		(other than|is not|except [for]) [any|other] {kin} => not named $1
		(other than|is not|is neither|except) {types} => not $1
		other than elf => not with trait fey ancestry
		other than elf or {types} => not $1 or with trait fey ancestry
		(it|SELF) (is grappling|has grappled) => by me grappled
		(it|SELF) is not grappling => not by me grappled
		(it|SELF) has {ailment} => by me $1
		[is] grappling (it|SELF) => holding me
		[is] grappled by SELF (incapacitated|<word>) or restrained => by me grappled or incapacitated or restrained
		[is] willing or [that] is grappled incapacitated or restrained => grappled or incapacitated or restrained
		is {ailment} or {ailment} by (it|SELF) => by me $1 or by me $2
		[is] charmed by (it|SELF) or (its|1 of its) allies => charmed
		(it|SELF) has surprised => never
		(it|SELF) has surprised or {qualifiers} => $1
		has not (taken turn|acted) [yet] [in [this] combat] => not has acted
		has been reduced to 0 hp => down
		of [challenge rating|cr] [of] {rating} => $1`,

	// A being follows "is". It makes one test, with no "not" in it, so that it can be denied or be one of two.
	"being": `
		within {n} ft [of (it|itself|SELF|<own type>)] => within $1
		(next|adjacent) to (it|SELF) => within 5
		[currently] {ailment} by (it|SELF) [at start of (its|SELF's) turn] => by me $1
		{ailment} by (its|SELF's|1 of its) (<ability>|<word>) [attack] => by me $1
		(caught|stuck|trapped) in (its|SELF's) (web|webbing) => by me restrained
		(<suffering>|under effect|affected) (by|with|of) [its|SELF's] {ability} [trait|action] => under my $1
		(engulfed|swallowed) by (it|SELF) => under my swallowed
		cursed by (it|SELF) => under my curse
		cursed => under curse
		suffering [from] disease|diseased => under disease
		(maintaining concentration|concentrating) [on spell] => concentrating
		(in water|underwater|swimming|in same water as (it|SELF)) => in water
		flying => flying
		dying|at 0 hp => down
		bloodied|(below|under|at or below|reduced to|at) <half its hp> [or fewer] => bloodied
		injured|wounded|below [its] [maximum] hp [maximum]|missing any [of its] hp|not at [its] (maximum|full) hp => hurt
		(below|under) {n} hp => hp below $1
		(its|SELF's) size or smaller|smaller than (it|SELF) or its size|no larger than (it|SELF) => no larger than me
		no (larger|bigger) than {size} => up to $1
		(made of|wearing) metal|made of metal or [is] wearing metal [armor]|(in|wearing) metal armor or (wielding|carrying|holding) metal (weapons|shield) => in metal
		wearing [nonmagical] armor => in armour
		made of (inorganic material|earth or stone|stone) [such as ~] => inorganic
		immune to [being] {ailment} [condition] => immune to $1
		hostile to (it|SELF) => enemy
		spellcaster => a spellcaster
		shapechanger => with trait shapechanger`,
	// A standing follows "is" too, and makes any tests.
	"standing": `
		(in|wearing) ([nonmagical] metal armor|armor made of metal) => in metal and in armour
		wearing no armor => not in armour
		(larger|bigger) than (it|SELF) => not no larger than me
		friendly to (it|SELF) => ally
		(above|over) <half its hp> => not bloodied
		at [its] (full|maximum) hp => not hurt
		[standing|walking] (on|touching|in contact with) ground => not flying
		able to see (it|SELF ~|its ~|<same> ~) => sees me
		able to hear [it|SELF ~|its ~|<word> ~] => not deafened`,
	"having": `
		0 hp [and is alive] => down
		{n} hp or fewer [remaining] => hp up to $1
		fewer than {n} hp => hp below $1
		at least 1 hp [remaining] => not down
		<half its hp> or fewer|(fewer than|no more than) <half its hp>|half or fewer [of] [its] [maximum] hp => bloodied
		more than <half its hp> => not bloodied
		all [of] its hp => not hurt
		intelligence [score] [of] {n} or lower => intelligence up to $1
		intelligence [score] [of] {n} (or higher|plus|or greater) => intelligence at least $1
		[challenge rating|cr] [of] {rating} => $1
		(blindsight|truesight) [tremorsense] [or] [blindsight|truesight|tremorsense] => not relies on sight
		(any|at least 1) level of exhaustion => exhaustion
		sunlight (sensitivity|hypersensitivity) [trait] => with trait sunlight sensitivity
		{ability} trait => with trait $1`,
	"half its hp": "half [of] [its] [total|maximum] hp [maximum|remaining] [<n>]",
	"rating":      "{n} (or|and) lower => cr up to $1 \n (1/2 (or|and) lower|up to 1/2) => cr below 1",
	"ability to": `
		can (see and hear|hear and see) (it|SELF) => sees me and not deafened
		can (see or hear|hear or see) (it|SELF|<same>) =>
		(can see|sees|see) (it|SELF ~|its ~|<same> ~) => sees me
		can not see (it|SELF) => not sees me
		(can hear|hears) [and understand] [it|SELF ~|its ~|<word> ~] => not deafened
		can see and understand (it|SELF) => not deafened
		can cast spells => a spellcaster
		(relies|rely) on sight|uses sight to perceive (it|SELF) => relies on sight
		(does not|can not) rely on sight => not relies on sight
		does not have all [of] its hp => hurt`,

	"facts": `
		{party} {states} => $1 and $2
		{party} {states} and {facts} => $1 and $2 and $3
		{fact} => $1
		{fact} and {facts} => $1 and $2`,
	"party": "[frenzied|raging|enraged] SELF => self \n <target> => target \n <sufferer> => target \n it => it",
	"fact": `
		([at least] (1|another) of (SELF's|its|<type>) allies|[at least 1|1 plus] ally [of SELF]) is within 5 ft of (<target>|it) [and [[that] ally] [is] not incapacitated|that is not incapacitated] => target and beside an ally
		1 plus unincapacitated attacker ally is within 5 ft of <target> => target and beside an ally
		SELF can see <target> => target and seen
		((SELF|it) and <target>|2 of them|they) can see each other => target and seen and sees me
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
		([this] attack|hit|this) is critical hit|SELF scores critical hit [with this attack] => critical
		[this] [<kind>] (damage|attack) reduces <target> to 0 hp => target and down
		attack (is made with|has) advantage => advantage
		both (SELF|it|itself) and (<target>|its enemy) are {plight} => self and $1 and target and $1
		[this] attack hits {who} => target and $1
		SELF scores critical hit (against|on) {who} => critical and target and $1
		[its|SELF's] {ability} is available => self and not out of $1
		(attack roll|SELF) had advantage [on attack roll] => advantage`,
	"states": "{state} => $1 \n {state} and {states} => $1 and $2",
	// A plight is a state of SELF that needs neither a subject nor a verb, as in "while bloodied".
	"plight": `
		(in|within|standing in) [area of] <gloom> => in shadow
		in [area of] bright light => not in shadow
		underwater|submerged|[partially] (in|submerged in|immersed in|in contact with) [body of] water [large enough to submerge ... its body] => in water
		flying|in flight => flying
		bloodied => bloodied
		grappling (creature|target) => holding 1
		in combat =>
		conscious => not unconscious or down
		(on|touching|in contact with) ground => not flying
		within {n} ft of [at least 1|1 of its] (ally|allies|allied creature|friendly creature) [that is not incapacitated] => near an ally $1`,
	"gloom": "[shadows] dim light or darkness|darkness or dim light|dim light|shadows or darkness",
	"state": `
		is grappled [by (it|SELF)]|is grappling (it|<target>) => by me grappled
		is [1] {who} => $1
		is {being} => $1
		is not {being} => not $1
		is {being} or [is] {being} => $1 or $2
		is ({standing}|{sizes}|{plight}) => $1$2$3
		has {having} => $1
		{ability to} => $1
		is [knocked] {conditions of} => $1
		is (not|neither) ({conditions of}|{sizes}|{types}) => not $1$2$3
		is (creature or flammable object [that is not being worn or carried]|alive|willing|in its (true|natural) form|wielding (its shield|shield|melee weapon)) =>
		is <elsewhere> => never
		is not <elsewhere> [or running water] =>
		is friendly => ally
		is hostile => enemy
		is (asleep|sleeping|sleeping or unconscious) => unconscious
		prone => prone
		is {label} by [its|SELF's] {ability} => under my $2
		is (within 5 ft of|adjacent to) (ally of SELF|[at least] 1 of SELF's allies) [that is not incapacitated|that ally is not incapacitated] => beside an ally
		can see (ally|allied creature|friendly creature) within {n} ft [of it] => near an ally $1
		(drops|is reduced) to 0 hp [by this <word>|by this [<kind>] damage|by this attack] => down
		(dies|is killed [by this (damage|attack)]) => dead
		has advantage on {blow} => advantage and $1
		has advantage [on attack roll|against <target>] => advantage
		does not have disadvantage [on attack roll] => not disadvantage
		fails [its|this] save by {n} or more => failed by $1
		is grappling (creature|target)|has [at least 1] (creature|target) grappled|has grappled (creature|target) => holding 1
		starts its turn (with (creature|target) grappled|grappling (creature|target)) => holding 1
		(is not (grappling|constricting) [another] [creature|target]|has no creature grappled|does not have [another] (creature|target) grappled) => self and not holding 1
		is not (grappling|constricting) {n} [other] (creatures|targets)|does not have {n} ([other] (creatures|targets)|others) grappled => self and not holding $1$2
		has not (swallowed|engulfed) (anyone else|another creature) => not keeping swallowed
		(took|has|has taken|has been subjected to) {kinds} [damage] since [end of|start of] its (last|previous) turn => touched by $1
		has not taken {kinds} [damage] since [end of|start of] its (last|previous) turn => untouched by $1
		(does not|did not|has not) (move|moved) [(on|during) its turn|this turn] => not moved 5
		(moves|moved|flies|swims) (at least {n} ft|{n} plus ft|{n} ft plus) [toward (it|<target>)] [this turn|on [its] turn|before hit|before attack] => moved $1$2$3`,
	"elsewhere": `
		(in|under|standing in) [area of] [direct|bright|natural] (sunlight|sun light|daylight|moonlight|starlight)
		surprised
		(in|exposed to) (running water|[direct|natural|true] [not magical] sunlight)
		flammable object [that is not being worn or carried]
		(in|inside) object
		under (full|new|any other) moon`,
}
