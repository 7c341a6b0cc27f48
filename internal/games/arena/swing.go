package arena

import (
	"houserules/internal/base/dice"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A Style is a way to attack.
type Style uint8

// The styles. With a deed die, a Plain attack or a Charge is a precise blow.
const (
	Plain Style = iota
	Charge
	TwoWeapons
	Bash
	Blinding
	Disarming
	Pushing
	Tripping
	Guarding
	offHand // the second half of TwoWeapons
	stray   // a blow at one's own side, which cannot lead to another
)

var styleNames = [...]string{"", "charge", "two-weapons", "bash", "blind", "disarm", "push", "trip", "guard"}

// reaches reports whether a piece can strike another in melee.
func (s *State) reaches(p, o *Piece) bool {
	if p.is(Prone) && o.has(magic.Flying) || !p.alive() {
		return false
	}
	return p.gap(o) <= 1 || p.has(magic.Reach) && s.sees(p, o.footprint())
}

func (s *State) mayAttack(p *Piece) bool { return p.fights() && (s.mayAct(p) || p.Spent.Second) }

// mayBash reports whether a dwarf who has acted still has a shield bash, and someone for it.
func (s *State) mayBash(p *Piece) bool {
	return s.shielded(p) && s.sheet(p.Seat).Class == dcc.Dwarf && p.Spent.Acted > 0 && !p.Spent.Bashed && p.fights() && s.prey(p) != nil
}

func (s *State) attacks(p *Piece, moves []game.Move) []game.Move {
	attack, bash := s.mayAttack(p), s.mayBash(p)
	for i := 0; i < len(s.Pieces) && (attack || bash); i++ {
		o := &s.Pieces[i]
		if !s.mayStrike(p, o) {
			continue
		}
		melee := s.reaches(p, o)
		if bash && melee {
			moves = append(moves, moveOf(Attack, int(Bash), i))
		}
		if !attack || !melee && (!p.isPC() || s.weaponFor(p, o, none) == none) {
			continue
		}
		if moves = append(moves, moveOf(Attack, int(Plain), i)); !p.isPC() {
			continue
		}
		if melee && p.Spent.Acted == 0 && 2*p.Spent.Walked >= max(1, s.speed(p)) {
			moves = append(moves, moveOf(Attack, int(Charge), i))
		}
		if melee && s.secondWeapon(p, o) != none {
			moves = append(moves, moveOf(Attack, int(TwoWeapons), i))
		}
		for deed := Blinding; deed <= Guarding && s.sheet(p.Seat).DeedDie > 0; deed++ {
			if deed != Disarming || o.isPC() || s.sheet(p.Seat).DeedDie >= greatestDeed {
				moves = append(moves, moveOf(Attack, int(deed), i))
			}
		}
	}
	return moves
}

func (s *State) backstabs(p, o *Piece) bool {
	return p.isPC() && s.sheet(p.Seat).Class == dcc.Thief && (o.Unaware || o.is(Blind) || !o.able())
}

// weaponFor is a character's best weapon against a piece, other than one: for
// melee if they can reach it, or else a missile that carries so far.
func (s *State) weaponFor(p, o *Piece, except int) int {
	melee := s.reaches(p, o)
	if !melee && !s.sees(p, o.footprint()) {
		return none
	}
	gear, weapons, feet := &s.Players[p.Seat].Gear, s.sheet(p.Seat).Weapons, 5*p.gap(o)
	best, most := none, 0.0
	for i := range weapons {
		w := &weapons[i]
		switch {
		case i == except, (gear.Dropped|gear.Broken)>>i&1 != 0, melee != (w.Range == 0), !melee && feet > 3*w.Range:
		case w.TwoHanded && (p.is(OffArm) || except != none):
		default:
			worth := w.Damage.Mean() + float64(w.Bonus)/2 - float64(game.OneIf(!melee && feet > w.Range))
			if w.Backstab.Count > 0 && s.backstabs(p, o) {
				worth += w.Backstab.Mean() - plus(w.Damage, -w.Damage.Bonus).Mean()
			}
			if best == none || worth > most {
				best, most = i, worth
			}
		}
	}
	return best
}

func (s *State) secondWeapon(p, o *Piece) int {
	first := s.weaponFor(p, o, none)
	if first == none || s.shielded(p) || p.is(OffArm) || s.sheet(p.Seat).Weapons[first].TwoHanded {
		return none
	}
	return s.weaponFor(p, o, first)
}

// A swing is one attack's figures, before any die is thrown. The odds, the bot
// and the roll itself all come from it.
type swing struct {
	name      string
	weapon    int
	die, deed int
	bonus     int
	damage    dice.Formula
	threat    int  // how many top faces are critical
	mustReach bool // the top face hits only if its total does
	sure      bool
	missile   bool
	backstab  bool
	intoMelee bool

	reasons [12]reason
	count   int
}

type reason struct {
	why   string
	bonus int
}

func (w *swing) add(why string, bonus int) {
	switch w.bonus += bonus; {
	case bonus == 0:
	case w.count == len(w.reasons):
		w.reasons[w.count-1] = reason{"other things", w.reasons[w.count-1].bonus + bonus}
	default:
		w.reasons[w.count], w.count = reason{why, bonus}, w.count+1
	}
}

// swingAt works out an attack with some action die. It reports false if the target is out of reach.
func (s *State) swingAt(p, o *Piece, style Style, die int) (w swing, ok bool) {
	w = swing{weapon: none, die: die, threat: 1, missile: !s.reaches(p, o)}
	steps := game.OneIf(o.is(Out)) - game.OneIf(p.is(Prone)) - game.OneIf(p.is(MainArm))
	if p.isPC() {
		steps += s.wield(&w, p, o, style)
	} else {
		body := p.now.Body
		w.name, w.damage = "attack", s.rules.damage(body)
		w.add("power", body.Power)
	}
	if w.die = dcc.Step(w.die, steps); p.is(Weakened) && w.weapon == none {
		w.damage.Sides = dcc.Step(w.damage.Sides, -1)
	}
	w.add("charge", 2*game.OneIf(style == Charge))
	for i := range s.Charms {
		if c := &s.Charms[i]; c.On == p.Serial {
			b := s.boonOf(c)
			w.add(s.rules.labels[c.Spell], b.Attack*game.OneIf(!w.missile || b.Touch == dice.Formula{}))
			w.damage.Bonus += b.Damage
		}
	}
	w.add("earlier blow", p.NextAttack)
	w.add("blind or shaken", -4*(game.OneIf(p.is(Blind))+game.OneIf(p.is(Shaken))))
	w.add("blind or open target", 2*(game.OneIf(o.is(Blind))+game.OneIf(o.is(Open))))
	w.add("prone target", game.OneIf(o.is(Prone))*(2-4*game.OneIf(w.missile)))
	s.limitCrits(&w, p, style)
	return w, !w.missile || w.weapon != none
}

// limitCrits takes the crit from a die below d20, and applies the table for two weapons.
func (s *State) limitCrits(w *swing, p *Piece, style Style) {
	paired, agility := style == TwoWeapons || style == offHand, s.Players[p.Seat].Scores.Agility
	switch {
	case paired && agility < 18 && s.sheet(p.Seat).Class == dcc.Halfling:
	case style == TwoWeapons && (agility == 16 || agility == 17):
		w.mustReach = true
	case w.die < 20, style == offHand, paired && agility < 16:
		w.threat = 0
	}
}

// wield fills in a character's weapon, and returns the steps that it moves their action die.
func (s *State) wield(w *swing, p, o *Piece, style Style) (steps int) {
	sheet, scores := s.sheet(p.Seat), &s.Players[p.Seat].Scores
	strength := dcc.Modifier(sheet.Scores.Strength)
	weapon := dcc.Weapon{Name: "fist", Bonus: sheet.Attack + strength, Damage: plus(d(1, 3), strength)}
	w.deed, w.threat, w.backstab = sheet.DeedDie, sheet.Threat(), s.backstabs(p, o)
	switch main, off := dcc.TwoWeapons(sheet.Class, scores.Agility); style {
	case Bash:
		weapon.Name, w.die = "shield", 14
	case TwoWeapons:
		w.weapon, w.threat, steps = s.weaponFor(p, o, none), 1, main
	case offHand:
		w.weapon, w.threat, steps = s.secondWeapon(p, o), 1, off
	default:
		w.weapon = s.weaponFor(p, o, none)
	}
	if w.weapon != none {
		weapon = sheet.Weapons[w.weapon]
	}
	w.name, w.damage = weapon.Name, weapon.Damage
	if w.backstab {
		if w.add("backstab", sheet.Backstab()); weapon.Backstab.Count > 0 {
			w.damage = plus(weapon.Backstab, weapon.Damage.Bonus)
		}
	}
	if !w.missile {
		weakened := shift(scores.Strength, sheet.Scores.Strength)
		w.add("attack bonus", weapon.Bonus+weakened)
		w.damage.Bonus += weakened
		return steps
	}
	w.add("attack bonus", weapon.Bonus+s.agilityShift(p.Seat))
	for i := range s.Pieces {
		ally := &s.Pieces[i]
		w.intoMelee = w.intoMelee || ally.serves(p.Seat) && ally.gap(o) <= 1
	}
	w.add("shooting into melee", -game.OneIf(w.intoMelee))
	feet := 5 * p.gap(o)
	if feet > weapon.Range && weapon.Hurled {
		w.damage.Bonus -= strength
	}
	if feet > 2*weapon.Range {
		return steps - 1
	}
	w.add("medium range", -2*game.OneIf(feet > weapon.Range))
	return steps
}

// topHits reports whether the die's top face hits any armour class.
func (w *swing) topHits() bool { return w.threat > 0 && !w.mustReach }

// hits reports whether a roll hits an armour class, and whether critically.
func (w *swing) hits(natural, total, ac int) (hit, critical bool) {
	hit = w.sure || natural > 1 && (total >= ac || natural == w.die && w.topHits())
	return hit, hit && (w.backstab || natural > w.die-w.threat)
}

// chance is the exact chance to hit, without Luck or landwalk.
func (w *swing) chance(ac int) float64 {
	hits, faces := 0, max(w.deed, 1)
	for deed := game.OneIf(w.deed > 0); deed <= w.deed; deed++ {
		hits += max(w.die+1-max(2, ac-w.bonus-deed), game.OneIf(w.topHits()))
	}
	return float64(hits) / float64(faces*w.die)
}

// mean is the damage of an ordinary hit.
func (w *swing) mean() float64 {
	return max(1, w.damage.Mean()+float64(w.deed+game.OneIf(w.deed > 0))/2)
}
