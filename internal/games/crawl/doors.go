package crawl

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

// A wall is a place for a new door.
type wall struct {
	Door
	onto int // an unexplored area, or if negative a free edge of the tile
}

// enter lays the first tile and stands the heroes in one of its areas, which is
// empty and has one door to another.
func (s *State) enter(env *game.Env) {
	if s.rules.companion {
		s.Areas = append(s.Areas, Area{Doors: 1})
		s.light(0)
		return
	}
	middle := (tiles - 1) * tileSide
	s.layTile(grid.Cell{X: middle, Y: middle}, env)
	start := env.Draw(layoutLots, len(s.Areas))
	for s.Areas[start].Squares < len(s.Heroes) {
		start = (start + 1) % len(s.Areas)
	}
	s.light(start)
	s.findWalls(start, 1)
	s.walls = slices.DeleteFunc(s.walls, func(w wall) bool { return w.onto < 0 })
	s.addDoor(s.drawWall(env), env)
	for h := range s.livingHeroes() {
		c, _ := s.nearestFree(s.Doors[0].At)
		s.stand(h, c)
	}
}

func (s *State) light(area int) {
	s.Explored++
	s.Areas[area].Number, s.Newest, s.Quiet = s.Explored, area, 0
}

// layTile draws an unused tile, a face and a way round.
func (s *State) layTile(corner grid.Cell, env *game.Env) {
	tile := -1
	for skip := env.Draw(layoutLots, tiles-len(s.Tiles)); skip >= 0; {
		if tile++; !slices.ContainsFunc(s.Tiles, func(t Tile) bool { return t.Face%tiles == tile }) {
			skip--
		}
	}
	t := Tile{Face: tile + tiles*env.Draw(layoutLots, 2), Turns: env.Draw(layoutLots, 4), At: corner}
	first, f := len(s.Areas), &s.rules.faces[t.Face]
	for _, zone := range f.zones {
		s.Areas = append(s.Areas, Area{Tile: len(s.Tiles), Zone: zone})
	}
	for _, area := range f.area {
		s.Areas[first+int(area)].Squares++
	}
	s.Tiles = append(s.Tiles, t)
	s.paint(t, first)
}

// findWalls lists where an area could have a new door: onto each unexplored
// neighbour on the first few tiles that it has no door to, and each free edge.
func (s *State) findWalls(area, laid int) {
	s.walls = s.walls[:0]
	for c := range s.squaresOf(area) {
		for side := range sides {
			w := wall{Door{At: c, Side: side}, s.areaAt(side.Of(c))}
			switch {
			case s.at(c).thing != nothing:
			case w.onto < 0 && len(s.Tiles) < tiles:
				w.onto = -1 - int(side)
				s.walls = append(s.walls, w)
			case w.onto >= 0 && s.Areas[w.onto].Number == 0 && s.Areas[w.onto].Tile < laid && !s.linked(area, w.onto):
				s.walls = append(s.walls, w)
			}
		}
	}
}

func (s *State) linked(area, onto int) bool {
	return slices.ContainsFunc(s.Doors, func(d Door) bool { return s.areaAt(d.At) == area && s.areaAt(d.beyond()) == onto })
}

// drawWall picks a neighbour, and then a place on the wall shared with it.
func (s *State) drawWall(env *game.Env) Door {
	var ontos [4 * tileSide * tileSide]int
	neighbours := ontos[:0]
	for _, w := range s.walls {
		if !slices.Contains(neighbours, w.onto) {
			neighbours = append(neighbours, w.onto)
		}
	}
	onto := neighbours[env.Draw(layoutLots, len(neighbours))]
	s.walls = slices.DeleteFunc(s.walls, func(w wall) bool { return w.onto != onto })
	return s.walls[env.Draw(layoutLots, len(s.walls))].Door
}

// addDoor also lays a new tile if the door is on a free edge.
func (s *State) addDoor(d Door, env *game.Env) {
	if c := d.beyond(); s.areaAt(c) < 0 {
		s.layTile(grid.Cell{X: c.X - c.X%tileSide, Y: c.Y - c.Y%tileSide}, env)
	}
	s.Doors = append(s.Doors, d)
	s.Areas[s.areaAt(d.At)].Doors++
}

// leadsOn reports whether a door could be opened onto somewhere new.
func (s *State) leadsOn(d Door) bool { return !d.Sealed && !s.explored(d.beyond()) }

// keepAWayOn adds a door to the newest area that can take one, if no other
// leads on. Failing that, the goal is here.
func (s *State) keepAWayOn(env *game.Env) {
	if s.Goal >= 0 || slices.ContainsFunc(s.Doors, s.leadsOn) {
		return
	}
	for number := s.Explored; number > 0; number-- {
		s.findWalls(slices.IndexFunc(s.Areas, func(a Area) bool { return a.Number == number }), tiles)
		switch {
		case len(s.walls) == 0:
		case s.rules.deadEndLoses:
			s.Ending = DeadEnd
			return
		default:
			s.addDoor(s.drawWall(env), env)
			say(env, plain, "No door leads on, so one is added to area %d.", num(number))
			return
		}
	}
	s.Goal = s.Newest
}

func (s *State) openDoor(h Figure, door int, env *game.Env) {
	d := &s.Doors[door]
	d.Open = true
	s.join(*d)
	say(env, plain, "%s opens a door.", s.who(h))
	if !s.explored(d.beyond()) {
		s.discover(h, s.areaAt(d.beyond()), env)
	}
}
