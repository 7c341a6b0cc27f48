package dungeon

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/box"
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

// mostClasses is at one table, the author's included.
const mostClasses = 24

var classAddition = game.Addition{
	Key: "classes", Label: "Class", Help: "A hero with its own numbers, goal, spells and abilities.",
	New:      func() any { return new(Class) },
	Existing: func() []any { return lists.Map(authors(), func(c Class) any { return c }) },
	Explain:  func(thing any, _ game.Homebrew) ([]game.Text, error) { return thing.(*Class).explain() },
	Try:      func(thing any, _ game.Homebrew) []game.Text { return thing.(*Class).try() },
}

func within(path string, n, least, most int) error {
	if n != 0 && (n < least || n > most) {
		return game.Faultf(path, "%d is not from %d to %d", n, least, most)
	}
	return nil
}

func oneOf[T interface {
	~string
	Choices() []string
}](path string, word T) error {
	if all := word.Choices(); !slices.Contains(all, words.Fold(string(word))) {
		return game.Faultf(path, "%s takes %s, not %.40q%s", path, words.List(all, "or"), string(word), words.Suggest(string(word), all))
	}
	return nil
}

func (c *Class) check() error {
	if id := c.ID(); id == "" || '0' <= id[len(id)-1] && id[len(id)-1] <= '9' {
		return game.Faultf("name", "a class's name ends in a letter, since a second hero of it is numbered")
	}
	err := cmp.Or(
		oneOf("column", c.Column), within("bonus", c.Bonus, leastBonus, mostBonus), within("goal", c.Goal, leastGoal, mostGoal),
		within("secret_doors", c.SecretDoors, 1, 6), within("action_points", c.ActionPoints, 1, mostPoints),
		within("protection", c.Protection, 1, int(crushed)), within("extra_spells", c.ExtraSpells, 1, mostExtraSpells),
		within("sneak.from", c.Sneak.From, 1, 6), within("sneak.attack_rolls", c.Sneak.AttackRolls, 1, mostRolls),
	)
	for i, s := range c.Spells {
		path := fmt.Sprintf("spells[%d].", i)
		err = cmp.Or(err, oneOf(path+"card", s.Card), oneOf(path+"does", s.Does), within(path+"bonus", s.Bonus, leastBonus, mostBonus))
		switch blasts := words.Fold(string(s.Does)) == string(Blasts); {
		case s.Name == "" || len(s.Name) > game.MaxLine:
			err = cmp.Or(err, game.Faultf(path+"name", "a spell needs a name, of up to %d letters", game.MaxLine))
		case slices.ContainsFunc(c.Spells[:i], func(other Spell) bool { return other.Card.card() == s.Card.card() }):
			err = cmp.Or(err, game.Faultf(path+"card", "two spells use the %s card", s.Card))
		case blasts:
			err = cmp.Or(err, oneOf(path+"column", s.Column))
		case s.Column != "" || s.Numbers != nil:
			err = cmp.Or(err, game.Faultf(path+"does", "only a blast has numbers of its own"))
		}
	}
	return err
}

// checkNumbers finds a key that names no monster or level.
func checkNumbers(path string, numbers map[string]Number) error {
	names := lists.Map(box.Of(Box().Cards(), "monsters"), func(c box.Card) string { return c.Name() })
	for level := 1; level <= board.Levels; level++ {
		names = append(names, levelKey(level))
	}
	known, seen := lists.Map(names, box.ID), map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		id := box.ID(name)
		if !slices.Contains(known, id) {
			return game.Faultf(path+"."+id, "no monster or level is called %.40q%s", name, words.Suggest(name, names))
		} else if seen[id] {
			return game.Faultf(path+"."+id, "%s is given twice", name)
		}
		seen[id] = true
	}
	return nil
}

func (c *Class) explain() (says []game.Text, err error) {
	err = cmp.Or(c.check(), checkNumbers("numbers", c.Numbers))
	for i, s := range c.Spells {
		err = cmp.Or(err, checkNumbers(fmt.Sprintf("spells[%d].numbers", i), s.Numbers))
	}
	if err != nil {
		return nil, err
	}
	if c.Sneak != (Sneak{}) && c.Sneak.From == 0 {
		return nil, game.Faultf("sneak", "sneak needs “from”, the least roll that is unseen")
	}
	say := func(applies bool, format string, args ...any) {
		if applies {
			says = append(says, game.T(format, args...))
		}
	}
	say(true, "Attacks against %s.", against(c.Column, c.Numbers, c.Bonus))
	say(c.Goal > 0, "Wins with %d gp.", c.Goal)
	say(true, "Finds a secret door on %d or more.", cmp.Or(c.SecretDoors, 5))
	say(!c.Sword, "Cannot use a Magic Sword.")
	say(c.ActionPoints > 0, "Has %s, to attack again after a miss. Doubles restore one.", game.Count(c.ActionPoints, "%d Action Point", "%d Action Points"))
	say(c.Protection > 0, "A monster's blow is %s milder.", game.Count(c.Protection, "%d step", "%d steps"))
	say(c.Sneak.From > 0, "Enters unseen on %d or more, and looks at the cards.", c.Sneak.From)
	say(c.Sneak.Steal, "Unseen, may swap a treasure for one there.")
	say(c.Sneak.AttackRolls > 1, "Unseen, attacks with the best of %d rolls.", c.Sneak.AttackRolls)
	say(c.Sneak.PassThrough, "Unseen, may walk on with no fight.")
	say(c.caster(), "Prepares one die and %d spells.", c.ExtraSpells)
	for _, s := range c.Spells {
		name, card, does := game.Name(s.Name), game.Name(cardTitles[s.Card.card()]), Effect(words.Fold(string(s.Does)))
		if does == Blasts {
			say(true, "%s, on a %s card, kills from outside against %s.", name, card, against(s.Column, s.Numbers, s.Bonus))
		}
		say(does == Holds, "%s, on a %s card, is an attack at %+d with no strike back.", name, card, s.Bonus)
		say(does == Teleports, "%s, on a %s card, leads from a chamber to another within one level.", name, card)
	}
	return says, nil
}

func against(column Column, own map[string]Number, bonus int) game.Text {
	text := game.T("the number for %s", game.Name(columns[column.index()].Label))
	if bonus != 0 {
		text = game.T("%s, at %+d", text, bonus)
	}
	if len(own) == 0 {
		return text
	}
	return game.T("%s, but %s", text, game.JoinEach(slices.Sorted(maps.Keys(own)), func(name string) game.Text {
		if own[name] == 0 {
			return game.T("a dash for %s", game.Name(name))
		}
		return game.T("%s for %s", strconv.Itoa(int(own[name])), game.Name(name))
	}))
}

// try gives the exact chances against the shipped cards.
func (c *Class) try() (figures []game.Text) {
	r := &Rules{Box: slices.Clone(Box().Cards()), Heroes: []string{c.ID()}, Classes: []Class{*c}}
	if r.Compile() != nil {
		return nil
	}
	own := &r.classes[r.party[0]]
	add := func(what game.Text, b blow) {
		var chances []game.Text
		for level := 1; level <= board.Levels; level++ {
			chances = append(chances, percent(r.meanChance(b, level)))
		}
		figures = append(figures, game.T("%s kills, on levels 1 to 6: %s.", what, game.Join(chances)))
	}
	if add(game.T("An attack"), r.weapon(own, 0, false)); own.Sneak.AttackRolls > 1 {
		add(game.T("A Sneak Attack"), r.weapon(own, 0, true))
	}
	for i, s := range own.Spells {
		if s.Does != Teleports {
			add(game.Name(s.Name), r.spell(&own.Spells[i], own, 0))
		}
	}
	return figures
}
