package hosts

import (
	"strings"
	"testing"

	"houserules/internal/content/fifth"
)

const twoOgres = "commanders: [{monster: ogre, hp: 500, at: H7}, {monster: ogre, name: Brute, hp: 500, at: G7}]"

// annAnd puts a guard beside Ann.
func annAnd(sheet string) string {
	return "commanders: [{character: {name: Ann, " + sheet + "}, at: H8}, {monster: guard, at: I8}]"
}

func TestFeatureRage(t *testing.T) {
	b := fight(t, ann("class: barbarian 1, str: 16, armour: [plate], weapons: [greataxe]"), sturdyOgre).play("use:rage")
	b.play("attack:greataxe:2", 15).told("Ogre took 9 damage").play("end").play("attack:greatclub:1", 19).told("Ann took 13 damage")
	fight(t, ann("class: barbarian 1, edition: 2024, armour: [plate]"), sturdyOgre).offers("not use:rage")

	b = fight(t, ann("class: barbarian 3, edition: 2024, features: [potion of healing]"), sturdyOgre).hurt(1, 5).play("use:rage").play("end").told("not Rage ended")
	b.play("end").play("use:potion-of-healing").play("at:1").play("end").told("Rage ended")
}

func TestFeatureFrenzyAndRecklessAttack(t *testing.T) {
	b := fight(t, ann("class: barbarian 3, str: 16, weapons: [greataxe]"), sturdyOgre).play("use:rage-2").offers("not attack:greataxe-2:2")
	b.play("use:reckless-attack").play("attack:greataxe:2", 2, 15).told("Ogre took 11 damage").play("end")
	b.play("attack:greatclub:1", 2, 15).told("Ann took 6 damage").play("end").offers("attack:greataxe-2:2")

	b = fight(t, ann("class: barbarian 3, edition: 2024, str: 16, weapons: [maul]"), sturdyOgre).play("use:rage").play("use:reckless-attack")
	b.play("attack:maul:2", 2, 15, 1).told("Ogre took 19 damage", "prone")
}

func TestFeatureDivineSmiteAddsOneDieForTheUndeadAndStopsAtFive(t *testing.T) {
	smite := func(sheet, monster, slot string) script {
		return fight(t, ann(sheet+", str: 16, features: [], weapons: [mace]"), foe(monster, "H7")).play("attack:mace:2", 15).play(slot)
	}
	smite("class: paladin 5", "zombie", "react@2").told("Zombie took 24 damage")              // 1d6+3 and 4d8
	smite("class: Paladin 2 / Bard 9", "ogre", "react@5").told("Ogre took 28 damage")         // 5d8
	smite("class: Paladin 2 / Bard 9", "zombie", "react@5").told("Zombie took 33 damage")     // 6d8
	smite("class: paladin 5, edition: 2024", "zombie", "react").told("Zombie took 19 damage") // 3d8
}

func TestFeatureLayOnHands(t *testing.T) {
	b := fight(t, ann("class: paladin 5"), sturdyOgre).hurt(1, 30).play("use:lay-on-hands").offers("use:lay-on-20", "not use:lay-on-30")
	b.play("use:lay-on-20").play("at:1").told("Ann healed 20")
	b.play("end").play("end").play("use:lay-on-hands").play("at:1").told("Ann healed 5").play("end").play("end").offers("not use:lay-on-hands")
	b = fight(t, ann("class: paladin 5"), sturdyOgre).hurt(1, 13).play("use:lay-on-hands").play("at:1").told("Ann healed 13")
	same(t, "the pool", b.s.Fight.Wear(0).Uses["Lay on Hands"], 13)
}

func TestFeatureSneakAttackIsOnceATurnAndNotForAThrownAxe(t *testing.T) {
	b := fight(t, annAnd("class: rogue 5, dex: 18, weapons: [shortsword, dagger]"), sturdyOgre)
	b.play("attack:shortsword:3", 15).told("Ogre took 18 damage").play("attack:dagger-off-hand:3", 15).told("Ogre took 2 damage")
	const afar = "commanders: [{character: {name: Ann, class: rogue 5, str: 10, dex: 18, weapons: [javelin, shortbow]}, at: H10}, {monster: guard, at: G7}]"
	fight(t, afar, sturdyOgre).play("attack:javelin-thrown:3", 19).told("Ogre took 3 damage")
	fight(t, afar, sturdyOgre).play("attack:shortbow:3", 19).told("Ogre took 18 damage")
}

func TestFeatureFlurryAndOpenHand(t *testing.T) {
	const fist = "attack:unarmed-strike-3:2"
	b := fight(t, ann("class: monk 3, weapons: [quarterstaff]"), sturdyOgre).play("attack:quarterstaff:2", 2).play("use:flurry-of-blows")
	b.play("use:open-hand-technique").play("at:1").play(fist, 15, 1).told("prone").play(fist, 2, 2).offers("not " + fist)
}

func TestFeatureDeflectMissiles(t *testing.T) {
	b := fight(t, ann("class: monk 3, dex: 16"), foe("scout", "H5")).play("end").play("attack:longbow:1", 19).told("not Ann took")
	b.play("react", 15).told("Scout took 5 damage")
}

func TestFeatureCuttingWordsAndIndomitable(t *testing.T) {
	fight(t, ann("class: bard 3, ac: 15"), sturdyOgre).play("end").play("attack:greatclub:1", 10).play("react", 4).told("is now a miss", "not Ann took")
	b := fight(t, ann("class: fighter 9"), foe("mage", "H2")).play("end").play("use:fireball").play("aim:H8", 1)
	b.play("react", 20).told("Ann took 14 damage")
}

func TestFeatureProtectionNeedsAShield(t *testing.T) {
	blow := func(armour string, faces ...int) script {
		return fight(t, annAnd("class: fighter 1, features: [Protection], armour: ["+armour+"]"), sturdyOgre).play("end").play("end").play("attack:greatclub:2", faces...)
	}
	blow("shield", 19, 2).told("Protection", "not Guard took")
	blow("plate", 19).told("not Protection", "Guard took")
}

func TestFeatureChannelDivinity(t *testing.T) {
	fight(t, ann("class: cleric 3, max_hp: 40"), sturdyOgre).hurt(1, 30).play("use:preserve-life").play("aim:H8").told("Ann healed 10").play("end").play("end").offers("not use:preserve-life")
	fight(t, ann("class: paladin 3, cha: 16"), sturdyOgre).play("use:sacred-weapon").play("end").play("end").play("attack:longsword:2", 2).told("Sacred Weapon adds +3")
	fight(t, ann("class: paladin 3, cha: 16, edition: 2024"), sturdyOgre).play("use:sacred-weapon").play("attack:longsword:2", 2).told("Sacred Weapon adds +3")

	b := fight(t, ann("class: cleric 5, wis: 18, edition: 2024"), foe("zombie", "H7")).play("use:turn-undead").play("aim:H8", 1)
	b.told("Zombie took 18 damage", "frightened", "not Turned ended")
	b = fight(t, ann("class: paladin 9, edition: 2024"), sturdyOgre).play("use:abjure-foes").play("at:2", 1).told("frightened").play("end")
	b.offers("move:H6").play("attack:greatclub:1", 2, 2).offers("not move:H6")
}

func TestFeatureDivineIntervention(t *testing.T) {
	fight(t, ann("class: cleric 10"), sturdyOgre).play("use:divine-intervention", 10).told("The deity answers")
	fight(t, ann("class: cleric 10"), sturdyOgre).play("use:divine-intervention", 11).told("rolled 11", "not The deity answers")
}

func TestFeatureHunter(t *testing.T) {
	hunter := func(features, foes string) script {
		return fight(t, ann("class: ranger 11, dex: 16, ac: 15, weapons: [rapier], features: ["+features+"]"), foes)
	}
	const stab = "attack:rapier:2"
	hunter("Colossus Slayer", sturdyOgre).play(stab, 15).told("Ogre took 7 damage").play(stab, 15).told("Ogre took 12 damage")
	hunter("Giant Killer", sturdyOgre).play("end").play("attack:greatclub:1", 2, 15).told("Ogre took 7 damage")
	hunter("Horde Breaker", twoOgres).play(stab, 15).offers("not attack:rapier-2:2").play("attack:rapier-2:3", 15).told("Brute took 7 damage").offers(stab)
	hunter("Whirlwind Attack", strings.Replace(twoOgres, "G7", "G8", 1)).play("use:whirlwind-attack").play("aim:H8", 15, 15).told("Ogre took 7 damage", "Brute took 7 damage")
	hunter("Multiattack Defense", foe("knight", "H7")).play("end").play("attack:greatsword:1", 12).play("attack:greatsword:1", 12).told("Read adds -4")
	fight(t, ann("class: ranger 20, dex: 16, wis: 16, weapons: [rapier], features: []"), sturdyOgre).play(stab, 15).play("react").told("Ogre took 10 damage").play(stab, 15).offers("not react")
}

func TestFeatureMetamagic(t *testing.T) {
	sorcerer := func(option, spell, foes string) script {
		return fight(t, annAnd("class: sorcerer 5, cha: 18, features: ["+option+" Spell], spells: ["+spell+"]"), foes)
	}
	far := foe("ogre", "H2")
	sorcerer("Quickened", "Fire Bolt", far).play("use:quickened-spell-fire-bolt").play("at:3", 15).told("Ogre took 11 damage").offers("use:fire-bolt")
	sorcerer("Twinned", "Charm Person", "commanders: [{monster: thug, at: H7}, {monster: scout, at: G7}]").
		play("use:twinned-spell-charm-person").play("at:3").play("at:4", 1, 1, 1, 1).told("Thug against", "Scout against")
	sorcerer("Heightened", "Fireball", far).play("use:heightened-spell-fireball").play("aim:H2", 20, 1).told("Ogre took 28 damage")
	sorcerer("Empowered", "Fireball", far).play("use:fireball").play("aim:H2").play("react", 1).told("Ogre took 33 damage")
	sorcerer("Careful", "Fireball", foe("ogre", "I7")).play("use:careful-spell-fireball").play("aim:I8", 1, 1).told("Ogre against Fireball: a failure", "Guard against Fireball: a success")
	sorcerer("Distant", "Shocking Grasp", far).play("use:distant-spell-shocking-grasp").play("at:3", 15).told("Ogre took 9 damage")
	sorcerer("Subtle", "Fireball", foe("mage", "H2")).play("use:subtle-spell-fireball").play("aim:H2", 1).told("Mage took 28 damage")
}

func TestFeatureABonusToOneDamageRoll(t *testing.T) {
	far := foe("ogre", "H2")
	for _, edition := range []string{"2014", "2024"} {
		b := fight(t, ann("class: sorcerer 6, cha: 18, features: [Fire Ancestor], spells: [Scorching Ray], edition: "+edition), far)
		b.s.Fight.SetAnswer(0, "Elemental Resistance", "never")
		b.play("use:scorching-ray").play("at:2", 15, 15, 15)
		same(t, "three rays and one Charisma", 500-b.piece(2).Left(), 25)
	}
	fight(t, ann("class: wizard 10, int: 20, spells: [Magic Missile]"), far).play("use:magic-missile").play("at:2").told("Ogre took 25 damage")
}

func TestFeaturePotentCantripHalvesAMissOnlyIn2024(t *testing.T) {
	miss := func(edition string) script {
		return fight(t, ann("class: wizard 6, spells: [Fire Bolt], edition: "+edition), foe("ogre", "H2")).play("use:fire-bolt").play("at:2", 1)
	}
	miss("2014").told("not Ogre took")
	miss("2024").told("Ogre took 5 damage")
}

func TestFeatureWarlock(t *testing.T) {
	fight(t, annAnd("class: warlock 2, armour: [none], features: [Armor of Shadows]"), sturdyOgre).play("use:mage-armor").offers("at:1", "not at:2")
	b := fight(t, annAnd("class: warlock 3, cha: 16, edition: 2024"), "commanders: [{monster: kobold, hp: 1, at: H7}, {monster: ogre, at: H2}]")
	b.play("end").play("attack:spear:3", 19)
	same(t, "the blessing of an ally's kill", b.piece(1).Temporary, 6)
}

func TestFeatureMasteries(t *testing.T) {
	master := func(weapons, foes string) script {
		return fight(t, ann("class: fighter 5, edition: 2024, str: 16, dex: 10, features: [], armour: [plate], weapons: ["+weapons+"]"), foes)
	}
	master("greataxe", twoOgres).play("attack:greataxe:2", 15).offers("not attack:cleave:2").play("attack:cleave:3", 15).told("Brute took 6 damage")
	master("mace", sturdyOgre).play("attack:mace:2", 15).play("end").play("attack:greatclub:1", 19, 2).told("Disadvantage: Sap")
	master("club", sturdyOgre).play("attack:club:2", 15).told("Slowed")
	master("pike", sturdyOgre).play("attack:pike:2", 15).offers("not attack:pike:2")
	master("scimitar, dagger", sturdyOgre).play("attack:scimitar:2", 15).hurt(1, 5).play("attack:dagger-off-hand:2", 15).offers("use:second-wind", "not attack:dagger-off-hand:2")
	b := master("rapier, club", sturdyOgre).play("attack:rapier:2", 15).play("attack:club:2", 2, 15).told("Advantage: Vex")
	b.play("use:action-surge").play("attack:club:2", 15).told("not Advantage: Vex")
}

func TestFeatureVolleyShootsAtEachOfAUnitThatItCatches(t *testing.T) {
	b := fight(t, ann("class: ranger 11, weapons: [longbow], features: [Volley]"), "units: [{monster: guard, count: 10, at: H5}]").play("use:volley")
	same(t, "shots", strings.Count(b.play("aim:H5", 1, 1).Told(0), "Ann attacked Guards"), 2)
}

func TestFeatureIntimidatingPresenceIsKeptUpWithNoSave(t *testing.T) {
	b := fight(t, ann("class: barbarian 10"), sturdyOgre).play("use:intimidating-presence").play("at:2", 1).play("end").play("end")
	b.play("use:keep-cowed").play("at:2").play("end").play("attack:greatclub:1", 19, 2).told("frightened", "not Ann took")
}

func TestFeatureEldritchMindHelpsOnlyConcentration(t *testing.T) {
	b := fight(t, ann("class: warlock 5, edition: 2024, max_hp: 90, features: [Eldritch Mind], spells: [Blur]"), foe("giant spider", "H7"))
	b.play("use:blur@3").play("end").play("attack:bite:1", 19, 19, 19, 19, 19, 19, 19, 19)
	log := b.Told(0)
	same(t, "rolls with advantage", strings.Count(log, "Advantage: Eldritch Mind"), strings.Count(log, "keep concentrating"))
	b.told("Advantage: Eldritch Mind", "Ann against Bite")
}

func TestSculptSpellsSheltersAFewAndNoUnit(t *testing.T) {
	b := fight(t, annAnd("class: wizard 5")+", units: [{monster: guard, name: Watch, at: I8}]", sturdyOgre).play("end")
	b.play("use:fireball").play("aim:I8", 1, 1, 1).told("Guard against Fireball: a success", "not Guard took", "Watch took")
}

func TestAShapeKeepsFeaturesAndAtLastSpells(t *testing.T) {
	shaped := func(class string) script {
		return fight(t, ann("class: "+class), sturdyOgre).play("use:wild-shape").play("at:1").play("end").play("end")
	}
	shaped("Druid 2 / Barbarian 1").offers("use:rage", "not use:entangle", "not attack:scimitar:2")
	shaped("druid 18").offers("use:entangle")
}

func TestFloorsUnderChecks(t *testing.T) {
	const led = "units: [{monster: guard, name: Watch, at: H8}], commanders: [{leads: Watch, character: {name: Ann, class: rogue 11, cha: 12, skills: [persuasion]}}]"
	fight(t, led, farOgre).play("end").play("incite").told("No roll is needed")
	b := fight(t, foe("giant constrictor snake", "H7"), ann("class: barbarian 18, species: human")).play("attack:constrict:2", 19).play("end")
	b.play("escape").told("a success", "No roll is needed")
}

func TestStandAgainstTheTide(t *testing.T) {
	fight(t, twoOgres, ann("class: ranger 15, features: [Stand Against the Tide]")).play("attack:greatclub:3", 2, 15).told("Brute took 13 damage")
}

func TestExtendedSpellAndOverchannel(t *testing.T) {
	b := fight(t, ann("class: sorcerer 5, features: [Extended Spell], spells: [Blur]"), sturdyOgre).play("use:extended-spell-blur")
	same(t, "the rounds of concentration", b.s.Fight.Focus(0).Clock.Left, 20)
	b = fight(t, ann("class: wizard 14, spells: [Cone of Cold], int: 10"), sturdyOgre).offers("not use:overchannel-again-cone-of-cold")
	b.play("use:overchannel-cone-of-cold").play("aim:H7", 1).told("Ogre took 64 damage", "not Ann took").play("end").play("end")
	b.play("use:overchannel-again-cone-of-cold").play("aim:H7", 1).told("Ogre took 64 damage", "Ann took 65 damage")
	b = fight(t, ann("class: wizard 14, spells: [Magic Missile], max_hp: 200"), sturdyOgre).play("use:overchannel-magic-missile").play("at:2")
	for _, backlash := range []string{"13", "19", "26"} {
		b.play("end").play("end").play("use:overchannel-again-magic-missile").play("at:2")
		b.told("Ann took " + backlash + " damage")
	}
}

func TestAFeatureListedWithItsChoice(t *testing.T) {
	const slayer = "class: ranger 20, wis: 20, features: [Foe Slayer (undead or fiend)], weapons: [club]"
	fight(t, ann(slayer), sturdyOgre).play("attack:club:2", 15).offers("not react")
	fight(t, ann(slayer), foe("zombie", "H7")).play("attack:club:2", 15).offers("react")
	fight(t, ann("class: wizard 18, features: [Spell Mastery (Magic Missile and Blur)], spells: [Light]"), sturdyOgre).offers("use:magic-missile", "use:blur")
}

func TestCleansingTouchEndsOneEnemySpell(t *testing.T) {
	b := fight(t, annAnd("class: paladin 14"), caster("hold person")).play("use:shield-of-faith").play("at:2").play("end").play("end")
	b.play("use:hold-person").play("at:2", 1).play("end").play("use:cleansing-touch").play("at:2").told("Hold Person ended", "not Shield of Faith ended")
}

func TestCuttingWordsCutDamage(t *testing.T) {
	b := fight(t, foe("ogre", "I7"), annAnd("class: bard 3")).play("attack:greatclub:3", 19)
	b.offers("react").play("react").told("Cutting the Damage", "Guard took 9 damage")
}

func TestAFamiliarAttacksOnlyWhenBidden(t *testing.T) {
	b := fight(t, ann("class: warlock 3, features: [Pact of the Chain]"), sturdyOgre).told("summoned 1 × Imp")
	same(t, "barred", b.s.Fight.Cannot(2, fifth.Attack), true)
	same(t, "and once bidden", b.play("use:bid-the-familiar-attack").play("at:3").s.Fight.Cannot(2, fifth.Attack), false)
}

func TestACheckIsChangedAfterItsRoll(t *testing.T) {
	const led = "units: [{monster: guard, name: Watch, at: H8}], commanders: [{leads: Watch, character: {name: Ann, class: bard 14, cha: 10, skills: [arcana]}}]"
	b := fight(t, led, farOgre).play("end").play("incite", 10).told("Jack of All Trades adds +2", "the check failed").reloaded()
	same(t, "incited", b.play("react", 9).told("the check is now a success").piece(1).Incited > 0, true)
	fight(t, led, farOgre).play("end").play("incite", 19).offers("not react")
	b = fight(t, foe("giant constrictor snake", "H7"), ann("class: fighter 7, species: halfling, skills: [arcana], str: 14")).play("attack:constrict:2", 19).play("end")
	b.play("escape", 1, 13).told("Remarkable Athlete adds +2", "no longer grappled")
	b = fight(t, "commanders: [{monster: giant constrictor snake, at: H7}, {character: {name: Bo, class: bard 3}, at: G7}]", foe("ogre", "H8"))
	b.play("attack:constrict:3", 19).play("end").play("end").play("escape", 13).play("react", 6).told("the check is now a failure", "not no longer")
}

func TestDiceThatComeOffDamageAreRolled(t *testing.T) {
	b := fight(t, ann("class: monk 3, dex: 10, ac: 10"), foe("scout", "H5"), "damage=rolled").play("end")
	b.play("attack:longbow:1", 19, 1, 8).told("Ann took 6 damage") // 8+2, less 1+3
}

func TestASecondTargetMustBeBesideTheFirst(t *testing.T) {
	const axe = "class: fighter 1, edition: 2024, str: 16, armour: [plate], weapons: [greataxe]"
	fight(t, ann(axe), strings.Replace(twoOgres, "G7", "H9", 1)).play("attack:greataxe:2", 15).offers("not attack:cleave:3")
	fight(t, ann(axe), strings.Replace(twoOgres, "500", "1", 1)).play("attack:greataxe:2", 15).offers("attack:cleave:3")
	fight(t, ann(axe), "units: [{monster: guard, count: 10, at: H7}]").play("attack:greataxe:2", 19).offers("attack:cleave:2")
}

func TestAVersatileWeaponInTwoHands(t *testing.T) {
	const sword = "class: fighter 1, str: 10, weapons: [longsword], features: [Great Weapon Fighting], armour: "
	fight(t, ann(sword+"[plate]"), sturdyOgre).play("attack:longsword-two-hands:2", 15).told("Ogre took 6 damage")
	fight(t, ann(sword+"[shield]"), sturdyOgre).offers("not attack:longsword-two-hands:2")
}

func TestFeaturesOf2024(t *testing.T) {
	b := fight(t, ann("class: druid 4, edition: 2024"), sturdyOgre).play("use:wild-shape").play("at:1").offers("attack:bite:2").play("end")
	whole := b.piece(1).Left()
	b.play("attack:greatclub:1", 15).play("end").offers("attack:bite:2")
	same(t, "13 damage less 4 temporary hit points", whole-b.piece(1).Left(), 9)
	b = fight(t, annAnd("class: rogue 5, edition: 2024, dex: 18, weapons: [whip]"), sturdyOgre).play("use:cunning-strike").play("use:trip")
	b.play("attack:whip:3", 15, 1).told("Ogre took 13 damage", "prone")
	b = fight(t, ann("class: sorcerer 5, edition: 2024, features: [Twinned Spell], spells: [Hold Person, Fire Bolt]"), "commanders: [{monster: thug, at: H7}, {monster: scout, at: G7}]")
	b.play("use:twinned-spell-hold-person").offers("not use:twinned-spell-fire-bolt").play("at:2").play("at:3", 1, 1).told("Thug: now paralyzed", "Scout: now paralyzed")
	b = fight(t, ann("class: fighter 5, edition: 2024, species: red dragonborn"), sturdyOgre).play("use:cone-of-breath").play("aim:H7", 1)
	b.play("attack:longsword:2", 2).offers("not attack:longsword:2")
}

func TestChainsOfCarceriHoldEachOutsiderOnce(t *testing.T) {
	b := fight(t, ann("class: warlock 15, spells: [], features: [Chains of Carceri]"), "commanders: [{monster: azer, at: H7}, {monster: ogre, at: G7}]")
	b.play("use:hold-monster").offers("not at:3").play("at:2", 20).told("a success").play("end").play("end").play("end")
	b.play("use:hold-monster").play("at:2").told("Azer: spared")
}
