-- +goose Up

-- Set if each pairing is played at the odds that its players' ratings give.
ALTER TABLE tournaments ADD COLUMN at_odds INTEGER NOT NULL DEFAULT 0;

DROP VIEW named_tournaments;
CREATE VIEW named_tournaments AS
SELECT t.id, t.title, t.organiser_id, t.club_id, t.format, t.twice, t.at_once, t.swiss_rounds, t.days, t.rated, t.points,
       t.base, t.increment, t.stage, t.due_at, t.last_at, t.closed, t.created_at, t.bots, t.private, t.early_scoring,
       t.at_odds, p.name, CAST(coalesce(c.title, '') AS TEXT) AS club_title,
       CAST((SELECT count(*) FROM entrants e WHERE e.tournament_id = t.id AND (e.entry = 'in' OR e.seed >= 0)) AS INTEGER) AS entrants
FROM tournaments t
JOIN players p ON p.id = t.organiser_id
LEFT JOIN clubs c ON c.id = t.club_id;
