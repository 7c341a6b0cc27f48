package read

import (
	"fmt"
	"strings"
	"testing"
)

func TestPartySheetsAsPeopleKeepThem(t *testing.T) {
	for text, want := range map[string]string{
		"name,ac,max_health\nUlla,16,31":                               "AC 16, 31/31",
		"Name;Armour Class;HP (max);HP (current)\nUlla;16;31;20":       "AC 16, 20/31",
		"name,ac,hp,current hp\nUlla,16,31,20":                         "AC 16, 20/31",
		"name,armorClass,currentHitPoints,hitPointsMax\nUlla,16,20,31": "AC 16, 20/31",
		"name,ac,hp_now,hp\nUlla,16/18,0,31":                           "AC 16, 0/31",
		"name,ac,hp,max hp\nUlla,16 (18 with shield),−4,31":            "AC 16, 0/31",
		"name,ac,HP (current/max)\nUlla,16*,0 / 31":                    "AC 16, 0/31",
		"name,ac,health\nUlla,AC 16,20 of 31":                          "AC 16, 20/31",
		"name,ac,hp\nUlla,16 w/ shield,20 (max 31)":                    "AC 16, 20/31",
		"name,ac,hp,level,speed\nUlla,16 or 18,31 (4d8+10),4th,30 ft.": "AC 16, 31/31",
		"name,ac,hp\nUlla,—,20/31 (+5 temp)":                           "AC 10, 20/31",
		"name,ac,vigour,player\nUlla,16,31,Sam":                        "not used: vigour, player",
		"name,ac,vigour\nUlla,16,31":                                   "for Ulla, so assumed: max hp 8,",
		"name,hp,hp\nUlla,20,31":                                       "not used: hp",
		"name,hp\n\"Ul\x1b[2J\nla\",9":                                 "Ul [2J la: AC",
		"name,hp\nUlla,20 (31)":                                        "which figure is the maximum",
		"name,hp\nUlla,4d8":                                            "hp must be a whole number",
		"name,ac\nUlla,16 + 2":                                         "ac must be a whole number",
	} {
		party, notes, err := Party("f", []byte(text))
		got := fmt.Sprint(notes, err)
		if len(party) > 0 {
			c := party[0].WithDefaults()
			got += fmt.Sprintf(" %s: AC %d, %d/%d", c.Name, c.AC, c.HP, c.MaxHP)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
