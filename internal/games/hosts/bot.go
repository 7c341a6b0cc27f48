package hosts

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

// A general is the heuristic bot. It values every deed by the fighting strength
// that it takes from the enemy or gives to a friend.
type general struct {
	*State
	me     int
	moves  []game.Move // those that are no deed, march or manoeuvre
	armed  []game.Move // its deeds, once they are listed
	listed bool

	marks    []mark
	quarries []quarry
	enemies  []enemy   // once they are listed
	nearest  int       // the least of their gaps
	values   []float64 // of one area on each piece, or NaN until it is needed
	gain     float64   // and to its user
	valued   resolve.Choice
	floor    float64 // what a deed must be worth, to be weighed
	distance grid.Flood
	tolls    []uint8
	cells    []grid.Cell
	pieces   []int
}

// Choose implements game.Bot.
func (g *general) Choose(s game.State, seat game.Seat, _ []game.Move, _ *dice.Stream) game.Move {
	return g.Decide(s, seat)
}

// Decide implements game.QuickBot. It lists deeds and marches only when it comes to weigh them.
func (g *general) Decide(s game.State, _ game.Seat) game.Move {
	if s.(*State).Round == 0 {
		return game.Move{Verb: Begin}
	}
	g.face(s)
	if t := g.question(); t != nil {
		return g.reply(t)
	}
	if p := &g.Pieces[g.me]; p.Broken {
		// With no map, a unit is taken to have left on its second turn of flight.
		return g.moves[min(len(g.moves)-1, p.Running)]
	}
	if m, ok := g.lead(); ok {
		return m
	}
	return g.fight()
}

func (g *general) face(s game.State) {
	g.State, g.valued.Deed, g.listed, g.enemies = s.(*State), nil, false, g.enemies[:0]
	m := menu{g.State, g.actor(), g.moves[:0], true}
	m.others()
	m.decline()
	g.me, g.moves = m.piece, m.moves
}

func (g *general) deeds() []game.Move {
	if !g.listed {
		m := menu{g.State, g.me, g.armed[:0], true}
		m.arms()
		g.armed, g.listed = m.moves, true
	}
	return g.armed
}

func first(moves []game.Move, verb game.Verb) (game.Move, bool) {
	return lists.Find(moves, func(m game.Move) bool { return m.Verb == verb })
}

func (g *general) offered(verb game.Verb) (game.Move, bool) { return first(g.moves, verb) }

// last is the move that declines: End, Pass or Done.
func (g *general) last() game.Move { return g.moves[len(g.moves)-1] }

func (g *general) reply(t *Task) game.Move {
	switch t.Kind {
	case declaring:
		if t.On == g.me {
			return g.moves[0] // behind the unit
		}
	case wounding:
		rescue := move(Absorb, g.me, 0, g.toSave(*t))
		if g.toSave(*t)*3 < g.Pieces[g.me].Left() && slices.Contains(g.moves, rescue) {
			return rescue
		}
	case aiming, legendary, lurking, witnessing:
		return g.pick(t)
	case reacting:
		return g.react()
	case provoking:
		return g.moves[0]
	case teleporting, striding:
		if m, ok := g.reposition(); ok {
			return m
		}
	case spurring:
		if m, ok := g.advance(); ok {
			return m
		}
	case rejoining:
		return g.moves[0]
	case succeeding:
		if g.command(g.me) > g.command(g.Pieces[t.On].With) {
			return g.moves[0]
		}
	}
	return g.last()
}

// pick aims a deed. With no map it takes an area to catch one piece, and every
// unit to see a rout.
func (g *general) pick(t *Task) game.Move {
	if t.Kind == witnessing {
		return g.moves[slices.IndexFunc(g.moves, func(m game.Move) bool {
			return m.Verb == Done || !slices.Contains(g.Ticked, int(m.Target))
		})]
	}
	done, chosen := first(g.deeds(), Done)
	if chosen && len(g.Ticked) > 0 && t.Intent.Deed.Deed().HasArea() {
		return done
	}
	switch m, worth := g.bestDeed(); {
	case worth > 0:
		return m
	case chosen:
		return done
	case t.Kind == aiming && t.Intent.Deed.Deed().OnSelf():
		// It was chosen for the way that it moves.
		if choice := g.Fight.Index(g.me, t.Intent); g.hasTarget(g.me, g.choice(g.me, choice)) {
			return move(Target, g.me, choice, g.me)
		}
	}
	return g.last()
}

// lead uses a commander's bonus action, or reinforces.
func (g *general) lead() (game.Move, bool) {
	p := &g.Pieces[g.me]
	for _, m := range g.moves {
		switch other := int(m.Target); m.Verb {
		case Reinforce:
			if q := &g.Pieces[other]; q.Broken || g.thinned(p) || g.thinned(q) && p.Alive <= q.Start {
				return m, true
			}
		case Join:
			if g.Pieces[other].Broken || g.strength(other) > g.strength(g.me) {
				return m, true
			}
		}
	}
	if !p.Appointed() {
		return game.Move{}, false
	}
	unit, k := &g.Pieces[p.With], g.kit(p.With)
	switch {
	case unit.Broken || unit.Alive*3 < unit.Start*2:
		return g.offered(Rally)
	case g.mapped() && k.Shot < k.Melee*0.8 && !g.guards(p.With) && g.clearance(p.Side, unit.Footprint()) > g.speed(p.With)+1:
		if m, ok := g.offered(Spur); ok {
			return m, true
		}
	case g.favoured(p.With):
		return g.order(Prepare)
	}
	return g.order(Incite)
}

// order is one of the author's, unless a house rule's is worth more than the chance of advantage.
func (g *general) order(usual game.Verb) (game.Move, bool) {
	best, ok := g.offered(usual)
	if !ok || !g.rules.ordered {
		return best, ok
	}
	most := resolve.AnEdge / 2 * g.strength(g.Pieces[g.me].With)
	for _, m := range g.deeds() {
		if m.Verb == Use && g.choice(g.me, int(m.With)).Deed.Only.Ask(fifth.MyUnit) {
			if worth := g.deedWorth(m); worth > most {
				best, most = m, worth
			}
		}
	}
	return best, true
}

// favoured reports whether a unit attacks with advantage without being incited.
func (g *general) favoured(unit int) bool {
	d := g.kit(unit).Opportunity
	if d == nil || g.lasts(g.Pieces[unit].Incited) || !g.Fight.Modifies(unit, fifth.OfAttacks) {
		return false
	}
	foe := slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.Side != g.Pieces[unit].Side && p.fighting() })
	return foe >= 0 && g.Fight.Forecast(unit, resolve.Choice{Deed: d, Via: d}, resolve.Pick{Who: foe, Share: 1}, true).Edge == resolve.Advantage
}

// fight moves to where the piece can do the most, and does it.
func (g *general) fight() game.Move {
	t := &g.Fight.Turn
	placed := t.Acted || t.Moved > 0 || g.brawls()
	if !placed {
		if m, ok := g.manoeuvre(); ok {
			return m
		}
	}
	deed, worth := g.bestDeed()
	if m, ok := g.offered(Escape); ok && (worth == 0 || g.Fight.Conditions(int(m.Target)).Has(fifth.Restrained) && worth < g.strength(g.me)/20) {
		return m
	}
	if placed && (!t.Acted || len(t.Made) > 0 && len(g.deeds()) > 0) && (worth == 0 || !t.Acted && g.skirmishes(deed)) {
		if m, ok := g.manoeuvre(); ok {
			return m
		}
	}
	if worth > 0 {
		return deed
	}
	if t.Acted && len(t.Made) == 0 && g.Turn.Move > 0 && g.dashed() {
		if m, ok := g.advance(); ok {
			return m
		}
	}
	if g.Fight.CanAct() {
		return move(Dodge, g.me, 0, 0)
	}
	return g.last()
}

// brawls reports whether a unit that is at its best in melee can strike another unit.
func (g *general) brawls() bool {
	if k := g.kit(g.me); k.Melee <= k.Shot || !g.Pieces[g.me].Unit {
		return false
	}
	reach := g.reach(g.me)
	return slices.ContainsFunc(g.opposed(), func(e enemy) bool {
		return e.gap <= reach && g.Pieces[e.piece].Unit && slices.ContainsFunc(g.deeds(), func(m game.Move) bool {
			return m.Verb == Attack && !g.choice(g.me, int(m.With)).Deed.Ranged && g.canStrike(g.me, e.piece, int(m.With))
		})
	})
}

// skirmishes reports whether a move is a shot by one who would rather close in.
func (g *general) skirmishes(m game.Move) bool {
	k := g.kit(g.me)
	return k.Melee > k.Shot && g.choice(g.me, int(m.With)).Deed.Ranged
}

// dashed guesses that the action went on a Dash, from the enemy being far off.
func (g *general) dashed() bool {
	p := &g.Pieces[g.me]
	return g.mapped() && !p.Dodging && g.kit(g.me).Spellcasting.Spells == nil && g.clearance(p.Side, p.Footprint()) > g.speed(g.me)
}
