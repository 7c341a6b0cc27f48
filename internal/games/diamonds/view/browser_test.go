package view_test

import (
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func TestAHintIsMarkedAndAResultListed(t *testing.T) {
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone).Start("diamonds", "game: diamonds\nseed: 11")
	p.Tap("[data-post=hint]").Await(".advised [data-move], .hinted[data-move]").Tap("[data-panel=menu]").Tap("[data-post=finish]")
	result := p.Text("#verdict")
	p.Tap("[data-panel=menu]").AwaitText(".sheet", "Deal number 11").Go("/").AwaitText(".save", result)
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
