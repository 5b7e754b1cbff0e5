-- +goose Up

-- The ply of the latest turn that bore off, or 0.
ALTER TABLE games ADD COLUMN last_off INTEGER NOT NULL DEFAULT 0;
UPDATE games SET last_off = (SELECT coalesce(max(t.ply), 0) FROM turns t WHERE t.game_id = games.id AND t.turn LIKE '%/off%');

-- A series is a match to so many points. Each of its games holds how it stood when that game
-- began, so the latest tells how it stands now. A single game has 0 points and no series_id.
ALTER TABLE games ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN series_id TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN games_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN challenger_score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN accepter_score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN conceded INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX games_by_series ON games (series_id, games_before) WHERE series_id <> '';

-- Set once another game of the series has followed. A series' last game stands for all of it in
-- the history and in a player's results.
ALTER TABLE seats ADD COLUMN continued INTEGER NOT NULL DEFAULT 0;

ALTER TABLE imports ADD COLUMN rules TEXT NOT NULL DEFAULT 'v1';
ALTER TABLE imports ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN first_score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN second_score INTEGER NOT NULL DEFAULT 0;

ALTER TABLE challenges ADD COLUMN rules TEXT NOT NULL DEFAULT 'v1';
ALTER TABLE challenges ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_challenges;

CREATE VIEW named_challenges AS
SELECT c.id, c.status, c.days, c.rated, c.rules, c.points, c.listed, c.rematch_of, c.created_at, c.expires_at,
       c.challenger_id, challenger.name AS challenger_name,
       challenger.rating, challenger.deviation, challenger.volatility, challenger.rated_at,
       c.opponent_id, opponent.name AS opponent_name,
       g.public_id AS game_public_id
FROM challenges c
JOIN players challenger ON challenger.id = c.challenger_id
LEFT JOIN players opponent ON opponent.id = c.opponent_id
LEFT JOIN games g ON g.id = c.game_id;

DROP VIEW listings;
DROP INDEX challenges_listed;

-- The newest of each player's listed challenges on the same terms.
CREATE INDEX challenges_listed ON challenges (days, rated, rules, points, challenger_id, expires_at, id, listed, status)
WHERE listed = 1 AND status = 'open';

CREATE VIEW listings AS
SELECT id, days, rated, rules, points, challenger_id, max(expires_at) AS latest FROM challenges INDEXED BY challenges_listed
WHERE listed = 1 AND status = 'open' GROUP BY days, rated, rules, points, challenger_id;

DROP VIEW named_notices;

CREATE VIEW named_notices AS
SELECT n.id, n.player_id, n.kind, n.unread, n.created_at, n.challenge_id, other.name, g.public_id AS game_public_id,
       CAST(coalesce(g.points, 0) AS INTEGER) AS points
FROM notices n
JOIN players other ON other.id = n.other_id
LEFT JOIN games g ON g.id = n.game_id;
