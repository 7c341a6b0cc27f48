package diamonds

// A Hero is one player in the dungeon, or a whole escaping party.
type Hero struct {
	Health int32 `json:"health"`
	Weapon Card  `json:"weapon"`
	Slain  Card  `json:"slain"` // the last monster that the weapon fought
	Sated  bool  `json:"sated"` // the next heart is wasted
}

func (h Hero) alive() bool { return h.Health > 0 }

// A cardSet has bit c set for each card c in it.
type cardSet uint64

func (s cardSet) has(c Card) bool { return s>>c.place()&1 != 0 }

// fights is the monsters that a hero's weapon can stand up to.
func (r *Rules) fights(h Hero) cardSet {
	monsters := r.after[h.Slain.place()]
	if h.Weapon == 0 {
		monsters = 0
	}
	return monsters
}

// spare is the monsters that a hero has the choice of fighting bare-handed.
func (r *Rules) spare(h Hero) cardSet {
	if r.breaks {
		h.Slain = 0 // a weapon may be used on any monster, if only to break
	}
	if !r.bareHands {
		return 0
	}
	return r.fights(h)
}

// limit is the strongest monster that a used weapon can fight.
func (r *Rules) limit(h Hero) int32 {
	if r.breaks {
		return r.faces[h.Slain].value - 1
	}
	return r.faces[h.Slain].value
}

// meet is the hero after facing a card. Play, previews and the bot all use it.
// Nobody can predict a card's role, so each step is taken for all and comes to nothing for most.
func (r *Rules) meet(h Hero, c Card, bare bool) Hero {
	f, fights, edge := &r.faces[c.place()], r.fights(h), r.faces[h.Weapon.place()].value
	harm, healing, sates, lingers := f.threat, f.heals, f.sates, r.potions == OneARoom
	weapon, slain := int32(h.Weapon), int32(h.Slain)
	if bare {
		fights = 0
	}
	if r.breaks && f.role == Monster && !bare && !fights.has(c) {
		weapon, slain = 0, 0
	}
	if fights.has(c) {
		harm, slain = harm-edge, int32(c)
	}
	if f.role == Weapon {
		weapon, slain = int32(c), 0
	}
	if h.Sated {
		healing = 0
	}
	sated := h.Sated && lingers
	return Hero{min(r.full, h.Health+healing-r.damage(max(0, harm))), Card(weapon), Card(slain), sated || sates}
}

// damage turns points into health. A party pays its share, rounded up.
func (r *Rules) damage(points int32) int32 {
	if !r.escape {
		return points
	}
	return (points*r.full + r.points - 1) / r.points
}

// healing turns points into health. A party gains its share, rounded down.
func (r *Rules) healing(points int32) int32 {
	if !r.escape {
		return points
	}
	return points * r.full / r.points
}

// An Effect is what facing a card in one way would do.
type Effect struct {
	Change  int  `json:"change"`            // in health
	Blocked int  `json:"blocked,omitempty"` // the strength of the weapon used
	Breaks  bool `json:"breaks,omitempty"`
	Wasted  bool `json:"wasted,omitempty"` // a heart too soon after another
	Fatal   bool `json:"fatal,omitempty"`
}

func (r *Rules) effect(h Hero, c Card, bare bool) Effect {
	after := r.meet(h, c, bare)
	e := Effect{
		Change: int(after.Health - h.Health),
		Breaks: h.Weapon != 0 && after.Weapon == 0,
		Wasted: r.faces[c].role == Potion && h.Sated,
		Fatal:  !after.alive(),
	}
	if after.Slain == c {
		e.Blocked = int(r.faces[h.Weapon].value)
	}
	return e
}
