package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

// another is the deed of a fighter's that a step uses.
func (f *Fight) another(t *Task) *Deed {
	k, name := f.Kit(t.By), t.Step.n.Use
	if k.Opportunity != nil && k.Opportunity.answersTo(name) {
		return k.Opportunity
	}
	if i := slices.IndexFunc(k.deeds, func(d *Deed) bool { return d.root.then != nil && d != t.Step.n.deed && d.answersTo(name) }); i >= 0 {
		return k.deeds[i]
	}
	return nil
}

func (f *Fight) useAnother(t *Task) {
	if d := f.another(t); d != nil && t.Chain < maxChain {
		next := Task{By: t.By, Cast: Cast{Maker: t.By, Slot: d.level}, Chain: t.Chain + 1}
		c := Choice{Deed: d, Via: d, Slot: d.level}
		picks := f.victims(&next, c, t.On)
		if d.Attack && !d.HasArea() && t.Step.n.deed.HasArea() {
			picks[0].Share = f.each(t) // one attack on each of a crowd that is caught
		}
		f.launch(&next, c, picks)
	}
}

// victims is whom a deed falls on when nobody aims it: one fighter, or all in its area.
func (f *Fight) victims(t *Task, c Choice, on int) []Pick {
	if !c.Deed.HasArea() {
		return f.pick(on)
	}
	if c.Deed.Centred() {
		on = t.By
	}
	f.caught, t.Place = f.world.Around(t.By, c.Deed, on, f.caught[:0])
	f.picks = f.picks[:0]
	for _, who := range f.caught {
		if f.Catches(t.By, who, c) {
			f.picks = append(f.picks, Pick{who, 1})
		}
	}
	return f.picks
}

// heeds reports whether a step's target has a reaction to spend on it. A word to a few does not move a crowd.
func (f *Fight) heeds(t *Task) bool {
	if t.Step.n.Orders != "" {
		if attack, _ := f.ordered(t); attack == nil {
			return false
		}
	}
	return f.world.Life(t.On) == Up && f.CanReact(t.On) && f.world.Grips(t.On, t.Times, t.Area)
}

// ordered is the attack that a step has its target make, and on whom. It is nil if nobody is near enough.
func (f *Fight) ordered(t *Task) (best *Deed, on int) {
	if !f.able(t.On) || f.Cannot(t.On, fifth.Attack) || !f.world.Grips(t.On, t.Times, t.Area) {
		return nil, Nobody
	}
	for _, d := range f.Kit(t.On).deeds {
		if !d.usable() || !d.Attack || d.limited() || d.slotted || !d.answersTo(t.Step.n.Orders) || best != nil && d.Force <= best.Force {
			continue
		}
		c := Choice{Deed: d, Via: d}
		prey := f.nearest(t.On, d.Span(), func(who int) bool {
			return f.world.Foes(t.Maker, who) && !f.Imposes(who, t.On, fifth.Charmed) && f.Affects(t.On, who, c)
		})
		if prey != Nobody {
			best, on = d, prey
		}
	}
	return best, on
}

func (f *Fight) obey(t *Task) {
	if d, on := f.ordered(t); d != nil && t.Chain < maxChain {
		f.launch(&Task{By: t.On, Cast: Cast{Maker: t.On}, Chain: t.Chain + 1}, Choice{Deed: d, Via: d}, f.pick(on))
	}
}
