-- +goose Up

-- The site's TLS certificate and its ACME account's key, if it gets its own.
CREATE TABLE certificates (
    cache_key TEXT NOT NULL PRIMARY KEY,
    data      BLOB NOT NULL
) STRICT;

-- Deleting a game looks here for what refers to it.
CREATE INDEX challenges_by_game ON challenges (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX jobs_by_game ON jobs (game_id);
CREATE INDEX blocks_by_other ON blocks (other_id);
