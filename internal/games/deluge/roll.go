package deluge

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

// A Roll is the latest roll of an army. One for saves is the response to a
// dragon attack, in which melee and missile count too.
type Roll struct {
	Army   Place        `json:"army"`
	For    catalog.Icon `json:"for"`
	Dragon int          `json:"dragon,omitempty"` // the target of melee or missile
	Shown  []Showing    `json:"shown,omitempty"`
	Saves  int          `json:"saves,omitempty"` // from Wild Growth and Regenerate

	// Keyed is set if the player did all the counting, and gave one total. They are
	// then not asked to roll a dragon whose belly could change nothing.
	Keyed bool `json:"keyed,omitempty"`

	Sums    [catalog.Types]Sum `json:"sums"` // once it is counted
	Counted bool               `json:"counted,omitempty"`
}

// A Showing is a face that a unit rolled, or a total that the player entered.
type Showing struct {
	Unit    int             `json:"unit"` // inTotal for a total
	Species catalog.Species `json:"species"`
	Icon    catalog.Icon    `json:"icon"`
	Count   int             `json:"count"`
}

const inTotal = -1

var rollReasons = [catalog.Types]string{
	catalog.Melee: "%s: melee", catalog.Missile: "%s: missile", catalog.Magic: "%s: magic",
	catalog.Save: "%s: response to the dragons", catalog.Maneuver: "%s: maneuver",
}

// fighting reports whether special icons have their effect against dragons.
func (r *Roll) fighting() bool { return r.For != catalog.Magic && r.For != catalog.Maneuver }

func (r *Roll) rollsAgain(icon catalog.Icon) bool {
	return r.fighting() && (icon == catalog.Rend || icon == catalog.Tail)
}

// latest is the place in Shown of a unit's last face, or -1.
func (r *Roll) latest(u int) int {
	at := len(r.Shown) - 1
	for at >= 0 && r.Shown[at].Unit != u {
		at--
	}
	return at
}

func (s *State) beginRoll(p Place, result catalog.Icon, dragon int) {
	s.Roll = Roll{Army: p, For: result, Dragon: dragon, Shown: s.Roll.Shown[:0]}
	if result != catalog.Save {
		s.rouse(0)
	}
	if result == catalog.Maneuver {
		s.push(Task{Step: throw, At: p}, Task{Step: resolve, At: p})
		return
	}
	s.push(Task{Step: throw, At: p}, Task{Step: flashfire, At: p, N: s.Turn.Effects[p].Flashfire}, Task{Step: specials, At: p}, Task{Step: resolve, At: p})
}

// rollUnits rolls some units once each. The faces count from 1, in the units' order.
func (s *State) rollUnits(units Set, why, who string, env *game.Env) []int {
	s.rolls = s.rolls[:0]
	for u := range units.All() {
		s.rolls = append(s.rolls, game.Roll{Owner: player, Count: 1, Die: &s.unit(u).die, Why: why, Who: who})
	}
	return env.RollAll(s.rolls)
}

// rollAlone rolls units outside any army roll, and returns those whose face passes.
func (s *State) rollAlone(units Set, why string, passes func(catalog.Icon) bool, env *game.Env) (passed Set) {
	if units == 0 {
		return 0
	}
	for _, value := range s.rollUnits(units, why, "", env) {
		u := units.First()
		if units &^= only(u); passes(s.unit(u).Faces[value-1].Icon) {
			passed |= only(u)
		}
	}
	return passed
}

// rollInto adds some units' faces to the roll, following Rend and Tail.
func (s *State) rollInto(units Set, why string, env *game.Env) {
	for ; units != 0; why = "%s: rolling again" {
		var again Set
		for _, value := range s.rollUnits(units, why, armyNames[s.Roll.Army], env) {
			u := units.First()
			units &^= only(u)
			again |= s.show(u, s.unit(u).Faces[value-1])
		}
		units = again
	}
}

// show adds a unit's face to the roll, and returns the unit if it must roll again.
func (s *State) show(u int, face catalog.Face) Set {
	s.Roll.Shown = append(s.Roll.Shown, Showing{u, s.unit(u).Species, face.Icon, face.Count})
	if s.Roll.rollsAgain(face.Icon) {
		return only(u)
	}
	return 0
}

// A throw waits only for a player who enters totals, which is a form.
var throwStep = step{
	name: "throw",
	prompt: func(s *State, t Task) game.Text {
		if s.Totalling {
			return game.T("Roll the army.")
		}
		return game.T("%s. Roll it, and enter the totals.", game.T(rollReasons[s.Roll.For], game.Name(armyNames[t.At])))
	},
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		if s.entersTotals() && s.Units[t.At] != 0 {
			moves = append(moves, game.Move{Verb: Throw})
		}
		return moves
	},
	play: func(s *State, t Task, _ game.Move, env *game.Env) { s.throwArmy(t, env) },
	end:  (*State).throwArmy,
}

func (s *State) throwArmy(t Task, env *game.Env) {
	s.rollInto(s.Units[t.At], rollReasons[s.Roll.For], env)
}

// N is the rerolls left, and Who the units that have had one.
var flashfireStep = step{
	name: "flashfire", decline: "Keep the roll",
	prompt: says("Flashfire: tap a unit to roll it again, or keep the roll."),
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		if t.N > 0 {
			moves = eachUnit(moves, Reroll, s.Units[t.At]&^t.Who, t.At)
		}
		return moves
	},
	play: func(s *State, t Task, m game.Move, env *game.Env) {
		if at := s.Roll.latest(int(m.Piece)); at >= 0 {
			s.Roll.Shown = slices.Delete(s.Roll.Shown, at, at+1)
		}
		t.N, t.Who = t.N-1, t.Who|only(m.Piece)
		s.push(t)
		s.rollInto(only(m.Piece), "%s: Flashfire", env)
	},
	worth: func(s *State, _ Task, m game.Move) float64 {
		return s.unit(int(m.Piece)).average[s.Roll.For] - s.faceWorth(int(m.Piece))
	},
}

// specials queues the icons that do more than give results: Regenerate, Wild Growth, Cantrip, then free moves.
var specialsStep = step{name: "specials", end: func(s *State, t Task, _ *game.Env) {
	growth, healing := Task{Step: wildGrowth, At: t.At}, Task{Step: regenerate, At: t.At, Piece: 1}
	s.Casting = Casting{Cantrip: true}
	for _, shown := range s.Roll.Shown {
		switch icon, fighting := shown.Icon, s.Roll.fighting(); {
		case icon == catalog.WildGrowth:
			growth.N += shown.Count
		case icon == catalog.Regenerate:
			healing.N, healing.Piece = healing.N+shown.Count, shown.Count
		case icon == catalog.Cantrip && fighting:
			s.Casting.Magic[shown.Species] += shown.Count
		case icon == catalog.Cloak && fighting:
			s.Turn.Effects[t.At].Saves += shown.Count
		case icon == catalog.Vanish && fighting:
			s.push(Task{Step: freeMove, At: t.At, Piece: shown.Unit})
		case icon == catalog.Firewalking || icon == catalog.Teleport:
			s.push(Task{Step: freeMove, At: t.At, Piece: shown.Unit, N: 3})
		case icon == catalog.Ferry:
			s.push(Task{Step: freeMove, At: t.At, Piece: shown.Unit, N: 4})
		}
	}
	if s.Casting.total() > 0 {
		s.push(Task{Step: cast, At: t.At})
	}
	if growth.N+healing.N > 0 {
		s.push(healing, growth)
	}
}}

// The unit Piece may go to a terrain with N health of others. One that vanishes takes nobody, and may go to the reserves.
var freeMoveStep = step{
	name: "free_move", decline: "Stay",
	prompt: func(s *State, t Task) game.Text {
		if t.N == 0 {
			return game.T("%s may vanish to another place. Its saves stay.", s.unitNames(only(t.Piece)))
		}
		return game.T("%s may move now, taking up to %d health along.", s.unitNames(only(t.Piece)), t.N)
	},
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		for p := range armies {
			if p != t.At && (p < terrains || t.N == 0) && s.Units[t.At].Has(t.Piece) {
				moves = append(moves, move(Slip, t.Piece, 0, p))
			}
		}
		return moves
	},
	play: func(s *State, t Task, m game.Move, env *game.Env) {
		s.push(Task{Step: escort, At: t.At, N: t.N, Piece: int(m.Target)})
		s.send(only(m.Piece), Place(m.Target), env)
	},
	worth: (*State).transferWorth,
}

// Up to N health may follow to the place Piece.
var escortStep = step{
	name: "escort", decline: "Take nobody else",
	prompt: func(_ *State, t Task) game.Text {
		return game.T("Tap units to take along, up to %d health. Their ordinary results are lost.", t.N)
	},
	choices: func(s *State, t Task, moves []game.Move) []game.Move {
		for health := 1; health <= min(t.N, catalog.MaxHealth); health++ {
			moves = eachUnit(moves, Send, s.Units[t.At]&s.rules.ofHealth[health], Place(t.Piece))
		}
		return moves
	},
	play: func(s *State, t Task, m game.Move, env *game.Env) {
		t.N -= s.unit(int(m.Piece)).Health
		s.push(t)
		s.send(only(m.Piece), Place(m.Target), env)
	},
	worth: (*State).transferWorth,
}

var resolveStep = step{name: "resolve", end: func(s *State, t Task, env *game.Env) {
	switch s.Roll.For {
	case catalog.Save:
		s.push(Task{Step: answer, At: t.At})
	case catalog.Magic:
		s.gatherMagic(t.At, env)
	case catalog.Maneuver:
		s.contest(t.At, env)
	default:
		s.strike(t.At, env)
	}
}}
