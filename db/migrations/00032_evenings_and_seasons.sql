-- +goose Up

-- As tournament.Plan and model.TournamentSetup have them. A bound of the band of ratings is 0 if there is none.
ALTER TABLE tournaments ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN third_place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN break_seconds INTEGER NOT NULL DEFAULT 20;
ALTER TABLE tournaments ADD COLUMN min_rating INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN max_rating INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN repeats TEXT NOT NULL DEFAULT '';

-- The date that was set for the start, or 0, and the time zone in which it was given. Unlike due_at, it stays.
ALTER TABLE tournaments ADD COLUMN starts_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN zone TEXT NOT NULL DEFAULT '';
UPDATE tournaments SET starts_at = due_at WHERE stage = 'open';

ALTER TABLE tournaments ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
-- Until when a forfeit can be played again though the tournament has finished, or 0.
ALTER TABLE tournaments ADD COLUMN reopens_until INTEGER NOT NULL DEFAULT 0;

-- The tournament that repeats this one, and how many in a row before this one had too few players.
ALTER TABLE tournaments ADD COLUMN sequel_id TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN lapses INTEGER NOT NULL DEFAULT 0;

-- When the player last checked in, whether they get no game until they do, and whether they joined after the start.
ALTER TABLE entrants ADD COLUMN checked_in_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN left_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN latecomer INTEGER NOT NULL DEFAULT 0;

ALTER TABLE pairings ADD COLUMN replayed INTEGER NOT NULL DEFAULT 0;

-- A tournament that is reopened takes its places back, and a player may then have no result left in their club.
-- +goose StatementBegin
CREATE TRIGGER club_result_empties AFTER UPDATE OF played ON club_results WHEN new.played = 0
BEGIN
    DELETE FROM club_results WHERE club_id = new.club_id AND player_id = new.player_id;
END;
-- +goose StatementEnd

-- The site's own tournaments have the computer as their organiser.
DROP VIEW named_tournaments;
CREATE VIEW named_tournaments AS
SELECT t.id, t.title, t.organiser_id, t.club_id, t.format, t.twice, t.at_once, t.swiss_rounds, t.days, t.rated, t.points,
       t.base, t.increment, t.stage, t.due_at, t.last_at, t.closed, t.created_at, t.bots, t.private, t.early_scoring,
       t.at_odds, t.late, t.third_place, t.break_seconds, t.min_rating, t.max_rating, t.repeats, t.starts_at, t.zone,
       t.paused, t.reopens_until, t.sequel_id, t.lapses,
       p.name, CAST(p.kind = 'computer' AS BOOLEAN) AS by_site, CAST(coalesce(c.title, '') AS TEXT) AS club_title,
       CAST((SELECT count(*) FROM entrants e WHERE e.tournament_id = t.id AND (e.entry = 'in' OR e.seed >= 0)) AS INTEGER) AS entrants
FROM tournaments t
JOIN players p ON p.id = t.organiser_id
LEFT JOIN clubs c ON c.id = t.club_id;
