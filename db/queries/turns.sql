-- name: AddTurn :exec
INSERT INTO turns (game_id, ply, turn, position, played_at, automatic) VALUES (?, ?, ?, ?, ?, ?);

-- name: DropTurnsAfter :exec
DELETE FROM turns WHERE game_id = ? AND ply > ?;

-- name: TurnsAfter :many
SELECT ply, turn, automatic FROM turns WHERE game_id = ? AND ply > ? ORDER BY ply;

-- name: Occurrences :one
SELECT count(*) FROM turns INDEXED BY turns_by_position
WHERE game_id = @game_id AND position = @position AND ply < @ply AND (ply & 1) = (@ply & 1);

-- name: PositionAt :one
SELECT position FROM turns WHERE game_id = ? AND ply = ?;

-- name: Positions :many
SELECT position FROM turns WHERE game_id = ? ORDER BY ply;
