package hosts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/hosts/plan"
)

// A script is a small battle played move by move.
type script struct {
	*gametest.Script
	s *State
}

func content(t testing.TB, text string) *plan.Battle {
	t.Helper()
	b := new(plan.Battle)
	if err := yaml.UnmarshalWithOptions([]byte(text), b, yaml.Strict()); err != nil {
		t.Fatal(err)
	}
	return b
}

// fight starts a battle of two sides, given as the insides of YAML mappings.
// Pieces act in the order that they are numbered. Further settings are options
// (name=value) or lines of the setup.
func fight(t testing.TB, blue, red string, settings ...string) script {
	t.Helper()
	options, text := game.Values{}, fmt.Sprintf("sides: [{%s}, {%s}]\n", blue, red)
	for _, setting := range settings {
		if name, value, ok := strings.Cut(setting, "="); ok {
			options[name] = value
		} else {
			text += setting + "\n"
		}
	}
	return begin(gametest.Start(t, Game, options, content(t, text)))
}

// fightWith is fight with a monster from the shelf.
func fightWith(t testing.TB, monster fifth.Creature, blue, red string) script {
	t.Helper()
	g := *Game
	g.Prepare = func(setup game.Setup) (game.Rules, error) {
		setup.Shelf = func(kind string) ([]game.Kept, error) {
			kept, err := game.Keep(fifth.MonsterKind, monster.Name, monster)
			return slices.DeleteFunc([]game.Kept{kept}, func(k game.Kept) bool { return k.Kind != kind }), err
		}
		return prepare(setup)
	}
	return begin(gametest.Start(t, &g, nil, content(t, fmt.Sprintf("sides: [{%s}, {%s}]", blue, red))))
}

func begin(started *gametest.Script) script {
	b := script{started, started.State.(*State)}
	for i, p := range b.s.Pieces {
		if !p.Work {
			b.s.Order = append(b.s.Order, i)
		}
	}
	b.s.play(&b.Env).openBattle()
	b.s.play(&b.Env).settle()
	return b
}

// play makes a move with the faces that it will roll.
func (b script) play(id string, faces ...int) script {
	b.T.Helper()
	b.Throw(faces...).Play(id)
	return b
}

// plays makes several moves, each with the faces of its dice after commas.
func (b script) plays(moves string) script {
	b.T.Helper()
	for move := range strings.FieldsSeq(moves) {
		parts := strings.Split(move, ",")
		faces := make([]int, len(parts)-1)
		for i := range faces {
			faces[i], _ = strconv.Atoi(parts[1+i])
		}
		b.play(parts[0], faces...)
	}
	return b
}

// piece finds a piece by its number, counting from 1 as moves do.
func (b script) piece(number int) *Piece { return &b.s.Pieces[number-1] }

func (b script) submit(seat game.Seat, form string, values game.Values, faces ...int) script {
	b.T.Helper()
	if err := b.Throw(faces...).Submit(seat, form, values); err != nil {
		b.T.Fatal(err)
	}
	return b
}

func (b script) hurt(number, damage int, faces ...int) script {
	b.T.Helper()
	return b.submit(game.Referee, HarmForm, game.Values{"piece": fmt.Sprint(number), "damage": fmt.Sprint(damage)}, faces...)
}

// told checks that the log has some lines, and forgets the log.
func (b script) told(lines ...string) script {
	b.T.Helper()
	log := b.Told(0)
	for _, line := range lines {
		if unwanted, not := strings.CutPrefix(line, "not "); not && strings.Contains(log, unwanted) || !not && !strings.Contains(log, line) {
			b.T.Errorf("the log should have %q:\n%s", line, log)
		}
	}
	b.Env.Log.Entries = nil
	return b
}

// offers checks for moves, and for the lack of those that start with "not ".
func (b script) offers(ids ...string) script {
	b.T.Helper()
	offered := b.Offered(b.s.Owes().First())
	for _, id := range ids {
		if bare, not := strings.CutPrefix(id, "not "); slices.Contains(offered, bare) == not {
			b.T.Errorf("the offers should have %q: %q", id, offered)
		}
	}
	return b
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
