package prose

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// basicActions are those that anyone can take. Nobody hides in a battle.
var basicActions = map[string]fifth.Ability{
	"dash":      {Name: "Dash", Do: []fifth.Step{{Move: fifth.Move{Way: fifth.Freely, Speeds: 1}}}},
	"help":      {Name: "Help", Aim: fifth.Aim{Reach: 5}, Do: []fifth.Step{{Effect: &helped}}},
	"disengage": {Name: "Disengage", Do: []fifth.Step{{Effect: &disengage}}},
	"dodge": {Name: "Dodge", Do: []fifth.Step{{Effect: &fifth.Effect{
		Modifier: fifth.Modifier{Attacked: fifth.Change{Kind: fifth.Disadvantage}, If: fifth.If("seen")},
		Also:     []fifth.Modifier{{Saves: fifth.Change{Kind: fifth.Advantage}, If: fifth.If("dexterity")}},
		Lasts:    fifth.Duration{Until: fifth.MyNextStart},
	}}}},
}

var helped = fifth.Effect{
	Name: "Distracted", Modifier: fifth.Modifier{Attacked: fifth.Change{Kind: fifth.Advantage}, If: fifth.If("not the maker")},
	Ends: fifth.SetOf(fifth.Attacked), Lasts: fifth.Duration{Until: fifth.MyNextStart},
}

func basics(d *draft, got *captures) {
	var options []fifth.Ability
	for name := range strings.SplitSeq(got[1], "|") {
		if option, ok := basicActions[name]; ok {
			options = append(options, option)
		}
	}
	switch {
	case options == nil:
		d.idle = true
	case len(options) == 1 && options[0].Reach == 0:
		step := options[0].Do[0]
		if step.Effect != nil {
			step.Effect = new(*step.Effect)
		}
		d.befall(step)
	default:
		d.need(!d.begun())
		d.Options = options
	}
}

var aimWordsOfADeed = newWordSet("against on")

// deeds spends the ability on another, or adds a use of one to it.
func deeds(d *draft, got *captures) {
	names := strings.Split(got[1], "|")
	if weapon, ok := strings.CutSuffix(d.name, " Attack"); ok && got[1] == d.name && d.Find(weapon) != nil {
		names[0] = weapon // in Tail Attack, "a tail attack" is the Tail's
	}
	if !d.begun() && d.When == 0 && d.at == d.base {
		d.need(!slices.Contains(names, d.name) || d.section == LegendaryActions)
		d.As = names
		return
	}
	later := slices.Contains(d.use.tokens, "bonus") // it will be offered, and paid for, as an action is
	unaimed := d.When&^fifth.SetOf(fifth.Kills) == 0 && !d.aimed() && d.base.Attack == fifth.NoAttack ||
		d.When == fifth.SetOf(fifth.Strikes) && !later && (len(names) > 1 || d.isLimited(names[0])) && !hasAny(d.use.tokens[d.use.start:], aimWordsOfADeed)
	if d.need(!slices.Contains(names, d.name) || later && d.base.Attack != fifth.NoAttack) && unaimed {
		// It has no target yet, so the attack is one more thing to do in this turn.
		free := fifth.Ability{Name: d.name + ": " + names[0], Takes: fifth.Nothing, Uses: fifth.Usage{PerTurn: 1}, As: names}
		d.add(fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Grants: []fifth.Ability{free}, Lasts: fifth.Duration{Until: fifth.ThisTurn}}})
		return
	}
	d.need(len(names) == 1 && !strings.HasSuffix(names[0], "spell") && names[0] != fifth.AnyCantrip && (later || !d.isLimited(names[0]) || d.When.Has(fifth.Dies)))
	step := fifth.Step{Use: names[0], If: d.answerable(names[0])}
	if used := d.Find(names[0]); d.When.Has(fifth.Dies) && d.Of == fifth.Usual && used != nil && used.Area.Shape == fifth.Sphere && used.Range == 0 {
		step.On = fifth.Self
	}
	d.add(step)
}

// edged makes one attack, with advantage or disadvantage.
func edged(d *draft, got *captures) {
	if weapon := d.Find(got[1]); d.need(weapon != nil && weapon.Attack() != nil && got[1] != d.name) && d.When == 0 && d.need(!d.begun()) {
		d.wield(weapon)
	}
	var e fifth.Effect
	if d.fill(`{"attacks": "$2", "ends": "attacks", "lasts": "this turn"}`, got, &e) {
		near := d.answerable(got[1])
		d.add(fifth.Step{If: near, On: fifth.Self, Effect: &e})
		d.add(fifth.Step{If: near, Use: got[1]})
	}
}

// wield aims the ability as an attack is aimed, in melee if it can be.
func (d *draft) wield(weapon *fifth.Ability) {
	if d.Reach, d.Only = weapon.Reach, weapon.Only; d.Reach == 0 {
		d.Range = weapon.Range
	}
}

// answerable is the test that whoever set the ability off is within reach of an attack. A friend is no target for one.
func (d *draft) answerable(name string) fifth.Tests {
	weapon := d.Find(name)
	if d.When == 0 || d.When.Has(fifth.Strikes) || weapon == nil || weapon.Attack() == nil {
		return nil
	}
	d.need(d.Of != fifth.Friends && d.Of != fifth.Allies && !d.When.Has(fifth.Dies))
	return fifth.If("within " + strconv.Itoa(max(weapon.Reach, weapon.Range)))
}

// singles makes an attack on one who fits a description.
func singles(d *draft, name, who string) {
	weapon := d.Find(name)
	if d.need(weapon != nil && weapon.Attack() != nil && d.When == 0 && name != d.name) {
		if d.aim(who, 1); weapon.Reach > 0 {
			d.Reach, d.Range = cmp.Or(d.Range, weapon.Reach), 0
		} else {
			d.Range = cmp.Or(d.Range, weapon.Range)
		}
		d.add(fifth.Step{Use: name})
	}
}

var smite = lazily("uses: {slot: 1}, when: hits, if: against $3, do: [{on: self, effect: {damage: $1, lasts: an instant}, per_higher_slot: $2}]")

func smites(d *draft, got *captures) {
	more := new(plan)
	if d.fill(smite(), &captures{1: got[1], 2: words.Before(got[2], " "), 3: d.name}, &more.Ability) {
		more.late, d.plans = true, append(d.plans, more)
	}
}

// casts adds spells that the creature casts in their usual way. One that it casts at another time becomes the ability itself.
func casts(d *draft, got *captures) {
	dc := cmp.Or(Number(got[2]), d.Spellcasting.DC)
	if !d.need(d.subject == fifth.Self && !d.begun()) {
		return
	}
	for name := range strings.SplitSeq(got[1], "|") {
		spell, _ := fifth.FindSpell(name)
		atWill := slices.ContainsFunc(d.Spellcasting.Spells, func(k fifth.KnownSpell) bool { return k.Name == name && (k.AtWill || spell.Spell.Level == 0) })
		if d.section == LegendaryActions && atWill {
			d.As = append(d.As, name)
			continue
		}
		if d.use.tokens[d.use.end-1] == "attacker" {
			d.need(atWill && d.When != 0 && d.Of == fifth.Usual && spell.Automated() && spell.Range > 0)
			d.add(fifth.Step{If: fifth.If("within " + strconv.Itoa(spell.Range)), Use: name})
			continue
		}
		if d.need(!slices.Contains(d.use.tokens, "version")); max(spell.Takes, fifth.Action) == max(d.Takes, fifth.Action) && d.When == 0 && dc == d.Spellcasting.DC && dc > 0 && d.recharge == 0 {
			d.spells = append(d.spells, fifth.KnownSpell{Name: name})
			continue
		}
		// A copy, since its steps are given figures.
		var own fifth.Ability
		data, err := json.Marshal(spell)
		d.need(err == nil && json.Unmarshal(data, &own) == nil && spell.Unautomated() == nil && spell.When == 0 && spell.Options == nil)
		own.Walk(func(_ *fifth.Ability, s *fifth.Step) {
			if d.need(!s.AddModifier); s.Save|s.Check != 0 && s.DC == 0 && d.need(dc > 0) {
				s.DC = dc
			} else if s.Attack != fifth.NoAttack && d.need(dc > 0) {
				s.ToHit = new(dc - 8)
			}
		})
		if d.When != 0 { // whoever set it off is no target for it
			d.need(!strings.Contains(got[1], "|") && own.Reach+own.Range+own.Area.Size == 0 && !own.Concentration && own.Lasts == fifth.Duration{})
			for _, step := range own.Do {
				d.need(step.Then == nil && step.Effect == nil)
				d.befall(step)
			}
			d.Magical = true
		} else if d.idle = d.idle || !own.Plays(); own.Plays() {
			d.Concentration, d.Magical = d.Concentration || own.Concentration, true
			own.Spell, own.Takes, own.Concentration = nil, fifth.Unsaid, false
			d.Options = append(d.Options, own)
		}
	}
}

// flurry makes one attack several times over, on one target.
func flurry(d *draft, got *captures) {
	weapon, count := d.Find(got[2]), Number(got[1])
	if !d.need(weapon != nil && weapon.Attack() != nil && count > 1 && count <= maxRoutineLength && d.When == 0) {
		return
	}
	d.wield(weapon)
	volley := d.add(fifth.Step{})
	for range count {
		volley.then = append(volley.then, &node{Step: fifth.Step{Use: weapon.Name}})
	}
}

// isLimited reports whether one of the creature's abilities has uses, which a step that carries it out would not spend.
func (o *owner) isLimited(name string) bool {
	a := o.Find(name)
	return a != nil && a.Uses != fifth.Usage{}
}
