package prose

// clausePhrases are the parts that clauses share, apart from figures, creatures and rolls.
var clausePhrases = map[string]string{
	"unseen":      "indistinguishable from | can not be distinguished from | can be (spotted|noticed|detected) with [successful] dc <n> | (creature|it) ... can tell ... with successful dc <n> <idle skills> check | dc <n> <idle skills> check to (discern|spot|notice|recognize)",
	"later":       "<days> after (infection|exposure) | [for] every <n> (hour|day) | <days> later | (in|within|after) <days> | within (day|week) | following night | on anniversary | on next [new|full] moon | (after|within) first <days> | at next (dawn|dusk|midnight|sunset|sunrise)",
	"days":        "(<n>|<dice>) [consecutive] (hours|days|weeks|months|years)",
	"rested":      "(after|at end of|during) each long rest | (when|whenever|each time) <it> finishes long rest",
	"revives":     "rises|(returns|comes back|is restored) to life|(gains|gathers|forms|grows) new body|reforms|returns|reappears|is reborn|is brought back|regrows",
	"saved":       "<it> [that] (saves|succeeds [on [its|this] save]|makes [successful|its|this] save) [against ([this] effect|[SELF's] <ability>)] | [its|<whose>] save (is successful|succeeds)",
	"mitigations": "{mitigation} => $1 \n {mitigation} and {mitigations} => $1 $2",
	"mitigation": `
		halves [<kind>] damage|reduces [<kind>] damage (by|to) half => half
		(negates|prevents|avoids) (<ailment>|<word>) [condition|effect] => spared
		negates (damage|this effect|effect) => all`,
	"deadline": `
		before {side of} of SELF's next turn => until the $1 of my next turn
		before {side of} of (its|<whose>) next turn => until the $1 of its next turn
		before end of [this|its] turn => this turn
		before (<word>|this effect|effect) ends =>`,
	"side of":     "start|end",
	"vapours":     "[(fire|snow|rain|sand|dust) [and|or]] (fog|smoke|mist|steam|clouds) [[and|or] (<vapours>|fire|snow|rain|sand|dust)]",
	"other plane": "[any] <word> plane|plane of <word>",
	"shift":       "adds => + \n subtracts => -",
	// These are the rolls of which only the next is changed, each with the event that spends it.
	"next rolls": "{next roll} => $1 \n {next roll} [or] {next rolls} => $1|$2",
	"next roll":  "[weapon] attack [roll] => attacks \n save => saves \n ability check => checks",
	"wields": `
		(use|make) [its|this|that|same] {ability} [attacks] => $1
		(use|make) (its|this|that|same) (<word>|attack) =>
		{ability} => $1
		<word>|attack =>`,
	"weapons": "[use|make|attack with] [its] {ability} [attacks] => $1 \n [use|make|attack with] [its] {ability} [attacks] [or] {weapons} => $1|$2",
	"as by":   "(as if|as though|as [per]|like) [it] [is|has] [affected|targeted|subjected|failed [its] save|under] [by|to|against|[effect] of]",
	// Capacity is the most of any size.
	"capacity":    "[only|up to|no more than] {n} [<sizes>] [<suffering>] [enemy] [creature|creatures|target] => $1 \n {capacity of} [or] {capacity} => $1 $2",
	"capacity of": "[only|up to|no more than] {n} [<sizes>] [creature|creatures|target] => $1",
	"corrosion":   "permanent [and] [cumulative] -1 penalty to damage [rolls] [per hit]",
	"example":     "such as <examples>",
	"examples":    "(<word>|<type>|<spell>|<monster>|wall|spell) [<examples>]",
	"spits":       "regurgitates|releases|expels|vomits [up]|spits (out|up)",
	"stops":       "is (disrupted|suppressed)|(stops|ceases) (working|functioning|to function)|does not (function|work)",
	"mauls":       "bites|plunges|sinks|slams|rakes|tears|rends|injects|drives|crushes|squeezes|impales|stabs|shakes|thrashes|mauls|gores",
	"halved":      "<half its hp> or fewer|half or fewer [of its] [maximum] hp",
	// Scenery is a sentence about nobody, after the rules have been given.
	"scenery":  "<word> ~ (within <word>|after it is thrown|when it uses this (trait|action|ability)|die out within <word>)",
	"when":     "when|whenever|if|each time|any time|every time|after|trigger",
	"disease":  "(<vivid>|corpse) [<vivid>|corpse] [<vivid>] disease",
	"see":      "see (~ sidebar|below|above|<ability> [trait]|~ trait)",
	"me":       "SELF|it",
	"nearness": "=> \n [while [it is]] within 5 ft [of (it|SELF)] => close \n [while [it is]] within {n} ft [of (it|SELF)] => within $1",
	// Doings are what the bearer of an effect may do or suffer.
	"doings": "{doing} => $1 \n {doing} or {doings} => $1|$2",
	"doing": `
		attacks|makes attack [roll] => attacks
		(casts|tries to cast) spell => casts
		moves [5 ft plus] [for first time on its turn] [on its turn] => moves
		takes [any] damage => damaged
		regains hp|is healed => healed
		is hit by attack => struck
		misses with attack => misses
		starts its turn => starts_turn
		ends its turn => ends_turn`,
	"route":   "[(by [shortest and] (most direct|safest available|shortest) (route|path)|on (its turn|each of its turns)|at start of its turn|as it can|(stopping|ending its turn) when it (is|comes within) 5 ft [away|of SELF]|trying to get within 5 ft [of (SELF|it|<word>)] [to <word> it]) <route>]",
	"edge of": "advantage|disadvantage",
	"level":   "1st => 1 \n 2nd => 2 \n 3rd => 3 \n 4th => 4 \n 5th => 5 \n 6th => 6 \n 7th => 7 \n 8th => 8",
	"ending": `
		(regaining consciousness|waking [up]|freeing itself|escaping|overcoming <lasting thing>|<lasting thing> ends) <success>
		to (regain consciousness|wake [up])
		(success|successful save|<success>) ends <lasting thing> [on itself] [early]
		<success> <lasting thing> ends [(on|for) it]
		to end <lasting thing> [on itself]
		it wakes [up] if it makes save
		ending <lasting thing> [(on|for) (itself|it)] [early] (<success>|if it succeeds|with success)`,
	"inured": `
		([is|becomes] (immune to|unaffected by)|can not be affected by) [all|any|this|that] (effect|<word>|SELF's|<ability>|<ailment> effect|it) ... ((for [next]|next) <span>|until [next] dawn|for year and day)
		([is|becomes] [permanently] immune to|can not be affected by) [any|this|that] [same] [SELF's] <own name> [again|permanently]`,
	"freeing": `(be free|free|freeing|escape|escaping|break|breaking|burst|bursting|shatter|shattering|remove|removing|stanch|staunch|detach|end|ending|extinguish|pull|pry|soothe|close|dislodge|tear|cut) ~ [(<it>|creature or object) ~]`,
	"spells":  "{spell} => $1 \n {spell} [or|and] {spells} => $1|$2",
	"casting": "requiring only verbal components | (without|requiring no) [expending|requiring|providing] [any] [material|spell|somatic or material|verbal or somatic|material or verbal] components | [and] using (same spellcasting ability as spellcasting|<stat> as [its] spellcasting ability)",
	"basics":  "{basic} => $1 \n {basic} [or] {basics} => $1|$2",
	"basic":   "dash|disengage|dodge|hide|help|search|use object",
	"limits":  "{limit} => $1 \n {limit} [or|and] {limits} => $1|$2",
	"limit": `
		[take|use] [any] reactions => react
		[take|use] bonus actions => take_bonus
		make opportunity attacks or take reactions => react
		[take|use] actions => act
		take bonus action or reaction => take_bonus|react
		(use multiattack|take multiattack action) => multiattack
		move => move
		make more than 1 [melee or ranged] attack ((on|during) its turn|per turn|each turn) => multiattack
		[breathe [or]] speak [or breathe|coherently] => speak
		breathe or stand [up] => stand
		[make|take] opportunity attacks => seize
		cast spells => cast
		cast spells (with|that (have|require|include)) verbal components => speak
		stand [up] => stand
		attack => attack
		teleport => teleport
		(make attacks|(take|use) attack action) => attack
		(turn|become|benefit from being) invisible => hide
		(concentrate|maintain concentration) [on spells] => concentrate`,
	"that much": `
		[(amount|number) equal to] [amount of] [total] [{kind}] damage [taken|(dealt|inflicted) [to <target>]|it deals|<it> takes|it took] [(from|by|with) (this attack|its <own name> attack)] => $1
		[amount equal to] [total] {kind} (taken|dealt) => $1
		that amount|same amount|equal amount => same`,
}
