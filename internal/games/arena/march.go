package arena

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// taken is the squares that a piece cannot end on. With nil, it is for a new piece.
func (s *State) taken(mover *Piece) Squares {
	squares := s.rules.board.walls
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p != mover && p.alive() {
			squares.add(p.footprint())
		}
	}
	return squares
}

// roomNear finds the nearest place where a new piece fits.
func (s *State) roomNear(near grid.Cell, side int) (best grid.Cell, found bool) {
	taken := s.taken(nil)
	for away := range Size {
		for c := range Board.Cells(grid.Footprint{At: near, Side: 2*away + 1}) {
			if Board.Distance(c, near) == away && taken.clearOf(grid.Footprint{At: c, Side: side}) {
				return c, true
			}
		}
	}
	return near, false
}

// provoked is an enemy that gets a free attack when the piece that has set out takes a step.
func (s *State) provoked(from, to grid.Cell) *Piece {
	p := s.ways.piece
	flying := p.has(magic.Flying)
	if !s.ways.watched.Has(from) || flying && !s.rules.skyward || p.Spent.Evaded && p.has(magic.Elusive) {
		return nil
	}
	for i := range s.Pieces {
		o := &s.Pieces[i]
		if !p.opposes(o) || o.gapTo(p.on(from)) > 1 || o.gapTo(p.on(to)) <= 1 {
			continue
		}
		if (o.Swung != s.Turns || o.has(magic.Watchful) && o.Swiped != p.Serial) && o.armed() && (!flying || o.has(magic.Skyward)) && s.blocks(o, p) {
			return o
		}
	}
	return nil
}

// mayMarch reports whether a piece that is taking orders can be sent somewhere.
func (s *State) mayMarch(t *Task, p *Piece) bool {
	return p.able() && t.Step != FirstStrikeStep && !p.is(Prone) && s.stepsLeft(p) > 0
}

func (s *State) marches(p *Piece, moves []game.Move) []game.Move {
	places := s.explore(p, s.stepsLeft(p), false)
	for c := range places.all {
		if c != p.At {
			moves = append(moves, moveOf(March, 0, Board.Index(c)))
		}
	}
	return moves
}

// route fills s.path with the shortest way, or with a longer one that draws no free attack.
func (s *State) route(p *Piece, to grid.Cell) {
	if s.findWay(p, to, false); s.provoked(p.At, to) != nil {
		return // it leaves an enemy's side, whichever way it goes
	}
	for i := 1; i < len(s.path); i++ {
		if s.provoked(s.path[i-1], s.path[i]) != nil {
			s.findWay(p, to, true)
			return
		}
	}
}

// march walks a piece to a square. A free attack that hits it may stop it on the way.
func (m match) march(p *Piece, to grid.Cell) {
	if m.route(p, to); m.Narrating() {
		m.Say("%s heads for %s.", m.name(p), to)
	}
	m.walk(p)
}

// walk follows the way that was last traced. Each free attack is settled at once, with no pause and no Luck.
func (m match) walk(p *Piece) {
	room, rest := &m.ways.room, p.At
	for _, c := range m.path[1:] {
		for o := m.provoked(p.At, c); o != nil && p.alive(); o = m.provoked(p.At, c) {
			m.freeAttack(o, p)
		}
		if !p.able() || p.is(Prone) || m.stepsLeft(p) == 0 || Board.Distance(p.At, c) > 1 {
			break
		}
		if p.At, p.Spent.Walked = c, p.Spent.Walked+1; room.Has(c) {
			rest = c
		}
		m.collect(p)
	}
	if !room.Has(p.At) {
		p.At = rest
	}
}

func fontAt(fonts []Font, at grid.Cell) *Font {
	for i := range fonts {
		if fonts[i].At == at {
			return &fonts[i]
		}
	}
	return nil
}

// collect gives a character the mana that they touch, however they came to it.
func (m match) collect(p *Piece) {
	if !p.isPC() || !p.alive() {
		return
	}
	font := fontAt(m.Fonts, p.At)
	if font == nil || !font.Full {
		return
	}
	font.Full, m.Tally.Collected = false, m.Tally.Collected+1
	m.gainLand(p.Seat, font.Color, false)
}

func (m match) stand(p *Piece) {
	const dc = 16
	p.Spent.Forfeit += min(m.speed(p), m.stepsLeft(p))
	if p.is(Floored) && m.roll(p, "%s: Agility check", plus(d(1, 20), dcc.Modifier(m.Players[p.Seat].Scores.Agility))) < dc {
		m.report("%s cannot get up.", p)
		return
	}
	p.Conditions[Prone], p.Conditions[Floored] = 0, 0
	m.report("%s stands up.", p)
}

// away is the step that leads straight from one piece to another.
func away(from, p *Piece) grid.Cell {
	a := Board.Nearest(from.footprint(), p.At)
	b := Board.Nearest(p.footprint(), a)
	return grid.Cell{X: min(max(b.X-a.X, -1), 1), Y: min(max(b.Y-a.Y, -1), 1)}
}

// slide goes straight from a footprint until something is in the way.
func slide(f grid.Footprint, step grid.Cell, squares int, blocked *Squares) grid.Cell {
	for range squares {
		next := grid.Footprint{At: grid.Cell{X: f.At.X + step.X, Y: f.At.Y + step.Y}, Side: f.Side}
		if !blocked.clearOf(next) {
			break
		}
		f = next
	}
	return f.At
}

func (m match) push(by, p *Piece, squares int) {
	taken, step := m.taken(p), away(by, p)
	for range squares {
		p.At = slide(p.footprint(), step, 1, &taken)
		m.collect(p)
	}
	if m.Narrating() {
		m.Say("%s is pushed back to %s.", m.name(p), p.At)
	}
}
