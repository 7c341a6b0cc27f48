package table

import (
	"context"
	"errors"
	"slices"

	"houserules/internal/base/lists"
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// Undo takes back the last thing that a person did, and all that followed it.
// The host and a lone player always may. Anyone else may take back only a move
// of their own that rolled and revealed nothing.
func (t *Table) Undo(ctx context.Context, who Who) error {
	return t.locked(func() error {
		target, quiet := t.ownQuietMove(who)
		if quiet {
			return t.restore(ctx, who, target, true)
		}
		if !who.Host && !t.alone(who) {
			return refuse(Forbidden, "Only the host can undo now: the last move was not yours, or it rolled or revealed something.")
		}
		summaries, err := t.store.Summaries(ctx, t.id)
		if err != nil {
			return err
		}
		if target = lastDeed(summaries, t.at); target == 0 {
			return refuse(Stale, "There is nothing to undo.")
		}
		return t.restore(ctx, who, target, false)
	})
}

// Jump restores any version in the History, whether earlier or undone.
func (t *Table) Jump(ctx context.Context, who Who, version int) error {
	return t.steer(who, func() error { return t.restore(ctx, who, version, false) })
}

// lastDeed is the version before a person's last move or edit. If only bots have
// played it is the one before their last move, and 0 at the start.
func lastDeed(summaries []record.Summary, at int) int {
	beforeBot := 0
	for ; at > 0; at = summaries[at-1].Parent {
		switch s := summaries[at-1]; s.Kind {
		case record.Move, record.Edit:
			return s.Parent
		case record.Bot, record.Forced:
			beforeBot = max(beforeBot, s.Parent)
		case record.Start, record.Undo, record.Note:
		}
	}
	return beforeBot
}

// ownQuietMove finds the version before a person's last move, if that move and
// everything since was theirs and gave nothing away.
func (t *Table) ownQuietMove(who Who) (int, bool) {
	at := t.at
	for _, step := range slices.Backward(t.recent) {
		switch {
		case step.Version != at:
		case !step.Quiet || step.Kind != record.Undo && !t.plays(who, step.Seat):
			return 0, false
		case step.Kind == record.Move:
			return step.Parent, true
		default:
			at = step.Parent
		}
	}
	return 0, false
}

func (t *Table) positionAt(ctx context.Context, version int) (position, error) {
	step, err := t.stepAt(ctx, version)
	if errors.Is(err, record.ErrNotFound) || step.Kind == record.Note {
		return position{}, refuse(Illegal, "There is no such moment in this game.")
	} else if err != nil {
		return position{}, err
	}
	return unpack(t.game, t.rules, &t.origin, step.Position)
}

func (t *Table) restore(ctx context.Context, who Who, version int, quiet bool) error {
	p, err := t.positionAt(ctx, version)
	if err != nil {
		return err
	}
	summaries, err := t.store.Summaries(ctx, t.id)
	if err != nil {
		return err
	}
	c := t.begin(record.Undo, game.Nobody).notice("%s undid play, back to move %d.", t.nameOf(who), p.Moves)
	if c.log[0].Details, err = t.difference(ctx, summaries, version); err != nil {
		return err
	}
	p.Waiting, p.Queue, p.Paused = nil, nil, true
	p.ask(c.Version, &position{})
	c.Parent, c.Quiet, c.position = version, quiet, &p
	recent, err := t.readRecent(ctx, summaries, version)
	if err != nil {
		return err
	}
	before := t.recent
	t.recent = recent
	if err := t.commit(c); err != nil {
		t.recent = before
		return err
	}
	return nil
}

// difference says which steps going to a version takes back, and which it restores.
func (t *Table) difference(ctx context.Context, summaries []record.Summary, to int) (lines []game.Text, _ error) {
	const most = 6
	now, then := line(summaries, t.at), line(summaries, to)
	var versions []int
	for _, s := range summaries {
		if now[s.Version] != then[s.Version] && !s.Label.IsZero() {
			versions = append(versions, s.Version)
		}
	}
	steps, err := t.store.Steps(ctx, t.id, versions[:min(most, len(versions))]...)
	for _, step := range steps {
		what := game.T("%s: %s", t.labelOf(step.Seat), t.publicLabel(step))
		if then[step.Version] {
			lines = append(lines, game.T("Restored: %s", what))
		} else {
			lines = append(lines, game.T("Taken back: %s", what))
		}
	}
	if len(versions) > most {
		lines = append(lines, game.T("And %d more.", len(versions)-most))
	}
	return lines, err
}

// publicLabel names a step, or if it may have been a secret, what everyone saw of it.
func (t *Table) publicLabel(step record.Step) game.Text {
	if !t.game.Secrets || step.Seat < 0 {
		return step.Label
	}
	for _, entry := range step.Log {
		if entry.Audience == game.Everyone && len(entry.Dice) == 0 {
			return entry.Text
		}
	}
	return game.T("A move")
}

// line marks, by version, the steps that led to a position.
func line(summaries []record.Summary, at int) []bool {
	led := make([]bool, len(summaries)+1)
	for ; at > 0; at = summaries[at-1].Parent {
		led[at] = true
	}
	return led
}

// logged lists the versions whose entries make up the log at a position: the
// steps that led to it, and every note and undo, since those did happen.
func logged(summaries []record.Summary, at int) []int {
	var versions []int
	led := line(summaries, at)
	for _, s := range summaries {
		if led[s.Version] || s.Kind == record.Note || s.Kind == record.Undo {
			versions = append(versions, s.Version)
		}
	}
	return versions
}

func (t *Table) readRecent(ctx context.Context, summaries []record.Summary, at int) ([]gist, error) {
	versions := logged(summaries, at)
	steps, err := t.store.Steps(ctx, t.id, versions[max(0, len(versions)-recentEntries):]...)
	return lists.Map(steps, gistOf), err
}

// A Moment is a version that Jump can restore.
type Moment struct {
	Version int
	Who     game.Text
	What    game.Text // empty if the move may have been a secret
	Undone  bool
	Now     bool
}

// History lists the moments of the game, the latest first.
func (t *Table) History(ctx context.Context, who Who) (moments []Moment, err error) {
	err = t.steer(who, func() error {
		summaries, err := t.store.Summaries(ctx, t.id)
		if err != nil {
			return err
		}
		led, found := line(summaries, t.at), false
		for _, s := range slices.Backward(summaries) {
			if s.Kind == record.Note || s.Kind == record.Undo || s.Waiting {
				continue
			}
			m := Moment{Version: s.Version, Who: t.labelOf(s.Seat), Undone: !led[s.Version], Now: led[s.Version] && !found}
			if !t.game.Secrets || s.Seat < 0 || t.plays(who, s.Seat) {
				m.What = s.Label
			}
			found = found || m.Now
			moments = append(moments, m)
		}
		return nil
	})
	return moments, err
}

// WholeLog is the log after some version, 0 for all of it, as a seat reads it.
func (t *Table) WholeLog(ctx context.Context, who Who, seat game.Seat, after int) (lines []Line, _ error) {
	var at int
	if err := t.locked(func() error {
		at = t.at
		return t.admit(who, seat)
	}); err != nil {
		return nil, err
	}
	summaries, err := t.store.Summaries(ctx, t.id)
	if err != nil {
		return nil, err
	}
	versions := slices.DeleteFunc(logged(summaries, at), func(version int) bool { return version <= after })
	steps, err := t.store.Steps(ctx, t.id, versions...)
	for _, step := range steps {
		lines = appendLines(lines, gistOf(step), seat)
	}
	return lines, err
}
