package library

import (
	"strings"
	"testing"
)

func TestListsOfTheSameShapeAreToldApart(t *testing.T) {
	for text, want := range map[string]string{
		"Name;Dex;Level\nWren;18;3\n": "party Friday",
		"4 Giant Spider\n4 Shock\n":   "deck Friday",
		"Name,Count\nShock,4\n":       "deck Friday",
		"20 orcs\n4 Giant Spider\n":   "seems to be an army",
		"creature,count\norc,20\n":    "seems to be an army",
	} {
		var batch Batch
		var got string
		if err := batch.Read("Friday.csv", strings.NewReader(text)); err != nil {
			got = err.Error()
		} else {
			got = batch.Kept[0].Kind + " " + batch.Kept[0].Name
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
