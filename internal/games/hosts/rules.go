// Package hosts is the Lord of Hosts Battlesystem: fifth-edition combat between
// whole units, with commanders, morale and magic.
//
// Package resolve carries out the abilities, in the world that this one gives it:
// mob rolls, multipliers and the map. Both keep an agenda, and settle works
// through them until something needs a player's answer or the acting piece may move again.
package hosts

import (
	"errors"
	"fmt"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/brew"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/content/verse"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

// Game is Lord of Hosts.
var Game = &game.Game{
	ID:         "hosts",
	Name:       "Lord of Hosts",
	Tagline:    "Mass combat for fifth edition, from a village raid to 100,000 creatures.",
	Players:    "1-8 players",
	Credit:     "The Lord of Hosts Battlesystem is by the Dungeon Master Pastor.",
	Options:    options(),
	NewContent: func() any { return new(plan.Battle) },
	Example:    plan.Example,
	Additions:  append(brew.Additions(), brew.Orders()),
	Belongings: map[string]func() any{plan.ArmyKind: func() any { return new(plan.Army) }},
	Prepare:    prepare,
	NewRules:   func() game.Rules { return new(Rules) },
	Migrations: []game.Migration{{Rules: listDeeds}, {Rules: writeAbilities, State: gatherFight}},
}

// Rules are one battle's field, armies and rulings.
type Rules struct {
	Title      string     `json:"title"`
	Rulings    Rulings    `json:"rulings"`
	Scale      mob.Scale  `json:"scale"`
	Field      *Field     `json:"field,omitempty"` // nil if the battle is on a real table
	RoundLimit int        `json:"round_limit,omitempty"`
	Hold       *Objective `json:"hold,omitempty"`

	// Players are the two generals, and then commanders with seats of their own.
	Players []Player `json:"players"`
	// Pieces are the units and individuals as the battle opens.
	Pieces []Piece `json:"pieces"`
	// Blocks hold all of their spells, and are followed by what they can summon or become.
	Blocks []fifth.Creature `json:"blocks"`

	Heroes []Hero   `json:"heroes,omitempty"`
	Levied []Levied `json:"levied,omitempty"`

	// Unused is what house rules add that nobody here has.
	Unused []string `json:"unused,omitempty"`

	Verses    bool       `json:"verses,omitempty"`
	OwnVerses verse.Book `json:"own_verses,omitempty"`

	book     *resolve.Book
	bearings []bearing         // for each block
	manual   [][]fifth.Feature // for each block
	opening  float64           // the balance as the battle begins
	legends  bool              // some block has legendary actions
	ordered  bool              // some commander has an order from a house rule
	seats    []game.SeatInfo
}

// A bearing is what every turn asks of a stat block many times: its speed and reach in spaces, and its bonus to command.
type bearing struct{ pace, reach, command int }

func (r *Rules) bearingOf(k *resolve.Kit) bearing {
	b := bearing{r.pace(k.Speed), -1, max(k.Skill(fifth.Intimidation), k.Skill(fifth.Persuasion))}
	if k.Opportunity != nil {
		b.reach = r.spaces(k.Opportunity.Reach)
	}
	return b
}

// A Player is a seat and the side that it fights for.
type Player struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Side  int    `json:"side"`
	Bot   bool   `json:"bot,omitempty"`
}

// An Objective is a place that one side must hold until the round limit.
type Objective struct {
	Side int       `json:"side"`
	At   grid.Cell `json:"at"`
}

// A Field is the map.
type Field struct {
	grid.Grid
	// Terrain has one plan.Terrain for each cell, row by row.
	Terrain  string `json:"terrain"`
	Backdrop []byte `json:"backdrop,omitempty"`

	crags     []int32     // how many blocking cells lie above and to the left of each corner
	fortified bool        // whether it has walls or gates
	havens    []grid.Cell // those with cover or a wall
}

// Ground is the terrain of a cell.
func (f *Field) Ground(c grid.Cell) plan.Terrain { return plan.Terrain(f.Terrain[f.Index(c)]) }

// Compile implements game.Rules.
func (r *Rules) Compile() (err error) {
	if err := r.check(); err != nil {
		return err
	}
	if f := r.Field; f != nil {
		f.countCrags()
		f.findHavens()
		f.fortified = slices.ContainsFunc([]plan.Terrain(f.Terrain), plan.Terrain.Built)
	}
	if r.book, err = resolve.NewBook(r.Blocks); err != nil {
		return err
	}
	if r.book.Minute = r.table().Minute; !r.table().Sound() {
		return errors.New("its table of numbers has one that is not above zero")
	}
	for i, h := range r.Heroes {
		r.Heroes[i].wear = h.Character.Wear()
	}
	r.manual, r.bearings = nil, nil
	for i := range r.Blocks {
		r.bearings = append(r.bearings, r.bearingOf(&r.book.Kits[i]))
		r.manual = append(r.manual, r.Blocks[i].Manual())
		r.legends = r.legends || r.Blocks[i].LegendaryActions > 0
		r.ordered = r.ordered || slices.ContainsFunc(r.Blocks[i].Abilities, func(a fifth.Ability) bool { return a.Only.Ask(fifth.MyUnit) })
	}
	start := r.NewState().(*State)
	start.Start(new(game.Env))
	r.opening = start.balance()
	r.seats = nil
	for _, p := range r.Players {
		r.seats = append(r.seats, game.SeatInfo{Name: p.Name, Label: p.Label, Bot: p.Bot})
	}
	return nil
}

// check catches a damaged save before play can trip over it.
func (r *Rules) check() error {
	if len(r.Players) < 2 || len(r.Players) > game.MaxSeats || r.Scale.Feet < 1 || r.Scale.UnitSize < 1 {
		return errors.New("a battle needs a scale and two sides")
	}
	if f := r.Field; f != nil && (f.Width < 1 || f.Height < 1 || len(f.Terrain) != f.Len()) {
		return errors.New("the terrain does not fit the map")
	}
	within := func(i, n int) bool { return 0 <= i && i < n }
	for i := range r.Pieces {
		p := &r.Pieces[i]
		if !within(p.Block, len(r.Blocks)) || !within(p.Side, 2) || !within(int(p.Seat), len(r.Players)) ||
			!within(p.With+1, len(r.Pieces)+1) || p.HP < 1 || r.Field != nil && !r.Field.Fits(p.Footprint()) {
			return fmt.Errorf("the piece %q does not belong in this battle", p.Name)
		}
	}
	if slices.ContainsFunc(r.Heroes, func(h Hero) bool { return !within(h.Piece, len(r.Pieces)) }) ||
		slices.ContainsFunc(r.Levied, func(l Levied) bool { return !within(l.Piece, len(r.Pieces)) }) {
		return errors.New("one who is to go home is not in this battle")
	}
	return nil
}

// NewState implements game.Rules.
func (r *Rules) NewState() game.State {
	s := &State{rules: r}
	s.scratch.world.State, s.scratch.ways.bare = s, map[gait][]uint8{}
	s.Fight.Open(r.book, s.world())
	s.Fight.Dim = r.Rulings.DimLight
	return s
}

// Heuristic implements game.Rules.
func (r *Rules) Heuristic() game.Bot { return new(general) }

// Extras implements game.Extended.
func (r *Rules) Extras() game.Extras {
	extras := game.Extras{Title: r.Title, NotSimulated: slices.Concat(lists.Map(r.unautomated(), game.Text.English), r.Unused)}
	if r.Field != nil {
		extras.Pictures = map[string][]byte{"backdrop": r.Field.Backdrop}
	}
	return extras
}

// unautomated has a line for each stat block on the field that leaves something to the players.
func (r *Rules) unautomated() (lines []game.Text) {
	for i, manual := range r.manual {
		if len(manual) > 0 && slices.ContainsFunc(r.Pieces, func(p Piece) bool { return p.Block == i }) {
			names := game.JoinEach(manual, func(f fifth.Feature) game.Text { return game.Name(f.Name) })
			lines = append(lines, game.T("%s: %s", game.Name(r.Blocks[i].Name), names))
		}
	}
	return lines
}
