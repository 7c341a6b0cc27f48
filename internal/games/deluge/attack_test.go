package deluge

import (
	"math"
	"slices"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

func TestDragonsInTheLongRun(t *testing.T) {
	const rolls = 200_000
	for name, want := range map[string][5]float64{ // damage, then ending on breath, belly, wing and treasure
		"Red Drake": {5.2, 1.0 / 10, 1.0 / 5, 1.0 / 5, 0}, "Red Wyrm": {5, 1.0 / 9, 2.0 / 9, 0, 1.0 / 9},
	} {
		s, env := set(t, layout{atHome: name}).State, &game.Env{}
		var got [5]float64
		for range rolls {
			s.rouse(1)
			s.rollAttack(false, env)
			got[0] += float64(s.Attack.damage()) / rolls
			for i, face := range []catalog.DragonFace{catalog.Breath, catalog.Belly, catalog.Wing, catalog.Treasure} {
				got[1+i] += float64(s.Attack.showing(face)) / rolls
			}
		}
		for i, margin := range []float64{0.03, 0.003, 0.003, 0.003, 0.003} {
			if math.Abs(got[i]-want[i]) > margin {
				t.Errorf("the %s averages %.3f, want %.3f", name, got, want)
			}
		}
	}
}

func TestAnIDGoesToMeleeOrToSaves(t *testing.T) {
	for id, lost := range map[string]int{"slay:red_drake": 5, "save": 2} {
		sc := set(t, layout{home: "Oak Lord, Oak, Redwood, Willow", atHome: "Red Drake", faces: Faces{3, 1}}).begin()
		sc.do("dragons:home", "tail, claw, ID, save 4, trample, melee 3").is(sc.Attack.damage(), 9).offers("s", "slay:red_drake save")
		sc.do(id).is(sc.task().N, lost).do("accept").is(sc.health(Dead), lost).is(sc.Sky.At[Home] == 0, id != "save")
	}
}

func TestTheFirstTurnHasAnAttackAtBothTerrains(t *testing.T) {
	s := mustRules(t, nil, nil).NewState().(*State)
	s.Start(&game.Env{})
	if moves := s.Moves(player, nil); s.Number != 1 || len(moves) != 2 || moves[0].Verb != Confront {
		t.Errorf("turn %d opens with %v", s.Number, moves)
	}
}

func TestDamageKillsAsMuchAsItCan(t *testing.T) {
	sc := set(t, layout{home: "Oak Lord, Pine Prince, Oak"})
	for damage, want := range map[int]int{1: 0, 4: 3, 5: 5, 7: 6, 40: 8} {
		sc.is(sc.rules.toll(sc.Units[Home], damage), want)
	}
}

func TestFeuds(t *testing.T) {
	t.Run("breath rolls again and spares the terrain", func(t *testing.T) {
		sc := set(t, layout{home: "Oak", atHome: "Blue Drake, Red Wyrm", faces: Faces{3, 1}}).begin()
		sc.do("dragons:home", "breath, belly, claw").is(sc.Attack.damage(), 11).shows(3, 1).has(Home, "Oak")
		sc.sky("Blue Drake |  |  | Black Drake, Black Wyrm, Red Wyrm")
	})
	t.Run("both die in a chosen order and nobody promotes", func(t *testing.T) {
		sc := set(t, layout{home: "Oak", dead: "Oak Lord", atHome: "Blue Drake, Red Wyrm"}).begin()
		sc.do("dragons:home", "jaws, jaws").do("first:red_wyrm").sky(" |  |  | Black Drake, Black Wyrm, Red Wyrm, Blue Drake").is(sc.Phase, FirstMarch)
	})
	t.Run("targets are picked and damage is summed", func(t *testing.T) {
		sc := set(t, layout{home: "Oak", atHome: "Blue Drake, Red Wyrm, Red Drake"}).begin()
		sc.do("dragons:home").offers("aim", "aim:red_wyrm aim:red_drake").do("aim:red_drake", "claw, claw, claw")
		sc.sky("Red Wyrm, Red Drake |  |  | Black Drake, Blue Drake")
	})
	t.Run("the dead leave before wings", func(t *testing.T) {
		sc := set(t, layout{home: "Oak", atHome: "Blue Drake, Red Wyrm", pool: "Green Wyrm"}).begin()
		sc.do("dragons:home", "wing, belly").sky(" |  | Green Wyrm | Black Drake, Red Wyrm, Blue Drake")
	})
	t.Run("none at an empty terrain, which drops one face", func(t *testing.T) {
		set(t, layout{frontier: "Oak", atHome: "Blue Drake, Red Wyrm", faces: Faces{5, 1}}).begin().shows(4, 1).offers("dragons", "")
	})
}

func TestBreath(t *testing.T) {
	t.Run("two kill ten and drop one face", func(t *testing.T) {
		sc := set(t, layout{home: "Oak Lord, Oak, Pine Prince, Pine, Nymph", atHome: "Red Drake, Red Wyrm", faces: Faces{4, 1}}).begin()
		sc.do("dragons:home", "breath, breath").do("lose:oak").do("lose:oak_lord").do("lose:pine").do("lose:pine_prince", "save")
		sc.has(Home, "Nymph").shows(3, 1)
	})
	t.Run("at face 1 with no exact five", func(t *testing.T) {
		sc := set(t, layout{home: "Redwood, Redwood", atHome: "Red Drake"}).begin()
		sc.do("dragons:home", "breath").do("accept", "save").is(sc.health(Home), 4).shows(1, 1).is(sc.Turn.Effects[Home], Effects{})
	})
	t.Run("at face 8 the IDs are not doubled", func(t *testing.T) {
		sc := set(t, layout{home: "Redwood, Redwood", atHome: "Red Drake", faces: Faces{8, 1}}).begin()
		sc.do("dragons:home", "breath").do("accept", "ID").shows(7, 1).totals(catalog.Save, 4)
	})
	t.Run("wiping out a captor still drops one face", func(t *testing.T) {
		sc := set(t, layout{home: "Oak", frontier: "Pine", atHome: "Red Drake", faces: Faces{8, 1}}).begin()
		sc.do("dragons:home", "breath").do("accept").shows(7, 1)
	})
}

func TestElementalBreath(t *testing.T) {
	breathe := func(dragon, faces string) *scene {
		sc := set(t, layout{options: game.Values{"breath": "elemental"}, home: "Giant, Giant", atHome: dragon, dice: with("Giant", catalog.Other, 4, "smite 4")})
		return sc.begin().do("dragons:home", "breath").do("accept", faces)
	}
	breathe("Blue Drake", "melee").totals(catalog.Melee, 2)
	breathe("Blue Drake", "smite").totals(catalog.Melee, 4)
	breathe("Green Drake", "missile").totals(catalog.Missile, 2)
	breathe("Black Drake", "ID").totals(catalog.Save, 0)
	breathe("Yellow Drake", "save").do("maneuver:home", "maneuver, claw").totals(catalog.Maneuver, 2)
	breathe("Red Drake", "melee, save").has(Buried, "Giant")
	breathe("Red Drake", "ID, save").has(Dead, "Giant")
}

func TestWings(t *testing.T) {
	fly := func(wing, pool string) *scene {
		sc := set(t, layout{options: game.Values{"wing": wing}, home: "Redwood", atHome: "Red Drake", pool: pool})
		return sc.begin().do("dragons:home", "wing, save")
	}
	fly("horde", "").sky(" |  | Red Drake | Black Drake, Black Wyrm, Yellow Drake")
	fly("horde", "Blue Wyrm").sky(" |  | Blue Wyrm | Black Drake, Black Wyrm, Red Drake")
	fly("stays", "Blue Wyrm").sky("Red Drake |  | Blue Wyrm | Black Drake, Black Wyrm")
}

func TestReplenish(t *testing.T) {
	for want, l := range map[string]layout{
		"Red Drake | Red Wyrm | Blue Wyrm | Black Drake":        {atHome: "Red Drake", atFrontier: "Red Wyrm", pool: "Blue Wyrm"},
		"Blue Wyrm |  | Black Drake | Black Wyrm, Yellow Drake": {pool: "Blue Wyrm"},
		"Red Drake | Blue Wyrm | Black Drake | Black Wyrm":      {atHome: "Red Drake", pool: "Blue Wyrm"},
		"Red Drake |  | Black Drake | Black Wyrm, Yellow Drake": {atHome: "Red Drake"},
	} {
		l.home = "Oak"
		set(t, l).marching().do("done").do("done").sky(want)
	}
}

func TestTheResponse(t *testing.T) {
	respond := func(t *testing.T, species catalog.Species, terrain, special, faces string) *scene {
		l := layout{home: "Hero, Hero, Hero", frontier: "Oak", dead: "Pup", atHome: "Red Wyrm", terrains: terrain}
		l.dice = slices.Concat(with("Hero", species, 3, special), with("Pup", species, 4, ""))
		return set(t, l).begin().do("dragons:home", faces)
	}
	t.Run("melee and missile never mix", func(t *testing.T) {
		sc := respond(t, catalog.Other, "", "", "belly, melee, missile, blank")
		sc.is(sc.Slain, 0)
	})
	t.Run("a harmless roll is answered, and a belly after a tail counts", func(t *testing.T) {
		sc := respond(t, catalog.Other, "", "", "tail, belly, melee, melee, save")
		sc.is(sc.Slain, 1).do("promote:hero:pup").has(Dead, "Hero").is(sc.Phase, FirstMarch)
	})
	t.Run("treasure promotes before the roll", func(t *testing.T) {
		respond(t, catalog.Other, "", "", "treasure").do("accept", "blank, blank, ID").totals(catalog.Save, 4)
	})
	t.Run("Bash", func(t *testing.T) {
		sc := respond(t, catalog.Other, "", "bash 4", "claw, bash, missile, blank")
		sc.totals(catalog.Save, 6).is(sc.Slain, 1)
	})
	t.Run("Trumpet", func(t *testing.T) {
		respond(t, catalog.Feral, "Feyland City", "trumpet 4", "claw, trumpet, save, ID").totals(catalog.Save, 14)
	})
	t.Run("Vanish leaves its saves", func(t *testing.T) {
		respond(t, catalog.Other, "", "vanish 3, rise from the ashes 4", "claw, vanish, rise, blank").do("go:reserves").totals(catalog.Save, 7).has(Reserves, "Hero")
	})
	t.Run("a passenger loses its face", func(t *testing.T) {
		sc := respond(t, catalog.Other, "", "teleport 4", "belly, teleport, save, save").do("go:frontier").do("send:hero2:frontier")
		sc.totals(catalog.Save, 4).has(Frontier, "Hero, Hero, Oak").offers("dragons", "")
	})
	t.Run("Wild Growth is split", func(t *testing.T) {
		respond(t, catalog.Other, "", "wild growth 4", "belly, wild growth, save, blank").do("promote:hero2:pup").totals(catalog.Save, 3)
	})
	t.Run("Regenerate is not", func(t *testing.T) {
		respond(t, catalog.Other, "", "regenerate 4", "belly, regenerate, blank, blank").do("recruit:pup").totals(catalog.Save, 0).has(Dead, "")
		respond(t, catalog.Other, "", "regenerate 4", "belly, regenerate, blank, blank").do("done").totals(catalog.Save, 4)
	})
	t.Run("Cantrip, Cloak and Fireminions", func(t *testing.T) {
		sc := respond(t, catalog.Dwarves, "", "cantrip 4, cloak 4, create fireminions 4", "claw, cantrip, cloak, create")
		sc.offers("", "accept stone_skin:home stone_skin:frontier done").do("stone_skin:home").do("stone_skin:home").totals(catalog.Save, 10)
	})
	t.Run("Flaming Shields", func(t *testing.T) {
		respond(t, catalog.Firewalkers, "", "", "claw, melee, save, save").do("slay:red_wyrm").totals(catalog.Melee, 10).totals(catalog.Save, 2)
	})
	t.Run("maneuver as saves, for some species at some terrains", func(t *testing.T) {
		for species, want := range map[catalog.Species]int{catalog.CoralElves: 8, catalog.SwampStalkers: 8, catalog.LavaElves: 0, catalog.Scalders: 0} {
			respond(t, species, "Coastland City", "trample 4", "claw, maneuver, trample, blank").totals(catalog.Save, want).totals(catalog.Melee, 4)
		}
		respond(t, catalog.LavaElves, "", "", "claw, maneuver, blank, blank").totals(catalog.Save, 4)
	})
	t.Run("it is no counter-attack", func(t *testing.T) {
		respond(t, catalog.Dwarves, "", "", "belly, save, save, save").totals(catalog.Melee, 0).offers("slay", "")
	})
}

func TestTwoDragonsShareTheTotals(t *testing.T) {
	sc := set(t, layout{home: "Hero, Hero", atHome: "Red Drake, Red Wyrm", dice: with("Hero", catalog.Other, 4, "smite 6, volley 5")}).begin()
	sc.do("dragons:home", "belly, belly, smite, volley").is(sc.Slain, 2)
}

func TestNoResultIsDoubledTwice(t *testing.T) {
	sc := set(t, layout{home: "Hero, Hero", atHome: "Red Wyrm", faces: Faces{8, 1}, dice: with("Hero", catalog.Feral, 4, "trumpet 4")}).begin()
	sc.do("dragons:home", "claw, trumpet, ID").totals(catalog.Save, 8)
}

func TestUnitsThatArriveInTimeFight(t *testing.T) {
	sc := set(t, layout{home: "Unicorn", frontier: "Oak", atHome: "Red Wyrm", atFrontier: "Blue Wyrm"}).begin()
	sc.do("dragons:home", "claw, teleport").do("go:frontier").has(Dead, "").do("dragons:frontier", "claw, save, save").totals(catalog.Save, 8)
}

func TestDeathTriggers(t *testing.T) {
	breathe := func(l layout) *scene {
		l.atHome, l.frontier = "Red Wyrm", "Soldier"
		return set(t, l).begin().do("dragons:home", "breath")
	}
	breathe(layout{home: "Oak, Nymph", terrains: "Coastland City"}).do("accept", "ID, save").has(Reserves, "Oak").has(Dead, "Nymph")
	breathe(layout{home: "Phoenix"}).do("accept", "rise").has(Reserves, "Phoenix")
	breathe(layout{home: "Phoenix"}).do("accept", "ID").has(Dead, "Phoenix")
	sc := breathe(layout{home: "Lich, Wight", dead: "Zombie"}).do("accept").offers("swap", "swap:lich:zombie swap:wight:zombie")
	sc.do("swap:wight:zombie", "save").has(Home, "Zombie").has(Dead, "Lich, Wight")
}

func TestLosing(t *testing.T) {
	sc := set(t, layout{home: "Hero", atHome: "Red Wyrm", dice: with("Hero", catalog.Other, 4, "smite 10")}).begin()
	sc.do("dragons:home", "jaws, smite").do("accept").is(sc.Slain, 1).is(sc.Outcome, WipedOut)

	sc = set(t, layout{reserves: "Oak"}).begin()
	sc.is(sc.Outcome, Overrun)
	sc = set(t, layout{reserves: "Oak", atHome: "Red Wyrm", faces: Faces{2, 1}}).begin()
	sc.shows(1, 1).is(sc.Outcome, Playing)

	sc = set(t, layout{home: "Oak"})
	sc.Number = MaxTurns - 1
	sc.begin().do("done").do("done").is(sc.rules.Extras().Unfinished(sc.State), true)
}
