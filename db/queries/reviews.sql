-- name: QueueReview :exec
INSERT INTO reviews (id, player_id, wanted, queued_at, opened_at) VALUES (?, ?, ?, ?, ?)
ON CONFLICT (id) DO UPDATE SET wanted = excluded.wanted, queued_at = excluded.queued_at, opened_at = excluded.opened_at;

-- name: Review :one
SELECT opened_at, verdicts, earlier FROM reviews WHERE id = ?;

-- name: OpenedReviews :many
SELECT id, player_id FROM reviews INDEXED BY reviews_opened WHERE queued_at > 0 AND opened_at > ? ORDER BY opened_at DESC, rowid DESC;

-- name: DueReviews :many
SELECT r.id, r.player_id, min(r.queued_at - r.wanted * 1e14 + (i.id IS NOT NULL) * 1e15) AS place
FROM reviews r INDEXED BY reviews_due LEFT JOIN imports i ON i.id = r.id
WHERE r.queued_at > 0 GROUP BY r.player_id ORDER BY place LIMIT ?;

-- name: SaveReview :exec
UPDATE reviews SET verdicts = @verdicts, queued_at = @queued_at, earlier = CASE WHEN @queued_at = 0 THEN '' ELSE earlier END WHERE id = @id;

-- name: PutOffReview :exec
UPDATE reviews SET wanted = 0, opened_at = 0, queued_at = ? WHERE id = ?;

-- name: DeleteReview :exec
DELETE FROM reviews WHERE id = ?;

-- name: Explanations :many
SELECT ply, body FROM explanations WHERE review_id = ?;

-- name: KeepExplanation :exec
INSERT INTO explanations (review_id, ply, body)
SELECT id, @ply, @body FROM reviews WHERE id = @review_id ON CONFLICT DO NOTHING;
