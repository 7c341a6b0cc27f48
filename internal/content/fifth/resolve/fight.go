package resolve

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// A Fight is all that the rules keep of one, beside what its World does.
type Fight struct {
	Round    int       `json:"round,omitempty"`
	Turn     Turn      `json:"turn"`
	Fighters []Fighter `json:"fighters"`
	Lasting  []Lasting `json:"lasting,omitempty"`
	Spent    []Spent   `json:"spent,omitempty"`
	Orders   []Order   `json:"orders,omitempty"`
	Tricks   []*Trick  `json:"tricks,omitempty"` // never changed, so copies share them
	Serial   int       `json:"serial,omitempty"` // the last number given to a casting or to what lasts

	Agenda []Task   `json:"agenda,omitempty"` // the last is done first
	Rolled []Rolled `json:"rolled,omitempty"`
	Aimed  []int    `json:"aimed,omitempty"` // those caught by the zone that is being made
	// Passed is how the last check of Attempt came out in the end.
	Passed bool `json:"passed,omitempty"`

	// Dim is whether the light is. The game sets it as it opens the fight.
	Dim bool `json:"-"`

	book  *Book
	world World
	env   *game.Env
	scratch
}

// scratch is working space that is no part of the position.
type scratch struct {
	sheets   []*sheet
	fresh    []*sheet // the same, or nil where one is out of date
	supposed Task
	frames   [maxFrames]Task // for forecasts, which would otherwise put them on the heap
	trial    Trial
	picks    []Pick
	caught   []int
	ended    []Lasting
	look     Lasting // a copy that the world can be shown
	line     int     // the log's entry for the step in progress, counting from 1
	depth    int     // of tests within tests
	chain    int     // that of the task in progress
}

// A Fighter is what the rules keep of one creature or crowd.
type Fighter struct {
	Kit        int      `json:"kit"`
	Slots      [10]int8 `json:"slots,omitzero"` // spent, or below 0 made
	Reacted    bool     `json:"reacted,omitempty"`
	Seized     int      `json:"seized,omitempty"`    // extra reactions spent this round
	Legendary  int      `json:"legendary,omitempty"` // actions spent this round
	Exhaustion int      `json:"exhaustion,omitempty"`
	Weakened   [6]int8  `json:"weakened,omitzero"`  // what is lost of each score
	Endured    int      `json:"endured,omitempty"`  // how often it has saved at a DC that rises
	Withered   int      `json:"withered,omitempty"` // hit points that cannot be healed
	Acted      bool     `json:"acted,omitempty"`    // it has had a turn
	Armour     int      `json:"armour,omitempty"`   // the referee's correction to its AC
	Fell       int      `json:"fell,omitempty"`     // the round in which it last dropped or died

	// Took is the types of damage since its turn began, and Stung the amount in this turn, whoever's it is.
	Took  fifth.DamageTypes `json:"took,omitzero"`
	Stung int               `json:"stung,omitempty"`

	// Casting is a spell that takes many rounds, and CastingLeft how many are to go.
	Casting     Ref `json:"casting,omitzero"`
	CastingLeft int `json:"casting_left,omitempty"`
	Lair        Ref `json:"lair,omitzero"` // its last lair action, which cannot be repeated at once
}

// A Turn is what the acting fighter has done so far.
type Turn struct {
	Who       int   `json:"who"`
	Over      bool  `json:"over,omitempty"`
	Acted     bool  `json:"acted,omitempty"`
	Bonus     bool  `json:"bonus,omitempty"`
	Made      []Ref `json:"made,omitempty"`      // the parts of its action
	Moved     int   `json:"moved,omitempty"`     // in feet
	Last      int   `json:"last,omitempty"`      // whom it last attacked, counting from 1
	Attacked  bool  `json:"attacked,omitempty"`  // with an action before this one
	Worked    bool  `json:"worked,omitempty"`    // on a long casting
	Quickened bool  `json:"quickened,omitempty"` // it has cast a spell as a bonus action
	Conjured  bool  `json:"conjured,omitempty"`  // it has cast one above a cantrip as its action
	Manual    bool  `json:"manual,omitempty"`    // it has done something that the players must finish
}

func (t *Turn) hasAttacked() bool { return t.Attacked || len(t.Made) > 0 && t.Made[0].n.deed.Weapon }

// Spent is the uses gone from one of a fighter's limits.
type Spent struct {
	Who     int    `json:"who"`
	Pool    string `json:"pool"`
	Source  int    `json:"source,omitempty"` // the casting that granted it
	Count   int    `json:"count"`
	PerTurn bool   `json:"per_turn,omitempty"`
}

// A Ref names a step of the saved rules by its path, which no change to the code can shift.
type Ref struct{ n *node }

// MarshalText writes the path.
func (r Ref) MarshalText() ([]byte, error) { return []byte(r.n.id), nil }

// UnmarshalText keeps a path for Fight.Link to look up.
func (r *Ref) UnmarshalText(path []byte) error {
	r.n = &node{id: string(path)}
	return nil
}

// Deed is the one that the step belongs to, if there is a step.
func (r Ref) Deed() *Deed {
	if r.n == nil {
		return nil
	}
	return r.n.deed
}

// Open gives a fight its stat blocks and its world.
func (f *Fight) Open(book *Book, world World) { f.book, f.world = book, world }

// Bind gives the fight the dice and the log, for one move.
func (f *Fight) Bind(env *game.Env) { f.env, f.line = env, 0 }

// Join adds a fighter with one of the book's kits.
func (f *Fight) Join(kit int) {
	f.Fighters = append(f.Fighters, Fighter{Kit: kit})
	f.ruled()
}

// CopyFrom makes this an independent copy of another fight, in its own world.
func (f *Fight) CopyFrom(from *Fight) {
	f.Round, f.Serial, f.Passed = from.Round, from.Serial, from.Passed
	made := refill(f.Turn.Made, from.Turn.Made)
	f.Turn = from.Turn
	f.Turn.Made = made
	f.Fighters, f.Lasting = refill(f.Fighters, from.Fighters), refill(f.Lasting, from.Lasting)
	f.Spent, f.Orders, f.Tricks = refill(f.Spent, from.Spent), refill(f.Orders, from.Orders), refill(f.Tricks, from.Tricks)
	f.Agenda, f.Rolled, f.Aimed = refill(f.Agenda, from.Agenda), refill(f.Rolled, from.Rolled), refill(f.Aimed, from.Aimed)
	f.ruled()
	clear(f.fresh)
}

func refill[T any](buffer, from []T) []T { return append(buffer[:0], from...) }

// Link looks up all that a decoded fight refers to, with the world's own references.
func (f *Fight) Link(refs ...*Ref) (err error) {
	f.ruled()
	for i, trick := range f.Tricks {
		err = cmp.Or(err, f.compileTrick(trick, i))
	}
	within := func(fighters ...int) {
		for _, who := range fighters {
			if who < Nobody || who >= len(f.Fighters) {
				err = cmp.Or(err, fmt.Errorf("there is no fighter number %d", who))
			}
		}
	}
	for i := range f.Fighters {
		if refs = append(refs, &f.Fighters[i].Casting, &f.Fighters[i].Lair); uint(f.Fighters[i].Kit) >= uint(len(f.book.Kits)) {
			err = cmp.Or(err, fmt.Errorf("there is no stat block number %d", f.Fighters[i].Kit))
		}
	}
	for i := range f.Turn.Made {
		refs = append(refs, &f.Turn.Made[i])
	}
	for i := range f.Lasting {
		refs = append(refs, &f.Lasting[i].Of)
		within(f.Lasting[i].On, f.Lasting[i].Maker)
	}
	for i := range f.Agenda {
		refs = append(refs, &f.Agenda[i].Step, &f.Agenda[i].Seen.Of)
		within(f.Agenda[i].By, f.Agenda[i].On, f.Agenda[i].Maker)
	}
	for i := range f.Rolled {
		refs = append(refs, &f.Rolled[i].Step)
	}
	for _, ref := range refs {
		if ref.n == nil {
			continue
		}
		id := ref.n.id
		ref.n = cmp.Or(f.book.nodes[id], builtIn.nodes[id])
		for _, trick := range f.Tricks {
			ref.n = cmp.Or(ref.n, trick.nodes[id])
		}
		if ref.n == nil {
			err = cmp.Or(err, fmt.Errorf("the rules have no step %.80q", id))
		}
	}
	return err
}

func (f *Fight) number() int {
	f.Serial++
	return f.Serial
}

func (f *Fight) name(who int) game.Text { return game.Name(f.world.Body(who).Name) }

func (f *Fight) narrating() bool { return f.env.Narrating() }

// Start lets standing auras and the like begin.
func (f *Fight) Start() {
	for who := range slices.Backward(f.Fighters) {
		f.Begin(who)
	}
}

// Begin is Start for one fighter.
func (f *Fight) Begin(who int) { f.fire(fifth.FightStarts, who, Nobody, &Happening{}) }
