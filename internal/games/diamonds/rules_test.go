package diamonds

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/internal/base/dice"
	"houserules/internal/base/lists"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
)

// optionsOf reads options written as "ruleset=donsol health=5".
func optionsOf(text string) game.Values {
	values := game.Values{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return values
}

// A stacked game is dealt from a known deck.
type stacked struct {
	*gametest.Script
	s *State
}

func stack(t *testing.T, options, deck string, party ...Member) stacked {
	t.Helper()
	script := gametest.Start(t, Game, optionsOf(options), &Content{Party: party})
	s := script.State.(*State)
	s.Deck, s.Room, s.Rooms = Deck{}, 0, 0
	if err := s.Deck.Fled.UnmarshalText([]byte(deck)); err != nil {
		t.Fatal(err)
	}
	s.Rebuild()
	s.nextRoom(&script.Env)
	return stacked{script, s}
}

// play makes moves, where a bare card means taking it, and returns the first
// player's health after each.
func (g stacked) play(moves string) []int32 {
	g.T.Helper()
	var healths []int32
	for id := range strings.FieldsSeq(moves) {
		if len(id) == 2 {
			id = "take:" + id
		}
		g.Play(id)
		healths = append(healths, g.s.Heroes[0].Health)
	}
	return healths
}

func TestWorkedExamples(t *testing.T) {
	const (
		scoundrelDeck  = "5D QS 6C 7H KC AS 9S 3H 4H 6S 9D"
		scoundrelStart = "5D QS 6C flee 3H 4H 6S 9D 7H "
	)
	for _, c := range []struct {
		name, options, deck string
		moves               string // the deck from left to right if empty
		start               int32  // health, if not full
		healths             []int32
		result              string
	}{
		{name: "weapon 5 against a 3", options: "ruleset=scoundrel", deck: "5D 3S", healths: []int32{20, 20}},
		{name: "weapon 5 against a jack", options: "ruleset=scoundrel", deck: "5D JS", healths: []int32{20, 14}},
		{name: "a 6 after a queen", options: "ruleset=scoundrel", deck: "5D QS 6C", healths: []int32{20, 13, 12}},
		{name: "a queen after a 6 leaves the weapon", options: "ruleset=scoundrel", deck: "5D 6C QS 6S", healths: []int32{20, 19, 7, 6}},
		{name: "monsters left count against a loss", options: "ruleset=scoundrel", deck: "AS KC 5S", moves: "AS", start: 3, healths: []int32{-11}, result: "Score -29."},
		{name: "a last potion adds to full health", options: "ruleset=scoundrel", deck: "8H", healths: []int32{20}, result: "Score 28."},
		{name: "a potion at full health is the room's potion", options: "ruleset=scoundrel", deck: "2H 9S 5H", healths: []int32{20, 11, 11}, result: "Score 11."},
		{
			name: "a short Scoundrel", options: "ruleset=scoundrel", deck: scoundrelDeck, moves: scoundrelStart + "KC 9S AS",
			healths: []int32{20, 13, 12, 12, 15, 15, 14, 14, 20, 16, 16, 2}, result: "alive! Score 2.",
		},
		{
			name: "the same played better", options: "ruleset=scoundrel", deck: scoundrelDeck, moves: scoundrelStart + "AS KC 9S",
			healths: []int32{20, 13, 12, 12, 15, 15, 14, 14, 20, 15, 11, 11}, result: "alive! Score 11.",
		},
		{
			name: "a short Donsol", options: "ruleset=donsol", deck: "7D QS TC 6C 9H 5H 6S KD JK 2H AS KC",
			healths: []int32{21, 15, 12, 12, 21, 21, 15, 15, 5, 7, 1, -3}, result: "Slain",
		},
		{name: "hearts in a row", options: "ruleset=donsol", deck: "3H 4H 5H", start: 5, healths: []int32{8, 8, 8}},
		{name: "hearts apart", options: "ruleset=donsol", deck: "3H 2D 4H", start: 5, healths: []int32{8, 8, 12}},
		{name: "the author's example", deck: "7D QS TC 6C", healths: []int32{21, 16, 13, 13}},
		{name: "a stronger monster breaks", deck: "7D TC QS", healths: []int32{21, 18, 6}},
		{name: "an equal monster breaks", deck: "7D 6C 6S", healths: []int32{21, 21, 15}},
		{name: "two dragons", deck: "AD JK JR", healths: []int32{21, 14, -7}, result: "Slain with 0 cards to go. Score 0."},
		{
			name: "a short Diamonds & Dragons", deck: "7D QS TC 6C JK AS KC 2H 9H 5H 6S KD", moves: "7D QS TC 6C flee 9H 5H 6S KD JK 2H AS KC",
			healths: []int32{21, 16, 13, 13, 13, 21, 21, 15, 15, 7, 9, 8, 8}, result: "alive! Score 8.",
		},
		{name: "a run of hearts outlasts a flight", deck: "2H 2S 3S 4S 5H", moves: "2H flee 5H", start: 5, healths: []int32{7, 7, 7}},
		{name: "unlimited potions", options: "potions=unlimited", deck: "3H 4H", start: 5, healths: []int32{8, 12}},
		{name: "red faces of 11 and dragons of 15", options: "red_faces=eleven jokers=15", deck: "AD JK", healths: []int32{21, 17}},
		{name: "bare hands spare the weapon", options: "bare_hands=yes", deck: "7D 2C QS", moves: "7D bare:2C QS", healths: []int32{21, 19, 14}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := stack(t, c.options, c.deck)
			g.s.Heroes[0].Health = cmp.Or(c.start, g.s.Heroes[0].Health)
			if got := g.play(cmp.Or(c.moves, c.deck)); !slices.Equal(got, c.healths) {
				t.Errorf("healths are %v, want %v", got, c.healths)
			}
			if got := g.s.Result().English(); c.result != "" && (!g.s.Ended || !strings.Contains(got, c.result)) {
				t.Errorf("ended is %v with %q, want %q", g.s.Ended, got, c.result)
			}
		})
	}
}

func (g stacked) mayFlee() bool { return slices.Contains(g.Offered(g.s.Turn), "flee") }

func TestDonsolModes(t *testing.T) {
	const monster, safe = "2S 2D 3D 4D 5D", "6D 2D 3D 4D 5D"
	for mode, want := range map[string][4]bool{
		"easy": {true, true, false, true}, "normal": {true, true, false, false}, "hard": {false, true, false, true}, "expert": {},
	} {
		for i, deck := range []string{monster, safe, monster, safe} {
			g := stack(t, "ruleset=donsol difficulty="+mode, deck)
			if g.s.Fled = i >= 2; g.mayFlee() != want[i] {
				t.Errorf("%s, room %s, fled %v: may flee is %v", mode, deck, g.s.Fled, g.mayFlee())
			}
		}
	}
}

func TestBarsToFlight(t *testing.T) {
	const deck = "2D 3D 4D 5D 6D 7D 8D 9D"
	for _, c := range []struct {
		options, moves string
		want           bool
	}{
		{"", "2D", true},
		{"", "flee", false},
		{"", "2D 3D 4D 5D", false}, // the deck is empty
		{"ruleset=scoundrel", "2D", false},
		{"ruleset=scoundrel", "flee", false},
		{"ruleset=scoundrel", "flee 6D 7D 8D", true},
	} {
		g := stack(t, c.options, deck)
		if g.play(c.moves); g.mayFlee() != c.want {
			t.Errorf("%q after %s: may flee is %v", c.options, c.moves, g.mayFlee())
		}
	}
}

func TestFledCardsComeBack(t *testing.T) {
	for where, want := range map[string]struct{ earliest, orders int }{"under": {50, 1}, "shuffled_under": {50, 24}, "reshuffled": {0, 24}} {
		g, earliest, orders := gametest.Start(t, Game, game.Values{"fled_cards": where}, nil), packSize, map[string]bool{}
		s := g.State.(*State)
		fled := slices.Clone(s.Room.Cards())
		for range 400 {
			deck, order := s.Deck, ""
			deck.bury(roomOf(fled), s.rules.fled)
			for i := range packSize {
				if c := deck.draw(s.rules.fled, &g.Env); slices.Contains(fled, c) {
					earliest, order = min(earliest, i), order+c.Code()
				}
			}
			orders[order] = true
		}
		if earliest != want.earliest || len(orders) != want.orders {
			t.Errorf("%s: back from card %d in %d orders, want %+v", where, earliest, len(orders), want)
		}
	}
}

func TestFirstRoomOfEachSuit(t *testing.T) {
	g := gametest.Start(t, Game, optionsOf("ruleset=donsol first_room=each_suit"), nil)
	for range 50 {
		g.State.Start(&g.Env)
		for i, c := range g.State.(*State).Room.Cards() {
			if c.Suit() != Suit(i) || Jack <= c.Rank() && c.Rank() <= King {
				t.Fatalf("card %d is %s", i, c)
			}
		}
	}
}

func TestTwoPlayers(t *testing.T) {
	g := stack(t, "mode=coop", "7D QS TC 6C 2H 3H 4H 5H")
	g.PlayAs(0, "take:7D").PlayAs(1, "take:6C").PlayAs(0, "take:QS").PlayAs(1, "take:TC")
	if h := g.s.Heroes; h[0].Health != 16 || h[1].Health != 5 || g.s.Owes() != game.Only(1) {
		t.Errorf("heroes are %+v, with seat %d to lead", h, g.s.Turn)
	}
	for _, c := range []struct{ mode, deck, want string }{
		{"coop", "2S 3S", "Out of the dungeon alive! Score 37."},
		{"coop", "JK 2S 3S", "A partial win: only Player 2 gets out. Score 16."},
		{"coop", "JK JR 3S", "Slain with 1 card to go. Score -1."},
		{"versus", "2S 3S", "Player 1 wins, with 19 health."},
		{"versus", "2S 2C", "A draw: both get out with 19 health."},
		{"versus", "JK JR 3S", "Player 2 wins by falling last."},
	} {
		g := stack(t, "mode="+c.mode, c.deck)
		for !g.s.Ended {
			g.play(g.s.Room.Cards()[0].Code())
		}
		if got := g.s.Result().English(); got != c.want {
			t.Errorf("%s %s: %q, want %q", c.mode, c.deck, got, c.want)
		}
	}
}

func TestDealerChangesNothing(t *testing.T) {
	for seed := range uint64(20) {
		var ends []string
		for _, mode := range []string{"solo", "dealer"} {
			rules := gametest.Start(t, Game, game.Values{"mode": mode}, nil).Rules
			positions := slices.Collect(gametest.Positions(rules, seed, 100))
			ends = append(ends, positions[len(positions)-1].Result().English())
		}
		if ends[0] != ends[1] {
			t.Errorf("seed %d ends as %q", seed, ends)
		}
	}
}

func TestEscape(t *testing.T) {
	party := []Member{member("A", 30, 30), member("B", 12, 12)}
	g := stack(t, "mode=escape", "5S 3H", party...)
	if g.play("5S"); !slices.Equal(g.s.HP, []int32{23, 9}) {
		t.Errorf("after 5 points of damage: %v", g.s.HP)
	}
	if g.play("3H"); g.s.Result().English() != "The party escapes: A 27/30 hp, B 11/12 hp." {
		t.Error(g.s.Result().English())
	}
	if got := stack(t, "mode=escape", "5S 5H", member("A", 50, 50)).play("5S 5H"); !slices.Equal(got, []int32{38, 49}) {
		t.Errorf("with 50 hp, 5 points each way leave %v", got)
	}
	g = stack(t, "mode=escape", "2H JK 2D", member("A", 30, 30), member("B", 0, 12))
	if g.play("2H"); !slices.Equal(g.s.HP, []int32{30, 4}) {
		t.Errorf("healing someone carried: %v", g.s.HP)
	}
	if g.play("JK"); !slices.Equal(g.s.HP, []int32{0, 0}) || !strings.Contains(g.s.Result().English(), "overwhelmed with 1 card") {
		t.Errorf("%v: %s", g.s.HP, g.s.Result().English())
	}
	g = stack(t, "mode=escape allocation=players", "5S", party...)
	if g.play("5S assign:2:5 assign:2:1 assign:1:4"); !slices.Equal(g.s.HP, []int32{26, 6}) || !g.s.Ended {
		t.Errorf("allocated by the players: %v", g.s.HP)
	}
}

func TestEscapeDepth(t *testing.T) {
	for depth, want := range map[string][2]int{"1": {16, 52}, "2": {24, 52}, "3": {32, 54}, "5": {48, 54}, "6": {54, 54}} {
		v := gametest.Start(t, Game, optionsOf("mode=escape depth="+depth), nil).State.View(0).(*View)
		if got := [2]int{v.Deck + len(v.Room), len(v.Pack)}; got != want {
			t.Errorf("depth %s deals %d of %d cards, want %v", depth, got[0], got[1], want)
		}
	}
}

func TestBadParties(t *testing.T) {
	for want, party := range map[string][]Member{
		"needs a name":      {member(" ", 1, 1)},
		"two characters":    {member("A", 1, 1), member("A", 1, 1)},
		"needs a max_hp":    {{Character: hero.Character{Name: "A"}}},
		"A has 9":           {member("A", 9, 8)},
		"needs a hit point": {member("A", 0, 8)},
		"at most 24":        make([]Member, 25),
	} {
		if _, err := Game.Rules(optionsOf("mode=escape"), &Content{Party: party}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestContract(t *testing.T) {
	for _, options := range []string{
		"", "ruleset=scoundrel", "ruleset=scoundrel fled_cards=shuffled_under health=90",
		"ruleset=donsol difficulty=easy fled_cards=reshuffled first_room=each_suit", "ruleset=donsol difficulty=hard",
		"mode=dealer", "mode=coop room=carry", "mode=versus bare_hands=yes", "mode=escape", "mode=escape depth=4 allocation=players",
	} {
		t.Run(options, gametest.Suite{Game: Game, Options: optionsOf(options)}.Run)
	}
}

func TestARoomClosesUpAsCardsLeave(t *testing.T) {
	chance := dice.Stream(1)
	for range 2000 {
		cards := lists.Map(rand.New(&chance).Perm(packSize)[:largestRoom], func(i int) Card { return Card(i + 1) })
		for room := roomOf(cards); len(cards) > 0; {
			i := chance.Below(len(cards))
			if room, cards = room.without(cards[i]), slices.Delete(cards, i, i+1); !slices.Equal(room.Cards(), cards) {
				t.Fatalf("the room holds %v, not %v", room.Cards(), cards)
			}
		}
	}
}
