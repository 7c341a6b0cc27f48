package prose

import (
	"slices"

	"houserules/internal/content/fifth"
)

// allBoons reports whether steps do nothing but good to their targets.
func allBoons(steps []fifth.Step) bool {
	return !slices.ContainsFunc(steps, func(s fifth.Step) bool {
		effect := s.Effect
		if s.Zone != nil && s.Zone.Ground == 0 {
			effect = &s.Zone.Inside
		}
		heals := !isZero(s.Heal) || !isZero(s.TemporaryHP) || s.End != nil && effect == nil && s.Move.Way == fifth.Stays
		helps := effect != nil && effect.Conditions == 0 && effect.Grants == nil && betters(effect.Modifier)
		return s.On != fifth.Target || s.Save|s.Check != 0 || s.Attack != fifth.NoAttack || s.Damage != nil || !heals && !helps
	})
}

func betters(m fifth.Modifier) bool {
	better := func(c fifth.Change) bool { return c.Kind == fifth.Plus || c.Kind == fifth.Advantage }
	return slices.ContainsFunc([]fifth.Change{m.AC, m.Attacks, m.Saves, m.Checks}, better) || m.Resists|m.Immune != 0 || m.Never != 0 || m.Damage != nil
}
