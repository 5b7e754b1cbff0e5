-- name: AddTurn :exec
INSERT INTO turns (game_id, ply, turn, position, played_at, automatic) VALUES (?, ?, ?, ?, ?, ?);

-- name: DropTurnsAfter :exec
DELETE FROM turns WHERE game_id = ? AND ply > ?;

-- name: TurnsAfter :many
SELECT ply, turn, automatic FROM turns WHERE game_id = ? AND ply > ? ORDER BY ply;

-- name: LastOwnTurn :one
SELECT ply FROM turns WHERE game_id = @game_id AND automatic = 0 AND (ply & 1) = CAST(@parity AS INTEGER) ORDER BY ply DESC LIMIT 1;

-- name: Occurrences :one
SELECT count(*) FROM turns INDEXED BY turns_by_position
WHERE game_id = @game_id AND position = @position AND ply < @ply AND (ply & 1) = (@ply & 1);

-- name: PositionAt :one
SELECT position FROM turns WHERE game_id = ? AND ply = ?;

-- name: Positions :many
SELECT position FROM turns WHERE game_id = ? ORDER BY ply;

-- name: PositionsInPlay :many
SELECT g.public_id, o.name, t.position, t.ply, g.ply AS latest FROM seats s
CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN named_seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
CROSS JOIN turns t ON t.game_id = s.game_id
WHERE s.player_id = ? AND s.ended_at = 0 AND t.ply >= ? AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id = s.player_id AND p.bot = 1)
  AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id);
