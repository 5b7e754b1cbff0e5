-- +goose Up

-- Glicko-2, as of rated_at.
ALTER TABLE players ADD COLUMN rating REAL NOT NULL DEFAULT 1500;
ALTER TABLE players ADD COLUMN deviation REAL NOT NULL DEFAULT 350;
ALTER TABLE players ADD COLUMN volatility REAL NOT NULL DEFAULT 0.06;
ALTER TABLE players ADD COLUMN rated_at INTEGER NOT NULL DEFAULT 0;

-- When the latest vacation ends, and the days taken in the year that it began.
ALTER TABLE players ADD COLUMN away_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN vacation_year INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN vacation_taken INTEGER NOT NULL DEFAULT 0;

-- The key with the marks taken off the Turkish c, g, o, s and u, as account.Key.Plain has it.
ALTER TABLE players ADD COLUMN plain_key TEXT NOT NULL GENERATED ALWAYS AS (
    replace(replace(replace(replace(replace(name_key,
        char(231), 'c'), char(287), 'g'), char(246), 'o'), char(351), 's'), char(252), 'u')
) VIRTUAL;
CREATE INDEX players_by_plain_key ON players (plain_key);

ALTER TABLE games ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

-- Each is 0 unless it is still to come.
ALTER TABLE seats ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN remind_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_by_deadline ON seats (deadline) WHERE deadline > 0;
CREATE INDEX seats_by_reminder ON seats (remind_at) WHERE remind_at > 0;

ALTER TABLE seats ADD COLUMN takeback_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN next_takeback INTEGER NOT NULL DEFAULT 0;

-- The seat's secret orders: packed lines with spaces between, and whether to pass.
ALTER TABLE seats ADD COLUMN plans TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN passing INTEGER NOT NULL DEFAULT 0;

-- The player's rating once a rated game has ended, and what the game added to it.
ALTER TABLE seats ADD COLUMN rating_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN gain INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_games;

CREATE VIEW named_seats AS
SELECT s.game_id, s.seat, s.player_id, s.ended_at, s.deadline, s.remind_at, s.draw_open, s.next_draw,
       s.takeback_open, s.next_takeback, s.plans, s.passing, s.gain,
       p.name, p.away_until, p.rating, p.deviation, p.volatility, p.rated_at
FROM seats s JOIN players p ON p.id = s.player_id;

ALTER TABLE challenges ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN rematch_of INTEGER REFERENCES games (id);
UPDATE challenges SET expires_at = (unixepoch() + 14 * 86400) * 1000;
CREATE INDEX challenges_by_expiry ON challenges (status, expires_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

DROP VIEW named_challenges;

CREATE VIEW named_challenges AS
SELECT c.id, c.status, c.days, c.rated, c.listed, c.rematch_of, c.created_at, c.expires_at,
       c.challenger_id, challenger.name AS challenger_name,
       challenger.rating, challenger.deviation, challenger.volatility, challenger.rated_at,
       c.opponent_id, opponent.name AS opponent_name,
       g.public_id AS game_public_id
FROM challenges c
JOIN players challenger ON challenger.id = c.challenger_id
LEFT JOIN players opponent ON opponent.id = c.opponent_id
LEFT JOIN games g ON g.id = c.game_id;

DROP INDEX notices_by_game;
CREATE UNIQUE INDEX notices_by_game ON notices (game_id, player_id, kind) WHERE game_id IS NOT NULL;

CREATE VIEW named_notices AS
SELECT n.id, n.player_id, n.kind, n.unread, n.created_at, n.challenge_id, other.name, g.public_id AS game_public_id
FROM notices n
JOIN players other ON other.id = n.other_id
LEFT JOIN games g ON g.id = n.game_id;

-- A game's chat.
CREATE TABLE messages (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id),
    seat    INTEGER NOT NULL,
    ply     INTEGER NOT NULL,
    text    TEXT NOT NULL,
    sent_at INTEGER NOT NULL
) STRICT;

CREATE INDEX messages_by_game ON messages (game_id);

CREATE TABLE notes (
    game_id INTEGER NOT NULL REFERENCES games (id),
    seat    INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT;

CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players (id),
    other_id  INTEGER NOT NULL REFERENCES players (id),
    PRIMARY KEY (player_id, other_id)
) STRICT, WITHOUT ROWID;

-- A browser that takes Web Push. It ends with the sign-in that made it.
CREATE TABLE subscriptions (
    token_hash TEXT NOT NULL PRIMARY KEY REFERENCES sign_ins (token_hash) ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    public_key TEXT NOT NULL,
    secret     TEXT NOT NULL,
    language   TEXT NOT NULL,
    -- The site's name as that browser knows it, which push services want as a contact.
    host       TEXT NOT NULL
) STRICT;

-- A notice that has yet to reach a browser. It goes when the notice does.
CREATE TABLE pushes (
    token_hash TEXT NOT NULL REFERENCES subscriptions (token_hash) ON DELETE CASCADE,
    notice_id  INTEGER NOT NULL REFERENCES notices (id) ON DELETE CASCADE,
    tries      INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER NOT NULL,
    PRIMARY KEY (token_hash, notice_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX pushes_by_notice ON pushes (notice_id);
CREATE INDEX pushes_due ON pushes (due_at);

-- One row: when the site was last known to run, and its Web Push keys.
CREATE TABLE site (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at     INTEGER NOT NULL DEFAULT 0,
    push_public  TEXT NOT NULL DEFAULT '',
    push_private TEXT NOT NULL DEFAULT ''
) STRICT;

INSERT INTO site (id) VALUES (1);
