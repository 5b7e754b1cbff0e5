-- name: SignIn :one
SELECT player_id, expires_at FROM sign_ins WHERE token_hash = @token_hash AND expires_at > @now;

-- name: AddSignIn :exec
INSERT INTO sign_ins (token_hash, player_id, expires_at) VALUES (?, ?, ?);

-- name: DeleteSignIn :many
DELETE FROM sign_ins WHERE token_hash = ? RETURNING player_id;

-- name: DeleteSignInsOf :exec
DELETE FROM sign_ins WHERE player_id = ?;

-- name: RenewSignIn :exec
UPDATE sign_ins SET expires_at = ? WHERE token_hash = ?;

-- name: SiteSecret :one
SELECT secret FROM site WHERE id = 1;
