package resolve

import (
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// A Choice is something that a fighter could do.
type Choice struct {
	Deed *Deed
	// Via is what it spends: the deed itself, or one that stands for it.
	Via    *Deed
	Slot   int
	Source int // the effect that grants it, if one does
}

// Choices lists all that a fighter could ever do as it is now, with a spell at
// each slot in turn. The slice is shared, and changes as effects do.
func (f *Fight) Choices(who int) []Choice { return f.sheet(who).choices }

// An Intent is a Choice as a saved game holds it.
type Intent struct {
	Deed   Ref `json:"deed"`
	Via    Ref `json:"via"`
	Slot   int `json:"slot,omitempty"`
	Source int `json:"source,omitempty"`
}

// Intent is the choice in a form that can be saved.
func (c Choice) Intent() Intent { return Intent{Ref{c.Deed.root}, Ref{c.Via.root}, c.Slot, c.Source} }

// Index is the place of an intent among a fighter's choices, or -1 if it is no longer one.
func (f *Fight) Index(who int, i Intent) int {
	return slices.IndexFunc(f.Choices(who), func(c Choice) bool { return c.Intent() == i })
}

// Akin reports whether two choices are offered as one: a spell at another slot or with another
// option, or two spells by way of the same thing.
func (c Choice) Akin(other Choice) bool {
	if c.Via != c.Deed || other.Via != other.Deed {
		return c.Via == other.Via && c.Source == other.Source && c.Deed.Spell != nil && other.Deed.Spell != nil
	}
	return c.Source == other.Source && (c.Deed == other.Deed || c.Deed.grouped && other.Deed.grouped && c.Deed.Family == other.Deed.Family)
}

// Group is the name under which a choice is offered with those that are Akin.
func (c Choice) Group() string {
	switch {
	case c.Via != c.Deed && c.Deed.Spell != nil:
		return c.Via.Name
	case c.Deed.grouped:
		return c.Deed.Family
	}
	return c.Deed.Name
}

// Takes is the part of a round that a choice uses. Metamagic leaves it the spell's own.
func (c Choice) Takes() fifth.Timing {
	if c.Via.Takes == fifth.Nothing && c.Deed.Spell != nil {
		return c.Deed.Takes
	}
	return c.Via.Takes
}

// Key names one of a fighter's choices, for a move's ID.
func (f *Fight) Key(who, choice int) string {
	base := func(c Choice) string {
		key := c.Deed.key
		if c.Via != c.Deed && c.Deed.Spell != nil {
			key = c.Via.key + "-" + key
		}
		if c.Deed.slotted && c.Slot > c.Deed.level {
			key += "@" + strconv.Itoa(c.Slot)
		}
		return key
	}
	choices, twins := f.Choices(who), 1
	key := base(choices[choice])
	for _, c := range choices[:choice] {
		if c.Deed.key == choices[choice].Deed.key && base(c) == key {
			twins++
		}
	}
	if twins > 1 {
		key += "-" + strconv.Itoa(twins)
	}
	return key
}

// Picks is how many targets, rays or darts a choice has.
func (c Choice) Picks() int {
	return max(1, c.Deed.Targets) + c.Deed.MoreTargets*c.Deed.Figures(c.Slot).Growth
}

// Area is the choice's, at its slot.
func (c Choice) Area() fifth.Area {
	area := c.Deed.Area
	if area.Grows > 0 {
		area.Size += area.Grows * c.Deed.Figures(c.Slot).Growth
	}
	return area
}

// Spends reports whether a choice uses up anything that the next turn does not give back.
func (c Choice) Spends() bool { return c.Deed.slotted || c.Deed.limited() || c.Via.limited() }

func (f *Fight) spent(who int, d *Deed, source int, perTurn bool) *Spent {
	if perTurn {
		source = 0 // leaving a zone and coming back is no fresh start
	}
	for i := range f.Spent {
		if s := &f.Spent[i]; s.Who == who && s.Source == source && s.PerTurn == perTurn && s.Pool == d.pool {
			return s
		}
	}
	return nil
}

// left is how many uses a deed's limit for the day, or for the turn, still has.
func (f *Fight) left(who int, d *Deed, source int, perTurn bool) int {
	uses := max(1, d.Uses.PerDay, d.Uses.PerRest)
	if perTurn {
		uses = d.Uses.PerTurn
	}
	if s := f.spent(who, d, source, perTurn); s != nil {
		return uses - s.Count
	}
	return uses
}

// stock is a deed that draws on one of a fighter's own pools, or nil.
func (f *Fight) stock(who int, pool string) *Deed {
	d, _ := lists.Find(f.book.Kits[f.Fighters[who].Kit].deeds, func(d *Deed) bool {
		return strings.EqualFold(d.pool, pool) && (d.limited() || d.Uses.PerTurn > 0)
	})
	return d
}

// used is how many of a pool's uses are spent: of those for the turn, if it has no others.
func (f *Fight) used(who int, pool string) int {
	if d := f.stock(who, pool); d != nil {
		if s := f.spent(who, d, 0, !d.limited()); s != nil {
			return s.Count
		}
	}
	return 0
}

// regain gives a pool some uses back, or enough to have a least number.
func (f *Fight) regain(who int, pool string, uses, least int) {
	if d := f.stock(who, pool); d != nil {
		if s := f.spent(who, d, 0, false); s != nil {
			s.Count = max(0, s.Count-max(uses, least-f.left(who, d, 0, false)))
		}
	}
}

// repeats is how many times over a choice pays for what it is by way of.
func (c Choice) repeats() int {
	if c.Via.Amends.Twin {
		return max(1, c.Slot)
	}
	return 1
}

// price is what a deed takes of its own uses.
func (d *Deed) price() int {
	if d.Takes == fifth.LegendaryAction {
		return 1
	}
	return d.Cost
}

func (f *Fight) affords(who int, d *Deed, source int) bool {
	return (!d.limited() || f.left(who, d, source, false) >= d.price()) && (d.Uses.PerTurn == 0 || f.left(who, d, source, true) > 0)
}

func (f *Fight) spend(who int, d *Deed, source int) {
	count := func(perTurn bool, n int) {
		if s := f.spent(who, d, source, perTurn); s != nil {
			s.Count += n
		} else if perTurn {
			f.Spent = append(f.Spent, Spent{Who: who, Pool: d.pool, Count: n, PerTurn: true})
		} else {
			f.Spent = append(f.Spent, Spent{Who: who, Pool: d.pool, Source: source, Count: n})
		}
	}
	if d.limited() {
		count(false, d.price())
	}
	if d.Uses.PerTurn > 0 {
		count(true, 1)
	}
}

// Slots is how many of a level a fighter has left.
func (f *Fight) Slots(who, level int) int {
	return f.sheet(who).mind.Spellcasting.Slots[level] - int(f.Fighters[who].Slots[level])
}

// Ready reports whether a fighter has the time and the means for a choice: on
// its own turn, or with LegendaryAction or LairAction at such a moment.
func (f *Fight) Ready(who int, c Choice, moment fifth.Timing) bool {
	switch takes := c.Takes(); {
	case takes != moment && (moment != fifth.Action || takes == fifth.LegendaryAction || takes == fifth.LairAction):
		return false
	case !f.hasTime(who, c) || !f.hasMeans(who, c):
		return false
	case c.Via.If == nil && c.Deed.If == nil:
		return true
	}
	self := scene{self: who, target: Nobody, maker: f.makerOf(who, c.Source), source: c.Source, slot: c.Slot}
	return f.hold(c.Via.If, &self) && (c.Deed == c.Via || f.hold(c.Deed.If, &self))
}

func (f *Fight) makerOf(who, source int) int {
	if l := f.lasting(source); l != nil {
		return l.Maker
	}
	return who
}

// CanAct and CanBonus report whether the fighter whose turn it is has that part of it left.
func (f *Fight) CanAct() bool {
	t := &f.Turn
	return !t.Acted && !f.Cannot(t.Who, fifth.Act) && (!t.Bonus || !f.Cannot(t.Who, fifth.ActTwice))
}

// CanBonus is described with CanAct.
func (f *Fight) CanBonus() bool {
	t := &f.Turn
	return !t.Bonus && !f.Cannot(t.Who, fifth.TakeBonus) && (!t.Acted || !f.Cannot(t.Who, fifth.ActTwice))
}

// CanReact reports whether a fighter has its reaction.
func (f *Fight) CanReact(who int) bool {
	return !f.Fighters[who].Reacted && f.alert(who)
}

func (f *Fight) alert(who int) bool { return !f.Incapacitated(who) && !f.Cannot(who, fifth.React) }

// hasExtraReaction reports whether a fighter has one left of those that are only for opportunity attacks.
func (f *Fight) hasExtraReaction(who int) bool {
	return f.Fighters[who].Seized < f.sheet(who).extraReactions && f.alert(who)
}

func (f *Fight) hasTime(who int, c Choice) bool {
	own := who == f.Turn.Who
	switch c.Takes() {
	case fifth.Action:
		return own && (f.CanAct() || c.Via == c.Deed && f.continues(c.Deed))
	case fifth.BonusAction:
		return own && f.CanBonus()
	case fifth.Reaction:
		return f.CanReact(who)
	case fifth.LegendaryAction:
		return f.Fighters[who].Legendary+c.Via.Cost <= f.Kit(who).LegendaryActions
	case fifth.LairAction:
		return f.Fighters[who].Lair.n != c.Via.root
	}
	return c.Via.When != 0 || !c.Deed.Attack || !f.Cannot(who, fifth.Act) || !f.Cannot(who, fifth.TakeBonus)
}

func (f *Fight) hasMeans(who int, c Choice) bool {
	d := c.Deed
	switch {
	case d.slotted && f.Slots(who, c.Slot) <= 0, !f.affords(who, c.Via, c.Source), d != c.Via && !f.affords(who, d, 0):
		return false
	case c.repeats() > 1 && f.left(who, c.Via, c.Source, false) < c.repeats():
		return false
	case d.Attack && f.sheet(who).cannot.Has(fifth.Attack), f.forbids(who, Nobody, fifth.Use, d), !f.world.Allows(who, c.Via):
		return false
	case d.Spell == nil:
		return true
	}
	silenced := d.Spell.Verbal() && f.Cannot(who, fifth.Speak) && !c.Via.subtle()
	return !silenced && !f.Cannot(who, fifth.Cast) && (who != f.Turn.Who || !f.Turn.bars(c))
}

// bars is the SRD's rule that a spell cast as a bonus action shares its turn only with a cantrip.
func (t *Turn) bars(c Choice) bool {
	if c.Takes() == fifth.BonusAction {
		return t.Conjured
	}
	return t.Quickened && c.Deed.Spell.Level > 0
}

// continues reports whether a deed can follow those that this turn's action has been spent on.
func (f *Fight) continues(d *Deed) bool {
	s, made := f.sheet(f.Turn.Who), f.Turn.Made
	if len(made) == 0 || d.bit == 0 && (s.extraAttacks == 0 || !d.swing()) || f.Cannot(f.Turn.Who, fifth.Multiattack) || f.Cannot(f.Turn.Who, fifth.Act) {
		return false
	}
	if d.swing() && len(made) <= s.extraAttacks && made[0].n.deed.swing() {
		return true
	}
	return d.bit != 0 && d.kit.Number == s.kit.Number && slices.ContainsFunc(s.kit.routines, func(routine []uint64) bool {
		return len(routine) > len(made) && hasRoom(routine, made, d)
	})
}

// hasRoom reports whether a routine has a place for each deed that was made, and for one more.
func hasRoom(routine []uint64, made []Ref, next *Deed) bool {
	var filled uint64
	fill := func(d *Deed) bool {
		for i, fits := range routine {
			if fits&d.bit != 0 && filled&(1<<i) == 0 {
				filled |= 1 << i
				return true
			}
		}
		return false
	}
	return !slices.ContainsFunc(made, func(r Ref) bool { return !fill(r.n.deed) }) && fill(next)
}

// SwingsLeft is about how many attacks the action would still make, with a choice as the next.
func (f *Fight) SwingsLeft(who int, c Choice) int {
	if !c.Deed.Attack || c.Via != c.Deed || c.Deed.Takes != fifth.Action || f.Cannot(who, fifth.Multiattack) {
		return 1
	}
	swings := c.Deed.swings
	if c.Deed.Weapon {
		swings = max(swings, 1+f.sheet(who).extraAttacks)
	}
	for _, made := range f.Turn.Made {
		if made.n.deed.Attack {
			swings--
		}
	}
	return max(1, swings)
}

// InRoutine reports whether a multiattack has room for a choice.
func (c Choice) InRoutine() bool { return c.Deed.bit != 0 && c.Via == c.Deed }

func (f *Fight) pay(who int, c Choice) {
	p, t, d := &f.Fighters[who], &f.Turn, c.Deed
	switch c.Takes() {
	case fifth.Action:
		t.Acted, t.Made = true, append(t.Made, Ref{d.root})
	case fifth.BonusAction:
		t.Bonus = true
	case fifth.Reaction:
		p.Reacted = true
	case fifth.LegendaryAction:
		p.Legendary += c.Via.Cost
	case fifth.LairAction:
		p.Lair = Ref{c.Via.root}
	}
	for range c.repeats() {
		f.spend(who, c.Via, c.Source)
	}
	if d != c.Via {
		f.spend(who, d, 0)
	}
	if d.slotted {
		p.Slots[c.Slot]++
	}
	if d.Spell != nil && who == t.Who {
		t.cast(c)
	}
}

func (t *Turn) cast(c Choice) {
	if c.Takes() == fifth.BonusAction {
		t.Quickened = true
	} else if c.Deed.Spell.Level > 0 && c.Takes() == fifth.Action {
		t.Conjured = true
	}
}

// Work spends an action on a spell that takes a minute or more, and reports
// whether it did. On its last round the spell is used as any other is.
func (f *Fight) Work(who int, c Choice) bool {
	p, d := &f.Fighters[who], c.Deed
	begun := p.Casting.n != nil && p.Casting.n.deed.Family == d.Family // its option is chosen last
	if d.Spell == nil || d.Spell.CastingRounds <= 1 || begun && p.CastingLeft == 1 {
		return false
	}
	if !begun {
		f.LoseFocus(who)
		p.Casting, p.CastingLeft = Ref{d.root}, max(2, f.book.rounds(d.Spell.CastingRounds))
	}
	p.CastingLeft--
	f.Turn.Acted, f.Turn.Worked = true, true
	if f.Turn.cast(c); f.narrating() {
		f.env.Say("%s worked on %s: %s to go.", f.name(who), game.Name(d.Family), game.Count(p.CastingLeft, "%d round", "%d rounds"))
	}
	return true
}

// among reports whether a fighter is one of some side, as another sees it.
func (f *Fight) among(whose fifth.Whose, by, who int) bool {
	switch whose {
	case fifth.Enemies:
		return f.world.Foes(by, who)
	case fifth.Allies, fifth.TheDead:
		return !f.world.Foes(by, who)
	case fifth.Friends:
		return who != by && !f.world.Foes(by, who)
	case fifth.Others:
		return who != by
	}
	return true
}

// Suits reports whether a fighter is one that a choice is meant for, wherever it is.
func (f *Fight) Suits(by, on int, c Choice) bool {
	d, life, foes := c.Deed, f.world.Life(on), f.world.Foes(by, on)
	switch {
	case d.OnSelf():
		return by == on
	case d.Affects == fifth.TheDead:
		b := f.world.Body(on)
		return !foes && (life == Dead || life == Up && b.Count < b.Start) && f.Affects(by, on, c)
	case (d.Affects == fifth.Usual || d.HasArea()) && d.Helps == foes:
		return false
	case life > Down, !d.Helps && life != Up && !d.Only.Ask(fifth.IsDown) && !f.Has(on, fifth.Undying), !f.among(d.Affects, by, on):
		return false
	case !d.Helps && (f.Imposes(on, by, fifth.Charmed) || d.Attack && f.forbids(by, on, fifth.Attack, d)):
		return false
	}
	return f.Reaches(by, on) && f.Affects(by, on, c)
}

// Affects tests a choice's Only.
func (f *Fight) Affects(by, on int, c Choice) bool {
	if c.Deed.Only == nil && c.Via.Only == nil {
		return true
	}
	s := scene{by, on, f.makerOf(by, c.Source), c.Source, c.Slot, Happening{Of: Ref{c.Deed.root}, Slot: c.Slot, Magical: c.Deed.Magical}}
	return f.hold(c.Deed.Only, &s) && (c.Via == c.Deed || f.hold(c.Via.Only, &s))
}

// Catches reports whether a choice's area affects a fighter that is in it.
func (f *Fight) Catches(by, on int, c Choice) bool {
	d := c.Deed
	if d.Affects == fifth.Usual && d.Helps && !d.Lingers() && f.world.Foes(by, on) {
		return false
	}
	return f.among(d.Affects, by, on) && (on != by || d.Span() > 0 || d.Helps) && f.Reaches(by, on) && f.Affects(by, on, c)
}

// Summary says in a few words what a choice does, and how often it still can.
func (f *Fight) Summary(who int, c Choice) game.Text {
	var parts []game.Text
	if brief := f.book.brief(c); brief != "" {
		parts = append(parts, game.Name(brief))
	}
	switch {
	case c.Deed.slotted:
		parts = append(parts, game.T("level %d: %d left", c.Slot, f.Slots(who, c.Slot)))
	case c.Via.limited():
		parts = append(parts, game.T("%d left", f.left(who, c.Via, c.Source, false)))
	case c.Deed.limited():
		parts = append(parts, game.T("%d left", f.left(who, c.Deed, 0, false)))
	}
	if c.Deed.Concentration && f.Focus(who) != nil {
		parts = append(parts, game.T("ends %s", game.Name(f.Focus(who).Name())))
	}
	return game.Join(parts)
}
