// Package diamonds is Diamonds & Dragons, a dungeon escape played with a pack
// of cards, and the two games that it came from, Scoundrel and Donsol.
//
// The author's rules were not to be found, so Diamonds & Dragons here is a
// reconstruction: docs/games/diamonds.md says which parts are his.
package diamonds

import (
	"fmt"
	"slices"

	"houserules/internal/content/party"
	"houserules/internal/engine/game"
)

// Game is the system's entry in the list of games.
var Game = &game.Game{
	ID:      "diamonds",
	Name:    "Diamonds & Dragons",
	Tagline: "Escape a dungeon made of one pack of cards. Plays Scoundrel and Donsol too.",
	Players: "1-2 players",
	Credit: "Our reconstruction of the Dungeon Master Pastor's game. Scoundrel is by Zach Gage and Kurt Bieg, " +
		"and Donsol by John Eternal and Hundred Rabbits.",
	Options:    options,
	NewContent: func() any { return new(Content) },
	Example:    example,
	Prepare:    prepare,
	NewRules:   func() game.Rules { return new(Rules) },
}

const largestRoom = 5

// A Role is what a card is in the dungeon.
type Role uint8

// The roles.
const (
	Monster Role = iota
	Weapon
	Potion
)

// A face is what a card means under some rules.
type face struct {
	role   Role
	value  int32
	threat int32 // the value of a monster, and 0 for the rest
	heals  int32 // in health as it is counted
	sates  bool
}

// Rules are one table's options and party.
type Rules struct {
	Options game.Values `json:"options"`
	Party   []Character `json:"party,omitempty"`
	// Campaign is the party's, if it is one's.
	Campaign string `json:"campaign,omitempty"`

	ruleset Ruleset
	mode    Mode
	potions Potions
	fleeing Fleeing
	fled    FledCards

	carry, breaks, bareHands, eachSuit bool
	dealer, escape, allocate, led      bool

	heroes, roomSize int
	points           int32 // full health in the cards' own points
	full             int32 // full health as it is counted: the same, or a party's hit points
	pack             Pile
	length           int // how many cards of the pack make the dungeon
	faces            byCard[face]
	after            byCard[cardSet] // what a weapon can fight after each monster, or after none
	wholeThreat      int32
	par              byCard[float64]
	meanPar          float64
	aPoint           float64 // of the cards, that one hit point stands for
	strongest        int32   // of the monsters
	seats            []game.SeatInfo
}

func prepare(setup game.Setup) (game.Rules, error) {
	r := &Rules{Options: setup.Options}
	content := setup.Content.(*Content)
	if Mode(setup.Options.Text("mode")) != Escape {
		_, _, err := content.party(nil) // unused, but a mistake in it is still one
		return r, err
	}
	var err error
	r.Party, r.Campaign, err = content.party(setup.Shelf)
	return r, err
}

func (r *Rules) Compile() error {
	o, err := game.Fill(options, r.Options)
	if err != nil {
		return err
	}
	place := func(name string, choices []game.Choice) int {
		return slices.IndexFunc(choices, func(c game.Choice) bool { return c.Value == o.Text(name) })
	}
	r.ruleset, r.mode = Ruleset(o.Text("ruleset")), Mode(o.Text("mode"))
	r.potions = Potions(place("potions", potionChoices))
	r.fleeing = Fleeing(place("fleeing", fleeingChoices))
	r.fled = FledCards(place("fled_cards", fledChoices))
	r.carry, r.breaks = o.Text("room") == "carry", o.Text("weapons") == "break"
	r.bareHands, r.eachSuit = o.Yes("bare_hands"), o.Text("first_room") == "each_suit"
	r.dealer, r.escape = r.mode == Dealer, r.mode == Escape
	r.allocate = r.escape && o.Text("allocation") == "players"
	if r.led = r.escape && o.Text("leader") == "in_turn"; r.led && len(r.Party) > party.Most {
		return game.Faultf("party", "at most %d characters can lead in turn", party.Most)
	}
	r.roomSize = o.Int("room_size")
	r.points, r.full = int32(o.Int("health")), int32(o.Int("health"))
	if r.escape {
		if r.full, err = fullStrength(r.Party); err != nil {
			return err
		}
	}
	r.aPoint = float64(r.points) / float64(r.full)
	r.buildPack(o)
	r.weighCards()
	r.buildSeats()
	return nil
}

func (r *Rules) buildPack(o game.Values) {
	firstDragonDepth, cardsALevel := o.Int("dragon_depth"), o.Int("cards_a_level")
	depth := o.Int("depth")
	for c := Card(1); c <= packSize; c++ {
		r.faces[c] = r.faceOf(c, o)
		joker, redFace := c.Suit() == Jokers, r.faces[c].role != Monster && c.Rank() >= Jack
		leftOut := r.ruleset == Scoundrel && (joker || redFace) || r.escape && joker && depth < firstDragonDepth
		if !leftOut {
			r.pack.add(c)
		}
	}
	r.length = r.pack.Len()
	if r.escape {
		r.length = min(r.length, cardsALevel*(1+depth))
	}
}

// weighCards fills the tables that play and the bot look cards up in.
func (r *Rules) weighCards() {
	for _, c := range r.pack.Cards() {
		f := r.faces[c]
		r.par[c] = r.weights().parOf(f)
		r.meanPar += r.par[c] / float64(r.pack.Len())
		if f.role != Monster {
			continue
		}
		r.strongest = max(r.strongest, f.value)
		r.wholeThreat += f.value
		for slain := range Card(packSize + 1) {
			if slain == 0 || f.value <= r.limit(Hero{Slain: slain}) {
				r.after[slain] |= 1 << c
			}
		}
	}
}

func (r *Rules) faceOf(c Card, o game.Values) face {
	f := face{role: [...]Role{Diamonds: Weapon, Hearts: Potion, Jokers: Monster}[c.Suit()], value: int32(c.Rank())}
	switch own := o.Ints(map[bool]string{true: "black_values", false: "red_values"}[f.role == Monster]); {
	case c.Suit() == Jokers:
		f.value = int32(o.Int("jokers"))
	case f.value < Jack:
	case !slices.Equal(own, []int{Jack, Queen, King, Ace}):
		f.value = int32(own[f.value-Jack])
	case f.role == Monster && o.Text("black_faces") == "steep":
		f.value += f.value - Jack
	case f.role != Monster && o.Text("red_faces") == "eleven":
		f.value = Jack
	}
	if f.role == Monster {
		f.threat = f.value
	}
	if f.role == Potion {
		f.heals, f.sates = r.healing(f.value), r.potions != Unlimited
	}
	return f
}

func (r *Rules) buildSeats() {
	r.heroes, r.seats = 1, []game.SeatInfo{{Name: "player", Label: "Player"}}
	switch r.mode {
	case Dealer:
		r.seats = append(r.seats, game.SeatInfo{Name: "dealer", Label: "Dealer", Bot: true})
	case Coop, Versus:
		r.heroes, r.seats = 2, []game.SeatInfo{{Name: "player1", Label: "Player 1"}, {Name: "player2", Label: "Player 2"}}
	case Escape:
		r.seats = []game.SeatInfo{{Name: "party", Label: "The party"}}
		for i := 0; r.led && i < len(r.Party); i++ {
			r.seats = append(r.seats, game.SeatInfo{Name: fmt.Sprint("character", i+1), Label: r.Party[i].Name})
		}
	case Solo:
	}
}

func (r *Rules) NewState() game.State { return &State{rules: r} }

func (r *Rules) Heuristic() game.Bot { return new(planner) }

// Extras implements game.Extended.
func (r *Rules) Extras() game.Extras {
	return game.Extras{Title: map[Ruleset]string{Scoundrel: "Scoundrel", Donsol: "Donsol"}[r.ruleset]}
}
