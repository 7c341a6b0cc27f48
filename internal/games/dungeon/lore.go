package dungeon

import (
	"sync"

	"houserules/internal/games/dungeon/board"
)

// lore is what an old hand knows of the decks before any card is drawn.
type lore struct {
	gold   [board.Levels + 1]float64             // a treasure's mean value
	chance [classes][3][board.Levels + 1]chances // by the sword's bonus
}

// chances are those of each way of killing a monster.
type chances struct {
	weapon float64
	spell  [spellCards]float64
}

func (r *Rules) chancesOf(class Class, sword int, chance func(blow) float64) (c chances) {
	c.weapon = chance(r.weapon(class, sword, false))
	for verb := Fireball; verb <= Hold; verb++ {
		if r.casts[class][cardOf(verb)] && (verb != Hold || class == Cleric) {
			c.spell[cardOf(verb)] = chance(r.spell(verb, class, sword))
		}
	}
	return c
}

func (r *Rules) study() {
	for level := 1; level <= board.Levels; level++ {
		span, sum := r.treasureSpan[level], 0
		for _, t := range r.treasures[span.first:span.end] {
			sum += t.Gold
		}
		r.lore.gold[level] = float64(sum) / float64(span.end-span.first)
		for class := range classes {
			for sword := range r.lore.chance[class] {
				r.lore.chance[class][sword][level] = r.chancesOf(class, sword, func(b blow) float64 { return r.meanChance(b, level) })
			}
		}
	}
}

// A chart is the cost in steps between any two spaces, with the usual delays on the way.
type chart [board.Spaces]board.Costs

// Delays, in steps.
const (
	chamberDelay = 3
	roomDelay    = 4
	rogueSearch  = 3
	anyoneSearch = 9
)

func charted(search int) func() *chart {
	return sync.OnceValue(func() *chart {
		c := new(chart)
		for from := range board.Space(board.Spaces) {
			board.Get().Measure(&c[from], from, func(at board.Space, exit board.Exit) int {
				cost := 1
				if exit.Secret != 0 {
					cost += search
				}
				if at != from {
					cost += delay(at)
				}
				return cost
			})
		}
		return c
	})
}

func delay(space board.Space) int {
	switch {
	case space.IsRoom():
		return roomDelay
	case space.IsChamber() && space != board.Hall:
		return chamberDelay
	}
	return 0
}

// The charts differ in how long a secret door takes.
var keyChart, rogueChart, plainChart = charted(0), charted(rogueSearch), charted(anyoneSearch)
