package hosts

import (
	"math"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// Odds are what a deed does to one piece, on average.
type Odds struct {
	Attack bool     `json:"attack,omitempty"`
	Edge   mob.Edge `json:"edge,omitempty"`
	// Share is the part of the attackers who hit, or the chance of a failed save.
	Share   float64 `json:"share"`
	Damage  float64 `json:"damage"`
	Kills   float64 `json:"kills,omitempty"`   // in a unit
	Grips   float64 `json:"grips,omitempty"`   // the chance that a condition takes hold
	Healing float64 `json:"healing,omitempty"` // temporary hit points included
}

// Odds forecasts a deed from where its maker stands.
func (s *State) Odds(by, on, deed int) Odds {
	d := s.deed(by, deed)
	return s.odds(by, on, d, s.stance(by, on, d))
}

func (s *State) odds(by, on int, d *Deed, from stance) Odds {
	target := &s.Pieces[on]
	o := Odds{Attack: d.Attack, Share: 1}
	var times float64
	if d.Attack {
		times = s.attackOdds(by, on, d, from, &o)
	} else {
		times = float64(s.reach(by, on, d))
	}
	failing, landing := s.saveOdds(on, d)
	o.Damage += times * landing * s.meanHarm(on, d.Effect.Damage, d.Magical)
	if s.grips(on, d, int(math.Ceil(times)))&^target.Conditions != 0 {
		o.Grips = failing * min(1, times)
	}
	if !d.Attack {
		o.Share = failing
	}
	if target.Unit {
		o.Kills = min(float64(target.Alive), o.Damage/float64(target.HP))
	}
	missing := float64(target.Start*target.HP - target.Left())
	o.Healing = min(missing, times*d.Healing.Mean()) +
		max(0, min(times, float64(target.Alive))*d.TemporaryHP.Mean()-float64(target.Temporary))
	return o
}

// attackOdds fills in the damage of an attack's hits, and returns how many there are.
func (s *State) attackOdds(by, on int, d *Deed, from stance, o *Odds) float64 {
	t := s.attackRoll(by, on, d, from)
	o.Edge = t.reasons.edge()
	hits, criticals := mob.MeanHits(t.count, t.bonus, t.dc, o.Edge), float64(t.count)*o.Edge.Chance(20)
	damage := func(part fifth.Damage) float64 {
		rolled := part.Dice.Mean() - float64(part.Dice.Bonus)
		return (hits*part.Dice.Mean() + criticals*rolled) * s.harmShare(on, part.Type, d.Magical)
	}
	for _, part := range d.Hit {
		o.Damage += damage(part)
	}
	if extra, applies := s.allyDamage(by, on, d); applies {
		o.Damage += damage(extra)
	}
	shots := float64(s.shots(on, d))
	o.Share, o.Damage = hits/float64(max(1, t.count)), o.Damage*shots
	return hits * shots
}

// saveOdds is the chance that a piece fails its save, and the part of the damage that lands.
func (s *State) saveOdds(on int, d *Deed) (failing, landing float64) {
	if !d.Effect.Victims.Include(s.kit(on).Creature) {
		return 0, 0
	}
	save := d.Effect.Save
	if save == nil {
		return 1, 1
	}
	t := s.effectSave(on, save, d.Magical)
	if t.doomed {
		return 1, 1
	}
	passing := t.reasons.edge().Chance(t.dc - t.bonus)
	saved := passing
	if s.Pieces[on].Unit {
		saved = mob.MeanSaved(t.bonus, t.dc, t.reasons.edge()) / 3
	}
	if save.Half {
		saved /= 2
	}
	return 1 - passing, 1 - saved
}

func (s *State) harmShare(on int, kind fifth.DamageType, magical bool) float64 {
	return float64(s.harm(on, 4, kind, magical)) / 4
}

func (s *State) meanHarm(on int, parts []fifth.Damage, magical bool) (sum float64) {
	for _, part := range parts {
		sum += part.Dice.Mean() * s.harmShare(on, part.Type, magical)
	}
	return sum
}

// Text puts the odds in a few words.
func (o Odds) Text() game.Text {
	var parts []game.Text
	about := func(x float64) int { return int(math.Round(x)) }
	if o.Attack {
		parts = append(parts, game.T("%d%% hit", percent(o.Share)))
	}
	switch {
	case o.Kills >= 1:
		parts = append(parts, game.T("kills about %d", about(o.Kills)))
	case o.Damage > 0:
		parts = append(parts, game.T("about %d damage", about(o.Damage)))
	}
	if o.Grips > 0 {
		parts = append(parts, game.T("%d%% to take hold", percent(o.Grips)))
	}
	if o.Healing > 0 {
		parts = append(parts, game.T("about %d hit points", about(o.Healing)))
	}
	switch o.Edge {
	case mob.Advantage:
		parts = append(parts, game.T("advantage"))
	case mob.Disadvantage:
		parts = append(parts, game.T("disadvantage"))
	case mob.Level:
	}
	if len(parts) == 0 {
		return game.T("no damage")
	}
	return game.Join(parts)
}
