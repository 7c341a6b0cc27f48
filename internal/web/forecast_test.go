package web_test

import (
	"testing"

	"houserules/internal/games"
	"houserules/internal/web/webtest"
)

func TestWhoIsWinningHasAnAnswerInEveryGame(t *testing.T) {
	server := webtest.Serve(t, games.All())
	p := server.Host(webtest.Phone)
	for _, entry := range games.All() {
		if !entry.Screen.Aid {
			p.PlayNow(entry.ID).Tap("#top [data-panel=menu]").TapText(".sheet button", "Who is winning?").AwaitText(".sheet .chance", "win").Shot("winning-" + entry.ID)
		}
	}
}
