-- name: InLiveGame :one
SELECT CAST(EXISTS (SELECT 1 FROM live_seats WHERE player_id = ?) AS BOOLEAN);

-- name: LiveGameOf :one
-- Its order is spelled unlike seats_by_urgency, so that the planner takes seats_live.
SELECT g.public_id, p.name, s.deadline, s.bank, g.ply, g.games_before FROM live_seats s
JOIN games g ON g.id = s.game_id
JOIN seats o ON o.game_id = s.game_id AND o.seat <> s.seat
JOIN players p ON p.id = o.player_id
WHERE s.player_id = ? ORDER BY s.deadline < 1, s.deadline LIMIT 1;

-- name: LiveChallengeTo :one
SELECT c.id, p.name, CAST(coalesce(g.public_id, '') AS TEXT) AS rematch_of FROM challenges c
JOIN players p ON p.id = c.challenger_id
LEFT JOIN games g ON g.id = c.rematch_of
WHERE c.opponent_id = ? AND c.status = 'open' AND c.base > 0 ORDER BY c.created_at DESC LIMIT 1;

-- name: LatestLiveSeek :one
SELECT * FROM named_challenges WHERE challenger_id = ? AND listed = 1 AND base > 0 ORDER BY created_at DESC LIMIT 1;

-- name: LiveRematches :many
SELECT * FROM named_challenges WHERE status = 'open' AND expires_at <= @latest AND base > 0 AND rematch_of IS NOT NULL;

-- name: HoldRound :execrows
UPDATE tournaments SET held_round = @round WHERE id = @id AND held_round <> @round;

-- name: HeldRound :one
SELECT held_round FROM tournaments WHERE id = ?;
