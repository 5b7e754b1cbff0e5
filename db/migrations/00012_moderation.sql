-- +goose Up

ALTER TABLE players ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN muted_until INTEGER NOT NULL DEFAULT 0;
-- The act that every page shows the player, or 0.
ALTER TABLE players ADD COLUMN shown_act INTEGER NOT NULL DEFAULT 0;

CREATE INDEX players_moderating ON players (moderator) WHERE moderator = 1;
CREATE INDEX players_bots ON players (bot) WHERE bot = 1;

-- A name that a moderator has taken away. Nobody can take it, and its player can still sign in by it.
CREATE TABLE former_names (
    name_key  TEXT NOT NULL PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players (id)
) STRICT, WITHOUT ROWID;

-- A report holds its own copy of what was said, and of the name that it was said under.
CREATE TABLE reports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter_id INTEGER NOT NULL REFERENCES players (id),
    player_id   INTEGER NOT NULL REFERENCES players (id),
    name        TEXT NOT NULL,
    about       TEXT NOT NULL,
    -- The ID of the game, the club or the tournament, if it is about one.
    target      TEXT NOT NULL,
    cause       TEXT NOT NULL,
    remark      TEXT NOT NULL,
    evidence    TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    closed_at   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX reports_by_closing ON reports (closed_at);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);

-- The moderators' log. It has both names as they were, and the moderator's is empty for the host.
CREATE TABLE acts (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    deed           TEXT NOT NULL,
    moderator_name TEXT NOT NULL,
    player_id      INTEGER NOT NULL REFERENCES players (id),
    name           TEXT NOT NULL,
    grounds        TEXT NOT NULL,
    new_title      TEXT NOT NULL,
    amount         INTEGER NOT NULL,
    report_id      INTEGER NOT NULL,
    created_at     INTEGER NOT NULL
) STRICT;

CREATE INDEX acts_by_player ON acts (player_id);

-- +goose StatementBegin
CREATE TRIGGER acts_never_change BEFORE UPDATE ON acts BEGIN SELECT RAISE(ABORT, 'the log cannot be edited'); END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER acts_never_go BEFORE DELETE ON acts BEGIN SELECT RAISE(ABORT, 'the log cannot be edited'); END;
-- +goose StatementEnd

CREATE TABLE tokens (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES players (id),
    token_hash TEXT NOT NULL UNIQUE,
    title      TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tokens_by_player ON tokens (player_id);

-- The host's word to everyone, and a count that grows whenever the names of the bots and the moderators change.
ALTER TABLE site ADD COLUMN banner TEXT NOT NULL DEFAULT '';
ALTER TABLE site ADD COLUMN turkish_banner TEXT NOT NULL DEFAULT '';
ALTER TABLE site ADD COLUMN badges INTEGER NOT NULL DEFAULT 0;

-- +goose StatementBegin
CREATE TRIGGER badges_change AFTER UPDATE OF name, bot, moderator ON players WHEN old.bot OR new.bot OR old.moderator OR new.moderator
BEGIN UPDATE site SET badges = badges + 1; END;
-- +goose StatementEnd

-- Whether the player has earned a rank, for games over days and for live ones.
ALTER TABLE players ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN live_ranked INTEGER NOT NULL DEFAULT 0;
UPDATE players SET ranked = opponents >= 3, live_ranked = live_opponents >= 3;
ALTER TABLE players DROP COLUMN opponents;
ALTER TABLE players DROP COLUMN live_opponents;
DROP VIEW rated_meetings;

-- Why a rated game has left the seat's rating alone, as match.Uncounted has it.
ALTER TABLE seats ADD COLUMN uncounted TEXT NOT NULL DEFAULT '';

DROP VIEW named_seats;

CREATE VIEW named_seats AS
SELECT s.game_id, s.seat, s.player_id, s.ended_at, s.deadline, s.remind_at, s.bank,
       s.draw_open, s.next_draw, s.takeback_open, s.next_takeback, s.plans, s.passing, s.gain, s.uncounted,
       p.name, p.level, p.bot, p.away_until,
       CAST(CASE s.live WHEN 1 THEN p.live_ranked ELSE p.ranked END AS BOOLEAN) AS ranked,
       CAST(CASE s.live WHEN 1 THEN p.live_rating ELSE p.rating END AS REAL) AS rating,
       CAST(CASE s.live WHEN 1 THEN p.live_deviation ELSE p.deviation END AS REAL) AS deviation,
       CAST(CASE s.live WHEN 1 THEN p.live_volatility ELSE p.volatility END AS REAL) AS volatility,
       CAST(CASE s.live WHEN 1 THEN p.live_rated_at ELSE p.rated_at END AS INTEGER) AS rated_at
FROM seats s JOIN players p ON p.id = s.player_id;
