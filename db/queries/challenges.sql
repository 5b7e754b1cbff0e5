-- name: AddChallenge :exec
INSERT INTO challenges (id, challenger_id, opponent_id, status, days, rated, rules, points, odds, giver_seat, setup, first_seat, base, increment, public, listed, rematch_of, created_at, expires_at)
VALUES (?, ?, ?, 'open', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: Challenge :one
SELECT * FROM named_challenges WHERE id = ?;

-- name: OpenChallenges :many
SELECT * FROM named_challenges
WHERE (challenger_id = @player_id AND status = 'open') OR (opponent_id = @player_id AND status = 'open')
ORDER BY created_at DESC;

-- name: CountOpenChallenges :one
SELECT count(*) FROM challenges WHERE challenger_id = ? AND status = 'open';

-- name: Lobby :many
SELECT c.* FROM listings l CROSS JOIN named_challenges c ON c.id = l.id
WHERE c.expires_at > @now
  AND (CAST(@seeking AS INTEGER) = 0 OR (l.days = @days AND l.rated = @rated AND l.rules = @rules AND l.points = @points
    AND l.odds = 0 AND c.setup = '' AND c.rating >= @low AND c.rating <= @high))
  AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id = c.challenger_id AND p.id <> @player_id AND p.away_until > @now)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = @player_id AND b.other_id = c.challenger_id)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = c.challenger_id AND b.other_id = @player_id)
ORDER BY c.expires_at DESC LIMIT CAST(@most AS INTEGER);

-- name: LiveSeeks :many
SELECT c.* FROM named_challenges c
WHERE c.listed = 1 AND c.status = 'open' AND c.base > 0 AND c.expires_at > @attended
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = @player_id AND b.other_id = c.challenger_id)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = c.challenger_id AND b.other_id = @player_id)
ORDER BY c.created_at LIMIT CAST(@most AS INTEGER);

-- name: SetExpiry :exec
UPDATE challenges SET expires_at = ? WHERE id = ?;

-- name: MoveChallengesBy :exec
UPDATE challenges SET challenger_id = @heir WHERE challenger_id = @guest AND opponent_id <> @heir;

-- name: MoveChallengesTo :exec
UPDATE challenges SET opponent_id = @heir WHERE opponent_id = @guest AND challenger_id <> @heir;

-- name: RematchedGame :one
SELECT g.public_id FROM challenges c JOIN games g ON g.id = c.rematch_of WHERE c.id = ?;

-- name: Rematches :many
SELECT * FROM named_challenges WHERE rematch_of = ?;

-- name: ExpiredChallenges :many
SELECT * FROM named_challenges WHERE status = 'open' AND expires_at <= @now;

-- name: CloseChallenge :exec
UPDATE challenges SET status = ?, opponent_id = ?, game_id = ? WHERE id = ?;

-- name: UntakenChallenges :many
SELECT status FROM challenges
WHERE challenger_id = @challenger_id AND opponent_id = @opponent_id AND status IN ('open', 'declined', 'withdrawn', 'void')
  AND (status = 'open' OR created_at > @since);
