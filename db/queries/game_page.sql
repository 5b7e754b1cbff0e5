-- name: GameRevision :one
SELECT a.player_id AS challenger_id, b.player_id AS other_id,
  g.public, g.event_id, g.round,
  CAST(g.row_revision + a.row_revision + b.row_revision + (
    SELECT total(m.row_revision + 1) FROM games m WHERE m.series_id = g.series_id AND m.series_id <> ''
  ) AS INTEGER) AS games,
  CAST(p.row_revision + q.row_revision AS INTEGER) AS players,
  CAST(CASE a.live WHEN 1 THEN p.live_rated_at ELSE p.rated_at END AS INTEGER) AS challenger_rated_at,
  CAST(CASE a.live WHEN 1 THEN q.live_rated_at ELSE q.rated_at END AS INTEGER) AS accepter_rated_at,
  CAST(coalesce(CASE WHEN g.reason <> '' THEN (
    SELECT r.public_id FROM challenges c JOIN games r ON r.id = c.game_id WHERE c.rematch_of = g.id AND r.public
  ) END, '') AS TEXT) AS public_rematch
FROM games g
JOIN seats a ON a.game_id = g.id AND a.seat = 0
JOIN seats b ON b.game_id = g.id AND b.seat = 1
JOIN players p ON p.id = a.player_id
JOIN players q ON q.id = b.player_id
WHERE g.public_id = ?;

-- name: GamePage :one
SELECT sqlc.embed(g), sqlc.embed(a), sqlc.embed(b),
  CAST(coalesce((
    SELECT group_concat(t.ply || ' ' || t.automatic || ' ' || t.turn, ',') FROM turns t
    WHERE t.game_id = g.id AND t.ply > max(0, (g.reason = '') * min(g.ply - CAST(sqlc.arg(turns) AS INTEGER), coalesce((
      SELECT o.ply FROM turns o
      WHERE o.game_id = own.game_id AND o.automatic = 0 AND (o.ply & 1) = (own.seat = g.first_seat)
      ORDER BY o.ply DESC LIMIT 1
    ), g.ply * (own.seat IS NULL))))
  ), '') AS TEXT) AS turns,
  CAST(coalesce((SELECT n.text FROM notes n WHERE n.game_id = g.id AND n.seat = own.seat), '') AS TEXT) AS note,
  CAST(EXISTS (
    SELECT 1 FROM blocks k WHERE k.player_id = a.player_id AND k.other_id = b.player_id
  ) AS BOOLEAN) AS challenger_blocks,
  CAST(EXISTS (
    SELECT 1 FROM blocks l WHERE l.player_id = b.player_id AND l.other_id = a.player_id
  ) AS BOOLEAN) AS accepter_blocks,
  CAST(EXISTS (SELECT 1 FROM messages m WHERE m.game_id = g.id) AS BOOLEAN) AS has_chat,
  CAST(EXISTS (
    SELECT 1 FROM notices i WHERE i.game_id = g.id AND i.player_id = own.player_id AND i.kind NOT IN ('pick', 'turn')
  ) AS BOOLEAN) AS has_news
FROM games g
JOIN named_seats a ON a.game_id = g.id AND a.seat = 0
JOIN named_seats b ON b.game_id = g.id AND b.seat = 1
LEFT JOIN seats own ON own.game_id = g.id AND own.player_id = sqlc.arg(reader)
WHERE g.public_id = sqlc.arg(public_id);
