package resolve

import (
	"cmp"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
)

func (f *Fight) summon(t *Task) {
	n := t.Step.n
	if n.Summon.After != (fifth.Duration{}) && t.Stage != arriving {
		f.leave(t, Awaited, t.By, n.Summon.After)
		return
	}
	count := f.throw(t.By, "%s: how many come", f.grown(t, cmp.Or(n.Summon.Count, dice.Formula{Bonus: 1}), true))
	if count <= 0 {
		return
	}
	first := f.world.Summon(t.By, n.summon.Number, count*t.Times, cmp.Or(n.Summon.HP, n.summon.HP), t.Place)
	for who, last := first, len(f.Fighters)-1; first != Nobody && who <= last; who++ {
		f.leave(t, Summoned, who, fifth.Duration{})
		f.fire(fifth.FightStarts, who, Nobody, &Happening{})
		f.survey(who)
	}
}

// Conjured reports whether a fighter was summoned, and so is gone at 0 hit points.
func (f *Fight) Conjured(who int) bool {
	return f.find(func(l *Lasting) bool { return l.Kind == Summoned && l.On == who }) != nil
}
