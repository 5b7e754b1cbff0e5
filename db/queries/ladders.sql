-- name: Rung :one
SELECT * FROM rungs WHERE club_id = ? AND player_id = ?;

-- name: Rungs :many
SELECT r.place, r.idle, sqlc.embed(p) FROM rungs r JOIN players p ON p.id = r.player_id
WHERE r.club_id = @club_id AND r.place >= @highest AND r.place <= @lowest ORDER BY r.place;

-- name: LowestActivePlace :one
SELECT place FROM rungs WHERE club_id = ? AND idle = 0 ORDER BY place DESC LIMIT 1;

-- name: CountRungs :one
-- The places have no gaps.
SELECT CAST(coalesce(max(place), 0) AS INTEGER) FROM rungs WHERE club_id = ?;

-- name: AddRung :exec
INSERT INTO rungs (club_id, player_id, place, sinks_at) VALUES (?, ?, ?, ?);

-- name: DeleteRung :exec
DELETE FROM rungs WHERE club_id = ? AND player_id = ?;

-- name: ShiftRungs :exec
UPDATE rungs SET place = place + @down WHERE club_id = @club_id AND place >= @highest AND place <= @lowest;

-- name: SetPlace :exec
UPDATE rungs SET place = ? WHERE club_id = ? AND player_id = ?;

-- name: SetSinking :exec
UPDATE rungs SET sinks_at = ?, idle = ? WHERE club_id = ? AND player_id = ?;

-- name: SinkingRungs :many
SELECT * FROM rungs WHERE sinks_at <= ? ORDER BY place DESC;

-- name: LadderGamesOf :many
SELECT s.game_id, g.public_id, s.seat, o.player_id AS other_id FROM seats s
CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = ? AND s.ended_at = 0 AND g.event_id = ?;

-- name: VacatePlace :exec
INSERT INTO vacated_places (game_id, player_id, club_id, place) VALUES (?, ?, ?, ?)
ON CONFLICT (game_id, player_id) DO UPDATE SET place = min(place, excluded.place);

-- name: VacatedPlace :one
SELECT place FROM vacated_places WHERE game_id = ? AND player_id = ?;

-- name: ShiftVacatedPlaces :exec
UPDATE vacated_places SET place = place + @down WHERE club_id = @club_id AND place > @highest AND place - 1 <= @lowest;

-- name: LowerVacatedPlaces :exec
UPDATE vacated_places SET place = place + 1 WHERE club_id = ? AND place = ? AND player_id = ?;

-- name: DeleteVacatedPlaces :exec
DELETE FROM vacated_places WHERE game_id = ?;
