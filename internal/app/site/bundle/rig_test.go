package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"houserules/internal/app/web/webtest"
	"houserules/internal/base/testenv"
)

// folder is where the host has the site. It begins as the pages' own addresses do.
const folder = "/tools/my games/"

// A host is a static host that compresses nothing, and can be cut off.
type host struct {
	*webtest.Server
	parts files

	site    atomic.Pointer[files]
	offline atomic.Bool
	sent    atomic.Int64 // bytes
}

// newHost has nothing until it builds the site, so that a test can first skip for want of Chromium.
func newHost(t testing.TB) *host {
	h := &host{}
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	h.Server = &webtest.Server{T: t, URL: server.URL}
	return h
}

func (h *host) must(err error) {
	h.T.Helper()
	if err != nil {
		h.T.Fatal(err)
	}
}

// build packs the engine loosely, which takes a tenth of the time.
func (h *host) build() {
	if _, err := exec.LookPath("xz"); err != nil {
		testenv.Missing(h.T, "xz on the PATH")
	}
	var err error
	h.parts, err = gather(h.T.Context(), testenv.Root(), "test", "--lzma2=preset=0,lc=4,pb=0")
	h.must(err)
	h.publish()
}

func (h *host) publish() {
	site, err := assemble(h.T.Context(), h.parts)
	h.must(err)
	h.site.Store(&site)
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.offline.Load() {
		panic(http.ErrAbortHandler)
	}
	name := strings.TrimPrefix(r.URL.Path, folder)
	if name == "" {
		name = "index.html"
	}
	data, found := (*h.site.Load())[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	h.sent.Add(int64(len(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// A tab shows the site, and is driven through its frame.
type tab struct{ *webtest.Page }

const settled = "top.document.querySelector('#splash').hidden && document.readyState === 'complete' && await document.fonts.ready"

// visit opens the site afresh at one of its pages.
func visit(p *webtest.Page, path string) tab {
	p.T.Helper()
	p.Framed = true
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.URL+folder+"#"+path))
	return tab{p.Until(settled)}
}

// shows waits for the shell to say something, whether or not it has a page to show.
func shows(p *webtest.Page, selector, text string) {
	p.T.Helper()
	for until := time.Now().Add(40 * time.Second); time.Now().Before(until); time.Sleep(50 * time.Millisecond) {
		var found bool
		p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			found, _ = chromedp.Run(ctx, chromedp.Evaluate[bool](fmt.Sprintf(
				"(e => e.checkVisibility() && e.textContent.includes(%q))(document.querySelector(%q))", text, selector)))
			return nil // an error is a navigation
		}))
		if found {
			return
		}
	}
	p.T.Fatalf("%s does not say %q", selector, text)
}

// tell sends one of DevTools' commands.
func tell[P, R any](p *webtest.Page, command cdp.Command[P, R], params P) (result R) {
	p.T.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) (err error) {
		result, err = chromedp.Call(ctx, command, params)
		return err
	}))
	return result
}

// leave does something that replaces the page in the frame.
func (t tab) leave(how string) tab {
	t.T.Helper()
	t.Until("(window.leaving = true, setTimeout(() => " + how + "))").Until("!window.leaving && " + settled)
	return t
}

func (t tab) reload() tab { return t.leave("top.location.reload()") }

// open goes to a page without starting the engine again.
func (t tab) open(path string) tab { return t.leave("top.location.hash = '" + path + "'") }

func (t tab) playNow(id string) tab {
	t.T.Helper()
	t.Tap("#game-" + id + " [data-post]").Await("[data-table]").Agree(true)
	return t
}

// start begins a game's usual setup, with the same deal every time.
func (t tab) start(id string) tab {
	t.T.Helper()
	t.open("/new/"+id).Set("table.seed", "2").Tap("[data-do=start]").Await("[data-table]").Agree(true)
	return t
}

func (t tab) table() string { return webtest.Eval[string](t.Page, "main.dataset.table") }
func (t tab) version() int  { return webtest.Eval[int](t.Page, "Number(main.dataset.version)") }

// tapAdvised asks for a hint, and taps its way to that move, with a pause before it.
func (t tab) tapAdvised(pause time.Duration) {
	t.T.Helper()
	if t.Has("[data-post=hint]") {
		t.Tap("[data-post=hint]")
	}
	for range 3 {
		const advised = ":is(.advised, .hinted)"
		if move := advised + "[data-move], " + advised + " [data-move]"; t.Has(move) {
			time.Sleep(pause)
			t.Tap(move)
			return
		}
		pick := advised + ":is([data-pick], [data-panel]), " + advised + " > [data-pick]"
		if !t.Has(pick) {
			break
		}
		t.Tap(pick)
	}
	t.Tap("[data-move]")
}

// move makes one, and waits to see it.
func (t tab) move() tab { return t.moveAfter(0) }

func (t tab) moveAfter(pause time.Duration) tab {
	t.T.Helper()
	if t.Turn() {
		before := t.version()
		t.tapAdvised(pause)
		t.Until("main.dataset.version > %s", before)
	}
	return t
}
