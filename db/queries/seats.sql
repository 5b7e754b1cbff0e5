-- name: AddSeat :exec
INSERT INTO seats (game_id, seat, player_id, standing) VALUES (?, ?, ?, '');

-- name: SaveSeat :exec
UPDATE seats
SET standing = ?, deadline = ?, remind_at = ?, draw_open = ?, next_draw = ?, takeback_open = ?, next_takeback = ?,
    plans = ?, passing = ?
WHERE game_id = ? AND seat = ?;

-- name: EndSeats :exec
UPDATE seats SET ended_at = ?, continued = ? WHERE game_id = ?;

-- name: MoveSeats :exec
UPDATE seats SET player_id = @heir WHERE player_id = @guest;

-- name: CountOpenGames :one
SELECT count(*) FROM seats WHERE player_id = ? AND ended_at = 0;

-- name: NextWaiting :one
SELECT g.public_id FROM seats s JOIN games g ON g.id = s.game_id
WHERE s.player_id = ? AND s.ended_at = 0 AND s.standing IN ('pick', 'turn')
ORDER BY s.deadline = 0, s.deadline, g.updated_at
LIMIT 1;
