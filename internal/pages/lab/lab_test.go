package lab_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"houserules/internal/app/web/webtest"
	"houserules/internal/engine/gametest/toy"
	"houserules/internal/games"
	"houserules/internal/ui"
)

func TestStudyStopAndReplayInChromium(t *testing.T) {
	board := func(scene *ui.Scene) templ.Component { return templ.Raw(templ.EscapeString(fmt.Sprint(scene.View))) }
	s := webtest.Serve(t, games.List{{Game: toy.Game, Screen: &ui.Screen{Board: board}}})
	page := s.Host(webtest.Laptop).TapText(".tool", "The lab")
	page.Set("vary0", "length").Tap("[data-do=run]").AwaitText("#progress", "Finished: 10,000 games of each")
	page.AwaitText(".verdict", "Higher than with length=short by 94.0 (94.0 to 94.0). The difference is real.").Accessible()

	page.Set("vary0", "nothing").Set("games", "100000000").Tap("[data-do=run]").AwaitText("#progress", "so far")
	page.Tap("#stop").AwaitText("#progress", "Stopped after")

	page.TapText("#replays button", "Best").AwaitText("#prompt", "Paused").Tap("[data-post=step]").Tap("[data-post=step]").AwaitText("#prompt", "Paused")
	if log := page.Text("#log"); strings.Count(log, "chooses") != 2 {
		t.Errorf("two steps give the log %q", log)
	}
	page.Tap("[data-post=undo]").Tap("[data-post=resume]").Tap("[data-post=hurry]").AwaitText("#result", "North wins")

	// From a position in which North cannot be caught.
	page.Tap("[data-post=undo]").Tap("[data-panel=menu]").Tap("[data-panel=edits]").TapText(".sheet button", "first score")
	page.Tap(".sheet [name='f.score']").Keys("900").Tap(".sheet form button").Await("#result").Tap("[data-panel=menu]").TapText(".sheet a", "lab")
	page.Set("games", "1000").Tap("[data-do=run]").AwaitText("#progress", "Finished: 1,000").AwaitText(".plot b", "100.00%")
}
