-- name: MembersWithSkeleton :many
SELECT id, name FROM players WHERE skeleton = ? AND kind = 'member';

-- name: SetSkeleton :exec
UPDATE players SET skeleton = ? WHERE id = ?;
