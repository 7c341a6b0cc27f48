package view_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/base/testenv"
)

func host(t *testing.T, size webtest.Size) *webtest.Page {
	t.Helper()
	return webtest.Serve(t, catalogue.All()).Host(size)
}

func TestAnEnemyIsInViewOrMarkedOnTheFirstTurn(t *testing.T) {
	const marker = `.marker[style*="grid"]`
	p := host(t, webtest.Phone).Start("hosts", "{game: hosts, seed: 2}").Move("begin")
	p.Turn()
	p.Await(marker).Shot("hosts-markers").Accessible().Tap(marker).Await(".token.side-1.picked").Until("!document.querySelector(%s)", marker)
	p.Thumb(`.token.target[data-move^="attack:"]`).Await(".cue")
}

// throw answers each request for real dice with a face, and counts the inputs.
func throw(p *webtest.Page, face string) (inputs int) {
	for p.Turn() && p.Has("#bar > .throw") {
		if inputs++; p.Has("#bar > .throw .keypad") {
			p.Tap(`#bar > .throw .keypad [value="` + face + `"]`)
			continue
		}
		inputs += p.Count("#bar > .throw input[type=text]")
		p.Until(`(document.querySelectorAll('#bar > .throw input[type=text]').forEach(e => e.value = %s), true)`, face).TapText("#bar > .throw button", "Enter")
	}
	return inputs
}

func referee(p *webtest.Page, form string, values ...string) {
	p.Until(`(e => (e.dataset.panel = %s, document.querySelector('#board').append(e), e.click(), e.remove(), true))(document.createElement('button'))`, "edit?form="+form)
	for i := 0; i < len(values); i += 2 {
		p.Set("f."+values[i], values[i+1])
	}
	p.Tap(".sheet form .primary")
}

func TestAPlayersCommanderRalliesAUnitAndCastsAnAreaSpell(t *testing.T) {
	gm := host(t, webtest.Laptop).Start("hosts", `
game: hosts
seats: [human, human, human]
own_dice: yes
sides:
  - name: Town
    units: [{monster: guard, name: Watch, at: H10}]
    commanders:
      - {leads: Watch, own_seat: yes, character: {name: Mira, level: 5, dex: 18, cha: 18, spells: [fireball]}}
  - name: Raiders
    units: [{monster: zombie, at: H4}, {monster: zombie, at: I4}]
`)
	player := gm.Guest(webtest.Phone).Join(gm.Invitation(), "Mira")
	referee(gm, "status", "piece", "1", "status", "broken")
	player.Await(".token.down")
	gm.Move("begin").TapText("#bar > .throw button", "Roll the rest for me")
	throwAll := func(face string) {
		for player.Has("#bar > .throw") {
			player.Until(`(document.querySelectorAll('#bar > .throw input[type=text]').forEach(e => e.value = %s), true)`, face).
				Tap(`#bar > .throw :is(.primary, .keypad [value="` + face + `"])`)
		}
	}
	player.Await("#bar > .throw")
	throwAll("20")
	player.AwaitText("#prompt", "Mira").Shot("hosts-commander").Move("rally")
	throwAll("15")
	player.Move("use:fireball").Tap(`#tray [data-pick="aim:H3"]`).Shot("hosts-area").Tap(`#tray [data-move="aim:H3"]`)
	for gm.Await("#bar > .throw"); gm.Has("#bar > .throw"); {
		gm.Tap(`#bar > .throw .keypad [value="2"]`)
	}
	gm.AwaitText(".log", "Mira used Fireball on Zombies, Zombies 2").AwaitText(".log", "4 × 28 (8d6) = 112 fire damage")
	player.Await("#bar > .throw")
	throwAll("15")
	gm.AwaitText(".log", "Watch rallied to Mira")
	player.Until("!document.querySelector('.token.down')")
}

func TestAnAreaThatCatchesFriendsIsCastOnlyFromItsWarning(t *testing.T) {
	p := host(t, webtest.Phone).Start("hosts", `
game: hosts
seats: human
sides:
  - units: [{monster: guard, name: Watch, at: H5}]
    commanders: [{at: H8, character: {name: Mira, level: 5, spells: [fireball]}}]
  - units: [{monster: zombie, at: H4}]
`).Move("begin")
	for p.Turn() && !p.Has(`[data-move="use:fireball"]`) {
		p.Move("end")
	}
	const spot = `.lh-aim[data-pick="aim:H4"] .spot`
	p.Move("use:fireball").Tap(spot).AwaitText("#lh-warning", "Hit your own Watch too").Tap(spot).Shot("hosts-friendly-fire")
	p.Until(`(e => (b => [b.top + 2, b.bottom - 2].every(y => e.contains(document.elementFromPoint(b.x + b.width / 2, y))) && b.left >= 0 && b.right <= innerWidth)(e.getBoundingClientRect()))(document.querySelector('#lh-warning'))`)
	if casters := p.Count(`[data-move^="aim:"]`); casters != 1 {
		t.Errorf("%d controls cast the spell", casters)
	}
	p.Resize(webtest.Laptop).Shot("hosts-friendly-fire-laptop").Accessible().Tap("#lh-warning").AwaitText(".log", "Mira used Fireball on Watch, Zombies")
}

func TestARoundWithNoMapAndRealDice(t *testing.T) {
	p := host(t, webtest.Phone).Start("hosts", `
game: hosts
board: none
seats: [human]
own_dice: yes
sides:
  - {name: Horde, units: [{monster: orc, count: 14, hp: 2000}, {monster: wolf, hp: 100}]}
  - {name: Deep, units: [{monster: Deep Gnome (Svirfneblin), count: 60}, {monster: guard, count: 60}]}
`)
	p.Move("begin")
	throw(p, "10")
	attacks := 0
	for p.Turn() && !strings.Contains(p.Text(".lh-round b"), "2") {
		switch {
		case p.Has(`[data-move^="attack:"]`):
			inputs := 1 + throw(p.Shot("hosts-no-map").Tap(`[data-move^="attack:"]`), "10")
			if attacks++; inputs > 4 {
				t.Errorf("attack %d took %d inputs", attacks, inputs)
			}
		default:
			p.Tap("#bar [data-move]:last-child")
		}
	}
	if attacks != 4 {
		t.Errorf("%d attacks were made in the round, want 4", attacks)
	}
	p.Resize(webtest.Laptop).AwaitText(".log", "Sections 5/5/4: 5 hit with 15, 5 hit with 20, 4 miss with 10").Shot("hosts-no-map-laptop").Accessible()
}

func TestAnArmyIsBuiltFromAnUploadedFileAndFights(t *testing.T) {
	sample := testenv.Sample(t, "monsters/5e-bits/srd-5.1-monsters.json")
	var picture bytes.Buffer
	backdrop := filepath.Join(t.TempDir(), "field.png")
	if png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4))) != nil || os.WriteFile(backdrop, picture.Bytes(), 0o600) != nil {
		t.Fatal("cannot write a picture")
	}
	p := host(t, webtest.Laptop).Go("/new/hosts").Shot("hosts-ready").Tap("[data-do=blank]").Upload("[name=upload]", sample)
	// The SRD's own table has no such form of the werewolf.
	p.Type("[name=search]", "werewolf hybrid").Tap(`[data-do="unit:Werewolf, Hybrid Form"]`).Tap(`[data-do="keep:0"]`)
	p.Set("to", "1").Set("lines", "30 hobgobblins").Tap("[data-do=lines]").AwaitText(".problem", "Hobgoblin")
	p.Set("lines", "30 hobgoblins\n15 ogres\nmage").Tap("[data-do=lines]").Set("1.commander.0.leads", "Ogres")
	p.Tap(`[data-do="tool:water"]`).Tap(".lh-canvas").Await("#lh-ground .water").Shot("hosts-editor-field")
	before := webtest.Eval[string](p, "document.querySelector('#lh-piece-1').getAttribute('transform')")
	p.Tap(`.row [data-do="tool:"]`).Tap("#lh-piece-1").Tap(".lh-canvas").Until("document.querySelector('#lh-piece-1').getAttribute('transform') !== %s", before)
	p.Upload("[name=backdrop]", backdrop).Await("#lh-ground image").Await(`[data-do="army:Blue"]`)
	p.Until("(document.querySelector('.lh-army').scrollIntoView(), true)").Shot("hosts-editor").Accessible().Resize(webtest.Phone).Shot("hosts-editor-phone").Resize(webtest.Laptop)
	p.Set("seat.blue", "heuristic").Tap("[data-do=start]").Await("[data-table]")
	p.Until("(i => (i.src = document.querySelector('#lh-ground image').href.baseVal, i.decode().then(() => i.width === 4)))(new Image())")
	if p.Turn() {
		t.Fatal("bots hold both seats, but the page is asked")
	}
	p.Tap("[data-panel=board]").AwaitText(".lh-losses", "Werewolf")
}

func TestBotsEstimateAndFinishABattleOnHexes(t *testing.T) {
	p := host(t, webtest.Laptop).Start("hosts", "{game: hosts, battle: pass, board: hexes}").Move("begin")
	p.Turn()
	p.Dark(true).Shot("hosts-hexes").Tap("#top [data-panel=menu]").TapText(".sheet button", "Who is winning?").AwaitText(".sheet", "%").Shot("hosts-winning")
	p.Tap(`.sheet [data-panel=""]`).Tap("#top [data-panel=menu]").Tap("[data-post=finish]").AwaitText("#result", "Victory for")
}

func TestTheMapFollowsFingersAndStaysWhereItIsPut(t *testing.T) {
	p := host(t, webtest.Phone).Start("hosts", "{game: hosts, seats: human}").Move("begin")
	type box struct{ X, Y, Width float64 }
	ground := func() box {
		return webtest.Eval[box](p, "document.querySelector('#lh-ground .open').getBoundingClientRect().toJSON()")
	}
	same := func(a, b box) bool { return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y)+math.Abs(a.Width-b.Width) < 3 }
	version, start := webtest.Eval[string](p, "main.dataset.version"), ground()

	p.Swipe(webtest.Stroke{X: 195, Y: 350}, webtest.Stroke{X: 245, Y: 350, DX: 50})
	zoomed := ground()
	if want := (box{195 + 2*(start.X-195), 350 + 2*(start.Y-350), 2 * start.Width}); !same(zoomed, want) {
		t.Errorf("a pinch gives %v, want %v", zoomed, want)
	}
	p.Swipe(webtest.Stroke{X: 195, Y: 350, DX: 40, DY: 30})
	want := box{zoomed.X + 40, zoomed.Y + 30, zoomed.Width}
	if got := ground(); !same(got, want) {
		t.Errorf("a drag gives %v, want %v", got, want)
	}
	p.Tap("#top [data-panel=menu]").Tap(`.sheet [data-panel=""]`).Until("main.dataset.version === %s", version)
	if got := ground(); !same(got, want) {
		t.Errorf("a new drawing moves the map to %v, from %v", got, want)
	}
}

func TestTheCalculatorPage(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Guest(webtest.Phone).Go("/tools/mob").AwaitText("#lh-answer-attack", "90 damage").Shot("hosts-calculator")
	p.Set("area.casters", "10").AwaitText("#lh-answer-area", "175 damage")
}

func TestAWallIsPaintedAndACharacterAdded(t *testing.T) {
	p := host(t, webtest.Laptop).Go("/new/hosts").Tap("[data-do=blank]").Set("lines", "20 guards").Tap("[data-do=lines]").Tap("#lh-character summary")
	p.Set("character.name", "Ann").Set("character.class", "fighter 5").Set("character.weapons", "longswrod").Tap("[data-do=character]")
	p.Until(`!document.querySelector("[data-poll]")`).AwaitText(".notice", "Longsword").Shot("hosts-editor-character") // it outlasts the coming of the odds
	p.Set("to", "1").Set("lines", "20 orcs").Tap("[data-do=lines]").Tap(`[data-do="tool:gate"]`).Tap(".lh-canvas").Await("#lh-ground .gate").Shot("hosts-editor-gate")
	p.Tap("[data-do=start]").Await(".lh-work")
}

func TestASiegeIsFoughtToItsEndByThumb(t *testing.T) {
	p := host(t, webtest.Phone).Start("hosts", "{game: hosts, battle: siege, seed: 3}").Shot("hosts-siege").Move("begin")
	for shown := map[string]bool{}; p.Turn() && len(shown) < 3; p.Decide((*webtest.Page).Thumb) {
		for name, selector := range map[string]string{"reaction": `[data-move="react"]`, "zone": ".lh-zone", "breach": ".lh-rubble"} {
			if !shown[name] && p.Has(selector) {
				shown[name] = true
				p.Shot("hosts-siege-" + name).Resize(webtest.Laptop).Shot("hosts-siege-laptop-" + name).Accessible().Resize(webtest.Phone)
			}
		}
	}
	p.Await(".lh-rubble").Tap("#top [data-panel=menu]").Tap("[data-post=finish]").AwaitText("#result", "Victory for")
}
