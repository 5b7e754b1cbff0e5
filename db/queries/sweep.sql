-- name: OldNotices :many
SELECT id FROM notices WHERE created_at < ? AND kind NOT IN ('pick', 'turn', 'draw', 'takeback');

-- name: OldSignIns :many
SELECT token_hash FROM sign_ins WHERE expires_at <= ?;

-- name: OldChallenges :many
SELECT id FROM challenges WHERE status <> 'open' AND expires_at < ?;

-- name: DeleteChallenge :exec
DELETE FROM challenges WHERE id = ?;

-- name: Guests :many
SELECT id FROM players WHERE kind = 'guest' AND created_at < ?;

-- name: ActiveSince :one
SELECT (SELECT count(*) FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = @player_id AND g.updated_at >= @since)
     + (SELECT count(*) FROM imports i WHERE i.player_id = @player_id AND i.created_at >= @since);

-- name: Leftovers :many
SELECT p.id FROM players p
WHERE p.kind = 'deleted' AND EXISTS (
    SELECT 1 FROM seats s WHERE s.player_id = p.id AND EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
);
