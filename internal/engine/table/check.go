package table

import (
	"encoding/json"
	"errors"
	"fmt"

	"houserules/internal/engine/game"
)

// A Draw draws a state as a seat's page would, only to see that it can be done.
type Draw func(g *game.Game, s game.State, seat game.Seat) error

// misfit, when deferred, blames a panic on the save rather than on the rules.
func misfit(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("its position does not fit its rules: %v", cause)
	}
}

// viewers is everyone who can be shown a state.
func viewers(s game.State) []game.Seat {
	seats := []game.Seat{game.Nobody}
	for seat := range s.Seats() {
		seats = append(seats, game.Seat(seat))
	}
	return seats
}

// showsToAll checks that a saved position can be shown from every seat of its table.
func (p *position) showsToAll(tableSeats int) (err error) {
	defer misfit(&err)
	s := p.State
	seats, named := len(s.Seats()), s.Owes()
	for seat := range p.Decisions {
		named |= game.Only(seat)
		s.Decision(seat)
	}
	if p.Waiting != nil {
		for _, ask := range p.Waiting.Asks {
			named |= game.Only(ask.Owner)
		}
	}
	if seats > tableSeats || named>>seats != 0 {
		return errors.New("it has more seats than the table")
	}
	game.Forms(s, game.Referee)
	game.Forms(s, game.Newcomer)
	for _, seat := range viewers(s) {
		if _, err := json.Marshal(s.View(seat)); err != nil {
			return err
		}
		game.Forms(s, seat)
		if s.Owes().Has(seat) && len(game.Offers(s, seat)) == 0 {
			return errors.New("it waits for a seat that has no move")
		}
	}
	return nil
}

// playsOn tries some of each seat's moves, spread over its list, on copies.
func (p *position) playsOn(rules game.Rules, tries int) (err error) {
	defer misfit(&err)
	for seat := range p.State.Owes().All() {
		moves := p.State.Moves(seat, nil)
		for i := 0; i < len(moves); i += (len(moves) + tries - 1) / tries {
			next := game.Copy(rules, p.State)
			next.Apply(seat, moves[i], &game.Env{Chance: p.Chance, Log: &game.Log{}})
			next.View(seat)
		}
	}
	return nil
}

// draws checks every seat's page.
func (p *position) draws(g *game.Game, draw Draw) (err error) {
	defer misfit(&err)
	for _, seat := range viewers(p.State) {
		if err := draw(g, p.State, seat); err != nil {
			return err
		}
	}
	return nil
}
