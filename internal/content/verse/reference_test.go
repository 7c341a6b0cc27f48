package verse

import (
	"fmt"
	"strings"
	"testing"
)

func TestPassages(t *testing.T) {
	for want, references := range map[string][]string{
		"6 from Psalm 23:1":       {"Psalm 23", "psalms 23", "Ps. 23", "Ps23", "the 23rd Psalm", "Psalm 23 (KJV)", "Psalms chapter 23"},
		"3 from Psalm 23:1":       {"Psalm 23:1-3", "Ps 23.1–3", "Psalm 23: 1 - 3", "Psalm 23, verses 1 to 3", "Psalm 23 v1-3", "Psalm 23:1,2,3", "Psalm 23:1-2, 6", "Psalm 23 1-3"},
		"8 from Psalm 23:1":       {"Psalm 23:1-24:2"},
		"16 from Psalm 23:1":      {"Psalms 23-24"},
		"1 from 1 John 1:9":       {"1 John 1:9", "I John 1:9", "1Jn 1:9", "First John 1.9", "1st John 1:9"},
		"1 from Jude 1:3":         {"Jude 3", "Jude 1:3"},
		"1 from Philippians 4:13": {"Phil 4:13"},
		"no chapter 151":          {"Psalm 151"},
		"no verse 23:9":           {"Psalm 23:1-9"},
		"ends before":             {"Psalm 23:3-1"},
		"put a colon":             {"Psalm 23,1"},
		"1 Samuel or 2 Samuel":    {"Samuel 3"},
		"limit of 200":            {"Psalm 1-150"},
		"not a reference":         {"still waters", "Fireball 3"},
		"did you mean Psalm":      {"Pslam 23"},
		"there is no book":        {"Fireball 3:1"},
	} {
		for _, reference := range references {
			verses, err := Passage(reference)
			got := fmt.Sprint(err)
			if err == nil {
				got = fmt.Sprint(len(verses), " from ", verses[0].Reference)
			}
			if err == nil && got != want || !strings.Contains(got, want) {
				t.Errorf("%q gives %s, want %s", reference, got, want)
			}
		}
	}
}
