package crawl

import (
	"slices"
	"strconv"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// Forms implements game.Editable: players may give up, and between decisions the
// referee may change any figure or the turn.
func (s *State) Forms(seat game.Seat) []game.Form {
	switch {
	case s.Ending != "":
		return nil
	case seat >= 0 && !s.rules.companion:
		return []game.Form{{ID: "give_up", Do: s.giveUp, Title: game.T("Give up the mission"), Place: game.InMenu, Help: game.T("This ends the game for everyone.")}}
	case seat != game.Referee || s.pending() != nil:
		return nil
	}
	turn := game.Field{Name: "turn", Label: "To play", Kind: game.OneOf}
	var forms []game.Form
	for h := range Figure(len(s.Heroes)) {
		forms = append(forms, s.figureForm(h))
		turn.Choices = append(turn.Choices, game.Choice{Value: s.key(h), Label: s.class(h).name})
	}
	for m := range s.livingMonsters() {
		forms = append(forms, s.figureForm(m))
	}
	turn.Choices = append(turn.Choices, game.Choice{Value: "the_monsters", Label: "Monsters"})
	if turn.Default = "the_monsters"; s.up().IsHero() {
		turn.Default = s.key(s.up())
	}
	return append(forms, game.Form{ID: "turn", Do: s.editTurn, Title: game.T("Change the turn"), Fields: []game.Field{turn}})
}

func (s *State) figureForm(f Figure) game.Form {
	b := s.body(f)
	fields := []game.Field{
		number("hp", "Hit points", 0, s.maxHP(f), strconv.Itoa(b.HP)),
		number("miss", "Turns to miss", 0, 9, strconv.Itoa(b.Miss)),
	}
	if f.IsHero() {
		fields = append(fields, number("sp", "Spell points", 0, s.maxSP(f), strconv.Itoa(s.Heroes[f].SP)))
	}
	if !s.rules.companion {
		fields = append(fields, game.Field{Name: "square", Label: "Square", Kind: game.Line, Optional: true, Default: b.At.String()})
	}
	if f.IsHero() && !s.rules.companion {
		gift := game.Field{Name: "item", Label: "Hand over an item", Kind: game.OneOf, Optional: true}
		for c, it := range s.rules.cards {
			if s.Cards[c] < 0 && it.kind != boobyTrap && placeOf(gift.Choices, it.id) < 0 {
				gift.Choices = append(gift.Choices, game.Choice{Value: it.id, Label: it.name})
			}
		}
		fields = append(fields, gift)
	}
	edit := func(values game.Values, env *game.Env) error { return s.edit(f, values, env) }
	return game.Form{ID: "edit:" + s.key(f), Do: edit, Title: game.T("Change %s", s.name(f)), Fields: fields}
}

func (s *State) giveUp(_ game.Values, env *game.Env) error {
	s.Ending = GaveUp
	s.proceed(env)
	return nil
}

func (s *State) editTurn(values game.Values, env *game.Env) error {
	next := TheMonsters
	if h := slices.Index(s.rules.Heroes, values.Text("turn")); h >= 0 {
		next = Figure(h)
	}
	s.Up = slices.Index(s.Order, next) - 1
	s.nextTurn(env)
	s.proceed(env)
	return nil
}

func (s *State) edit(f Figure, values game.Values, env *game.Env) error {
	b, hp := s.body(f), values.Int("hp")
	to := b.At
	if typed := values["square"]; typed != "" {
		var err error
		if to, err = grid.ParseCell(typed); err != nil || !s.explored(to) {
			return game.Refuse("%.20s is not a square of the explored dungeon.", typed)
		}
	}
	if hp > 0 && !s.rules.companion {
		if s.figureAt(to) != f && !s.free(to) {
			return game.Refuse("%s is taken.", to.String())
		}
		s.stand(f, to)
	}
	if b.Miss = values.Int("miss"); hp < b.HP {
		s.hurt(f, b.HP-hp, env)
	}
	s.heal(f, hp-b.HP, env)
	if f.IsHero() {
		s.changeSP(f, values.Int("sp")-s.Heroes[f].SP, env)
	}
	for c, it := range s.rules.cards {
		if it.id == values["item"] && s.Cards[c] < 0 {
			s.take(f, Card(c), env)
			break
		}
	}
	s.proceed(env)
	return nil
}
