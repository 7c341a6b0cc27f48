// Package lab is the page on which the host has bots play a setup many times,
// to learn whether a house rule is fair.
package lab

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"houserules/internal/engine/setup"
	"houserules/internal/engine/sim"
	"houserules/internal/engine/table"
	"houserules/internal/games"
	"houserules/internal/ui"
)

// Only the host is let into the lab.
var host = table.Who{Host: true}

// A Lab runs one study at a time, and remembers it until the next, through a restart.
type Lab struct {
	games   games.List
	house   *table.House
	version string

	ctx     context.Context
	running sync.WaitGroup

	recalled sync.Once

	mu     sync.Mutex
	latest study
}

// A study is one that is running or has ended.
type study struct {
	sim.Study
	doc    *setup.Doc
	stop   context.CancelFunc
	report *sim.Report // nil until the first games are in
	done   bool
	err    error
}

// New returns a Lab whose studies stop with the context.
func New(ctx context.Context, list games.List, house *table.House, version string) *Lab {
	return &Lab{games: list, house: house, version: version, ctx: ctx}
}

// Tool is the lab's page.
func (l *Lab) Tool() ui.Tool {
	return ui.Tool{Slug: "lab", Name: "The lab", Help: "Is this house rule fair? Have bots play it thousands of times.", Page: l.draw, HostOnly: true}
}

// Take hands the lab a setup, and returns the address at which to study it.
func (l *Lab) Take(doc *setup.Doc) (string, error) {
	return "/tools/lab?game=" + doc.Game + "&table=" + fromForm, l.house.Shelf.Remember(takenSetup, doc)
}

// Close stops any study, and waits for it.
func (l *Lab) Close() {
	if stop := l.current().stop; stop != nil {
		stop()
	}
	l.running.Wait()
}

func (l *Lab) current() study {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.latest
}

// start replaces the running study.
func (l *Lab) start(doc *setup.Doc, s sim.Study) error {
	s.Workers = max(1, runtime.GOMAXPROCS(0)-1) // one core is the live tables'
	if err := s.Check(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(l.ctx)
	update := func(report *sim.Report, done bool, err error) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.latest.Seed == s.Seed { // or it has been replaced
			l.latest.report, l.latest.done, l.latest.err = cmp.Or(report, l.latest.report), done, err
			if done && err == nil {
				l.latest.err = l.save(l.latest)
			}
		}
	}
	s.Progress = func(report *sim.Report) { update(report, false, nil) }
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.latest.stop != nil {
		l.latest.stop()
	}
	l.latest = study{Study: s, doc: doc, stop: stop}
	l.running.Go(func() {
		defer stop()
		report, err := s.Play(ctx)
		update(report, true, err)
	})
	return nil
}
