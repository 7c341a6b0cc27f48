package arena

import (
	"strings"
	"testing"

	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// These show the bot using what each class is good at.

// advice is the ID of the bot's move.
func (g duel) advice() string {
	seat := g.Owes().First()
	return g.Describe(seat, new(gladiator).Decide(g.State, seat)).ID
}

func (g duel) wantAdvice(prefix, because string) duel {
	g.T.Helper()
	seat, bot := g.Owes().First(), new(gladiator)
	if got := g.advice(); !strings.HasPrefix(got, prefix) {
		g.T.Fatalf("the bot plays %s, want %s", got, prefix)
	}
	if reason := bot.reason(g.State, seat, bot.Decide(g.State, seat)).English(); !strings.Contains(reason, because) {
		g.T.Errorf("the reason is %q, want %q", reason, because)
	}
	return g
}

// placed begins a duel, with Aldric to move.
func (g duel) placed(aldric, brenna string) duel {
	g.Pieces[0].At, g.Pieces[1].At = cell(aldric), cell(brenna)
	return g.begin(0)
}

func (g duel) wounded(piece, hp int) duel {
	g.Pieces[piece].HP = hp
	return g
}

func TestAHalflingFightsWithTwoWeaponsAndLuck(t *testing.T) {
	g := newDuel(t, dcc.Halfling, game.Values{"luck": "3"}).wounded(1, 6).begin(0)
	g.wantAdvice("attack:2:two-weapons", "Two weapons").Throw(3).Play(g.advice())
	g.wantAdvice("luck:3", "Luck")
}

func TestAHalflingSpendsLuckOnACreature(t *testing.T) {
	g := newDuel(t, dcc.Halfling, game.Values{"luck": "3"}).put(0, "Shoal Stalker", "M11", 3).wounded(1, 4).begin(0)
	g.Play("select:3")
	g.Throw(4).Play("attack:2")
	g.wantAdvice("luck:2", "Luck")
}

func TestAThiefHidesAndThenBackstabs(t *testing.T) {
	g := newDuel(t, dcc.Thief, nil).placed("C8", "M5")
	g.wantAdvice("attack:2", "sets up a kill").Throw(2).Play(g.advice())
	g.wantAdvice("", "sets up a backstab").Play(g.advice())
	g.want("whether Brenna sees the thief", g.sees(g.pc(1), g.pc(0).footprint()), false)
	g.finishRound()
	for g.Turn != 0 || g.top().Kind != ordering {
		g.Apply(g.Owes().First(), g.Moves(g.Owes().First(), nil)[0], &g.Env)
	}
	g.wantAdvice("", "from which to attack").Play(g.advice())
	g.wantAdvice("attack:2", "this is a backstab")
}

func TestAWizardSavesSpellburnAndThenSpendsIt(t *testing.T) {
	newDuel(t, dcc.Wizard, nil).placed("K11", "K20").wantAdvice("spell:magic-", "")

	g := newDuel(t, dcc.Wizard, game.Values{"rounds": "1"}).placed("K11", "K20")
	for strings.HasPrefix(g.advice(), "spellburn") {
		g.Play(g.advice())
	}
	scores := g.Players[0].Scores
	g.want("whether Stamina and Strength went before Agility", scores.Stamina == 1 && scores.Strength == 1 && scores.Agility > 5, true)
	g.wantAdvice("spell:magic-missile", "no attack roll")
}

func TestAWizardBurnsAPointForALostSpell(t *testing.T) {
	g := newDuel(t, dcc.Wizard, game.Values{"rounds": "4"}).wounded(1, 3).placed("K11", "K20")
	g.Players[0].Lost, g.Players[0].Scores = 1<<len(g.rules.Spells)-1, dcc.Scores{Strength: 2, Agility: 1, Stamina: 1, Personality: 9, Intelligence: 10, Luck: 9}
	for strings.HasPrefix(g.advice(), "move") {
		g.Play(g.advice())
	}
	g.wantAdvice("spellburn:strength", "brings back Magic Missile")
}

func TestCastersPrepareWhileNobodyIsInSight(t *testing.T) {
	for class, spell := range map[dcc.Class]string{dcc.Elf: "magic-shield", dcc.Cleric: "blessing"} {
		g := newDuel(t, class, nil).placed("K11", "K20")
		g.Pieces[1].Gated = true
		g.wantAdvice("spell:"+spell, "rounds to come")
	}
}

func TestAClericHealsOnlyAGraveWound(t *testing.T) {
	newDuel(t, dcc.Cleric, nil).wounded(0, 8).begin(0).wantAdvice("spell:lay-on-hands", "down to 8 hit points")
	newDuel(t, dcc.Cleric, nil).wounded(0, 49).wounded(1, 6).begin(0).wantAdvice("attack:2", "")
}

func TestAnArcherKeepsAwayWhereAWarriorCloses(t *testing.T) {
	gapAfter := func(class dcc.Class, hp int) int {
		g := newDuel(t, class, nil).wounded(0, hp).wounded(1, 16).placed("K11", "K16")
		g.Pieces[0].Conditions[Mute] = lasting
		for g.Turn == 0 && g.top().Kind == ordering {
			g.Apply(0, new(gladiator).Decide(g.State, 0), &g.Env)
		}
		g.wantTold("Aldric: attack", true)
		return g.pc(0).gap(g.pc(1))
	}
	if elf, warrior := gapAfter(dcc.Elf, 6), gapAfter(dcc.Warrior, 20); elf <= 7 || warrior != 1 {
		t.Errorf("the elf ends %d squares away and the warrior %d; want more than Brenna's 7, and 1", elf, warrior)
	}
}

func TestADwarfBashes(t *testing.T) {
	g := newDuel(t, dcc.Dwarf, nil).begin(0)
	g.wantAdvice("attack:2", "").Throw(2, 1).Play(g.advice())
	g.wantAdvice("attack:2:bash", "no action")
}

func TestTheBotGoesForTheKillThatItCanMake(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"players": "3"})
	g.Pieces[2].At, g.Pieces[2].HP = cell("G11"), 3
	g.Throw(20, 1, 1).Play("begin")
	for !strings.HasPrefix(g.advice(), "attack") {
		g.Play(g.advice())
	}
	g.wantAdvice("attack:3", "Only the last blow scores")
}
