package read

import (
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth/prose"
)

// A table is the header of the Markdown table being read, if its columns are
// fields or the parts of an attack.
type table struct {
	columns []string
	attacks bool
}

// unfold turns a row of such a table into the lines that a book would print.
func (t *table) unfold(row string) []string {
	if !strings.HasPrefix(row, "|") {
		*t = table{}
		return []string{row}
	}
	cells := strings.Split(strings.TrimSuffix(decoration.Replace(row[1:]), "|"), "|")
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	if t.columns == nil && t.readHeader(cells) || strings.Trim(row, "-:| ") == "" {
		return nil
	}
	if len(cells) != len(t.columns) || !strings.ContainsAny(row, "0123456789") {
		*t = table{}
		return []string{row}
	}
	var parts []string
	for i, cell := range cells {
		if strings.Trim(cell, "- ") != "" && (i > 0 || !t.attacks) {
			parts = append(parts, t.columns[i]+": "+cell)
		}
	}
	if t.attacks {
		return []string{"**" + cells[0] + ".** " + strings.Join(parts, ", ")}
	}
	return parts
}

func (t *table) readHeader(cells []string) bool {
	fields, bonus, damage := 0, -1, false
	for i, cell := range cells {
		if strings.ContainsAny(cell, "0123456789") {
			return false
		}
		if label, value := findLabel(cell, ""); label != "" && label != "other" && value == "" {
			fields++
		}
		cell = strings.ToLower(cell)
		damage = damage || words.StartsWithAny(cell, "damage", "dmg")
		if i > 0 && bonus < 0 && words.ContainsAny(cell, "hit", "bonus", "attack", "atk") {
			bonus = i
		}
	}
	switch {
	case fields > 1:
		if label, _ := findLabel(cells[0], ""); label == "" && cells[0] != "" && !prose.ScoreLine().MatchString(strings.ToLower(cells[0])) {
			cells[0] = "Name"
		}
	case damage && bonus > 0:
		cells[bonus], t.attacks = "To hit", true
	default:
		return false
	}
	t.columns = cells
	return true
}
