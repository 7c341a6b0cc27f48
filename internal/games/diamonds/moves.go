package diamonds

import (
	"slices"

	"houserules/internal/engine/game"
)

// The moves. Piece is a card, or for assign a character, and Target is hit points.
const (
	take game.Verb = iota
	takeBare
	flee
	deal
	share
	assign
)

// ways are the two moves that face each card.
var ways = func() (ways byCard[[2]game.Move]) {
	for c := range int16(packSize + 1) {
		ways[c] = [2]game.Move{{Verb: take, Piece: c}, {Verb: takeBare, Piece: c}}
	}
	return ways
}()

// Moves implements game.State. Cards come left to right, and fleeing last.
func (s *State) Moves(_ game.Seat, moves []game.Move) []game.Move {
	switch {
	case s.Undealt:
		return append(moves, game.Move{Verb: deal})
	case s.Owed != 0:
		return s.allocations(moves)
	}
	const most = 2*largestRoom + 1
	moves = slices.Grow(moves, most)
	added, n := (*[most]game.Move)(moves[len(moves):cap(moves)]), uint(0)
	for room, spare := s.Room, s.rules.spare(s.Heroes[s.Turn]); room != 0; room >>= 8 {
		// Writing a move that may not be counted avoids a branch that cannot be predicted.
		c := room.at(0).place()
		*(*[2]game.Move)(added[n : n+2]) = ways[c]
		n += 1 + uint(spare>>c&1)
	}
	if !s.tooLate() && s.barToFlight() == "" {
		added[n] = game.Move{Verb: flee}
		n++
	}
	return moves[:len(moves)+int(n)]
}

// barToFlight says why the room may not be fled, or nothing if it may.
func (s *State) barToFlight() string {
	switch rule := s.rules.fleeing; {
	case rule == Never:
		return "These rules allow no fleeing"
	case s.tooLate():
		return "Too late to flee this room"
	case s.Deck.Len() == 0:
		return "There is nowhere left to flee"
	case rule == OnlySafe && s.guarded():
		return "No fleeing while a monster is left"
	case s.Fled && (rule == NotTwice || rule == Untouched || s.guarded()):
		return "Finish this room before fleeing again"
	}
	return ""
}

func (s *State) tooLate() bool { return s.Touched && s.rules.fleeing == Untouched }

func (s *State) guarded() bool {
	for c := range s.Room.All {
		if s.rules.faces[c].role == Monster {
			return true
		}
	}
	return false
}
