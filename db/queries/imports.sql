-- name: AddImport :exec
INSERT INTO imports (
    id, player_id, first_name, second_name, rules, points, odds, giver_seat, first_score, second_score,
    result, reason, ply, start, position, created_at, turns, record
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: ImportByID :one
SELECT * FROM imports WHERE id = ?;

-- name: SameImport :one
SELECT id FROM imports WHERE player_id = ? AND position = ? AND record = ?;

-- name: Imports :many
SELECT id, first_name, second_name, rules, points, odds, giver_seat, first_score, second_score, result, ply, position, created_at
FROM imports WHERE player_id = ? ORDER BY created_at DESC, rowid DESC;

-- name: CountImports :one
SELECT count(*) FROM imports WHERE player_id = ?;

-- name: DeleteImport :exec
DELETE FROM imports WHERE id = ?;

-- name: MoveImports :exec
UPDATE imports SET player_id = @heir WHERE player_id = @guest;

-- name: ImportsOfOnePairing :many
-- These have the owner, the two names and the match's length of one import, which is among them.
SELECT o.id, o.first_name, o.second_name, o.first_score, o.second_score, o.result
FROM imports i CROSS JOIN imports o ON o.player_id = i.player_id
WHERE i.id = ? AND o.points = i.points AND (
    (o.first_name = i.first_name AND o.second_name = i.second_name)
    OR (o.first_name = i.second_name AND o.second_name = i.first_name)
)
ORDER BY o.created_at, o.rowid;
