-- name: AddTurn :exec
INSERT INTO turns (game_id, ply, turn, position, played_at) VALUES (?, ?, ?, ?, ?);

-- name: DropTurnsAfter :exec
DELETE FROM turns WHERE game_id = ? AND ply > ?;

-- name: TurnsAfter :many
SELECT turn FROM turns WHERE game_id = ? AND ply > ? ORDER BY ply;

-- name: Occurrences :one
SELECT count(*) FROM turns INDEXED BY turns_by_position
WHERE game_id = @game_id AND position = @position AND ply < @ply AND (ply & 1) = (@ply & 1);

-- name: PositionAt :one
SELECT position FROM turns WHERE game_id = ? AND ply = ?;

-- name: Positions :many
SELECT position FROM turns WHERE game_id = ? ORDER BY ply;

-- name: PositionsInPlay :many
SELECT g.position FROM seats s
JOIN games g ON g.id = s.game_id
WHERE s.player_id = ? AND s.ended_at = 0 AND g.position <> '' AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id);

-- name: StoodInPlay :one
SELECT count(*) FROM seats s
JOIN turns t ON t.game_id = s.game_id
WHERE s.player_id = ? AND s.ended_at = 0 AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id) AND t.position = ? AND t.ply >= ?;
