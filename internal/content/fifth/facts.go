package fifth

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
)

// Tests must all hold. They are written "weapon and self not bloodied and not undead or construct":
// each may name its party and then say "not", and holds if any of its facts does.
type Tests []Test

// A Test asks something of one party: the target, unless it names another.
type Test struct {
	Of    Whom
	Not   bool
	Facts []Fact
}

// A Fact is one thing that can be true of a creature or of what is happening.
type Fact struct {
	Kind FactKind
	N    int    // its figure, or the value of its term
	Word string // a creature type, or what it is against or under
}

// A FactKind is the wording of a Fact.
type FactKind uint8

// The kinds of fact. "Me" is the ability's user, or whoever bears the modifier.
const (
	// Of a creature.
	IsType FactKind = iota
	IsSize
	IsCondition
	SizeUpTo
	HPUpTo
	CRUpTo
	IntelligenceUpTo
	IsHurt
	IsBloodied // at half of its hit points or fewer
	IsDown     // at 0
	HasTemporaryHP
	IsEnemy
	IsMe
	IsMaker
	IsSeen // by me
	SeesMe
	Within // feet of me
	BesideAlly
	Flying
	InWater
	InMetal // armour, or is made of it
	InArmour
	Concentrating
	HasActed     // in this fight
	Moved        // at least so many feet this turn
	Took         // damage of a type since the start of its last turn
	TookThisTurn // at least so much damage
	HeldByMe     // it bears a condition of my making
	Under        // it bears an effect with a name or a tag
	UnderMy      // likewise, of my making
	Holding      // it grapples at least so many
	ImmuneTo     // a condition
	HasTrait     // an ability with a name or a tag
	ItsTurn
	IsDead
	LongDead      // for over a minute
	NearZone      // within so many feet of the zone of the same casting
	Inorganic     // a construct or an elemental of earth, but none of flesh
	ReliesOnSight // it has neither blindsight nor truesight that reaches me
	NoLarger      // than me
	Graspable     // I grapple it, or fewer than so many others
	Keeping       // an effect of its making, with a name or a tag, lasts on another
	Named         // its stat block's name has a word
	CRBelow
	AttackedWith
	HasAttacked // with its action, this turn
	BonusSpent
	BesideEnemy // another of its own side, as I see it
	ActionSpent // with no attack of it left
	Used        // any of the uses of an ability or a pool
	OutOf       // all of them
	BesideLast  // another than the one that was last attacked this turn, and within 5 ft of it
	MyUnit      // I command it
	InShadow    // the light is dim, or it is in magical darkness
	NearAlly    // one of its own side who can act is within so many feet
	Caster      // it has spells
	Swallowing  // it has at least so many inside it

	// Of what is happening.
	Melee
	Ranged
	ByAttack
	ByWeapon
	BySpell
	ByMagic
	ByArea
	ByTouch // made from within 5 ft
	Opportunity
	WasCritical
	WithAdvantage
	WithDisadvantage
	OfDamageType
	OfStat
	Against // a condition, a tag, a school or an ability's name
	LevelUpTo
	SlotAtLeast
	DamageUpTo
	FailedBy
	RolledUpTo
	CountAtLeast
	FirstRound
	Inside           // the ability comes from within the same zone
	RanOut           // the effect that has expired lasted its whole time
	Natural          // the d20 shows it
	ForConcentration // the save is to keep it
	Skilled          // the check adds proficiency
	Sheltered        // it is among so many of the allies in an area
	ShelteredByLevel // or among one more than the slot's level
)

// factWords has the wording of each kind. Its last word may stand for a figure or a term.
var factWords = [...]string{
	IsType: "TYPE", IsSize: "SIZE", IsCondition: "CONDITION", SizeUpTo: "up to SIZE", HPUpTo: "hp up to N", CRUpTo: "cr up to N",
	IntelligenceUpTo: "intelligence up to N", IsHurt: "hurt", IsBloodied: "bloodied", IsDown: "down", HasTemporaryHP: "has temporary hp",
	IsEnemy: "enemy", IsMe: "me", IsMaker: "the maker", MyUnit: "my unit", IsSeen: "seen", SeesMe: "sees me", Within: "within N", BesideAlly: "beside an ally",
	Flying: "flying", InWater: "in water", InMetal: "in metal", InArmour: "in armour", Concentrating: "concentrating", HasActed: "has acted",
	Moved: "moved N", Took: "took DAMAGE", TookThisTurn: "took this turn N", HeldByMe: "by me CONDITION", Under: "under WORD", UnderMy: "under my WORD",
	Holding: "holding N", ImmuneTo: "immune to CONDITION", HasTrait: "with trait WORD", ItsTurn: "on its turn",
	IsDead: "dead", LongDead: "long dead", NearZone: "near the zone N", Inorganic: "inorganic", ReliesOnSight: "relies on sight", NoLarger: "no larger than me", Graspable: "graspable N", Keeping: "keeping WORD", Named: "named WORD",
	Melee: "melee", Ranged: "ranged", ByAttack: "attack", ByWeapon: "weapon", BySpell: "spell", ByMagic: "magical", ByArea: "area", ByTouch: "close",
	Opportunity: "opportunity", WasCritical: "critical", WithAdvantage: "advantage", WithDisadvantage: "disadvantage", OfDamageType: "DAMAGE", OfStat: "STAT",
	Against: "against WORD", LevelUpTo: "level up to N", SlotAtLeast: "slot at least N", DamageUpTo: "damage up to N", FailedBy: "failed by N",
	RolledUpTo: "rolled up to N", CountAtLeast: "count at least N", FirstRound: "first round", Inside: "from inside", RanOut: "ran out",
	CRBelow: "cr below N", BonusSpent: "bonus action spent", BesideEnemy: "beside an enemy", AttackedWith: "has attacked with WORD", HasAttacked: "has attacked", ActionSpent: "action spent", Natural: "natural N",
	ForConcentration: "for concentration", Sheltered: "sheltered N", ShelteredByLevel: "sheltered by level",
	Used: "used WORD", OutOf: "out of WORD", BesideLast: "beside the last target", Skilled: "skilled",
	InShadow: "in shadow", NearAlly: "near an ally N", Caster: "a spellcaster", Swallowing: "swallowing N",
}

// CreatureTypes are the SRD's types of creature, with those of a swarm and a wall.
var CreatureTypes = strings.Fields("aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead swarm object")

var factTerms = map[string][]string{
	"SIZE": SizeNames.Names, "CONDITION": ConditionNames.Names, "DAMAGE": DamageNames.Names, "STAT": StatNames.Names, "TYPE": CreatureTypes,
}

// blank splits a fact's wording before the word in capitals that stands for its figure.
func (k FactKind) blank() (lead, blank string) {
	lead = strings.TrimRight(factWords[k], "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return lead, factWords[k][len(lead):]
}

func (f Fact) String() string {
	switch lead, blank := f.Kind.blank(); blank {
	case "", "WORD", "TYPE":
		return lead + f.Word
	case "N":
		return lead + strconv.Itoa(f.N)
	default:
		return lead + factTerms[blank][f.N]
	}
}

func parseFact(text string) (Fact, error) {
	// Later wordings come first, so that "under my" is not read as "under".
	for kind := FactKind(len(factWords)) - 1; int(kind) < len(factWords); kind-- {
		lead, blank := kind.blank()
		rest, ok := strings.CutPrefix(text, lead)
		if !ok {
			continue
		}
		n, err := strconv.Atoi(rest)
		switch term := slices.Index(factTerms[blank], rest); {
		case blank == "" && rest == "", blank == "WORD", blank == "TYPE" && term >= 0:
			return Fact{Kind: kind, Word: rest}, nil
		case blank == "N" && err == nil:
			return Fact{Kind: kind, N: n}, nil
		case term >= 0:
			return Fact{Kind: kind, N: term}, nil
		}
	}
	known := slices.Concat(factWords[SizeUpTo:], CreatureTypes, SizeNames.Names, ConditionNames.Names, DamageNames.Names, StatNames.Names)
	return Fact{}, fmt.Errorf("%.60q is not something that can be tested%s", text, words.Suggest(text, known))
}

// ParseTests reads tests as they are written.
func ParseTests(text string) (tests Tests, _ error) {
	for phrase := range strings.SplitSeq(strings.ToLower(words.Line(text)), " and ") {
		var test Test
		if first, rest, _ := strings.Cut(phrase, " "); slices.Contains(parties.Names[:Nearest], first) {
			test.Of, _ = parties.Find(first)
			phrase = rest
		}
		phrase, test.Not = strings.CutPrefix(phrase, "not ")
		for wording := range strings.SplitSeq(phrase, " or ") {
			fact, err := parseFact(wording)
			if err != nil {
				return nil, err
			}
			test.Facts = append(test.Facts, fact)
		}
		tests = append(tests, test)
	}
	return tests, nil
}

// If is ParseTests for a constant.
func If(text string) Tests {
	tests, err := ParseTests(text)
	if err != nil {
		panic(err)
	}
	return tests
}

// Ask reports whether any of the tests asks about a kind of fact.
func (t Tests) Ask(kind FactKind) bool {
	for i := range t {
		for j := range t[i].Facts {
			if t[i].Facts[j].Kind == kind {
				return true
			}
		}
	}
	return false
}

func (t Tests) String() string {
	var phrases []string
	for _, test := range t {
		var facts []string
		for _, fact := range test.Facts {
			facts = append(facts, fact.String())
		}
		phrase := strings.Join(facts, " or ")
		if test.Not {
			phrase = "not " + phrase
		}
		if test.Of != Target {
			phrase = test.Of.String() + " " + phrase
		}
		phrases = append(phrases, phrase)
	}
	return strings.Join(phrases, " and ")
}

func (t Tests) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t *Tests) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTests(string(text))
	return err
}
