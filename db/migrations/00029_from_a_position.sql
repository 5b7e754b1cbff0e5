-- +goose Up

-- The position that a game starts from, as the player in first_seat sees it. It is empty if the game has a pick.
ALTER TABLE games ADD COLUMN setup TEXT NOT NULL DEFAULT '' CHECK (setup = '' OR rated = 0 AND points = 0);
ALTER TABLE challenges ADD COLUMN setup TEXT NOT NULL DEFAULT '' CHECK (setup = '' OR rated = 0 AND points = 0);
ALTER TABLE challenges ADD COLUMN first_seat INTEGER NOT NULL DEFAULT 0;

-- These are game.State's Help and ByHabit. Earlier games have no help, so the levels that they beat stay beaten.
ALTER TABLE games ADD COLUMN help INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN by_habit INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_challenges;
CREATE VIEW named_challenges AS
SELECT c.id, c.status, c.days, c.rated, c.rules, c.points, c.odds, c.giver_seat, c.base, c.increment, c.public,
       c.setup, c.first_seat, c.listed, c.rematch_of, c.created_at, c.expires_at, c.challenger_id,
       p.name AS challenger_name,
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
CREATE INDEX challenges_listed
ON challenges (days, rated, rules, points, odds, giver_seat, setup, first_seat, challenger_id, expires_at, id, listed, status, base)
WHERE listed = 1 AND status = 'open' AND base = 0;
CREATE VIEW listings AS
SELECT id, days, rated, rules, points, odds, challenger_id, max(expires_at) AS latest
FROM challenges INDEXED BY challenges_listed
WHERE listed = 1 AND status = 'open' AND base = 0
GROUP BY days, rated, rules, points, odds, giver_seat, setup, first_seat, challenger_id;

-- A win is in the list 'beaten' only if the game began with a pick, and the winner took no odds and had no help.
DROP VIEW derived_listed_games;
CREATE VIEW derived_listed_games AS
SELECT s.player_id,
       CASE k.kind WHEN 'opponent' THEN 'finished' WHEN 'result' THEN s.standing
                   WHEN 'terms' THEN iif(g.rated, 'rated', 'casual') ELSE k.kind END AS list,
       iif(k.kind IN ('opponent', 'beaten'), o.player_id, 0) AS other_id, s.ended_at, s.game_id, s.seat,
       iif(s.ended_at > 0, s.standing, '') AS standing
FROM seats s
CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
CROSS JOIN list_kinds k
WHERE s.continued = 0 AND CASE k.kind
    WHEN 'public' THEN g.public = 1 AND (s.ended_at = 0 OR s.standing <> 'aborted')
    WHEN 'computer' THEN s.ended_at > 0 AND EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
    WHEN 'beaten' THEN s.ended_at > 0 AND s.standing = 'won' AND s.seat = 0 AND (g.odds = 0 OR g.giver_seat = 0)
        AND g.setup = '' AND g.help = 0
        AND EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
    ELSE s.ended_at > 0 END;
