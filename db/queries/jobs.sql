-- name: AddJob :exec
INSERT INTO jobs (kind, game_id, due_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING;

-- name: DeleteJob :exec
DELETE FROM jobs WHERE kind = ? AND game_id = ?;

-- name: DueJobs :many
SELECT g.public_id FROM jobs j JOIN games g ON g.id = j.game_id WHERE j.kind = ? ORDER BY j.due_at;

-- name: Backlog :one
SELECT (SELECT count(*) FROM jobs WHERE kind = 'computer') AS computer,
       (SELECT count(*) FROM reviews WHERE queued_at > 0) AS reviews,
       (SELECT count(*) FROM pushes) AS pushes;
