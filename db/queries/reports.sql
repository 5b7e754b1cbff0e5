-- name: AddReport :exec
INSERT INTO reports (reporter_id, player_id, name, about, target, cause, remark, evidence, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: ReportByID :one
SELECT sqlc.embed(r), p.name AS reporter FROM reports r JOIN players p ON p.id = r.reporter_id WHERE r.id = ?;

-- name: OpenReports :many
SELECT sqlc.embed(r), p.name AS reporter FROM reports r JOIN players p ON p.id = r.reporter_id
WHERE r.closed_at = 0 AND r.player_id <> ? ORDER BY r.id LIMIT ?;

-- name: ReportsAbout :many
SELECT sqlc.embed(r), p.name AS reporter FROM reports r JOIN players p ON p.id = r.reporter_id WHERE r.player_id = ? ORDER BY r.id DESC LIMIT ?;

-- name: OpenReportsBy :many
SELECT * FROM reports WHERE reporter_id = ? AND closed_at = 0;

-- name: CloseReport :exec
UPDATE reports SET closed_at = ? WHERE id = ?;

-- name: OldReports :many
SELECT id FROM reports WHERE closed_at > 0 AND closed_at < ?;

-- name: DeleteReport :exec
DELETE FROM reports WHERE id = ?;

-- name: WarrantingReport :one
SELECT id FROM reports
WHERE target = @target AND about IN ('club', 'tournament') AND player_id <> @player_id
  AND (closed_at = 0 OR closed_at > @closed_since)
ORDER BY closed_at, id LIMIT 1;

-- name: MoveReports :exec
UPDATE reports SET player_id = @heir WHERE player_id = @guest;
