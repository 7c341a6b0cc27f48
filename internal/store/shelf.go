package store

import (
	"cmp"
	"context"
	"database/sql"

	"houserules/internal/game"
	"houserules/internal/words"
)

// shelfKey makes names that differ only in case or accents the same.
func shelfKey(name string) string { return cmp.Or(words.Fold(name), name) }

func keep(kept []game.Kept) []statement {
	statements := make([]statement, len(kept))
	for i, k := range kept {
		statements[i] = do(`INSERT OR REPLACE INTO shelf VALUES (?, ?, ?, ?)`, k.Kind, shelfKey(k.Name), k.Name, string(k.Data))
	}
	return statements
}

// Keep puts things on the shelf, all or none.
func (s *Store) Keep(kept ...game.Kept) error { return s.writer.write(keep(kept)...) }

// Discard takes something off the shelf.
func (s *Store) Discard(kind, name string) error {
	return s.writer.write(do(`DELETE FROM shelf WHERE kind = ? AND key = ?`, kind, shelfKey(name)))
}

// Shelf reads what is kept, the most recently kept last.
func (s *Store) Shelf(ctx context.Context) game.Shelf {
	return func(kind string) ([]game.Kept, error) {
		return query(ctx, s.db, func(rows *sql.Rows, k *game.Kept) error {
			return rows.Scan(&k.Kind, &k.Name, (*[]byte)(&k.Data))
		}, `SELECT kind, name, data FROM shelf WHERE kind = ? ORDER BY rowid`, kind)
	}
}

// Kinds lists the kinds of thing on the shelf.
func (s *Store) Kinds(ctx context.Context) ([]string, error) {
	return query(ctx, s.db, scanValue[string], `SELECT DISTINCT kind FROM shelf ORDER BY kind`)
}
