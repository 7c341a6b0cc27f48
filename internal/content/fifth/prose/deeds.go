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
	paid := slices.Contains(d.use.tokens, "bonus") // it will be offered, and paid for, as an action is
	simple := len(names) == 1 && (paid || !d.isLimited(names[0]) || d.When.Has(fifth.Dies))
	d.need(!slices.Contains(names, d.name) || paid && d.base.Attack != fifth.NoAttack)
	if d.unaimed() || d.When == fifth.SetOf(fifth.Strikes) && !paid && !simple && !hasAny(d.use.tokens[d.use.start:], aimWordsOfADeed) {
		d.offer(names[0], fifth.Ability{As: names})
		return
	}
	d.need(simple && !strings.HasSuffix(names[0], "spell") && names[0] != fifth.AnyCantrip)
	step := fifth.Step{Use: names[0], If: d.answerable(names[0])}
	if used := d.Find(names[0]); d.When.Has(fifth.Dies) && d.Of == fifth.Usual && used != nil && used.Area.Shape == fifth.Sphere && used.Range == 0 {
		step.On = fifth.Self
	}
	d.add(step)
}

// volley makes one attack several times over on one target, or with advantage or disadvantage.
func volley(d *draft, got *captures) {
	figure, name, _ := strings.Cut(got[1], " ")
	count, weapon := Number(figure), d.Find(name)
	if attacks := d.Attacks(); strings.HasPrefix(name, "any") && strings.HasSuffix(name, "attack") && attacks != nil {
		weapon = attacks[0]
	}
	one := []fifth.Step{{Use: name}}
	if edge := got.fill("$2$3"); edge != "" {
		one = slices.Insert(one, 0, fifth.Step{On: fifth.Self, Effect: new(fifth.Effect)})
		d.fill(`{"attacks": "$1", "ends": "attacks", "lasts": "this turn"}`, &captures{1: edge}, one[0].Effect)
	}
	if !d.need(weapon != nil && weapon.Attack() != nil && name != d.name && !d.isLimited(name) && count*len(one) > 1 && count <= maxRoutineLength && d.outer == nil) {
		return
	}
	blows := fifth.Step{If: d.answerable(name), Then: slices.Repeat(one, count)}
	switch {
	case d.When == 0 && !d.begun():
		d.wield(weapon)
	case d.unaimed():
		d.offer(name, fifth.Ability{Aim: fifth.Aim{Reach: weapon.Reach, Range: weapon.Range}, Do: blows.Then})
		return
	}
	d.add(blows)
}

// unaimed reports whether the ability has nobody yet for an attack to fall on.
func (d *draft) unaimed() bool {
	return d.When&^fifth.SetOf(fifth.Kills) == 0 && !d.aimed() && d.base.Attack == fifth.NoAttack
}

// offer makes an ability one more thing to do in this turn, or in each for as long as the sentence has said.
func (d *draft) offer(name string, free fifth.Ability) {
	free.Name, free.Takes, free.Uses.PerTurn = d.name+": "+name, fifth.Nothing, 1
	d.add(fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Grants: []fifth.Ability{free}, Lasts: cmp.Or(d.lasts, fifth.Duration{Until: fifth.ThisTurn})}})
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

// isLimited reports whether one of the creature's abilities has uses, which a step that carries it out would not spend.
func (o *owner) isLimited(name string) bool {
	a := o.Find(name)
	return a != nil && a.Uses != fifth.Usage{}
}
