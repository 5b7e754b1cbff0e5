-- name: ErasePlayer :exec
UPDATE players
SET name = ?, name_key = ?, kind = 'deleted', password_hash = '', recovery_hash = '', preferences = '', progress = '',
    moderator = 0, admin = 0, away_until = 0, vacation_year = 0, vacation_taken = 0
WHERE id = ?;

-- name: EraseMessages :exec
DELETE FROM messages WHERE id IN (
    SELECT m.id FROM seats s JOIN messages m ON m.game_id = s.game_id AND m.seat = s.seat WHERE s.player_id = ?
);

-- name: EraseNotes :exec
DELETE FROM notes WHERE rowid IN (
    SELECT n.rowid FROM seats s JOIN notes n ON n.game_id = s.game_id AND n.seat = s.seat WHERE s.player_id = ?
);

-- name: EraseNotices :exec
DELETE FROM notices WHERE player_id = ?;

-- name: EraseChatNotices :exec
DELETE FROM notices WHERE kind = 'chat' AND game_id IN (SELECT s.game_id FROM seats s WHERE s.player_id = ?);

-- name: EraseBlocks :exec
DELETE FROM blocks WHERE player_id = @player_id OR other_id = @player_id;

-- name: EraseImportReviews :exec
DELETE FROM reviews WHERE reviews.id IN (SELECT i.id FROM imports i WHERE i.player_id = ?);

-- name: EraseImports :exec
DELETE FROM imports WHERE player_id = ?;

-- name: GamesWithComputer :many
SELECT g.id, g.public_id FROM seats s
JOIN games g ON g.id = s.game_id
WHERE s.player_id = ? AND EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id) LIMIT 50;

-- name: DeleteGameNotices :exec
DELETE FROM notices WHERE game_id = ?;

-- name: DeleteGameJobs :exec
DELETE FROM jobs WHERE game_id = ?;

-- name: DeleteGameNotes :exec
DELETE FROM notes WHERE game_id = ?;

-- name: DeleteSeats :exec
DELETE FROM seats WHERE game_id = ?;

-- name: DeleteGame :exec
DELETE FROM games WHERE id = ?;
