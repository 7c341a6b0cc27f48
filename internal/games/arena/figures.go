package arena

import (
	"cmp"
	"strings"

	"houserules/internal/engine/game"
)

// subject is whom a form changes, and reads their figures. Forms that add or
// remove a piece, or are played by the rules, say enough by themselves.
func (s *State) subject(form string, v game.Values) (game.Text, func() []game.Figure) {
	switch form {
	case HarmForm, PlaceForm, BoostForm:
		p := s.numbered(v.Text("piece"))
		return s.name(p), p.figures
	case "give", "order":
		seat := s.seatIn(v, "seat")
		return s.seatName(seat), func() []game.Figure { return s.figures(seat) }
	}
	return game.Text{}, func() []game.Figure { return nil }
}

func (p *Piece) figures() []game.Figure {
	var conditions []game.Text
	for c := range conditionCount {
		if p.is(c) {
			conditions = append(conditions, c.Title())
		}
	}
	body := p.body()
	return []game.Figure{
		{Format: hitPoints(p.life()).Format, Value: p.life()},
		{Format: "conditions %s", Value: cmp.Or(game.Join(conditions).English(), "none")},
		{Format: "at %s", Value: p.At.String()},
		{Format: "power %d", Value: body.Power},
		{Format: "toughness %d", Value: body.Toughness},
		{Format: "keywords %s", Value: cmp.Or(strings.Join(body.Keywords.Names(), ", "), "none")},
	}
}

// figures are public, so they count a seat's lands and cards without naming them.
func (s *State) figures(seat game.Seat) []game.Figure {
	p := &s.Players[seat]
	return []game.Figure{
		{Format: "lands %d", Value: p.Lands.Total() + p.Tapped.Total()},
		{Format: "cards %d", Value: len(s.Hands[seat])},
		{Format: "kills %d", Value: p.Kills},
		{Format: "deaths %d", Value: p.Deaths},
		{Format: "Luck %d", Value: p.Scores.Luck},
		{Format: "number %d in the order", Value: s.place(seat) + 1},
	}
}
