package main

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

// One visit serves for all, since each first visit unpacks the engine.
func TestTheSiteIsPlayedOffline(t *testing.T) {
	h := newHost(t)
	first := h.Owner(webtest.Phone)
	h.build()
	h.allow(first, new(float64(room)))
	first.Do(chromedp.Navigate(h.URL + folder))
	shows(first, "#status", "Fetching the games")
	shows(first, "#progress[value]", "")
	first.Shot("site-fetching")
	first.Framed = true
	phone := tab{first.Await("#games")}
	if size := int64(h.site.Load().size()); h.sent.Load() > size+100_000 {
		t.Errorf("the first visit fetched %d bytes of a site of %d", h.sent.Load(), size)
	}
	shows(first, "#unkept", "may clear saved games")
	first.Shot("site-lobby").Until("(top.document.querySelector('#unkept button').click(), true)")

	h.offline.Store(true)
	for _, step := range []func(tab, *host){
		saysWhenStorageIsFull, playsThroughAReload, takesRealDice, isPassedRound, survivesAStoppedWorker, sharesAGameBetweenTabs, opensEverything,
		answersDuringAStudy, tradesGamesWithTheProgram, keepsGamesThroughANewVersion,
	} {
		step(phone, h)
	}

	phone.Until(`(indexedDB.open("houserules " + top.location.pathname, 2), setTimeout(() => top.location.reload(), 100))`)
	shows(first, "#status", "saved by a newer version")
	h.offline.Store(false)
	saysWhyItCannotStart(h)
}

func saysWhyItCannotStart(h *host) {
	cramped := h.Guest(webtest.Phone)
	h.allow(cramped, new(1e6))
	shows(cramped.Do(chromedp.Navigate(h.URL+folder)), "#status", "no room")
	cramped.Shot("site-no-room")

	// This is how a browser that is set to keep no site data answers.
	strict := h.Guest(webtest.Phone)
	tell(strict, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `navigator.serviceWorker.register = () => Promise.reject(new DOMException("The user denied permission.", "NotSupportedError"))`,
	})
	shows(strict.Do(chromedp.Navigate(h.URL+folder)), "#status", "refuses to store")

	half := maps.Clone(*h.site.Load())
	maps.DeleteFunc(half, func(name string, _ []byte) bool { return strings.HasSuffix(name, ".xz") })
	h.site.Store(&half)
	shows(h.Guest(webtest.Phone).Do(chromedp.Navigate(h.URL+folder)), "#status", "could not be fetched")
}

// solitaire starts a game that waits for nobody, with its first move made.
func solitaire(phone tab) tab { return phone.start("diamonds").move() }

func playsThroughAReload(phone tab, _ *host) {
	solitaire(phone).move().Tap("[data-post=undo]").AwaitText("#log", "Taken back")
	version := phone.version()
	phone.reload().Until("main.dataset.version == %s", version).AwaitText("#log", "Taken back").Agree(true)
	for phone.Turn() {
		phone.move()
	}
	phone.Await("#score").Shot("site-result").Tap("#choices a:not([download])").Await("#finished .save")
	phone.reload().leave("top.history.back()").Await("#score").Until("top.location.hash.startsWith('#/t/')")
}

func takesRealDice(phone tab, _ *host) {
	phone.start("dungeon").Tap("[data-panel=menu]").Tap("[name=own]").Await("[name=own][checked]").Tap(`.sheet [data-panel=""]`)
	for phone.Turn() && !phone.Has(".throw") {
		phone.move()
	}
	version := phone.version()
	phone.Shot("site-dice").Tap(".throw .keypad button").Until("main.dataset.version > %s", version)
}

// The arena has secrets, so each player must be handed the phone.
func isPassedRound(phone tab, _ *host) {
	phone.open("/new/arena").Set("seat.p2", "human").Set("table.seed", "2").Tap("[data-do=start]").Await("[data-table]").Agree(true)
	const onward = "#bar :is([data-then-seat], [data-view-seat], [data-post=hurry])"
	for moved := map[string]bool{}; len(moved) < 2; {
		if phone.Await("#bar.yours, " + onward).Has("#bar.yours") {
			moved[phone.Text("#top small")] = true
			phone.move()
		} else {
			phone.Until("(document.querySelector(%s)?.click(), true)", onward)
		}
	}
	phone.Shot("site-passed")
}

func survivesAStoppedWorker(phone tab, _ *host) {
	solitaire(phone)
	tell(phone.Page, serviceworker.Enable, cdp.Empty{})
	tell(phone.Page, serviceworker.StopAllWorkers, cdp.Empty{})
	// Only a stream that has been opened again can show what the bots go on to do.
	phone.move().Tap("[data-panel=menu]").Tap("[data-post=finish]").Await("#score")
}

func sharesAGameBetweenTabs(phone tab, _ *host) {
	table := solitaire(phone).table()
	other := visit(phone.Beside(webtest.Phone), table)
	other.Agree(true)
	phone.Until("main.dataset.version == %s", other.move().version())
	other.Until("main.dataset.version == %s", phone.move().version())
	other.Close()
	phone.move()

	// An engine that has been replaced, and has yet to hear of it, cannot write.
	phone.Until(`await new Promise(done => indexedDB.open("houserules " + top.location.pathname).onsuccess = ({target: {result: db}}) =>
		db.transaction("saves", "readwrite").objectStore("saves").put(2, "engine").onsuccess = () => done(!db.close()))`)
	version := phone.version()
	phone.Tap("[data-post=undo]").AwaitText("#toast", "another tab")
	phone.reload().Until("main.dataset.version == %s", version)
}

func opensEverything(phone tab, _ *host) {
	for _, tool := range webtest.Eval[[]string](phone.open("/").Page, "[...document.querySelectorAll('.tool')].map(a => a.href.split('/').pop())") {
		phone.open("/tools/" + tool).Await("[data-live]").Until("!document.querySelector('.problem')").Shot("site-" + tool)
	}
	for _, entry := range catalogue.All().Systems() {
		phone.open("/").playNow(entry.ID).move().Shot("site-" + entry.ID)
	}
}

func answersDuringAStudy(phone tab, _ *host) {
	seat := webtest.Eval[string](phone.open("/tools/lab?game=hosts").Page, "document.querySelector('[name^=bot]').name")
	phone.Set(seat, "search").Tap("[data-do=run]").Await("[data-poll]")
	solitaire(phone).open("/tools/lab").Shot("site-study").Tap("#stop").Until("!document.querySelector('[data-poll]')")
}

func tradesGamesWithTheProgram(phone tab, h *host) {
	t, downloads := h.T, h.T.TempDir()
	phone.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
		return err
	}))
	file := filepath.Join(downloads, "houserules-"+filepath.Base(solitaire(phone).table())+".json")
	log := phone.Text("#log li")
	phone.Tap("[data-panel=menu]").Tap("[href$=export]")
	for until := time.Now().Add(40 * time.Second); time.Now().Before(until); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(file); err == nil {
			break
		}
	}
	laptop := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Upload("[name=save]", file).AwaitText("#log", log).Agree(true)
	moved := tab{laptop}.move().version()
	export := webtest.Eval[string](laptop, "fetch(main.dataset.table + '/export').then(r => r.text())")
	laptop.Close()

	phone.open("/").Until(`((input, files) => {
		files.items.add(new File([%s], "game.json"));
		input.files = files.files;
		return input.dispatchEvent(new Event("change", {bubbles: true}));
	})(document.querySelector("[name=save]"), new DataTransfer())`, export)
	phone.Until("main.dataset.version >= %s", moved).AwaitText("#log", log).Agree(true)
	phone.move()
}

func keepsGamesThroughANewVersion(phone tab, h *host) {
	version := solitaire(phone).version()
	h.parts["shell.css"] = append(h.parts["shell.css"], "html { --version: 2; }"...)
	h.publish()
	h.offline.Store(false)
	phone.Until("await top.navigator.serviceWorker.ready.then(r => r.update())")
	shows(phone.Page, "#update", "new version")
	h.offline.Store(true)
	phone.Shot("site-update")
	phone.leave("top.document.querySelector('#update button').click()").Until("main.dataset.version == %s", version).Agree(true)
	phone.Until("top.getComputedStyle(top.document.body).getPropertyValue('--version')").Until("(await caches.keys()).length === 1")
	phone.move()
}

// room is what the site needs, with a little over.
const room = 60 << 20

func (h *host) allow(p *webtest.Page, bytes *float64) {
	tell(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: h.URL, QuotaSize: bytes})
}

func saysWhenStorageIsFull(phone tab, h *host) {
	table, version := solitaire(phone).table(), phone.version()
	h.allow(phone.Page, new(1.0))
	defer h.allow(phone.Page, nil)
	// Chromium looks at the quota again only for a write that is larger than the room that it last saw.
	phone.Until(`await new Promise(done => indexedDB.open("houserules " + top.location.pathname).onsuccess = ({target: {result: db}}) =>
		db.transaction("saves", "readwrite").objectStore("saves").put(new Blob([new ArrayBuffer(%s)]), "ballast").transaction.onabort = () => done(!db.close()))`, room/2)
	phone.reload().Agree(true)
	phone.tapAdvised(0)
	phone.AwaitText("#toast", "no more room").Shot("site-full")
	phone.reload().Until("main.dataset.version == %s", version)
	save := "#save-" + strings.TrimPrefix(table, "/t/")
	phone.open("/").Agree(true).Tap(save+" [data-post]").Until("!document.querySelector(%s)", save)
}
