-- name: AddNotice :exec
INSERT INTO notices (player_id, kind, other_id, game_id, challenge_id, created_at) VALUES (?, ?, ?, ?, ?, ?);

-- name: RetireGameNotice :exec
DELETE FROM notices WHERE game_id = ? AND player_id = ?;

-- name: RetireChallengeNotices :exec
DELETE FROM notices WHERE challenge_id = ?;

-- name: Notices :many
SELECT n.id, n.kind, n.unread, n.created_at, n.challenge_id, other.name AS other_name,
       CAST(coalesce(g.public_id, '') AS TEXT) AS game_public_id
FROM notices n
JOIN players other ON other.id = n.other_id
LEFT JOIN games g ON g.id = n.game_id
WHERE n.player_id = @player_id AND n.id < @below
ORDER BY n.id DESC
LIMIT @most;

-- name: MarkNoticesRead :exec
UPDATE notices SET unread = 0 WHERE player_id = @player_id AND unread = 1 AND id >= @oldest AND id <= @newest;

-- name: UnreadGameNotice :one
SELECT n.id FROM notices n JOIN games g ON g.id = n.game_id
WHERE g.public_id = ? AND n.player_id = ? AND n.unread = 1;

-- name: Counts :one
SELECT
    (SELECT count(*) FROM seats s
     WHERE s.player_id = @player_id AND s.ended_at = 0 AND s.standing IN ('pick', 'turn')) AS waiting,
    (SELECT count(*) FROM notices n WHERE n.player_id = @player_id AND n.unread = 1) AS unread;

-- name: MoveNotices :exec
UPDATE notices SET player_id = @heir WHERE player_id = @guest;
