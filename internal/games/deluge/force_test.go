package deluge

import (
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/deluge/catalog"
)

func TestTheSetUpRules(t *testing.T) {
	for want, change := range map[string]func(*Content){
		"the home army has 13 health":     func(c *Content) { c.Home = append(c.Home, "Nymph") },
		"the frontier army has 0 health":  func(c *Content) { c.Frontier = nil },
		"did you mean Oak Lord":           func(c *Content) { c.Home[0] = "oak lrod" },
		"the Red Drake is there twice":    func(c *Content) { c.Dragons = list("Red Drake, red-drake, Red Wyrm, Blue Wyrm") },
		"needs 4 dragons, not 3":          func(c *Content) { c.Dragons = c.Dragons[1:] },
		"a third coastland":               func(c *Content) { c.Terrains = list("Coastland City, Coastland City, Coastland Tower, Feyland Tower") },
		"a third tower":                   func(c *Content) { c.Terrains = list("Feyland Tower, Coastland City, Coastland Tower, Feyland Tower") },
		"than sealed box 5 holds":         func(c *Content) { c.Box = 5 },
		"already a die called Oak":        func(c *Content) { c.Dice = with("Oak", catalog.Other, 2, "") },
		"has 5 health, but a unit has 1":  func(c *Content) { c.Dice = with("Titan", catalog.Other, 5, "") },
		"a terrain's face is from 1 to 8": func(c *Content) { c.ToBeat = []Faces{{9, 1}} },
		`no force called "Gone"`:          func(c *Content) { *c = Content{Kept: "Gone"} },
	} {
		c := &Content{Force: catalog.Ready()[0].Clone()}
		change(c)
		if _, err := Game.Rules(nil, c, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Game.Rules(game.Values{"force": "undead"}, &Content{Force: catalog.Ready()[0]}, nil); err == nil {
		t.Error("a ready force silently replaced the listed one")
	}
}

func TestEachSpeciesHasAReadyForce(t *testing.T) {
	for species := range catalog.Other {
		if r := mustRules(t, game.Values{"force": species.ID()}, nil); len(r.species) != 1 || r.species[0] != species {
			t.Errorf("the force of %s is of %v", species, r.species)
		}
	}
}

func TestTheBlindDraw(t *testing.T) {
	s, env := mustRules(t, nil, nil).NewState().(*State), &game.Env{}
	deals := map[[dragons + 2]int]bool{}
	for seed := range uint64(300) {
		env.Reseed(seed)
		s.Start(env)
		deals[[...]int{s.Terrains[Home], s.Terrains[Frontier], s.Deal[0], s.Deal[1], s.Deal[2], s.Deal[3]}] = true
		if s.Terrains[Home] != 0 || s.Terrains[Frontier] == 0 || s.Sky.Pool != only(0) {
			t.Fatalf("the chosen home or pool dragon was drawn: %+v", s)
		}
	}
	if len(deals) != 3*6 {
		t.Errorf("there were %d different deals, want 18", len(deals))
	}
}

func TestTheTeacherRunsTheDragons(t *testing.T) {
	sc := set(t, layout{options: game.Values{"teacher": "yes"}, home: "Redwood", atHome: "Red Drake"}).begin()
	sc.is(sc.Owes(), game.Only(teacher)).do("dragons:home", "belly, save").is(sc.Owes(), game.Only(player))
	sc.do("done").do("done").is(sc.Owes(), game.Only(teacher)).do("replenish").is(sc.Number, 2)
	sc.rollDragons(1, "%s", &game.Env{})
	sc.is(sc.rolls[0].Owner, teacher)
}

func TestTheRefereeCannotCrowdThePool(t *testing.T) {
	g := gametest.Start(t, Game, game.Values{"draw": "listed"}, nil)
	s := g.State.(*State)
	if err := g.Submit(game.Referee, "dragon", game.Values{"dragon": s.dragonID(1), "to": inPool}); err == nil {
		t.Error("the pool took a second dragon")
	}
	if err := g.Submit(game.Referee, "dragon", game.Values{"dragon": s.dragonID(1), "to": inHorde}); err != nil || len(g.Offered(player)) != 1 {
		t.Errorf("with the home dragon gone, the moves are %v (%v)", g.Offered(player), err)
	}
}
