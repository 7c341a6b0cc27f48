package arena

import (
	_ "embed"
	"encoding/json"
	"testing"

	"github.com/goccy/go-yaml"

	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

func creature(name, cost, power, toughness, text string) magic.Card {
	return magic.Card{Face: magic.Face{Name: name, Cost: cost, Type: "Creature — Beast", Power: power, Toughness: toughness, Text: text}}
}

func spellCard(name, cost, kind, text string) magic.Card {
	return magic.Card{Face: magic.Face{Name: name, Cost: cost, Type: kind, Text: text}}
}

// oddCards are cheap, so that even random play casts them.
func oddCards() []magic.Card {
	return []magic.Card{
		creature("Ember Cub", "{1}", "2", "2", "Haste\nWhen Ember Cub enters, it deals 1 damage to any target."),
		creature("Mourner", "{0}", "1", "1", "When Mourner dies, create two 1/1 white Spirit creature tokens with flying."),
		creature("Sage", "{0}", "0", "4", "Defender\n{T}: Draw a card.\nAt the beginning of your upkeep, you may gain 1 life."),
		creature("Lurker", "{0}", "4", "3", "Flash, trample, banding\nWhenever Lurker attacks, each opponent loses 1 life."),
		creature("Bomb", "{0}", "1", "2", "Vigilance, first strike\nSacrifice Bomb: It deals 2 damage to each creature."),
		spellCard("Wither", "{0}", "Instant", "Target creature gets -2/-2 until end of turn."),
		spellCard("Undo", "{0}", "Instant", "Return target creature to its owner's hand."),
		spellCard("Rise", "{0}", "Instant", "Return target creature card from your graveyard to the battlefield."),
		spellCard("Riddle", "{1}", "Enchantment", "Players answer in rhyme."),
	}
}

func richContent() *Content {
	content := &Content{Deck: AllCards}
	data, _ := yaml.YAMLToJSON(mechanics)
	_ = json.Unmarshal(data, &content.Cards) // TestEveryAbilityHasAnEffect fails if there are none
	return content
}

//go:embed testdata/mechanics.yaml
var mechanics []byte

func TestConformance(t *testing.T) {
	for name, suite := range map[string]gametest.Suite{
		"default": {},
		"every switch": {Options: game.Values{
			"players": "8", "rounds": "6", "level": "5", "map": "keep", "refill": "fast", "lands": "stay", "closing": "yes", "death": "stay_out",
			"bleeding_out": "yes", "cost_limit": "yes", "head_limit": "yes", "lifelink": "creature", "islandwalk": "attacker",
			"early": "owner", "base_ac": "10", "dice": "chain", "pause": "0",
		}, Games: 2},
		"own cards and decks": {Options: game.Values{"players": "3", "map": "ruins", "rounds": "7", "opening_hand": "3"}, Content: &Content{
			Cards: oddCards(), Deck: AllCards, Characters: []Entrant{{Deck: "4 Mourner\n2 Spark Lance\n20 Mountain"}},
		}, Games: 2},
		"every mechanic": {Options: game.Values{"players": "3", "rounds": "8", "gates": "open"}, Content: richContent(), Games: 3},
	} {
		suite.Game, suite.Samples = Game, 5
		suite.Personal = []string{"seat", "lands", "tapped", "pool", "risky", "chances", "shown", "next"}
		t.Run(name, suite.Run)
	}
}

func BenchmarkHeuristicMatch(b *testing.B) {
	rules := gametest.Start(b, Game, nil, nil).Rules
	s, env, player := rules.NewState(), &game.Env{}, new(gladiator)
	for seed := uint64(0); b.Loop(); seed++ {
		env.Reseed(seed)
		for s.Start(env); !game.Over(s); {
			seat := s.Owes().First()
			s.Apply(seat, player.Decide(s, seat), env)
		}
	}
}
