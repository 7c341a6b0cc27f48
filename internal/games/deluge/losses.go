package deluge

import (
	"math/bits"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// sums has bit n set if some of the units have exactly n health between them.
func (r *Rules) sums(units Set) uint32 {
	sums := uint32(1)
	for u := range units.All() {
		sums |= sums << r.units[u].Health
	}
	return sums
}

// toll is the health that some damage kills: as much as possible, with no unit wounded.
func (r *Rules) toll(units Set, damage int) int {
	return bits.Len32(r.sums(units)&(2<<min(damage, maxUnits)-1)) - 1
}

// owed is the health still to be chosen as casualties.
func (s *State) owed(t Task) int {
	return s.rules.toll(s.Units[t.At], t.N) - s.rules.health(t.Who)
}

// N is the damage and Who the units chosen so far. For a breath, Piece is its element, or ivory if that has no effect.
var casualtiesStep = step{
	name: "casualties", routine: true, foregone: (*State).doomed,
	prompt: func(s *State, t Task) game.Text {
		if t.Piece != 0 {
			return game.T("Breath! %s must lose %d health. Accept, or tap your own choice.", game.Name(armyNames[t.At]), s.owed(t))
		}
		return game.T("%s must lose %d health. Accept, or tap your own choice.", game.Name(armyNames[t.At]), s.owed(t))
	},
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		left, owed := s.Units[t.At]&^t.Who, s.owed(t)
		for u := range left.All() {
			if rest := owed - s.unit(u).Health; rest >= 0 && s.rules.sums(left&^only(u))>>rest&1 != 0 {
				moves = append(moves, move(Lose, u, 0, 0))
			}
		}
		return moves
	},
	play: func(s *State, t Task, m game.Move, _ *game.Env) {
		t.Who |= only(m.Piece)
		s.push(t)
	},
	end: func(s *State, t Task, env *game.Env) {
		if t.Who != 0 {
			s.push(Task{Step: standIns, At: t.At, Who: t.Who, Piece: t.Piece, N: int(s.Units[Dead])})
		} else if t.N > 0 && s.Units[t.At] != 0 && env.Narrating() {
			env.Say("No unit is small enough to die of %d damage.", t.N)
		}
	},
	worth: (*State).lossWorth,
}

// doomed reports whether every choice of casualties comes to the same: all who may die must, or they are all alike.
func (s *State) doomed(t Task, choices []game.Move) bool {
	health, alike := 0, true
	for _, m := range choices {
		u := s.unit(int(m.Piece))
		health, alike = health+u.Health, alike && u.Name == s.unit(int(choices[0].Piece)).Name
	}
	return alike || health == s.owed(t)
}

// standInsFor is the dead that a dying unit may swap with, by Stepped Damage or Accelerated Growth.
func (s *State) standInsFor(u int) (dead Set) {
	dying := s.unit(u)
	switch {
	case dying.Species == catalog.Undead && s.rules.abilities:
		for _, smaller := range s.rules.ofHealth[:dying.Health] {
			dead |= smaller
		}
	case dying.Species == catalog.Treefolk && s.Turn.Growth && dying.Health > 1:
		dead = s.rules.ofHealth[1]
	}
	return dead & s.of(dying.Species, Dead)
}

// Who is the dying, N the set of those who were dead before the blow, and Piece as for casualties.
var standInsStep = step{
	name: "stand_ins", decline: "Let them die", routine: true,
	prompt: says("A dying unit may swap with a smaller one from the dead instead."),
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		for u := range (t.Who & s.Units[t.At]).All() {
			for dead := range (s.standInsFor(u) & Set(t.N)).All() {
				moves = append(moves, move(StandIn, u, dead, 0))
			}
		}
		return moves
	},
	play: func(s *State, t Task, m game.Move, env *game.Env) {
		t.Who &^= only(m.Piece)
		s.push(t)
		s.swap(m, t.At, "%s steps down to %s instead of dying.", env)
	},
	end: (*State).kill,
	worth: func(s *State, _ Task, m game.Move) float64 {
		return float64(s.unit(int(m.With)).Health) - float64(s.unit(int(m.Piece)).Health)/10
	},
}

// swap exchanges the unit Piece for the dead unit With.
func (s *State) swap(m game.Move, p Place, message string, env *game.Env) {
	s.put(only(m.Piece), Dead)
	s.put(only(m.With), p)
	if env.Narrating() {
		env.Say(message, s.unitNames(only(m.Piece)), s.unitNames(only(m.With))).In(game.Good)
		env.Cue(ArmyCue(p), s.gain(m))
	}
}

// kill sends the dying to the dead, but for those that Replanting or Rise from the Ashes saves.
func (s *State) kill(t Task, env *game.Env) {
	dying := t.Who & s.Units[t.At]
	if dying != 0 && env.Narrating() {
		env.Say("Killed: %s.", s.unitNames(dying)).In(game.Bad)
		env.Cue(ArmyCue(t.At), -s.rules.health(dying))
	}
	var escaped Set
	if s.able(t.At, catalog.Water) {
		escaped = s.rollAlone(dying&s.rules.ofSpecies[catalog.Treefolk], "Replanting: an ID escapes", isID, env)
	}
	escaped |= s.rise(dying&^escaped, env)
	dying &^= escaped
	s.put(dying, Dead)
	if catalog.Elements(t.Piece) == catalog.Fire {
		burnt := dying &^ s.rollAlone(dying, "Fire breath: save or be buried", catalog.Icon.Saves, env)
		risen := s.rise(burnt, env)
		if escaped |= risen; burnt != risen {
			s.put(burnt&^risen, Buried)
			if env.Narrating() {
				env.Say("Buried: %s.", s.unitNames(burnt&^risen)).In(game.Bad)
			}
		}
	}
	if escaped != 0 {
		s.send(escaped, Reserves, env)
	}
	s.settle(env)
}

func isID(icon catalog.Icon) bool    { return icon == catalog.ID }
func isRisen(icon catalog.Icon) bool { return icon == catalog.RiseFromTheAshes }

func (s *State) rise(units Set, env *game.Env) Set {
	for u := range units.All() {
		if !s.unit(u).Shows(catalog.RiseFromTheAshes) {
			units &^= only(u)
		}
	}
	return s.rollAlone(units, "Rise from the Ashes", isRisen, env)
}
