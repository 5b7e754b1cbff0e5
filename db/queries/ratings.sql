-- name: RatingsAfter :many
SELECT ended_at, rating_after, live FROM seats WHERE player_id = ? AND rating_after > 0 ORDER BY ended_at;

-- name: Leaders :many
SELECT * FROM players WHERE rated_at > 0 AND rated_at > @since AND kind = 'member' AND opponents >= @fewest AND opponents < @below
ORDER BY rating DESC LIMIT @most;

-- name: LiveLeaders :many
SELECT * FROM players WHERE live_rated_at > 0 AND live_rated_at > @since AND kind = 'member' AND live_opponents >= @fewest AND live_opponents < @below
ORDER BY live_rating DESC LIMIT @most;

-- name: CountOpponents :exec
UPDATE players
SET opponents = (SELECT count(DISTINCT m.other_id) FROM rated_meetings m WHERE m.player_id = players.id AND m.live = 0),
    live_opponents = (SELECT count(DISTINCT l.other_id) FROM rated_meetings l WHERE l.player_id = players.id AND l.live = 1)
WHERE players.id = @id AND (CASE WHEN CAST(@live AS BOOLEAN) THEN live_opponents ELSE opponents END) < CAST(@enough AS INTEGER);

-- name: StandingsAgainst :many
SELECT s.standing, count(*) AS games FROM seats s
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = @player_id AND o.player_id = @other_id AND s.continued = 0 GROUP BY s.standing;

-- name: SetRating :exec
UPDATE players SET rating = ?, deviation = ?, volatility = ?, rated_at = ? WHERE id = ?;

-- name: SetLiveRating :exec
UPDATE players SET live_rating = @rating, live_deviation = @deviation, live_volatility = @volatility, live_rated_at = @rated_at WHERE id = @id;

-- name: RateSeat :exec
UPDATE seats SET rating_after = ?, gain = ? WHERE game_id = ? AND seat = ?;
