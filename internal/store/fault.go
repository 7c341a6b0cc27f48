package store

import "context"

// Pragma changes a setting of the database's connection. Tests use it to have
// SQLite itself find the disk full or read-only.
func (s *Store) Pragma(ctx context.Context, setting string) error {
	s.db.SetMaxOpenConns(1) // a setting belongs to one connection
	_, err := s.db.ExecContext(ctx, "PRAGMA "+setting)
	return err
}
