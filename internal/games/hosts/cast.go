package hosts

import (
	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// sustains reports whether using a deed only carries on a spell already cast.
func (s *State) sustains(piece, deed int) bool {
	return s.Pieces[piece].Focus.is(deed) && s.deed(piece, deed).lingers()
}

// ready reports whether a piece has the time and the means for a deed, on its
// own turn or as a legendary action.
func (s *State) ready(piece, deed int) bool {
	p, k := &s.Pieces[piece], s.kit(piece)
	d := &k.deeds[deed]
	again := s.sustains(piece, deed)
	switch {
	case !again && d.limit > 0 && int(p.Spent[d.limit]) >= k.uses(d.limit):
		return false
	case piece != s.active():
		return d.Timing == fifth.LegendaryAction && p.Legendary+d.cost <= k.Legendary.Actions
	case again && (s.Turn.Sustained || d.centred()):
		return !s.Turn.Sustained // an aura takes no action
	case !again && s.Turn.bars(d.spell):
		return false
	case d.Timing == fifth.BonusAction:
		return !s.Turn.Bonus
	case d.Timing != fifth.Action:
		return false
	}
	return !s.Turn.Acted || d.weapon != none && len(s.Turn.Made) > 0 && k.continues(s.Turn.Made, d.weapon)
}

// bars is the SRD's rule that a spell cast as a bonus action shares its turn only with a cantrip.
func (t *Turn) bars(spell *fifth.Spell) bool {
	switch {
	case spell == nil:
		return false
	case spell.Timing == fifth.BonusAction:
		return t.Conjured
	}
	return t.Quickened && spell.Level > 0
}

func (t *Turn) cast(spell *fifth.Spell) {
	if spell.Timing == fifth.BonusAction {
		t.Quickened = true
	} else if spell.Level > 0 {
		t.Conjured = true
	}
}

// pay spends what a deed takes, and starts concentration on it.
func (b battle) pay(piece, deed int) {
	p, d := &b.Pieces[piece], b.deed(piece, deed)
	again := b.sustains(piece, deed)
	switch {
	case d.Timing == fifth.LegendaryAction:
		p.Legendary += d.cost
		b.pop() // the question whether to take one
	case again && d.centred():
	case d.Timing == fifth.BonusAction:
		b.Turn.Bonus = true
	default:
		b.Turn.Acted = true
		if d.weapon != none {
			b.Turn.Made = append(b.Turn.Made, d.weapon)
		}
	}
	b.Turn.Sustained = b.Turn.Sustained || d.lingers()
	b.Turn.Manual = b.Turn.Manual || d.spell != nil && d.spell.Manual != ""
	if again {
		return
	}
	if d.limit > 0 {
		p.Spent[d.limit]++
	}
	if p.Casting.is(deed) {
		p.Casting = Spellwork{}
	}
	if d.spell == nil {
		return
	}
	if b.Turn.cast(d.spell); d.spell.Concentration {
		b.loseFocus(piece)
		p.Focus = Spellwork{Deed: deed, Rounds: max(1, d.spell.Duration)}
	}
}

// choose begins a spell or a power. One that takes a minute or more uses the
// action of each of its rounds, and is aimed on the last.
func (b battle) choose(piece, deed int) {
	p, d := &b.Pieces[piece], b.deed(piece, deed)
	if d.spell == nil || d.spell.CastingRounds <= 1 || p.Casting == (Spellwork{deed, 1}) {
		b.push(Task{Kind: aiming, By: piece, Deed: deed})
		return
	}
	if !p.Casting.is(deed) {
		b.loseFocus(piece)
		p.Casting = Spellwork{deed, d.spell.CastingRounds}
	}
	p.Casting.Rounds--
	b.Turn.Acted, b.Turn.Sustained = true, true
	b.Turn.cast(d.spell)
	if b.Narrating() {
		b.Say("%s worked on %s: %s to go.", b.name(piece), game.Name(d.Name), game.Count(p.Casting.Rounds, "%d round", "%d rounds"))
	}
}

// suits reports whether a piece is of the side and kind that a deed is for.
func (s *State) suits(by, on int, d *Deed) bool {
	p := &s.Pieces[on]
	switch {
	case d.spell != nil && d.spell.OnlyType != "" && d.spell.OnlyType != s.kit(on).Type:
		return false
	case !d.helps():
		return s.foes(by, on) && p.fighting() && !s.charmedBy(by, on)
	case d.Range == 0 && !d.hasArea():
		return by == on
	default:
		return !s.foes(by, on) && p.OnField()
	}
}

// canTarget reports whether a deed can be used on a piece from where its maker stands.
func (s *State) canTarget(by, on int, d *Deed) bool {
	return s.suits(by, on, d) && s.within(by, on, s.rules.span(d))
}

func (s *State) hasTarget(by int, d *Deed) bool {
	return s.anyPiece(func(on int) bool { return s.canTarget(by, on, d) })
}

func (s *State) hasLegendaryDeed(piece int) bool {
	deeds := s.kit(piece).deeds
	for i := range deeds {
		if s.ready(piece, i) && s.hasTarget(piece, &deeds[i]) {
			return true
		}
	}
	return false
}

// reach is how many times a deed that needs no attack roll falls on a piece:
// its makers, times their targets or the area's multiplier.
func (s *State) reach(by, on int, d *Deed) int {
	target, each := &s.Pieces[on], 1
	switch {
	case d.hasArea() && target.Unit:
		each = mob.Multiplier(d.Area, s.kit(on).Size)
	case d.rays():
		each = d.Targets
	case target.Unit:
		each = min(d.Targets, target.Start)
	}
	return s.attackers(by, on, d) * each
}

// unleash uses a deed, already paid for, on some pieces. A lasting spell may be used again.
func (b battle) unleash(by, deed int, targets []int, again bool) {
	for i := range b.Pieces {
		b.Pieces[i].Stung = 0
	}
	d := b.deed(by, deed)
	if b.Narrating() && (!d.Attack || d.spell != nil) { // a weapon's attack speaks for itself
		b.sayDeed(by, d, targets, again)
	}
	if d.Attack {
		for _, on := range targets {
			for range b.shots(on, d) {
				b.push(Task{Kind: declaring, By: by, On: on, Deed: deed})
			}
		}
		return
	}
	dealt := b.rollEffect(by, d)
	healing, temporary := b.amount(by, "%s: healing", d.Healing), b.amount(by, "%s: temporary hit points", d.TemporaryHP)
	for _, on := range targets {
		times := b.reach(by, on, d)
		b.affect(by, on, deed, dealt, times)
		b.heal(on, mob.Multiply(healing, times))
		b.bolster(on, d, temporary, times)
	}
}

// shots is how many attack rolls one use of a deed makes at a piece.
func (s *State) shots(on int, d *Deed) int {
	if d.rays() || s.Pieces[on].Unit {
		return d.Targets
	}
	return 1
}

func (b battle) sayDeed(by int, d *Deed, targets []int, again bool) {
	names := game.T("nobody")
	if len(targets) > 0 {
		names = game.JoinEach(targets, b.name)
	}
	e := b.Say("%s used %s on %s.", b.name(by), game.Name(d.Name), names)
	if again {
		e.Detail("It is still in effect, and takes no slot.")
	} else if d.slot > 0 {
		e.Detail("With a level %d slot", d.slot)
	}
	if d.lingers() && !again {
		e.Detail("It is offered again on each turn while it lasts, with no slot.")
	}
	if d.spell != nil && d.spell.Manual != "" {
		e.In(game.Manual).Detail("Beyond its figures: %s", game.Name(d.spell.Manual))
	}
	if d.spell != nil && d.spell.Verbal() && b.rules.Verses && !again {
		b.rules.OwnVerses.Recite(b.Env, d.spell.Name, b.Round)
	}
}

// bolster gives temporary hit points, which never add up, and Death Wards.
func (b battle) bolster(on int, d *Deed, each float64, times int) {
	p := &b.Pieces[on]
	benefit := min(times, p.Alive)
	if d.TemporaryHP != (dice.Formula{}) {
		p.Temporary = max(p.Temporary, mob.Multiply(each, benefit))
		if b.Narrating() {
			b.Say("%s: %d temporary hit points.", b.name(on), p.Temporary).In(game.Good).Detail("%d × %v", benefit, each)
		}
	}
	if d.wards() {
		p.Warded = min(p.Alive, p.Warded+benefit)
		if b.Narrating() {
			b.Say("%s: %d warded against death.", b.name(on), p.Warded).In(game.Good)
		}
	}
}

func (b battle) rollEffect(by int, d *Deed) dealing {
	dealt := dealing{magical: d.Magical}
	for _, part := range d.Effect.Damage {
		b.addDamage(&dealt, by, part)
	}
	return dealt
}

var saveReasons = [...]string{
	"%s: Strength save", "%s: Dexterity save", "%s: Constitution save",
	"%s: Intelligence save", "%s: Wisdom save", "%s: Charisma save",
}

func (s *State) effectSave(on int, save *fifth.Save, magical bool) trial {
	t := s.savingThrow(on, saveReasons[save.Ability], save.Ability, save.DC)
	t.reasons = t.reasons.when(magical && s.kit(on).Traits.MagicResistance, magicResistance)
	if save.Ability == fifth.Dexterity {
		t.bonus += s.cover(on, true)
	}
	return t
}

// grips is the conditions that could take hold when a deed falls on a piece so
// many times. In a unit they must reach over half of the survivors, but as
// written an area reaches them all.
func (s *State) grips(on int, d *Deed, times int) fifth.Conditions {
	if times*2 <= s.Pieces[on].Alive && (!d.hasArea() || s.rules.Rulings.AreaCoverage) {
		return 0
	}
	return d.Effect.Conditions &^ s.kit(on).ConditionImmunities
}

// affect applies a deed's effect to one piece: the save, the damage and the conditions.
func (b battle) affect(by, on, deed int, dealt dealing, times int) {
	d := b.deed(by, deed)
	if !d.Effect.Victims.Include(b.kit(on).Creature) {
		if b.Narrating() {
			b.Say("%s: spared the effect of %s.", b.name(on), game.Name(d.Name)).Detail("Whom it affects: %s", game.Name(d.Effect.Victims.String()))
		}
		return
	}
	effect, conditions := &d.Effect, b.grips(on, d, times)
	if conditions == 0 && effect.Conditions != 0 && b.Narrating() {
		b.sayNoGrip(on, d, times)
	}
	if conditions == 0 && dealt.count == 0 {
		return
	}
	var o outcome
	if dealt.times = times; effect.Save != nil {
		o = b.resist(on, d)
		dealt.saved, dealt.half = o.Saved(), effect.Save.Half
	}
	var entry *game.Entry
	if b.Narrating() {
		entry = b.sayEffect(by, on, d, &o)
	}
	if !o.Holds() {
		dealt.brings = conditions
	}
	b.deal(by, on, &dealt, entry)
	if dealt.brings != 0 {
		a := Affliction{On: on, By: by, Name: d.Name, Conditions: conditions, Rounds: effect.Rounds, Magical: d.Magical}
		a.Focused = d.spell != nil && d.spell.Concentration
		if effect.Save != nil {
			a.Save, a.Repeats = *effect.Save, effect.RepeatSave
		}
		b.afflict(a)
	}
}

// resist makes a piece's save against a deed. A legendary individual turns its
// first failures into successes.
func (b battle) resist(on int, d *Deed) outcome {
	p, k := &b.Pieces[on], b.kit(on)
	o := b.attempt(on, b.effectSave(on, d.Effect.Save, d.Magical))
	if d.Effect.Save.Ability == fifth.Dexterity {
		p.Cover = 0
	}
	if !p.Unit && !o.Holds() && p.fighting() && p.Resisted < k.Legendary.Resistances {
		p.Resisted++
		o.Passed = [3]bool{true, true, true}
		if b.Narrating() {
			b.Say("%s used Legendary Resistance: %d left.", b.name(on), k.Legendary.Resistances-p.Resisted)
		}
	}
	return o
}

func (b battle) sayNoGrip(on int, d *Deed, times int) {
	e := b.Say("%s: not %s by %s.", b.name(on), conditionNames(d.Effect.Conditions), game.Name(d.Name))
	if d.Effect.Conditions&^b.kit(on).ConditionImmunities == 0 {
		e.Detail("Immune")
	} else {
		e.Detail("It reached %d of %d, and must reach over half.", times, b.Pieces[on].Alive)
	}
}

func (b battle) sayEffect(by, on int, d *Deed, o *outcome) *game.Entry {
	result := o.verdict()
	switch {
	case d.Effect.Save == nil:
		result = game.T("no save")
	case o.unit:
		result = game.T("%d of 3 sections saved", o.Saved())
	}
	e := b.Say("%s against %s: %s.", b.name(on), game.Name(d.Name), result)
	if d.Effect.Save != nil {
		o.explain(e)
	}
	if d.hasArea() && b.Pieces[on].Unit {
		size := b.kit(on).Size
		e.Detail("A %d ft %s on %s creatures: multiplier %d, from %d", d.Area.Size, game.Name(d.Area.Shape.String()),
			game.Name(size.String()), mob.Multiplier(d.Area, size), b.attackers(by, on, d))
	}
	return e
}
