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

-- The newest of each player's listed challenges on the same terms.
CREATE INDEX challenges_listed ON challenges (days, rated, challenger_id, expires_at, id, listed, status)
WHERE listed = 1 AND status = 'open';

CREATE VIEW listings AS
SELECT id, days, rated, challenger_id, max(expires_at) AS latest FROM challenges INDEXED BY challenges_listed
WHERE listed = 1 AND status = 'open' GROUP BY days, rated, challenger_id;
