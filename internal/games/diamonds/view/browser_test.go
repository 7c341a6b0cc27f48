package view_test

import (
	"fmt"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/gametest"
	"houserules/internal/games/diamonds"
)

// tap plays a move, through the warning if there is one.
func tap(p *webtest.Page, id string) {
	if p.Tap(fmt.Sprintf("[data-move=%q], [data-pick=%[1]q]", id)); p.Has(".dd-warning") {
		p.Move(id)
	}
}

// The search bot plays the same deal alongside, to say what to tap.
func TestAWholeGameOnAPhone(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("diamonds", "game: diamonds\nseed: 11")
	p.Until("[...document.querySelectorAll('.dd-place')].filter(c => c.getBoundingClientRect().bottom <= foot.getBoundingClientRect().top).length == 4")
	g := gametest.Start(t, diamonds.Game, nil, nil)
	g.Env.Reseed(11)
	g.State.Start(&g.Env)
	search, err := bot.New(bot.Search, g.Rules)
	if err != nil {
		t.Fatal(err)
	}
	for n := 0; !game.Over(g.State); n++ {
		id := g.State.Describe(0, search.Choose(g.State, 0, g.State.Moves(0, nil), new(g.Env.Chance.Bot(n)))).ID
		if n == 0 {
			p.Tap("[data-post=hint]").Await(fmt.Sprintf(".advised [data-move=%q], .hinted[data-move=%[1]q]", id))
			p.Shot("diamonds-phone").Accessible()
		}
		tap(p, id)
		g.Play(id)
	}
	result := g.State.Result().English()
	p.AwaitText("#result", result).Shot("diamonds-end").Tap("[data-panel=menu]").AwaitText(".sheet", "Deal number 11").Go("/").AwaitText(".save", result)
}

func TestTwoPlayersShareAPhone(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("diamonds", "game: diamonds\nseed: 11\nmode: coop")
	p.Move("take:AD").AwaitText(".to-play", "Player 2").Shot("diamonds-two").Move("take:6S").AwaitText(".dd-player:last-child", "15/21")
}

func TestAWarningBeforeAWeaponBreaks(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("diamonds", "game: diamonds\nseed: 11")
	p.Move("take:AD").Move("take:6S").Tap("#dd-card-QC .dd-press").AwaitText(".dd-warning", "breaks your weapon").Shot("diamonds-warning")
	p.TapText(".dd-warning button", "Back").Until("!document.querySelector('.dd-warning')").AwaitText(".dd-weapon", "Blocks")
	p.Tap("#dd-card-QC .dd-press").Move("take:QC").AwaitText(".dd-weapon", "No weapon")
}

func TestAPartySetsOutFromTheForm(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Go("/new/diamonds").Set("option.mode", "escape").Await(".dd-member")
	p.Set("party.0.name", "Brenna").Set("party.0.hp", "7").Tap("[data-do='remove:1']").Until("document.querySelectorAll('.dd-member').length == 3")
	p.Shot("diamonds-party").Tap("[data-do=start]").AwaitText(".dd-party li", "Brenna").AwaitText(".dd-party li", "7/44")
}
