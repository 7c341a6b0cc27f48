package prose

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"houserules/internal/content/fifth"
)

// mudling reads an entry beside a bite and a claw, and gives its abilities.
func mudling(e Entry) []fifth.Ability {
	c := fifth.Creature{Name: "Mudling", Size: fifth.Large, AC: 12, Scores: fifth.Scores{16}}
	const attack = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
	ReadEntries(&c, []Entry{{Actions, "Bite", attack}, {Actions, "Claw", attack}, e}, "")
	return c.Abilities[2:]
}

// brief is an ability's JSON, without its name, its text or any quotes.
func brief(a fifth.Ability) string {
	a.Name, a.Text = "", ""
	data, _ := json.Marshal(a)
	return strings.Replace(strings.ReplaceAll(string(data), `"`, ""), "name:,", "", 1)
}

// Each of the entries is a section and a text, and then a line for each ability that it gives.
func entries(t *testing.T) (all [][]string) {
	data, err := os.ReadFile("testdata/entries.txt")
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		all = append(all, strings.Split(paragraph, "\n"))
	}
	return all
}

func TestEntriesGiveTheirAbilities(t *testing.T) {
	sections := map[string]Section{"trait": Traits, "action": Actions, "reaction": Reactions, "legendary": LegendaryActions, "lair": LairActions}
	for _, lines := range entries(t) {
		section, text, _ := strings.Cut(lines[0], ": ")
		var got []string
		for _, a := range mudling(Entry{sections[section], "Knack", text}) {
			got = append(got, brief(a))
		}
		if !slices.Equal(got, lines[1:]) {
			t.Errorf("got\n%s\n%s", lines[0], strings.Join(got, "\n"))
		}
	}
}

func TestATraitIsReadByItsTextAndOnlyOtherwiseByItsName(t *testing.T) {
	for text, want := range map[string]string{
		"": "{always:[{if:beside an ally,attacks:advantage}]}",
		"The mudling has advantage on saving throws against being frightened.": "{always:[{if:against frightened,saves:advantage}]}",
		"The mudling swaps places with an ally as a reaction.":                 "{manual:The mudling swaps places with an ally as a reaction.}",
	} {
		if got := brief(mudling(Entry{Traits, "Pack Tactics", text})[0]); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestAProvisoInANameLimitsTheAbilityOrLeavesItToTheReferee(t *testing.T) {
	for name, want := range map[string]string{
		"Crust (20 HP or Fewer)":     "{always:[{if:self hp up to 20,resists:[fire]}]}",
		"Crust (While Bloodied)":     "{always:[{if:self bloodied,resists:[fire]}]}",
		"Crust (Mud Form Only)":      "{manual:All of it.}",
		"Crust (Anger only)":         "{always:[{resists:[fire]}],manual:Only as its name says.}",
		"Crust (3 Charges)":          "{always:[{resists:[fire]}],manual:Only as its name says.}",
		"Crust (Two or More Riders)": "{always:[{resists:[fire]}],manual:Only as its name says.}",
	} {
		if got := brief(mudling(Entry{Traits, name, "The mudling is resistant to fire damage."})[0]); got != want {
			t.Errorf("%q gives %s", name, got)
		}
	}
}

func TestDescriptionIsOnlyWhatNoFightNeeds(t *testing.T) {
	for text, matters := range map[string]bool{
		"The mudling can breathe air and water.":                                                     false,
		"The mudling has advantage on Wisdom (Perception) checks that rely on smell.":                false,
		"While in sunlight, the mudling has disadvantage on attack rolls.":                           false,
		"The mudling has advantage on attack rolls against a creature it has surprised.":             false,
		"The mudling has advantage on attack rolls against a creature it has surprised or grappled.": true,
		"The mudling emits a flash of light that can dispel magical darkness.":                       true,
		"The mudling can breathe on an ally to let it reroll a saving throw.":                        true,
		"It cannot be held.":                                            true,
		"The mudling always goes first.":                                true,
		"Arrows bounce off the mudling.":                                true,
		"The mudling can spend 10 minutes to roll a ball of clay.":      false,
		"The mudling has a 20 percent chance of summoning another.":     true,
		"As the mud hulk, but smaller.":                                 true,
		"The mudling polymorphs into a bear, and takes its statistics.": true,
	} {
		a := mudling(Entry{Traits, "Knack", text})[0]
		if a.Plays() || (a.Unautomated() != nil) != matters {
			t.Errorf("%q gives %s", text, brief(a))
		}
	}
}

// A sentence can matter without a word of the rules in it, so only one that is known to be idle is passed over.
func TestAStrangeSentenceAfterAnAttackIsManual(t *testing.T) {
	for _, sentence := range []string{"The mudling then vanishes.", "The mudling steals one item from the target.", "The mudling tears off an arm.", "The mudling bites again."} {
		if a := mudling(Entry{Actions, "Knack", "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) piercing damage. " + sentence})[0]; a.Automated() {
			t.Errorf("%q gives %s", sentence, brief(a))
		}
	}
}

// Sentences that follow the wrong ones are how a clause comes to lack what it refers to.
func TestAnySentenceMayFollowAnyEntry(t *testing.T) {
	var texts, sentences []string
	for _, paragraph := range entries(t) {
		_, text, _ := strings.Cut(paragraph[0], ": ")
		texts, sentences = append(texts, text), append(sentences, strings.Split(text, ". ")...)
	}
	const stride = 3 // each entry is followed by a third of them
	for n, text := range append(texts, "") {
		for i := n % stride; i < len(sentences); i += stride {
			sentence := sentences[i]
			for _, a := range mudling(Entry{[]Section{Traits, Actions}[i%2], "Knack", text + " " + sentence}) {
				if err := a.Check(); err != nil {
					t.Errorf("%s %s: %v", text, sentence, err)
				}
			}
		}
	}
}

func TestAnEntryThatWasCutInMidSentenceIsRejoined(t *testing.T) {
	c := fifth.Creature{Name: "Mudling"}
	ReadEntries(&c, []Entry{{Traits, "Stout", "The mudling has advantage on all ability checks and saves based on"}, {Traits, "Strength", "It can breathe air."}}, "")
	if len(c.Abilities) != 1 || !c.Abilities[0].Automated() {
		t.Errorf("got %+v", c.Abilities)
	}
}

func TestAnActionThatSpellsOutASpellSpendsWhatTheListSays(t *testing.T) {
	const blast = "Fire explodes in a 20-foot radius around a point within 120 feet. Each creature in the area makes a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failure or half damage on a success."
	c := fifth.Creature{Name: "Mudling"}
	ReadEntries(&c, []Entry{
		{Traits, "Spellcasting", "Its spell save DC is 13.\n 1st-level (4 slots): fog cloud\n sleep\n 3rd-level (2 slots): fireball"},
		{Actions, "Fireball (3rd-Level; V, S)", blast},
		{Actions, "Fog Cloud (1st-Level; V", "Murk of a sort fills a 20-foot-radius sphere within 120 feet, unless it does not."},
		{Actions, "Sleep (1st-Level; V)", "Those within 35 feet of a point nod off."},
	}, "")
	known := c.Spellcasting.Spells
	if len(known) != 3 || known[0].Own == nil || !known[0].Own.Automated() || known[1].Own != nil {
		t.Fatalf("got %+v", known)
	}
	if own := known[2].Own; own.Spell.Level != 3 || own.Do[0].Damage.String() != "6d6 fire" || len(c.Abilities) != 1 || c.Abilities[0].Plays() {
		t.Errorf("got %s and %+v", brief(*own), c.Abilities)
	}
}

func TestARowOfATableIsNoTrait(t *testing.T) {
	if a := mudling(Entry{Traits, "01-10 Inspired", "The mudling has advantage on attack rolls."})[0]; a.Plays() || a.Manual == "" {
		t.Errorf("got %s", brief(a))
	}
}

func TestAListOfSpellsMayHaveLostItsCommasOrItsLevels(t *testing.T) {
	for text, want := range map[string]string{
		"Wis (DC 13): At will: fire bolt protection from evil and good2/day ea: cure wounds (level 3) fog cloud": "Fire Bolt;Protection from Evil and Good;Cure Wounds;Fog Cloud",
		"Its spell save DC is 13. Cantrips: light\n1st (2 slots): sleep, bane\n2nd-level (1 slot) web":           "Light;Sleep;Bane;Web",
		"Its spell save DC is 13. At will: shield of clods":                                                      "shield of clods",
	} {
		var c fifth.Creature
		ReadEntries(&c, []Entry{{Traits, "Spellcasting", text}}, "")
		var names []string
		for _, known := range c.Spellcasting.Spells {
			names = append(names, known.Name)
		}
		if got := strings.Join(names, ";"); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestEveryPartOfAMultiattackIsKept(t *testing.T) {
	const attack = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
	for text, want := range map[string]string{
		"Two Claws. Can replace one with one Bite attack.":                  "[[Claw Claw] [Bite Claw]]",
		"It makes two claw attacks. It can also make one bite attack.":      "[[Claw Claw Bite]]",
		"It makes two claw attacks and one bite attack or one claw attack.": "[[Claw Claw Bite] [Claw Claw Claw]]",
	} {
		c := fifth.Creature{Name: "Mudling"}
		ReadEntries(&c, []Entry{{Actions, "Bite", attack}, {Actions, "Claw", attack}, {Actions, "Multiattack", text}}, "")
		if got := fmt.Sprint(c.Multiattack); got != want || c.Manual() != nil {
			t.Errorf("%q gives %s and %v", text, got, c.Manual())
		}
	}
}

func TestNamedChoicesShareTheirLimit(t *testing.T) {
	const save = "Each creature within 10 feet must succeed on a DC 12 Strength saving throw or be knocked prone."
	c := fifth.Creature{Name: "Mudling"}
	ReadEntries(&c, []Entry{{Actions, "Tricks (Recharge 6)", "The mudling uses one of the following: Slick Mud. " + save + " Heave. " + save}}, "")
	if a := c.Abilities; len(a) != 1 || len(a[0].Options) != 2 || a[0].Options[1].Name != "Heave" || !a[0].Automated() || a[0].Uses.Recharge != 6 {
		t.Errorf("got %+v", a)
	}
}

// Words that are passed over as flavour must not be the ones that say whom a rule is about.
func TestARuleAboutOthersIsNotTheCreaturesOwn(t *testing.T) {
	for _, text := range []string{
		"An evil creature that attacks the mudling takes a -1 penalty on attack rolls.",
		"The mudling grants its master advantage on death saving throws.",
		"The mudling can wade through a crowd. Doing so doesn't provoke opportunity attacks.",
		"Frost giants within 30 feet of the mudling gain a +2 bonus to attack rolls.",
		"The mudling is never restrained by its own slime.",
		"The mudling has advantage on initiative rolls. At the start of each of the mudling's turns, one ally within 30 feet of it has advantage on its next attack roll.",
		"All of the mudling's summons deal an extra 4 (1d8) cold damage on attacks.",
		"Mudlings defending a nest have advantage on attack rolls.",
		"If the mudling takes fire damage, creatures have advantage on saving throws against its Bite until the end of its next turn.",
	} {
		if a := mudling(Entry{Traits, "Knack", text})[0]; a.Unautomated() == nil || a.Do != nil {
			t.Errorf("%q gives %s", text, brief(a))
		}
	}
}

func TestWhatCannotBePlayedWholeIsManual(t *testing.T) {
	for _, text := range []string{
		"Each creature in a 15-foot cone: 7 (2d6) cold and is restrained for 1 minute (DC 12 Dex half damage and its speed is reduced by 10 ft.).",
		"Each creature in a 15-foot cone makes a DC 12 Dexterity saving throw, taking 7 (2d6) cold damage plus 3 (1d6) acid damage on a failure, or half as much acid damage on a success.",
		"One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or have disadvantage on Wisdom-based checks, saving throws and attacks for 1 minute.",
		"Ranged Weapon Attack: +4 to hit, range 20/60 ft., one target. Hit: 5 (1d6 + 2) thunder damage. If the mudling scores a critical hit, it is pushed 5 feet away from the target.",
		"One creature within 30 feet must make a DC 12 Wisdom saving throw. On a failure, it is stunned for 1 minute. On a success, it is deafened for 1 minute. " +
			"The creature can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.",
		"Each creature within 30 feet takes 7 (2d6) psychic damage. This doesn't affect creatures that understand its speech.",
		"When the mudling is hit by an attack from a creature it has taunted, it can make one Bite attack against the attacker.",
		"The mudling stares at a dazzled or restrained creature within 30 feet. The creature takes 7 (2d6) psychic damage.",
		"In deep darkness the mudling vanishes and reappears in an unoccupied space it can see within 30 feet.",
		"Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage, and the target is engulfed.",
	} {
		if a := mudling(Entry{Actions, "Knack", text})[0]; a.Automated() {
			t.Errorf("%q gives %s", text, brief(a))
		}
	}
}

func TestAnActionThatMovesOrSummonsIsNoDescription(t *testing.T) {
	for _, text := range []string{"The mudling vanishes from sight, reappearing near its first location.", "The mudling breathes on a stump, summoning a helper."} {
		if a := mudling(Entry{Actions, "Knack", text})[0]; a.Unautomated() == nil {
			t.Errorf("%q gives %s", text, brief(a))
		}
	}
}

func TestAStockOfSpinesLimitsTheAttackThatThrowsThem(t *testing.T) {
	var c fifth.Creature
	ReadEntries(&c, []Entry{
		{Traits, "Spine Regrowth", "The mudling has twelve tail spines. Used spines regrow when it finishes a long rest."},
		{Actions, "Tail Spine", "Ranged Weapon Attack: +4 to hit, range 20/80 ft., one target. Hit: 3 piercing damage."},
	}, "")
	if got := c.Find("Tail Spine").Uses.PerDay; got != 12 || c.Manual() != nil {
		t.Errorf("it has %d, and leaves %q to the referee", got, c.Manual())
	}
}

func TestShillelaghsFiguresNeedTheSpell(t *testing.T) {
	staff := Entry{Actions, "Staff", "Melee Weapon Attack: +2 to hit (+4 to hit with shillelagh), reach 5 ft., one target. Hit: 3 (1d6) bludgeoning damage, or 6 (1d8 + 2) bludgeoning damage with shillelagh."}
	for _, spells := range [][]fifth.KnownSpell{nil, {{Name: "Shillelagh"}}} {
		c := fifth.Creature{Spellcasting: fifth.Spellcasting{Spells: spells}}
		if ReadEntries(&c, []Entry{staff}, ""); c.Find("Staff").Automated() != (spells != nil) {
			t.Errorf("knowing %v, it is %s", spells, brief(*c.Find("Staff")))
		}
	}
}
