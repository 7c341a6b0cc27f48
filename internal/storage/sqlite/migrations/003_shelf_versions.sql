-- +goose Up

-- How many of its kind's migrations a thing has had.
ALTER TABLE shelf ADD COLUMN migrated INTEGER NOT NULL DEFAULT 0;
