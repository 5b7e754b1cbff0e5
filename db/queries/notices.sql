-- name: AddNotice :one
INSERT OR REPLACE INTO notices (player_id, kind, other_id, game_id, challenge_id, event_id, created_at)
VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id;

-- name: RetireGameNotice :exec
DELETE FROM notices WHERE game_id = ? AND player_id = ? AND kind = ?;

-- name: RetireNoticesFrom :exec
DELETE FROM notices WHERE player_id = ? AND other_id = ? AND kind = ?;

-- name: RetireChallengeNotices :exec
DELETE FROM notices WHERE challenge_id = ?;

-- name: RetireCompetitionNotices :exec
DELETE FROM notices WHERE event_id = ? AND event_id <> '' AND kind = ?;

-- name: RetireOwnCompetitionNotices :exec
DELETE FROM notices WHERE event_id = ? AND event_id <> '' AND player_id = ?;

-- name: UnreadCompetitionNotices :many
SELECT id FROM notices WHERE event_id = ? AND event_id <> '' AND player_id = ? AND unread = 1;

-- name: DeleteCompetitionNotices :exec
DELETE FROM notices WHERE event_id = ? AND event_id <> '';

-- name: Notices :many
SELECT * FROM named_notices WHERE player_id = @player_id AND id < @below ORDER BY id DESC LIMIT CAST(@most AS INTEGER);

-- name: TurnNotices :one
SELECT count(*) AS total, CAST(coalesce(max(id), 0) AS INTEGER) AS newest, CAST(coalesce(max(unread), 0) AS BOOLEAN) AS any_unread
FROM notices INDEXED BY notices_of_turns WHERE player_id = ? AND kind IN ('pick', 'turn');

-- name: FoldedNotices :many
SELECT * FROM named_notices
WHERE player_id = @player_id AND id < @below AND (kind NOT IN ('pick', 'turn') OR id = @newest_turn) ORDER BY id DESC LIMIT CAST(@most AS INTEGER);

-- name: MarkTurnNoticesRead :exec
UPDATE notices SET unread = 0 WHERE player_id = @player_id AND unread = 1 AND id <= @newest AND kind IN ('pick', 'turn');

-- name: GameNotices :many
SELECT id, kind, unread, created_at FROM notices WHERE game_id = ? AND player_id = ?;

-- name: OtherGamesChatNotices :many
SELECT n.id, n.kind, n.unread, n.created_at FROM games g JOIN notices n ON n.game_id = g.id
WHERE g.series_id = ? AND g.series_id <> '' AND g.id <> ? AND n.player_id = ? AND n.kind = 'chat';

-- name: DeleteNotice :exec
DELETE FROM notices WHERE id = ?;

-- name: MarkNoticesRead :exec
UPDATE notices SET unread = 0 WHERE player_id = @player_id AND unread = 1 AND id >= @oldest AND id <= @newest;

-- name: Counts :one
-- It gives a row also for a player who has none stored.
SELECT CAST(total(waiting) AS INTEGER) AS waiting, CAST(total(unread_turns) AS INTEGER) AS unread_turns,
       CAST(total(unread) AS INTEGER) AS unread
FROM header_counts WHERE player_id = @player_id;

-- name: MoveNotices :exec
UPDATE notices SET player_id = @heir WHERE player_id = @guest AND other_id <> @heir;

-- name: MoveNoticesAbout :exec
UPDATE notices SET other_id = @heir
WHERE other_id = @guest AND notices.player_id <> @heir AND notices.game_id IN (SELECT s.game_id FROM seats s WHERE s.player_id = @heir);
