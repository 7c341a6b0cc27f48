// Package view draws the crawl: its map, its heroes' sheets and its companion.
package view

import (
	"cmp"
	"context"
	"embed"
	"slices"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
	"houserules/internal/games/crawl"
	"houserules/internal/ui"
	"houserules/internal/ui/boxform"
	"houserules/internal/ui/icon"
	"houserules/internal/ui/mat"
	"houserules/internal/ui/portrait"
)

//go:embed view.css
var assets embed.FS

// Screen is how the game is drawn.
var Screen = &ui.Screen{
	Material: ui.Stone,
	Cover:    [3]icon.Name{icon.Things.Of("gate"), icon.Creature("fighter"), icon.Creature("skeleton")},
	Assets:   assets,
	Board:    func(s *ui.Scene) templ.Component { return board(scene{s, s.View.(*crawl.View)}) },
	Terminal: func(view any) string { return terminal(view.(*crawl.View)) },
	Editor:   editParty,
	Tools:    []ui.Tool{boxform.Tool(crawl.Game.ID, "The crawl's cards", crawl.Box)},
	Downloads: []ui.Download{
		{File: "dungeon.svg", Label: "Map as SVG", Write: writeSVG, Lacks: mapless},
		{File: "dungeon.dd2vtt", Label: "Map as Universal VTT", Write: writeVTT, Lacks: mapless},
	},
	Face: die,
	Pace: 750 * time.Millisecond,
}

// A scene is a ui.Scene with its view unpacked.
type scene struct {
	*ui.Scene
	v *crawl.View
}

// offers picks out the moves that the board must draw, by their verbs.
func (s scene) offers(match func(game.Move) bool, verbs ...game.Verb) []game.Offer {
	var found []game.Offer
	for _, offer := range s.Offers {
		if offer.Place == game.OnBoard && slices.Contains(verbs, offer.Move.Verb) && (match == nil || match(offer.Move)) {
			found = append(found, offer)
		}
	}
	return found
}

func on[T ~int | ~int16](target T) func(game.Move) bool {
	return func(m game.Move) bool { return int(m.Target) == int(target) }
}

// against is what can be done to a figure.
func (s scene) against(f crawl.Figure) []game.Offer {
	return s.offers(on(f), crawl.Attack, crawl.PowerAttack, crawl.TurnUndead, crawl.Heal, crawl.Use)
}

// with is what can be done with a card.
func (s scene) with(c crawl.Card) []game.Offer {
	return s.offers(func(m game.Move) bool { return m.With == int16(c) }, crawl.Use, crawl.Equip, crawl.Give)
}

func (s scene) attackable(f crawl.Figure) bool { return len(s.offers(on(f), crawl.Attack)) > 0 }

// picked is the figure that the viewer has tapped, or that a hint is about.
func (s scene) picked() *crawl.Sheet {
	for i := range s.v.Figures {
		f := &s.v.Figures[i]
		if f.Key == s.Pick || s.Pick == "" && slices.ContainsFunc(s.against(f.Figure), func(o game.Offer) bool { return o.ID == s.Hint }) {
			return f
		}
	}
	return nil
}

// shown is the figure whose sheet is open: on a wide screen, always someone.
func (s scene) shown() *crawl.Sheet {
	own := s.v.Sheet(crawl.Figure(max(0, s.Seat)))
	return cmp.Or(s.picked(), own, &s.v.Figures[0])
}

func (s scene) monsters() []crawl.Sheet {
	return slices.DeleteFunc(slices.Clone(s.v.Figures), func(f crawl.Sheet) bool { return f.Figure.IsHero() })
}

func (s scene) rolled() (faces []game.Face) {
	for _, entry := range s.Latest {
		faces = append(faces, entry.Dice...)
	}
	return faces[max(0, len(faces)-8):]
}

func face(f *crawl.Sheet) string {
	unknown := "👁️"
	if f.Figure.IsHero() {
		unknown = "🛡️"
	}
	return cmp.Or(portrait.Of(f.Kind+" "+f.Class, ""), unknown)
}

func (s scene) token(ctx context.Context, f *crawl.Sheet) mat.Token {
	t := mat.Token{
		ID: "figure-" + f.Key, Name: ui.Say(ctx, f.Name), Shape: mat.Octagon, X: (float64(f.At.X) + 0.5) * unit, Y: (float64(f.At.Y) + 0.5) * unit,
		Portrait: ui.Portrait{Side: ui.Monsters, Icon: icon.Creature(f.Kind, f.Class)}, Health: f.HP, Most: f.MaxHP,
		Acting: f.Figure == s.v.Acting && !s.Over, Target: s.attackable(f.Figure), Press: s.opens(ctx, f),
	}
	if f.Figure.IsHero() {
		t.Side, t.Shape = int(f.Figure), mat.Disc
	}
	if f.Miss > 0 {
		t.Conditions = []string{"asleep"}
	}
	return t
}

func colour(f *crawl.Sheet) string {
	if f.Figure.IsHero() {
		return ui.Side(int(f.Figure))
	}
	return ui.Side(ui.Monsters)
}

func describe(ctx context.Context, f *crawl.Sheet) string {
	return ui.T(ctx, "%s, %d of %d HP", f.Name, f.HP, f.MaxHP)
}

// opens makes a figure open its sheet. The companion shows them all at once.
func (s scene) opens(ctx context.Context, f *crawl.Sheet) templ.Attributes {
	if s.v.Companion {
		return nil
	}
	return ui.Pick(f.Key, describe(ctx, f))
}

func stressed(offer game.Offer) game.Offer {
	if offer.Move.Verb == crawl.Attack {
		offer.Place = game.Primary
	}
	return offer
}

func squareOf(offer game.Offer) grid.Cell { return crawl.Board.Cell(int(offer.Move.Target)) }

// doorway is the edge that a move opens or puts a door on.
func (s scene) doorway(m game.Move) (edge, bool) {
	switch m.Verb {
	case crawl.OpenDoor:
		return edgeOf(s.v.Doors[m.Target].At, s.v.Doors[m.Target].Side), true
	case crawl.PlaceDoor:
		return edgeOf(crawl.Board.Cell(int(m.Target)), crawl.Side(m.With)), true
	}
	return edge{}, false
}

// here is the area where the action is.
func (s scene) here() crawl.AreaView {
	area := s.v.Sheet(s.v.Acting).Area
	return s.v.Areas[slices.IndexFunc(s.v.Areas, func(a crawl.AreaView) bool { return a.Index == area })]
}
