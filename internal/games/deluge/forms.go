package deluge

import (
	"slices"
	"strconv"

	"houserules/internal/engine/game"
)

// Forms implements game.Editable.
func (s *State) Forms(seat game.Seat) []game.Form {
	switch {
	case s.Outcome != Playing:
		return nil
	case seat == game.Referee:
		return s.edits()
	case seat == player && s.task().Step == throw:
		return append([]game.Form{s.totalsForm()}, s.keypad()...)
	case seat == player:
		return s.shortcuts()
	}
	return nil
}

// Besides the terrains, a dragon can be in these places.
const (
	inPool  = "pool"
	inHorde = "horde"
)

func (s *State) roostOf(d int) string {
	for p := range terrains {
		if s.Sky.At[p].Has(d) {
			return p.String()
		}
	}
	if s.Sky.Pool.Has(d) {
		return inPool
	}
	return inHorde
}

func (s *State) edits() []game.Form {
	face := func(p Place) game.Field {
		return game.Field{Name: p.String(), Label: s.terrain(p).Name, Kind: game.Number, Min: 1, Max: Captured, Default: strconv.Itoa(s.Faces[p])}
	}
	forms := []game.Form{{ID: "faces", Do: s.editFaces, Title: game.T("Turn the terrains"), Fields: []game.Field{face(Home), face(Frontier)}}}
	if s.rules.scorekeeper {
		return forms
	}
	var units, dragons []game.Choice
	for u, unit := range s.rules.units {
		units = append(units, game.Choice{Value: unit.id, Label: unit.Name + " (" + s.placeOf(u).String() + ")", Implies: game.Values{"to": s.placeOf(u).String()}})
	}
	for d, dragon := range s.rules.Dragons {
		dragons = append(dragons, game.Choice{Value: s.dragonID(d), Label: dragon.Name, Implies: game.Values{"to": s.roostOf(d)}})
	}
	to := func(places ...string) game.Field {
		return game.Field{Name: "to", Label: "To", Kind: game.OneOf, Choices: game.Choices(places...)}
	}
	return append(forms,
		game.Form{ID: "unit", Do: s.editUnit, Title: game.T("Move a unit"), Fields: []game.Field{
			{Name: "unit", Label: "Unit", Kind: game.OneOf, Choices: units}, to(placeIDs[:]...),
		}},
		game.Form{ID: "dragon", Do: s.editDragon, Title: game.T("Move a dragon"), Fields: []game.Field{
			{Name: "dragon", Label: "Dragon", Kind: game.OneOf, Choices: dragons}, to(Home.String(), Frontier.String(), inPool, inHorde),
		}},
	)
}

// editUnit also takes the unit off any list of casualties.
func (s *State) editUnit(values game.Values, env *game.Env) error {
	u := slices.IndexFunc(s.rules.units, func(u unit) bool { return u.id == values.Text("unit") })
	for i, t := range s.Agenda {
		if t.Step == casualties || t.Step == standIns {
			s.Agenda[i].Who &^= only(u)
		}
	}
	s.send(only(u), Place(slices.Index(placeIDs[:], values.Text("to"))), env)
	s.proceed(env)
	return nil
}

func (s *State) editFaces(values game.Values, env *game.Env) error {
	for p := range terrains {
		face := values.Int(p.String())
		if face == Captured && s.Units[p] == 0 {
			return game.Refuse("The %s has no army to hold its eighth face.", s.terrainName(p))
		}
		if face != s.Faces[p] {
			s.Faces[p] = face
			env.Say("The %s now shows face %d.", s.terrainName(p), face)
		}
	}
	if s.Faces == (Faces{Captured, Captured}) {
		s.finish(Won)
	}
	s.proceed(env)
	return nil
}

func (s *State) editDragon(values game.Values, env *game.Env) error {
	d := 0
	for s.dragonID(d) != values.Text("dragon") {
		d++
	}
	switch to := values.Text("to"); {
	case to == inHorde:
		s.Sky.toHorde(d)
	case to != inPool:
		s.Sky.toTerrain(d, Place(slices.Index(placeIDs[:], to)))
	case s.Sky.Pool&^only(d) != 0:
		return game.Refuse("The pool holds only one dragon, and the %s is there.", s.dragonNames(s.Sky.Pool))
	default:
		s.Sky.toPool(d)
	}
	env.Say("The %s is moved: %s.", s.dragonNames(only(d)), game.Name(values.Text("to")))
	s.proceed(env)
	return nil
}
