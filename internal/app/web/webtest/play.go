package webtest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
)

// signposts are what a board marks when the advised move is behind a selection.
const signposts = ":is(.advised, .hinted):is([data-pick], [data-panel]), :is(.advised, .hinted) > [data-pick]"

// A decision is the one that a page shows, with the move that the heuristic bot would make.
type decision struct {
	ID, Decision string
	Seat         game.Seat

	table *table.Table
	move  string // empty if there is nothing to decide, as when a clock has run out
}

func (p *Page) advice() decision {
	p.T.Helper()
	d := Eval[decision](p, "({id: main.dataset.table.split('/').pop(), decision: main.dataset.decision, seat: Number(main.dataset.seat)})")
	var err error
	d.table, err = p.house.Table(p.T.Context(), d.ID)
	must(p.T, err)
	if sight, err := d.table.Look(host, d.Seat); err == nil {
		d.Seat = sight.For
	}
	d.advise(p.T)
	// The table may have moved on since the page was drawn, and advice is only for the decision shown.
	if sight, err := d.table.Look(host, d.Seat); err != nil || sight.Decision != d.Decision {
		d.move = ""
	}
	return d
}

var host = table.Who{Host: true}

func (d *decision) advise(t testing.TB) {
	t.Helper()
	var err error
	if d.move, err = d.table.Hint(host, d.Seat, bot.Heuristic); table.CodeOf(err) != table.Stale {
		must(t, err)
	}
}

// Decide makes the move that the heuristic bot would, by pressing it or else
// whatever the page marks as the way to it. It returns the move, if there was time to make it.
func (p *Page) Decide(press func(*Page, string) *Page) (move string) {
	p.T.Helper()
	shown := p.advice()
	if move = shown.move; move == "" {
		return ""
	}
	control := script("[data-move=%s]", move)
	for range 3 {
		switch Eval[string](p, `(async () => {
			const there = () => [...document.querySelectorAll(%s)].some(e => e.getClientRects().length > 0);
			if (!there()) await (await import("/static/table.js")).look({hint: %s});
			return main.dataset.decision !== %s ? "gone" : there() ? "here" : document.querySelector(%s) ? "further" : "lost";
		})()`, control, move, shown.Decision, signposts) {
		case "gone":
			return ""
		case "here":
			press(p, control)
			return move
		case "further":
			press(p, signposts)
		}
	}
	p.Shot("failed-" + strings.ReplaceAll(move, ":", "-"))
	p.T.Fatalf("the page does not lead to the move %s", move)
	return ""
}

// Skip makes the heuristic bot's moves behind the page's back, for as long as they are
// of no interest, and then lets the page catch up. It follows Turn.
func (p *Page) Skip(dull func(move string) bool) *Page {
	p.T.Helper()
	d := p.advice()
	if d.move == "" || !dull(d.move) {
		return p
	}
	first := d.Decision
	for p.Sleep(true); d.move != "" && dull(d.move); d.advise(p.T) {
		if err := d.table.Move(host, d.Seat, d.Decision, d.move); table.CodeOf(err) != table.Stale {
			must(p.T, err)
		}
		must(p.T, d.table.Hurry(host))
		d.table.Settle(p.T.Context())
		sight, err := d.table.Look(host, table.AnySeat)
		must(p.T, err)
		d.Seat, d.Decision = sight.Seat, sight.Decision
	}
	return p.Sleep(false).Until("main.dataset.decision !== %s", first)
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

// enoughKeys is how many presses show that a page's stops follow one another.
const enoughKeys = 100

// Tab presses an element by keyboard: it tabs there, the shorter way, and presses
// Enter. After enoughKeys it starts a long way from two stops before the end.
func (p *Page) Tab(selector string) *Page {
	p.T.Helper()
	for try := range 8 {
		away := Eval[[]int](p, `(() => {
			const stops = [...document.querySelectorAll('a[href], button:enabled, input, select, textarea, summary, [tabindex="0"]')].filter(e => e.checkVisibility() && !e.closest('[inert]'));
			const at = stops.indexOf(document.activeElement);
			const away = stops.flatMap((e, i) => e.matches(%s) ? [i - at] : []).sort((a, b) => Math.abs(a) - Math.abs(b));
			if (!%v || !(Math.abs(away[0]) > 2)) return away;
			const rest = 2 * Math.sign(away[0]);
			stops[at + away[0] - rest].focus();
			return [rest];
		})()`, selector, try == 0 && p.Taps > enoughKeys)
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
