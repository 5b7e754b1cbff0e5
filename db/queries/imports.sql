-- name: AddImport :exec
INSERT INTO imports (
    id, player_id, first_name, second_name, rules, points, first_score, second_score,
    result, reason, ply, start, position, created_at, turns, record
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: ImportByID :one
SELECT * FROM imports WHERE id = ?;

-- name: SameImport :one
SELECT id FROM imports WHERE player_id = ? AND position = ? AND record = ?;

-- name: Imports :many
SELECT id, first_name, second_name, rules, points, first_score, second_score, result, ply, position, created_at FROM imports
WHERE player_id = ? ORDER BY created_at DESC, rowid DESC;

-- name: CountImports :one
SELECT count(*) FROM imports WHERE player_id = ?;

-- name: DeleteImport :exec
DELETE FROM imports WHERE id = ?;

-- name: MoveImports :exec
UPDATE imports SET player_id = @heir WHERE player_id = @guest;
