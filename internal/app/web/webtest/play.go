package webtest

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
)

// signposts are what a board marks when the advised move is behind a selection.
const signposts = ":is(.advised, .hinted):is([data-pick], [data-panel]), :is(.advised, .hinted) > [data-pick]"

// Decide makes the move that the heuristic bot would, by pressing it or else
// whatever the page marks as the way to it.
func (p *Page) Decide(press func(*Page, string) *Page) *Page {
	p.T.Helper()
	shown := Eval[struct {
		ID, Decision string
		Seat         game.Seat
	}](p, "({id: main.dataset.table.split('/').pop(), decision: main.dataset.decision, seat: Number(main.dataset.seat)})")
	t, err := p.house.Table(p.T.Context(), shown.ID)
	must(p.T, err)
	move, err := t.Hint(table.Who{Host: true}, shown.Seat, bot.Heuristic)
	if table.CodeOf(err) == table.Stale {
		return p // a clock ran out
	}
	must(p.T, err)
	control := script("[data-move=%s]", move)
	for range 3 {
		switch Eval[string](p, `(async () => {
			const there = () => [...document.querySelectorAll(%s)].some(e => e.getClientRects().length > 0);
			if (!there()) await (await import("/static/table.js")).look({hint: %s});
			return main.dataset.decision !== %s ? "gone" : there() ? "here" : document.querySelector(%s) ? "further" : "lost";
		})()`, control, move, shown.Decision, signposts) {
		case "gone":
			return p
		case "here":
			return press(p, control)
		case "further":
			press(p, signposts)
		}
	}
	p.Shot("failed-" + strings.ReplaceAll(move, ":", "-"))
	p.T.Fatalf("the page does not lead to the move %s", move)
	return p
}

// Thumb is Tap on a phone, once it is seen that the player has all they need in sight.
func (p *Page) Thumb(selector string) *Page {
	p.T.Helper()
	p.expectNone("reach", Eval[[]string](p, outOfReach))
	if p.Tap(selector).Has("[data-camera~=held]") { // it had to zoom out
		p.Taps++
		p.Tap("[data-follow-action]")
	}
	return p
}

// Tab presses an element by keyboard alone: it tabs there, the shorter way, and presses Enter.
func (p *Page) Tab(selector string) *Page {
	p.T.Helper()
	for range 8 {
		away := Eval[[]int](p, `(() => {
			const stops = [...document.querySelectorAll('a[href], button:enabled, input, select, textarea, summary, [tabindex="0"]')].filter(e => e.checkVisibility() && !e.closest('[inert]'));
			const at = stops.indexOf(document.activeElement);
			return stops.flatMap((e, i) => e.matches(%s) ? [i - at] : []).sort((a, b) => Math.abs(a) - Math.abs(b));
		})()`, selector)
		switch {
		case len(away) == 0:
			p.T.Fatalf("the keyboard cannot reach %s", selector)
		case away[0] == 0:
			return p.Keys(kb.Enter)
		case away[0] > 0:
			p.Keys(strings.Repeat(kb.Tab, away[0]))
		default:
			p.Do(chromedp.KeyEvent(strings.Repeat(kb.Tab, -away[0]), chromedp.KeyModifiers(kb.ModifierShift)))
		}
	}
	p.T.Fatalf("the keyboard goes round %s", selector)
	return p
}
