package webtest

import (
	"os"
	"path/filepath"
	"time"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"houserules/internal/base/lists"
)

// findPoint gives a point at which a finger would land on a matching element,
// and so never one that is hidden or covered. An element that a map has out of
// view is brought in as the keyboard would.
const findPoint = `(() => {
	const all = [...document.querySelectorAll(%s)].filter(e => e.textContent.includes(%s));
	const point = (e) => {
		const box = e.getBoundingClientRect();
		for (const [fx, fy] of [[.5, .5], [.25, .25], [.75, .75], [.25, .75], [.75, .25], [.5, .1], [.1, .5]]) {
			const [x, y] = [box.x + box.width * fx, box.y + box.height * fy];
			if (e.contains(document.elementFromPoint(x, y))) return [x, y];
		}
	};
	document.body.getBoundingClientRect(); // laying out asks for any font that is missing, and all moves when it comes
	if (document.fonts.status !== "loaded" || document.readyState !== "complete") return;
	for (const e of all) if (point(e)) return point(e);
	(all[0]?.closest('.map') ?? all[0])?.scrollIntoView({block: 'center'});
	if (all[0]?.closest('.map') && !point(all[0])) all[0].closest('.map').querySelector('[data-zoom="0"]').click();
})()`

// Tap presses the first matching element that is in view, with a real click.
func (p *Page) Tap(selector string) *Page {
	p.T.Helper()
	return p.TapText(selector, "")
}

// TapText is Tap for an element that contains some text.
func (p *Page) TapText(selector, text string) *Page {
	p.T.Helper()
	at := Eval[[2]float64](p, findPoint, selector, text)
	p.ahead += deliberate
	return p.click(at).Until("true")
}

// deliberate is a pause after which no tap could be an accident. Taps and keys are
// stamped as if each came after one, so that tests need not really wait.
const deliberate = 2 * time.Second

func (p *Page) stamp() input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(time.Now().Add(p.ahead).UnixMicro()) / 1e6)
}

func (p *Page) click(at [2]float64) *Page {
	p.T.Helper()
	p.Taps++
	return p.Do(chromedp.MouseClickXY(at[0], at[1], func(e *input.DispatchMouseEventParams) { e.Timestamp = p.stamp() }))
}

// Press is Tap with the finger held down for a while.
func (p *Page) Press(selector string, held time.Duration) *Page {
	p.T.Helper()
	at := Eval[[2]float64](p, findPoint, selector, "")
	p.ahead += deliberate
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		event := input.DispatchMouseEventParams{Type: kind, X: at[0], Y: at[1], Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: p.stamp()}
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, event)
		must(p.T, err)
		time.Sleep(held)
	}
	return p.Until("true")
}

// Drum presses where some elements are now, one after another with a gap between,
// and without waiting to see what comes of it.
func (p *Page) Drum(gap time.Duration, selectors ...string) *Page {
	p.T.Helper()
	points := lists.Map(selectors, func(selector string) [2]float64 { return Eval[[2]float64](p, findPoint, selector, "") })
	p.ahead += deliberate
	start := time.Now()
	for i, at := range points {
		due := start.Add(time.Duration(i) * gap)
		time.Sleep(time.Until(due))
		late := time.Since(due) // a busy machine must not stretch the gap
		p.ahead -= late
		p.click(at)
		p.ahead += late
	}
	return p.Until("true")
}

// Lag delays each of the page's requests, as a slow link does, and counts in
// window.posted those that ask for a change.
func (p *Page) Lag(delay time.Duration) *Page {
	p.T.Helper()
	return p.Until(`(window.directly ??= fetch.bind(window), window.posted = 0, window.fetch = (url, options) => {
		if (options?.method === "POST") posted++;
		return new Promise(go => setTimeout(go, %s)).then(() => directly(url, options));
	})`, delay.Milliseconds())
}

// Agree has the page's questions answered yes or no from now on, and counted in window.asked.
func (p *Page) Agree(yes bool) *Page {
	p.T.Helper()
	return p.Until("(window.asked = 0, window.confirm = () => ++asked && %s)", yes)
}

// Reload loads the page again.
func (p *Page) Reload() *Page { return p.navigate("location.reload()") }

// Back is the browser's Back button.
func (p *Page) Back() *Page { return p.navigate("history.back()") }

func (p *Page) navigate(how string) *Page {
	p.T.Helper()
	p.Until("(window.leaving = true, addEventListener('pageshow', () => window.leaving = false), setTimeout(() => " + how + "))")
	return p.Until("!window.leaving")
}

// A Stroke is one finger's way across the screen: from X, Y by DX, DY.
type Stroke struct{ X, Y, DX, DY float64 }

// Swipe makes some strokes at once, as in a drag or a pinch.
func (p *Page) Swipe(strokes ...Stroke) *Page {
	p.T.Helper()
	touch := func(kind input.DispatchTouchEventType, strokes []Stroke, done float64) {
		fingers := []*input.TouchPoint{}
		for i, s := range strokes {
			fingers = append(fingers, &input.TouchPoint{X: s.X + s.DX*done, Y: s.Y + s.DY*done, ID: new(float64(i))})
		}
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		must(p.T, err)
	}
	touch("touchStart", strokes, 0)
	touch("touchMove", strokes, 0.5)
	touch("touchMove", strokes, 1)
	touch("touchEnd", nil, 1)
	return p
}

// Move taps the move with an ID.
func (p *Page) Move(id string) *Page {
	p.T.Helper()
	return p.Tap(script("[data-move=%s]", id))
}

// Type replaces an input's text by typing, and leaves the cursor in it.
func (p *Page) Type(selector, text string) *Page {
	p.T.Helper()
	p.Until("(e => e && (e.focus(), e.select(), true))(document.querySelector(%s))", selector)
	return p.Keys(text)
}

// Keys presses keys, as in chromedp's package kb.
func (p *Page) Keys(keys string) *Page {
	p.T.Helper()
	p.ahead, p.Taps = p.ahead+deliberate, p.Taps+utf8.RuneCountInString(keys)
	return p.Do(chromedp.KeyEvent(keys, func(e *input.DispatchKeyEventParams) { e.Timestamp = p.stamp() })).Until("true")
}

// Set gives the inputs of some name a value, whatever their kind, as a change by hand would.
func (p *Page) Set(name, value string) *Page {
	p.T.Helper()
	return p.Until(`((name, value) => {
		const inputs = [...document.getElementsByName(name)].filter(e => e.type !== 'hidden');
		const box = inputs.find(e => e.type === 'checkbox' && value === 'no' || ['radio', 'checkbox'].includes(e.type) && e.value === value);
		if (box) box.checked = box.type === 'radio' || value !== 'no';
		else if (inputs.length === 1) inputs[0].value = value;
		else return false;
		return (box ?? inputs[0]).dispatchEvent(new Event('change', {bubbles: true}));
	})(%s, %s)`, name, value).Until("true")
}

// Upload chooses files for a file input.
func (p *Page) Upload(selector string, paths ...string) *Page {
	p.T.Helper()
	return p.Await(selector).Do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths)).Until("true")
}

// Give uploads a file with some name and content.
func (p *Page) Give(selector, name, content string) *Page {
	p.T.Helper()
	path := filepath.Join(p.T.TempDir(), name)
	must(p.T, os.WriteFile(path, []byte(content), 0o600))
	return p.Upload(selector, path)
}

// PlayNow starts a game's default from the lobby.
func (p *Page) PlayNow(id string) *Page {
	p.T.Helper()
	return p.Go("/").Tap("#game-" + id + " [data-post]").Await("[data-table]")
}

// Start starts a game by loading a setup into the set-up form.
func (p *Page) Start(id, setup string) *Page {
	p.T.Helper()
	if p.Go("/new/"+id).Give("[name=setup]", "setup.yaml", setup); p.Has(".problem") {
		p.T.Fatal(p.Text(".problem"))
	}
	return p.Tap("[data-do=start]").Await("[data-table]")
}

// Invitation is the link that joins the page's table.
func (p *Page) Invitation() string {
	p.T.Helper()
	link := p.Tap("#top [data-panel=seats]").Text("#join-link")
	p.Tap(`.sheet [data-panel=""]`)
	return link
}

// Join follows an invitation, and takes the seat with a label.
func (p *Page) Join(invitation, seat string) *Page {
	p.T.Helper()
	row := Eval[string](p.Go(invitation), "[...document.querySelectorAll('.sheet li')].find(e => e.textContent.includes(%s))?.id", seat)
	return p.Tap("#" + row + " button")
}

// Turn waits until the page has a decision or a roll to make, hurrying any bots,
// and reports false if the game ends instead.
func (p *Page) Turn() bool {
	p.T.Helper()
	const stage = "document.querySelector('#result') ? 'over' : document.querySelector('#bar.yours') && 'yours'"
	found := Eval[string](p, "("+stage+") ?? (e => e && (e.click(), 'hurried'))(document.querySelector('[data-post=hurry]'))")
	if found == "hurried" {
		found = Eval[string](p, stage)
	}
	return found == "yours"
}

// Sleep tells the page that its phone has been locked, or woken.
func (p *Page) Sleep(asleep bool) *Page {
	p.T.Helper()
	return p.Until(`(Object.defineProperty(document, "hidden", {value: %s, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange", {bubbles: true})))`, asleep)
}
