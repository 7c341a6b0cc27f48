package sqlite

import (
	"context"
	"database/sql"
	"errors"
)

// A statement is SQL with its arguments.
type statement struct {
	sql  string
	args []any
}

func do(sql string, args ...any) statement { return statement{sql, args} }

// A write is statements that succeed or fail together.
type write struct {
	statements []statement
	done       chan error
}

// A writer commits writes in groups. Waiting for the disk is most of the cost,
// and whatever arrives during one wait shares the next.
type writer struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	writes   chan write
	quit     chan struct{}
	stopped  chan struct{}
}

const largestGroup = 256

func startWriter(db *sql.DB) *writer {
	w := &writer{
		db: db, prepared: map[string]*sql.Stmt{},
		writes: make(chan write), quit: make(chan struct{}), stopped: make(chan struct{}),
	}
	go w.run()
	return w
}

func (w *writer) stop() {
	close(w.quit)
	<-w.stopped
}

// write returns once the statements are on disk. It takes no context, since a
// caller who gave up could not know whether they were.
func (w *writer) write(statements ...statement) error {
	done := make(chan error, 1)
	select {
	case w.writes <- write{statements, done}:
		return diagnose(<-done)
	case <-w.quit:
		return errors.New("the database is closed")
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case <-w.quit:
			return
		case first := <-w.writes:
			w.finish(w.gather(first))
		}
	}
}

func (w *writer) gather(first write) []write {
	group := []write{first}
	for len(group) < largestGroup {
		select {
		case next := <-w.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *writer) finish(group []write) {
	err := w.commit(group)
	for _, each := range group {
		if err != nil && len(group) > 1 {
			each.done <- w.commit([]write{each}) // one bad write must not fail the rest
		} else {
			each.done <- err
		}
	}
}

func (w *writer) commit(group []write) error {
	ctx := context.Background()
	if err := w.prepare(ctx, group); err != nil {
		return err
	}
	tx, err := w.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	for _, each := range group {
		for _, s := range each.statements {
			if _, err := tx.StmtContext(ctx, w.prepared[s.sql]).ExecContext(ctx, s.args...); err != nil {
				return err
			}
		}
	}
	return tx.Commit()
}

func (w *writer) prepare(ctx context.Context, group []write) error {
	for _, each := range group {
		for _, s := range each.statements {
			if w.prepared[s.sql] != nil {
				continue
			}
			prepared, err := w.db.PrepareContext(ctx, s.sql)
			if err != nil {
				return err
			}
			w.prepared[s.sql] = prepared
		}
	}
	return nil
}
