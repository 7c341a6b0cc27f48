package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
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
	Ticked  []int       `json:"ticked,omitempty"`
	Balance float64     `json:"balance"` // the first side's share of the fighting strength
	Opening float64     `json:"opening"` // the balance as the battle began
	Events  []Event     `json:"events,omitempty"`
	Result  game.Text   `json:"result,omitzero"`
	Winner  int         `json:"-"` // a side, or -1, once there is a Result

	// These help the seat that must decide, and are empty for the others.
	Shots []Shot      `json:"-"`
	Aims  []AimView   `json:"-"`
	Risky []grid.Cell `json:"-"` // moves that provoke an opportunity attack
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
	Creature string          `json:"creature"`
	Type     string          `json:"type,omitempty"`
	Size     fifth.Size      `json:"size"`
	AC       int             `json:"ac"`
	Speed    int             `json:"speed"` // in spaces
	Flies    bool            `json:"flies,omitempty"`
	Shoots   bool            `json:"shoots,omitempty"` // it is at its best from afar
	Casts    bool            `json:"casts,omitempty"`
	Marks    []string        `json:"marks,omitempty"` // conditions, orders and spells in effect
	Manual   []fifth.Feature `json:"manual,omitempty"`
	Deeds    []DeedView      `json:"-"`
}

// A DeedView is a line of a stat block.
type DeedView struct {
	Name    string
	Summary game.Text
}

// A Shot is a move at a piece, with its odds.
type Shot struct {
	Move game.Move
	Odds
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
	v.Opening = (&State{rules: r, Pieces: r.Pieces}).balance()
	if f := r.Field; f != nil {
		v.Map = &MapView{f.Grid, f.Terrain, f.Backdrop != nil}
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
		Piece: *p, Creature: k.Name, Type: k.Type, Size: k.Size, AC: k.AC, Speed: mob.Spaces(max(k.Speed.Walk, k.Speed.Fly)),
		Flies: k.Speed.Fly > 0, Shoots: k.shot >= k.melee, Casts: len(k.Spellcasting.Spells) > 0,
		Marks: p.Conditions.Names(), Manual: k.manual,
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
	mark(p.Edge == mob.Advantage, "advantage next")
	mark(p.Edge == mob.Disadvantage, "disadvantage next")
	mark(p.Cover > 0, "in cover")
	for _, work := range []Spellwork{p.Focus, p.Casting} {
		if work.Rounds > 0 {
			v.Marks = append(v.Marks, k.deeds[work.Deed].Name)
		}
	}
	for n := range k.deeds {
		if d := &k.deeds[n]; n == 0 || d.spell == nil || d.spell != k.deeds[n-1].spell {
			v.Deeds = append(v.Deeds, DeedView{d.Name, s.summary(i, n)})
		}
	}
	return v
}

// advise adds the odds and previews of the moves on offer.
func (s *State) advise(v *View, moves []game.Move) {
	for _, m := range moves {
		piece, deed, target := int(m.Piece), int(m.With), int(m.Target)
		switch m.Verb {
		case Attack, Target:
			v.Shots = append(v.Shots, Shot{m, s.Odds(piece, target, deed)})
		case Aim:
			d, c := s.deed(piece, deed), s.rules.Field.Cell(target)
			caught := s.caught(piece, d, c, nil)
			friends := slices.DeleteFunc(slices.Clone(caught), func(on int) bool { return !s.harmsFriend(piece, on, d) })
			v.Aims = append(v.Aims, AimView{m, s.outline(piece, d, c), caught, friends})
		case March:
			c, safe := s.rules.Field.Cell(target), piece == s.active() && s.Turn.Disengaged
			if path := s.scratch.search.Path(c, nil); !safe && s.firstProvocation(piece, path) < len(path)-1 {
				v.Risky = append(v.Risky, c)
			}
		}
	}
}
