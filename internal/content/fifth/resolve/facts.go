package resolve

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

// A Happening is what is going on, as tests ask about it.
type Happening struct {
	Of          Ref               `json:"of,omitzero"` // the step in play
	Slot        int               `json:"slot,omitempty"`
	Attack      bool              `json:"attack,omitempty"`
	Close       bool              `json:"close,omitempty"`
	Opportunity bool              `json:"opportunity,omitempty"`
	Critical    bool              `json:"critical,omitempty"`
	Magical     bool              `json:"magical,omitempty"`
	Edge        Edge              `json:"edge,omitempty"`
	Types       fifth.DamageTypes `json:"types,omitzero"`
	Damage      int               `json:"damage,omitempty"`
	Stat        fifth.Stats       `json:"stat,omitzero"`
	FailedBy    int               `json:"failed_by,omitempty"`
	Face        int               `json:"face,omitempty"`
	Rolled      int               `json:"rolled,omitempty"`
	Times       int               `json:"times,omitempty"` // how many creatures it happened to
	Rank        int               `json:"rank,omitempty"`
	Skilled     bool              `json:"skilled,omitempty"`
	RanOut      bool              `json:"ran_out,omitempty"`
	Focus       bool              `json:"-"` // a save to keep concentrating, which nothing interrupts
}

// A scene is the parties that tests speak of.
type scene struct {
	self, target, maker int
	source, slot        int // the effect that brings the tests, and its slot
	Happening
}

const minute = 10 // rounds

// maxDepth stops a knack whose test asks about that knack.
const maxDepth = 4

func (f *Fight) hold(tests fifth.Tests, s *scene) bool {
	if f.depth == maxDepth {
		return false
	}
	f.depth++
	held := true
	for i := 0; held && i < len(tests); i++ {
		t := &tests[i]
		who := [...]int{fifth.Target: s.target, fifth.Self: s.self, fifth.Maker: s.maker}[t.Of]
		found := false
		for j := 0; !found && j < len(t.Facts); j++ {
			if fact := &t.Facts[j]; fact.Kind >= fifth.Melee {
				found = f.happens(fact, s)
			} else {
				found = who != Nobody && f.is(who, fact, s)
			}
		}
		held = found != t.Not
	}
	f.depth--
	return held
}

// is tests a fact about a creature.
func (f *Fight) is(who int, fact *fifth.Fact, s *scene) bool {
	k, me, n := f.Kit(who), s.self, fact.N
	if who == me && s.target != Nobody && s.target != me {
		me = s.target // "self within 5" and "self seen" are reckoned from the other party
	} else if who == me {
		me = s.maker
	}
	if me == Nobody {
		me = who
	}
	switch fact.Kind {
	case fifth.IsType:
		return strings.HasPrefix(k.Type, fact.Word)
	case fifth.IsSize:
		return f.Size(who) == fifth.Size(n)
	case fifth.SizeUpTo:
		return f.Size(who) <= fifth.Size(n)
	case fifth.IsCondition:
		return f.Conditions(who).Has(fifth.Condition(n)) || fifth.Condition(n) == fifth.Incapacitated && f.Incapacitated(who)
	case fifth.CRUpTo:
		return k.CR <= float64(n)
	case fifth.IntelligenceUpTo:
		return f.scored(who, fifth.Intelligence).Scores[fifth.Intelligence] <= n
	case fifth.IsEnemy:
		return f.world.Foes(who, me)
	case fifth.IsMe:
		return who == s.self
	case fifth.MyUnit:
		world, commanding := f.world.(Commanding)
		return commanding && world.Leads(me, who)
	case fifth.IsMaker:
		return who == s.maker
	case fifth.IsSeen:
		return f.Sees(me, who)
	case fifth.SeesMe:
		return f.Sees(who, me)
	case fifth.Within:
		return f.world.Within(me, who, n)
	case fifth.BesideAlly:
		return f.world.Flanked(s.self, who, s.Of.n != nil && s.Of.n.deed.Ranged)
	case fifth.Flying:
		return f.Speed(who).Fly > 0
	case fifth.InWater:
		return f.world.InWater(who) && !f.Has(who, fifth.WalksOnWater)
	case fifth.InMetal:
		return k.Armour.Metal
	case fifth.InArmour:
		return k.Armour.Worn
	case fifth.Concentrating:
		return f.Focus(who) != nil
	case fifth.CRBelow:
		return k.CR < float64(n)
	case fifth.HasAttacked:
		return who == f.Turn.Who && f.Turn.hasAttacked()
	case fifth.AttackedWith:
		return who == f.Turn.Who && slices.ContainsFunc(f.Turn.Made, func(made Ref) bool { return slices.Contains(made.n.deed.marks, fact.Word) })
	case fifth.ActionSpent:
		return who == f.Turn.Who && f.Turn.Acted && (k.Opportunity == nil || !f.continues(k.Opportunity))
	case fifth.Used:
		return f.used(who, fact.Word) > 0
	case fifth.OutOf:
		d := f.stock(who, fact.Word)
		return d != nil && !f.affords(who, d, 0)
	case fifth.BesideLast:
		last := f.Turn.Last - 1
		return last == who && f.world.Body(who).Crowd || last != who && uint(last) < uint(len(f.Fighters)) && f.world.Within(last, who, 5)
	case fifth.InShadow:
		return f.Dim || f.Has(who, fifth.Darkened)
	case fifth.NearAlly:
		return f.accompanied(who, n)
	case fifth.Caster:
		return k.Spellcasting.Spells != nil
	case fifth.BonusSpent:
		return who == f.Turn.Who && f.Turn.Bonus
	case fifth.BesideEnemy:
		return f.world.Body(who).Crowd || f.world.Flanked(who, who, false)
	case fifth.HasActed:
		return f.Fighters[who].Acted
	case fifth.ItsTurn:
		return who == f.Turn.Who
	case fifth.Moved:
		return who == f.Turn.Who && f.Turn.Moved >= n
	case fifth.Took:
		return f.Fighters[who].Took.Has(fifth.DamageType(n))
	case fifth.TookThisTurn:
		return f.Fighters[who].Stung >= n
	case fifth.HeldByMe:
		return f.Imposes(s.self, who, fifth.Condition(n)) || who == s.self && f.Imposes(me, who, fifth.Condition(n))
	case fifth.Under, fifth.UnderMy:
		for l := range f.on(who) {
			if l.answersTo(fact.Word) && (fact.Kind == fifth.Under || l.Maker == s.self || l.Maker == s.maker) {
				return true
			}
		}
		return false
	case fifth.Holding:
		for i := range f.Lasting {
			if l := &f.Lasting[i]; l.Maker == who && !l.Partial && l.Conditions.Has(fifth.Grappled) {
				n--
			}
		}
		return n <= 0
	case fifth.Swallowing:
		for i := range f.Lasting {
			if l := &f.Lasting[i]; l.Maker == who && l.Kind == Effect && !l.Partial && l.bundle().Has.Has(fifth.Swallowed) {
				n--
			}
		}
		return n <= 0
	case fifth.Graspable:
		return f.Imposes(me, who, fifth.Grappled) || !f.is(me, &fifth.Fact{Kind: fifth.Holding, N: n}, s)
	case fifth.Keeping:
		return f.find(func(l *Lasting) bool {
			return l.Maker == who && l.On != who && l.Kind == Effect && !l.Partial && l.answersTo(fact.Word)
		}) != nil
	case fifth.Named:
		return strings.Contains(k.kind, fact.Word)
	case fifth.ImmuneTo:
		return f.immunities(who, me, &s.Happening).Has(fifth.Condition(n))
	case fifth.Inorganic:
		return k.Inorganic()
	case fifth.ReliesOnSight:
		return !f.senses(who, me, fifth.Blindsight) && !f.senses(who, me, fifth.Truesight)
	case fifth.NoLarger:
		return f.Size(who) <= f.Size(me)
	case fifth.NearZone:
		z := f.anchor(s.source)
		return z != nil && f.world.Near(z, who, n)
	case fifth.HasTrait:
		return slices.ContainsFunc(k.deeds, func(d *Deed) bool { return slices.Contains(d.marks, fact.Word) })
	}
	switch b := f.body(who); fact.Kind {
	case fifth.HPUpTo:
		return b.Left <= n*max(1, b.Count)
	case fifth.IsHurt:
		return b.missing() > 0
	case fifth.IsBloodied:
		return b.Left*2 <= b.Count*b.Each
	case fifth.IsDead, fifth.LongDead:
		return f.world.Life(who) == Dead && (fact.Kind == fifth.IsDead || f.Round-f.Fighters[who].Fell > minute)
	case fifth.IsDown:
		return f.world.Life(who) == Down || f.world.Life(who) > Away
	default:
		return b.Temporary > 0
	}
}

func (f *Fight) accompanied(who, feet int) bool {
	for other := range f.Fighters {
		if other != who && !f.world.Foes(who, other) && f.able(other) && f.Kit(other).Type != "object" && f.world.Within(who, other, feet) {
			return true
		}
	}
	return f.world.Body(who).Count > 1
}

// happens tests a fact about what is going on.
func (f *Fight) happens(fact *fifth.Fact, s *scene) bool {
	switch n := fact.N; fact.Kind {
	case fifth.ByAttack:
		return s.Attack
	case fifth.ByMagic:
		return s.Magical
	case fifth.ByTouch:
		return s.Close
	case fifth.Opportunity:
		return s.Opportunity
	case fifth.WasCritical:
		return s.Critical
	case fifth.WithAdvantage:
		return s.Edge == Advantage
	case fifth.WithDisadvantage:
		return s.Edge == Disadvantage
	case fifth.OfDamageType:
		return s.Types.Has(fifth.DamageType(n))
	case fifth.OfStat:
		return s.Stat.Has(fifth.Stat(n))
	case fifth.SlotAtLeast:
		return s.slot >= n || s.source == 0 && s.Slot >= n
	case fifth.Sheltered:
		return 0 < s.Rank && s.Rank <= n
	case fifth.ShelteredByLevel:
		return 0 < s.Rank && s.Rank <= 1+s.Slot
	case fifth.Natural:
		return s.Face == n
	case fifth.DamageUpTo:
		return s.Damage <= n
	case fifth.FailedBy:
		return s.FailedBy >= n
	case fifth.RolledUpTo:
		return s.Rolled <= n
	case fifth.FirstRound:
		return f.Round <= 1
	case fifth.CountAtLeast:
		l := f.tallied(s.source)
		return l != nil && l.Tally >= n
	case fifth.ForConcentration:
		return s.Focus
	case fifth.Skilled:
		return s.Skilled
	case fifth.RanOut:
		return s.RanOut
	case fifth.Inside:
		l := f.lasting(s.source)
		return l != nil && l.Zone != 0 && s.target != Nobody && f.member(l.Zone, s.target) != nil
	}
	step := s.Of.n
	if step == nil {
		return false
	}
	switch d := step.deed; fact.Kind {
	case fifth.Melee:
		return s.Attack && !d.Ranged
	case fifth.Ranged:
		return s.Attack && d.Ranged
	case fifth.ByWeapon:
		return d.Weapon
	case fifth.BySpell:
		return d.origin.Spell != nil
	case fifth.ByArea:
		return d.HasArea()
	case fifth.LevelUpTo:
		return d.origin.Spell != nil && d.origin.Spell.Level <= fact.N
	default:
		return slices.Contains(d.marks, fact.Word) || slices.Contains(step.marks, fact.Word)
	}
}

// Imposes reports whether one fighter has given another a condition.
func (f *Fight) Imposes(maker, on int, condition fifth.Condition) bool {
	if f.Conditions(on).Has(condition) {
		for l := range f.on(on) {
			if l.Maker == maker && !l.Partial && l.Conditions.Has(condition) {
				return true
			}
		}
	}
	return false
}

// immunities is the conditions that another party cannot give a fighter now.
func (f *Fight) immunities(who, by int, seen *Happening) fifth.Conditions {
	immune := f.Kit(who).ConditionImmunities
	for r := range f.rules(who, by, wards, seen) {
		immune |= r.Never
	}
	return immune
}
