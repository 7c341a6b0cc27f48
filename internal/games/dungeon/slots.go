package dungeon

import (
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

// slots is how many waiting monsters the box has numbered tokens for.
const slots = 12

// slotted appends a move for each monster that has a slot.
func (s *State) slotted(moves []game.Move) []game.Move {
	for space := range board.Space(board.Sites) {
		if l := &s.Lairs[space]; l.Monster != noCard && !l.New {
			moves = append(moves, game.Move{Verb: Stow, Target: int32(space)})
		}
	}
	return moves
}

// overflow gives the turn's new monsters slots, and discards any that are left
// over. It reports whether the hero must say where one's drops go.
func (s *State) overflow(env *game.Env) bool {
	if !s.rules.fewSlots {
		return false
	}
	var buffer [slots]game.Move
	for id := range lairID(board.Sites) {
		switch l := &s.Lairs[id]; {
		case !l.New:
		case len(s.slotted(buffer[:0])) < slots:
			l.New = false
		default:
			if s.evict(id, env); len(s.at(Place(id))) > 0 {
				s.Phase, s.Turn.Spilt = Stowing, id
				return true
			}
		}
	}
	return false
}

// evict discards a monster, and returns its room's treasure to the pile. A card
// that a Rogue left in its place came from no pile, and counts as dropped.
func (s *State) evict(id lairID, env *game.Env) {
	l := &s.Lairs[id]
	if monster := s.show(id, game.Everyone, env); env.Narrating() {
		env.Say("All %d slots are taken, so the %s is discarded.", slots, game.Name(monster.Name))
	}
	s.discard(id)
	for _, c := range s.at(Place(id)) {
		if s.Treasures[c].Prize && l.Robbers == 0 {
			s.Treasures[c], l.Stocked = Whereabouts{Place: inPile}, false
		}
	}
}

func (s *State) stow(under board.Space, env *game.Env) {
	for _, c := range s.at(Place(s.Turn.Spilt)) {
		s.Treasures[c].Place, s.Treasures[c].Prize = Place(under), false
	}
	if s.Turn.Spilt = 0; env.Narrating() {
		env.Say("What was dropped goes to %s.", SpaceName(under))
	}
	s.endTurn(env)
}
