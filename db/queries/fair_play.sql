-- name: GuardedPositions :many
-- The plus sign keeps the planner from reading all the seats of the asker.
SELECT DISTINCT g.position FROM games g INDEXED BY games_by_made_points
WHERE g.made_points IN (SELECT value FROM json_each(CAST(@made_points AS TEXT)))
  AND g.reason = '' AND (g.rated = 1 OR g.event_id <> '') AND g.ply >= @ply AND NOT EXISTS (
    SELECT 1 FROM seats s CROSS JOIN players p ON p.id = +s.player_id
    WHERE s.game_id = g.id AND p.id = @asker AND p.bot = 1
);

-- name: OwnPresentPositions :many
-- A game from a position has no opening that others share, and is protected from its start.
SELECT g.position, g.public_id, o.name FROM games g INDEXED BY games_by_made_points
CROSS JOIN seats s ON s.game_id = g.id AND s.seat IN (0, 1)
CROSS JOIN named_seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
WHERE g.made_points IN (SELECT value FROM json_each(CAST(@made_points AS TEXT)))
  AND g.reason = '' AND (g.ply >= @ply OR g.setup <> '') AND s.player_id = @player_id
  AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
ORDER BY g.id;

-- name: OwnPastPositions :many
-- Each position that one of a player's games in play has been in, with the newest such game.
SELECT CAST(asked.value AS TEXT) AS position, g.public_id, o.name FROM json_each(CAST(@positions AS TEXT)) asked
CROSS JOIN games g ON g.id = (
    SELECT p.game_id FROM positions_in_play p
    WHERE p.player_id = @player_id AND p.position = asked.value
      AND (p.ply >= @ply OR EXISTS (SELECT 1 FROM games f WHERE f.id = p.game_id AND f.setup <> ''))
    ORDER BY p.game_id DESC LIMIT 1
)
CROSS JOIN named_seats o ON o.game_id = g.id
WHERE o.player_id <> @player_id;
