package acceptance

import (
	"testing"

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
