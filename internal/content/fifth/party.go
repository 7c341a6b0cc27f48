package fifth

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/internal/content/sheet"
	"houserules/internal/words"
)

// MaxParty is the most characters that a party's file may list.
const MaxParty = 100

func partyColumns() []sheet.Column {
	columns := []sheet.Column{{Names: []string{"name", "character", "character name", "pc", "hero"}, Required: true}}
	for _, names := range [][]string{
		{"size"}, {"level", "lvl", "lv"}, {"ac", "armor class", "armour class"},
		{"hp", "hit points", "current hp", "current hit points"}, {"max hp", "hp max", "maximum hp", "max hit points", "hit point maximum"},
		{"speed"}, {"skills", "proficiencies", "skill proficiencies"}, {"weapons", "weapon", "attacks"}, {"spells", "spell"},
		{"inspiration", "inspired"}, {"survival"}, {"persuasion"}, {"intimidation"},
	} {
		columns = append(columns, sheet.Column{Names: names})
	}
	for _, name := range abilities.names {
		columns = append(columns, sheet.Column{Names: []string{name, name[:3], name + " score"}})
	}
	return columns
}

// ReadParty reads a spreadsheet with a row for each character. Only the column
// of names is needed. The name is used only in messages.
func ReadParty(name string, data []byte) (Party, error) {
	rows, err := sheet.Read(data, partyColumns()...)
	rows = slices.DeleteFunc(rows, func(row sheet.Row) bool { return isTotal(row.Text("name")) })
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(rows) == 0 || len(rows) > MaxParty:
		return nil, fmt.Errorf("%s must list from 1 to %d characters, not %d", name, MaxParty, len(rows))
	}
	party := make(Party, len(rows))
	for i, row := range rows {
		if party[i], err = readCharacter(row); err != nil {
			return nil, Problem{name, row.Line, row.Text("name"), err.Error()}
		}
	}
	return party, nil
}

func readCharacter(row sheet.Row) (Character, error) {
	c := Character{Name: row.Text("name"), Weapons: splitList(row.Text("weapons")), Spells: splitList(row.Text("spells"))}
	if c.Name == "" || len(c.Name) > MaxName {
		return c, fmt.Errorf("a character needs a name of up to %d bytes", MaxName)
	}
	if size := row.Text("size"); size != "" {
		c.Size = new(Size)
		if full, ok := toolsSizes[strings.ToUpper(size)]; ok {
			size = full
		}
		if err := c.Size.UnmarshalText([]byte(size)); err != nil {
			return c, err
		}
	}
	if err := c.readFigures(row); err != nil {
		return c, err
	}
	if err := c.readSkills(row); err != nil {
		return c, err
	}
	var err error
	c.Inspiration, err = readTick(row, "inspiration")
	return c, err
}

func (c *Character) readFigures(row sheet.Row) error {
	type cell struct {
		key, text   string
		into        *int
		least, most int
	}
	hp, maxHP, both := strings.Cut(row.Text("hp"), "/")
	if !both {
		maxHP = row.Text("max hp")
	}
	cells := []cell{
		{"level", row.Text("level"), &c.Level, 1, 30}, {"ac", row.Text("ac"), &c.AC, 1, 100},
		{"hp", hp, &c.HP, 1, maxFigure}, {"max hp", maxHP, &c.MaxHP, 1, maxFigure},
		{"speed", strings.TrimSuffix(plain(row.Text("speed")), "ft"), &c.Speed, 1, 1000},
	}
	for ability, score := range c.scoreFields() {
		name := abilities.names[ability]
		if strings.HasPrefix(row.Text(name), "+") {
			return fmt.Errorf("%s is %s: give the score, not the modifier", name, row.Text(name))
		}
		cells = append(cells, cell{name, before(row.Text(name), "("), score, 1, 30})
	}
	for _, cell := range cells {
		if cell.text = strings.TrimSpace(cell.text); cell.text == "" {
			continue
		}
		n, err := sheet.Number(cell.text)
		if err != nil || n < cell.least || n > cell.most {
			return fmt.Errorf("%s must be a whole number from %d to %d, not %.40q", cell.key, cell.least, cell.most, cell.text)
		}
		*cell.into = n
	}
	if c.MaxHP > 0 && c.HP > c.MaxHP {
		return fmt.Errorf("hp of %d is above the max hp of %d", c.HP, c.MaxHP)
	}
	return nil
}

func (c *Character) readSkills(row sheet.Row) error {
	for _, name := range splitList(row.Text("skills")) {
		skill := Skill(words.Fold(name))
		if _, ok := skillAbilities[skill]; !ok {
			var known []string
			for _, skill := range slices.Sorted(maps.Keys(skillAbilities)) {
				known = append(known, string(skill))
			}
			return fmt.Errorf("%.40q is not a skill%s", name, words.Suggest(name, known))
		}
		c.Skills = append(c.Skills, skill)
	}
	for _, skill := range []Skill{Survival, Persuasion, Intimidation} {
		if proficient, err := readTick(row, string(skill)); err != nil {
			return err
		} else if proficient && !slices.Contains(c.Skills, skill) {
			c.Skills = append(c.Skills, skill)
		}
	}
	return nil
}

func readTick(row sheet.Row, key string) (bool, error) {
	switch strings.ToLower(row.Text(key)) {
	case "yes", "y", "true", "x", "1", "✓", "✔", "proficient":
		return true, nil
	case "no", "n", "false", "", "0", "-":
		return false, nil
	}
	return false, fmt.Errorf("%s must be yes or no, not %.40q", key, row.Text(key))
}

func splitList(text string) (names []string) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;|\n", r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}
