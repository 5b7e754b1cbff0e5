-- name: AddFollow :exec
INSERT INTO follows (player_id, other_id) VALUES (?, ?) ON CONFLICT DO NOTHING;

-- name: DeleteFollow :exec
DELETE FROM follows WHERE player_id = ? AND other_id = ?;

-- name: CountFollows :one
SELECT count(*) FROM follows WHERE player_id = ?;

-- name: Follows :one
SELECT count(*) FROM follows WHERE player_id = ? AND other_id = ?;

-- name: Followed :many
SELECT p.* FROM follows f JOIN players p ON p.id = f.other_id WHERE f.player_id = ? ORDER BY p.plain_key;

-- name: EraseFollows :exec
DELETE FROM follows WHERE player_id = @player_id OR other_id = @player_id;

-- name: FollowedIDs :many
SELECT f.other_id FROM follows f CROSS JOIN players p ON p.id = f.other_id WHERE f.player_id = ? ORDER BY p.plain_key;
