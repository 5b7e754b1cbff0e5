-- +goose Up

-- Every time is in milliseconds since the Unix epoch.

CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    -- Both are empty for a player who cannot sign in.
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    -- Empty to follow the browser.
    language      TEXT NOT NULL DEFAULT '',
    created_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE sign_ins (
    token_hash TEXT NOT NULL PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players (id),
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_ins_by_player ON sign_ins (player_id);

-- The whole state of a game, so that showing one never replays it.
-- Seat 0 is the challenger and seat 1 the accepter.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    public_id   TEXT NOT NULL UNIQUE,
    rules       TEXT NOT NULL,
    rev         INTEGER NOT NULL DEFAULT 0,
    -- Two digits for each revealed round, by seat: '6653'.
    picks       TEXT NOT NULL DEFAULT '',
    -- Two digits for the open round, by seat; 0 until that seat has picked.
    secret      TEXT NOT NULL DEFAULT '00',
    first_seat  INTEGER NOT NULL DEFAULT 0,
    -- Empty until the pair is formed.
    position    TEXT NOT NULL DEFAULT '',
    ply         INTEGER NOT NULL DEFAULT 0,
    -- Empty until the game is over.
    reason      TEXT NOT NULL DEFAULT '',
    winner_seat INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL
) STRICT;

-- A game from one player's side, so that each list is one range of an index.
CREATE TABLE seats (
    game_id   INTEGER NOT NULL REFERENCES games (id),
    seat      INTEGER NOT NULL CHECK (seat IN (0, 1)),
    player_id INTEGER NOT NULL REFERENCES players (id),
    standing  TEXT NOT NULL,
    -- 0 until the game is over.
    ended_at  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player_id, ended_at, game_id);

CREATE VIEW named_games AS
SELECT g.id, g.public_id, g.rules, g.rev, g.picks, g.secret, g.first_seat, g.position, g.ply,
       g.reason, g.winner_seat, g.created_at, g.updated_at,
       challenger.id AS challenger_id, challenger.name AS challenger_name,
       accepter.id AS accepter_id, accepter.name AS accepter_name
FROM games g
JOIN seats s0 ON s0.game_id = g.id AND s0.seat = 0
JOIN seats s1 ON s1.game_id = g.id AND s1.seat = 1
JOIN players challenger ON challenger.id = s0.player_id
JOIN players accepter ON accepter.id = s1.player_id;

-- Each turn with the position it leads to. Ply 0 holds the opening position,
-- and an empty turn.
CREATE TABLE turns (
    game_id   INTEGER NOT NULL REFERENCES games (id),
    ply       INTEGER NOT NULL,
    turn      TEXT NOT NULL,
    position  TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, ply)
) STRICT, WITHOUT ROWID;

CREATE INDEX turns_by_position ON turns (game_id, position);

CREATE TABLE challenges (
    id            TEXT NOT NULL PRIMARY KEY,
    challenger_id INTEGER NOT NULL REFERENCES players (id),
    -- NULL for anyone with the link, until someone accepts.
    opponent_id   INTEGER REFERENCES players (id),
    status        TEXT NOT NULL,
    game_id       INTEGER REFERENCES games (id),
    created_at    INTEGER NOT NULL
) STRICT;

CREATE INDEX challenges_by_challenger ON challenges (challenger_id, status);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id, status);

CREATE VIEW named_challenges AS
SELECT c.id, c.status, c.created_at,
       c.challenger_id, challenger.name AS challenger_name,
       c.opponent_id, opponent.name AS opponent_name,
       g.public_id AS game_public_id
FROM challenges c
JOIN players challenger ON challenger.id = c.challenger_id
LEFT JOIN players opponent ON opponent.id = c.opponent_id
LEFT JOIN games g ON g.id = c.game_id;

-- A notice is about a game or a challenge, and is deleted once it is untrue.
CREATE TABLE notices (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id    INTEGER NOT NULL REFERENCES players (id),
    kind         TEXT NOT NULL,
    other_id     INTEGER NOT NULL REFERENCES players (id),
    game_id      INTEGER REFERENCES games (id),
    challenge_id TEXT REFERENCES challenges (id),
    unread       INTEGER NOT NULL DEFAULT 1,
    created_at   INTEGER NOT NULL
) STRICT;

CREATE INDEX notices_by_player ON notices (player_id);
CREATE INDEX notices_unread ON notices (player_id) WHERE unread = 1;
CREATE UNIQUE INDEX notices_by_game ON notices (game_id, player_id) WHERE game_id IS NOT NULL;
CREATE INDEX notices_by_challenge ON notices (challenge_id) WHERE challenge_id IS NOT NULL;
