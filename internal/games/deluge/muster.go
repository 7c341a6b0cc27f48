package deluge

import (
	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// Every way to promote or recruit spends a budget, N, of health gained. Who is
// the units already exchanged, since the swaps of one batch happen together.
var (
	spoilsStep   = muster("spoils", "A dragon is slain, so each unit may promote once.")
	treasureStep = muster("treasure", "Treasure! One unit may promote.")
	cityStep     = muster("city", "Your city may recruit a small unit, or promote one.")
	feralizeStep = muster("feralization", "Feralization: recruit a small Feral, or promote one.")

	wildGrowthStep = muster("wild_growth", "Wild Growth may promote units. What is left counts as saves.")
	regenerateStep = muster("regenerate", "Regenerate may bring back the dead, instead of giving saves.")
)

func muster(name, prompt string) step {
	return step{
		name: name, decline: "No more", routine: true, prompt: says(prompt),
		choices: (*State).musterChoices, play: (*State).muster, end: (*State).endMuster, worth: (*State).musterWorth,
	}
}

func (s *State) musterChoices(t Task, moves []game.Move) []game.Move {
	army, dead := s.Units[t.At]&^t.Who, s.Units[Dead]&^t.Who
	if t.N == 0 || s.Units[t.At] == 0 {
		return moves
	}
	if t.Step == feralize {
		dead &= s.rules.ofSpecies[catalog.Feral]
	}
	for d := range dead.All() {
		health := s.unit(d).Health
		if health <= t.N && (t.Step == city || t.Step == feralize || t.Step == regenerate) {
			moves = append(moves, move(Recruit, d, 0, t.At))
		}
		if t.Step == regenerate {
			continue
		}
		for u := range (army & s.rules.ofSpecies[s.unit(d).Species]).All() {
			if gain := health - s.unit(u).Health; gain == 1 || t.Step == wildGrowth && 1 < gain && gain <= t.N {
				moves = append(moves, move(Promote, u, d, t.At))
			}
		}
	}
	return moves
}

// gain is the health that a promotion or a recruit adds.
func (s *State) gain(m game.Move) int {
	if m.Verb == Recruit {
		return s.unit(int(m.Piece)).Health
	}
	return s.unit(int(m.With)).Health - s.unit(int(m.Piece)).Health
}

func (s *State) muster(t Task, m game.Move, env *game.Env) {
	t.N, t.Who = t.N-s.gain(m), t.Who|only(m.Piece)
	if m.Verb == Recruit {
		s.revive(int(m.Piece), t.At, env)
	} else {
		t.Who |= only(m.With)
		s.swap(m, t.At, "%s is promoted to %s.", env)
	}
	s.push(t)
}

func (s *State) revive(u int, p Place, env *game.Env) {
	s.put(only(u), p)
	if env.Narrating() {
		env.Say("%s returns from the dead to %s.", s.unitNames(only(u)), placeName(p)).In(game.Good)
		env.Cue(ArmyCue(p), s.unit(u).Health)
	}
}

// endMuster turns what is unspent into saves. A Regenerate face, worth Piece, is not split.
func (s *State) endMuster(t Task, _ *game.Env) {
	switch t.Step {
	case wildGrowth:
		s.Roll.Saves += t.N
	case regenerate:
		s.Roll.Saves += t.N / t.Piece * t.Piece
	}
}
