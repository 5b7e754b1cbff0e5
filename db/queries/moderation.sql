-- name: AddAct :one
INSERT INTO acts (deed, moderator_name, player_id, name, grounds, new_title, amount, report_id, created_at)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id;

-- name: ActByID :one
SELECT * FROM acts WHERE id = ?;

-- name: Acts :many
SELECT * FROM acts WHERE id < @below ORDER BY id DESC LIMIT CAST(@most AS INTEGER);

-- name: ActsOn :many
SELECT * FROM acts WHERE player_id = ? ORDER BY id DESC;

-- name: ShowAct :exec
UPDATE players SET shown_act = ? WHERE id = ?;

-- name: HideAct :exec
UPDATE players SET shown_act = 0 WHERE id = ? AND shown_act = ? AND suspended = 0;

-- name: SetSanctions :exec
UPDATE players SET suspended = ?, muted_until = ? WHERE id = ?;

-- name: Moderators :many
SELECT id, name FROM players WHERE moderator = 1;

-- name: RenamePlayer :exec
UPDATE players SET name = ?, name_key = ? WHERE id = ?;

-- name: KeepFormerName :exec
INSERT INTO former_names (name_key, player_id) VALUES (?, ?) ON CONFLICT DO NOTHING;

-- name: PlayerByFormerName :one
SELECT p.* FROM former_names f JOIN players p ON p.id = f.player_id WHERE f.name_key = ?;

-- name: RetitleClub :execrows
UPDATE clubs SET title = ?, description = '' WHERE id = ?;

-- name: RetitleTournament :execrows
UPDATE tournaments SET title = ? WHERE id = ?;

-- name: RetitleCompetitionGames :exec
UPDATE games SET event_title = ? WHERE event_id = ? AND event_id <> '';

-- name: CountedGames :many
SELECT s.game_id, s.seat, s.live, s.gain, s.correction, o.player_id AS other_id, o.gain AS other_gain
FROM seats s CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE s.player_id = @player_id AND s.ended_at > @since AND s.rating_after + o.rating_after > 0 AND s.uncounted <> 'annulled';

-- name: AnnulSeat :exec
UPDATE seats SET uncounted = 'annulled', gain = 0, correction = 0 WHERE game_id = ? AND seat = ?;

-- name: AddRatings :exec
UPDATE players SET rating = max(rating + CAST(@rating AS REAL), 100), live_rating = max(live_rating + CAST(@live_rating AS REAL), 100) WHERE id = @id;

-- name: ReviewedGames :many
SELECT g.id, g.public_id, g.first_seat, s.seat, s.standing, s.ended_at, o.name, r.verdicts, r.earlier FROM seats s
CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN named_seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
CROSS JOIN reviews r ON r.id = g.public_id
WHERE s.player_id = ? AND s.ended_at > 0 AND s.live = ? AND g.rated = 1 AND g.ply >= ? AND r.queued_at = 0
ORDER BY s.ended_at DESC LIMIT ?;

-- name: TurnTimes :many
SELECT played_at, automatic FROM turns WHERE game_id = ? ORDER BY ply;
