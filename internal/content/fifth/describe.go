package fifth

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
)

// Figures are what one use of an ability takes from its caster and its slot.
type Figures struct {
	DC, ToHit, Modifier int
	Growth              int // how many times PerHigherSlot applies
}

// Grow raises the first amount of a step, as its caster and slot do.
func (f Figures) Grow(s *Step, amount dice.Formula) dice.Formula {
	if s.AddModifier {
		amount.Bonus += f.Modifier
	}
	if amount.Sides == 1 { // "1d1-1" is how the modifier alone is written
		amount = dice.Formula{Bonus: amount.Count + amount.Bonus}
	}
	if f.Growth > 0 {
		amount.Count += f.Growth * s.PerHigherSlot.Count
		amount.Sides = cmp.Or(amount.Sides, s.PerHigherSlot.Sides)
		amount.Bonus += f.Growth * s.PerHigherSlot.Bonus
	}
	return amount
}

// Describe says in one line all that the ability does.
func (a *Ability) Describe() string { return describer{}.ability(a) }

// Brief says in a few words what one use does, without its provisos.
func (a *Ability) Brief(f Figures) string { return describer{f, true}.ability(a) }

type describer struct {
	Figures
	brief bool
}

// phrases collects the parts of a description that have something to say.
type phrases []string

func (p *phrases) add(holds bool, format string, args ...any) {
	if !holds {
		return
	}
	if text := fmt.Sprintf(format, args...); text != "" {
		*p = append(*p, text)
	}
}

func (p phrases) String() string { return strings.Join(p, ", ") }

// spoken is a word of the vocabulary with spaces in it.
func spoken(word fmt.Stringer) string { return strings.ReplaceAll(word.String(), "_", " ") }

func (d describer) ability(a *Ability) string {
	var p phrases
	full := !d.brief
	p.add(full && a.When != 0 && a.Of == Usual, "when: %s", spoken(a.When))
	p.add(full && a.Of != Usual, "when one of %s: %s", spoken(a.Of), spoken(a.When))
	p.add(full && a.If != nil, "if %s", a.If)
	if attack := a.Attack(); attack != nil && (d.brief || attack.ToHit != nil) {
		p.add(true, "%+d to hit", *cmp.Or(attack.ToHit, &d.ToHit))
	}
	p.add(a.Area.Size > 0, "%d ft %s", a.Area.Size, a.Area.Shape)
	p.add(full && a.Reach > 0, "reach %d ft", a.Reach)
	p.add(a.LongRange > a.Range, "%d/%d ft", a.Range, a.LongRange)
	p.add(full && a.Range > 0 && a.LongRange <= a.Range, "range %d ft", a.Range)
	p.add(a.Targets+d.Growth*a.MoreTargets > 1, "%d targets", max(1, a.Targets)+d.Growth*a.MoreTargets)
	p.add(full && a.Affects != Usual, "%s only", spoken(a.Affects))
	p.add(full && a.Only != nil, "only %s", a.Only)
	p.add(a.As != nil, "uses %s", words.List(a.As, "or"))
	p.add(true, "%s", d.steps(a.Do))
	for i := range a.Always {
		p.add(true, "%s", d.modifier(&a.Always[i], nil))
	}
	var options []string
	for i := range a.Options {
		options = append(options, d.named(&a.Options[i]))
	}
	p.add(options != nil, "one of %s", words.List(options, "or"))
	p.add(a.Takes > Action && a.Takes != Nothing, "%s", strings.Replace(spoken(a.Takes), "legendary action", "legendary", 1))
	if full {
		p.add(a.Lasts != Duration{}, "%s", a.Lasts)
		p.add(a.Concentration, "concentration")
		p.add(a.Bound, "until its user dies")
		p.add(a.Single, "until it is used again")
		p.add(a.Uses.Recharge > 0, "recharge %d", a.Uses.Recharge)
		p.add(a.Uses.PerDay > 0, "%d a day", a.Uses.PerDay)
		p.add(a.Uses.PerRest > 0, "%d between rests", a.Uses.PerRest)
		p.add(a.Uses.PerTurn > 0, "%d a turn", a.Uses.PerTurn)
		p.add(a.Uses.Slot > 0, "spends a slot")
		p.add(a.OneAttack, "in place of one attack")
	}
	return p.String()
}

func (d describer) named(a *Ability) string {
	if d.brief {
		return a.Name
	}
	return fmt.Sprintf("%s (%s)", a.Name, d.ability(a))
}

func (d describer) steps(steps []Step) string {
	var p phrases
	for i := range steps {
		p.add(true, "%s", d.step(&steps[i]))
	}
	if d.brief {
		return slices.Compact(p).String()
	}
	return strings.Join(p, "; ")
}

func (d describer) step(s *Step) string {
	var lead, p phrases
	grown := d.grower(s)
	p.add(s.Pool != dice.Formula{}, "up to %s hit points in all", grown(s.Pool))
	for _, part := range s.Damage {
		p.add(true, "%s", Damages{{grown(part.Dice), part.Type}})
	}
	p.add(s.SameDamage, "the same damage")
	p.add(s.Heal != dice.Formula{} && !s.FromUses, "heals %s", grown(s.Heal))
	p.add(s.FromUses, "heals all that is needed, while its uses last")
	p.add(s.TemporaryHP != dice.Formula{}, "%s temporary hit points", grown(s.TemporaryHP))
	p.add(s.Fate != NoFate, "%s", s.Fate)
	p.add(s.Exhaustion != 0, "exhaustion %+d", s.Exhaustion)
	p.add(s.Weakens != dice.Formula{}, "loses %s %s", s.Weakens, s.Score)
	p.add(s.End != nil, "ends %s", words.List(s.End, "and"))
	p.add(s.Dispel, "ends spells")
	for _, e := range s.Effects() {
		p.add(true, "%s", d.effect(e, grown))
	}
	if s.Zone != nil {
		p.add(s.Zone.Ground != 0, "the area is %s", s.Zone.Ground)
	}
	if s.Summon != nil {
		p.add(true, "summons %s %s", cmp.Or(grown(s.Summon.Count), dice.Formula{Bonus: 1}), s.Summon.Creature)
		p.add(s.Summon.After != Duration{}, "after %s", s.Summon.After)
	}
	p.add(s.Move.Way != Stays, "%s", s.Move)
	p.add(s.Alter.Kind != Unchanged, "the roll: %s", s.Alter)
	p.add(s.Turns, "it is made again, on another")
	p.add(s.Intercepts, "takes the attack instead")
	p.add(s.Cancel, "it is wasted")
	p.add(s.Regain != Unsaid, "another %s", spoken(s.Regain))
	p.add(s.RegainSlot > 0, "a level %d slot", s.RegainSlot)
	p.add(s.RegainUses != "" && s.AtLeast == 0, "%s for the slot's level", s.RegainUses)
	p.add(s.AtLeast > 0, "regains %s, up to %d", s.RegainUses, s.AtLeast)
	p.add(s.Use != "", "uses %s", s.Use)
	p.add(s.Orders != "", "makes %s on the nearest enemy", s.Orders)
	p.add(true, "%s", d.steps(s.Then))
	if d.brief {
		return p.String()
	}
	p.add(s.AddModifier, "plus the caster's modifier")
	p.add(s.Wound != 0, "it %s", spoken(s.Wound))
	p.add(s.Either != 0, "as whichever harms most of %s", s.Either)
	p.add(s.Half, "half if not")
	p.add(s.PerHigherSlot != dice.Formula{}, "%s more as it grows", s.PerHigherSlot)
	p.add(s.PerUse, "times the uses spent")
	p.add(s.Else != nil, "otherwise %s", d.steps(s.Else))
	lead.add(s.If != nil, "if %s", s.If)
	lead.add(s.On != Target, "on %s", s.On)
	lead.add(s.Reacts, "with its reaction")
	lead.add(s.Attack == SpellAttack, "spell attack")
	lead.add(s.Roll != dice.Formula{}, "roll %s", s.Roll)
	dc := ""
	if s.DC > 0 {
		dc = fmt.Sprintf("DC %d ", s.DC)
	}
	lead.add(s.Save != 0, "%s%s save or", dc, words.List(s.Save.Names(), "or"))
	lead.add(s.Check != 0, "%s%s check or", dc, words.List(s.Check.Names(), "or"))
	if lead == nil {
		return p.String()
	}
	return strings.Replace(lead.String()+": ", " or: ", " or ", 1) + p.String()
}

// grower grows the first amount that it is given, and leaves the rest.
func (d describer) grower(s *Step) func(dice.Formula) dice.Formula {
	first := true
	return func(amount dice.Formula) dice.Formula {
		if first && amount != (dice.Formula{}) {
			amount, first = d.Grow(s, amount), false
		}
		return amount
	}
}

func (m Move) String() string {
	ways := map[Way]string{Freely: "moves", AtAnEnemy: "moves towards an enemy", ZoneToAim: "moves the area", ZoneDrifts: "the area drifts"}
	switch way := cmp.Or(ways[m.Way], m.Way.String()); {
	case m.Feet > 0:
		return fmt.Sprint(way, " ", m.Feet, " ft")
	case m.Speeds != 0 && m.Speeds != 1:
		return fmt.Sprint(way, " ", m.Speeds, " × its speed")
	default:
		return way
	}
}

func (d describer) effect(e *Effect, grown func(dice.Formula) dice.Formula) string {
	var p phrases
	p.add(true, "%s", e.Conditions)
	p.add(e.Become != "", "becomes %s", e.Become)
	p.add(e.MaxHP != 0, "%s more hit points", grown(dice.Formula{Bonus: e.MaxHP}))
	for _, m := range e.Modifiers() {
		p.add(true, "%s", d.modifier(m, grown))
	}
	for i := range e.Grants {
		granted := &e.Grants[i]
		if !d.brief || granted.When == 0 {
			p.add(!d.brief || e.Become == "", "%s", d.named(granted))
		} else if does := d.steps(granted.Do); granted.When.Has(Expires) {
			p.add(does != "", "later %s", does)
		} else {
			p.add(true, "%s", does)
		}
	}
	if !d.brief {
		p.add(p == nil && e.Name != "", "marked %s", e.Name)
		p.add(e.Lasts != Duration{}, "%s", e.Lasts)
		p.add(e.Ends != 0, "ends when: %s", spoken(e.Ends))
		p.add(e.SavesAgain != 0, "saves again when: %s", spoken(e.SavesAgain))
		p.add(e.While != nil, "while %s", e.While)
		p.add(e.Escape != nil, "an action can end it")
		p.add(e.CuredBy != nil, "%s ends it", strings.Join(e.CuredBy, " or "))
	}
	return p.String()
}

func (d describer) modifier(m *Modifier, grown func(dice.Formula) dice.Formula) string {
	var p phrases
	for aspect, change := range m.Changes() {
		p.add(change.Kind != Unchanged, "%s %s", Aspect(aspect), change)
	}
	p.add(m.BaseAC > 0, "AC %d + Dexterity", m.BaseAC)
	p.add(m.LeastCheck > 0, "checks total at least %d", m.LeastCheck)
	p.add(m.CriticalOn > 0, "critical on %d", m.CriticalOn)
	for _, part := range m.Damage {
		if grown != nil {
			part.Dice = grown(part.Dice)
		}
		p.add(true, "hits add %s", Damages{part})
	}
	p.add(m.ExtraDice > 0, "%d more of its weapon's dice", m.ExtraDice)
	if m.Forgoes != nil {
		p.add(true, "forgoes %d of the dice of %s", m.Forgoes.Dice, m.Forgoes.Of)
	}
	p.add(m.Resists != 0, "resists %s", m.Resists)
	p.add(m.Immune != 0, "immune to %s", m.Immune)
	p.add(m.Vulnerable != 0, "vulnerable to %s", m.Vulnerable)
	p.add(m.Loses != 0, "no longer resists %s", m.Loses)
	p.add(m.Overcomes != 0, "overcomes resistance to %s", m.Overcomes)
	p.add(m.Absorbs != 0, "healed by %s", m.Absorbs)
	p.add(m.Never != 0, "never %s", m.Never)
	p.add(m.Unaffected && !d.brief, "unaffected")
	p.add(m.Endures != nil, "may stay at 1 hit point")
	p.add(m.Fly > 0, "flies %d ft", m.Fly)
	p.add(m.Size != 0, "size %+d", m.Size)
	p.add(m.ExtraAttacks > 0, "%d attacks", 1+m.ExtraAttacks)
	p.add(m.ExtraReactions > 0, "%d more opportunity attacks", m.ExtraReactions)
	p.add(m.Cannot != 0, "cannot %s", spoken(m.Cannot))
	p.add(m.Has != 0, "%s", spoken(m.Has))
	if m.If != nil && p != nil && !d.brief {
		return fmt.Sprintf("%s (if %s)", p, m.If)
	}
	return p.String()
}
