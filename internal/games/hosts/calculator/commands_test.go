package calculator

import (
	"io"
	"strings"
	"testing"
)

func TestCommands(t *testing.T) {
	for call, want := range map[string]string{
		"attack --count 14 --bonus 5 --ac 15 --damage 9 --d20 10 --json":                             `"sections":[5,5,4],"hits":10,"damage":90`,
		"attack --count 14 --bonus +5 --ac 15 --damage 9 --d20 10":                                   "Sections 5/5/4: 5 hit with 15, 5 hit with 20, 4 miss with 10\n10 × 9 (9) = 90",
		"attack --count 14 --bonus -1 --ac 30 --damage 1d12+3 --d20 20 --json":                       `"hits":14,"damage":224`,
		"area --shape cone --size 15 --damage 3d6 --saved 1 --json":                                  `"multiplier":2,"damage":18`,
		"area --shape line --size 100 --damage 8d6 --casters 10 --target-size Large --hp 60 --json":  `{"multiplier":2,"damage":560,"killed":9,"tally":20}`,
		"area --shape circle --size 20 --damage 8d6 --saved 3 --on-save none --json":                 `"multiplier":4,"damage":0`,
		"attack --bonus 5 --ac 15 --damage 9":                                                        "--count needs a value",
		"attack --count 14 --bonus 5 --ac 15 --damage 9 --d20 21":                                    "--d20 cannot be “21”: it takes 1 to 20",
		"area --size 15 --damage 3d6":                                                                "--shape needs a value",
		"area --shape cone --size 5280 --damage 1000d1000 --casters 1000000 --hp 1 --json --saved 3": `"killed":132132000000000`,
	} {
		var out strings.Builder
		mob := Commands()[0]
		mob.SetArgs(strings.Fields(call))
		mob.SetOut(&out)
		mob.SetErr(io.Discard)
		if err := mob.Execute(); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("mob %s printed %q, want %q", call, out.String(), want)
		}
	}
}
