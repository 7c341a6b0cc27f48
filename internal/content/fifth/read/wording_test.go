package read

import (
	"cmp"
	"fmt"
	"testing"

	"houserules/internal/content/fifth"
)

const usualAim = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: "

// checkWordings reads each attack, and compares what a function says of it.
func checkWordings(t *testing.T, lead string, say func(*fifth.Ability) string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		c := with(t, "Swipe. "+lead+text)
		if len(c.Attacks()) != 1 {
			t.Errorf("%s\ngot %d attacks", text, len(c.Attacks()))
			continue
		}
		got := say(c.Attacks()[0])
		if c.Manual() != nil {
			got += " (manual)"
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWordingsOfDistance(t *testing.T) {
	const hit = " Hit: 4 (1d8) cold damage."
	checkWordings(t, "", func(a *fifth.Ability) string { return fmt.Sprint(*a.Attack().ToHit, a.Reach, a.Range, a.LongRange) }, map[string]string{
		"Melee Weapon Attack: +4 to hit, reach 0 ft., one creature in the swarm's space." + hit:     "4 0 0 0",
		"Melee Weapon Attack: +4 to hit, 10 ft. reach, 1 target." + hit:                             "4 10 0 0",
		"Melee Weapon Attack: +4 to hit, 10 ft. reach 1 target." + hit:                              "4 10 0 0",
		"Melee Weapon Attack: +4 to hit, reach 10', one target." + hit:                              "4 10 0 0",
		"Melee Weapon Attack: +4 to hit, reach 1,000 ft., one target." + hit:                        "4 1000 0 0",
		"Ranged Weapon Attack: +4 to hit, range 600/2,400 ft., one target." + hit:                   "4 0 600 2400",
		"Ranged Weapon Attack: +4 to hit, range 80 ft./320 ft., one target." + hit:                  "4 0 80 320",
		"Ranged Weapon Attack: +4 to hit, reach 80/320 ft., one target." + hit:                      "4 0 80 320",
		"Ranged Weapon Attack: +4 to hit, 80/320 ft. range, one target." + hit:                      "4 0 80 320",
		"Ranged Spell Attack: +4 to hit, one creature within 60 feet." + hit:                        "4 0 60 60 (manual)",
		"Melee or Ranged Weapon Attack: +4 to hit, 10 ft. or range 20/60', one target." + hit:       "4 10 20 60",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or 20/60 ft., one target." + hit:     "4 5 20 60",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or thrown 20/60 ft., one foe." + hit: "4 5 20 60",
		"Melee or Ranged Spell Attack: +4 to hit, reach 5 ft. or 60 ft., one target." + hit:         "4 5 60 60",
		"Melee Weapon: +4 hit, reach 10 ft., one target." + hit:                                     "4 10 0 0",
		"Ranged Weapon Attack: +4 to hit, range 1 mile, one target." + hit:                          "4 0 5280 5280",
		"Melee Attack: +4 to hit, reach 5 ft. Ranged Attack: +2 to hit, range 20/60 ft." + hit:      "4 5 20 60 (manual)",
		"Melee Weapon Attack: +1O to hit, reach l5 ft., one target." + hit:                          "10 15 0 0",
		"Melee Weapon Attack: +1 1 to hit, reach 5 ft., one target." + hit:                          "11 5 0 0",
		`Ranged Weapon Attack: +4 to hit, range 80\320 ft., one target.` + hit:                      "4 0 80 320",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 20/60 ft., one target." + hit:              "4 5 20 60",
		"Melee or Ranged Weapon Attack: +4 to hit, range 10 ft. or 20/60 ft., one target." + hit:    "4 10 20 60",
		"Melee, 10 foot range, +4 to hit." + hit:                                                    "4 10 0 0",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 15 ft., one target." + hit:                 "4 15 0 0 (manual)",
		"Melee Weapon Attack: 4 to hit, reach 5 ft., one target." + hit:                             "4 5 0 0",
		"Melee Weapon Attack +4 to hit reach 5ft one target" + hit:                                  "4 5 0 0",
		"Melee Weapon Attack: +4 to hit (+6 with shillelagh), reach 5 ft., one target." + hit:       "4 5 0 0 (manual)",
		"Melee Attack Roll: +4 (with Advantage if the target is Grappled), reach 10 ft." + hit:      "4 10 0 0",
	})
}

func TestACommonWeaponSuppliesMissingDistances(t *testing.T) {
	for aim, want := range map[string]string{
		"+4 to hit": "reach 5 ft or range 30/120 ft",
		"Melee or Ranged Weapon Attack: +4 to hit, reach 10 ft.": "reach 10 ft or range 30/120 ft",
	} {
		if c := with(t, "Javelin. "+aim+" Hit: 4 (1d8) cold damage."); c.Attacks()[0].Distances() != want || c.Manual() == nil {
			t.Errorf("%s: got %s, manual %v", aim, c.Attacks()[0].Distances(), c.Manual())
		}
	}
}

func TestWordingsOfDamage(t *testing.T) {
	say := func(a *fifth.Ability) string { return sum(a.Attack().Damage) }
	checkWordings(t, usualAim, say, map[string]string{
		"6 (1d8 + 2) [bludgeoning] damage.":                                                             "1d8+2 bludgeoning",
		"6 (1d8 + 2) acidic damage.":                                                                    "1d8+2 acid",
		"6 (1d8 + 2) bludgoning damage.":                                                                "1d8+2 bludgeoning",
		"6 (1d8 + 2) pierce damage.":                                                                    "1d8+2 piercing",
		"6 (1d8 + 2) lighting damage.":                                                                  "1d8+2 lightning",
		"(1) slashing damage.":                                                                          "1 slashing",
		"1 (1) slashing damage.":                                                                        "1 slashing",
		"4d4+7 damage slashing.":                                                                        "4d4+7 slashing",
		"6 (1d8 + 2) damage (slashing).":                                                                "1d8+2 slashing",
		"6 (1d8 + 2 slashing) damage plus 3 (1d6 fire) damage.":                                         "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2 slashing damage.":                                                                   "1d8+2 slashing",
		"6 (1d8) + 2 slashing damage.":                                                                  "1d8+2 slashing",
		"6 slashing damage (1d8 + 2).":                                                                  "1d8+2 slashing",
		"6 (1d8 + 2) slashing damage and Hit: 3 (1d6) fire damage.":                                     "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage (plus 3 (1d6) fire damage).":                                       "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage 3 (1d6) fire damage.":                                              "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage with an additional 3 (1d6) fire damage.":                           "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage, and 3 (1d6) fire damage.":                                         "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage. Plus 3 (1d6) fire damage.":                                        "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage. The target also takes 3 (1d6) fire damage.":                       "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage plus 3 (1d6) fire damage to undead.":                               "1d8+2 slashing",
		"6 (1d8 + 2) slashing damage or 3 (1d6) fire damage.":                                           "1d8+2 slashing (manual)",
		"6 (1d8 + 2) slashing or piercing damage.":                                                      "1d8+2 slashing",
		"6 (1d8 + 2) slashing or piercing damage, as its maker chose.":                                  "1d8+2 slashing (manual)",
		"6 (1d8 + 2) bludgeoning damage and psychic damage.":                                            "1d8+2 bludgeoning (manual)",
		"22 (2d10x2) cold damage.":                                                                      "2d10 cold (manual)",
		"1d8 plus PB cold damage.":                                                                      "1d8 cold (manual)",
		"(1d8 + 2) 6 cold damage plus (1d6) 3 fire damage to the target.":                               "1d8+2 cold + 1d6 fire",
		"6 (1d8 + 2) silvered slashing damage.":                                                         "1d8+2 slashing",
		"6 (1d8 + 2) cold damage or 7 (1d10 + 2) if two-handed, and 3 (1d6) fire damage.":               "1d8+2 cold + 1d6 fire",
		"The target is grappled (escape DC 12) and takes 6 (1d8 + 2) cold damage.":                      "1d8+2 cold (manual)",
		"4 (1d8) cold damage, and the target is grappled (escape DC 12) and takes 3 (1d6) fire damage.": "1d8 cold + 1d6 fire (manual)",
		"If the target is a creature, it takes 6 (1d8 + 2) cold damage.":                                "1d8+2 cold",
		"4 (1d8) cold damage plus 3 (1d6) and the target is pushed.":                                    "1d8 cold + 1d6 untyped (manual)",
		"4 (1d8) cold damage, plus 3 (1d6) of its own kind of damage.":                                  "1d8 cold + 1d6 untyped (manual)",
		"4 (1d8) cold damage plus 1d4 rounds of itching.":                                               "1d8 cold (manual)",
		"1 kinetic damage.":                                                                             "1 untyped (manual)",
		"4 (1 + 3) cold damage.":                                                                        "4 cold",
		"3 (Id8 + -1)) piercingdamage.":                                                                 "1d8-1 piercing",
		"4 (1d8) cold damage. In addition, the target takes 3 (1d6) fire damage.":                       "1d8 cold + 1d6 fire",
		"4 (1d8) cold damage plus 3 (1d6) radiant damage (undead only).":                                "1d8 cold (manual)",
		"4 (1d8) cold damage plus 3 (1d6) poison damage (Con save DC 12 for half).":                     "1d8 cold (manual)",
		"4 (1d8) force damage per beam.":                                                                "1d8 force (manual)",
		"10 (1d8 + 2 + 1d6) cold damage and psychic.":                                                   "1d8+2 cold + 1d6 psychic (manual)",
		"The target takes 6 (1d8 + 2) cold damage.":                                                     "1d8+2 cold",

		"6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage if used with two hands.":                                                     "1d8+2 slashing",
		"6 (1d8 + 2) slashing damage (7 (1d10 + 2) if used with two hands) plus 3 (1d6) fire damage.":                                              "1d8+2 slashing + 1d6 fire (manual)",
		"6 (1d8 + 2) slashing damage plus 3 (1d6) fire damage, or 7 (1d10 + 2) slashing damage plus 3 (1d6) fire damage if used with two hands.":   "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage, and the target takes 3 (1d6) fire damage and is pushed 5 feet.":                                              "1d8+2 slashing + 1d6 fire",
		"6 (1d8 + 2) slashing damage plus 7 (2d6) poison damage. A successful DC 12 Constitution saving throw halves the poison damage.":           "1d8+2 slashing",
		"6 (1d8 + 2) slashing damage plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 12 Constitution saving throw.": "1d8+2 slashing",
	})
	checkWordings(t, "Melee Weapon Attack: +4 to hit, reach 5 ft., ", say, map[string]string{
		"one target. Hit 3d6":                     "3d6 untyped",
		"one target. Hit: Hit: 4 (1d8) cold.":     "1d8 cold",
		"one target. Hit; 4 (1d8) cold damage.":   "1d8 cold",
		"one target. On hit: 4 (1d8) cold damage": "1d8 cold",
	})
}

func TestWordingsOfRiders(t *testing.T) {
	say := func(a *fifth.Ability) string {
		return cmp.Or(rider(a), "none")
	}
	const (
		save = "must succeed on a DC 12 Strength saving throw or be knocked prone."
		fall = "Strength Saving Throw: DC 12. Failure: The target has the Prone condition."
	)
	checkWordings(t, usualAim+"4 (1d8) cold damage", say, map[string]string{
		". If the target is a creature, it " + save:                                   "DC 12 strength save or prone",
		". If the target is a Large or smaller creature, it " + save:                  "if up to large, DC 12 strength save or prone",
		". If the target is a creature other than an undead, it " + save:              "if not undead, DC 12 strength save or prone",
		". If the target is a creature other than an elf or undead, it " + save:       "if not undead or with trait fey ancestry, DC 12 strength save or prone",
		". A Medium or smaller target " + save:                                        "if up to medium, DC 12 strength save or prone",
		". A creature hit by this attack " + save:                                     "DC 12 strength save or prone",
		". If the target is a Large or smaller creature, it has the Prone condition.": "if up to large: prone",
		", and the target is poisoned until the end of its next turn.":                "poisoned, until the end of its next turn",

		". If the target is wearing metal, it " + save:                                                                         "if in metal, DC 12 strength save or prone",
		". A mounted creature hit by this attack " + save:                                                                      "none (manual)",
		". A target wearing metal " + save:                                                                                     "none (manual)",
		". Creatures that are charmed by the mudling " + save:                                                                  "none (manual)",
		". The target must succeed on a DC 12 Strength saving throw or be pushed 5 feet or be knocked prone.":                  "none (manual)",
		". The target must succeed on a DC 12 Wisdom saving throw or be blinded while in bright light.":                        "none (manual)",
		". The target must make a DC 12 Con save or take 3 (1d6) acid at start of each of its turns.":                          "none (manual)",
		" and the mud bounces to another creature. That creature " + save:                                                      "none (manual)",
		". Choose one. Trip. The target " + save:                                                                               "none (manual)",
		". If the target is bleeding, it slips. It " + save:                                                                    "none (manual)",
		". The target must make a DC 12 Con save or sicken, and be poisoned after 1d4 days.":                                   "none (manual)",
		". The target must make a DC 12 Con save or glow and can't be invisible.":                                              "none (manual)",
		". If the mudling charged, the target is subjected to the following effect. " + fall:                                   "none (manual)",
		". If the target is a Humanoid, it is subjected to the following effect. " + fall:                                      "if humanoid, DC 12 strength save or prone",
		". The target must make a DC 12 Con save or take 7 (2d6) acid damage, and the mudling heals equal to half the damage.": "DC 12 constitution save or 2d6 acid, it drains half",
		". The target must make a DC 12 Con save or take 3 (1d6) acid damage from the mud at the start of its next turn.":      "DC 12 constitution save or Swipe (when: starts turn, on self: 1d6 acid; on self: ends this)",
		". The target must make a DC 12 Con save or be paralyzed or poisoned.":                                                 "none (manual)",
		". The target must make a DC 12 Con save or take 3 (1d6) acid damage whenever it moves.":                               "none (manual)",
		". Once per turn, the target " + save:                                                                                  "none (manual)",
		", and a target smaller than the mudling is pushed 5 feet and " + save:                                                 "none (manual)",
		", and a Medium or smaller target is pushed 5 feet and " + save:                                                        "if up to medium: pushed 5 ft; DC 12 strength save or prone",
		". On a critical hit, the target " + save:                                                                              "if critical, DC 12 strength save or prone",
		". Each other creature within 10 feet of the target " + save:                                                           "none (manual)",
		", or 9 (2d8) cold damage against prone targets.":                                                                      "none",
		". This attack deals 3 (1d6) extra damage to a prone target.":                                                          "none (manual)",
		", and the target is grappled (escape DC 12) and knocked prone.":                                                       "grappled, an action can end it; prone",

		" plus 7 (2d6) poison damage. A successful DC 12 Constitution saving throw halves the poison damage.":           "DC 12 constitution save or 2d6 poison, half if not",
		" plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 12 Constitution saving throw.": "DC 12 constitution save or 2d6 poison, half if not",
		" plus 7 (2d6) poison damage (DC 12 Con half).":                                                                 "DC 12 constitution save or 2d6 poison, half if not",
		", and the target takes 7 (2d6) poison damage unless it succeeds on a DC 12 Constitution saving throw.":         "DC 12 constitution save or 2d6 poison",
		", and the target must make a Constitution saving throw (DC 12) or take 7 (2d6) poison damage.":                 "DC 12 constitution save or 2d6 poison",
	})
}

func TestAttacksOutsideTheActions(t *testing.T) {
	const late = "Melee Weapon Attack: +4 to hit, reach 5 ft., one creature that it has just bitten. Hit: 4 (1d8) cold damage."
	c := with(t, "Bite. "+bite, "Bonus Actions", "Nip. "+bite, "Worry. "+late, "Reactions", "Snap. "+bite, "Legendary Actions", "Lash (Costs 2 Actions). "+bite)
	var got []string
	for _, a := range c.Abilities {
		got = append(got, fmt.Sprint(a.Name, " ", a.Takes, " ", a.Cost, !a.Plays()))
	}
	if want := "[Bite unsaid 0 false Nip bonus_action 0 false Worry bonus_action 0 true Snap reaction 0 true Lash legendary_action 2 false]"; fmt.Sprint(got) != want {
		t.Error(got)
	}
}
