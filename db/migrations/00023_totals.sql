-- +goose Up

-- Triggers keep each table here, so that no page has to read the whole of a player's or a club's past.
-- A view whose name begins with derived_ says what its table holds.

-- A player's games, as each list of them has them. The lists are 'finished', each result, 'rated', 'casual',
-- 'computer' and 'public'. A list is about all opponents, which is other_id 0, and 'finished' also about each one.
-- Only 'public' has games in play.
CREATE TABLE listed_games (
    player_id INTEGER NOT NULL,
    list      TEXT    NOT NULL,
    other_id  INTEGER NOT NULL,
    ended_at  INTEGER NOT NULL,
    game_id   INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    -- Empty while the game is in play.
    standing  TEXT    NOT NULL,
    PRIMARY KEY (player_id, list, other_id, ended_at, game_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE list_kinds (kind TEXT NOT NULL PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO list_kinds (kind) VALUES ('finished'), ('opponent'), ('result'), ('terms'), ('computer'), ('public');

CREATE VIEW derived_listed_games AS
SELECT s.player_id,
       CASE k.kind WHEN 'opponent' THEN 'finished' WHEN 'result' THEN s.standing
                   WHEN 'terms' THEN iif(g.rated, 'rated', 'casual') ELSE k.kind END AS list,
       iif(k.kind = 'opponent', o.player_id, 0) AS other_id, s.ended_at, s.game_id, s.seat,
       iif(s.ended_at > 0, s.standing, '') AS standing
FROM seats s
CROSS JOIN games g ON g.id = s.game_id
CROSS JOIN seats o ON o.game_id = s.game_id AND o.seat = 1 - s.seat
CROSS JOIN list_kinds k
WHERE s.continued = 0 AND CASE k.kind
    WHEN 'public' THEN g.public = 1 AND (s.ended_at = 0 OR s.standing <> 'aborted')
    WHEN 'computer' THEN s.ended_at > 0 AND EXISTS (SELECT 1 FROM computer_seats c WHERE c.game_id = s.game_id)
    ELSE s.ended_at > 0 END;

INSERT INTO listed_games SELECT * FROM derived_listed_games ORDER BY player_id, list, other_id, ended_at, game_id;

-- A game leaves its lists before anything that they depend on changes, and is put in them again afterwards.
-- +goose StatementBegin
CREATE TRIGGER lists_after_seat_comes AFTER INSERT ON seats
BEGIN
    INSERT INTO listed_games SELECT * FROM derived_listed_games WHERE game_id = new.game_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_before_seat_changes BEFORE UPDATE OF player_id, ended_at, continued ON seats
BEGIN
    DELETE FROM listed_games WHERE (player_id, list, other_id, ended_at, game_id) IN (
        SELECT player_id, list, other_id, ended_at, game_id FROM derived_listed_games WHERE game_id = old.game_id
    );
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_after_seat_changes AFTER UPDATE OF player_id, ended_at, continued ON seats
BEGIN
    INSERT INTO listed_games SELECT * FROM derived_listed_games WHERE game_id = new.game_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_before_seat_goes BEFORE DELETE ON seats
BEGIN
    DELETE FROM listed_games WHERE (player_id, list, other_id, ended_at, game_id) IN (
        SELECT player_id, list, other_id, ended_at, game_id FROM derived_listed_games WHERE game_id = old.game_id
    );
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_before_game_is_hidden BEFORE UPDATE OF public ON games
BEGIN
    DELETE FROM listed_games WHERE (player_id, list, other_id, ended_at, game_id) IN (
        SELECT player_id, list, other_id, ended_at, game_id FROM derived_listed_games WHERE game_id = old.id
    );
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_after_game_is_hidden AFTER UPDATE OF public ON games
BEGIN
    INSERT INTO listed_games SELECT * FROM derived_listed_games WHERE game_id = new.id;
END;
-- +goose StatementEnd

-- How many of a player's finished games have each result, against one opponent or, with other_id 0, against all.
CREATE TABLE result_counts (
    player_id INTEGER NOT NULL,
    other_id  INTEGER NOT NULL,
    standing  TEXT    NOT NULL,
    games     INTEGER NOT NULL,
    PRIMARY KEY (player_id, other_id, standing)
) STRICT, WITHOUT ROWID;

CREATE VIEW derived_result_counts AS
SELECT player_id, other_id, standing, count(*) AS games FROM listed_games WHERE list = 'finished'
GROUP BY player_id, other_id, standing;

INSERT INTO result_counts SELECT * FROM derived_result_counts;

-- +goose StatementBegin
CREATE TRIGGER result_comes AFTER INSERT ON listed_games WHEN new.list = 'finished'
BEGIN
    INSERT INTO result_counts VALUES (new.player_id, new.other_id, new.standing, 1)
    ON CONFLICT (player_id, other_id, standing) DO UPDATE SET games = games + 1;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER result_goes AFTER DELETE ON listed_games WHEN old.list = 'finished'
BEGIN
    UPDATE result_counts SET games = games - 1
    WHERE player_id = old.player_id AND other_id = old.other_id AND standing = old.standing;
    DELETE FROM result_counts
    WHERE player_id = old.player_id AND other_id = old.other_id AND standing = old.standing AND games = 0;
END;
-- +goose StatementEnd

-- What every page's header counts: the games that wait for a player, their unread notices, and how many of those
-- are of a pick or a turn. A player who has none may have no row.
CREATE TABLE header_counts (
    player_id    INTEGER PRIMARY KEY,
    waiting      INTEGER NOT NULL,
    unread       INTEGER NOT NULL,
    unread_turns INTEGER NOT NULL
) STRICT;

CREATE VIEW derived_header_counts AS
SELECT c.player_id, sum(c.waiting) AS waiting, sum(c.unread) AS unread, sum(c.unread_turns) AS unread_turns FROM (
    SELECT player_id, 1 AS waiting, 0 AS unread, 0 AS unread_turns FROM seats WHERE standing IN ('pick', 'turn')
    UNION ALL
    SELECT player_id, 0, 1, kind IN ('pick', 'turn') FROM notices WHERE unread = 1
) c GROUP BY c.player_id;

INSERT INTO header_counts SELECT * FROM derived_header_counts;

-- +goose StatementBegin
CREATE TRIGGER header_after_seat_comes AFTER INSERT ON seats
BEGIN
    INSERT INTO header_counts SELECT new.player_id, 1, 0, 0 WHERE new.standing IN ('pick', 'turn')
    ON CONFLICT (player_id) DO UPDATE SET waiting = waiting + 1;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER header_after_seat_changes AFTER UPDATE OF player_id, standing ON seats
WHEN old.player_id <> new.player_id OR old.standing <> new.standing
BEGIN
    UPDATE header_counts SET waiting = waiting - 1 WHERE player_id = old.player_id AND old.standing IN ('pick', 'turn');
    INSERT INTO header_counts SELECT new.player_id, 1, 0, 0 WHERE new.standing IN ('pick', 'turn')
    ON CONFLICT (player_id) DO UPDATE SET waiting = waiting + 1;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER header_after_seat_goes AFTER DELETE ON seats
BEGIN
    UPDATE header_counts SET waiting = waiting - 1 WHERE player_id = old.player_id AND old.standing IN ('pick', 'turn');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER header_after_notice_comes AFTER INSERT ON notices
BEGIN
    INSERT INTO header_counts SELECT new.player_id, 0, 1, new.kind IN ('pick', 'turn') WHERE new.unread = 1
    ON CONFLICT (player_id) DO UPDATE SET unread = unread + 1, unread_turns = unread_turns + excluded.unread_turns;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER header_after_notice_changes AFTER UPDATE OF player_id, unread ON notices
BEGIN
    UPDATE header_counts SET unread = unread - 1, unread_turns = unread_turns - (old.kind IN ('pick', 'turn'))
    WHERE player_id = old.player_id AND old.unread = 1;
    INSERT INTO header_counts SELECT new.player_id, 0, 1, new.kind IN ('pick', 'turn') WHERE new.unread = 1
    ON CONFLICT (player_id) DO UPDATE SET unread = unread + 1, unread_turns = unread_turns + excluded.unread_turns;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER header_after_notice_goes AFTER DELETE ON notices
BEGIN
    UPDATE header_counts SET unread = unread - 1, unread_turns = unread_turns - (old.kind IN ('pick', 'turn'))
    WHERE player_id = old.player_id AND old.unread = 1;
END;
-- +goose StatementEnd

-- A row that INSERT OR REPLACE deletes fires no trigger, so a notice that is replaced is deleted here first.
-- +goose StatementBegin
CREATE TRIGGER notice_replaces_its_like BEFORE INSERT ON notices
BEGIN
    DELETE FROM notices WHERE game_id = new.game_id AND player_id = new.player_id AND kind = new.kind;
    DELETE FROM notices
    WHERE event_id = new.event_id AND event_id <> '' AND player_id = new.player_id AND kind = new.kind
      AND other_id = new.other_id;
END;
-- +goose StatementEnd

-- The tournaments that a player organises, is in, or was in at the start.
CREATE TABLE player_tournaments (
    tournament_id TEXT    NOT NULL,
    player_id     INTEGER NOT NULL,
    unfinished    INTEGER NOT NULL,
    won           INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX player_tournaments_in_order ON player_tournaments (player_id, unfinished, created_at);
CREATE INDEX player_tournaments_won ON player_tournaments (player_id, created_at) WHERE won = 1;

CREATE VIEW derived_player_tournaments AS
SELECT e.tournament_id, e.player_id, t.stage IN ('open', 'playing') AS unfinished, e.won, t.created_at
FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
WHERE e.entry = 'in' OR e.seed >= 0 OR e.player_id = t.organiser_id
UNION ALL
SELECT t.id, t.organiser_id, t.stage IN ('open', 'playing'), 0, t.created_at FROM tournaments t
WHERE NOT EXISTS (SELECT 1 FROM entrants e WHERE e.tournament_id = t.id AND e.player_id = t.organiser_id);

INSERT INTO player_tournaments SELECT * FROM derived_player_tournaments;

-- +goose StatementBegin
CREATE TRIGGER tournament_is_listed AFTER INSERT ON tournaments
BEGIN
    INSERT INTO player_tournaments SELECT * FROM derived_player_tournaments WHERE tournament_id = new.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER tournament_ends_in_lists AFTER UPDATE OF stage ON tournaments WHEN old.stage <> new.stage
BEGIN
    UPDATE player_tournaments SET unfinished = new.stage IN ('open', 'playing') WHERE tournament_id = new.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_after_entrant_comes AFTER INSERT ON entrants
BEGIN
    DELETE FROM player_tournaments WHERE tournament_id = new.tournament_id AND player_id = new.player_id;
    INSERT INTO player_tournaments
    SELECT * FROM derived_player_tournaments WHERE tournament_id = new.tournament_id AND player_id = new.player_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_after_entrant_changes AFTER UPDATE OF entry, seed, won ON entrants
BEGIN
    DELETE FROM player_tournaments WHERE tournament_id = new.tournament_id AND player_id = new.player_id;
    INSERT INTO player_tournaments
    SELECT * FROM derived_player_tournaments WHERE tournament_id = new.tournament_id AND player_id = new.player_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER lists_after_entrant_goes AFTER DELETE ON entrants
BEGIN
    DELETE FROM player_tournaments WHERE tournament_id = old.tournament_id AND player_id = old.player_id;
    INSERT INTO player_tournaments
    SELECT * FROM derived_player_tournaments WHERE tournament_id = old.tournament_id AND player_id = old.player_id;
END;
-- +goose StatementEnd

-- A player's results in a club's finished tournaments.
CREATE TABLE club_results (
    club_id   TEXT    NOT NULL,
    player_id INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    score     REAL    NOT NULL,
    PRIMARY KEY (club_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE VIEW derived_club_results AS
SELECT t.club_id, e.player_id, count(*) AS played, sum(e.won = 1 AND e.annulled = 0) AS wins, total(e.score) AS score
FROM tournaments t JOIN entrants e ON e.tournament_id = t.id WHERE t.club_id <> '' AND e.place > 0
GROUP BY t.club_id, e.player_id;

INSERT INTO club_results SELECT * FROM derived_club_results;

-- An entrant is added with no place, and is never deleted once they have one.
-- +goose StatementBegin
CREATE TRIGGER club_result_changes AFTER UPDATE OF place, score, won, annulled ON entrants
BEGIN
    UPDATE club_results
    SET played = played - 1, wins = wins - (old.won = 1 AND old.annulled = 0), score = score - old.score
    WHERE club_id = (SELECT club_id FROM tournaments WHERE id = old.tournament_id) AND player_id = old.player_id
      AND old.place > 0;
    INSERT INTO club_results
    SELECT t.club_id, new.player_id, 1, new.won = 1 AND new.annulled = 0, new.score FROM tournaments t
    WHERE t.id = new.tournament_id AND t.club_id <> '' AND new.place > 0
    ON CONFLICT (club_id, player_id) DO UPDATE
    SET played = played + 1, wins = wins + excluded.wins, score = score + excluded.score;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER club_results_go AFTER DELETE ON clubs
BEGIN
    DELETE FROM club_results WHERE club_id = old.id;
END;
-- +goose StatementEnd

-- How many members a club has.
ALTER TABLE clubs ADD COLUMN members INTEGER NOT NULL DEFAULT 0;
UPDATE clubs SET members = (SELECT count(*) FROM memberships m WHERE m.club_id = clubs.id AND m.role <> 'removed');

-- +goose StatementBegin
CREATE TRIGGER member_comes AFTER INSERT ON memberships WHEN new.role <> 'removed'
BEGIN
    UPDATE clubs SET members = members + 1 WHERE id = new.club_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER member_changes AFTER UPDATE OF role ON memberships
BEGIN
    UPDATE clubs SET members = members + (new.role <> 'removed') - (old.role <> 'removed') WHERE id = new.club_id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER member_goes AFTER DELETE ON memberships WHEN old.role <> 'removed'
BEGIN
    UPDATE clubs SET members = members - 1 WHERE id = old.club_id;
END;
-- +goose StatementEnd

-- Each of these has a list in the order in which it is shown.
DROP INDEX clubs_listed;
CREATE INDEX clubs_listed ON clubs (listed, members DESC, created_at) WHERE listed = 1;

DROP INDEX seats_by_rating;
CREATE INDEX seats_by_rating ON seats (player_id, live, ended_at) WHERE rating_after > 0;

CREATE INDEX leaders ON players (bot, ranked DESC, rating DESC, rated_at)
WHERE rated_at > 0 AND kind = 'member' AND suspended = 0;
CREATE INDEX live_leaders ON players (bot, live_ranked DESC, live_rating DESC, live_rated_at)
WHERE live_rated_at > 0 AND kind = 'member' AND suspended = 0;

DROP INDEX tournaments_by_club;
DROP INDEX tournaments_by_organiser;
CREATE INDEX tournaments_by_club ON tournaments (club_id, stage);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, stage);
CREATE INDEX tournaments_of_club ON tournaments (club_id, stage = 'finished', created_at DESC) WHERE stage <> 'cancelled';

CREATE INDEX notices_of_turns ON notices (player_id, unread) WHERE kind IN ('pick', 'turn');

CREATE INDEX seats_by_urgency ON seats (player_id, deadline = 0, deadline) WHERE ended_at = 0;

-- With only the player in it, the planner would pass this over for an index of all their games in play.
DROP INDEX seats_live;
CREATE INDEX seats_live ON seats (player_id, live, ended_at) WHERE live = 1 AND ended_at = 0;
