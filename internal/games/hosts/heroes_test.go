package hosts

import (
	"fmt"
	"testing"

	"houserules/internal/content/fifth/hero"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

const sturdyOgre = "commanders: [{monster: ogre, hp: 500, at: H7}]"

func ann(sheet string) string { return "commanders: [{character: {name: Ann, " + sheet + "}, at: H8}]" }

func TestAFighterAttacksTwiceAndSurges(t *testing.T) {
	const attack = "attack:greatsword:2"
	b := fight(t, ann("class: fighter 5, weapons: [greatsword], features: []"), sturdyOgre).offers("not use:action-surge")
	b.play(attack, 19).told("critical").offers("not use:action-surge").play(attack, 10).offers("not "+attack).
		play("use:action-surge").play(attack, 10).play(attack, 10).offers("not "+attack, "not use:action-surge")
}

func TestRageAddsDamageHalvesBlowsAndCools(t *testing.T) {
	b := fight(t, ann("class: barbarian 3, str: 16, weapons: [greataxe]"), sturdyOgre).play("use:rage").play("attack:greataxe:2", 15).told("Ogre took 11 damage").play("end")
	b.play("attack:greatclub:1", 15).told("Ann took 6 damage").play("end").play("end").told("not Rage ended").play("end").play("end").told("Rage ended")
}

func TestSneakAttackNeedsAnAllyOrAdvantageAndUncannyDodgeHalves(t *testing.T) {
	const rogue = "commanders: [{character: {name: Ann, class: rogue 5, dex: 18, weapons: [rapier]}, at: H8}"
	fight(t, rogue+"]", sturdyOgre).play("attack:rapier:2", 15).told("Ogre took 8 damage").play("end").play("attack:greatclub:1", 15).told("Uncanny Dodge", "Ann took 6 damage")
	fight(t, rogue+", {monster: guard, at: G7}]", sturdyOgre).play("attack:rapier:3", 15).told("Ogre took 19 damage")
}

func TestASmiteIsOfferedOnAHit(t *testing.T) {
	paladin := func(foe string) script {
		return fight(t, ann("class: paladin 5, str: 16, weapons: [longsword]"), "commanders: [{monster: "+foe+", hp: 500, at: H7}]")
	}
	paladin("ogre").play("attack:longsword:2", 2).offers("not react")
	paladin("ogre").play("attack:longsword:2", 15).offers("react", "react@2", "pass").reloaded().play("react@2").told("Ogre took 20 damage")
	paladin("zombie").play("attack:longsword:2", 20).play("react").told("Zombie took 39 damage")
}

func TestAnAuraOfProtectionAndEvasion(t *testing.T) {
	const heroes = "commanders: [{character: {name: Ann, class: paladin 6, cha: 18}, at: H8}, {character: {name: Bo, class: rogue 7}, at: H9}]"
	b := fight(t, heroes, "commanders: [{monster: mage, at: H2}]").play("end").play("end").play("use:fireball").play("aim:H9", 1, 5)
	b.told("Aura of Protection adds +4", "Bo against Fireball: a success", "not Bo took")
}

func TestKi(t *testing.T) {
	b := fight(t, ann("class: monk 5, weapons: [quarterstaff]"), sturdyOgre).offers("not use:flurry-of-blows")
	b.play("attack:quarterstaff:2", 15).play("react", 1).told("Ogre: now stunned").play("attack:quarterstaff:2", 15, 15).offers("use:flurry-of-blows")
}

func TestTurnUndeadDestroysTheWeak(t *testing.T) {
	fight(t, ann("class: cleric 5"), "commanders: [{monster: zombie, at: H7}, {monster: ghoul, at: G7}, {monster: ogre, at: I7}]").
		play("use:turn-undead").play("aim:H8", 1, 1).told("Ghoul: now", "not Ogre against", "Zombie is dead")
}

func TestWildShapeHasItsOwnHitPoints(t *testing.T) {
	b := fight(t, ann("class: druid 2"), sturdyOgre).play("use:wild-shape").play("at:1").play("end")
	whole := b.piece(1).Left()
	b.play("attack:greatclub:1", 15).play("end").offers("attack:scimitar:2")
	same(t, "what went through a wolf's 11 hit points", whole-b.piece(1).Left(), 2)
}

func TestBardicInspirationMendsAMiss(t *testing.T) {
	b := fight(t, "commanders: [{character: {name: Ann, class: bard 1}, at: H9}, {monster: guard, at: H8}]", sturdyOgre)
	b.play("use:bardic-inspiration").play("at:2").play("end").play("attack:spear:3", 6).play("react", 4).told("is now a hit")
}

func TestMetamagicAndInvocations(t *testing.T) {
	fight(t, ann("class: warlock 5, cha: 18, features: [Agonizing Blast]"), "commanders: [{monster: ogre, hp: 500, at: H2}]").
		play("use:eldritch-blast").play("at:2", 15, 15).told("Ogre took 9 damage")
}

func TestAPotionAndAMastery(t *testing.T) {
	b := fight(t, ann("class: fighter 1, edition: 2024, str: 16, weapons: [greatsword], features: [potion of healing]"), sturdyOgre)
	b.play("attack:greatsword:2", 2).told("Ogre took 3 damage")
	fight(t, ann("class: wizard 3, features: [potion of healing]"), sturdyOgre).hurt(1, 10).play("use:potion-of-healing").play("at:1").told("Ann healed 7")
}

// Random play reaches the choices that the heuristic would never make.
func TestEveryClassFightsToTheEnd(t *testing.T) {
	for i, class := range hero.ClassNames() {
		for _, level := range []int{6, 20} {
			c := hero.Character{Name: "Ann", Classes: hero.Classes{{Name: class, Level: level}}, Edition: 2014 + i%2*10*(level/20), Features: hero.FeatureNames()}
			battle := content(t, "sides: [{units: [{monster: guard, count: 3}]}, {commanders: [{monster: troll}, {monster: mage}, {monster: wight}]}]")
			battle.Sides[0].Commanders, battle.RoundLimit = []plan.Commander{{Character: &c}}, 12
			for _, player := range []string{bot.Random, bot.Heuristic} {
				t.Run(fmt.Sprint(class, level, player), func(t *testing.T) {
					m := newMatch(t, rulesOf(t, nil, battle), player, bot.Heuristic)
					m.strict = true
					for seed := range uint64(4) {
						m.play(seed)
					}
				})
			}
		}
	}
}

func TestANewcomerTakesAnyCommander(t *testing.T) {
	b := fight(t, "units: [{monster: guard, name: Watch, at: H8}], commanders: [{monster: knight, leads: Watch}]", anOgre)
	b = b.submit(game.Newcomer, "join", game.Values{"commander": "2"}).told("Knight now has a player").reloaded()
	same(t, "who plays the unit", b.s.Owes(), game.Only(2))
	same(t, "the seat", b.s.Seats()[2].Label, "Knight")
	same(t, "commanders left", len(b.s.Forms(game.Newcomer)[0].Fields[0].Choices), 1)
}
