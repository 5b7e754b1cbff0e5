-- +goose Up

-- A player has at most one of these: a seat in a live game that is in play, against anyone but the computer.
CREATE VIEW live_seats AS
SELECT s.game_id, s.seat, s.player_id, s.standing, s.deadline, s.bank FROM seats s
WHERE s.live = 1 AND s.ended_at = 0 AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id);

-- The latest round that has waited for a player who was in another live game.
ALTER TABLE tournaments ADD COLUMN held_round INTEGER NOT NULL DEFAULT 0;

-- A bit for each seat whose lateness called the game off.
ALTER TABLE games ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;

-- A bit for the seat that called the game off by hand.
ALTER TABLE games ADD COLUMN aborted_by INTEGER NOT NULL DEFAULT 0;

CREATE INDEX challenges_sought ON challenges (challenger_id, created_at) WHERE listed = 1 AND base > 0;

-- In a match's later game, a player's own time now follows the minute for a pick or a first turn.
UPDATE seats SET deadline = deadline + bank
WHERE live = 1 AND deadline > 0 AND EXISTS (SELECT 1 FROM games g WHERE g.id = seats.game_id AND g.ply < 2 AND g.games_before > 0);
