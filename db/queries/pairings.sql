-- name: PairingInOpenRound :one
-- Finds a pairing, with the seed of one of its players, only if its round has another that is undecided.
SELECT sqlc.embed(p), t.format, e.seed FROM tournaments t
CROSS JOIN pairings p ON p.tournament_id = t.id AND p.round = @round AND p.board = @board
CROSS JOIN entrants e ON e.tournament_id = t.id AND e.player_id = @player_id
WHERE t.id = @id AND t.stage = 'playing' AND EXISTS (
    SELECT 1 FROM pairings o WHERE o.tournament_id = t.id AND o.round = p.round AND o.board <> p.board AND o.result = ''
);
