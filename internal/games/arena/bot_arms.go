package arena

import (
	"math"

	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A blow is an attack in round figures, by which the bot weighs squares that nobody stands on yet.
type blow struct {
	die, bonus, damage float64
	count              float64 // in one action
	weapon             int
	short              int // range, in squares
}

// prowess is the best that a piece can do at close quarters, and from afar.
type prowess struct{ melee, missile blow }

// critDamage is about what a roll on a crit table adds, with its other effects.
const critDamage = 7

func (b *blow) chance(ac int) float64 {
	return atLeast(0.05, atMost(0.95, (b.die+1+b.bonus-float64(ac))/b.die))
}

func prowessOf(c *dcc.Character) prowess {
	const usualAC = 12
	mean := func(b blow) float64 { return b.count * b.chance(usualAC) * b.damage }
	fist := blow{die: 20, bonus: float64(c.Attack), damage: 2, count: 1, weapon: none}
	best, deed, light := prowess{melee: fist, missile: blow{die: 20, weapon: none}}, d(game.OneIf(c.DeedDie > 0), c.DeedDie).Mean(), 0
	for i, w := range c.Weapons {
		kept := &best.melee
		if w.Range > 0 {
			kept = &best.missile
		} else if !w.TwoHanded {
			light++
		}
		b := blow{float64(c.ActionDice[0]), float64(w.Bonus) + deed, w.Damage.Mean() + deed, 1, i, w.Range / 5}
		// A long reach is worth a little damage.
		if kept.weapon == none || mean(b)+0.1*float64(b.short) > mean(*kept)+0.1*float64(kept.short) {
			*kept = b
		}
	}
	main, off := dcc.TwoWeapons(c.Class, c.Scores.Agility)
	both := best.melee
	both.die, both.count = float64(dcc.Step(c.ActionDice[0], main)+dcc.Step(c.ActionDice[0], off))/2, 2
	if light > 1 && !c.Shield && mean(both) > mean(best.melee) {
		best.melee = both
	}
	return best
}

// prowess is a piece's as it now stands. One with reach strikes as well from afar.
func (s *State) prowess(p *Piece) (now prowess) {
	if p.isPC() {
		gear := &s.Players[p.Seat].Gear
		lost := func(b *blow) bool { return b.weapon != none && (gear.Dropped|gear.Broken)>>b.weapon&1 != 0 }
		if now = s.sheet(p.Seat).prowess; lost(&now.melee) {
			now.melee.damage /= 2
		}
		if lost(&now.missile) {
			now.missile.short = 0
		}
		return now
	}
	attacks := s.rules.actionsOf(p.now.Body) << game.OneIf(p.has(magic.DoubleStrike))
	now.melee = blow{die: 20, bonus: float64(p.now.Power), damage: s.rules.damage(p.now.Body).Mean(), count: float64(attacks)}
	if p.has(magic.Reach) {
		now.missile, now.missile.short = now.melee, Size
	}
	return now
}

// luckEdge is how much the bot counts on Luck to add to an attack on a rival character.
func (t *thought) luckEdge(o *Piece) int {
	const nearMiss = 3 // points; it could not spend more on every roll
	if !o.isPC() || !t.lucky(t.piece) {
		return 0
	}
	return int(0.6 * float64(min(t.spareLuck(t.seat), nearMiss)) * t.luckPoint())
}

// luckPoint is what a point of the seat's Luck adds to a roll, on average.
func (t *thought) luckPoint() float64 {
	switch sheet := t.sheet(t.seat); sheet.Class {
	case dcc.Thief:
		return d(1, sheet.LuckDie()).Mean()
	case dcc.Halfling:
		return 2
	default:
		return 1
	}
}

// hitDamage is the mean of a hit, with the crit that a backstab is sure of.
func hitDamage(w *swing) float64 { return w.mean() + critDamage*float64(game.OneIf(w.backstab)) }

func (t *thought) attack(o *Piece, style Style) float64 {
	switch {
	case !o.isPC() && t.harm(o, float64(o.life())) < t.most:
		return 0 // even a kill would be worth less than another move
	case style >= Blinding:
		return 0.01 // no other deed has proved better than a precise blow
	}
	ac, die := t.ac(o)-t.luckEdge(o), t.actionDie(t.piece)
	w, _ := t.swingAt(t.piece, o, style, die)
	chance, damage := w.chance(ac), hitDamage(&w)
	worth := chance*t.harm(o, damage) + 0.05
	switch style {
	case TwoWeapons:
		off, _ := t.swingAt(t.piece, o, offHand, die)
		added := t.harm(o, damage+hitDamage(&off)) - t.harm(o, damage)
		worth += off.chance(ac) * (chance*added + (1-chance)*t.harm(o, hitDamage(&off)))
	case Charge:
		worth -= 0.25 // for the lower armour class
	default:
	}
	return worth
}

// luck is what the points would save, less their price. That falls as the match runs out, and rises as Luck does.
func (t *thought) luck(points int) float64 {
	roll, sheet, gain := &t.Agenda[len(t.Agenda)-2], t.sheet(t.seat), 2.0 // a creature kept, after a death check
	switch roll.Kind {
	case landing:
		w, _ := t.swingOf(roll)
		gain = t.hostile(&t.Pieces[roll.Target], hitDamage(&w))
	case invoking:
		k := sheet.knack(roll.Spell)
		gain = t.outcomes(k, &t.Pieces[roll.Target])[0] + t.failure(k)
	default:
	}
	if sheet.Class == dcc.Thief {
		over := float64(points)*t.luckPoint() - float64(roll.Check.Need-roll.Check.Total)
		gain *= likely(0.5 + (over+0.5)/float64(sheet.LuckDie())/math.Sqrt(float64(points)))
	}
	return gain - float64(points)*(0.01+luckPrice*t.luckPoint()*t.future()/float64(t.Players[t.seat].Scores.Luck))
}
