-- name: AddChallenge :exec
INSERT INTO challenges (id, challenger_id, opponent_id, status, created_at) VALUES (?, ?, ?, 'open', ?);

-- name: Challenge :one
SELECT * FROM named_challenges WHERE id = ?;

-- name: OpenChallenges :many
SELECT * FROM named_challenges
WHERE (challenger_id = @player_id AND status = 'open') OR (opponent_id = @player_id AND status = 'open')
ORDER BY created_at DESC;

-- name: CloseChallenge :exec
UPDATE challenges SET status = ?, opponent_id = ?, game_id = ? WHERE id = ?;
