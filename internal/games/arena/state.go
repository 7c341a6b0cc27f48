package arena

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// none stands for no piece, card or weapon.
const none = -1

// lots is the stream for chance that is neither a die nor a card. Each seat
// draws its cards from the stream of its own number.
const lots = MaxPlayers

const fontsPerColor = 3

// A State is a match.
type State struct {
	Round   int         `json:"round"`
	Order   []game.Seat `json:"order"`
	Turn    game.Seat   `json:"turn"`   // Nobody between turns
	Turns   int         `json:"turns"`  // counts them, for what happens once in each
	Active  int         `json:"active"` // the piece that is taking orders
	Changes int         `json:"changes,omitempty"`
	Closed  int         `json:"closed,omitempty"` // rings of the board
	Agenda  []Task      `json:"agenda"`           // the last is next

	Players []Player `json:"players"`
	Hands   [][]int  `json:"hands"`  // each seat's spell cards, sorted; secret
	Pieces  []Piece  `json:"pieces"` // each seat's character, then the creatures
	Serials int      `json:"serials"`
	Fonts   []Font   `json:"fonts"`
	Tally   Tally    `json:"tally"`
	Credits []Credit `json:"credits"`

	Runs    []Run     `json:"runs,omitempty"`
	Lasting []Lasting `json:"lasting,omitempty"`
	Charms  []Charm   `json:"charms,omitempty"`
	Tops    []Top     `json:"tops,omitempty"`  // secret, as hands are
	Seen    []int     `json:"seen,omitempty"`  // the cards that one seat is looking through
	Fired   int       `json:"fired,omitempty"` // triggers, this round

	gifts  []influence // of kinds and abilities
	guards []influence // and costs
	stale  bool        // a piece has left or been attached since the last update
	ghost  Piece

	rules *Rules
	ways  ways
	path  []grid.Cell
	rolls []game.Roll
}

// A Font is a place where mana of one colour wells up.
type Font struct {
	At    grid.Cell   `json:"at"`
	Color magic.Color `json:"color"`
	Full  bool        `json:"full"`
}

// A Player is what a seat has besides its pieces and spell cards. Lands are
// picked up and spent in full view, so a bot may count them.
type Player struct {
	Sheet      int        `json:"sheet"`
	Scores     dcc.Scores `json:"scores"`
	Initiative int        `json:"initiative"`
	Kills      int        `json:"kills"`
	Deaths     int        `json:"deaths"`

	Lands  magic.Mana `json:"lands"`
	Tapped magic.Mana `json:"tapped,omitzero"`
	Pool   magic.Mana `json:"pool,omitzero"` // gone at the end of the round

	Burn        int    `json:"burn,omitempty"` // points of spellburn that await a spell
	Lost        uint64 `json:"lost,omitempty"` // a bit for each of the rules' spells
	Disapproval int    `json:"disapproval,omitempty"`
	Penance     int    `json:"penance,omitempty"` // taken from spell checks

	Gear   Gear   `json:"gear,omitzero"`
	Lately Lately `json:"lately,omitzero"`
}

// Lately counts what a player has done this round, for the cards that ask.
type Lately struct {
	Attacks int `json:"attacks,omitempty"`
	Gained  int `json:"gained,omitempty"` // points of life
	Drawn   int `json:"drawn,omitempty"`
	Lost    int `json:"lost,omitempty"` // creatures
	Uses    int `json:"uses,omitempty"`
	Turns   int `json:"turns,omitempty"` // extra ones, still to take
}

// Gear is what has befallen a character's equipment and strength in this life.
type Gear struct {
	Held       int       `json:"held,omitempty"`    // the weapon last used
	Dropped    uint16    `json:"dropped,omitempty"` // a bit for each weapon
	Broken     uint16    `json:"broken,omitempty"`
	DroppedAt  grid.Cell `json:"dropped_at,omitzero"`
	Covered    bool      `json:"covered,omitempty"` // picking it up draws free attacks
	Shieldless bool      `json:"shieldless,omitempty"`
	Sapped     int       `json:"sapped,omitempty"` // Strength
}

func (s *State) score(seat game.Seat) int {
	return s.rules.killPoints*s.Players[seat].Kills - s.rules.deathPoints*s.Players[seat].Deaths
}

// A match is a state being changed.
type match struct {
	*State
	*game.Env
}

func (s *State) Start(env *game.Env) {
	n := len(s.rules.Entries)
	*s = State{
		Turn: game.Nobody, Active: none, Serials: n, Order: s.Order[:0], Agenda: append(s.Agenda[:0], Task{Kind: opening}),
		Players: s.Players[:0], Hands: resized(s.Hands, n), Pieces: s.Pieces[:0], Fonts: s.Fonts[:0], Credits: emptied(s.Credits),
		Runs: s.Runs[:0], Lasting: s.Lasting[:0], Charms: s.Charms[:0], Tops: s.Tops[:0], Seen: s.Seen[:0], gifts: s.gifts[:0], guards: s.guards[:0],
		rules: s.rules, ways: s.ways, path: s.path, rolls: s.rolls,
	}
	m := match{s, env}
	for seat := range game.Seat(n) {
		sheet := len(s.rules.Stock) + int(seat)
		if s.rules.Entries[seat].Sheet == nil {
			sheet = env.Draw(lots, len(s.rules.Stock))
		}
		s.Order, s.Hands[seat] = append(s.Order, seat), emptied(s.Hands[seat])
		s.Players = append(s.Players, Player{Sheet: sheet, Scores: s.rules.sheets[sheet].Scores})
		s.Pieces = append(s.Pieces, s.character(seat, spawn(int(seat), n)))
		other := &s.Pieces[env.Draw(lots, int(seat)+1)]
		other.At, s.Pieces[seat].At = s.Pieces[seat].At, other.At
		s.Pieces[seat].Gated = s.rules.gates
		for range s.rules.openingHand {
			m.draw(seat)
		}
		s.Players[seat].Lately = Lately{}
	}
	m.scatterFonts()
}

func (s *State) character(seat game.Seat, at grid.Cell) Piece {
	hp := s.sheet(seat).HP
	p := Piece{Seat: seat, Owner: seat, Card: none, Serial: int(seat) + 1, At: at, Side: 1, HP: hp, MaxHP: hp}
	s.reset(&p, int(seat))
	return p
}

func (m match) scatterFonts() {
	const apart, fromSpawn = 3, 2
	for len(m.Fonts) < fontsPerColor*int(magic.Colorless) {
		at := Board.Cell(m.Draw(lots, Board.Len()))
		crowded := slices.ContainsFunc(m.Fonts, func(f Font) bool { return Board.Distance(f.At, at) < apart }) ||
			slices.ContainsFunc(m.Pieces, func(p Piece) bool { return Board.Distance(p.At, at) < fromSpawn })
		if !crowded && !m.rules.board.walls.Has(at) {
			m.Fonts = append(m.Fonts, Font{at, magic.Color(len(m.Fonts) / fontsPerColor), true})
		}
	}
}

// emptied keeps a slice's memory. It is never nil, so that it always saves alike.
func emptied[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items[:0]
}

func refilled[T any](items, with []T) []T { return append(emptied(items), with...) }

func resized[T any](items []T, n int) []T { return slices.Grow(items[:0], n)[:n] }

func (s *State) CopyFrom(other game.State) {
	o, old := other.(*State), *s
	*s = *o
	s.ways, s.path, s.rolls = old.ways, old.path, old.rolls
	s.Order, s.Agenda, s.Players = refilled(old.Order, o.Order), refilled(old.Agenda, o.Agenda), refilled(old.Players, o.Players)
	s.Pieces, s.Fonts, s.Credits = refilled(old.Pieces, o.Pieces), refilled(old.Fonts, o.Fonts), refilled(old.Credits, o.Credits)
	s.Runs, s.Lasting, s.Charms = refilled(old.Runs, o.Runs), refilled(old.Lasting, o.Lasting), refilled(old.Charms, o.Charms)
	s.Tops, s.Seen, s.gifts, s.guards = refilled(old.Tops, o.Tops), refilled(old.Seen, o.Seen), refilled(old.gifts, o.gifts), refilled(old.guards, o.guards)
	s.Hands = resized(old.Hands, len(o.Hands))
	for seat, hand := range o.Hands {
		s.Hands[seat] = refilled(s.Hands[seat], hand)
	}
}

// Redraw implements game.Secretive.
func (s *State) Redraw(seat game.Seat, chance *dice.Stream) {
	unknown := func(owner game.Seat) int {
		deck := s.rules.deckOf(owner)
		return deck.card(chance.Below(deck.size))
	}
	for other, hand := range s.Hands {
		// A rival who picks a card to be discarded has had the hand shown to all.
		shown := len(s.Agenda) > 0 && s.top().Kind == shedding && s.top().Piece == other && s.top().Seat != game.Seat(other)
		if game.Seat(other) == seat || shown {
			continue
		}
		for i := range hand {
			hand[i] = unknown(game.Seat(other))
		}
		slices.Sort(hand)
	}
	for i, top := range s.Tops {
		if top.Seat != seat {
			s.Tops[i].Card = unknown(top.Seat)
		}
	}
	for i := range s.Seen {
		if s.top().Seat != seat {
			s.Seen[i] = unknown(s.top().Seat)
		}
	}
}

func (s *State) Seats() []game.SeatInfo { return s.rules.seats }

func (s *State) sheet(seat game.Seat) *sheet { return &s.rules.sheets[s.Players[seat].Sheet] }

// pc is a seat's character.
func (s *State) pc(seat game.Seat) *Piece { return &s.Pieces[seat] }

func (s *State) card(index int) *card { return &s.rules.cards[index] }

func (s *State) seatName(seat game.Seat) game.Text { return game.Name(s.rules.Entries[seat].Name) }

// title names a piece without its owner.
func (s *State) title(p *Piece) string {
	if p.isPC() {
		return s.rules.Entries[p.Seat].Name
	}
	return s.card(p.Card).name
}

func (s *State) name(p *Piece) game.Text {
	if p.isPC() {
		return s.seatName(p.Seat)
	}
	return game.T("%s's %s", s.seatName(p.Seat), game.Name(s.title(p)))
}

// roll throws a piece's dice. The reason has one %s for its name.
func (m match) roll(p *Piece, why string, f dice.Formula) int {
	if f.Count == 0 {
		return f.Bonus
	}
	return f.Bonus + m.Sum(game.Roll{Owner: p.Seat, Count: f.Count, Sides: f.Sides, Why: why, Who: m.title(p)})
}

// d is some dice with no bonus.
func d(count, sides int) dice.Formula { return dice.Formula{Count: count, Sides: sides} }

func plus(f dice.Formula, bonus int) dice.Formula {
	f.Bonus += bonus
	return f
}

// report tells everyone something of one piece, in a format with one %s.
func (m match) report(format string, p *Piece) {
	if m.Narrating() {
		m.Say(format, m.name(p))
	}
}
