-- +goose Up

-- The level that a player of the kind 'computer' plays at, and 0 for a person.
ALTER TABLE players ADD COLUMN level INTEGER NOT NULL DEFAULT 0;
UPDATE players SET level = CAST(substr(name, length('computer-') + 1) AS INTEGER) WHERE kind = 'computer';

-- How a game came about, as match.Origin has it, and whether the site may list it.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'friend';
ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
UPDATE games SET origin = 'lobby' WHERE id IN (SELECT game_id FROM challenges WHERE listed = 1);
UPDATE games SET origin = 'computer' WHERE id IN (SELECT game_id FROM computer_seats);
UPDATE games SET origin = 'match' WHERE games_before > 0;

DROP VIEW named_seats;

CREATE VIEW named_seats AS
SELECT s.game_id, s.seat, s.player_id, s.ended_at, s.deadline, s.remind_at, s.draw_open, s.next_draw,
       s.takeback_open, s.next_takeback, s.plans, s.passing, s.gain,
       p.name, p.level, p.away_until, p.rating, p.deviation, p.volatility, p.rated_at
FROM seats s JOIN players p ON p.id = s.player_id;
