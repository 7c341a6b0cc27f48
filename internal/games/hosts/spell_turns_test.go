package hosts

import (
	"strings"
	"testing"
)

func TestSanctuaryWastesOnlyWhatIsAimedAtIt(t *testing.T) {
	b := fight(t, mages("sanctuary@H8"), mages("flaming sphere@H3")).plays("use:sanctuary at:1 end use:flaming-sphere aim:H5").told()
	b.plays("use:ram-the-sphere at:1,1").told("spared", "not Sphere ended", "not took")
}

func TestTheDyingDoNotFlee(t *testing.T) {
	fight(t, mages("fear@H8"), band("guard@H6:5", "ogre@A1")).plays("use:fear aim:H6,1").hurt(2, 5).plays("end,15").told("not Guard moved")
}

func TestCalmedFearDrivesNobody(t *testing.T) {
	b := fight(t, mages("heroism@H8", "=guard@H9"), mages("fear@H7")).plays("end end use:fear aim:H8,20,1 end").told("frightened")
	b.plays("use:heroism at:2 end").told("not Guard moved")
}

func TestLeavingAZoneBreaksItsHold(t *testing.T) {
	b := fight(t, mages("misty step@H8"), mages("entangle@H3")).plays("end use:entangle aim:H8,1 end").told("restrained")
	b.plays("use:misty-step move:H13").told("no longer restrained")
}

func TestTwoBondsDoNotEcho(t *testing.T) {
	b := fight(t, mages("warding bond@H8", "warding bond@G8"), sturdyOgre).plays("use:warding-bond at:2 end use:warding-bond at:1 end attack:greatclub:1,19")
	same(t, "wounds", strings.Count(b.Told(0), " took "), 2)
}

func TestNobodyRebukesThemselves(t *testing.T) {
	b := fight(t, mages("warding bond, hellish rebuke@H8", "=knight@G8"), band("ogre@G7")).plays("use:warding-bond at:2 end end attack:greatclub:2,19")
	b.told("H8 took").offers("not react")
}

func TestHasteGivesNoAttackToOneWhoCannotAct(t *testing.T) {
	hasted := func() script {
		return fight(t, mages("haste@H8", "=knight@G7"), mages("command@H6")).plays("use:haste at:2 end end")
	}
	hasted().plays("end end").offers("attack:greatsword-2:3")
	hasted().plays("use:command use:halt at:2,1 end end").offers("not attack:greatsword-2:3")
}

func TestOneWhoSlipsSpendsMovementToStand(t *testing.T) {
	fight(t, mages("grease@H12"), band("ogre@H2")).plays("use:grease aim:H3 end move:H3,1").told("no longer prone").offers("move:H5", "not move:H6")
}

func TestDispellingAZonesMakerEndsTheZone(t *testing.T) {
	fight(t, mages("dispel magic@H8"), mages("moonbeam@H3")).plays("end use:moonbeam aim:H6 end use:dispel-magic at:2").told("Moonbeam ended")
}

func TestSleetBreaksConcentrationOnce(t *testing.T) {
	b := fight(t, mages("sleet storm@H12"), mages("bless@H3")).plays("end use:bless at:2 end use:sleet-storm aim:H3 end,20,4,1,1").told("Bless ended")
	b.plays("use:bless at:2").told("not Bless ended")
}

func TestAConjuredWallStopsAreasAndPushes(t *testing.T) {
	b := fight(t, band("archmage@H8", "guard@H6"), band("young blue dragon@H5")).plays("use:wall-of-force aim:H7 end end use:lightning-breath aim:H6,1")
	b.told("Guard took", "not Archmage took")
	fight(t, mages("wall of force, thunderwave@H8"), sturdyOgre).plays("use:wall-of-force aim:H6 end end use:thunderwave aim:H7,1").told("Ogre took", "not now at")
}

func TestALongCastingCanEndInAnyOption(t *testing.T) {
	b := fight(t, mages("conjure elemental@H8"), band("ogre@A1"), "rounds_a_minute=2").plays("use:conjure-elemental end end use:conjure-elemental").told()
	b.plays("use:an-earth-elemental at:1").told("Earth Elemental", "not worked on")
}

func TestASpellThatBreaksItsOwnConcentrationLeavesNothing(t *testing.T) {
	b := fight(t, mages("insect plague@H8"), sturdyOgre).plays("use:insect-plague aim:H7,1,1,1").told("Insect Plague ended")
	b.plays("end end").told("not Ogre took")
}

func TestHealUndoesHarmBeforeItHeals(t *testing.T) {
	fight(t, mages("harm@H8"), mages("heal@H7")).plays("use:harm at:2,1 end use:heal at:2").told("200 of 200")
}

func TestAnAuraLeavesTheFieldWithItsMaker(t *testing.T) {
	b := fight(t, mages("spirit guardians, etherealness@H8"), sturdyOgre).plays("use:spirit-guardians aim:H8 end,1 end").told("Ogre took")
	b.plays("use:etherealness end").told("not Ogre took")
}

func TestAShapeHasItsOwnHitPointsForAPowerWord(t *testing.T) {
	b := fight(t, mages("polymorph, power word kill@H8"), band("ogre@H5")).offers("not use:power-word-kill")
	b.plays("use:polymorph at:2,1 end end").offers("use:power-word-kill")
}

func TestAThrallCanBeCured(t *testing.T) {
	b := fight(t, mages("greater restoration@H8", "=knight@H9"), band("succubus/incubus@H10")).plays("end end use:charm at:2,1 end")
	b.plays("use:end-a-charm at:2").told("no longer charmed")
}

func TestACasterCanLeaveItsOwnMist(t *testing.T) {
	fight(t, mages("gaseous form@H8"), sturdyOgre).plays("use:gaseous-form at:1 use:turn-solid").told("Gaseous Form ended")
}

func TestTwoAidsDoNotAddUp(t *testing.T) {
	b := fight(t, mages("aid@H8", "aid@H9"), band("ogre@A1")).plays("use:aid at:1 at:2 end use:aid at:1 at:2")
	same(t, "hit points", b.piece(1).HP, 205)
}

func TestAConjuredCreatureMakesNoDeathSaves(t *testing.T) {
	b := fight(t, mages("conjure elemental@H8"), band("ogre@A1"), "rounds_a_minute=2").plays("use:conjure-elemental end end use:conjure-elemental use:an-earth-elemental at:1")
	b.hurt(3, 130).told("is dead", "not dying")
}

func TestNobodyFleesFromACage(t *testing.T) {
	fight(t, mages("forcecage@H10", "fear@H7"), band("ogre@H6")).plays("use:forcecage aim:H6 end use:fear aim:H6,1 end").told("frightened", "not Ogre moved")
}

func TestAnAuraComesBackWithItsMaker(t *testing.T) {
	b := fight(t, mages("spirit guardians@H8", "resilient sphere@H11"), band("ogre@H2")).plays("use:spirit-guardians aim:H8 end use:enclose-a-friend at:1 end move:H7 end end")
	b.told("not Ogre took").hurt(2, 60, 1).plays("end,1").told("Ogre took")
}
