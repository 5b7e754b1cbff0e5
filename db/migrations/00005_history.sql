-- +goose Up

-- A game that was played elsewhere. Like a stored game, it is shown without
-- applying any rule.
CREATE TABLE imports (
    id          TEXT NOT NULL PRIMARY KEY,
    player_id   INTEGER NOT NULL REFERENCES players (id),
    first_name  TEXT NOT NULL,
    second_name TEXT NOT NULL,
    result      TEXT NOT NULL,
    reason      TEXT NOT NULL,
    ply         INTEGER NOT NULL,
    start       TEXT NOT NULL,
    position    TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    -- One on each line.
    turns       TEXT NOT NULL,
    record      TEXT NOT NULL
) STRICT;

CREATE INDEX imports_by_player ON imports (player_id, created_at);

-- The review of a finished game or of an import, by its public ID.
CREATE TABLE reviews (
    id        TEXT NOT NULL PRIMARY KEY,
    -- Whether anyone has looked for it, which puts it ahead of the rest.
    wanted    INTEGER NOT NULL,
    -- 0 once every turn has its verdict.
    queued_at INTEGER NOT NULL,
    -- One on each line, as db/verdicts.go writes them.
    verdicts  TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX reviews_due ON reviews (wanted DESC, queued_at) WHERE queued_at > 0;

CREATE INDEX seats_by_rating ON seats (player_id, ended_at, rating_after) WHERE rating_after > 0;
CREATE INDEX players_by_rated_at ON players (rated_at) WHERE rated_at > 0;

CREATE VIEW computer_seats AS
SELECT s.game_id FROM seats s JOIN players p ON p.id = s.player_id WHERE s.seat = 1 AND p.kind = 'computer';
