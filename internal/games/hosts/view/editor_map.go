package view

import (
	"fmt"
	"net/url"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts"
	"houserules/internal/games/hosts/plan"
	"houserules/internal/ui/mat"
)

// A posting is where the plan puts one piece.
type posting struct {
	key string
	at  **grid.Cell
}

// postings lists the plan's pieces in the order of the preview's.
func (e *editor) postings() (all []posting) {
	for side := range e.battle.Sides {
		army := &e.battle.Sides[side]
		for i := range army.Units {
			all = append(all, posting{key(side, "unit", i), &army.Units[i].At})
		}
		for i := range army.Commanders {
			all = append(all, posting{key(side, "commander", i), &army.Commanders[i].At})
		}
	}
	return all
}

// brush is the terrain being painted, if any.
func (e *editor) brush() (plan.Terrain, bool) {
	i := slices.IndexFunc(plan.Terrains(), func(t plan.Terrain) bool { return terrainNames[t] == e.tool })
	return plan.Terrains()[max(0, i)], i >= 0
}

// press paints or places at a point of the map.
func (e *editor) press(point string) error {
	m := &e.battle.Map
	g := e.grid()
	var x, y float64
	if _, err := fmt.Sscanf(point, "%g,%g", &x, &y); err != nil {
		return game.Refuse("Point at a space of the map")
	}
	c := g.CellAt(grid.Point{X: x / mat.Space, Y: y / mat.Space})
	if !g.Contains(c) {
		return nil
	}
	if terrain, ok := e.brush(); ok {
		if _, err := m.Ground(g); err != nil {
			return err
		}
		m.Resize(m.Width, m.Height)
		m.Paint(c, terrain)
		return nil
	}
	return e.place(c)
}

// place moves the chosen piece, and pins the others so that they do not shift to make room.
func (e *editor) place(c grid.Cell) error {
	postings := e.postings()
	chosen := slices.IndexFunc(postings, func(p posting) bool { return p.key == e.tool })
	if chosen < 0 {
		return nil
	}
	if e.layOut(); e.fault == nil && len(postings) == len(e.preview.Pieces) {
		for i, post := range postings {
			*post.at = &e.preview.Pieces[i].At
		}
	}
	at, sound := postings[chosen].at, e.fault == nil
	was := *at
	*at = &c
	if e.layOut(); e.fault != nil && sound {
		*at = was
		return e.fault
	}
	e.tool = ""
	return nil
}

// sketch is the preview, or the bare ground while the armies do not fit on it.
func (e *editor) sketch() *hosts.View {
	if e.preview != nil && e.fault == nil {
		if e.preview.Map == nil {
			return nil
		}
		return e.preview
	}
	m := &hosts.MapView{Grid: e.grid()}
	var err error
	if m.Terrain, err = e.battle.Map.Ground(m.Grid); err != nil {
		return nil
	}
	return &hosts.View{Title: e.battle.Name, Map: m, Actor: none}
}

func (e *editor) grid() grid.Grid {
	return grid.Grid{Width: e.battle.Map.Width, Height: e.battle.Map.Height, Hexes: e.Options["board"] == "hexes"}
}

func (e *editor) backdrop() string {
	if e.battle.Map.Backdrop == "" {
		return ""
	}
	return "/library/pictures/" + url.PathEscape(e.battle.Map.Backdrop)
}
