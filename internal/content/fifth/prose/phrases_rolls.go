package prose

var rollPhrases = map[string]string{
	// A save is its scores and its DC.
	"save": `
		[another|separate] [dc] dc {n} {stats} save [(target's|its) choice] [<versus>] => $2 $1
		{stats} save dc {n} => $1 $2
		{stats} save [<versus>] => $1 0`,
	"versus": "against (this magic|this effect|disease|poison|being <ailment>|<ailment>|[this] curse|[SELF's] spell save dc|SELF's (poison|venom|<own name>))",
	"check": `
		dc {n} {skills} [check] => $2 $1`,
	"skills":  "{stat} [<word>|<word> or <word>] => $1 \n {stat} [<word>] or {skills} => $1|$2 \n medicine => wisdom \n athletics => strength \n acrobatics => dexterity",
	"failure": "(on|of) (failure|failed save|fail|failed one) | [first|second] failure",
	"success": "on (success|successful save|successful one|save) | with successful save | success | if (made|successful|it succeeds|it saves)",
	"flavour": "(<vivid>|within (it|SELF)|1 of|ones|1 <word>|<label> 1|of [<word>] <type>|(visible|audible) only to|only be (heard|seen)) [<flavour>]",
	"it":      "it|<target>|<sufferer>",

	// Rolls are kinds of roll, each with a slash before its tests. Those that no battle makes mean nothing.
	"rolls": `
		(ability checks [and] saves|saves [and] ability checks) [made] to escape (grapple|being grappled) => checks/against grappled!saves/against grappled
		(ability checks [and] saves|saves [and] ability checks) [made] to escape grapple or end restrained condition => checks/against grappled|restrained!saves/against grappled|restrained
		attack rolls and ability checks based on strength or dexterity => attacks/weapon!checks/strength|dexterity
		[all] {stats} [based] ([skill|ability] checks and saves|saves and [skill|ability] checks) => checks/$1!saves/$1
		[all] (ability checks and saves|saves and ability checks) (based on|that use) {stats} => checks/$1!saves/$1
		attack rolls saves and ability checks based on strength => attacks/strength!saves/strength!checks/strength
		[all] [{stats}] (saves and [ability] checks|[ability] checks and saves) [made] {against} => saves/$1 and $2!checks/$1 and $2
		{roll} => $1
		{roll} [and|or|as well as] [on] {rolls} => $1!$2`,
	"roll": `
		[all|any|its|all its|all of its] {attacks} [roll] [it makes] => attacks/$1
		attack [roll] with its {choices} => attacks/against $1
		[its] (first|1st) {attacks} [roll] it makes (on each of its turns|each turn) => attacks/$1 and self and not has attacked
		[all|any|its] {attacks} [roll] [it makes] against [any|all] {who} => attacks/$1 and $2
		[all|its] {attacks} [roll] [made] against (SELF|it) => attacks/$1 and the maker
		[all|its] {attacks} [roll] against <sufferer> => attacks/$1 and by me grappled
		[all|its] saves [it makes] => saves/
		[all|its] {stats} [based] saves => saves/$1
		[all|its] saves against [SELF's|its] {ability} => saves/against $1
		saves against SELF's (spells and abilities|traits and attacks|abilities) => saves/the maker
		saves against SELF's {school} spells => saves/against $1 and the maker
		[{stats}] saves against (SELF's spells|spells cast by SELF) => saves/$1 and spell and the maker
		[all|any] [{stats}] (saves|roll) [made] {against} => saves/$1 and $2
		[all|its] (ability|skill) checks [it makes] => checks/
		[all] ability checks that (require|rely on|involve) (manual dexterity|sight|hearing|smell|speech) =>
		[all] {stats} [based] [ability|skill] checks => checks/$1
		{attacks} and damage rolls => attacks/$1!damage_dealt/$1
		[strength athletics [and|or]] [dexterity acrobatics] checks [and saves] [made] to (escape|avoid|resist) (grapple|being grappled) => checks/against grappled
		<idle checks> =>
		strength [athletics] checks [made] to (climb|jump|swim) [<word>] [<word>]|dexterity acrobatics checks [made] to (balance|maintain its balance) ~ =>
		[all] d20 tests => attacks/!saves/!checks/
		strength based d20 tests => attacks/strength!saves/strength!checks/strength
		concentration (checks|saves)|[constitution] saves [made|it makes] to maintain [its] concentration [on spell] => saves/for concentration
		death saves => death_saves/
		[weapon] damage rolls => damage_dealt/
		[all] (attacks|attack rolls) (not made|that are not) against (SELF|it) => attacks/not the maker
		[all|its] {attacks} [roll] [made] against (creatures|targets|anyone) other than SELF => attacks/$1 and not the maker
		initiative [roll|checks] => initiative/`,
	"idle checks": "(<stat>|skill|ability) checks [made] to (recall|handle|navigate|track|identify|remember|disguise|craft|forage) <idle words> \n [sight|smell|hearing] [or (sight|smell|hearing)] <idle skills> checks [[it makes] (that rely|that use|made|to|based on|relying|related to|in|while|when|against|involving) <idle words>]",
	"idle skills": "[<stat>] <idle skill> [<stat>] [and|or] [<idle skills>]",
	"idle skill":  "(perception|stealth|insight|deception|persuasion|intimidation|performance|investigation|arcana|history|nature|religion|survival|animal handling|sleight of hand) [[and|or] <idle skill>]",
	"idle words":  "(<word>|SELF|not|any|terrain|plant|while|non|creature|creatures|target|spell|<type>) [<idle words>]",
	"attacks": `
		attack =>
		{choices} and {choices} attack => against $1|$2
		{qualities} attack => $1
		{choices} attack => against $1
		strength based attack|weapon attack (that use|using) strength => strength`,
	"against": `
		against {threats} => $1
		to (resist|avoid) {threats} => $1`,
	"threats": "{threat} => $1 \n {threat} [and|or|as well as] [against|to resist] {threats} => $1 or $2",
	"threat": `
		[all] [other] spells [and|or] [other] (magical|magic) effects|magic|[all] [other] magical effects => magical
		spells => spell
		spell or [another|other] magical effect => magical
		[being] {ailment} [condition|effects] => against $1
		[any] effects that [would] (knock it prone|make it fall prone) => against prone
		[its|SELF's] {ability} => against $1
		[any] effects that turn undead|turn undead [effects]|being turned => against turning
		poison => against poison or against poisoned
		[contracting] disease => against disease
		[any] (effects|spells) that [would] (put it to sleep|cause sleep) => against sleep
		[being] (confused|confusion) => against confusion
		[any|all] (effects|spells|spells and effects|spells or effects) that [would] (cause|inflict|impose) {threats} => $1
		corruption|madness => against madness
		{school} (spells|magic) => against $1
		gaze (attacks|effects) => against gaze
		illusions => against illusion
		curses|being cursed => against curse
		being diseased => against disease
		{kind} (damage|effects) => against $1
		(spells (and|or) (abilities|effects)|effects) that deal {kinds} damage => against $1
		[any] (effects|spells|spells (and|or) effects) that [would] (alter|change) its form => against shapechange
		(being put to sleep|[magical] sleep) => against sleep`,

	"school": "abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation",

	// A blow is the attack that sets something off.
	"blow": `
		[1|any] attack [roll] =>
		any weapon => weapon
		[any] {kinds} (attack|weapon|melee weapon) => $1
		{qualities} attack that deals {kinds} damage => $1 and $2
		[1|any] {qualities} (attack|weapon|weapon attack|attack roll) => $1
		[its|any] {choices} [attack|action] => against $1
		melee or ranged (attack|weapon attack) =>`,
	"qualities": "{quality} => $1 \n {quality} {qualities} => $1 and $2",
	"quality":   "melee|ranged|weapon|spell|magical|opportunity \n nonmagical => not magical \n melee or ranged =>",

	// A deed is what SELF may spend an action on: names for Ability.As.
	"volley": "makes {n} [extra] {ability} attacks => $1 $2 \n {deed} => 1 $1",
	"deeds":  "{deed} => $1 \n {deed} or {deeds} => $1|$2",
	"deed": `
		uses spellcasting => any spell
		[makes] [1|another] [second|extra] {choices} [attack] => $1
		makes [1] melee [attack] or ranged [weapon] attack => any attack
		makes [1|another] attack with [its] {choices} => $1
		(attacks|attacks once) with its {choices} => $1
		uses [either] [its] {choices} [action|attack|ability] => $1
		makes [1|single|another|second|1 extra] melee [weapon] attack => any melee attack
		makes single {choices} attack => $1
		makes (1|single) attack using its {choices} => $1
		takes [its] {choices} action => $1
		makes [1|single] [weapon] attack [roll] => any attack
		makes [1] ranged [weapon] attack => any ranged attack
		attacks with its {choices} once => $1
		uses its spellcasting [action|trait|feature] => any spell
		makes [1] {choices} [attack] => $1
		casts [1] cantrip => any cantrip
		casts {at will} => $1
		casts 1 of its [innate|prepared] spells|casts spell from its [innate] (spellcasting|spell) list => any spell
		casts [1] spell [from its list of (prepared|innate) spells|using its [innate] spellcasting] [(using|consuming|expending) ~ (spell slot|use of spell|use) [as normal]] => any spell`,
	"at will": "[1] [of its] (at will {unlimited}|{unlimited} it can cast at will) => $1$2",
	"choices": "{ability} => $1 \n {ability} [attack] [or] [with] [its] {choices} => $1|$2",

	// Breaks are what ends an effect on SELF.
	"breaks": "{break} => $1 \n {break} [or] [until] [it] {breaks} => $1|$2",
	"break": `
		attacks|makes attack => attacks
		casts spell => casts
		uses [its] <choices> => harms
		moves => moves
		takes action [or reaction] => attacks|casts|harms
		(deals damage|forces creature to make save) => harms
		makes attack roll => attacks
		takes [any] damage => damaged`,
	"concentrating": "as if [concentrating] on spell",
	"helper":        "(it|<target>|<sufferer>|someone [else]|another creature|any creature|ally|another|<it> or (another creature|creature|ally|adjacent creature)) [including (<target>|<sufferer>|itself)] [within 5 ft [of (it|SELF|<target>)]]",
	"acts":          "(uses|takes|spends) [its|1] action to",
	"waking":        "(wake|awaken|shake|slap|rouse) [or (shake|slap|wake)] (<it>|sleeper) [awake|up|out of ~]",
	"spared": `
		[become|fall|be] (<ailment>|pushed|reduced|pulled|thrown|flung|cursed|swallowed|asleep|<word>) [away|back] [(or|nor) <spared>]
		<ailment> <spared>
		infected [with disease]
		(knocked|pushed) (prone|back) [(or|nor) <spared>]`,
}
