package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// none stands where the number of a piece or a deed would.
const none = -1

// A Fate is what has become of a piece.
type Fate string

// The fates. The first three are on the field.
const (
	Fighting Fate = ""
	Dying    Fate = "dying"
	Stable   Fate = "stable"
	Dead     Fate = "dead"
	Fled     Fate = "fled"
	Merged   Fate = "merged"
)

// An Order is a commander's standing answer to a redirection.
type Order string

// The standing orders.
const (
	Ask    Order = "ask"
	Never  Order = "never"
	Always Order = "always"
)

// A Piece is a unit, or an individual: a commander or a lone champion. An
// individual's Ranks hold one creature, and its tally is the damage taken.
type Piece struct {
	Name  string    `json:"name"`
	Block int       `json:"block"`
	Side  int       `json:"side"`
	Seat  game.Seat `json:"seat"`
	Unit  bool      `json:"unit,omitempty"`
	Width int       `json:"width"`
	At    grid.Cell `json:"at"`
	// With is a unit's commander or a commander's unit, or none.
	With int `json:"with"`

	mob.Ranks
	Warded     int              `json:"warded,omitempty"` // creatures under a Death Ward
	Fate       Fate             `json:"fate,omitempty"`
	Initiative int              `json:"initiative,omitempty"`
	Conditions fifth.Conditions `json:"conditions,omitzero"` // the sum of its Afflictions
	Reacted    bool             `json:"reacted,omitempty"`
	Dodging    bool             `json:"dodging,omitempty"`
	Seared     bool             `json:"seared,omitempty"` // its regeneration is stopped for a turn

	Broken  bool `json:"broken,omitempty"`
	Halved  bool `json:"halved,omitempty"`  // it has checked for first falling below half
	Dismay  int  `json:"dismay,omitempty"`  // the last round in which it checked for friends' losses
	Running int  `json:"running,omitempty"` // turns spent in flight

	// A commander's bonus actions last until these moments.
	Incited  moment `json:"incited,omitempty"`
	Prepared moment `json:"prepared,omitempty"`
	Steeled  moment `json:"steeled,omitempty"`
	Called   moment `json:"called,omitempty"` // to rally

	Shelter   Order `json:"shelter,omitempty"` // whether attacks on a commander go to the unit
	Protect   Order `json:"protect,omitempty"` // whether the unit's attacks and damage go to the commander
	Successes int   `json:"successes,omitempty"`
	Failures  int   `json:"failures,omitempty"`

	Spent     [maxSpent]uint8 `json:"spent,omitzero"`
	Legendary int             `json:"legendary,omitempty"` // actions spent this round
	Resisted  int             `json:"resisted,omitempty"`  // legendary resistances spent
	Focus     Spellwork       `json:"focus,omitzero"`      // what it concentrates on
	Casting   Spellwork       `json:"casting,omitzero"`    // a spell that takes many rounds

	// Edge and Cover are granted by the players, for the next roll by the
	// piece and the next attack or Dexterity save against it.
	Edge  mob.Edge `json:"edge,omitempty"`
	Cover int      `json:"cover,omitempty"`

	Dealt int `json:"dealt,omitempty"`
	Slain int `json:"slain,omitempty"`
	Lost  int `json:"lost,omitempty"`
	// Stung is what the latest deed cost it: creatures, or an individual's hit points.
	Stung int `json:"stung,omitempty"`
}

// Spellwork is a spell in progress, if it has Rounds left.
type Spellwork struct {
	Deed   int `json:"deed"`
	Rounds int `json:"rounds"`
}

func (w Spellwork) is(deed int) bool { return w.Rounds > 0 && w.Deed == deed }

// The SRD's conditions, by what they do.
var (
	helpless     = fifth.SetOf(fifth.Paralyzed, fifth.Petrified, fifth.Stunned, fifth.Unconscious)
	unable       = helpless.With(fifth.Incapacitated)
	held         = fifth.SetOf(fifth.Grappled, fifth.Restrained)
	rooted       = helpless | held
	clumsy       = fifth.SetOf(fifth.Blinded, fifth.Frightened, fifth.Poisoned, fifth.Prone, fifth.Restrained)
	exposed      = helpless | fifth.SetOf(fifth.Blinded, fifth.Restrained)
	defenceless  = fifth.SetOf(fifth.Paralyzed, fifth.Unconscious)
	distracted   = fifth.SetOf(fifth.Exhaustion, fifth.Frightened, fifth.Poisoned)
	endedByWound = fifth.SetOf(fifth.Charmed, fifth.Unconscious)
)

// Footprint is the piece's place on the map.
func (p *Piece) Footprint() grid.Footprint { return grid.Footprint{At: p.At, Side: p.Width} }

// OnField reports whether the piece is in play, if only lying there.
func (p *Piece) OnField() bool { return p.fighting() || p.down() }

// Appointed reports whether the piece is a commander with a unit.
func (p *Piece) Appointed() bool { return !p.Unit && p.With != none }

func (p *Piece) fighting() bool { return p.Fate == Fighting }
func (p *Piece) down() bool     { return p.Fate == Dying || p.Fate == Stable }
func (p *Piece) able() bool     { return p.fighting() && p.Conditions&unable == 0 }
func (p *Piece) canReact() bool { return p.able() && !p.Reacted && !p.Broken }
