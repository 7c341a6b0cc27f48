package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

// Lift ends all that matches, and all that hangs on that.
func (f *Fight) Lift(match func(*Lasting) bool) {
	first := len(f.ended)
	for i := 0; i < len(f.Lasting); i++ {
		if match(&f.Lasting[i]) {
			f.ended = append(f.ended, f.Lasting[i])
			f.Lasting = slices.Delete(f.Lasting, i, i+1)
			f.stale(f.ended[len(f.ended)-1].On)
			i--
		}
	}
	for i := first; i < len(f.ended); i++ {
		f.finish(f.ended[i])
	}
	f.ended = f.ended[:first]
}

func (f *Fight) finish(l Lasting) {
	present := l.On != Nobody && f.world.Life(l.On) <= Away
	if f.narrating() {
		f.sayEnded(&l, present)
	}
	switch l.Kind {
	case Concentration:
		for i := range f.Lasting {
			if other := &f.Lasting[i]; other.Casting == l.Casting && l.Clock.Left == runOut {
				other.Clock.Left = runOut
			}
		}
		f.liftCasting(l.Casting)
	case Zone:
		f.Lift(func(other *Lasting) bool { return other.Zone == l.ID })
	case Awaited:
		if present && l.Clock.Left == runOut {
			f.push(&Task{Step: l.Of, By: l.On, On: l.On, Cast: l.Cast, Times: l.Count}, arriving)
		}
	case Summoned:
		if present {
			f.world.Befall(Nobody, l.On, fifth.Gone)
		}
		f.Lift(func(zone *Lasting) bool { return zone.ID == l.Zone })
	case Effect:
		f.undo(&l)
		f.Spent = slices.DeleteFunc(f.Spent, func(s Spent) bool { return s.Source == l.ID && !s.PerTurn })
		for _, d := range l.bundle().grants {
			if d.When.Has(fifth.Expires) && present {
				if !d.FromZone {
					l.Casting = 0 // what comes after a spell does not hang on it
				}
				f.offer(Choice{Deed: d, Via: d, Slot: l.Slot}, &l, l.On, Nobody, &Happening{RanOut: l.Clock.Left == runOut})
			}
		}
	}
}

func (f *Fight) liftCasting(casting int) {
	f.Lift(func(l *Lasting) bool { return l.Casting == casting && l.Kind != Inured })
}

// LoseFocus ends a fighter's concentration, and any long casting.
func (f *Fight) LoseFocus(who int) {
	f.Fighters[who].Casting, f.Fighters[who].CastingLeft = Ref{}, 0
	f.Lift(func(l *Lasting) bool { return l.On == who && l.Kind == Concentration })
}

// checkAble ends what a fighter can no longer keep up.
func (f *Fight) checkAble(who int) {
	able := f.able(who) || f.world.Life(who) == Away && !f.Incapacitated(who)
	if !able || f.Cannot(who, fifth.Concentrate) {
		f.LoseFocus(who)
	}
	if !able {
		f.Lift(func(l *Lasting) bool { return l.Maker == who && l.Conditions.Has(fifth.Grappled) })
	}
}

func (f *Fight) able(who int) bool { return f.world.Life(who) == Up && !f.Incapacitated(who) }

// Fell tells the fight that a fighter has dropped, died or left for good.
func (f *Fight) Fell(who int) {
	f.Fighters[who].Fell = f.Round
	f.checkAble(who)
	f.Lift(func(l *Lasting) bool { return l.On == who && l.Conditions.Has(fifth.Grappled) }) // its holder lets go
	if f.world.Life(who) > Away {
		f.Lift(func(l *Lasting) bool {
			return l.On == who || l.Maker == who && l.diesWithItsMaker()
		})
	}
	f.prune()
}

func (l *Lasting) diesWithItsMaker() bool {
	return l.Deed().Bound || l.Conditions.Has(fifth.Frightened) || l.bundle() != nil && l.bundle().knacks&(1<<fifth.Swallowed|1<<fifth.Obeying) != 0
}

// prune ends the effects and zones whose While no longer holds.
func (f *Fight) prune() {
	for {
		l := f.find(func(l *Lasting) bool {
			b := l.Of.n.effect
			if l.Kind == Zone {
				b = l.Of.n.inside
			}
			return (l.Kind == Effect || l.Kind == Zone) && b.While != nil && !f.hold(b.While, &scene{self: l.On, target: l.On, maker: l.Maker, source: l.ID, slot: l.Slot})
		})
		if l == nil {
			return
		}
		f.liftOne(l.ID)
	}
}

func (f *Fight) liftOne(id int) { f.Lift(func(l *Lasting) bool { return l.ID == id }) }

// lapse ends the effects that an event ends, and offers the saves that it allows.
func (f *Fight) lapse(event fifth.Event, who int) { f.lapseOver(event, who, Nobody, nil) }

// rollOf is the roll that is made at an event.
var rollOf = map[fifth.Event]fifth.Aspect{fifth.Attacks: fifth.OfAttacks, fifth.Attacked: fifth.OfAttacked}

// lapseOver is lapse for an attack. What is kept for the next one of some kind outlasts any other.
func (f *Fight) lapseOver(event fifth.Event, who, other int, attack *Happening) {
	if !f.sheet(who).ends.Has(event) {
		return
	}
	var kept []int
	for l := range f.on(who) {
		if l.Kind == Effect && l.bundle().SavesAgain.Has(event) {
			f.push(&Task{Step: l.Of, By: l.Maker, On: who, Cast: l.Cast, Source: l.ID, Times: l.Count}, resaving)
		}
		if r := l.bundle().rules[0]; attack != nil && r.concerns&about(rollOf[event]) != 0 && !f.hold(r.If, &scene{who, other, l.Maker, l.ID, l.Slot, *attack}) {
			kept = append(kept, l.ID)
		}
	}
	f.Lift(func(l *Lasting) bool {
		return l.On == who && l.Kind == Effect && l.bundle().Ends.Has(event) && !slices.Contains(kept, l.ID)
	})
}
