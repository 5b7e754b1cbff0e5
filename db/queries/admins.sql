-- name: Staff :many
SELECT * FROM players WHERE moderator = 1;

-- name: SetStaff :exec
UPDATE players SET moderator = ?, admin = ? WHERE id = ?;

-- name: AdminClaim :one
SELECT claim_hash, claim_expires_at FROM site WHERE id = 1;

-- name: SetAdminClaim :exec
UPDATE site SET claim_hash = ?, claim_expires_at = ? WHERE id = 1;

-- name: SetRecoveryHash :exec
UPDATE players SET recovery_hash = ? WHERE id = ?;

-- name: NewestMembers :many
SELECT * FROM players WHERE kind = 'member' ORDER BY created_at DESC LIMIT CAST(@most AS INTEGER);

-- name: ActivityBetween :one
SELECT
  (SELECT count(*) FROM games g WHERE g.created_at >= @since AND g.created_at < @until) AS games,
  (SELECT count(DISTINCT s.player_id) FROM games g
    CROSS JOIN seats s ON s.game_id = g.id CROSS JOIN players p ON p.id = s.player_id
    WHERE g.created_at >= @since AND g.created_at < @until AND p.level = 0) AS players,
  (SELECT count(*) FROM players p WHERE p.kind = 'member' AND p.created_at >= @since AND p.created_at < @until) AS joined;

-- name: CountMembers :one
SELECT count(*) FROM players WHERE kind = 'member';

-- name: ClubOfTournament :one
SELECT club_id FROM tournaments WHERE id = ?;
