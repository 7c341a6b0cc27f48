package main

import (
	"encoding/json"
	"log"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/prose"
)

type spellRecord struct {
	Name          string
	Desc          []string
	HigherLevel   []string `json:"higher_level"`
	Range         string
	Components    []string
	Duration      string
	Concentration bool
	CastingTime   string `json:"casting_time"`
	Level         int
	School        struct{ Name string }
}

var (
	measurePattern = regexp.MustCompile(`(\d+) (feet|mile|round|minute|hour|day)`)
	growthPattern  = regexp.MustCompile(`increases? by (\d+d\d+)`)
	// Distances are in feet and times in rounds.
	unitSizes = map[string]int{"feet": 1, "mile": 5280, "round": 1, "minute": 10, "hour": 600, "day": 14400}
	ranges    = map[string]int{"Touch": 5, "Sight": 5280, "Unlimited": 5280}
	timings   = map[string]fifth.Timing{"1 bonus action": fifth.BonusAction, "1 reaction": fifth.Reaction}
)

func measure(text string) int {
	match := measurePattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[1])
	return n * unitSizes[match[2]]
}

func spells(data []byte) []byte {
	var records []spellRecord
	check(json.Unmarshal(data, &records))
	var all []fifth.Spell
	used := 0
	for _, r := range records {
		spell := fifth.Spell{
			Name: r.Name, Level: r.Level, School: strings.ToLower(r.School.Name), Components: strings.Join(r.Components, ""),
			Timing: timings[r.CastingTime], CastingRounds: measure(r.CastingTime),
			Range: max(measure(r.Range), ranges[r.Range]), Duration: measure(r.Duration), Concentration: r.Concentration,
		}
		if corrections, ok := automated[r.Name]; ok {
			r.automate(&spell, corrections)
			used++
		}
		all = append(all, spell)
	}
	if used != len(automated) {
		log.Fatalf("only %d of the %d automated spells are in the package", used, len(automated))
	}
	slices.SortFunc(all, func(a, b fifth.Spell) int { return strings.Compare(a.Name, b.Name) })
	return table(all)
}

func (r spellRecord) automate(s *fifth.Spell, corrections []correction) {
	text := strings.Join(r.Desc, " ")
	s.Automated, s.Attack = true, strings.Contains(text, "spell attack")
	s.Effect, s.Area = prose.ReadEffect(text)
	if match := growthPattern.FindStringSubmatch(text + strings.Join(r.HigherLevel, " ")); match != nil {
		s.Scaling.Dice = formula(match[1])
	}
	for _, correct := range corrections {
		correct(s)
	}
	if s.Area.Shape == fifth.NoShape {
		s.Targets = max(1, s.Targets)
	}
	if s.Conditions.Without(fifth.Prone) != 0 && s.Rounds == 0 {
		s.Rounds = s.Duration
	}
}

func formula(text string) dice.Formula {
	f, err := dice.ParseFormula(text)
	check(err)
	return f
}
