package duel

import (
	"math"
	"slices"
	"testing"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
)

// dummy has no defences, and no bonus to any save.
var dummy = fifth.Creature{
	Name: "Dummy", Size: fifth.Small, Type: "humanoid", AC: 15, HP: 10_000, Speed: fifth.Speed{Walk: 30},
	Scores: fifth.Scores{10, 10, 10, 10, 10, 10}, Armour: fifth.Armour{Worn: true, Metal: true},
}

// closedForm is the mean damage of some steps to the dummy, unless that turns on a test or on another ability.
func closedForm(steps []fifth.Step) (mean float64, known bool) {
	for _, s := range steps {
		then, thenKnown := closedForm(s.Then)
		orElse, elseKnown := closedForm(s.Else)
		damage, lands := s.Damage.Mean(), 1.0
		if !thenKnown || !elseKnown || s.Use != "" || s.Zone != nil || s.If != nil && damage+then+orElse > 0 {
			return 0, false
		}
		if s.Save != 0 {
			lands = min(1, float64(s.DC-1)/20)
		} else if s.ToHit != nil {
			lands = float64(min(19, 21-dummy.AC+*s.ToHit)) / 20
			for _, part := range s.Damage {
				mean += (part.Dice.Mean() - float64(part.Dice.Bonus)) / 20
			}
		}
		if s.Half {
			orElse += damage/2 - 0.25*float64(len(s.Damage))
		}
		mean += lands*(damage+then) + (1-lands)*orElse
	}
	return mean, true
}

func TestEveryMonstersDamageAgreesWithItsClosedForm(t *testing.T) {
	const runs = 1500
	tried := 0
	for _, c := range fifth.SRD() {
		for _, a := range c.Abilities {
			want, known := closedForm(a.Do)
			if !known || want == 0 || a.When != 0 || a.Rays || a.Always != nil {
				continue
			}
			by := c // without the traits that add to it
			a.Only = nil
			by.Abilities, by.Multiattack, by.Spellcasting = []fifth.Ability{a}, nil, fifth.Spellcasting{}
			d, err := New(Trial{Ability: a.Name, By: by, On: dummy})
			if err != nil {
				t.Fatal(err)
			}
			var sum, squares float64
			for seed := range uint64(runs) {
				damage := d.Once(seed, nil).Damage
				sum, squares = sum+damage, squares+damage*damage
			}
			got := sum / runs
			if tried++; math.Abs(got-want) > 4.5*math.Sqrt((squares/runs-got*got)/runs) {
				t.Errorf("%s, %s: %.2f damage, want %.2f", c.Name, a.Name, got, want)
			}
		}
	}
	if t.Logf("%d abilities", tried); tried < 550 {
		t.Errorf("only %d abilities have a closed form", tried)
	}
}

// A pool is a world that is all water, and that counts movement.
type pool struct {
	*world
	moves int
}

func (*pool) InWater(int) bool                    { return true }
func (p *pool) Move(_, _ int, _ fifth.Way, _ int) { p.moves++ }

// changes reports whether one use of a deed on the dummy leaves anything otherwise.
func changes(book *resolve.Book, c resolve.Choice, seed uint64) bool {
	w := &pool{world: &world{book: book}}
	w.env.Reseed(seed)
	w.Open(book, w)
	w.Bind(&w.env)
	for who := range 2 {
		w.add(book.Kits[who].Name, who, who, 1000, 0)
	}
	w.Round, w.Turn = 1, resolve.Turn{Who: user, Moved: 50}
	on := target
	if c.Deed.When.Has(fifth.StartsTurn) && c.Deed.OnSelf() { // for what a turn's start undoes
		w.Afflict(user, fifth.Grappled, 0)
		w.fighters[user].life, on = resolve.Down, user
	}
	if c.Deed.Only.Ask(fifth.HeldByMe) {
		w.Afflict(target, fifth.Grappled, 0)
	} else if c.Deed.Takes == fifth.BonusAction && c.Deed.When.Has(fifth.Strikes) {
		w.Topple(target)
	}
	before, lasting := slices.Clone(w.fighters), slices.Clone(w.Lasting)
	w.Use(user, c, []resolve.Pick{{Who: on, Share: 1}}, resolve.Place{At: on, From: user})
	w.settle()
	return w.moves > 0 || !slices.Equal(w.Lasting, lasting) || !slices.Equal(w.fighters, before)
}

func TestEveryMonstersAbilityDoesSomething(t *testing.T) {
	tried := 0
	for _, c := range fifth.SRD() {
		c.Spellcasting.DC = 15 // in place of that of whatever would set a trigger off
		blocks, err := resolve.Complete([]fifth.Creature{c, dummy}, fifth.NewBestiary())
		if err != nil {
			t.Fatal(err)
		}
		w := new(world)
		if w.book, err = resolve.NewBook(blocks); err != nil {
			t.Fatal(err)
		}
		w.Open(w.book, w)
		w.add(c.Name, user, 0, c.HP, 0)
		choices := slices.Clone(w.Choices(user))
		for _, d := range w.Kit(user).Traits() {
			// A change to a roll needs one, as the same damage needs some. Each has a test of its own.
			if d.Do != nil && !d.Surefire && !d.Do[0].SameDamage {
				choices = append(choices, resolve.Choice{Deed: d, Via: d})
			}
		}
		for _, a := range c.Abilities {
			if a.As != nil && !slices.ContainsFunc(choices, func(c resolve.Choice) bool { return c.Via != c.Deed && c.Via.Name == a.Name }) {
				t.Errorf("%s, %s stands for nothing", c.Name, a.Name)
			}
		}
		for _, choice := range slices.DeleteFunc(choices, func(c resolve.Choice) bool { return c.Deed.Spell != nil }) {
			changed := false
			for seed := uint64(0); !changed && seed < 100; seed++ {
				changed = changes(w.book, choice, seed)
			}
			if tried++; !changed {
				t.Errorf("%s, %s did nothing", c.Name, choice.Via.Name)
			}
		}
	}
	if t.Logf("%d uses", tried); tried < 850 {
		t.Errorf("only %d were tried", tried)
	}
}

// ever uses one of the foe's abilities until something holds, and reports whether it came to.
func (b bout) ever(name string, on int, holds func() bool) bool {
	for range 200 {
		if b.use(foe, name, on); holds() {
			return true
		}
		b.fighters[on].Left = 1000
	}
	return false
}

func (b bout) has(who int, c fifth.Condition) func() bool {
	return func() bool { return b.is(who, c) }
}

func TestMonstersOverSeveralTurns(t *testing.T) {
	for name, play := range map[string]func(b bout){
		"Behir": func(b bout) {
			b.want(b.ever("Constrict", friend, b.has(friend, fifth.Restrained)), "it constricts")
			b.want(b.ever("Swallow", friend, b.has(friend, fifth.Blinded)), "and swallows")
			b.Afflict(friend, fifth.Paralyzed, 0)
			before := b.fighters[friend].damage
			b.rounds(1)
			b.want(b.fighters[friend].damage > before, "the helpless are digested too")
		},
		"Shadow": func(b bout) {
			save, ok := b.Save(friend, "%s", fifth.Strength, 10).Bonus, false
			for range 3 {
				ok = b.ever("Strength Drain", friend, func() bool { return b.Fighters[friend].Weakened[fifth.Strength] >= 3 })
			}
			lost := int(b.Fighters[friend].Weakened[fifth.Strength])
			b.want(ok && b.Save(friend, "%s", fifth.Strength, 10).Bonus == save-(lost+1)/2, "a knight of Strength 16 saves worse")
			b.want(b.ever("Strength Drain", friend, func() bool { return b.fighters[friend].life == resolve.Dead }), "and dies with none left")
		},
		"Rug of Smothering": func(b bout) {
			b.want(b.ever("Smother", friend, b.has(friend, fifth.Grappled)), "it smothers")
			b.use(mage, "Magic Missile", foe)
			b.want(b.fighters[foe].damage > 0 && b.fighters[friend].damage == b.fighters[foe].damage, "and shares its hurts")
		},
		"Adult Silver Dragon": func(b bout) {
			can := func(name string) bool { _, ok := b.choice(foe, name, 0); return ok }
			b.use(foe, "Change Shape: Giant Ape", foe)
			b.want(b.Kit(foe).Name == "Giant Ape" && can("Fist") && !can("Cold Breath"), "it has the ape's attacks and not its own")
			b.use(mage, "Blindness", foe)
			b.want(!b.is(foe, fifth.Blinded) && can("Change Shape: Gladiator"), "it keeps what it says that it does")
			b.use(mage, "Magic Missile", foe)
			b.want(b.fighters[foe].damage > 0, "and its own hit points")
			b.use(foe, "True Form", foe)
			b.want(b.Kit(foe).Name == "Adult Silver Dragon" && can("Cold Breath"), "until it changes back")
		},
		"Succubus/Incubus": func(b bout) {
			for range 20 {
				b.use(foe, "Charm Person", mage)
				b.use(foe, "Draining Kiss", mage)
			}
			b.want(b.Fighters[mage].Withered == b.fighters[mage].damage, "all that its kiss deals withers, saved against or not")
		},
		"Drow": func(b bout) {
			b.want(b.ever("Hand Crossbow", friend, b.has(friend, fifth.Unconscious)), "its bolt brings sleep")
			b.use(mage, "Magic Missile", friend)
			b.want(!b.is(friend, fifth.Unconscious) && b.is(friend, fifth.Poisoned), "damage ends that, and not the poison")
		},
		"Doppelganger": func(b bout) {
			b.use(mage, "Into a Frog", foe)
			b.want(b.Kit(foe).Name == "Doppelganger", "a shapechanger keeps its shape")
			b.use(foe, "Into a Frog", mage)
			b.want(b.Kit(mage).Name == "Frog", "one who only knows the spell does not")
		},
		"Giant Spider": func(b bout) {
			b.use(mage, "Web", foe)
			b.rounds(1)
			b.want(!b.is(foe, fifth.Restrained) && b.Has(foe, fifth.SureFooted), "it walks on webs")
		},
		"Giant Bat": func(b bout) {
			b.use(mage, "Blindness", foe)
			b.want(b.Sees(foe, mage), "it needs no eyes")
			b.use(mage, "Silence", foe)
			b.want(!b.Sees(foe, mage), "but it needs ears")
		},
		"Animated Armor": func(b bout) {
			b.use(mage, "Silence", foe)
			b.want(b.Cannot(foe, fifth.Speak) && !b.is(foe, fifth.Deafened), "what cannot be deafened is silenced")
			b.use(mage, "Dispel Magic", foe)
			b.want(b.is(foe, fifth.Unconscious), "and dispelling fells it")
		},
		"Ghost": func(b bout) {
			b.use(mage, "Spirit Guardians", foe)
			b.use(foe, "Etherealness", foe)
			b.rounds(1)
			b.want(b.fighters[foe].damage == 0, "no zone reaches the ethereal")
			b.use(foe, "Return", foe)
			b.rounds(1)
			b.want(b.fighters[foe].damage > 0, "until they return")
		},
		"Will-o'-Wisp": func(b bout) {
			c, _ := b.choice(foe, "Consume Life", 0)
			b.fighters[friend].life = resolve.Down
			b.want(b.Suits(foe, friend, c) && !b.Suits(foe, mage, c), "it feeds on the dying")
		},
		"Dryad": func(b bout) {
			b.want(b.ever("Fey Charm", friend, b.has(friend, fifth.Charmed)) || b.ever("Fey Charm", mage, b.has(mage, fifth.Charmed)), "it charms")
			b.Befall(mage, foe, fifth.Killed)
			b.want(!b.is(friend, fifth.Charmed) && !b.is(mage, fifth.Charmed), "until it dies")
		},
		"Vampire Spawn": func(b bout) {
			b.want(b.Speed(foe).Climb == 30 && b.Speed(friend).Climb == 0, "it climbs")
		},
		"Mimic": func(b bout) {
			b.want(b.ever("Pseudopod", friend, b.has(friend, fifth.Grappled)), "it sticks")
			b.want(b.Check(friend, "", fifth.Strength, 0, 13).Edge() == resolve.Disadvantage, "and is hard to escape")
		},
		"Horned Devil": func(b bout) {
			b.want(b.ever("Tail", friend, func() bool { return len(b.Lasting) == 2 }), "its wounds add up")
			b.use(mage, "Cure Wounds", friend)
			b.want(len(b.Lasting) == 0, "and close together")
		},
		"Lich": func(b bout) {
			for held := range 4 {
				b.use(mage, "Blindness", foe)
				b.want(b.is(foe, fifth.Blinded) == (held == 3), "it resists three times")
			}
		},
		"Giant Constrictor Snake": func(b bout) {
			b.want(b.ever("Constrict", friend, b.has(friend, fifth.Grappled)), "it constricts")
			c, _ := b.choice(foe, "Constrict", 0)
			b.want(b.Affects(foe, friend, c) && !b.Affects(foe, mage, c), "only the one that it holds")
		},
		"Wraith": func(b bout) {
			b.want(b.ever("Life Drain", mage, func() bool { return b.Fighters[mage].Withered > 0 }), "a failed save withers")
			b.want(b.Fighters[mage].Withered <= b.fighters[mage].damage, "by no more than the hit dealt")
		},
		"Stirge": func(b bout) {
			b.OpenTurn(foe)
			c, _ := b.choice(foe, "Blood Drain", 0)
			b.want(b.Ready(foe, c, fifth.Action), "it can bite")
			b.want(b.ever("Blood Drain", mage, func() bool { return b.fighters[mage].damage > 0 }), "it attaches")
			first := b.fighters[mage].damage
			b.rounds(1)
			b.want(b.fighters[mage].damage > first && !b.Ready(foe, c, fifth.Action), "it drains, and bites no more")
		},
		"Gladiator": func(b bout) {
			b.use(mage, "Calm Foes", foe)
			b.want(b.Cannot(foe, fifth.Attack), "it can be calmed")
			b.use(mage, "Magic Missile", foe)
			b.want(!b.Cannot(foe, fifth.Attack), "until it is harmed")
		},
	} {
		t.Run(name, func(t *testing.T) { play(newBout(t, name, 1)) })
	}
}

func TestSiegeMonstersDoubleOnlyAgainstObjects(t *testing.T) {
	wall := dummy
	wall.Type = "object"
	var dealt [2]float64
	for i, on := range []fifth.Creature{dummy, wall} {
		d, err := New(Trial{Ability: "Slam", By: creature(t, "Treant"), On: on})
		if err != nil {
			t.Fatal(err)
		}
		dealt[i] = d.Run(100, 1).Damage
	}
	if dealt[0] == 0 || dealt[1] != 2*dealt[0] {
		t.Errorf("it deals %v", dealt)
	}
}

func TestExtraReactionsAreForOpportunityAttacks(t *testing.T) {
	b := newBout(t, "Ogre", 1, fifth.Modifier{ExtraReactions: 2})
	for round := range 2 {
		made := 0
		for ; made < 9 && b.Threatens(foe, friend); made++ {
			b.want(b.CanReact(foe), "its own reaction is spent last")
			b.Opportune(foe, friend)
			b.settle()
		}
		if b.rounds(1); made != 3 {
			t.Errorf("it made %d in round %d", made, round+1)
		}
	}
}

func TestAModifierCanSingleOutConcentration(t *testing.T) {
	b := newBout(t, "Ogre", 1, fifth.Modifier{Saves: fifth.Change{Kind: fifth.Fail}, If: fifth.If("for concentration")})
	b.want(b.Chances(b.Save(foe, "%s", fifth.Constitution, 1)).Holds == 1, "other saves are as they were")
	b.use(foe, "Blur", foe)
	b.want(b.Focus(foe) != nil, "it concentrates")
	b.use(mage, "Magic Missile", foe)
	b.want(b.Focus(foe) == nil, "until it is hurt")
}
