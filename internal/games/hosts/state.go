package hosts

import (
	"errors"
	"fmt"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// A State is a battle in progress. Nothing in it is secret.
type State struct {
	Round  int           `json:"round"` // 0 until initiative is rolled
	Order  []int         `json:"order,omitempty"`
	Turn   Turn          `json:"turn"`
	Pieces []Piece       `json:"pieces"`
	Fight  resolve.Fight `json:"fight"` // all that abilities keep, with a fighter for each piece

	Agenda []Task  `json:"agenda,omitempty"` // the last is done first
	Shaken []Scare `json:"shaken,omitempty"` // morale checks still to be made
	Ticked []int   `json:"ticked,omitempty"` // the answer so far to "who?"

	// Joined is the commanders whom newcomers have taken. Their seats follow those of the rules.
	Joined []int `json:"joined,omitempty"`

	Bloodshed int     `json:"bloodshed,omitempty"` // the last round in which anyone fell
	Events    []Event `json:"events,omitempty"`
	Ending    Ending  `json:"ending,omitempty"`
	Winner    int     `json:"winner,omitempty"` // a side, or none, once there is an Ending

	rules   *Rules
	scratch scratch
}

// A Turn is how far the acting piece has got. What it has spent is in the Fight.
type Turn struct {
	Index int   `json:"index"` // in State.Order
	Phase phase `json:"phase,omitempty"`
	Move  int   `json:"move,omitempty"` // spaces left
	Pace  int   `json:"pace,omitempty"` // 1 more than the speed that Move is reckoned from
	From  int   `json:"from,omitempty"` // 1 more than the index of the cell from which it first moved

	Disengaged bool `json:"disengaged,omitempty"`
	Surged     bool `json:"surged,omitempty"` // it may move only towards the enemy
	Ran        bool `json:"ran,omitempty"`    // broken, it has made its run
}

type phase string

const (
	opening  phase = ""
	stirring phase = "stirring"
	acting   phase = "acting"
	ending   phase = "ending"
	closed   phase = "closed"
)

// A moment numbers the turns of a battle in order.
type moment int

const aRound moment = plan.MaxPieces

func (s *State) now() moment { return moment(s.Round)*aRound + moment(s.Turn.Index) }

func (s *State) lasts(until moment) bool { return until > 0 && s.now() <= until }

// scratch is working space that is no part of the position.
type scratch struct {
	ways     ways
	searched bool // whether ways and stops are those of the present mover
	stops    []grid.Cell
	marked   []bool // for each cell; left clear between uses
	cells    []grid.Cell
	pieces   []int
	foes     []grid.Footprint
	picks    []resolve.Pick
	rolls    []game.Roll
	owed     scares
	standing [2]int

	surveyed  bool // whether screens are those of the present position
	screens   []screen
	anyScreen screen
	world     world
}

// forget drops what was worked out for a position that has changed.
func (s *State) forget() { s.scratch.searched, s.scratch.surveyed = false, false }

// A battle is a state being changed, with the dice and the log.
type battle struct {
	*State
	*game.Env
}

func (s *State) play(env *game.Env) battle {
	s.scratch.world.Env = env
	s.Fight.Bind(env)
	return battle{s, env}
}

// world is the battle as abilities see it.
func (s *State) world() *world { return &s.scratch.world }

func (s *State) Start(env *game.Env) {
	s.CopyFrom(&State{Pieces: s.rules.Pieces})
	for i := range s.Pieces {
		s.Fight.Join(s.Pieces[i].Block)
	}
	for i := range s.rules.Heroes {
		s.Fight.Arrive(s.rules.Heroes[i].Piece, s.rules.Heroes[i].wear)
	}
	if env.Narrating() {
		s.play(env).introduce()
	}
}

// UnmarshalJSON also looks up the steps of the rules that the position names.
func (s *State) UnmarshalJSON(data []byte) error {
	type saved State
	if err := game.DecodeStrictly(data, (*saved)(s)); err != nil {
		return err
	}
	if len(s.Fight.Fighters) != len(s.Pieces) {
		return errors.New("its pieces and its fighters do not agree")
	}
	var refs []*resolve.Ref
	for i := range s.Agenda {
		t := &s.Agenda[i]
		refs = append(refs, &t.Intent.Deed, &t.Intent.Via, &t.Wound.Seen.Of)
	}
	if err := s.Fight.Link(refs...); err != nil {
		return fmt.Errorf("its position does not fit its rules: %w", err)
	}
	return nil
}

// Rebuild implements game.Rebuilder. A migrated turn does not know its Pace.
func (s *State) Rebuild() {
	if s.Turn.Phase == acting && s.Turn.Pace == 0 {
		s.keepPace()
	}
}

func (b battle) introduce() {
	r := b.rules
	b.Say("%s", game.Name(r.Title)).In(game.Heading)
	rulings := game.T("Rules as written")
	if r.Rulings.Preset == heroic {
		rulings = game.T("Heroic rulings")
	}
	b.Say("%s. A space is %d ft, and a round is %s.", rulings, r.Scale.Feet, roundLength(r.Scale.Seconds))
	if lines := r.unautomated(); lines != nil {
		b.Say("Some abilities are yours to apply, with “I did this” or the referee's edits.").In(game.Manual).Details = lines
	}
}

func roundLength(seconds int) game.Text {
	if seconds < 60 {
		return game.T("%d seconds", seconds)
	}
	return game.Count(seconds/60, "%d minute", "%d minutes")
}

// CopyFrom implements game.State.
func (s *State) CopyFrom(other game.State) {
	from := other.(*State)
	s.Round, s.Turn, s.Bloodshed, s.Ending, s.Winner = from.Round, from.Turn, from.Bloodshed, from.Ending, from.Winner
	s.Order, s.Pieces, s.Events = refill(s.Order, from.Order), refill(s.Pieces, from.Pieces), refill(s.Events, from.Events)
	s.Agenda, s.Shaken, s.Ticked = refill(s.Agenda, from.Agenda), refill(s.Shaken, from.Shaken), refill(s.Ticked, from.Ticked)
	s.Joined = refill(s.Joined, from.Joined)
	s.Fight.CopyFrom(&from.Fight)
	s.forget()
}

func refill[T any](buffer, from []T) []T { return append(buffer[:0], from...) }

// Owes implements game.State.
func (s *State) Owes() game.Seats {
	switch task := s.question(); {
	case s.Ending != "":
		return 0
	case s.Round == 0, task != nil && task.Kind == witnessing:
		return game.Only(s.rules.opener())
	}
	return game.Only(s.owner(s.actor()))
}

// opener is the seat that starts the battle and answers for the real table.
func (r *Rules) opener() game.Seat {
	return game.Seat(max(0, slices.IndexFunc(r.Players, func(p Player) bool { return !p.Bot })))
}

// active is the piece whose turn it is.
func (s *State) active() int { return s.Order[s.Turn.Index] }

// actor is the piece that must decide: the active one, unless it is interrupted.
func (s *State) actor() int {
	if task := s.question(); task != nil {
		return task.Asks
	}
	return s.active()
}

// owner is the seat that plays a piece. A unit goes with its commander.
func (s *State) owner(piece int) game.Seat {
	switch p := &s.Pieces[piece]; {
	case p.Master > 0:
		return s.Pieces[p.Master-1].Seat
	case p.Unit && p.With != none:
		return s.Pieces[p.With].Seat
	default:
		return p.Seat
	}
}

func (s *State) kit(piece int) *resolve.Kit { return s.Fight.Kit(piece) }

func (s *State) able(piece int) bool {
	p := &s.Pieces[piece]
	return p.fighting() && !p.Work && !s.Fight.Incapacitated(piece)
}

func (s *State) steady(piece int) bool { return s.Pieces[piece].fighting() && !s.Pieces[piece].Broken }

func (s *State) canReact(piece int) bool { return s.steady(piece) && s.Fight.CanReact(piece) }

func (s *State) name(piece int) game.Text { return game.Name(s.Pieces[piece].Name) }

func (s *State) foes(a, b int) bool { return s.Pieces[a].Side != s.Pieces[b].Side }

func (s *State) anyPiece(is func(piece int) bool) bool {
	for piece := range s.Pieces {
		if is(piece) {
			return true
		}
	}
	return false
}

const plain game.Tone = ""

// report says what has happened to some pieces, with a %s for the name of each.
func (b battle) report(tone game.Tone, format string, pieces ...int) {
	if b.Narrating() {
		names := make([]any, len(pieces))
		for i, piece := range pieces {
			names[i] = b.name(piece)
		}
		b.Say(format, names...).In(tone)
	}
}
