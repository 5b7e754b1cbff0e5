-- +goose Up

-- The made points of the player who waits, as policy.MadePoints writes them. Fair play finds a game in play by them.
ALTER TABLE games ADD COLUMN made_points TEXT NOT NULL DEFAULT '';

-- A position begins with the waiting player's side: for each point, a 1 for each checker and then a 0.
-- Its bits fill each byte from the low end, and the bytes are in base 64.
CREATE TABLE found_points (game_id INTEGER PRIMARY KEY, made TEXT NOT NULL);
CREATE TABLE found_bits (game_id INTEGER, bit INTEGER, checker INTEGER, PRIMARY KEY (game_id, bit)) WITHOUT ROWID;

INSERT INTO found_bits (game_id, bit, checker)
SELECT g.id, b.bit,
       ((instr('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/', substr(g.position, b.place / 6 + 1, 1)) - 1)
           >> (5 - b.place % 6)) & 1
FROM games g, (SELECT j.key AS bit, j.key / 8 * 8 + 7 - j.key % 8 AS place
               FROM json_each('[' || replace(hex(zeroblob(39)), '00', '0,') || '0]') j) b
WHERE g.reason = '' AND g.position <> '';

WITH RECURSIVE walk (game_id, bit, checkers, made) AS (
    SELECT game_id, 0, 0, '' FROM found_bits WHERE bit = 0
    UNION ALL
    SELECT w.game_id, w.bit + 1, (w.checkers + 1) * f.checker,
           w.made || iif(f.checker, '', printf('%x', iif(w.checkers > 1, w.checkers, 0)))
    FROM walk w JOIN found_bits f ON f.game_id = w.game_id AND f.bit = w.bit WHERE length(w.made) < 24
)
INSERT INTO found_points (game_id, made) SELECT game_id, made FROM walk WHERE length(made) = 24;

UPDATE games SET made_points = (SELECT f.made FROM found_points f WHERE f.game_id = games.id)
WHERE id IN (SELECT game_id FROM found_points);

DROP TABLE found_bits;
DROP TABLE found_points;

DROP INDEX games_guarded;
CREATE INDEX games_by_made_points ON games (made_points) WHERE reason = '';

-- Each position that a player's games in play against people have been in. Triggers keep it.
CREATE TABLE positions_in_play (
    player_id INTEGER NOT NULL,
    position  TEXT    NOT NULL,
    game_id   INTEGER NOT NULL,
    ply       INTEGER NOT NULL,
    PRIMARY KEY (player_id, position, game_id, ply)
) STRICT, WITHOUT ROWID;

CREATE VIEW derived_positions_in_play AS
SELECT s.player_id, t.position, s.game_id, t.ply FROM seats s JOIN turns t ON t.game_id = s.game_id
WHERE s.ended_at = 0 AND NOT EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id);

INSERT INTO positions_in_play SELECT * FROM derived_positions_in_play;

-- +goose StatementBegin
CREATE TRIGGER position_is_reached AFTER INSERT ON turns
BEGIN
    INSERT INTO positions_in_play SELECT * FROM derived_positions_in_play WHERE game_id = new.game_id AND ply = new.ply;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER position_is_taken_back AFTER DELETE ON turns
BEGIN
    DELETE FROM positions_in_play
    WHERE player_id IN (SELECT player_id FROM seats WHERE game_id = old.game_id)
      AND position = old.position AND game_id = old.game_id AND ply = old.ply;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER positions_follow_seat AFTER UPDATE OF player_id, ended_at ON seats WHEN old.ended_at = 0
BEGIN
    DELETE FROM positions_in_play
    WHERE player_id = old.player_id AND position IN (SELECT position FROM turns WHERE game_id = old.game_id)
      AND game_id = old.game_id;
    INSERT INTO positions_in_play
    SELECT * FROM derived_positions_in_play WHERE game_id = new.game_id AND player_id = new.player_id;
END;
-- +goose StatementEnd
