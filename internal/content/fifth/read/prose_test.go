package read

import (
	"fmt"
	"strings"
	"testing"

	"houserules/internal/content/fifth"
)

// with reads a creature that has the given actions, each "Name. Text".
func with(t *testing.T, actions ...string) fifth.Creature {
	t.Helper()
	return mustRead(t, []byte("Mudling\nSmall elemental\nAC 12\nHP 9\nStr 8 Dex 14 Con 10 Int 6 Wis 10 Cha 6\nActions\n"+strings.Join(actions, "\n")))[0]
}

func TestAttackProse(t *testing.T) {
	for _, c := range []struct {
		text, want, rider string
		manual            bool
	}{
		{text: usualAim + "5 (1d6 + 2) slashing damage.", want: "4 5 0 0 [{1d6+2 slashing}] []"},
		{text: "Ranged Attack Roll: −1, range 80/320 ft. Hit: 2 (1d6 − 1) Piercing damage.", want: "-1 0 80 320 [{1d6-1 piercing}] []"},
		{text: "Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 30/120 ft., one target. Hit: 9 (2d6 + 2) piercing damage in melee or 5 (1d6 + 2) piercing damage at range.",
			want: "4 5 30 120 [{2d6+2 piercing}] [{1d6+2 piercing}]"},
		{text: usualAim + "6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage if used with two hands, plus 3 (1d6) fire damage.", want: "4 5 0 0 [{1d8+2 slashing} {1d6 fire}] []"},
		{text: usualAim + "5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the attack roll had Advantage.", want: "4 5 0 0 [{1d6+2 slashing}] []", rider: "if advantage: 1d4 slashing"},
		{text: usualAim + "1 piercing damage, and the target must make a DC 9 Constitution saving throw, taking 4 (1d8) poison damage on a failed save, or half as much damage on a successful one.",
			want: "4 5 0 0 [{1 piercing}] []", rider: "DC 9 constitution save or 1d8 poison, half if not"},
		{text: usualAim + "4 (1d8) cold damage, and the target is grappled (escape DC 12).", want: "4 5 0 0 [{1d8 cold}] []", rider: "grappled, an action can end it"},
		{text: usualAim + "The target is restrained by mud, and takes 3 (1d6) acid damage at the start of each of its turns.", want: "4 5 0 0 [] []", manual: true},
		{text: "Melee Weapon Attack: +6 to hit, 10 ft., one target, 12 (2d8+3) piercing damage + 7 (2d6) fire.", want: "6 10 0 0 [{2d8+3 piercing} {2d6 fire}] []"},
		{text: "Ranged Spell Attack: +7 to hit, 120 ft., one target, 14 (3d6+4) cold.", want: "7 0 120 120 [{3d6+4 cold}] []"},
		{text: "Melee Weapon Attack: +6 to hit, 5 ft., one creature. 8 (2d4+3) slashing damage and knocked prone (DC 14 Str negates).",
			want: "6 5 0 0 [{2d4+3 slashing}] []", rider: "DC 14 strength save or prone"},
		{text: usualAim + "24 (3d1O + 8) bludgeoning damage.", want: "4 5 0 0 [{3d10+8 bludgeoning}] []"},
		{text: usualAim + "2d6 + 1d4 + 3 magical slashing damage.", want: "4 5 0 0 [{2d6+3 slashing} {1d4 slashing}] []"},
		{text: "Melee weapon attack, +3 to hit, reach 10 ft., one target. Hit: 1d10+1 (6) slashing.", want: "3 10 0 0 [{1d10+1 slashing}] []"},
		{text: usualAim + "(1d8 + 2) damage.", want: "4 5 0 0 [{1d8+2 untyped}] []"},
		{text: usualAim + "6 (1d8 + 2).", want: "4 5 0 0 [{1d8+2 untyped}] []"},
		{text: usualAim + "6 (1d8 + 2) plus 3 (1d6) acid damage.", want: "4 5 0 0 [{1d8+2 untyped} {1d6 acid}] []"},
		{text: usualAim + "4 (1d8) cold damage, 3 (1d6) acid damage, and d4 fire damage.", want: "4 5 0 0 [{1d8 cold} {1d6 acid} {1d4 fire}] []"},
		{text: usualAim + "4 (1d8) cold damage plus an additional 3 (1d6) acid damage.", want: "4 5 0 0 [{1d8 cold} {1d6 acid}] []"},
		{text: usualAim + "4 (1d8) cold damage, and the target takes 3 (1d6) acid damage.", want: "4 5 0 0 [{1d8 cold} {1d6 acid}] []"},
		{text: usualAim + "4 (1d8) cold or 5 (1d10) cold when used with two hands + 3 (1d6) acid.", want: "4 5 0 0 [{1d8 cold} {1d6 acid}] []"},
		{text: usualAim + "4 (1d8) cold damage plus 3 (1d6) ongoing damage.", want: "4 5 0 0 [{1d8 cold}] []", manual: true},
		{text: usualAim + "4 (1d8) silt damage.", want: "4 5 0 0 [{1d8 untyped}] []", manual: true},
		{text: usualAim + "4 (1d8) cold damage. Anyone stung two or more times must make a DC 12 Wisdom saving throw or be stunned for 1 minute.",
			want: "4 5 0 0 [{1d8 cold}] []", manual: true},
		{text: usualAim + "4 (1d8) cold damage. A creature hit twice is knocked prone.", want: "4 5 0 0 [{1d8 cold}] []", manual: true},
		{text: usualAim + "4 (1d8) cold damage. If it moved 20 feet first, the target must succeed on a DC 12 Strength saving throw or fall prone.",
			want: "4 5 0 0 [{1d8 cold}] []", manual: true},
		{text: usualAim + "4 (1d8) cold damage, and the target must succeed on a DC 12 Constitution saving throw or be poisoned for 2d4 rounds.",
			want: "4 5 0 0 [{1d8 cold}] []", rider: "DC 12 constitution save or poisoned, 2d4 rounds"},
		{text: "Melee Weapon Attack: +4 to hit, reach 5 ft., any targets in a row. Hit: 4 (1d8) cold damage.", want: "4 5 0 0 [{1d8 cold}] []", manual: true},
		{text: "Melee Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 4 (1d8) cold damage.", want: "4 0 30 120 [{1d8 cold}] []"},
		{text: "Melee or Ranged Attack Roll: +4, reach 5 ft. or range 20/60 ft. Hit: 4 (1d8) Cold damage, or 3 (1d6) Cold damage if used to make a ranged attack.",
			want: "4 5 20 60 [{1d8 cold}] [{1d6 cold}]"},
		{text: "Melee or Ranged Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit 4 (1d8) cold damage in melee, or 3 (1d6) damage at range.",
			want: "4 5 20 60 [{1d8 cold}] [{1d6 cold}]"},
		{text: "Ranged Weapon Attack: +4 to hit, one target. Hit: 4 (1d8) cold damage.", want: "4 0 30 30 [{1d8 cold}] []", manual: true},
		{text: "+4 to hit, 1d8+2 cold", want: "4 5 0 0 [{1d8+2 cold}] []", manual: true},
		{text: "Melee Weapon Attack: `dice:1d20+4|noform|text(+4)` to hit, reach 5 ft., one target. Hit: `dice:1d8+2|avg|text(6)` (`1d8 + 2`) cold damage.",
			want: "4 5 0 0 [{1d8+2 cold}] []"},
		{text: "Melee Weapon Attack: dice: d20+4 (+4 to hit), reach 5 ft., one target. Hit: 6 (dice: 1d8 + 2|avg (1d8 + 2)) cold damage plus dice: 1d6|avg (1d6) acid damage.",
			want: "4 5 0 0 [{1d8+2 cold} {1d6 acid}] []"},
	} {
		creature := with(t, "Swipe. "+c.text)
		if len(creature.Attacks()) != 1 {
			t.Errorf("%s\nwas not read", c.text)
			continue
		}
		a := creature.Attacks()[0]
		got := fmt.Sprint(*a.Attack().ToHit, a.Reach, a.Range, a.LongRange, parts(a.Attack().Damage), parts(a.Attack().ThrownDamage))
		if got != c.want || rider(a) != c.rider || (creature.Manual() != nil) != c.manual {
			t.Errorf("%s\ngot %s, rider %s, manual %v", c.text, got, rider(a), creature.Manual() != nil)
		}
	}
}

func TestPowerProse(t *testing.T) {
	for text, want := range map[string]string{
		"Spray (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 30-foot-long, 10-foot-wide Line. Failure: 7 (2d6) Acid damage. Success: Half damage.":                                                                              "30 ft line, DC 12 dexterity save or 2d6 acid, half if not, recharge 5",
		"Clod (2/Day). It hurls mud at a point it can see within 60 feet. Each creature within 10 feet of that point must succeed on a DC 11 Strength saving throw or be blinded for 1 minute, repeating the save at the end of each of its turns.": "10 ft sphere, range 60 ft, DC 11 strength save or blinded, 1 minute, saves again when: ends turn, 2 a day",
		"Gush. Mud in a 15 ft. cone. Each creature in area: 10 (3d6) cold (DC 13 Con half).":                                                                                                                                                        "15 ft cone, DC 13 constitution save or 3d6 cold, half if not",
	} {
		powers := new(with(t, text)).Powers()
		if len(powers) != 1 {
			t.Errorf("%s\nwas not read", text)
		} else if p := powers[0]; p.Describe() != want {
			t.Errorf("%s\ngot %v", text, p.Describe())
		}
	}
}

func TestTargetsAndLateSaves(t *testing.T) {
	c := with(t, "Glare. It targets two creatures within 30 feet. Each takes 7 (2d6) psychic damage, or half as much on a successful DC 12 Wisdom saving throw.")
	if len(c.Powers()) != 1 || c.Powers()[0].Targets != 2 || c.Powers()[0].Describe() != "range 30 ft, 2 targets, DC 12 wisdom save or 2d6 psychic, half if not" {
		t.Errorf("got %+v", c.Powers())
	}
}

func TestWhatIsNotUnderstoodIsManual(t *testing.T) {
	const bite = "Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d6) Piercing damage."
	for entry, manual := range map[string]bool{
		"Multiattack. It makes three attacks: two with its bite and one with its gaze.":                        true,
		"Multiattack. The creature makes two bite attacks.":                                                    false,
		"Undead Fortitude. At 0 hit points it rises again on a roll of 6.":                                     true,
		"Magic Resistance. It has advantage on saves against spells. It also reflects them.":                   true,
		"Regeneration. It regains 5 hit points at the start of its turn if it stands in mud.":                  true,
		"Regeneration. It regains 5 hit points at the start of its turn. If it takes fire damage, it doesn't.": false,
	} {
		// With no heading for the actions, the attack is found among the traits.
		c := mustRead(t, []byte("Mudling\nSmall elemental\nAC 12\nHP 9\nStr 8 Dex 14 Con 10 Int 6 Wis 10 Cha 6\n"+entry+"\n"+bite))[0]
		if len(c.Attacks()) != 1 || (c.Manual() != nil) != manual {
			t.Errorf("%s\ngot %d attacks, manual %v", entry, len(c.Attacks()), c.Manual())
		}
	}
}

func TestDefensesThatNameNoWeaponType(t *testing.T) {
	weapons := fifth.SetOf(fifth.Bludgeoning, fifth.Piercing, fifth.Slashing)
	for text, want := range map[string]fifth.Defense{
		"acid; damage from nonmagical weapons":                 {Always: fifth.SetOf(fifth.Acid), Nonmagical: weapons},
		"acid, nonmagic b/p/s attacks not made with cold iron": {Always: fifth.SetOf(fifth.Acid), Nonmagical: weapons},
		"fire from nonmagical sources":                         {Always: 0, Nonmagical: fifth.SetOf(fifth.Fire)},
	} {
		if got := readDefense(new(fifth.Creature), "Resistance", text); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestFieldsOfHomebrew(t *testing.T) {
	c := mustRead(t, []byte(`{"name": "Mudling", "size": "S", "ac": 12, "hp": 9, "str": 8, "dex": 8, "con": 8, "int": 8, "wis": 8, "cha": 8, "cr": "M5",
		"actionHeader": ["It acts twice."], "legendaryHeader": ["It has 1 legendary action."], "legendary": [{"name": "Ooze", "entries": ["It moves."]}]}`))[0]
	var manual []string
	for _, feature := range c.Manual() {
		manual = append(manual, feature.Name)
	}
	if got := strings.Join(manual, "; "); got != "Challenge rating; Note on actions; Ooze" || c.LegendaryActions != 1 {
		t.Errorf("got %s, and %d legendary actions", got, c.LegendaryActions)
	}
}

func TestOpen5eSourceFiles(t *testing.T) {
	c := mustRead(t, []byte(`[{"model": "api.monster", "fields": {"name": "Mudling", "armor_class": 12, "hit_points": 9, "speed_json": "{\"walk\": 20}",
		"actions_json": "[{\"name\": \"Bite\", \"desc\": \"<em>Melee Attack Roll:</em> +4, reach 5 ft. Hit: 7 (2d6) acid damage.\"}]"}}]`))[0]
	if c.Speed.Walk != 20 || len(c.Attacks()) != 1 || *swingOf(c, 0).ToHit != 4 {
		t.Errorf("got %+v", c)
	}
}

func TestMultiattackProse(t *testing.T) {
	for text, want := range map[string]string{
		"It makes three attacks: one with its bite and two with its claws.":    "[[Bite Claw Claw]]",
		"It makes two melee attacks or two ranged attacks.":                    "[[Bite Bite] [Mud Ball Mud Ball]]",
		"It makes two attacks, using Claw or Mud Ball in any combination.":     "[[Claw Claw] [Mud Ball Mud Ball]]",
		"It makes two claw attacks. Alternatively, it can use Mud Ball twice.": "[[Claw Claw] [Mud Ball Mud Ball]]",
		"It makes three attacks, only one of which can be a bite.":             "[[Claw Claw Bite] [Claw Claw Claw]]",
		"It makes three attacks, but can use its bite only once.":              "[[Claw Claw Bite] [Claw Claw Claw]]",
		"It makes any two melee attacks.":                                      "[[Bite Bite]]",
		"One Bite and two Claw attacks.":                                       "[[Bite Claw Claw]]",
		"It attacks twice with its claws.":                                     "[[Claw Claw]]",
		"It attacks once with its bite and twice with its claws.":              "[[Bite Claw Claw]]",
		"It attacks with its bite and its claws.":                              "[[Bite Claw]]",
		"It makes three attacks. two with its claws and one with its bite.":    "[[Claw Claw Bite]]",
		"It makes three attacks: two with its claws and one with its weapon.":  "[[Claw Claw Bite] [Claw Claw Mud Ball]]",
		"It attacks three times.":                                              "[[Bite Bite Bite] [Mud Ball Mud Ball Mud Ball]]",
		"It makes 1d4 claw attacks.":                                           "[]",
	} {
		c := with(t, "Multiattack. "+text,
			"Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d6) Piercing damage.",
			"Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 3 (1d6) Slashing damage.",
			"Mud Ball. Ranged Attack Roll: +4, range 30 ft. Hit: 2 (1d4) Bludgeoning damage.")
		if got := fmt.Sprint(c.Multiattack); got != want || got == "[]" && c.Manual() == nil {
			t.Errorf("%s\ngot %s, want %s", text, got, want)
		}
	}
}
