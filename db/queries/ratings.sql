-- name: RatingsAfter :many
SELECT ended_at, rating_after FROM seats WHERE player_id = ? AND rating_after > 0 ORDER BY ended_at;

-- name: Leaders :many
SELECT * FROM players WHERE rated_at > 0 AND rated_at > @since AND kind = 'member' AND deviation > @above AND deviation <= @up_to
ORDER BY rating DESC LIMIT @most;

-- name: StandingsAgainst :many
SELECT s.standing, count(*) AS games FROM seats s
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = @player_id AND o.player_id = @other_id AND s.continued = 0 GROUP BY s.standing;

-- name: SetRating :exec
UPDATE players SET rating = ?, deviation = ?, volatility = ?, rated_at = ? WHERE id = ?;

-- name: RateSeat :exec
UPDATE seats SET rating_after = ?, gain = ? WHERE game_id = ? AND seat = ?;
