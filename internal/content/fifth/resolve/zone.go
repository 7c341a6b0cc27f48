package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

func (f *Fight) makeZone(t *Task) {
	n, on := t.Step.n, Nobody
	if n.deed.Centred() && !n.Zone.Fixed {
		on = t.By
	}
	if !n.deed.HasArea() { // a conjured weapon takes the place of its maker's last
		if old := f.find(func(l *Lasting) bool { return l.Kind == Zone && l.Of == t.Step && l.Maker == t.Maker }); old != nil {
			f.liftCasting(old.Casting)
		}
	}
	z := f.leave(t, Zone, on, n.Zone.Lasts)
	z.Place, z.Area = t.Place, true
	id := z.ID
	f.admit(id)
	if n.summon != nil {
		if wall := f.world.Summon(t.By, n.summon.Number, 1, n.Zone.HP*t.Times, t.Place); wall != Nobody {
			f.leave(t, Summoned, wall, n.Zone.Lasts).Zone = id
		}
	}
	f.survey(Nobody)
}

// admit puts those who were aimed at in a zone, in the place of any others, where the game cannot tell who is in it.
func (f *Fight) admit(zone int) {
	for who := range f.Fighters {
		_, known := f.world.Covers(f.lasting(zone), who)
		switch member, aimed := f.member(zone, who), slices.Contains(f.Aimed, who); {
		case known:
		case member == nil && aimed:
			f.enter(zone, who)
		case member != nil && !aimed:
			f.liftOne(member.ID)
		}
	}
}

func (f *Fight) zoneOf(casting int) *Lasting {
	return f.find(func(l *Lasting) bool { return l.Kind == Zone && l.Casting == casting })
}

// anchor is the zone that was made with an effect.
func (f *Fight) anchor(source int) *Lasting {
	if l := f.lasting(source); l != nil {
		return f.zoneOf(l.Casting)
	}
	return nil
}

// Origin is the zone from which a choice's distances are reckoned, or nil if they are from its user.
func (f *Fight) Origin(c Choice) *Lasting {
	if !c.Deed.FromZone {
		return nil
	}
	return f.anchor(c.Source)
}

// prey is an enemy in reach of a triggered deed's zone, or Nobody.
func (f *Fight) prey(by int, c Choice) int {
	for who := range f.Fighters {
		if z := f.Origin(c); z != nil && f.Suits(by, who, c) && f.world.Near(z, who, c.Deed.Span()) {
			return who
		}
	}
	return Nobody
}

// tallied is what keeps an effect's count: all who are in one zone share the zone's.
func (f *Fight) tallied(source int) *Lasting {
	l := f.lasting(source)
	if l != nil && l.Kind == Inside {
		return f.lasting(l.Zone)
	}
	return l
}

// shiftZone moves the zone of a step's casting.
func (f *Fight) shiftZone(t *Task) {
	z := f.zoneOf(t.Casting)
	if move := t.Step.n.Move; z != nil && move.Way == fifth.ZoneDrifts {
		z.Place = f.world.Drift(z, move.Feet)
	} else if z != nil {
		z.Place = t.Place
		f.admit(z.ID)
	}
	f.survey(Nobody)
}

// sweep ends or dispels the zones that a step's area touches, with all else of their castings.
func (f *Fight) sweep(t *Task) {
	n := t.Step.n
	for below := f.Serial + 1; ; {
		f.look = Lasting{}
		for _, l := range f.Lasting {
			if l.Kind == Zone && l.ID < below && l.Casting != t.Casting {
				f.look = l
			}
		}
		z := f.look
		if below = z.ID; below == 0 {
			return
		}
		meets, known := f.world.Meets(&f.look, Choice{Deed: n.deed, Slot: t.Slot}, t.Place)
		if !known {
			meets = slices.ContainsFunc(f.Aimed, func(who int) bool { return f.member(z.ID, who) != nil })
		}
		if meets && f.hold(n.If, &scene{t.By, z.Maker, t.Maker, t.Source, t.Slot, Happening{Of: z.Of, Slot: z.Slot, Magical: z.Deed().Magical}}) &&
			(slices.ContainsFunc(n.End, f.look.answersTo) || n.Dispel && z.dispellable() && f.overcomes(t, z.Name(), z.Slot)) {
			f.liftCasting(z.Casting)
		}
	}
}

func (f *Fight) member(zone, who int) *Lasting {
	return f.find(func(l *Lasting) bool { return l.Zone == zone && l.On == who && l.Kind == Inside })
}

// Hinders reports whether a zone affects a fighter now, if it is in it.
func (f *Fight) Hinders(z *Lasting, who int) bool { return f.isFor(z, who) && !f.withdrawn(z) }

func (f *Fight) isFor(z *Lasting, who int) bool {
	d := z.Deed()
	seen := Happening{Of: z.Of, Slot: z.Slot, Magical: d.Magical}
	only := z.Of.n.Zone.Only
	if only == nil {
		only = d.Only
	}
	// One's own aura is no harm to oneself.
	return f.among(d.Affects, z.Maker, who) && (z.On != who || d.Helps || d.Affects == fifth.Anyone) &&
		f.hold(only, &scene{z.Maker, who, z.Maker, 0, z.Slot, seen})
}

// withdrawn reports whether the one whom a zone surrounds has left the field, or is sealed off from it.
func (f *Fight) withdrawn(z *Lasting) bool {
	return z != nil && z.On != Nobody && (f.Has(z.On, fifth.Sealed) || f.Has(z.On, fifth.Absent))
}

// Ambushes reports whether a zone does something to one who moves into it or through it.
func (z *Lasting) Ambushes() bool {
	b := z.Of.n.inside
	return b.Conditions != 0 || slices.ContainsFunc(b.rules, func(r *rule) bool { return r.Speed.Kind != fifth.Unchanged }) ||
		slices.ContainsFunc(b.grants, func(d *Deed) bool { return d.When&(1<<fifth.Enters|1<<fifth.Moves|1<<fifth.Treads) != 0 })
}

// Pricks reports whether a zone does something on each space of it, so that a move must be told space by space.
func (z *Lasting) Pricks() bool {
	return slices.ContainsFunc(z.Of.n.inside.grants, func(d *Deed) bool { return d.When.Has(fifth.Treads) })
}

// Dark reports whether a zone is opaque only to those who cannot see in darkness.
func (z *Lasting) Dark() bool { return z.Of.n.inside.knacks.Has(fifth.Darkened) }

// Baneful reports whether a zone is bad for those whom it affects.
func (z *Lasting) Baneful() bool { return z.Of.n.inside.harms() }

func (f *Fight) enter(zone, who int) *Lasting {
	z := *f.lasting(zone)
	b, seen := z.Of.n.inside, Happening{Of: z.Of, Slot: z.Slot, Magical: z.Deed().Magical}
	conditions, ok := f.takes(b, z.Maker, who, &seen)
	if !ok || !b.weighty() && conditions == 0 || !f.isFor(&z, who) || f.unaffected(z.Maker, who, &seen) {
		return nil
	}
	count := max(1, z.Count) * f.world.Catches(z.Extent(), who)
	f.Lasting = append(f.Lasting, Lasting{
		ID: f.number(), Kind: Inside, Of: z.Of, On: who, Cast: z.Cast, Zone: zone,
		Conditions: conditions, Count: count, Partial: !f.world.Grips(who, count, true),
	})
	f.stale(who)
	return &f.Lasting[len(f.Lasting)-1]
}

// survey finds who is in each zone. Only one who has moved enters a zone by it.
func (f *Fight) survey(mover int) {
	for i := 0; i < len(f.Lasting); i++ { //nolint:intrange // the list changes on the way
		if f.Lasting[i].Kind != Zone {
			continue
		}
		z := f.Lasting[i]
		for who := range f.Fighters {
			if mover != Nobody && who != mover && z.On != mover {
				continue
			}
			f.look = z
			inside, known := f.world.Covers(&f.look, who)
			switch member := f.member(z.ID, who); {
			case !known:
			case member != nil && !inside:
				f.liftOne(member.ID)
			case member == nil && inside && f.present(who):
				if l := f.enter(z.ID, who); l != nil && who == mover {
					f.entered(*l)
				}
			}
		}
	}
}

func (f *Fight) entered(l Lasting) {
	for _, d := range l.bundle().grants {
		if d.When.Has(fifth.Enters) {
			f.offer(Choice{Deed: d, Via: d, Slot: l.Slot, Source: l.ID}, &l, l.On, Nobody, &Happening{})
		}
	}
	f.checkAble(l.On)
}
