package acceptance

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func TestEveryPageIsAccessible(t *testing.T) {
	t.Parallel()
	page := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Shot("lobby").Accessible()
	for _, path := range webtest.Eval[[]string](page.Resize(webtest.Phone).Shot("lobby-phone"), "[...document.querySelectorAll('main a')].map(a => a.pathname)") {
		if page.Go(path).Accessible(); page.Has(".problem") {
			t.Errorf("%s opens with a complaint: %s", path, page.Text(".problem"))
		}
		if webtest.Eval[[]bool](page, "[document.documentElement.scrollWidth > 390]")[0] {
			t.Errorf("%s is wider than a phone", path)
		}
	}
}

// Tab must reach a move, and Enter play it, turn after turn.
func TestEveryGameIsPlayedByKeyboard(t *testing.T) {
	t.Parallel()
	page := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop)
	for _, entry := range catalogue.All() {
		page.Start(entry.ID, "{seed: 2, game: "+entry.ID+"}")
		for played, keys := 0, 0; played < 6 && page.Turn(); keys++ {
			if keys > 400 {
				t.Fatalf("%s: the keyboard played only %d moves", entry.ID, played)
			}
			if !page.Has("[data-move]:focus:not([data-pointed]), #board [data-pick]:focus:not([aria-pressed=true], [data-pick=''])") {
				page.Keys(kb.Tab)
				continue
			}
			version := webtest.Eval[string](page, "main.dataset.version")
			if webtest.Eval[string](page.Keys(kb.Enter), "main.dataset.version") != version {
				played++
			} else {
				page.Keys(kb.Tab)
			}
		}
		page.Shot(entry.ID + "-keyboard").Accessible()
	}
}
