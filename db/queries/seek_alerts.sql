-- name: AddSeekAlert :exec
INSERT INTO seek_alerts (player_id) VALUES (?) ON CONFLICT DO NOTHING;

-- name: DeleteSeekAlert :exec
DELETE FROM seek_alerts WHERE player_id = ?;

-- name: SeekAlert :one
SELECT told_at FROM seek_alerts WHERE player_id = ?;

-- name: SeeksToAnnounce :many
SELECT c.id FROM challenges c CROSS JOIN players p ON p.id = c.challenger_id
WHERE c.listed = 1 AND c.status = 'open' AND c.base > 0 AND c.expires_at > @attended
  AND c.created_at <= @made_by AND c.announced_at = 0 AND c.odds = 0 AND c.setup = '' AND p.bot = 0
  AND NOT EXISTS (SELECT 1 FROM live_seats s WHERE s.player_id = c.challenger_id)
  AND NOT EXISTS (
    SELECT 1 FROM challenges earlier
    WHERE earlier.challenger_id = c.challenger_id AND earlier.listed = 1 AND earlier.base > 0
      AND earlier.created_at > @since AND earlier.announced_at > 0
  )
ORDER BY c.created_at LIMIT @most;

-- name: MarkAnnounced :execrows
UPDATE challenges SET announced_at = @now WHERE id = @id AND announced_at = 0;

-- name: SeekAudience :many
SELECT a.player_id FROM seek_alerts a CROSS JOIN players p ON p.id = a.player_id
WHERE a.told_at <= @told_by AND p.id <> @seeker AND p.suspended = 0 AND p.bot = 0 AND p.away_until <= @now
  AND NOT EXISTS (SELECT 1 FROM live_seats s WHERE s.player_id = p.id)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = p.id AND b.other_id = @seeker)
  AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = @seeker AND b.other_id = p.id)
ORDER BY a.told_at LIMIT @most;

-- name: MarkTold :execrows
UPDATE seek_alerts SET told_at = @now WHERE player_id = @player_id AND told_at <= @told_by;

-- name: ToldOfSeek :many
SELECT player_id FROM notices WHERE challenge_id = ? AND kind = 'seek';

-- name: RetireSeekNotices :exec
DELETE FROM notices WHERE player_id = ? AND kind = 'seek';
