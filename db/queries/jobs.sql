-- name: AddJob :exec
INSERT INTO jobs (kind, game_id, due_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING;

-- name: DeleteJob :exec
DELETE FROM jobs WHERE kind = ? AND game_id = ?;

-- name: JobsByAccepter :many
SELECT g.public_id FROM jobs j JOIN named_games g ON g.id = j.game_id WHERE j.kind = ? ORDER BY g.accepter_name, j.due_at;
