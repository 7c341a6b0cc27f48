package arena

import (
	"math"
	"strings"
	"testing"

	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

func TestFonts(t *testing.T) {
	for rule, full := range map[string][2]int{"slow": {1, 0}, "fast": {2, 1}} {
		g := newDuel(t, dcc.Warrior, game.Values{"refill": rule})
		g.Pieces[1].At = cell("U11")
		g.Fonts = []Font{{cell("K12"), magic.White, true}, {cell("K20"), magic.White, false}, {cell("A1"), magic.White, false}, {cell("A21"), magic.Blue, false}}
		g.begin(0).Play("move:K14", "done")
		g.want("the Plains taken in passing", g.Players[0].Lands[magic.White], 1)
		g.Throw(3, 1, 2, 2, 2).Play("done")
		g.want("whether the farthest refilled", g.Fonts[2].Full, true)
		g.want("the white and blue refills", [2]int{game.OneIf(g.Fonts[0].Full) + game.OneIf(g.Fonts[1].Full) + game.OneIf(g.Fonts[2].Full), game.OneIf(g.Fonts[3].Full)}, full)
	}
}

func TestDeathAndReturn(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"luck": "3"}).put(1, "Cinder Runt", "A1", 1)
	g.Pieces[1].HP = 3
	g.cast("R", "Spark Lance").Throw(1, 1, 1, 8).Play("cast:spark-lance:2")
	g.want("the scores", [2]int{g.score(0), g.score(1)}, [2]int{2, -1})
	g.wantOffer("luck:2", true)
	g.Play("pass", "choose:3")
	g.want("the round", g.Round, 2)
	g.want("her creatures", g.heads(1), 0)
	g.wantHP(1, 50)
	g.want("whether she is back at the edge", Board.OnEdge(g.pc(1).At), true)
}

func TestBleedingOutAndElimination(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"bleeding_out": "yes", "death": "stay_out"})
	g.Pieces[1].HP = 3
	g.cast("R", "Spark Lance").Play("cast:spark-lance:2")
	g.want("the score while she bleeds", g.score(0), 0)
	for !game.Over(g.State) {
		g.finishRound()
	}
	g.want("the last round", g.Round, 3)
	g.want("the result", g.Result().English(), "Aldric wins with 2 points.")
}

func TestTheCentreBreaksTies(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"rounds": "1"}).begin(0).finishRound()
	g.want("the result", g.Result().English(), "Aldric wins with 0 points, by standing nearest the centre.")
	g.Pieces[0].At = cell("J11")
	g.want("a level share", g.Standing(0), 0.5)
}

func TestTheBoardCloses(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"closing": "yes"})
	g.Pieces[1].At = cell("A11")
	g.begin(0).finishRound().finishRound().finishRound().finishRound()
	g.want("the rings closed", g.Closed, 1)
	g.wantHP(1, 50)
	g.finishRound().want("whether she was hurt", g.pc(1).HP < 50, true)
	g.wantHP(0, 50)
}

func TestLimits(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"cost_limit": "yes", "head_limit": "yes"}).put(0, "Cinder Runt", "J10", 1).put(0, "Shoal Stalker", "J11", 1)
	g.Players[0].Scores.Personality, g.Players[0].Scores.Intelligence = 1, 2
	g.cast("WW", "Pike Recruit").wantOffer("summon:pike-recruit:K12", false)
	g.Play("end", "done", "choose:3", "discard-land:plains")
	g.want("the round", g.Round, 2)
}

func TestCharactersFight(t *testing.T) {
	for name, c := range map[string]struct {
		class dcc.Class
		moves string
		faces []int
		hp    int
		told  string
	}{
		"the deed die adds to both rolls": {dcc.Warrior, "attack:2", []int{8, 2, 5}, 43, "makes 10 against AC 10"},
		"a precise blow":                  {dcc.Warrior, "attack:2", []int{8, 4, 5, 3}, 38, ""},
		"a warrior crits on 19":           {dcc.Warrior, "attack:2", []int{19, 1, 1, 3, 8}, 40, "Crit table III, result 3"},
		"a cleric does not":               {dcc.Cleric, "attack:2", []int{19, 1}, 49, ""},
		"a fumble":                        {dcc.Warrior, "attack:2", []int{1, 4, 4}, 50, "weapon is ruined"},
		"a push":                          {dcc.Warrior, "attack:2:push", []int{9, 4, 1}, 45, "pushed back to N11"},
		"a trip":                          {dcc.Warrior, "attack:2:trip", []int{9, 4, 1}, 45, "Brenna is prone"},
		"a disarm":                        {dcc.Warrior, "attack:2:disarm", []int{9, 3, 1}, 46, "Brenna drops their weapon"},
		"a blinding":                      {dcc.Warrior, "attack:2:blind", []int{9, 4, 1}, 45, "-4 on their next attack"},
		"a guard":                         {dcc.Warrior, "attack:2:guard", []int{9, 4, 1}, 45, "AC +2"},
		"a charge":                        {dcc.Cleric, "move:K10 move:L10 move:M10 attack:2:charge", []int{7, 3}, 47, "+2 charge"},
		"a shield bash":                   {dcc.Dwarf, "attack:2 attack:2:bash", []int{2, 1, 9, 1, 2}, 47, "on the d14"},
		"a halfling's two weapons":        {dcc.Halfling, "attack:2:two-weapons", []int{1, 16, 3, 1, 2}, 45, "critically"},
		"Luck turns a miss":               {dcc.Cleric, "attack:2 luck:2", []int{7, 3}, 47, "+2 Luck"},
		"a halfling's Luck is double":     {dcc.Halfling, "attack:2 luck:2", []int{4, 3}, 47, "for +4"},
		"a thief's Luck is a die":         {dcc.Thief, "attack:2 luck:1", []int{5, 4, 3}, 47, "for +4"},
		"one magic missile":               {dcc.Wizard, "spell:magic-missile:2", []int{10}, 49, ""},
		"spellburn":                       {dcc.Wizard, "spellburn:stamina spellburn:agility spell:magic-missile:2", []int{14, 2, 1, 4}, 41, "check of 18"},
		"a lost spell":                    {dcc.Wizard, "spell:magic-missile:2", []int{2}, 50, "has lost that spell"},
		"flaming hands":                   {dcc.Wizard, "spell:flaming-hands:2", []int{16, 5}, 43, ""},
		"a line of flame":                 {dcc.Wizard, "spellburn:stamina spellburn:stamina spellburn:stamina spellburn:stamina spell:flaming-hands:2", []int{20, 1, 1, 1}, 45, "check of 28"},
		"paralysis":                       {dcc.Cleric, "spell:paralysis:2", []int{13, 2, 3}, 50, "Brenna is out cold"},
		"disapproval":                     {dcc.Cleric, "spell:blessing:1", []int{1, 4}, 50, "must pray"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newDuel(t, c.class, game.Values{"luck": "3"}).begin(0)
			g.Players[0].Scores.Luck -= 9 * game.OneIf(c.class == dcc.Dwarf) // so that none is offered
			g.Throw(c.faces...).Play(strings.Fields(c.moves)...)
			g.wantHP(1, c.hp)
			g.wantTold(c.told, true)
		})
	}
}

func TestEveryCritDieIsRolled(t *testing.T) {
	g := newDuel(t, dcc.Warrior, nil).begin(0)
	sheet := match{State: g.State}.sheet(0)
	sheet.CritExtra, sheet.CritBonus = 1, 1
	g.Throw(19, 1, 1, 1, 1, 8).Play("attack:2")
	g.wantTold("Crit table III, result 3", true)
}

func TestTheTopFaceWithTwoWeapons(t *testing.T) {
	type result struct{ hit, critical bool }
	miss, hit, critical := result{}, result{hit: true}, result{true, true}
	for name, c := range map[string]struct {
		class       dcc.Class
		agility, ac int
		style       Style
		helpless    bool
		want        result
	}{
		"Agility 16 must also hit":       {dcc.Thief, 16, 30, TwoWeapons, false, miss},
		"and then crits":                 {dcc.Warrior, 16, 10, TwoWeapons, false, critical},
		"Agility 18 is as normal":        {dcc.Warrior, 18, 30, TwoWeapons, false, critical},
		"Agility 15 never crits":         {dcc.Warrior, 15, 10, TwoWeapons, true, hit},
		"nor does an off hand":           {dcc.Warrior, 18, 10, offHand, true, hit},
		"but a halfling's does":          {dcc.Halfling, 17, 30, offHand, false, critical},
		"until they fight as others can": {dcc.Halfling, 18, 30, offHand, false, miss},
	} {
		g := newDuel(t, c.class, nil)
		g.Players[0].Scores.Agility, g.pc(1).Conditions[Out] = c.agility, int16(game.OneIf(c.helpless))
		w, _ := g.swingAt(g.pc(0), g.pc(1), c.style, 20)
		var got result
		got.hit, got.critical = w.hits(w.die, w.die+w.bonus, c.ac)
		g.want(name, got, c.want)
	}
}

func TestTheGreatestDisarmWeakensAFoeWithNoWeapon(t *testing.T) {
	newDuel(t, dcc.Warrior, nil).put(1, "Shoal Stalker", "J11", 50).begin(0).wantOffer("attack:3:disarm", false)
	g := newDuel(t, dcc.Warrior, game.Values{"level": "5"}).put(1, "Shoal Stalker", "J11", 50).begin(0)
	g.Throw(10, 7, 1).Play("attack:3:disarm")
	w, _ := g.swingAt(&g.Pieces[2], g.pc(0), Plain, 20)
	g.want("the creature's damage", w.damage.String(), "1d3+2")
}

func TestAHalflingLendsLuckToACreatureNearby(t *testing.T) {
	for class, hp := range map[dcc.Class]int{dcc.Halfling: 45, dcc.Thief: 50} {
		g := newDuel(t, class, game.Values{"luck": "3"}).put(0, "Shoal Stalker", "L12", 5).begin(0)
		if g.Play("select:3").Throw(6).Play("attack:2"); g.top().Kind == burning {
			g.Throw(3).Play("luck:1")
		}
		g.wantHP(1, hp)
	}
}

func TestANewCreatureTakesNoEarlyStep(t *testing.T) {
	g := newDuel(t, dcc.Cleric, game.Values{"early": "owner"}).begin(0).put(1, "Pike Recruit", "K12", 3)
	g.Pieces[2].Spent.Fresh = true
	g.Play("done")
	g.want("the step that Brenna's turn opens with", g.top().Step, MainStep)
}

func TestSpellsOnOneself(t *testing.T) {
	g := newDuel(t, dcc.Wizard, nil).begin(0)
	g.Throw(18).Play("spell:magic-shield:1")
	g.want("the shielded AC", g.ac(g.pc(0)), 14)

	g = newDuel(t, dcc.Wizard, nil).begin(0)
	g.Throw(18).Play("spell:chill-touch:1", "done").Throw(2, 2, 2, 2, 2, 15, 1).Play("done").Throw(8, 1, 2, 3, 3).Play("attack:2")
	g.wantHP(1, 43)

	g = newDuel(t, dcc.Cleric, nil)
	g.Pieces[0].HP = 10
	g.begin(0).Throw(18, 8, 7).Play("spell:lay-on-hands:1")
	g.wantHP(0, 25) // four dice, cut to his two levels
}

func TestBackstabAndRange(t *testing.T) {
	g := newDuel(t, dcc.Thief, nil)
	g.Pieces[0].At, g.Pieces[1].At = cell("C4"), cell("F5")
	g.begin(0).Throw(12, 10, 2, 1).Play("move:F6", "attack:2")
	g.wantHP(1, 39)

	g = newDuel(t, dcc.Cleric, nil)
	for at, want := range map[string][2]int{"I11": {20, 1}, "J11": {20, -1}, "R11": {16, 1}} {
		g.Pieces[0].At, g.Pieces[1].At = cell("A11"), cell(at)
		w, _ := g.swingAt(g.pc(0), g.pc(1), Plain, 20)
		g.want("a sling's die and bonus to "+at, [2]int{w.die, w.bonus}, want)
	}
}

func TestEveryCritAndFumbleApplies(t *testing.T) {
	for _, table := range []dcc.CritTable{"I", "II", "III", "IV", "V", dcc.Monsters, dcc.Fumbles} {
		for roll := range 31 {
			g := newDuel(t, dcc.Dwarf, nil).put(1, "Gate Sentry", "I12", 9)
			for target := range 3 - game.OneIf(table == dcc.Fumbles) {
				match{g.State, &g.Env}.befall(&Task{Target: target, Check: Check{Die: 20}}, &g.Pieces[target], table.Result(roll))
			}
			g.wantTold("%!", false)
		}
	}
}

func TestATypedSpell(t *testing.T) {
	g := newDuel(t, dcc.Wizard, nil).begin(0)
	g.Throw(4, 5, 3)
	spray := game.Values{"name": "Color Spray", "targets": "2", "damage": "2d6", "condition": "blind", "turns": "2", "save": "will", "dc": "15"}
	g.want("the form", g.Submit(0, TrickForm, spray), nil)
	g.wantHP(1, 41)
	g.want("her blindness", g.pc(1).Conditions[Blind], int16(2))
	g.want("whether a second is refused", g.Submit(0, TrickForm, spray) != nil, true)
}

func TestBadSetupsSayWhy(t *testing.T) {
	for want, content := range map[string]*Content{
		`no class "wizzard"; did you mean wizard`: {Characters: []Entrant{{Plan: dcc.Plan{Class: "wizzard"}}}},
		"needs a class":                           {Characters: []Entrant{{Plan: dcc.Plan{HP: 9}}}},
		`the library has no deck "goblins"`:       {Deck: "goblins"},
		"1 of the deck's cards, such as Nonesuch": {Deck: "2 Nonesuch\n2 Gate Sentry\n9 Island"},
		"no cards other than lands":               {Deck: AllCards},
	} {
		if _, err := Game.Rules(nil, content, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

// An estimate is useful if it beats saying that all have the same chance.
func TestStandingForetellsTheWinner(t *testing.T) {
	rules := gametest.Start(t, Game, nil, nil).Rules
	var surprise, looks float64
	for seed := range uint64(40) {
		var states []game.State
		for s := range gametest.Positions(rules, seed, 50) {
			states = append(states, s)
		}
		winner := states[len(states)-1].(*State).leaders().First()
		for _, s := range states[:len(states)-1] {
			surprise, looks = surprise-math.Log(s.Standing(winner)), looks+1
		}
	}
	if mean := surprise / looks; mean > 0.8*math.Log(4) {
		t.Errorf("the mean log loss is %.2f, and a guess has %.2f", mean, math.Log(4))
	}
}

func TestNoSeatIsPickedOnInATie(t *testing.T) {
	for _, order := range [][]game.Seat{{0, 1, 2}, {0, 2, 1}} {
		s := gametest.Start(t, Game, game.Values{"players": "3", "class": "warrior", "gates": "open"}, nil).State.(*State)
		s.Order, s.Fonts, s.Active, s.Agenda = order, nil, 0, []Task{{Kind: ordering, Step: MainStep}}
		s.Pieces[0].At, s.Pieces[1].At, s.Pieces[2].At = cell("K11"), cell("J11"), cell("L11")
		move := new(gladiator).Choose(s, 0, s.Moves(0, nil), nil)
		if prey := s.prey(s.pc(0)).Seat; move.Verb != Attack || game.Seat(move.Target) != order[1] || prey != order[1] {
			t.Errorf("with the order %v the bot plays %+v, and instinct picks %d", order, move, prey)
		}
	}
}

func TestAFumbleLeavesAnOpeningUntilTheNextAttack(t *testing.T) {
	g := newDuel(t, dcc.Cleric, nil).begin(0)
	match{g.State, &g.Env}.befall(&Task{}, g.pc(0), dcc.Fumbles.Result(9))
	g.finishRound().finishRound()
	g.want("the opening, two rounds on", g.pc(0).is(Open), true)
	g.Throw(8, 3)
	match{g.State, &g.Env}.freeAttack(g.pc(1), g.pc(0))
	g.wantTold("+2 blind or open target", true)
	g.want("the opening, once used", g.pc(0).is(Open), false)
}

func TestManaIsCollectedHoweverItIsTouched(t *testing.T) {
	t.Run("pushed over it", func(t *testing.T) {
		g := newDuel(t, dcc.Warrior, nil).begin(0)
		g.Fonts = []Font{{cell("M11"), magic.Red, true}}
		g.Throw(9, 4, 1).Play("attack:2:push")
		g.want("her square", g.pc(1).At, cell("N11"))
		g.want("her lands", g.Players[1].Lands, magic.Mana{magic.Red: 1})
	})
	t.Run("standing on it as it refills", func(t *testing.T) {
		g := newDuel(t, dcc.Warrior, game.Values{"refill": "fast"}).begin(0)
		g.Fonts = []Font{{cell("K11"), magic.Red, false}}
		g.Throw(3, 3, 3, 3, 3)
		match{g.State, &g.Env}.refill()
		g.want("his lands", g.Players[0].Lands, magic.Mana{magic.Red: 1})
		g.want("the font", g.Fonts[0].Full, false)
	})
}
