package diamonds

import (
	"math"

	"houserules/internal/engine/game"
)

// Weights are what the bot and the estimate go by, in one currency: points of health.
type weights struct {
	monster, harmless float64 // what each point of a monster above harmless will cost
	weapon, useless   float64 // what each point of a weapon above useless will save
	potion            float64 // what each point of a potion will heal
	plenty            float64 // a red card's points beyond this mostly go to waste

	blocks  float64    // the cards for which a weapon goes on blocking what it does on average
	brim    float64    // taken off health near the top, where potions go to waste
	carried [3]float64 // the part of its par that a card gains by being carried on, for each Role

	// A room is fled if it comes out this far below par, allowing for how good it is, the cards left and its having been begun.
	bearable, greed, distance, begun float64

	// The chance of winning is a logistic fit to the heuristic's games.
	attrition, flight, luck float64 // the health that a card costs, that being free to flee is worth, and that a card can swing
}

// These were tuned by simulation, for weapons that dull and for those that break.
var (
	dulling = weights{
		monster: 0.7, harmless: 3.6, weapon: 1.5, useless: 3, potion: 0.74, plenty: 9.6, blocks: 3, brim: 0.04, carried: [3]float64{-0.04, 0.08, -0.07},
		bearable: -2.4, greed: 0.04, distance: -0.1, attrition: 0.38, flight: 1.5, luck: 1.5,
	}
	breaking = weights{
		monster: 0.8, harmless: 2.9, weapon: 1.5, useless: 1.9, potion: 0.65, plenty: 7, blocks: 4.4, brim: 0.08,
		bearable: -9.3, greed: 0.34, distance: -0.2, begun: -1.3, attrition: 0.3, flight: 6, luck: 3,
	}
)

func (r *Rules) weights() *weights {
	if r.breaks {
		return &breaking
	}
	return &dulling
}

// parOf is what a card should be worth when its turn comes.
func (w *weights) parOf(f face) float64 {
	value := float64(f.value)
	switch f.role {
	case Weapon:
		return w.weapon * max(0, min(value, w.plenty)-w.useless)
	case Potion:
		return w.potion * min(value, w.plenty)
	default:
		return -w.monster * max(0, value-w.harmless)
	}
}

// A prospect values heroes against the monsters still in the deck.
type prospect struct {
	*Rules
	*weights
	count, sum [maxJoker + 1]int16 // of those monsters up to each strength
	each       float64             // what one point that the weapon would block of them is worth
	late       float64             // falls from 1 to 0 near the exit
}

func (p *prospect) survey(s *State) {
	p.Rules, p.weights = s.rules, s.rules.weights()
	top := p.strongest + 1
	clear(p.count[:top])
	for _, pile := range [...]*Pile{&s.Deck.Unseen, &s.Deck.Fled} {
		for _, c := range pile.Cards() {
			p.count[p.faces[c].threat]++
		}
	}
	p.count[0], p.sum[0] = 0, 0
	for v := int32(1); v < top; v++ {
		p.count[v], p.sum[v] = p.count[v-1]+p.count[v], p.sum[v-1]+p.count[v]*int16(v)
	}
	p.late = min(1, float64(s.Deck.Len())/2)
	p.each = p.blocks * p.late / float64(max(1, s.Deck.Unseen.Len()+s.Deck.Fled.Len()))
}

func (p *prospect) worth(h Hero) float64 {
	health := float64(h.Health) * p.aPoint
	over := max(0, health-float64(p.points)/2)
	health -= p.brim * p.late * over * over / float64(p.points)
	if h.Weapon == 0 {
		return health
	}
	limit := p.strongest
	if h.Slain != 0 {
		limit = p.limit(h)
	}
	blocks := min(p.faces[h.Weapon].value, limit)
	blocked := float64(p.sum[blocks] + int16(blocks)*(p.count[limit]-p.count[blocks]))
	return health + blocked*p.each
}

// Standing implements game.State. During play it weighs what the heroes have
// against what the cards still to come should cost.
func (s *State) Standing(seat game.Seat) float64 {
	r := s.rules
	if r.mode == Versus && (s.Ended || s.survivors() < 2) {
		return oneIf(s.victor() == seat) + oneIf(s.victor() == game.Nobody)/2
	}
	share := float64(s.survivors()) / float64(r.heroes)
	if s.Ended {
		return share
	}
	var p prospect
	if p.survey(s); r.mode == Versus {
		return s.chance(p.worth(s.Heroes[seat]) - p.worth(s.Heroes[1-seat]))
	}
	margin := 1.2*(s.parLeft()-r.meanPar*float64(s.cardsLeft())) - p.attrition*float64(s.cardsLeft()) - 4
	for _, h := range s.Heroes {
		if h.alive() {
			margin += p.worth(h)
		}
	}
	if !s.Fled {
		margin += p.flight * p.late
	}
	// Dithering costs a little, so that a search never prefers it to playing on.
	return share * s.chance(margin) / float64(max(1, s.Flights-1))
}

// chance turns a lead in points into a probability.
func (s *State) chance(margin float64) float64 {
	return game.Logistic(margin / (s.rules.weights().luck * math.Sqrt(float64(s.cardsLeft()))))
}

func (s *State) parLeft() float64 {
	d := &s.Deck
	return s.rules.parOf(s.Room.Cards()) + s.rules.parOf(d.Fled.Cards()) + s.rules.parOf(d.Unseen.Cards())*float64(d.Blind)/float64(max(1, d.Unseen.Len()))
}

func (r *Rules) parOf(cards []Card) (par float64) {
	for _, c := range cards {
		par += r.par[c]
	}
	return par
}
