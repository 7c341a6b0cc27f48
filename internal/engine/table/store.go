package table

import (
	"cmp"
	"context"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/engine/shelf"
)

// A Store keeps tables and the shelf. It is safe for concurrent use, and each write
// is whole and lasting when it returns, or else not made. Package storetest checks one.
type Store interface {
	shelf.Store

	Create(record.Header, record.Origin, []record.Step) error
	// Append adds the next step, with anything that it changes on the shelf.
	Append(record.Header, record.Step, []game.Kept) error
	Delete(id string) error

	// List gives the headers, the most recently played first, and the IDs of any that cannot be read.
	List(context.Context) (headers []record.Header, damaged []string, err error)
	// Header and Origin return record.ErrNotFound if there is no such table.
	Header(ctx context.Context, id string) (record.Header, error)
	Origin(ctx context.Context, id string) (record.Origin, error)
	// Summaries lists all of a table's steps, so that version v is at index v-1.
	Summaries(ctx context.Context, id string) ([]record.Summary, error)
	// Steps reads those of some versions that there are, the earliest first.
	Steps(ctx context.Context, id string, versions ...int) ([]record.Step, error)
}

func (t *Table) stepAt(ctx context.Context, version int) (record.Step, error) {
	steps, err := t.store.Steps(ctx, t.id, version)
	if len(steps) == 0 {
		return record.Step{}, cmp.Or(err, record.ErrNotFound)
	}
	return steps[0], err
}
