package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// A View is the battle as anyone sees it.
type View struct {
	Title      string     `json:"title"`
	Preset     string     `json:"preset"`
	Scale      mob.Scale  `json:"scale"`
	Map        *MapView   `json:"map,omitempty"`
	Sides      [2]string  `json:"sides"`
	Hold       *Objective `json:"hold,omitempty"`
	RoundLimit int        `json:"round_limit,omitempty"`

	Round   int         `json:"round"`
	Order   []int       `json:"order,omitempty"`
	Active  int         `json:"active"` // whose turn it is; -1 before and after the battle
	Actor   int         `json:"actor"`  // who must decide; -1 likewise
	Pieces  []PieceView `json:"pieces"`
	Zones   []ZoneView  `json:"zones,omitempty"`
	Ticked  []int       `json:"ticked,omitempty"`
	Balance float64     `json:"balance"` // the first side's share of the fighting strength
	Opening float64     `json:"opening"` // the balance as the battle began
	Events  []Event     `json:"events,omitempty"`
	Result  game.Text   `json:"result,omitzero"`
	Winner  int         `json:"-"` // a side, or -1, once there is a Result

	// These help the seat that must decide, and are empty for the others.
	Uses  map[game.Move]UseView  `json:"-"`
	Slots [fifth.MaxSlot + 1]int `json:"-"` // left, by level
	Shots []Shot                 `json:"-"`
	Aims  []AimView              `json:"-"`
	Risky []grid.Cell            `json:"-"` // moves that provoke an opportunity attack, or end in a harmful zone
}

// A MapView is the ground.
type MapView struct {
	grid.Grid
	Terrain  string `json:"terrain"`
	Backdrop bool   `json:"backdrop,omitempty"`
}

// A PieceView is a piece with its stat block.
type PieceView struct {
	Piece
	Conditions fifth.Conditions `json:"conditions,omitzero"`
	Creature   string           `json:"creature"`
	Type       string           `json:"type,omitempty"`
	Size       fifth.Size       `json:"size"`
	AC         int              `json:"ac"`
	Speed      int              `json:"speed"` // in spaces
	Flies      bool             `json:"flies,omitempty"`
	Shoots     bool             `json:"shoots,omitempty"` // it is at its best from afar
	Casts      bool             `json:"casts,omitempty"`
	Marks      []string         `json:"marks,omitempty"` // conditions, orders and spells in effect
	Manual     []fifth.Feature  `json:"manual,omitempty"`
	Deeds      []DeedView       `json:"-"`
}

// A ZoneView is an area that stays.
type ZoneView struct {
	Name   string                    `json:"name"`
	Maker  int                       `json:"maker"`
	At     grid.Cell                 `json:"at"`
	Ground fifth.Set[fifth.Obstacle] `json:"ground,omitzero"`
	Harms  bool                      `json:"harms,omitempty"`
	Shape  grid.Shape                `json:"-"`
}

// A DeedView is a line of a stat block.
type DeedView struct {
	Name    string
	Summary game.Text
}

// A UseView is a spell or a power on offer.
type UseView struct {
	Spell  bool
	Level  int     // of a spell
	Worth  float64 // to the bot, which puts the likeliest first
	Higher bool    // it differs from what is being aimed only by its slot
}

// A Shot is a move at a piece, with its odds.
type Shot struct {
	Move game.Move
	resolve.Odds
	Worth float64
}

// An AimView is where an area would fall.
type AimView struct {
	Move    game.Move
	Shape   grid.Shape
	Caught  []int
	Friends []int // those of them that it would harm on its maker's side
}

// View implements game.State.
func (s *State) View(seat game.Seat) any {
	r := s.rules
	v := &View{
		Title: r.Title, Preset: r.Rulings.Preset, Scale: r.Scale, Sides: [2]string{r.Players[0].Label, r.Players[1].Label},
		Hold: r.Hold, RoundLimit: r.RoundLimit, Round: s.Round, Order: slices.Clone(s.Order), Active: none, Actor: none,
		Ticked: slices.Clone(s.Ticked), Balance: s.balance(), Events: slices.Clone(s.Events), Result: s.Result(), Winner: s.Winner,
	}
	v.Opening = r.opening
	if f := r.Field; f != nil {
		v.Map = &MapView{f.Grid, f.Terrain, f.Backdrop != nil}
		for i := range s.Fight.Lasting {
			if z := &s.Fight.Lasting[i]; z.Kind == resolve.Zone {
				shape, at := s.zoneShape(z)
				v.Zones = append(v.Zones, ZoneView{z.Name(), z.Maker, at, z.Ground(), z.Baneful(), shape})
			}
		}
	}
	for i := range s.Pieces {
		v.Pieces = append(v.Pieces, s.pieceView(i))
	}
	if s.Round > 0 && s.Ending == "" {
		v.Active, v.Actor = s.active(), s.actor()
		if s.Owes().Has(seat) {
			s.advise(v, s.Moves(seat, nil))
		}
	}
	return v
}

func (s *State) pieceView(i int) PieceView {
	p, k := &s.Pieces[i], s.kit(i)
	v := PieceView{
		Piece: *p, Conditions: s.Fight.Conditions(i), Creature: k.Name, Type: k.Type, Size: s.Fight.Size(i), AC: s.Fight.AC(i),
		Speed: s.rules.table().Spaces(max(k.Speed.Walk, k.Speed.Fly)), Flies: k.Speed.Fly > 0, Shoots: k.Shot >= k.Melee, Casts: len(k.Spellcasting.Spells) > 0,
		Marks: s.Fight.Marks(i), Manual: s.rules.manual[k.Number],
	}
	mark := func(holds bool, name string) {
		if holds {
			v.Marks = append(v.Marks, name)
		}
	}
	mark(p.Dodging, "dodging")
	mark(s.lasts(p.Incited), "incited")
	mark(s.lasts(p.Prepared), "prepared")
	mark(s.lasts(p.Steeled), "rallied")
	mark(p.Broken && s.lasts(p.Called), "called to rally")
	mark(p.Edge == resolve.Advantage, "advantage next")
	mark(p.Edge == resolve.Disadvantage, "disadvantage next")
	mark(p.Cover > 0, "in cover")
	choices := s.Fight.Choices(i)
	for n, c := range choices {
		if n == 0 || !c.Akin(choices[n-1]) {
			v.Deeds = append(v.Deeds, DeedView{c.Group(), s.Fight.Summary(i, c)})
		}
	}
	for _, d := range k.Traits() {
		v.Deeds = append(v.Deeds, DeedView{d.Name, game.Name(s.Fight.Describe(d))})
	}
	return v
}

// advise adds the odds and previews of the moves on offer.
func (s *State) advise(v *View, moves []game.Move) {
	g := general{}
	g.face(s)
	v.Uses = map[game.Move]UseView{}
	for level := range v.Slots {
		v.Slots[level] = s.Fight.Slots(g.me, level)
	}
	for _, m := range moves {
		switch piece, target := int(m.Piece), int(m.Target); m.Verb {
		case Attack, Target:
			v.Shots = append(v.Shots, Shot{m, s.odds(piece, target, s.choice(piece, int(m.With))), g.deedWorth(m)})
		case Use:
			c := s.choice(piece, int(m.With))
			use := UseView{Spell: c.Deed.Spell != nil, Worth: g.deedWorth(m), Higher: s.question() != nil && s.question().Intent.Deed == c.Intent().Deed}
			if use.Spell {
				use.Level = c.Deed.Spell.Level
			}
			v.Uses[m] = use
		case Aim:
			c, cell := s.choice(piece, int(m.With)), s.rules.Field.Cell(target)
			caught := s.caught(piece, c, cell, nil)
			friends := slices.DeleteFunc(slices.Clone(caught), func(on int) bool { return !s.harmsFriend(piece, on, c) })
			v.Aims = append(v.Aims, AimView{m, s.spread(piece, c, cell), caught, friends})
		case March:
			if c := s.rules.Field.Cell(target); s.perilous(piece, c) || s.provocative(piece, c) {
				v.Risky = append(v.Risky, c)
			}
		}
	}
}

// provocative reports whether the way to one of the stops on offer provokes an attack.
func (s *State) provocative(piece int, to grid.Cell) bool {
	if t := s.question(); t != nil && t.Kind == teleporting || piece == s.active() && s.Turn.Disengaged {
		return false
	}
	s.scratch.cells = s.scratch.ways.Path(to, s.scratch.cells[:0])
	return s.firstProvocation(piece, s.scratch.cells) < len(s.scratch.cells)-1
}
