package initiative

import (
	"fmt"
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
)

// The moves of a fight. Piece is a combatant, and With a place in its Acts.
const (
	Declare  game.Verb = iota
	AddBonus           // before the action, which completes the declaration
	Repeat             // all of the seat's combatants do as they did last round
	RollAll
	Done
	FallBack
	Forgo
	End
)

// Decision implements game.State.
func (s *State) Decision(seat game.Seat) game.Decision {
	d := game.Decision{Hold: true}
	switch {
	case s.Phase == Counting:
		d.Prompt = game.T("%d! %s", s.acting().Turn.Count, s.acting().Name)
	case seat != GM:
		d.Prompt, d.Seconds = game.T("Round %d: what do you do?", s.Round), s.rules.Timer
	case slices.ContainsFunc(s.Combatants, func(c Combatant) bool { return c.undeclared() }):
		d.Prompt = game.T("Round %d: declare for the monsters.", s.Round)
	default:
		d.Prompt = game.T("Round %d: everyone has declared.", s.Round)
	}
	return d
}

// Moves implements game.State.
func (s *State) Moves(seat game.Seat, moves []game.Move) []game.Move {
	if s.Phase == Counting {
		moves = append(moves, game.Move{Verb: Done})
		if c := s.acting(); c.declares() && s.wayOut().Name != "" && s.wayOut().Name != c.Declared.Action.Name {
			moves = append(moves, game.Move{Verb: FallBack})
		}
		if s.acting().declares() && s.acting().Declared.Made() {
			moves = append(moves, game.Move{Verb: Forgo})
		}
		return moves
	}
	before := len(moves)
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Seat == seat && c.undeclared() {
			moves = s.declarations(i, moves)
		}
	}
	switch {
	case len(moves) == before:
		moves = append(moves, game.Move{Verb: RollAll})
	case len(s.repeaters(seat)) > 0:
		moves = append(moves, game.Move{Verb: Repeat})
	}
	if seat == GM {
		moves = append(moves, game.Move{Verb: End})
	}
	return moves
}

func (s *State) declarations(i int, moves []game.Move) []game.Move {
	c := &s.Combatants[i]
	for with, act := range c.Acts() {
		switch move := (game.Move{Piece: int16(i), With: int16(with)}); {
		case act.Bonus && c.Declared.Bonus.Name == "":
			move.Verb = AddBonus
			moves = append(moves, move)
		case !act.Bonus && act.Aimed && s.rules.LockTargets:
			for target, other := range s.Combatants {
				if move.Target = int32(target + 1); !other.Gone && !other.Lair && (act.Spell || target != i) {
					moves = append(moves, move)
				}
			}
		case !act.Bonus:
			moves = append(moves, move)
		}
	}
	return moves
}

func (s *State) repeaters(seat game.Seat) (those []*Combatant) {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Seat == seat && c.undeclared() && c.Last.Made() {
			those = append(those, c)
		}
	}
	return those
}

// wayOut has no name at a table that allows none. One who was down at the roll
// declared nothing, and at any table may Dodge.
func (s *State) wayOut() Act {
	if !s.acting().Declared.Made() {
		return dodge
	}
	return map[string]Act{"dodge": dodge, "dodge_if_impossible": dodge, "dash": dash}[s.rules.Fallback]
}

// declaration is the combatant's with a Declare or AddBonus move made.
func (s *State) declaration(m game.Move) Declaration {
	c := &s.Combatants[m.Piece]
	d, act := c.Declared, c.act(int(m.With))
	if m.Verb == AddBonus {
		d.Bonus = act
		return d
	}
	if d.Action = act; m.Target > 0 {
		d.Target = s.Combatants[m.Target-1].Name
	}
	return d
}

// Describe implements game.State.
func (s *State) Describe(seat game.Seat, m game.Move) game.Offer {
	switch m.Verb {
	case Declare, AddBonus:
		d := s.declaration(m)
		offer := game.Offer{ID: fmt.Sprintf("declare:%d:%d", m.Piece, m.With), Label: d.Text(), Note: game.T("%+d", s.rules.Modifiers.Of(&d)), Place: game.OnBoard}
		if m.Target > 0 {
			offer.ID += fmt.Sprint(":", m.Target)
		}
		if seat == GM {
			offer.Label = game.T("%s: %s", s.Combatants[m.Piece].Name, offer.Label)
		}
		return offer
	case Repeat:
		offer := game.Offer{ID: "same", Label: game.T("Same as last round"), Place: game.Primary}
		if those := s.repeaters(seat); len(those) == 1 {
			offer.Note = those[0].Last.Text()
		}
		return offer
	case RollAll:
		return game.Offer{ID: "roll", Label: game.T("Roll initiative"), Place: game.Primary}
	case Done:
		return game.Offer{ID: "done", Label: game.T("Done"), Place: game.Primary}
	case FallBack:
		offer := game.Offer{ID: "instead", Label: game.T("%s instead", game.Name(s.wayOut().Name))}
		if s.rules.Fallback == "dodge_if_impossible" && s.acting().Declared.Made() {
			offer.Note = game.T("only if your action is now impossible")
		}
		return offer
	case Forgo:
		return game.Offer{ID: "forgo", Label: game.T("Take no action"), Place: game.InMenu}
	default:
		return game.Offer{ID: "end", Label: game.T("End the fight"), Place: game.InMenu, Confirm: game.T("End the fight for everyone?")}
	}
}

// Apply implements game.State.
func (s *State) Apply(seat game.Seat, m game.Move, env *game.Env) {
	switch m.Verb {
	case Declare:
		s.declare(&s.Combatants[m.Piece], s.declaration(m), env)
	case AddBonus:
		s.Combatants[m.Piece].Declared = s.declaration(m)
	case Repeat:
		for _, c := range s.repeaters(seat) {
			s.declare(c, c.Last, env)
		}
	case RollAll:
		s.roll(env)
	case Done:
		s.finishTurn(env)
	case FallBack:
		s.fallBack(s.wayOut(), env)
	case Forgo:
		s.fallBack(Act{}, env)
	case End:
		s.Phase = Ended
	}
}

// finishTurn carries out the declaration of one who is still able to.
func (s *State) finishTurn(env *game.Env) {
	if c := s.acting(); c.declares() {
		s.act(c.Declared, env)
	} else {
		s.endTurn(env)
	}
}

// A creatureOfHabit declares one of its own weapons or spells, and always goes through with it.
type creatureOfHabit struct{}

func (creatureOfHabit) Choose(state game.State, seat game.Seat, moves []game.Move, chance *dice.Stream) game.Move {
	s := state.(*State)
	if s.Phase == Declaring && seat == GM && s.Round > s.rules.BotRounds {
		return game.Move{Verb: End}
	}
	own := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool {
		return m.Verb != Declare || int(m.With) >= len(s.Combatants[m.Piece].Own)
	})
	if len(own) > 0 {
		return own[chance.Below(len(own))]
	}
	return moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.Verb != AddBonus })]
}
