package magic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// A Verb is what an Effect does.
type Verb uint8

// The verbs.
const (
	Damage Verb = iota // Amount; loss of life is the same
	Pump               // Boost, until the end of the turn
	Grow               // Boost, for good
	Destroy
	Exile    // Destroy, leaving no corpse
	Bounce   // to its owner's hand
	GainLife // Amount
	Draw     // Amount
	Raise    // from the graveyard to the battlefield
	Recall   // from the graveyard to the hand
	Create   // Amount of Token
	AddMana  // Mana
)

// An Aim is whom an Effect falls on.
type Aim uint8

// The aims. From AnyTarget on, the player chooses one.
const (
	You Aim = iota
	Self
	EachOpponent
	EachPlayer
	YourCreatures
	RivalCreatures
	AllCreatures
	AnyTarget
	TargetPlayer
	TargetOpponent
	TargetCreature
	TargetYourCreature
	TargetRivalCreature
	TargetFlyer
	TargetCorpse
)

// An Effect is one clause of rules text.
type Effect struct {
	Verb   Verb
	Aim    Aim
	Amount int
	Boost  Body
	Mana   Mana
	Token  *Card
}

var (
	playerAims = map[string]Aim{
		"you": You, "each opponent": EachOpponent, "each player": EachPlayer,
		"target player": TargetPlayer, "target opponent": TargetOpponent,
	}
	creatureAims = map[string]Aim{
		"~": Self, "creatures you control": YourCreatures, "each creature you control": YourCreatures,
		"creatures your opponents control": RivalCreatures, "each creature your opponents control": RivalCreatures,
		"all creatures": AllCreatures, "each creature": AllCreatures, "target creature": TargetCreature,
		"target creature you control": TargetYourCreature, "target creature with flying": TargetFlyer,
		"target creature an opponent controls": TargetRivalCreature, "target creature you don't control": TargetRivalCreature,
	}
	numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
)

// A wording is one shape of clause. Its reader fills in an effect from the
// pattern's groups, and reports whether it understood them.
type wording struct {
	pattern *regexp.Regexp
	verb    Verb
	read    func(e *Effect, groups []string) bool
}

var wordings = sync.OnceValue(func() []wording {
	shorthand := strings.NewReplacer("N", `(\w+)`, "BOOST", `([+-]\d{1,2})/([+-]\d{1,2})`, "GRAVE", `(?:your|a) graveyard`)
	w := func(verb Verb, pattern string, read func(*Effect, []string) bool) wording {
		return wording{regexp.MustCompile("^" + shorthand.Replace(pattern) + "$"), verb, read}
	}
	creature := func(e *Effect, g []string) bool { return e.aim(creatureAims, g[0]) }
	corpse := func(e *Effect, _ []string) bool { e.Aim = TargetCorpse; return true }
	amount := func(e *Effect, g []string) bool { return e.count(g[0]) }
	return []wording{
		w(Damage, `(?:~|it) deals N damage to (.+)`, func(e *Effect, g []string) bool {
			return e.count(g[0]) && (e.aim(playerAims, g[1]) || e.aim(creatureAims, g[1]) || e.aim(map[string]Aim{"any target": AnyTarget}, g[1]))
		}),
		w(Damage, `(.+) loses? N life`, func(e *Effect, g []string) bool { return e.aim(playerAims, g[0]) && e.count(g[1]) }),
		w(Pump, `(.+?) (?:gets? BOOST(?: and gains? (.+))?|gains? (.+)) until end of turn`, func(e *Effect, g []string) bool {
			return creature(e, g) && e.boost(g[1], g[2], g[3]+g[4])
		}),
		w(Grow, `enchanted creature (?:gets BOOST(?: and has (.+))?|has (.+))`, func(e *Effect, g []string) bool {
			e.Aim = TargetCreature
			return e.boost(g[0], g[1], g[2]+g[3])
		}),
		w(Grow, `put N \+1/\+1 counters? on (.+)`, func(e *Effect, g []string) bool {
			ok := e.count(g[0]) && creature(e, g[1:])
			e.Boost, e.Amount = Body{Power: e.Amount, Toughness: e.Amount}, 0
			return ok
		}),
		w(Destroy, `destroy (.+)`, creature),
		w(Exile, `exile (.+)`, creature),
		w(Bounce, `return (.+) to (?:its owner's hand|their owners' hands)`, creature),
		w(GainLife, `(?:you )?gain N life`, amount),
		w(Draw, `(?:you )?draw N cards?`, amount),
		w(Raise, `(?:return|put) target creature card from GRAVE (?:to|onto) the battlefield(?: tapped| under your control)?`, corpse),
		w(Recall, `return target creature card from GRAVE to your hand`, corpse),
		w(Create, `create N (\d{1,2})/([1-9]\d?) ([a-z ]+) creature tokens?(?: with (.+))?`, readToken),
		w(AddMana, `add ((?:\{[wubrgc]\}){1,9})`, func(e *Effect, g []string) bool {
			cost, _ := ParseCost(g[0])
			e.Mana = cost.Colored
			return true
		}),
	}
})

// readSentence returns nil unless it understands the whole sentence.
func readSentence(sentence string) []Effect {
	if rest, ok := strings.CutPrefix(sentence, "until end of turn, "); ok {
		sentence = rest + " until end of turn"
	}
	if e, ok := readClause(sentence); ok {
		return []Effect{e}
	}
	for _, joint := range []string{", then ", " and "} {
		first, second, _ := strings.Cut(sentence, joint)
		a, okA := readClause(first)
		b, okB := readClause(second)
		// After "target player loses 1 life and", a bare verb would be theirs.
		if okA && okB && (a.Aim == You || b.Aim != You || strings.HasPrefix(second, "you ")) {
			return []Effect{a, b}
		}
	}
	return nil
}

func readClause(clause string) (Effect, bool) {
	for _, w := range wordings() {
		e := Effect{Verb: w.verb}
		if groups := w.pattern.FindStringSubmatch(clause); groups != nil && w.read(&e, groups[1:]) {
			return e, true
		}
	}
	return Effect{}, false
}

func (e *Effect) aim(aims map[string]Aim, phrase string) (ok bool) {
	e.Aim, ok = aims[phrase]
	return ok
}

func (e *Effect) count(word string) bool {
	const most = 99
	if e.Amount = slices.Index(numberWords, word); word == "a" || word == "an" {
		e.Amount = 1
	} else if e.Amount < 0 {
		e.Amount, _ = strconv.Atoi(word) // X gives 0
	}
	return 0 < e.Amount && e.Amount <= most
}

func (e *Effect) boost(power, toughness, keywords string) bool {
	var unknown []string
	e.Boost.Power, _ = strconv.Atoi(power) // absent if only keywords are gained
	e.Boost.Toughness, _ = strconv.Atoi(toughness)
	e.Boost.Keywords, unknown = ParseKeywords(keywords)
	return len(unknown) == 0
}

func readToken(e *Effect, g []string) bool {
	keywords, unknown := ParseKeywords(g[4])
	token := Face{Power: g[1], Toughness: g[2], Text: keywords.String()}
	var kinds []string
next:
	for word := range strings.FieldsSeq(g[3]) {
		for color := range Colorless {
			if word == color.String() {
				token.Colors += color.Letter()
				continue next
			}
		}
		if !slices.Contains([]string{"and", "colorless", "artifact", "enchantment"}, word) {
			kinds = append(kinds, word)
		}
	}
	token.Name = cases.Title(language.English).String(strings.Join(kinds, " "))
	token.Type = "Token Creature — " + token.Name
	e.Token = &Card{Face: token, Extra: true}
	return e.count(g[0]) && len(unknown) == 0 && len(kinds) > 0
}
