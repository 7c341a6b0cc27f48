package initiative

import (
	"fmt"
	"strings"
	"testing"

	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/brew"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

var (
	tank   = hero.Character{Name: "Tank", Level: 5, AC: 15, MaxHP: 100, Strength: 16, Weapons: []string{"Longsword"}}
	wizard = hero.Character{Name: "Wizard", Level: 5, AC: 12, MaxHP: 30, Intelligence: 16, Spells: []string{"Fireball", "Magic Missile", "Hold Person", "Shield", "Bless", "Silent Image"}}
)

// startWith is start with something on the shelf.
func startWith(t *testing.T, options game.Values, content *Content, kept game.Kept) fight {
	f := start(t, nil, pair)
	rules, err := Game.Rules(options, content, func(kind string) ([]game.Kept, error) {
		return lists.Filter([]game.Kept{kept}, func(k game.Kept) bool { return k.Kind == kind }), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	f.Rules, f.rules = rules, rules.(*Rules)
	f.Start(&f.Env)
	return f
}

func (f fight) number(name string) int {
	f.T.Helper()
	for who, p := range f.Creatures {
		if p.Name == name {
			return who
		}
	}
	f.T.Fatalf("nobody is called %s", name)
	return nobody
}

func (f fight) one(name string) *Creature { return &f.Creatures[f.number(name)] }
func (f fight) id(name string) string     { return f.one(name).id() }

func (f fight) hp(names ...string) []int {
	return lists.Map(names, func(name string) int { return f.one(name).HP })
}

func (f fight) marksOf(name string) []string {
	return lists.Map(f.marks(f.number(name)), func(m Mark) string { return m.Name })
}

func (f fight) stock(name, stock string) int {
	s, _ := lists.Find(f.Fight.Stocks(f.number(name)), func(s resolve.Stock) bool { return s.Name == stock })
	return s.Left
}

// call rolls initiative with some faces. Anyone who has not declared Dodges.
func (f fight) call(faces ...int) fight {
	f.T.Helper()
	f.Throw(faces...)
	_ = f.during(&f.Env, func(w *world) error { w.roll(); return nil })
	return f
}

func (f fight) hurt(name string, damage int, more ...string) {
	f.T.Helper()
	values := game.Values{"monster": f.id(name), "damage": fmt.Sprint(damage)}
	for i := 0; i < len(more); i += 2 {
		values[more[i]] = more[i+1]
	}
	f.submit(GM, HurtForm, values)
}

func (f fight) told(seat game.Seat, text string) bool { return strings.Contains(f.Told(seat), text) }

func TestOneTapMakesAWholeMultiattackAndEndsTheTurn(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Owlbear"}).declare("Owlbear", "Multiattack: Beak and Claws").declare("Tank", "Help").call(1, 20)
	f.Throw(10, 4, 4, 10, 5).Play("attack:0.0") // claws 2d8+5, and then beak 1d10+5
	f.want(f.hp("Tank"), "[77]")
	f.want(f.acting().Name, "Tank")
}

func TestAGroupActsOneByOneOrAllTogether(t *testing.T) {
	f := start(t, nil, hero.Party{tank, wizard}, Group{Monster: "Goblin", Count: 4}).declare("Goblin", "Scimitar").declare("Tank", "Help").call(1, 2, 20)
	f.Throw(15, 3).Play("attack:0.0", "next")
	f.want(f.Creatures[f.Progress.Who].Name, "Goblin C")
	f.Throw(15, 1, 15, 1).Play("all-attack:0.0")
	f.want(f.hp("Tank"), "[89]")
	f.want(f.acting().Name, "Wizard")
}

func TestARiderIsSavedAgainstAndThenAgainEachTurn(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Ghoul"}).declare("Ghoul", "Claws").declare("Tank", "Longsword").call(1, 20)
	f.Throw(15, 1, 1, 2).Play("attack:0.0")
	f.want(f.marksOf("Tank"), "[paralyzed]")
	f.want(f.marks(0)[0].Until, "10 rounds left; constitution save when it ends its turn")
	f.want(f.Offered(1), "[done]")
	f.Throw(9).Play("done")
	f.want(f.Owes(), game.Only(GM)) // the paralyzed declare nothing
	f.call(20, 1).Throw(10).Play("done")
	f.want(f.marksOf("Tank"), "[]")
}

func TestABreathIsSavedAgainstResistedAndRecharged(t *testing.T) {
	tiefling := hero.Character{Name: "Tiefling", Species: "tiefling", MaxHP: 100}
	f := start(t, nil, hero.Party{tank, tiefling}, Group{Monster: "Red Dragon Wyrmling"})
	f.declare("Tank", "Help").declare("Tiefling", "Help").declare("Red Dragon Wyrmling", "Fire Breath").call(2, 1, 20)
	f.Play("tick:fire-breath:party").Throw(20, 3, 3, 3, 3, 3, 3, 3, 1).Play("roll:fire-breath")
	f.want(f.hp("Tank", "Tiefling"), "[90 90]") // 21: one saved, and the other resists
	f.rest()
	f.want(f.View(GM).(*View).Combatants[2].Spent, []int{f.act("Red Dragon Wyrmling", "Fire Breath")})
	f.declare("Red Dragon Wyrmling", "Fire Breath").call(2, 1, 20, 5)
	f.want(f.stock("Red Dragon Wyrmling", "Fire Breath"), 1)
	f.want([]bool{f.told(GM, "recharged"), f.told(1, "recharge")}, "[true false]")
}

func TestLegendaryActionsFollowOthersTurns(t *testing.T) {
	f := start(t, nil, hero.Party{tank, wizard}, Group{Monster: "Adult Red Dragon"}).declare("Tank", "Help").declare("Wizard", "Help").call(20, 19, 1)
	f.Play("done")
	f.want(f.Decision(GM).Prompt.English(), "Adult Red Dragon: a legendary action?")
	f.Throw(10, 1, 1).Play("use:tail-2:0.0")
	f.want(f.hp("Tank"), "[90]")
	f.Play("done", "tick:wing-attack:0.0").Throw(1, 1, 1).Play("roll:wing-attack")
	f.want(f.marksOf("Tank"), "[prone]")
	f.want(f.stock("Adult Red Dragon", resolve.LegendaryStock), 3) // its own turn has come
	f.want(f.told(GM, "Wing Attack"), true)
}

func TestPlayersAreToldNoneOfAMonstersFigures(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Ogre"}).declare("Tank", "Longsword").declare("Ogre", "Greatclub").call(20, 1)
	f.Throw(12, 5).Play("attack:1.0")
	f.Throw(12, 1, 1).Play("attack:0.0")
	f.hurt("Ogre", 22)
	for _, seat := range []game.Seat{1, game.Nobody} {
		for _, secret := range []string{"AC", "59", "d20 12 +6 = 18 against", "2d8"} {
			f.want(secret+fmt.Sprint(f.told(GM, secret), f.told(seat, secret)), secret+"true false")
		}
		ogre := f.View(seat).(*View).Creatures[1]
		f.want(fmt.Sprint(ogre.Health, ogre.Figures, ogre.Block, ogre.Deeds), "bloodied<nil> <nil> []")
	}
	f.want(f.told(1, "Tank attacked Ogre with Longsword: a hit.\nd20 12 +6 = 18\n  1 × 8 (1d8+3) = 8 slashing damage\nTank: damage\nOgre took 8 damage: healthy."), true)
}

func TestDamageAndHealingForSeveral(t *testing.T) {
	f := start(t, nil, hero.Party{tank, wizard}, Group{Monster: "Hell Hound"}, Group{Monster: "Ogre"})
	f.submit(2, SeveralForm, game.Values{"amount": "5", "as": "temporary", "full": "0.0"})
	f.submit(2, SeveralForm, game.Values{"amount": "21", "type": "fire", "full": "0.0,2.0,3.0", "half": "1.0"})
	f.want(f.hp("Tank", "Wizard", "Hell Hound", "Ogre"), "[84 20 45 38]")
	f.submit(GM, SeveralForm, game.Values{"amount": "12", "as": "healing", "full": "1.0", "half": "0.0"})
	f.want(f.hp("Tank", "Wizard"), "[90 30]")
	f.Throw(11, 15)
	f.submit(GM, SeveralForm, game.Values{"amount": "10", "full": "2.0,3.0", "save": "dexterity", "dc": "13"})
	f.want(f.hp("Hell Hound", "Ogre"), "[35 33]")
	f.Throw(15)
	f.submit(GM, SaveForm, game.Values{"who": "3.0", "save": "strength"})
	f.want([]bool{f.told(GM, "Ogre's strength save: 19."), f.told(1, "strength")}, "[true false]")
	f.want(f.Submit(GM, SeveralForm, game.Values{"amount": "1"}), "Say on whom it falls.")
}

func TestHealingPutsRightEvenASwarmThatWasSlainByMistake(t *testing.T) {
	f := start(t, nil, pair, Group{Monster: "Swarm of Rats"})
	f.hurt("Swarm of Rats", 99)
	f.hurt("Swarm of Rats", -15)
	f.want(fmt.Sprint(f.hp("Swarm of Rats"), f.Combatants[2].Gone), "[15] false")
}

func TestDeathSaves(t *testing.T) {
	for faces, want := range map[[3]int]string{{10, 10, 10}: "stable 0", {9, 1, 0}: "dead 0", {9, 20, 0}: " 1", {9, 10, 9}: "dying 0"} {
		f := start(t, nil, hero.Party{tank})
		f.hurt("Tank", 100)
		for _, face := range faces {
			if face > 0 {
				f.call(10).Throw(face).Play("done")
			}
		}
		f.want(fmt.Sprint(f.one("Tank").Fate, " ", f.one("Tank").HP), want)
	}
	f := start(t, nil, hero.Party{tank, wizard})
	f.hurt("Tank", 199)
	f.hurt("Tank", 1, "critical", "yes")
	f.want(f.one("Tank").Failures, 2)
	f.hurt("Tank", -4)
	f.want(fmt.Sprint(f.hp("Tank"), f.one("Tank").Failures, f.marksOf("Tank")), "[4] 0 [prone]")
	f.hurt("Wizard", 60)
	f.want(f.one("Wizard").Fate, Dead)
}

func TestConcentrationIsAskedForAndTakesItsSpellWithIt(t *testing.T) {
	f := start(t, nil, hero.Party{wizard}, Group{Monster: "Bandit"}).declare("Wizard", "Hold Person").call(20, 1)
	f.Throw(1).Play("use:hold-person:1.0")
	f.want(fmt.Sprint(f.marksOf("Wizard"), f.marksOf("Bandit")), "[Hold Person] [paralyzed]")
	f.hurt("Wizard", 24)
	f.want(f.Decision(1).Prompt.English(), "Wizard: a Constitution save, DC 12, to keep concentrating.")
	f.Throw(12).Play("save")
	f.hurt("Wizard", 1)
	f.Play("saved")
	f.want(f.marksOf("Bandit"), "[paralyzed]")
	f.hurt("Wizard", 1)
	f.Play("failed")
	f.want(fmt.Sprint(f.marksOf("Wizard"), f.marksOf("Bandit")), "[] []")
}

func TestASpellCastAtTheTableSpendsItsSlotAndIsConcentratedOn(t *testing.T) {
	f := start(t, nil, hero.Party{wizard}, Group{Monster: "Bandit"})
	for _, spell := range []string{"Silent Image", "Level 1 spell", "Bless"} {
		f.declare("Wizard", spell).call(20, 1).rest()
	}
	f.want(fmt.Sprint(f.stock("Wizard", "Level 1 slots"), f.marksOf("Wizard")), "1 [Bless]")
	f.declare("Wizard", "Bless").call(20, 1).Play("instead")
	f.rest()
	f.want(f.stock("Wizard", "Level 1 slots"), 1)
	f.submit(1, StockForm, game.Values{"stock": "Level 1 slots", "left": "0"})
	f.want(f.declare("Wizard", "Magic Missile").Combatants[0].Declared.Action.Name, "Magic Missile (level 2)")
	f.call(20, 1).Play("tick:magic-missile@2:1.0").Throw(1).Play("roll:magic-missile@2")
	f.want(fmt.Sprint(f.stock("Wizard", "Level 2 slots"), f.hp("Bandit")), "2 [3]") // four darts of 2
}

func TestAConditionGivenByHand(t *testing.T) {
	f := start(t, nil, hero.Party{wizard}, Group{Monster: "Ogre"})
	f.submit(GM, AfflictForm, game.Values{"targets": "1.0", "condition": "poisoned", "rounds": "2"})
	f.submit(1, AfflictForm, game.Values{"targets": "0.0", "condition": "concentrating", "name": "Hex"})
	f.submit(1, AfflictForm, game.Values{"targets": "1.0", "condition": "blinded", "held_by": "0.0"})
	f.submit(1, AfflictForm, game.Values{"targets": "1.0", "condition": "frightened", "save": "wisdom", "dc": "12"})
	f.call(20, 1).Play("done").Throw(13).Play("done") // -2
	f.want(f.marksOf("Ogre"), "[poisoned blinded frightened]")
	f.call(20, 1).Play("done").Throw(14).Play("done")
	f.want(f.marksOf("Ogre"), "[blinded]")
	f.submit(1, CureForm, game.Values{"mark": f.marks(0)[0].ID})
	f.want(f.marksOf("Ogre"), "[]")
}

func TestAReactionIsItsPlayersToTake(t *testing.T) {
	f := start(t, nil, hero.Party{wizard}, Group{Monster: "Ogre"}).declare("Wizard", "Help").declare("Ogre", "Greatclub").call(1, 20)
	f.Throw(8).Play("attack:0.0")
	f.want(f.Offered(1), "[pass react]")
	f.Play("react")
	f.want(fmt.Sprint(f.hp("Wizard"), f.stock("Wizard", "Level 1 slots")), "[30] 3")
}

func TestOnlyTheGameMasterCanOverruleADeclaration(t *testing.T) {
	f := start(t, nil, hero.Party{tank, wizard}, Group{Monster: "Ogre"}).declare("Tank", "Help").declare("Wizard", "Help").declare("Ogre", "Greatclub").call(2, 1, 20)
	f.want(f.Submit(2, UseForm, game.Values{"deed": "fireball"}), "Wizard is bound to what was declared. Only the game master can allow Fireball.")
	f.submit(1, UseForm, game.Values{"deed": "longsword"})
	f.Throw(15, 4).Play("use:longsword:2.0")
	f.want(f.hp("Ogre"), "[52]")
	f.want(f.Submit(1, UseForm, game.Values{"deed": "longsword"}) != nil, true) // one reaction
	f.submit(GM, UseForm, game.Values{"who": "2.0", "deed": "javelin"})
	f.Throw(15, 1, 1).Play("use:javelin:0.0")
	f.want(fmt.Sprint(f.hp("Tank"), f.Offered(GM)), "[94] [done]")
}

func TestPositionIsTakenFromWhoFightsWhom(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Wolf", Count: 2}).declare("Tank", "Help").declare("Wolf", "Bite").call(1, 20)
	odds := func() string { offer, _ := game.Find(f.State, GM, "attack:0.0"); return offer.Note.English()[:7] }
	f.want(odds(), "50% hit")
	f.Throw(1).Play("attack:0.0")
	f.want(odds(), "75% hit") // Pack Tactics
	f.submit(GM, PositionForm, game.Values{"edge": "disadvantage"})
	f.want(odds(), "50% hit")
}

func TestDodgeHindersAttacks(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Ogre"}).declare("Ogre", "Greatclub").call(20, 1)
	f.Play("done").Throw(20, 2).Play("attack:0.0")
	f.want(f.hp("Tank"), "[100]")
}

func TestASecondActionSpendsActionSurge(t *testing.T) {
	fighter := classed("Fighter", 5)
	fighter.Weapons = []string{"Greatsword"}
	f := start(t, nil, hero.Party{fighter}, Group{Monster: "Tarrasque"})
	f.submit(1, DeclareForm(0), game.Values{"action": "0", "extra": "0"})
	f.call(20, 1).Throw(2, 2, 2, 2).Play("attack:1.0")
	f.want(fmt.Sprint(strings.Count(f.Told(1), "Fighter attacked"), f.stock("Fighter", "Action Surge")), "4 0")
}

func TestEachSummonedCreatureIsItsSummonersAndGoesWithTheSpell(t *testing.T) {
	f := start(t, nil, hero.Party{{Name: "A", Level: 5, MaxHP: 40, Spells: []string{"Conjure Animals"}}}).declare("A", "Conjure Animals").call(10)
	wolves, _ := lists.Find(game.Offers(f.State, 1), func(o game.Offer) bool { return strings.Contains(o.Note.English(), "summons 8 Wolf") })
	f.Play(wolves.ID)
	f.want(fmt.Sprint(f.Round, len(f.Creatures), f.Combatants[2].Seat), "2 9 1")
	f.hurt("Wolf A", 20)
	f.want(fmt.Sprint(f.marksOf("A"), f.Combatants[2].Gone), "[Conjure Animals] false")
	f.hurt("A", 1)
	f.Play("failed")
	f.want(f.Combatants[2].Gone, true)
}

func TestATrollGetsUpUnlessItWasBurnt(t *testing.T) {
	for kind, want := range map[string]Fate{"slashing": Fighting, "fire": Dead} {
		f := start(t, nil, hero.Party{tank}, Group{Monster: "Troll"})
		f.hurt("Troll", 90, "type", kind)
		f.want(f.call(1, 20).one("Troll").Fate, want)
	}
}

func TestALairActionIsOfferedOnCount20(t *testing.T) {
	tremor := fifth.Ability{Name: "Tremor", Takes: fifth.LairAction, Aim: fifth.Aim{Range: 60}, Do: []fifth.Step{{Effect: fifth.Usually(fifth.Prone)}}}
	kept, _ := game.Keep(fifth.MonsterKind, "Worm", fifth.Creature{Name: "Worm", AC: 10, HP: 10, Abilities: []fifth.Ability{tremor}})
	f := startWith(t, game.Values{"lair": "yes"}, &Content{Party: hero.Party{tank}, Monsters: []Group{{Monster: "Worm"}}}, kept)
	f.call(1, 2).Play("use:tremor:0.0")
	f.want(fmt.Sprint(f.marksOf("Tank"), f.acting().Name), "[prone]The lair")
}

func TestCharactersComeAndGoWithTheirWear(t *testing.T) {
	worn := wizard
	worn.HP, worn.Temporary, worn.Exhaustion, worn.Spent = 20, 3, 1, map[string]int{hero.SlotsKey(3): 1}
	f := start(t, nil, hero.Party{worn, tank}, Group{Monster: "Ogre"})
	f.submit(game.Newcomer, "join", game.Values{"name": "Wren"})
	f.submit(3, NumbersForm, game.Values{"max_hp": "24", "ac": "16"})
	f.hurt("Wizard", 5)
	f.hurt("Tank", 200)
	f.hurt("Wren", 4)
	f.declare("Wizard", "Fireball").call(20, 1, 2).rest()
	before, after := f.Characters()
	f.want(fmt.Sprint(len(before), before[0].HP, before[0].Spent), "3 20 map[slots 3:1]")
	f.want(fmt.Sprint(after[0].HP, after[0].Temporary, after[0].Exhaustion, after[0].Spent, after[1].Dead), "18 0 1 map[slots 3:2] true")
	f.want(fmt.Sprint(after[2].HP, after[2].MaxHP, after[2].AC), "20 24 16")
}

func TestAPlayerSeesTheVerseOfWhatTheyDeclare(t *testing.T) {
	f := start(t, game.Values{"verses": "yes"}, hero.Party{wizard, tank}).declare("Wizard", "Fireball")
	verses := func(seat game.Seat) int { return len(f.View(seat).(*View).Creatures[0].Verses) }
	f.want([]int{verses(1), verses(2)}, "[1 0]")
}

func TestDifficulty(t *testing.T) {
	party := func(levels ...int) hero.Party {
		return lists.Map(levels, func(level int) hero.Character { return hero.Character{Level: level} })
	}
	hunters := []Group{{Monster: "Bugbear"}, {Monster: "Hobgoblin", Count: 3}}
	for want, party := range map[string]hero.Party{
		"500 × 2 hard [275 550 825 1400]":       party(3, 3, 3, 2),
		"500 × 2.5 deadly [150 300 450 800]":    party(3, 3),
		"500 × 1.5 easy [450 900 1350 2400]":    party(3, 3, 3, 3, 3, 3),
		"500 × 2 trivial [1050 2250 3300 5100]": party(7, 7, 7),
	} {
		d, err := Rate(hunters, fifth.NewBestiary(), party)
		if got := fmt.Sprint(d.XP, " × ", d.Multiplier, " ", d.Rating(), " ", d.Thresholds); err != nil || got != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestAKeptEncounterBeginsAFightOrJoinsOne(t *testing.T) {
	kept, _ := game.Keep(EncounterKind, "Ambush", Encounter{"Ambush", []Group{{Monster: "Wolf", Count: 2}, {Monster: "Druid"}}})
	f := startWith(t, nil, &Content{Party: pair, Encounter: "ambush"}, kept)
	_, err := Game.Rules(nil, &Content{Encounter: "Ambsh"}, nil)
	f.want(err, `no encounter called "Ambsh" is kept`)
	f.submit(GM, "reinforce", game.Values{"monster": "Ambush"})
	f.want(lists.Map(f.Creatures, func(p Creature) string { return p.Name }), "[A B Wolf A Wolf B Druid Wolf 2 A Wolf 2 B Druid 2]")
}

func TestAPlayersOwnVerseComesFirst(t *testing.T) {
	devout := wizard
	devout.Verses = map[string]string{"Fireball": "John 11:35"}
	f := start(t, game.Values{"verses": "yes"}, hero.Party{devout, tank}).declare("Wizard", "Fireball")
	f.want(f.View(1).(*View).Creatures[0].Verses[0].Reference, "John 11:35")
}

func TestLatecomersComeAsTheyAreAndHaveTheHouseRules(t *testing.T) {
	f := start(t, nil, hero.Party{tank})
	late := wizard
	late.HP = 7
	f.rules.Absent = hero.Party{late}
	f.rules.Homebrew = brew.Things{"traits": {{Ability: fifth.Ability{Name: "Shout"}, For: []string{"Wizard", "orcs"}}}}
	if err := f.Submit(game.Newcomer, "arrive", game.Values{"name": "Wizard"}); err != nil {
		t.Fatal(err)
	}
	_ = f.addGroup(Group{Monster: "Orc"}, 0)
	shouts := func(name string) bool { return f.Fight.Kit(f.number(name)).Creature.Find("Shout") != nil }
	f.want(fmt.Sprint(f.hp("Wizard"), shouts("Wizard"), shouts("Orc"), shouts("Tank")), "[7] true true false")
}

func TestWhatLastsUntilTheNextTurnSaysSo(t *testing.T) {
	f := start(t, nil, hero.Party{tank}, Group{Monster: "Vampire"}).declare("Tank", "Help").call(1, 20)
	for _, move := range []string{"done", "done", "use:move"} {
		f.Play(move)
	}
	if marks := f.marks(f.number("Vampire")); len(marks) != 1 || marks[0].Until != "until the next turn starts" {
		t.Errorf("it bears %+v", marks)
	}
}
