package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// deploy sets down the pieces that the plan places, and then finds room for the rest.
func (m *muster) deploy() error {
	f := m.Field
	// A piece takes no room until it has been set down.
	for i := range m.Pieces {
		m.Pieces[i].Fate = Fled
	}
	for i, post := range m.postings {
		p := &m.Pieces[i]
		switch {
		case post.at == nil || p.Appointed():
			continue
		case !f.Fits(grid.Footprint{At: *post.at, Side: p.Width}):
			return game.Faultf(post.path+".at", "%s would be off the map at %s: its last space is %s", p.Name, post.at, f.Cell(f.Len()-1))
		case !vacant(f, m.Pieces, i, *post.at):
			return game.Faultf(post.path+".at", "%s has no room at %s, for blocking terrain or another unit", p.Name, post.at)
		}
		p.At, p.Fate = *post.at, Fighting
	}
	m.lines, m.passed = [2][]grid.Cell{battleLine(f.Grid, 0), battleLine(f.Grid, 1)}, map[berth]int{}
	for i, post := range m.postings {
		p := &m.Pieces[i]
		switch {
		case p.Appointed():
			p.At = m.Pieces[p.With].At
		case post.at == nil && !m.findRoom(i, 2) && !m.findRoom(i, 0):
			return game.Faultf(post.path, "the map has no room for %s, which is %d spaces wide", p.Name, p.Width)
		}
		p.Fate = Fighting
	}
	return nil
}

// battleLine lists a side's half of the map in the order that it is filled:
// from the middle of its line outwards, then the rows behind, then those in
// front. The first side has the bottom, and the second mirrors it.
func battleLine(g grid.Grid, side int) []grid.Cell {
	var rows []int
	line := min(g.Height-1, max(g.Height/2+min(6, g.Height/3), g.Height*2/3))
	for y := line; y < g.Height; y++ {
		rows = append(rows, y)
	}
	for y := line - 1; y >= g.Height/2; y-- {
		rows = append(rows, y)
	}
	var cells []grid.Cell
	for _, y := range rows {
		for n := range g.Width {
			c := grid.Cell{X: (g.Width-1)/2 + (n+1)/2*(n%2*2-1), Y: y}
			if side == 1 {
				c = grid.Cell{X: g.Width - 1 - c.X, Y: g.Height - 1 - c.Y}
			}
			cells = append(cells, c)
		}
	}
	return cells
}

// A berth is the kind of place that a piece needs.
type berth struct {
	side, width, gap int
	unit             bool
}

// findRoom puts a piece on the first vacant cell that is some gap from all others.
func (m *muster) findRoom(piece, gap int) bool {
	p := &m.Pieces[piece]
	// The field only fills up, so a cell that did not suit the last such piece is not tried again.
	need := berth{p.Side, p.Width, gap, p.Unit}
	cells := m.lines[p.Side][m.passed[need]:]
	i := slices.IndexFunc(cells, func(c grid.Cell) bool {
		for other := range m.Pieces {
			if q := &m.Pieces[other]; q.fighting() && m.Field.Gap(grid.Footprint{At: c, Side: p.Width}, q.Footprint()) < gap {
				return false
			}
		}
		return vacant(m.Field, m.Pieces, piece, c)
	})
	if i < 0 {
		m.passed[need] += len(cells)
		return false
	}
	p.At = cells[i]
	m.passed[need] += i
	return true
}
