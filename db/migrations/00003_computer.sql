-- +goose Up

-- 'member', 'guest' or 'computer'. Only a member has a password.
ALTER TABLE players ADD COLUMN kind TEXT NOT NULL DEFAULT 'member';

INSERT INTO players (name, name_key, kind, password_hash, recovery_hash, created_at)
SELECT 'computer-' || column1, 'computer-' || column1, 'computer', '', '', unixepoch() * 1000
FROM (VALUES (1), (2), (3), (4), (5));

-- Like games.secret, for picks that are already settled for after a tie.
ALTER TABLE games ADD COLUMN after_tie TEXT NOT NULL DEFAULT '00';

-- Whether the seat's offer of a draw stands, and the ply from which it may make another.
ALTER TABLE seats ADD COLUMN draw_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN next_draw INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_games;

CREATE VIEW named_games AS
SELECT g.id, g.public_id, g.rules, g.rev, g.picks, g.secret, g.after_tie, g.first_seat, g.position, g.ply, g.repeated,
       g.reason, g.winner_seat, g.created_at, g.updated_at,
       challenger.id AS challenger_id, challenger.name AS challenger_name,
       s0.draw_open AS challenger_draw_open, s0.next_draw AS challenger_next_draw,
       accepter.id AS accepter_id, accepter.name AS accepter_name,
       s1.draw_open AS accepter_draw_open, s1.next_draw AS accepter_next_draw
FROM games g
JOIN seats s0 ON s0.game_id = g.id AND s0.seat = 0
JOIN seats s1 ON s1.game_id = g.id AND s1.seat = 1
JOIN players challenger ON challenger.id = s0.player_id
JOIN players accepter ON accepter.id = s1.player_id;

-- Work that the site owes a game. A row comes and goes in the commit that makes
-- it so.
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id),
    due_at  INTEGER NOT NULL,
    PRIMARY KEY (kind, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX jobs_due ON jobs (kind, due_at);
