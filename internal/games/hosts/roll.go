package hosts

import (
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
)

func (s *State) evasive(piece int) bool {
	return s.Pieces[piece].Dodging && s.able(piece) && s.Fight.Speed(piece) != fifth.Speed{}
}

// Adjust adds the commanders' orders, the players' grants, range and cover.
func (w *world) Adjust(t *resolve.Trial) {
	p, on := &w.Pieces[t.Who], t.Against
	t.Favour(p.Edge == resolve.Advantage, "granted")
	t.Hinder(p.Edge == resolve.Disadvantage, "imposed")
	t.Favour(w.lasts(p.Incited) && (t.Kind == fifth.OfAttacks || t.Kind == fifth.OfChecks), "incited")
	switch t.Kind {
	case fifth.OfAttacks:
		aimed := t.Deed.Ranged && w.mapped() && !t.Ideal
		t.Hinder(aimed && w.gap(t.Who, on) > w.rules.spaces(t.Deed.Range), "long range")
		t.Hinder(aimed && w.pressed(t.Who) && !w.Fight.Has(t.Who, fifth.PointBlank), "an enemy is adjacent")
		t.Hinder(w.evasive(on) && w.Fight.Sees(on, t.Who), "the target is dodging")
		t.Cover = w.cover(t.Who, on, !t.Close && t.Deed.Remote())
		t.DC += t.Cover
	case fifth.OfSaves:
		t.Favour(w.lasts(p.Prepared), "prepared")
		if t.Stat == fifth.Dexterity {
			if t.Favour(w.evasive(t.Who), "dodging"); !t.Exposed {
				t.Cover = w.cover(on, t.Who, true)
				t.Bonus += t.Cover
			}
		}
	}
}

// Roll makes one roll for a whole unit or an individual. It uses up what the players have granted.
func (w *world) Roll(t *resolve.Trial) resolve.Outcome {
	p := &w.Pieces[t.Who]
	if p.Edge = resolve.Level; t.Attack {
		w.Pieces[t.Against].Cover = 0
	} else if t.Cover > 0 {
		p.Cover = 0
	}
	if t.Attack && p.Unit && w.rules.Rulings.EachCreature {
		return w.rollApart(t)
	}
	t.Face = t.Edge().Keep(w.Env.Roll(t.D20(w.owner(t.Who), p.Name)))
	return w.Judge(t.Outcome)
}

func (w *world) sections(o resolve.Outcome) mob.Roll {
	table := w.rules.table()
	switch {
	case !o.Attack:
		return table.Check(o.Count, o.Face, o.Bonus, o.DC)
	case o.Face >= o.CriticalOn:
		return table.Attack(o.Count, 20, o.Bonus+o.Face-20, o.DC)
	}
	return table.Attack(o.Count, o.Face, o.Bonus, o.DC)
}

func (w *world) Judge(o resolve.Outcome) resolve.Outcome {
	switch {
	case o.Face == 0:
		return o
	case !o.Crowd:
		return o.Alone()
	}
	r := w.sections(o)
	o.Passed, o.Saved, o.Parts, o.Holds, o.Criticals = r.Creatures(), r.Saved(), len(r.Sections), r.Holds(), 0
	if o.Tabled = w.rules.Rulings.Table != nil && !o.Attack; o.Tabled {
		o.ForHalf, o.ForNone = w.rules.table().Sixths(o.Saved)
	}
	if r.Critical {
		o.Criticals = o.Count
	}
	return o
}

// rollApart is a unit's attack without the mob rule: a d20 for every creature.
func (w *world) rollApart(t *resolve.Trial) resolve.Outcome {
	o, one, roll := t.Outcome, t.Outcome, t.D20(game.Nobody, w.Pieces[t.Who].Name)
	each := roll.Count
	roll.Secret, one.Count = true, 1 // too many to throw or to show
	// Reinforcement can make a unit of any size, so its dice come in handfuls.
	for left := o.Count; left > 0; left -= plan.MaxCount {
		roll.Count = each * min(left, plan.MaxCount)
		for faces := range slices.Chunk(w.Env.Roll(roll), each) {
			one.Face = t.Edge().Keep(faces)
			one = one.Alone()
			o.Passed, o.Criticals = o.Passed+one.Passed, o.Criticals+one.Criticals
		}
	}
	return o
}

func (w *world) Chances(t *resolve.Trial) resolve.Chances {
	c := t.AloneChances()
	switch {
	case !t.Crowd:
	case t.Attack:
		c.Passed, c.Criticals = w.rules.table().MeanHits(t.Count, t.Bonus, t.DC, t.Edge()), float64(t.Count)*c.Criticals
	default:
		c.Saved = w.rules.table().MeanSaved(t.Bonus, t.DC, t.Edge()) / 3
	}
	return c
}

func (w *world) Explain(e *game.Entry, who int, o resolve.Outcome) {
	if o.Attack && o.Count < w.Pieces[who].Alive {
		e.Detail("Only %d can get at an individual.", o.Count)
	}
	switch {
	case !o.Crowd || o.Face == 0:
	case o.Attack:
		e.Details = append(e.Details, w.sections(o).Explain("hit", "miss"))
	default:
		e.Details = append(e.Details, w.sections(o).Explain("pass", "fail"))
	}
}

func (w *world) Averages() bool { return !w.rules.Rulings.RolledDamage }
