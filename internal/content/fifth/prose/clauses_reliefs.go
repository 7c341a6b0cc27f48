package prose

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

var reliefPhrases = map[string]string{
	// A second try means the new save, if it is spelt out.
	"second try": `
		(repeats|(makes|attempts) (another|new)) [this|its|that|same] [<stat>] save =>
		(makes|attempts) (this|that) save again =>
		(repeats|makes [successful]|attempts|succeeds on) [new] {save} => $1`,
	"moments": "{moment} => $1 \n {moment} (and|or) {moments} => $1|$2 \n [once] every <days> (and|or) {moments} => $1",
	"moment": `
		at {edge} of [each [of]|every|1 of] [its|<whose>] [subsequent] turns => $1
		on each of its [subsequent] turns|each (round|turn) => ends_turn
		<when> <it> (takes [any] damage [from source other than SELF]|suffers any harm|is damaged) [or receives suicidal command] => damaged
		<when> SELF or [any of|1 of] (its|SELF's) (<word>|allies) ((does anything harmful to|harms|damages|attacks) <it>|causes <it> to take damage [or indirectly]) => damaged`,
	"ridding": "douse|extinguish|put out|stop|remove|wipe|scrape|clean|wash|detach|end|smother|stanch|staunch|pull|peel|shake off|brush|rinse",
	// Chatter is the words round a rule that can be put in too many ways to list.
	"chatter": "[(<plain>|SELF|try|if|<kind>|<ailment> (target|creature|condition)|<ability>|[ongoing] [<kind>] (damage|effect)|<suffering> (target|creature)|action|use|within 5 ft|reach|pull|<stat>) <chatter>]",
}

// reliefClauses are the ways out of the effect last spoken of: another save, an action, or healing.
var reliefClauses = []clause{
	{"must repeats save at end of each of its turns $", again(false)},
	{"[can|must] {second try} {moments} <ending>", resaves(1, 2)},
	{"[can] {second try} {moments}", all(provided(func(d *draft) bool {
		return slices.Contains(d.use.tokens, "can") || slices.Contains(d.use.tokens, "repeat")
	}), resaves(1, 2))},
	{"[must|can] repeats save at end of each of its turns", again(false)},
	{"^ {moments} <it> [can|must] {second try} <ending>", resaves(2, 1)},
	{"^ {moments} <it> [can] {second try} $", all(func(d *draft, got *captures) { d.need(got[2] == "") }, resaves(2, 1))},
	{"[or] until it {second try} {moments}", resaves(1, 2)},
	{"^ <it> does not avoid opportunity attacks but before moving into damaging terrain ... and {moments} <it> can {second try} $", resaves(2, 1)},

	{"^ <chatter> {check} <chatter> $", all(provided(speaksOfRelief), escapes)},
	{"^ <chatter> {check} <chatter> or [by] (dealing|doing) <harm> to ~ ac <n> ...", all(provided(speaksOfRelief), escapes)},
	{"^ <helper> can <acts> (<ridding>|<word>) <chatter> $", all(provided(speaksOfRelief), amends("escape: {}"))},
	{"^ <chatter> (if|when|once) <it> (receives [any] magical healing|is healed|regains [any|at least 1] hp [from|through] [magic]) $", all(provided(speaksOfAWound), amends("ends: healed"))},
	{"^ [at least 1 hp of|any] magical healing (ends|stops|closes|removes) <lasting thing> $", amends("ends: healed")},
	{"unless it receives magical healing", amends("ends: healed")},
	{"^ ... (wake|wakes|awaken|awakened|awake|shake|slap|rouse) ... $", all(ongoing, only(wakingWords), wakes)},
}

var (
	reliefWords = newWordSet(`free freeing freed escape escaping break breaking burst bursting shatter shattering remove removing removes stanch staunch detach end extinguish
		pull pry soothe close dislodge tear cut clear douse wipe scrape clean wash stop smother`)
	woundWords = newWordSet("fall close end stop crumble loose soothed healed removed closed extinguish extinguished dissolve pop melt")
)

// speaksOfRelief reports whether a sentence says that somebody can be rid of something.
func speaksOfRelief(d *draft) bool {
	return hasAny(d.use.tokens, reliefWords) && hasAny(d.use.tokens, reliefMeans) && !slices.Contains(d.use.tokens, "bonus")
}

var wakingWords = newWordSet("if when or until target creature ally sleeping unconscious charmed effect action use takes any damage")

// wakes reads a sentence that says no more than what rouses a sleeper.
func wakes(d *draft, got *captures) {
	tokens := d.use.tokens
	helped, hurt := slices.Contains(tokens, "action"), slices.Contains(tokens, "damage")
	asleep(d, got)
	if d.need(helped && !slices.Contains(tokens, "save") && d.lasting.On == fifth.Target); hurt {
		endsOn(d, &captures{1: "damaged"})
	}
	freeable(d, got)
}

var freeable = amends("escape: {}")

var reliefMeans = newWordSet("can success")

func speaksOfAWound(d *draft) bool { return hasAny(d.use.tokens, woundWords) }

// cutsBothWays reports whether the save leaves one effect on a failure and another on a success.
func (d *draft) cutsBothWays() bool {
	lasts := func(n *node) bool { return n.Effect != nil }
	return d.save != nil && d.save.otherwise != nil && slices.ContainsFunc(d.save.then, lasts) && slices.ContainsFunc(d.save.otherwise.then, lasts)
}

// resaves is the action that lets the bearer end the effect with a save at some moments. It takes the numbers of those captures.
func resaves(save, moments int) action {
	return func(d *draft, got *captures) {
		stats, dc, _ := strings.Cut(got[save], " ")
		d.need(!d.cutsBothWays() || ConditionsIn(strings.Join(d.use.tokens, " ")) != 0)
		if got[save] == "" || d.save != nil && d.save.Save.String() == stats && (dc == "0" || Number(dc) == d.save.DC) {
			savesAgain(d, &captures{1: got[moments]})
		} else if savesAnew(d, &captures{1: got[moments], 2: stats, 3: dc}); d.need(dc != "0") {
			d.lasting.staged = true
		}
	}
}

var (
	savesAgain = all(provided(func(d *draft) bool { return d.save != nil }), amends("saves_again: [$1]"))
	savesAnew  = amends("grants: [{when: [$1], do: [{save: [$2], dc: #3, else: [{end: [" + fifth.This + "]}]}]}]")
)
