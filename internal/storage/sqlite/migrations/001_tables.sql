-- +goose Up

-- What changes as a table is played. It is rewritten with every step, so it is small.
CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    updated INTEGER NOT NULL, -- Unix milliseconds
    header  TEXT NOT NULL     -- JSON
) STRICT;

-- What never changes.
CREATE TABLE origins (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    origin   BLOB NOT NULL -- JSON in Zstandard
) STRICT;

CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    summary  TEXT NOT NULL, -- JSON
    log      BLOB NOT NULL, -- JSON in Zstandard
    position BLOB,          -- JSON in Zstandard; null for a note
    PRIMARY KEY (table_id, version)
) STRICT;

-- Exports of unfinished games that their players have yet to be told of.
CREATE TABLE exports (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT;

CREATE TABLE shelf (
    kind TEXT NOT NULL,
    key  TEXT NOT NULL, -- the name, folded
    name TEXT NOT NULL,
    data TEXT NOT NULL, -- JSON
    PRIMARY KEY (kind, key)
) STRICT;
