package hosts

import "testing"

func TestARollIsAnsweredWhoeverElseCouldAnswerIt(t *testing.T) {
	fight(t, heroes("bard 5@G9", "rogue 5@H8"), sturdyOgre).plays("end end attack:greatclub:2,11 react,8").told("now a miss", "not Uncanny Dodge")
}

func TestAMissThatBecomesAHitCanBeAnswered(t *testing.T) {
	b := fight(t, heroes("bard 5@G9", "fighter 5@H8"), heroes("rogue 5@H7"))
	b.plays("use:bardic-inspiration at:2 end attack:longsword:3,5 react,8").told("Uncanny Dodge")
}

func TestAnAttackBeforeARageKeepsItGoing(t *testing.T) {
	fight(t, heroes("barbarian 5@H8"), sturdyOgre).plays("attack:greataxe:2,15 use:rage end").told("not Rage ended")
	fight(t, heroes("barbarian 5@H8"), sturdyOgre).plays("use:rage end").told("Rage ended")
}

func TestRageHelpsWhatIsWieldedWithStrength(t *testing.T) {
	b := fight(t, heroes("barbarian 5, str: 16, dex: 10, weapons: [handaxe, club]@H8"), sturdyOgre).plays("use:rage attack:handaxe:2,15 end end attack:handaxe:2,15")
	b.told().plays("attack:club-off-hand:2,15").told("took 4 damage")
}

func TestAShapeIsHealedAndReplaced(t *testing.T) {
	b := fight(t, heroes("druid 4@H8", "cleric 3@H9"), sturdyOgre).plays("use:wild-shape at:1").hurt(1, 10)
	b.plays("end use:healing-word at:1").told("as Black Bear: 17")
	fight(t, heroes("druid 8@H8"), sturdyOgre).plays("use:wild-shape at:1 end end use:wild-shape use:dire-wolf-shape").hurt(1, 5).told("as Dire Wolf")
}

func TestAnAuraOfCourageStopsAFlight(t *testing.T) {
	fight(t, heroes("paladin 10@H13", "=guard@H8"), mages("fear@H6")).plays("end end use:fear aim:H8,1 end move:H9 end").told("frightened", "not Guard moved")
}

func TestToughnessDoesNotSurviveMassiveDamage(t *testing.T) {
	orc := heroes("fighter 1, species: half-orc@H8", "=guard@A1")
	fight(t, orc, sturdyOgre).hurt(1, 60).told("is dead")
	fight(t, orc, sturdyOgre).hurt(1, 20).told("not dying", "not is dead")
}

func TestOnlyALightWeaponEarnsTheOffHand(t *testing.T) {
	fight(t, heroes("ranger 5@H8"), sturdyOgre).plays("attack:longbow:2,9,9").offers("not attack:scimitar-off-hand:2")
	fight(t, heroes("ranger 5@H8"), sturdyOgre).plays("attack:shortsword:2,9").offers("attack:scimitar-off-hand:2")
}

func TestARingOfProtectionHelpsADeathSave(t *testing.T) {
	b := fight(t, heroes("fighter 5, features: [Ring of Protection]@H8", "=guard@A1"), sturdyOgre).plays("end").hurt(1, 49)
	b.plays("end end,9").told("1 made")
}
