-- +goose Up

-- Whether bots may join.
ALTER TABLE tournaments ADD COLUMN bots INTEGER NOT NULL DEFAULT 0;
-- Whether its club is private, or was when it closed.
ALTER TABLE tournaments ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
-- Whether it finished while every bye scored a point and added nothing to a tie-break.
ALTER TABLE tournaments ADD COLUMN early_scoring INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_tournaments;
CREATE VIEW named_tournaments AS
SELECT t.id, t.title, t.organiser_id, t.club_id, t.format, t.twice, t.at_once, t.swiss_rounds, t.days, t.rated, t.points,
       t.base, t.increment, t.stage, t.due_at, t.last_at, t.closed, t.created_at, t.bots, t.private, t.early_scoring,
       p.name, CAST(coalesce(c.title, '') AS TEXT) AS club_title,
       CAST((SELECT count(*) FROM entrants e WHERE e.tournament_id = t.id AND (e.entry = 'in' OR e.seed >= 0)) AS INTEGER) AS entrants
FROM tournaments t
JOIN players p ON p.id = t.organiser_id
LEFT JOIN clubs c ON c.id = t.club_id;

-- The games of a private club's tournaments and ladder are not listed.
UPDATE tournaments SET private = 1 WHERE club_id IN (SELECT id FROM clubs WHERE listed = 0);
UPDATE games SET public = 0
WHERE event_id <> '' AND public = 1
  AND event_id IN (SELECT id FROM clubs WHERE listed = 0 UNION ALL SELECT id FROM tournaments WHERE private = 1);

-- That holds too for a club that turns private. If it is listed again, the games that it has had stay unlisted.
-- +goose StatementBegin
CREATE TRIGGER club_listing_changes AFTER UPDATE OF listed ON clubs WHEN old.listed <> new.listed
BEGIN
    UPDATE tournaments SET private = 1 - new.listed WHERE club_id = new.id;
    UPDATE games SET public = 0
    WHERE event_id <> '' AND public = 1
      AND event_id IN (SELECT new.id UNION ALL SELECT id FROM tournaments WHERE club_id = new.id);
END;
-- +goose StatementEnd

-- The final table's tie-breaks are kept with its places, so that no change to the rules alters it.
ALTER TABLE entrants ADD COLUMN direct REAL NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN strength REAL NOT NULL DEFAULT 0;

-- A tournament that has finished gets the tie-breaks that decided it.
UPDATE tournaments SET early_scoring = 1 WHERE stage = 'finished';
CREATE TABLE old_results (tournament_id TEXT, player_id INTEGER, direct REAL, strength REAL);
CREATE INDEX old_results_by_entrant ON old_results (tournament_id, player_id);
INSERT INTO old_results (tournament_id, player_id, direct, strength)
SELECT r.tournament_id, r.player_id, r.scored * (r.own = r.theirs), r.theirs * CASE r.format WHEN 'swiss' THEN 1 ELSE r.scored END
FROM (
    SELECT e.tournament_id, e.player_id, t.format, e.score AS own, o.score AS theirs,
           CASE p.result WHEN '1/2-1/2' THEN 0.5 WHEN '1-0' THEN p.first_seed = e.seed
                         WHEN '0-1' THEN p.second_seed = e.seed ELSE 0 END AS scored
    FROM tournaments t
    JOIN pairings p ON p.tournament_id = t.id AND p.result <> ''
    JOIN entrants e ON e.tournament_id = t.id AND e.place > 0 AND e.seed IN (p.first_seed, p.second_seed)
    JOIN entrants o ON o.tournament_id = t.id AND o.place > 0 AND o.seed = p.first_seed + p.second_seed - e.seed
    WHERE t.stage = 'finished' AND t.format <> 'knockout'
) r;
UPDATE entrants SET (direct, strength) = (
    SELECT total(r.direct), total(r.strength) FROM old_results r
    WHERE r.tournament_id = entrants.tournament_id AND r.player_id = entrants.player_id
);
DROP TABLE old_results;

-- Its leavers, who could not win it, move below those who stayed.
CREATE TABLE new_places (tournament_id TEXT, player_id INTEGER, place INTEGER, PRIMARY KEY (tournament_id, player_id));
INSERT INTO new_places (tournament_id, player_id, place)
SELECT e.tournament_id, e.player_id, rank() OVER (PARTITION BY e.tournament_id ORDER BY e.entry <> 'in', e.place)
FROM entrants e JOIN tournaments t ON t.id = e.tournament_id WHERE e.place > 0 AND t.format <> 'knockout';
UPDATE entrants SET place = coalesce((
    SELECT n.place FROM new_places n WHERE n.tournament_id = entrants.tournament_id AND n.player_id = entrants.player_id
), place);
DROP TABLE new_places;

-- Whether a moderator has annulled the player's games from a time when they played in the tournament.
ALTER TABLE entrants ADD COLUMN annulled INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET annulled = 1 WHERE EXISTS (
    SELECT 1 FROM acts a
    JOIN seats s ON s.player_id = a.player_id AND s.uncounted = 'annulled' AND s.ended_at <= a.created_at
    JOIN games g ON g.id = s.game_id
    WHERE a.player_id = entrants.player_id AND a.deed = 'annul' AND g.event_id = entrants.tournament_id
);

-- Someone who was removed from a club is paired no more. A game that they have in play goes on.
DELETE FROM entrants WHERE entry = 'in' AND EXISTS (
    SELECT 1 FROM tournaments t JOIN memberships m ON m.club_id = t.club_id
    WHERE t.id = entrants.tournament_id AND t.stage = 'open' AND m.player_id = entrants.player_id AND m.role = 'removed'
);
UPDATE entrants SET entry = 'removed' WHERE entry = 'in' AND EXISTS (
    SELECT 1 FROM tournaments t JOIN memberships m ON m.club_id = t.club_id
    WHERE t.id = entrants.tournament_id AND t.stage = 'playing' AND m.player_id = entrants.player_id AND m.role = 'removed'
);
