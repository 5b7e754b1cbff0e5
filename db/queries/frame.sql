-- name: SignedInPlayer :one
SELECT s.expires_at, p.id, p.name, p.kind, p.preferences, p.away_until, p.vacation_year, p.vacation_taken, p.progress,
  p.moderator, p.admin, p.bot, p.suspended, p.muted_until, p.shown_act, site.banner, site.turkish_banner, site.badges
FROM sign_ins s JOIN players p ON p.id = s.player_id JOIN site ON site.id = 1
WHERE s.token_hash = @token_hash AND s.expires_at > @now;

-- name: Header :one
SELECT
  CAST(coalesce(h.waiting, 0) AS INTEGER) AS waiting, CAST(coalesce(h.unread_turns, 0) AS INTEGER) AS unread_turns,
  CAST(coalesce(h.unread, 0) AS INTEGER) AS unread,
  CAST(EXISTS (SELECT 1 FROM live_seats l WHERE l.player_id = p.id) AS BOOLEAN) AS has_live_game,
  CAST(EXISTS (
    SELECT 1 FROM challenges c WHERE c.opponent_id = p.id AND c.status = 'open' AND c.base > 0
  ) AS BOOLEAN) AS has_live_challenge
FROM players p LEFT JOIN header_counts h ON h.player_id = p.id WHERE p.id = ?;
