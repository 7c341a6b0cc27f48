package hosts

import (
	"testing"

	"houserules/internal/content/fifth/prose"
)

func TestAPounceBitesOnlyWhomItFells(t *testing.T) {
	pounce := func() script { return fight(t, foe("lion", "H13"), sturdyOgre).play("move:H8") }
	pounce().play("attack:claw:2", 15, 1, 15).told("prone", "Bite")
	pounce().play("attack:claw:2", 15, 20).told("not prone", "not Bite")
}

func TestImmunityToARiderLeavesTheHit(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+", and the target must succeed on a DC 12 Wisdom saving throw or be blinded for 1 minute. "+
		"If its saving throw is successful or the effect ends for it, it is immune to this effect for 24 hours.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("attack:knack:2", 15, 20).told("Ogre took 5", "save")
	b.play("end").play("end").play("attack:knack:2", 15).told("Ogre took 5", "not save")
}

func TestALaterSaveInuresToo(t *testing.T) {
	c := mudling(t, prose.Actions, "One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be blinded for 1 minute. It can repeat the saving throw "+
		"at the end of each of its turns, ending the effect on a success. If its saving throw is successful, it is immune to this effect for 24 hours.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("at:2", 1).play("end").play("end", 20).told("no longer blinded")
	b.play("use:knack").play("at:2").told("spared")
}

func TestWhatIsKeptForOneAttackOutlastsAnother(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+", and the target has disadvantage on the next attack it makes against the mudling.")
	b := fightWith(t, c, "commanders: [{monster: mudling, at: H8}, {monster: troll, at: G8}]", sturdyOgre).play("attack:knack:3", 15).play("end").play("end")
	b.play("attack:greatclub:2", 2).told("not Disadvantage").play("end").play("end").play("end")
	b.play("attack:greatclub:1", 19, 2).told("Disadvantage", "not Mudling took")
}

func TestOnlyTheAlreadyHurtBleed(t *testing.T) {
	c := mudling(t, prose.Traits, "When the mudling hits a creature that doesn't have all its hit points with its bite, the bite deals an extra 3 poison damage.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("attack:bite:2", 15).told("not Ogre took 3")
	b.play("end").play("end").play("attack:bite:2", 15).told("Ogre took 3")
}

func TestExtraDamageOfNoTypeHasTheHits(t *testing.T) {
	c := mudling(t, prose.Traits, "When the mudling hits an undead with a weapon attack, the weapon deals an extra 8 damage of its type.")
	fightWith(t, c, aMudling, foe("wight", "H7")).play("attack:bite:2", 19).told("Wight took 4", "not Wight took 8")
}

func TestWhatGoesWithAConditionNeedsIt(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+". If the target is Medium or smaller, it is grappled (escape DC 13). The target is restrained until the grapple ends.")
	fightWith(t, c, aMudling, sturdyOgre).play("attack:knack:2", 15).told("not restrained")
	fightWith(t, c, aMudling, foe("knight", "H7")).play("attack:knack:2", 19).told("restrained")
}

func TestConfusionAtTheStartOfATurnTellsOnThatTurn(t *testing.T) {
	c := mudling(t, prose.Traits, "A creature that starts its turn within 30 feet of the mudling makes a DC 10 Wisdom saving throw. On a failure, it is confused until the start of its next turn.")
	fightWith(t, c, aMudling, sturdyOgre).play("end", 1, 3).told("Ogre rolled 3 for Confusion")
}

func TestAWardKeepsOffExhaustion(t *testing.T) {
	c := mudling(t, prose.Traits, "The mudling is immune to exhaustion.")
	drainer := mudling(t, prose.Actions, mudBite+", and the target gains one level of exhaustion.")
	fightWith(t, drainer, aMudling, foe("mudling", "H7")).play("attack:knack:2", 15).told("exhaustion")
	drainer.Abilities = append(drainer.Abilities, c.Abilities[1])
	drainer.Abilities[2].Name = "Tireless"
	fightWith(t, drainer, aMudling, foe("mudling", "H7")).play("attack:knack:2", 15).told("not exhaustion")
}

func TestAMindCanBeDrained(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+", and the target's Intelligence score is reduced by 3. The target dies if this reduces its Intelligence to 0.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("attack:knack:2", 15).told("intelligence", "not dead")
	b.play("end").play("end").play("attack:knack:2", 15).told("Ogre is dead")
}

func TestAllOfAHitCanWither(t *testing.T) {
	c := mudling(t, prose.Actions, mudBite+" plus 4 cold damage. The target's hit point maximum is reduced by an amount equal to the damage taken.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("attack:knack:2", 15)
	same(t, "withered", b.s.Fight.Fighters[1].Withered, 9)
}

func TestASafeMoveIsOneMove(t *testing.T) {
	c := mudling(t, prose.BonusActions, "The mudling moves up to 10 feet without provoking opportunity attacks.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("move:G6").told("not opportunity")
	b.play("move:G3", 2).told("opportunity")
	fightWith(t, c, aMudling, sturdyOgre).play("use:knack").play("move:H3").told("not opportunity")
}
