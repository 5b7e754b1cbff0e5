-- name: LateGames :many
SELECT DISTINCT g.public_id FROM seats s JOIN games g ON g.id = s.game_id WHERE s.deadline > 0 AND s.deadline <= @now;

-- name: RemindedGames :many
SELECT DISTINCT g.public_id FROM seats s JOIN games g ON g.id = s.game_id WHERE s.remind_at > 0 AND s.remind_at <= @now;

-- name: AliveAt :one
SELECT alive_at FROM site WHERE id = 1;

-- name: SetAlive :exec
UPDATE site SET alive_at = ? WHERE id = 1;

-- name: DelayClocks :exec
UPDATE seats SET deadline = deadline + @gap, remind_at = remind_at + @gap * (remind_at > 0) WHERE deadline > 0;

-- name: DelayLiveClocks :exec
UPDATE seats SET deadline = deadline + @gap WHERE live = 1 AND deadline > 0;

-- name: NextLiveDeadline :one
SELECT deadline FROM seats WHERE live = 1 AND deadline > 0 ORDER BY deadline LIMIT 1;

-- name: DelayReturns :exec
UPDATE players SET away_until = away_until + @gap WHERE away_until > @since;

-- name: DelayExpiries :exec
UPDATE challenges SET expires_at = expires_at + @gap WHERE status = 'open' AND NOT (listed = 1 AND base > 0);

-- name: DelayLiveRounds :exec
UPDATE tournaments SET due_at = max(due_at + (stage = 'playing') * CAST(@gap AS INTEGER), CAST(@earliest AS INTEGER))
WHERE due_at > 0 AND base > 0;

-- name: SetVacation :exec
UPDATE players SET away_until = @away_until, vacation_year = @vacation_year, vacation_taken = @vacation_taken
WHERE id = @id AND (away_until <> @away_until OR vacation_year <> @vacation_year OR vacation_taken <> @vacation_taken);
