package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// distantClauses are sentences about the days after a fight. Those that follow one may go on about them.
var distantClauses = []clause{
	{"[if ...] ... <revives> ... <later> ...", all(aside, distances)},
	{"[if ...] ... <later> ... <revives> ...", all(aside, distances)},
	{"(<later>|<rested>|no more than once <later>) ...", all(afterwards, distances)},
	{"(<sufferer>|<target>|<affliction>) ... (whenever|when|each time|from|after|at end of) ... (short or long|long) rest ...", all(afterwards, distances)},
	{"it takes <days> for ~ [disease] symptoms to manifest ...", all(afterwards, distances, func(d *draft, _ *captures) { d.incubating = true })},
	{"creature ~ disease (manifests|shows|develops) [its] symptoms <later> ...", all(opening, aside, distances, func(d *draft, _ *captures) { d.incubating = true })},
	{"until <affliction> is cured <rested> ...", all(afterwards, distances)},
	{"(if|when) <me> ~ (for|spends) [at least|more than] <days> ...", all(opening, aside, distances)},
	{"(<me> can spend|by (spending|concentrating for)|after spending|given) (<n>|half) (minutes|hours) ...", all(opening, aside, distances)},
	{"(once per|each|every) (week|month|year) ...", all(opening, aside, distances)},
	{"(creature|creatures|those|<target>) that fails [its] save against ... (becomes infected with|contracts) ...", all(opening, moot, distances, provided(func(d *draft) bool { return d.section == Traits }))},
	{"at end of ~ encounter ...", all(opening, moot, distances)},
	{"until <affliction> is cured ... <later> [that elapse]", all(afterwards, distances, without(blowWords))},
	{"each (hour|day) <me> ...", all(opening, moot, distances)},
	{"...", all(provided((*draft).stillDistant), moot)},
}

func distances(d *draft, _ *captures) {
	d.gated = d.gated || !d.begun()
	d.distant, d.distantSave = true, d.distantSave || slices.Contains(d.use.tokens, "save")
}

var (
	blowWords    = newWordSet("damage attack save ac speed reaction advantage disadvantage immune immunity resistance turn round action half bloodied", conditionText)
	illnessWords = newWordSet("infected infested disease symptom")
)

// stillDistant reports whether a sentence goes on from one about the days after.
func (d *draft) stillDistant() bool {
	tokens := d.use.tokens
	return d.distant && (!d.begun() || slices.Contains(tokens, "control")) && !hasAny(tokens, blowWords) && !slices.ContainsFunc(tokens, isHarm) && !strings.Contains(strings.Join(tokens, " "), "can cast") ||
		d.distantSave && speaksOfASave(tokens) || d.incubating && hasAny(tokens, illnessWords)
}

// speaksOfASave reports whether a sentence opens with how one went.
func speaksOfASave(tokens []string) bool {
	opening := tokens[:min(len(tokens), 4)]
	return slices.Contains(opening, "success") || slices.Contains(opening, "fail")
}

func isHarm(token string) bool { return token[0] == '<' }

var (
	skillWords = newWordSet("stealth perception insight deception persuasion intimidation performance investigation arcana history religion survival handling sleight")
	// softWords are those of a fight that a sentence about a skill may have too.
	softWords     = newWordSet("advantage disadvantage obscured terrain penalty cover")
	struggleWords = newWordSet("constitution dash disengage dodge escape shove break free resist avoid maintain end counter trait")
	// bodilyWords speak of a check that a battle makes, unless it is for getting about.
	bodilyWords    = newWordSet("athletics acrobatics strength move")
	wayfaringWords = newWordSet("climb climbing jump jumping swim swimming silently stealth intimidation")
)

// onlySkills reports whether a sentence is about hiding, or about checks that no battle makes, and about nothing else.
func onlySkills(d *draft) bool {
	tokens := d.use.tokens
	text := strings.Join(tokens, " ")
	purposeful := strings.Contains(text, "check to ") || strings.Contains(text, "check make to ")
	general := strings.Contains(text, "ability check") || strings.Contains(text, "skill check")
	hides := words.ContainsAny(text, "hide action", "can hide", "to hide")
	struggles := hasAny(tokens, struggleWords) || hasAny(tokens, bodilyWords) && !hasAny(tokens, wayfaringWords)
	return !d.begun() && ((hasAny(tokens, skillWords) || hides || hasAny(tokens, wayfaringWords) && hasAny(tokens, bodilyWords) && strings.Contains(text, "athletic")) && !general || purposeful) && !struggles &&
		(slices.Contains(tokens, "check") || tokens[0] == "advantage" || slices.Contains(tokens, "handling") || !strings.Contains(text, "advantage")) &&
		!slices.ContainsFunc(tokens, func(token string) bool { return fightWords[token] && !softWords[token] })
}

var (
	remainsWords = newWordSet("body corpse skin trace dust ash resurrection")
	deathWords   = newWordSet("die killed slain")
	risingWords  = newWordSet("rise animate become burst explode control spawn transform if unless hp", "damage attack save action turn round")
)

// onlyRemains reports whether a sentence says no more than what is left of the dead.
func onlyRemains(d *draft) bool {
	tokens := d.use.tokens
	return d.begun() && hasAny(tokens, remainsWords) && hasAny(tokens, deathWords) && !hasAny(tokens, risingWords) && !slices.Contains(tokens, self) &&
		!slices.Contains(tokens, "and")
}

var (
	farOff    = words.Pattern(`\b(?:(?:each|per|than|last|within|after|spend|once|in|least|next) (?:\S+ )?(?:hour|day|week|month|year)|mile|5280|(?:long|short) rest|at (?:dawn|dusk|night|midnight))\b`)
	nearWords = newWordSet("damage attack hit save dc ac speed reaction advantage disadvantage immune immunity resistance vulnerable turn round action initiative teleport summon cast call cursed",
		strings.Replace(conditionText, "exhaustion", "", 1))
)

// onlyAfar reports whether a sentence of a trait is about hours, days or miles, and has nothing of a fight in it.
func onlyAfar(d *draft) bool {
	return d.section == Traits && !d.begun() && d.When == 0 && !hasAny(d.use.tokens, nearWords) && farOff().MatchString(strings.Join(d.use.tokens, " "))
}

var (
	thingWords   = newWordSet("object flammable flame liquid ammunition vegetation")
	anybodyWords = newWordSet("creature creatures target enemy ally attacker SELF save ac weapon armor cover terrain obscured")
)

// onlyThings reports whether a sentence says only what becomes of objects.
func onlyThings(d *draft) bool {
	tokens := d.use.tokens
	return !d.midSentence && hasAny(tokens, thingWords) && !hasAny(tokens, anybodyWords) && tokens[0] != "it"
}

// onlyLooks reports whether a sentence says only how something that the entry has named looks. It must name nobody.
func onlyLooks(d *draft) bool {
	tokens := d.use.tokens
	if len(tokens) > 1 && tokens[0] == "this" {
		tokens = tokens[1:]
	}
	named, _ := d.sameAt(tokens)
	return named > 0 && d.begun() && !d.midSentence && d.calls == nil && d.findZone() == nil && (d.lasting == nil || !hasAny(tokens, goneWords)) &&
		isScenery(tokens) && !hasAny(tokens, anybodyWords) && !slices.Contains(tokens, "it")
}

var goneWords = newWordSet("vanish disappear dissipate fade melt dissolve break fall crumble")

var (
	wintryWords  = newWordSet("ice icy snow snowy blizzard slippery")
	footingWords = newWordSet("penalty unimpeded slip")
	feudWords    = newWordSet("damage attack ac reaction action hp")
)

// onlyFooting reports whether a sentence of a trait says only that ice and snow, which no map has, do not hinder it.
func onlyFooting(d *draft) bool {
	tokens := d.use.tokens
	return d.section == Traits && !d.begun() && hasAny(tokens, wintryWords) && hasAny(tokens, footingWords) && !hasAny(tokens, feudWords) && !slices.Contains(tokens, "immune")
}
