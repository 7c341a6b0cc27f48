package magic

// MaxTargets is how many kinds of target one ability may have.
const MaxTargets = 3

// An Ability is a spell's text, or one paragraph of a permanent's.
type Ability struct {
	Text    string `json:"text,omitempty"`    // as printed
	Keyword string `json:"keyword,omitempty"` // which it is the meaning of

	When Events  `json:"when,omitempty"`
	Who  Aim     `json:"who,omitzero"`   // to whom the event must happen: the Subject
	Whom *Filter `json:"whom,omitempty"` // the Other in it
	From Zone    `json:"from,omitempty"` // where the card must be
	If   *Test   `json:"if,omitempty"`

	Optional bool `json:"optional,omitempty"`
	Once     bool `json:"once,omitempty"` // in a round
	Slow     bool `json:"slow,omitempty"` // only on its owner's turn

	Pay     []Step   `json:"pay,omitempty"`
	Targets []Target `json:"targets,omitempty"`
	Do      []Step   `json:"do,omitempty"`

	Number int `json:"-"` // in the Outline
}

// A Target is what an ability is aimed at. It must be in sight.
type Target struct {
	Filter
	Count *Amount `json:"count,omitempty"` // 1 if absent
	UpTo  bool    `json:"up_to,omitempty"`
	If    *Test   `json:"if,omitempty"` // of how the card was paid for; if that fails, there is no such target
}

// Events is a set of the times at which an ability works.
type Events uint32

// The events. From Enters on they are triggers, which happen to a Subject and may have an Other.
const (
	Cast     Events = 1 << iota // the card itself
	Used                        // by choice, for its price
	Always                      // its steps are changes, which hold while it is in play
	Entering                    // just before it arrives

	Enters
	Dies
	Leaves
	Sacrificed
	Attacks    // the Other is attacked
	Blocks     // the Other is blocked
	IsBlocked  // by the Other
	Hits       // the Other, with an attack
	Harms      // the Other, in any way
	IsHarmed   // by the Other
	IsTargeted // by the Other
	IsTapped
	IsUntapped
	IsMarked // becomes renowned or monstrous
	IsUnmasked
	IsCast
	GainsLife
	LosesLife
	GainsLand
	Draws
	Discards
	Scries
	TurnBegins
	Upkeep
	TurnEnds
)

var eventNames = []string{
	"cast", "used", "always", "entering", "enters", "dies", "leaves", "sacrificed", "attacks", "blocks", "is_blocked", "hits", "harms",
	"is_harmed", "is_targeted", "is_tapped", "is_untapped", "is_marked", "is_unmasked", "is_cast", "gains_life", "loses_life", "gains_land",
	"draws", "discards", "scries", "turn_begins", "upkeep", "turn_ends",
}

// Has reports whether any of the events is in the set.
func (e Events) Has(some Events) bool { return e&some != 0 }

// MarshalJSON writes their names.
func (e Events) MarshalJSON() ([]byte, error) { return writeSet(e, eventNames) }

// UnmarshalJSON reads a name or a list of them.
func (e *Events) UnmarshalJSON(data []byte) error { return readSet(data, e, eventNames) }

// A Zone is where a card is.
type Zone string

// The zones.
const (
	InPlay    Zone = ""
	Graveyard Zone = "graveyard" // corpses, and the other cards that this round has used up
	Stack     Zone = "stack"     // being cast
	Hand      Zone = "hand"
	Anywhere  Zone = "anywhere"
)

// UnmarshalText reads a zone's name.
func (z *Zone) UnmarshalText(text []byte) error {
	return readWord(text, z, InPlay, Graveyard, Stack, Hand, Anywhere)
}
