package deluge

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/deluge/catalog"
)

// byHand sets a position for someone with real dice at a page.
func byHand(t *testing.T, l layout) *scene {
	sc := set(t, l)
	sc.script.Env.Totalling = game.Only(player)
	sc.noteDice(&sc.script.Env)
	return sc
}

// key sends the keypad, after which some dragons' faces may be asked for.
func (sc *scene) key(values game.Values, faces string) *scene {
	sc.t.Helper()
	sc.faces = list(faces)
	return sc.is(sc.script.Submit(player, KeypadForm, values), nil).is(len(sc.faces), 0)
}

func (sc *scene) asks(fields string) *scene {
	sc.t.Helper()
	form, _ := game.FindForm(sc.State, player, KeypadForm)
	var asked []string
	for _, f := range form.Fields {
		asked = append(asked, f.Name)
	}
	return sc.is(strings.Join(asked, " "), fields)
}

func TestAKeyedMarch(t *testing.T) {
	l := layout{home: "Willow, Willow, Lady Nereid", atHome: "Red Drake", faces: Faces{3, 1}}
	total := func(n string) game.Values { return game.Values{"total": n} }
	byHand(t, l).marching().key(total("4"), "claw").shows(3, 1)
	byHand(t, l).marching().key(total("4"), "belly").shows(4, 1)
	byHand(t, l).marching().do("maneuver:home").key(total("5"), "").offers("", "up down")
	for _, c := range []struct {
		melee, dragon string
		slain         int
	}{{"4", "", 0}, {"5", "belly", 1}, {"9", "claw", 0}, {"10", "", 1}} {
		sc := byHand(t, l).marching().key(total("5"), "").shows(4, 1).key(total(c.melee), c.dragon)
		sc.is(sc.Slain, c.slain)
	}
}

func TestAKeyedResponse(t *testing.T) {
	respond := func(home, dragon string) *scene {
		return byHand(t, layout{home: home, atHome: "Red Wyrm"}).begin().do("dragons:home", dragon)
	}
	sc := respond("Oakling", "claw").asks("total")
	sc.is(sc.script.Submit(player, KeypadForm, game.Values{"total": "3"}) != nil, true)
	respond("Oak, Noble Willow", "claw").asks("total die_noble_willow").
		key(game.Values{"total": "2", "die_noble_willow": "wild_growth_4"}, "").totals(catalog.Save, 6)
	sc = respond("Oak, Oak, Oak", "belly").asks("total melee missile").key(game.Values{"total": "0", "melee": "5"}, "")
	sc.is(sc.Slain, 1).is(strings.Contains(sc.script.Told(player), "nothing rolled"), false)
}

func TestTheKeypadCountsNoAbilityTwice(t *testing.T) {
	sc := byHand(t, layout{home: "Lich, Apparition", dead: "Zombie, Wight"}).marching().do("magic:home")
	sc.key(game.Values{"total": "6"}, "").totals(catalog.Magic, 6)
	byHand(t, layout{home: "Lich, Dryad"}).marching().do("magic:home").asks("")
}

func TestEachDieCanStillBeEntered(t *testing.T) {
	l := layout{home: "Oak", atHome: "Red Wyrm"}
	byHand(t, l).begin().do("dragons:home", "belly").do("roll", "save").totals(catalog.Save, 4)
	l.options = game.Values{"each_die": "yes"}
	byHand(t, l).begin().do("dragons:home", "belly, save").totals(catalog.Save, 4)
}

func TestWhatIsForegone(t *testing.T) {
	foregone := func(sc *scene, want bool) *scene {
		t.Helper()
		return sc.is(sc.Decision(player).Foregone, want)
	}
	foregone(set(t, layout{home: "Oak", frontier: "Oak", atHome: "Red Wyrm", atFrontier: "Red Drake"}).begin(), false)
	for army, want := range map[string]bool{"Oak, Oak Lord, Redwood": true, "Oak, Oak, Oak": true, "Oak, Oak, Willow": false} {
		foregone(foregone(set(t, layout{home: army, atHome: "Red Wyrm"}).begin(), true).do("dragons:home", "breath"), want)
	}
	foregone(set(t, layout{home: "Hamadryad"}).marching().do("magic:home", "magic 2"), true)
	foregone(set(t, layout{home: "Dryad, Dryad", dead: "Nymph"}).marching().do("magic:home", "ID, ID"), false)
}

func TestEveryKeyAndShortcutPlaysOn(t *testing.T) {
	for species := range catalog.Other {
		s := gametest.Start(t, Game, game.Values{"force": species.ID(), "breath": "elemental"}, nil).State.(*State)
		env, chance := &game.Env{Totalling: game.Only(player), Log: &game.Log{}}, rand.New(rand.NewPCG(1, uint64(species)))
		for !game.Over(s) && s.Number < 30 {
			forms := s.Forms(player)
			if len(forms) == 0 || forms[len(forms)-1].ID == TotalsForm {
				s.Apply(player, s.advisedMove(player), env)
				continue
			}
			form, values := forms[len(forms)-1], game.Values{}
			for _, f := range form.Fields {
				if values[f.Name] = strconv.Itoa(chance.IntN(f.Max + 1)); f.Kind == game.OneOf {
					values[f.Name] = f.Choices[chance.IntN(len(f.Choices))].Value
				}
			}
			if err := form.Submit(values, env); err != nil {
				t.Fatalf("%s: %s with %v: %v", species, form.Title.English(), values, err)
			}
		}
	}
}
