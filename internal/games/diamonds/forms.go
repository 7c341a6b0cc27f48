package diamonds

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
)

// Forms implements game.Editable: the dealer narrates, and the referee may change
// a player, the room or the turn.
func (s *State) Forms(seat game.Seat) []game.Form {
	switch {
	case s.Ended:
		return nil
	case seat == dealerSeat && s.rules.dealer:
		return []game.Form{{
			ID: "narrate", Do: narrate, Title: game.T("Narrate"),
			Fields: []game.Field{{Name: "story", Label: "What the player sees", Kind: game.Paragraph}},
		}}
	case seat != game.Referee || s.Owed != 0:
		return nil
	}
	var forms []game.Form
	for hero := range game.Seat(s.rules.heroes) {
		forms = append(forms, s.heroForm(hero))
	}
	if !s.Undealt && s.Deck.Unseen.Len() > 0 {
		forms = append(forms, game.Form{
			ID: "swap", Do: s.swap, Title: game.T("Swap a card of the room"), Help: game.T("It changes places with one that has not been seen."),
			Fields: []game.Field{
				{Name: "out", Label: "Take away", Kind: game.OneOf, Choices: cardChoices(s.Room.Cards())},
				{Name: "in", Label: "Put down", Kind: game.OneOf, Choices: cardChoices(slices.Sorted(slices.Values(s.Deck.Unseen.Cards())))},
			},
		})
	}
	return append(forms, s.turnForm())
}

func cardChoices(cards []Card) []game.Choice {
	return lists.Map(cards, func(c Card) game.Choice { return game.Choice{Value: c.Code(), Label: c.String()} })
}

func hpField(who int) string { return fmt.Sprintf("hp%d", who+1) }

func (s *State) heroForm(seat game.Seat) game.Form {
	r, h := s.rules, s.Heroes[seat]
	number := func(name, label string, now, most int) game.Field {
		return game.Field{Name: name, Label: label, Kind: game.Number, Max: most, Default: strconv.Itoa(max(0, now))}
	}
	card := func(name, label string, now Card, role Role) game.Field {
		cards := slices.DeleteFunc(slices.Clone(r.pack.Cards()), func(c Card) bool { return r.faces[c].role != role })
		choices := append([]game.Choice{{Value: "none"}}, cardChoices(cards)...)
		return game.Field{Name: name, Label: label, Kind: game.OneOf, Choices: choices, Default: now.Code()}
	}
	var fields []game.Field
	for i, c := range r.Party {
		fields = append(fields, number(hpField(i), c.Name, int(s.HP[i]), c.MaxHP))
	}
	if !r.escape {
		fields = append(fields, number("health", "Health", int(h.Health), int(r.full)))
	}
	edit := func(values game.Values, env *game.Env) error { return s.editHero(seat, values, env) }
	return game.Form{ID: "edit:" + r.seats[seat].Name, Do: edit, Title: game.T("Change %s", s.name(seat)), Fields: append(fields,
		card("weapon", "Weapon", h.Weapon, Weapon),
		card("slain", "Last monster it fought", h.Slain, Monster),
		game.Field{Name: "sated", Label: "The next heart is wasted", Kind: game.Switch, Default: game.YesNo(h.Sated)},
	)}
}

func (s *State) turnForm() game.Form {
	turn := game.Field{Name: "turn", Label: "To play", Kind: game.OneOf, Default: s.rules.seats[s.Turn].Name}
	for i, seat := range s.rules.seats[:s.rules.heroes] {
		if s.Heroes[i].alive() {
			turn.Choices = append(turn.Choices, seat.Choice())
		}
	}
	return game.Form{ID: "turn", Do: s.editTurn, Title: game.T("Change the turn"), Fields: []game.Field{
		turn, {Name: "fled", Label: "The last room was fled", Kind: game.Switch, Default: game.YesNo(s.Fled)},
	}}
}

func narrate(values game.Values, env *game.Env) error {
	return told(env, game.T("The dealer: “%s”", values.Text("story")))
}

// told ends a form that nothing can refuse.
func told(env *game.Env, text game.Text) error {
	env.Say("%s", text)
	return nil
}

func (s *State) swap(values game.Values, env *game.Env) error {
	out, in := game.Term[Card](values, "out"), game.Term[Card](values, "in")
	room, unseen := s.Room.Cards(), s.Deck.Unseen.Cards()
	room[slices.Index(room, out)], unseen[slices.Index(unseen, in)] = in, out
	s.Room = roomOf(room)
	s.Laid[slices.Index(s.Laid[:], out)] = in
	return told(env, game.T("%s takes the place of %s.", in, out))
}

func (s *State) editTurn(values game.Values, env *game.Env) error {
	s.Turn, s.Fled = game.SeatNamed(s.rules.seats, values.Text("turn")), values.Yes("fled")
	return told(env, game.T("%s is to play.", s.name(s.Turn)))
}

func (s *State) editHero(seat game.Seat, values game.Values, env *game.Env) error {
	h := Hero{Weapon: game.Term[Card](values, "weapon"), Sated: values.Yes("sated")} // "none" is read as no card
	for i := range s.HP {
		s.HP[i] = int32(values.Int(hpField(i)))
	}
	if h.Health = s.pool(); !s.rules.escape {
		h.Health = int32(values.Int("health"))
	}
	weapon := game.T("no weapon")
	if h.Weapon != 0 {
		h.Slain, weapon = game.Term[Card](values, "slain"), game.Name(h.Weapon.String())
	}
	s.Heroes[seat] = h
	if !s.Heroes[s.Turn].alive() && s.Heroes[1-s.Turn].alive() {
		s.Turn = 1 - s.Turn
	}
	s.Ended = s.survivors() == 0
	return told(env, game.T("%s now has %d health and %s.", s.name(seat), h.Health, weapon))
}
