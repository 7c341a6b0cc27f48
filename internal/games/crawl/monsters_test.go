package crawl

import (
	"testing"

	"houserules/internal/engine/game"
)

func TestLevel1GangsUp(t *testing.T) {
	draw(t, nil,
		"Lg...R.",
		".....s.",
	).acts("goblin-1").told("Goblin 1 attacks Regdar", "gangs up").stands("goblin-1", "E1")
}

func TestLevel1FallsBackButNotTwice(t *testing.T) {
	rows := []string{
		"R.g.......s",
		"L..........",
	}
	c := draw(t, nil, rows...).acts("goblin-1").told("falls back", "outnumbered 2 to 1").stands("goblin-1", "J1")
	c.s.stand(c.s.figureNamed("goblin-1"), Board.Cell(2))
	c.acts("goblin-1").told("Goblin 1 attacks Regdar")
	draw(t, game.Values{"outnumbered": "never"}, rows...).acts("goblin-1").told("Goblin 1 attacks Regdar")
	draw(t, game.Values{"outnumbered": "area"}, rows...).acts("goblin-1").told("Goblin 1 attacks Regdar")
}

func TestLevel1Alone(t *testing.T) {
	draw(t, nil, "RLg........").acts("goblin-1").told("falls back").stands("goblin-1", "K1")
	draw(t, nil, "RLg").acts("goblin-1").told("Goblin 1 attacks Lidda", "nearest") // cornered
}

func TestLevel2TakesTheNearestByPath(t *testing.T) {
	draw(t, nil,
		"L#b...R",
		".#.....",
		".......",
	).acts("bugbear-1").told("Bugbear 1 attacks Regdar", "nearest hero (steps: 3)")
	draw(t, nil, "R..b..L").acts("bugbear-1").told("Bugbear 1 attacks Lidda") // the tie goes to the weaker
	draw(t, nil, "b.........R").acts("bugbear-1").told("closes in on Regdar").stands("bugbear-1", "I1")
}

func TestLevel3HuntsTheWeakest(t *testing.T) {
	rows := []string{
		"Rt........M",
		"...........",
	}
	draw(t, nil, rows...).acts("troll-1").told("closes in on Mialee", "weakest hero it can get to (5 HP)").stands("troll-1", "H1")
	draw(t, game.Values{"weakest": "in_reach"}, rows...).acts("troll-1").told("Troll 1 attacks Regdar")
	draw(t, nil, "t..RM").acts("troll-1").told("Troll 1 attacks Regdar") // no path to Mialee
}

func TestMonstersQueueWhenBlocked(t *testing.T) {
	draw(t, nil, "b....sR").acts("bugbear-1").told("closes in").stands("bugbear-1", "E1")
	draw(t, nil, "b..|.R").acts("bugbear-1").told("waits").stands("bugbear-1", "A1")
}

func TestShootersPreferMelee(t *testing.T) {
	draw(t, nil, "n..R").acts("gnoll-1").told("Gnoll 1 attacks Regdar").stands("gnoll-1", "C1")
	draw(t, nil, "n.......R").acts("gnoll-1").told("Gnoll 1 shoots at Regdar").stands("gnoll-1", "A1")
	draw(t, nil,
		"n#.......",
		"........R",
	).acts("gnoll-1").told("shoots at Regdar").stands("gnoll-1", "A2")
}

func TestWraithsPassWallsButNotDaylight(t *testing.T) {
	draw(t, nil, "w..|.R").acts("wraith-1").told("Wraith 1 attacks Regdar").stands("wraith-1", "D1")
	c := draw(t, nil, "w..|.R")
	c.s.Areas[1].Daylit = true
	c.acts("wraith-1").told("waits")
}

func TestWeakMonstersActFirst(t *testing.T) {
	c := draw(t, game.Values{"level": "3"}, "t.b.g.....R")
	c.body("troll-1").HP = 3
	c.turn("the_monsters").play(nil, "monster:goblin-1", "monster:bugbear-1", "monster:troll-1").told("Troll 1 regains 1 HP")
}

func TestMonstersSpecials(t *testing.T) {
	c := draw(t, nil, "iM")
	c.Throw(1, 1) // 1 sword and 2
	c.acts("wight-1").told("Swords 3 − armour 2", "Mialee loses 1 HP", "Mialee now has 4 SP")
	c = draw(t, nil, "cRL")
	c.Throw(6, 6, 6, 6)
	c.acts("carrion_crawler-1").told("Regdar loses 3 HP", "Regdar will miss the next turn")
}

func TestCompanionGivesTheOrderOfTargets(t *testing.T) {
	c := open(t, game.Values{"mode": "companion", "level": "3"}).play([]int{1, 1, 6}, "room:9")
	c.s.Heroes[2].HP = 2
	c.turn("the_monsters")
	if got := c.Offered(0)[0]; got != "attack:jozan" || len(c.s.View(0).(*View).Plan) != 1 {
		t.Errorf("a level 3 monster goes first for %s", got)
	}
	c.offers("flee", false).play([]int{6, 6, 6}, "attack:jozan").told("Jozan loses")
}

func TestCompanionLetsThePlayersPickWhichMonsterActs(t *testing.T) {
	for order, picks := range map[string]bool{"random": false, "players": true} {
		c := open(t, game.Values{"mode": "companion", "monster_order": order}).play([]int{1, 1, 1, 1}, "room:20")
		c.turn("the_monsters")
		other := MaxHeroes + (c.s.Acting-MaxHeroes+1)%2
		pick := "monster:" + c.s.key(other)
		if c.offers(pick, picks); !picks {
			continue
		}
		c.play(nil, pick, "advance")
		if c.s.monster(other).Ready || c.s.up() != TheMonsters {
			t.Errorf("after %s and its move, it is still to act or the other is not", pick)
		}
	}
}
