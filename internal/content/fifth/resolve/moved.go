package resolve

import "houserules/internal/content/fifth"

// Moved tells the fight that a fighter is somewhere else: at the end of a run of so many feet, or with 0 if it was moved.
func (f *Fight) Moved(who, feet int) {
	if who == f.Turn.Who && feet > 0 {
		f.Turn.Moved = feet
	}
	if len(f.Lasting) > 0 {
		f.survey(who)
		f.fire(fifth.Treads, who, Nobody, &Happening{})
		for other := range f.Fighters {
			if f.Swallower(other) == who || f.rides(other, who) {
				f.world.Move(other, who, fifth.Pulled, fifth.MaxFeet)
			}
		}
		f.Lift(func(l *Lasting) bool { return (l.On == who || l.Maker == who) && f.slipped(l) })
	}
	if feet > 0 {
		f.fire(fifth.Moves, who, Nobody, &Happening{})
		f.lapse(fifth.Moves, who)
	}
}

// slipped reports whether a creature is out of reach of the one, or the zone, that held it.
func (f *Fight) slipped(l *Lasting) bool {
	if l.Conditions.Has(fifth.Grappled) && l.Maker != Nobody {
		return !f.world.Within(l.Maker, l.On, max(5, l.Deed().Span()))
	}
	if l.Kind == Effect && l.Conditions.Has(fifth.Restrained) && l.bundle().Escape != nil {
		if z := f.zoneOf(l.Casting); z != nil {
			inside, known := f.world.Covers(z, l.On)
			return known && !inside
		}
	}
	return false
}

// rides reports whether one fighter clings to another, and has been left behind.
func (f *Fight) rides(rider, on int) bool {
	return f.Has(on, fifth.Ridden) && !f.world.Within(rider, on, 5) &&
		f.find(func(l *Lasting) bool {
			return l.On == on && l.Maker == rider && l.Kind == Effect && l.bundle().knacks.Has(fifth.Ridden)
		}) != nil
}
