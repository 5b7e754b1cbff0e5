-- name: AddNotice :one
INSERT OR REPLACE INTO notices (player_id, kind, other_id, game_id, challenge_id, created_at)
VALUES (?, ?, ?, ?, ?, ?) RETURNING id;

-- name: RetireGameNotice :exec
DELETE FROM notices WHERE game_id = ? AND player_id = ? AND kind = ?;

-- name: RetireNoticesFrom :exec
DELETE FROM notices WHERE player_id = ? AND other_id = ? AND kind = ?;

-- name: RetireChallengeNotices :exec
DELETE FROM notices WHERE challenge_id = ?;

-- name: Notices :many
SELECT * FROM named_notices WHERE player_id = @player_id AND id < @below ORDER BY id DESC LIMIT @most;

-- name: GameNotices :many
SELECT id, kind, unread FROM notices WHERE game_id = ? AND player_id = ?;

-- name: OtherGamesChatNotices :many
SELECT n.id FROM games g JOIN notices n ON n.game_id = g.id
WHERE g.series_id = ? AND g.series_id <> '' AND g.id <> ? AND n.player_id = ? AND n.kind = 'chat';

-- name: DeleteNotice :exec
DELETE FROM notices WHERE id = ?;

-- name: MarkNoticesRead :exec
UPDATE notices SET unread = 0 WHERE player_id = @player_id AND unread = 1 AND id >= @oldest AND id <= @newest;

-- name: Counts :one
SELECT
    (SELECT count(*) FROM seats s
     WHERE s.player_id = @player_id AND s.ended_at = 0 AND s.standing IN ('pick', 'turn')) AS waiting,
    (SELECT count(*) FROM notices n WHERE n.player_id = @player_id AND n.unread = 1) AS unread;

-- name: MoveNotices :exec
UPDATE notices SET player_id = @heir WHERE player_id = @guest;
