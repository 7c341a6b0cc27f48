package hosts

import (
	"fmt"
	"slices"
	"testing"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// A match has bots play one battle again and again.
type match struct {
	testing.TB
	s     *State
	bots  []game.Bot
	env   game.Env
	moves []game.Move
	made  map[game.Verb]int // counted if not nil
	// strict checks that each move is on offer, since the heuristic bot does not list them.
	strict bool
}

func newMatch(t testing.TB, rules game.Rules, names ...string) *match {
	m := &match{TB: t, s: rules.NewState().(*State)}
	for _, name := range names {
		player, err := bot.New(name, rules)
		if err != nil {
			t.Fatal(err)
		}
		m.bots = append(m.bots, player)
	}
	return m
}

func (m *match) step(n int) {
	seat, chance := m.s.Owes().First(), m.env.Chance.Bot(n)
	var move game.Move
	switch player := m.bots[int(seat)%len(m.bots)].(type) {
	case game.QuickBot:
		move = player.Decide(m.s, seat)
	default:
		m.moves = m.s.Moves(seat, m.moves[:0])
		move = player.Choose(m.s, seat, m.moves, &chance)
	}
	if m.strict && !slices.Contains(m.s.Moves(seat, nil), move) {
		m.Fatalf("%+v is not offered at %q", move, m.s.Decision(seat).Prompt.English())
	}
	if m.made != nil {
		m.made[move.Verb]++
	}
	m.s.Apply(seat, move, &m.env)
}

func (m *match) play(seed uint64) (moves int) {
	m.env.Reseed(seed)
	for m.s.Start(&m.env); !game.Over(m.s); moves++ {
		if m.step(moves); moves > 50_000 {
			m.Fatalf("seed %d is stuck at %q", seed, m.s.Decision(0).Prompt.English())
		}
	}
	return moves
}

// mean averages a measure over some games.
func (m *match) mean(measure string, games int) (mean float64) {
	measures := m.s.rules.Measures()
	values := make([]float64, len(measures))
	for seed := range uint64(games) {
		m.play(seed)
		m.s.Measure(values)
		mean += values[slices.IndexFunc(measures, func(m game.Measure) bool { return m.Name == measure })]
	}
	return mean / float64(games)
}

func rulesOf(t testing.TB, options game.Values, battle *plan.Battle) game.Rules {
	t.Helper()
	rules, err := Game.Rules(options, battle, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// mirror is the default battle's first army against itself, on open ground.
func mirror(t testing.TB) game.Rules {
	ready, err := plan.Load(plan.DefaultBattle)
	if err != nil {
		t.Fatal(err)
	}
	army := ready.Sides[0].Roster()
	army.Name = ""
	return rulesOf(t, game.Values{"preset": heroic}, &plan.Battle{Scale: ready.Scale, Sides: []plan.Side{army, army}})
}

func TestTheBotInAMirrorBattle(t *testing.T) {
	rules := mirror(t)
	first, second := newMatch(t, rules, bot.Heuristic, bot.Random).mean("win.blue", 100), newMatch(t, rules, bot.Random, bot.Heuristic).mean("win.red", 100)
	even := newMatch(t, rules, bot.Heuristic).mean("win.blue", 600)
	t.Logf("against random: %.3f as the first side and %.3f as the second; against itself: %.3f", first, second, even)
	if min(first, second) < 0.95 || even < 0.45 || even > 0.55 {
		t.Fail()
	}
}

func TestTheDefaultBattleOutlastsItsFirstRout(t *testing.T) {
	m := newMatch(t, rulesOf(t, nil, new(plan.Battle)), bot.Heuristic)
	m.made = map[game.Verb]int{}
	if quick := m.mean("quick_rout", 150); quick >= 0.15 {
		t.Errorf("%.0f%% of games were over within a round of the first broken unit", 100*quick)
	}
	for _, verb := range []game.Verb{Aim, Target, Reinforce, Rally, Incite, Spur, Join, Dash} {
		if m.made[verb] == 0 {
			t.Errorf("the bot never chose %s", verbs[verb].id)
		}
	}
}

func TestTheBotChoosesOnlyWhatIsOffered(t *testing.T) {
	for _, battle := range []string{"raid", "ford", "barrows", "pass", "plain", "siege"} {
		for _, board := range []string{"squares", "hexes", "none"} {
			m := newMatch(t, rulesOf(t, game.Values{"battle": battle, "board": board}, new(plan.Battle)), bot.Heuristic)
			m.strict = true
			m.mean("rounds", 5)
		}
	}
}

func TestTheBotHealsAFallenCommander(t *testing.T) {
	b := fight(t, "commanders: [{monster: acolyte, at: H8}, {monster: knight, at: H9}]", farGuards).hurt(2, 52)
	for range 2 {
		b.s.Apply(0, new(general).Choose(b.s, 0, b.s.Moves(0, nil), nil), &b.Env)
	}
	b.told("Knight healed")
}

func BenchmarkDefaultBattle(b *testing.B) {
	m, moves, games := newMatch(b, rulesOf(b, nil, new(plan.Battle)), bot.Heuristic), 0, 0
	for ; b.Loop(); games++ {
		moves += m.play(uint64(games))
	}
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(moves)/float64(games), "moves/game")
}

// BenchmarkUnitSize copies a position and plays one attack, with its casualties.
func BenchmarkUnitSize(b *testing.B) {
	for _, c := range []struct{ count, scale int }{{15, 25}, {6000, 500}} {
		b.Run(fmt.Sprint(c.count), func(b *testing.B) {
			f := fight(b, "units: [{monster: guard, at: H8}]", "units: [{monster: thug, at: H7}]", fmt.Sprint("scale: ", c.scale))
			same(b, "the unit's size", f.piece(1).Start, c.count)
			attack, _ := game.Find(f.s, 0, "attack:spear:2")
			env := &game.Env{}
			b.ReportAllocs()
			for b.Loop() {
				game.Copy(f.Rules, f.s).Apply(0, attack.Move, env)
			}
		})
	}
}

// stripped is a side's stat blocks with nothing but their weapons.
func stripped(r *Rules, side int) {
	plain := len(r.Blocks)
	for _, c := range r.Blocks {
		c.Spellcasting = fifth.Spellcasting{}
		c.Abilities = slices.DeleteFunc(slices.Clone(c.Abilities), func(a fifth.Ability) bool { return a.Attack() == nil })
		r.Blocks = append(r.Blocks, c)
	}
	for i := range r.Pieces {
		if r.Pieces[i].Side == side {
			r.Pieces[i].Block += plain
		}
	}
}

func TestASideWithItsAbilitiesBeatsItselfWithout(t *testing.T) {
	for side, winner := range []string{"win.red", "win.blue"} {
		rules := mirror(t).(*Rules)
		if stripped(rules, side); rules.Compile() != nil {
			t.Fatal(rules.Compile())
		}
		share := newMatch(t, rules, bot.Heuristic).mean(winner, 150)
		if t.Logf("%s: %.2f", winner, share); share < 0.6 {
			t.Fail()
		}
	}
}

// Every monster leads and forms a unit, against casters and against its neighbour in the table.
func TestBotsFinishABattleWithEverySRDMonsterAndSpell(t *testing.T) {
	all := fifth.SRD()
	for i := 0; i+1 < len(all); i += 2 {
		var spells []string
		for _, spell := range fifth.Spells()[i%len(fifth.Spells()):][:min(4, len(fifth.Spells())-i%len(fifth.Spells()))] {
			spells = append(spells, spell.Name)
		}
		side := func(c fifth.Creature) plan.Side {
			return plan.Side{Units: []plan.Unit{{Monster: c.Name, Count: 3}}, Commanders: []plan.Commander{
				{Monster: c.Name}, {Character: &hero.Character{Name: "Mira", Level: 18, Intelligence: 18, Spells: spells}},
			}}
		}
		board := []string{"squares", "hexes", "none"}[i%3]
		rules := rulesOf(t, game.Values{"board": board}, &plan.Battle{RoundLimit: 6, Map: plan.Map{Width: 12, Height: 12}, Sides: []plan.Side{side(all[i]), side(all[i+1])}})
		newMatch(t, rules, bot.Heuristic).play(uint64(i))
		newMatch(t, rules, bot.Random).play(uint64(i))
	}
}
