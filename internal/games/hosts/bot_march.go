package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// A mark is an enemy, with the best that could be done to it from near and far.
type mark struct {
	at          grid.Footprint
	gap         int // as things stand
	melee, shot float64
	reach       int
	near, far   int     // the gaps of a shot's normal and long range
	toll        float64 // what its opportunity attack would cost
	theirReach  int
	// Whether it is on a wall, and whether melee with it must be on the level.
	aloft, level bool
	work         bool
}

const (
	atDisadvantage = 0.55 // what a shot is then worth
	worthMoving    = 1.3  // how much better a place must be
	inPeril        = 0.6  // what a place in a harmful zone is worth
	worthLeaving   = 1.5  // and again, to break off a melee
	worthClosing   = 1.2  // how much better a blow must be than a shot
	onAWall        = 1.6
)

// Breaking through is reckoned as a march of so many spaces.
const gateDelay, wallDelay = 4, 12

// appraise fills in the marks, and returns the best melee and the best shot among them.
func (g *general) appraise() (melee, shot float64) {
	g.marks = g.marks[:0]
	arms := g.arms()
	if arms == [2]resolve.Choice{} {
		return 0, 0
	}
	for _, e := range g.opposed() {
		on, gap, p := e.piece, e.gap, &g.Pieces[e.piece]
		if !p.fighting() || p.Appointed() {
			continue
		}
		m := mark{at: p.Footprint(), gap: gap, aloft: !p.Work && g.manning(p.Footprint()), work: p.Work}
		for i, c := range arms {
			// One that is too far off for this turn only shows which arm is the better, and the first does that.
			if c.Deed != nil && (gap <= g.Turn.Move+g.rules.span(c.Deed) || [...]float64{melee, shot}[i] == 0) && g.Fight.Suits(g.me, on, c) {
				g.weigh(&m, on, c)
			}
		}
		if reach := g.reach(on); !g.Turn.Disengaged && gap <= reach && g.threatens(on, g.me) {
			d := g.kit(on).Opportunity
			lost := float64(g.world().Makers(on, g.me, d)) * d.Do[0].Damage.Mean()
			m.theirReach, m.toll = reach, min(1, lost/float64(max(1, g.Pieces[g.me].Left())))*g.strength(g.me)
		}
		if gap <= g.Turn.Move+max(1, m.reach, m.far, m.theirReach) {
			g.marks = append(g.marks, m)
		}
		if shot = max(shot, m.shot); !m.level || !m.aloft {
			melee = max(melee, m.melee)
		}
	}
	return melee, shot
}

// arms is the piece's hardest blow and its hardest shot. Where to stand is judged by those alone.
func (g *general) arms() (arms [2]resolve.Choice) {
	var most [2]float64
	for _, m := range g.deeds() {
		c := g.choice(g.me, int(m.With))
		d, far := c.Deed, 0
		if !handToHand(d) {
			far = 1
		}
		if force := d.Force * float64(g.Fight.SwingsLeft(g.me, c)); force > most[far] && !d.Helps && !d.OnSelf() && g.prudent(c) {
			arms[far], most[far] = c, force
		}
	}
	if most[0] > most[1]*worthClosing && !g.Fight.Turn.Acted && !g.guards(g.me) {
		arms[1] = resolve.Choice{} // it will close in, wherever it could throw from
	}
	return arms
}

func handToHand(d *resolve.Deed) bool { return !d.Ranged && d.Reach <= 20 }

func (g *general) weigh(m *mark, on int, c resolve.Choice) {
	d := c.Deed
	worth, span := g.promise(on, c)*float64(g.Fight.SwingsLeft(g.me, c)), g.rules.span(d)
	switch near := handToHand(d); {
	case near && worth > m.melee:
		m.melee, m.reach, m.level = worth, span, !m.work && g.earthbound(g.me, d)
	case !near && worth > m.shot:
		m.shot, m.near, m.far = worth, min(span, g.rules.spaces(max(d.Reach, d.Range))), span
	}
}

// prospect is the best that the piece could do from a cell, less the cost of going there.
// Lines of sight are dear, so none is traced for a shot that cannot beat a floor.
func (g *general) prospect(c grid.Cell, floor float64) (worth float64, melee bool) {
	f, here := g.rules.Field, grid.Footprint{At: c, Side: g.Pieces[g.me].Width}
	var blow, shot, toll float64
	pressed, ground, aloft := false, g.vantage(c), g.manning(here)
	for i := range g.marks {
		m := &g.marks[i]
		gap := f.Gap(here, m.at)
		pressed = pressed || gap <= 1 && !m.work && m.aloft == aloft
		if gap > m.theirReach {
			toll += m.toll
		}
		if gap <= m.reach && m.melee > blow && (!m.level || m.aloft == aloft) && (gap <= 1 || g.clear(here, m.at)) {
			blow = m.melee
		}
		aimed := m.shot
		if gap > m.near {
			aimed *= atDisadvantage
		}
		if gap <= m.far && aimed > shot && aimed*ground > floor && g.clear(here, m.at) {
			shot = aimed
		}
	}
	if pressed {
		shot *= atDisadvantage
	}
	if worth = max(blow, shot)*ground - toll; worth > floor && g.perilous(g.me, c) {
		worth *= inPeril
	}
	return worth, blow > shot
}

// hopes is the best blow and the best shot that a whole move could bring to bear.
func (g *general) hopes() (blow, shot float64) {
	for i := range g.marks {
		m := &g.marks[i]
		least := m.gap - g.Turn.Move
		if least <= m.reach {
			blow = max(blow, m.melee)
		}
		if least <= m.near {
			shot = max(shot, m.shot)
		} else if least <= m.far {
			shot = max(shot, m.shot*atDisadvantage)
		}
	}
	return blow, shot
}

// strikesFrom reports whether any mark would be in reach from a cell.
func (g *general) strikesFrom(c grid.Cell) bool {
	here := grid.Footprint{At: c, Side: g.Pieces[g.me].Width}
	for i := range g.marks {
		if m := &g.marks[i]; m.reach > 0 && g.rules.Field.Gap(here, m.at) <= m.reach {
			return true
		}
	}
	return false
}

// vantage is how much a cell's cover adds to what is done from it.
func (g *general) vantage(c grid.Cell) float64 {
	ground := g.rules.Field.Ground(c)
	if ground.Built() && g.manning(grid.Footprint{At: c, Side: 1}) {
		return onAWall
	}
	return 1 + float64(ground.Cover())/25
}

// havenNear reports whether some cover that may be within a move would raise a deed's worth above a floor. If not, no way need be searched.
func (g *general) havenNear(worth, floor float64) bool {
	f, here := g.rules.Field, g.Pieces[g.me].At
	return worth*onAWall > floor && slices.ContainsFunc(f.havens, func(c grid.Cell) bool {
		if f.Distance(here, c) > g.Turn.Move || worth*g.vantage(c) <= floor {
			return false
		}
		there, _ := g.prospect(c, floor)
		return there > floor
	})
}

func (g *general) marchTo(c grid.Cell) game.Move { return move(March, g.me, 0, g.rules.Field.Index(c)) }

// manoeuvre is the move, if any, that should come before the piece's action.
func (g *general) manoeuvre() (game.Move, bool) {
	if !g.mapped() || g.speed(g.me) == 0 || g.Fight.Turn.Acted && g.Turn.Move == 0 {
		return game.Move{}, false
	}
	melee, shot := g.appraise()
	if g.Fight.Turn.Acted && len(g.marks) == 0 {
		return game.Move{}, false
	}
	most, engaged := g.prospect(g.Pieces[g.me].At, 0)
	var best game.Move
	pinned := slices.ContainsFunc(g.marks, func(m mark) bool { return m.theirReach > 0 })
	if pinned && shot > melee*worthLeaving {
		if m, ok := g.stride(func(d *resolve.Deed) bool { return d.Unpins() || d.Stride == fifth.Teleports }); ok {
			return m, true
		}
	}
	// If it is pinned, the marks' tolls already count the cost of moving
	if most *= worthMoving; engaged {
		most *= worthLeaving
	}
	var places []grid.Cell
	blow, aimed := g.hopes()
	if max(blow, aimed) > max(0, most) || g.havenNear(max(blow, aimed), max(0, most)) {
		places = g.destinations(g.me)
	}
	for _, c := range places {
		ground := 1.0
		if g.rules.Field.Ground(c) != plan.Open {
			ground = g.vantage(c)
		}
		if max(blow, aimed)*ground <= most || aimed*ground <= most && !g.strikesFrom(c) {
			continue
		}
		worth, near := g.prospect(c, most)
		if worth > max(0, most) && !pinned && g.provocative(g.me, c) {
			worth /= 2
		}
		if worth > max(0, most) {
			best, most, engaged = g.marchTo(c), worth*1.001, near // of equal places the nearest is kept
		}
	}
	if !g.Fight.Turn.Acted && !engaged && (melee > shot*worthClosing || most <= 0) && !g.guards(g.me) {
		return g.closeIn(melee)
	}
	return best, best.Verb == March
}

// stride is a deed of some kind that moves the piece and leaves its action free.
func (g *general) stride(wanted func(*resolve.Deed) bool) (game.Move, bool) {
	if !slices.ContainsFunc(g.Fight.Choices(g.me), func(c resolve.Choice) bool { return c.Deed.OnSelf() && wanted(c.Deed) }) {
		return game.Move{}, false
	}
	for _, m := range g.deeds() {
		if m.Verb == Use {
			if c := g.choice(g.me, int(m.With)); c.Takes() != fifth.Action && c.Deed.OnSelf() && !c.Deed.Concentration && wanted(c.Deed) && g.hasTarget(g.me, c) {
				return m, true
			}
		}
	}
	return game.Move{}, false
}

// reposition picks a teleport or a free move: out of reach for one who shoots, and towards the enemy for the rest.
func (g *general) reposition() (best game.Move, ok bool) {
	p, k := &g.Pieces[g.me], g.kit(g.me)
	if k.Melee > k.Shot {
		return g.advance()
	}
	const safe = 8
	most := min(safe, g.clearance(p.Side, p.Footprint()))
	for _, c := range g.destinations(g.me) {
		if gap := min(safe, g.clearance(p.Side, grid.Footprint{At: c, Side: p.Width})); gap > most && !p.Appointed() {
			best, most, ok = g.marchTo(c), gap, true
		}
	}
	return best, ok
}

// closeIn heads for the enemy, and dashes unless it can shoot well or charge next turn.
func (g *general) closeIn(melee float64) (game.Move, bool) {
	if m, ok := g.stride(func(d *resolve.Deed) bool { return d.Stride == fifth.Freely || d.Stride == fifth.AtAnEnemy }); ok {
		return m, true
	}
	if m, ok := g.advance(); ok {
		return m, true
	}
	p := &g.Pieces[g.me]
	if g.Turn.Move < g.speed(g.me) && g.clearance(p.Side, p.Footprint()) > g.speed(g.me)+1 {
		if _, now := g.bestDeed(); now <= melee/3 {
			return move(Dash, g.me, 0, 0), g.Fight.CanAct()
		}
	}
	return game.Move{}, false
}

// guards reports whether a piece is at the place that its side must hold, or behind walls that are still whole.
func (g *general) guards(piece int) bool {
	hold, p := g.rules.Hold, &g.Pieces[piece]
	if hold != nil && hold.Side == p.Side && g.rules.Field.Gap(p.Footprint(), grid.Footprint{At: hold.At, Side: 1}) <= 1 {
		return true
	}
	walls := func(standing bool) func(q Piece) bool {
		return func(q Piece) bool { return q.Work && q.Side == p.Side && q.fighting() == standing }
	}
	return g.rules.Field.fortified && slices.ContainsFunc(g.Pieces, walls(true)) && !slices.ContainsFunc(g.Pieces, walls(false))
}

// advance is the march that ends the shortest way from an enemy, unbroken if there is one.
func (g *general) advance() (best game.Move, ok bool) {
	places := g.destinations(g.me)
	if len(places) == 0 {
		return best, false
	}
	f, p, gait := g.rules.Field, &g.Pieces[g.me], gaitOf(g.kit(g.me).Speed)
	straight, stride := plan.MaxSide, max(g.speed(g.me), g.Turn.Move)
	for _, e := range g.opposed() {
		if g.steady(e.piece) && !g.Pieces[e.piece].Work {
			straight = min(straight, f.Distance(p.At, g.Pieces[e.piece].At))
		}
	}
	g.tolls = refill(g.tolls, g.bareTolls(gait))
	if screens, there := g.screens(); there&rampart != 0 && !gait.flies {
		for cell, kind := range screens {
			if kind&rampart != 0 && plan.Terrain(f.Terrain[cell]) == plan.Gate {
				g.tolls[cell] = gateDelay
			} else if kind&rampart != 0 {
				g.tolls[cell] = wallDelay
			}
		}
	}
	// The best place is seldom much further by the way than in a straight line, so a short search comes first.
	for _, budget := range [...]int{max(0, straight-stride) + 3, 4 * plan.MaxSide} {
		g.cells = g.cells[:0]
		for _, e := range g.opposed() {
			if q := &g.Pieces[e.piece]; g.steady(e.piece) && !q.Work && f.Distance(p.At, q.At) <= budget+stride {
				g.cells = append(g.cells, q.At)
			}
		}
		g.distance.Run(f.Grid, g.tolls, budget, g.cells...)
		least, found := g.distance.Cost(p.At)
		for _, c := range places {
			if cost, reached := g.distance.Cost(c); reached && (!found || cost < least) {
				best, least, found, ok = g.marchTo(c), cost, true, true
			}
		}
		if found {
			break
		}
	}
	return best, ok
}
