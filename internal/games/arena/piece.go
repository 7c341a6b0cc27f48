package arena

import (
	"encoding/json"
	"fmt"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A Fate says whether a piece is still in the fight.
type Fate string

// The fates.
const (
	Alive  Fate = ""
	Corpse Fate = "corpse"
	Gone   Fate = "gone"

	Carried  Fate = "carried" // in play, with its bearer or its owner's character
	Buried   Fate = "buried"  // in the graveyard, with no corpse
	Exiled   Fate = "exiled"
	Casting  Fate = "casting"
	Arriving Fate = "arriving"
)

// A Piece is a character, or a card that has been played.
type Piece struct {
	Seat   game.Seat `json:"seat"`
	Owner  game.Seat `json:"owner"`  // whose it is when no card says otherwise
	Card   int       `json:"card"`   // none for a character
	Serial int       `json:"serial"` // names it in moves and forms
	Fate   Fate      `json:"fate,omitempty"`
	At     grid.Cell `json:"at"`
	Side   int       `json:"side"`
	HP     int       `json:"hp"`
	MaxHP  int       `json:"max_hp"`
	Temp   int       `json:"temp,omitempty"`

	Printed magic.Body `json:"printed,omitzero"`
	Grown   magic.Body `json:"grown,omitzero"`   // for good
	Boosted magic.Body `json:"boosted,omitzero"` // for this round
	BoostHP int        `json:"boost_hp,omitempty"`
	Encore  magic.Body `json:"encore,omitzero"`   // the part of Boosted that lasts through the next
	Propped int        `json:"propped,omitempty"` // toughness from elsewhere, to which its hit points are scaled

	Counters int          `json:"counters,omitempty"` // +1/+1, or below 0 -1/-1
	Charges  int          `json:"charges,omitempty"`
	Tapped   int          `json:"tapped,omitempty"` // by a card, for so many ends of rounds
	Host     int          `json:"host,omitempty"`   // the serial of its bearer, or of what keeps it exiled
	Was      int          `json:"was,omitempty"`    // its own card plus one, if it is a copy
	Token    bool         `json:"token,omitempty"`  // though its card is not one
	X        int          `json:"x,omitempty"`
	Color    magic.Colors `json:"color,omitempty"` // which it named
	Marks    magic.States `json:"marks,omitempty"`

	Conditions Conditions `json:"conditions,omitzero"`
	Doom       Blame      `json:"doom,omitzero"` // for a death that a condition brings
	NextAttack int        `json:"next_attack,omitempty"`
	Guard      int        `json:"guard,omitempty"` // added to armour class until its next turn

	Gated   bool  `json:"gated,omitempty"` // it has yet to take a turn, and nothing can get at it
	Spent   Spent `json:"spent,omitzero"`
	Swung   int   `json:"swung,omitempty"`   // the turn of its last free attack
	Swiped  int   `json:"swiped,omitempty"`  // the serial of that attack's victim
	Unaware bool  `json:"unaware,omitempty"` // of the thief whose turn it is
	Marked  bool  `json:"marked,omitempty"`  // by the spell being aimed

	now     likeness
	place   int  // in State.Pieces
	leaving bool // play, since the last update
}

// Spent is what a piece has used of this round.
type Spent struct {
	Walked   int  `json:"walked,omitempty"`
	Forfeit  int  `json:"forfeit,omitempty"` // squares given up by acting or standing
	Dashes   int  `json:"dashes,omitempty"`
	Acted    int  `json:"acted,omitempty"`
	Second   bool `json:"second,omitempty"` // a double strike is half done
	Bashed   bool `json:"bashed,omitempty"`
	Fresh    bool `json:"fresh,omitempty"`    // summoned this round
	Directed bool `json:"directed,omitempty"` // counted against Personality
	Ordered  Step `json:"ordered,omitempty"`  // the last step in which it took an order or followed instinct
	Rested   Step `json:"rested,omitempty"`   // the last step that it finished

	Did     magic.States `json:"did,omitempty"`
	Used    uint32       `json:"used,omitempty"`    // a bit for each ability that works once a round
	Shields int          `json:"shields,omitempty"` // of regeneration
	Evaded  bool         `json:"evaded,omitempty"`  // it has drawn a free attack
	HurtBy  Crowd        `json:"hurt_by,omitzero"`
}

// A Blame is who, and which card of theirs, caused some harm.
type Blame struct {
	Seat game.Seat `json:"seat"`
	Card int       `json:"card"`
}

var nobody = Blame{game.Nobody, none}

func (p *Piece) blame() Blame                   { return Blame{p.Seat, p.Card} }
func (p *Piece) isPC() bool                     { return p.Card == none }
func (p *Piece) alive() bool                    { return p.Fate == Alive }
func (p *Piece) is(c Condition) bool            { return p.Conditions[c] > 0 }
func (p *Piece) footprint() grid.Footprint      { return grid.Footprint{At: p.At, Side: p.Side} }
func (p *Piece) on(at grid.Cell) grid.Footprint { return grid.Footprint{At: at, Side: p.Side} }
func (p *Piece) gap(to *Piece) int              { return p.gapTo(to.footprint()) }
func (p *Piece) life() int                      { return p.HP + p.Temp + p.BoostHP }
func (p *Piece) opposes(o *Piece) bool          { return o.alive() && !o.Gated && o.Seat != p.Seat }
func (p *Piece) serves(seat game.Seat) bool     { return p.alive() && p.Seat == seat && p.creature() }
func (p *Piece) creature() bool                 { return p.now.is.Has(magic.Creature) }
func (p *Piece) inPlay() bool                   { return p.alive() || p.Fate == Carried }
func (p *Piece) has(k magic.Keywords) bool      { return p.now.Keywords.Has(k) }

// gapTo is Board.Gap with no thought for hexes, so that it is inlined.
func (p *Piece) gapTo(f grid.Footprint) int {
	dx, dy := f.At.X-p.At.X, f.At.Y-p.At.Y
	return max(0, max(dx, dy)-p.Side>>1-(f.Side-1)>>1, -min(dx, dy)-(p.Side-1)>>1-f.Side>>1)
}

// able reports whether the piece can do anything at all.
func (p *Piece) able() bool { return p.alive() && !p.is(Stunned) && !p.is(Out) }

// armed reports whether the piece could make a free attack.
func (p *Piece) armed() bool {
	return p.able() && !p.is(Harmless) && !p.is(Fleeing) && p.Tapped == 0 && (p.isPC() || p.now.Power > 0 && p.creature())
}

// fights reports whether the piece may attack of its own accord.
func (p *Piece) fights() bool { return p.armed() && !p.has(magic.Defender|magic.Pacified) }

// shift is how far a score's modifier has moved from the sheet's, whose figures include it.
func shift(now, sheet int) int { return dcc.Modifier(now) - dcc.Modifier(sheet) }

func (s *State) agilityShift(seat game.Seat) int {
	return shift(s.Players[seat].Scores.Agility, s.sheet(seat).Scores.Agility)
}

func (s *State) shielded(p *Piece) bool {
	return p.isPC() && s.sheet(p.Seat).Shield && !s.Players[p.Seat].Gear.Shieldless && !p.is(OffArm)
}

func (s *State) ac(p *Piece) int {
	bonus := p.Guard + s.boons(p).AC - 4*game.OneIf(p.is(Exposed)) - game.OneIf(p.is(Dented))
	if p.loyalty() > 0 {
		return walkerAC + bonus
	} else if !p.isPC() {
		return min(s.rules.maxAC, s.rules.ac(p.now.Body, p.Side)+bonus)
	}
	sheet := s.sheet(p.Seat)
	return sheet.AC + s.agilityShift(p.Seat) + bonus - game.OneIf(sheet.Shield && !s.shielded(p))
}

// speed is in squares.
func (s *State) speed(p *Piece) int {
	squares := 6
	if p.isPC() {
		squares = s.sheet(p.Seat).Speed / 5
	}
	squares = max(squares-2*game.OneIf(p.is(Lamed)), 1) >> game.OneIf(p.is(Slowed))
	switch {
	case p.is(Pinned):
		return 0
	case p.is(Crawling):
		return min(squares, 1)
	}
	return squares
}

func (s *State) stepsLeft(p *Piece) int {
	return max(0, s.speed(p)*(1+p.Spent.Dashes)-p.Spent.Walked-p.Spent.Forfeit)
}

func (s *State) actionsLeft(p *Piece) int {
	actions := s.rules.actionsOf(p.now.Body)
	if p.isPC() {
		actions = len(s.sheet(p.Seat).ActionDice)
	}
	if p.is(Winded) {
		actions = 1
	}
	return max(0, actions-p.Spent.Acted)
}

// mayAct reports whether the next action can be something other than a spell.
func (s *State) mayAct(p *Piece) bool {
	onlySpells := p.isPC() && p.Spent.Acted > 0 && s.sheet(p.Seat).Class == dcc.Wizard
	return s.actionsLeft(p) > 0 && !onlySpells
}

// actionDie is the die of the piece's next action.
func (s *State) actionDie(p *Piece) int {
	if !p.isPC() {
		return 20
	}
	all := s.sheet(p.Seat).ActionDice
	return all[min(p.Spent.Acted, len(all)-1)]
}

// act spends an action, which ends a move that has begun.
func (s *State) act(p *Piece) {
	if p.Spent.Acted++; p.Spent.Walked > 0 {
		p.Spent.Forfeit += s.stepsLeft(p)
	}
}

func (s *State) hitDice(p *Piece) int {
	if p.isPC() {
		return max(1, s.sheet(p.Seat).Level)
	}
	return p.now.Toughness
}

func (s *State) luckModifier(p *Piece) int {
	if !p.isPC() {
		return 0
	}
	return dcc.Modifier(s.Players[p.Seat].Scores.Luck)
}

// sees reports whether a piece has a line of sight to some squares.
func (s *State) sees(p *Piece, f grid.Footprint) bool {
	if !p.alive() || p.is(Out) || p.is(Blind) && p.gapTo(f) > 1 {
		return false
	}
	return s.rules.board.sees(p.footprint(), f)
}

// A Condition is something that afflicts a piece for some turns, or until cured.
type Condition uint8

// The conditions.
const (
	Prone    Condition = iota
	Stunned            // no move, action or card
	Harmless           // no attacks
	Blind
	Mute
	Out // helpless
	Dying
	Pinned   // speed 0
	Crawling // speed 5 feet
	Lamed    // speed less 10 feet
	Slowed   // speed halved
	Winded   // one action
	Shaken   // -4 to attack
	OffArm
	MainArm
	Weakened // a smaller damage die, with no weapon
	Exposed  // armour class -4
	Dented   // armour class -1
	Open     // the next attack on it has +2
	Last     // in initiative
	Bleeding
	Burning
	Fleeing // no attacks, and a creature runs
	Floored // standing up takes an Agility check
	conditionCount
)

var conditionNames = [conditionCount]string{
	"prone", "stunned", "harmless", "blind", "mute", "out", "dying", "pinned", "crawling", "lamed", "slowed", "winded", "shaken",
	"off_arm", "main_arm", "weakened", "exposed", "dented", "open", "last", "bleeding", "burning", "fleeing", "floored",
}

func (c Condition) String() string { return conditionNames[c] }

func conditionNamed(name string) (Condition, bool) {
	at := slices.Index(conditionNames[:], name)
	return Condition(at), at >= 0
}

// UnmarshalText reads a condition's name.
func (c *Condition) UnmarshalText(text []byte) error {
	named, ok := conditionNamed(string(text))
	if !ok {
		return fmt.Errorf("there is no condition %.40q", text)
	}
	*c = named
	return nil
}

// lasting is the turns of a condition that stays until it is cured.
const lasting = 999

// Conditions are the turns that each has left.
type Conditions [conditionCount]int16

// MarshalJSON writes those that hold, by name.
func (c Conditions) MarshalJSON() ([]byte, error) {
	named := map[string]int16{}
	for i, turns := range c {
		if turns > 0 {
			named[conditionNames[i]] = turns
		}
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Conditions) UnmarshalJSON(data []byte) error {
	var named map[Condition]int16
	err := json.Unmarshal(data, &named)
	for condition, turns := range named {
		c[condition] = turns
	}
	return err
}
