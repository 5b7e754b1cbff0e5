-- +goose Up

-- What has been added to the player's rating after this game and before their next, by a new rank or an annulment.
-- A rating is 1500 and the sum of its player's gains and corrections.
ALTER TABLE seats ADD COLUMN correction INTEGER NOT NULL DEFAULT 0;

CREATE TABLE found_corrections (
    game_id   INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

-- A new rank has left a step between the rating after one game and that before the next.
INSERT INTO found_corrections
SELECT game_id, player_id, step FROM (
    SELECT s.game_id, s.player_id,
           lead(s.rating_after - s.gain, 1, round(iif(s.live, p.live_rating, p.rating)))
               OVER (PARTITION BY s.player_id, s.live ORDER BY s.ended_at, s.game_id) - s.rating_after AS step,
           max(s.uncounted = 'annulled') OVER (PARTITION BY s.player_id, s.live) AS annulled
    FROM seats s JOIN players p ON p.id = s.player_id
    WHERE s.rating_after > 0
) WHERE step <> 0 AND annulled = 0;

-- An annulment has erased the gains that would show its steps, so the latest annulled game takes all that is missing.
INSERT INTO found_corrections
SELECT max(iif(s.uncounted = 'annulled', s.game_id, 0)), s.player_id,
       round(iif(s.live, p.live_rating, p.rating)) - 1500 - sum(s.gain)
FROM seats s JOIN players p ON p.id = s.player_id
WHERE s.rating_after > 0 GROUP BY s.player_id, s.live HAVING max(s.uncounted = 'annulled') = 1;

UPDATE seats
SET correction = (SELECT f.points FROM found_corrections f WHERE f.game_id = seats.game_id AND f.player_id = seats.player_id)
WHERE EXISTS (SELECT 1 FROM found_corrections f WHERE f.game_id = seats.game_id AND f.player_id = seats.player_id);

DROP TABLE found_corrections;

DROP VIEW named_seats;
CREATE VIEW named_seats AS
SELECT s.game_id, s.seat, s.player_id, s.ended_at, s.deadline, s.remind_at, s.bank,
       s.draw_open, s.next_draw, s.takeback_open, s.next_takeback, s.plans, s.passing, s.gain, s.correction, s.uncounted,
       p.name, p.level, p.bot, p.away_until,
       CAST(CASE s.live WHEN 1 THEN p.live_ranked ELSE p.ranked END AS BOOLEAN) AS ranked,
       CAST(CASE s.live WHEN 1 THEN p.live_rating ELSE p.rating END AS REAL) AS rating,
       CAST(CASE s.live WHEN 1 THEN p.live_deviation ELSE p.deviation END AS REAL) AS deviation,
       CAST(CASE s.live WHEN 1 THEN p.live_volatility ELSE p.volatility END AS REAL) AS volatility,
       CAST(CASE s.live WHEN 1 THEN p.live_rated_at ELSE p.rated_at END AS INTEGER) AS rated_at
FROM seats s JOIN players p ON p.id = s.player_id;
