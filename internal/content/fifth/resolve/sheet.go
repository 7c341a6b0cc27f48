package resolve

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

// A sheet sums up a fighter's stat block and what lasts on it. It is worked out again when either changes.
type sheet struct {
	affected   bool // anything lasts on it
	hampered   bool // or helped: its speed may not be its kit's
	kit, mind  *Kit // they differ in a shape that leaves it its own mind
	conditions fifth.Conditions
	// What holds without any test, and what may hold after one.
	cannot, mayNot fifth.Set[fifth.Limit]
	has, mayHave   fifth.Set[fifth.Knack]
	size           fifth.Size
	extraAttacks   int
	extraReactions int

	concerns      concern
	rules         []borne
	choices       []Choice // the kit's own, or else all
	all           []Choice
	triggers      []Choice
	when, watches fifth.Events
	ends          fifth.Events // those that end an effect, or let it be saved against
}

// borne is a rule with the effect that brings it, if one does.
type borne struct {
	*rule
	source, maker, slot int
	from                *node
}

// The SRD's conditions, by what they do.
var (
	helpless    = fifth.SetOf(fifth.Paralyzed, fifth.Petrified, fifth.Stunned, fifth.Unconscious)
	unable      = helpless.With(fifth.Incapacitated)
	rooted      = helpless | fifth.SetOf(fifth.Grappled, fifth.Restrained)
	clumsy      = fifth.SetOf(fifth.Frightened, fifth.Poisoned, fifth.Prone, fifth.Restrained)
	exposed     = helpless.With(fifth.Restrained)
	defenceless = fifth.SetOf(fifth.Paralyzed, fifth.Unconscious)
	distracted  = fifth.SetOf(fifth.Exhaustion, fifth.Frightened, fifth.Poisoned)
)

func (f *Fight) sheet(who int) *sheet {
	if s := f.fresh[who]; s != nil {
		return s
	}
	return f.sum(who)
}

// ruled makes sure that each fighter has a sheet.
func (f *Fight) ruled() {
	for len(f.sheets) < len(f.Fighters) {
		f.sheets, f.fresh = append(f.sheets, new(sheet)), append(f.fresh, nil)
	}
}

func (f *Fight) stale(who int) {
	if who != Nobody {
		f.fresh[who] = nil
	}
}

func (f *Fight) sum(who int) *sheet {
	s := f.sheets[who]
	f.fresh[who] = s
	*s = sheet{kit: &f.book.Kits[f.Fighters[who].Kit], rules: s.rules[:0], all: s.all[:0], triggers: s.triggers[:0]}
	suppressed, calmed := false, fifth.Conditions(0)
	for l := range f.on(who) {
		s.affected, suppressed = true, suppressed || !l.Partial && l.bundle().knacks.Has(fifth.Suppressed)
	}
	counts := func(l *Lasting) bool {
		knacks := l.bundle().knacks
		return (l.Conditions&calmed == 0 || knacks.Has(fifth.Obeying)) && (!suppressed || !l.Deed().Magical || knacks.Has(fifth.Suppressed))
	}
	for l := range f.on(who) { // what keeps off charm or fright keeps off all that hangs on it
		b := l.bundle()
		if kept := b.Never & (1<<fifth.Charmed | 1<<fifth.Frightened); kept != 0 && !l.Partial && counts(l) && f.hold(b.If, &scene{self: who, target: Nobody, maker: l.Maker, source: l.ID}) {
			calmed |= kept
		}
	}
	own := s.kit
	var shape *fifth.Effect
	s.mind = own
	for l := range f.on(who) {
		if b := l.bundle(); b.form != nil && !l.Partial && counts(l) {
			if s.kit, shape = b.form, b.Effect; !b.KeepsMind {
				s.mind = b.form
			}
		}
	}
	s.size, s.choices, s.triggers = s.kit.Size, s.kit.choices, append(s.triggers, s.kit.triggers...)
	for _, r := range s.kit.rules {
		s.bear(borne{rule: r, maker: who})
	}
	if shape != nil {
		s.keep(own, who, shape)
	}
	for l := range f.on(who) {
		if counts(l) {
			f.add(s, l)
		}
	}
	for i, trick := range f.Tricks {
		if trick.Who == who && f.latest(i) {
			s.all = s.kit.offer(s.all, trick.deed, 0, 0)
		}
	}
	if len(s.all) > 0 {
		s.all = slices.Insert(s.all, 0, s.choices...)
		s.choices = s.all
	}
	if f.Fighters[who].Exhaustion > 0 {
		s.conditions = s.conditions.With(fifth.Exhaustion)
	}
	for _, r := range s.rules {
		if r.Never != 0 && (r.If == nil || f.applies(&r, who, Nobody, &Happening{})) {
			s.conditions &^= r.Never
		}
	}
	for _, c := range s.triggers {
		if c.Deed.Of == fifth.Usual {
			s.when |= c.Deed.When
		} else {
			s.watches |= c.Deed.When
		}
	}
	s.hampered = s.kit != own || s.conditions != 0 || s.concerns&about(fifth.OfSpeed) != 0 || (s.cannot | s.mayNot).Has(fifth.Walk) || (s.has|s.mayHave)&(1<<fifth.Climbs|1<<fifth.Swallowed) != 0
	return s
}

// keep gives a shape what it leaves to the one who has taken it.
func (s *sheet) keep(own *Kit, who int, shape *fifth.Effect) {
	if shape.KeepsFeatures {
		for _, r := range own.rules {
			s.bear(borne{rule: r, maker: who})
		}
	}
	lost := func(c Choice) bool {
		switch spell := c.Deed.Spell; {
		case slices.ContainsFunc(shape.Keeps, c.Deed.answersTo):
			return false
		case spell != nil:
			return !s.has.Has(fifth.BeastSpells) || strings.Contains(spell.Components, "M") && !s.has.Has(fifth.Subtle)
		}
		return c.Deed.Weapon || !shape.KeepsFeatures
	}
	s.all, s.triggers = slices.DeleteFunc(append(s.all, own.choices...), lost), append(s.triggers, slices.DeleteFunc(slices.Clone(own.triggers), lost)...)
}

func (f *Fight) add(s *sheet, l *Lasting) {
	b := l.bundle()
	if s.ends |= b.Ends | b.SavesAgain; !l.Partial {
		s.conditions |= l.Conditions
	}
	for other := range f.on(l.On) {
		if other.ID > l.ID && other.bundle().key == b.key && other.Partial == l.Partial && !b.Stacks {
			return // the later of two alike counts
		}
	}
	for _, r := range b.rules {
		if !l.Partial || r.Endures != nil {
			s.bear(borne{r, l.ID, l.Maker, l.Slot, l.Of.n})
		}
	}
	for _, d := range b.grants {
		if d.When != 0 {
			s.triggers = append(s.triggers, Choice{Deed: d, Via: d, Slot: l.Slot, Source: l.ID})
		} else {
			s.all = s.kit.offer(s.all, d, l.ID, l.Slot)
		}
	}
}

func (s *sheet) bear(r borne) {
	s.rules, s.concerns = append(s.rules, r), s.concerns|r.concerns
	if r.If != nil {
		s.mayNot, s.mayHave = s.mayNot|r.Cannot, s.mayHave|r.Has
		return
	}
	s.cannot, s.has, s.extraAttacks = s.cannot|r.Cannot, s.has|r.Has, max(s.extraAttacks, r.ExtraAttacks)
	s.extraReactions += r.ExtraReactions
	s.size = fifth.Size(min(max(int(s.size)+r.Size, int(fifth.Tiny)), int(fifth.Gargantuan)))
}

// rules yields those of a fighter's that have some concern, and whose tests hold against another party.
func (f *Fight) rules(who, other int, c concern, seen *Happening) func(yield func(*borne) bool) {
	return func(yield func(*borne) bool) {
		s := f.sheet(who)
		if s.concerns&c == 0 {
			return
		}
		for i := range s.rules {
			if r := &s.rules[i]; r.concerns&c != 0 && f.applies(r, who, other, seen) && !yield(r) {
				return
			}
		}
	}
}

func (f *Fight) applies(r *borne, who, other int, seen *Happening) bool {
	return (r.If == nil || f.hold(r.If, &scene{who, other, r.maker, r.source, r.slot, *seen})) &&
		(r.deed == nil || f.affords(who, r.deed, 0))
}

// Kit is the stat block that a fighter has now.
func (f *Fight) Kit(who int) *Kit { return f.sheet(who).kit }

// scored is the stat block from which a fighter has one of its scores now.
func (f *Fight) scored(who int, stat fifth.Stat) *Kit {
	if stat >= fifth.Intelligence {
		return f.sheet(who).mind
	}
	return f.Kit(who)
}

// Size is a fighter's, as it is now.
func (f *Fight) Size(who int) fifth.Size { return f.sheet(who).size }

// Modifies reports whether a fighter has any rule about an aspect.
func (f *Fight) Modifies(who int, a fifth.Aspect) bool { return f.sheet(who).concerns&about(a) != 0 }

// Conditions are those that a fighter has.
func (f *Fight) Conditions(who int) fifth.Conditions { return f.sheet(who).conditions }

// Incapacitated reports whether a condition keeps a fighter from acting.
func (f *Fight) Incapacitated(who int) bool { return f.sheet(who).conditions&unable != 0 }

// Unable is the conditions that do.
func (f *Fight) Unable(who int) fifth.Conditions { return f.sheet(who).conditions & unable }

// Cannot reports whether something that lasts forbids a fighter a thing.
func (f *Fight) Cannot(who int, limit fifth.Limit) bool { return f.forbids(who, Nobody, limit, nil) }

// forbids is Cannot, for doing a thing to another and with a deed, if there is one.
func (f *Fight) forbids(who, other int, limit fifth.Limit, with *Deed) bool {
	s := f.sheet(who)
	return s.cannot.Has(limit) || s.mayNot.Has(limit) && slices.ContainsFunc(s.rules, func(r borne) bool {
		var seen Happening
		if with != nil {
			seen.Of, seen.Attack = Ref{with.root}, with.Attack
		}
		return r.Cannot.Has(limit) && f.applies(&r, who, other, &seen)
	})
}

// Has reports whether a fighter has a knack now.
func (f *Fight) Has(who int, knack fifth.Knack) bool { return f.hasAgainst(who, Nobody, knack) }

func (f *Fight) hasAgainst(who, other int, knack fifth.Knack) bool {
	s := f.sheet(who)
	return s.has.Has(knack) || s.mayHave.Has(knack) &&
		slices.ContainsFunc(s.rules, func(r borne) bool { return r.Has.Has(knack) && f.applies(&r, who, other, &Happening{}) })
}

// AC is a fighter's against nobody in particular.
func (f *Fight) AC(who int) int { return f.armour(who, Nobody, &Happening{}) }

func (f *Fight) armour(who, by int, seen *Happening) int {
	k := f.Kit(who)
	if f.Has(who, fifth.Unarmoured) {
		return 10 + k.Scores.Modifier(fifth.Dexterity)
	}
	base, added, least := k.AC, f.Fighters[who].Armour, 0
	for r := range f.rules(who, by, about(fifth.OfAC), seen) {
		if r.BaseAC > 0 {
			base = max(base, r.BaseAC+k.Scores.Modifier(fifth.Dexterity))
		}
		if added += int(r.AC.Mean()); r.AC.Kind == fifth.AtLeast {
			least = max(least, r.AC.By.Bonus)
		}
	}
	return max(base+added, least)
}

// Unhampered reports whether a fighter is sure to have the speed of its own stat block.
func (f *Fight) Unhampered(who int) bool { return !f.sheet(who).hampered }

// Speed is a fighter's now, in feet.
func (f *Fight) Speed(who int) fifth.Speed {
	if f.Cannot(who, fifth.Walk) {
		return fifth.Speed{}
	}
	return f.DrivenSpeed(who)
}

// DrivenSpeed is that of a fighter who is made to move, though it may not choose to.
func (f *Fight) DrivenSpeed(who int) fifth.Speed {
	s, tired := f.sheet(who), f.Fighters[who].Exhaustion
	if s.conditions&rooted != 0 || tired >= fifth.ExhaustionRoots || s.has.Has(fifth.Swallowed) {
		return fifth.Speed{}
	}
	speed := s.kit.Speed
	if f.Has(who, fifth.Climbs) {
		speed.Climb = max(speed.Climb, speed.Walk)
	}
	if s.concerns&about(fifth.OfSpeed) == 0 && tired < fifth.ExhaustionSlows {
		return speed
	}
	added, factor, steady := 0, 1.0, f.Cannot(who, fifth.BeSlowed)
	if tired >= fifth.ExhaustionSlows {
		factor /= 2
	}
	for r := range f.rules(who, Nobody, about(fifth.OfSpeed), &Happening{}) {
		if speed.Fly = max(speed.Fly, r.Fly); r.Fly > 0 && r.Speed.Kind == fifth.None {
			speed = fifth.Speed{Fly: r.Fly} // its only way to move
			continue
		}
		if slows := r.Speed.Mean() < 0 || r.Speed.Kind == fifth.Half || r.Speed.Kind == fifth.None; !slows || !steady {
			added, factor = added+int(r.Speed.Mean()), factor*scale(r.Speed)
		}
	}
	for _, feet := range [...]*int{&speed.Walk, &speed.Fly, &speed.Swim, &speed.Climb, &speed.Burrow} {
		if *feet > 0 {
			*feet = int(float64(max(0, *feet+added)) * factor)
		}
	}
	return speed
}

// scale is what a change multiplies by.
func scale(c fifth.Change) float64 {
	switch c.Kind {
	case fifth.Half:
		return 0.5
	case fifth.Double:
		return 2
	case fifth.None:
		return 0
	}
	return 1
}

// murk is the knacks of one who is in fog or darkness.
const murk = 1<<fifth.Fogged | 1<<fifth.Darkened

// Sees reports whether one fighter can see another, or sense it as well.
func (f *Fight) Sees(who, other int) bool {
	a, b := f.sheet(who), f.sheet(other)
	blind, veiled := a.conditions.Has(fifth.Blinded), who != other && f.world.Veiled(who, other)
	if who == other || !blind && !veiled && !b.conditions.Has(fifth.Invisible) && (a.has|b.has)&murk == 0 {
		return true
	}
	if f.senses(who, other, fifth.Blindsight) {
		return true
	}
	truly := f.senses(who, other, fifth.Truesight)
	return !blind && !veiled && (!(a.has | b.has).Has(fifth.Fogged) || f.Has(who, fifth.SeesInFog)) &&
		(!(a.has | b.has).Has(fifth.Darkened) || f.PiercesDarkness(who, other)) &&
		(truly || !b.conditions.Has(fifth.Invisible) || f.Has(who, fifth.SeesInvisible) || f.Cannot(other, fifth.Hide))
}

// senses reports whether a fighter's blindsight or truesight reaches another.
func (f *Fight) senses(who, other int, sense fifth.Knack) bool {
	feet := f.Kit(who).Senses.Blindsight
	if sense == fifth.Truesight {
		feet = f.Kit(who).Senses.Truesight
	} else if feet > 0 && f.Cannot(who, fifth.Echolocate) {
		feet = 0
	}
	return f.hasAgainst(who, other, sense) || feet > 0 && f.world.Within(who, other, feet)
}

// PiercesDarkness reports whether a fighter could see another through magical darkness.
func (f *Fight) PiercesDarkness(who, other int) bool {
	return f.Has(who, fifth.SeesInDarkness) || f.senses(who, other, fifth.Truesight)
}

// shut is the knacks that cut a fighter off from the field.
const shut = 1<<fifth.Sealed | 1<<fifth.Swallowed

// Reaches reports whether nothing shuts one fighter off from another.
func (f *Fight) Reaches(who, other int) bool {
	a, b := f.sheet(who).has, f.sheet(other).has
	switch {
	case who == other || (a|b)&shut == 0:
		return true
	case (a | b).Has(fifth.Sealed), b.Has(fifth.Swallowed):
		return false
	}
	return f.Swallower(who) == other
}

// Swallower is the fighter that another is inside, or Nobody.
func (f *Fight) Swallower(who int) int {
	if f.sheet(who).has.Has(fifth.Swallowed) {
		for l := range f.on(who) {
			if !l.Partial && l.bundle().knacks.Has(fifth.Swallowed) {
				return l.Maker
			}
		}
	}
	return Nobody
}
