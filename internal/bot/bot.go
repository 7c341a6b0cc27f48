// Package bot has the players that work for any game.
package bot

import (
	"fmt"
	"strings"

	"houserules/internal/dice"
	"houserules/internal/game"
	"houserules/internal/words"
)

// The bots that any seat can be given.
const (
	Heuristic = "heuristic"
	Random    = "random"
)

// Names lists the bots, the default first.
func Names() []string { return []string{Heuristic, Random} }

// New returns a bot for one goroutine.
func New(name string, rules game.Rules) (game.Bot, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case Heuristic:
		return rules.Heuristic(), nil
	case Random:
		return random{}, nil
	}
	return nil, fmt.Errorf("there is no bot %q: the bots are %s", name, words.List(Names(), "and"))
}

// BySeat spreads one name over all the seats, or checks that there is one each.
func BySeat(names []string, seats int) ([]string, error) {
	if len(names) != 1 && len(names) != seats {
		return nil, fmt.Errorf("%d players are named for %d seats: name one for all, or one for each", len(names), seats)
	}
	each := make([]string, seats)
	for i := range each {
		each[i] = strings.ToLower(strings.TrimSpace(names[i%len(names)]))
	}
	return each, nil
}

type random struct{}

func (random) Choose(_ game.State, _ game.Seat, moves []game.Move, chance *dice.Stream) game.Move {
	return moves[chance.Below(len(moves))]
}
