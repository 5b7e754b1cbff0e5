-- +goose Up

-- A URL-encoded form, which holds only the choices that have been made.
ALTER TABLE players RENAME COLUMN language TO preferences;
UPDATE players SET preferences = 'language=' || preferences WHERE preferences <> '';

-- Whether the position has stood before, with the same player to move.
ALTER TABLE games ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_games;

CREATE VIEW named_games AS
SELECT g.id, g.public_id, g.rules, g.rev, g.picks, g.secret, g.first_seat, g.position, g.ply, g.repeated,
       g.reason, g.winner_seat, g.created_at, g.updated_at,
       challenger.id AS challenger_id, challenger.name AS challenger_name,
       accepter.id AS accepter_id, accepter.name AS accepter_name
FROM games g
JOIN seats s0 ON s0.game_id = g.id AND s0.seat = 0
JOIN seats s1 ON s1.game_id = g.id AND s1.seat = 1
JOIN players challenger ON challenger.id = s0.player_id
JOIN players accepter ON accepter.id = s1.player_id;
