// Package dungeon is the DUNGEON! board game (2012 and 2014), with the Dungeon
// Master Pastor's house rules that give every class the same goal.
package dungeon

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/box"
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

// Game is the system's entry in the list of games.
var Game = &game.Game{
	ID:         "dungeon",
	Name:       "DUNGEON!",
	Tagline:    "Race through six levels for 30,000 gold, with a trick for every class.",
	Players:    "1-8 players",
	Credit:     "The Dungeon Master Pastor's house rules for Wizards of the Coast's DUNGEON!, on a board of our own.",
	Secrets:    true,
	Options:    options,
	Additions:  []game.Addition{classAddition},
	NewContent: func() any { return new(Content) },
	Example:    example,
	Prepare:    prepare,
	NewRules:   func() game.Rules { return new(Rules) },
}

// MaxHeroes is the most players.
const MaxHeroes = 8

// Content is the part of a setup that is not options.
type Content struct {
	Heroes []string        `json:"heroes,omitempty" jsonschema:"The class of each seat: rogue, cleric, fighter, wizard, or one of a house rule's. One of each if left out, or a fighter in a solo variant"`
	Box    box.Corrections `json:"box,omitempty" jsonschema:"Corrections and additions to the monsters, traps and treasures"`
}

// Party is the classes that play, given the value of the option "solo".
func (c *Content) Party(solo string, classes []Class) []string {
	switch {
	case len(c.Heroes) > 0:
		return c.Heroes
	case solo != "" && solo != "none":
		return []string{classes[Fighter].ID()}
	}
	return lists.Map(classes[:min(len(classes), MaxHeroes)], func(c Class) string { return c.ID() })
}

const example = `# The class of each seat, for one to eight players. A solo variant takes one.
# heroes: [rogue, cleric, fighter, wizard]

# Corrections from the real cards.
# box:
#   monsters:
#     ogre: {rogue: 9, lightning: none}
#   treasures:
#     huge_ruby_6: {gold: 8500}
`

// Rules are one table's options, cards and heroes.
type Rules struct {
	Options game.Values `json:"options"`
	Box     []box.Card  `json:"box"`
	Heroes  []string    `json:"heroes"`
	Classes []Class     `json:"classes,omitempty"` // of its house rules

	decks
	rulings
	board   *board.Board
	classes []Class
	party   []ClassNumber
	seats   []game.SeatInfo
	labels  [][]string // of each seat, by the class that it now plays
	lore    lore

	treasureField func() game.Field
}

func prepare(setup game.Setup) (game.Rules, error) {
	content := setup.Content.(*Content)
	cards, err := Box().Open(setup.Shelf, content.Box)
	heroes := lists.Map(content.Party(setup.Options.Text("solo"), Classes(setup.Homebrew)), box.ID)
	return &Rules{Options: setup.Options, Box: cards, Heroes: heroes, Classes: ownClasses(setup.Homebrew)}, err
}

func (r *Rules) Compile() error {
	o, err := game.Fill(options, r.Options)
	if err != nil {
		return err
	}
	if err := Box().Read(r.Box, r.read); err != nil {
		return err
	}
	r.rulings, r.board = rulingsOf(o), board.Get()
	if err := r.enrol(o); err != nil {
		return err
	}
	r.treasureField = sync.OnceValue(r.listTreasures)
	r.study()
	return r.gather()
}

// enrol lists the table's classes, each with its goal and its numbers.
func (r *Rules) enrol(o game.Values) error {
	if r.classes = withOwn(tune(authors(), o), r.Classes); len(r.classes) > mostClasses {
		return game.Refuse("A game has at most %d classes.", mostClasses)
	}
	printed := o.Ints("printed_goals")
	for i := range r.classes {
		c := &r.classes[i]
		c.Goal = cmp.Or(c.Goal, o.Int("goal"), printed[min(i, len(printed)-1)])
		if err := c.compile(r.monsters); err != nil {
			return fmt.Errorf("the class %s: %s", c.Name, err.Error())
		}
	}
	return nil
}

// gather seats the heroes. A second of one class is "rogue2".
func (r *Rules) gather() error {
	switch n := len(r.Heroes); {
	case n == 0 || n > MaxHeroes:
		return game.Faultf("heroes", "a game has from 1 to %d heroes, not %d", MaxHeroes, n)
	case n > 1 && r.variant != "":
		return game.Faultf("heroes", "a solo variant is for one hero, not %d", n)
	}
	r.party, r.seats, r.labels = nil, nil, nil
	var seated [mostClasses]int
	ids := lists.Map(r.classes, func(c Class) string { return c.id })
	for i, id := range r.Heroes {
		at := slices.Index(ids, id)
		if at < 0 {
			return game.Faultf(fmt.Sprintf("heroes[%d]", i), "there is no class %.40q: the classes are %s", id, words.List(ids, "and"))
		}
		class, number := ClassNumber(at), ""
		if seated[class]++; seated[class] > 1 {
			number = strconv.Itoa(seated[class])
		}
		r.party = append(r.party, class)
		r.seats = append(r.seats, game.SeatInfo{Name: id + number, Label: strings.TrimSpace(r.classes[at].Name + " " + number), Bot: i > 0})
		r.labels = append(r.labels, r.labelsOf(r.seats[i].Label, class))
	}
	return nil
}

func (r *Rules) labelsOf(seat string, first ClassNumber) []string {
	labels := lists.Map(r.classes, func(c Class) string { return seat + " (now a " + c.Name + ")" })
	labels[first] = seat
	return labels
}

func (r *Rules) NewState() game.State { return &State{rules: r} }

// Extras implements game.Extended.
func (r *Rules) Extras() (extras game.Extras) {
	if r.variant == Timed {
		extras.NotSimulated = []string{"The printed 30 minutes, for which a limit of turns stands in"}
	}
	return extras
}

func (r *Rules) Heuristic() game.Bot { return new(delver) }

func (r *Rules) level(space board.Space) int { return r.board.Areas[space].Level }
