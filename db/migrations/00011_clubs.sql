-- +goose Up
CREATE TABLE clubs (
    id          TEXT    NOT NULL PRIMARY KEY,
    title       TEXT    NOT NULL,
    description TEXT    NOT NULL,
    listed      INTEGER NOT NULL,
    -- What the link that lets people join has besides the ID.
    join_key    TEXT    NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX clubs_listed ON clubs (listed) WHERE listed = 1;

-- The role is 'admin', 'member', or 'removed' for someone who may not join again.
CREATE TABLE memberships (
    club_id   TEXT    NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players (id),
    role      TEXT    NOT NULL,
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (club_id, player_id)
) STRICT;
CREATE INDEX memberships_by_player ON memberships (player_id);

CREATE TABLE announcements (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    club_id   TEXT    NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players (id),
    text      TEXT    NOT NULL,
    sent_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX announcements_by_club ON announcements (club_id);
CREATE INDEX announcements_by_player ON announcements (player_id);

-- A player's place on a club's ladder, which has the club's ID, or on the site's.
CREATE TABLE rungs (
    club_id   TEXT    NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players (id),
    -- From 1, with no gaps.
    place     INTEGER NOT NULL,
    -- When the player next sinks unless they have a game, and whether that time has come before.
    sinks_at  INTEGER NOT NULL,
    idle      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (club_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX rungs_by_place ON rungs (club_id, place);

CREATE INDEX rungs_sinking ON rungs (sinks_at);

CREATE TABLE tournaments (
    id           TEXT    NOT NULL PRIMARY KEY,
    title        TEXT    NOT NULL,
    organiser_id INTEGER NOT NULL REFERENCES players (id),
    -- Empty if it is no club's.
    club_id      TEXT    NOT NULL,
    format       TEXT    NOT NULL,
    twice        INTEGER NOT NULL,
    at_once      INTEGER NOT NULL,
    swiss_rounds INTEGER NOT NULL,
    days         INTEGER NOT NULL,
    rated        INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    base         INTEGER NOT NULL,
    increment    INTEGER NOT NULL,
    stage        TEXT    NOT NULL,
    -- When it starts by itself, or when its break ends, and when its last day ends. Each may be 0.
    due_at       INTEGER NOT NULL,
    last_at      INTEGER NOT NULL DEFAULT 0,
    -- Set once the last day has ended it.
    closed       INTEGER NOT NULL DEFAULT 0,
    created_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_club ON tournaments (club_id, created_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at > 0;
CREATE INDEX tournaments_ending ON tournaments (last_at) WHERE last_at > 0;

-- The entry is 'in', 'left' or 'removed'. The seed is -1 for whoever was not in at the start.
CREATE TABLE entrants (
    tournament_id TEXT    NOT NULL REFERENCES tournaments (id),
    player_id     INTEGER NOT NULL REFERENCES players (id),
    entry         TEXT    NOT NULL,
    seed          INTEGER NOT NULL DEFAULT -1,
    -- From the final table; the place is 0 for whoever is not in it.
    place         INTEGER NOT NULL DEFAULT 0,
    score         REAL    NOT NULL DEFAULT 0,
    won           INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, player_id)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (player_id);

-- As tournament.Pairing has it. The key is what keeps a round from being made twice.
CREATE TABLE pairings (
    tournament_id TEXT    NOT NULL REFERENCES tournaments (id),
    round         INTEGER NOT NULL,
    board         INTEGER NOT NULL,
    first_seed    INTEGER NOT NULL,
    second_seed   INTEGER NOT NULL,
    result        TEXT    NOT NULL,
    forfeit       INTEGER NOT NULL,
    draws         INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, round, board)
) STRICT, WITHOUT ROWID;

CREATE VIEW named_tournaments AS
SELECT t.id, t.title, t.organiser_id, t.club_id, t.format, t.twice, t.at_once, t.swiss_rounds, t.days, t.rated, t.points,
       t.base, t.increment, t.stage, t.due_at, t.last_at, t.closed, t.created_at, p.name,
       CAST(coalesce(c.title, '') AS TEXT) AS club_title,
       CAST((SELECT count(*) FROM entrants e WHERE e.tournament_id = t.id AND (e.entry = 'in' OR e.seed >= 0)) AS INTEGER) AS entrants
FROM tournaments t
JOIN players p ON p.id = t.organiser_id
LEFT JOIN clubs c ON c.id = t.club_id;

-- As match.Event has it, with the board of a tournament's pairing.
ALTER TABLE games ADD COLUMN event_id TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN event_title TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN board INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_event ON games (event_id, reason) WHERE event_id <> '';

-- The tournament, the club or the ladder that a notice is about, if any.
ALTER TABLE notices ADD COLUMN event_id TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX notices_by_event ON notices (event_id, player_id, kind, other_id) WHERE event_id <> '';

DROP VIEW named_notices;
CREATE VIEW named_notices AS
SELECT n.id, n.player_id, n.kind, n.unread, n.created_at, n.challenge_id, other.name, g.public_id AS game_public_id,
       CAST(coalesce(g.points, 0) AS INTEGER) AS points, n.event_id,
       CAST(coalesce(t.title, c.title, g.event_title, '') AS TEXT) AS title
FROM notices n
JOIN players other ON other.id = n.other_id
LEFT JOIN games g ON g.id = n.game_id
LEFT JOIN tournaments t ON t.id = n.event_id
LEFT JOIN clubs c ON c.id = n.event_id;

-- How many different people a player has had rated games with. The count stops once it gives a rank.
ALTER TABLE players ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN live_opponents INTEGER NOT NULL DEFAULT 0;
CREATE VIEW rated_meetings AS
SELECT s.player_id, s.live, o.player_id AS other_id
FROM seats s JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.rating_after > 0;
UPDATE players
SET opponents = (SELECT count(DISTINCT m.other_id) FROM rated_meetings m WHERE m.player_id = players.id AND m.live = 0),
    live_opponents = (SELECT count(DISTINCT m.other_id) FROM rated_meetings m WHERE m.player_id = players.id AND m.live = 1);
