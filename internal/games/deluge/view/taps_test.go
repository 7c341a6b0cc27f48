package view_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/deluge"
	"houserules/internal/games/deluge/catalog"
)

var sittings = flag.Int("games", 101, "how many games with real dice to count the taps of")

// keys is how many are in sight on the keypad.
const keys = 16

// A sitting is a default game played with real dice by someone who takes the advice. It
// rolls every die, counts as a player would, and notes what they would have to press.
type sitting struct {
	*deluge.State
	t    *testing.T
	env  game.Env
	dice *rand.Rand
	taps []string // selectors
}

func sit(t *testing.T, seed uint64) *sitting {
	rules := gametest.Start(t, deluge.Game, nil, nil).Rules
	s := &sitting{State: rules.NewState().(*deluge.State), t: t, dice: rand.New(rand.NewPCG(seed, 0))}
	s.env = game.Env{Hand: s, Totalling: game.Only(0)}
	s.env.Reseed(seed)
	for s.Start(&s.env); !game.Over(s.State); {
		var form game.Form
		if forms := s.Forms(0); len(forms) > 0 {
			form = forms[len(forms)-1]
		}
		move := rules.Heuristic().Choose(s.State, 0, s.Moves(0, nil), nil)
		switch d := s.Decision(0); {
		case d.Foregone:
			s.Apply(0, *d.Default, &s.env)
		case form.ID == deluge.KeypadForm:
			s.submit(form, s.roll(form, move))
		case form.ID == deluge.AdviceForm:
			s.tap("#form-advice button")
			s.submit(form, nil)
		default:
			s.tap("[data-move=%q]", s.Describe(0, move).ID)
			s.Apply(0, move, &s.env)
		}
	}
	return s
}

func (s *sitting) tap(format string, args ...any) {
	s.taps = append(s.taps, fmt.Sprintf(format, args...))
}

func (s *sitting) submit(form game.Form, values game.Values) {
	if err := form.Submit(values, &s.env); err != nil {
		s.t.Fatal(err)
	}
}

// Throw implements game.Hand, for the dragons and for units that roll alone.
func (s *sitting) Throw(rolls []game.Roll, faces []int) []game.Thrown {
	for i, roll := range rolls {
		faces[i] = 1 + slices.Index(roll.Die.Faces, roll.Die.Faces[s.dice.IntN(roll.Size())])
		s.tap(".throw > [role=radiogroup]:nth-child(%d of [role=radiogroup]) [value='%d']", i+1, faces[i])
	}
	return make([]game.Thrown, len(rolls))
}

// roll rolls the army, marks its special results and presses its total.
func (s *sitting) roll(form game.Form, move game.Move) game.Values {
	army, result := s.Roll.Army, s.Roll.For
	if move.Verb != deluge.Throw {
		if army, result = deluge.Place(move.Target), catalog.Icon(move.With); move.Verb == deluge.Maneuver {
			result = catalog.Maneuver
		}
	}
	values := game.Values{}
	totals, ids := s.count(form, army, result, values)
	if at := slices.IndexFunc(form.Fields, func(f game.Field) bool { return f.Name == "melee" }); at >= 0 {
		// IDs go to a kill if that lets no more damage through, or too little to kill any but a small unit.
		kill := form.Fields[at].Choices[1].Value
		spent := max(0, game.Values{"n": kill}.Int("n")-totals[catalog.Melee])
		if spent <= ids && (spent == 0 || totals[result]+ids-spent >= form.Fields[0].Max-1) {
			ids -= spent
			s.mark(values, "melee", kill)
		}
	}
	total := min(totals[result]+ids, form.Fields[0].Max)
	if values["total"] = fmt.Sprint(total); total < keys-1 || form.Fields[0].Max < keys {
		s.tap(".dl-keys [value='%d']", total)
		return values
	}
	s.tap("#dl-higher summary")
	s.tap("#dl-higher [value='%d']", total)
	return values
}

func (s *sitting) count(form game.Form, army deluge.Place, result catalog.Icon, values game.Values) (totals [catalog.Types]int, ids int) {
	for _, u := range s.View(0).(*deluge.View).Units {
		if u.Place != army.String() {
			continue
		}
		face := u.Faces[s.dice.IntN(len(u.Faces))]
		special := game.Choice{Value: catalog.Slug(face.String()), Label: face.String()}
		at := slices.IndexFunc(form.Fields, func(f game.Field) bool {
			return f.Label == u.Name && values[f.Name] == "" && slices.ContainsFunc(f.Choices, func(c game.Choice) bool { return c.Value == special.Value })
		})
		switch {
		case at >= 0:
			s.mark(values, form.Fields[at].Name, special.Value)
		case face.Icon == catalog.ID && army != deluge.Reserves && s.Faces[army] == deluge.Captured:
			ids += 2 * face.Count
		case face.Icon == catalog.ID:
			ids += face.Count
		}
		for kind := range catalog.Types {
			if at < 0 && face.Icon.Gives(result).Has(kind) {
				totals[kind] += face.Count
			}
		}
	}
	return totals, ids
}

func (s *sitting) mark(values game.Values, field, value string) {
	values[field] = value
	s.tap("#tray [name='f.%s'][value=%q]", field, value)
}

// With -v, this gives the figures in docs/games/deluge.md.
func TestRealDiceTakeAtMost300TapsInTheMedianGame(t *testing.T) {
	const most = 300
	games := *sittings
	var seeds, taps, turns []int
	within, won := 0, 0
	for seed := range games {
		s := sit(t, uint64(seed))
		seeds, taps, turns = append(seeds, seed), append(taps, len(s.taps)), append(turns, s.Number)
		if len(s.taps) <= most {
			within++
		}
		if s.Outcome == deluge.Won {
			won++
		}
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return taps[a] - taps[b] })
	quartiles := func(all []int) []int {
		all = slices.Sorted(slices.Values(all))
		return []int{all[0], all[games/4], all[games/2], all[3*games/4], all[games-1]}
	}
	t.Logf("of %d games, %d are won and %d within %d taps; quartiles of taps %v, and of turns %v", games, won, within, most, quartiles(taps), quartiles(turns))

	seed := seeds[games/2]
	s := sit(t, uint64(seed))
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("deluge", fmt.Sprintf("{game: deluge, own_dice: yes, seed: %d}", seed))
	p.Taps = 0
	for i, selector := range s.taps {
		if p.Thumb(selector); i == 30 {
			p.Shot("deluge-real-dice")
		}
		// Only the higher keys, or a list of units that roll alone, may cover part of the mat.
		if below := webtest.Eval[int](p, "board.scrollHeight - board.clientHeight"); below > 0 && !p.Has("#dl-higher[open], .throw-faces ~ .throw-faces") {
			p.Shot("deluge-overflow").T.Errorf("after %d taps, %d px of the mat are out of sight", p.Taps, below)
		}
	}
	p.AwaitText("#result", s.Result().English())
	if t.Logf("seed %d: %d taps. %s", seed, p.Taps, s.Result().English()); p.Taps > most {
		t.Errorf("that is more than %d", most)
	}
}
