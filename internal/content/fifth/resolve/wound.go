package resolve

import (
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// Shape is the effect by which a fighter has a borrowed shape and its hit points, if it has one.
func (f *Fight) Shape(who int) *Lasting {
	return f.find(func(l *Lasting) bool { return l.On == who && l.Kind == Effect && l.HP > 0 && l.bundle().form != nil })
}

// body is a fighter's, with the hit points of any shape that it has borrowed.
func (f *Fight) body(who int) Body {
	b := f.world.Body(who)
	if shape := f.Shape(who); shape != nil {
		b.Start, b.Each, b.Left = max(1, b.Count), shape.bundle().form.HP, shape.HP
	}
	return b
}

func (f *Fight) mendShape(shape *Lasting, amount int) {
	if shape.HP += amount; f.narrating() {
		f.env.Tell(f.audience(shape.On), "%s regained %d as %s: %d hit points left.", f.name(shape.On), amount, game.Name(shape.bundle().form.Name), shape.HP)
		f.env.Cue(shape.On, amount)
	}
}

// Shield takes a wound off a borrowed shape first, and returns what is left for the fighter itself.
func (f *Fight) Shield(w Wound) int {
	shape := f.Shape(w.On)
	if shape == nil {
		return w.Amount
	}
	taken := min(w.Amount, shape.HP)
	if shape.HP -= taken; f.narrating() {
		f.env.Tell(f.audience(w.On), "%s took %d damage as %s: %d hit points left.", f.name(w.On), taken, game.Name(shape.bundle().form.Name), shape.HP)
		f.env.Cue(w.On, -taken)
	}
	if shape.HP == 0 {
		f.liftOne(shape.ID)
	}
	return w.Amount - taken
}

// Endure is how many of those whom a wound has dropped stay at 1 hit point. A wound that kills outright is past mere toughness.
func (f *Fight) Endure(w Wound, fallen int, outright bool) (saved int) {
	s := f.sheet(w.On)
	for i := 0; s.concerns&endures != 0 && i < len(s.rules) && saved < fallen; i++ {
		r := s.rules[i]
		if r.Endures == nil || !f.applies(&r, w.On, w.By, &w.Seen) {
			continue
		}
		count, ward := fallen-saved, f.lasting(r.source)
		if outright && !r.Endures.PlusDamage && (ward == nil || !ward.Deed().Magical) {
			continue
		}
		if ward != nil {
			count = min(count, ward.Count)
			ward.Count -= count
		}
		if r.deed != nil {
			f.spend(w.On, r.deed, 0)
		}
		saved += f.lastStand(w, r.rule, count)
	}
	f.Lift(func(l *Lasting) bool {
		return l.On == w.On && l.Count == 0 && l.Kind == Effect && l.bundle().Endures != nil
	})
	return saved
}

// warded ends an effect that would surely let a fighter endure, and reports whether there was one.
func (f *Fight) warded(who int) bool {
	for l := range f.on(who) {
		if ward := l.bundle().Endures; ward != nil && ward.DC == 0 {
			f.liftOne(l.ID)
			return true
		}
	}
	return false
}

func (f *Fight) lastStand(w Wound, r *rule, count int) int {
	dc := r.Endures.DC
	if dc == 0 {
		return count
	}
	if r.Endures.PlusDamage {
		dc += w.Single
	}
	if r.Endures.Rises > 0 {
		dc += r.Endures.Rises * f.Fighters[w.On].Endured
		f.Fighters[w.On].Endured++
	}
	t := f.Save(w.On, saveReasons[fifth.Constitution], fifth.Constitution, dc)
	t.Count = count
	o := f.Roll(t)
	if f.narrating() && !o.Crowd {
		f.Explain(f.env.Say("%s tried %s: %s.", f.name(w.On), game.Name(r.name), o.Verdict()))
	} else if f.narrating() {
		f.Explain(f.env.Say("%s: %s held for %d of %d.", f.name(w.On), game.Name(r.name), o.Passed, count))
	}
	return o.Passed
}

// Wounded tells the fight that a wound has landed, and how many creatures it dropped.
// It reports whether the fighter's maximum has withered away.
func (f *Fight) Wounded(w Wound, dropped int) (withered bool) {
	p, b := &f.Fighters[w.On], f.world.Body(w.On)
	p.Took, p.Stung = p.Took|w.Seen.Types, p.Stung+w.Amount
	if dc := f.FocusDC(w); b.Count > 0 && dc > 0 && !w.Asks {
		f.KeepFocus(w.On, dc)
	}
	f.fire(fifth.Damaged, w.On, w.By, &w.Seen)
	f.lapse(fifth.Damaged, w.On)
	if dropped > 0 && w.By != Nobody {
		w.Seen.Times = dropped
		f.fire(fifth.Kills, w.By, w.On, &w.Seen)
	}
	f.prune()
	return f.witheredAway(w.On, b)
}

func (f *Fight) witheredAway(who int, b Body) bool { return f.Fighters[who].Withered >= b.Start*b.Each }

// Died tells the fight that some of a fighter's creatures are dead.
func (f *Fight) Died(who, by, count int) { f.fire(fifth.Dies, who, by, &Happening{Times: count}) }

// FocusDC is that of the save to keep concentrating after a wound, or 0 if none is needed.
func (f *Fight) FocusDC(w Wound) int {
	if f.Focus(w.On) == nil && f.Fighters[w.On].Casting.n == nil {
		return 0
	}
	return max(10, w.Single/2)
}

// KeepFocus makes that save.
func (f *Fight) KeepFocus(who, dc int) {
	o := f.Roll(f.plainSave(who, "%s: concentration", fifth.Constitution, dc, Happening{Focus: true}))
	if f.narrating() {
		f.Explain(f.env.Say("%s tried to keep concentrating: %s.", f.name(who), o.Verdict()))
	}
	if !o.Holds {
		f.LoseFocus(who)
	}
}
