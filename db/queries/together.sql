-- name: ResultsTogether :many
-- A player's latest games with one opponent, up to a given one. A match is its last game, with its first one's origin.
-- A game from a position says nothing of who is stronger, and is left out.
SELECT l.seat, l.standing, g.reason, g.odds, g.giver_seat, g.challenger_run, g.accepter_run,
  CAST(coalesce((
    SELECT f.origin FROM games f WHERE f.series_id = g.series_id AND f.series_id <> '' AND f.games_before = 0
  ), g.origin) AS TEXT) AS origin
FROM listed_games l CROSS JOIN games g ON g.id = l.game_id
WHERE l.player_id = @player_id AND l.list = 'finished' AND l.other_id = @opponent AND g.setup = ''
  AND l.ended_at <= @ended_at AND (l.ended_at < @ended_at OR l.game_id <= @game_id)
ORDER BY l.ended_at DESC, l.game_id DESC
LIMIT CAST(@most AS INTEGER);
