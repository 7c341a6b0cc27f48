package initiative

import (
	"errors"
	"fmt"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/content/party"
	"houserules/internal/engine/game"
)

// GM is the game master's seat, which plays every monster.
const GM game.Seat = 0

// A Phase is a part of the round.
type Phase string

// The phases.
const (
	Declaring Phase = "declaring"
	Counting  Phase = "counting"
	Ended     Phase = "ended"
)

// A Combatant is a character, a group of monsters, or the lair.
type Combatant struct {
	Name string    `json:"name"`
	Seat game.Seat `json:"seat"`
	Profile
	More    []Act `json:"more,omitempty"`    // what else it can declare this round
	Members []int `json:"members,omitempty"` // its creatures, in order; never changed in place
	Lair    bool  `json:"lair,omitempty"`

	Surprised bool `json:"surprised,omitempty"`
	Down      bool `json:"down,omitempty"` // none of it can act
	Gone      bool `json:"gone,omitempty"`

	// These are what the table has said of its position, until the present turn ends.
	Edge     resolve.Edge `json:"edge,omitempty"`
	Charging bool         `json:"charging,omitempty"`

	Declared Declaration `json:"declared,omitzero"`
	Last     Declaration `json:"last,omitzero"`
	Turn     Turn        `json:"turn,omitzero"`
}

// A Turn is a combatant's place in this round.
type Turn struct {
	Rolled bool `json:"rolled,omitempty"` // one who arrives in mid-round has not
	Count  int  `json:"count,omitempty"`
	Place  int  `json:"place,omitempty"` // in the order of acting
	Taken  bool `json:"taken,omitempty"`
}

// declares reports whether the combatant is to choose an action this round.
func (c *Combatant) declares() bool { return !c.Gone && !c.Down && !c.Surprised && !c.Lair }

func (c *Combatant) undeclared() bool { return c.declares() && !c.Declared.Made() }

// State is a fight.
type State struct {
	rules *Rules
	book  *resolve.Book
	world world

	Party      hero.Party  `json:"party"`
	Combatants []Combatant `json:"combatants"`
	Effects    []Effect    `json:"effects,omitempty"`
	Timed      int         `json:"timed,omitempty"` // effects so far
	Round      int         `json:"round"`
	Phase      Phase       `json:"phase"`
	Acting     int         `json:"acting"` // while counting

	Blocks    []fifth.Creature `json:"blocks,omitempty"` // those after the rules'; never changed in place
	Creatures []Creature       `json:"creatures"`
	Begun     int              `json:"begun,omitempty"` // the creatures whose standing auras have started
	Fight     resolve.Fight    `json:"fight"`
	Progress  Progress         `json:"progress"`
	Asks      []Ask            `json:"asks,omitempty"`
	Aim       Aim              `json:"aim,omitzero"`
	Placed    []int            `json:"placed,omitempty"` // the zones of which someone has said who is inside

	Rolled     int `json:"rolled"` // rounds
	PartyFirst int `json:"party_first"`
	RollOffs   int `json:"roll_offs"`
}

// Start implements game.State.
func (s *State) Start(env *game.Env) {
	r := s.rules
	*s = State{rules: r, Fight: resolve.Fight{Turn: resolve.Turn{Over: true}}}
	s.open(r.book)
	// Preparing the rules has refused whatever these could.
	for i, sheet := range r.sheets() {
		_ = s.seat(r.Party[i], sheet)
	}
	for _, g := range r.Monsters {
		_ = s.addGroup(g, 0)
	}
	for i := range s.Combatants {
		c := &s.Combatants[i]
		c.Surprised = r.Surprised == "party" && c.Seat != GM || r.Surprised == "monsters" && c.Seat == GM
	}
	s.Combatants = append(s.Combatants, Combatant{Name: "The lair", Lair: true, Gone: !r.Lair})
	_ = s.during(env, func(w *world) error { w.beginRound(); return nil })
}

func (s *State) open(book *resolve.Book) {
	s.book, s.world.State = book, s
	s.Fight.Open(book, &s.world)
}

// CopyFrom implements game.State.
func (s *State) CopyFrom(other game.State) {
	from, fight := other.(*State), s.Fight
	*s = *from
	s.Party, s.Combatants, s.Effects = slices.Clone(s.Party), slices.Clone(s.Combatants), slices.Clone(s.Effects)
	s.Creatures, s.Asks, s.Placed = slices.Clone(s.Creatures), slices.Clone(s.Asks), slices.Clone(s.Placed)
	s.Fight, s.world = fight, world{}
	s.Fight.CopyFrom(&from.Fight)
	s.open(s.book)
}

// UnmarshalJSON also looks up the steps of the rules that the position names.
func (s *State) UnmarshalJSON(data []byte) error {
	type saved State
	if err := game.DecodeStrictly(data, (*saved)(s)); err != nil {
		return err
	}
	if len(s.Fight.Fighters) != len(s.Creatures) {
		return errors.New("its creatures and its fighters do not agree")
	}
	book, err := s.rules.book.With(s.Blocks)
	if err != nil {
		return err
	}
	s.open(book)
	refs := []*resolve.Ref{&s.Aim.Intent.Deed, &s.Aim.Intent.Via}
	for i := range s.Asks {
		refs = append(refs, &s.Asks[i].Intent.Deed, &s.Asks[i].Intent.Via)
	}
	if err := s.Fight.Link(refs...); err != nil {
		return fmt.Errorf("its position does not fit its rules: %w", err)
	}
	return nil
}

// Seats implements game.State.
func (s *State) Seats() []game.SeatInfo {
	seats := party.Seats(s.Party, false)
	for i := range s.rules.Party {
		seats[1+i].Bot = s.rules.Sample
	}
	return seats
}

func (s *State) acting() *Combatant { return &s.Combatants[s.Acting] }

// vigour is the share of their hit points that the monsters have, or else the party.
func (s *State) vigour(monsters bool) float64 {
	left, most := 0, 0
	for who, p := range s.Creatures {
		if monsters && s.hides(who) || !monsters && s.isCharacter(who) {
			left, most = left+p.HP, most+p.MaxHP
		}
	}
	return float64(left) / float64(max(1, most))
}

// Standing implements game.State. The game master's is the monsters'.
func (s *State) Standing(seat game.Seat) float64 {
	lead := s.vigour(false) - s.vigour(true)
	if seat == GM {
		lead = -lead
	}
	return 0.5 + lead/2
}

// Result implements game.State.
func (s *State) Result() game.Text {
	return game.T("The fight is over after %s.", game.Count(s.Rolled, "%d round", "%d rounds"))
}

// Measure implements game.State.
func (s *State) Measure(values []float64) {
	rounds := float64(max(1, s.Rolled))
	values[0], values[1], values[2] = float64(s.PartyFirst)/rounds, float64(s.RollOffs)/rounds, float64(s.Rolled)
	values[3], values[4], values[5] = float64(game.OneIf(s.beaten(true) && !s.beaten(false))), s.vigour(false), 0
	for who, p := range s.Creatures {
		values[5] += float64(game.OneIf(p.Fate == Dead && s.isCharacter(who)))
	}
}
