-- +goose Up

-- Word of an export waits on the shelf, so that a store has less to do.
INSERT INTO shelf SELECT '.exported', lower(table_id), table_id, 'true' FROM exports;
DROP TABLE exports;
