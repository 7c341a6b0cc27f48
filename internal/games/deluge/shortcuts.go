package deluge

import (
	"houserules/internal/engine/game"
)

// AdviceForm is the ID of the form with no fields that makes several advised moves at once.
const AdviceForm = "advice"

// shortcuts let someone with dice in their hand take the advice without first saying
// so: a total stands for the march that it was rolled for, and a maneuver goes up.
func (s *State) shortcuts() []game.Form {
	if !s.Totalling || s.Owes() != game.Only(player) {
		return nil
	}
	first := s.advisedMove(player)
	if first.Verb != Maneuver && first.Verb != Act {
		return s.endingTheTurn()
	}
	offer := s.describe(first)
	form := game.Form{ID: AdviceForm, Place: game.OnBoard}
	if s.beginsWithRoll(first) {
		trial := game.Copy(s.rules, s).(*State)
		trial.play(first, &game.Env{})
		forms := trial.keypad()
		if len(forms) == 0 {
			return nil
		}
		form = forms[0]
		form.Help = game.T("%s · %s", form.Help, offer.Note)
	}
	if form.Title = offer.Label; first.Verb == Maneuver {
		form.Title = game.T("%s up to %d", offer.Label, s.Faces[first.Target]+1)
	}
	form.Do = func(values game.Values, env *game.Env) (err error) {
		rolls := s.beginsWithRoll(first)
		if s.play(first, env); rolls {
			err = s.keypad()[0].Do(values, env)
		}
		if s.proceed(env); s.Outcome == Playing && s.task().Step == turnTerrain {
			s.Apply(player, s.choices()[0], env)
		}
		return err
	}
	return []game.Form{form}
}

// beginsWithRoll reports whether a march or an action begins with the army's roll.
func (s *State) beginsWithRoll(m game.Move) bool { return m.Verb == Act || s.Sky.At[m.Target] != 0 }

// endingTheTurn is offered when the advice is to do nothing more, but for any retreat, and that would take several moves.
func (s *State) endingTheTurn() []game.Form {
	trial := game.Copy(s.rules, s).(*State)
	moves, retreating := trial.windDown(&game.Env{})
	if moves < 2 || trial.midTurn(s.Number) {
		return nil
	}
	form := game.Form{ID: AdviceForm, Title: game.T("Do no more, and end the turn"), Place: game.OnBoard}
	if retreating != 0 {
		form.Title = game.T("Pull back %s, and end the turn", s.unitNames(retreating))
	}
	form.Do = func(_ game.Values, env *game.Env) error {
		s.windDown(env)
		return nil
	}
	return []game.Form{form}
}

func (s *State) midTurn(number int) bool {
	return s.Outcome == Playing && s.Number == number && s.Phase >= FirstMarch && s.Phase < ReplenishPhase
}

// windDown takes the advice for the rest of the turn, as long as it is to pass or to retreat, and so needs no dice.
func (s *State) windDown(env *game.Env) (moves int, retreating Set) {
	for number := s.Number; s.midTurn(number); moves++ {
		m, at := s.advisedMove(player), s.task().Step
		switch {
		case m.Verb == Decline && (at == act || at == march || at == retreat):
		case m.Verb == Decline && at == cast && !s.Casting.Cantrip && s.Casting.Mirage == 0:
		case at == retreat && Place(m.Target) == Reserves:
			retreating |= when(m.Verb == Send, only(m.Piece)) | when(m.Verb == SendAll, s.Units[m.With])
		default:
			return moves, retreating
		}
		s.Apply(player, m, env)
	}
	return moves, retreating
}
