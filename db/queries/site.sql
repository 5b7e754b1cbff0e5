-- name: SiteNews :one
SELECT banner, turkish_banner, badges FROM site WHERE id = 1;

-- name: SetBanner :exec
UPDATE site SET banner = ?, turkish_banner = ? WHERE id = 1;

-- name: Bots :many
SELECT name FROM players WHERE bot = 1 AND kind = 'member';
