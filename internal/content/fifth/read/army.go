package read

import (
	"errors"
	"fmt"
	"strings"

	"houserules/internal/base/sheet"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// Limits on an army list.
const (
	MaxTroops     = 2000 // lines
	MaxTroopCount = 1_000_000
)

// A Troop is a line of an army list.
type Troop struct {
	Line     int
	Count    int
	Creature fifth.Creature
	// Name and Side are from a spreadsheet that has those columns.
	Name, Side string
}

var armyColumns = []sheet.Column{
	{Names: []string{"creature", "monster", "stat block", "creatures", "monsters", "troop", "troops", "unit type", "type", "unit", "name"}, Required: true},
	{Names: []string{"count", "number", "quantity", "qty", "amount", "how many", "no", "#", "strength", "unit size", "size"}, Required: true},
	{Names: []string{"name", "unit name", "label", "unit"}},
	{Names: []string{"side", "army", "team", "faction"}},
}

// Army reads an army list: a spreadsheet with columns for the creature and
// the count, or lines such as "240 hobgoblins". Its error names every bad line,
// up to ten. The name is used only in messages.
func Army(name string, data []byte, bestiary *fifth.Bestiary) ([]Troop, error) {
	listed, err := armyRows(data)
	if errors.Is(err, sheet.ErrNoHeader) {
		listed, err = armyLines(data)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(listed) == 0:
		return nil, fmt.Errorf(`%s lists no troops: write lines such as "240 hobgoblins"`, name)
	case len(listed) > MaxTroops:
		return nil, fmt.Errorf("%s has more than the limit of %d units", name, MaxTroops)
	}
	var faults []error
	for i := 0; i < len(listed) && len(faults) < 10; i++ {
		troop := &listed[i]
		if troop.Creature, err = bestiary.Find(troop.Creature.Name); err == nil && (troop.Count < 1 || troop.Count > MaxTroopCount) {
			err = fmt.Errorf("the count must be from 1 to %d", MaxTroopCount)
		}
		if err != nil {
			faults = append(faults, Problem{File: name, Line: troop.Line, Cause: err.Error()})
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	return listed, nil
}

func armyRows(data []byte) (troops []Troop, err error) {
	rows, err := sheet.Read(data, armyColumns...)
	for _, row := range rows[:min(len(rows), MaxTroops+1)] {
		troop := Troop{Line: row.Line, Creature: fifth.Creature{Name: row.Name("creature")}, Side: row.Name("side")}
		if isTotal(troop.Creature.Name) || troop.Creature.Name == "" && (isTotal(row.Text("name")) || isTotal(troop.Side)) {
			continue
		}
		if row.Name("name") != troop.Creature.Name {
			troop.Name = row.Name("name")
		}
		if troop.Count, err = row.Int("count"); err != nil {
			return nil, err
		}
		troops = append(troops, troop)
	}
	return troops, err
}

func isTotal(cell string) bool {
	cell = strings.ToLower(strings.TrimSuffix(cell, ":"))
	return cell == "total" || cell == "totals" || cell == "sum"
}

const countText = `(\d{1,3}(?:[,. \x{a0}]\d{3})+|\d+)`

var (
	countFirst = words.Pattern(`^` + countText + `(?: ?[x×*] |[x×]?[\s,;:]+)(\D.*)$`)
	countLast  = words.Pattern(`^(.*?\D)(?:[\s,;:]+[x×]? ?|\s*\()` + countText + `\)?$`)
)

// armyLines reads typed lines. One with no number is a single creature.
func armyLines(data []byte) (troops []Troop, err error) {
	text, err := sheet.Text(data)
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.Trim(strings.ReplaceAll(line, `"`, ""), " \t\n\u00a0,;-*•")
		if line == "" || words.StartsWithAny(line, "#", "//") || strings.HasSuffix(line, ":") || len(troops) > MaxTroops {
			continue
		}
		count, name := "1", line
		if match := countFirst().FindStringSubmatch(line); match != nil {
			count, name = match[1], match[2]
		} else if match := countLast().FindStringSubmatch(line); match != nil {
			count, name = match[2], match[1]
		}
		troop := Troop{Line: number, Creature: fifth.Creature{Name: strings.Trim(name, " \t,;:")}}
		if troop.Count, err = sheet.Number(count); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		troops = append(troops, troop)
	}
	return troops, err
}
