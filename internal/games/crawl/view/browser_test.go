package view_test

import (
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func host(t *testing.T, size webtest.Size) *webtest.Page {
	t.Helper()
	return webtest.Serve(t, catalogue.All()).Host(size)
}

// nextTap chooses as a hasty player would: a chest, a fight, a door, or a step
// towards the nearest of them.
const nextTap = `(() => {
	const all = (selector) => [...document.querySelectorAll(selector)];
	const middle = (e) => (b => [b.x + b.width / 2, b.y + b.height / 2])(e.getBoundingClientRect());
	const bare = (e) => e.contains(document.elementFromPoint(...middle(e)));
	const move = (e) => '[data-move="' + e.dataset.move + '"]';
	const [chest] = all('[data-move^="chest:"]').filter(bare), [foe] = all('.token.target').filter(bare);
	if (chest) return move(chest);
	if (foe) return '#' + foe.id;
	const goals = [all('.token.side-none'), all('#things > g'), all('.cr-way')].find((found) => found.length) ?? [];
	const gap = (e) => Math.min(...goals.map((goal) => Math.hypot(...middle(goal).map((n, i) => n - middle(e)[i]))));
	const [door] = all('#bar [data-move^="door:"]'), [step] = all('[data-move^="move:"]').filter(bare).sort((a, b) => gap(a) - gap(b));
	return door ? '#bar ' + move(door) : step ? move(step) : '#bar [data-move]:last-child';
})()`

// loneHero has no bot to take his chest, cannot die, and is sure to spring a trap.
const loneHero = `
game: crawl
seed: 4
level: 2
heroes: [regdar]
box:
  heroes: {regdar: {hp2: 99}}
  items: {longsword: {melee: PPP}}
  dice: {disable: {faces: explosion explosion explosion explosion explosion explosion}}
`

func TestADoorAFightATrapAndAChestInSpanishOnAPhone(t *testing.T) {
	p := host(t, webtest.Phone).Tap("[data-language=es]").Until("document.documentElement.lang == 'es'").Shot("crawl-lobby")
	p.Start("crawl", loneHero).Turn()
	p.Shot("crawl-start")
	wanted := map[string]bool{"Regdar abre una puerta": true, "Regdar ataca a": true, "Regdar activa una trampa": true, "Regdar abre el cofre": true}
	for taps := 0; len(wanted) > 0; taps++ {
		if taps == 60 || !p.Turn() {
			t.Fatalf("the log never said %v:\n%s", wanted, p.Text("#log"))
		}
		selector := webtest.Eval[string](p, nextTap)
		if strings.HasPrefix(selector, "#figure-") && wanted["Regdar ataca a"] {
			p.AwaitText(".odds", "100%").Shot("crawl-attack").Accessible()
			p.Tap(selector).Await(".cue.harm") // there is one way to attack, so the tap does it
		} else {
			p.Tap(selector)
		}
		for words := range wanted {
			if strings.Contains(p.Text("#log"), words) {
				delete(wanted, words)
			}
		}
	}
	p.Turn()
	p.Shot("crawl-phone").TapText("#tray .chit", "Espada larga").AwaitText("#tray h2", "Arma").Shot("crawl-sheet")
	p.Resize(webtest.Laptop).Shot("crawl-laptop")

	// A second person at the same table reads the same log in English.
	guest := p.Server.Guest(webtest.Phone).Go(p.Invitation())
	guest.AwaitText("#prompt", "Waiting for Regdar").AwaitText("#log", " attacks ")
	p.Tap("[data-panel=rules]").AwaitText(".prose", "Un área nueva")
}

func TestTwoRoomsInTheCompanion(t *testing.T) {
	p := host(t, webtest.Phone).Start("crawl", "game: crawl\nseed: 2\nmode: companion\nlevel: 2\n")
	p.TapText("#new-area button", "A room").Tap(`[data-pick="size:0:-1"]`).Move("room:26")
	if got := p.Count("#area-2 .cr-occupant"); got != 3 || !strings.Contains(p.Text("#area-2"), "traps: 0 of 2") {
		t.Fatalf("26 squares hold %d monsters: %s", got, p.Text("#area-2"))
	}
	for !p.Has("#monster-turn") {
		p.Move("end")
	}
	p.Shot("crawl-companion-monster").Accessible()
	for p.Has("#monster-turn") {
		p.Move("attack:regdar")
	}
	p.AwaitText("#log", "attacks Regdar").Move("move:2").AwaitText("#log", "watches for traps")
	for p.Has("#area-2 .cr-occupant") {
		p.Tap(`#tally > :first-child [data-move$=":-1"]`)
	}
	for p.Has("#monster-turn") || !p.Has("#new-area") {
		p.Tap("#bar [data-move]")
	}
	p.TapText("#new-area button", "Open air").Tap(`[data-pick="size:1:3"]`).Shot("crawl-companion-size").Move("zone:12")
	if got := p.Count("#area-3 .cr-occupant"); got != 2 || !strings.Contains(p.Text("#area-3"), "Trees") {
		t.Errorf("12 squares hold %d monsters: %s", got, p.Text("#area-3"))
	}
	p.Resize(webtest.Laptop).Shot("crawl-companion")
}

func TestAnOwnerCorrectsACard(t *testing.T) {
	p := host(t, webtest.Laptop).Go("/tools/crawl-box").Tap(`[data-do="open:regdar"]`).Shot("crawl-box")
	p.Set("heroes.regdar.hp1", "100").Tap("[data-do=save]").AwaitText(".problem", "1 to 99")
	p.Set("heroes.regdar.hp1", "11").Tap("[data-do=save]").AwaitText(`[data-do="open:regdar"]`, "corrected")
	p.Go("/").PlayNow("crawl").AwaitText("#tray", "11/11").Shot("crawl-opening")
}
