package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// A State is a battle in progress. Nothing in it is secret.
type State struct {
	Round       int          `json:"round"` // 0 until initiative is rolled
	Order       []int        `json:"order,omitempty"`
	Turn        Turn         `json:"turn"`
	Pieces      []Piece      `json:"pieces"`
	Afflictions []Affliction `json:"afflictions,omitempty"`

	Agenda []Task  `json:"agenda,omitempty"` // the last is done first
	Shaken []Scare `json:"shaken,omitempty"` // morale checks still to be made
	Ticked []int   `json:"ticked,omitempty"` // with no map, the answer so far to "who?"
	Trick  *Deed   `json:"trick,omitempty"`  // a player's own deed; never changed, so copies share it

	Bloodshed int     `json:"bloodshed,omitempty"` // the last round in which anyone fell
	Events    []Event `json:"events,omitempty"`
	Ending    Ending  `json:"ending,omitempty"`
	Winner    int     `json:"winner,omitempty"` // a side, or none, once there is an Ending

	rules   *Rules
	scratch scratch
}

// A Turn is what the acting piece has done so far.
type Turn struct {
	Index int   `json:"index"` // in State.Order
	Phase phase `json:"phase,omitempty"`
	Move  int   `json:"move,omitempty"` // spaces left
	Acted bool  `json:"acted,omitempty"`
	Bonus bool  `json:"bonus,omitempty"`
	Made  []int `json:"made,omitempty"` // the attacks of a multiattack

	Disengaged bool `json:"disengaged,omitempty"`
	Surged     bool `json:"surged,omitempty"`    // it may move only towards the enemy
	AllyBlow   bool `json:"ally_blow,omitempty"` // its once-a-turn extra damage is spent
	Sustained  bool `json:"sustained,omitempty"` // it has used or worked on its lasting spell
	Ran        bool `json:"ran,omitempty"`       // broken, it has made its run
	Quickened  bool `json:"quickened,omitempty"` // it has cast a spell as a bonus action
	Conjured   bool `json:"conjured,omitempty"`  // it has cast one above a cantrip as its action
	Manual     bool `json:"manual,omitempty"`    // it has cast one that the players must finish, so the turn waits for them
}

type phase string

const (
	opening phase = ""
	acting  phase = "acting"
	closed  phase = "closed"
)

// A moment numbers the turns of a battle in order.
type moment int

const aRound moment = plan.MaxPieces

func (s *State) now() moment { return moment(s.Round)*aRound + moment(s.Turn.Index) }

func (s *State) lasts(until moment) bool { return until > 0 && s.now() <= until }

// scratch is working space that is no part of the position.
type scratch struct {
	search   grid.Search
	searched bool // whether search and stops are those of the present mover
	stops    []grid.Cell
	marked   []bool // for each cell; left clear between uses
	cells    []grid.Cell
	pieces   []int
	rolls    []game.Roll
	owed     scares

	trip                     trip       // that search is of
	occupant, occupantBefore []occupant // for each cell
}

// A battle is a state being changed, with the dice and the log.
type battle struct {
	*State
	*game.Env
}

// Start implements game.State.
func (s *State) Start(env *game.Env) {
	s.CopyFrom(&State{Pieces: s.rules.Pieces})
	if env.Narrating() {
		battle{s, env}.introduce()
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
	var lines []game.Text
	for i := range r.kits {
		if k := &r.kits[i]; len(k.manual) > 0 {
			names := game.JoinEach(k.manual, func(f fifth.Feature) game.Text { return game.Name(f.Name) })
			lines = append(lines, game.T("%s: %s", game.Name(k.Name), names))
		}
	}
	if len(lines) > 0 {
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
	from, mine := other.(*State), *s
	*s = *from
	s.rules, s.scratch = mine.rules, mine.scratch
	s.scratch.searched = false
	s.Order = refill(mine.Order, from.Order)
	s.Turn.Made = refill(mine.Turn.Made, from.Turn.Made)
	s.Pieces = refill(mine.Pieces, from.Pieces)
	s.Afflictions = refill(mine.Afflictions, from.Afflictions)
	s.Agenda = refill(mine.Agenda, from.Agenda)
	s.Shaken = refill(mine.Shaken, from.Shaken)
	s.Ticked = refill(mine.Ticked, from.Ticked)
	s.Events = refill(mine.Events, from.Events)
}

func refill[T any](buffer, from []T) []T { return append(buffer[:0], from...) }

// Seats implements game.State.
func (s *State) Seats() []game.SeatInfo { return s.rules.seats }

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
	p := &s.Pieces[piece]
	if p.Unit && p.With != none {
		return s.Pieces[p.With].Seat
	}
	return p.Seat
}

func (s *State) kit(piece int) *kit { return &s.rules.kits[s.Pieces[piece].Block] }

// trickDeed is the number of the deed in State.Trick.
const trickDeed = -2

func (s *State) deed(piece, deed int) *Deed {
	if deed == trickDeed {
		return s.Trick
	}
	return &s.kit(piece).deeds[deed]
}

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
