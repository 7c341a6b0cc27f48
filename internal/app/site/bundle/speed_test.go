package main

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/serviceworker"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

const (
	times   = 4                      // slower
	reading = 400 * time.Millisecond // of a hint, before it is taken
)

// stopwatch times each move from its tap until the new position is laid out.
const stopwatch = `(window.times = [],
	addEventListener("click", ({target}) => window.tapped = target.closest("[data-move]") && [performance.now(), main.dataset.version], true),
	document.addEventListener("patched", () => {
		if (window.tapped && main.dataset.version !== window.tapped[1] && main.offsetHeight >= 0) {
			window.times.push(performance.now() - window.tapped[0]);
			window.tapped = null;
		}
	}), true)`

// A pace slows a tab down, until the function that it returns is called.
type pace func(*webtest.Page) (restore func())

func full(*webtest.Page) func() { return func() {} }

// throttled is DevTools' own slowing, which leaves the workers, and so Go, at full speed.
func throttled(p *webtest.Page) func() {
	tell(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	return func() {}
}

// later opens a tab as a later visit finds it, with no worker running.
func (h *host) later(b *testing.B, slow pace) (_ *webtest.Page, done func()) {
	p := (&webtest.Server{T: b, URL: h.URL}).Owner(webtest.Phone)
	for _, command := range []cdp.Command[cdp.Empty, cdp.Empty]{serviceworker.Enable, serviceworker.StopAllWorkers, serviceworker.Disable} {
		tell(p, command, cdp.Empty{})
	}
	restore := slow(p)
	return p, func() { restore(); p.Close() }
}

func report(b *testing.B, all []float64) {
	slices.Sort(all)
	b.ReportMetric(all[len(all)/2], "median-ms")
	b.ReportMetric(all[len(all)-1], "worst-ms")
}

// BenchmarkPhone times later visits to the lobby, and the first moves of each game.
func BenchmarkPhone(b *testing.B) {
	h := newHost(b)
	first := h.Owner(webtest.Phone)
	h.build()
	solitaire(visit(first, "/"))
	time.Sleep(8 * time.Second) // Chromium stores what it has compiled once it has been quiet a while
	first.Close()
	h.offline.Store(true)
	for name, slow := range map[string]pace{"full": full, "throttled": throttled} {
		b.Run(name+"/lobby", func(b *testing.B) {
			var all []float64
			for b.Loop() {
				p, done := h.later(b, slow)
				all = append(all, webtest.Eval[float64](visit(p, "/").Page,
					"performance.timeOrigin + performance.getEntriesByType('navigation')[0].loadEventEnd - top.performance.timeOrigin"))
				done()
			}
			report(b, all)
		})
		for _, entry := range catalogue.All().Systems() {
			b.Run(name+"/"+entry.ID, func(b *testing.B) {
				p, done := h.later(b, slow)
				defer done()
				phone := visit(p, "/").start(entry.ID)
				for phone.Until(stopwatch); b.Loop(); {
					phone.moveAfter(reading)
				}
				report(b, webtest.Eval[[]float64](p, "window.times"))
			})
		}
	}
}
