package crawl

import (
	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// The kinds of move. A square is given by its index on the Board.
const (
	EndTurn     game.Verb = iota
	Walk                  // to the square Target
	Attack                // the monster Target, With a card
	PowerAttack           // likewise
	OpenDoor              // Target counts through the doors
	OpenChest             // on the square Target, With an artifact or none
	Search
	Disable    // the trap on the square Target
	TurnUndead // the monster Target
	Heal       // the hero Target, by With hit points
	Free       // the prisoner
	Equip      // With a card
	Give       // With a card, to the hero Target
	Use        // With a card, on the figure Target or none
	Discard    // With a card
	Keep       // With a card
	Accept     // let the pending task happen
	Share      // the other way to suffer a fire trap or a bargain
	PlaceDoor  // on the square Target, With a side
	MonsterActs

	// The companion's.
	NewArea  // of Target squares; With is 1 for a zone
	Cross    // the area Target
	ChangeHP // of the figure Target, by With
	ChangeSP
	Strike // the acting monster attacks the hero Target; With is 1 at range
	FallBack
	Advance
	Return
	Finish // With is 1 if the mission is done
)

func move(verb game.Verb, with Card, target int) game.Move {
	return game.Move{Verb: verb, With: int16(with), Target: int32(target)}
}

func moveTo(verb game.Verb, with Card, c grid.Cell) game.Move {
	return move(verb, with, Board.Index(c))
}

func (s *State) Moves(_ game.Seat, moves []game.Move) []game.Move {
	switch t, h := s.pending(), s.up(); {
	case s.afoot():
		return s.onTheSpot(h, s.journeys(h, moves))
	case t != nil:
		return s.answers(t, moves)
	case s.rules.companion:
		return s.companionMoves(moves)
	case h == TheMonsters:
		return s.monsterMoves(moves)
	default:
		return append(s.attacks(h, moves), game.Move{Verb: EndTurn})
	}
}

// afoot reports whether the moves are a hero's journeys, and what they can do on the spot.
func (s *State) afoot() bool {
	return s.pending() == nil && !s.rules.companion && s.up() != TheMonsters && s.Turn.Actions > 0
}

func (s *State) journeys(h Figure, moves []game.Move) []game.Move {
	if moves = s.walks(h, moves); s.Turn.Actions == 2 {
		return s.errands(h, moves)
	}
	return moves
}

func (s *State) onTheSpot(h Figure, moves []game.Move) []game.Move {
	return append(s.itemMoves(h, s.deeds(h, s.attacks(h, moves))), game.Move{Verb: EndTurn})
}

// stride searches where a hero could step in one move. A chest or a found trap
// ends a path.
func (s *State) stride(h Figure) {
	s.search.run(s, gait{over: Relic, halts: true, monsters: !s.class(h).can(sneaks)}, s.class(h).move, s.Heroes[h].At)
}

func (s *State) walks(h Figure, moves []game.Move) []game.Move {
	s.stride(h)
	for _, c := range s.search.reached {
		if sq := s.at(c); sq.figure == 0 && sq.thing <= FoundTrap {
			moves = append(moves, moveTo(Walk, noCard, c))
		}
	}
	return moves
}

// errands are the moves that take both actions: to a chest or a trap within the
// last stride, and then dealing with it.
func (s *State) errands(h Figure, moves []game.Move) []game.Move {
	for _, t := range s.Things {
		if _, reached := s.search.cost(t.At); !reached || s.figureAt(t.At) != NoFigure {
			continue
		}
		switch {
		case t.Kind != FoundTrap:
			moves = append(moves, moveTo(OpenChest, noCard, t.At))
			if c := s.ready(h, sift); c != noCard && t.Kind == Chest {
				moves = append(moves, moveTo(OpenChest, c, t.At))
			}
		case s.class(h).can(findsTraps):
			moves = append(moves, moveTo(Disable, noCard, t.At))
		}
	}
	return moves
}

func (s *State) mayAttack() bool {
	return s.Turn.FreeAttacks > 0 || !s.Turn.Attacked || !s.rules.oneAttack
}

// mayAttackFreely reports whether a potion's attack is still to make, which needs no action.
func (s *State) mayAttackFreely(h Figure) bool {
	return s.Turn.FreeAttacks > 0 && len(s.attacks(h, nil)) > 0
}

func (s *State) attacks(h Figure, moves []game.Move) []game.Move {
	for _, c := range s.Heroes[h].Using[:artifact] {
		if c == noCard || !s.mayAttack() || !s.affords(h, c) {
			continue
		}
		it := s.rules.cards[c]
		for m := range s.livingMonsters() {
			if s.diceFrom(s.Heroes[h].At, it, m) != nil {
				moves = append(moves, move(Attack, c, int(m)))
				if it.power.any() {
					moves = append(moves, move(PowerAttack, c, int(m)))
				}
			}
		}
	}
	return moves
}

// deeds are doors, the prisoner and the hero's own abilities.
func (s *State) deeds(h Figure, moves []game.Move) []game.Move {
	hero := &s.Heroes[h]
	for i, d := range s.Doors {
		if !d.Open && !d.Sealed && (d.At == hero.At || d.beyond() == hero.At) {
			moves = append(moves, move(OpenDoor, noCard, i))
		}
	}
	if s.Captive && s.within(h, s.Prisoner) && s.monstersIn(s.areaAt(s.Prisoner)) == 0 {
		moves = append(moves, game.Move{Verb: Free})
	}
	if s.maySearch(h, hero.Area) {
		moves = append(moves, move(Search, noCard, hero.Area))
	}
	moves = s.turnings(h, hero.Area, moves)
	for other := range s.livingHeroes() {
		if s.class(h).can(heals) && s.within(h, s.Heroes[other].At) {
			for hp := range min(hero.SP, s.maxHP(other)-s.Heroes[other].HP) {
				moves = append(moves, move(Heal, Card(hp+1), int(other)))
			}
		}
	}
	return moves
}

func (s *State) turnings(h Figure, area int, moves []game.Move) []game.Move {
	for m := range s.livingMonsters() {
		if s.class(h).can(turnsUndead) && s.speciesOf(m).undead > 0 && (area == anywhere || s.body(m).Area == area) {
			moves = append(moves, move(TurnUndead, noCard, int(m)))
		}
	}
	return moves
}

func (s *State) itemMoves(h Figure, moves []game.Move) []game.Move {
	for c := range s.held(h) {
		if s.active(h, c) {
			moves = s.uses(h, c, moves)
		} else if it := s.rules.cards[c]; s.canUse(h, it) && s.Heroes[h].Using[it.kind] != c {
			moves = append(moves, move(Equip, c, 0))
		}
		for other := range s.livingHeroes() {
			if s.nextTo(s.Heroes[h].At, s.Heroes[other].At) {
				moves = append(moves, move(Give, c, int(other)))
			}
		}
	}
	return moves
}

// answers are the choices that a pending task gives.
func (s *State) answers(t *Task, moves []game.Move) []game.Move {
	use := func(e effect) game.Move { return move(Use, s.ready(t.Who, e), int(NoFigure)) }
	switch t.Kind {
	case hangDoor:
		s.findWalls(s.Newest, t.Amount)
		for _, w := range s.walls {
			moves = append(moves, moveTo(PlaceDoor, Card(w.Side), w.At))
		}
	case harm:
		moves = s.defences(t, moves)
	case trap:
		moves = append(moves, use(cancelTrap))
	case blow:
		moves = append(moves, use(reroll))
	case found:
		moves = append(moves, use(redraw))
	case fire, haggle:
		moves = append(moves, game.Move{Verb: Share})
	case arm:
		moves = append(moves, move(Equip, t.Card, 0))
	case pickFrom:
		return s.eachCardIn(drawn, Keep, moves)
	case shed:
		return s.eachCardIn(Place(t.Who), Discard, moves)
	case freeMove:
		moves = s.walks(t.Who, moves)
	case relocate:
		for c := range s.squaresOf(s.body(t.Other).Area) {
			if s.free(c) {
				moves = append(moves, moveTo(Walk, noCard, c))
			}
		}
	case stock:
	}
	return append(moves, game.Move{Verb: Accept})
}

func (s *State) eachCardIn(place Place, verb game.Verb, moves []game.Move) []game.Move {
	for c, at := range s.Cards {
		if at == place {
			moves = append(moves, move(verb, Card(c), 0))
		}
	}
	return moves
}
