package hosts

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// A general is the heuristic bot. It values every deed by the fighting strength
// that it takes from the enemy or gives to a friend.
type general struct {
	*State
	me    int
	moves []game.Move

	marks    []mark
	distance grid.Search
	cells    []grid.Cell
	pieces   []int
}

// Choose implements game.Bot.
func (g *general) Choose(s game.State, _ game.Seat, moves []game.Move, _ *dice.Stream) game.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	g.State, g.me, g.moves = s.(*State), int(moves[0].Piece), moves
	if t := g.question(); t != nil {
		return g.reply(t)
	}
	if p := &g.Pieces[g.me]; p.Broken {
		// With no map, a unit is taken to have left on its second turn of flight.
		return moves[min(1, p.Running)]
	}
	if m, ok := g.lead(); ok {
		return m
	}
	return g.fight()
}

// offered finds the first move with a verb.
func (g *general) offered(verb game.Verb) (game.Move, bool) {
	// Hundreds of marches come last but for one move, and are never looked for here.
	for _, m := range g.moves {
		if m.Verb == verb {
			return m, true
		}
		if m.Verb == March {
			break
		}
	}
	return game.Move{}, false
}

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
	case aiming, legendary, witnessing:
		return g.pick(t)
	case spurring:
		if m, ok := g.advance(); ok {
			return m
		}
	case rejoining:
		return g.moves[0]
	case succeeding:
		if g.kit(g.me).command > g.kit(g.Pieces[t.On].With).command {
			return g.moves[0]
		}
	case striking, riding, marching:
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
	if m, ok := g.offered(Done); ok {
		return m
	}
	if m, worth := g.bestDeed(t.Kind == aiming); worth > 0 {
		return m
	}
	return g.last()
}

// lead uses a commander's bonus action, or reinforces.
func (g *general) lead() (game.Move, bool) {
	p := &g.Pieces[g.me]
	for _, m := range g.moves {
		if m.Verb == March {
			break
		}
		switch other := int(m.Target); m.Verb {
		case Reinforce:
			if q := &g.Pieces[other]; q.Broken || p.BelowHalf() || q.BelowHalf() && p.Alive <= q.Start {
				return m, true
			}
		case Join:
			if p.With == none && (g.Pieces[other].Broken || g.strength(other) > g.strength(g.me)) {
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
	case g.mapped() && k.shot < k.melee*0.8 && !g.guards(p.With) && g.clearance(p.Side, unit.Footprint()) > g.speed(p.With)+1:
		if m, ok := g.offered(Spur); ok {
			return m, true
		}
	case k.Traits.PackTactics:
		return g.offered(Prepare)
	}
	return g.offered(Incite)
}

// fight moves to where the piece can do the most, and does it.
func (g *general) fight() game.Move {
	deed, worth := g.bestDeed(false)
	if !g.Turn.Acted || len(g.Turn.Made) > 0 && worth == 0 {
		if m, ok := g.manoeuvre(worth); ok {
			return m
		}
	}
	if worth > 0 {
		return deed
	}
	if g.Turn.Acted && len(g.Turn.Made) == 0 && g.Turn.Move > 0 && g.dashed() {
		if m, ok := g.advance(); ok {
			return m
		}
	}
	for _, verb := range [...]game.Verb{Escape, Dodge} {
		if m, ok := g.offered(verb); ok {
			return m
		}
	}
	return g.last()
}

// dashed guesses that the action went on a Dash, from the enemy being far off.
func (g *general) dashed() bool {
	p := &g.Pieces[g.me]
	return g.mapped() && !p.Dodging && g.kit(g.me).Spellcasting.Spells == nil && g.clearance(p.Side, p.Footprint()) > g.speed(g.me)
}

// bestDeed is the most valuable move that uses or aims a deed.
func (g *general) bestDeed(aiming bool) (best game.Move, most float64) {
	for _, m := range g.moves {
		if m.Verb == March {
			break
		}
		if m.Verb == Use && aiming {
			continue
		}
		if worth := g.deedWorth(m); worth > most {
			best, most = m, worth
		}
	}
	return best, most
}

// deedWorth is 0 for a move that neither uses nor aims a deed.
func (g *general) deedWorth(m game.Move) float64 {
	switch deed, target := int(m.With), int(m.Target); m.Verb {
	case Attack, Target, Tick:
		d := g.deed(g.me, deed)
		return g.worth(target, d, g.stance(g.me, target, d)) * g.swingsLeft(d)
	case Aim:
		return g.areaWorth(g.deed(g.me, deed), g.rules.Field.Cell(target))
	case Use:
		return g.bestUse(deed)
	}
	return 0
}

func (g *general) swingsLeft(d *Deed) float64 {
	if d.weapon == none || d.Timing != fifth.Action {
		return 1
	}
	return float64(max(1, g.kit(g.me).swings(d.weapon)-len(g.Turn.Made)))
}

// prudent reports whether a spell is quick, and would not end a better one.
func (g *general) prudent(deed int) bool {
	spell := g.deed(g.me, deed).spell
	return spell == nil || spell.CastingRounds == 0 &&
		(!spell.Concentration || g.Pieces[g.me].Focus.Rounds == 0 || g.sustains(g.me, deed))
}

// bestUse is the worth of a spell or power on its best target. It tries only
// aims that will be offered, so the bot never chooses a deed and then cancels it.
func (g *general) bestUse(deed int) (most float64) {
	d := g.deed(g.me, deed)
	switch {
	case !g.prudent(deed):
		return 0
	case d.centred() && g.mapped():
		return g.areaWorth(d, g.place(g.me).At)
	}
	for on := range g.Pieces {
		switch {
		case !g.canTarget(g.me, on, d), d.hasArea() && g.Pieces[on].Appointed():
		case !d.hasArea() || !g.mapped():
			most = max(most, g.worth(on, d, g.stance(g.me, on, d)))
		default:
			if aim := g.rules.Field.Nearest(g.place(on), g.place(g.me).At); g.canAim(g.place(g.me), d, aim) {
				most = max(most, g.areaWorth(d, aim))
			}
		}
	}
	return most
}

func (g *general) areaWorth(d *Deed, aim grid.Cell) (sum float64) {
	g.pieces = g.caught(g.me, d, aim, g.pieces[:0])
	for _, on := range g.pieces {
		sum += g.worth(on, d, stance{})
	}
	return sum
}

// worth is what a deed on one piece gains. Harm to a friend counts double against it.
func (g *general) worth(on int, d *Deed, from stance) float64 {
	p, o := &g.Pieces[on], g.odds(g.me, on, d, from)
	if d.helps() {
		return g.relief(on, d, o)
	}
	left := float64(max(1, p.Left()+p.Temporary))
	share := min(1, o.Damage/left)
	if p.Unit && !p.BelowHalf() && (float64(p.Alive)-o.Kills)*2 < float64(p.Start) {
		share += 0.25 // it will have to check morale
	}
	if d.Effect.Conditions&unable != 0 {
		share += o.Grips * 0.5
	} else {
		share += o.Grips * 0.15
	}
	// Those already hurt are nearer to breaking, so the bot gangs up on them.
	worth := share * g.strength(on) * (2 - float64(p.Alive)/float64(p.Start))
	switch {
	case !g.foes(g.me, on):
		return -2 * worth
	case p.Appointed() && d.Attack:
		return worth / 100 // it would be redirected
	}
	return worth
}

func (g *general) relief(on int, d *Deed, o Odds) float64 {
	p := &g.Pieces[on]
	switch {
	case p.down() && o.Healing > 0:
		return float64(p.HP)
	case d.wards() && p.Warded == 0:
		return g.strength(on) / float64(50*max(1, p.Alive))
	}
	return min(1, o.Healing/float64(max(1, p.Left()))) * g.strength(on)
}
