package sqlite

import (
	"context"
	"database/sql"

	"houserules/internal/engine/game"
)

func keep(kept []game.Kept) []statement {
	statements := make([]statement, len(kept))
	for i, k := range kept {
		if k.Data == nil {
			statements[i] = do(`DELETE FROM shelf WHERE kind = ? AND key = ?`, k.Kind, k.Key())
		} else {
			statements[i] = do(`INSERT OR REPLACE INTO shelf VALUES (?, ?, ?, ?, ?)`, k.Kind, k.Key(), k.Name, string(k.Data), k.Migrated)
		}
	}
	return statements
}

// Keep writes to the shelf, all or nothing. A thing with no data is removed.
func (s *Store) Keep(kept ...game.Kept) error { return s.writer.write(keep(kept)...) }

// Shelf reads what is kept, the most recently kept last.
func (s *Store) Shelf(ctx context.Context) game.Shelf {
	return func(kind string) ([]game.Kept, error) {
		return query(ctx, s.db, func(rows *sql.Rows, k *game.Kept) error {
			return rows.Scan(&k.Kind, &k.Name, (*[]byte)(&k.Data), &k.Migrated)
		}, `SELECT kind, name, data, migrated FROM shelf WHERE kind = ? ORDER BY rowid`, kind)
	}
}

// Kinds lists the kinds of thing on the shelf.
func (s *Store) Kinds(ctx context.Context) ([]string, error) {
	return query(ctx, s.db, scanValue[string], `SELECT DISTINCT kind FROM shelf ORDER BY kind`)
}
