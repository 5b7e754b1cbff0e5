-- name: AddGame :one
INSERT INTO games (public_id, rules, secret, after_tie, created_at, updated_at)
VALUES (@public_id, @rules, @secret, @after_tie, @now, @now)
RETURNING id;

-- name: AddSeat :exec
INSERT INTO seats (game_id, seat, player_id, standing) VALUES (?, ?, ?, ?);

-- name: Game :one
SELECT * FROM named_games WHERE public_id = ?;

-- name: SaveGame :exec
UPDATE games
SET rev = ?, picks = ?, secret = ?, after_tie = ?, first_seat = ?, position = ?, ply = ?, repeated = ?,
    reason = ?, winner_seat = ?, updated_at = ?
WHERE id = ?;

-- name: SetStanding :exec
UPDATE seats SET standing = ? WHERE game_id = ? AND seat = ?;

-- name: EndSeats :exec
UPDATE seats SET ended_at = ? WHERE game_id = ?;

-- name: OpenGames :many
SELECT g.* FROM seats s JOIN named_games g ON g.id = s.game_id
WHERE s.player_id = ? AND s.ended_at = 0;

-- name: FinishedGames :many
SELECT g.* FROM seats s JOIN named_games g ON g.id = s.game_id
WHERE s.player_id = @player_id AND s.ended_at > 0 AND s.ended_at <= @ended_at
  AND (s.ended_at < @ended_at OR s.game_id < @game_id)
ORDER BY s.ended_at DESC, s.game_id DESC
LIMIT @most;

-- name: AddTurn :exec
INSERT INTO turns (game_id, ply, turn, position, played_at) VALUES (?, ?, ?, ?, ?);

-- name: TurnsAfter :many
SELECT turn FROM turns WHERE game_id = ? AND ply > ? ORDER BY ply;

-- name: Occurrences :one
SELECT count(*) FROM turns INDEXED BY turns_by_position
WHERE game_id = @game_id AND position = @position AND (ply & 1) = CAST(@parity AS INTEGER);

-- name: Positions :many
SELECT position FROM turns WHERE game_id = ? ORDER BY ply;

-- name: SetOffer :exec
UPDATE seats SET draw_open = ?, next_draw = ? WHERE game_id = ? AND seat = ?;

-- name: MoveSeats :exec
UPDATE seats SET player_id = @heir WHERE player_id = @guest;
