package initiative

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

const maxHP = 9999

// Monster is how forms name one member of a group.
func Monster(combatant, letter int) string { return fmt.Sprintf("%d.%d", combatant, letter) }

func (c *Combatant) letter(member int) int {
	if c.Letters == nil {
		return member
	}
	return c.Letters[member]
}

func (c *Combatant) memberName(member int) string {
	if len(c.HP) == 1 && c.Letters == nil {
		return c.Name
	}
	letter := c.letter(member)
	return fmt.Sprintf("%s %c", c.Name, 'A'+rune(letter%26)) + []string{"", "′"}[letter/26]
}

func (s *State) masterForms() (forms []game.Form) {
	switch waiting := s.Owes() &^ game.Only(GM); {
	case waiting != 0 && s.Phase == Declaring:
		forms = append(forms, game.Form{ID: "go-on", Do: s.does(s.goOn), Title: game.T("Roll now: anyone undeclared will Dodge"), Place: game.OnBoard})
	case waiting != 0:
		forms = append(forms, game.Form{ID: "go-on", Do: s.does(s.goOn), Title: game.T("Call the next number, after %s", s.acting().Name), Place: game.OnBoard})
	}
	monster := game.Field{Name: "monster", Label: "Monster", Kind: game.OneOf}
	for i, c := range s.Combatants {
		for member := range c.HP {
			monster.Choices = append(monster.Choices, game.Choice{Value: Monster(i, c.letter(member)), Label: c.memberName(member)})
		}
	}
	if len(monster.Choices) > 0 {
		amount := game.Field{Name: "damage", Label: "Damage", Help: "A negative number heals.", Kind: game.Number, Min: -maxHP, Max: maxHP}
		forms = append(forms,
			game.Form{ID: "hurt", Do: s.does(s.hurt), Title: game.T("Deal damage"), Fields: []game.Field{amount, monster}, Place: game.OnBoard},
			game.Form{ID: "split", Do: s.split, Title: game.T("Split a monster from its group"), Fields: []game.Field{monster}, Place: game.InMenu})
	}
	return append(forms,
		game.Form{ID: "reinforce", Do: s.reinforce, Title: game.T("Add monsters"), Place: game.OnBoard, Fields: []game.Field{
			{Name: "monster", Label: "Monster", Help: "From the SRD or your library.", Kind: game.Line},
			{Name: "count", Label: "How many", Kind: game.Number, Min: 1, Max: MaxGroup, Default: "1"},
		}},
		game.Form{ID: "stop", Do: s.does(func(game.Values, *game.Env) { s.Phase = Ended }), Title: game.T("End the fight"), Place: map[bool]game.Place{true: game.OnBoard, false: game.InMenu}[s.Owes().Has(GM) && s.Phase == Declaring]})
}

func (s *State) edits() []game.Form {
	anyone := func(present func(*Combatant) game.Values) game.Field {
		f := s.who("Who", func(*Combatant) bool { return true })
		for i := range f.Choices {
			f.Choices[i].Implies = present(&s.Combatants[i])
		}
		return f
	}
	size := game.Field{Name: "size", Label: "Size", Kind: game.OneOf, Choices: game.Terms(fifth.Tiny, fifth.Gargantuan), Optional: true}
	forms := []game.Form{
		{ID: "condition", Do: s.does(s.setCondition), Title: game.T("Change who can act"), Fields: []game.Field{
			anyone(conditionOf), {Name: "state", Label: "Is now", Kind: game.OneOf, Choices: game.Choices("fighting", "down", "surprised", "gone")},
		}},
		{ID: "figures", Do: s.refigure, Title: game.T("Change size, Dexterity or bonus"), Help: game.T("This round's count stands."), Fields: []game.Field{
			anyone(figuresOf), size,
			{Name: "dex", Label: "Dexterity score", Kind: game.Number, Min: 1, Max: 30, Optional: true},
			{Name: "bonus", Label: "Other initiative bonus", Kind: game.Number, Min: -20, Max: 20, Optional: true},
		}},
	}
	waiting := s.who("Who", func(c *Combatant) bool { return c.Turn.Rolled && !c.Turn.Taken && !c.Gone && c != s.acting() })
	if s.Phase == Counting && len(waiting.Choices) > 0 {
		forms = append(forms, game.Form{ID: "next", Do: s.does(s.putNext), Title: game.T("Say who acts next"), Fields: []game.Field{waiting}})
	}
	return forms
}

func conditionOf(c *Combatant) game.Values {
	return game.Values{"state": cmp.Or(c.condition(), "fighting")}
}

func figuresOf(c *Combatant) game.Values {
	present := game.Values{"size": c.Size.String(), "bonus": strconv.Itoa(c.Bonus)}
	if c.Dexterity > 0 { // the lair has none
		present["dex"] = strconv.Itoa(c.Dexterity)
	}
	return present
}

// does makes the action of a form that may take whoever is acting out of the fight.
func (s *State) does(change func(game.Values, *game.Env)) game.Action {
	return func(v game.Values, env *game.Env) error {
		if change(v, env); s.Phase == Counting && s.acting().Gone {
			s.endTurn(env)
		}
		return nil
	}
}

func (s *State) goOn(_ game.Values, env *game.Env) {
	if s.Phase == Declaring {
		s.roll(env)
	} else {
		s.finishTurn(env)
	}
}

func (s *State) setCondition(v game.Values, env *game.Env) {
	c, state := &s.Combatants[v.Int("who")], v.Text("state")
	c.Down, c.Surprised, c.Gone = state == "down", state == "surprised", state == "gone"
	if e := env.Say("%s is %s.", c.Name, game.Name(state)); c.Down {
		e.In(game.Bad)
		s.end(env, func(e *Effect) bool { return e.By == v.Int("who") && e.Name == dodge.Name })
	}
}

func (s *State) putNext(v game.Values, env *game.Env) {
	c := &s.Combatants[v.Int("who")]
	for i := range s.Combatants {
		s.Combatants[i].Turn.Place++
	}
	c.Turn.Count, c.Turn.Place = s.acting().Turn.Count, 0
	env.Say("%s acts next.", c.Name)
}

func (s *State) member(v game.Values) (combatant, member int) {
	var letter int
	_, _ = fmt.Sscanf(v.Text("monster"), "%d.%d", &combatant, &letter) // it is one of the form's choices
	for s.Combatants[combatant].letter(member) != letter {
		member++
	}
	return combatant, member
}

// hurt tells the players only of a monster's fall.
func (s *State) hurt(v game.Values, env *game.Env) {
	at, member := s.member(v)
	c := &s.Combatants[at]
	before := c.HP[member]
	c.HP[member] = min(c.MaxHP, max(0, before-v.Int("damage")))
	raised := before == 0 && c.HP[member] > 0
	c.Gone = slices.Max(c.HP) == 0 || c.Gone && !raised
	env.Tell(game.Only(GM), "%s: %d hit points, from %d.", c.memberName(member), c.HP[member], before)
	if change := c.HP[member] - before; change != 0 {
		env.Cue(at, change)
	}
	if before > 0 && c.HP[member] == 0 {
		env.Say("%s falls.", c.memberName(member)).In(game.Good)
	}
}

// split lets one monster declare for itself. It keeps its letter, and its group's place this round.
func (s *State) split(v game.Values, _ *game.Env) error {
	at, member := s.member(v)
	c := &s.Combatants[at]
	if len(c.HP) == 1 || len(s.Combatants) >= MaxCombatants {
		return game.Refuse("%s cannot be split any further.", c.Name)
	}
	single := *c
	single.Name, single.Letters = unusedName(s.Combatants, c.memberName(member)), nil
	single.HP, single.Gone = []int{c.HP[member]}, c.HP[member] == 0
	letters := make([]int, len(c.HP))
	for i := range letters {
		letters[i] = c.letter(i)
	}
	c.HP, c.Letters = slices.Delete(c.HP, member, member+1), slices.Delete(letters, member, member+1)
	c.Gone = slices.Max(c.HP) == 0
	s.Combatants = append(s.Combatants, single)
	return nil
}

func (s *State) reinforce(v game.Values, env *game.Env) error {
	// The library's monsters stand in the bestiary by name alone.
	var names []fifth.Creature
	for _, p := range s.rules.Library {
		names = append(names, fifth.Creature{Name: p.Kind})
	}
	creature, err := fifth.NewBestiary(names...).Find(v.Text("monster"))
	if err != nil {
		return err
	}
	profile := s.rules.Modifiers.monsterProfile(&creature)
	if at := slices.IndexFunc(s.rules.Library, func(p Profile) bool { return p.Kind == creature.Name }); at >= 0 {
		profile = s.rules.Library[at]
	}
	first := len(s.Combatants)
	if s.Combatants, err = s.rules.addGroup(s.Combatants, profile, Group{Count: v.Int("count")}); err != nil {
		return err
	}
	s.sayArrival(s.Combatants[first].Name, env)
	return nil
}

func (s *State) refigure(v game.Values, env *game.Env) error {
	c := &s.Combatants[v.Int("who")]
	c.Dexterity, c.Bonus = v.IntOr("dex", c.Dexterity), v.IntOr("bonus", c.Bonus)
	if v.Text("size") != "" {
		c.Size = game.Term[fifth.Size](v, "size")
	}
	env.Say("%s is %s, with Dexterity %d and %+d besides.", c.Name, c.Size, c.Dexterity, c.Bonus)
	return nil
}
