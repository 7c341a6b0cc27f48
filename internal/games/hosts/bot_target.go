package hosts

import (
	"math"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

// An enemy is one on the field, with its gap from the piece that must decide.
type enemy struct{ piece, gap int }

// opposed lists the enemies, once for each decision.
func (g *general) opposed() []enemy {
	if len(g.enemies) == 0 {
		g.nearest = math.MaxInt
		for on := range g.Pieces {
			if g.foes(g.me, on) && g.Pieces[on].OnField() {
				gap := g.gap(g.me, on)
				g.enemies, g.nearest = append(g.enemies, enemy{on, gap}), min(g.nearest, gap)
			}
		}
	}
	return g.enemies
}

// A quarry is a piece in range of a choice, with a guess at what would be gained on it.
type quarry struct {
	choice, on int
	promise    float64
}

const (
	withRider = 1.25 // how much more an attack may gain than its damage, if it does anything else
	doubt     = 1.5  // how far out a guess may be, against another deed
)

// promise is about what a choice would gain on a piece, from a good place.
func (g *general) promise(on int, c resolve.Choice) float64 {
	damage, sway := g.Fight.Guess(g.me, c, on)
	if damage == 0 && sway == 0 {
		return 0
	}
	return g.value(on, &resolve.Odds{Damage: damage, Kills: damage / float64(g.Pieces[on].HP), Sway: sway})
}

// spot adds a quarry, with its promise so many times over. Where there is no guessing, it is sure to be weighed.
func (g *general) spot(choice, on int, times float64) {
	switch c := g.choice(g.me, choice); {
	case g.Pieces[on].Appointed() && (c.Deed.Attack || c.Deed.HasArea()):
	case !c.Deed.Guessable():
		g.quarries = append(g.quarries, quarry{choice, on, math.Inf(1)})
	default:
		if promise := g.promise(on, c) * times; promise*doubt > g.floor {
			g.quarries = append(g.quarries, quarry{choice, on, promise})
		}
	}
}

// sight spots all that are in range of a choice.
func (g *general) sight(choice int) {
	switch d := g.choice(g.me, choice).Deed; {
	case d.OnSelf():
		g.spot(choice, g.me, 1)
	case d.Helps || d.FromZone:
		for on := range g.Pieces {
			if g.meantFor(g.me, on, d) {
				g.spot(choice, on, 1)
			}
		}
	default:
		g.sightEnemies(choice)
	}
}

func (g *general) sightEnemies(choice int) {
	c, enemies := g.choice(g.me, choice), g.opposed()
	d, span := c.Deed, g.rules.span(c.Deed)
	if g.nearest > span {
		return
	}
	near, times := span, float64(g.Fight.SwingsLeft(g.me, c))
	if d.Attack && !d.OnlyHarms() {
		times *= withRider
	}
	if d.Attack && d.Ranged && g.mapped() {
		if near = g.rules.spaces(d.Range); g.nearest <= 1 && g.pressed(g.me) {
			near = -1
		}
	}
	for _, e := range enemies {
		if e.gap <= near {
			g.spot(choice, e.piece, times)
		} else if e.gap <= span {
			g.spot(choice, e.piece, times*atDisadvantage)
		}
	}
}

// hunt weighs the quarries that were sighted, the likeliest first, until none that
// is left promises to do better. That spares most forecasts and lines of sight.
func (g *general) hunt(weigh func(quarry) float64) (best quarry, most float64) {
	left := g.quarries
	for g.quarries = g.quarries[:0]; len(left) > 0; left = left[1:] {
		for i := range left {
			if left[i].promise > left[0].promise {
				left[0], left[i] = left[i], left[0]
			}
		}
		if left[0].promise <= most {
			break
		}
		if worth := weigh(left[0]); worth > most {
			best, most = left[0], worth
		}
	}
	return best, most
}

// sure is the worth of a weapon on its quarry. Its promise stands if nothing bears on it that a guess leaves out.
func (g *general) sure(q quarry) float64 {
	c := g.choice(g.me, q.choice)
	if d := c.Deed; g.Fight.Evident(g.me, d, q.on) && !g.Pieces[q.on].Dodging && g.cover(g.me, q.on, d.Ranged) == 0 {
		return q.promise
	}
	return g.worth(q.on, c) * float64(g.Fight.SwingsLeft(g.me, c))
}

// bestBlow is the best attack with a weapon. One who is better in melee shoots only if it cannot strike.
func (g *general) bestBlow() (game.Move, float64) {
	for _, shooting := range [...]bool{false, true} {
		for _, m := range g.deeds() {
			if m.Verb == Attack && g.skirmishes(m) == shooting {
				g.sight(int(m.With))
			}
		}
		best, most := g.hunt(func(q quarry) float64 {
			if !g.canStrike(g.me, q.on, q.choice) {
				return 0
			}
			return g.sure(q)
		})
		if most > 0 {
			return move(Attack, g.me, best.choice, best.on), most
		}
	}
	return game.Move{}, 0
}

// bestUse is the best way to aim a spell or power at a piece. It tries only
// aims that will be offered, so the bot never chooses a deed and then cancels it.
func (g *general) bestUse(choice int) (game.Move, float64) {
	c := g.choice(g.me, choice)
	d := c.Deed
	switch {
	case !g.prudent(c), d.Centred() && !g.hasTarget(g.me, c):
		return game.Move{}, 0
	case d.Centred() && g.mapped():
		aim := g.origin(g.me, c).At
		return move(Aim, g.me, choice, g.rules.Field.Index(aim)), g.areaWorth(c, aim)
	}
	g.sight(choice)
	best, most := g.hunt(func(q quarry) float64 {
		switch on := q.on; {
		case g.Fight.Futile(g.me, d, resolve.Pick{Who: on, Share: g.share(on, c)}) || !g.canPick(g.me, on, c):
		case !d.HasArea() || !g.mapped() && !g.spares(g.me, on, c):
			return g.worth(on, c)
		case g.mapped() && g.canAim(g.origin(g.me, c), d, g.nearSide(on)):
			return g.areaWorth(c, g.nearSide(on))
		}
		return 0
	})
	if d.HasArea() && g.mapped() {
		return move(Aim, g.me, choice, g.rules.Field.Index(g.nearSide(best.on))), most
	}
	return move(Target, g.me, choice, best.on), most
}

func (g *general) nearSide(on int) grid.Cell {
	return g.rules.Field.Nearest(g.place(on), g.place(g.me).At)
}
