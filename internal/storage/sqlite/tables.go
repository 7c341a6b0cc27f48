package sqlite

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// Create adds a table with its first steps.
func (s *Store) Create(header record.Header, origin record.Origin, steps []record.Step) error {
	packed, err := record.Pack(origin)
	if err != nil {
		return err
	}
	rest, err := progress(header, steps)
	if err != nil {
		return err
	}
	return s.writer.write(append([]statement{
		do(`INSERT INTO tables VALUES (?, 0, '')`, header.ID),
		do(`INSERT INTO origins VALUES (?, ?)`, header.ID, []byte(packed)),
	}, rest...)...)
}

// Append adds a step to a table, and anything that it leaves on the shelf. When
// it returns, all of that is on disk or none is.
func (s *Store) Append(header record.Header, step record.Step, kept []game.Kept) error {
	statements, err := progress(header, []record.Step{step})
	if err != nil {
		return err
	}
	return s.writer.write(append(statements, keep(kept)...)...)
}

func progress(header record.Header, steps []record.Step) ([]statement, error) {
	encoded, err := json.Marshal(header)
	if err != nil {
		return nil, err
	}
	statements := []statement{
		do(`UPDATE tables SET updated = ?, header = ? WHERE id = ?`, header.Updated.UnixMilli(), string(encoded), header.ID),
	}
	for _, step := range steps {
		summary, err := json.Marshal(step.Summary)
		if err != nil {
			return nil, err
		}
		log, err := record.Pack(step.Log)
		if err != nil {
			return nil, err
		}
		statements = append(statements, do(`INSERT INTO steps VALUES (?, ?, ?, ?, nullif(?, x''))`,
			header.ID, step.Version, string(summary), []byte(log), []byte(step.Position)))
	}
	return statements, nil
}

// Delete removes a table and all its steps.
func (s *Store) Delete(id string) error {
	return s.writer.write(do(`DELETE FROM tables WHERE id = ?`, id))
}

func scanJSON[T any](rows *sql.Rows, into *T) error {
	var data sql.RawBytes
	if err := rows.Scan(&data); err != nil {
		return err
	}
	return game.DecodeStrictly(data, into)
}

func scanValue[T any](rows *sql.Rows, into *T) error { return rows.Scan(into) }

// List gives the headers, the most recently played first, and the IDs of any that cannot be read.
func (s *Store) List(ctx context.Context) (headers []record.Header, damaged []string, err error) {
	// The IDs come from an index and each header is read alone, so that a bad page loses only its own rows.
	ids, err := query(ctx, s.db, scanValue[string], `SELECT id FROM tables ORDER BY id`)
	for _, id := range ids {
		switch header, err := s.Header(ctx, id); {
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case errors.Is(err, record.ErrNotFound): // deleted meanwhile
		case err != nil || header.ID != id:
			damaged = append(damaged, id)
		default:
			headers = append(headers, header)
		}
	}
	slices.SortStableFunc(headers, func(a, b record.Header) int { return b.Updated.Compare(a.Updated) })
	return headers, damaged, err
}

// Header reads one table's header.
func (s *Store) Header(ctx context.Context, id string) (record.Header, error) {
	return only(query(ctx, s.db, scanJSON[record.Header], `SELECT header FROM tables WHERE id = ?`, id))
}

// Origin reads what a table was started from.
func (s *Store) Origin(ctx context.Context, id string) (origin record.Origin, _ error) {
	packed, err := only(query(ctx, s.db, scanValue[[]byte], `SELECT origin FROM origins WHERE table_id = ?`, id))
	if err != nil {
		return origin, err
	}
	err = record.Packed(packed).Unpack(&origin)
	return origin, err
}

// Summaries lists all of a table's steps. Versions count from 1 with no gaps,
// so version v is at index v-1.
func (s *Store) Summaries(ctx context.Context, id string) ([]record.Summary, error) {
	return query(ctx, s.db, scanJSON[record.Summary], `SELECT summary FROM steps WHERE table_id = ? ORDER BY version`, id)
}

// Steps reads the steps of some versions, in order.
func (s *Store) Steps(ctx context.Context, id string, versions ...int) ([]record.Step, error) {
	list, err := json.Marshal(versions)
	if err != nil {
		return nil, err
	}
	return query(ctx, s.db, scanStep, `
		SELECT summary, log, position FROM steps
		WHERE table_id = ? AND version IN (SELECT value FROM json_each(?)) ORDER BY version`, id, string(list))
}

func scanStep(rows *sql.Rows, step *record.Step) error {
	var summary, log, position []byte
	if err := rows.Scan(&summary, &log, &position); err != nil {
		return err
	}
	step.Position = position
	if err := game.DecodeStrictly(summary, &step.Summary); err != nil {
		return err
	}
	return record.Packed(log).Unpack(&step.Log)
}
