package hosts

import (
	"testing"

	"houserules/internal/content/fifth/prose"
)

const mudlingAndGuard = "commanders: [{monster: mudling, at: H8}, {monster: guard, at: I8}]"

func TestAnOrderSpendsAnAllysReaction(t *testing.T) {
	c := mudling(t, prose.BonusActions, "One ally the mudling can see within 30 feet can use its reaction to make one melee attack.")
	b := fightWith(t, c, mudlingAndGuard, sturdyOgre).play("use:knack").play("at:2", 15).told("Guard", "Ogre took")
	same(t, "the guard can react", b.s.Fight.CanReact(1), false)
}

func TestAnOrderWithNobodyInReachSpendsNothing(t *testing.T) {
	c := mudling(t, prose.BonusActions, "One ally the mudling can see within 30 feet can use its reaction to make one melee attack.")
	b := fightWith(t, c, "commanders: [{monster: mudling, at: H8}, {monster: guard, at: H12}]", sturdyOgre).play("use:knack").play("at:2").told("not Ogre took")
	same(t, "the guard can react", b.s.Fight.CanReact(1), true)
}

func TestABodyguardTakesTheAttack(t *testing.T) {
	c := mudling(t, prose.Reactions, "When an ally within 5 feet of the mudling is targeted by an attack, the mudling becomes the target instead.")
	fightWith(t, c, sturdyOgre, mudlingAndGuard).play("attack:greatclub:3", 15).told("Mudling took 13", "not Guard took")
}

func TestACowardSwapsPlacesWithAnAlly(t *testing.T) {
	c := mudling(t, prose.Reactions, "When a creature targets the mudling with an attack, the mudling chooses an ally within 5 feet of it. They swap places, and that ally becomes the target instead.")
	fightWith(t, c, sturdyOgre, mudlingAndGuard).play("attack:greatclub:2", 15).told("Mudling: now at I8", "Guard took", "not Mudling took")
	fightWith(t, c, sturdyOgre, aMudling).play("attack:greatclub:2", 15).told("Mudling took 13")
}

func TestWhatIsCalledTakesItsTime(t *testing.T) {
	c := mudling(t, prose.Actions, "The mudling calls one wolf. The wolf arrives in 1d4 rounds.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("use:knack", 2).play("end").play("end")
	same(t, "pieces after a round", len(b.s.Pieces), 2)
	b.play("end").play("end")
	same(t, "pieces after two", len(b.s.Pieces), 3)
}

func TestWhatIsBoundGoesWithItsSummoner(t *testing.T) {
	for text, want := range map[string]bool{"for 1 hour or until the mudling dies": false, "for 1 hour": true} {
		c := mudling(t, prose.Actions, "The mudling summons one wolf. The wolf remains "+text+".")
		b := fightWith(t, c, mudlingAndGuard, sturdyOgre).play("use:knack").hurt(1, 300)
		same(t, "the wolf stays "+text, b.piece(4).OnField(), want)
	}
}

func TestASecondSummoningEndsTheFirst(t *testing.T) {
	c := mudling(t, prose.Actions, "The mudling summons one wolf. The wolf remains for 1 hour or until the mudling uses this action again.")
	b := fightWith(t, c, aMudling, sturdyOgre).play("use:knack")
	for b.play("end"); b.s.active() != 0; {
		b.play("end")
	}
	b.play("use:knack")
	same(t, "the first wolf", b.piece(3).OnField(), false)
	same(t, "the second", b.piece(4).OnField(), true)
}

func TestAVampireCallsItsChildrenWithOneChoice(t *testing.T) {
	b := fight(t, foe("vampire", "H12"), sturdyOgre).play("use:children-of-the-night").play("use:children-of-the-night-wolf", 1).told("used Children of the Night: Wolf")
	b.offers("not use:children-of-the-night-swarm-of-bats", "not use:children-of-the-night")
}
