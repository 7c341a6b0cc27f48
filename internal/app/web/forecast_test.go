package web_test

import (
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func TestWhoIsWinningHasAnAnswerInEveryGame(t *testing.T) {
	server := webtest.Serve(t, catalogue.All())
	p := server.Host(webtest.Phone)
	for _, entry := range catalogue.All() {
		if !entry.Screen.Aid {
			p.PlayNow(entry.ID).Tap("#top [data-panel=menu]").TapText(".sheet button", "Who is winning?").AwaitText(".sheet .chance", "win").Shot("winning-" + entry.ID)
		}
	}
}
