package arena

import (
	"reflect"
	"strings"
	"testing"

	"houserules/internal/base/lists"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/content/magic/oracle"
	"houserules/internal/engine/game"
)

var gorge = &oracle.Keyword{Name: "Gorge", Text: "Whenever this creature deals combat damage to a player, put N +1/+1 counters on it."}

func TestOwnThingsAreExplainedOrRefused(t *testing.T) {
	tick := func(kind, text string) *OwnCard {
		return &OwnCard{Face: magic.Face{Name: "Tick", Cost: "{B}", Type: kind, Power: "1", Toughness: "1", Text: text}}
	}
	for want, thing := range map[string]any{
		"Gorge 3":                           tick("Creature", "Flying, gorge 3"),
		"Gorge 1":                           tick("Creature", "Other creatures you control have gorge 1."),
		`did you mean Gorge`:                tick("Creature", "Gorje 3"),
		`did you mean Creature`:             tick("Creture", ""),
		"at most 100 copies":                &OwnCard{Copies: 1e9},
		"With Gorge 2":                      gorge,
		"part of the arena's rules":         &oracle.Keyword{Name: "Flying", Text: "Trample"},
		"not rules text that the arena und": &oracle.Keyword{Name: "Gorge", Text: "Gorge N"},
	} {
		_, keyword := thing.(*oracle.Keyword)
		lines, err := additions[game.OneIf(keyword)].Explain(thing, game.Homebrew{"keywords": {gorge}})
		got := strings.Join(lists.Map(lines, game.Text.English), "\n")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%+v gives %q, want %q", thing, got, want)
		}
	}
}

func TestOwnCardsJoinADeckOrTakeAPlace(t *testing.T) {
	lance := spellCard("spark lance", "{R}", "Instant", "Draw a card.")
	deck := withOwn(magic.Distinct(Starter()), []OwnCard{{Face: lance.Face}, {Face: magic.Face{Name: "Tick"}, Copies: 3}})
	replaced, _ := lists.Find(deck, func(c magic.Copies) bool { return c.Card.Name == lance.Name })
	if len(deck) != len(Starter())+1 || deck[len(deck)-1].Count != 3 || replaced.Count != 1 {
		t.Errorf("the deck is %+v", deck)
	}
}

func TestTheAuthorsNumbersAreOptions(t *testing.T) {
	g := newDuel(t, dcc.Warrior, game.Values{"point_die": "20", "kill_points": "5", "death_points": "3"}, spellCard("Bolt", "{0}", "Sorcery", "Bolt deals 3 damage to any target."))
	g.want("the card", g.rules.show(g.card(g.number("Bolt")).printed, g.card(g.number("Bolt")).Script).PlaysAs[0], "3d20 to anything in sight.")
	g.cast("", "Bolt").Throw(20, 20, 20).Play("cast:bolt:2")
	g.want("the scores", [2]int{g.score(0), g.score(1)}, [2]int{5, -3})

	g = newDuel(t, dcc.Warrior, game.Values{"opening_hand": "4", "draws": "2"})
	g.begin(0)
	g.want("the cards drawn", strings.Count(g.Told(0), "You draw"), 6)
}

func TestADecksAutomationCountsItsHouseRules(t *testing.T) {
	content := &Content{Cards: []magic.Card{creature("Leech", "{B}", "1", "1", "Gorge 1")}}
	riddle := &OwnCard{Face: spellCard("Riddle", "{1}", "Enchantment", "Players answer in rhyme.").Face, Copies: 2}
	got, err := content.Automation(AllCards, nil, game.Homebrew{"keywords": {gorge}, "cards": {riddle}})
	if want := (Automation{Cards: 3, Automated: 1, Manual: []string{"Riddle"}}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
