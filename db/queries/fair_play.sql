-- name: GuardedPositions :many
SELECT g.position FROM games g INDEXED BY games_guarded
WHERE g.reason = '' AND (g.rated = 1 OR g.event_id <> '') AND g.ply >= @ply AND g.id NOT IN (
    SELECT s.game_id FROM players p CROSS JOIN seats s ON s.player_id = p.id
    WHERE p.id = @asker AND p.bot = 1 AND s.ended_at = 0
);
