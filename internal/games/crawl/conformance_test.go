package crawl

import (
	"testing"

	"houserules/internal/content/box"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// fifthHero adds one to the box, as an expansion would.
func fifthHero() *Content {
	return &Content{Box: box.Corrections{"heroes": {"brann": {
		"name": "Brann", "hp1": 9, "hp2": 13, "hp3": 16, "move": 5, "ac": 1, "items1": "mace", "items2": "battleaxe", "items3": "greataxe",
	}}}}
}

func TestConformance(t *testing.T) {
	for name, suite := range map[string]gametest.Suite{
		"default":   {},
		"rescue":    {Options: game.Values{"mission": "rescue", "level": "3", "daylight": "yes", "doors": "players", "monster_order": "players"}},
		"five":      {Options: game.Values{"mission": "slay", "level": "2", "big_party": "monsters_first", "trap_rolls": "square"}, Content: fifthHero()},
		"campaign":  {Options: game.Values{"campaign": "Friday", "fewer_doors": "yes", "one_attack": "yes", "dead_end": "lost"}},
		"companion": {Options: game.Values{"mode": "companion", "mission": "recover", "level": "3"}},
	} {
		suite.Game, suite.Games, suite.Samples = Game, 2, 5
		t.Run(name, suite.Run)
	}
}

// playOut has the heuristic bot finish a game, and checks each position if asked.
func playOut(s *State, bot game.QuickBot, env *game.Env, check func()) {
	for s.Start(env); s.Ending == ""; {
		if s.Apply(0, bot.Decide(s, 0), env); check != nil {
			check()
		}
	}
}

func TestBotsFinishEveryMission(t *testing.T) {
	const games = 25
	stalemates := 0
	for _, mission := range missionChoices {
		for _, level := range []string{"1", "2", "3"} {
			rules := gametest.Start(t, Game, game.Values{"mission": mission.Value, "level": level}, nil).Rules
			s, bot, env, wins := rules.NewState().(*State), new(adventurer), &game.Env{}, 0
			for seed := range uint64(games) {
				env.Reseed(seed)
				playOut(s, bot, env, func() { checkFigures(t, s) })
				wins, stalemates = wins+game.OneIf(s.Ending == Won), stalemates+game.OneIf(s.Ending == Stalemate)
			}
			if wins == 0 {
				t.Errorf("%s at level %s was never won", mission.Value, level)
			}
		}
	}
	if all := games * len(missionChoices) * levels; stalemates*100 >= all {
		t.Errorf("%d of %d games were stalemates", stalemates, all)
	}
}

func checkFigures(t *testing.T, s *State) {
	for _, figures := range []func(func(Figure) bool){s.livingHeroes(), s.livingMonsters()} {
		for f := range figures {
			if at := s.body(f).At; s.figureAt(at) != f || s.at(at).thing > FoundTrap || !s.explored(at) {
				t.Fatalf("%s shares %v, or is in the dark", s.key(f), at)
			}
		}
	}
	for _, a := range s.Areas {
		if a.Traps > a.Chests {
			t.Fatalf("an area has more traps than chests: %+v", a)
		}
	}
}

func BenchmarkGame(b *testing.B) {
	rules := gametest.Start(b, Game, nil, nil).Rules
	s, bot, env := rules.NewState().(*State), new(adventurer), &game.Env{}
	for seed := uint64(0); b.Loop(); seed++ {
		env.Reseed(seed)
		playOut(s, bot, env, nil)
	}
}
