package arena

import (
	"slices"
	"strings"

	"houserules/internal/base/grid"
	"houserules/internal/base/lists"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/content/magic/oracle"
	"houserules/internal/content/magic/plain"
	"houserules/internal/engine/game"
)

// A View is what one seat knows of a match.
type View struct {
	Seat    game.Seat   `json:"seat"`
	Round   int         `json:"round"`
	Rounds  int         `json:"rounds"`
	Order   []game.Seat `json:"order"`
	Ranking []game.Seat `json:"ranking"` // by points, and then by nearness to the centre
	Turn    game.Seat   `json:"turn"`
	Walls   Squares     `json:"walls"`
	Closed  int         `json:"closed"`
	Fonts   []Font      `json:"fonts"`

	Players []PlayerView `json:"players"`
	Pieces  []PieceView  `json:"pieces"`            // a move's Target counts in these
	Active  int          `json:"active"`            // the piece taking orders, or -1
	Casting int          `json:"casting,omitempty"` // the serial of a card that may be answered
	Threat  []int        `json:"threat,omitempty"`  // the attacker and the target of an attack that may be answered

	// The rest is the seat's own.
	Hand    []HandCard `json:"hand,omitempty"`
	Shown   []HandCard `json:"shown,omitempty"` // cards of a deck or of a rival's hand, to choose from
	Next    []string   `json:"next,omitempty"`  // the names of the cards set aside to be drawn, the last first
	Lands   magic.Mana `json:"lands,omitzero"`
	Tapped  magic.Mana `json:"tapped,omitzero"`
	Pool    magic.Mana `json:"pool,omitzero"`
	Risky   Squares    `json:"risky,omitzero"` // where the active piece cannot go without a free attack
	Chances []Chance   `json:"chances,omitempty"`
}

// A PlayerView is what everyone knows of a player.
type PlayerView struct {
	Name       string        `json:"name"`
	Sheet      dcc.Character `json:"sheet"`
	Scores     dcc.Scores    `json:"scores"`
	Initiative int           `json:"initiative"`
	Score      int           `json:"score"`
	Kills      int           `json:"kills"`
	Deaths     int           `json:"deaths"`
	Leading    bool          `json:"leading"`
	Cards      int           `json:"cards"`
	Mana       int           `json:"mana"`
	Directed   int           `json:"directed"` // the cost of the creatures given orders this round
	Burn       int           `json:"burn,omitempty"`
	Lost       []string      `json:"lost_spells,omitempty"`
	Manual     []string      `json:"manual_spells,omitempty"`
	Spells     []SpellView   `json:"spells,omitempty"`
	Dropped    *grid.Cell    `json:"dropped_weapon,omitempty"`
}

// A SpellView is a spell that a character knows, with its table.
type SpellView struct {
	Name    string     `json:"name"`
	StandIn bool       `json:"stand_in,omitempty"`
	Table   []dcc.Line `json:"-"`
}

// A PieceView is a character, or a card that is in play or was used this round.
type PieceView struct {
	Serial     int         `json:"serial"`
	Name       string      `json:"name"`
	Seat       game.Seat   `json:"seat"`
	Fate       Fate        `json:"fate,omitempty"`
	At         grid.Cell   `json:"at"`
	Side       int         `json:"side"`
	HP         int         `json:"hp"`
	MaxHP      int         `json:"max_hp"`
	Temp       int         `json:"temp,omitempty"`
	AC         int         `json:"ac"`
	Conditions []game.Text `json:"conditions,omitempty"`
	Unseen     bool        `json:"unseen,omitempty"` // by its owner, so it will follow instinct
	Gated      bool        `json:"gated,omitempty"`
	With       int         `json:"with,omitempty"` // the serial of the piece that carries it
	Loyalty    int         `json:"loyalty,omitempty"`
	Counters   int         `json:"counters,omitempty"` // +1/+1, or below 0 -1/-1
	Charges    int         `json:"charges,omitempty"`
	Card       *CardView   `json:"card,omitempty"` // with its figures as they now are

	Sight Squares `json:"-"`
	Range int     `json:"range"` // in squares, of its longest attack at no penalty
}

// A CardView is a card with its DCC stat block, if it has one.
type CardView struct {
	magic.Face
	Colors  magic.Colors `json:"-"`
	Body    magic.Body   `json:"-"`
	Block   *StatBlock   `json:"creature,omitempty"`
	Why     string       `json:"why_not,omitempty"` // it has no stat block, though it is a creature
	Manual  []string     `json:"manual,omitempty"`
	PlaysAs []string     `json:"plays_as,omitempty"`
}

// A HandCard is one or more of the same card in the viewer's hand.
type HandCard struct {
	CardView
	Number    int    `json:"number"` // as in a move's Piece
	Count     int    `json:"count"`
	Hindrance string `json:"hindrance,omitempty"`
}

// A Chance is how likely one of the viewer's attacks or spells is to work.
type Chance struct {
	Move    game.Move `json:"-"`
	ID      string    `json:"move"`
	Percent int       `json:"percent"`
}

// Show converts a card. Its stat block is of the first face that has figures.
func (c *Converter) Show(card *magic.Card) CardView {
	script := oracle.Read(card)
	return c.show(card, &script)
}

func (c *Converter) show(card *magic.Card, script *magic.Script) CardView {
	v := CardView{Face: card.Face, Colors: script.Colors, Manual: script.Manual, PlaysAs: plain.Card(script)}
	for i, face := range card.Faces() {
		body, err := face.Figures()
		if err == nil {
			if body.Keywords = script.Body.Keywords; i > 0 {
				body.Keywords = oracle.Read(&magic.Card{Face: face}).Body.Keywords
			}
			v.Body, v.Block, v.Why = body, new(c.Convert(body)), ""
			break
		}
		if v.Why == "" && (face.Is("creature") || face.Power != "") {
			v.Why = err.Error()
		}
		if i == 0 && script.Is.Has(magic.Creature) {
			v.Why = strings.Replace(v.Why, "not a fixed number", "worked out in play", 1)
			break
		}
	}
	return v
}

func (s *State) View(seat game.Seat) any {
	v := &View{
		Seat: seat, Round: s.Round, Rounds: s.rules.rounds, Order: slices.Clone(s.Order), Turn: s.Turn,
		Walls: s.rules.board.walls, Closed: s.Closed, Fonts: slices.Clone(s.Fonts), Active: none,
	}
	v.Ranking = slices.SortedStableFunc(slices.Values(s.Order), s.rank)
	for each := range game.Seat(len(s.Players)) {
		v.Players = append(v.Players, s.showPlayer(each))
	}
	for i := range s.Pieces {
		v.Pieces = append(v.Pieces, s.showPiece(&s.Pieces[i]))
	}
	if seat >= 0 {
		s.showHand(v)
	}
	switch {
	case len(s.Agenda) == 0:
	case s.top().Kind == window && s.top().Piece != none:
		v.Threat = []int{s.top().Piece, s.top().Target}
	case s.top().Kind == answering:
		v.Casting = s.Pieces[s.top().Piece].Serial
	case s.top().Kind == ordering:
		if v.Active = s.Active; s.top().Seat == seat {
			s.showOrders(v, &s.Pieces[s.Active])
		}
	}
	return v
}

func (s *State) showPlayer(seat game.Seat) PlayerView {
	p, sheet := &s.Players[seat], s.sheet(seat)
	v := PlayerView{
		Name: s.rules.Entries[seat].Name, Sheet: sheet.Character, Scores: p.Scores, Initiative: p.Initiative, Score: s.score(seat),
		Kills: p.Kills, Deaths: p.Deaths, Leading: s.leaders().Has(seat), Cards: len(s.Hands[seat]),
		Mana: p.Lands.Total() + p.Tapped.Total(), Burn: p.Burn,
	}
	v.Directed, _ = s.directed(seat)
	for _, name := range sheet.Spells {
		if spell, ok := dcc.FindSpell(s.rules.Spells, name); !ok {
			v.Manual = append(v.Manual, name)
		} else if p.Lost>>spell&1 != 0 {
			v.Lost = append(v.Lost, name)
		}
	}
	for _, k := range sheet.spells {
		spell := s.spell(k.spell)
		v.Spells = append(v.Spells, SpellView{spell.Name, spell.StandIn, spell.Table()})
	}
	if p.Gear.Dropped != 0 && s.pc(seat).alive() {
		v.Dropped = new(p.Gear.DroppedAt)
	}
	return v
}

func (s *State) showPiece(p *Piece) PieceView {
	v := PieceView{
		Serial: p.Serial, Name: s.title(p), Seat: p.Seat, Fate: p.Fate, At: p.At, Side: p.Side, HP: p.HP, MaxHP: p.MaxHP,
		Temp: p.Temp + p.BoostHP, AC: s.ac(p), Range: game.OneIf(p.fights()), Gated: p.Gated,
	}
	if p.inPlay() {
		v.Conditions, v.Loyalty, v.Counters, v.Charges = s.conditionTitles(p), p.loyalty(), p.Counters, p.Charges
	}
	for i := 0; i < Board.Len() && p.alive(); i++ {
		if at := square(Board.Cell(i)); s.sees(p, at) {
			v.Sight.add(at)
		}
	}
	if p.isPC() {
		for _, w := range s.sheet(p.Seat).Weapons {
			v.Range = max(v.Range, w.Range/5)
		}
		return v
	}
	v.Card = s.showCard(p)
	if p.Fate == Carried {
		v.With = s.spot(p).Serial
	}
	if v.Unseen = p.alive() && p.creature() && !s.sees(s.pc(p.Seat), p.footprint()); p.has(magic.Reach) {
		v.Range = Size
	}
	return v
}

// showCard has a creature's figures as they now are, and all that it has been given.
func (s *State) showCard(p *Piece) *CardView {
	c := s.card(p.Card)
	now := *c.Script
	if now.Body.Keywords = p.now.Keywords; p.now.blank {
		now.Abilities = lists.Filter(c.Abilities, func(a magic.Ability) bool {
			return p.Marks.Has(magic.Masked) && len(a.Do) > 0 && a.Do[0].Do == magic.Unmask
		})
	}
	for _, g := range s.gifts {
		if g.piece == p.place {
			now.Abilities = slices.Concat(now.Abilities, g.change.Abilities)
		}
	}
	v := &CardView{Face: c.printed.Face, Colors: c.Colors, Body: p.now.Body, Manual: c.Manual, PlaysAs: plain.Card(&now)}
	if p.creature() {
		v.Block = new(s.blockOf(p))
	}
	return v
}

// blockOf is a creature's stat block, with the size that it arrived at.
func (s *State) blockOf(p *Piece) StatBlock {
	block := s.rules.Convert(p.now.Body)
	block.Size, block.Squares, block.AC = sizeName(p.Side), p.Side, s.ac(p)
	return block
}

// grouped adds a card to a list, or counts it once more.
func (s *State) grouped(cards []HandCard, card int) []HandCard {
	if at := slices.IndexFunc(cards, func(c HandCard) bool { return c.Number == card }); at >= 0 {
		cards[at].Count++
		return cards
	}
	c := s.card(card)
	return append(cards, HandCard{CardView: s.rules.show(c.printed, c.Script), Number: card, Count: 1})
}

func (s *State) showHand(v *View) {
	player := &s.Players[v.Seat]
	v.Lands, v.Tapped, v.Pool = player.Lands, player.Tapped, player.Pool
	for _, card := range s.Hands[v.Seat] {
		v.Hand = s.grouped(v.Hand, card)
	}
	for i := range v.Hand {
		v.Hand[i].Hindrance = s.hindrance(v.Seat, v.Hand[i].Number)
	}
	for _, top := range s.Tops {
		if top.Seat == v.Seat {
			v.Next = append(v.Next, s.card(top.Card).name)
		}
	}
	if len(s.Agenda) > 0 && s.top().Seat == v.Seat {
		s.shown(s.top(), func(card int) {
			if card >= 0 {
				v.Shown = s.grouped(v.Shown, card)
			}
		})
	}
}

func (s *State) showOrders(v *View, p *Piece) {
	moves := s.Moves(v.Seat, nil)
	safe := s.explore(p, s.stepsLeft(p), true)
	for _, move := range moves {
		switch target := int(move.Target); move.Verb {
		case March:
			if !safe.Has(Board.Cell(target)) {
				v.Risky.put(Board.Cell(target))
			}
		case Attack:
			w, _ := s.swingAt(p, &s.Pieces[target], Style(move.With), s.actionDie(p))
			v.Chances = append(v.Chances, Chance{move, s.Describe(v.Seat, move).ID, percent(w.chance(s.ac(&s.Pieces[target])))})
		case Invoke:
			v.Chances = append(v.Chances, Chance{move, s.Describe(v.Seat, move).ID, percent(s.spellChance(p, int(move.With)))})
		}
	}
}
