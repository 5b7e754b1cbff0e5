-- name: AddFollow :exec
INSERT INTO follows (player_id, other_id) VALUES (?, ?) ON CONFLICT DO NOTHING;

-- name: DeleteFollow :exec
DELETE FROM follows WHERE player_id = ? AND other_id = ?;

-- name: CountFollows :one
SELECT count(*) FROM follows WHERE player_id = ?;

-- name: Follows :one
SELECT count(*) FROM follows WHERE player_id = ? AND other_id = ?;

-- name: Followed :many
SELECT p.* FROM follows f JOIN players p ON p.id = f.other_id WHERE f.player_id = ? ORDER BY p.plain_key;

-- name: EraseFollows :exec
DELETE FROM follows WHERE player_id = @player_id OR other_id = @player_id;

-- name: FollowedIDs :many
SELECT f.other_id FROM follows f CROSS JOIN players p ON p.id = f.other_id WHERE f.player_id = ? ORDER BY p.plain_key;

-- name: LiveGamesOf :many
SELECT s.player_id, g.public_id, g.public FROM json_each(CAST(@ids AS TEXT)) asked
CROSS JOIN seats s ON s.player_id = asked.value AND s.live = 1 AND s.ended_at = 0
CROSS JOIN games g ON g.id = s.game_id;

-- name: LatestOpponents :many
SELECT o.player_id FROM seats s CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat <> s.seat
WHERE s.player_id = @player_id AND s.ended_at > 0 ORDER BY s.ended_at DESC LIMIT @most;

-- name: Invitable :many
SELECT p.* FROM json_each(CAST(@ids AS TEXT)) asked CROSS JOIN players p ON p.id = asked.value
WHERE p.kind = 'member' AND p.suspended = 0 AND p.away_until <= @now
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = @player_id AND b.other_id = p.id)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = p.id AND b.other_id = @player_id)
ORDER BY asked.key;
