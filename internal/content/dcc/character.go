package dcc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
)

// CharacterKind is the kind under which the shelf keeps each Character.
const CharacterKind = "character"

// Limits on a character.
const (
	MaxScore   = 24
	MaxHP      = 999
	MaxWeapons = 12 // counting one that is also thrown as two

	maxCritDice = 4
)

// Scores are the six abilities.
type Scores struct {
	Strength     int `json:"strength"`
	Agility      int `json:"agility"`
	Stamina      int `json:"stamina"`
	Personality  int `json:"personality"`
	Intelligence int `json:"intelligence"`
	Luck         int `json:"luck"`
}

// Abilities names the scores, in the order of Scores.Each.
var Abilities = [6]string{"strength", "agility", "stamina", "personality", "intelligence", "luck"}

// Each is the place of every score.
func (s *Scores) Each() [6]*int {
	return [6]*int{&s.Strength, &s.Agility, &s.Stamina, &s.Personality, &s.Intelligence, &s.Luck}
}

// A Weapon is one way to attack, with its final figures but for the deed die.
type Weapon struct {
	Name      string       `json:"name"`
	Bonus     int          `json:"bonus"`
	Damage    dice.Formula `json:"damage"`
	Range     int          `json:"range,omitempty"` // short range in feet; 0 in melee
	TwoHanded bool         `json:"two_handed,omitempty"`
	Hurled    bool         `json:"hurled,omitempty"` // Damage includes Strength, which counts only at short range
	Backstab  dice.Formula `json:"backstab,omitzero"`
}

// A Character is a finished sheet. Every figure is a total.
type Character struct {
	Name      string `json:"name"`
	Class     Class  `json:"class"`
	Level     int    `json:"level"`
	Alignment string `json:"alignment"`
	Scores    Scores `json:"scores"`

	HP         int `json:"hp"`
	AC         int `json:"ac"`
	Speed      int `json:"speed"`
	Initiative int `json:"initiative"`
	Reflex     int `json:"reflex"`
	Fortitude  int `json:"fortitude"`
	Will       int `json:"will"`

	Attack     int       `json:"attack"`
	DeedDie    int       `json:"deed_die,omitempty"`
	ActionDice []int     `json:"action_dice"`
	CritDie    int       `json:"crit_die"`
	CritExtra  int       `json:"crit_extra,omitempty"` // dice beyond the first
	CritBonus  int       `json:"crit_bonus,omitempty"`
	CritTable  CritTable `json:"crit_table"`
	FumbleDie  int       `json:"fumble_die"`
	Shield     bool      `json:"shield,omitempty"`
	Helmet     bool      `json:"helmet,omitempty"`
	Weapons    []Weapon  `json:"weapons"`

	SpellCheck int      `json:"spell_check,omitempty"` // with any penalty for armour
	Spells     []string `json:"spells,omitempty"`
}

// row is the character's place in a class table.
func (c *Character) row() int { return min(max(c.Level, 1), MaxLevel) - 1 }

// HitDie is the size of the class's hit die.
func (c *Character) HitDie() int { return cmp.Or(progressions[c.Class].hitDie, 4) }

// Crit is what the character rolls on the crit table, before Luck.
func (c *Character) Crit() dice.Formula {
	return dice.Formula{Count: 1 + c.CritExtra, Sides: c.CritDie, Bonus: c.CritBonus}
}

// Threat is how many of the action die's top faces are critical hits.
func (c *Character) Threat() int {
	switch {
	case c.Class != Warrior:
		return 1
	case c.Level >= 5:
		return 3
	}
	return 2
}

// LuckDie is what a thief rolls for each point of Luck.
func (c *Character) LuckDie() int { return deedDice[c.row()] }

// Backstab is a thief's bonus against an unaware target.
func (c *Character) Backstab() int {
	switch c.Alignment {
	case "lawful":
		return byLevel{1, 3, 5, 7, 8}[c.row()]
	case "chaotic":
		return byLevel{3, 5, 7, 8, 9}[c.row()]
	}
	return c.row()
}

// Check reports the first figure that no character could have.
func (c *Character) Check() error {
	for i, score := range c.Scores.Each() {
		if *score < 1 || *score > MaxScore {
			return fmt.Errorf("%s must be from 1 to %d", Abilities[i], MaxScore)
		}
	}
	noDie := func(sides int) bool { return sides < 2 || sides > 100 }
	switch {
	case c.HP < 1 || c.HP > MaxHP:
		return fmt.Errorf("hit points must be from 1 to %d", MaxHP)
	case c.Level < 0 || c.Level > 10:
		return errors.New("the level must be from 0 to 10")
	case c.AC < 1 || c.AC > 40:
		return errors.New("armour class must be from 1 to 40")
	case c.Speed < 5 || c.Speed > 120:
		return errors.New("speed must be from 5 to 120 feet")
	case len(c.Weapons) > MaxWeapons:
		return fmt.Errorf("there are more than the limit of %d weapons", MaxWeapons)
	case len(c.ActionDice) == 0 || len(c.ActionDice) > 3 || slices.ContainsFunc(c.ActionDice, noDie):
		return errors.New("there must be one to three action dice")
	case noDie(c.CritDie) || noDie(c.FumbleDie) || c.DeedDie != 0 && noDie(c.DeedDie):
		return errors.New("the crit, fumble and deed dice must have from 2 to 100 sides")
	case c.CritExtra < 0 || c.CritExtra >= maxCritDice:
		return fmt.Errorf("there must be from 1 to %d crit dice", maxCritDice)
	case critText[c.CritTable] == nil:
		return fmt.Errorf("there is no crit table %.10q", c.CritTable)
	}
	return nil
}

// Alignments lists the alignments.
var Alignments = []string{"neutral", "lawful", "chaotic"}

// A Plan is a character as a player types it in. Whatever is left out is as
// for a stock character of the class.
type Plan struct {
	Class     Class    `json:"class,omitempty"`
	Level     int      `json:"level,omitempty"`
	Alignment string   `json:"alignment,omitempty"`
	Scores    Scores   `json:"scores,omitzero"`
	HP        int      `json:"hp,omitempty"`
	Armor     string   `json:"armor,omitempty"`
	Shield    *bool    `json:"shield,omitempty"`
	Weapons   []string `json:"weapons,omitempty"`
	Spells    []string `json:"spells,omitempty"`
}

// Filled is the plan with a stock character's values for what it leaves out,
// and average hit points.
func (p Plan) Filled() Plan {
	stock := progressions[p.Class]
	p.Level, p.Alignment, p.Armor = max(p.Level, 1), cmp.Or(p.Alignment, Alignments[0]), cmp.Or(p.Armor, stock.armor)
	for i, score := range p.Scores.Each() {
		*score = cmp.Or(*score, *stock.scores.Each()[i])
	}
	if p.HP == 0 {
		p.HP = p.hitPoints(func(sides int) int { return sides/2 + 1 })
	}
	p.Shield = cmp.Or(p.Shield, &stock.shield)
	if p.Weapons == nil {
		p.Weapons = stock.weapons
	}
	if p.Spells == nil {
		p.Spells = stock.spells
	}
	return p
}

func (p Plan) hitPoints(roll func(sides int) int) int {
	stamina := Modifier(p.Scores.Stamina)
	hp := max(1, roll(4)+stamina)
	for range min(p.Level, MaxLevel) {
		hp += max(1, roll(progressions[p.Class].hitDie)+stamina)
	}
	return hp
}

// Roll makes a character of a class: 3d6 in order, and rolled hit points.
func Roll(class Class, level int, roll func(sides int) int) Plan {
	p := Plan{Class: class, Level: level, Alignment: Alignments[roll(len(Alignments))-1]}
	for _, score := range p.Scores.Each() {
		*score = roll(6) + roll(6) + roll(6)
	}
	p.HP = p.hitPoints(roll)
	return p
}

// Build works out a plan's whole sheet.
func (p Plan) Build() (c Character, err error) {
	if p.Class, err = lookUp(Classes, "class", string(p.Class)); err != nil {
		return c, err
	}
	if p.Level < 0 || p.Level > MaxLevel {
		return c, fmt.Errorf("the level must be from 1 to %d", MaxLevel)
	}
	p = p.Filled()
	if p.Alignment = words.Fold(p.Alignment); !slices.Contains(Alignments, p.Alignment) {
		return c, unknown("alignment", p.Alignment, ": it takes "+words.List(Alignments, "or"))
	}
	armor, err := lookUp(Armors, "armour", p.Armor)
	if err != nil {
		return c, err
	}
	c = p.sheet(armor)
	for _, name := range p.Weapons {
		arm, err := lookUp(Arms, "weapon", name)
		if err != nil {
			return c, err
		}
		c.arm(arm)
	}
	return c, c.Check()
}

func (p Plan) sheet(armor Armor) Character {
	class, row, agility := progressions[p.Class], p.Level-1, Modifier(p.Scores.Agility)
	if *p.Shield {
		armor.Bonus, armor.Check = armor.Bonus+1, armor.Check-1
	}
	c := Character{
		Class: p.Class, Level: p.Level, Alignment: p.Alignment, Scores: p.Scores, HP: p.HP, AC: 10 + agility + armor.Bonus,
		Speed: class.speed - armor.Slow, Initiative: agility, Reflex: class.reflex[row] + agility,
		Fortitude: class.fortitude[row] + Modifier(p.Scores.Stamina), Will: class.will[row] + Modifier(p.Scores.Personality),
		Attack: class.attack[row], ActionDice: []int{20}, CritDie: class.critDie[row], CritTable: class.critTable[row],
		FumbleDie: armor.FumbleDie, Shield: *p.Shield, Spells: p.Spells,
	}
	if class.secondDie && p.Level == MaxLevel {
		c.ActionDice = append(c.ActionDice, 14)
	}
	switch p.Class {
	case Warrior:
		c.Initiative += p.Level
		fallthrough
	case Dwarf:
		c.Attack, c.DeedDie = 0, c.Attack
	case Wizard, Elf:
		c.SpellCheck = p.Level + Modifier(p.Scores.Intelligence) + armor.Check
	case Cleric:
		c.SpellCheck = p.Level + Modifier(p.Scores.Personality)
	default:
	}
	return c
}

// arm adds the attacks of a weapon. A warrior's or dwarf's first is the lucky one.
func (c *Character) arm(a Arm) {
	strength := Modifier(c.Scores.Strength)
	w := Weapon{Name: a.Name, Bonus: c.Attack, Damage: dice.Formula{Count: 1, Sides: a.Die}, TwoHanded: a.TwoHanded, Backstab: a.Backstab}
	if c.DeedDie > 0 && (len(c.Weapons) == 0 || c.Weapons[0].Name == a.Name) {
		w.Bonus += Modifier(c.Scores.Luck)
	}
	if a.Melee {
		melee := w
		melee.Bonus, melee.Damage.Bonus = w.Bonus+strength, strength
		c.Weapons = append(c.Weapons, melee)
	}
	if a.Range > 0 {
		if w.Bonus, w.Range, w.Hurled = w.Bonus+Modifier(c.Scores.Agility), a.Range, a.Hurled; a.Hurled {
			w.Damage.Bonus = strength
		}
		c.Weapons = append(c.Weapons, w)
	}
}

func squeeze(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "") }

func unknown(what, name, hint string) error {
	return fmt.Errorf("there is no %s %.40q%s", what, name, hint)
}

// Summary describes the character in one line.
func (c *Character) Summary() string {
	parts := []string{fmt.Sprintf("Level %d %s", c.Level, c.Class), fmt.Sprintf("AC %d", c.AC), fmt.Sprintf("%d hp", c.HP), fmt.Sprintf("%d ft", c.Speed)}
	if c.Class == Peasant {
		parts[0] = "Level 0"
	}
	for _, w := range c.Weapons {
		deed, reach := "", ""
		if c.DeedDie > 0 {
			deed = fmt.Sprintf("+d%d", c.DeedDie)
		}
		if w.Range > 0 {
			reach = fmt.Sprintf(", %d ft", w.Range)
		}
		parts = append(parts, fmt.Sprintf("%s %+d%s (%s%[3]s%[5]s)", w.Name, w.Bonus, deed, w.Damage, reach))
	}
	if len(c.Spells) > 0 {
		parts = append(parts, fmt.Sprintf("spell check %+d: %s", c.SpellCheck, strings.Join(c.Spells, ", ")))
	}
	return strings.Join(parts, "; ")
}
