-- name: AddMessage :exec
INSERT INTO messages (game_id, seat, ply, text, sent_at) VALUES (?, ?, ?, ?, ?);

-- name: CountMessages :one
SELECT count(*) FROM messages WHERE game_id = ? AND seat = ?;

-- name: LatestMessages :many
SELECT * FROM messages WHERE game_id = @game_id ORDER BY id DESC LIMIT CAST(@most AS INTEGER);

-- name: LatestMatchMessages :many
SELECT m.* FROM games g CROSS JOIN messages m ON m.game_id = g.id
WHERE g.series_id = @series_id AND g.series_id <> '' ORDER BY m.id DESC LIMIT CAST(@most AS INTEGER);

-- name: Note :one
SELECT text FROM notes WHERE game_id = ? AND seat = ?;

-- name: SetNote :exec
INSERT OR REPLACE INTO notes (game_id, seat, text) VALUES (?, ?, ?);
