package dcc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"houserules/internal/base/dice"
	"houserules/internal/base/sheet"
	"houserules/internal/base/words"
)

// MaxFileBytes is the size of the largest file of characters.
const MaxFileBytes = 4 << 20

// ErrNoCharacters means that a file is not one of Purple Sorcerer's exports.
var ErrNoCharacters = errors.New("it holds no character: use the plain text or JSON from Purple Sorcerer's generators")

// A Record is a character with the text that it was read from.
type Record struct {
	Character
	Line     int
	Original string
}

var (
	headingPattern = words.Pattern(`(?i)^(?:(lawful|neutral|chaotic) (\w+) \((\d+)\w* level\)|0-level occupation:.*)$`)
	labelPattern   = words.Pattern(`(?i)^([a-z0-9 /-]+?) ?: ?(.*)$`)
	weaponPattern  = words.Pattern(`(?i)^(.+?) (melee|ranged) (\S+) \(dmg ([^)]+)\)`)
	humblePattern  = words.Pattern(`(?i)^(.+?) ([+-]?\d+) \((\d*d?\d[^)]*)\)$`)
	numberPattern  = words.Pattern(`(?i)[+-]?\d+`)
	diePattern     = words.Pattern(`(?i)\d*d\d+`)
	tablePattern   = words.Pattern(`(?i)(?:\btable )?\b(i{1,3}|iv|v|m)\b`)
	spellPattern   = words.Pattern(`(?i)^\d\) (.+)$`)
	checkPattern   = words.Pattern(`(?i)check penalty \(([+-]?\d+)\)`)
	fumblePattern  = words.Pattern(`(?i)fumble die \(d(\d+)\)`)
)

// Read reads Purple Sorcerer's text or JSON. Bad characters become problems and
// the rest load. It is an error if none does. The name is used only in messages.
func Read(name string, data []byte) (records []Record, problems []error, err error) {
	if len(data) > MaxFileBytes {
		return nil, nil, fmt.Errorf("%s is larger than the limit of %d MB", name, MaxFileBytes>>20)
	}
	text, err := sheet.Text(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	found, read := splitText, readText
	if strings.Contains(text, `"strengthScore"`) {
		if found, read = splitJSON, readJSON; strings.Count(text, "[") > 1000 || !gjson.Valid(text) {
			return nil, nil, fmt.Errorf("%s is not JSON as Purple Sorcerer writes it: copy all of it again", name)
		}
	}
	named := map[string]int{}
	for _, r := range found(text) {
		if r.Character, err = read(r.Original); err == nil {
			err = r.Check()
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s, the character at line %d: %w", name, r.Line, err))
			continue
		}
		r.Name = fmt.Sprintf("%.40s", cmp.Or(tidy(words.Line(r.Name)), string(r.Class)))
		if named[r.Name]++; named[r.Name] > 1 {
			r.Name += " " + strconv.Itoa(named[r.Name])
		}
		records = append(records, r)
	}
	if len(records) == 0 {
		return nil, nil, cmp.Or(errors.Join(problems...), fmt.Errorf("%s: %w", name, ErrNoCharacters))
	}
	return records, problems, nil
}

var typography = strings.NewReplacer("−", "-", "–", "-", "’", "'")

func tidy(line string) string { return strings.Join(strings.Fields(typography.Replace(line)), " ") }

// splitText goes by headings, since blank lines also occur within a character.
func splitText(text string) (records []Record) {
	number, at, start := 0, 0, 0
	for line := range strings.Lines(text) {
		if number++; headingPattern().MatchString(tidy(line)) {
			records, start = append(records, Record{Line: number}), at
		}
		if at += len(line); len(records) > 0 {
			records[len(records)-1].Original = text[start:at]
		}
	}
	return records
}

func splitJSON(text string) (records []Record) {
	all := gjson.Parse(text)
	if list := all.Get("characters"); list.Exists() {
		all = list
	}
	line, counted := 1, 0
	for _, one := range all.Array() {
		if at := min(one.Index, len(text)); at > counted {
			line, counted = line+strings.Count(text[counted:at], "\n"), at
		}
		records = append(records, Record{Line: line, Original: one.Raw})
	}
	return records
}

// labels are a sheet's values, with the first thing that was missed in them.
type labels struct {
	values map[string]string
	err    error
}

func (l *labels) number(label string) int {
	n, err := strconv.Atoi(numberPattern().FindString(l.values[label]))
	if err != nil || n < -MaxHP || n > MaxHP {
		l.err = cmp.Or(l.err, fmt.Errorf("it has no usable number for %q", label))
	}
	return n
}

// peasant reads what characters of every level have.
func (l *labels) peasant() Character {
	c := Character{
		Class: Peasant, Alignment: Alignments[0], ActionDice: []int{20}, CritDie: 4, CritTable: "I", FumbleDie: 4,
		Name: cmp.Or(l.values["occupation"], l.values["0-level occupation"]),
	}
	for i, score := range c.Scores.Each() {
		*score = l.number(Abilities[i])
	}
	c.HP, c.AC, c.Speed, c.Initiative = l.number("hp"), l.number("ac"), l.number("speed"), l.number("init")
	c.Reflex, c.Fortitude, c.Will = l.number("ref"), l.number("fort"), l.number("will")
	c.Helmet = strings.Contains(strings.ToLower(l.values["equipment"]+l.values["trade good"]), "helm")
	return c
}

func readJSON(text string) (Character, error) {
	get := func(key string) string { return gjson.Get(text, key).String() }
	l := labels{values: map[string]string{
		"occupation": get("occTitle"), "hp": get("hitPoints"), "ac": get("armorClass"), "speed": get("speed"), "init": get("initiative"),
		"ref": get("saveReflex"), "fort": get("saveFort"), "will": get("saveWill"), "trade good": get("tradeGood"),
	}}
	for _, ability := range Abilities {
		l.values[ability] = get(ability + "Score")
	}
	c := l.peasant()
	if get("weapon") != "" {
		l.addWeapon(&c, get("weapon"), "", get("attackMod"), get("attackDamage"))
	}
	return c, l.err
}

func readText(text string) (Character, error) {
	l := labels{values: map[string]string{}}
	var spells []string
	for line := range strings.Lines(text) {
		if spell := spellPattern().FindStringSubmatch(tidy(line)); spell != nil {
			spells = append(spells, words.Printable(spell[1]))
		}
		for part := range strings.SplitSeq(line, ";") {
			if pair := labelPattern().FindStringSubmatch(tidy(part)); pair != nil {
				label := strings.ToLower(pair[1])
				l.values[label] = cmp.Or(l.values[label], pair[2])
			}
		}
	}
	c := l.peasant()
	first, _, _ := strings.Cut(text, "\n")
	if heading := headingPattern().FindStringSubmatch(tidy(first)); heading[1] != "" {
		c.Spells = spells
		l.classed(&c, heading)
	} else if w := humblePattern().FindStringSubmatch(l.values["weapon"]); w != nil {
		l.addWeapon(&c, w[1], "", w[2], w[3])
	} else if l.values["weapon"] != "" {
		l.err = cmp.Or(l.err, fmt.Errorf("the weapon %.60q is not written like “Club +1 (1d4+1)”", l.values["weapon"]))
	}
	return c, l.err
}

// sum adds up terms such as d10+2+1 or 1d8+1+deed, with one kind of die.
func (l *labels) sum(text string) (f dice.Formula) {
	for term := range strings.FieldsSeq(strings.NewReplacer("+", " ", "-", " -", " ", "").Replace(strings.ToLower(text))) {
		part, err := dice.ParseFormula(term)
		switch {
		case term == "deed":
		case err != nil || part.Count > 0 && f.Count > 0 && part.Sides != f.Sides || max(part.Bonus, -part.Bonus) > MaxHP:
			l.err = cmp.Or(l.err, fmt.Errorf("%.40q is not dice and a bonus", text))
		case part.Count > 0:
			f.Count, f.Sides = f.Count+part.Count, part.Sides
		default:
			f.Bonus += part.Bonus
		}
	}
	return f
}

func (l *labels) classed(c *Character, heading []string) {
	class, err := lookUp(Classes, "class", heading[2])
	l.err = cmp.Or(err, l.err)
	c.Alignment, c.Class = strings.ToLower(heading[1]), class
	c.Level, _ = strconv.Atoi(heading[3]) // one too long to read fails Check
	attack := l.sum(l.values["base attack mod"])
	c.Attack, c.DeedDie, c.ActionDice = attack.Bonus, attack.Sides, nil
	for _, die := range diePattern().FindAllString(l.values["attack dice"], -1) {
		f := l.sum(die)
		c.ActionDice = append(c.ActionDice, slices.Repeat([]int{f.Sides}, f.Count)...)
	}
	l.readCrit(c)

	armor := l.values["ac"]
	c.Shield = strings.Contains(strings.ToLower(armor), "shield")
	if fumble := fumblePattern().FindStringSubmatch(armor); fumble != nil {
		c.FumbleDie = l.sum("d" + fumble[1]).Sides
	}
	if _, check, ok := strings.Cut(l.values["spells"], ":"); ok {
		c.SpellCheck = l.sum(strings.Trim(check, " )")).Bonus
		if penalty := checkPattern().FindStringSubmatch(armor); penalty != nil && class.Arcane() {
			c.SpellCheck += l.sum(penalty[1]).Bonus
		}
	}
	for _, label := range []string{"main weapon", "secondary weapon", "occupation weapon"} {
		if w := weaponPattern().FindStringSubmatch(l.values[label]); w != nil {
			l.addWeapon(c, w[1], strings.ToLower(w[2]), w[3], w[4])
		} else if l.values[label] != "" {
			l.err = cmp.Or(l.err, fmt.Errorf("the %s is not written like “Club melee +1 (dmg 1d4+1)”", label))
		}
	}
}

// readCrit reads "2d20/V", with the two in either order or under a label each.
func (l *labels) readCrit(c *Character) {
	v := l.values
	text := cmp.Or(v["crit die/table"], v["crit die / table"], v["crit dice/table"], cmp.Or(v["crit die"], v["crit dice"], v["crit"])+" "+v["crit table"])
	if table := tablePattern().FindStringSubmatch(text); table != nil {
		c.CritTable, text = CritTable(strings.ToUpper(table[1])), strings.Replace(text, table[0], "", 1)
	} else {
		l.err = cmp.Or(l.err, fmt.Errorf("the crit die and table %.40q are not written like “1d12/III”", text))
	}
	crit := l.sum(strings.Trim(text, " /,()"))
	c.CritDie, c.CritExtra, c.CritBonus = crit.Sides, crit.Count-1, crit.Bonus
}

// addWeapon takes its range from the kind of weapon that its name mentions.
func (l *labels) addWeapon(c *Character, name, use, attack, damage string) {
	const unknownRange = 30
	var kind Arm
	for _, arm := range Arms {
		if strings.Contains(squeeze(name), squeeze(arm.Name)) {
			kind = arm
		}
	}
	w := Weapon{
		Name: words.Line(fmt.Sprintf("%.60s", name)), Bonus: l.sum(attack).Bonus, Damage: l.sum(damage),
		TwoHanded: kind.TwoHanded, Backstab: kind.Backstab,
	}
	if use == "ranged" || use == "" && kind.Range > 0 && !kind.Melee {
		w.Range = cmp.Or(kind.Range, unknownRange)
	}
	c.Weapons = append(c.Weapons, w)
}
