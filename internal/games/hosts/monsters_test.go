package hosts

import (
	"strings"
	"testing"
)

func TestWhatALegendaryActionGivesForATurnEndsWithIt(t *testing.T) {
	b := fight(t, band("mummy lord@H8"), band("deva@H7")).play("end").play("end").play("use:whirlwind-of-sand").play("pass")
	b.play("end").play("attack:mace:1", 19).told("Mummy Lord took")
}

func TestAThrallCanBeDrained(t *testing.T) {
	b := fight(t, band("succubus/incubus@H8"), band("guard@H7", "ogre@A1")).play("use:charm").play("at:2", 1)
	b.play("end").play("end").play("end").offers("use:draining-kiss")
}

func TestThoseWhoCannotChooseToMoveCanBeDriven(t *testing.T) {
	fight(t, band("harpy@H12"), band("guard@H3")).play("use:luring-song").play("aim:H12", 1).play("end", 1).told("Guard moved")
	fight(t, band("gibbering mouther@H8"), sturdyOgre).play("end", 1, 20).play("end", 5, 6, 1).told("Ogre moved")
}

func TestAFallenTrollCanBeBurnt(t *testing.T) {
	b := fight(t, band("troll@H8:20", "ogre@A1"), band("mage@H4")).hurt(1, 25).play("end")
	b.play("use:fire-bolt").play("at:1", 19).play("end").told("Troll is dead")
}

func TestAnAuraReachesTheCorners(t *testing.T) {
	fight(t, band("balor@H8"), band("ogre@G7", "guard@H6")).told("Ogre took", "not Guard took")
}

func TestOnlyThoseBesideItAreBurnt(t *testing.T) {
	fight(t, band("hill giant@H9"), band("azer@H7")).play("attack:greatclub:2", 19).told("not Hill Giant took")
	fight(t, band("hill giant@H8"), band("azer@H7")).play("attack:greatclub:2", 19).told("Hill Giant took")
}

func TestAGazeCanBeAvertedWhereverItReaches(t *testing.T) {
	fight(t, band("medusa@H8"), band("guard@H3")).play("end", 20).told("save").play("use:avert-eyes").play("end").play("end").told("not save")
}

func TestTurningToStoneTakesTwoTurns(t *testing.T) {
	b := fight(t, band("basilisk@H8"), band("ogre@H7", "guard@A1")).play("end", 1).play("end").told("restrained", "not now petrified")
	b.play("end").play("end").play("end", 1).told("now petrified")
}

func TestAChargeNeedsARun(t *testing.T) {
	fight(t, band("minotaur@H8"), sturdyOgre).play("move:I7").play("move:H8").play("attack:gore:2", 19).told("not Charge")
	fight(t, band("minotaur@H10"), sturdyOgre).play("move:H9").play("move:H8").play("attack:gore:2", 19, 20).told("Charge")
}

func TestWhatClingsGoesWithItsVictim(t *testing.T) {
	b := fight(t, band("stirge@H8:5", "ogre@A1"), band("guard@H7")).play("attack:blood-drain:3", 19).play("end").play("end")
	b.play("move:H2").told("Stirge: now at", "not opportunity", "not ended")
	b.hurt(1, 6).told("Blood Drain ended")
}

func TestAHolderLetsGoOfTheFallen(t *testing.T) {
	b := fight(t, band("ankheg@H8"), band("guard@H7:20", "ogre@I7")).play("attack:bite:2", 19).told("grappled")
	b.hurt(2, 10).play("end", 15).play("end").offers("attack:bite:3")
}

func TestAnyMeleeAttackCanSeizeAnOpportunity(t *testing.T) {
	for _, monster := range []string{"specter", "crocodile", "octopus"} {
		fight(t, band("guard@H7"), band(monster+"@H8")).play("move:H3", 2).told("opportunity")
	}
}

func TestAMaximumOfNothingKills(t *testing.T) {
	fight(t, band("specter@H8"), band("guard@H7:10", "ogre@A1")).play("use:life-drain").play("at:2", 19, 1).told("Guard is dead")
}

func TestNobodyFearsTheDead(t *testing.T) {
	b := fight(t, band("adult black dragon@H8", "guard@G7"), sturdyOgre).play("use:frightful-presence").play("aim:H8", 1).told("frightened")
	b.hurt(1, 2000).told("no longer frightened")
}

func TestOneActionDousesAllTheFlames(t *testing.T) {
	b := fight(t, band("fire elemental@H8"), sturdyOgre).play("use:fire-form").play("at:2").play("attack:touch:2", 15).play("end")
	b.play("escape").told("Burning ended").play("end").play("end").told("not Ogre took")
}

func TestEachBoltHasItsOwnSave(t *testing.T) {
	b := fight(t, band("kraken@H8"), sturdyOgre).play("use:lightning-storm").play("at:2", 1, 1, 1)
	same(t, "saves", strings.Count(b.Told(0), "Ogre took"), 3)
}

func TestTreesGiveNoCoverFromALongReach(t *testing.T) {
	fight(t, band("hill giant@A3"), band("ogre@A1"), `map: {width: 9, height: 9, terrain: ["^"]}`).play("attack:greatclub:2", 5).told("AC 11")
}
