package dungeon

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

func amount(name, label string, least, most int, optional bool) game.Field {
	return game.Field{Name: name, Label: label, Kind: game.Number, Min: least, Max: most, Optional: optional}
}

// Forms implements game.Editable.
func (s *State) Forms(seat game.Seat) []game.Form {
	switch {
	case s.Phase == Over:
		return nil
	case seat == 0 && s.rules.variant == Timed:
		return []game.Form{{ID: "time_up", Do: s.timeUp, Title: game.T("Time is up"), Help: game.T("Your own clock has run out, and you lose."), Place: game.InMenu}}
	case seat != game.Referee || s.Phase == Replacing:
		return nil
	}
	who := game.Field{Name: "hero", Label: "Hero", Kind: game.OneOf, Default: s.rules.seats[s.Up].Name, Choices: lists.Map(s.rules.seats, game.SeatInfo.Choice)}
	forms := []game.Form{
		{ID: "give", Do: s.give, Title: game.T("Give a hero a treasure"), Help: game.T("It comes from its pile, or else from wherever it lies."), Fields: []game.Field{who, s.rules.treasureField()}},
		{ID: "confiscate", Do: s.confiscate, Title: game.T("Return a treasure to its pile"), Fields: []game.Field{who, s.rules.treasureField()}},
	}
	if s.Phase == Gathering || s.Phase == Preparing || s.Phase == Studying || s.Phase == Stowing {
		return forms
	}
	return append(forms,
		s.heroForm(who),
		game.Form{ID: "lair", Do: s.editLair, Title: game.T("Clear or restock a room"), Help: game.T("Its monster is discarded. Clearing it returns its treasure to the piles."), Fields: []game.Field{
			amount("space", "Room or chamber", 1, board.Sites-1, false), amount("monsters", "Monsters left", 0, s.rules.chamberMonsters, false),
		}},
		game.Form{ID: "turn", Do: s.editTurn, Title: game.T("Start a hero's turn"), Fields: []game.Field{who}},
	)
}

func (s *State) heroForm(who game.Field) game.Form {
	figures := []game.Field{
		amount("space", "Space", 0, board.Spaces-1, true), amount("lost_turns", "Turns to lose", 0, 9, true),
		amount("action_points", "Action Points", 0, mostPoints, true), amount("sword", "Sword's bonus", 1, 2, true),
		amount("fireball", "Fireballs", 0, 24, true), amount("lightning", "Lightning Bolts or Lances", 0, 24, true), amount("teleport", "Teleports or Holds", 0, 24, true),
	}
	who.Choices = slices.Clone(who.Choices)
	for seat, h := range s.Heroes {
		present := game.Values{}
		for i, n := range append([]int{int(h.At), h.Lost, h.Points, h.Sword}, h.Spells[:]...) {
			if f := figures[i]; f.Min <= n && n <= f.Max {
				present[f.Name] = strconv.Itoa(n)
			}
		}
		who.Choices[seat].Implies = present
	}
	return game.Form{ID: "hero", Do: s.editHero, Title: game.T("Change a hero"), Help: game.T("The Great Hall is space 0."), Fields: append([]game.Field{who}, figures...)}
}

// listTreasures has each face once, by its first card.
func (r *Rules) listTreasures() game.Field {
	f, all := game.Field{Name: "treasure", Label: "Treasure", Kind: game.OneOf}, r.treasures
	for c := range all {
		if c == 0 || all[c] != all[c-1] {
			f.Choices = append(f.Choices, choice(strconv.Itoa(c), game.T("Level %d: %s", all[c].Level, all[c].Title()).English()))
		}
	}
	return f
}

func (s *State) heroIn(v game.Values) game.Seat { return game.SeatNamed(s.rules.seats, v.Text("hero")) }

func (s *State) timeUp(_ game.Values, env *game.Env) error {
	s.finish(OutOfTime, game.Nobody, env)
	return nil
}

func (s *State) editTurn(v game.Values, env *game.Env) error {
	s.startTurn(s.heroIn(v))
	env.Say("%s is to play.", s.name(s.Up))
	return nil
}

func (s *State) confiscate(v game.Values, env *game.Env) error {
	seat := s.heroIn(v)
	c := s.copyOf(Card(v.Int("treasure")), func(w Whereabouts) bool { return w.shown(seat) })
	if c == noCard {
		return game.Refuse("%s has no such card face up.", s.name(seat))
	}
	s.Treasures[c], env.Revealed = Whereabouts{Place: inPile}, true
	s.lose(seat)
	env.Say("%s gives back %s.", s.name(seat), s.rules.treasures[c].Title())
	return nil
}

// shown reports whether a hero holds the card face up. Refusals go by that, so that they give no secret away.
func (w Whereabouts) shown(seat game.Seat) bool {
	return w.Place == heldBy(seat) && w.Seen == game.Everyone
}

// copyOf finds a card like another in some kind of place.
func (s *State) copyOf(like Card, in func(Whereabouts) bool) Card {
	for c := range Card(len(s.Treasures)) {
		if s.rules.treasures[c] == s.rules.treasures[like] && in(s.Treasures[c]) {
			return c
		}
	}
	return noCard
}

func (s *State) give(v game.Values, env *game.Env) error {
	seat, like := s.heroIn(v), Card(v.Int("treasure"))
	c := s.copyOf(like, func(w Whereabouts) bool { return w.Place == inPile })
	if c == noCard {
		c = s.copyOf(like, func(w Whereabouts) bool { return !w.shown(seat) })
	}
	if c == noCard {
		return game.Refuse("%s already has every such card.", s.name(seat))
	}
	env.Say("%s is given %s.", s.name(seat), s.rules.treasures[c].Title())
	s.take(seat, c, game.Everyone, env)
	for other := range game.Seat(len(s.Heroes)) {
		s.lose(other)
	}
	env.Revealed = true
	return nil
}

func (s *State) editHero(v game.Values, env *game.Env) error {
	seat := s.heroIn(v)
	return env.SayChanges(s.name(seat), s.Heroes[seat].figures, func() error { return s.setHero(seat, v) })
}

func (h *Hero) figures() []game.Figure {
	return []game.Figure{
		{Format: "space %d", Value: int(h.At)}, {Format: "turns to lose %d", Value: h.Lost},
		{Format: "Action Points %d", Value: h.Points}, {Format: "sword's bonus %d", Value: h.Sword},
		{Format: "spells %s", Value: fmt.Sprintf("%d/%d/%d", h.Spells[0], h.Spells[1], h.Spells[2])},
	}
}

func (s *State) setHero(seat game.Seat, v game.Values) error {
	h, class := &s.Heroes[seat], s.classOf(seat)
	h.Lost, h.Points = v.IntOr("lost_turns", h.Lost), v.IntOr("action_points", h.Points)
	if h.Points > class.ActionPoints {
		return game.Refuse("%s cannot have that many Action Points.", s.name(seat))
	}
	if v.Text("sword") != "" && h.Sword == 0 {
		return game.Refuse("%s wields no Magic Sword.", s.name(seat))
	}
	h.Sword = v.IntOr("sword", h.Sword)
	for card, name := range CardName("").Choices() {
		if h.Spells[card] = v.IntOr(name, h.Spells[card]); h.Spells[card] > 0 && class.casts[card] == nil {
			return game.Refuse("%s cannot cast that spell.", s.name(seat))
		}
	}
	if seat == s.Up && s.Phase == Missed && h.Points == 0 {
		return game.Refuse("%s is deciding whether to spend a point.", s.name(seat))
	}
	space := board.Space(v.IntOr("space", int(h.At)))
	if space == h.At {
		return nil
	}
	if !space.IsChamber() && slices.ContainsFunc(s.Heroes, func(other Hero) bool { return other.At == space }) {
		return game.Refuse("Another hero is there.")
	}
	if h.At, h.From = space, board.Nowhere; seat == s.Up {
		s.Phase, s.Turn.Foe = Moving, noLair
	}
	return nil
}

func (s *State) editLair(v game.Values, env *game.Env) error {
	space, left := board.Space(v.Int("space")), int8(v.Int("monsters"))
	if left > s.rules.occupants(space) {
		return game.Refuse("A room holds one monster.")
	}
	env.Say("Space %d now has %s.", int(space), game.Count(int(left), "%d monster", "%d monsters"))
	id := lairID(space)
	l := &s.Lairs[id]
	s.discard(id)
	if l.Left = left; left == 0 {
		for _, c := range s.at(Place(id)) {
			s.Treasures[c] = Whereabouts{Place: inPile}
		}
	}
	l.Stocked = slices.ContainsFunc(s.at(Place(id)), func(c Card) bool { return s.Treasures[c].Prize })
	if s.Turn.Foe == id {
		s.Phase, s.Turn.Foe = Moving, noLair
	}
	return nil
}
