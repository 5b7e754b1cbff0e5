-- +goose Up

-- The steps between the computer's levels. No person can have a name with a dot.
INSERT INTO players (name, name_key, kind, level, password_hash, recovery_hash, created_at)
SELECT name, name, 'computer', level, '', '', unixepoch() * 1000
FROM (SELECT printf('computer-%d.%d', value / 10, value % 10) AS name, value AS level FROM json_each('[33, 35, 37, 42, 43, 44, 45, 46, 47, 48]'));

-- Whose share of the engine a review takes.
ALTER TABLE reviews ADD COLUMN player_id INTEGER NOT NULL DEFAULT 0;
UPDATE reviews SET player_id = coalesce(
    (SELECT i.player_id FROM imports i WHERE i.id = reviews.id),
    (SELECT s.player_id FROM games g JOIN seats s ON s.game_id = g.id AND s.seat = 0 WHERE g.public_id = reviews.id), 0);

-- An earlier engine's verdicts. They are shown until someone has opened the review, and this one has done it again.
ALTER TABLE reviews ADD COLUMN earlier TEXT NOT NULL DEFAULT '';
UPDATE reviews SET earlier = verdicts, wanted = 0 WHERE queued_at = 0;
UPDATE reviews SET verdicts = '';

-- How public games have gone on from a position, by the mover's result. The position has only the opponent's number.
CREATE TABLE continuations (
    rules    TEXT NOT NULL,
    position TEXT NOT NULL,
    turn     TEXT NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (rules, position, turn)
) STRICT, WITHOUT ROWID;

-- Glicko-2 for those who solve puzzles, with their run of first tries that were right, and for the puzzles, by position.
CREATE TABLE solvers (
    player_id   INTEGER PRIMARY KEY REFERENCES players (id),
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
) STRICT;

CREATE TABLE puzzle_ratings (
    position   TEXT NOT NULL PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT, WITHOUT ROWID;

-- What a player has tried: a puzzle's position, or a game's ID and the ply of their blunder.
CREATE TABLE tries (
    player_id INTEGER NOT NULL REFERENCES players (id),
    exercise  TEXT NOT NULL,
    gain      INTEGER NOT NULL,
    PRIMARY KEY (player_id, exercise)
) STRICT, WITHOUT ROWID;
