-- name: AddPlayer :one
INSERT INTO players (name, name_key, password_hash, recovery_hash, created_at)
VALUES (?, ?, ?, ?, ?)
ON CONFLICT (name_key) DO NOTHING
RETURNING id;

-- name: PlayerByID :one
SELECT * FROM players WHERE id = ?;

-- name: PlayerByKey :one
SELECT * FROM players WHERE name_key = ?;

-- name: ReplaceSecrets :execrows
UPDATE players SET password_hash = @password_hash, recovery_hash = @recovery_hash
WHERE id = @id AND password_hash = @old_password_hash AND recovery_hash = @old_recovery_hash;

-- name: SetPreferences :exec
UPDATE players SET preferences = ? WHERE id = ?;

-- name: AddGuest :one
INSERT INTO players (name, name_key, kind, password_hash, recovery_hash, created_at)
VALUES (?, ?, 'guest', '', '', ?)
RETURNING id;

-- name: NameGuest :exec
UPDATE players SET name = ?, name_key = ? WHERE id = ? AND kind = 'guest';

-- name: MembersBetween :many
SELECT * FROM players WHERE plain_key >= @low AND plain_key < @high AND kind = 'member' ORDER BY plain_key LIMIT CAST(@most AS INTEGER);

-- name: SetProgress :exec
UPDATE players SET progress = ? WHERE id = ?;

-- name: PlayersByID :many
SELECT p.* FROM json_each(CAST(@ids AS TEXT)) asked CROSS JOIN players p ON p.id = asked.value ORDER BY asked.key;
