-- +goose Up

-- The rating for live games.
ALTER TABLE players ADD COLUMN live_rating REAL NOT NULL DEFAULT 1500;
ALTER TABLE players ADD COLUMN live_deviation REAL NOT NULL DEFAULT 350;
ALTER TABLE players ADD COLUMN live_volatility REAL NOT NULL DEFAULT 0.06;
ALTER TABLE players ADD COLUMN live_rated_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_live_rated_at ON players (live_rated_at) WHERE live_rated_at > 0;

-- A live game's time control in seconds, or 0, and the highest ply that it has had.
ALTER TABLE games ADD COLUMN base INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN farthest INTEGER NOT NULL DEFAULT 0;
-- Half points from the games that this one is a rematch of.
ALTER TABLE games ADD COLUMN challenger_run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN accepter_run INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_watch ON games (updated_at) WHERE public = 1 AND reason = '';

-- Whether the game is live, and the milliseconds on the seat's clock when it last started or stopped.
ALTER TABLE seats ADD COLUMN live INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN bank INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_by_live_deadline ON seats (deadline) WHERE live = 1 AND deadline > 0;
CREATE INDEX seats_live ON seats (player_id) WHERE live = 1 AND ended_at = 0;
-- The player has put the game off until then, for as long as it stays at that rev.
ALTER TABLE seats ADD COLUMN later_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN later_rev INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_seats;
CREATE VIEW named_seats AS
SELECT s.game_id, s.seat, s.player_id, s.ended_at, s.deadline, s.remind_at, s.bank, s.draw_open, s.next_draw,
       s.takeback_open, s.next_takeback, s.plans, s.passing, s.gain, p.name, p.level, p.away_until,
       CAST(CASE s.live WHEN 1 THEN p.live_rating ELSE p.rating END AS REAL) AS rating,
       CAST(CASE s.live WHEN 1 THEN p.live_deviation ELSE p.deviation END AS REAL) AS deviation,
       CAST(CASE s.live WHEN 1 THEN p.live_volatility ELSE p.volatility END AS REAL) AS volatility,
       CAST(CASE s.live WHEN 1 THEN p.live_rated_at ELSE p.rated_at END AS INTEGER) AS rated_at
FROM seats s JOIN players p ON p.id = s.player_id;

ALTER TABLE challenges ADD COLUMN base INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
UPDATE challenges SET public = listed;
CREATE INDEX challenges_live ON challenges (expires_at) WHERE listed = 1 AND status = 'open' AND base > 0;

DROP VIEW named_challenges;
CREATE VIEW named_challenges AS
SELECT c.id, c.status, c.days, c.rated, c.rules, c.points, c.base, c.increment, c.public,
       c.listed, c.rematch_of, c.created_at, c.expires_at, c.challenger_id, p.name AS challenger_name,
       CAST(CASE c.base WHEN 0 THEN p.rating ELSE p.live_rating END AS REAL) AS rating,
       CAST(CASE c.base WHEN 0 THEN p.deviation ELSE p.live_deviation END AS REAL) AS deviation,
       CAST(CASE c.base WHEN 0 THEN p.volatility ELSE p.live_volatility END AS REAL) AS volatility,
       CAST(CASE c.base WHEN 0 THEN p.rated_at ELSE p.live_rated_at END AS INTEGER) AS rated_at,
       c.opponent_id, opponent.name AS opponent_name,
       g.public_id AS game_public_id
FROM challenges c
JOIN players p ON p.id = c.challenger_id
LEFT JOIN players opponent ON opponent.id = c.opponent_id
LEFT JOIN games g ON g.id = c.game_id;

DROP VIEW listings;
DROP INDEX challenges_listed;
-- The newest of each player's listed challenges on the same terms, live ones apart.
CREATE INDEX challenges_listed ON challenges (days, rated, rules, points, challenger_id, expires_at, id, listed, status, base)
WHERE listed = 1 AND status = 'open' AND base = 0;
CREATE VIEW listings AS
SELECT id, days, rated, rules, points, challenger_id, max(expires_at) AS latest FROM challenges INDEXED BY challenges_listed
WHERE listed = 1 AND status = 'open' AND base = 0 GROUP BY days, rated, rules, points, challenger_id;

CREATE TABLE follows (
    player_id INTEGER NOT NULL REFERENCES players (id),
    other_id  INTEGER NOT NULL REFERENCES players (id),
    PRIMARY KEY (player_id, other_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX follows_by_other ON follows (other_id);
