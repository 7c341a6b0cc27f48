package hosts

import (
	"testing"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/prose"
)

const mudBite = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 piercing damage"

// mudling is a monster with one entry, besides a bite, that the grammar reads wholly.
func mudling(t *testing.T, section prose.Section, text string) fifth.Creature {
	t.Helper()
	c := fifth.Creature{Name: "Mudling", Size: fifth.Medium, AC: 10, HP: 100, Speed: fifth.Speed{Walk: 30}, Scores: fifth.Scores{10, 10, 10, 10, 10, 10}}
	prose.ReadEntries(&c, []prose.Entry{{Name: "Bite", Text: mudBite + "."}, {Section: section, Name: "Knack", Text: text}}, "")
	if c.Manual() != nil {
		t.Fatal(c.Manual())
	}
	return c
}

const aMudling = "commanders: [{monster: mudling, at: H8}]"

func TestWhatNeedsShadowNeedsDimLight(t *testing.T) {
	warlock := ann("class: warlock 5, features: [One with Shadows]")
	fight(t, warlock, sturdyOgre).offers("not use:one-with-shadows")
	fight(t, warlock, sturdyOgre, "light=dim").play("use:one-with-shadows").told("invisible")

	fight(t, foe("cloaker", "H8"), sturdyOgre).play("attack:tail:2", 19, 2).told("not Ogre took")
	fight(t, foe("cloaker", "H8"), sturdyOgre, "light=dim").play("attack:tail:2", 19).told("Ogre took")
}

func TestASplashSparesItsTarget(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+", and each creature within 5 feet of the target takes 3 fire damage.")
	fightWith(t, c, aMudling, sturdyOgre).play("attack:knack:2", 15).told("Ogre took 5", "not Ogre took 3", "not Mudling took")
	fightWith(t, c, aMudling, "units: [{monster: orc, count: 20, at: H7}]").play("attack:knack:2", 15).told("fire damage")
}

func TestASpellEndsWhatNamesIt(t *testing.T) {
	c := mudling(t, prose.Actions, "One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be restrained for 1 hour. A lesser restoration spell ends this effect.")
	b := fightWith(t, c, foe("mudling", "H5"), annAnd("class: cleric 3, spells: [Lesser Restoration]"))
	b.play("use:knack").play("at:3", 1).told("restrained").play("end").play("use:cure-an-affliction").play("at:3").told("no longer restrained")
}

func TestAnAllyNearby(t *testing.T) {
	c := mudling(t, prose.Traits, "The mudling has resistance to bludgeoning damage while it is within 10 feet of an ally.")
	for at, want := range map[string]string{"H10": "Mudling took 6", "H12": "Mudling took 13"} {
		fightWith(t, c, sturdyOgre, "commanders: [{monster: mudling, at: H8}, {monster: guard, at: "+at+"}]").play("attack:greatclub:2", 15).told(want)
	}
}

func TestATrampleFallsOnItsLine(t *testing.T) {
	c := mudling(t, prose.Actions, "The mudling moves up to its speed in a straight line. It can move through the spaces of Large and smaller creatures. "+
		"Each of these creatures makes a DC 12 Dexterity saving throw, taking 9 bludgeoning damage on a failure.")
	fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("aim:H7", 1).told("Ogre took 9")
}

func TestASuggestionHoldsUntilItsVictimIsHurt(t *testing.T) {
	b := fight(t, ann("class: wizard 3, spells: [Suggestion], weapons: [dagger]"), sturdyOgre).play("use:suggestion").play("at:2", 1).play("end")
	b.offers("not attack:greatclub:1").play("end").play("attack:dagger:2", 19).play("end").offers("attack:greatclub:1")
}

func TestTelekinesisHoldsAndCanBeUsedAgain(t *testing.T) {
	b := fight(t, caster("telekinesis"), sturdyOgre).play("use:telekinesis").play("at:2", 1).told("restrained").play("end").play("end")
	b.play("use:telekinetic-grip").play("use:hold-and-push-2").play("at:2", 1).told("Ogre: now at H1")
}

func TestADurationOfDiceIsRolled(t *testing.T) {
	c := mudling(t, prose.Actions, "One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be blinded for 1d4 rounds.")
	fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("at:2", 1, 1).play("end").play("end").told("no longer blinded")
	fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("at:2", 1, 4).play("end").play("end").play("end").play("end").told("not no longer blinded")
}

func TestOnlyTheWorstWoundFeedsItsMaker(t *testing.T) {
	c := mudling(t, prose.Actions, "Each creature within 10 feet of the mudling takes 7 necrotic damage. The mudling regains hit points equal to the single highest amount of necrotic damage dealt.")
	b := fightWith(t, c, mudlingAndGuard, sturdyOgre).hurt(1, 50).play("use:knack").play("aim:H8")
	same(t, "hit points", b.piece(1).Left(), 57)
}

func TestAResistanceCanBeLost(t *testing.T) {
	c := mudling(t, prose.BonusActions, "One creature within 30 feet must succeed on a DC 12 Constitution saving throw or lose its resistance to piercing damage for 1 minute.")
	for face, want := range map[int]string{1: "took 5", 20: "took 2"} {
		fightWith(t, c, aMudling, foe("specter", "H7")).play("use:knack").play("at:2", face).play("attack:bite:2", 15).told(want)
	}
}

func TestAvoidanceIsEvasionForEverySave(t *testing.T) {
	c := mudling(t, prose.Traits, "If the mudling is subjected to an effect that allows it to make a saving throw to take only half damage, "+
		"it instead takes no damage if it succeeds on the saving throw, and only half damage if it fails.")
	fightWith(t, c, caster("blight"), "commanders: [{monster: mudling, at: H7}]").play("use:blight").play("at:2", 20).told("not Mudling took")
	fightWith(t, c, caster("blight"), "commanders: [{monster: mudling, at: H7}]").play("use:blight").play("at:2", 1).told("Mudling took")
}

func TestACloakerBitesOnlyWhomItWraps(t *testing.T) {
	b := fight(t, foe("cloaker", "H8"), "commanders: [{monster: ogre, at: H7}, {monster: ogre, at: I8}]").play("attack:bite:2", 19).play("end").play("end").play("end")
	b.offers("attack:bite:2", "not attack:bite:3", "attack:tail:3")
}
