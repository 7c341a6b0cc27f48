// Package sqlite keeps tables and the host's shelf in SQLite.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// FileName is the database's name within a data folder.
const FileName = "houserules.db"

// diagnose tells damage from SQLite's other errors.
func diagnose(err error) error {
	const primary = 0xff // the rest of a code is detail
	if e, ok := errors.AsType[*driver.Error](err); ok && (e.Code()&primary == codes.SQLITE_CORRUPT || e.Code()&primary == codes.SQLITE_NOTADB) {
		return record.ErrDamaged
	}
	return err
}

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db     *sql.DB
	writer *writer
	copied string // the temporary folder of a copy, which goes on closing
}

// Open opens the database in a data folder, making both if need be.
func Open(ctx context.Context, folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("making the data folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	s, err := open(ctx, address.String(), 3)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, diagnose(err))
	}
	return s, nil
}

// OpenToRead is Open for a caller that has nothing to keep. If the folder cannot
// be written to, it opens a copy, since SQLite writes even to read its log.
func OpenToRead(ctx context.Context, folder string) (*Store, error) {
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return InMemory(ctx)
	}
	if writable(path) {
		return Open(ctx, folder)
	}
	copied, err := os.MkdirTemp("", "houserules")
	if err != nil {
		return nil, err
	}
	var s *Store
	if err = errors.Join(copyInto(copied, path), copyInto(copied, path+"-wal")); err == nil {
		s, err = Open(ctx, copied)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("reading a copy of %s: %w", path, err), os.RemoveAll(copied))
	}
	s.copied = copied
	return s, nil
}

// writable reports whether a file can be changed, and others made beside it.
func writable(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return false
	}
	file.Close()
	if file, err = os.CreateTemp(filepath.Dir(path), ".probe"); err != nil {
		return false
	}
	file.Close()
	return os.Remove(file.Name()) == nil
}

// copyInto copies a file, if there is one, into a folder.
func copyInto(folder, path string) error {
	from, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.Create(filepath.Join(folder, filepath.Base(path)))
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Close())
}

// InMemory opens a database that is gone once closed.
func InMemory(ctx context.Context) (*Store, error) { return open(ctx, ":memory:", 1) }

func open(ctx context.Context, address string, connections int) (*Store, error) {
	// Only with fullfsync does macOS wait for the disk itself.
	const settings = "?_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=foreign_keys(ON)"
	db, err := sql.Open("sqlite", address+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db: db, writer: startWriter(db)}, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return game.ErrNewer
	}
	_, err = provider.Up(ctx)
	return err
}

// Close finishes the write in hand and closes the database. It empties the
// write-ahead log even if another process has it open, so that the one file is
// a whole copy.
func (s *Store) Close() error {
	s.writer.stop()
	_, err := s.db.ExecContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
	return errors.Join(diagnose(err), s.db.Close(), os.RemoveAll(s.copied))
}

// query collects one value from each row.
func query[T any](ctx context.Context, db *sql.DB, scan func(*sql.Rows, *T) error, statement string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, diagnose(err)
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, diagnose(rows.Err())
}

// only is the one row that a query should have found.
func only[T any](values []T, err error) (value T, _ error) {
	if err != nil {
		return value, err
	}
	if len(values) == 0 {
		return value, record.ErrNotFound
	}
	return values[0], nil
}
