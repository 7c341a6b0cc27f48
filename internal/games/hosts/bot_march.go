package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// A mark is an enemy, with the best that could be done to it from near and far.
type mark struct {
	at          grid.Footprint
	melee, shot float64
	reach       int
	near, far   int     // the gaps of a shot's normal and long range
	toll        float64 // what its opportunity attack would cost
	theirReach  int
}

const (
	atDisadvantage = 0.55 // what a shot is then worth
	worthMoving    = 1.05 // how much better a place must be
	worthLeaving   = 1.5  // and again, to break off a melee
)

// appraise fills in the marks, and returns the best melee and the best shot among them.
func (g *general) appraise() (melee, shot float64) {
	g.marks = g.marks[:0]
	deeds := g.kit(g.me).deeds
	for on := range g.Pieces {
		p := &g.Pieces[on]
		if !g.foes(g.me, on) || !p.fighting() || p.Appointed() {
			continue
		}
		m := mark{at: p.Footprint()}
		for i := range deeds {
			if d := &deeds[i]; !d.helps() && (i == 0 || d.spell == nil || d.spell != deeds[i-1].spell) && g.ready(g.me, i) && g.prudent(i) && g.suits(g.me, on, d) {
				g.weigh(&m, on, d)
			}
		}
		if k := g.kit(on); !g.Turn.Disengaged && g.threatens(on, g.me) {
			d := &k.deeds[k.opportunity]
			if reach := g.rules.spaces(d.Range); g.gap(g.me, on) <= reach {
				lost := float64(g.attackers(on, g.me, d)) * fifth.Mean(d.Hit)
				m.theirReach, m.toll = reach, min(1, lost/float64(max(1, g.Pieces[g.me].Left())))*g.strength(g.me)
			}
		}
		g.marks = append(g.marks, m)
		melee, shot = max(melee, m.melee), max(shot, m.shot)
	}
	return melee, shot
}

func (g *general) weigh(m *mark, on int, d *Deed) {
	worth, span := g.worth(on, d, stance{gap: 1})*g.swingsLeft(d), g.rules.span(d)
	switch {
	case !d.Ranged && d.Range <= 20 && worth > m.melee:
		m.melee, m.reach = worth, span
	case (d.Ranged || d.Range > 20) && worth > m.shot:
		m.shot, m.near, m.far = worth, min(span, g.rules.spaces(d.Range)), span
	}
}

// prospect is the best that the piece could do from a cell, less the cost of going there.
// Lines of sight are dear, so none is traced for a shot that cannot beat a floor.
func (g *general) prospect(c grid.Cell, floor float64) (worth float64, melee bool) {
	f, here := g.rules.Field, grid.Footprint{At: c, Side: g.Pieces[g.me].Width}
	var blow, shot, toll float64
	pressed, ground := false, g.vantage(c)
	for i := range g.marks {
		m := &g.marks[i]
		gap := f.Gap(here, m.at)
		pressed = pressed || gap <= 1
		if gap > m.theirReach {
			toll += m.toll
		}
		if gap <= m.reach && m.melee > blow && (gap <= 1 || f.sees(here, m.at)) {
			blow = m.melee
		}
		aimed := m.shot
		if gap > m.near {
			aimed *= atDisadvantage
		}
		if gap <= m.far && aimed > shot && aimed*ground > floor && f.sees(here, m.at) {
			shot = aimed
		}
	}
	if pressed {
		shot *= atDisadvantage
	}
	return max(blow, shot)*ground - toll, blow > shot
}

// vantage is how much a cell's cover adds to what is done from it.
func (g *general) vantage(c grid.Cell) float64 {
	return 1 + float64(g.rules.Field.Ground(c).Cover())/25
}

// manoeuvre is the move, if any, that should come before the piece's action.
// What the action is worth from here is now.
func (g *general) manoeuvre(now float64) (game.Move, bool) {
	if !g.mapped() || g.speed(g.me) == 0 || g.Turn.Acted && g.Turn.Move == 0 {
		return game.Move{}, false
	}
	melee, shot := g.appraise()
	most, engaged := g.prospect(g.Pieces[g.me].At, 0)
	var best game.Move
	pinned := g.inReach(g.me) // then the marks' tolls already count the cost of moving
	if most *= worthMoving; engaged {
		most *= worthLeaving
	}
	for _, m := range g.moves {
		if m.Verb != March {
			continue
		}
		c := g.rules.Field.Cell(int(m.Target))
		if max(melee, shot)*g.vantage(c) <= most {
			continue
		}
		worth, near := g.prospect(c, most)
		if worth > max(0, most) && !pinned && g.brushesPast(c) {
			worth /= 2
		}
		if worth > max(0, most) {
			best, most, engaged = m, worth*1.001, near // of equal places the nearest is kept
		}
	}
	if !g.Turn.Acted && !engaged && (melee > shot*1.2 || most <= 0) && !g.guards(g.me) {
		return g.closeIn(now, melee)
	}
	return best, best.Verb == March
}

// brushesPast reports whether the way to a cell provokes an attack.
func (g *general) brushesPast(c grid.Cell) bool {
	g.stops(g.me, g.Turn.Move)
	g.cells = g.scratch.search.Path(c, g.cells[:0])
	return !g.Turn.Disengaged && g.firstProvocation(g.me, g.cells) < len(g.cells)-1
}

// closeIn heads for the enemy, and dashes unless it can shoot well or charge next turn.
func (g *general) closeIn(now, melee float64) (game.Move, bool) {
	if m, ok := g.offered(Surge); ok {
		return m, true
	}
	if m, ok := g.advance(); ok {
		return m, true
	}
	p := &g.Pieces[g.me]
	if now <= melee/3 && g.Turn.Move < g.speed(g.me) && g.clearance(p.Side, p.Footprint()) > g.speed(g.me)+1 {
		return g.offered(Dash)
	}
	return game.Move{}, false
}

// guards reports whether a unit is at the place that its side must hold.
func (g *general) guards(piece int) bool {
	hold, p := g.rules.Hold, &g.Pieces[piece]
	return hold != nil && hold.Side == p.Side && g.rules.Field.Gap(p.Footprint(), grid.Footprint{At: hold.At, Side: 1}) <= 1
}

// advance is the march that ends the shortest way from an enemy, unbroken if there is one.
func (g *general) advance() (best game.Move, ok bool) {
	if !g.mapped() || len(g.moves) < 2 || g.moves[len(g.moves)-2].Verb != March {
		return best, false
	}
	f, p, speed := g.rules.Field, &g.Pieces[g.me], &g.kit(g.me).Speed
	g.cells = g.cells[:0]
	for i := range g.Pieces {
		if q := &g.Pieces[i]; q.Side != p.Side && q.fighting() && !q.Broken {
			g.cells = append(g.cells, q.At)
		}
	}
	// The way round is seldom much longer than the straight one, so a short search comes first.
	for _, budget := range [...]int{g.clearance(p.Side, p.Footprint()) + 4, 4 * plan.MaxSide} {
		g.distance.Run(f.Grid, budget, func(_, to grid.Cell) int { return stepCost(speed, f.Ground(to)) }, g.cells...)
		least, reached := g.distance.Cost(p.At)
		if !reached {
			continue
		}
		for _, m := range g.moves {
			if m.Verb != March {
				continue
			}
			if cost, reached := g.distance.Cost(f.Cell(int(m.Target))); reached && cost < least {
				best, least, ok = m, cost, true
			}
		}
		break
	}
	return best, ok
}
