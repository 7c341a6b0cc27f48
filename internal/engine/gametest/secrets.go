package gametest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

// sight is all that a seat is given of a state.
func sight(s game.State, seat game.Seat) []any {
	all := []any{s.Owes(), s.Seats(), s.View(seat), game.Offers(s, seat), game.Forms(s, seat)}
	if seat == game.Nobody {
		all = append(all, game.Forms(s, game.Referee), game.Forms(s, game.Newcomer))
	}
	if s.Owes().Has(seat) {
		all = append(all, s.Decision(seat))
	}
	return all
}

// secrets checks that what Redraw changes reaches no seat that may not know it.
func (c check) secrets(r record) {
	if !c.Game.Secrets {
		for _, entry := range r.log.Entries {
			if entry.Audience != game.Everyone && entry.Audience != 0 {
				c.Fatalf("the game has no Secrets, but tells only some seats %q", entry.Text.English())
			}
		}
		return
	}
	chance, player := dice.Stream(r.seed), c.rules.Heuristic()
	choice := func(s game.State, seat game.Seat) []any {
		same := dice.Stream(1)
		return []any{player.Choose(s, seat, s.Moves(seat, nil), &same), fmt.Sprint(c.merits(player, s, seat))}
	}
	for p := range c.positions(r) {
		before := json.RawMessage(c.encode(p.State))
		for seat := game.Nobody; int(seat) < len(p.Seats()); seat++ {
			other := game.Copy(c.rules, p.State)
			game.Redraw(other, seat, &chance)
			c.same(sight(other, seat), sight(p.State, seat), fmt.Sprintf("the sight of seat %d with other secrets", seat))
			c.someoneCanAct(other)
			if p.Owes().Has(seat) {
				c.same(choice(other, seat), choice(p.State, seat), "the bot's choice and merits with other secrets")
			}
			c.hearsAlike(p, other, seat)
		}
		c.same(p.State, before, "the state after being looked at")
	}
}

// hearsAlike plays the next move with either set of secrets. Unless it reveals
// something, by chance or in the seat's view, the seat must be told the same.
func (c check) hearsAlike(p position, other game.State, seat game.Seat) {
	if len(p.rest) == 0 || !slices.Contains(other.Moves(p.rest[0].seat, nil), p.rest[0].move) {
		return
	}
	s, got, want := game.Copy(c.rules, p.State), p.env(), p.env()
	replay(other, got, p.rest[:1])
	replay(s, want, p.rest[:1])
	if !got.Revealed && !want.Revealed && slices.Equal(c.encode(other.View(seat)), c.encode(s.View(seat))) {
		c.same(heard(got.Log, seat), heard(want.Log, seat), fmt.Sprintf("the log of seat %d with other secrets", seat))
	}
}

func heard(log *game.Log, seat game.Seat) []game.Entry {
	return slices.DeleteFunc(slices.Clone(log.Entries), func(e game.Entry) bool { return !e.Audience.Has(seat) })
}

// merits is what a bot tells search of a seat's moves, if it has a choice and an opinion.
func (c check) merits(player game.Bot, s game.State, seat game.Seat) []float64 {
	moves := s.Moves(seat, nil)
	all := slices.Repeat([]float64{math.Inf(-1)}, len(moves))
	if appraise := game.OutlookOf(player, c.rules).Appraise; appraise != nil && len(moves) > 1 {
		appraise(s, seat, moves, all)
	}
	return all
}

// redraws checks that the check of secrets has something to find: a field that a
// seat is shown and the public is not must be one that Redraw changes, or Personal.
func (c check) redraws(games []record) {
	if _, ok := c.rules.NewState().(game.Secretive); ok != c.Game.Secrets {
		c.Fatal("a game has Secrets exactly if its state can Redraw them")
	}
	private, varied, changed := map[string]bool{}, map[string]bool{}, false
	for _, r := range games {
		chance := dice.Stream(r.seed)
		for p := range c.positions(r) {
			other, public := game.Copy(c.rules, p.State), c.fields(p.View(game.Nobody))
			game.Redraw(other, game.Nobody, &chance)
			changed = changed || !slices.Equal(c.encode(other), c.encode(p.State))
			for seat := range game.Seat(len(p.Seats())) {
				redrawn := c.fields(other.View(seat))
				for path, value := range c.fields(p.View(seat)) {
					private[path] = private[path] || value != public[path]
					if value != redrawn[path] {
						varied[path], changed = true, true
					}
				}
			}
		}
	}
	if c.Game.Secrets && !changed {
		c.Fatal("the game has Secrets, but Redraw never changes one")
	}
	maps.DeleteFunc(private, func(path string, is bool) bool { return !is || varied[path] || slices.Contains(c.Personal, path) })
	if len(private) > 0 {
		c.Fatalf("only some seats are shown %q, which Redraw never changes and Personal does not list", slices.Sorted(maps.Keys(private)))
	}
}

// fields flattens a view two deep, joining the items of lists: "heroes.cards" is every hero's cards.
func (c check) fields(view any) map[string]string {
	var tree map[string]any
	if err := json.Unmarshal(c.encode(view), &tree); err != nil {
		c.Fatal(err)
	}
	flat := map[string]string{}
	for name, value := range tree {
		items, ok := value.([]any)
		if !ok {
			items = []any{value}
		}
		for _, item := range items {
			if object, ok := item.(map[string]any); ok && !slices.Contains(c.Personal, name) {
				for key, inner := range object {
					flat[name+"."+key] += fmt.Sprintln(inner)
				}
			} else {
				flat[name] += fmt.Sprintln(item)
			}
		}
	}
	return flat
}
