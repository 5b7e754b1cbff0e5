-- name: AddSeat :exec
INSERT INTO seats (game_id, seat, player_id, live, standing) VALUES (?, ?, ?, ?, '');

-- name: SaveSeat :exec
UPDATE seats
SET standing = ?, deadline = ?, remind_at = ?, bank = ?, draw_open = ?, next_draw = ?, takeback_open = ?, next_takeback = ?,
    plans = ?, passing = ?
WHERE game_id = ? AND seat = ?;

-- name: EndSeats :exec
UPDATE seats SET ended_at = ?, continued = ? WHERE game_id = ?;

-- name: MoveSeats :exec
UPDATE seats SET player_id = @heir
WHERE seats.player_id = @guest AND NOT EXISTS (SELECT 1 FROM seats o WHERE o.game_id = seats.game_id AND o.player_id = @heir)
  AND NOT (seats.game_id IN (SELECT l.game_id FROM live_seats l WHERE l.player_id = @guest)
    AND EXISTS (SELECT 1 FROM live_seats h WHERE h.player_id = @heir));

-- name: CountOpenGames :one
SELECT count(*) FROM seats WHERE player_id = ? AND ended_at = 0;

-- name: NextWaiting :one
SELECT g.public_id FROM seats s INDEXED BY seats_by_urgency CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = @player_id AND s.ended_at = 0 AND (s.standing IN ('pick', 'turn') OR o.draw_open OR o.takeback_open)
  AND s.game_id <> @game_id AND (s.later_until <= @now OR s.later_rev <> g.rev)
  AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
ORDER BY s.deadline = 0, s.deadline, g.updated_at
LIMIT 1;

-- name: PutOff :exec
UPDATE seats SET later_until = ?, later_rev = ? WHERE game_id = ? AND seat = ?;

-- name: OpenSeats :many
SELECT g.public_id, s.standing, CAST(s.later_until > @now AND s.later_rev = g.rev AS BOOLEAN) AS put_off
FROM seats s CROSS JOIN games g ON g.id = s.game_id
WHERE s.player_id = @player_id AND s.ended_at = 0
ORDER BY put_off,
  CASE WHEN s.standing IN ('pick', 'turn') OR EXISTS (
    SELECT 1 FROM seats o WHERE o.game_id = s.game_id AND o.seat = 1 - s.seat AND (o.draw_open OR o.takeback_open)
  ) THEN coalesce(nullif(s.deadline, 0), 1e18) ELSE 2e18 END,
  g.updated_at, s.game_id
LIMIT CAST(@most AS INTEGER) OFFSET @skipped;

-- name: GamesWithMessages :many
SELECT g.public_id FROM games g CROSS JOIN notices n ON n.game_id = g.id
WHERE g.public_id IN (SELECT value FROM json_each(CAST(@ids AS TEXT))) AND n.player_id = @player_id AND n.kind = 'chat';
