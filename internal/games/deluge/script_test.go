package deluge

import (
	"slices"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/deluge/catalog"
)

// A scene is a position built for one rule. Its units are all that there are,
// wherever the armies began, and every die that is rolled must have been named.
type scene struct {
	*State
	t      *testing.T
	script *gametest.Script
	faces  []string
}

// A layout lists units, terrains and dragons by name, with commas between.
type layout struct {
	options                        game.Values
	home, frontier, reserves, dead string
	terrains                       string // home, then frontier
	atHome, atFrontier, pool       string // the rest of the four dragons are in the horde
	faces                          Faces
	dice                           []catalog.Unit
}

func list(names string) []string {
	return slices.DeleteFunc(strings.Split(names, ", "), func(name string) bool { return name == "" })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// set lays a position out, at the start of a turn that has not yet begun.
func set(t *testing.T, l layout) *scene {
	t.Helper()
	sc := &scene{t: t, script: gametest.Start(t, Game, l.options, nil)}
	r := sc.script.Rules.(*Rules)
	r.units, r.species, r.ofSpecies, r.ofHealth = nil, nil, [catalog.AllSpecies]Set{}, [catalog.MaxHealth + 1]Set{}
	sc.State = &State{rules: r, Terrains: [terrains]int{0, 1}, Faces: Faces{max(1, l.faces[Home]), max(1, l.faces[Frontier])}}
	for p, names := range []string{l.home, l.frontier, l.reserves, l.dead} {
		for _, name := range list(names) {
			sc.Units[p] |= only(len(r.units))
			r.enlist(must(catalog.FindUnit(name, l.dice)))
		}
	}
	for p, name := range append(list(l.terrains), "Wasteland Tower", "Wasteland Temple")[:terrains] {
		r.Terrains[p] = must(catalog.FindTerrain(name))
	}
	sc.setDragons(l)
	sc.script.State, sc.script.Env.Hand, sc.script.Env.Log = sc.State, sc, &game.Log{}
	return sc
}

func (sc *scene) setDragons(l layout) {
	r := sc.rules
	r.Dragons = nil
	for i, names := range []string{l.atHome, l.atFrontier, l.pool, "Black Drake, Black Wyrm, Yellow Drake, Yellow Wyrm"} {
		for _, name := range list(names) {
			if dragon, d := must(catalog.FindDragon(name)), len(r.Dragons); d < dragons && !slices.Contains(r.Dragons, dragon) {
				r.Dragons = append(r.Dragons, dragon)
				sc.Sky.toHorde(d)
				if i < int(terrains) {
					sc.Sky.toTerrain(d, Place(i))
				} else if i == int(terrains) {
					sc.Sky.toPool(d)
				}
			}
		}
	}
	r.summon()
}

// Throw implements game.Hand.
func (sc *scene) Throw(rolls []game.Roll, faces []int) []game.Thrown {
	sc.t.Helper()
	for i, roll := range rolls {
		if len(sc.faces) == 0 {
			sc.t.Fatalf("%s is rolled unexpectedly, after:\n%s", roll.Die.Name, sc.script.Told(player))
		}
		faces[i] = 1 + slices.IndexFunc(roll.Die.Faces, func(face string) bool { return strings.HasPrefix(face, sc.faces[0]) })
		if faces[i] == 0 {
			sc.t.Fatalf("%s has no %q, only %q", roll.Die.Name, sc.faces[0], roll.Die.Faces)
		}
		sc.faces = sc.faces[1:]
	}
	return make([]game.Thrown, len(rolls))
}

func (sc *scene) begin() *scene {
	sc.push(Task{Step: newTurn})
	sc.proceed(&sc.script.Env)
	return sc
}

// marching begins the turn after the dragon attack.
func (sc *scene) marching() *scene {
	sky := sc.Sky
	sc.Sky = Sky{}
	sc.begin()
	sc.Sky = sky
	return sc
}

// do plays a move, with the faces that it rolls.
func (sc *scene) do(id string, faces ...string) *scene {
	sc.t.Helper()
	sc.faces = list(strings.Join(faces, ", "))
	if sc.script.Play(id); len(sc.faces) > 0 {
		sc.t.Fatalf("%q was never rolled, after:\n%s", sc.faces, sc.script.Told(player))
	}
	return sc
}

func (sc *scene) is(got, want any) *scene {
	sc.t.Helper()
	if got != want {
		sc.t.Fatalf("got %v, want %v, after:\n%s", got, want, sc.script.Told(player))
	}
	return sc
}

func (sc *scene) has(p Place, units string) *scene {
	sc.t.Helper()
	return sc.is(sc.unitNames(sc.Units[p]).English(), units)
}

func (sc *scene) shows(home, frontier int) *scene {
	sc.t.Helper()
	return sc.is(sc.Faces, Faces{home, frontier})
}

// sky checks the dragons, as "home | frontier | pool | horde".
func (sc *scene) sky(want string) *scene {
	sc.t.Helper()
	v := sc.View(player).(*View)
	var parts []string
	for _, dragons := range [][]catalog.Dragon{v.Lands[Home].Dragons, v.Lands[Frontier].Dragons, v.Pool, v.Horde} {
		parts = append(parts, strings.Join(diceNames(nil, nil, dragons), ", "))
	}
	return sc.is(strings.Join(parts, " | "), want)
}

// offers checks the moves whose IDs start some way.
func (sc *scene) offers(prefix, want string) *scene {
	sc.t.Helper()
	ids := slices.DeleteFunc(sc.script.Offered(sc.Owes().First()), func(id string) bool { return !strings.HasPrefix(id, prefix) })
	return sc.is(strings.Join(ids, " "), want)
}

func (sc *scene) totals(result catalog.Icon, want int) *scene {
	sc.t.Helper()
	return sc.is(sc.Roll.Sums[result].Total(), want)
}

// with adds a die that shows any face a test needs, and has a normal icon of each type.
func with(name string, species catalog.Species, health int, faces string) []catalog.Unit {
	u := catalog.Unit{Name: name, Species: species, Health: health, Faces: []catalog.Face{{Icon: catalog.ID, Count: health}}}
	for _, face := range list(faces + ", blank 1, melee 4, missile 4, magic 4, save 4, maneuver 4") {
		u.Faces = append(u.Faces, must(catalog.ParseFace(face)))
	}
	return []catalog.Unit{u}
}
