package arena

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"houserules/internal/base/dice"
	"houserules/internal/base/testenv"
	"houserules/internal/content/magic"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// matches are played by the heuristic, from among the moves that each seat may make.
func matches(rules game.Rules, n int, may func(game.Seat, game.Move) bool, over func(*State)) {
	s, env, player := rules.NewState(), &game.Env{}, rules.Heuristic()
	var moves []game.Move
	for seed := range uint64(n) {
		env.Reseed(seed)
		for s.Start(env); !game.Over(s); {
			seat := s.Owes().First()
			moves = slices.DeleteFunc(s.Moves(seat, moves[:0]), func(move game.Move) bool { return !may(seat, move) })
			s.Apply(seat, player.Choose(s, seat, moves, nil), env)
		}
		over(s.(*State))
	}
}

func TestIdenticalCardsAreCastAlike(t *testing.T) {
	for _, twin := range []magic.Card{creature("", "{2}{G}", "3", "3", ""), spellCard("", "{2}{R}", "Instant", "This spell deals 3 damage to any target.")} {
		content := &Content{Deck: AllCards}
		for _, twin.Name = range []string{"A", "B", "C"} {
			content.Cards = append(content.Cards, twin)
		}
		var casts [3]float64
		matches(gametest.Start(t, Game, nil, content).Rules, 300, func(game.Seat, game.Move) bool { return true }, func(s *State) {
			for _, credit := range s.Credits {
				casts[credit.Card] += float64(credit.Casts)
			}
		})
		mean := (casts[0] + casts[1] + casts[2]) / 3
		t.Log(casts)
		if spread := slices.Max(casts[:]) - slices.Min(casts[:]); mean < 300 || spread > 4*math.Sqrt(mean) {
			t.Errorf("%s: the three are cast %v times", twin.Type, casts)
		}
	}
}

func TestTheBotBeatsItselfCastingNoCards(t *testing.T) {
	cards := sampleCards(t, "cards/mtgjson/M19.json")
	decks, _ := filepath.Glob(filepath.Join(testenv.Sample(t, "cards/decks"), "*m19*"))
	if len(decks) == 0 {
		t.Fatal("the samples have no deck of M19")
	}
	for _, path := range decks {
		list, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		rules := gametest.Start(t, Game, game.Values{"players": "2", "class": "warrior"}, &Content{Cards: cards, Deck: string(list)}).Rules
		const n = 100
		wins := 0
		for caster := range game.Seat(2) {
			matches(rules, n, func(seat game.Seat, move game.Move) bool {
				return seat == caster || move.Verb != Cast && move.Verb != Summon && move.Verb != Cycle
			}, func(s *State) { wins += game.OneIf(s.rank(caster, 1-caster) < 0) })
		}
		if t.Logf("%s: %d of %d", filepath.Base(path), wins, 2*n); wins < 2*n*6/10 {
			t.Fail()
		}
	}
}

func TestTheBotDecidesAsItWouldChooseAndLegally(t *testing.T) {
	for _, options := range []game.Values{nil, {"level": "5", "players": "8", "map": "keep", "closing": "yes", "bleeding_out": "yes"}} {
		rules := gametest.Start(t, Game, options, nil).Rules
		s, env, player := rules.NewState(), &game.Env{}, new(gladiator)
		for seed := range uint64(15) {
			env.Reseed(seed)
			for s.Start(env); !game.Over(s); {
				seat := s.Owes().First()
				moves, move := s.Moves(seat, nil), player.Decide(s, seat)
				if chosen := player.Choose(s, seat, moves, nil); move != chosen || !slices.Contains(moves, move) {
					t.Fatalf("seed %d: it decides on %+v and chooses %+v, of %v", seed, move, chosen, moves)
				}
				player.reason(s, seat, moves[int(seed)%len(moves)]) // which must serve for any move
				s.Apply(seat, move, env)
			}
		}
	}
}

// BenchmarkSlowestHint reports the longest that search takes over any decision of a match.
func BenchmarkSlowestHint(b *testing.B) {
	rules := gametest.Start(b, Game, nil, nil).Rules
	search, _ := bot.New(bot.Search, rules)
	s, env, chance := rules.NewState(), &game.Env{}, new(dice.Stream)
	var slowest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		env.Reseed(seed)
		for s.Start(env); !game.Over(s); {
			seat, began := s.Owes().First(), time.Now()
			move := search.Choose(s, seat, s.Moves(seat, nil), chance)
			slowest = max(slowest, time.Since(began))
			s.Apply(seat, move, env)
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
}
