package dcc

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"houserules/internal/base/dice"
	"houserules/internal/base/testenv"
)

func TestModifiersAndTheChain(t *testing.T) {
	var got []int
	for score := range MaxScore + 1 {
		got = append(got, Modifier(score))
	}
	if fmt.Sprint(got) != "[-4 -4 -3 -3 -2 -2 -1 -1 -1 0 0 0 0 1 1 1 2 2 3 3 4 4 5 5 6]" {
		t.Errorf("the modifiers are %v", got)
	}
	if steps := fmt.Sprint(Step(20, -1), Step(4, 1), Step(3, -2), Step(24, 5)); steps != "16 5 3 30" {
		t.Errorf("the steps are %s", steps)
	}
}

func TestBuild(t *testing.T) {
	c, err := Plan{Class: "Warrior", Level: 5, Scores: Scores{Strength: 16, Agility: 8, Luck: 13}, Armor: "Full Plate", Weapons: []string{"hand axe"}}.Build()
	if want := "Level 5 warrior; AC 18; 44 hp; 20 ft; handaxe +3+d7 (1d6+2+d7); handaxe +0+d7 (1d6+2+d7, 10 ft)"; err != nil || c.Summary() != want {
		t.Errorf("got %s, %v", c.Summary(), err)
	}
	if got := fmt.Sprint(c.ActionDice, c.Initiative, c.CritDie, c.CritTable, c.Threat(), c.FumbleDie); got != "[20 14] 4 24V3 16" {
		t.Errorf("got %s", got)
	}
	roll := (&dice.Generator{Seed: 1}).Roll
	for i := range 700 {
		if _, err := Roll(Classes[i%len(Classes)], 1+i%MaxLevel, roll).Build(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCritTablesAreWhole(t *testing.T) {
	for table, last := range map[CritTable]int{"I": 20, "II": 24, "III": 28, "IV": 24, "V": 28, Monsters: 30, Fumbles: 16} {
		if len(critText[table]) != last+1 {
			t.Errorf("table %s has %d rows", table, len(critText[table]))
		}
		for roll := range last + 1 {
			for _, m := range table.Result(roll) {
				if m.What == "damage" && m.Amount.Mean() < 1 || (m.Save == "") != (m.DC == 0) {
					t.Errorf("%s %d has %+v", table, roll, m)
				}
			}
		}
	}
	if got := CritTable("II").Result(20)[1]; got != (Mishap{What: "dying", Amount: dice.Formula{Count: 1, Sides: 4}, Save: "fortitude", DC: 13, Levels: true}) {
		t.Errorf("II 20 has %+v", got)
	}
}

const (
	scores = "Strength: 13 (+1)\nAgility: 9 (0)\nStamina: 9 (0)\nPersonality: 9 (0)\nIntelligence: 16 (+2)\nLuck: 5 (-2)\n\n"
	party  = "Generator Settings\n\nChaotic Elf (6th level)\nOccupation: Forester\n" + scores + `HP: 21; Speed: 30; Init: -1
Ref: 2; Fort: 2; Will: 4
Base Attack Mod: 3
Attack Dice: 1d20+1d16; Crit Die/Table: 1d12/II
Occupation Weapon:
Main Weapon: +1 Longbow ranged +3+1 (dmg 1d6+1)
AC: (13)* (Leather + Shield (+3) Check penalty (-2) Fumble die (d8))
Spells: (Spell Check: d20+8)
1) Magic Missile

0-level Occupation: Smith
` + scores + "AC: 10; HP: 3\nWeapon: Hammer (as club) -1 (1d4-1)\nSpeed: 30; Init: 0; Ref: 0; Fort: 0; Will: 0\n"
	herder = `{"occTitle":"Herder","strengthScore":"9","agilityScore":"9","staminaScore":"9","personalityScore":"9","intelligenceScore":"9",
		"luckScore":"9","armorClass":"10","hitPoints":"2","weapon":"Sling","attackMod":"0","attackDamage":"1d4","speed":"30","initiative":"0",
		"saveReflex":"0","saveFort":"0","saveWill":"0"}`
)

func summaries(data []byte) string {
	records, problems, err := Read("f", data)
	var lines []string
	for _, r := range records {
		lines = append(lines, r.Name+": "+r.Summary())
	}
	return fmt.Sprint(strings.Join(lines, "\n"), problems, err)
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		party: "Forester: Level 6 elf; AC 13; 21 hp; 30 ft; +1 Longbow +4 (1d6+1, 70 ft); spell check +6: Magic Missile\n" +
			"Smith: Level 0; AC 10; 3 hp; 30 ft; Hammer (as club) -1 (1d4-1)[] <nil>",
		`{"characters":[` + herder + `]}`: "Herder: Level 0; AC 10; 2 hp; 30 ft; Sling +0 (1d4, 40 ft)[] <nil>",
	} {
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\uFEFF" + text, strings.ReplaceAll(text, "\n", " \r\n\r\n"), wide} {
			if got := summaries([]byte(saved)); got != want {
				t.Errorf("got %s", got)
			}
		}
	}
	got := summaries([]byte(strings.Replace(party, "HP: 21", "", 1)))
	if !strings.HasPrefix(got, "Smith") || !strings.Contains(got, `line 3: it has no usable number for "hp"`) {
		t.Errorf("with one bad character, got %s", got)
	}
}

func TestCritDice(t *testing.T) {
	for text, want := range map[string]string{
		"Crit Die/Table: 2d20/V": "2d20 V", "Crit Die/Table: d20 + D20 / v": "2d20 V", "Crit Die/Table: 1d30+2/II": "1d30+2 II",
		"Crit Die/Table: IV/2d20": "2d20 IV", "Crit Die: 2d20; Crit Table: V": "2d20 V", "Crit: 2d20 (table III)": "2d20 III",
	} {
		records, _, err := Read("f", []byte(strings.Replace(party, "Crit Die/Table: 1d12/II", text, 1)))
		if err != nil || fmt.Sprint(records[0].Crit(), " ", records[0].CritTable) != want {
			t.Errorf("%q gives %+v, %v", text, records, err)
		}
	}
}

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{
		"warrior-level1.txt": "warrior 1 12 11 ", "elf-and-dwarf-level3.txt": "elf 3 14 10 dwarf 3 13 24 ", "zero-level-pair.json": "zero-level 0 10 4 zero-level 0 10 4 ",
	} {
		data, _ := os.ReadFile(testenv.Sample(t, "dcc/"+name)) // a failure shows as no characters
		records, problems, err := Read(name, data)
		var got strings.Builder
		for _, r := range records {
			fmt.Fprintf(&got, "%s %d %d %d ", r.Class, r.Level, r.AC, r.HP)
		}
		if got.String() != want || len(problems) > 0 {
			t.Errorf("%s gives %q, %v, %v", name, got.String(), problems, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(party))
	f.Add([]byte(herder))
	f.Add([]byte("[" + herder + "]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		records, _, _ := Read("f", data)
		for _, r := range records {
			// A setup holds the original, and reads it again.
			if again, _, err := Read("f", []byte(r.Original)); err != nil || again[0].Summary() != r.Summary() {
				t.Fatalf("%q is not read the same again: %v", r.Original, err)
			}
		}
	})
}
