package deluge

import (
	"math"
	"slices"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

func TestManeuvers(t *testing.T) {
	try := func(species catalog.Species, dragons, faces string) *scene {
		l := layout{home: "Hero", atHome: dragons, terrains: "Highland City", dice: with("Hero", species, 4, "fly 5, wave 5, trample 3, rend 4")}
		return set(t, l).marching().do("maneuver:home", faces)
	}
	try(catalog.Other, "", "").shows(2, 1)
	try(catalog.Other, "Red Drake", "fly, tail").shows(2, 1)
	try(catalog.Other, "Red Drake", "maneuver, breath").shows(1, 1).has(Home, "Hero")
	try(catalog.Other, "Red Drake", "rend, wing").shows(1, 1).sky("Red Drake |  |  | Black Drake, Black Wyrm, Yellow Drake")
	try(catalog.Other, "Red Drake, Blue Wyrm", "maneuver, belly, claw").shows(1, 1)
	try(catalog.Other, "Red Drake, Blue Wyrm", "blank, belly, belly").shows(2, 1)
	try(catalog.Other, "Red Drake", "wave, claw").shows(2, 1)
	try(catalog.Dwarves, "Red Drake", "trample, claw").totals(catalog.Maneuver, 6)
	try(catalog.Goblins, "Red Drake", "melee, claw").totals(catalog.Maneuver, 4)
}

func TestTheEndsOfATerrain(t *testing.T) {
	set(t, layout{home: "Oak", faces: Faces{8, 1}}).marching().do("maneuver:home").shows(7, 1)
	sc := set(t, layout{home: "Oak", frontier: "Pine", faces: Faces{8, 7}}).marching().do("maneuver:frontier").offers("", "up down").do("up")
	sc.is(sc.Outcome, Won)

	sc = set(t, layout{home: "Oak", frontier: "Pine", atHome: "Red Drake", faces: Faces{8, 1}}).marching()
	sc.do("done").do("send:oak:reserves").shows(7, 1).do("done").shows(6, 1)
}

func TestEachPlaceMarchesOnce(t *testing.T) {
	sc := set(t, layout{home: "Oak", frontier: "Pine", reserves: "Dryad"}).marching()
	sc.do("magic:home", "save").offers("", "maneuver:frontier magic:frontier magic:reserves done").do("magic:reserves", "save").is(sc.Phase, ReservesPhase)
}

func TestChances(t *testing.T) {
	for _, c := range []struct {
		total   int
		action  catalog.Icon
		dragons string
		want    float64
	}{
		{4, catalog.Maneuver, "Red Drake", 1.0 / 6}, {4, catalog.Maneuver, "Red Drake, Blue Wyrm", 1.0 / 36}, {5, catalog.Maneuver, "Red Drake", 1},
		{4, catalog.Melee, "Red Drake", 0}, {5, catalog.Melee, "Red Drake", 1.0 / 6}, {9, catalog.Melee, "Red Drake", 1.0 / 6}, {10, catalog.Melee, "Red Drake", 1},
	} {
		sure := catalog.Unit{Name: "Sure", Health: 1, Faces: []catalog.Face{{Icon: c.action, Count: c.total}}}
		sc := set(t, layout{home: "Sure", atHome: c.dragons, dice: []catalog.Unit{sure}})
		if got, _ := sc.chance(Home, c.action); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%v: the chance is %v", c, got)
		}
	}
}

func TestChancesAgreeWithPlay(t *testing.T) {
	const tries = 20_000
	sc := set(t, layout{home: "Leviathan, Strangle Vine, Fireshadow, Sentinel", atHome: "Red Drake", faces: Faces{4, 1}}).marching()
	c, env := game.Copy(sc.rules, sc.State).(*State), &game.Env{}
	for action, m := range map[catalog.Icon]game.Move{catalog.Maneuver: move(Maneuver, 0, 0, Home), catalog.Melee: move(Act, 0, catalog.Melee, Home)} {
		wins := 0
		for range tries {
			c.CopyFrom(sc.State)
			for c.Apply(player, m, env); !c.Roll.Counted; {
				c.Apply(player, game.Move{Verb: Decline}, env)
			}
			wins += c.Slain + int(when(c.task().Step == turnTerrain, 1))
		}
		if want, exact := sc.chance(Home, action); !exact || math.Abs(float64(wins)/tries-want) > 0.012 {
			t.Errorf("%s succeeds %d times in %d, but its chance is given as %.3f", action, wins, tries, want)
		}
	}
}

func TestAttackingADragon(t *testing.T) {
	attack := func(face int) *scene {
		l := layout{home: "Hero, Hero", frontier: "Oak", dead: "Oak Lord, Pup", atHome: "Red Drake", atFrontier: "Blue Wyrm", pool: "Green Wyrm", faces: Faces{face, 1}}
		l.dice = slices.Concat(with("Hero", catalog.Firewalkers, 3, "rend 4, tail 2, bash 4, volley 6"), with("Pup", catalog.Firewalkers, 4, ""))
		return set(t, l).marching()
	}
	attack(4).offers("melee", "melee:home:red_drake").offers("missile", "")
	attack(8).offers("missile", "missile:home:red_drake missile:home:blue_wyrm") // a Tower reaches no further
	attack(4).do("melee:home:red_drake", "bash, missile").totals(catalog.Melee, 0)
	attack(4).do("melee:home:red_drake", "rend, save, tail, blank, tail").totals(catalog.Melee, 10).offers("promote", "promote:hero:pup promote:hero2:pup")
	attack(2).do("missile:home:blue_wyrm", "volley, blank, belly").offers("promote", "promote:hero:pup promote:hero2:pup")
	sc := attack(2).do("missile:home:blue_wyrm", "volley, ID, jaws")
	sc.is(sc.Slain, 0).has(Home, "Hero, Hero").do("done").do("done").do("dragons:frontier", "belly, melee").is(sc.Slain, 0) // wounds are forgotten

	set(t, layout{home: "Oak", faces: Faces{4, 1}}).marching().offers("melee", "")
}

func TestPromotionsHappenTogether(t *testing.T) {
	sc := set(t, layout{home: "Oakling, Oak, Redwood", dead: "Oak Lord, Sentinel", atHome: "Red Drake", faces: Faces{4, 1}}).marching()
	sc.do("melee:home:red_drake", "melee, melee, melee, belly").offers("promote", "promote:oak:oak_lord").do("promote:oak:oak_lord").offers("promote", "")
}

func TestTheStartOfATurn(t *testing.T) {
	sc := set(t, layout{home: "Oak", dead: "Nymph, Oak Lord, Pine", terrains: "Coastland City", faces: Faces{8, 1}}).begin()
	sc.offers("", "accept recruit:nymph promote:oak:oak_lord done").do("recruit:nymph").is(sc.Phase, FirstMarch)

	sc = set(t, layout{home: "Oak", atHome: "Black Drake", terrains: "Coastland Temple", faces: Faces{8, 1}}).begin()
	sc.do("dragons:home", "claw, ID").totals(catalog.Save, 4).offers("lose", "lose:oak")

	feral := layout{home: "Tiger-Folk", dead: "Lynx-Folk, Nymph", atHome: "Red Drake"}
	set(t, feral).begin().do("dragons:home", "belly, ID").offers("recruit", "recruit:lynx-folk")
	feral.options = game.Values{"mode": "teaching"}
	set(t, feral).begin().do("dragons:home", "belly, ID").offers("recruit", "")

	sc = set(t, layout{home: "Magus", dead: "Attacker"})
	sc.put(sc.Units[Dead], Buried)
	sc.begin().do("unbury:attacker").has(Dead, "Attacker")
}

func TestReserves(t *testing.T) {
	sc := set(t, layout{home: "Sentinel, Oak", frontier: "Guardian", reserves: "Pine, Nymph"}).marching().do("done")
	sc.do("send:pine:home").do("send:nymph:frontier").offers("send:oak", "send:oak:reserves").do("send:sentinel:frontier")
	sc.has(Frontier, "Sentinel, Guardian, Nymph").offers("send:sentinel", "")
}

func mage(t *testing.T, species catalog.Species, l layout) *scene {
	l.dice = append(l.dice, with("Mage", species, 3, "magic 12, cantrip 4")...)
	return set(t, l).marching()
}

func TestSummonDragon(t *testing.T) {
	l := layout{home: "Mage", reserves: "Mage", atHome: "Red Drake", atFrontier: "Green Drake", pool: "Blue Wyrm"}
	sc := mage(t, catalog.Firewalkers, l).do("magic:home", "magic 12")
	sc.offers("summon", "summon_dragon:blue_wyrm:home summon_dragon:red_drake:frontier summon_dragon:blue_wyrm:frontier")
	sc.do("summon_dragon:blue_wyrm:home").sky("Red Drake, Blue Wyrm | Green Drake |  | Black Drake").offers("summon", "")
	mage(t, catalog.Undead, l).do("magic:home", "magic 12").offers("summon", "")
	mage(t, catalog.Firewalkers, l).do("magic:reserves", "magic 12").offers("summon", "")
}

func TestWhichSpellsAreOffered(t *testing.T) {
	names := func(sc *scene) string {
		var names []string
		for _, m := range sc.choices() {
			name, _ := Spell(m)
			names = append(names, name)
		}
		return strings.Join(slices.Compact(names), ", ")
	}
	l := layout{home: "Mage", frontier: "Oak", dead: "Mage", atHome: "Red Drake", faces: Faces{1, 3}}
	sc := mage(t, catalog.Scalders, l).do("magic:home", "magic 12")
	sc.is(names(sc), "Resurrect Dead, Summon Dragon, Fiery Weapon, Watery Double, Flash Flood")
	l.options = game.Values{"mode": "teaching"}
	sc = mage(t, catalog.Scalders, l).do("magic:home", "magic 12")
	sc.is(names(sc), "Resurrect Dead, Summon Dragon")
}

func TestPayingForSpells(t *testing.T) {
	// Earth could come from either species, but fire only from the Dwarf.
	l := layout{home: "Mage, Dryad", frontier: "Oak", dead: "Nymph, Guardian", dice: with("Dryad", catalog.Treefolk, 2, "")}
	sc := mage(t, catalog.Dwarves, l).do("magic:home", "magic 4, magic 4").do("path:oak")
	sc.offers("fiery", "fiery_weapon:home").do("resurrect_dead:guardian:fire").offers("resurrect", "")

	amazon := layout{home: "Mage", reserves: "Mage", dead: "Soldier, Guardian, Nymph"}
	mage(t, catalog.Amazons, amazon).do("magic:home", "ID").offers("resurrect", "resurrect_dead:soldier:air resurrect_dead:guardian:air")
	mage(t, catalog.Amazons, amazon).do("magic:reserves", "ID").offers("resurrect", "resurrect_dead:soldier:ivory")

	stones := layout{home: "Mage", dead: "Nymph", terrains: "Coastland Standing Stones", faces: Faces{8, 1}}
	mage(t, catalog.Undead, stones).do("magic:home", "ID").totals(catalog.Magic, 6).offers("resurrect", "resurrect_dead:nymph:water")

	mage(t, catalog.Undead, layout{home: "Mage, Mage, Mage", dead: "Zombie, Wight, Lich"}).do("magic:home", "magic 4, cantrip, ID").totals(catalog.Magic, 13)
}

func TestSpellsForTheSecondMarch(t *testing.T) {
	cast := func(species catalog.Species, spell string) *scene {
		sc := mage(t, species, layout{home: "Mage", frontier: "Mage", atFrontier: "Green Drake", faces: Faces{1, 4}})
		return sc.do("magic:home", "magic 12").do(spell + ":frontier").do("done")
	}
	const melee = "melee:frontier:green_drake"
	cast(catalog.Feral, "wind_walk").do("maneuver:frontier", "ID, claw").totals(catalog.Maneuver, 7)
	cast(catalog.Undead, "restless_dead").do("maneuver:frontier", "ID, claw").totals(catalog.Maneuver, 6)
	cast(catalog.Dwarves, "fiery_weapon").do(melee, "melee, claw").totals(catalog.Melee, 6)
	cast(catalog.Feral, "wilding").do(melee, "melee, claw").totals(catalog.Melee, 8)
	cast(catalog.LavaElves, "necromantic_wave").do(melee, "magic 4, claw").totals(catalog.Melee, 4)
	cast(catalog.Firewalkers, "flashfire").do(melee, "melee").do("reroll:mage2", "ID, claw").totals(catalog.Melee, 3)
	cast(catalog.Scalders, "flash_flood").shows(1, 3)
	cast(catalog.Dwarves, "stone_skin").do("done").do("done").do("dragons:frontier", "belly, save").totals(catalog.Save, 4) // it has expired
}

func TestSpellsThatMoveUnits(t *testing.T) {
	sc := mage(t, catalog.Amazons, layout{home: "Mage", frontier: "Soldier, Seer, Darter, Runner"}).do("magic:home", "magic 12")
	sc.do("rally:soldier").do("rally:seer").do("rally:darter").is(sc.Casting.total(), 7).do("rally:runner").is(sc.Casting.total(), 2)

	sc = mage(t, catalog.Firewalkers, layout{home: "Mage", frontier: "Oak, Oak Lord"}).do("magic:home", "magic 12")
	sc.do("mirage:oak").do("mirage:oak_lord").is(sc.Casting.total(), 7).do("done", "save, smite").has(Reserves, "Oak Lord")
}

func TestAcceleratedGrowthByCantrip(t *testing.T) {
	sc := set(t, layout{home: "Eldar Dryad", dead: "Nymph", atHome: "Red Wyrm"}).begin().do("dragons:home", "claw, cantrip")
	sc.do("accelerated_growth:home").do("accept").do("accept").has(Home, "Nymph").has(Dead, "Eldar Dryad")
}

func TestTheTwoTips(t *testing.T) {
	coached := game.Values{"coach": "yes"}
	advice := func(sc *scene) string {
		return sc.Describe(player, general{}.Choose(sc.State, player, sc.Moves(player, nil), nil)).Label.English()
	}
	tips := func(sc *scene) string { return game.Join(sc.View(player).(*View).Tips).English() }

	sc := set(t, layout{options: coached, home: "Redwood", atHome: "Red Drake, Blue Wyrm", faces: Faces{4, 1}}).marching().do("maneuver:home", "save, claw, claw")
	sc.is(advice(sc), "No action").is(strings.HasPrefix(tips(sc), "Spare dragons"), true)

	sc = mage(t, catalog.Firewalkers, layout{options: coached, home: "Mage", atHome: "Green Drake", pool: "Blue Wyrm"}).do("magic:home", "magic 12")
	sc.is(strings.Contains(tips(sc), "summon a dragon"), true).do("accept").sky("Green Drake, Blue Wyrm |  |  | Black Drake, Black Wyrm").is(tips(sc), "")
}

func TestTotalsCountAsTheFacesWould(t *testing.T) {
	enter := func(sc *scene, faces string, values game.Values) *scene {
		sc.faces = list(faces)
		return sc.is(sc.script.Submit(player, TotalsForm, values), nil)
	}
	totals := game.Values{"totals": "yes"}
	sc := set(t, layout{options: totals, home: "Strangle Vine, Oak, Knight", atHome: "Red Wyrm", terrains: "Coastland Tower", faces: Faces{8, 1}}).begin()
	enter(sc.do("dragons:home", "claw"), "melee", game.Values{"other_id": "2", "coral_elves_maneuver": "2", "die_strangle_vine": "rend_4"})
	sc.do("slay:red_wyrm").totals(catalog.Melee, 10).totals(catalog.Save, 4)

	sc = set(t, layout{options: totals, home: "Lich, Apparition", dead: "Zombie, Wight"}).marching().do("magic:home")
	sc.is(sc.script.Submit(player, TotalsForm, game.Values{"magic": "40"}) != nil, true)
	enter(sc, "", game.Values{"magic": "4", boneField: "2"}).totals(catalog.Magic, 6)
}

func TestTotalsThatTheDiceCannotShowAreRefused(t *testing.T) {
	for _, c := range []struct {
		typed game.Values
		shown bool
	}{
		{game.Values{"magic": "5"}, true},
		{game.Values{"magic": "2", "id": "3"}, true},
		{game.Values{"magic": "3", boneField: "1"}, true},
		{game.Values{"magic": "2", "die_lich": "cantrip_4"}, true},
		{game.Values{"id": "2"}, false},
		{game.Values{"magic": "5", "id": "1"}, false},
		{game.Values{"magic": "3", boneField: "2"}, false},
		{game.Values{"magic": "3", "die_lich": "cantrip_4"}, false},
	} {
		sc := set(t, layout{options: game.Values{"totals": "yes"}, home: "Lich, Apparition", dead: "Zombie, Wight"}).marching().do("magic:home")
		if err := sc.script.Submit(player, TotalsForm, c.typed); (err == nil) != c.shown || err != nil && !strings.Contains(err.Error(), "cannot show") {
			t.Errorf("%v gives %v", c.typed, err)
		}
	}
}

func TestMovingADragonStartsFromWhereItIs(t *testing.T) {
	sc := set(t, layout{home: "Oak", atFrontier: "Green Drake", pool: "Blue Wyrm"}).marching()
	form, _ := game.FindForm(sc.State, game.Referee, "dragon")
	for dragon, want := range map[string]string{"green_drake": "frontier", "blue_wyrm": "pool", "black_wyrm": "horde"} {
		sc.is(form.Present(game.Values{"dragon": dragon}).Text("to"), want)
	}
}

func TestDragonsAreSummonedFromThePoolAloneWhichRefillsLater(t *testing.T) {
	// The mage's elements match the Blue Drake and the Red Wyrm, which are in the horde.
	l := layout{home: "Mage", pool: "Blue Wyrm"}
	sc := mage(t, catalog.Firewalkers, l)
	sc.rules.Dragons[1], sc.rules.Dragons[2] = must(catalog.FindDragon("Blue Drake")), must(catalog.FindDragon("Red Wyrm"))
	sc.rules.summon()
	sc.do("magic:home", "magic 12").offers("summon", "summon_dragon:blue_wyrm:home summon_dragon:blue_wyrm:frontier")
	sc.do("summon_dragon:blue_wyrm:frontier").sky(" | Blue Wyrm |  | Blue Drake, Red Wyrm, Yellow Drake")
}

func TestFlashfireComesAfterAChainAndAfterTheRollThatCastIt(t *testing.T) {
	l := layout{home: "Hero", atHome: "Red Drake", faces: Faces{4, 1}, dice: with("Hero", catalog.Firewalkers, 3, "rend 4, cantrip 4")}
	sc := set(t, l).marching()
	sc.Turn.Effects[Home].Flashfire = 1
	sc.do("melee:home:red_drake", "rend, melee").do("reroll:hero", "ID, claw").totals(catalog.Melee, 4+3) // the Rend stands

	sc = set(t, l).begin().do("dragons:home", "belly, cantrip").do("flashfire:home").offers("reroll", "")
	sc.is(sc.Turn.Effects[Home].Flashfire, 1)
}
