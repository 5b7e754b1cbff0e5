-- name: AddToken :exec
INSERT INTO tokens (player_id, token_hash, title, created_at) VALUES (?, ?, ?, ?);

-- name: TokensOf :many
SELECT id, title, created_at FROM tokens WHERE player_id = ? ORDER BY id;

-- name: TokenOwner :one
SELECT player_id FROM tokens WHERE token_hash = ?;

-- name: DeleteToken :exec
DELETE FROM tokens WHERE id = ? AND player_id = ?;

-- name: DeleteTokensOf :exec
DELETE FROM tokens WHERE player_id = ?;

-- name: SetBot :exec
UPDATE players SET bot = 1 WHERE id = ?;
