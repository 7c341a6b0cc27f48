package prose

import (
	"strings"

	"houserules/internal/content/fifth"
)

func anyOf(names []string) string { return strings.Join(names, "|") }

// Each line of a phrase is a wording, and after "=>" its meaning if that is not the words themselves.
// A bar parts the items of a list in a meaning.
var figurePhrases = map[string]string{
	"stat":  anyOf(fifth.StatNames.Names),
	"stats": "{stat} => $1 \n {stat} [and|or] {stats} => $1|$2",
	"size":  anyOf(fifth.SizeNames.Names),
	"type":  anyOf(CreatureTypes),
	"kind":  anyOf(fifth.DamageNames.Names[1:]),
	"kinds": "{kind} => $1 \n {kind} [damage] [and|or] {kinds} => $1|$2",
	"damage": `
		{harm} => $1
		{harm} [and|plus] [extra] {damage} => $1 plus $2`,
	"condition": `
		blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|restrained|stunned
		[knocked] prone => prone
		[knocked] unconscious => unconscious
		paralysed => paralyzed
		blind => blinded
		deaf => deafened`,
	"conditions": "{condition} => $1 \n {condition} [and] {conditions} => $1|$2",
	// An ailment is a condition as something to resist or to cure.
	"ailment": `
		{condition} => $1
		grappled|exhaustion
		blindness => blinded
		deafness => deafened
		paralysis => paralyzed
		poisoning => poisoned
		petrification => petrified
		fear => frightened
		charm => charmed`,
	"ailments": "{ailment} => $1 \n {ailment} [and|or] {ailments} => $1|$2",
	"cure": `
		{ailment} [condition] => $1
		(curse|disease)
		poison => poison|poisoned`,
	"cures": "[any|all] {cure} => $1 \n [any|all] {cure} [and|or] [of|neutralizes] {cures} => $1|$2",

	"unit": "round|minute|hour|day",
	"span": `
		{n} {unit} => $1 $2
		{unit} => 1 $1
		{dice} {unit} => $1 $2`,
	"duration": `
		for [up to|next] [full] {span} => $1
		for 1 full round => 1 round
		for year and day|for rest of (encounter|combat|fight) => until ended
		until end of SELF's next turn => until the end of my next turn
		until [start of] SELF's next turn => until the start of my next turn
		until end of (its|<whose>) next turn => until the end of its next turn
		until start of (its|<whose>) next turn => until the start of its next turn
		until end of (its|<whose>) turn => its turn
		until end of [this|that|current|SELF's] turn => this turn
		(during|for rest of) (that|this|its) turn|for rest of turn => this turn
		until <remedy> => until ended
		until SELF dismisses it [as bonus action] => until ended
		until (it|<target>) (finishes|completes|takes) <rest> [or <remedy>] => until ended
		until [start of] its next turn => until the start of its next turn
		until end of next turn => until the end of its next turn
		until initiative count 20 (on|of) (next|following) round => 1 round
		permanently|until [next] (dawn|sunrise|sunset) => until ended`,
	"remedy": `
		[it|<target>|<affliction>] [is] (cured|removed|lifted|freed|dispelled|ended) [(by|with) <magic>] [or until <it> (drinks|eats|bathes in) ~]
		<magic> (removes|ends|cures) (it|<affliction>)
		removes <affliction> with <magic>`,
	"rest":       "(short|long|short or long|long or short) rest",
	"magic":      "[magic such as] <spell> [spell] [or [other] [similar] magic] \n [similar|powerful] magic",
	"affliction": "[this|that] [magical] (disease|curse|poison|exhaustion|invisibility|<ailment> condition|[hp] reduction|effect|condition|petrification|blindness|paralysis|charm)",
	// A tick is an edge of each turn of the bearer, or of the maker.
	"tick": `
		at {edge} of [each of] (its|<whose>) turns => $1
		at {edge} of each (<whose>|subsequent) turn|at {edge} of each of its subsequent turns => $1$2
		at {edge} of [each [of]] SELF's turns => $1 maker
		each round on SELF's turn => starts_turn maker
		[at] {edge} of (its|<whose>) next turn => $1 once
		(each|every) (round|turn) => starts_turn
		[the] next time it moves => moves once
		(whenever|each time|if) it moves => moves`,
	"edge": "start => starts_turn \n end => ends_turn",

	// An area is its shape, its size and any width.
	"area": `
		{n} ft [long] {shape} => $2 $1
		{n} ft [long] line [~] [that is|by|×|x] {n} ft wide => line $1 $2
		{n} ft long [and|by] {n} ft wide (line|[<word>] (bolt|beam|stream|ray)) => line $1 $2
		line of ~ {n} ft long => line $1
		{n} ft wide {n} ft long line => line $2 $1
		line ~ [up to] {n} ft long [and] {n} ft wide => line $1 $2
		line ~ {n} ft wide [and] [up to] {n} ft long => line $2 $1
		{n} ft radius [sphere|burst|blast|area|circle] => sphere $1
		{n} ft aura => sphere $1
		[that] extends [out] {n} ft (in all directions|[in all directions] (from|around) (it|SELF)) => sphere $1
		{n} ft (by|x) 5 ft line => line $1 5
		cone {n} ft long => cone $1
		radius of {n} ft => sphere $1
		{n} ft radius [<n> ft (tall|high)] (cylinder|column|pillar) => cylinder $1
		cylinder [that is] <n> ft (tall|high) with {n} ft radius => cylinder $1
		<n> ft (tall|high) {n} ft radius cylinder => cylinder $1`,
	"shape": "cone|line|cube|sphere \n emanation => sphere \n square => cube",
	// A stride is the fields of a Move.
	"stride": `
		[up to] {n} ft => $1 0
		[up to] (twice|double) its <pace> => 0 2
		[up to] its <pace> => 0 1
		[up to] half [of] its <pace> => 0 0.5`,
	"pace":  "[fly|swim|swimming|walking|burrow|burrowing|climbing|full|normal|total|movement] (speed|movement)",
	"gear":  "(along with|with|and) ([any|all] (equipment|items)|anything) ([that] (it|SELF) (is wearing or carrying|wears or carries|has)|[being] worn [or] carried|carried)",
	"spot":  "(to|in|into) [different|another|any] ((unoccupied|open) (space|spot|location|square)|space|location|spot) [[that] (it|SELF) (can see|sees)] [[that] is in <gloom>]",
	"point": "(point|spot|location) ~ [[that] (it|SELF) can (see|sense)] [on ground] (within|up to) {n} ft [away] [of (it|itself|SELF)] [[that] (it|SELF) can see] => $1",
}
