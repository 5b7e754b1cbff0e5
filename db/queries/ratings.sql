-- name: RatingChanges :many
SELECT ended_at, gain, correction FROM seats WHERE player_id = @player_id AND live = @live AND rating_after > 0
ORDER BY ended_at DESC, game_id DESC LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

-- name: LatestRatingChange :one
-- What a player's latest games have added to their rating in all.
SELECT CAST(total(latest.gain + latest.correction) AS INTEGER) FROM (
    SELECT s.gain, s.correction FROM seats s WHERE s.player_id = @player_id AND s.live = @live AND s.rating_after > 0
    ORDER BY s.ended_at DESC, s.game_id DESC LIMIT CAST(@most AS INTEGER)
) latest;

-- name: ResultCounts :many
SELECT standing, games FROM result_counts WHERE player_id = ? AND other_id = ?;

-- name: SetRating :exec
UPDATE players SET rating = ?, deviation = ?, volatility = ?, rated_at = ? WHERE id = ?;

-- name: SetLiveRating :exec
UPDATE players SET live_rating = @rating, live_deviation = @deviation, live_volatility = @volatility, live_rated_at = @rated_at WHERE id = @id;

-- name: RateSeat :exec
UPDATE seats SET rating_after = ?, gain = ? WHERE game_id = ? AND seat = ?;

-- name: Leaders :many
SELECT * FROM players INDEXED BY leaders
WHERE rated_at > 0 AND rated_at > @since AND kind = 'member' AND suspended = 0 AND bot = @bot
ORDER BY ranked DESC, rating DESC, rated_at LIMIT CAST(@most AS INTEGER);

-- name: LiveLeaders :many
SELECT * FROM players INDEXED BY live_leaders
WHERE live_rated_at > 0 AND live_rated_at > @since AND kind = 'member' AND suspended = 0 AND bot = @bot
ORDER BY live_ranked DESC, live_rating DESC, live_rated_at LIMIT CAST(@most AS INTEGER);

-- name: SomeRanked :many
SELECT id FROM players WHERE rated_at > 0 AND rated_at > @since AND kind = 'member' AND suspended = 0 AND bot = 0 AND ranked = 1 LIMIT CAST(@most AS INTEGER);

-- name: SomeLiveRanked :many
SELECT id FROM players
WHERE live_rated_at > 0 AND live_rated_at > @since AND kind = 'member' AND suspended = 0 AND bot = 0 AND live_ranked = 1 LIMIT CAST(@most AS INTEGER);

-- name: SetRanks :exec
UPDATE players SET ranked = ?, live_ranked = ? WHERE id = ?;

-- name: Meetings :many
SELECT s.standing, sqlc.embed(p) FROM seats s
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
CROSS JOIN players p ON p.id = o.player_id
WHERE s.player_id = ? AND s.live = ? AND s.rating_after > 0 AND s.uncounted = '' ORDER BY s.ended_at, s.game_id;

-- name: CountRecentMeetings :one
SELECT count(*) FROM seats s CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = @player_id AND s.ended_at > @since AND o.player_id = @other_id AND s.rating_after + o.rating_after > 0;

-- name: SetUncounted :exec
UPDATE seats SET uncounted = ?, gain = 0 WHERE game_id = ? AND seat = ?;

-- name: CorrectLatestGame :exec
UPDATE seats SET correction = seats.correction + @correction WHERE seats.player_id = @player_id AND seats.game_id = (
    SELECT s.game_id FROM seats s
    WHERE s.player_id = @player_id AND s.live = @live AND s.rating_after > 0 AND s.uncounted = @uncounted
    ORDER BY s.ended_at DESC, s.game_id DESC LIMIT 1
);
