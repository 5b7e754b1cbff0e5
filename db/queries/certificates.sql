-- name: Certificate :one
SELECT data FROM certificates WHERE cache_key = @cache_key;

-- name: SaveCertificate :exec
INSERT OR REPLACE INTO certificates (cache_key, data) VALUES (@cache_key, @data);

-- name: DeleteCertificate :exec
DELETE FROM certificates WHERE cache_key = @cache_key;
