-- name: AddBlock :exec
INSERT INTO blocks (player_id, other_id) VALUES (?, ?) ON CONFLICT DO NOTHING;

-- name: DeleteBlock :execrows
DELETE FROM blocks WHERE player_id = ? AND other_id = ?;

-- name: Blockers :many
SELECT player_id FROM blocks WHERE (player_id = @one AND other_id = @another) OR (player_id = @another AND other_id = @one);

-- name: BlockedBy :many
SELECT p.id, p.name FROM blocks b JOIN players p ON p.id = b.other_id WHERE b.player_id = ? ORDER BY p.name_key;

-- name: BlockersOf :many
SELECT player_id FROM blocks WHERE other_id = ?;
