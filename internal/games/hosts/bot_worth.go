package hosts

import (
	"math"
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/base/lists"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

const (
	laterShare = 0.7   // of damage that is still to come
	slotPrice  = 0.004 // for each level, as a part of the caster's strength
	usePrice   = 0.01
)

// bestDeed is the most valuable move that uses or aims a deed. What is quickest
// to weigh comes first, and then the greatest spells, which spares weighing most of the rest.
func (g *general) bestDeed() (best game.Move, most float64) {
	consider := func(m game.Move, worth float64) {
		if worth > most {
			best, most, g.floor = m, worth, worth
		}
	}
	for _, m := range g.deeds() {
		if m.Verb == Aim || m.Verb == Tick {
			consider(m, g.deedWorth(m))
		}
	}
	if t := g.question(); t == nil || t.Kind != aiming {
		consider(g.bestBlow())
	} else if choice := g.Fight.Index(g.me, t.Intent); g.pinpoint(g.choice(g.me, choice)) {
		consider(g.bestUse(choice))
	}
	for _, m := range slices.Backward(g.deeds()) {
		if m.Verb == Use {
			consider(m, g.deedWorth(m))
		}
	}
	if g.floor = 0; best.Verb == Use {
		best = g.asOffered(best)
	}
	return best, most
}

// asOffered is the move that begins a spell or a power. That names the first of its options to have a target.
func (g *general) asOffered(m game.Move) game.Move {
	c := g.choice(g.me, int(m.With))
	if g.hasTarget(g.me, c) {
		return m
	}
	full := menu{State: g.State, piece: g.me}
	full.arms()
	m, _ = lists.Find(full.moves, func(m game.Move) bool { return m.Verb == Use && g.choice(g.me, int(m.With)).Akin(c) })
	return m
}

// deedWorth is 0 for a move that neither uses nor aims a deed.
func (g *general) deedWorth(m game.Move) float64 {
	if m.Verb != Attack && m.Verb != Target && m.Verb != Aim && m.Verb != Use && m.Verb != Tick {
		return 0
	}
	c, target := g.choice(g.me, int(m.With)), int(m.Target)
	switch {
	case m.Verb == Use && g.question() != nil && g.question().Kind == aiming:
		if c.Intent().Deed == g.question().Intent.Deed {
			return 0 // higher slots are kept for higher spells
		}
		_, worth := g.bestUse(int(m.With))
		return worth * 0.999
	case m.Verb == Use:
		return g.bestOption(int(m.With))
	case m.Verb == Aim:
		return g.areaWorth(c, g.rules.Field.Cell(target))
	case m.Verb == Tick && !c.Deed.HasArea():
		return 0
	}
	return g.worth(target, c) * float64(g.Fight.SwingsLeft(g.me, c))
}

// prudent reports whether a spell is quick, and would not end another.
func (g *general) prudent(c resolve.Choice) bool {
	d := c.Deed
	return (d.Spell == nil || d.Spell.CastingRounds == 0) && (!d.Concentration || g.Fight.Focus(g.me) == nil)
}

// price is what it is worth to keep all that a choice spends.
func (g *general) price(c resolve.Choice) float64 {
	if !c.Spends() {
		return 0
	}
	price := max(usePrice, slotPrice*float64(c.Slot))
	if c.Via != c.Deed && c.Deed.Spell != nil {
		price += usePrice
	}
	return price * g.strength(g.me)
}

// bestOption is the worth of a spell or power with the best of its options, less what it spends.
func (g *general) bestOption(first int) (most float64) {
	choices := g.Fight.Choices(g.me)
	c := choices[first]
	for i, other := range choices[first:] {
		if !other.Akin(c) {
			break
		}
		if i > 0 && most == 0 && c.Deed.OnlySways() && other.Deed.OnlySways() && other.Deed.Family == c.Deed.Family {
			continue // its other effects will find nobody to sway either
		}
		if other == c || other.Deed != c.Deed && g.variant(g.me, c, other) {
			_, worth := g.bestUse(first + i)
			most = max(most, worth)
		}
	}
	return most - g.price(c)
}

// areaWorth counts what the user gains once, and works out each piece's part once for all aims.
func (g *general) areaWorth(c resolve.Choice, aim grid.Cell) (sum float64) {
	if g.valued != c {
		g.valued, g.values = c, g.values[:0]
		for range g.Pieces {
			g.values = append(g.values, math.NaN())
		}
	}
	g.pieces = g.caught(g.me, c, aim, g.pieces[:0])
	for _, on := range g.pieces {
		if c.Deed.OnlySways() && g.promise(on, c) == 0 {
			continue
		}
		if math.IsNaN(g.values[on]) {
			o := g.odds(g.me, on, c)
			g.gain, o.Own, o.Summoned = g.value(g.me, &resolve.Odds{Own: o.Own, Summoned: o.Summoned}), 0, 0
			g.values[on] = g.value(on, &o)
		}
		sum += g.values[on]
	}
	if len(g.pieces) > 0 {
		sum += g.gain
	}
	return sum
}

// worth is what a choice gains on one piece.
func (g *general) worth(on int, c resolve.Choice) float64 {
	if g.shielded(on, c.Deed) {
		return 0
	}
	return g.value(on, new(g.odds(g.me, on, c)))
}

// shielded reports whether an attack on a commander would be redirected to the unit, which is as near.
func (g *general) shielded(on int, d *resolve.Deed) bool { return d.Attack && g.Pieces[on].Appointed() }

// value is what some odds gain in fighting strength. Harm to a friend counts double against them.
func (g *general) value(on int, o *resolve.Odds) float64 {
	p, own := &g.Pieces[on], o.Summoned
	if o.Own != 0 {
		own += o.Own * g.strength(g.me)
	}
	left := float64(max(1, p.Left()+p.Temporary))
	share := min(1, (o.Damage+laterShare*o.Later)/left)
	switch {
	case p.Work && g.foes(g.me, on):
		return own + share*g.strength(g.me)*g.obstruction(on)
	case !p.fighting():
		if g.foes(g.me, on) || o.Healing == 0 {
			return own
		}
		return own + g.kit(on).Strength()/2
	case p.Unit && !g.thinned(p) && (float64(p.Alive)-o.Kills)*100 < float64(p.Start*g.rules.table().Shaken):
		share += 0.25 // it will have to check morale
	}
	// Those already hurt are nearer to breaking, so the bot gangs up on them.
	loss := (share*(2-float64(p.Alive)/float64(p.Start)) - o.Sway - min(1, o.Healing/left)) * g.strength(on)
	switch {
	case g.foes(g.me, on):
		return own + loss
	case loss > 0:
		return own - 2*loss
	}
	return own - loss
}

// obstruction is how much a wall or a gate is worth breaking, as a part of the breaker's strength.
func (g *general) obstruction(work int) float64 {
	if g.mapped() && g.rules.Field.Ground(g.Pieces[work].At) == plan.Gate {
		return 0.8
	}
	return 0.4
}

// react takes up a triggered ability if it is worth more than it spends.
func (g *general) react() game.Move {
	t := g.Fight.Question()
	c, _ := g.Fight.Reply(t, int(g.moves[0].Target))
	var worth float64
	if c.Deed.Guards {
		if by, on, threat := g.Fight.Threat(); on != none {
			me := g.me
			g.me = by
			worth, g.me = math.Abs(g.value(on, &threat)), me
		}
	} else {
		worth = g.value(t.On, new(g.Fight.ForecastReply(c)))
	}
	if worth > g.price(c) {
		return g.moves[0]
	}
	return g.last()
}
