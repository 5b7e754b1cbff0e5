-- name: OfferPushKeys :exec
UPDATE site SET push_public = ?, push_private = ? WHERE id = 1 AND push_private = '';

-- name: PushKeys :one
SELECT push_public, push_private FROM site WHERE id = 1;

-- name: Subscription :one
SELECT * FROM subscriptions WHERE token_hash = ?;

-- name: SaveSubscription :exec
INSERT OR REPLACE INTO subscriptions (token_hash, endpoint, public_key, secret, language, host) VALUES (?, ?, ?, ?, ?, ?);

-- name: DeleteSubscription :exec
DELETE FROM subscriptions WHERE token_hash = ?;

-- name: DeleteEndpoint :exec
DELETE FROM subscriptions WHERE endpoint = ?;

-- name: AddPushes :execrows
INSERT INTO pushes (token_hash, notice_id, due_at)
SELECT s.token_hash, @notice_id, @now FROM sign_ins i JOIN subscriptions s ON s.token_hash = i.token_hash
WHERE i.player_id = @player_id AND i.expires_at > @now
ORDER BY i.expires_at DESC
LIMIT CAST(@most AS INTEGER);

-- name: DuePushes :many
SELECT p.tries, sqlc.embed(s), sqlc.embed(n) FROM pushes p
JOIN subscriptions s ON s.token_hash = p.token_hash
JOIN named_notices n ON n.id = p.notice_id
WHERE p.due_at <= @now
ORDER BY p.due_at
LIMIT CAST(@most AS INTEGER);

-- name: DeletePush :exec
DELETE FROM pushes WHERE token_hash = ? AND notice_id = ?;

-- name: DelayPush :exec
UPDATE pushes SET tries = tries + 1, due_at = ? WHERE token_hash = ? AND notice_id = ?;
