package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// asideClauses are sentences that do not matter in a fight. A battle has no sun, height, stealth,
// surprise, objects, breath or days, and its creatures neither talk nor share a space.
var asideClauses = []clause{
	{"[as bonus action] [while|when|if] [<me> is] <elsewhere> (<me>|disadvantage|has|its) ...", all(moot, func(d *draft, _ *captures) {
		d.gated = d.gated || !d.begun() && !slices.Contains(d.use.tokens, "disadvantage")
	})},
	{"(while|if) [<me> is] [reduced to 0 hp while] <elsewhere> <me> (moves at half speed|is <condition>) ...", moot},
	{"<me> has disadvantage on ... (when|if|while) it ... <elsewhere>", moot},
	{"~ is so <word> that it is (almost|nearly) invisible [when in motion]", func(*draft, *captures) {}},
	{"if <me> (starts|ends) [its] turn <elsewhere> it takes <harm>", moot},
	{"[<me>] takes <harm> [and is pushed ...] (if|when) it (ends|starts) [its] turn <elsewhere>", moot},
	{"[(while|when) ...] [<me>|<who>] (has|gains) (advantage|disadvantage) on <idle checks>", aside},
	{"<me> makes <idle checks>", aside},
	{"(advantage|disadvantage) [on] <idle skills> [to <idle words>]", aside},
	{"<idle checks> (have|are made with) (advantage|disadvantage)", aside},
	{"[while ...] SELF can take hide action as bonus action [on each of its turns]", aside},
	{"... <unseen> ...", all(aside, without(outcomeWords))},
	{"[any hit] ... (surprises creature|surprised creature|it has surprised|from hiding) ...", all(moot, provided(onlyBySurprise))},
	{"... [is] (included in [its] <attacks>|factored into SELF's ac|included in [its|SELF's] ac|included below|included above|included in its statistics) [(SELF's|<word>) choice]", moot},
	{"[as bonus action] <me> can rise or descend vertically ...", aside},
	{"this trait works like levitate spell ...", idling},
	{"[<me>] leaves [behind] no [detectable] (tracks|trace|trail) ...", aside},
	{"... does not (require|need) [any] action", all(idling, aside)},
	{"([<me>] can not use [its]|no) blindsight while deafened and unable to smell", aside},
	{"[in addition] <me> can (pass|move) through [magical (or|and)] [nonmagical] (plants|undergrowth|hazards) ...", all(aside, provided(func(d *draft) bool { return slices.Contains(d.use.tokens, "without") }))},
	{"<me> can (burrow|move|tunnel) through [solid|nonmagical] [unworked] (rock|stone|earth|ice) ...", aside},
	{"[<me>|up to <n> (SELF|<word>) ~] [can] (occupy|share) (another|its|same) [creature's|5 ft] space ...", all(aside, without(blowWords))},
	{"<me> can (wield <size> weapons without [incurring] disadvantage|switch between wielding ... as bonus action)|wielding heavy weapons does not ...", aside},
	{"this creature can be summoned as familiar ...|<me> (can not be|is unable to be) (intimidated|tracked) ...|<me> can track ...", all(aside, without(strikingWords))},
	{"<me> can see <n> ft into ... plane ...", all(aside, without(strikingWords))},
	{"<me> has following (flaws|weaknesses) [forbiddance]|harmed by running water|sunlight hypersensitivity|stake to heart|[SELF is destroyed] if piercing weapon made of wood is driven into ... in its resting place ...", moot},
	{"[as bonus action] ... (space|opening|gap) as (narrow|small) as <n> [square] (inch|ft) [wide] [without (squeezing|penalty)]", all(aside, without(outcomeWords, condWords))},
	{"... falling (creature|creatures) ...", all(aside, provided(func(d *draft) bool { return !d.begun() && !slices.Contains(d.use.tokens, "attack") }))},
	{"[its|SELF's] [innate] spellcasting ability [for ~] is <stat>|<stat> is its spellcasting ability", provided(func(d *draft) bool { return d.begun() || d.idle || d.spells != nil })},
	{"(items|anything) [it is] (worn|wearing) ...", aside},
	{"[<me>] reverts (on death|to its (true|normal|natural|original) ~ form (if|when) it dies)", aside},
	{"(if|when) <me> makes ranged ... (returns|flies back) to its hand ...", afterwards},
	{"[<me> is] immune to ... (sense|read|detect) its (emotions|thoughts) ...", all(aside, without(strikingWords))},
	{"for example ...", all(provided(func(d *draft) bool { return d.begun() || d.idle }), moot)},
	{"... (darkvision|illuminate) ...", all(provided(func(d *draft) bool { return d.speaksOfAZone() && d.Tags != 0 }), aside, without(outcomeWords))},
	{"being underwater imposes no penalties ...", aside},
	{"<me> (can|must) (cast|shed) (bright|dim) light ...", all(aside, without(strikingWords))},
	{"<me> can (enter [move through or remain in] hostile creature's space (and stop there|regardless ...)|move through space of ...)", aside},
	{"(<me> can burrow through|while doing so its burrow speed) ...", aside},
	{"... (takes no (damage from falling|falling damage)|(does not|never) take (falling damage|damage from falling)|is immune to falling damage) ...", aside},
	{"... difficult terrain (caused by|composed of|covered (in|by)|made of|of) ... does not cost ... extra (<word>|move)", aside},
	{"<me> (can not be|is never) surprised [while (conscious|it is conscious)]", aside},
	{"<me> (ignores|is immune to|is unaffected by|suffers no) [ill] effects of extreme (heat|cold|weather) ~", aside},
	{"SELF's vision is not obscured by weather ~", aside},
	{"<me> can use its climb speed on difficult surfaces ...", aside},
	{"<me> can move through space as narrow as ...", aside},
	{"<me> can [telepathically] communicate (with|telepathically) ...", all(aside, provided(func(d *draft) bool {
		return !hasAny(d.use.tokens, outcomeWords) && !slices.Contains(d.use.tokens, "control")
	}))},
	{"<me> has <type> type in addition to (<type>|SELF) type", aside},
	{"creature ... can (travel|move) through [and (finish|end) its turn in] SELF's space", aside},
	{"<me> can breathe ... must be submerged ...", aside},
	{"<me> ignores range restriction on its telepathy ...", aside},
	{"<me> can choose not to push (creature|<target>)", provided(func(d *draft) bool {
		return d.root.find(func(n *node) bool { return n.Move.Way == fifth.Pushed }) != nil
	})},
	{"creature that (consumes|eats|ingests) [flesh of] SELF ...", afterwards},
	{"for each hour <me> spends ...", all(opening, moot, distances)},
	{"... step into 1 ... within [its] reach and emerge from ...", all(opening, aside, distances)},
	{"at start of [each of] (its|SELF's) turns <me> [can] chooses whether [or not] this ~ is active", provided((*draft).begun)},
	{"~ (appears|swirls|erupts) at origin and destination ...", all(afterwards, aside, provided(func(d *draft) bool {
		return !hasAny(d.use.tokens, condWords) && !slices.Contains(d.use.tokens, "obscured")
	}))},
	{"(creature|it|<target>) ... can (be (restored|returned|brought back|raised) [to life] only by|not be (raised from dead|resurrected)) ...", all(aside, without(strikingWords))},
	{"body of creature (slain|killed) ... (turns|crumbles) to (ash|dust) ...", all(afterwards, aside)},
	{"<me> can (control|command) [any] ~ within <n> ft of (it|itself) using ~ telepathy|this command is limited to ...", aside},
	{"difficult terrain does not slow SELF ...", aside},
	{"<me> can not enter residence without invitation ...", aside},
	{"<me> ignores (difficult terrain [or obscurement]|movement restrictions) (caused by|composed of|made of|in [<word>] (swamp|forest|marsh|desert)) ...", aside},
	{"[being] underwater does not grant resistance ...", aside},

	// After the fight.
	{"(<sufferer>|<it>) dies if ((this|<affliction>|this attack|<ability>) reduces its hp maximum|its hp maximum is reduced) to 0", afterwards},
	{"if (<affliction> reduces <whose> hp maximum|<whose> hp maximum drops) to 0 ...", afterwards},
	{"[otherwise] [this] [hp|<stat>] reduction [to <whose> hp maximum] lasts until ...|lost <stat> is recovered after <rest>", afterwards},
	{"[failure or success] if SELF dies outside ... gains new body ...", moot},
	{"hit or miss ~ returns to SELF's hand ...", afterwards},
	{"(darkvision can not penetrate|if any of darkness overlaps) ...", afterwards},
	{"<affliction> is cured on success", afterwards},
	{"if <affliction> reduces <whose> <stat> [score] to 0 ...", all(afterwards, provided(func(d *draft) bool { return d.lasting != nil && d.lasting.Effect.Tags != 0 }))},
	{"<me> can (have no more than|control up to) ... (under its control|at 1 time) [at [1] time]", afterwards},
	{"only ... (prevents|can prevent) this trait from functioning", idling},
	{"if <me> dies its body ~ leaving behind ...", aside},
	{"[if] ~ [penalty reduces] (armor|shield) ... is destroyed ...", afterwards},
	{"(creature|<target>) can benefit from only 1 (<ability>|~) [die] at time", afterwards},
	{"<me> (knows|senses) direction [and distance] to ...", all(aside, without(outcomeWords))},
	{"[<me>] can (pinpoint|sense|smell|detect) ...", all(opening, aside, without(strikingWords, deedsOfSense))},
	{"(<affliction>|<word> effect) can be (reversed|removed|cured|lifted) [only] (by|with) ...", all(provided(func(d *draft) bool { return d.begun() && d.lasting == nil }), aside)},
	{"(emptying (vial|flask) of holy water|although <target> is not under SELF's control) ...", afterwards},

	// Objects.
	{"... (objects|water) ... not being worn or carried ...", aside},
	{"if <target> is unattended flammable object it catches [on] fire", afterwards},
	{"[any|SELF's] (equipment|gear) ...", aside},
	{"<me> (counts|is considered|is treated) as ... carrying capacity ...", aside},
	{"[all|any] (nonmagical|unprotected|open) [nonmagical] flames ... (is|are) extinguished [and water freezes ...]", afterwards},
	{"[and] if <target> is <elsewhere> ...", moot},
	{"[alternatively] [each|SELF's] (<word>|<ability>) ~ [holding creature] (can be (attacked|attack) [and destroyed]|[has|is object with] ac [of] <n>) ...", all(afterwards, provided(func(d *draft) bool { return !slices.Contains(d.use.tokens, "save") }))},
	{"dealing <harm> to ~ ac <n> ...", afterwards},
	{"destroying ~ (does not damage|deals no damage to) SELF ...", afterwards},
	{"effect ends if <word> is destroyed", afterwards},
	{"...", all(provided(onlyThings), afterwards)},

	{"[shapechanger that ...|if it fails it] reverts to its (true|original) form and can not assume different form ...", afterwards},
	{"[otherwise] (creature|<target>) must (take|use) [its] action to ... inspect ...", idling},
	{"<me> can end this effect as bonus action ...", afterwards},
	{"this trait is granted by ~|if no unoccupied space is within range ...|if SELF lacks room to become ...|[this] aging [effect] can be reversed ...", afterwards},
	{"... regrows ... rest ...", all(afterwards, provided(func(d *draft) bool { return d.idle }))},
	{"... must succeed on dc <n> <idle skills> check to (notice|realize|spot|detect|determine|tell|identify|recognize) ...", all(opening, moot)},
	{"this (ability|trait|action) (works|functions) (like|as) [cantrip|spell] {spell} ...", all(opening, aside, func(d *draft, got *captures) {
		spell, _ := fifth.FindSpell(got[1])
		d.need(!spell.Plays() && spell.Unautomated() == nil)
	})},
	{"... (audible|can be heard) [from|out to|up to|within] <n> ft [away]", all(afterwards, without(outcomeWords, condWords))},
	{"<me> (takes|suffers) <harm> [for] (every|each) (minute|hour) ...", moot},
	{"<me> can (move|walk) (across|over|through) ~ without (penalty|[needing to] make ability check)", all(aside, provided(func(d *draft) bool { return !slices.Contains(d.use.tokens, "water") }))},
	{"[<me>] (learns|knows) <whose> ...", all(aside, provided(func(d *draft) bool {
		return !slices.Contains(d.use.tokens, "advantage") && !hasAny(d.use.tokens, gateWords)
	}))},
	{"when <me> dies its (body|corpse|remains) ...", all(aside, without(burstWords), distances)},
	{"SELF radiates [lawful|chaotic] [and] [good|evil] aura", aside},
	{"[while <me> is wearing no armor [and wielding no shield]] (SELF's ac|its ac|ac of SELF) includes its <stat> (modifier|bonus)|[while not wearing armor] SELF adds [its|it] <stat> modifier to its ac", aside},
	{"[<me>] [can] communicates with ... as if they shared language", aside},
	{"[in addition] [<me> has] advantage on <idle skills> checks to (find|track|locate|detect|notice|identify) ...", all(aside, without(strikingWords))},
	{"<me> (is proficient|has proficiency) (with|in) ...", all(aside, provided(func(d *draft) bool {
		return !hasAny(d.use.tokens, strikingWords) && !slices.Contains(d.use.tokens, "bonus")
	}))},
	{"...", all(provided(onlyFooting), aside)},
	{"(it|<word>) has ac <n> ...", afterwards},
	{"regaining hp does not end (<word>|<ailment>) [or <ailment>]", afterwards},
	{"<target> (slain|killed) (by this attack|in this way) (turns|crumbles|is reduced) (to|into) (ash|dust)", afterwards},
	{"...", all(provided(onlySkills), gates, aside)},
	{"...", all(provided(onlyRemains), aside)},
	{"<calm>", topical},
	{"...", all(provided(onlyAfar), aside, distances)},
	{"...", all(provided(onlyLooks), moot)},
	{"<scenery>", all(provided(func(d *draft) bool { return d.begun() && !d.midSentence }), moot)},
}

// topics are what a sentence with no word of a fight in it may be about.
var topics = newWordSet(`breathe breath breathing air underwater light illumination glow telepathy telepathic telepathically communicate speak speech language understand
	know learn sense pinpoint smell scent hear read thoughts detect mimic imitate climb jump squeezing opening burrow tunnel swim web webbing equipment wear carry carrying
	track tracker quarry recall remember sleep asleep awake food drink eat lock pound encumbrance plane disguise motionless travel stealthily stealth body appearance illusion inspection weightless
	locate location direction icy surface alignment emotion lie decipher`)

var (
	outcomeWords  = newWordSet("damage hp save speed ac advantage disadvantage")
	burstWords    = newWordSet("explode burst erupt release creature creatures ft rise spawn split terrain obscured action turn round reform regain")
	condWords     = newWordSet(conditionText, "attack")
	strikingWords = newWordSet("damage attack save ac speed", conditionText)
	deedsOfSense  = newWordSet("advantage reaction teleport blindsight truesight cast counter")
	leavingWords  = newWordSet("vanish reappear unoccupied transport transported step enter")
	actWords      = newWordSet("turn action")
	dimWords      = newWordSet("dim darkness shadow")
	lampWords     = newWordSet("sheds glow thoughts radius")
)

func topical(d *draft, got *captures) {
	tokens := d.use.tokens
	d.need(!d.midSentence && !strings.Contains(strings.Join(tokens, " "), "radius aura") && !walksOnWater(tokens))
	d.need(!slices.Contains(tokens, "teleported") && (!d.begun() || !strings.Contains(strings.Join(tokens, " "), "affect creature")))
	d.need(d.section == Traits && !slices.Contains(tokens, "transport") || !hasAny(tokens, leavingWords))
	for at := 2; at < len(tokens); at++ { // "under the effect of freedom of movement"
		if _, name := spellAt(nil, tokens[at:]); name != "" && tokens[at-2] == "effect" {
			spell, _ := fifth.FindSpell(name)
			d.need(!spell.Plays())
		}
	}
	acts := (hasAny(tokens, actWords) && (d.section == Traits || d.begun()) || hasAny(tokens, dimWords)) && !hasAny(tokens, lampWords)
	if d.need(hasAny(tokens, topics) && !acts || d.idle && !d.begun()) {
		gates(d, got)
		aside(d, got)
	}
}

// walksOnWater reports whether a sentence has it cross water on foot, which matters on a map.
func walksOnWater(tokens []string) bool {
	return words.ContainsAny(strings.Join(tokens, " "), "surface of water", "across water", "on water", "water walk")
}

// gates keeps what follows an aside from being played without the aside's proviso.
func gates(d *draft, _ *captures) { d.gated = d.gated || !d.begun() && hasAny(d.use.tokens, gateWords) }

// aside is for a sentence that neither harms nor asks for a save. One that does is moot only if it never comes to pass.
func aside(d *draft, got *captures) {
	d.need(!slices.ContainsFunc(d.use.tokens, func(token string) bool { return isHarm(token) || token == "save" }))
	moot(d, got)
}

// onlyBySurprise reports whether a sentence that speaks of surprise has no other way to apply.
func onlyBySurprise(d *draft) bool {
	_, rest, _ := strings.Cut(strings.Join(d.use.tokens, " "), " surprise")
	return (d.section == Traits && !d.begun() || d.use.tokens[0] == "any") && !strings.HasPrefix(strings.TrimPrefix(rest, "d"), " or ")
}

func moot(d *draft, _ *captures) {
	if d.idle = true; d.glossed == d.use.text {
		d.glossed = ""
	}
}

var (
	idling     = provided(func(d *draft) bool { return d.idle })
	afterwards = all(provided(func(d *draft) bool { return d.begun() || d.idle }), moot)
)
