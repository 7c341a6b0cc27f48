package lab

import (
	"encoding/json"
	"fmt"

	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
	"houserules/internal/engine/shelf"
	"houserules/internal/engine/sim"
)

// What the lab remembers on the shelf.
const (
	takenSetup = "lab setup"
	lastStudy  = "lab study"
)

// taken is the setup last handed over by the set-up form, if that is still a setup.
func (l *Lab) taken() *setup.Doc {
	saved, _, _ := shelf.Recall[json.RawMessage](l.house.Shelf, takenSetup)
	doc, _ := setup.Parse("", saved, l.games.Game)
	return doc
}

// A savedStudy is a finished study, with all that its charts and replays need.
type savedStudy struct {
	Setup    json.RawMessage `json:"setup"`
	Version  int             `json:"version"` // the game's
	Report   *sim.Report     `json:"report"`
	Variants []savedVariant  `json:"variants"`
}

type savedVariant struct {
	Bots   []string        `json:"bots"`
	Rules  json.RawMessage `json:"rules"`
	From   json.RawMessage `json:"from,omitempty"`
	Viewer game.Seat       `json:"viewer"`

	// What a Run leaves out of its own JSON.
	Measures   []string             `json:"measures"`
	Histograms map[string][]sim.Bin `json:"histograms"`
	Lengths    []sim.Bin            `json:"lengths"`
}

func (l *Lab) save(s study) (err error) {
	saved := savedStudy{Version: s.doc.System().Version(), Report: s.report}
	if saved.Setup, err = json.Marshal(s.doc); err != nil {
		return err
	}
	for i, v := range s.Variants {
		run := s.report.Runs[i]
		variant := savedVariant{Bots: v.Bots, Viewer: v.Viewer, Measures: run.Measures, Histograms: map[string][]sim.Bin{}}
		for name, metric := range run.Metrics {
			variant.Histograms[name] = metric.Histogram
		}
		if run.Length != nil {
			variant.Lengths = run.Length.Histogram
		}
		if variant.Rules, err = json.Marshal(v.Rules); err == nil && v.From != nil {
			variant.From, err = json.Marshal(v.From)
		}
		if err != nil {
			return err
		}
		saved.Variants = append(saved.Variants, variant)
	}
	return l.house.Shelf.Remember(lastStudy, saved)
}

// recall brings back the study that had ended when the server last stopped.
func (l *Lab) recall() {
	saved, found, err := shelf.Recall[savedStudy](l.house.Shelf, lastStudy)
	var s study
	if found && err == nil {
		s, err = saved.open(l.games.Game)
	}
	if err != nil {
		s = study{err: fmt.Errorf("the last study cannot be opened: %w", err)}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.latest = s
}

func (saved *savedStudy) open(find setup.Finder) (s study, err error) {
	s = study{Study: sim.Study{Seed: saved.Report.Seed}, report: saved.Report, done: true}
	if s.doc, err = setup.Parse("", saved.Setup, find); err != nil {
		return s, err
	}
	for i, variant := range saved.Variants {
		run := &s.report.Runs[i]
		run.Measures = variant.Measures
		for name, metric := range run.Metrics {
			metric.Histogram = variant.Histograms[name]
			run.Metrics[name] = metric
		}
		if run.Length != nil {
			run.Length.Histogram = variant.Lengths
		}
		v := sim.Variant{Name: run.Name, Options: run.Options, Bots: variant.Bots, Viewer: variant.Viewer}
		if v.Rules, err = s.doc.System().DecodeRules(saved.Version, variant.Rules); err == nil && variant.From != nil {
			from := game.Saved{Version: saved.Version, Data: variant.From}
			if from.Data, err = s.doc.System().MigrateState(game.Saved{Version: saved.Version, Data: variant.Rules}, from); err == nil {
				v.From, err = game.DecodeState(v.Rules, from.Data)
			}
		}
		if err != nil {
			return s, err
		}
		s.Variants = append(s.Variants, v)
	}
	return s, nil
}
