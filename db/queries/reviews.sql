-- name: QueueReview :exec
INSERT INTO reviews (id, wanted, queued_at) VALUES (?, ?, ?)
ON CONFLICT (id) DO UPDATE SET wanted = excluded.wanted;

-- name: Review :one
SELECT wanted, verdicts FROM reviews WHERE id = ?;

-- name: NextReview :one
SELECT id FROM reviews WHERE queued_at > 0 ORDER BY wanted DESC, queued_at LIMIT 1;

-- name: SaveReview :exec
UPDATE reviews SET verdicts = ?, queued_at = ? WHERE id = ?;

-- name: PutOffReview :exec
UPDATE reviews SET wanted = 0, queued_at = ? WHERE id = ?;

-- name: DeleteReview :exec
DELETE FROM reviews WHERE id = ?;
