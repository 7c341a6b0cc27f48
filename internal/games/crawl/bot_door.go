package crawl

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// A stand is the party's plan to fight at a door: one hero stops it up, so that a single monster can strike
// back, and the rest shoot past from behind.
type stand struct {
	Door
	keeper Figure
	held   bool // there is such a plan
}

// keeper is the hero who would last longest in a doorway.
func (b *adventurer) keeper() Figure {
	best, most := NoFigure, -1.0
	for h := range b.livingHeroes() {
		grit := float64(b.Heroes[h].HP + 3*b.armour(h))
		if c := b.Heroes[h].Using[weapon]; c != noCard && b.rules.cards[c].melee.any() {
			grit += 3
		}
		if b.stand.held && b.Heroes[h].At == b.stand.At {
			grit += 2 // as changing places opens the door
		}
		if grit > most {
			best, most = h, grit
		}
	}
	return best
}

// makeStand holds the door to the newest area while all the monsters are beyond it, and some will come.
func (b *adventurer) makeStand() {
	const siege = 4 // quiet rounds, after which the party goes in
	b.stand = stand{}
	at := slices.IndexFunc(b.Doors, func(d Door) bool { return d.Open && b.areaAt(d.beyond()) == b.Newest })
	if b.fighting && at >= 0 && b.Quiet < siege {
		coming := 0
		for m := range b.livingMonsters() {
			if kind := b.speciesOf(m); b.body(m).Area != b.Newest || kind.special == ghostly {
				coming = -far
			} else if !kind.ranged.any() || b.body(m).At == b.Doors[at].beyond() {
				coming++
			}
		}
		b.stand = stand{Door: b.Doors[at], held: coming > 0}
	}
	b.stand.keeper = b.keeper()
}

// post is how good a square is for the hero in a stand.
func (b *adventurer) post(c grid.Cell) float64 {
	switch d := b.stand; {
	case !d.held:
		return 0
	case b.areaAt(c) == b.Newest:
		return -1.5
	case (c == d.At) != (b.me == d.keeper):
		return -1
	case c == d.At || apart(c, d.At) <= 4 && b.shoots(c, d.beyond(), true):
		return goodPost
	}
	return 0
}

const goodPost = 0.3

func (b *adventurer) bestPost() float64 { return goodPost * float64(game.OneIf(b.stand.held)) }

// patience is the quiet rounds for which the party waits to be ready at a door.
const patience = 6

// makeWay is what it costs to stand at the next door, which is for the keeper to open.
func (b *adventurer) makeWay(c grid.Cell) float64 {
	return 0.2 * float64(game.OneIf(b.door && b.me != b.stand.keeper && b.Quiet < patience && b.toGoal(c) == 0))
}
