package view_test

import (
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

// thieves never fail a Sneak or an attack.
const thieves = `
game: dungeon
seed: 5
seats: [human, human]
heroes: [rogue, fighter]
sneak_on: 1
rogue_bonus: 5
`

// until ends the Fighter's turns where it stands, until the Rogue is offered something.
func until(rogue, fighter *webtest.Page, selector string) {
	for !rogue.Has(selector) {
		rogue.Until(`!!document.querySelector(%s) || !document.querySelector('.bar.yours')`, selector)
		if !rogue.Has(selector) {
			fighter.Move("stay")
			rogue.Await(".bar.yours")
		}
	}
}

func TestARogueSneaksAndStealsUnseen(t *testing.T) {
	server := webtest.Serve(t, catalogue.All())
	rogue := server.Host(webtest.Phone).Start("dungeon", thieves)
	fighter := server.Guest(webtest.Laptop).Join(rogue.Invitation(), "Fighter")

	const room = `.dg-target.enter`
	until(rogue, fighter, room)
	rogue.Shot("dungeon-move").Tap(room).AwaitText("#tray", "% to kill").Tap("#tray .primary").Move("attack").AwaitText("#log", "Rogue takes")
	until(rogue, fighter, room)
	before := fighter.AwaitText("#log", "Rogue takes").HTML()
	rogue.Tap(room).Tap(".dg-target.picked").Await(`[data-move^="steal:"]`).Shot("dungeon-sneak").Accessible()
	monster, prize := rogue.Text(".dg-monster b"), rogue.Text(".dg-treasure b")

	unseen := func(when string) {
		t.Helper()
		for _, name := range []string{monster, prize} {
			if strings.Count(fighter.HTML(), name) > strings.Count(before, name) { // the first room may have had its like
				t.Errorf("%s, the Fighter's page names the %s", when, name)
			}
		}
	}
	fighter.Until(`document.querySelectorAll('.dg-back').length == 2`).Shot("dungeon-watching")
	unseen("during the Sneak")

	rogue.Tap(`[data-move^="steal:"]`).AwaitText("#log", "for "+prize)
	fighter.AwaitText("#log", "Rogue steals the face-down treasure.").Tap("#tab-hero-0").Await(".dg-back")
	unseen("after the theft")
	if fighter.Has(".dg-treasure") || strings.Contains(fighter.HTML(), "swaps") {
		t.Errorf("the Fighter can tell which card was left:\n%s", fighter.Text("#log"))
	}
	rogue.Tap("#tab-hero-0").AwaitText(".dg-treasure", prize)
}

func TestAWizardPicksSpellsAndCasts(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Start("dungeon", "game: dungeon\nseed: 3\nheroes: [wizard]\nwizard_spells: 0")
	for p.Turn() && p.Has(`[data-move^="pick:"]`) {
		p.Tap(`[data-move^="pick:"]`)
	}
	p.Tap(".dg-target.enter").AwaitText(`#tray [data-move^="fireball:"]`, "% to kill").Shot("dungeon-cast")
	p.Tap(`#tray [data-move^="fireball:"]`).AwaitText("#log", "Wizard casts Fireball").Turn()
	p.Tap(`[data-zoom="0"]`).Shot("dungeon-whole")

	// The whole map stays whole, and fills its place, as that changes size.
	p.Resize(webtest.Size{Width: 700, Height: 1000}).Until(`(svg => {
		const [, , width, height] = svg.dataset.whole.split(' '), shown = svg.viewBox.baseVal;
		return Math.abs(Math.min(shown.width / width, shown.height / height) - 1) < 0.01 && svg.clientWidth > 650 && svg.clientWidth <= 700;
	})(document.querySelector('.map > svg'))`)
}

func TestTheSetUpFormSeatsTheHeroes(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Tap(`a[href$="/dungeon"]`).Await(`[name="party.wizard"]`)
	p.Set("party.rogue", "2").Set("party.cleric", "0").AwaitText("main", "Rogue 2").Shot("dungeon-setup")
	p.Go("/tools/dungeon-box").Set("kind", "treasures").AwaitText("#cards", "Level: 6, Gold: 10000").Shot("dungeon-box")
}
